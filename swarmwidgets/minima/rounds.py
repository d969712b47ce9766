"""Samples in growing rounds, and the rule for when there have been enough."""

from typing import NamedTuple

import numpy as np

from .archive import Archive
from .integers import IntegerSettler
from .noisy import NoisySettler
from .sampling import SobolStream, corners, fill_gaps
from .settle import Settler

FIRST_ROUND, FIRST_ROUND_PER_DIMENSION, LARGEST_FIRST_ROUND = 48, 16, 176
GROWTH, FRUITLESS_GROWTH = 1.3, 2.0
"""Small rounds find minima in few calls. Once they find none, they only cost time."""
MOST_AT_ONCE = 6000
PATIENCE = 3
"""A search stops at this many times the effort that its discoveries took."""
STRAGGLERS = 7
"""The latest of every so many discoveries do not count: tiny basins turn up for ever."""
SAMPLES_PER_DIMENSION = 160
"""With several minima, at least this many samples are drawn per dimension."""
CALLS_PER_DIMENSION = 4000
"""Fewer samples will do once they and their descents have cost this much."""
CALLS_FOR_ONE_BASIN = 2300
"""While all drains to one place, samples may cost no more than this."""


class Move(NamedTuple):
    """One step of a search: a round of samples, or the trail of one descent."""

    kind: str
    points: np.ndarray
    progress: float


def effort_of(discoveries: list[int]) -> int:
    """The effort, from that spent at each discovery, by which nearly all had been made."""
    return discoveries[-1 - len(discoveries) // STRAGGLERS] if discoveries else 0


def settler_for(archive: Archive) -> Settler:
    """The kind of descent that the problem needs. Noise is known after the first sample."""
    if archive.objective.is_noisy:
        return NoisySettler(archive)
    return IntegerSettler(archive) if archive.objective.box.has_integers else Settler(archive)


class Rounds:
    """Counts the samples drawn, and how many there were at each discovery."""

    def __init__(self, archive: Archive, min_samples: int | None = None) -> None:
        self._archive, self._objective = archive, archive.objective
        self._min_samples, self._calls_before = min_samples, self._objective.calls.nfev
        self.stream = SobolStream(self._objective.dimensions, archive.rng)
        self.samples = self.count = 0
        self.discoveries: list[int] = []

    @property
    def spacing(self) -> float:
        """The usual distance between samples."""
        return max(self.samples, 1) ** (-1 / self._objective.dimensions)

    @property
    def enough(self) -> int:
        """The sample size at which the search will stop, unless more minima turn up."""
        objective, effort = self._objective, effort_of(self.discoveries)
        least = SAMPLES_PER_DIMENSION * objective.dimensions
        if len(self._archive.minima) == 1:
            least = min(least, CALLS_FOR_ONE_BASIN // objective.calls_per_point)
            effort *= effort > self._first
        if objective.calls.nfev - self._calls_before > CALLS_PER_DIMENSION * objective.dimensions:
            least = min(least, self.samples)
        return max(self._min_samples or least, PATIENCE * effort, 1)

    @property
    def _first(self) -> int:
        d = self._objective.dimensions
        return min(FIRST_ROUND + FIRST_ROUND_PER_DIMENSION * d, LARGEST_FIRST_ROUND)

    @property
    def are_enough(self) -> bool:
        return self.samples >= self.enough

    def move(self, kind: str, points: np.ndarray) -> Move:
        return Move(kind, points, min(self.samples / self.enough, 1.0))

    def note_discoveries(self) -> None:
        """Credit the minima that are new to the samples drawn so far."""
        self.discoveries += [self.samples] * (len(self._archive.minima) - len(self.discoveries))

    def draw(self, known: np.ndarray) -> np.ndarray:
        """The next round's points, in the gaps between the ``known`` ones."""
        d, is_first = self._objective.dimensions, not self.count
        growth = GROWTH if self.samples in self.discoveries[-1:] else FRUITLESS_GROWTH
        wanted = self._first if is_first else min(growth * self.samples, self.enough)
        # Under a tight budget, leave calls for the descents.
        count = int(max(1, min(wanted - self.samples, max(self._objective.affordable / 3, 2))))
        self.samples, self.count = self.samples + count, self.count + 1
        # Reaching past the walls and clipping puts samples on them.
        margin = np.full(d, self.spacing / d * 0.5)
        if is_first and d <= 3 and count > 2**d:
            # With the corners known, the models never have to extrapolate.
            inside = fill_gaps(self.stream, count - 2**d, -margin, 1 + margin, corners(d))
            return np.concatenate([corners(d), inside])
        return fill_gaps(self.stream, count, -margin, 1 + margin, known)

    def draw_more(self) -> np.ndarray:
        """Half as many points again, anywhere."""
        count = int(min(self.samples / 2, MOST_AT_ONCE, max(self._objective.affordable / 3, 1))) + 1
        self.samples, self.count = self.samples + count, self.count + 1
        return self.stream.take(count)

    def explain(self) -> str:
        """Why the search stopped."""
        effort, late = effort_of(self.discoveries), ""
        if effort:
            stragglers = sum(samples > effort for samples in self.discoveries)
            new = "none was" if not stragglers else f"only {stragglers} turned out"
            late = f" because {new} new after the first {effort:,}"
        return (
            f"Stopped after {self.samples:,} samples{late}; "
            "a basin much smaller than the gaps between samples can still be missed."
        )
