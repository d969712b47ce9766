"""Trees as lists of merges, each of which names one row on either side."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from ...common.kernels import kernel
from ...common.union_find import find_root
from ..space.base import sample_rows
from ..space.nearest import FAST

Merges = tuple[np.ndarray, np.ndarray]
"""Pairs of rows, and the cost or height of each."""
MOST_CHOICES = 3
HOSTS = 256
"""A piece that no edge reaches is tied to the nearest of this many rows of the largest piece."""


class Tree(NamedTuple):
    """A linkage, its outliers as in `Hierarchy`, and a score for each number of clusters."""

    linkage: np.ndarray
    outlier_below: np.ndarray
    scores: dict[int, float]

    @property
    def choices(self) -> tuple[tuple[int, float], ...]:
        """The best few counts with their scores; of equal ones, the smaller first."""
        ranked = sorted(self.scores.items(), key=lambda item: (-item[1], item[0]))
        return tuple((int(k), float(score)) for k, score in ranked[:MOST_CHOICES])


@kernel()
def _number_nodes(pairs: np.ndarray, root: np.ndarray, Z: np.ndarray) -> None:
    n = len(Z) + 1
    for merge in range(n - 1):
        a, b = find_root(root, pairs[merge, 0]), find_root(root, pairs[merge, 1])
        root[a] = root[b] = n + merge
        Z[merge, 0], Z[merge, 1] = min(a, b), max(a, b)
        Z[merge, 3] = (Z[a - n, 3] if a >= n else 1.0) + (Z[b - n, 3] if b >= n else 1.0)


def linkage_of(pairs: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """The scipy linkage of the ``n - 1`` merges ``pairs``, which come lowest first."""
    Z = np.empty((len(pairs), 4))
    Z[:, 2] = heights
    _number_nodes(np.ascontiguousarray(pairs, np.intp), np.arange(2 * len(pairs) + 1), Z)
    return Z


def branch_sizes(Z: np.ndarray) -> np.ndarray:
    """The number of rows in the two branches of each merge of a linkage."""
    return np.append(np.ones(len(Z) + 1), Z[:, 3])[Z[:, :2].astype(np.intp)]


def roots_of(n: int, pairs: np.ndarray) -> np.ndarray:
    """The row that stands for each row's cluster after some of the merges of `ward_merges`."""
    root = np.arange(n)
    root[pairs[:, 1]] = pairs[:, 0]
    while not np.array_equal(higher := root[root], root):
        root = higher
    return root


def cut_merges(pairs: np.ndarray, k: int) -> np.ndarray:
    """Labels from 0 for the ``k`` clusters that are left before the last of `ward_merges`."""
    n = len(pairs) + 1
    return np.unique(roots_of(n, pairs[: n - k]), return_inverse=True)[1]


@kernel(fastmath=FAST)
def _merge_mutual(
    centres: np.ndarray,
    sizes: np.ndarray,
    edges: np.ndarray,
    root: np.ndarray,
    best: np.ndarray,
    heights: np.ndarray,
    edge_costs: np.ndarray,
    pairs: np.ndarray,
    costs: np.ndarray,
) -> int:
    """In rounds, merge all clusters that are each other's cheapest neighbour."""
    live, count = len(edges), 0
    while live:
        kept = 0
        for edge in range(live):
            best[root[edges[edge, 0]]] = best[root[edges[edge, 1]]] = -1
        for edge in range(live):
            a, b = root[edges[edge, 0]], root[edges[edge, 1]]
            if a == b:
                continue
            square = 0.0
            for axis in range(centres.shape[1]):
                square += (centres[a, axis] - centres[b, axis]) ** 2
            cost = edge_costs[kept] = square * sizes[a] * sizes[b] / (sizes[a] + sizes[b])
            edges[kept, 0], edges[kept, 1] = min(a, b), max(a, b)
            for end in (a, b):
                if best[end] < 0 or cost < edge_costs[best[end]]:
                    best[end] = kept
            kept += 1
        live = kept
        for edge in range(live):
            a, b = edges[edge, 0], edges[edge, 1]
            if best[a] == edge and best[b] == edge:
                share = sizes[b] / (sizes[a] + sizes[b])
                for axis in range(centres.shape[1]):
                    centres[a, axis] += share * (centres[b, axis] - centres[a, axis])
                sizes[a] += sizes[b]
                root[b] = a
                # A merge can bring a cheaper neighbour into touch, which must not sort before it.
                costs[count] = heights[a] = max(edge_costs[edge], max(heights[a], heights[b]))
                pairs[count, 0], pairs[count, 1] = a, b
                count += 1
    return count


def ward_merges(points: np.ndarray, edges: np.ndarray, sizes: np.ndarray | None = None) -> Merges:
    """Ward's method, in which only clusters that one of the ``edges`` joins may merge.

    Returns the pairs, in which the first row goes on to stand for both, and their rising costs.
    scikit-learn's ``ward_tree`` does this job in Python, far too slowly to repeat for every split.
    """
    n = len(points)
    pairs, costs = np.empty((n - 1, 2), np.intp), np.empty(n - 1)
    count = _merge_mutual(
        np.array(points, np.float64, order="C"),
        np.ones(n) if sizes is None else sizes.astype(np.float64),
        np.array(edges, np.intp, order="C"),
        np.arange(n),
        np.empty(n, np.intp),
        np.zeros(n),
        np.empty(len(edges)),
        pairs,
        costs,
    )
    if count < n - 1:
        piece = roots_of(n, pairs[:count])
        largest = np.bincount(piece).argmax()
        hosts, heads = np.flatnonzero(piece == largest), np.unique(piece[piece != largest])
        hosts = hosts[sample_rows(len(hosts), HOSTS)]
        ties = np.column_stack([heads, hosts[cdist(points[heads], points[hosts]).argmin(axis=1)]])
        return ward_merges(points, np.concatenate([edges, ties]), sizes)
    order = np.argsort(costs, kind="stable")
    return pairs[order], costs[order]


def variance_within(points: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """The share of the points' variance that lies within the clusters after each merge."""
    Z = linkage_of(pairs, np.zeros(len(pairs)))
    children, sizes = Z[:, :2].astype(np.intp), branch_sizes(Z)
    sums = np.concatenate([points, np.empty((len(pairs), points.shape[1]))])
    for node, (a, b) in enumerate(children.tolist(), len(points)):
        np.add(sums[a], sums[b], out=sums[node])
    gaps = sums[children[:, 0]] / sizes[:, :1] - sums[children[:, 1]] / sizes[:, 1:]
    within = np.cumsum(np.square(gaps).sum(axis=1) * sizes.prod(axis=1) / Z[:, 3])
    return within / (within.max(initial=0) or 1)
