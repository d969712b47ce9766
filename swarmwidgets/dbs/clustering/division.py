"""The tree below the natural clusters, for those who ask for more clusters than there are."""

from typing import NamedTuple

import numpy as np

from .affinity import Affinity
from .boundary import gaussian_boundary, smoothed
from .merges import Merges, average_linkage, roots_of
from .sample import Sample

REDRAWN_SPLITS = 10
BOTTLENECK = 0.05
"""The largest normalized cut that still says something about where to split."""


class _Part(NamedTuple):
    """Some rows, their graph and tree, one side of the top split, and that split's turn."""

    rows: np.ndarray
    graph: Affinity
    merges: Merges
    side: np.ndarray
    turn: tuple[float, float]


def _part(sample: Sample, graph: Affinity, rows: np.ndarray) -> _Part:
    points = sample.points[rows]
    pairs, _ = merges = average_linkage(graph)
    if len(rows) < 2:
        return _Part(rows, graph, merges, rows < 0, (np.inf, 0.0))
    side = roots_of(len(rows), pairs[:-1]) == pairs[-1, 1]
    apart = np.linalg.norm(points[side].mean(axis=0) - points[~side].mean(axis=0))
    turn = min(graph.cut(side)[1], BOTTLENECK), -float(apart)
    return _Part(rows, graph, merges, side, turn)


def divide(sample: Sample, clusters: list[np.ndarray]) -> tuple[Merges, Merges]:
    """Split the clusters down to single rows.

    The first splits go through the narrowest bottlenecks or, without any, between the halves
    that lie farthest apart, and their boundaries are redrawn. Returns those splits, first to
    last, and the merges below them, lowest first.
    """
    parts = [_part(sample, sample.graph.among(rows), rows) for rows in clusters]
    count = min(REDRAWN_SPLITS, sum(len(rows) - 1 for rows in clusters))
    splits, split_costs = np.empty((count, 2), np.intp), np.empty(count)
    for split in range(count):
        parts.sort(key=lambda part: part.turn)
        rows, graph, (_, costs), side, _ = parts.pop(0)
        side = smoothed(graph, side.astype(np.intp)) == 1
        side, _ = gaussian_boundary(sample, rows, graph, side)
        for half in map(np.flatnonzero, (side, ~side)):
            parts.append(_part(sample, graph.among(half), rows[half]))
        splits[split], split_costs[split] = (rows[side][0], rows[~side][0]), costs[-1]
    pairs = np.concatenate([part.rows[part.merges[0]] for part in parts])
    costs = np.concatenate([part.merges[1] for part in parts])
    order = np.argsort(costs, kind="stable")
    return (splits, split_costs), (pairs[order], costs[order])
