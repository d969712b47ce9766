"""The jumps that a bot tries, shared by the exact and the linear-time swarm."""

import numpy as np
from numba import njit

TRIALS = 4
NOWHERE = np.float32(1e30)
"""The cost of a cell with no other bot in reach."""


@njit(cache=True, nogil=True)
def scramble(seed: int, counter: int) -> int:
    """62 random bits that depend only on the arguments, so threads can draw in any order."""
    bits = np.uint64(seed) + np.uint64(counter) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(2))  # type: ignore[return-value]


@njit(cache=True, nogil=True)
def trial_cell(
    seed: int, bot: int, trial: int, x: int, y: int, lines: int, columns: int, radius: int
) -> tuple[int, int]:
    """A random cell: within half the grid for the first two trials, else within ``radius``."""
    span = lines // 2 if trial < TRIALS // 2 else radius
    bits = scramble(seed, bot * TRIALS + trial)
    x += ((bits & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    y += ((bits >> 24 & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    return x + lines * ((x < 0) - (x >= lines)), y + columns * ((y < 0) - (y >= columns))
