"""Well-spread samples of a box, walls included."""

from itertools import product

import numpy as np
from scipy.spatial import KDTree
from scipy.stats import qmc

from ..common.kernels import kernel

POOL = 4
"""Candidates for each point that is chosen to fill a gap."""
MOST_CHOSEN = 2000
"""Choosing takes the square of their number, and so many leave no wide gaps anyway."""


class SobolStream:
    """A scrambled Sobol sequence that is read in pieces of any length."""

    def __init__(self, dimensions: int, rng: np.random.Generator) -> None:
        self._engine = qmc.Sobol(dimensions, rng=rng)
        self._unread = self._engine.random(1)

    def take(self, count: int) -> np.ndarray:
        """The next ``count`` points of the unit cube."""
        while len(self._unread) < count:
            doubled = self._engine.random(self._engine.num_generated)
            self._unread = np.concatenate([self._unread, doubled])
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken


def corners(dimensions: int) -> np.ndarray:
    """Every corner of the unit cube."""
    return np.array(list(product([0.0, 1.0], repeat=dimensions)))


def fill_gaps(
    stream: SobolStream, count: int, low: np.ndarray, high: np.ndarray, known: np.ndarray
) -> np.ndarray:
    """About ``count`` points between ``low`` and ``high``, clipped to the cube, far from ``known``.

    Above three dimensions the widest gaps are nearly all on walls, so plain Sobol points are used.
    """
    choosy = len(low) <= 3 and count <= MOST_CHOSEN
    pool = (low + (high - low) * stream.take(count * POOL if choosy else count)).clip(0, 1)
    if not choosy:
        return np.unique(pool, axis=0)
    gaps = KDTree(known).query(pool)[0] ** 2 if len(known) else np.full(len(pool), np.inf)
    return pool[_farthest_first(pool, gaps, count)]


@kernel()
def _farthest_first(pool: np.ndarray, gaps: np.ndarray, count: int) -> np.ndarray:
    chosen = np.empty(count, np.int64)
    latest = -1
    for turn in range(count):
        widest = 0
        for i in range(len(pool)):
            if latest >= 0:
                square = 0.0
                for a in range(pool.shape[1]):
                    square += (pool[i, a] - pool[latest, a]) ** 2
                gaps[i] = min(gaps[i], square)
            if gaps[i] > gaps[widest]:
                widest = i
        chosen[turn] = latest = widest
    return chosen
