"""Sweeps in plain Python, in which a user's functions stand in for the scent or the move."""

from collections.abc import Callable
from numbers import Integral

import numpy as np

from ..torus import neighbourhood, torus_offsets
from .moves import NOWHERE, Turn, is_careless, trial_cell

MOST_ROWS = 500
"""A sweep calls Python five times for each row."""


class ScriptedSwarm:
    """``scent(distances, dissimilarities, radius)`` gives a cost; ``move(costs, rng)`` an index.

    The costs that a sweep returns are the usual ones, so that payoffs can be compared.
    """

    def __init__(self, matrix: np.ndarray, scent: Callable | None, move: Callable | None) -> None:
        self._matrix, self._scent, self._move = matrix, scent, move

    def sweep(
        self,
        places: np.ndarray,
        taken: np.ndarray,
        turn: Turn,
        share: float | None,
        rng: np.random.Generator,
    ) -> np.ndarray:
        """As `ExactSwarm.sweep`. If a function fails, the bots stay where they were."""
        moved, occupied, costs = places.copy(), taken.copy(), np.empty_like(places)
        order, seed = rng.permutation(len(self._matrix)), int(rng.integers(1 << 62))
        batch = max(1, round((share or 0) * len(order)))
        for bots in np.split(order, range(batch, len(order), batch)):
            wishes = [self._choose(bot, moved, occupied, turn, seed, rng, costs) for bot in bots]
            for bot, cell in zip(bots, wishes, strict=True):
                if not occupied[cell]:
                    occupied[tuple(moved[:, bot].astype(int))], occupied[cell] = False, True
                    moved[:, bot] = cell
        places[:], taken[:] = moved, occupied
        return costs

    def _choose(
        self,
        bot: int,
        places: np.ndarray,
        taken: np.ndarray,
        turn: Turn,
        seed: int,
        rng: np.random.Generator,
        costs: np.ndarray,
    ) -> tuple[int, int]:
        here = int(places[0, bot]), int(places[1, bot])
        trials = (trial_cell(seed, bot, trial, *here, taken, turn) for trial in range(turn.trials))
        cells = [here, *(cell for cell in trials if cell[0] >= 0 and not turn.pinned[bot])]
        others = np.arange(len(self._matrix)) != bot
        steps = torus_offsets(np.array(cells, np.float32)[:, None], places.T[others], turn.period)
        squares, row = steps[..., 0] ** 2 + steps[..., 1] ** 2, self._matrix[bot, others]
        weights = neighbourhood(squares, turn.reach)
        totals = weights.sum(axis=1)
        usual = np.where(totals > 0, weights @ row / np.maximum(totals, 1e-30), NOWHERE)
        smelt = np.where(totals > 0, usual, np.inf)
        if self._scent:
            radius = turn.reach / np.sqrt(np.pi)
            smelt = np.array([_cost(self._scent(np.sqrt(own), row, radius)) for own in squares])
        chosen = self._move(smelt, rng) if self._move else smelt.argmin()
        if not (isinstance(chosen, Integral) and 0 <= int(chosen) < len(cells)):
            raise ValueError(
                f"move must return the position of one of the costs; got {chosen!r:.60}."
            )
        costs[:, bot] = usual[0], usual[chosen] if totals[chosen] else usual[0]
        return cells[min(1, len(cells) - 1) if is_careless(seed, bot, turn) else chosen]


def _cost(answer: object) -> float:
    """NaN, as from 0/0 with nobody in reach, is the worst of costs."""
    cost = np.asarray(answer)
    if cost.shape or cost.dtype.kind not in "fiub":
        raise ValueError(f"scent must return one number, the cost of a cell; got {answer!r:.60}.")
    return np.inf if np.isnan(cost) else float(cost)
