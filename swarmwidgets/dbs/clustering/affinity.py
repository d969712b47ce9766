"""A weighted graph with just what clustering asks of it, and none of scipy.sparse's overhead."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...common.kernels import kernel

TRUSTED_SHARE = 0.5
"""A tie counts in full between rows that share so much of their neighbourhoods."""


@kernel()
def _select(graph: "Affinity", rows: np.ndarray, place: np.ndarray, out: "Affinity") -> None:
    count = 0
    for new in range(len(rows)):
        for edge in range(graph.starts[rows[new]], graph.starts[rows[new] + 1]):
            if place[graph.target[edge]] >= 0:
                out.target[count], out.weight[count] = place[graph.target[edge]], graph.weight[edge]
                count += 1
        out.starts[new + 1] = count


@kernel()
def _gather(graph: "Affinity", values: np.ndarray, out: np.ndarray) -> None:
    for row in range(len(out)):
        for edge in range(graph.starts[row], graph.starts[row + 1]):
            for column in range(out.shape[1]):
                out[row, column] += graph.weight[edge] * values[graph.target[edge], column]


@kernel()
def _count_shared(near: np.ndarray, seen: np.ndarray, shared: np.ndarray) -> None:
    """How many rows lie in the neighbourhoods of both a row and each of its neighbours."""
    for row in range(len(near)):
        seen[row] = row
        for other in near[row]:
            seen[other] = row
        for rank in range(near.shape[1]):
            for other in near[near[row, rank]]:
                shared[row, rank] += seen[other] == row


class Affinity(NamedTuple):
    """Symmetric affinities in compressed rows.

    ``volume`` is each row's total affinity in the whole graph, of which this may be a part.
    """

    starts: np.ndarray
    target: np.ndarray
    weight: np.ndarray
    volume: np.ndarray

    @classmethod
    def of_neighbours(cls, near: np.ndarray, squares: np.ndarray) -> "Affinity":
        """Tie each row to its neighbours ``near``, by a Gaussian of their squared distances.

        In many dimensions, a tie between rows that share few neighbours is mostly chance.
        """
        m, k = near.shape
        shared = np.ones((m, k))
        _count_shared(np.ascontiguousarray(near, np.intp), np.full(m, -1), shared)
        trust = np.minimum(1, shared / (TRUSTED_SHARE * (k + 1))) ** 2
        # The second term ranks gaps that are too wide for the Gaussian to tell apart.
        weights = trust * np.exp(-squares) + 1e-9 / (1 + squares)
        directed = csr_array((weights.ravel(), near.flatten(), np.arange(m + 1) * k), shape=(m, m))
        both = directed + directed.T
        starts, target = both.indptr.astype(np.intp), both.indices.astype(np.intp)
        return cls(starts, target, both.data, both.sum(axis=1))

    def among(self, rows: np.ndarray) -> "Affinity":
        """The edges among ``rows``, renumbered."""
        place = np.full(len(self.volume), -1)
        place[rows] = np.arange(len(rows))
        room = (self.starts[rows + 1] - self.starts[rows]).sum()
        starts = np.zeros(len(rows) + 1, np.intp)
        part = Affinity(starts, np.empty(room, np.intp), np.empty(room), self.volume[rows])
        _select(self, np.ascontiguousarray(rows), place, part)
        return part._replace(target=part.target[: starts[-1]], weight=part.weight[: starts[-1]])

    def gather(self, values: np.ndarray) -> np.ndarray:
        """For each row, the weighted sum of its neighbours' rows of ``values``."""
        out = np.zeros(values.shape)
        _gather(self, np.ascontiguousarray(values, np.float64), out)
        return out

    def cut(self, side: np.ndarray, emphasis: np.ndarray | float = 1.0) -> tuple[float, float]:
        """The affinity between ``side`` and the rest, and the same as a normalized cut.

        An edge counts by the product of the ``emphasis`` of its two rows.
        """
        weight = self.gather((side * emphasis)[:, None])[:, 0] @ (~side * emphasis)
        return weight, weight / self.volume[side].sum() + weight / self.volume[~side].sum()

    def between(self, labels: np.ndarray) -> np.ndarray:
        """The total affinity between each two clusters. Rows labelled -1 are left out."""
        size = labels.max() + 2
        pairs = np.repeat(labels + 1, np.diff(self.starts)) * size + labels[self.target] + 1
        weights = np.bincount(pairs, self.weight, size * size).reshape(size, size)[1:, 1:]
        return (weights + weights.T) / 2
