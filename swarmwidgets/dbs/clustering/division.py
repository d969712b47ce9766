"""The tree inside the natural clusters: first their overlapping groups, then further parts."""

import math
from collections.abc import Generator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from .boundary import gaussian_boundary, smoothed
from .merges import branch_sizes, linkage_of, roots_of, ward_merges
from .outliers import SMALLEST_GROUP
from .overlap import are_groups
from .sample import Sample

RESOLUTION = 0.2
"""Of modularity: a split may cut this share of the affinity that it would cut in a random graph."""
OWN_RESOLUTION = 0.3
"""The same in a random graph of the part alone, which is the stricter test for a small part."""
FURTHER_SPLITS = 8
"""So many splits beyond the automatic cut get redrawn boundaries too."""
CENTRING_ROUNDS = 3
"""Rounds of 2-means on a split, which bring different maps to the same boundary."""
MAIN_PIECE = 0.4
"""A redrawn boundary must leave this share of either side in one piece on the map."""


class Regions(NamedTuple):
    """The sampled rows, their coordinates in the walk distance, and the map's Delaunay edges."""

    sample: Sample
    points: np.ndarray
    edges: np.ndarray


class Split(NamedTuple):
    """One row from either side of a split, and what it adds to the score of a cut."""

    rows: tuple[int, int]
    gain: float


class Part:
    """Some rows of the sample, with their tree by Ward's method along the map."""

    def __init__(self, regions: Regions, rows: np.ndarray) -> None:
        self.regions, self.rows = regions, rows
        place = np.full(len(regions.points), -1)
        place[rows] = np.arange(len(rows))
        edges = place[regions.edges]
        self.points = regions.points[rows]
        self.edges = edges[(edges >= 0).all(axis=1)]
        self.pairs, self.costs = ward_merges(self.points, self.edges)
        self.graph = regions.sample.graph.among(rows)

    @cached_property
    def top(self) -> np.ndarray:
        """A mask of the highest branch that is more than a few stragglers."""
        smaller = branch_sizes(linkage_of(self.pairs, self.costs)).min(axis=1)
        fork = np.flatnonzero(smaller >= min(SMALLEST_GROUP, smaller.max()))[-1]
        roots = roots_of(len(self.rows), self.pairs[:fork])
        return min((roots == root for root in self.pairs[fork]), key=np.count_nonzero)

    @cached_property
    def side(self) -> np.ndarray:
        """The same with its boundary redrawn, since greedy merging leaves it to chance."""

        def unless_tiny(new: np.ndarray, old: np.ndarray) -> np.ndarray:
            return new if min(new.sum(), (~new).sum()) >= SMALLEST_GROUP else old

        side = self.top
        for _ in range(CENTRING_ROUNDS):
            a, b = _centres(self.points, side)
            side = unless_tiny(self.points @ (a - b) > (a @ a - b @ b) / 2, side)
        side = unless_tiny(smoothed(self.graph, side * 1) == 1, side)
        proposal, _ = gaussian_boundary(self.regions.sample, self.rows, self.graph, side)
        side = unless_tiny(proposal, side)
        return self.top if _is_scattered(side, self.edges) else side

    @cached_property
    def urgency(self) -> float:
        """The distance between the sides' centres, weighted a little by their sizes.

        Ward's cost weighs size in full, and would halve a large group before parting two small.
        """
        if self.top.sum() < SMALLEST_GROUP:
            return 0.0
        size = self.top.sum() * (~self.top).mean()
        return math.dist(*_centres(self.points, self.top)) * size**0.25

    @cached_property
    def loss(self) -> float:
        """What the split costs in score, for the affinity that it cuts."""
        resolution = min(RESOLUTION, OWN_RESOLUTION * self.graph.volume.sum() / self._total)
        return 2 * self.graph.cut(self.side)[0] / self._total / resolution

    @cached_property
    def gain(self) -> float:
        """What the split adds to the score. It is positive only between overlapping groups."""
        volume = self.graph.volume / self._total
        parted = 2 * volume[self.side].sum() * volume[~self.side].sum()
        confirmed = parted > self.loss and are_groups(self.regions.sample, self.rows, self.side)
        return parted * confirmed - self.loss

    @property
    def _total(self) -> float:
        return self.regions.sample.graph.volume.sum()


def _is_scattered(side: np.ndarray, edges: np.ndarray) -> bool:
    """Whether either side lies in bits on the map."""
    first, second = edges[side[edges[:, 0]] == side[edges[:, 1]]].T
    within = coo_array((np.ones(len(first)), (first, second)), shape=(len(side), len(side)))
    _, piece = connected_components(within, directed=False)
    return any(np.bincount(piece[half]).max() < MAIN_PIECE * half.sum() for half in (side, ~side))


def _centres(points: np.ndarray, side: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return side @ points / side.sum(), ~side @ points / (~side).sum()


def divide(
    regions: Regions, clusters: list[np.ndarray]
) -> Generator[float, None, tuple[list[Split], list[Split], np.ndarray]]:
    """Split the clusters down to single rows, yielding the progress.

    Returns the splits between overlapping groups, the next few splits, and the merges below
    those, lowest first.
    """
    parts = [Part(regions, rows) for rows in clusters if len(rows) > 1]

    def split(part: Part, gain: float) -> Split:
        halves = part.rows[part.side], part.rows[~part.side]
        parts.remove(part)
        parts.extend(Part(regions, rows) for rows in halves if len(rows) > 1)
        return Split((halves[0][0], halves[1][0]), gain)

    overlapping: list[Split] = []
    further: list[Split] = []
    while parts and (best := max(parts, key=lambda part: part.gain)).gain > 0:
        overlapping.append(split(best, best.gain))
        yield 0.0
    while parts and len(further) < FURTHER_SPLITS:
        chosen = max(parts, key=lambda part: part.urgency)
        further.append(split(chosen, -chosen.loss))
        yield len(further) / FURTHER_SPLITS
    pairs = np.concatenate([np.empty((0, 2), np.intp), *(part.rows[part.pairs] for part in parts)])
    costs = np.concatenate([[], *(part.costs for part in parts)])
    return overlapping, further, pairs[np.argsort(costs, kind="stable")]
