"""Cosine and Gustafson-Kessel, and what the dashboard chooses on real tables."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist, pdist
from sklearn.datasets import load_diabetes, load_iris, load_wine
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize
from sklearn.utils.estimator_checks import check_estimator

import swarmwidgets as sw
from swarmwidgets.data.fuzzy_generators import LAYOUTS
from swarmwidgets.fuzzy.rows import Rows
from swarmwidgets.fuzzy.shapes import Shapes, stretch

GK = "gustafson-kessel"
HALVES = np.repeat([0, 1], 300)


def lines(seed, crossing):
    along, across = np.random.default_rng(seed).normal(size=(2, 600)) * [[5], [0.3]]
    X = np.column_stack([along, across + 2.5 * HALVES * (not crossing)])
    X[300:] = X[300:, ::-1] if crossing else X[300:]
    return X @ [[0.8, 0.6], [-0.6, 0.8]]


@pytest.mark.parametrize(("features", "rank"), [(1, 1), (5, 5), (20, 4)])
def test_the_kernel_measures_in_each_clusters_shape(features, rank):
    rng = np.random.default_rng(features)
    roots = rng.normal(size=(3, rank, rank + 1))
    shapes = Shapes(np.linalg.qr(rng.normal(size=(features, rank)))[0], roots @ roots.mT)
    rows, centers = (
        Rows(rng.normal(size=(500, features))).shaped(shapes),
        rng.normal(size=(3, features)),
    )
    norms = np.eye(features) + shapes.axes @ (shapes.forms - np.eye(rank)) @ shapes.axes.T
    pairs = zip(centers, norms, strict=True)
    D = np.hstack([cdist(rows.points, [center], "mahalanobis", VI=norm) for center, norm in pairs])
    assert_allclose(shapes.distances(rows.points, centers), D)
    expected = normalize(D**-2, "l1")
    assert_allclose(rows.membership(centers, 2.0), expected, atol=1e-9)
    scatters, offsets = np.empty_like(shapes.forms), (rows.points - centers[1]) @ shapes.axes
    rows.sweep(centers, 2.0, scatters=scatters)
    assert_allclose(scatters[1], np.tril(offsets.T * expected[:, 1] ** 2 @ offsets), atol=1e-9)


def test_in_the_plane_it_is_the_textbook_fixed_point():
    X = lines(0, crossing=False)
    model = sw.FuzzyCMeans(2, metric=GK, tol=1e-9, random_state=0).fit(X)
    columns = []
    for weights, center in zip(model.membership_.T**2, model.cluster_centers_, strict=True):
        assert_allclose(np.average(X, axis=0, weights=weights), center, atol=1e-6)
        covariance = np.cov(X.T, aweights=weights, ddof=0)
        norm = np.linalg.inv(covariance) * np.linalg.det(covariance) ** 0.5
        columns.append(cdist(X, [center], "mahalanobis", VI=norm))
    assert_allclose(model.transform(X), np.hstack(columns), rtol=0.02)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("crossing", "least"), [(False, 0.98), (True, 0.75)])
def test_long_clusters_side_by_side_and_crossing(seed, crossing, least):
    X = lines(seed, crossing)
    assert adjusted_rand_score(HALVES, sw.FuzzyCMeans(2, random_state=seed).fit_predict(X)) < 0.3
    model = sw.FuzzyCMeans(2, metric=GK, random_state=seed).fit(X)
    assert adjusted_rand_score(HALVES, model.labels_) > least
    assert_array_equal(model.predict(X[::50]), model.labels_[::50])


@pytest.mark.parametrize(("alpha", "beta"), [(0, 0), (4, 0.01)])
def test_cosine_descends_to_a_stationary_point_whatever_the_lengths(alpha, beta):
    rng = np.random.default_rng(0)
    X = (np.eye(5)[HALVES] + rng.normal(0, 0.25, (600, 5))) * rng.lognormal(0, 2, (600, 1))
    model = sw.FCMCDI(2, alpha, beta, metric="cosine", tol=1e-10, random_state=0).fit(X)
    assert adjusted_rand_score(HALVES, model.labels_) > 0.95
    assert_allclose(model.transform(X), cdist(X, model.cluster_centers_, "cosine"), atol=1e-12)

    def objective(flat):
        D = cdist(X, flat.reshape(2, 5), "cosine")
        reward = alpha / 2 * pdist(flat.reshape(2, 5), "cosine").sum()
        return (1 / (1 / D).sum(axis=1)).sum() - reward + beta * D.sum()

    assert model.objective_ == pytest.approx(objective(model.cluster_centers_))
    assert abs(approx_fprime(model.cluster_centers_.ravel(), objective)).max() < 1e-4
    with pytest.raises(ValueError, match="Row 0 is all zeros"):
        model.predict(np.zeros((1, 5)))


@pytest.mark.filterwarnings("ignore")
def test_shapes_pass_scikit_learns_checks():
    check_estimator(sw.FuzzyCMeans(metric=GK, random_state=0))


@pytest.mark.parametrize(
    ("scales", "expected"), [([1] * 30, 0), ([2, 1], 0.36), ([1, 1e-9, 1e-9], 2)]
)
def test_stretch_has_its_closed_form(scales, expected):
    X = np.random.default_rng(0).normal(size=(3000, len(scales))) * scales
    assert stretch(X, np.ones(3000), np.ones((3000, 1))) == pytest.approx(expected, abs=0.04)


@pytest.mark.parametrize(
    ("source", "count"),
    [
        *(({"preset": name}, len(layout.counts)) for name, layout in LAYOUTS.items()),
        ({"data": load_iris().data}, 3),
        ({"data": load_wine().data}, 3),
    ],
)
def test_the_suggestion_does_not_follow_the_centres(source, count):
    explorer = sw.explore_fuzzy(**source)
    assert len(explorer.centers) == count
    for explorer.n_clusters in (count + 1, 9):
        assert f"suggests {count} clusters" in explorer.headline


@pytest.mark.parametrize("draw", ["normal", "random", "lognormal"])
def test_noise_has_no_groups(draw):
    explorer = sw.explore_fuzzy(getattr(np.random.default_rng(0), draw)(size=(500, 3)))
    assert explorer.suggested == 1
    assert "no separate groups" in explorer.headline


def test_a_real_table_gets_shapes_and_the_estimators_result():
    iris = load_iris()
    explorer = sw.explore_fuzzy(iris.data, alpha=1, beta=0, random_state=2)
    assert adjusted_rand_score(iris.target, explorer.labels) > 0.85
    used = {name: getattr(explorer, name) for name in ("metric", "init", "m")}
    assert used == {"metric": GK, "init": "swarm", "m": 1.25}
    model = sw.FCMCDI(3, 1, 0, random_state=2, **used).fit(iris.data)
    assert_allclose(explorer.membership, model.membership_, atol=1e-9)
    assert_array_equal(explorer.predict(iris.data[::-1]), explorer.labels[::-1])


@pytest.mark.filterwarnings("ignore:Centres coincided")
@pytest.mark.parametrize("name", ["housevotes", "crx", "olive", "pbmc_pca", "penbased"])
def test_automatic_strengths_do_not_worsen_real_centres(shared_data, name):
    table = pd.read_csv(shared_data / "real" / f"{name}.csv.gz")
    truth = table.pop("label").to_numpy()
    X = sw.prepare(table).values
    means = pd.DataFrame(X).groupby(truth).mean().to_numpy()
    model = sw.FCMCDI(len(means), random_state=0).fit(X)
    errors = [
        sw.center_error(found, means) for found in (model.cluster_centers_, model.fcm_centers_)
    ]
    assert errors[0] < 1.02 * errors[1]


def test_a_regressions_target_is_not_taken_for_classes():
    assert "Centre error" not in sw.explore_fuzzy(load_diabetes(), 3).headline
    assert "Centre error" in sw.explore_fuzzy(load_wine()).headline
