"""Pswarm's annealing: sweep until the bots are in equilibrium, then narrow their sense of smell."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from ...common.validation import check_choice
from ..space.base import Dissimilarities, sample_rows
from ..space.ordered import OrderedSpace
from ..torus import MOST_BOTS, GridShape, radii_for, reach_of
from .passengers import AmongBots, Seats
from .rules import Rules

SCENTS = ("walk", "plain")
EXACT_ROWS = 1000
"""Up to this many rows, every sweep is exact."""
EXACT_FINISH = 3
"""Radii at the end that are exact whenever the whole matrix is at hand."""
EQUILIBRIUM_GAIN = 0.002
MOST_SWEEPS = 30
MOST_HELD_SWEEPS = 200
"""A radius that is held has no successor to finish its work, so it lasts longer."""


@dataclass(frozen=True)
class SwarmFrame:
    """The swarm after one sweep, in which every bot had a turn.

    Attributes
    ----------
    positions : ndarray of shape (n, 2)
        Column ``i`` lies in ``[0, grid_shape[i])``. The array is never written to again.
    grid_shape : tuple of int
    radius : float
        The current R.
    reach : float
        Distance in cells at which the scent falls to zero.
    payoff : float
        The bots' mean payoff: 0 when neighbours are random rows, 1 when they are identical.
    equilibrium : bool
        True on the sweep that ends a radius.
    progress : float
        From 0 to 1.
    """

    _locate: Callable[[], np.ndarray]
    grid_shape: GridShape
    radius: float
    reach: float
    payoff: float
    equilibrium: bool
    progress: float

    @cached_property
    def positions(self) -> np.ndarray:
        # On demand, since seating millions of rows takes far longer than a sweep.
        return self._locate()


def smelt_by_bots(space: OrderedSpace, scent: str) -> Dissimilarities:
    """The dissimilarities, between the sorted rows, that decide where the bots go."""
    from ..clustering.walk import walk_distance

    return walk_distance(space) if scent == "walk" else space.sorted


def swarm_steps(
    space: OrderedSpace,
    rng: np.random.Generator,
    exact_radii: int | None = None,
    scent: str = "walk",
) -> Generator[SwarmFrame, None, np.ndarray]:
    """Yield the random start and every sweep, and return the final positions.

    The last ``exact_radii`` radii use exact sweeps and the others the linear-time field. By
    default the number follows from the size of the table.
    """
    check_choice("scent", scent, SCENTS)
    swarm = Swarm(space, rng, Rules(scent=scent), exact_radii)

    def frame(radius: float, payoff: float, equilibrium: bool) -> SwarmFrame:
        locate = partial(swarm.seats.positions, swarm.places.copy())
        return SwarmFrame(
            locate, swarm.shape, radius, reach_of(radius), payoff, equilibrium, swarm.progress
        )

    # Zero is the expected payoff of a random start, so this frame waits for no dissimilarity.
    yield frame(swarm.radius, 0.0, False)
    while not swarm.is_at_rest:
        sweep = swarm.sweep()
        yield frame(sweep.radius, sweep.payoff, sweep.equilibrium)
    return swarm.positions


class Sweep(NamedTuple):
    """``payoff`` is the bots' mean at the ends of their turns, and ``found`` at the starts."""

    radius: float
    payoff: float
    found: float
    equilibrium: bool


