"""The `auto` structure: natural clusters on top, their parts below, outliers set aside."""

from collections.abc import Generator

import numpy as np

from ...common.steps import Progress, stretch
from ..space.base import Space
from .boundary import Boundary, redraw
from .division import Part, Regions, Split, divide, overlapping_groups
from .followers import follow_boundaries, nearest_among
from .merges import Tree, linkage_of, variance_within, ward_merges
from .natural import Border, natural_clusters
from .outliers import SMALLEST_GROUP, Outliers, find_outliers, smallest_cluster
from .sample import Sample
from .subtypes import labels_of, without_subtypes
from .tight import tight_groups
from .walk import WalkDistance

SEPARATED = 0.005
"""The greatest share of the affinity that crosses between separated groups."""


def auto_tree(
    space: Space, walk: WalkDistance, edges: np.ndarray
) -> Generator[Progress, None, tuple[Tree, str]]:
    """The tree and the verdict. ``edges`` join the sampled rows that touch on the map."""
    n, sample = space.n, walk.sample
    regions = Regions(sample, walk.points, edges)
    found, borders, outliers = yield from stretch(_survey(space, walk, regions), 0, 0.5)
    labels, boundaries = np.where(outliers.mask, -1, found), list[Boundary]()
    if borders:
        labels, boundaries = redraw(sample, labels)
    others = np.flatnonzero(walk.offset > 0)
    leader = follow_boundaries(space, sample, walk.leader, others, labels, boundaries)
    yield Progress(0.6)

    # Large groups of outliers are clusters. Small ones wait until more clusters are asked for.
    lost = walk.offset > outliers.gap[walk.leader]
    sizes = np.bincount(leader[~lost], minlength=len(labels))
    groups = [group for group in outliers.groups if sizes[group].sum() >= SMALLEST_GROUP]
    groups.sort(key=lambda group: -sizes[group].sum())
    while groups and sizes[groups[0]].sum() >= smallest_cluster(n):
        labels[groups.pop(0)] = labels.max() + 1
    clusters = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    parts = yield from stretch(overlapping_groups(regions, clusters), 0.6, 0.8)
    parts = without_subtypes(regions, parts)
    further, lower = yield from stretch(divide(parts), 0.8, 0.95)
    home, waiting = _lodge(space, sample, labels < 0, groups)
    splits = _between(regions, parts, borders)
    n_clusters = len(splits) + 1
    splits += waiting + further

    lost |= home[leader] != leader
    leader = home[leader]
    outlier_below = np.zeros(len(labels), np.int32)
    for turn, group in enumerate(groups):
        outlier_below[group] = n_clusters + turn + 1
    outlier_below = outlier_below[leader]
    followers = np.flatnonzero(sample.rows[leader] != np.arange(n))
    followers = followers[np.argsort(np.where(lost, np.inf, walk.offset)[followers], kind="stable")]
    outlier_below[followers[lost[followers]]] = n - np.flatnonzero(lost[followers])

    within_groups = _pairs([(group[0], row) for group in groups for row in group[1:]])
    pairs = np.concatenate([within_groups, lower, _pairs([split.rows for split in splits[::-1]])])
    kept = np.flatnonzero(home == np.arange(len(home)))
    heights = variance_within(walk.points[kept], np.searchsorted(kept, pairs))
    following = np.column_stack([sample.rows[leader[followers]], followers])
    pairs = np.concatenate([following, sample.rows[pairs]])
    linkage = linkage_of(pairs, np.pad(heights, (len(following), 0)))
    scores = dict(enumerate(np.cumsum([0.0, *(split.gain for split in splits)]), 1))
    verdict = _verdict(sample, parts, bool(borders) or len(parts) > len(clusters))
    return Tree(linkage, outlier_below, scores), verdict


def _pairs(rows: list[tuple[int, int]]) -> np.ndarray:
    return np.array(rows, np.intp).reshape(-1, 2)


def _survey(
    space: Space, walk: WalkDistance, regions: Regions
) -> Generator[float, None, tuple[np.ndarray, list[Border], Outliers]]:
    """The natural clusters, their borders, and the outliers among them."""
    labels = tight_groups(walk.sample, space.n)
    if labels is None:
        labels, borders = yield from natural_clusters(regions)
        return labels, borders, find_outliers(space, walk.sample, labels)
    alone = np.bincount(labels[walk.leader])[labels] == 1
    labels[~alone] = np.unique(labels[~alone], return_inverse=True)[1]
    return labels, [], Outliers(alone, walk.sample.distances[:, -1], [])


def _between(regions: Regions, parts: list[Part], borders: list[Border]) -> list[Split]:
    """The splits between the groups, first to last. Each gains the pairs of rows that it parts."""
    labels, count = labels_of(parts), len(parts)
    edges = labels[regions.edges]
    sizes = np.array([len(part.rows) for part in parts])
    centres = np.array([part.points.mean(axis=0) for part in parts])
    pairs, _ = ward_merges(centres, edges[(edges >= 0).all(axis=1)], sizes)
    if regions.sample.on_curves:
        # The pieces of a curve have distant centres, but narrow gaps.
        gaps = labels[_pairs([border.rows for border in borders])]
        pairs = np.concatenate([gaps[(gaps >= 0).all(axis=1)], pairs])
    shares, piece, splits = np.array([part.share for part in parts]), np.arange(count), []
    for a, b in pairs:
        if piece[a] != piece[b]:
            first, second = piece == piece[a], piece == piece[b]
            gain = 2 * (shares @ first) * (shares @ second)
            splits.append(Split((parts[a].rows[0], parts[b].rows[0]), gain))
            piece[second] = piece[a]
    return splits[::-1]


def _lodge(
    space: Space, sample: Sample, outlying: np.ndarray, groups: list[np.ndarray]
) -> tuple[np.ndarray, list[Split]]:
    """Hang the outliers on the tree: the row that each stray follows, and each group's split."""
    home, settled, splits = np.arange(len(outlying)), np.flatnonzero(~outlying), []
    home[outlying] = settled[nearest_among(space, sample.rows[outlying], sample.rows[settled])]
    for group in groups:
        splits.append(Split((home[group[0]], group[0]), 0.0))
        home[group] = group
    return home, splits


def _verdict(sample: Sample, parts: list[Part], are_large: bool) -> str:
    """Groups of a few rows are each other's neighbours however far apart, so ties say nothing."""
    if len(parts) == 1:
        return "none"
    ties = sample.graph.between(labels_of(parts))
    return (
        "overlapping" if are_large and ties.trace() < (1 - SEPARATED) * ties.sum() else "separated"
    )
