"""The economical mode: sample in rounds, and descend only where a new minimum is likely.

This is our extension, not part of the published method.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from .archive import Archive
from .atlas import Atlas
from .descent import norm
from .objective import Point
from .sampling import SobolStream, corners, fill_gaps

GROWTH = 1.3
PATIENCE = 3
"""The search stops when the sample is this many times its size at the last discovery."""
SAMPLES_PER_DIMENSION = 160
"""However few minima turn up, at least this many samples are drawn per dimension."""
CROWDED = 0.15
"""Minima closer than this, in the unit cube, may have their surroundings sampled finely."""


class Move(NamedTuple):
    """One step of the search: a round of samples, or the trail of one descent."""

    kind: str
    points: np.ndarray
    progress: float


class EconomicalSearch:
    """Fills ``archive`` as `moves` is consumed."""

    def __init__(self, archive: Archive, min_samples: int | None = None) -> None:
        self.archive, self.objective = archive, archive.objective
        self.dimensions = self.objective.dimensions
        self.atlas = Atlas(self.dimensions)
        self.min_samples = min_samples or SAMPLES_PER_DIMENSION * self.dimensions
        self.samples = self.samples_at_discovery = self.rounds = self.level_samples = 0
        self.spacing = 1.0
        """The distance between samples where the search is now working."""
        self._stream = SobolStream(self.dimensions, archive.rng)
        self._magnified: set[int] = set()

    @property
    def enough(self) -> int:
        """The sample size at which the search will stop, unless more minima turn up."""
        return max(self.min_samples, int(PATIENCE * self.samples_at_discovery))

    def moves(self) -> Iterator[Move]:
        """Search until the stopping rule is met."""
        while self.samples < self.enough:
            first = len(self.atlas.points)
            yield self._sample()
            if not len(self.atlas.points):
                continue
            # Above two dimensions samples are far apart, and the models must earn their trust.
            doubted = self.dimensions > 2 and not self.atlas.models_are_accurate()
            yield from self._follow_models(first)
            yield from self._follow_leaders(0, self.samples >= self.enough, doubted)
            if self.samples >= self.enough:
                yield from self._inspect_walls()
            if self.samples >= self.enough:
                yield from self._magnify_crowds()

    def _move(self, kind: str, points: np.ndarray) -> Move:
        return Move(kind, points, min(self.samples / self.enough, 1.0))

    def _sample(self) -> Move:
        d = self.dimensions
        wanted = min(GROWTH * self.samples, self.enough) if self.samples else 48 + 16 * d
        # Under a tight budget, leave calls for the descents.
        count = int(max(1, min(wanted - self.samples, max(self.objective.affordable / 3, 2))))
        self.spacing = (self.samples + count) ** (-1 / d)
        # Reaching past the walls and clipping puts samples on them.
        margin = np.full(d, self.spacing / d * 0.5)
        if not self.rounds and d <= 3 and count > 2**d:
            # With the corners known, the models never have to extrapolate.
            inside = fill_gaps(self._stream, count - 2**d, -margin, 1 + margin, corners(d))
            points = np.concatenate([corners(d), inside])
        else:
            points = fill_gaps(self._stream, count, -margin, 1 + margin, self.atlas.points)
        values, gradients = self.objective.evaluate(points)
        self.samples += count
        self.rounds += 1
        self.atlas.extend(points, values, gradients)
        return self._move("sample", points)

    def _magnify_crowds(self) -> Iterator[Move]:
        """Sample finely round minima too close together for the samples to show their like."""
        coarse, at_discovery = self.spacing, self.samples_at_discovery
        while len(places := self.archive.places) > 1:
            gaps = KDTree(places).query(places, [2])[0][:, 0]
            waiting = [i for i in np.argsort(gaps) if i not in self._magnified]
            if not waiting or gaps[waiting[0]] >= CROWDED:
                break
            centre, gap = places[waiting[0]], gaps[waiting[0]]
            alike = (abs(places - centre).max(axis=1) < 0.6 * gap) & (gaps > gap / 2)
            self._magnified.update(np.flatnonzero(alike).tolist())
            # Where minima are closer than is usual for this function, still closer ones are likely.
            unusual = gap < 0.6 * np.quantile(gaps, 0.9)
            count = (80 if unusual and self.dimensions <= 2 else 24) * self.dimensions
            yield from self._magnify(centre, 1.6 * gap, count, coarse)
        # A find here shows that one place is crowded, not that the rest is undersampled.
        self.samples_at_discovery = at_discovery

    def _magnify(
        self, centre: np.ndarray, reach: float, count: int, coarse: float
    ) -> Iterator[Move]:
        """Bring the points within ``reach`` of ``centre`` up to ``count``, and search there."""
        spacing = 2 * reach / count ** (1 / self.dimensions)
        margin = spacing / (2 * self.dimensions)
        low, high = np.maximum(centre - reach, -margin), np.minimum(centre + reach, 1 + margin)
        known = self.atlas.points
        inside = ((known >= low) & (known <= high)).all(axis=1).sum()
        missing = int(count * np.prod((high - low) / (2 * reach)) - inside)
        if missing < 2:
            return
        self.spacing = min(spacing, coarse)
        points = fill_gaps(self._stream, missing, low, high, known)
        self.atlas.extend(points, *self.objective.evaluate(points))
        yield self._move("sample", points)
        yield from self._follow_models(len(known))
        yield from self._follow_leaders(len(known), thorough=False)

    def _is_known(self, u: np.ndarray) -> bool:
        return self.archive.nearest(u)[1] < 0.1 * self.spacing

    def _follow_models(self, first: int) -> Iterator[Move]:
        """Look wherever the models expect an unknown minimum, and again round each find."""
        known = -1
        while known < len(self.archive.minima):
            rests = self.atlas.survey(self.spacing, first)
            known, first = len(self.archive.minima), len(self.atlas.points)
            for rest in rests:
                if not self._is_known(rest):
                    yield from self._chase(rest)

    def _inspect_walls(self) -> Iterator[Move]:
        """Evaluate the low points of every wall: a minimum there may have a sliver of a basin."""
        rests = self.atlas.survey(self.spacing, 0, along_walls=True)
        if self.dimensions <= 6:
            rests = np.unique([*rests, *corners(self.dimensions)], axis=0)
        for rest in rests:
            if self._is_known(rest) or self.archive.is_doubtful(rest, self.spacing):
                continue
            point = self.objective.at(rest)
            on_wall = abs(rest - 0.5) == 0.5
            if (point.g * (0.5 - rest) > 0)[on_wall].all():
                yield self._descend([point], None)
            else:
                self.atlas.note(point, 0.1 * self.spacing)
                yield self._move("sample", rest[None])

    def _chase(self, u: np.ndarray) -> Iterator[Move]:
        """Evaluate where the model expects a minimum and refit, until the two agree."""
        way: list[Point] = []
        for _ in range(4):
            forecast = self.atlas.forecast(u, self.spacing)
            if self._is_known(forecast.u) or not forecast.at_rest:
                break
            if self.archive.is_doubtful(forecast.u, self.spacing):
                break
            moved = norm(forecast.u - u) if way else np.inf
            u = forecast.u
            if moved > 1e-4:
                way.append(self.objective.at(u))
            if way[-1].f == np.inf:
                break
            if moved < 0.15 * self.spacing:
                yield self._descend(way, forecast.hessian)
                return
            self.atlas.note(way[-1], 1e-3 * self.spacing, explored=False)
        if way:
            yield self._move("descent", np.array([point.u for point in way]))

    def _follow_leaders(self, first: int, thorough: bool, doubted: bool = False) -> Iterator[Move]:
        """Descend from points that do not plainly drain to a neighbour.

        Pits, which have no way down at all, are tried in every round. The thorough round also
        tries points with only an oblique way down, and takes no model's word for a pit. Where the
        models are ``doubted``, all are tried.
        """
        pits, oblique, level = self.atlas.leaders(self.spacing)
        self.level_samples = int(level.sum())
        lowest = int(self.atlas.values.argmin())
        if level[lowest] and not self.archive.is_doubtful(self.atlas.points[lowest], self.spacing):
            self.archive.level.append(self.atlas.point(lowest))
        widely = doubted or (thorough and self.dimensions <= 2)
        chosen = first + np.flatnonzero((pits | oblique if widely else pits)[first:])
        for index in chosen[np.argsort(self.atlas.values[chosen], kind="stable")]:
            start = self.atlas.point(index)
            if self.archive.nearest(start.u)[1] < 0.01 * self.spacing:
                continue
            if not (doubted or (thorough and pits[index])):
                forecast = self.atlas.forecast(start.u, self.spacing)
                if forecast.at_rest and self._is_known(forecast.u):
                    continue
            self.atlas.explored[index] = True
            yield self._descend([start], None)

    def _descend(self, way: list[Point], hessian: np.ndarray | None) -> Move:
        known = len(self.archive.minima)
        minimum = self.archive.descend(way[-1], hessian, self.spacing)
        trail = [*way[:-1], *self.archive.trail, *([minimum.point] if minimum else [])]
        if len(self.archive.minima) > known:
            self.samples_at_discovery = self.samples
            self.atlas.note(trail[-1], 1e-3 * self.spacing)
        for point in trail:
            self.atlas.note(point, 0.25 * self.spacing)
        return self._move("descent", np.array([point.u for point in trail]))
