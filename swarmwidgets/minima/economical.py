"""The economical mode: sample in rounds, and descend only where a new minimum is likely.

This is our extension, not part of the published method. Lengths are shares of the spacing.
"""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from .archive import Archive
from .atlas import SAME_PLACE, Atlas
from .box import on_wall
from .descent import norm
from .objective import Point
from .patterns import VACANT, gaps_in_pattern
from .rounds import Move, Rounds
from .sampling import corners, fill_gaps
from .settle import Settler

CHASE_STEPS, MODEL_AGREES = 4, 0.15
"""A forecast is followed this often, until refitting moves it less than this."""
TRAIL_GAP, COINCIDENT = 0.25, 1e-3
"""How far apart the atlas keeps the points of trails, and those that matter most."""
MOST_CORNER_DIMENSIONS = 6
CROWDED = 0.15
"""Minima closer than this, in the unit cube, may have their surroundings sampled finely."""
CLOSER_THAN_USUAL = 0.6
"""Where minima are closer than is usual for this function, still closer ones are likely."""
CLOSE_UP_REACH, SAME_CROWD = 1.6, 0.6
"""In gaps to the nearest minimum: a close-up's reach, and which minima it also serves."""
CLOSE_UP_POINTS, DENSE_CLOSE_UP_POINTS = 24, 80
"""Per dimension, within the reach of a crowded minimum."""
CALLS_PER_FIND = 400
"""Close-ups may take as many calls as the samples did, and per dimension this many for a find.

Their descents count too: beside a cusp those cost far more than the points."""


