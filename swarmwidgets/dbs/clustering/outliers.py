"""Rows that lie far from every cluster, alone or in small groups."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from ..space.base import Space
from .sample import Sample

SMALLEST_GROUP = 3
"""Fewer rows than this become a cluster only when nothing else is left to split."""
FENCE = 2.5
"""A row is in a cluster's body if its neighbours are within this many times the median reach."""
SPARSE = 3
"""Stray rows are spaced at least this many times as widely as the cluster that they surround."""


class Outliers(NamedTuple):
    """A mask of the outliers, the gap that makes one beside each row, and their tight groups."""

    mask: np.ndarray
    gap: np.ndarray
    groups: list[np.ndarray]


def smallest_cluster(n: int) -> float:
    """An isolated group of fewer rows than this is a group of outliers, not a cluster."""
    return max(5, n ** (1 / 3))


def is_scatter(sample: Sample, first: np.ndarray, second: np.ndarray, gap: float) -> bool:
    """Whether the smaller group is just stray rows, strewn all around the larger one."""
    few, many = sorted((first, second), key=len)
    if 2 * len(few) > len(many):
        return False
    spacing = np.median(sample.spacing[few])
    if spacing < max(gap, SPARSE * np.median(sample.spacing[many])):
        return False
    strays = sample.points[few]
    offset = strays.mean(axis=0) - sample.points[many].mean(axis=0)
    return bool(offset @ offset < strays.var(axis=0).sum())


def find_outliers(space: Space, sample: Sample, labels: np.ndarray) -> Outliers:
    """Find the rows that a gap wider than their cluster's radius parts from its body."""
    m, k = sample.near.shape
    reach = sample.distances[:, np.clip(m // 4, 1, k) - 1]
    in_body, gap = np.empty(m, bool), np.empty(m)
    for label in range(labels.max() + 1):
        rows = np.flatnonzero(labels == label)
        fence = FENCE * np.median(reach[rows])
        in_body[rows] = reach[rows] <= fence
        body = sample.rows[rows[in_body[rows]]]
        body = body[:: len(body) // 64 + 1]
        radius = np.sqrt(np.square(space.block(body, body), dtype=np.float64).mean() / 2)
        gap[rows] = max(fence, radius)
    if in_body.all():
        return Outliers(~in_body, gap, [])

    first, rank = np.nonzero(sample.distances <= gap[:, None])
    steps = csr_array((np.ones(len(first)), (first, sample.near[first, rank])), shape=(m, m))
    _, piece = connected_components(steps, directed=False)
    mask = np.bincount(piece, in_body)[piece] == 0

    def is_tight(rows: np.ndarray) -> bool:
        some = sample.rows[rows[:32]]
        return 2 * space.block(some, some).max() < space.block(some, sample.rows[~mask]).min()

    groups = (np.flatnonzero(piece == one) for one in np.unique(piece[mask]))
    return Outliers(mask, gap, [rows for rows in groups if len(rows) == 1 or is_tight(rows)])
