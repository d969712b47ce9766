"""Decide whether the end of a descent is an isolated local minimum.

Newton's test is cheap, and settles smooth minima with clear curvature. The return test settles
cusps, creases, very flat bottoms and borders. The cloud test needs no gradient at all.
"""

from enum import Enum
from typing import NamedTuple

import numpy as np

from .descent import Descent, evolve, follow_gradient, norm
from .evolution import careful_cloud
from .newton import advance
from .objective import LONGEST_DIFFERENCE, Objective, Point, slopeless

ACCURACY = 1e-5
"""How close, in the unit cube, a point is to its minimum when Newton's test accepts it."""
PRECISION = 1e-9
"""Minima are then refined until steps are this short."""
HOLDING_SLOPE = 1e-6
STEEPEST = 1e4
"""The most curvature to expect, which is what makes a forward difference err."""
HESSIAN_STEP = 100
"""In difference steps. Longer, since a gradient has fewer digits than a value."""
LONGEST_NEWTON_STEP = 3e-3
NEWTON_STEPS, NEWTON_SHRINKS = 4, 0.1
MOST_ILL_CONDITIONED = 1e-7
"""Curvature under this share of the strongest is lost in the errors of differences."""
CLEAR_CURVATURE, CLEAR_OF_ERRORS = 1e-2, 100
"""Curvature under this, or so many times its errors, may be that beside an inflection."""
RETURN_RADIUS = 1e-3
BACK = 1 / 8
"""A search has come back when it is within this share of the radius."""
RETURN_AXES = 2
"""The test starts along this many of the flattest axes, and as many random directions."""
PENALTY = 1e6
"""A jump of this many times the values' spread marks forbidden ground."""
SAME_HEIGHT = 1e-9
"""Of the rise at the test's radius."""


class Curvature(NamedTuple):
    """The Hessian on the coordinates that no wall holds, as eigenvalues and full-length axes."""

    free: np.ndarray
    strengths: np.ndarray
    axes: np.ndarray

    def pull(self, point: Point) -> np.ndarray:
        """The Newton step, in components along the axes."""
        return -(point.g @ self.axes) / self.strengths

    def hessian(self) -> np.ndarray:
        """A full Hessian, stiff along the held coordinates."""
        stiff = np.diag(~self.free * self.strengths.max(initial=1.0))
        return (self.axes * self.strengths) @ self.axes.T + stiff


def _held(objective: Objective, point: Point) -> np.ndarray:
    """Coordinates on a wall from which the function clearly rises into the box."""
    slack = HOLDING_SLOPE if objective.has_gradient else STEEPEST * objective.difference_step
    return ((point.u <= 0) & (point.g > slack)) | ((point.u >= 1) & (point.g < -slack))


def measure_hessian(objective: Objective, point: Point) -> tuple[np.ndarray, np.ndarray]:
    """The coordinates that no wall holds, and differences of gradients along them."""
    free = ~_held(objective, point)
    if not free.any():
        return free, np.empty((0, 0))
    size = objective.difference_step
    size = min(
        HESSIAN_STEP * size if objective.has_gradient else size ** (2 / 3), LONGEST_DIFFERENCE
    )
    steps = np.where(point.u > 0.5, -size, size)
    values, gradients = objective.evaluate((point.u + np.diag(steps))[free])
    gradients[values == np.inf] = np.nan
    return free, (gradients - point.g)[:, free] / steps[free, None]


def measure_curvature(objective: Objective, point: Point) -> Curvature | None:
    """None unless the function is smooth and convex there."""
    free, hessian = measure_hessian(objective, point)
    axes = np.zeros((len(free), len(hessian)))
    if not len(hessian):
        return Curvature(free, np.empty(0), axes)
    if not np.isfinite(hessian).all():
        return None
    strengths, axes[free] = np.linalg.eigh((hessian + hessian.T) / 2)
    asymmetry = abs(hessian - hessian.T).max()
    if not strengths[0] > max(MOST_ILL_CONDITIONED * strengths[-1], asymmetry):
        return None
    is_clear = strengths[0] > max(CLEAR_CURVATURE, CLEAR_OF_ERRORS * asymmetry)
    if is_clear or _is_parabola(objective, point, axes[:, 0], strengths[0]):
        return Curvature(free, strengths, axes)
    return None


def _is_parabola(objective: Objective, point: Point, axis: np.ndarray, strength: float) -> bool:
    """Whether values on both sides rise as the curvature says, to within a factor of two."""
    sides, values = objective.visit(point.u + RETURN_RADIUS * np.array([axis, -axis]))
    offsets = sides - point.u
    expected = strength / 2 * (offsets**2).sum(axis=1)
    rises = values - point.f - offsets @ point.g
    floor = np.maximum(expected / 2, objective.noise(point.f))
    return bool(((rises > floor) & (rises < 2 * expected)).all())


