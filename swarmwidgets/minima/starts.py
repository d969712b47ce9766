"""The samples from which the search for the lowest minima may start a fresh descent."""

import numpy as np

from .ends import Ends
from .nearby import distances_to, nearest_below
from .objective import Point, slopeless

MOST_STARTS = 4000
"""Isolation takes the square of their number to measure, so only the most isolated are kept."""
HEIGHT_POWER = 0.25
"""Among remote starts the lower ones are preferred, but only slightly."""
LANDMARKS = 20
"""How many of the lowest ends a start is compared with."""


class Starts:
    """The lower half of all samples, each with its distance to the nearest lower point."""

    def __init__(self, dimensions: int) -> None:
        self.places = np.empty((0, dimensions))
        self.values, self.isolations = np.empty((2, 0))
        self.unused = np.empty(0, dtype=bool)
        self.typical_value = np.inf

    @property
    def are_used_up(self) -> bool:
        return not self.unused.any()

    def add(self, points: np.ndarray, values: np.ndarray, ends: Ends) -> None:
        lower = np.argsort(values)[: (np.count_nonzero(values < np.inf) + 1) // 2]
        if not len(lower):
            return
        kept = np.argsort(-self.isolations)[: max(MOST_STARTS - len(lower), MOST_STARTS // 4)]
        self.places = np.vstack([self.places[kept], points[lower]])
        self.values = np.append(self.values[kept], values[lower])
        self.unused = np.append(self.unused[kept], np.ones(len(lower), dtype=bool))
        self.typical_value = float(np.median(self.values))
        places, heights = np.vstack([self.places, ends.places]), np.append(self.values, ends.values)
        gaps = [
            nearest_below(places, heights, *row)[1]
            for row in zip(self.places, self.values, strict=True)
        ]
        self.isolations = np.minimum(gaps, points.shape[1] ** 0.5 / 2)

    def cover(self, end: Point) -> None:
        """Make the samples round an end less isolated."""
        distances = np.where(self.values > end.f, distances_to(self.places, end.u), np.inf)
        self.isolations = np.minimum(self.isolations, distances)

    def take(self, ends: Ends, rng: np.random.Generator) -> tuple[Point, float]:
        """The most isolated unused sample; half the time, one that is also far from all finds."""
        claims = self.isolations
        if len(ends) and rng.random() < 0.5:
            landmarks = rng.permutation(ends.places[ends.values < ends.ceiling])[:LANDMARKS]
            remoteness = np.min([distances_to(self.places, u) for u in landmarks], axis=0)
            heights = np.maximum(self.values - ends.lowest, ends.within)
            claims = claims * remoteness / heights**HEIGHT_POWER
        index = np.where(self.unused, claims, -1).argmax()
        self.unused[index] = False
        return slopeless(self.places[index], self.values[index]), float(self.isolations[index])