class Swarm:
    """Bots on a grid, in the space's sorted order, and how far their annealing has come."""

    def __init__(
        self,
        space: OrderedSpace,
        rng: np.random.Generator,
        rules: Rules,
        exact_radii: int | None = None,
    ) -> None:
        self.space, self.rng, self.rules = space, rng, rules
        self.shape = rules.grid(space.n)
        self._bots = sample_rows(space.n, MOST_BOTS)
        cells = rng.choice(math.prod(self.shape), len(self._bots), replace=False)
        self.places = np.array(np.divmod(cells, self.shape[1]), np.float32)
        self.taken = np.zeros(self.shape, bool)
        self.taken.flat[cells] = True
        self.pinned = np.zeros(len(self._bots), bool)
        self.seats = Seats(space.rank % len(self._bots))
        self.radii = rules.radii(space.n, self.shape)
        self.stage = self.sweeps = 0
        """Which of the radii is in use, and for how many sweeps it has been."""
        self.fewest_sweeps = MOST_SWEEPS * rules.is_held
        self._exact_radii = exact_radii
        self._smelt: Any = None
        self._field: Any = None
        self._exact: Any = None

    @property
    def positions(self) -> np.ndarray:
        """Of the table's rows, in its order."""
        return self.seats.positions(self.places).astype(np.float64)

    @property
    def radius(self) -> float:
        return self.radii[min(self.stage, len(self.radii) - 1)]

    @property
    def is_at_rest(self) -> bool:
        return self.stage == len(self.radii)

    @property
    def progress(self) -> float:
        return (self.stage + self.sweeps / (self.sweeps + 5)) / len(self.radii)

    def resume(self, rules: Rules, radius: float) -> None:
        """Go on from the stage nearest to ``radius``, after rules or places were changed by hand.

        A few misplaced bots hardly show in the mean gain, so the stage is not cut short.
        """
        if rules.distance != self.rules.distance:
            self._smelt = self._field = None
        self.rules, self.radii, self._exact = rules, rules.radii(self.space.n, self.shape), None
        self.stage, self.sweeps = int(np.abs(np.log(self.radii) - math.log(radius)).argmin()), 0
        self.fewest_sweeps = MOST_SWEEPS * (self.stage == len(self.radii) - 1)
        if self._field:
            self._field.forget_places()

    def sweep(self) -> Sweep:
        """Give every bot a turn. At an equilibrium, the next sweep has the next radius."""
        from .moves import Turn

        rules, radius, is_last = self.rules, self.radius, self.stage == len(self.radii) - 1
        turn = Turn.of(rules, radius, self.shape, self.pinned)
        engine, share = self._engine(turn.period), rules.share_at_once(self.progress)
        before, after = engine.sweep(self.places, self.taken, turn, share, self.rng)
        cost, unit = _mean_cost(after), self._smelt.squeeze.mean
        self.sweeps += 1
        settled = self.sweeps == (MOST_HELD_SWEEPS if rules.is_held else MOST_SWEEPS) or (
            self.sweeps >= self.fewest_sweeps
            and _in_equilibrium(abs(_mean_gain(before, after, cost)), 1 - cost / unit)
        )
        if settled:
            self.stage, self.sweeps, self.fewest_sweeps = self.stage + 1, 0, 0
            is_usual = (rules.radius, rules.scent, rules.torus) == ("auto", "walk", True)
            if is_last and engine is self._field and is_usual and not self.pinned.any():
                self._huddle()
        return Sweep(radius, 1 - cost / unit, 1 - _mean_cost(before) / unit, settled)

    def _huddle(self) -> None:
        from ..clustering.walk import walk_distance
        from .huddle import huddle

        seed = int(self.rng.integers(1 << 62))
        huddle(self.places, self.taken, self._bots, walk_distance(self.space), seed)

    def _engine(self, period: GridShape) -> Any:
        """What makes this sweep: the user's functions, exact sums, or the linear-time field."""
        from ..clustering.walk import walk_distance
        from .exact import ExactSwarm
        from .field import FieldSwarm
        from .scripted import ScriptedSwarm

        space, rules = self.space, self.rules
        if self._smelt is None:
            self._smelt = smelt_by_bots(space, rules.distance)
            if space.n > len(self._bots):
                self._smelt = AmongBots(self._smelt, self._bots)
                self.seats = Seats.on(self._bots, walk_distance(space).leader, space.rank, self.rng)
        smelt = self._smelt
        if not self._is_exact(smelt):
            self._field = self._field or FieldSwarm(smelt, self.rng)
            return self._field
        if self._exact is None:
            matrix, scent = smelt.squeeze(smelt.matrix), rules.scent
            if rules.move or callable(scent):
                self._exact = ScriptedSwarm(matrix, scent if callable(scent) else None, rules.move)
            else:
                self._exact = ExactSwarm(matrix, self.places, self.shape, period)
        return self._exact

    def _is_exact(self, smelt: Dissimilarities) -> bool:
        usual, count = radii_for(self.space.n, self.shape), self._exact_radii
        if count is None:
            count = len(usual) if self.space.n <= EXACT_ROWS else EXACT_FINISH
        return bool(count and smelt.n <= smelt.matrix_rows and self.radius <= usual[-count])


def _in_equilibrium(gain: float, payoff: float) -> bool:
    """Whether a sweep's gain, given as a share of the cost, is small beside cost and payoff alike.

    In many dimensions, and at the random start, most of the cost is an offset that no single move
    can remove. Beside the cost alone, every gain would look small there.
    """
    cost = 1 - payoff
    return gain * cost <= EQUILIBRIUM_GAIN * max(0, min(cost, payoff))


def _mean_cost(costs: np.ndarray) -> float:
    from .moves import NOWHERE

    smelling = costs < NOWHERE
    return float(costs.sum(where=smelling, dtype=np.float64) / max(1, np.count_nonzero(smelling)))


def _mean_gain(before: np.ndarray, after: np.ndarray, cost: float) -> float:
    """Relative to each bot's own cost, so that a far outlier's huge one cannot mask the rest."""
    return float(((before - after) / (before + 1e-3 * np.float32(cost) + 1e-30)).mean())
