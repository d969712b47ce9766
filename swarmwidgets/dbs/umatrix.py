"""The generalized U-matrix, and the P- and U*-matrices that add density to it."""

import numpy as np

from .linear_algebra import principal_axes, serial_blas
from .nearest import cross_distances
from .space import Space, row_slices, sample_rows
from .torus import GridShape, Layers, bounded_shape, reach_of

LARGEST_SIDE = 240
RADII = 10
MOST_COLUMNS = 32
DENSITY_ROWS = 4096


@serial_blas()
def map_coordinates(space: Space) -> np.ndarray:
    """The rows in few enough dimensions for every cell to hold a vector."""
    points = space.coordinates
    return points if points.shape[1] <= MOST_COLUMNS else points @ principal_axes(points)


def cell_vectors(
    points: np.ndarray, embedding: np.ndarray, grid_shape: GridShape, toroidal: bool
) -> np.ndarray:
    """A data-space vector for each cell, shaped (lines, columns, columns of data).

    This is a batch self-organizing map with fixed best matches. A cell takes the h-weighted mean
    of the rows around it, and wider radii fill in whatever weight the narrow ones leave open.
    """
    shape = bounded_shape(grid_shape, LARGEST_SIDE)
    # Empty margins keep a flat map from wrapping round.
    nodes = shape if toroidal else (2 * shape[0], 2 * shape[1])
    layers = Layers.of_rows(embedding * np.divide(shape, grid_shape), points, nodes, nodes)
    vectors = np.zeros((*shape, points.shape[1]))
    unfilled = np.ones((*shape, 1))
    narrowest = max(2, max(shape) / 60)
    for radius in np.geomspace(narrowest, min(shape) / 2, RADII):
        sums = layers.spread(reach_of(radius))[: shape[0], : shape[1]]
        count = np.where(sums[..., :1] > 1e-4, sums[..., :1], 0)
        vectors += sums[..., 1:] * (unfilled * (count > 0) / np.maximum(count, 1))
        unfilled *= 1 - np.minimum(count, 1)
        if not unfilled.any():
            return vectors.astype(np.float32)
    return (vectors + unfilled * points.mean(axis=0)).astype(np.float32)


def u_heights(vectors: np.ndarray, toroidal: bool) -> np.ndarray:
    """Mean distance from each cell's vector to those of its eight neighbours."""
    lines, columns = vectors.shape[:2]
    margins = ((1, 1), (1, 1), (0, 0))
    padded = np.pad(vectors, margins, "wrap") if toroidal else np.pad(vectors, margins, "reflect")
    total = np.zeros((lines, columns))
    for down, across in np.ndindex(3, 3):
        gaps = padded[down : down + lines, across : across + columns] - vectors
        total += np.sqrt(np.einsum("ijd,ijd->ij", gaps, gaps))
    return total / 8


def p_heights(vectors: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Rows within the 20th percentile of all distances from each cell's vector.

    Large tables are counted on a sample, and the counts scaled up.
    """
    sample = points[sample_rows(len(points), DENSITY_ROWS)]
    sample_columns = np.ascontiguousarray(sample.T)

    def distances(rows: np.ndarray) -> np.ndarray:
        out = np.empty((len(rows), len(sample)), np.float32)
        cross_distances(np.ascontiguousarray(rows), sample_columns, out)
        return out

    probes = sample_rows(len(sample), 256)
    between = distances(sample[probes])[probes[:, None] != np.arange(len(sample))]
    radius = np.percentile(between, 20) if between.size else 0
    cells = vectors.reshape(-1, vectors.shape[-1])
    counts = [
        np.count_nonzero(distances(cells[rows]) <= radius, axis=1)
        for rows in row_slices(len(cells), len(sample))
    ]
    return np.concatenate(counts).reshape(vectors.shape[:2]) * (len(points) / len(sample))


def ustar_heights(umatrix: np.ndarray, pmatrix: np.ndarray) -> np.ndarray:
    """U-heights, lowered where the data is dense. Heights above the mean keep at least half."""
    median, high = np.percentile(pmatrix, [50, 95])
    if high == median:
        return umatrix.copy()
    factor = np.clip((high - pmatrix) / (high - median), 0, 1)
    return umatrix * np.where(umatrix > umatrix.mean(), np.maximum(factor, 0.5), factor)
