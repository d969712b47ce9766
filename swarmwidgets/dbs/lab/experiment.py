"""One swarm from one seed, with all that was done to it and a record of every sweep."""

from typing import Any, NamedTuple

import numpy as np

from ..space.ordered import OrderedSpace
from ..swarm.moves import seat
from ..swarm.pswarm import Swarm
from ..swarm.rules import Rules
from .gauges import Gauges

SHAKE = 0.25
"""A shake throws each bot up to this share of the grid's height, and reheats the radius to it."""


class Record(NamedTuple):
    """One sweep. ``payoff`` is the bots' mean at the starts of their turns."""

    sweep: int
    radius: float
    payoff: float
    moves: float
    trustworthiness: float
    equilibrium: bool


class Experiment:
    """Rows go in and out by their position in the table."""

    def __init__(self, space: OrderedSpace, gauges: Gauges, rules: Rules, seed: int) -> None:
        self.gauges, self.seed = gauges, seed
        self.swarm = Swarm(space, np.random.default_rng(seed), rules)
        self.history: list[Record] = []
        self._is_untouched = True

    @property
    def pinned(self) -> np.ndarray:
        return np.flatnonzero(self.swarm.pinned[self.swarm.space.rank])

    def sweep(self) -> None:
        swarm, before = self.swarm, self.swarm.places.copy()
        if swarm.is_at_rest:
            swarm.resume(swarm.rules, swarm.radius)
        sweep, self._is_untouched = swarm.sweep(), False
        moves = float((swarm.places != before).any(axis=0).mean())
        trust = self.gauges.trustworthiness(swarm.positions, swarm.shape, swarm.rules.torus)
        self.history.append(
            Record(
                len(self.history) + 1, sweep.radius, sweep.found, moves, trust, sweep.equilibrium
            )
        )

    def landscape(self) -> np.ndarray:
        swarm = self.swarm
        return self.gauges.landscape(swarm.positions, swarm.shape, swarm.rules.torus, swarm.radius)

    def adopt(self, space: OrderedSpace, gauges: Gauges, rules: Rules) -> None:
        """Go on under other rules, another metric, or with rows added at the table's end."""
        old, self.gauges = self.swarm, gauges
        if self._is_untouched:
            self.swarm = Swarm(space, np.random.default_rng(self.seed), rules)
            return
        if space is not old.space or rules.grid(space.n) != old.shape:
            self.swarm = new = Swarm(space, old.rng, rules)
            known = space.rank[: old.space.n]
            new.pinned[known] = old.pinned[old.space.rank]
            wanted = new.places.T.copy()
            wanted[known] = (old.positions + 0.5) * np.divide(new.shape, old.shape)
            self._seat(space.rank, wanted[space.rank])
        self.swarm.resume(rules, old.radius * self.swarm.shape[0] / old.shape[0])

    def place(self, rows: np.ndarray, cells: Any) -> None:
        """Put rows on, or as near as is free to, one cell or a cell each."""
        self._seat(self.swarm.space.rank[rows], np.broadcast_to(cells, (len(rows), 2)))
        self._wake(self.swarm.radius)

    def pin(self, rows: np.ndarray, pinned: bool) -> None:
        self.swarm.pinned[self.swarm.space.rank[rows]] = pinned
        self._is_untouched = False
        if not pinned:
            self._wake(self.swarm.radius)

    def shake(self) -> None:
        swarm = self.swarm
        loose, reach = np.flatnonzero(~swarm.pinned), SHAKE * swarm.shape[0]
        self._seat(loose, swarm.places.T[loose] + swarm.rng.uniform(-reach, reach, (len(loose), 2)))
        self._wake(max(reach, swarm.radius))

    def _wake(self, radius: float) -> None:
        self._is_untouched = False
        self.swarm.resume(self.swarm.rules, radius)

    def _seat(self, bots: np.ndarray, wanted: np.ndarray) -> None:
        swarm, size = self.swarm, np.array(self.swarm.shape)
        cells = np.floor(wanted).astype(np.int64)
        cells = cells % size if swarm.rules.torus else cells.clip(0, size - 1)
        swarm.taken[tuple(swarm.places[:, bots].astype(int))] = False
        seat(np.ascontiguousarray(cells.T), bots, swarm.places, swarm.taken)
