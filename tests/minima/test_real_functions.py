"""Steep, oscillating, rugged, noisy and badly scaled functions."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime

import swarmwidgets as sw
from benchmarks.landscapes import lennard_jones, sinusoid_fit
from tests.minima.test_awkward_functions import assert_same_points
from tests.minima.test_find import BOX, HIMMELBLAU, himmelblau

pytestmark = pytest.mark.filterwarnings("error")


def bowl(x):
    return ((x - 3) ** 2).sum()


def test_a_fast_oscillation_is_not_noise():
    result = sw.find_minima(lambda x: np.sin(x[0]), [(0, 10_000)], rng=0)
    troughs = np.arange(1.5 * np.pi, 10_000, 2 * np.pi)
    assert (result.success, result.noise) == (True, 0)
    np.testing.assert_allclose(np.sort(result.xl[:, 0]), [0, *troughs, 10_000], atol=1e-4)


def test_a_frequency_fit_finds_the_frequency():
    times = np.linspace(0, 100, 2000)
    readings = np.sin(7.3 * times)
    result = sw.find_minima(
        lambda w: ((np.sin(w[0] * times) - readings) ** 2).sum(), [(5, 10)], rng=0
    )
    assert result.success
    assert result.x == pytest.approx([7.3], abs=1e-6)


def test_a_sinusoid_fit_stops_by_itself():
    result = sw.find_minima(*sinusoid_fit(), rng=0)
    assert result.success
    assert result.x == pytest.approx([2, 3, 0.5, 1], abs=0.03)
    assert result.nfev < 50_000


@pytest.mark.parametrize(
    ("atoms", "bounds", "energies"),
    [
        (4, (0, 2), [-6]),
        (5, (-2, 2), [-9.103852]),
        (6, (-2, 2), [-12.712062, -12.302928]),
        (7, (-2, 2), [-16.505384, -15.935043, -15.593211, -15.533060]),
    ],
)
def test_lennard_jones_has_the_published_energies(atoms, bounds, energies):
    result = sw.find_minima(lennard_jones(atoms), [bounds] * (3 * atoms - 6), rng=0, maxfev=150_000)
    inside = np.unique(result.level[~result.on_boundary])
    np.testing.assert_allclose(result.levels[inside], energies, atol=1e-6)
    np.testing.assert_allclose(result.levels[result.level], result.funl, atol=1e-6)


def test_the_square_pyramid_of_five_atoms_is_a_saddle():
    """Its energy, -8.48, is sometimes taken for that of a second minimum."""
    energy = lennard_jones(5)

    def pyramid(p):
        return np.array([p[0], p[0], p[0], 0, p[0], 0, p[0] / 2, p[0] / 2, p[1]])

    symmetric = sw.find_minima(lambda p: energy(pyramid(p)), [(1, 1.3), (0.6, 1)], rng=0)
    assert symmetric.fun == pytest.approx(-8.4806, abs=1e-4)
    hessian = approx_fprime(pyramid(symmetric.x), lambda x: approx_fprime(x, energy, 1e-6), 1e-4)
    assert np.linalg.eigvalsh(hessian + hessian.T)[0] < -1


def test_a_cluster_that_can_turn_has_its_energy_among_the_flat_places():
    result = sw.find_minima(lennard_jones(4, pinned=False), [(0, 2)] * 12, rng=0, maxfev=30_000)
    assert result.flat_fun == pytest.approx([-6])
    assert result.fun == pytest.approx(-6)


@pytest.mark.parametrize("width", [1e5, 1e12, 1e30, 1e100])
def test_a_vast_box_does_not_blur_the_minimum(width):
    result = sw.find_minima(bowl, [(-width, width)] * 2, rng=0)
    assert_same_points(result.xl, [[3, 3]], 1e-4)


@pytest.mark.parametrize(("d", "calls"), [(8, 3000), (50, 15_000)])
def test_a_bowl_is_cheap(d, calls):
    result = sw.find_minima(bowl, [(-5, 5)] * d, rng=0)
    assert_same_points(result.xl, [[3] * d], 1e-6)
    assert result.success
    assert result.nfev <= calls


@pytest.mark.parametrize("seed", [0, 1, 20])
def test_eggholder_stops_by_itself(seed):
    function = sw.functions.eggholder
    result = sw.find_minima(lambda x: function(x), function.bounds, rng=seed)
    assert result.success
    assert result.nfev < 30_000
    assert len(result.xl) > 75
    assert result.x == pytest.approx([512, 404.2318], abs=1e-3)
    steps = np.random.default_rng(0).normal(0, 0.02, (500, 1, 2))
    assert (result.funl - 1e-9 <= function((result.xl + steps).clip(-512, 512).T).T).all()


def test_creases_in_every_direction():
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(4, 4)))[0]
    result = sw.find_minima(lambda x: abs(turn @ (x - 0.2)).max(), [(-1, 1)] * 4, rng=0)
    assert_same_points(result.xl, [[0.2] * 4], 1e-5)


@pytest.mark.parametrize(
    ("noise", "method"), [(1e-3, "auto"), (0.1, "auto"), (2, "auto"), (2, "eigengap")]
)
def test_noisy_minima_are_as_precise_as_is_claimed(noise, method):
    rng = np.random.default_rng(1)
    options = {"n_particles": 200, "n_steps": 30, "sigma": 0.1} if method == "eigengap" else {}
    result = sw.find_minima(
        lambda x: himmelblau(x) + rng.normal(0, noise), BOX, method=method, rng=0, options=options
    )
    assert noise / 3 < result.noise < 3 * noise
    assert "noise" in result.message
    assert_same_points(result.xl, HIMMELBLAU, 0.25 * noise**0.5)
    errors = abs(result.xl[:, None] - HIMMELBLAU).min(axis=1)
    assert (errors < result.xl_error).all()
    assert (result.xl_error < 0.5 * noise**0.5).all()


def test_a_simulation_with_a_fixed_seed_is_noisy_too():
    result = sw.find_minima(lambda x: himmelblau(x) + 0.1 * np.sin(1e13 * x.sum()), BOX, rng=0)
    assert_same_points(result.xl, HIMMELBLAU, 0.05)


def test_noise_in_proportion_to_the_value_allows_more_digits():
    rng = np.random.default_rng(0)
    result = sw.find_minima(lambda x: bowl(x) * rng.normal(1, 0.05), BOX, rng=0)
    assert_same_points(result.xl, [[3, 3]], 1e-4)


@pytest.mark.parametrize(
    ("function", "minima"), [(lambda x: 0, []), (lambda x: x[0] ** 2, []), (np.sum, [[-5, -5]])]
)
def test_noise_makes_no_minima_of_its_own(function, minima):
    rng = np.random.default_rng(0)
    result = sw.find_minima(lambda x: function(x) + rng.normal(0, 0.1), BOX, rng=0)
    np.testing.assert_allclose(result.xl, np.reshape(minima, (-1, 2)), atol=0.3)


def double_well(x):
    return ((x * x - 1) ** 2).sum(axis=0)


def test_the_swarm_says_when_it_has_not_formed_clumps():
    result = sw.find_minima(double_well, [(-2, 2)] * 7, method="eigengap", vectorized=True, rng=0)
    assert len(result.xl) < 128
    assert (result.status, result.success) == (4, False)
    assert "has not formed clumps" in result.message


def test_the_swarm_says_when_basins_may_be_empty():
    options = {"n_particles": 60, "sigma": 0.01, "n_clusters": 60}
    result = sw.find_minima(sw.functions.rastrigin, method="eigengap", rng=0, options=options)
    assert len(result.xl) < 49
    assert result.status == 4
    assert "other basins may have none" in result.message


@pytest.mark.parametrize("call", [{}, {"vectorized": True}, {"workers": 2}])
def test_an_error_in_the_function_names_the_point(call):
    def fails_in_a_corner(x):
        if np.any((x[0] == 5) & (x[1] == -5)):
            raise ZeroDivisionError("no good")
        return himmelblau(x)

    with pytest.raises(ZeroDivisionError, match=r"fun raised this at x = \[5.0, -5.0\]"):
        sw.find_minima(fails_in_a_corner, BOX, rng=0, **call)
