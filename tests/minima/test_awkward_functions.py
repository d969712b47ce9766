"""Functions on which a careless search reports a false minimum, or crashes."""

import itertools

import numpy as np
import pytest

import swarmwidgets as sw
from tests.minima.test_find import HIMMELBLAU, himmelblau

pytestmark = pytest.mark.filterwarnings("error")

LINE, SQUARE = [(-1, 1)], [(-1, 1)] * 2
CASES = {
    "symmetric": (lambda x: (x[0] ** 2 - 0.25) ** 2, LINE, [[-0.5], [0.5]]),
    "inflection": (lambda x: x[0] ** 3, LINE, [[-1]]),
    "inflection in a trough": (lambda x: x[0] ** 3 + x[1] ** 2, SQUARE, [[-1, 0]]),
    "saddle": (lambda x: x[0] ** 2 - x[1] ** 2, SQUARE, [[0, -1], [0, 1]]),
    "monkey saddle": (
        lambda x: x[0] ** 3 - 3 * x[0] * x[1] ** 2,
        SQUARE,
        [[-1, 0], [1, 1], [1, -1]],
    ),
    "maximum": (lambda x: -x @ x, SQUARE, list(itertools.product([-1, 1], repeat=2))),
    "maxima on the walls": (lambda x: np.cos(x[0]), [(0, 4 * np.pi)], [[np.pi], [3 * np.pi]]),
    "level corner": (lambda x: x @ x, [(0, 1)] * 2, [[0, 0]]),
    "beside a wall": (lambda x: ((x - 1e-3) ** 2).sum(), [(0, 1)] * 2, [[1e-3, 1e-3]]),
    "quartic": (lambda x: (x[0] + x[1]) ** 4 + (x[0] - x[1]) ** 2, SQUARE, [[0, 0]]),
    "kink": (lambda x: abs(x - 0.2).sum(), SQUARE, [[0.2, 0.2]]),
    "cusp": (lambda x: ((x - 0.1) @ (x - 0.1)) ** 0.25, SQUARE, [[0.1, 0.1]]),
    "oblique crease": (
        lambda x: 10 * abs(x[0] - 2 * x[1]) + 0.1 * (x[0] + x[1] - 0.3) ** 2,
        SQUARE,
        [[0.2, 0.1]],
    ),
    "bowl in a plateau": (lambda x: min(((x - 0.3) ** 2).sum(), 0.1), SQUARE, [[0.3, 0.3]]),
    "narrow well": (lambda x: -np.exp(-200 * x @ x), SQUARE, [[0, 0]]),
    "NaN hole": (lambda x: np.nan if x @ x < 1 else himmelblau(x), [(-5, 5)] * 2, HIMMELBLAU),
    "edge of the domain": (lambda x: x[0] ** 0.5 if x[0] >= 0 else np.nan, LINE, [[0]]),
    "infinite outside a disc": (
        lambda x: np.inf if x @ x > 0.5 else x.sum(),
        SQUARE,
        [[-0.5, -0.5]],
    ),
    "a penalty off a disc": (lambda x: 1e10 if x @ x > 0.5 else x.sum(), SQUARE, [[-0.5, -0.5]]),
    "huge values": (lambda x: 1e200 * himmelblau(x), [(-5, 5)] * 2, HIMMELBLAU),
    "tiny values": (lambda x: 1e-100 * himmelblau(x), [(-5, 5)] * 2, HIMMELBLAU),
    "large offset": (lambda x: 1e7 + himmelblau(x), [(-5, 5)] * 2, HIMMELBLAU),
    "huge box": (lambda x: ((x - [1, 2]) ** 2).sum(), [(-1e9, 1e9)] * 2, [[1, 2]]),
    "minima lost in a huge box": (himmelblau, [(-1e6, 1e6)] * 2, HIMMELBLAU),
    "a fixed variable": (lambda x: (x[1] - x[0]) ** 2, [(2, 2), (0, 5)], [[2, 2]]),
}


def assert_same_points(found, expected, tolerance):
    assert len(found) == len(expected)
    assert abs(found[:, None] - np.array(expected)).max(axis=2).min(axis=0).max() < tolerance


@pytest.mark.parametrize("name", CASES)
def test_finds_exactly_the_minima(name):
    function, bounds, expected = CASES[name]
    result = sw.find_minima(function, bounds, rng=0)
    assert result.success
    assert_same_points(result.xl, expected, 1e-4)


@pytest.mark.parametrize("name", ["symmetric", "inflection", "saddle", "NaN hole", "huge values"])
def test_the_published_method_is_as_careful(name):
    function, bounds, expected = CASES[name]
    options = {"n_particles": 100, "n_steps": 40}
    result = sw.find_minima(function, bounds, method="eigengap", rng=0, options=options)
    assert_same_points(result.xl, expected, 1e-4)


@pytest.mark.parametrize("rounded", [np.float32, lambda value: round(value, 6)])
def test_rounded_values_make_no_false_minima(rounded):
    result = sw.find_minima(lambda x: rounded(himmelblau(x)), [(-5, 5)] * 2, rng=0)
    assert_same_points(result.xl, HIMMELBLAU, 2e-3)


def test_bounds_of_very_different_widths():
    bounds = [(-5e-6, 5e-6), (1e9 - 5e6, 1e9 + 5e6)]
    result = sw.find_minima(lambda x: himmelblau((x - [0, 1e9]) * [1e6, 1e-6]), bounds, rng=0)
    assert_same_points((result.xl - [0, 1e9]) * [1e6, 1e-6], HIMMELBLAU, 1e-4)


def test_ten_dimensions():
    tilted = np.linalg.qr(np.random.default_rng(0).normal(size=(10, 10)))[0]

    def double_wells(x):
        y = tilted @ x
        value = ((y[:2] ** 2 - 0.25) ** 2).sum() + y[2:] @ y[2:]
        return value, tilted.T @ np.append(4 * y[:2] * (y[:2] ** 2 - 0.25), 2 * y[2:])

    result = sw.find_minima(double_wells, [(-1, 1)] * 10, jac=True, rng=0)
    corners = np.array(list(itertools.product([-0.5, 0.5], repeat=2)))
    assert_same_points(result.xl, corners @ tilted[:2], 1e-6)


@pytest.mark.parametrize(
    ("function", "word"),
    [
        (lambda x: 3.0, "flat"),
        (lambda x: (x @ x - 0.5) ** 2, "flat"),
        (lambda x: x[0] ** 2, "flat"),
        (lambda x: max(x @ x, 0.1), "flat"),
        (lambda x: np.floor(4 * x).sum(), "flat"),
        (lambda x: np.nan, "NaN or infinite at every point"),
    ],
)
def test_says_why_there_is_no_minimum(function, word):
    result = sw.find_minima(function, SQUARE, rng=0)
    assert (result.xl.shape, result.status, result.success) == ((0, 2), 3, False)
    assert word in result.message


def test_a_level_valley_below_the_minima_is_the_answer_for_x():
    result = sw.find_minima(lambda x: min(max(x[0] + 0.5, 0), (x[0] - 0.6) ** 2 + 0.1), LINE, rng=0)
    assert_same_points(result.xl, [[0.6]], 1e-6)
    assert result.fun == 0
    assert "not in `xl`" in result.message
