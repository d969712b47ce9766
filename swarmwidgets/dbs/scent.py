"""What one bot smells all over the torus."""

import numpy as np

from .space import Space, sample_rows
from .torus import GridShape, reach_of, spread

LARGEST_SIDE = 120
MOST_BOTS = 100_000


def scent_field(
    space: Space, positions: np.ndarray, grid_shape: GridShape, radius: float, bot: int
) -> np.ndarray:
    """The payoff that ``bot`` would have in each place, while the others stay where they are.

    Payoff is one minus the h-weighted mean dissimilarity to the bots in reach.

    Returns
    -------
    ndarray
        Of shape ``grid_shape``, or coarser for a large grid, and indexed like ``positions``.
        NaN where no other bot is in reach.
    """
    shrink = max(1, max(grid_shape) / LARGEST_SIDE)
    nodes = (round(grid_shape[0] / shrink), round(grid_shape[1] / shrink))
    others = sample_rows(space.n, MOST_BOTS)
    others = others[others != bot]
    lines, columns = (positions[others] * np.divide(nodes, grid_shape)).astype(np.intp).T
    cells = lines * nodes[1] + columns
    layers = [
        np.bincount(cells, weights, nodes[0] * nodes[1]).reshape(nodes)
        for weights in (None, space.block([bot], others)[0])
    ]
    count, total = spread(np.fft.rfft2(layers), nodes, grid_shape, reach_of(radius))
    return 1 - total / np.where(count > 1e-4, count, np.nan)
