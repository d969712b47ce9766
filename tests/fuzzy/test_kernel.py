import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from swarmwidgets.fuzzy import kernel, rows
from swarmwidgets.fuzzy.rows import Rows


def textbook(distances, m):
    return 1 / ((distances[:, :, None] / distances[:, None, :]) ** (1 / (m - 1))).sum(axis=2)


@pytest.mark.parametrize("exponent", [0.01, 0.7, 1.0, 3.0])
def test_power_has_twelve_digits(exponent):
    base = np.append([0.0, 1.0], 10 ** -np.random.default_rng(0).uniform(0, 40, 2000))
    found = np.empty_like(base)
    kernel.power(base, exponent, found)
    assert_allclose(found, base**exponent, rtol=1e-12)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(2, 600), st.integers(1, 7), st.integers(1, 6), st.sampled_from([1.2, 2.0, 3.5]))
def test_sweep_equals_the_textbook_formulas(n, features, clusters, m):
    rng = np.random.default_rng(n)
    table = Rows(rng.normal(size=(n, features)), rng.random(n) + 0.1)
    centers = rng.normal(size=(clusters, features))
    distances = cdist(table.points, centers, "sqeuclidean")
    membership = textbook(distances, m)
    pull = membership**m * table.weights[:, None]
    expected = np.column_stack([pull.T @ table.points, pull.sum(0), (pull * distances).sum(0)])
    assert_allclose(table.sweep(centers, m)[0], expected, rtol=1e-9, atol=1e-10)
    assert_allclose(table.membership(centers, m), membership, atol=1e-12)
    assert_allclose(table.costs(centers, m), (membership**m * distances).sum(axis=1), rtol=1e-10)


def test_tanimoto_is_the_jaccard_distance_on_bits():
    bits = np.random.default_rng(0).random((50, 20)) < 0.4
    table = Rows(bits, metric="tanimoto")
    costs = table.costs(table.points[:1].copy(), 2.0)
    assert_allclose(costs, cdist(bits, bits[:1], "jaccard")[:, 0], atol=1e-12)


@pytest.mark.parametrize("m", [1.001, 2.0, 50.0])
def test_a_row_on_several_centres_splits_its_membership_among_them(m):
    table = Rows(np.array([[0.0], [1.0], [5.0]]))
    assert_allclose(table.membership(table.points[[0, 0, 2]], m)[0], [0.5, 0.5, 0])


def test_threads_do_not_change_the_result(monkeypatch):
    table = Rows(np.random.default_rng(0).normal(size=(3000, 3)))
    centers = table.points[:4].copy()
    whole = table.sweep(centers, 2.0)[0], table.membership(centers, 2.0), table.costs(centers, 2.0)
    monkeypatch.setattr(rows, "THREAD_WORK", 1)
    assert_allclose(table.sweep(centers, 2.0)[0], whole[0])
    assert_allclose(table.membership(centers, 2.0), whole[1])
    assert_allclose(table.costs(centers, 2.0), whole[2])
