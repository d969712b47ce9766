"""The minima found so far, and the way from any starting point to one of them."""

from dataclasses import dataclass

import numpy as np

from .descent import Descent, norm, quasi_newton, simplex
from .links import has_hump
from .objective import Objective, Point
from .verify import ACCURACY, Curvature, Verdict, measure_curvature, newton_test, return_test

HANDOVER = 5e-4
"""The step length at which a descent hands over to Newton's test."""
RETURN_RADIUS = 1e-3


@dataclass
class Minimum:
    """A verified minimum. Points within ``radius`` of it are the same minimum."""

    point: Point
    radius: float
    curvature: Curvature | None
    found_at: int


class Archive:
    """Verified minima, and the places where descents ended without one."""

    def __init__(self, objective: Objective, rng: np.random.Generator) -> None:
        self.objective, self.rng = objective, rng
        self.minima: list[Minimum] = []
        self.level: list[Point] = []
        self.unclear: list[Point] = []
        self.places = np.empty((0, objective.dimensions))
        self.trail: list[Point] = []

    def nearest(self, u: np.ndarray) -> tuple[Minimum | None, float]:
        """The closest known minimum and its distance."""
        if not self.minima:
            return None, np.inf
        offsets = self.places - u
        squares = np.einsum("ij,ij->i", offsets, offsets)
        index = squares.argmin()
        return self.minima[index], float(squares[index]) ** 0.5

    def is_doubtful(self, u: np.ndarray, distance: float) -> bool:
        """Whether a descent has ended within ``distance`` without finding a minimum."""
        ends = [point.u for point in self.level + self.unclear]
        return bool(ends) and np.linalg.norm(np.array(ends) - u, axis=1).min() < distance

    def descend(self, start: Point, hessian: np.ndarray | None, spacing: float) -> Minimum | None:
        """Follow ``start`` to its minimum, new or known. ``trail`` then holds the way there."""
        self.trail = []
        end = Descent(start, np.zeros((len(start.u),) * 2) if hessian is None else hessian, False)
        for tolerance in (HANDOVER, 2 * ACCURACY):
            end, minimum = self._converge(end, spacing, tolerance)
            if minimum:
                return minimum
        return self._settle_irregular(end, spacing)

    def _converge(
        self, end: Descent, spacing: float, tolerance: float
    ) -> tuple[Descent, Minimum | None]:
        """Descend until a known minimum is in sight or Newton's test can be tried."""

        def joins_known(point: Point, aim: np.ndarray) -> bool:
            self.trail.append(point)
            return self._joins_known(point, aim, spacing)

        radius = min(spacing / 4, 0.05)
        end = quasi_newton(self.objective, end.point, end.hessian, radius, tolerance, joins_known)
        if end.stopped:
            return end, self.nearest(end.point.u)[0]
        curvature = measure_curvature(self.objective, end.point)
        if curvature is None:
            return end, None
        point, passed = newton_test(self.objective, end.point, curvature)
        end = Descent(point, curvature.hessian(), False)
        radius = max(3 * ACCURACY, 10 * self.objective.difference_step)
        return end, self._add(point, radius, curvature) if passed else None

    def _joins_known(self, point: Point, aim: np.ndarray, spacing: float) -> bool:
        known, distance = self.nearest(point.u)
        if known is None or distance < known.radius:
            return known is not None
        if point.f < known.point.f - self.objective.noise(point.f):
            return False
        if distance > spacing or norm(aim - known.point.u) > 0.3 * distance:
            return False
        offset = known.point.u - point.u
        return not has_hump(known.point.f - point.f, point.g @ offset, known.point.g @ offset)

    def _settle_irregular(self, end: Descent, spacing: float) -> Minimum | None:
        """Run return tests, changing the radius or the search until one is conclusive."""
        radius, use_simplex, verdict = RETURN_RADIUS, False, Verdict.LOWER

        def in_sight(point: Point, aim: np.ndarray) -> bool:
            return self._joins_known(point, aim, 10 * RETURN_RADIUS)

        for _ in range(12):
            point = end.point
            if self._joins_known(point, point.u, spacing):
                return self.nearest(point.u)[0]
            if any(
                abs(other.f - point.f) < 1e-9 and norm(other.u - point.u) < 2 * spacing
                for other in self.level
            ):
                verdict = Verdict.LEVEL
                break
            if verdict is Verdict.UNCLEAR and any(
                other.f < point.f and norm(other.u - point.u) < spacing for other in self.unclear
            ):
                return None  # the same crease or edge, higher up
            verdict, other = return_test(self.objective, end, radius, use_simplex, self.rng)
            if verdict is Verdict.ISOLATED:
                return self._add(other.point, radius / 4, None)
            if verdict is Verdict.LOWER:
                if use_simplex:
                    other = simplex(self.objective, other.point, radius, radius * 1e-5, in_sight)
                end, minimum = self._converge(other, spacing, ACCURACY / 1000)
                if minimum:
                    return minimum
            elif verdict is Verdict.LEVEL and radius < 0.05:
                radius *= 8  # rounding makes the bottom of a very flat bowl look level
            elif verdict is Verdict.UNCLEAR and not use_simplex:
                use_simplex = True
                end = simplex(self.objective, point, radius, radius * 1e-5, in_sight)
            elif verdict is Verdict.UNCLEAR and radius == RETURN_RADIUS:
                radius /= 8  # another minimum may lie very close
            else:
                break
        (self.level if verdict is Verdict.LEVEL else self.unclear).append(end.point)
        return None

    def _add(self, point: Point, radius: float, curvature: Curvature | None) -> Minimum:
        known, distance = self.nearest(point.u)
        if known is not None and distance < max(radius, known.radius):
            return known
        self.minima.append(Minimum(point, radius, curvature, self.objective.nfev))
        self.places = np.vstack([self.places, point.u])
        return self.minima[-1]

    def polish(self) -> None:
        """Refine every minimum to about eight digits, as far as rounding allows."""
        box = self.objective.box
        for minimum in self.minima:
            size = np.maximum(abs(box.to_user(minimum.point.u)[box.free]), 1)
            tolerance = max(1e-8 * min(1.0, 10 * (size / box.width).min()), 1e-15)
            # Differences are too coarse when the box dwarfs the place of the minimum.
            if minimum.curvature and (self.objective.has_gradient or tolerance > 1e-10):
                minimum.point = self._newton_polish(minimum.point, minimum.curvature, tolerance)
            else:
                minimum.point = simplex(
                    self.objective, minimum.point, ACCURACY / 10, tolerance, lambda *_: False, 0
                ).point

    def _newton_polish(self, point: Point, curvature: Curvature, tolerance: float) -> Point:
        for _ in range(5):
            pull = curvature.pull(point)
            if norm(pull) < tolerance:
                break
            trial = self.objective.at((point.u + curvature.axes @ pull).clip(0, 1))
            if trial.f == np.inf or not norm(curvature.pull(trial)) < norm(pull):
                break
            point = trial
        return point
