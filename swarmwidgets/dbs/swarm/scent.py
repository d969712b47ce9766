"""What one bot smells all over the torus."""

import numpy as np

from ..space.base import Space, sample_rows
from ..torus import GridShape, Layers, bounded_shape, reach_of

LARGEST_SIDE = 120
MOST_BOTS = 100_000


def scent_field(
    space: Space, positions: np.ndarray, grid_shape: GridShape, radius: float, bot: int
) -> np.ndarray:
    """The payoff that ``bot`` would have in each place, while the others stay where they are.

    Payoff is one minus the h-weighted mean dissimilarity to the bots in reach, in units of the
    mean dissimilarity, as in the swarm's frames.

    Returns
    -------
    ndarray
        Of shape ``grid_shape``, or coarser for a large grid, and indexed like ``positions``.
        NaN where no other bot is in reach.
    """
    nodes = bounded_shape(grid_shape, LARGEST_SIDE)
    others = sample_rows(space.n, MOST_BOTS)
    others = others[others != bot]
    where = positions[others] * np.divide(nodes, grid_shape)
    layers = Layers.of_rows(where, space.taming(space.block([bot], others)).T, nodes, grid_shape)
    count, total = np.moveaxis(layers.spread(reach_of(radius)), -1, 0)
    return 1 - total / np.where(count > 1e-4, count, np.nan) / space.taming.mean
