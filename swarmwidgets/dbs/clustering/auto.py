"""The `auto` structure: natural clusters on top, their parts below, outliers set aside."""

import numpy as np

from ..space.base import Space
from .boundary import redraw
from .division import divide
from .followers import find_leaders, nearest_among
from .merges import Merges, Tree, linkage_of
from .natural import Border, Links, natural_clusters
from .outliers import SMALLEST_GROUP, Outliers, find_outliers, smallest_cluster
from .sample import Sample, distinct_rows, make_sample
from .valley import CERTAIN

CONFIRMED, UNCONFIRMED = 1.0, 0.5
"""Splits between natural clusters lie above the first height, all others up to the second."""


def _are_piles(values: int, n: int) -> bool:
    """A handful of values, each repeated, has no density to speak of."""
    return values <= min(8, n // 5)


def has_structure(space: Space, map_edges: Links) -> bool:
    """Whether any valley in the data is convincing."""
    rows = distinct_rows(space)
    if len(rows) == 1 or _are_piles(len(rows), space.n):
        return len(rows) > 1
    return bool(natural_clusters(make_sample(space, rows), lambda some: map_edges(rows[some]))[1])


def auto_tree(space: Space, map_edges: Links) -> Tree:
    """Cluster the rows. ``map_edges`` gives the Delaunay graph of some of the rows."""
    n, rows = space.n, distinct_rows(space)
    if len(rows) == 1:
        star = np.column_stack([np.zeros(n - 1, np.intp), np.arange(1, n)])
        return linkage_of(star, np.zeros(n - 1)), np.zeros(n, np.int32), 1
    sample = make_sample(space, rows)
    found, borders, outliers = _survey(space, sample, map_edges)
    labels, boundaries = redraw(sample, np.where(outliers.mask, -1, found))
    clusters = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    # Redrawing may have moved the rows at a border, so name each cluster by a row that it has now.
    heads = np.array([cluster[0] for cluster in clusters])[found]
    borders = [border._replace(rows=tuple(heads[list(border.rows)])) for border in borders]

    leader, distance = find_leaders(space, sample, labels, boundaries)
    lost = distance > outliers.gap[leader]
    sizes = np.bincount(leader[~lost], minlength=len(rows))
    groups = [group for group in outliers.groups if sizes[group].sum() >= SMALLEST_GROUP]
    groups.sort(key=lambda group: -sizes[group].sum())
    home, ties = _lodge(space, sample, outliers.mask, groups)
    lost |= home[leader] != leader
    leader = home[leader]

    # Large groups are clusters. Small ones are outliers until more clusters are asked for.
    large = sum(sizes[group].sum() >= smallest_cluster(n) for group in groups)
    borders = sorted(borders + ties[:large], key=lambda border: border.rank)
    n_clusters = len(borders) + 1
    outlier_below = np.zeros(len(rows), np.int32)
    for turn, group in enumerate(groups[large:]):
        outlier_below[group] = n_clusters + turn + 1
    outlier_below = outlier_below[leader]

    followers = np.flatnonzero(rows[leader] != np.arange(n))
    followers = followers[np.argsort(np.where(lost, np.inf, distance)[followers], kind="stable")]
    outlier_below[followers[lost[followers]]] = n - np.flatnonzero(lost[followers])

    within_groups = _pairs([(group[0], row) for group in groups for row in group[1:]])
    lower, lower_heights = _lower_merges(sample, clusters, ties[large:])
    upper = _pairs([border.rows for border in borders])
    following = np.column_stack([rows[leader[followers]], followers])
    pairs = np.concatenate([following, rows[np.concatenate([within_groups, lower, upper])]])
    heights = np.concatenate([lower_heights, _upper_heights(borders)])
    return linkage_of(pairs, np.pad(heights, (n - 1 - len(heights), 0))), outlier_below, n_clusters


def _pairs(rows: list[tuple[int, int]]) -> np.ndarray:
    return np.array(rows, np.intp).reshape(-1, 2)


def _survey(
    space: Space, sample: Sample, map_edges: Links
) -> tuple[np.ndarray, list[Border], Outliers]:
    """The natural clusters, their borders, and the outliers among them."""
    rows = sample.rows
    if not _are_piles(len(rows), space.n):
        labels, borders = natural_clusters(sample, lambda some: map_edges(rows[some]))
        return labels, borders, find_outliers(space, sample, labels)
    # The largest pile is a cluster, and the others stand or fall by their size.
    largest = np.bincount(nearest_among(space, np.arange(space.n), rows)).argmax()
    others = np.arange(len(rows)) != largest
    piles = Outliers(others, np.full(len(rows), 1e-3), list(np.flatnonzero(others)[:, None]))
    return np.zeros(len(rows), np.intp), [], piles


def _lodge(
    space: Space, sample: Sample, outlying: np.ndarray, groups: list[np.ndarray]
) -> tuple[np.ndarray, list[Border]]:
    """Hang the outliers on the tree: the row that each stray follows, and each group's border."""
    home, settled, ties = np.arange(len(outlying)), np.flatnonzero(~outlying), []
    home[outlying] = settled[nearest_among(space, sample.rows[outlying], sample.rows[settled])]
    for group in groups:
        host = settled[nearest_among(space, sample.rows[group[:1]], sample.rows[settled])[0]]
        gap = np.linalg.norm(sample.points[host] - sample.points[group[0]])
        ties.append(Border((host, group[0]), float(gap), 0.0, CERTAIN, clear=True))
        home[group] = group
        settled = np.concatenate([settled, group])
    return home, ties


def _upper_heights(borders: list[Border]) -> np.ndarray:
    """Touching clusters join at 1 to 1.25 by their evidence, others at up to 1.5 by their gap."""
    widest = max((border.gap for border in borders), default=0.0) or 1.0
    levels = [
        1 + value / widest if clear else value / (value + CERTAIN)
        for clear, value in (border.rank for border in borders)
    ]
    # Equal borders get distinct heights, so that a cut can pass between them.
    return CONFIRMED + 0.24 * np.array(levels) + np.linspace(0, 0.02, len(borders))


def _lower_merges(sample: Sample, clusters: list[np.ndarray], ties: list[Border]) -> Merges:
    """All merges inside the natural clusters, lowest first, with their heights."""
    (splits, split_costs), (pairs, costs) = divide(sample, clusters)
    pairs = np.concatenate([pairs, splits[::-1], _pairs([tie.rows for tie in ties[::-1]])])
    # Heights follow the root of the costs, but fall at every split and never abruptly.
    roots = np.sqrt(np.concatenate([np.full(len(ties), np.inf), split_costs, costs[::-1]]))
    roots = np.minimum(roots, 1e150)
    gentlest = 1 - 0.5 / (10 + np.arange(1, len(roots)))
    steps = np.clip(roots[1:] / roots[:-1], 0.75, gentlest)
    return pairs, UNCONFIRMED * np.cumprod(np.append(1, steps))[: len(pairs)][::-1]
