"""The archive, the descents, the tests of a minimum and the model, each by itself."""

import numpy as np
import pytest
from scipy.optimize import LinearConstraint, rosen, rosen_der

from swarmwidgets.minima import verify
from swarmwidgets.minima.archive import Archive
from swarmwidgets.minima.descent import Descent, evolve, follow_gradient
from swarmwidgets.minima.evolution import careful_cloud
from swarmwidgets.minima.links import has_hump
from swarmwidgets.minima.newton import bfgs_update, solve_in_place
from swarmwidgets.minima.objective import Objective, slopeless
from swarmwidgets.minima.patterns import gaps_in_pattern
from swarmwidgets.minima.rounds import effort_of
from swarmwidgets.minima.settle import Settler
from swarmwidgets.minima.surrogate import fit_surrogate, predict, roll
from swarmwidgets.minima.verify import Verdict

MIDDLE = np.array([0.5, 0.5])


def on_square(function, **call):
    return Objective(function, [(-1, 1)] * 2, **call)


def never(*_):
    return False


def test_the_archive_keeps_a_minimum_once_at_its_lowest():
    archive = Archive(on_square(np.sum), np.random.default_rng(0))
    first = archive.add(slopeless(MIDDLE, 2), 0.01)
    assert archive.add(slopeless(MIDDLE + 0.001, 3), 1e-6) is first
    assert archive.add(slopeless(MIDDLE + 0.002, 1), 1e-6) is first
    second = archive.add(slopeless(MIDDLE + 0.1, 0), 0.01)
    assert (first.point.f, archive.values.tolist()) == (1, [1, 0])
    assert archive.nearest(MIDDLE)[0] is archive.holding(MIDDLE) is first
    assert archive.nearest(MIDDLE, below=0.5)[0] is second
    assert archive.holding(MIDDLE + 0.05) is None


def test_a_descent_to_a_known_minimum_ends_early():
    objective = Objective(rosen, [(-2, 2)] * 2, jac=rosen_der)
    settler = Settler(Archive(objective, np.random.default_rng(0)))
    found = settler.settle(np.array([0.74, 0.72]), 0.2)
    first = objective.calls.nfev
    assert settler.settle(np.array([0.74, 0.72]), 0.2) is found
    assert objective.calls.nfev - first < 0.7 * first
    np.testing.assert_allclose(found.point.u, 0.75, atol=verify.ACCURACY)


@pytest.mark.parametrize("seed", range(5))
def test_a_descent_stays_in_its_basin(seed):
    objective = on_square(lambda x: 3 * x.sum() - np.cos(6 * np.pi * x).sum())
    start = 0.5 + np.random.default_rng(seed).uniform(-0.06, 0.06, 2)
    end = follow_gradient(objective, objective.at(start), None, 0.02, 1e-8, never)
    lowest = -np.arcsin(1 / (2 * np.pi)) / (6 * np.pi)
    np.testing.assert_allclose(objective.box.to_user(end.point.u), lowest, atol=1e-6)


