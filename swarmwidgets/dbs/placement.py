"""Place and label new rows by their nearest fitted rows."""

import numpy as np

from .nearest import Neighbours
from .torus import GridShape, last_reach, torus_offsets

VOTERS = 8
STRANGER = 2
"""A new row is an outlier when its nearest row is this many mean dissimilarities away."""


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


def vote(near: Neighbours, labels: np.ndarray, mean: float) -> np.ndarray:
    """The label with the greatest weight among each row's neighbours, or -1 if all are far."""
    ballots, weights = labels[near[0]], _weights(near[1])
    support = np.einsum("nij,nj->ni", ballots[:, :, None] == ballots[:, None], weights)
    winners = ballots[np.arange(len(ballots)), support.argmax(axis=1)]
    return np.where(near[1][:, 0] > STRANGER * mean, -1, winners)
