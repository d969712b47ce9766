"""Place and label new rows by their nearest fitted rows."""

import numpy as np

from .space.base import Space
from .space.nearest import Neighbours
from .torus import GridShape, last_reach, torus_offsets

VOTERS = 8
STRANGER = 2


def _weights(distances: np.ndarray) -> np.ndarray:
    """Inverse squared distances. A row that equals a fitted one listens to that one alone."""
    nearest = distances[:, :1].astype(np.float64)
    weights = np.square(nearest / np.where(distances > 0, distances, 1))
    weights[:, 0] = 1
    return weights


def place(near: Neighbours, embedding: np.ndarray, grid_shape: GridShape, wrap: bool) -> np.ndarray:
    """The weighted mean position of those neighbours that lie beside the nearest one.

    Neighbours across a tear in the map are left out: their mean would lie on a ridge.
    """
    indices, distances = near
    anchors = embedding[indices[:, :1]]
    others = embedding[indices]
    steps = torus_offsets(anchors, others, grid_shape) if wrap else others - anchors
    reach = last_reach(len(embedding), grid_shape)
    weights = _weights(distances) * (np.square(steps).sum(axis=2) < reach**2)
    shift = np.einsum("nk,nkd->nd", weights, steps) / weights.sum(axis=1, keepdims=True)
    # Twice, because a tiny negative number wraps round to the grid's size itself.
    return (anchors[:, 0] + shift) % grid_shape % grid_shape


def vote(near: Neighbours, labels: np.ndarray, space: Space) -> np.ndarray:
    """The label with the greatest weight among each row's neighbours.

    A row gets -1 if even its nearest neighbour is over twice as far as both the mean
    dissimilarity and the spread of those neighbours.
    """
    indices, distances = near
    ballots = labels[indices]
    support = np.einsum("nij,nj->ni", ballots[:, :, None] == ballots[:, None], _weights(distances))
    winners = ballots[np.arange(len(ballots)), support.argmax(axis=1)]
    far = np.flatnonzero(distances[:, 0] > STRANGER * space.squeeze.mean)
    spread = space.pairs(indices[far, :1], indices[far]).max(axis=1)
    winners[far[distances[far, 0] > STRANGER * spread]] = -1
    return winners
