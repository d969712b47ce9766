"""The tree of clusters of a fitted map."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import linkage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial.distance import squareform

from swarmwidgets.common.cut_tree import CutTree, cut_linkage
from swarmwidgets.dbs.clustering.graph import delaunay_edges, unique_edges

STRUCTURES = ("auto", "compact", "connected")


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """A tree over the rows, with its outliers and its natural number of clusters.

    Attributes
    ----------
    linkage : ndarray of shape (n - 1, 4)
        A monotone scipy linkage. Outliers hang on the nearest cluster.
    outlier_below : ndarray of shape (n,)
        A row is an outlier in every cut into fewer clusters than this; 0 for ordinary rows.
    n_clusters : int
        The automatic number of clusters; 1 means that no structure was found.
    """

    linkage: NDArray[np.float64]
    outlier_below: NDArray[np.int32]
    n_clusters: int

    def labels(self, k: int) -> NDArray[np.intp]:
        """Label the rows with exactly ``k`` clusters, 0 to ``k - 1``; outliers get -1."""
        n = len(self.outlier_below)
        if not 1 <= k <= n:
            raise ValueError(f"The number of clusters must be from 1 to {n} (the rows), not {k}.")
        labels, _ = cut_linkage(self.linkage, k)
        labels[self.outlier_below > k] = -1
        return labels

    def cut_tree(self, max_clusters: int = 40) -> CutTree:
        """Tabulate the cuts into 1 to ``max_clusters`` clusters."""
        tree = CutTree.from_linkage(self.linkage, max_clusters=max_clusters)
        count = len(tree.labels)
        below = np.minimum(self.outlier_below, count + 1).astype(np.int64)
        keys, group_of_row = np.unique(below * count + tree.group_of_row, return_inverse=True)
        labels = tree.labels[:, keys % count]
        labels[keys // count > np.arange(1, count + 1)[:, None]] = -1
        return CutTree(group_of_row.astype(np.uint16), labels, tree.heights, tree.parents)


def build_hierarchy(
    space: Any,
    embedding: NDArray,
    grid_shape: tuple[int, int],
    structure: str = "auto",
    toroidal: bool = True,
) -> Hierarchy:
    """Cluster the rows of ``space`` along the map ``embedding``."""
    if structure not in STRUCTURES:
        raise ValueError(f"structure must be one of {STRUCTURES}, not {structure!r}.")
    n = space.n
    if n < 2:
        return Hierarchy(np.empty((0, 4)), np.zeros(n, np.int32), 1)
    edges = delaunay_edges(embedding, grid_shape, toroidal)
    if structure == "auto":
        near, _ = space.neighbours(min(7, n - 1))
        first = np.concatenate([edges[:, 0], np.repeat(np.arange(n), near.shape[1])])
        edges = unique_edges(first, np.concatenate([edges[:, 1], near.ravel()]), n)
    weights = np.asarray(space.pairs(*edges.T.copy()), dtype=np.float64)
    weights = (weights / (weights.max() or 1)) ** (3 if structure == "auto" else 1) + 1e-30
    graph = csr_array((weights, tuple(edges.T.astype(np.int32))), shape=(n, n))
    marks = np.sort(np.random.default_rng(0).permutation(n)[:1500])
    if len(marks) < n:
        reach, _, source = dijkstra(graph, False, marks, True, min_only=True)
        cell = np.searchsorted(marks, source)
        small = np.full((len(marks), len(marks)), np.inf)
        np.minimum.at(small, tuple(cell[edges].T), weights + reach[edges].sum(axis=1))
        small[np.isinf(small)] = 0
        graph = csr_array(small)
    paths = squareform(dijkstra(graph, False), checks=False)
    Z = linkage(paths, "single") if structure == "connected" else linkage(np.sqrt(paths), "ward")
    top = Z[::-1, 2][:20] + 1e-30
    k = int(np.argmax(top[:-1] / top[1:])) + 2 if len(top) > 2 else 1
    if len(marks) < n:
        node, size, merges = marks.tolist(), [1] * len(marks), []
        for row in np.setdiff1d(np.arange(n), marks):
            c = cell[row]
            size[c] += 1
            merges.append((node[c], row, 0.0, size[c]))
            node[c] = n + len(merges) - 1
        for a, b, height, _ in Z:
            size.append(size[int(a)] + size[int(b)])
            merges.append((node[int(a)], node[int(b)], height, size[-1]))
            node.append(n + len(merges) - 1)
        Z = np.array(merges, dtype=np.float64)
    return Hierarchy(Z, np.zeros(n, np.int32), k)
