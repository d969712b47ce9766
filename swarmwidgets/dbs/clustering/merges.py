"""Trees as lists of merges, each of which names one row on either side."""

import numpy as np

from ...common.kernels import kernel
from .affinity import Affinity

Merges = tuple[np.ndarray, np.ndarray]
"""Pairs of rows, and the cost or height of each."""
Tree = tuple[np.ndarray, np.ndarray, int]
"""The fields of a `Hierarchy`."""


@kernel()
def _find(root: np.ndarray, node: int) -> int:
    while root[node] != node:
        root[node] = root[root[node]]
        node = root[node]
    return node


@kernel()
def _number_nodes(pairs: np.ndarray, root: np.ndarray, Z: np.ndarray) -> None:
    n = len(Z) + 1
    for merge in range(n - 1):
        a, b = _find(root, pairs[merge, 0]), _find(root, pairs[merge, 1])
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
    """The row that stands for each row's cluster after some of the merges of `average_linkage`."""
    root = np.arange(n)
    root[pairs[:, 1]] = pairs[:, 0]
    while not np.array_equal(higher := root[root], root):
        root = higher
    return root


@kernel()
def _chain_merges(
    starts: np.ndarray,
    target: np.ndarray,
    weight: np.ndarray,
    volume: np.ndarray,
    root: np.ndarray,
    work: np.ndarray,
    following: np.ndarray,
    pairs: np.ndarray,
    costs: np.ndarray,
) -> int:
    """Follow nearest neighbours until two choose each other, and merge those.

    A cluster's edges form a linked list, from which each visit drops loops and repeats.
    """
    head, tail, slot, chain = work[0], work[1], work[2], work[3]
    for row in range(len(root)):
        if starts[row] < starts[row + 1]:
            head[row], tail[row] = starts[row], starts[row + 1] - 1
            following[tail[row]] = -1
    count = 0
    for first in range(len(root)):
        while root[first] == first and head[first] >= 0:
            chain[0], top = first, 0
            while top >= 0:
                a = chain[top]
                edge, last, head[a] = head[a], -1, -1
                while edge >= 0:
                    b = _find(root, target[edge])
                    if b != a and slot[b] >= 0:
                        weight[slot[b]] += weight[edge]
                    elif b != a:
                        slot[b], target[edge] = edge, b
                        if last < 0:
                            head[a] = edge
                        else:
                            following[last] = edge
                        last = edge
                    edge = following[edge]
                if last < 0:
                    break
                tail[a], following[last] = last, -1
                previous = chain[top - 1] if top else -1
                edge, best, partner = head[a], 0.0, -1
                while edge >= 0:
                    b = target[edge]
                    slot[b] = -1
                    # The margin settles ties, which rounding could turn into endless chains.
                    pull = weight[edge] / volume[b] * (1 + 1e-9 * (b == previous))
                    if pull > best:
                        best, partner = pull, b
                    edge = following[edge]
                if partner != previous:
                    top += 1
                    chain[top] = partner
                    continue
                low, high = min(a, partner), max(a, partner)
                pairs[count, 0], pairs[count, 1], costs[count] = low, high, volume[a] / best
                root[high] = low
                volume[low] += volume[high]
                following[tail[low]], tail[low] = head[high], tail[high]
                count += 1
                top -= 2
    return count


def average_linkage(graph: Affinity) -> Merges:
    """Merge the clusters with the least ``volume * volume / weight between them``, repeatedly.

    Returns the pairs, in which the first row goes on to stand for both, and their rising costs.
    Pieces that no edge joins merge last, at infinite cost, the smallest first.
    """
    n = len(graph.volume)
    root, volume = np.arange(n), graph.volume.copy()
    pairs, costs = np.empty((n - 1, 2), np.intp), np.full(n - 1, np.inf)
    count = _chain_merges(
        graph.starts,
        graph.target.copy(),
        graph.weight.copy(),
        volume,
        root,
        np.full((4, n), -1, np.intp),
        np.arange(1, len(graph.target) + 1),
        pairs,
        costs,
    )
    pieces = np.flatnonzero(root == np.arange(n))
    pieces = pieces[np.argsort(volume[pieces], kind="stable")]
    pairs[count:, 0], pairs[count:, 1] = pieces[-1], pieces[:-1]
    # On a lattice many costs are equal, and rounding must not put a merge before its parts.
    order = np.argsort(costs * (1 + 1e-8 * np.arange(n - 1)), kind="stable")
    return pairs[order], np.maximum.accumulate(costs[order])
