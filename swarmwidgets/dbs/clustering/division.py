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

RESOLUTION = 0.3
"""Of modularity: a split of the whole table may cut this share of the affinity that it would cut
in a random graph. A part may cut less, in proportion to its size."""
FURTHER_SPLITS = 8
"""So many splits beyond the automatic cut get redrawn boundaries too."""
CENTRING_ROUNDS = 3
"""Rounds of 2-means on a split, which bring different maps to the same boundary."""
MAIN_PIECE = 0.4
"""A redrawn boundary must leave this share of either side in one piece on the map."""


class Regions(NamedTuple):
    """The sampled rows, their coordinates in the walk distance, and which touch on the map."""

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
        self.share = self.graph.volume.sum() / regions.sample.graph.volume.sum()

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
    def width(self) -> float:
        """The plain distance between the sides' centres; 0 if one side is mere stragglers."""
        if self.top.sum() < SMALLEST_GROUP:
            return 0.0
        return math.dist(*_centres(self.regions.sample.points[self.rows], self.side))

    @cached_property
    def cut(self) -> float:
        """The affinity between the sides, in units of what `RESOLUTION` allows."""
        return self.graph.cut(self.side)[1] / (RESOLUTION * self.share**2)

    @property
    def holds_groups(self) -> bool:
        return self.cut < 1 and are_groups(self.regions.sample, self.rows, self.side)

    def halves(self) -> list["Part"]:
        return [Part(self.regions, self.rows[half]) for half in (self.side, ~self.side)]


def _is_scattered(side: np.ndarray, edges: np.ndarray) -> bool:
    """Whether either side lies in bits on the map."""
    first, second = edges[side[edges[:, 0]] == side[edges[:, 1]]].T
    within = coo_array((np.ones(len(first)), (first, second)), shape=(len(side), len(side)))
    _, piece = connected_components(within, directed=False)
    return any(np.bincount(piece[half]).max() < MAIN_PIECE * half.sum() for half in (side, ~side))


def _centres(points: np.ndarray, side: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return side @ points / side.sum(), ~side @ points / (~side).sum()


def overlapping_groups(
    regions: Regions, clusters: list[np.ndarray]
) -> Generator[float, None, list[Part]]:
    """Halve the clusters for as long as the halves are groups."""
    waiting, groups = [Part(regions, rows) for rows in clusters], []
    while waiting:
        part = waiting.pop(0)
        if len(part.rows) >= 2 * SMALLEST_GROUP and part.holds_groups:
            waiting += part.halves()
        else:
            groups.append(part)
        yield len(groups) / (len(groups) + len(waiting))
    return groups


def divide(groups: list[Part]) -> Generator[float, None, tuple[list[Split], np.ndarray]]:
    """The next few splits, the widest first, and the merges below those, the lowest first."""
    parts, splits = list(groups), list[Split]()
    while len(splits) < FURTHER_SPLITS and (divisible := [p for p in parts if len(p.rows) > 1]):
        chosen = max(divisible, key=lambda part: part.width)
        parts.remove(chosen)
        parts += (halves := chosen.halves())
        loss = 2 * halves[0].share * halves[1].share * chosen.cut
        splits.append(Split((halves[0].rows[0], halves[1].rows[0]), -loss))
        yield len(splits) / FURTHER_SPLITS
    pairs = np.concatenate([part.rows[part.pairs] for part in parts])
    return splits, pairs[np.argsort(np.concatenate([part.costs for part in parts]), kind="stable")]
