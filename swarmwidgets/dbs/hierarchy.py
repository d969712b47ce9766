"""The tree of clusters of a fitted map."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..common.blas import serial_blas
from ..common.cut_tree import CutTree, cut_linkage
from ..common.steps import Progress, finish, stretch
from ..common.validation import check_choice
from .clustering.auto import auto_tree
from .clustering.graph import delaunay_edges, touching
from .clustering.paper import compact_tree, connected_tree
from .clustering.walk import walk_distance
from .space.ordered import OrderedSpace
from .torus import last_reach

HEIGHT_NAMES = {
    "auto": "variance within clusters",
    "compact": "Ward's criterion",
    "connected": "gap between clusters",
}
STRUCTURES = tuple(HEIGHT_NAMES)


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
    verdict : {"separated", "overlapping", "none"}
        What kind of groups the rows form. It is empty for a tree that was stored without one.
    choices : tuple of (int, float)
        The best few numbers of clusters with their scores, best first.
    height_name : str
        What the linkage's heights measure.
    """

    linkage: NDArray[np.float64]
    outlier_below: NDArray[np.int32]
    n_clusters: int
    verdict: str = ""
    choices: tuple[tuple[int, float], ...] = ()
    height_name: str = "height"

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
    space: OrderedSpace,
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
    return finish(hierarchy_steps(space, embedding, grid_shape, structure, toroidal))


def hierarchy_steps(
    space: OrderedSpace,
    embedding: NDArray,
    grid_shape: tuple[int, int],
    structure: str = "auto",
    toroidal: bool = True,
) -> Generator[Progress, None, Hierarchy]:
    """:func:`build_hierarchy` as a generator, which can be closed between any two steps."""
    check_choice("structure", structure, STRUCTURES)
    yield Progress(0.0)
    with serial_blas():
        embedding, walk = embedding[space.order], walk_distance(space)
        sample, reach = walk.sample, last_reach(space.n, grid_shape)
        edges = touching(embedding[sample.rows], sample.edges(), grid_shape, toroidal, reach)
        # The paper's structures have no test of their own, so they share this verdict.
        steps = auto_tree(space.sorted, walk, edges)
        tree, verdict = yield from stretch(steps, 0.1, 1 if structure == "auto" else 0.4)
        if structure != "auto":
            edges = delaunay_edges(embedding, grid_shape, toroidal)
            yield Progress(0.7)
            # To scipy's graphs, a weight of zero is a missing edge.
            weights = space.sorted.pairs(*edges.T).astype(np.float64) + 1e-30
            build = compact_tree if structure == "compact" else connected_tree
            tree = build(space.n, edges, weights)
            if verdict == "none":
                tree.scores[1] = 1.0
    nodes = np.append(space.order, np.arange(space.n, 2 * space.n - 1))
    tree.linkage[:, :2] = nodes[tree.linkage[:, :2].astype(np.intp)]
    outlier_below, choices = tree.outlier_below[space.rank], tree.choices
    name = HEIGHT_NAMES[structure]
    return Hierarchy(tree.linkage, outlier_below, choices[0][0], verdict, choices, name)
