"""The jumps that a bot tries, shared by the exact and the linear-time swarm."""

from typing import NamedTuple

import numpy as np

from ...common.kernels import kernel
from ..random_bits import scramble
from ..torus import GridShape, reach_of
from .rules import Rules

FAR_EVERY = 2
"""One trial in so many is a far one."""
NOWHERE = np.float32(1e30)
"""The cost of a cell with no other bot in reach."""


class Turn(NamedTuple):
    """The rules of one sweep, as the kernels take them.

    ``period`` is after how many lines and columns the grid repeats. Walls are a torus of twice
    the size, of which the bots can reach only a quarter.
    """

    reach: float
    trials: int
    far: int
    near: int
    random_moves: float
    period: GridShape
    pinned: np.ndarray

    @classmethod
    def of(cls, rules: Rules, radius: float, shape: GridShape, pinned: np.ndarray) -> "Turn":
        far = shape[0] // 2 if rules.jump == "auto" else min(round(rules.jump), shape[0])
        near = max(round(radius), 1) if rules.jump == "auto" else far
        period = shape if rules.torus else (2 * shape[0], 2 * shape[1])
        return cls(
            reach_of(radius), rules.trials, far, near, float(rules.random_moves), period, pinned
        )


@kernel(inline="always")
def trial_cell(
    seed: int, bot: int, trial: int, x: int, y: int, taken: np.ndarray, turn: Turn
) -> tuple[int, int]:
    """A random cell near (x, y), or (-1, -1) if it is taken or lies beyond a wall."""
    span = turn.far if trial < turn.trials // FAR_EVERY else turn.near
    bits = scramble(seed, bot * turn.trials + trial)
    x += ((bits & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    y += ((bits >> 24 & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    lines, columns = turn.period
    x, y = x + lines * ((x < 0) - (x >= lines)), y + columns * ((y < 0) - (y >= columns))
    if x >= taken.shape[0] or y >= taken.shape[1] or taken[x, y]:
        return -1, -1
    return x, y


@kernel(inline="always")
def is_careless(seed: int, bot: int, turn: Turn) -> bool:
    """Whether the bot takes its first free trial in this sweep, whatever that costs."""
    return (scramble(~seed, bot) & 0xFFFFFF) < turn.random_moves * 0x1000000


@kernel()
def seat(wanted: np.ndarray, bots: np.ndarray, places: np.ndarray, taken: np.ndarray) -> None:
    """Put ``bots``, which have no cell yet, on the free cells nearest to the ``wanted`` ones."""
    lines, columns = taken.shape
    for turn, bot in enumerate(bots):
        x, y, ring, nearest = wanted[0, turn], wanted[1, turn], 0, -1
        while nearest < 0:
            for u in range(max(x - ring, 0), min(x + ring + 1, lines)):
                for v in range(y - ring, y + ring + 1, 1 if abs(u - x) == ring else 2 * ring):
                    square = (u - x) ** 2 + (v - y) ** 2
                    if 0 <= v < columns and not taken[u, v] and (nearest < 0 or square < nearest):
                        nearest, places[0, bot], places[1, bot] = square, u, v
            ring += 1
        taken[int(places[0, bot]), int(places[1, bot])] = True
