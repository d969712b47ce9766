"""The `auto` structure: natural clusters on top, their parts below, outliers set aside."""

from collections.abc import Generator

import numpy as np

from ...common.steps import Progress, stretch
from ..space.base import Space
from .boundary import Boundary, redraw
from .division import Regions, Split, divide
from .followers import follow_boundaries, nearest_among
from .merges import Tree, linkage_of, variance_within, ward_merges
from .natural import Border, natural_clusters
from .outliers import SMALLEST_GROUP, Outliers, find_outliers, smallest_cluster
from .sample import Sample
from .tight import tight_groups
from .walk import WalkDistance

SEPARATED = 0.02
"""The greatest share of the affinity that crosses between separated groups."""


def auto_tree(
    space: Space, walk: WalkDistance, edges: np.ndarray
) -> Generator[Progress, None, tuple[Tree, str]]:
    """The tree and the verdict. ``edges`` are the Delaunay graph of the sampled rows."""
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
    overlapping, further, lower = yield from stretch(divide(regions, clusters), 0.6, 0.95)
    home, waiting = _lodge(space, sample, labels < 0, groups)
    splits = [*_between(regions, clusters, found, borders), *overlapping]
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
    return Tree(linkage, outlier_below, scores), _verdict(sample, labels, overlapping, borders)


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


def _between(
    regions: Regions, clusters: list[np.ndarray], found: np.ndarray, borders: list[Border]
) -> list[Split]:
    """The splits between natural clusters, first to last. Each gains the pairs that it parts."""
    sample, count = regions.sample, len(clusters)
    if len(borders) == count - 1 and borders and sample.on_curves:
        # The pieces of a curve have distant centres, but narrow gaps.
        pairs = found[_pairs([border.rows for border in borders])]
    else:
        labels = np.full(len(regions.points), -1)
        for label, rows in enumerate(clusters):
            labels[rows] = label
        edges = labels[regions.edges]
        sizes = np.array([len(rows) for rows in clusters])
        centres = np.array([regions.points[rows].mean(axis=0) for rows in clusters])
        pairs, _ = ward_merges(centres, edges[(edges >= 0).all(axis=1)], sizes)
    volume = np.array([sample.graph.volume[rows].sum() for rows in clusters])
    volume /= sample.graph.volume.sum()
    piece, splits = np.arange(count), []
    for a, b in pairs:
        first, second = piece == piece[a], piece == piece[b]
        gain = 2 * volume[first].sum() * volume[second].sum()
        splits.append(Split((clusters[a][0], clusters[b][0]), gain))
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


def _verdict(
    sample: Sample, labels: np.ndarray, overlapping: list[Split], borders: list[Border]
) -> str:
    if overlapping:
        return "overlapping"
    if labels.max() == 0:
        return "none"
    if not borders:
        return "separated"
    ties = sample.graph.between(labels)
    return "separated" if ties.trace() >= (1 - SEPARATED) * ties.sum() else "overlapping"
