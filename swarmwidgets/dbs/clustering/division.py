"""The tree below the natural clusters, for those who ask for more clusters than there are."""

import math
from typing import NamedTuple

import numpy as np

from .affinity import BOTTLENECK, Affinity
from .boundary import gaussian_boundary, smoothed
from .merges import Merges, average_linkage, branch_sizes, linkage_of, roots_of
from .outliers import SMALLEST_GROUP
from .sample import Sample

REDRAWN_SPLITS = 10


class _Part(NamedTuple):
    """Some rows of one natural cluster, their graph and tree, and their next split."""

    cluster: int
    rows: np.ndarray
    graph: Affinity
    merges: Merges
    side: np.ndarray
    cut: float
    """The split's normalized cut if it is a bottleneck; 1 if it only parts off stragglers."""
    apart: float
    """The distance between the centres of the two sides."""

    @property
    def explained(self) -> float:
        """The sum of squares that the split explains, as in Ward's method."""
        return self.apart**2 * self.side.sum() * (~self.side).mean()


def _part(sample: Sample, cluster: int, rows: np.ndarray, graph: Affinity) -> _Part:
    """Plan the highest split that leaves more than a few stragglers on either side."""
    pairs, costs = merges = average_linkage(graph)
    if len(rows) < 2:
        return _Part(cluster, rows, graph, merges, rows < 0, np.inf, 0.0)
    smaller = branch_sizes(linkage_of(pairs, costs)).min(axis=1)
    wanted = max(SMALLEST_GROUP, len(rows) / 20)
    fork = np.flatnonzero(smaller >= min(wanted, smaller.max()))[-1]
    roots = roots_of(len(rows), pairs[:fork])
    side = min((roots == root for root in pairs[fork]), key=np.count_nonzero)
    cut = min(graph.cut(side)[1], BOTTLENECK) if smaller[fork] >= wanted else 1.0
    points = sample.points[rows]
    apart = math.dist(points[side].mean(axis=0), points[~side].mean(axis=0))
    return _Part(cluster, rows, graph, merges, side, cut, apart)


def _next_to_split(parts: list[_Part]) -> _Part:
    """The narrowest bottleneck, if there is any.

    Otherwise each natural cluster offers the split that explains most, and the widest is taken.
    """
    ranked = sorted(parts, key=lambda part: (-part.cut, part.explained))
    offers = {part.cluster: part for part in ranked}
    return min(offers.values(), key=lambda part: (part.cut, -part.apart))


def divide(sample: Sample, clusters: list[np.ndarray]) -> tuple[Merges, Merges]:
    """Split the clusters down to single rows.

    Returns the first splits, whose boundaries are redrawn, from first to last, and the merges
    below them, lowest first.
    """
    parts = [_part(sample, i, rows, sample.graph.among(rows)) for i, rows in enumerate(clusters)]
    count = min(REDRAWN_SPLITS, sum(len(rows) - 1 for rows in clusters))
    splits, split_costs = np.empty((count, 2), np.intp), np.empty(count)
    for split in range(count):
        cluster, rows, graph, (_, costs), side, *_ = chosen = _next_to_split(parts)
        parts = [part for part in parts if part is not chosen]
        redrawn, _ = gaussian_boundary(sample, rows, graph, smoothed(graph, side * 1) == 1)
        if min(redrawn.sum(), (~redrawn).sum()) >= max(side.sum() / 2, SMALLEST_GROUP):
            side = redrawn
        for half in map(np.flatnonzero, (side, ~side)):
            parts.append(_part(sample, cluster, rows[half], graph.among(half)))
        splits[split], split_costs[split] = (rows[side][0], rows[~side][0]), costs[-1]
    pairs = np.concatenate([part.rows[part.merges[0]] for part in parts])
    costs = np.concatenate([part.merges[1] for part in parts])
    order = np.argsort(costs, kind="stable")
    return (splits, split_costs), (pairs[order], costs[order])