def test_a_descent_stops_on_a_border():
    objective = on_square(lambda x: x @ x, constraints=LinearConstraint([1, 2], 1, np.inf))
    end = follow_gradient(objective, objective.at(np.array([0.9, 0.9])), None, 0.05, 1e-8, never)
    np.testing.assert_allclose(objective.box.to_user(end.point.u), [0.2, 0.4], atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_a_cloud_learns_a_thin_oblique_valley(seed):
    objective = on_square(lambda x: 1e8 * (x[0] - 2 * x[1]) ** 2 + (x.sum() - 0.3) ** 2)
    cloud = careful_cloud(
        objective, slopeless(np.zeros(2), np.inf), 0.01, np.random.default_rng(seed)
    )
    end = evolve(cloud, 1e-9, never)
    np.testing.assert_allclose(objective.box.to_user(end.point.u), [0.2, 0.1], atol=1e-7)
    assert 1e-5 < cloud.thinness < 1e-3


@pytest.mark.parametrize(
    ("function", "passes"),
    [
        (lambda x: x[0] ** 2 + 5 * x[1] ** 2 + x.prod(), True),
        (lambda x: 1e-4 * x[0] ** 2 + x[1] ** 2, True),
        (lambda x: x[0] ** 2 - 0.01 * x[1] ** 2, False),
        (lambda x: x[0] ** 3 + x[1] ** 2, False),
        (lambda x: x[0] ** 2, False),
    ],
)
def test_newtons_test_passes_only_bowls(function, passes):
    objective = on_square(function)
    point = objective.at(MIDDLE + 1e-7)
    curvature = verify.measure_curvature(objective, point)
    assert bool(curvature and verify.newton_test(objective, point, curvature)[1]) == passes


@pytest.mark.parametrize(
    ("function", "verdict"),
    [
        (lambda x: np.hypot(*x), Verdict.ISOLATED),
        (lambda x: (x @ x) ** 2, Verdict.ISOLATED),
        (lambda x: x[0] ** 2 - x[1] ** 2, Verdict.LOWER),
        (lambda x: 1 + (x[0] - x[1]) ** 2, Verdict.LEVEL),
    ],
)
def test_the_return_test_and_the_cloud_test(function, verdict):
    objective, rng = on_square(function), np.random.default_rng(0)
    point = objective.at(MIDDLE)
    assert verify.return_test(objective, Descent(point, np.eye(2), False), 0.01, rng)[0] is verdict
    assert verify.cloud_test(objective, point, 0.01, rng)[0] is verdict


def test_the_model_interpolates_and_finds_a_minimum_between_its_points():
    points = np.random.default_rng(0).random((18, 2))
    values, gradients = -np.cos(3 * (points - 0.4)).sum(axis=1), 3 * np.sin(3 * (points - 0.4))
    model = fit_surrogate(MIDDLE, points, values, gradients, np.arange(18), 1.0, True)
    predicted = [predict(model, point) for point in points]
    assert np.ptp([p[0] for p in predicted] - values) < 1e-4
    np.testing.assert_allclose([p[1] for p in predicted], gradients, atol=1e-3)
    forecast = roll(model, np.array([0.6, 0.7]), 0.1, False)
    assert forecast.at_rest
    np.testing.assert_allclose(forecast.u, 0.4, atol=1e-3)
    np.testing.assert_allclose(forecast.hessian, 9 * np.eye(2), atol=0.05)


@pytest.mark.parametrize("size", [1, 3, 4, 9, 30])
def test_the_solver_agrees_with_lapack(size):
    rng = np.random.default_rng(size)
    root, vector = rng.normal(size=(size, size + 2)), rng.normal(size=size)
    solution = vector.copy()
    assert solve_in_place(root @ root.T, solution)
    np.testing.assert_allclose(solution, np.linalg.solve(root @ root.T, vector))
    assert not solve_in_place(root @ root.T - 1e3 * np.eye(size), vector)


def test_bfgs_meets_the_secant_and_eases_after_a_wall():
    moved, change = np.array([1.0, 0.5]), np.array([2.0, 0.3])
    updated = bfgs_update(1e4 * np.eye(2), moved, change)
    np.testing.assert_allclose(updated @ moved, change)
    assert np.linalg.eigvalsh(updated)[1] < 0.5e4


def test_humps_agree_with_a_scan_of_the_cubic():
    t = np.linspace(0, 1, 2001)
    for rise, start, end in np.random.default_rng(0).normal(size=(300, 3)) * [0.3, 1, 1]:
        cubic = start * t + (3 * rise - 2 * start - end) * t**2 + (start + end - 2 * rise) * t**3
        steps = np.diff(cubic)
        assert has_hump(rise, start, end) == ((steps > 0).any() and end < 0)


def test_a_gap_in_a_stretched_grid_shows_and_scattered_points_have_none():
    grid = np.stack(np.meshgrid(*[np.geomspace(0.02, 0.9, 5)] * 2), -1).reshape(-1, 2)
    gaps, _ = gaps_in_pattern(grid[1:])
    assert np.isclose(gaps, grid[0]).all(axis=1).any()
    assert not len(gaps_in_pattern(np.random.default_rng(0).random((40, 2)))[0])


def test_stragglers_do_not_keep_a_search_going():
    assert effort_of([80] * 3 + [900]) == 900
    assert effort_of([80] * 30 + [900]) == 80
