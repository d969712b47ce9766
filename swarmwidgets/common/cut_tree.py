"""The top of a dendrogram as a lookup table, so that a browser can move the cut alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAX_CLUSTERS = int(np.iinfo(np.int16).max)


@dataclass(frozen=True, eq=False)
class CutTree:
    """Every cut of a tree into 1 to K clusters.

    Labels are stable as the cut moves: at split ``j`` the larger part keeps its label and
    the other gets label ``j + 1``.

    Attributes
    ----------
    group_of_row : ndarray of shape (n,), uint16
        Rows of one group share their label at every cut.
    labels : ndarray of shape (K, n_groups), int16
        ``labels[k - 1][group_of_row]`` labels the rows with ``k`` clusters; -1 is an outlier.
    heights : ndarray of shape (K - 1,)
        Non-increasing; at ``heights[j]``, ``j + 1`` clusters become ``j + 2``.
    parents : ndarray of shape (K - 1,), int16
        The label of the cluster that split ``j`` divides.

    Examples
    --------
    >>> from scipy.cluster.hierarchy import linkage
    >>> tree = CutTree.from_linkage(linkage([[0], [1], [10]]))
    >>> tree.labels[1][tree.group_of_row].tolist()
    [0, 0, 1]
    """

    group_of_row: NDArray[np.uint16]
    labels: NDArray[np.int16]
    heights: NDArray[np.float64]
    parents: NDArray[np.int16]

    @classmethod
    def from_linkage(
        cls, Z: ArrayLike, sizes: ArrayLike | None = None, max_clusters: int = 40
    ) -> "CutTree":
        """Tabulate the top of a scipy linkage.

        Parameters
        ----------
        Z : array of shape (n - 1, 4)
        sizes : array of shape (n,), optional
            The weight of each leaf, which decides which part of a split is the larger.
        max_clusters : int
            The finest cut; the table stops at ``n`` if that is smaller.
        """
        if not 1 <= max_clusters <= MAX_CLUSTERS:
            raise ValueError(f"max_clusters must be from 1 to {MAX_CLUSTERS}, not {max_clusters}.")
        Z = np.asarray(Z, dtype=np.float64).reshape(-1, 4)
        count = min(max_clusters, len(Z) + 1)
        finest, parents = cut_linkage(Z, count, sizes)
        labels = np.tile(np.arange(count, dtype=np.int16), (count, 1))
        for split in range(count - 2, -1, -1):
            finer = labels[split + 1]
            labels[split] = np.where(finer == split + 1, parents[split], finer)
        # Centroid and median linkages can invert; a cut needs monotone heights.
        heights = np.maximum.accumulate(Z[:, 2])[::-1][: count - 1]
        return cls(finest.astype(np.uint16), labels, heights.copy(), parents.astype(np.int16))


def cut_linkage(
    Z: NDArray[np.float64], k: int, sizes: ArrayLike | None = None
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Undo the last ``k - 1`` merges; return the stable labels and each split's parent label."""
    n = len(Z) + 1
    children = Z[:, :2].astype(np.intp)
    top = np.arange(2 * n - 1)
    top[children[: n - k]] = np.arange(n, 2 * n - k)[:, None]
    while not np.array_equal(higher := top[top], top):
        top = higher
    top = top[:n]

    weight = np.bincount(top, None if sizes is None else np.asarray(sizes, float), 2 * n - 1)
    for merge in range(n - k, n - 1):
        weight[n + merge] = weight[children[merge]].sum()
    label = np.zeros(2 * n - 1, dtype=np.intp)
    parents = np.empty(k - 1, dtype=np.intp)
    for split in range(k - 1):
        merge = n - 2 - split
        larger, smaller = children[merge]
        if weight[smaller] > weight[larger]:
            larger, smaller = smaller, larger
        label[larger] = parents[split] = label[n + merge]
        label[smaller] = split + 1
    return label[top], parents
