"""`find_minima` against true minima, and its scipy.optimize conventions."""

import numba
import numpy as np
import pandas as pd
import pytest
from scipy.optimize import Bounds, approx_fprime

import swarmwidgets as sw
from benchmarks import landscapes
from benchmarks.landscapes import compare
from swarmwidgets import functions
from swarmwidgets.minima.objective import Objective
from swarmwidgets.minima.swarm import CONSTRICTION, Pulls, swarm_steps
from swarmwidgets.spectral.spectrum import largest_gap, spectrum_of

TABLES = {
    "rastrigin": functions.rastrigin,
    "shubert": functions.shubert,
    "ackley": functions.ackley,
    "styblinski_tang5": functions.styblinski_tang,
    "vincent": functions.vincent,
}
HIMMELBLAU = [[3, 2], [-2.805118, 3.131312], [-3.779310, -3.283186], [3.584428, -1.848126]]
BOX = [(-5, 5), (-5, 5)]


def himmelblau(x, a=11, b=7):
    return (x[0] ** 2 + x[1] - a) ** 2 + (x[0] + x[1] ** 2 - b) ** 2


def slope(x, a=11, b=7):
    p, q = x[0] ** 2 + x[1] - a, x[0] + x[1] ** 2 - b
    return np.array([4 * p * x[0] + 2 * q, 2 * p + 4 * q * x[1]])


@pytest.mark.parametrize(
    ("name", "method"),
    [*((name, "auto") for name in TABLES), *((name, "eigengap") for name in list(TABLES)[:4])],
)
def test_matches_the_true_table(shared_data, name, method):
    table = pd.read_csv(shared_data / "minima" / f"{name}.csv")
    truth, function = table.to_numpy()[:, :-2], TABLES[name]
    result = sw.find_minima(function, method=method, rng=1)
    assert result.success
    assert len(result.xl) == len(truth) == function.n_minima
    nearest = np.linalg.norm(result.xl[:, None] - truth, axis=2).argmin(axis=1)
    assert len(set(nearest)) == len(truth)
    np.testing.assert_allclose(result.xl, truth[nearest], atol=1e-6)
    np.testing.assert_allclose(result.funl, table.f.to_numpy()[nearest], atol=1e-6)
    np.testing.assert_array_equal(result.on_boundary, table.boundary.to_numpy()[nearest] == 1)
    assert (np.diff(result.funl) >= 0).all()
    assert (result.x.tolist(), result.fun) == (result.xl[0].tolist(), result.funl[0])
    assert result.get("n_clusters", len(truth)) == len(truth)


@pytest.mark.parametrize(
    ("name", "until_found", "until_stop"),
    [("rastrigin", 385, 1000), ("shubert", 2140, 1800), ("ackley", 365, 700)],
)
def test_is_economical(name, until_found, until_stop):
    results = [sw.find_minima(TABLES[name], rng=seed) for seed in range(5)]
    assert np.median([result.found_at.max() for result in results]) <= until_found
    assert np.median([result.nfev for result in results]) <= until_stop


@pytest.mark.parametrize(
    "function",
    [
        landscapes.rotated(functions.rastrigin, 0.7, seed=1),
        landscapes.waves(1, 60, seed=2),
        landscapes.waves(2, 10, seed=3),
        landscapes.wells(4, 5, (0.1, 0.2), seed=4),
        functions.six_hump_camel,
        functions.branin,
        functions.griewank,
        functions.two_sines,
    ],
    ids=lambda function: function.name,
)
def test_agrees_with_brute_force(function):
    truth = landscapes.brute_force_minima(function, starts=1024)
    assert compare(sw.find_minima(function, rng=0).xl, truth, function.bounds) == (0, 0, 0)
    assert function.n_minima in (0, len(truth))


@pytest.mark.parametrize("function", functions.ALL.values(), ids=list(functions.ALL))
def test_shipped_gradients_are_right(function):
    low, high = np.array(function.bounds).T
    points = np.random.default_rng(0).uniform(low, high, (3, len(low)))
    for point, gradient in zip(points, function.gradient(points.T).T, strict=True):
        np.testing.assert_allclose(gradient, approx_fprime(point, function), rtol=1e-4, atol=1e-4)


def test_corners_with_a_sliver_of_a_basin_are_never_missed():
    assert {len(sw.find_minima(functions.griewank, rng=seed).xl) for seed in range(8)} == {21}


def refill(x, out=np.empty(2)):  # noqa: B008
    out[:] = slope(x)
    return out


@pytest.mark.parametrize(
    "call",
    [
        {},
        {"jac": slope},
        {"jac": refill},
        {"fun": lambda x: (himmelblau(x), list(slope(x))), "jac": True},
        {"fun": lambda x, a, b: himmelblau(x, a, b), "args": (11, 7), "jac": slope},
        {"fun": lambda x, a: himmelblau(x, a), "args": 11},
        {"fun": lambda x: np.array([himmelblau(x)])},
        {"fun": numba.njit(lambda x: (x[0] ** 2 + x[1] - 11) ** 2 + (x[0] + x[1] ** 2 - 7) ** 2)},
        {"bounds": Bounds([-5, -5], [5, 5])},
        {"vectorized": True},
        {"vectorized": True, "jac": slope},
        {"method": "eigengap", "options": {"n_particles": 128, "clustering": "kmeans"}},
        {"method": "eigengap", "options": {"n_particles": 128, "clustering": "fast-kmeans"}},
        {"method": "eigengap", "options": {"n_particles": 128, "affinity": "distance"}},
    ],
)
def test_ways_to_call_it(call):
    result = sw.find_minima(**{"fun": himmelblau, "bounds": BOX, "rng": 0} | call)
    assert compare(result.xl, HIMMELBLAU, BOX) == (0, 0, 0)


