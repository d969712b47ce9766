"""The tree of clusters of a fitted map."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..common.blas import serial_blas
from ..common.cut_tree import CutTree, cut_linkage
from ..common.validation import check_choice
from .clustering.auto import auto_tree, has_structure
from .clustering.graph import delaunay_edges
from .clustering.paper import compact_tree, connected_tree
from .space.base import Space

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


@serial_blas()
def build_hierarchy(
    space: Space,
    embedding: NDArray,
    grid_shape: tuple[int, int],
    structure: str = "auto",
    toroidal: bool = True,
) -> Hierarchy:
    """Cluster the rows of ``space``, which lie on the map at ``embedding``.

    Parameters
    ----------
    space : Space
    embedding : ndarray of shape (n, 2)
    grid_shape : (int, int)
    structure : {"auto", "compact", "connected"}
    toroidal : bool
        Whether the map wraps round.

    Examples
    --------
    >>> from swarmwidgets.dbs.space import make_space
    >>> X = np.array([[1.0, 1], [1, 2], [2, 1], [8, 8], [8, 9]])
    >>> build_hierarchy(make_space(X), X, (20, 20)).labels(2).tolist()
    [0, 0, 0, 1, 1]
    """
    check_choice("structure", structure, STRUCTURES)

    def map_edges(rows: NDArray) -> NDArray:
        return delaunay_edges(embedding[rows], grid_shape, toroidal)

    if structure == "auto":
        return Hierarchy(*auto_tree(space, map_edges))
    edges = delaunay_edges(embedding, grid_shape, toroidal)
    # To scipy's graphs, a weight of zero is a missing edge.
    weights = space.pairs(*edges.T).astype(np.float64) + 1e-30
    build = compact_tree if structure == "compact" else connected_tree
    linkage, outlier_below, count = build(space.n, edges, weights)
    return Hierarchy(linkage, outlier_below, count if has_structure(space, map_edges) else 1)
