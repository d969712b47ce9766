"""Sweeps in linear time, in which bots read their scent from a shared field.

The neighbourhood is wide, so the scent is smooth. With the dissimilarities factored as
D ≈ A diag(s) Aᵀ, a bot's cost at p is ``A_i · s · field(p) / count(p)``, where ``field`` is the
rows of A, laid on a coarse grid at the bots' places and convolved with h.
"""

import math

import numpy as np

from ...common.blas import serial_blas
from ...common.kernels import kernel
from ...common.threads import map_ranges
from ..space.base import Dissimilarities
from ..space.linear_algebra import Landmarks, orient
from ..space.nearest import FAST
from ..torus import Layers
from .moves import NOWHERE, Turn, is_careless, trial_cell

LANDMARKS = 256
CHANNELS = 64
"""Columns of A, and a last one that counts the bots."""
NODES_PER_REACH = 4
FEWEST_NODES, MOST_NODES = 16, 128
SHIFTS, MOST_SHIFTS = 2, 20
"""Only one shift of the bots moves at a time; all at once would overshoot."""


@serial_blas()
def factorise(space: Dissimilarities, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A and s from landmarks (Nyström), keeping the eigenvalues largest in magnitude."""
    drawn = rng.choice(space.n, min(LANDMARKS - len(space.representatives), space.n), replace=False)
    landmarks = Landmarks(space, np.union1d(drawn, space.representatives))
    squeeze = space.squeeze
    values, vectors = np.linalg.eigh(squeeze(landmarks.between).astype(np.float64))
    kept = np.argsort(-np.abs(values), kind="stable")[: CHANNELS - 1]
    kept = kept[np.abs(values[kept]) > 1e-6 * np.abs(values[kept[0]])]
    basis = np.zeros((len(values), CHANNELS), np.float32)
    basis[:, : len(kept)] = orient(vectors[:, kept]) / np.sqrt(np.abs(values[kept]))
    signs = np.zeros(CHANNELS, np.float32)
    signs[: len(kept)] = np.sign(values[kept])
    factors = landmarks.describe(lambda block: squeeze(block) @ basis)
    factors[:, -1] = 1
    return factors, signs


@kernel(fastmath=FAST)
def _deposit(sums: np.ndarray, x: float, y: float, row: np.ndarray, sign: float) -> None:
    """Add ``sign * row`` to the node nearest to (x, y), which are in units of nodes."""
    u, v = int(x + 0.5), int(y + 0.5)
    node = sums[u if u < sums.shape[0] else 0, v if v < sums.shape[1] else 0]
    for channel in range(CHANNELS):
        node[channel] += sign * row[channel]


@kernel()
def _deposit_all(sums: np.ndarray, places: np.ndarray, factors: np.ndarray, zoom: tuple) -> None:
    for bot in range(len(factors)):
        _deposit(sums, places[0, bot] * zoom[0], places[1, bot] * zoom[1], factors[bot], 1.0)


@kernel(fastmath=FAST)
def _read(field: np.ndarray, x: float, y: float, row: np.ndarray) -> tuple[float, float]:
    """Weighted sum of dissimilarities and of bots at (x, y), by bilinear interpolation."""
    u, v = int(x), int(y)
    s, t = np.float32(x - u), np.float32(y - v)
    one = np.float32(1)
    a, b, c, d = (one - s) * (one - t), (one - s) * t, s * (one - t), s * t
    p, q, r, w = field[u, v], field[u, v + 1], field[u + 1, v], field[u + 1, v + 1]
    total = np.float32(0)
    for k in range(CHANNELS):
        total += row[k] * (a * p[k] + b * q[k] + c * r[k] + d * w[k])
    last = CHANNELS - 1
    count = a * p[last] + b * q[last] + c * r[last] + d * w[last]
    return total - count, count


@kernel(fastmath=FAST)
def _choose(
    bots: np.ndarray,
    places: np.ndarray,
    taken: np.ndarray,
    factors: np.ndarray,
    own: np.ndarray,
    field: np.ndarray,
    zoom: tuple,
    seed: int,
    turn: Turn,
    wishes: np.ndarray,
    costs: np.ndarray,
) -> None:
    (lines, columns), reach = turn.period, turn.reach
    for bot in bots:
        x, y = int(places[0, bot]), int(places[1, bot])
        u, v = x, y
        best = NOWHERE
        wishes[bot] = -1
        careless = is_careless(seed, bot, turn)
        for trial in range(-1, 0 if turn.pinned[bot] else turn.trials):
            if trial >= 0:
                u, v = trial_cell(seed, bot, trial, x, y, taken, turn)
                if u < 0:
                    continue
                if careless:
                    wishes[bot] = u * taken.shape[1] + v
                    break
            total, count = _read(field, u * zoom[0], v * zoom[1], factors[bot])
            # Take the bot's own share out of the field.
            dx, dy = min(abs(u - x), lines - abs(u - x)), min(abs(v - y), columns - abs(v - y))
            h = max(0.0, 1 - (dx * dx + dy * dy) / (reach * reach))
            cost = NOWHERE
            if count - h > 0.5:
                cost = np.float32(max(0.0, total - h * own[bot]) / (count - h))
            if trial < 0:
                best = costs[0, bot] = cost
            elif cost < best:
                best = cost
                wishes[bot] = u * taken.shape[1] + v
        costs[1, bot] = best


@kernel()
def _move(
    bots: np.ndarray,
    places: np.ndarray,
    taken: np.ndarray,
    factors: np.ndarray,
    sums: np.ndarray,
    zoom: tuple,
    wishes: np.ndarray,
    costs: np.ndarray,
) -> None:
    for bot in bots:
        if wishes[bot] < 0:
            continue
        u, v = divmod(wishes[bot], taken.shape[1])
        if taken[u, v]:
            costs[1, bot] = costs[0, bot]
            continue
        x, y = int(places[0, bot]), int(places[1, bot])
        taken[x, y], taken[u, v] = False, True
        places[0, bot], places[1, bot] = u, v
        _deposit(sums, x * zoom[0], y * zoom[1], factors[bot], -1.0)
        _deposit(sums, u * zoom[0], v * zoom[1], factors[bot], 1.0)


class FieldSwarm:
    """Bots choose their jumps together, on all cores, and the first to claim a cell gets it."""

    def __init__(self, space: Dissimilarities, rng: np.random.Generator) -> None:
        self._factors, self._signs = factorise(space, rng)
        self._own = np.einsum("ik,ik,k->i", self._factors, self._factors, self._signs)
        self._signs[-1] = 1
        self._wishes = np.empty(space.n, np.int64)
        self.forget_places()

    def forget_places(self) -> None:
        """For when bots were moved by anything but a sweep."""
        self._sums = np.empty((0, 0, CHANNELS))

    def sweep(
        self,
        places: np.ndarray,
        taken: np.ndarray,
        turn: Turn,
        share: float | None,
        rng: np.random.Generator,
    ) -> np.ndarray:
        """Give every bot one turn, and return its cost before and after as two rows."""
        reach, factors = turn.reach, self._factors
        lines, columns = (
            min(max(FEWEST_NODES, 8 * math.ceil(NODES_PER_REACH * size / reach / 8)), MOST_NODES)
            for size in turn.period
        )
        zoom = (lines / turn.period[0], columns / turn.period[1])
        if self._sums.shape[:2] != (lines, columns):
            self._sums = np.zeros((lines, columns, CHANNELS))
            _deposit_all(self._sums, places, factors, zoom)
        costs, seed = np.empty_like(places), int(rng.integers(1 << 62))

        def take_turns(bots: np.ndarray) -> None:
            field = self._field(turn.period, reach)
            view = (places, taken, factors, self._own, field, zoom, seed, turn)
            map_ranges(
                lambda start, stop: _choose(bots[start:stop], *view, self._wishes, costs),
                len(bots),
                grain=2500,
            )
            _move(bots, places, taken, factors, self._sums, zoom, self._wishes, costs)

        shifts = SHIFTS if share is None else round(1 / max(share, 1 / MOST_SHIFTS))
        for first in range(shifts):
            take_turns(np.arange(first, len(factors), shifts))
        return costs

    def _field(self, grid_shape: tuple[int, int], reach: float) -> np.ndarray:
        """The scent on the nodes, with the first line and column repeated at the end."""
        field = Layers(self._sums.astype(np.float32) * self._signs, grid_shape).spread(reach)
        field = np.concatenate([field, field[:1]])
        return np.concatenate([field, field[:, :1]], axis=1)
