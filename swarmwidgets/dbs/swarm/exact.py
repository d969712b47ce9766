"""Sweeps in which every bot smells every other one: quadratic time, no approximation."""

import numpy as np

from ...common.kernels import kernel
from ..space.nearest import FAST
from ..torus import GridShape
from .moves import NOWHERE, Turn, is_careless, trial_cell

FARTHEST, OUT_OF_REACH = 27_000, 38_000
"""Squared distances beyond any reach. Together they still fit 16 bits."""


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
def _measure(squares: np.ndarray, bot: int, place: int, period: int) -> None:
    """Record the bot's squared distance from each line, or from each column."""
    for line in range(len(squares)):
        gap = abs(line - place)
        squares[line, bot] = min(min(gap, period - gap) ** 2, FARTHEST)


@kernel()
def _sweep(
    matrix: np.ndarray,
    down: np.ndarray,
    across: np.ndarray,
    places: np.ndarray,
    taken: np.ndarray,
    order: np.ndarray,
    seed: int,
    turn: Turn,
    batch: int,
    costs: np.ndarray,
) -> None:
    wishes = np.empty((batch, 2), np.int64)
    for first in range(0, len(order), batch):
        bots = order[first : first + batch]
        for waiting, bot in enumerate(bots):
            x, y = int(places[0, bot]), int(places[1, bot])
            u, v, best_x, best_y, best = x, y, x, y, NOWHERE
            careless = is_careless(seed, bot, turn)
            for trial in range(-1, 0 if turn.pinned[bot] else turn.trials):
                if trial >= 0:
                    u, v = trial_cell(seed, bot, trial, x, y, taken, turn)
                    if u < 0:
                        continue
                    if careless:
                        best_x, best_y = u, v
                        break
                # A bot that smelt itself would be best off alone.
                own, down[u, bot] = down[u, bot], OUT_OF_REACH
                cost = _cost(down[u], across[v], matrix[bot], turn.reach)
                down[u, bot] = own
                if trial < 0:
                    best = costs[0, bot] = cost
                elif cost < best:
                    best, best_x, best_y = cost, u, v
            costs[1, bot], wishes[waiting, 0], wishes[waiting, 1] = best, best_x, best_y
        for waiting, bot in enumerate(bots):
            u, v = wishes[waiting, 0], wishes[waiting, 1]
            if not taken[u, v]:
                taken[int(places[0, bot]), int(places[1, bot])], taken[u, v] = False, True
                places[0, bot], places[1, bot] = u, v
                _measure(down, bot, u, turn.period[0])
                _measure(across, bot, v, turn.period[1])


class ExactSwarm:
    """Bots take their turns in random order: one after another, unless a share moves at once.

    Each bot's squared distance from every line and column is kept in two tables, so that its
    distance from a cell takes one addition.
    """

    def __init__(
        self, matrix: np.ndarray, places: np.ndarray, shape: GridShape, period: GridShape
    ) -> None:
        self._matrix = matrix
        self._squares = []
        for along, size, repeat in zip(places, shape, period, strict=True):
            gaps = np.abs(np.arange(size, dtype=np.float32)[:, None] - along)
            squares = np.square(np.minimum(gaps, repeat - gaps))
            self._squares.append(np.minimum(squares, FARTHEST).astype(np.uint16))

    def sweep(
        self,
        places: np.ndarray,
        taken: np.ndarray,
        turn: Turn,
        share: float | None,
        rng: np.random.Generator,
    ) -> np.ndarray:
        """Give every bot one turn, and return its cost before and after as two rows."""
        costs, (down, across) = np.empty_like(places), self._squares
        order, seed = rng.permutation(len(self._matrix)), int(rng.integers(1 << 62))
        batch = max(1, round((share or 0) * len(order)))
        _sweep(self._matrix, down, across, places, taken, order, seed, turn, batch, costs)
        return costs
