import numpy as np
import pandas as pd
import pytest
import skfuzzy
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist
from sklearn.datasets import make_blobs
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score
from sklearn.utils.estimator_checks import check_estimator

from swarmwidgets import FCMCDI, FuzzyCMeans
from swarmwidgets.analysis.fuzzy_scores import center_error

X, TRUTH = make_blobs(300, centers=[[0, 0], [6, 0], [0, 7]], random_state=0)
both = pytest.mark.parametrize("Model", [FuzzyCMeans, FCMCDI])


@both
@pytest.mark.filterwarnings("ignore")
def test_scikit_learn_conventions(Model):
    check_estimator(Model())


@pytest.mark.parametrize("m", [1.3, 2.0, 3.0])
@pytest.mark.parametrize("iterations", [3, 100])
def test_agrees_with_scikit_fuzzy_from_the_same_start(m, iterations):
    start = np.random.default_rng(0).dirichlet(np.ones(3), len(X))
    # Its first iteration turns the memberships into centres.
    centers, membership, *_ = skfuzzy.cmeans(X.T, 3, m, 0, iterations + 1, init=start.T)
    model = FuzzyCMeans(3, m, init=start, max_iter=iterations, tol=0).fit(X)
    assert_allclose(model.cluster_centers_, centers, atol=1e-8)
    assert_allclose(model.membership_, membership.T, atol=1e-8)


@pytest.mark.parametrize("init", ["k-means++", "random", "random-partition"])
def test_every_start_finds_the_blobs(init):
    model = FuzzyCMeans(3, init=init, random_state=0).fit(X)
    assert adjusted_rand_score(TRUTH, model.labels_) > 0.97
    assert_allclose(model.predict_proba(X), model.membership_)
    assert_array_equal(model.transform(X).argmin(axis=1), model.labels_)
    assert model.score(X) == pytest.approx(-model.objective_)
    assert model.center_path_.shape == (model.n_iter_ + 1, 3, 2)


def test_a_start_near_the_grand_mean_is_not_taken_for_convergence():
    start = X.mean(axis=0) + np.random.default_rng(0).normal(size=(3, 2)) * 1e-7
    assert adjusted_rand_score(TRUTH, FuzzyCMeans(3, init=start).fit_predict(X)) > 0.97


def test_steps_descend_and_end_where_fit_does():
    model = FuzzyCMeans(3, init=X[:3])
    steps = list(model.fit_steps(X))
    assert (np.diff([step.objective for step in steps]) <= 1e-9).all()
    assert_array_equal(steps[-1].centers, FuzzyCMeans(3, init=X[:3]).fit(X).cluster_centers_)


@both
@pytest.mark.parametrize(("factor", "shift"), [(1e-10, 0), (1e10, 0), (1, 1e6), (1e-170, 0)])
def test_units_do_not_matter(Model, factor, shift):
    expected = Model(3, random_state=0).fit(X).membership_
    assert_allclose(
        Model(3, random_state=0).fit(X * factor + shift).membership_, expected, atol=1e-6
    )


@both
def test_row_order_and_constant_columns_do_not_matter(Model):
    expected = Model(3, random_state=0).fit(X).cluster_centers_
    assert_allclose(Model(3, random_state=0).fit(X[::-1]).cluster_centers_, expected, atol=1e-8)
    padded = Model(3, random_state=0).fit(np.column_stack([X, np.full(len(X), 1e9 / 3)]))
    assert center_error(padded.cluster_centers_[:, :2], expected) < 1e-3


@both
def test_weights_count_as_repeated_rows(Model):
    weights = np.random.default_rng(0).integers(0, 4, len(X))
    weighted = Model(3, random_state=0).fit(X, sample_weight=weights)
    repeated = Model(3, random_state=0).fit(X.repeat(weights, axis=0))
    assert_allclose(weighted.cluster_centers_, repeated.cluster_centers_, atol=1e-7)


