"""Beside groups that stand wide apart, slight differences within one are left to finer cuts."""

import numpy as np
from scipy.sparse.csgraph import connected_components

from .division import Part, Regions

APART = 0.002
"""Groups stand apart if the normalized cut between them is below this."""
SLIGHT = 0.25
"""Subtypes explain less than this share of the variance of the group that they make up."""


def labels_of(groups: list[Part]) -> np.ndarray:
    """The group of each sampled row, or -1."""
    labels = np.full(len(groups[0].regions.points), -1)
    for label, group in enumerate(groups):
        labels[group.rows] = label
    return labels


def without_subtypes(regions: Regions, groups: list[Part]) -> list[Part]:
    """Join touching groups that differ slightly, if clear gaps explain most of the variance."""
    ties = regions.sample.graph.between(labels_of(groups))
    leaving = ties / np.array([group.graph.volume.sum() for group in groups])
    count, piece = connected_components(leaving + leaving.T > APART)
    pieces = [[groups[at] for at in np.flatnonzero(piece == one)] for one in range(count)]

    def rows_of(some: list[Part]) -> np.ndarray:
        return np.sort(np.concatenate([group.rows for group in some]))

    def squares(some: list[Part]) -> float:
        points = regions.sample.points[rows_of(some)]
        return len(points) * points.var(axis=0).sum()

    if 2 * sum(map(squares, pieces)) >= squares(groups):
        return groups
    kept = []
    for some in pieces:
        within = sum(squares([group]) for group in some)
        is_one = len(some) > 1 and within > (1 - SLIGHT) * squares(some)
        kept += [Part(regions, rows_of(some))] if is_one else some
    return kept
