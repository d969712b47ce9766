from itertools import pairwise

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.metrics import adjusted_rand_score

from swarmwidgets.common.cut_tree import CutTree

POINTS = np.random.default_rng(0).normal(size=(90, 3))


@pytest.mark.parametrize("method", ["single", "average", "ward"])
def test_the_table_holds_scipys_cuts_with_stable_labels(method):
    Z = linkage(POINTS, method)
    tree = CutTree.from_linkage(Z, max_clusters=25)
    cuts = tree.labels[:, tree.group_of_row]
    assert tree.heights.tolist() == Z[::-1, 2][:24].tolist()
    for split, (before, after) in enumerate(pairwise(cuts)):
        assert adjusted_rand_score(after, fcluster(Z, split + 2, "maxclust")) == 1
        moved = before != after
        assert set(before[moved]) == {tree.parents[split]}
        assert set(after[moved]) == {split + 1}
        assert moved.sum() <= (after == tree.parents[split]).sum()


def test_sizes_decide_which_part_keeps_its_label():
    tree = CutTree.from_linkage(linkage([[0], [1], [10]]), sizes=[1, 1, 50])
    assert tree.labels[1][tree.group_of_row].tolist() == [1, 1, 0]
    assert len(tree.labels) == 3


def test_inversions_do_not_reach_the_heights():
    Z = linkage(POINTS, "centroid")
    assert (np.diff(Z[:, 2]) < 0).any()
    assert (np.diff(CutTree.from_linkage(Z, max_clusters=90).heights) <= 0).all()


def test_a_single_leaf_has_one_cut():
    assert CutTree.from_linkage(np.empty((0, 4))).labels.tolist() == [[0]]


@pytest.mark.parametrize("max_clusters", [0, 40_000])
def test_a_table_that_labels_cannot_hold_is_refused(max_clusters):
    with pytest.raises(ValueError, match="max_clusters"):
        CutTree.from_linkage(linkage(POINTS), max_clusters=max_clusters)
