"""Universes that agree, clusters that several of them share, overlap, and steady numbers."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_digits, load_iris, make_blobs
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from benchmarks.universes import two_instruments
from swarmwidgets.data.fuzzy_generators import make_universes

pytestmark = pytest.mark.filterwarnings("ignore:Prototypes coincided")


def fit(views, *counts, **settings):
    return sw.ParallelUniverses(*counts, random_state=0, **settings).fit(views)


def test_views_that_agree_add_up_their_evidence():
    X, truth = make_blobs(1000, 6, centers=5, cluster_std=2, random_state=1)
    views = [*np.hsplit(X, 3), np.random.default_rng(0).random((1000, 2))]
    model = fit(views)
    assert model.n_clusters_ == [5, 5, 5, 0]
    assert adjusted_rand_score(truth, model.labels_) > 0.95
    assert adjusted_rand_score(truth, fit(views, link=False).labels_) < 0.8
    assert_allclose(model.membership_.sum(axis=1), 1)
    assert_allclose(model.universe_membership_.sum(axis=1), 1)
    assert_array_equal(model.predict([view[:50] for view in views]), model.labels_[:50])
    means = np.array([X[model.labels_ == label].mean(axis=0) for label in range(5)])
    assert_allclose(np.hstack(model.cluster_centers_[:3]), means, atol=0.3)


def test_real_digits_as_rows_of_pixels():
    digits = load_digits()
    views = [digits.images[:, start::2].reshape(-1, 32) for start in (0, 1)]
    assert adjusted_rand_score(digits.target, fit(views).labels_) > 0.65


def test_one_shared_cluster_among_others_is_linked_and_shown_where_it_lives():
    rng, truth = np.random.default_rng(0), np.repeat(range(4), 200)
    views = rng.random((3, 800, 2))
    for label, homes in enumerate([(0, 1), (0,), (1,), (2,)]):
        for home in homes:
            views[home, truth == label] = rng.normal(0.2 + 0.2 * label, 0.02, (200, 2))
    explorer = sw.explore_universes(dict(zip("abc", views, strict=True)))
    assert adjusted_rand_score(truth, explorer.labels) > 0.9
    frame = explorer.to_frame().groupby(truth)["universe"].agg(lambda names: names.mode()[0])
    assert frame.tolist() == ["a + b", "a", "b", "c"]
    assert explorer.clusters[["a", "b", "c"]].sum().tolist() == [2, 2, 1]
    assert explorer.clusters.objects.sum() == (explorer.labels >= 0).sum()


def test_iris_has_no_cluster_of_a_few_objects():
    labels = fit(np.hsplit(load_iris().data, 2)).labels_
    assert np.bincount(labels).min() > 20


def test_a_few_objects_with_many_columns_are_not_called_noise():
    X, truth = make_blobs(40, 140, centers=8, cluster_std=5, random_state=0)
    assert adjusted_rand_score(truth, fit([X[:, :120], X[:, 120:]]).labels_) > 0.9


def test_a_count_for_one_universe_keeps_the_noise_and_the_others_numbers():
    explorer = sw.explore_universes(make_universes(3, 300, n_clusters=[2, 0, 2], noise=0.2))
    before, last = explorer.labels, explorer.model.universe_labels_ == 2
    for explorer.n_clusters in (["auto", 2, "auto"], [4, "auto", "auto"], [1, 1, "auto"]):
        assert ((explorer.labels < 0) == (before < 0)).mean() > 0.95
        still = last & (explorer.model.universe_labels_ == 2)
        assert still.sum() > 80
        assert_array_equal(explorer.labels[still], before[still])


def test_overlap_is_exported_and_counted():
    explorer = sw.explore_universes(make_universes(3, 600, overlap=0.3))
    frame, overlap = explorer.to_frame(), explorer.model.overlap_
    for row, others in enumerate(frame.also_in.fillna("")):
        listed = {int(number) for number in others.split(" & ") if number}
        assert {frame.cluster[row], *listed} == set(np.flatnonzero(overlap[row]))
    assert f"Overlap: {frame.also_in.notna().sum()} objects" in explorer.headline


def test_beats_joining_where_each_instrument_suits_some_objects():
    views, truth = two_instruments(0)
    ours, joint = sw.explore_universes(views, truth=truth).scores["adjusted Rand"]
    assert ours > joint + 0.25
