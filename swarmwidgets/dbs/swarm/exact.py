"""Sweeps in which every bot smells every other one: quadratic time, no approximation."""

import numpy as np

from ...common.kernels import kernel
from ..space.nearest import FAST
from ..torus import GridShape, reach_of
from .moves import NOWHERE, TRIALS, trial_cell

OUT_OF_REACH = 40_000
"""A squared distance beyond any reach, which still leaves room in 16 bits to add another."""


@kernel(fastmath=FAST)
def _cost(down: np.ndarray, across: np.ndarray, row: np.ndarray, reach: float) -> np.float32:
    """The h-weighted mean of ``row``. Branch-free and narrow, so that it vectorises."""
    total = weight = zero = np.float32(0)
    for other in range(len(row)):
        square = np.float32(np.uint16(down[other] + across[other]))
        h = max(zero, np.float32(reach * reach) - square)
        total += h * row[other]
        weight += h
    return total / weight if weight > 0 else NOWHERE


@kernel()
def _measure(squares: np.ndarray, bot: int, place: int) -> None:
    """Record the bot's squared distance from each line, or from each column."""
    for line in range(len(squares)):
        gap = abs(line - place)
        squares[line, bot] = min(gap, len(squares) - gap) ** 2


@kernel()
def _sweep(
    matrix: np.ndarray,
    down: np.ndarray,
    across: np.ndarray,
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
        u, v, best_x, best_y, best = x, y, x, y, NOWHERE
        for trial in range(-1, TRIALS):
            if trial >= 0:
                u, v = trial_cell(seed, bot, trial, x, y, lines, columns, radius)
                if taken[u, v]:
                    continue
            # A bot that smelt itself would be best off alone.
            own, down[u, bot] = down[u, bot], OUT_OF_REACH
            cost = _cost(down[u], across[v], matrix[bot], reach)
            down[u, bot] = own
            if trial < 0:
                best = costs[0, bot] = cost
            elif cost < best:
                best, best_x, best_y = cost, u, v
        costs[1, bot] = best
        if best_x != x or best_y != y:
            taken[x, y], taken[best_x, best_y] = False, True
            places[0, bot], places[1, bot] = best_x, best_y
            _measure(down, bot, best_x)
            _measure(across, bot, best_y)


class ExactSwarm:
    """Bots move one after another, in random order.

    Each bot's squared distance from every line and column is kept in two tables, so that its
    distance from a cell takes one addition.
    """

    def __init__(self, matrix: np.ndarray, places: np.ndarray, grid_shape: GridShape) -> None:
        self._matrix = matrix
        self._squares = []
        for along, size in zip(places, grid_shape, strict=True):
            gaps = np.abs(np.arange(size, dtype=np.float32)[:, None] - along)
            self._squares.append(np.square(np.minimum(gaps, size - gaps)).astype(np.uint16))

    def sweep(
        self, places: np.ndarray, taken: np.ndarray, radius: float, rng: np.random.Generator
    ) -> np.ndarray:
        """Give every bot one turn, and return its cost before and after as two rows."""
        costs, (down, across) = np.empty_like(places), self._squares
        order, seed = rng.permutation(len(self._matrix)), int(rng.integers(1 << 62))
        reach = reach_of(radius)
        _sweep(self._matrix, down, across, places, taken, order, seed, round(radius), reach, costs)
        return costs
