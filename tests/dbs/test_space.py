import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist, pdist, squareform

from swarmwidgets.dbs.space import make_space
from swarmwidgets.dbs.space.euclidean import EUCLIDEAN_FORMS
from swarmwidgets.dbs.space.metric import SCIPY_METRICS
from swarmwidgets.dbs.space.sparse import BOOLEAN_METRICS, SPARSE_FORMS


def assert_matches(space, truth):
    """Every way of asking for a dissimilarity gives the true one."""
    rng = np.random.default_rng(0)
    i = rng.permutation(space.n)[:40]
    j = (i + rng.integers(1, space.n, len(i))) % space.n

    def check(found, expected):
        np.testing.assert_allclose(found * space.scale, expected, 1e-4, 1e-5 * space.scale)

    check(space.matrix, truth)
    check(space.pairs(i, j), truth[i, j])
    check(space.block(i[:20], i[20:]), truth[np.ix_(i[:20], i[20:])])
    indices, distances = space.neighbours(5)
    check(distances, np.sort(truth + np.diag(np.full(space.n, np.inf)))[:, :5])
    check(distances, np.take_along_axis(truth, indices, 1))
    assert np.isfinite(space.coordinates).all()
    part = space.subset(i)
    check(part.pairs(0, np.arange(1, len(i))), truth[i[0], i[1:]])
    assert len(part.coordinates) == len(part.matrix) == len(part.neighbours(3)[0]) == len(i)


@pytest.mark.parametrize("metric", [*EUCLIDEAN_FORMS, *SCIPY_METRICS, "minkowski"])
def test_every_metric_agrees_with_scipy(metric):
    X = np.random.default_rng(0).random((270, 12))
    X = X > 0.4 if metric in (*BOOLEAN_METRICS, "hamming") else X
    assert_matches(make_space(X, metric), squareform(pdist(X, metric)))


@pytest.mark.parametrize("metric", [*SPARSE_FORMS, "chebyshev"])
@pytest.mark.parametrize("form", [np.asarray, sparse.coo_matrix])
def test_wide_data_agrees_with_scipy(metric, form):
    X = sparse.random_array((60, 400), density=0.1, rng=0).toarray()
    X[1] = X[0]
    X = X > 0 if metric in BOOLEAN_METRICS else X
    assert_matches(make_space(form(X), metric), squareform(pdist(X, metric)))


def test_functions_and_matrices_need_not_be_metric():
    X = np.random.default_rng(0).random((50, 3))
    truth = squareform(pdist(X)) ** 4
    assert_matches(make_space(X, lambda a, b: np.sum((a - b) ** 2) ** 2), truth)
    assert_matches(make_space(truth, "precomputed"), truth)


@pytest.mark.parametrize("form", ["wide", "sparse", "precomputed"])
def test_coordinates_keep_the_distances_of_low_rank_data(form):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(100, 4)) @ rng.normal(size=(4, 300))
    data = {"wide": X, "sparse": sparse.csr_array(X), "precomputed": squareform(pdist(X))}[form]
    space = make_space(data, "precomputed" if form == "precomputed" else "euclidean")
    assert space.coordinates.shape[1] <= 32
    np.testing.assert_allclose(pdist(space.coordinates) * space.scale, pdist(X), 1e-3)


@pytest.mark.parametrize(
    ("metric", "columns", "least"),
    [("euclidean", 2, 0.99), ("euclidean", 20, 0.9), ("cosine", 8, 0.98), ("cityblock", 6, 0.9)],
)
def test_approximate_neighbours_are_nearly_the_true_ones(metric, columns, least):
    X = np.random.default_rng(0).normal(size=(9000, columns))
    space = make_space(X, metric)
    indices, distances = space.neighbours(7)
    assert space.matrix is None
    assert (np.diff(distances) >= 0).all()
    with_self = np.sort(np.column_stack([indices, np.arange(9000)]))
    assert (np.diff(with_self) > 0).all()
    truth = cdist(X[:200], X, metric)
    found = np.take_along_axis(truth, indices[:200], 1)
    np.testing.assert_allclose(distances[:200] * space.scale, found, 1e-3)
    assert (found <= np.sort(truth)[:, [7]]).mean() >= least
    assert (space.nearest_to(X[:200], 3)[0][:, 0] == np.arange(200)).all()


def test_neighbours_among_thousands_of_duplicates():
    X = np.random.default_rng(0).integers(2, size=(9000, 2))
    indices, distances = make_space(X).neighbours(15)
    assert not distances.any()
    assert (X[indices] == X[:, None]).all()
    assert (indices != np.arange(9000)[:, None]).all()


def test_one_wild_row_costs_the_others_no_precision():
    X = np.random.default_rng(0).normal(size=(100, 3))
    X[0] = 1e30
    space = make_space(X)
    assert np.isfinite(space.matrix).all()
    np.testing.assert_allclose(space.matrix[1:, 1:] * space.scale, cdist(X[1:], X[1:]), 1e-4)


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "precomputed"])
def test_a_space_neither_changes_nor_follows_its_input(metric):
    X = squareform(pdist(np.random.default_rng(0).random((20, 2))))
    original = X.copy()
    space = make_space(X, metric)
    assert (original == X).all()
    X[:] = 0
    assert (pickle.loads(pickle.dumps(space)).matrix == make_space(original, metric).matrix).all()


@pytest.mark.parametrize(
    ("X", "metric", "message"),
    [
        (np.ones((3, 2)), "precomputed", "square"),
        (np.ones((3, 3)), "precomputed", "similarities"),
        (np.triu(np.ones((3, 3)), 1), "precomputed", r"symmetric.*\(0, 1\)"),
        (np.eye(3) - 1, "precomputed", "Negative"),
        (sparse.csr_array(1 - np.eye(3)), "precomputed", "sparse"),
        ([[1, 1], [0, 0], [1, 2]], "cosine", "position 1 is all zeros"),
        ([[1, 2], [3, 4], [5, 5]], "correlation", "position 2 is constant"),
        (np.eye(3), "nearest", "metric must be one of"),
        (np.eye(3), lambda a, b: np.nan, "gave nan"),
        (np.eye(3), lambda a, b: -1, "gave -1"),
        (pd.DataFrame({"age": [1, None]}), "euclidean", "'age' contains NaN"),
        ([[1, 2]], "euclidean", "two rows"),
        (sparse.csr_array((5_000_001, 1)), "euclidean", "Fit a sample"),
    ],
)
def test_bad_input_is_refused_with_its_cause(X, metric, message):
    with pytest.raises(ValueError, match=message):
        make_space(X, metric)
