"""Minima with integer variables: no step of one leads lower, even after the rest has settled."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from .archive import Archive, Minimum
from .evolution import Evolution
from .objective import Point, slopeless
from .settle import Settler
from .verify import ACCURACY

MOST_TIES = 16
"""Up to this many neighbours of one value are each a minimum. More are flat ground."""


class IntegerSettler(Settler):
    """Walks over the whole numbers. At each, another settler moves the other variables."""

    def __init__(self, archive: Archive) -> None:
        super().__init__(archive)
        box = self.objective.box
        self._whole, self._steps = box.whole, np.diag(1 / box.width)[box.whole]
        self._values: dict[bytes, float] = {}
        self._slices: dict[bytes, Settler] = {}
        self._doubtful: set[bytes] = set()
        self._spacing = 1.0

    def settle(self, u: np.ndarray, spacing: float) -> Minimum | None:
        self._spacing, self.trail = spacing, []
        ties = [self._relax(u)]
        while ties[0].f < np.inf:
            self.trail.append(ties[0])
            if known := self.archive.holding(ties[0].u):
                return known
            if self._is_known_level(ties[0]):
                return None
            if not (lower := self._way_down(ties)):
                return self._keep(ties)
            ties = [lower]
        return None

    def confirm(self, cloud: Evolution) -> Minimum | None:
        return self.settle(cloud.best.u, max(4 * cloud.size, 100 * ACCURACY))

    def polish(self) -> None:
        for minimum in self.archive.minima:
            if inner := self._slices.get(self._key(minimum.point.u)):
                inner.polish()
                found = inner.archive.nearest(minimum.point.u[~self._whole])[0]
                minimum.point = self._joined(minimum.point.u, found.point if found else None)

    def _way_down(self, ties: list[Point]) -> Point | None:
        """A lower point beside any of ``ties``, to which neighbours as high are added."""
        level = self.objective.noise(ties[0].f) + 1e-12 * (not self._whole.all())
        for point in ties:
            for step, other in self._neighbours(point):
                if other.f < point.f - level:
                    return self._stride_on(other, step)
                is_new = all(self._key(other.u) != self._key(tie.u) for tie in ties)
                if other.f <= point.f + level and is_new and len(ties) <= MOST_TIES:
                    ties.append(other)
        return None

    def _neighbours(self, point: Point) -> Iterator[tuple[np.ndarray, Point]]:
        """One step along each integer; where a constraint forbids one, also one up and one down."""
        steps, blocked = [*self._steps, *-self._steps], False
        for count, step in enumerate(steps, 1):
            if (abs(point.u + step - 0.5) <= 0.5 + abs(step) / 2).all():
                yield step, (other := self._relax(point.u + step))
                blocked |= other.f == np.inf
            if blocked and count == 2 * len(self._steps):
                steps += [up - down for up, down in permutations(self._steps, 2)]

    def _stride_on(self, point: Point, step: np.ndarray) -> Point:
        """Double the step while that leads lower, but not so far as to hop a basin."""
        while abs(step := 2 * step).max() < self._spacing / 4:
            if not (further := self._relax(point.u + step)).f < point.f:
                break
            point = further
        return point

    def _keep(self, ties: list[Point]) -> Minimum | None:
        if len(ties) > MOST_TIES:
            self.archive.level.append(ties[0])
        elif ties[0].u.tobytes() in self._doubtful:
            inner = self._slices[self._key(ties[0].u)].archive
            (self.archive.level if inner.level else self.archive.unclear).append(ties[0])
        else:
            radius = min(self._steps.sum(axis=1).min() / 2, 25 * ACCURACY)
            return [self.archive.add(tie, radius) for tie in ties][0]  # noqa: RUF015
        return None

    def _key(self, u: np.ndarray) -> bytes:
        return (u[self._whole] + 0.0).tobytes()

    def _relax(self, u: np.ndarray) -> Point:
        """The point with these integers at which the other variables come to rest."""
        objective = self.objective
        u = objective.box.snap(u.clip(0, 1))
        key = self._key(u)
        if self._whole.all():
            if key not in self._values:
                limits = objective.constraints
                allowed = not limits or limits.project(u[None], ~self._whole)[1][0]
                self._values[key] = objective.values(u[None])[0] if allowed else np.inf
            return slopeless(u, self._values[key])
        if key not in self._slices:
            box, x = objective.box, objective.box.to_user(u)
            bounds = np.where(box.integrality, x, [box.low, box.high]).T
            inner = Archive(objective.narrowed(bounds, afresh=False), self.archive.rng)
            self._slices[key] = Settler(inner)
        settler = self._slices[key]
        (start,), (feasible,) = settler.objective.confine(u[None, ~self._whole])
        if not feasible or (first := settler.objective.at(start)).f == np.inf:
            return slopeless(u, np.inf)
        minimum = settler.descend(first, None, self._spacing)
        point = self._joined(u, minimum.point if minimum else settler.end)
        if not minimum:
            self._doubtful.add(point.u.tobytes())
        return point

    def _joined(self, u: np.ndarray, rest: Point | None) -> Point:
        assert rest is not None
        u = u.copy()
        u[~self._whole] = rest.u
        return slopeless(u, rest.f)
