"""The two structures of Thrun and Ultsch (2021), on shortest paths in the map's Delaunay graph."""

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra, minimum_spanning_tree
from scipy.spatial.distance import squareform

from ...common.cut_tree import cut_linkage
from ..space.base import sample_rows
from .merges import Tree, branch_sizes, linkage_of
from .outliers import smallest_cluster
from .paths import shortest_paths

EXACT_ROWS = 4096
"""Beyond this many rows, `compact` merges the graph-Voronoi cells of `LANDMARKS` rows."""
LANDMARKS = 3000
MOST_OUTLIERS = 0.05
MOST_CLUSTERS = 40


def _graph(n: int, edges: np.ndarray, weights: np.ndarray) -> csr_array:
    return csr_array((weights, tuple(edges.T.astype(np.int32))), shape=(n, n))


def _ward(paths: np.ndarray) -> np.ndarray:
    """R's ``ward.D``, which applies Ward's update to the dissimilarities without squaring them."""
    Z = linkage(np.sqrt(squareform(paths, checks=False), dtype=np.float64), "ward")
    Z[:, 2] **= 2
    return Z


def _compact_linkage(n: int, edges: np.ndarray, weights: np.ndarray) -> np.ndarray:
    if n <= EXACT_ROWS:
        return _ward(shortest_paths(n, edges, weights))
    marks = sample_rows(n, LANDMARKS)
    reach, _, source = dijkstra(_graph(n, edges, weights), False, marks, True, min_only=True)
    cell = np.searchsorted(marks, source)
    Z = _ward(shortest_paths(len(marks), cell[edges], weights + reach[edges].sum(axis=1)))
    leaf = marks.tolist()
    for child in Z[:, 0].astype(int).tolist():
        leaf.append(leaf[child])
    followers = np.flatnonzero(source != np.arange(n))
    followers = followers[np.argsort(reach[followers], kind="stable")]
    pairs = [np.column_stack([source[followers], followers]), np.array(leaf)[Z[:, :2].astype(int)]]
    # Ward's heights grow with the number of rows, for which the landmarks stand in.
    heights = [np.zeros(len(followers)), Z[:, 2] * n / len(marks)]
    return linkage_of(np.concatenate(pairs), np.concatenate(heights))


def _gaps(heights: np.ndarray, n: int) -> dict[int, float]:
    """For each number of clusters, the share by which the falling ``heights`` drop after it."""
    heights = np.maximum(heights[: min(MOST_CLUSTERS, max(2, n // 3))], 1e-20)
    return dict(enumerate(1 - heights[1:] / heights[:-1], 2)) or {2: 0.0}


def compact_tree(n: int, edges: np.ndarray, weights: np.ndarray) -> Tree:
    """Ward's method on the lengths of the shortest paths."""
    Z = _compact_linkage(n, edges, weights)
    return Tree(Z, np.zeros(n, np.int32), _gaps(Z[::-1, 2], n))


def connected_tree(n: int, edges: np.ndarray, weights: np.ndarray) -> Tree:
    """Single linkage, in which twigs above the largest gap wait until just below it.

    Until then their rows are outliers, provided that they make up 5% of the table at most.
    """
    tree = minimum_spanning_tree(_graph(n, edges, weights)).tocoo()
    order = np.argsort(tree.data, kind="stable")
    pairs, heights = np.column_stack([tree.row, tree.col])[order], tree.data[order]
    Z = linkage_of(pairs, heights)
    smaller = branch_sizes(Z).min(axis=1)
    is_twig = smaller < min(smallest_cluster(n), MOST_OUTLIERS * n)
    forks = np.flatnonzero(~is_twig)[::-1]
    outlier_below = np.zeros(n, np.int32)
    # A cut so low that it strips off many twigs runs through the clusters, not between them.
    stripped = np.cumsum((smaller * is_twig)[::-1])[::-1]
    if not (sound := np.count_nonzero(stripped[forks] <= MOST_OUTLIERS * n)):
        return Tree(Z, outlier_below, _gaps(heights[::-1], n))
    scores = _gaps(heights[forks[: sound + 1]], n)
    count = max(scores, key=scores.__getitem__)
    lowest = forks[count - 2]
    twigs = lowest + np.flatnonzero(is_twig[lowest:])
    # Cuts below the best one also spend a cluster on each twig above them.
    scores = {
        k + (k > count) * int(is_twig[forks[k - 2] :].sum()): score for k, score in scores.items()
    }
    if not len(twigs):
        return Tree(Z, outlier_below, scores)

    order = np.concatenate([np.arange(lowest), twigs, forks[count - 2 :: -1]])
    floor = heights[lowest - 1] if lowest else 0.0
    heights[twigs] = floor + (heights[lowest] - floor) * np.linspace(0, 0.1, len(twigs) + 1)[1:]
    Z = linkage_of(pairs[order], heights[order])
    labels, parents = cut_linkage(Z, count + len(twigs))
    # A twig's rows stop being outliers at the cut that takes it off a cluster.
    freed = np.zeros(count + len(twigs), np.int32)
    for label in range(count, len(freed)):
        freed[label] = freed[parents[label - 1]] or label + 1
    return Tree(Z, freed[labels], scores)
