import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score

from swarmwidgets import datasets

SHAPES = [
    datasets.make_blobs,
    datasets.make_touching_blobs,
    datasets.make_rings,
    datasets.make_core_and_shell,
    datasets.make_outliers,
    datasets.make_unequal_density,
    datasets.make_no_structure,
]


@pytest.mark.parametrize("make", SHAPES)
def test_tables_have_the_size_asked_for_and_follow_the_seed(make):
    table = make(101)
    assert len(table) == 101
    assert list(table) == [*(f"x{i}" for i in range(1, table.shape[1])), "label"]
    assert table.equals(make(101))
    assert not table.equals(make(101, random_state=1))
    with pytest.raises(ValueError, match="at least"):
        make(0)


@pytest.mark.parametrize(
    ("make", "suits_k_means", "suits_single_linkage"),
    [
        (datasets.make_blobs, True, True),
        (datasets.make_touching_blobs, True, False),
        (datasets.make_rings, False, True),
        (datasets.make_core_and_shell, False, True),
    ],
)
def test_shapes_defeat_the_methods_they_are_meant_to(make, suits_k_means, suits_single_linkage):
    X = make()
    truth = X.pop("label")
    k = truth.nunique()
    methods = KMeans(k, n_init=3, random_state=0), AgglomerativeClustering(k, linkage="single")
    solved = [adjusted_rand_score(truth, method.fit_predict(X)) > 0.95 for method in methods]
    assert solved == [suits_k_means, suits_single_linkage]


def test_separation_is_the_gap_between_the_closest_centres():
    centres = datasets.make_blobs(7000, separation=6).groupby("label").mean()
    assert pdist(centres).min() == pytest.approx(6, abs=0.2)


def test_outliers_lie_far_outside_the_clusters():
    table = datasets.make_outliers()
    radius = np.hypot(table["x1"], table["x2"])
    assert radius[table["label"] == -1].min() > 1.8 * radius[table["label"] >= 0].max()
