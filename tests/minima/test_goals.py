"""Constraints, starting points, integers and ``within``, against closed forms and brute force."""

import itertools

import numpy as np
import pytest
from scipy.optimize import LinearConstraint, NonlinearConstraint

import swarmwidgets as sw
from benchmarks import landscapes
from tests.minima.test_awkward_functions import assert_same_points
from tests.minima.test_find import BOX, HIMMELBLAU, himmelblau

pytestmark = pytest.mark.filterwarnings("error")

SQUARE, CUBE, R = [(-2, 2)] * 2, [(-2, 2)] * 3, 0.5**0.5
DISC = NonlinearConstraint(lambda x: x @ x, -np.inf, 1)
CIRCLE = {"type": "eq", "fun": lambda x: x @ x - 1}
CASES = {
    "a disc": (np.sum, SQUARE, DISC, [[-R, -R]]),
    "a dict with args": (
        np.sum,
        SQUARE,
        {"type": "ineq", "fun": lambda x, r: r - x @ x, "args": (1,)},
        [[-R, -R]],
    ),
    "a circle": (np.prod, SQUARE, CIRCLE, [[R, -R], [-R, R]]),
    "outside a disc": (
        lambda x: x[0] ** 2 + 2 * x[1] ** 2,
        SQUARE,
        NonlinearConstraint(lambda x: x @ x, 1, np.inf),
        [[1, 0], [-1, 0]],
    ),
    "a polygon's corners": (
        lambda x: -x @ x,
        SQUARE,
        LinearConstraint([[1, 1], [1, -1]], -1, 1),
        [[1, 0], [-1, 0], [0, 1], [0, -1]],
    ),
    "a border meets a wall": (np.sum, SQUARE, LinearConstraint([1, 2], 0, np.inf), [[-2, 1]]),
    "a simplex": (lambda x: -x @ x, [(0, 1)] * 3, LinearConstraint(np.ones(3), 1, 1), np.eye(3)),
    "a list of two kinds": (
        lambda x: x[0] + x[1] + x[2] ** 2,
        CUBE,
        [CIRCLE, LinearConstraint([0, 0, 1], 0, 0)],
        [[-R, -R, 0]],
    ),
    "one point": (np.sum, SQUARE, LinearConstraint(np.eye(2), [1, 0.5], [1, 0.5]), [[1, 0.5]]),
    "a tiny region": (np.sum, [(-300, 500)] * 2, DISC, [[-R, -R]]),
    "no effect": (himmelblau, BOX, NonlinearConstraint(lambda x: x @ x, 0, 49), HIMMELBLAU),
    "a kink on a border": (
        lambda x: abs(x[0] - 0.6) * 3 - x[1],
        SQUARE,
        DISC,
        [[0.6, 0.8]],
    ),
    "undefined outside": (
        lambda x: x.sum() if x @ x <= 1 else np.nan,
        SQUARE,
        DISC,
        [[-R, -R]],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_finds_exactly_the_constrained_minima(name):
    function, bounds, constraints, expected = CASES[name]
    result = sw.find_minima(function, bounds, constraints=constraints, rng=0)
    assert result.success
    assert_same_points(result.xl, expected, 1e-4)
    assert (result.on_boundary == (name != "no effect")).all()


@pytest.mark.parametrize("method", ["auto", "eigengap"])
def test_minima_inside_and_on_a_border_agree_with_a_scan(method):
    function, radius = sw.functions.rastrigin, 0.55
    disc = NonlinearConstraint(lambda x: x @ x, 0, radius**2)
    result = sw.find_minima(function, constraints=disc, method=method, rng=0)
    angles = np.linspace(0, 2 * np.pi, 200_000, endpoint=False)
    rim = radius * np.array([np.cos(angles), np.sin(angles)])
    values, slopes = function.value_and_gradient(rim)
    low = (values < np.roll(values, 1)) & (values < np.roll(values, -1))
    border = rim.T[low & ((slopes * rim).sum(axis=0) < 0)]
    free = sw.find_minima(function, rng=0).xl
    assert_same_points(result.xl, [*free[np.hypot(*free.T) < radius], *border], 1e-4)
    assert result.on_boundary.sum() == len(border) > 0
    assert all(x @ x <= radius**2 for x in result.xl)


def test_says_when_nothing_is_feasible():
    for within in (None, 1):
        nowhere = NonlinearConstraint(lambda x: x @ x, -2, -1)
        result = sw.find_minima(np.sum, SQUARE, constraints=nowhere, within=within, rng=0)
        assert (result.status, result.nfev, len(result.xl)) == (3, 0, 0)
        assert result.message == "No point was found that meets the constraints."


@pytest.mark.parametrize("call", [{}, {"method": "eigengap"}, {"within": 0.1}])
def test_x0_finds_a_needle(call):
    def needle(x):
        return (x * x).sum(axis=0) - 9 * np.exp(-1e5 * ((x - 1.5) ** 2).sum(axis=0))

    assert sw.find_minima(needle, SQUARE, rng=0, vectorized=True).fun > -1
    result = sw.find_minima(needle, SQUARE, x0=[1.501, 1.498], rng=0, vectorized=True, **call)
    assert result.x == pytest.approx([1.5, 1.5], abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_integer_minima_agree_with_enumeration(seed):
    shape = [(21, 21), (9, 9, 9)][seed % 2]
    waves = landscapes.waves(len(shape), 6, seed)
    grid = np.indices(shape).reshape(len(shape), -1)
    table = waves(grid / (shape[0] - 1)).reshape(shape)
    padded, is_lowest = np.pad(table, 1, constant_values=np.inf), np.ones(shape, dtype=bool)
    for axis, step in itertools.product(range(len(shape)), (1, -1)):
        is_lowest &= table < np.roll(padded, step, axis)[(slice(1, -1),) * len(shape)]

    def look_up(x):
        assert (x == x.round()).all()
        return table[tuple(x.astype(int))]

    result = sw.find_minima(look_up, [(-0.5, n - 0.7) for n in shape], integrality=True, rng=0)
    assert_same_points(result.xl, np.argwhere(is_lowest), 1e-12)


@pytest.mark.parametrize(
    ("function", "call", "expected"),
    [
        (lambda x: (x[0] - 2.4) ** 2 + 9 * (x[1] - x[0] / 3) ** 2, {}, [[2, 2 / 3]]),
        (lambda x: (x[0] - 2.5) ** 2 + (x[1] - 0.3) ** 2, {}, [[2, 0.3], [3, 0.3]]),
        (lambda x: (x[0] ** 2 - 9.5) ** 2 + (x[1] - 0.3) ** 2, {}, [[3, 0.3], [-3, 0.3]]),
        (lambda x: (x[0] - 731.2) ** 2 + x[1] ** 2, {"bounds": [(0, 1e5), (-1, 1)]}, [[731, 0]]),
        (np.sum, {"constraints": NonlinearConstraint(lambda x: x @ x, 0, 8)}, [[-2, -2]]),
        (
            lambda x: (x[0] - 2.2) ** 2 + (x[1] - 0.4) ** 2,
            {"integrality": [1, 1], "constraints": LinearConstraint([1, 1], 5, 5)},
            [[3, 2]],
        ),
        (himmelblau, {"within": 1e-6}, [[3, 2]]),
    ],
)
def test_mixed_integer_minima(function, call, expected):
    result = sw.find_minima(function, **{"bounds": BOX, "integrality": [1, 0], "rng": 0} | call)
    assert_same_points(result.xl, expected, 1e-5)


def test_an_integer_staircase_is_flat():
    result = sw.find_minima(lambda x: (x // 10).sum(), [(0, 49)] * 2, integrality=True, rng=0)
    assert (len(result.xl), result.fun) == (0, 0)


@pytest.mark.parametrize(("within", "count"), [(0, 1), (0.15, 5), (0.3, 9)])
def test_within_keeps_the_lowest(within, count):
    result = sw.find_minima(sw.functions.rastrigin, within=within, rng=0)
    assert result.success
    assert_same_points(result.xl, sw.find_minima(sw.functions.rastrigin, rng=0).xl[:count], 1e-6)


def test_within_spends_a_given_budget_and_succeeds():
    result = sw.find_minima(himmelblau, BOX, within=1e-6, maxfev=20_000, rng=0)
    assert 19_000 < result.nfev <= 20_000
    assert result.success
    assert_same_points(result.xl, HIMMELBLAU, 1e-5)
    assert sw.find_minima(himmelblau, BOX, within=1e-6, maxfev=500, rng=0).status == 1


def test_within_finds_the_bottom_of_a_million_ripples():
    function = landscapes.rotated(
        sw.functions.Function("", ((0, 1),) * 6, 0, sw.functions.rastrigin.formula), 2, 3
    )
    result = sw.find_minima(
        lambda x: function(x), function.bounds, within=1e-3, maxfev=40_000, vectorized=True, rng=0
    )
    assert result.funl == pytest.approx([-6])


def test_within_finds_the_bottom_of_a_fractal():
    def weierstrass(x):
        octaves = np.arange(18)
        return (0.5**octaves * (1 - np.cos(np.multiply.outer(x - 0.3, 3.0**octaves)))).sum((0, -1))

    result = sw.find_minima(weierstrass, SQUARE, within=1e-4, vectorized=True, rng=0)
    assert_same_points(result.xl, [[0.3, 0.3]], 1e-8)


def test_within_works_with_noise_and_with_constraints():
    rng = np.random.default_rng(0)
    function = sw.functions.six_hump_camel
    noisy = sw.find_minima(
        lambda x: function(x) + rng.normal(0, 0.01), function.bounds, within=0.3, rng=0
    )
    assert_same_points(noisy.xl, [[0.0898, -0.7126], [-0.0898, 0.7126]], 0.03)
    bounded = sw.find_minima(np.prod, SQUARE, constraints=CIRCLE, within=0.1, maxfev=3000, rng=0)
    assert_same_points(bounded.xl, [[R, -R], [-R, R]], 1e-5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"constraints": [{"fun": np.sum}]}, "'ineq' or 'eq'"),
        ({"constraints": np.sum}, "A constraint must be"),
        ({"constraints": LinearConstraint([1, 1, 1], 0, 1)}, "3 columns for 2 variables"),
        ({"constraints": NonlinearConstraint(np.sum, [0, 0, 0], 1)}, "1 values, but has 3 limits"),
        ({"constraints": NonlinearConstraint(np.sum, 2, 1)}, "lb > ub"),
        ({"x0": [1, 2, 3]}, "x0 must be 2 numbers"),
        ({"x0": [0, 6]}, "6.0 for variable 1, outside"),
        ({"x0": [0, np.nan]}, "nan for variable 1"),
        ({"integrality": [1, 0, 1]}, "each of the 2 variables"),
        ({"integrality": [0, 1], "bounds": [(0, 1), (0.2, 0.8)]}, "variable 1 hold no whole"),
        ({"integrality": True, "method": "eigengap"}, "integrality needs"),
        ({"within": -1}, "within"),
    ],
)
def test_bad_goals_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        sw.find_minima(**{"fun": himmelblau, "bounds": BOX, "rng": 0} | call)
