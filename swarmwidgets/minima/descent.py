"""Local searches that stay in their basin: quasi-Newton, SQP under constraints, and evolution."""

import math
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from .constraints import Constraints
from .evolution import Evolution
from .links import has_hump
from .newton import advance, bfgs_update, newton_step
from .objective import Objective, Point

SUFFICIENT_FALL, SUFFICIENT_FLATTENING = 1e-4, 0.9
"""The usual constants of the weak Wolfe conditions."""
STEEPENING = 1.5
"""A slope that steepens this fast, as into a narrow well, looks like a hump to a cubic."""
CLEAR_FALL = 100
"""A fall of fewer times the noise is too uncertain to fit a cubic to."""
MOST_LINE_STEPS = 30
MOST_GROWTH = 4
"""A stride grows to at most this many times the first, so that it does not hop basins."""
GENERATIONS = 40
"""Per squared dimension. A crease takes half of this; along a cusp a cloud crawls for ever."""
SQP_TOLERANCE = 1e-13
SQP_WALL = 1e-10
FORBIDDEN = 1e20
"""Stands for an undefined value, which SLSQP cannot take."""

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


def follow_gradient(
    objective: Objective,
    point: Point,
    hessian: np.ndarray | None,
    stride: float,
    tolerance: float,
    stop: Stop,
) -> Descent:
    """Descend until a step is shorter than ``tolerance``. The first is at most ``stride`` long."""
    if objective.constraints:
        return _sequential_quadratic(objective, objective.constraints, point, stride, stop)
    return _quasi_newton(objective, point, hessian, stride, tolerance, stop)


def evolve(cloud: Evolution, tolerance: float, stop: Stop) -> Descent:
    """Descend without gradients until the cloud is smaller than ``tolerance``."""
    stopped = False
    for _ in islice(cloud.generations(), GENERATIONS * max(len(cloud.mean), 2) ** 2):
        stopped = stop(cloud.best, cloud.mean)
        if stopped or cloud.extent < tolerance:
            break
    return Descent(cloud.best, np.eye(len(cloud.mean)), stopped)


def _quasi_newton(
    objective: Objective,
    point: Point,
    hessian: np.ndarray | None,
    radius: float,
    tolerance: float,
    stop: Stop,
) -> Descent:
    """Projected BFGS. The weak Wolfe line search lets it follow creases too."""
    if hessian is None or not np.linalg.eigvalsh(hessian)[0] > 0:
        hessian = np.eye(len(point.u)) * ((norm(point.g) or 1.0) / radius)
    longest = MOST_GROWTH * radius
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
        hessian = bfgs_update(hessian, moved, reached.g - point.g)
        if norm(moved) > 0.9 * radius:
            radius = min(2 * radius, longest)
        point = reached
    return Descent(point, hessian, False)


def _line_search(
    objective: Objective, start: Point, step: np.ndarray, longest: float, shortest: float
) -> Point | None:
    """A lower point along ``step``, on this side of any hump, or None."""
    slope = float(start.g @ step)
    noise = objective.noise(start.f)
    best, low, low_value, low_slope = None, 0.0, start.f, slope
    high, high_value, high_slope = math.inf, math.inf, 0.0
    wanted = min(1.0, longest)
    for _ in range(MOST_LINE_STEPS):
        u, t = advance(start.u, step, wanted)
        trial = objective.at(u)
        rise, end_slope = trial.f - start.f, float(trial.g @ step)
        # Where rounding hides the fall, an exact gradient still shows progress.
        fell = rise < SUFFICIENT_FALL * t * slope or (
            objective.has_gradient
            and rise <= noise
            and abs(end_slope) < -SUFFICIENT_FLATTENING * slope
        )
        steepened = high < math.inf and end_slope < STEEPENING * slope
        suspect = CLEAR_FALL * noise < -rise < -t * slope
        if not fell or (suspect and has_hump(rise, t * slope, t * end_slope)):
            high, high_value, high_slope = t, trial.f, end_slope
        elif end_slope >= SUFFICIENT_FLATTENING * slope or t < wanted or t >= longest or steepened:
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


def _sequential_quadratic(
    objective: Objective, constraints: Constraints, start: Point, stride: float, stop: Stop
) -> Descent:
    """scipy's SLSQP, on values that are scaled to make its first step ``stride`` long."""
    d, factor = len(start.u), stride / (norm(start.g) or 1.0)
    latest, reached, stopped = start, start.u, False

    def point_at(u: np.ndarray) -> Point:
        nonlocal latest
        if not np.array_equal(u := u.clip(0, 1), latest.u):
            latest = objective.at(u)
        return latest

    def watch(u: np.ndarray) -> None:
        nonlocal reached, stopped
        reached = u
        if stopped := stop(point_at(u), u):
            raise StopIteration

    def slopes(u: np.ndarray) -> np.ndarray:
        return constraints.slopes(u[None], constraints.slacks(u[None]))[0]

    steepness = np.linalg.norm(slopes(start.u), axis=1)
    steepness[steepness == 0] = 1
    limits = [
        {
            "type": kind,
            "fun": lambda u, rows=rows: (constraints.slacks(u[None])[0] / steepness)[rows],
            "jac": lambda u, rows=rows: (slopes(u) / steepness[:, None])[rows],
        }
        for kind, rows in (("eq", constraints.is_equality), ("ineq", ~constraints.is_equality))
        if rows.any()
    ]
    with suppress(StopIteration):
        reached = minimize(
            lambda u: min(factor * (point_at(u).f - start.f), FORBIDDEN),
            start.u,
            jac=lambda u: factor * point_at(u).g,
            method="SLSQP",
            bounds=[(0, 1)] * d,
            constraints=limits,
            callback=watch,
            options={"ftol": SQP_TOLERANCE * stride, "maxiter": 60 + 10 * d},
        ).x
    if stopped:
        return Descent(latest, np.eye(d), True)
    # SLSQP comes up to a wall or a border from either side, and only to within its tolerance.
    reached = np.where(abs(reached - 0.5) > 0.5 - SQP_WALL, reached.round(), reached)
    (end,), (feasible,) = objective.confine(np.nan_to_num(reached)[None])
    return Descent(
        point_at(end) if feasible and point_at(end).f < start.f else start, np.eye(d), False
    )
