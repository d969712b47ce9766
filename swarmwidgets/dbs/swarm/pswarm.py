"""Pswarm's annealing: sweep until the bots are in equilibrium, then narrow their sense of smell."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ...common.validation import check_choice
from ..space.base import Dissimilarities, sample_rows
from ..space.ordered import OrderedSpace
from ..torus import MOST_BOTS, GridShape, grid_for, radii_for, reach_of
from .passengers import AmongBots, Seats

SCENTS = ("walk", "plain")
EXACT_ROWS = 1000
"""Up to this many rows, every sweep is exact."""
EXACT_FINISH = 3
"""Radii at the end that are exact whenever the whole matrix is at hand."""
EQUILIBRIUM_GAIN = 0.002
MOST_SWEEPS = 30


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
    shape = grid_for(space.n)
    radii = radii_for(space.n, shape).tolist()
    bots = sample_rows(space.n, MOST_BOTS)
    cells = rng.choice(math.prod(shape), len(bots), replace=False)
    places = np.array(np.divmod(cells, shape[1]), np.float32)
    taken = np.zeros(shape, bool)
    taken.flat[cells] = True
    seats = Seats(space.rank % len(bots))

    def frame(radius: float, payoff: float, equilibrium: bool, stage: float) -> SwarmFrame:
        locate, progress = partial(seats.positions, places.copy()), stage / len(radii)
        return SwarmFrame(locate, shape, radius, reach_of(radius), payoff, equilibrium, progress)

    # Zero is the expected payoff of a random start, so this frame waits for no dissimilarity.
    yield frame(radii[0], 0.0, False, 0)

    from ..clustering.walk import walk_distance
    from .exact import ExactSwarm
    from .field import FieldSwarm
    from .huddle import huddle

    smelt = smelt_by_bots(space, scent)
    if space.n > len(bots):
        smelt = AmongBots(smelt, bots)
        seats = Seats.on(bots, walk_distance(space).leader, space.rank, rng)
    if exact_radii is None:
        exact_radii = len(radii) if space.n <= EXACT_ROWS else EXACT_FINISH
    first_exact = len(radii) - (exact_radii if smelt.n <= smelt.matrix_rows else 0)
    swarm: ExactSwarm | FieldSwarm
    if first_exact > 0:
        swarm = FieldSwarm(smelt, rng)
    for stage, radius in enumerate(radii):
        if stage == first_exact and smelt.matrix is not None:
            swarm = ExactSwarm(smelt.squeeze(smelt.matrix), places, shape)
        for sweep in range(1, MOST_SWEEPS + 1):
            cost, gain = _summarise(*swarm.sweep(places, taken, radius, rng))
            payoff = 1 - cost / smelt.squeeze.mean
            settled = sweep == MOST_SWEEPS or _in_equilibrium(gain, payoff)
            if settled and stage + 1 == first_exact == len(radii) and scent == "walk":
                huddle(places, taken, bots, walk_distance(space), int(rng.integers(1 << 62)))
            yield frame(radius, payoff, settled, stage + (1 if settled else sweep / (sweep + 5)))
            if settled:
                break
    return seats.positions(places).astype(np.float64)


def _in_equilibrium(gain: float, payoff: float) -> bool:
    """Whether a sweep's gain, given as a share of the cost, is small beside cost and payoff alike.

    In many dimensions, and at the random start, most of the cost is an offset that no single move
    can remove. Beside the cost alone, every gain would look small there.
    """
    cost = 1 - payoff
    return gain * cost <= EQUILIBRIUM_GAIN * max(0, min(cost, payoff))


def _summarise(before: np.ndarray, after: np.ndarray) -> tuple[float, float]:
    """Mean cost, and mean relative gain, which a far outlier's huge cost cannot mask."""
    from .moves import NOWHERE

    smelling = after < NOWHERE
    cost = after.sum(where=smelling, dtype=np.float64) / max(1, np.count_nonzero(smelling))
    return float(cost), float(
        ((before - after) / (before + 1e-3 * np.float32(cost) + 1e-30)).mean()
    )
