import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_samples, silhouette_score

from swarmwidgets.analysis.distances import ordered_distances, silhouettes
from swarmwidgets.dbs.space import make_space


@pytest.mark.parametrize("metric", ["euclidean", "cityblock"])
def test_silhouettes_match_scikit_learn(metric):
    X, labels = make_blobs(200, centers=4, cluster_std=3, random_state=0)
    labels[:5], labels[5] = -1, 9
    result = silhouettes(make_space(X, metric), labels)
    assert sorted(result.rows) == list(range(5, 200))
    expected = silhouette_samples(X[5:], labels[5:], metric=metric)
    np.testing.assert_allclose(result.values, expected[result.rows - 5], atol=1e-4)
    np.testing.assert_array_equal(result.labels, labels[result.rows])
    assert (result.nearest != result.labels).all()


def test_a_sample_keeps_small_clusters_and_the_mean():
    X, labels = make_blobs([2500, 900, 3], cluster_std=[3, 1, 1], random_state=0)
    result = silhouettes(make_space(X), labels, size=500)
    assert len(result.rows) < 520
    assert (result.labels == 2).sum() == 3
    assert result.mean == pytest.approx(silhouette_score(X, labels), abs=0.03)


@pytest.mark.parametrize("labels", [[0, 0, 0], [-1, -1, -1], [0, -1, 0]])
def test_one_cluster_has_no_silhouettes_but_a_heatmap(labels):
    space = make_space(np.ones((3, 1)))
    assert silhouettes(space, labels) is None
    assert not ordered_distances(space, labels).distances.any()


def test_heatmap_is_the_distance_matrix_in_cluster_order():
    X, labels = make_blobs(900, centers=3, random_state=0)
    labels[7] = -1
    result = ordered_distances(make_space(X * 1e6), labels, size=90)
    assert (len(result.rows) < 100, result.total, result.rows[-1]) == (True, 900, 7)
    assert (np.diff(labels[result.rows[:-1]]) >= 0).all()
    np.testing.assert_allclose(
        result.distances / 1e6, cdist(X[result.rows], X[result.rows]), atol=1e-2
    )


def test_a_split_within_a_cluster_shows_as_two_blocks():
    X, hidden = make_blobs(60, centers=[[0, 0], [20, 0]], random_state=0)
    rows = ordered_distances(make_space(X), np.zeros(60, int)).rows
    assert np.count_nonzero(np.diff(hidden[rows])) == 1
