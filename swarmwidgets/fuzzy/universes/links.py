"""When universes tell the same story: whole universes that agree, and clusters that do."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist
from scipy.stats import rankdata

from .universe import Universe

SAMPLE_ROWS = 600
NEIGHBOUR_SHARE, FEWEST_NEIGHBOURS = 0.05, 4
MOST_OBJECTS = 0.75
NEARER_THAN_CHANCE = 0.48
"""A mean rank of distance, from 0 to 1. Objects that have nothing in common are at 0.5."""
SAME_OBJECTS = 0.6
"""Two clusters are one if they share this much of the objects in either."""
RECOGNISED = 0.5
"""A linked cluster lives in each universe that alone finds it to this Jaccard index."""


def agreeing(universes: Sequence[Universe], rng: np.random.Generator) -> list[list[int]]:
    """Groups of universes in which most objects' neighbours in one are near in another too.

    Only objects in dense places count, since an object in the background has no true neighbours.
    """
    chosen = rng.permutation(universes[0].rows.n)[:SAMPLE_ROWS]
    n, count = len(chosen), max(FEWEST_NEIGHBOURS, int(NEIGHBOUR_SHARE * len(chosen)))
    if n <= 4 * count or len(universes) < 2:
        return [[u] for u in range(len(universes))]
    ranks, neighbours = [], []
    for universe in universes:
        distances = cdist(*[universe.rows.points[chosen]] * 2) + np.diag(np.full(n, np.inf))
        order = distances.argsort(axis=1, kind="stable")
        reach = distances[np.arange(n), order[:, count - 1]]
        dense = np.flatnonzero(reach <= np.median(reach))
        neighbours.append((dense[:, None], order[dense, :count]))
        ranks.append(rankdata(distances, axis=1) / n)
    remoteness = np.array(
        [
            [np.quantile(rank[near].mean(axis=1), MOST_OBJECTS) for rank in ranks]
            for near in neighbours
        ]
    )
    groups = connected_components(np.maximum(remoteness, remoteness.T) < NEARER_THAN_CHANCE)[1]
    return [np.flatnonzero(groups == group).tolist() for group in range(groups.max() + 1)]


def jaccard(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Between the Boolean columns of two tables."""
    shared = first.T.astype(float) @ second
    return shared / np.maximum(first.sum(axis=0)[:, None] + second.sum(axis=0) - shared, 1)


def link(members: np.ndarray, homes: np.ndarray) -> np.ndarray:
    """A cluster for each column of ``members``. No cluster takes two columns from one home."""
    alike, clusters = jaccard(members, members), np.arange(len(homes))
    for a, b in sorted(combinations(range(len(homes)), 2), key=lambda pair: -alike[pair]):
        first, second = clusters == clusters[a], clusters == clusters[b]
        if alike[a, b] >= SAME_OBJECTS and not np.intersect1d(homes[first], homes[second]).size:
            clusters[first | second] = min(clusters[a], clusters[b])
    return np.unique(clusters, return_inverse=True)[1]
