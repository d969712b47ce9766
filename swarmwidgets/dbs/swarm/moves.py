"""The jumps that a bot tries, shared by the exact and the linear-time swarm."""

import numpy as np

from ...common.kernels import kernel
from ..random_bits import scramble

TRIALS = 4
NOWHERE = np.float32(1e30)
"""The cost of a cell with no other bot in reach."""


@kernel()
def trial_cell(
    seed: int, bot: int, trial: int, x: int, y: int, lines: int, columns: int, radius: int
) -> tuple[int, int]:
    """A random cell: within half the grid for the first two trials, else within ``radius``."""
    span = lines // 2 if trial < TRIALS // 2 else radius
    bits = scramble(seed, bot * TRIALS + trial)
    x += ((bits & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    y += ((bits >> 24 & 0xFFFFFF) * (2 * span + 1) >> 24) - span
    return x + lines * ((x < 0) - (x >= lines)), y + columns * ((y < 0) - (y >= columns))