def newton_test(objective: Objective, point: Point, curvature: Curvature) -> tuple[Point, bool]:
    """Take Newton steps and accept if they shrink tenfold along every axis.

    Near an inflection or in a flat valley they shrink by a constant factor of a quarter or more.
    """
    settled = PRECISION if objective.has_gradient else 3 * objective.difference_step
    pull = curvature.pull(point)
    for _ in range(NEWTON_STEPS):
        if not pull.any():
            return point, True
        if norm(pull) > LONGEST_NEWTON_STEP:
            break
        u, fraction = advance(point.u, curvature.axes @ pull, 1.0)
        if fraction < 1:  # the minimum may lie exactly on a wall
            u = (point.u + curvature.axes @ pull).clip(0, 1)
        trial = objective.at(u)
        allowance = objective.noise(point.f) + curvature.strengths[-1] * settled**2 + 1e-14
        if trial.f > point.f + allowance or (~curvature.free & ~_held(objective, trial)).any():
            break
        point, before, pull = trial, pull, curvature.pull(trial)
        shrunk = abs(pull) <= np.maximum(NEWTON_SHRINKS * abs(before), settled)
        if shrunk.all() and norm(pull) < max(ACCURACY, settled):
            return point, True
    return point, False


class Verdict(Enum):
    """What a test found."""

    ISOLATED = "every search came back"
    LOWER = "a search found lower ground"
    LEVEL = "a search ended elsewhere at the same height"
    UNCLEAR = "a search got stuck higher up"


def return_test(
    objective: Objective, end: Descent, radius: float, rng: np.random.Generator
) -> tuple[Verdict, Descent]:
    """Step ``radius`` away in several directions and descend: a minimum draws all back."""
    centre, d = end.point, len(end.point.u)
    directions = np.linalg.eigh(end.hessian)[1].T[:RETURN_AXES]
    if d > 1:
        oblique = rng.normal(size=(RETURN_AXES, d))
        directions = np.vstack([directions, oblique / np.linalg.norm(oblique, axis=1)[:, None]])
    steps = radius * np.stack([directions, -directions], 1).reshape(-1, d)
    starts, feasible = objective.confine(centre.u + steps)
    starts = starts[feasible & (np.linalg.norm(starts - centre.u, axis=1) > 2 * BACK * radius)]
    if not len(starts):
        return Verdict.UNCLEAR, end
    values, gradients = objective.evaluate(starts)
    if values.max() > centre.f + PENALTY * max(1.0, abs(centre.f)):
        # At the edge of an undefined region, gradients lead back to any point of the edge.
        return Verdict.UNCLEAR, end
    rises = np.sort(values - centre.f)
    if abs(rises[0]) <= objective.noise(centre.f):
        return Verdict.LEVEL, end
    level = objective.noise(centre.f) + SAME_HEIGHT * abs(rises[len(rises) // 3])
    # A level valley's direction is a small part of a random one, the smaller the more variables.
    back = BACK * radius / max(1, d / 2)

    def is_decided(point: Point, _: np.ndarray) -> bool:
        away = norm(point.u - centre.u)
        return away < back or (point.f < centre.f - level and away > 4 * radius)

    for index in np.argsort(values):
        start = Point(starts[index], float(values[index]), gradients[index])
        other = follow_gradient(objective, start, None, radius, radius * 1e-6, is_decided)
        if not other.stopped and other.point.f >= centre.f - level:
            # A short step may only mean that the search has not yet felt a gentle slope.
            other = follow_gradient(objective, other.point, None, radius, radius * 1e-9, is_decided)
        if norm(other.point.u - centre.u) >= back:
            return _compare(other.point.f, centre.f, level), other
    return Verdict.ISOLATED, end


def cloud_test(
    objective: Objective, centre: Point, radius: float, rng: np.random.Generator
) -> tuple[Verdict, Descent]:
    """Release a fresh cloud about ``radius`` from the end of another, and see where it ends."""
    beside = (centre.u + radius * rng.choice([-1, 1], len(centre.u)) / 2).clip(0, 1)
    cloud = careful_cloud(objective, slopeless(beside, np.inf), radius, rng)
    level = objective.noise(centre.f)

    def is_back(point: Point, mean: np.ndarray) -> bool:
        gathered = max(cloud.extent, norm(mean - centre.u)) < BACK**2 * radius
        return gathered and point.f >= centre.f - level

    other = evolve(cloud, 0.0, is_back)
    if other.stopped:
        return Verdict.ISOLATED, other._replace(point=centre)
    if norm(other.point.u - centre.u) < BACK * radius:
        return Verdict.ISOLATED, other if other.point.f < centre.f else other._replace(point=centre)
    return _compare(other.point.f, centre.f, level + cloud.spread), other


def _compare(other: float, centre: float, level: float) -> Verdict:
    if other < centre - level:
        return Verdict.LOWER
    return Verdict.LEVEL if other <= centre + level else Verdict.UNCLEAR