@both
def test_tiny_and_degenerate_tables(Model):
    assert len(set(Model(3, random_state=0).fit_predict([[0], [1], [5]]))) == 3
    assert_array_equal(Model(1).fit(X).membership_, 1)
    with pytest.warns(ConvergenceWarning, match="coincide"):
        assert_allclose(Model(2).fit(np.ones((5, 2))).membership_, 0.5)
    with pytest.warns(ConvergenceWarning, match="coincide"):
        labels = Model(3, random_state=0).fit_predict([[0], [0], [1], [1]])
    assert labels[0] == labels[1] != labels[2] == labels[3]


@pytest.mark.parametrize("m", [1.0001, 8.0])
def test_extreme_fuzzifiers(m):
    assert adjusted_rand_score(TRUTH, FuzzyCMeans(3, m, random_state=0).fit_predict(X)) > 0.95


def test_centres_do_not_collapse_in_many_dimensions():
    wide, truth = make_blobs(400, 300, centers=6, cluster_std=12, random_state=0)
    with pytest.warns(ConvergenceWarning, match="was used"):
        model = FuzzyCMeans(6, random_state=0).fit(wide)
    assert model.m_ < 2
    assert adjusted_rand_score(truth, model.labels_) > 0.99
    with pytest.warns(ConvergenceWarning, match="Some centres coincide"):
        kept = FuzzyCMeans(6, on_collapse="warn", random_state=0).fit(wide)
    assert kept.m_ == 2
    assert pdist(kept.cluster_centers_).min() < pdist(model.cluster_centers_).min() / 10


def test_many_clusters():
    grid = np.indices((18, 18)).reshape(2, -1).T * 10.0
    points = grid.repeat(3, axis=0) + np.random.default_rng(0).normal(size=(972, 2)) * 0.01
    assert len(set(FuzzyCMeans(324, n_init=1, random_state=0).fit_predict(points))) == 324


def test_a_small_far_cluster_survives_the_sampling_of_a_large_table():
    points = np.random.default_rng(0).normal(size=(60_000, 2))
    points[:3] += 2000
    labels = FuzzyCMeans(2, random_state=0).fit_predict(points)
    assert_array_equal(np.flatnonzero(labels == labels[0]), [0, 1, 2])


def test_validity_indices_follow_their_definitions_and_pick_three():
    models = [FuzzyCMeans(count, random_state=0).fit(X) for count in range(2, 7)]
    table = pd.DataFrame([model.validity(X) for model in models], index=range(2, 7))
    assert table.xie_beni.idxmin() == table.partition_entropy.idxmin() == 3
    assert table.modified_partition_coefficient.idxmax() == 3
    u, centers, cost = models[1].membership_, models[1].cluster_centers_, models[1].objective_
    scatter = (u**2).sum(axis=0) @ ((centers - X.mean(axis=0)) ** 2).sum(axis=1)
    assert table.partition_coefficient[3] == pytest.approx((u**2).sum() / len(X))
    assert table.xie_beni[3] == pytest.approx(cost / len(X) / pdist(centers).min() ** 2)
    assert table.fukuyama_sugeno[3] == pytest.approx(cost - scatter)


@both
def test_global_random_state_is_left_alone(Model):
    before = np.random.get_state()[1:3]  # noqa: NPY002
    Model(3).fit(X)
    np.testing.assert_equal(np.random.get_state()[1:3], before)  # noqa: NPY002


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"m": 1}, "m must be a finite number greater than 1"),
        ({"m": np.nan}, "m must be"),
        ({"n_clusters": 301}, "at least as many rows"),
        ({"n_clusters": 2.5}, "whole number"),
        ({"init": "best"}, "init"),
        ({"init": np.zeros((2, 2))}, r"shape \(3, 2\)"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        FuzzyCMeans(**settings).fit(X)


def test_bad_data_is_refused_by_name():
    with pytest.raises(ValueError, match="'height' contains NaN"):
        FuzzyCMeans(2).fit(pd.DataFrame({"age": [1, 2, 3], "height": [1, None, 3]}))
    with pytest.raises(ValueError, match="negative"):
        FuzzyCMeans(2).fit(X, sample_weight=-np.ones(len(X)))
