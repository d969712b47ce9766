"""The way from any point to a verified minimum: by gradients, and without where they mislead."""

import numpy as np

from .archive import Archive, Minimum
from .descent import Descent, evolve, follow_gradient, norm
from .evolution import Evolution, careful_cloud
from .links import falls_all_the_way, has_hump
from .objective import Point
from .verify import (
    ACCURACY,
    PRECISION,
    RETURN_RADIUS,
    Curvature,
    Verdict,
    cloud_test,
    measure_curvature,
    newton_test,
    return_test,
)

LONGEST_STRIDE = 0.05
HANDOVER = 5e-4
"""The step length at which a descent hands over to Newton's test."""
ON_COURSE = 0.3
"""A descent joins a known minimum if it aims this near to it, as a share of their distance."""
MOST_TESTS = 8
WIDENING, WIDEST_RADIUS = 8, 0.05
"""Rounding makes the bottom of a very flat bowl look level, so a test is tried again wider."""
SAME_VALUE = 1e-9
THIN = 1e-5
"""A cloud that ends this flattened is stuck in a crease, and may be anywhere along it."""
CLOUD_SHARE, FAILURE_COST = 0.2, 3
"""Clouds are dear: they may take this share of the calls, and those that fail count thrice."""


class Settler:
    """Adds to an archive. After each descent, ``trail`` holds the way that it took."""

    def __init__(self, archive: Archive) -> None:
        self.archive, self.objective = archive, archive.objective
        self.trail: list[Point] = []
        self.end: Point | None = None
        """Where the latest descent ended, at a minimum or not."""
        self._cloud_cost = 0

    @property
    def way(self) -> np.ndarray:
        """The places of the trail."""
        return np.reshape([point.u for point in self.trail], (-1, self.objective.dimensions))

    def settle(self, u: np.ndarray, spacing: float) -> Minimum | None:
        """The minimum, new or known, that ``u`` drains to. Samples lie ``spacing`` apart."""
        return self.descend(self.objective.at(u), None, spacing)

    def descend(self, start: Point, hessian: np.ndarray | None, spacing: float) -> Minimum | None:
        """`settle` for a point with its gradient, and perhaps a guess at the curvature."""
        self.trail = []
        end = Descent(start, np.zeros((len(start.u),) * 2) if hessian is None else hessian, False)
        for tolerance in (min(HANDOVER, spacing / 20), ACCURACY / 100):
            end, minimum = self._converge(end, spacing, tolerance)
            if minimum:
                return minimum
        return self._test_irregular(end, spacing)

    def confirm(self, cloud: Evolution) -> Minimum | None:
        """Verify the end of a descent without gradients."""
        self.trail = []
        return self._verify_cloud(cloud)

    def polish(self) -> None:
        """Refine every minimum as far as rounding allows."""
        for minimum in self.archive.minima:
            if minimum.curvature:
                minimum.point = self._newton_polish(minimum.point, minimum.curvature)
            elif minimum.point.g.any():  # else a cloud has found it, and gone all the way
                minimum.point = follow_gradient(
                    self.objective, minimum.point, None, ACCURACY, PRECISION, lambda *_: False
                ).point

    def _newton_polish(self, point: Point, curvature: Curvature) -> Point:
        while norm(pull := curvature.pull(point)) > PRECISION:
            trial = self.objective.at((point.u + curvature.axes @ pull).clip(0, 1))
            if trial.f == np.inf or not norm(curvature.pull(trial)) < norm(pull) / 2:
                break
            point = trial
        return point

    def _converge(
        self, end: Descent, spacing: float, tolerance: float
    ) -> tuple[Descent, Minimum | None]:
        """Descend until a known minimum is in sight or Newton's test can be tried."""

        def joins_known(point: Point, aim: np.ndarray) -> bool:
            self.trail.append(point)
            return self._joins_known(point, aim, spacing)

        stride = min(spacing / 4, LONGEST_STRIDE)
        end = follow_gradient(
            self.objective, end.point, end.hessian, stride, tolerance, joins_known
        )
        self.end = end.point
        if end.stopped or self.archive.holding(end.point.u):
            return end, self.archive.nearest(end.point.u)[0]
        if self._is_known_level(end.point):
            return end, None
        closer, minimum = self._try_newton(end.point)
        return closer or end, minimum

    def _try_newton(self, point: Point) -> tuple[Descent | None, Minimum | None]:
        objective = self.objective
        is_inside = not objective.on_border(point.u[None])[0]
        if not (is_inside and (curvature := measure_curvature(objective, point))):
            return None, None
        point, passed = newton_test(objective, point, curvature)
        if objective.on_border(point.u[None])[0]:
            return None, None
        radius = max(3 * ACCURACY, 10 * objective.difference_step)
        minimum = self.archive.add(point, radius, curvature) if passed else None
        return Descent(point, curvature.hessian(), False), minimum

    def _joins_known(self, point: Point, aim: np.ndarray, spacing: float) -> bool:
        known, distance = self.archive.nearest(point.u)
        if known is None or distance < known.radius:
            return known is not None
        if point.f < known.point.f - self.objective.noise(point.f):
            return False
        if distance > spacing or norm(aim - known.point.u) > ON_COURSE * distance:
            return False
        offset = known.point.u - point.u
        return not has_hump(known.point.f - point.f, point.g @ offset, known.point.g @ offset)

    def _is_known_level(self, point: Point) -> bool:
        """Whether it is as high as flat ground that is known: the same valley, or a copy of it."""
        return any(abs(other.f - point.f) < SAME_VALUE for other in self.archive.level)

    def _test_irregular(self, end: Descent, spacing: float) -> Minimum | None:
        """Run return tests until one is conclusive."""
        radius, verdict = min(RETURN_RADIUS, spacing / 4), Verdict.UNCLEAR
        for _ in range(MOST_TESTS):
            if self._is_known_level(end.point):
                return None
            verdict, other = return_test(self.objective, end, radius, self.archive.rng)
            if verdict is Verdict.ISOLATED:
                return self.archive.add(end.point, radius / 4)
            if verdict is Verdict.LOWER:
                end, minimum = self._converge(other, spacing, ACCURACY / 1000)
                if minimum:
                    return minimum
            elif verdict is Verdict.LEVEL and radius < WIDEST_RADIUS:
                radius *= WIDENING
            else:
                break
        if verdict is Verdict.LEVEL:
            self.archive.level.append(end.point)
            return None
        return self._without_gradients(end.point, radius, spacing)

    def _without_gradients(self, point: Point, radius: float, spacing: float) -> Minimum | None:
        """Go on from where gradients got stuck, unless that crease or edge is known lower down."""
        irregular = [minimum for minimum in self.archive.minima if not minimum.curvature]
        ends = [(other, None) for other in self.archive.unclear]
        lower = [end for end in [*ends, *((m.point, m) for m in irregular)] if end[0].f <= point.f]
        if lower:
            other, minimum = min(lower, key=lambda end: norm(end[0].u - point.u))
            if norm(other.u - point.u) < spacing or falls_all_the_way(self.objective, point, other):
                return minimum
        calls = self.objective.calls
        is_lowest = point.f < self.archive.values.min(initial=np.inf)
        if not is_lowest and self._cloud_cost > CLOUD_SHARE * calls.nfev:
            self.archive.unclear.append(point)
            return None
        cloud, before = careful_cloud(self.objective, point, radius, self.archive.rng), calls.nfev
        end = evolve(cloud, PRECISION, lambda best, _: bool(self.archive.holding(best.u)))
        self.end = end.point
        minimum = self.archive.holding(end.point.u) or self._verify_cloud(cloud)
        self._cloud_cost += (calls.nfev - before) * (1 if minimum else FAILURE_COST)
        return minimum

    def _verify_cloud(self, cloud: Evolution) -> Minimum | None:
        return self._try_newton(self.objective.at(cloud.best.u))[1] or self._test_by_clouds(cloud)

    def _test_by_clouds(self, cloud: Evolution) -> Minimum | None:
        point, radius = cloud.best, RETURN_RADIUS
        is_point = cloud.extent < ACCURACY and cloud.thinness > THIN
        for _ in range(MOST_TESTS):
            if self._is_known_level(point):
                return None
            verdict, other = cloud_test(self.objective, point, radius, self.archive.rng)
            # On rugged ground a fresh cloud gets stuck nearby. The first has shrunk onto a point.
            is_pit = verdict is Verdict.UNCLEAR and is_point
            if verdict is Verdict.ISOLATED or is_pit:
                return self.archive.add(point if is_pit else other.point, radius / 4)
            if verdict is Verdict.LOWER:
                self.end = point = other.point
            elif verdict is Verdict.LEVEL and radius < WIDEST_RADIUS:
                radius *= WIDENING
            else:
                break
            if verdict is Verdict.LOWER and not is_point:
                break
        (self.archive.level if verdict is Verdict.LEVEL else self.archive.unclear).append(point)
        return None
