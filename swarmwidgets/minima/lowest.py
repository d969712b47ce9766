"""Only the lowest minima, on ground too rugged to list them all. This is our extension.

Half of the calls go to fresh descents from isolated low samples. The other half go to hops from
the bottoms of funnels: where ripples repeat, the step between two minima leads from a third to
a fourth.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .archive import Archive
from .descent import follow_gradient
from .ends import Ends
from .evolution import Evolution, default_population
from .nearby import distances_to, nearest_below
from .noisy import SIGNAL
from .objective import Point, slopeless
from .rounds import PATIENCE, Move, Rounds, effort_of
from .settle import LONGEST_STRIDE, Settler
from .starts import Starts
from .verify import PRECISION, RETURN_RADIUS

SAMPLE_SHARE, HOP_SHARE = 0.08, 0.55
CALLS_PER_DIMENSION = 3000
"""Without a budget, the search spends at least this much."""
HOPELESS = 30
"""A descent is given up when it is this many times its prospect above the lowest minima."""
CONVERGED = 1e-12
GATHERED = 10
"""A cloud that has shrunk this many times round one of the lowest minima will end there."""
START_WIDTH = 0.25
"""A fresh cloud's extent, as a share of the distance to the nearest lower point."""
MOST_POPULATION = 4
"""Clouds have up to this many times the usual points. Larger ones see through more ripples."""
TRIALS_PER_VARIABLE = 8
HOP_ALLOWANCE = 2
"""A hop lands as far above its minimum as the three ends that made it are above theirs."""
MOST_HOPE = 0.1
"""Of an end's height: a neighbour that was given up early must not excuse every hop."""
KICK_CHANCE, KICK_OCTAVES = 0.3, 2.5
"""After a hop that found nothing, a descent may start at random, nearer than the next end."""
SLOPE_EXTENT = 1e-6
"""How well a descent by gradients knows the place of its end."""
IDLE_CALLS = 5
"""What a hop is charged even if it had nothing to try."""


@dataclass
class Record:
    """How well one kind of descent has done."""

    calls: int = 0
    finds: int = 0

    @property
    def promise(self) -> float:
        return (self.finds + 1) ** 2 / (self.calls + 1)


