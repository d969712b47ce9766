"""The tree inside the natural clusters: first their overlapping groups, then further parts."""

from collections.abc import Generator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .boundary import gaussian_boundary, smoothed
from .merges import roots_of, ward_merges
from .outliers import SMALLEST_GROUP
from .overlap import are_groups
from .sample import Sample

RESOLUTION = 0.2
"""Of modularity: a split may cut this share of the affinity that it would cut in a random graph."""
FIRST_RESOLUTION = 0.5
"""The same for the whole table, where refusing the split would deny all structure."""
FURTHER_SPLITS = 8
"""So many splits beyond the automatic cut get redrawn boundaries too."""
CENTRING_ROUNDS = 3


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

    def __init__(
        self, regions: Regions, rows: np.ndarray, cluster: int, resolution: float = RESOLUTION
    ) -> None:
        self.regions, self.rows, self.cluster, self.resolution = regions, rows, cluster, resolution
        place = np.full(len(regions.points), -1)
        place[rows] = np.arange(len(rows))
        edges = place[regions.edges]
        self.points = regions.points[rows]
        self.pairs, self.costs = ward_merges(self.points, edges[(edges >= 0).all(axis=1)])
        self.graph = regions.sample.graph.among(rows)

    @cached_property
    def top(self) -> np.ndarray:
        """A mask of one side of the tree's last merge."""
        return roots_of(len(self.rows), self.pairs[:-1]) == self.pairs[-1, 0]

    @cached_property
    def side(self) -> np.ndarray:
        """The same with its boundary redrawn, since greedy merging leaves it to chance."""

        def unless_tiny(new: np.ndarray, old: np.ndarray) -> np.ndarray:
            return new if min(new.sum(), (~new).sum()) >= SMALLEST_GROUP else old

        side = self.top
        for _ in range(CENTRING_ROUNDS):
            a, b = self._centres(side)
            side = unless_tiny(self.points @ (a - b) > (a @ a - b @ b) / 2, side)
        side = unless_tiny(smoothed(self.graph, side * 1) == 1, side)
        proposal, _ = gaussian_boundary(self.regions.sample, self.rows, self.graph, side)
        return unless_tiny(proposal, side)

    @cached_property
    def apart(self) -> float:
        """The squared distance between the centres of the two sides."""
        a, b = self._centres(self.top)
        return (a - b) @ (a - b)

    @cached_property
    def loss(self) -> float:
        """What the split costs in score, for the affinity that it cuts."""
        return 2 * self.graph.cut(self.side)[0] / self._total / self.resolution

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

    def _centres(self, side: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return side @ self.points / side.sum(), ~side @ self.points / (~side).sum()


def _next_to_split(parts: list[Part]) -> Part:
    """Each cluster offers the split that explains most variance, and the widest is taken."""
    offers = {part.cluster: part for part in sorted(parts, key=lambda part: part.costs[-1])}
    return max(offers.values(), key=lambda part: part.apart)


def divide(
    regions: Regions, clusters: list[np.ndarray]
) -> Generator[float, None, tuple[list[Split], list[Split], np.ndarray]]:
    """Split the clusters down to single rows, yielding the progress.

    Returns the splits between overlapping groups, the next few splits, and the merges below
    those, lowest first.
    """
    resolution = FIRST_RESOLUTION if len(clusters) == 1 else RESOLUTION
    parts = [Part(regions, rows, i, resolution) for i, rows in enumerate(clusters) if len(rows) > 1]

    def split(part: Part, gain: float) -> Split:
        halves = part.rows[part.side], part.rows[~part.side]
        parts.remove(part)
        parts.extend(Part(regions, rows, part.cluster) for rows in halves if len(rows) > 1)
        return Split((halves[0][0], halves[1][0]), gain)

    overlapping, further = [], []
    while parts and (best := max(parts, key=lambda part: part.gain)).gain > 0:
        overlapping.append(split(best, best.gain))
        yield 0.0
    while parts and len(further) < FURTHER_SPLITS:
        chosen = _next_to_split(parts)
        further.append(split(chosen, -chosen.loss))
        yield len(further) / FURTHER_SPLITS
    pairs = np.concatenate([np.empty((0, 2), np.intp), *(part.rows[part.pairs] for part in parts)])
    costs = np.concatenate([[], *(part.costs for part in parts)])
    return overlapping, further, pairs[np.argsort(costs, kind="stable")]
