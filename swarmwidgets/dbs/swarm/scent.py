"""What one bot smells all over the torus."""

import numpy as np

from ..space.base import sample_rows
from ..space.ordered import OrderedSpace
from ..torus import MOST_BOTS, GridShape, Layers, bounded_shape, reach_of
from .pswarm import smelt_by_bots

LARGEST_SIDE = 120


def scent_field(
    space: OrderedSpace,
    positions: np.ndarray,
    grid_shape: GridShape,
    radius: float,
    bot: int,
    scent: str = "walk",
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
    smelt, bot = smelt_by_bots(space, scent), space.rank[bot]
    others = sample_rows(space.n, MOST_BOTS)
    others = others[others != bot]
    row = smelt.block([bot], others)[0] if smelt.matrix is None else smelt.matrix[bot, others]
    where = positions[space.order[others]] * np.divide(nodes, grid_shape)
    layers = Layers.of_rows(where, smelt.squeeze(row)[:, None], nodes, grid_shape)
    count, total = np.moveaxis(layers.spread(reach_of(radius)), -1, 0)
    return 1 - total / np.where(count > 1e-4, count, np.nan) / smelt.squeeze.mean