class LowestSearch:
    """Fills ``archive`` with the minima that lie ``within`` of the lowest."""

    def __init__(self, archive: Archive, rounds: Rounds, settler: Settler, within: float) -> None:
        self.archive, self.objective, self.rng = archive, archive.objective, archive.rng
        self.rounds, self.settler = rounds, settler
        self.dimensions = self.objective.dimensions
        within = within / self.objective.scale + self.objective.noise(0) + 1e3 * CONVERGED
        self.ends, self.starts = Ends(self.dimensions, within), Starts(self.dimensions)
        self.spent: Counter[str] = Counter()
        self._by_gradient, self._by_cloud = Record(), Record()
        self._has_slopes = not (self.objective.is_noisy or self.objective.box.has_integers)

    @property
    def enough(self) -> int:
        """The calls after which the search may stop, unless it finds more."""
        found_at = [m.found_at for m in self.archive.minima if m.point.f < self.ends.ceiling]
        return max(CALLS_PER_DIMENSION * self.dimensions, PATIENCE * effort_of(found_at))

    def moves(self, points: np.ndarray, values: np.ndarray, whole_budget: bool) -> Iterator[Move]:
        """Search on from the first round of samples."""
        calls = self.objective.calls
        self.starts.add(points, values, self.ends)
        for minimum in self.archive.minima:
            self._keep(minimum.point, minimum.radius, 0.0)
        goal, known = self.enough, len(self.archive.minima)
        while whole_budget or calls.nfev < goal:
            before, total = calls.nfev, self.spent.total()
            if self.spent["sample"] < SAMPLE_SHARE * total or self.starts.are_used_up:
                kind, way = "sample", self._sample()
            elif len(self.ends) > 2 and self.spent["hop"] < HOP_SHARE * total:
                kind, way = "hop", self._hop()
            else:
                kind, way = "descent", self._start_afresh()
            self.spent[kind] += max(calls.nfev - before, IDLE_CALLS)
            if len(self.archive.minima) > known:
                goal, known = self.enough, len(self.archive.minima)
            progress = calls.nfev / (calls.maxfev if whole_budget else min(goal, calls.maxfev))
            yield Move("sample" if kind == "sample" else "descent", way, min(progress, 1.0))
            if self.spent.total() > 2 * max(calls.nfev, goal):
                return  # no point is feasible, so nothing is being spent

    def _sample(self) -> np.ndarray:
        points, values, _ = self.objective.sample(self.rounds.draw_more(), slopes=False)
        self.starts.add(points, values, self.ends)
        self.spent["sample"] += int((values == np.inf).sum())
        return points

    def _start_afresh(self) -> np.ndarray:
        start, isolation = self.starts.take(self.ends, self.rng)
        return self._descend(start, START_WIDTH * isolation, MOST_POPULATION)

    def _descend(self, start: Point, extent: float, most_population: float) -> np.ndarray:
        """By whichever kind of descent has found more for its calls."""
        before, known = self.objective.calls.nfev, len(self.archive.minima)
        if self._has_slopes and self._by_gradient.promise > self._by_cloud.promise:
            record, end = self._by_gradient, self._follow_gradient(start, extent)
        else:
            record, end = self._by_cloud, self._evolve(start, extent, most_population)
        record.calls += self.objective.calls.nfev - before
        record.finds += len(self.archive.minima) - known
        return np.array([start.u, end.u])

    def _follow_gradient(self, start: Point, extent: float) -> Point:
        def joins_known(point: Point, _: np.ndarray) -> bool:
            return bool(self.archive.holding(point.u))

        stride, first = min(extent, LONGEST_STRIDE), self.objective.at(start.u)
        end = follow_gradient(self.objective, first, None, stride, SLOPE_EXTENT / 10, joins_known)
        if not end.stopped and self._keep(end.point, SLOPE_EXTENT, 0.0):
            minimum = self.settler.descend(end.point, end.hessian, max(stride, RETURN_RADIUS))
            self._keep(minimum.point if minimum else end.point, SLOPE_EXTENT, 0.0)
        return end.point

    def _evolve(self, start: Point, extent: float, most_population: float) -> Point:
        ends, d = self.ends, self.dimensions
        population = int(default_population(d) * most_population ** self.rng.random())
        cloud = Evolution(self.objective, start, extent / math.sqrt(d), self.rng, population)
        floor = CONVERGED + SIGNAL * self.objective.scatter
        for _ in cloud.generations():
            extent = max(extent, cloud.extent)
            if cloud.best.f - ends.ceiling > HOPELESS * cloud.prospect or cloud.prospect < floor:
                break
            index, distance = nearest_below(ends.places, ends.values, cloud.mean, cloud.best.f)
            if index >= 0 and distance < 2 * cloud.extent + ends.extents[index]:
                has_gathered = (
                    ends.values[index] < ends.ceiling and cloud.extent < extent / GATHERED
                )
                if has_gathered or cloud.extent < 2 * ends.extents[index]:
                    return cloud.best
        is_wanted = self._keep(cloud.best, cloud.extent, cloud.spread)
        if is_wanted and (minimum := self.settler.confirm(cloud)):
            self._keep(minimum.point, cloud.extent, cloud.spread)
        return cloud.best

    def _keep(self, point: Point, extent: float, spread: float) -> bool:
        """Record a descent's end; say if it is one of the lowest, and not yet verified."""
        if point.f == np.inf or not self.ends.add(point, extent, spread):
            return False
        self.starts.cover(point)
        known = self.archive.holding(point.u)
        is_known = known and known.point.f < point.f + self.ends.within / 2
        return point.f < self.ends.ceiling and not is_known

    def _hop(self) -> np.ndarray:
        """From one end, try the steps between pairs of its neighbours."""
        ends, d = self.ends, self.dimensions
        origin = ends.take_promising(self.starts.typical_value)
        near = ends.neighbours(origin, self.rng)
        pairs = np.unique(self.rng.integers(len(near) ** 2, size=TRIALS_PER_VARIABLE * (d + 2)))
        plus, minus = near[pairs // len(near)], near[pairs % len(near)]
        trials = ends.places[origin] + ends.places[plus] - ends.places[minus]
        extents = np.linalg.norm([ends.extents[plus], ends.extents[minus]], axis=0)
        extents = np.hypot(extents, ends.extents[origin])
        new = np.flatnonzero((abs(trials - 0.5) <= 0.5).all(axis=1) & ends.lack(trials, extents))
        level, way = ends.values[origin] + ends.within, ends.places[[origin]]
        if len(new):
            trials, values = self.objective.visit(trials[new])
            spreads = (ends.spreads[plus] + ends.spreads[minus])[new] + ends.spreads[origin]
            most = (level - ends.lowest) * MOST_HOPE + (
                self.starts.typical_value - ends.lowest
            ) / HOPELESS
            hopes = values - HOP_ALLOWANCE * np.minimum(spreads, most)
            if hopes[best := hopes.argmin()] < level:
                count, start = len(ends), slopeless(trials[best], values[best])
                end = self._evolve(start, max(extents[new[best]], PRECISION), 1)
                way = np.vstack([way, end.u])
                if len(ends) > count and end.f < level:
                    ends.tries[origin] -= ends.values[origin] < ends.ceiling
                    return way
        if ends.values[origin] >= ends.ceiling and self.rng.random() < KICK_CHANCE:
            gap = distances_to(ends.places[near[1:2]], way[0])[0]
            extent = gap * 2 ** self.rng.uniform(-KICK_OCTAVES, 0)
            kicked = way[0] + extent * self.rng.normal(size=(1, d)) / math.sqrt(d)
            (u,), (f,) = self.objective.visit(kicked)
            if f < np.inf:
                return self._descend(slopeless(u, f), extent, 2)
        return way