class EconomicalSearch:
    """Fills ``archive`` as `moves` is consumed."""

    def __init__(self, archive: Archive, rounds: Rounds, settler: Settler) -> None:
        self.archive, self.objective = archive, archive.objective
        self.rounds, self.settler = rounds, settler
        self.dimensions = self.objective.dimensions
        self.atlas = Atlas(self.dimensions)
        self.spacing = 1.0
        """The distance between samples where the search is now working."""
        self._magnified: set[int] = set()
        self._gaps_tried: set[bytes] = set()
        self._close_up_calls = self._close_up_finds = self._in_pattern = 0
        # Above two dimensions samples are far apart, and the models must earn their trust.
        self._doubted = self.dimensions > 2

    def moves(self, points: np.ndarray, values: np.ndarray, slopes: np.ndarray) -> Iterator[Move]:
        """Search on from the first round of samples, until the stopping rule is met."""
        rounds, atlas = self.rounds, self.atlas
        while True:
            first, self.spacing = len(atlas.points), rounds.spacing
            atlas.extend(points, values, slopes)
            if len(atlas.points):
                self._doubted = self._doubted and not atlas.models_are_accurate()
                yield from self._follow_models(first)
                yield from self._follow_leaders(0, rounds.are_enough)
                if rounds.are_enough:
                    yield from self._inspect_walls()
                if rounds.are_enough:
                    yield from self._complete_pattern()
                    yield from self._magnify_crowds()
            if rounds.are_enough:
                return
            points, values, slopes = self.objective.sample(rounds.draw(atlas.points), slopes=True)
            yield rounds.move("sample", points)

    def _complete_pattern(self) -> Iterator[Move]:
        """Descend wherever the minima form a pattern that has a gap."""
        while self._in_pattern < len(self.archive.minima):
            self._in_pattern = len(self.archive.minima)
            for u, side in zip(*gaps_in_pattern(self.archive.places), strict=True):
                key = u.round(3).tobytes()
                if key not in self._gaps_tried and self.archive.nearest(u)[1] > VACANT * side:
                    self._gaps_tried.add(key)
                    yield self._descend([self.objective.at(u)], None, min(side, self.spacing))

    def _magnify_crowds(self) -> Iterator[Move]:
        """Sample finely round minima too close together for the samples to show their like."""
        coarse, at_discovery, gaps = self.spacing, list(self.rounds.discoveries), np.empty(0)
        known, calls = len(self.archive.minima), self.objective.calls
        while len(places := self.archive.places) > 1:
            if len(gaps) < len(places):
                gaps = KDTree(places).query(places, [2])[0][:, 0]
                usual, order = np.quantile(gaps, 0.9), np.argsort(gaps).tolist()
            index = next((i for i in order if i not in self._magnified), None)
            self._close_up_finds += len(places) - known
            known = len(places)
            earned = CALLS_PER_FIND * self.dimensions * self._close_up_finds
            allowed = self.rounds.samples * (self.dimensions + 1) + earned
            if index is None or gaps[index] >= CROWDED or self._close_up_calls > allowed:
                break
            centre, gap = places[index], gaps[index]
            alike = (abs(places - centre).max(axis=1) < SAME_CROWD * gap) & (gaps > gap / 2)
            self._magnified.update(np.flatnonzero(alike).tolist())
            is_dense = gap < CLOSER_THAN_USUAL * usual and self.dimensions <= 2
            count = (DENSE_CLOSE_UP_POINTS if is_dense else CLOSE_UP_POINTS) * self.dimensions
            before = calls.nfev
            yield from self._magnify(centre, CLOSE_UP_REACH * gap, count, coarse)
            self._close_up_calls += calls.nfev - before
            yield from self._complete_pattern()
        # A find here shows that one place is crowded, not that the rest is undersampled.
        self.rounds.discoveries = [0] * (len(places) - len(at_discovery)) + at_discovery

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
        points = fill_gaps(self.rounds.stream, missing, low, high, known)
        self.atlas.extend(*self.objective.sample(points, slopes=True))
        yield self.rounds.move("sample", points)
        yield from self._follow_models(len(known))
        yield from self._follow_leaders(len(known), thorough=False)

    def _is_known(self, u: np.ndarray) -> bool:
        return self.archive.nearest(u)[1] < SAME_PLACE * self.spacing

    def _follow_models(self, first: int) -> Iterator[Move]:
        """Look wherever the models expect an unknown minimum, and again round each find."""
        known = -1
        while known < len(self.archive.minima) and not self._doubted:
            rests = self.atlas.survey(self.spacing, first)
            known, first = len(self.archive.minima), len(self.atlas.points)
            for rest in rests:
                if not self._is_known(rest):
                    yield from self._chase(rest)

    def _inspect_walls(self) -> Iterator[Move]:
        """Evaluate the low points of every wall: a minimum there may have a sliver of a basin."""
        rests = self.atlas.survey(self.spacing, 0, along_walls=True)
        if self.dimensions <= MOST_CORNER_DIMENSIONS:
            rests = np.unique([*rests, *corners(self.dimensions)], axis=0)
        doubtful = self.archive.is_doubtful
        rests = rests[[not (self._is_known(u) or doubtful(u, self.spacing)) for u in rests]]
        if not len(rests):
            return
        values, slopes = self.objective.evaluate(rests)
        yield self.rounds.move("sample", rests)
        held = ((slopes * (0.5 - rests) > 0) | ~on_wall(rests)).all(axis=1)
        for point, is_held in zip(map(Point, rests, values, slopes), held, strict=True):
            if is_held:
                yield self._descend([point], None)
            else:
                self.atlas.note(point, SAME_PLACE * self.spacing)

    def _chase(self, u: np.ndarray) -> Iterator[Move]:
        """Evaluate where the model expects a minimum and refit, until the two agree."""
        way: list[Point] = []
        for _ in range(CHASE_STEPS):
            forecast = self.atlas.forecast(u, self.spacing)
            if self._is_known(forecast.u) or not forecast.at_rest:
                break
            if self.archive.is_doubtful(forecast.u, self.spacing):
                break
            moved = norm(forecast.u - u) if way else np.inf
            u = forecast.u
            if moved > COINCIDENT * self.spacing:
                way.append(self.objective.at(u))
            if way[-1].f == np.inf:
                break
            if moved < MODEL_AGREES * self.spacing:
                yield self._descend(way, forecast.hessian)
                return
            self.atlas.note(way[-1], COINCIDENT * self.spacing, explored=False)
        if way:
            yield self.rounds.move("descent", np.array([point.u for point in way]))

    def _follow_leaders(self, first: int, thorough: bool) -> Iterator[Move]:
        """Descend from points that do not plainly drain to a neighbour.

        Pits, which have no way down at all, are tried in every round. The thorough round also
        tries points with only an oblique way down, and takes no model's word for a pit. Where the
        models are doubted, all are tried.
        """
        atlas, count = self.atlas, len(self.atlas.points)
        pits, oblique, level = atlas.leaders(self.spacing, first)
        self.archive.level_samples = max(self.archive.level_samples, len(level))
        lowest = int(atlas.values.argmin())
        if lowest in level and not self.archive.is_doubtful(atlas.points[lowest], self.spacing):
            self.archive.level.append(atlas.point(lowest))
        widely = self._doubted or (thorough and self.dimensions <= 2)
        chosen = np.union1d(pits, oblique) if widely else pits
        for index in chosen[np.argsort(atlas.values[chosen], kind="stable")]:
            start = atlas.point(index)
            if self.archive.nearest(start.u)[1] < 10 * COINCIDENT * self.spacing:
                continue
            if not atlas.has_models and atlas.drains_directly(index, count, self.spacing):
                continue
            if not (self._doubted or (thorough and index in pits)):
                forecast = atlas.forecast(start.u, self.spacing)
                if forecast.at_rest and self._is_known(forecast.u):
                    continue
            atlas.explored[index] = True
            yield self._descend([start], None)

    def _descend(self, way: list[Point], hessian: np.ndarray | None, spacing: float = 0) -> Move:
        known = len(self.archive.minima)
        minimum = self.settler.descend(way[-1], hessian, spacing or self.spacing)
        trail = [*way[:-1], *self.settler.trail, *([minimum.point] if minimum else [])]
        if len(self.archive.minima) > known:
            self.rounds.note_discoveries()
            self.atlas.note(trail[-1], COINCIDENT * self.spacing)
        for point in trail:
            self.atlas.note(point, TRAIL_GAP * self.spacing)
        return self.rounds.move("descent", np.array([point.u for point in trail]))
