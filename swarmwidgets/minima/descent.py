"""Local searches that stay in their basin: quasi-Newton, and a simplex where slopes mislead."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import OptimizeResult, minimize

from .links import has_hump
from .newton import advance, newton_step
from .objective import Objective, Point

Stop = Callable[[Point, np.ndarray], bool]
"""Given a point and where the search aims next, whether to give up."""


class Descent(NamedTuple):
    """The end of a local search, the curvature it learnt, and whether it was told to stop."""

    point: Point
    hessian: np.ndarray
    stopped: bool


def norm(vector: np.ndarray) -> float:
    """The Euclidean length of a short vector, without overflow."""
    return math.hypot(*vector.tolist())


def quasi_newton(
    objective: Objective,
    point: Point,
    hessian: np.ndarray | None,
    radius: float,
    tolerance: float,
    stop: Stop,
) -> Descent:
    """Projected BFGS until a step is shorter than ``tolerance``.

    Steps start no longer than ``radius``. The weak Wolfe line search lets the method follow
    creases too.
    """
    if hessian is None or not np.linalg.eigvalsh(hessian)[0] > 0:
        hessian = np.eye(len(point.u)) * ((norm(point.g) or 1.0) / radius)
    longest = 4 * radius
    for _ in range(100 + 50 * len(point.u)):
        step = newton_step(point.u, point.g, hessian)
        if stop(point, point.u + step):
            return Descent(point, hessian, True)
        size = norm(step)
        if not tolerance < size < math.inf:
            break
        reached = _line_search(objective, point, step, radius / size, tolerance / size)
        if reached is None:
            break
        moved = reached.u - point.u
        hessian = _updated(hessian, moved, reached.g - point.g)
        if norm(moved) > 0.9 * radius:
            radius = min(2 * radius, longest)
        point = reached
    return Descent(point, hessian, False)


def _updated(hessian: np.ndarray, moved: np.ndarray, change: np.ndarray) -> np.ndarray:
    pushed = hessian @ moved
    expected, seen = moved @ pushed, moved @ change
    if not expected > 0:
        return hessian
    if not seen > 1e-8 * norm(moved) * norm(change):
        # The ground curves downwards: flatten the model along the step so that the next is longer.
        change, seen = pushed / 4, expected / 4
    return hessian + change[:, None] * (change / seen) - pushed[:, None] * (pushed / expected)


def _line_search(
    objective: Objective, start: Point, step: np.ndarray, longest: float, shortest: float
) -> Point | None:
    """A lower point along ``step``, on this side of any hump, or None."""
    slope = float(start.g @ step)
    noise = objective.noise(start.f)
    best, low, low_value, low_slope = None, 0.0, start.f, slope
    high, high_value, high_slope = math.inf, math.inf, 0.0
    wanted = min(1.0, longest)
    for _ in range(30):
        u, t = advance(start.u, step, wanted)
        trial = objective.at(u)
        rise, end_slope = trial.f - start.f, float(trial.g @ step)
        # Where rounding hides the fall, an exact gradient still shows progress.
        fell = rise < 1e-4 * t * slope or (
            objective.has_gradient and rise <= noise and abs(end_slope) < -0.9 * slope
        )
        # A slope that steepens fast, as into a narrow well, looks like a hump to a cubic.
        steepened = high < math.inf and end_slope < 1.5 * slope
        suspect = 100 * noise < -rise < -t * slope
        if not fell or (suspect and has_hump(rise, t * slope, t * end_slope)):
            high, high_value, high_slope = t, trial.f, end_slope
        elif end_slope >= 0.9 * slope or t < wanted or t >= longest or steepened:
            return trial
        else:
            best, low, low_value, low_slope = trial, t, trial.f, end_slope
        if high == math.inf:
            wanted = min(4 * t, longest)
            continue
        width = high - low
        if width < shortest:
            break
        wanted = low + width * _valley(
            high_value - low_value, width * low_slope, width * high_slope
        )
    return best


def _valley(rise: float, start_slope: float, end_slope: float) -> float:
    """Where between 0.1 and 0.9 the cubic through a bracket is lowest."""
    b = 3 * rise - 2 * start_slope - end_slope
    a = start_slope + end_slope - 2 * rise
    square = b * b - 3 * a * start_slope
    if not 0 <= square < math.inf or not b + math.sqrt(square) > 0:
        return 0.5
    return min(max(-start_slope / (b + math.sqrt(square)), 0.1), 0.9)


def simplex(
    objective: Objective, point: Point, size: float, tolerance: float, stop: Stop, restarts: int = 8
) -> Descent:
    """Nelder-Mead, which needs no gradient and so copes with jumps and undefined regions.

    A simplex can collapse against an edge, so it restarts, turned, while that gets it further.
    """
    d = len(point.u)
    stopped = False

    def value(u: np.ndarray) -> float:
        # Beyond a wall the value is the wall's, so the simplex can reach it and not collapse.
        return min(float(objective.values(u.clip(0, 1)[None])[0]), 1e300)

    def watch(intermediate_result: OptimizeResult) -> None:
        nonlocal stopped
        u = intermediate_result.x.clip(0, 1)
        stopped = stop(Point(u, intermediate_result.fun, np.zeros(d)), u)
        if stopped:
            raise StopIteration

    options = {"xatol": tolerance, "fatol": np.inf, "adaptive": d > 2, "maxfev": 400 * d}
    u, lowest, edges = point.u, point.f, np.diag(np.where(point.u > 0.5, -size, size))
    for turn in range(restarts + 1):
        start = {"initial_simplex": u + np.vstack([np.zeros(d), edges])}
        found = minimize(value, u, method="Nelder-Mead", callback=watch, options=options | start)
        moved = norm(found.x.clip(0, 1) - u) if found.fun < lowest else 0.0
        if moved:
            u, lowest = found.x.clip(0, 1), found.fun
        if stopped or (turn and moved < size / 100):
            break
        edges = size * np.linalg.qr(np.random.default_rng(turn).normal(size=(d, d)))[0]
    return Descent(objective.at(u) if lowest < point.f else point, np.eye(d), stopped)
