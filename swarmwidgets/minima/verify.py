"""Decide whether the end of a descent is an isolated local minimum.

Two tests are used. Newton's test is cheap and settles smooth minima with clear curvature.
The return test settles the rest: cusps, creases, very flat bottoms and edges of undefined regions.
"""

from enum import Enum
from typing import NamedTuple

import numpy as np

from .descent import Descent, norm, quasi_newton, simplex
from .newton import advance
from .objective import Objective, Point

ACCURACY = 1e-5
"""How close, in the unit cube, a point is to its minimum when Newton's test accepts it."""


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
    slack = 1e-6 if objective.has_gradient else 1e4 * objective.difference_step
    return ((point.u <= 0) & (point.g > slack)) | ((point.u >= 1) & (point.g < -slack))


def measure_curvature(objective: Objective, point: Point) -> Curvature | None:
    """Differences of gradients, one call per free coordinate; None unless smooth and convex."""
    free = ~_held(objective, point)
    index = np.flatnonzero(free)
    axes = np.zeros((len(free), len(index)))
    if not len(index):
        return Curvature(free, np.empty(0), axes)
    size = objective.difference_step
    size = min(100 * size if objective.has_gradient else size ** (2 / 3) * 4, 1e-2)
    steps = np.where(point.u[index] > 0.5, -size, size)
    probes = np.tile(point.u, (len(index), 1))
    probes[np.arange(len(index)), index] += steps
    values, gradients = objective.evaluate(probes)
    hessian = (gradients - point.g)[:, index] / steps[:, None]
    if not (values.max() < np.inf and np.isfinite(hessian).all()):
        return None
    strengths, axes[index] = np.linalg.eigh((hessian + hessian.T) / 2)
    # Values have a spread near 1, so this floor is relative. It is there for inflections.
    floor = max(1e-2, 1e-6 * strengths[-1], 3 * abs(hessian - hessian.T).max())
    return Curvature(free, strengths, axes) if strengths[0] > floor else None


def newton_test(objective: Objective, point: Point, curvature: Curvature) -> tuple[Point, bool]:
    """Take Newton steps and accept if they shrink tenfold along every axis.

    Near an inflection or in a flat valley they shrink by a constant factor of a quarter or more.
    """
    settled = 1e-9 if objective.has_gradient else 3 * objective.difference_step
    pull = curvature.pull(point)
    for _ in range(4):
        if not pull.any():
            return point, True
        if norm(pull) > 300 * ACCURACY:
            break
        u, fraction = advance(point.u, curvature.axes @ pull, 1.0)
        if fraction < 1:  # the minimum may lie exactly on a wall
            u = (point.u + curvature.axes @ pull).clip(0, 1)
        trial = objective.at(u)
        allowance = objective.noise(point.f) + curvature.strengths[-1] * settled**2 + 1e-14
        if trial.f > point.f + allowance or (~curvature.free & ~_held(objective, trial)).any():
            break
        point, before, pull = trial, pull, curvature.pull(trial)
        shrunk = abs(pull) <= np.maximum(0.1 * abs(before), settled)
        if shrunk.all() and norm(pull) < max(ACCURACY, settled):
            return point, True
    return point, False


class Verdict(Enum):
    """What the return test found."""

    ISOLATED = "every search came back"
    LOWER = "a search found lower ground"
    LEVEL = "a search ended elsewhere at the same height"
    UNCLEAR = "a search got stuck higher up"


def return_test(
    objective: Objective,
    end: Descent,
    radius: float,
    use_simplex: bool,
    rng: np.random.Generator,
) -> tuple[Verdict, Descent]:
    """Step ``radius`` away in many directions and descend: an isolated minimum draws all back."""
    centre, d = end.point, len(end.point.u)
    directions = np.linalg.eigh(end.hessian)[1].T
    if d > 1:
        oblique = rng.normal(size=(2, d))
        directions = np.vstack([directions, oblique / np.linalg.norm(oblique, axis=1)[:, None]])
    starts = (centre.u + radius * np.stack([directions, -directions], 1).reshape(-1, d)).clip(0, 1)
    starts = starts[np.linalg.norm(starts - centre.u, axis=1) > radius / 3]
    values, gradients = objective.evaluate(starts)
    # A jump of a million times the function's spread is a penalty that marks forbidden ground.
    defined = np.flatnonzero(values < centre.f + 1e6 * max(1.0, abs(centre.f)))
    if len(defined) < (1 if use_simplex else len(starts)):
        # At the edge of an undefined region, gradients lead back to any point of the edge.
        return Verdict.UNCLEAR, end
    rises = np.sort(values[defined] - centre.f)
    if abs(rises[0]) <= objective.noise(centre.f):
        return Verdict.LEVEL, end
    level = objective.noise(centre.f) + 1e-9 * abs(rises[len(rises) // 3])

    def is_back(point: Point) -> bool:
        return norm(point.u - centre.u) < radius / 8

    def is_decided(point: Point, _: np.ndarray) -> bool:
        escaped = point.f < centre.f - level and norm(point.u - centre.u) > 4 * radius
        # A simplex wanders, so it may pass close by on its way to somewhere else.
        return escaped or norm(point.u - centre.u) < radius / (500 if use_simplex else 8)

    lowest = end
    for index in defined[np.argsort(values[defined])]:
        start = Point(starts[index], float(values[index]), gradients[index])
        if use_simplex:
            other = simplex(objective, start, radius / 2, radius * 1e-5, is_decided)
        else:
            other = quasi_newton(objective, start, None, radius, radius * 1e-6, is_decided)
            if not other.stopped and other.point.f >= centre.f - level:
                # A short step may only mean that the search has not yet felt a gentle slope.
                other = quasi_newton(
                    objective, other.point, None, radius, radius * 1e-9, is_decided
                )
        if is_back(other.point):
            lowest = other if other.point.f < lowest.point.f else lowest
            continue
        if other.point.f < centre.f - level:
            return Verdict.LOWER, other
        if other.point.f <= centre.f + level:
            return Verdict.LEVEL, end
        return Verdict.UNCLEAR, other
    return Verdict.ISOLATED, lowest
