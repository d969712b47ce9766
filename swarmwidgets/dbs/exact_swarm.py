"""Sweeps in which every bot smells every other one: quadratic time, no approximation."""

import numpy as np
from numba import njit

from .moves import NOWHERE, TRIALS, trial_cell
from .nearest import FAST
from .torus import reach_of


@njit(cache=True, nogil=True, fastmath=FAST)
def _cost(
    x: int, y: int, places: np.ndarray, row: np.ndarray, lines: int, columns: int, reach: float
) -> np.float32:
    """The h-weighted mean of ``row`` around a cell. Branch-free float32, so that it vectorises."""
    xs, ys = places[0], places[1]
    total = weight = zero = np.float32(0)
    for other in range(len(row)):
        dx, dy = abs(xs[other] - np.float32(x)), abs(ys[other] - np.float32(y))
        dx, dy = min(dx, np.float32(lines) - dx), min(dy, np.float32(columns) - dy)
        h = max(zero, np.float32(reach * reach) - dx * dx - dy * dy)
        total += h * row[other]
        weight += h
    return total / weight if weight > 0 else NOWHERE


@njit(cache=True, nogil=True)
def _sweep(
    matrix: np.ndarray,
    places: np.ndarray,
    taken: np.ndarray,
    order: np.ndarray,
    seed: int,
    radius: int,
    reach: float,
    costs: np.ndarray,
) -> None:
    lines, columns = taken.shape
    for bot in order:
        x, y = int(places[0, bot]), int(places[1, bot])
        # Out of reach while it chooses: a bot that smelt itself would be best off alone.
        places[0, bot] = 1e9
        best = costs[0, bot] = _cost(x, y, places, matrix[bot], lines, columns, reach)
        best_x, best_y = x, y
        for trial in range(TRIALS):
            u, v = trial_cell(seed, bot, trial, x, y, lines, columns, radius)
            if not taken[u, v]:
                cost = _cost(u, v, places, matrix[bot], lines, columns, reach)
                if cost < best:
                    best, best_x, best_y = cost, u, v
        taken[x, y] = False
        taken[best_x, best_y] = True
        places[0, bot], places[1, bot] = best_x, best_y
        costs[1, bot] = best


class ExactSwarm:
    """Bots move one after another, in random order."""

    def __init__(self, matrix: np.ndarray) -> None:
        self._matrix = matrix

    def sweep(
        self, places: np.ndarray, taken: np.ndarray, radius: float, rng: np.random.Generator
    ) -> np.ndarray:
        """Give every bot one turn, and return its cost before and after as two rows."""
        costs = np.empty_like(places)
        order, seed = rng.permutation(len(self._matrix)), int(rng.integers(1 << 62))
        _sweep(self._matrix, places, taken, order, seed, round(radius), reach_of(radius), costs)
        return costs
