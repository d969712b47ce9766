"""Spectra and the three estimators, against direct transcriptions of their definitions."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs, make_circles
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score
from sklearn.utils.estimator_checks import check_estimator

from swarmwidgets import EigengapClustering, GlobalKMeans, GlobalKMedoids
from swarmwidgets.spectral.affinity import affinity_matrix
from swarmwidgets.spectral.spectrum import spectrum_of

BLOBS, TRUTH = make_blobs(150, centers=[(0, 0), (9, 0), (0, 9)], random_state=0)
MODELS = [
    EigengapClustering(),
    EigengapClustering(assign_labels="kmeans"),
    EigengapClustering(assign_labels="kmedoids"),
    GlobalKMeans(3),
    GlobalKMeans(3, variant="fast"),
    GlobalKMeans(3, variant="sampled"),
    GlobalKMedoids(3),
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "model", [EigengapClustering(), GlobalKMeans(), GlobalKMedoids()], ids=repr
)
def test_scikit_learn_checks(model):
    check_estimator(model)


@pytest.mark.parametrize("sigma", [0.01, 0.1, 1.0])
@pytest.mark.parametrize("pruned", [False, True])
def test_spectrum_is_that_of_the_full_matrix(sigma, pruned):
    points = np.random.default_rng(0).random((60, 2))[np.arange(150) ** 2 % 59]
    gradients = np.sin(9 * points)
    affinity = np.exp(-cdist(points, points, "sqeuclidean") / (2 * sigma**2))
    parting = ((points[:, None] - points) * (gradients[:, None] - gradients)).sum(axis=2) < 0
    affinity[parting & pruned] = 0
    given = gradients if pruned else None
    np.testing.assert_allclose(affinity_matrix(points, sigma, given), affinity, atol=1e-11)
    expected = np.sort(np.linalg.eigvals(affinity / affinity.sum(axis=1)[:, None]).real)[::-1]
    np.testing.assert_allclose(spectrum_of(points, sigma, given), expected, atol=1e-5)


@pytest.mark.parametrize("variant", ["exact", "fast"])
@pytest.mark.parametrize("seed", range(3))
def test_global_kmeans_follows_its_definition(variant, seed):
    X = np.random.default_rng(seed).normal(size=(40, 1 + seed))
    centres, errors = X.mean(axis=0)[None], [X.var(axis=0).sum() * len(X)]
    for k in range(2, 7):
        squares = cdist(X, centres, "sqeuclidean").min(axis=1)
        gains = np.maximum(squares - cdist(X, X, "sqeuclidean"), 0).sum(axis=1)
        starts = X if variant == "exact" else X[[gains.argmax()]]
        runs = [KMeans(k, init=np.vstack([centres, x]), tol=0).fit(X) for x in starts]
        best = min(runs, key=lambda run: run.inertia_)
        centres = best.cluster_centers_
        errors.append(best.inertia_)
    np.testing.assert_allclose(GlobalKMeans(6, variant=variant, tol=0).fit(X).inertias_, errors)


@pytest.mark.parametrize("seed", range(4))
def test_global_kmeans_ends_at_a_fixed_point(seed):
    X = np.random.default_rng(seed).standard_t(3, size=(1500, 1 + seed % 3))
    model = GlobalKMeans(30, variant="sampled", n_candidates=2).fit(X)
    means = [X[model.labels_ == label].mean(axis=0) for label in range(30)]
    np.testing.assert_allclose(model.cluster_centers_, means, atol=1e-8)
    assert model.score(X) == pytest.approx(-model.inertia_)


def test_each_medoid_is_the_best_of_its_cluster():
    X = np.random.default_rng(0).normal(size=(120, 2))
    affinity = np.exp(-cdist(X, X, "sqeuclidean") / 2)
    model = GlobalKMedoids(6, sigma=1.0).fit(X)
    for label, medoid in enumerate(model.medoid_indices_):
        members = np.flatnonzero(model.labels_ == label)
        assert members[affinity[np.ix_(members, members)].sum(axis=1).argmax()] == medoid
    given = GlobalKMedoids(6, affinity="precomputed").fit(affinity)
    np.testing.assert_array_equal(given.labels_, model.labels_)


def test_precomputed_blocks():
    blocks = np.equal.outer(TRUTH, TRUTH).astype(float)
    model = EigengapClustering(affinity="precomputed").fit(blocks)
    assert (adjusted_rand_score(TRUTH, model.labels_), round(model.eigengap_, 4)) == (1, 1)
    assert (GlobalKMedoids(2, affinity="precomputed").fit_predict(blocks) == -1).sum() == 50


def test_eigengap_counts_rings_and_finds_nothing_in_one_cloud():
    X, truth = make_circles(400, noise=0.03, factor=0.4, random_state=0)
    assert adjusted_rand_score(truth, EigengapClustering().fit_predict(X)) == 1
    rng = np.random.default_rng(0)
    for cloud in (rng.normal(size=(200, 1)), rng.normal(size=(200, 4)), rng.random((200, 2))):
        assert EigengapClustering().fit(cloud).n_clusters_ == 1


@pytest.mark.parametrize("model", MODELS, ids=repr)
def test_units_duplicates_and_constant_columns_change_nothing(model):
    labels = model.fit_predict(BLOBS)
    assert adjusted_rand_score(TRUTH, labels) == 1
    constant = np.column_stack([BLOBS, np.full(150, 7.0)])
    for X in (BLOBS * 1e-10, BLOBS * 1e10, BLOBS + 1e6, constant, np.tile(BLOBS, (2, 1))):
        assert adjusted_rand_score(labels, model.fit_predict(X)[:150]) == 1
    assert len(model.fit_predict([[0.0], [1.0], [5.0]])) == 3


@pytest.mark.parametrize("model", [MODELS[0], MODELS[3], MODELS[-1]], ids=repr)
def test_large_tables_are_sampled(model):
    X, truth = make_blobs(6000, centers=[(0, 0), (19, 0), (0, 19)], random_state=0)
    assert adjusted_rand_score(truth, model.fit_predict(X)) == 1


def test_identical_rows():
    assert EigengapClustering().fit(np.ones((9, 2))).n_clusters_ == 1
    for model in (GlobalKMeans(3), GlobalKMedoids(3)):
        with pytest.warns(ConvergenceWarning, match="1 distinct"):
            assert not model.fit_predict(np.full((9, 2), 0.1)).any()


@pytest.mark.parametrize(
    ("model", "X", "message"),
    [
        (GlobalKMeans(2), pd.DataFrame({"a": [1, 2, 3], "b": [1, np.nan, 3]}), "'b' contains NaN"),
        (
            EigengapClustering(),
            pd.DataFrame({"a": [1, 2], "town": ["x", "y"]}),
            "'town' holds text",
        ),
        (GlobalKMeans(2, variant="exact"), np.arange(60_000.0)[:, None], "variant='sampled'"),
        (GlobalKMedoids(200), BLOBS, "n_samples=150"),
        (GlobalKMedoids(2, affinity="precomputed"), BLOBS, "square"),
        (GlobalKMedoids(2, affinity="precomputed"), cdist(BLOBS, BLOBS), "distances"),
        (EigengapClustering(sigma=0), BLOBS, "sigma"),
    ],
)
def test_bad_input_is_named(model, X, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X)


def test_screening_candidates_on_a_sample_keeps_a_tiny_distant_cluster():
    centres = [[0, 0], [9, 0], [0, 9], [60, 60]]
    X, truth = make_blobs([12_000] * 3 + [8], centers=centres, random_state=0)
    labels = GlobalKMeans(4).fit_predict(X)
    assert adjusted_rand_score(truth, labels) > 0.999
    assert (
        np.flatnonzero(labels == labels[truth == 3][0]).tolist()
        == np.flatnonzero(truth == 3).tolist()
    )
