"""The finish of a large swarm, in which each bot seeks its nearest neighbours.

The field is too coarse to tell those from other similar rows.
"""

import numpy as np

from ...common.kernels import kernel
from ..clustering.affinity import Affinity
from ..clustering.walk import WalkDistance
from ..random_bits import scramble
from ..space.nearest import FAST

SWEEPS = 30
REACH = 3
"""A neighbour this many cells away smells half as strong as one that is adjacent."""
JUMP = 2
"""A bot tries a cell within this distance of one of its neighbours."""
EMPTY, FIXED = -1, -2


@kernel(fastmath=FAST)
def _gain(
    graph: Affinity, cells: np.ndarray, shape: tuple, bot: int, old: tuple, new: tuple
) -> np.float32:
    """How much more of its neighbours the bot would smell in the ``new`` cell."""
    total = np.float32(0)
    for edge in range(graph.starts[bot], graph.starts[bot + 1]):
        x, y = cells[graph.target[edge], 0], cells[graph.target[edge], 1]
        for (u, v), sign in ((new, 1), (old, -1)):
            down, across = abs(x - u), abs(y - v)
            square = min(down, shape[0] - down) ** 2 + min(across, shape[1] - across) ** 2
            total += np.float32(sign) / np.float32(REACH**2 + max(1, square))
    return total


@kernel()
def _sweep(graph: Affinity, cells: np.ndarray, owner: np.ndarray, seed: int) -> None:
    for bot in range(len(cells)):
        bits, first = scramble(seed, bot), graph.starts[bot]
        friend = graph.target[first + (bits & 0xFFFF) % (graph.starts[bot + 1] - first)]
        u = (cells[friend, 0] + (bits >> 16 & 0xFFFF) % (2 * JUMP + 1) - JUMP) % owner.shape[0]
        v = (cells[friend, 1] + (bits >> 32 & 0xFFFF) % (2 * JUMP + 1) - JUMP) % owner.shape[1]
        here, there, other = (cells[bot, 0], cells[bot, 1]), (u, v), owner[u, v]
        if owner[here] == FIXED or other == FIXED:
            continue
        gain = _gain(graph, cells, owner.shape, bot, here, there)
        if gain > 0 and other != EMPTY:
            gain += _gain(graph, cells, owner.shape, other, there, here)
        if gain > 0:
            owner[there], owner[here] = bot, other
            cells[bot, 0], cells[bot, 1] = there
            if other != EMPTY:
                cells[other, 0], cells[other, 1] = here


def huddle(
    places: np.ndarray, taken: np.ndarray, bots: np.ndarray, walk: WalkDistance, seed: int
) -> None:
    """Move the bots, which swap cells where both gain together. Equal rows stay with each other."""
    distinct = np.searchsorted(bots, walk.sample.rows)
    cells = np.array(places[:, distinct].T, np.intp, order="C")
    alone = np.flatnonzero(np.bincount(walk.leader[bots]) == 1)
    owner = np.where(taken, FIXED, EMPTY)
    owner[tuple(cells[alone].T)] = alone
    for sweep in range(SWEEPS):
        _sweep(walk.sample.graph, cells, owner, seed + sweep)
    places[:, distinct], taken[:] = cells.T, owner != EMPTY
