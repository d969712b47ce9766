import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.differentiate import derivative
from scipy.spatial.distance import cdist, pdist

from benchmarks.fuzzy import automatic_errors, paper_errors
from swarmwidgets import FCMCDI, FuzzyCMeans
from swarmwidgets.analysis.fuzzy_scores import center_error
from swarmwidgets.data.fuzzy_generators import make_density_bias

X = make_density_bias("A").data


def objective(centers, alpha, beta, m):
    """J with the memberships that minimise it, written without the package."""
    distances = cdist(X, centers, "sqeuclidean")
    membership = distances ** (-1 / (m - 1))
    membership /= membership.sum(axis=1, keepdims=True)
    reward = alpha / len(centers) * pdist(centers, "sqeuclidean").sum()
    return (membership**m * distances).sum() - reward + beta * distances.sum()


def gradient(centers, *settings):
    def slope(direction):
        along = np.vectorize(lambda t: objective(centers + t * direction, *settings))
        return derivative(along, 0.0, initial_step=1e-3, maxiter=2).df

    return np.array([slope(step.reshape(centers.shape)) for step in np.eye(centers.size)])


@pytest.mark.parametrize("m", [2.0, 1.6])
@pytest.mark.parametrize(("alpha", "beta"), [(5.8, 0), (0, 0.0016), (5.8, 0.0016)])
def test_the_fit_is_a_stationary_point_of_the_objective(alpha, beta, m):
    model = FCMCDI(3, alpha, beta, m=m, tol=1e-11, random_state=0).fit(X)
    assert model.objective_ == pytest.approx(objective(model.cluster_centers_, alpha, beta, m))
    assert abs(gradient(model.cluster_centers_, alpha, beta, m)).max() < 1e-5
    assert abs(gradient(model.fcm_centers_, alpha, beta, m)).max() > 1


def test_every_step_lowers_the_objective():
    model = FCMCDI(3, 12, 0.004, random_state=0).fit(X)
    plain = FuzzyCMeans(3, random_state=0).fit(X)
    values = [objective(step, 12, 0.004, 2) for step in model.center_path_[plain.n_iter_ :]]
    assert len(values) > 5
    assert (np.diff(values) < 1e-9).all()


def test_without_alpha_and_beta_it_is_fcm():
    expected = FuzzyCMeans(3, random_state=0).fit(X).cluster_centers_
    assert_allclose(FCMCDI(3, 0, 0, random_state=0).fit(X).cluster_centers_, expected, atol=1e-3)


@pytest.mark.parametrize("beta", [0, 0.0016, 0.05])
def test_an_unstable_alpha_is_refused_with_a_range_that_holds(beta):
    with pytest.raises(ValueError, match="stable range") as refusal:
        FCMCDI(3, 500, beta, random_state=0).fit(X)
    limit = float(re.search(r"alpha <= ([\d.]+\d)", str(refusal.value))[1])
    for alpha in np.linspace(0, limit, 6):
        model = FCMCDI(3, alpha, beta, random_state=0).fit(X)
        assert cdist(model.cluster_centers_, X).min(axis=1).max() < X.std()
    assert model.alpha_limit(X) == pytest.approx(limit, rel=0.02)
    with pytest.raises(ValueError, match="stable range"):
        FCMCDI(3, limit * 1.03, beta, random_state=0).fit(X)


def test_one_setting_can_be_automatic():
    assert FCMCDI(3, alpha=5.8, random_state=0).fit(X).alpha_ == 5.8
    model = FCMCDI(3, beta=0.0016, random_state=0).fit(X)
    assert model.beta_ == 0.0016
    assert model.alpha_ > 0
    with pytest.raises(ValueError, match="stable range"):
        FCMCDI(3, alpha=1e6).fit(X)


def test_the_chosen_settings_reproduce_the_fit():
    chosen = FCMCDI(3, random_state=0).fit(X)
    again = FCMCDI(3, chosen.alpha_, chosen.beta_, random_state=0).fit(X)
    assert_array_equal(again.cluster_centers_, chosen.cluster_centers_)


@pytest.mark.parametrize("layout", ["A", "B"])
def test_the_papers_ordering(layout):
    fcm, j1, j2, cdi = paper_errors(layout, draws=100)
    assert cdi < j1 < fcm < j2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("layout", "ratio", "bound"), [("corner", 5, 0.70), ("pair", 10, 0.25), ("corner", 1, 1.03)]
)
def test_automatic_settings_cut_the_centre_error(layout, ratio, bound):
    fcm, automatic = automatic_errors(layout, ratio, draws=40)
    assert automatic / fcm <= bound


def test_automatic_settings_on_a_large_table():
    blobs = make_density_bias("corner", n_samples=30_000)
    model = FCMCDI(3, random_state=0).fit(blobs.data)
    before = center_error(model.fcm_centers_, blobs.centers)
    assert center_error(model.cluster_centers_, blobs.centers) < 0.7 * before


@pytest.mark.parametrize("settings", [{"alpha": -1}, {"beta": "best"}, {"alpha": np.inf}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        FCMCDI(**settings).fit(X)
