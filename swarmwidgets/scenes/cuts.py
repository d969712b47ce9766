"""The clusters at every cut of a tree, as tables in which the browser looks them up."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..common.cut_tree import CutTree
from .dendrogram import cut_levels


@dataclass(frozen=True, eq=False)
class Cuts:
    """Row ``k - 1`` of each table is for the cut into ``k`` branches.

    Attributes
    ----------
    table, groups : ndarray
        ``table[k - 1][groups]`` labels the rows; -1 is an outlier.
    sizes : ndarray
        The rows in each cluster, by label. The last column counts the outliers.
    leaf_labels : ndarray
        The cluster whose colour each of the tree's leaves has.
    floor : float
        The height of the first merge under those that the tree shows.
    height_name : str
    choices : tuple of (int, float)
        The best cuts with their scores, if the tree has any.
    """

    tree: CutTree
    table: NDArray[np.integer]
    groups: NDArray[np.integer]
    sizes: NDArray[np.integer]
    leaf_labels: NDArray[np.integer]
    floor: float = 0.0
    height_name: str = "merge height"
    choices: tuple[tuple[int, float], ...] = ()

    def labels(self, k: int) -> NDArray[np.intp]:
        labels = self.table[k - 1].astype(np.intp)[self.groups]
        labels.flags.writeable = False
        return labels

    @cached_property
    def counts(self) -> list[int]:
        """How many clusters have rows."""
        return np.count_nonzero(self.sizes[:, :-1], axis=1).tolist()

    @cached_property
    def levels(self) -> NDArray[np.float64]:
        """A cut between ``levels[k]`` and ``levels[k - 1]`` gives ``k`` branches."""
        return np.append(cut_levels(self.tree)[:-1], self.floor)

    def height(self, k: int, asked: float | None) -> float:
        """Where that cut is drawn: at the height asked for if it gives this cut, else midway."""
        high, low = self.levels[k - 1 : k + 1]
        return asked if asked is not None and low <= asked <= high else float(low + high) / 2


def tally(table: NDArray[np.integer], weights: NDArray, width: int) -> NDArray:
    """For each row of labels, the summed ``weights`` by label; -1 goes to the last column."""
    cells = np.arange(len(table))[:, None] * width + table.astype(np.intp) % width
    spread = np.broadcast_to(weights, table.shape).ravel()
    return np.bincount(cells.ravel(), spread, len(table) * width).reshape(-1, width)
