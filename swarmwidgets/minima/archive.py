"""The minima found so far, and the places where descents ended without one."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .nearby import distances_to, nearest_below
from .objective import Objective, Point
from .verify import Curvature


@dataclass
class Minimum:
    """A verified minimum. Points within ``radius`` of it are the same minimum.

    ``curvature`` is there if it passed Newton's test, and ``error`` if noise blurs its place.
    """

    point: Point
    radius: float
    found_at: int
    curvature: Curvature | None = None
    error: np.ndarray | None = None


class Goal(NamedTuple):
    """Which minima are wanted: all, or those ``within`` of the lowest, in the user's units."""

    within: float | None = None
    spends_budget: bool = False


class Archive:
    """``level`` holds ends on flat ground, and ``unclear`` those that no test could settle."""

    def __init__(
        self, objective: Objective, rng: np.random.Generator, goal: Goal | None = None
    ) -> None:
        self.objective, self.rng, self.goal = objective, rng, goal or Goal()
        self.minima: list[Minimum] = []
        self.level: list[Point] = []
        self.unclear: list[Point] = []
        self.level_samples = 0
        """How many samples lay on a plateau."""
        self.places, self.values = np.empty((0, objective.dimensions)), np.empty(0)

    def nearest(self, u: np.ndarray, below: float = np.inf) -> tuple[Minimum | None, float]:
        """The closest known minimum that is lower than ``below``, and its distance."""
        index, distance = nearest_below(self.places, self.values, u, below)
        return self.minima[index] if index >= 0 else None, distance

    def holding(self, u: np.ndarray) -> Minimum | None:
        """The known minimum that ``u`` is the same as."""
        known, distance = self.nearest(u)
        return known if known and distance < known.radius else None

    def is_doubtful(self, u: np.ndarray, distance: float) -> bool:
        """Whether a descent has ended within ``distance`` without finding a minimum."""
        ends = [point.u for point in self.level + self.unclear]
        return bool(ends) and distances_to(np.array(ends), u).min() < distance

    def add(
        self,
        point: Point,
        radius: float,
        curvature: Curvature | None = None,
        error: np.ndarray | None = None,
    ) -> Minimum:
        """Keep a minimum, once. The lower of two finds of it stands."""
        index, distance = nearest_below(self.places, self.values, point.u, np.inf)
        if index < 0 or distance >= max(radius, self.minima[index].radius):
            self.minima.append(Minimum(point, radius, self.objective.calls.nfev, curvature, error))
            self.places = np.vstack([self.places, point.u])
            self.values = np.append(self.values, point.f)
            return self.minima[-1]
        known = self.minima[index]
        if point.f < known.point.f - self.objective.noise(point.f):
            known.point, known.curvature, known.error = point, curvature, error
            self.places[index], self.values[index] = point.u, point.f
        return known