def test_workers_and_repeats_give_the_same_result():
    before = np.random.get_state()[1].copy()  # noqa: NPY002
    batches = []

    def mapper(function, points):
        batches.append(len(points))
        return map(function, points)

    def find(**call):
        return sw.find_minima(lambda x: np.cos(x).sum(), BOX, rng=3, **call).xl

    np.testing.assert_array_equal(find(), find(workers=mapper))
    np.testing.assert_array_equal(find(), find(workers=2))
    assert max(batches) > 50
    np.testing.assert_array_equal(before, np.random.get_state()[1])  # noqa: NPY002


@pytest.mark.parametrize("method", ["auto", "eigengap"])
@pytest.mark.parametrize("maxfev", [1, 10, 200, 900])
def test_budget_and_box_are_respected(method, maxfev):
    seen = []

    def watched(x):
        seen.append(x.copy())
        return functions.rastrigin(x)

    result = sw.find_minima(watched, [(-1, 1), (-0.3, 1)], method=method, maxfev=maxfev, rng=0)
    assert result.nfev == len(seen) <= maxfev
    assert all(-1 <= x <= 1 and -0.3 <= y <= 1 for x, y in seen)
    assert (result.status, result.success) == (1, False)
    assert "maxfev" in result.message
    assert len(result.xl) > 0 or maxfev < 200


@pytest.mark.parametrize("raising", [False, True])
def test_callback_stops_the_search(raising):
    def enough(intermediate_result):
        if len(intermediate_result.xl) == 5 and raising:
            raise StopIteration
        return len(intermediate_result.xl) == 5

    result = sw.find_minima(functions.rastrigin, callback=enough, rng=0)
    assert (len(result.xl), result.status) == (5, 2)


def test_standard_swarm_collapses_and_modified_does_not():
    assert round(CONSTRICTION, 4) == 0.7298
    for pulls, low, high in ((None, 0.9, 1.0), (Pulls(), 0.01, 0.05)):
        rng = np.random.default_rng(0)
        *_, last = swarm_steps(Objective(functions.rastrigin), 512, 100, rng, pulls)
        assert low <= (np.linalg.norm(last.best - 0.5, axis=1) < 0.05).mean() <= high


def test_gradients_rescue_the_count_at_a_wide_sigma():
    *_, swarm = swarm_steps(Objective(functions.shubert), 1024, 5, np.random.default_rng(0))
    assert largest_gap(spectrum_of(swarm.best, 1 / 16)) != 100
    assert largest_gap(spectrum_of(swarm.best, 1 / 16, swarm.gradients)) == 100


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"bounds": None}, "one .low, high. pair"),
        ({"bounds": [(0, np.inf), (0, 1)]}, "variable 0 must be finite"),
        ({"bounds": [(0, 1), (None, 1)]}, "variable 1 must be finite"),
        ({"bounds": [(1, 0), (0, 1)]}, "low > high"),
        ({"bounds": [(0, 1)] * 51}, "51 variables"),
        ({"bounds": [(1e12, 1e12 + 1)] * 2}, "too narrow"),
        ({"method": "shgo"}, "method must be"),
        ({"options": {"n_particle": 3}}, "Unknown options"),
        ({"method": "eigengap", "options": {"n_particles": 10**6}}, "n_particles"),
        ({"maxfev": 0}, "maxfev"),
        ({"workers": 0}, "workers"),
        ({"jac": True}, "must return .value, gradient."),
        ({"jac": lambda x: [1.0]}, "2 components"),
        ({"jac": lambda x: slope(x) + 30}, "jac disagrees"),
        ({"fun": lambda x: x}, "one real number"),
        ({"fun": lambda x: None}, "one real number"),
        ({"fun": lambda x: 1j}, "one real number"),
        ({"fun": lambda x: (1.0, x)}, "pass jac=True"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        sw.find_minima(**{"fun": himmelblau, "bounds": BOX, "rng": 0} | call)


def clumps(**pulls):
    """The shares of the particles that end in each cell of a fine grid, for three or more."""
    objective, rng = Objective(functions.rastrigin), np.random.default_rng(0)
    *_, last = swarm_steps(objective, 512, 100, rng, Pulls(**pulls))
    sizes = np.unique((200 * last.best).round(), axis=0, return_counts=True)[1]
    return sizes[sizes >= 3] / 512


def test_lowering_the_global_pull_turns_one_clump_into_one_at_every_minimum():
    assert clumps(global_pull=2.05).max() > 0.95
    assert 5 < len(clumps(global_pull=0.8)) < 40
    assert len(clumps(global_pull=0)) >= 45
    assert clumps(gradient_pull=0).sum() < 0.05
    assert clumps(damping=0).sum() < 0.05
