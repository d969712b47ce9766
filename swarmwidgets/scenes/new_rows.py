"""New rows on a finished map."""

from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

if TYPE_CHECKING:
    from ..dbs.swarm_map import SwarmMap


class Placed(TypedDict):
    """Each row's cluster, its nearest fitted row, and the (row, column) step from there to it.

    A step from a fitted row holds on every view of the map, wherever the coast runs.
    """

    labels: np.ndarray
    anchors: np.ndarray
    steps: np.ndarray


def place_rows(swarm_map: "SwarmMap", values: Any, labels: np.ndarray) -> Placed:
    """Place prepared rows among fitted ones that have these ``labels``."""
    from ..dbs.placement import place, vote
    from ..dbs.torus import torus_offsets

    if not values.shape[0]:
        return Placed(labels=labels[:0], anchors=np.empty(0, np.int32), steps=np.empty((0, 2)))
    near, shape = swarm_map.nearest(values), swarm_map.grid_shape
    anchors = near[0][:, 0].astype(np.int32)
    starts = swarm_map.embedding[anchors]
    ends = place(near, swarm_map.embedding, shape, swarm_map.toroidal)
    steps = torus_offsets(starts, ends, shape) if swarm_map.toroidal else ends - starts
    return Placed(labels=vote(near, labels, swarm_map.space), anchors=anchors, steps=steps)
