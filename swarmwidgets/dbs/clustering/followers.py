"""Rows outside the sample, repeats among them, follow a sampled row wherever it goes."""

import numpy as np
from scipy.spatial import KDTree

from ...common.threads import map_ranges
from ..space.base import BLOCK_CELLS, Space, row_slices
from .boundary import Boundary
from .sample import Sample


def nearest_among(space: Space, rows: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """For each of ``rows``, the position in ``targets`` of the nearest, or of one nearly so."""
    if not len(rows):
        return rows
    if len(rows) * len(targets) <= 2 * BLOCK_CELLS:
        return space.block(rows, targets).argmin(axis=1)
    points = space.coordinates
    tree = KDTree(points[targets], balanced_tree=False)
    # An exact search of a k-d tree is no faster than a scan beyond ten dimensions.
    slack = np.clip(points.shape[1] / 2 - 2, 0, 8)

    def search(start: int, stop: int) -> np.ndarray:
        return tree.query(points[rows[start:stop]], eps=slack)[1]

    return np.concatenate(map_ranges(search, len(rows), grain=2000))


def nearest_sampled(space: Space, sampled: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each row, the position in ``sampled`` of the nearest, and the distance to it."""
    leader, distance = np.full(space.n, -1), np.zeros(space.n, np.float32)
    leader[sampled] = np.arange(len(sampled))
    if len(others := np.flatnonzero(leader < 0)):
        leader[others] = nearest_among(space, others, sampled)
        distance[others] = space.pairs(others, sampled[leader[others]])
    return leader, distance


def follow_boundaries(
    space: Space,
    sample: Sample,
    leader: np.ndarray,
    others: np.ndarray,
    labels: np.ndarray,
    boundaries: list[Boundary],
) -> np.ndarray:
    """New leaders for those of the ``others`` whose own is across a Gaussian boundary.

    Where clusters overlap, the model that drew their boundary knows better than one neighbour.
    """
    leader = leader.copy()
    side = labels[leader[others]]
    for a, b, model in boundaries:
        between = np.flatnonzero((side == a) | (side == b))
        for part in row_slices(len(between), 8 * sample.points.shape[1]):
            points = space.coordinates[others[between[part]]]
            side[between[part]] = np.where(model.log_odds(points) > 0, b, a)
    moved = side != labels[leader[others]]
    for label in np.unique(side[moved]):
        movers, targets = others[moved & (side == label)], np.flatnonzero(labels == label)
        leader[movers] = targets[nearest_among(space, movers, sample.rows[targets])]
    return leader
