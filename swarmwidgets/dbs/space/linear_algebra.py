"""Low-rank summaries of data and of dissimilarities."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ...common.blas import serial_blas
from ...common.threads import thread_map
from .base import Dissimilarities, row_slices, sample_rows

REDUCED_COLUMNS = 32
SPARE_COLUMNS = 8
NEGLIGIBLE = 1e-5


def orient(vectors: np.ndarray) -> np.ndarray:
    """Fix the arbitrary sign of each column."""
    return vectors * np.where((vectors**3).sum(axis=0) < 0, -1, 1).astype(vectors.dtype)


def leading_eigenpairs(
    multiply: Callable[[np.ndarray], np.ndarray], size: int, rounds: int = 2
) -> tuple[np.ndarray, np.ndarray]:
    """Largest positive eigenvalues of a symmetric operator, by subspace iteration."""
    width = min(size, REDUCED_COLUMNS + SPARE_COLUMNS)
    image = multiply(np.random.default_rng(0).standard_normal((size, width), np.float32))
    for _ in range(rounds):
        basis = np.linalg.qr(image)[0]
        image = multiply(basis)
    values, vectors = np.linalg.eigh((basis.T @ image).astype(np.float64))
    count = np.clip(np.count_nonzero(values > NEGLIGIBLE * values[-1]), 1, REDUCED_COLUMNS)
    values, vectors = values[::-1][:count], vectors[:, ::-1][:, :count]
    return np.maximum(values, 0), orient(basis @ vectors.astype(np.float32))


@serial_blas()
def principal_axes(points: Any) -> np.ndarray:
    """Directions of greatest variance, as columns, of dense or sparse float32 rows."""
    points = points if points.shape[0] <= 10_000 else points[sample_rows(points.shape[0], 10_000)]

    def combine_rows(weights: np.ndarray) -> np.ndarray:
        # Centring the weights centres the data, and leaves it sparse.
        return points.T @ (weights - weights.mean(axis=0))

    def centred_products(weights: np.ndarray) -> np.ndarray:
        image = points @ combine_rows(weights)
        return image - image.mean(axis=0)

    values, vectors = leading_eigenpairs(centred_products, points.shape[0])
    return combine_rows(vectors / np.sqrt(np.where(values > 0, values, np.inf)).astype(np.float32))


def principal_components(points: np.ndarray, most: int) -> np.ndarray:
    """Narrow rows on their leading principal axes, exactly. Flat directions are dropped."""
    points = points - points.mean(axis=0)
    values, vectors = np.linalg.eigh(points.T @ points)
    count = np.clip(np.count_nonzero(values > NEGLIGIBLE * values[-1]), 1, most)
    return points @ vectors[:, -count:]


@serial_blas()
def classical_scaling(matrix: np.ndarray) -> np.ndarray:
    """Coordinates whose Euclidean distances resemble a full dissimilarity matrix."""
    squares = np.square(matrix)

    def centred_products(vectors: np.ndarray) -> np.ndarray:
        image = squares @ (vectors - vectors.mean(axis=0))
        return (image.mean(axis=0) - image) / 2

    values, vectors = leading_eigenpairs(centred_products, len(matrix))
    return np.ascontiguousarray(vectors * np.sqrt(values), np.float32)


class Landmarks:
    """A few rows that stand in for all, and every row's dissimilarity to them.

    In many dimensions all rows are far apart, so a landmark's zero distance to itself would make
    it unlike every other row. No dissimilarity to a landmark therefore counts as less than
    ``floor``, that of its nearest other row in a sample.
    """

    def __init__(self, space: Dissimilarities, rows: np.ndarray) -> None:
        self.space = space
        self.rows = rows
        others = sample_rows(space.n, min(space.n // 2 + 2, 4096))
        near = space.block(rows, others)
        near[rows[:, None] == others] = np.inf
        self.floor = near.min(axis=1)
        between = self.seen_from(rows)
        self.between = np.maximum(between, between.T)

    def seen_from(self, rows: np.ndarray) -> np.ndarray:
        """Dissimilarity of each of ``rows`` to each landmark."""
        block = self.space.block(rows, self.rows)
        return np.maximum(block, self.floor, out=block)

    @serial_blas()
    def describe(self, features: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """Apply ``features`` to every row's dissimilarities to the landmarks, in slices."""
        out = np.empty((self.space.n, features(self.between.copy()).shape[1]), np.float32)

        def fill(rows: slice) -> None:
            out[rows] = features(self.seen_from(np.arange(rows.start, rows.stop)))

        thread_map(fill, row_slices(self.space.n, 8 * len(self.rows)))
        return out


@serial_blas()
def landmark_scaling(landmarks: Landmarks) -> Callable[[np.ndarray], np.ndarray]:
    """Classical scaling of the landmarks, as a map from dissimilarities to coordinates."""
    inverse = -0.5 * np.linalg.pinv(classical_scaling(landmarks.between)).T
    return partial(_triangulate, np.square(landmarks.between).mean(axis=0), inverse)


def _triangulate(centre: np.ndarray, inverse: np.ndarray, block: np.ndarray) -> np.ndarray:
    return (np.square(block) - centre) @ inverse
