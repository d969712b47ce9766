"""Merge fuzzy clusters by the average linkage of their centres."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from scipy.cluster.hierarchy import linkage

from ..common.cut_tree import CutTree


class Merging:
    """A merged cluster sums its parts' memberships, and has the number of the largest part.

    Attributes
    ----------
    leaf_numbers, center_numbers : ndarray of shape (centres, centres)
        At the cut into ``k``, row ``k - 1`` has the cluster of each leaf and of each centre.
    """

    def __init__(self, centers: np.ndarray, sizes: np.ndarray, membership: np.ndarray) -> None:
        merges = linkage(centers, "average") if len(centers) > 1 else np.empty((0, 4))
        self.tree = CutTree.from_linkage(merges, sizes, len(centers))
        self._center_of_leaf, self._membership = np.argsort(self.tree.group_of_row), membership
        self.leaf_numbers = self._center_of_leaf[self.tree.labels]
        self.center_numbers = self.leaf_numbers[:, self.tree.group_of_row]

    def membership(self, k: int, unmerged: np.ndarray | None = None) -> dict[int, np.ndarray]:
        """Each cluster's memberships when the centres are merged into ``k``.

        ``unmerged`` holds the memberships of other rows than the fitted ones.
        """
        shares = dict(enumerate((self._membership if unmerged is None else unmerged).T))
        for _ in islice(self._merge(shares), len(shares) - k):
            pass
        return shares

    def labels(self) -> np.ndarray:
        """For every cut, each row's cluster: the first with its largest merged membership."""
        shares = dict(enumerate(self._membership.T))
        table = [self._membership.argmax(axis=1).astype(np.int8)]
        largest = self._membership.max(axis=1)
        for kept, gone in self._merge(shares):
            is_tied = (shares[kept] == largest) & ((table[-1] == gone) | (kept < table[-1]))
            table.append(np.where((shares[kept] > largest) | is_tied, np.int8(kept), table[-1]))
            largest = np.maximum(largest, shares[kept])
        return np.array(table[::-1])

    def _merge(self, shares: dict[int, np.ndarray]) -> Iterator[tuple[int, int]]:
        """Merge ``shares`` in place from the bottom up, yielding the two numbers each time."""
        for split, parent in reversed(list(enumerate(self.tree.parents))):
            kept, gone = self._center_of_leaf[[parent, split + 1]].tolist()
            shares[kept] = shares[kept] + shares.pop(gone)
            yield kept, gone
