"""Where descents have ended, low or not: the stepping stones of the search for the lowest."""

import numpy as np

from .nearby import distances_to, nearest_below
from .objective import Point

SAME_END = 3
"""Ends within this many times their extents are one."""
FATIGUE = 0.985
"""What is left of an end's claim on the next hop after each one from it."""
HEIGHT_COST = 10
"""An end as high as the typical sample has a claim this many times weaker."""
LOWEST_CLAIM = 0.1
"""The claim of one of the lowest ends, whose hops can only find its like."""
NEIGHBOURS_PER_VARIABLE = 3
OCTAVES = 6
"""Hops are tried among ends of all degrees of isolation, down to this many halvings."""


class Ends:
    """Each end has a place, a value, the extent and spread of its last cloud, and an isolation.

    The isolation is the distance to a clearly lower end. It is large at the bottom of a funnel.
    """

    def __init__(self, dimensions: int, within: float) -> None:
        self.within, self.lowest = within, np.inf
        self.places = np.empty((0, dimensions))
        self.values, self.extents, self.spreads, self.isolations, self.tries = np.empty((5, 0))

    def __len__(self) -> int:
        return len(self.values)

    @property
    def ceiling(self) -> float:
        """The value under which a minimum is wanted."""
        return self.lowest + self.within

    def add(self, point: Point, extent: float, spread: float) -> bool:
        """Keep an end, unless the same one is known and is as low."""
        index, distance = nearest_below(self.places, self.values, point.u, np.inf)
        if index < 0 or distance > SAME_END * (extent + self.extents[index]):
            index, self.places = len(self), np.vstack([self.places, point.u])
            columns = [self.values, self.extents, self.spreads, self.isolations, self.tries]
            grown = np.hstack([columns, np.zeros((5, 1))])
            self.values, self.extents, self.spreads, self.isolations, self.tries = grown
        elif point.f >= self.values[index]:
            return False
        self.places[index], self.values[index] = point.u, point.f
        self.extents[index], self.spreads[index] = extent, spread
        self.lowest = min(self.lowest, point.f)
        distances = distances_to(self.places, point.u)
        higher, lower = self.values > point.f + self.within, self.values < point.f - self.within
        self.isolations[higher] = np.minimum(self.isolations, distances)[higher]
        self.isolations[index] = distances[lower].min(initial=len(point.u) ** 0.5)
        return True

    def lack(self, places: np.ndarray, extents: np.ndarray) -> np.ndarray:
        """Which of these places, each known to within its extent, are not ends yet."""
        gaps = [nearest_below(self.places, self.values, u, np.inf)[1] for u in places]
        return np.array(gaps) > SAME_END * extents

    def take_promising(self, typical_value: float) -> int:
        """The end to hop from next: isolated, low, and not tried often."""
        heights = (self.values - self.lowest) / max(typical_value - self.lowest, self.within)
        claims = np.where(self.values < self.ceiling, LOWEST_CLAIM, self.isolations)
        index = (
            np.log(claims / (1 + HEIGHT_COST * heights)) + np.log(FATIGUE) * self.tries
        ).argmax()
        self.tries[index] += 1
        return int(index)

    def neighbours(self, index: int, rng: np.random.Generator) -> np.ndarray:
        """The end itself and some near it, nearest first, on a scale that is drawn at random."""
        lowest = self.values < self.ceiling
        count = (self.places.shape[1] + 2) * NEIGHBOURS_PER_VARIABLE * 2 ** rng.uniform(-1.5, 1)
        if not lowest[index]:
            peers = self.isolations >= self.isolations[index] * 2 ** rng.uniform(-OCTAVES, 0)
        elif rng.random() < 0.5:
            peers, count = lowest, len(self)
        else:
            peers = np.ones(len(self), dtype=bool)
        rows = np.flatnonzero(peers) if np.count_nonzero(peers) > 2 else np.arange(len(self))
        return rows[distances_to(self.places[rows], self.places[index]).argsort()[: int(count)]]
