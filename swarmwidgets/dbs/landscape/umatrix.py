"""The generalized U-matrix, and the P- and U*-matrices that add density to it."""

import numpy as np

from ...common.blas import serial_blas
from ...common.threads import thread_map
from ..space.base import Space, row_slices, sample_rows
from ..space.linear_algebra import principal_axes
from ..space.nearest import all_distances
from ..torus import GridShape, Layers, bounded_shape, last_reach, reach_of, torus_offsets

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
    points: np.ndarray,
    embedding: np.ndarray,
    grid_shape: GridShape,
    toroidal: bool,
    blur: float = 0,
) -> np.ndarray:
    """A data-space vector for each cell, shaped (lines, columns, columns of data).

    This is a batch self-organizing map with fixed best matches. A cell takes the h-weighted mean
    of the rows around it, and wider radii fill in whatever weight the narrow ones leave open.
    No radius is under ``blur``.
    """
    shape = bounded_shape(grid_shape, LARGEST_SIDE)
    # Empty margins keep a flat map from wrapping round.
    nodes = shape if toroidal else (2 * shape[0], 2 * shape[1])
    layers = Layers.of_rows(embedding * np.divide(shape, grid_shape), points, nodes, nodes)
    vectors = np.zeros((*shape, points.shape[1]))
    unfilled = np.ones((*shape, 1))
    narrowest = max(2, max(shape) / 60, blur)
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


def density_radius(
    points: np.ndarray, embedding: np.ndarray, grid_shape: GridShape, toroidal: bool
) -> float:
    """The 20th percentile of all distances, or the median among neighbours on the map if smaller.

    With many clusters the percentile alone spans several, and the gaps would count most rows.
    """
    rows, others = sample_rows(len(points), 256), sample_rows(len(points), DENSITY_ROWS)
    distances = all_distances(points[rows], points[others])
    start, end = embedding[rows, None], embedding[others]
    steps = torus_offsets(start, end, grid_shape) if toroidal else end - start
    distinct = rows[:, None] != others
    beside = distinct & (np.square(steps).sum(axis=2) < last_reach(len(points), grid_shape) ** 2)
    local = np.median(distances[beside]) if beside.any() else np.inf
    # Above zero, so that duplicates count in spite of the rounding in the cells' vectors.
    return float(max(min(np.percentile(distances[distinct], 20), local), 1e-4))


def p_heights(vectors: np.ndarray, points: np.ndarray, radius: float) -> np.ndarray:
    """Rows within ``radius`` of each cell's vector. Large tables are counted on a sample."""
    sample = points[sample_rows(len(points), DENSITY_ROWS)]
    cells = vectors.reshape(-1, vectors.shape[-1])

    def count(rows: slice) -> np.ndarray:
        return np.count_nonzero(all_distances(cells[rows], sample) <= radius, axis=1)

    counts = np.concatenate(thread_map(count, row_slices(len(cells), len(sample))))
    return counts.reshape(vectors.shape[:2]) * (len(points) / len(sample))


def ustar_heights(umatrix: np.ndarray, pmatrix: np.ndarray) -> np.ndarray:
    """U-heights, lowered where the data is dense. Heights above the mean keep at least half."""
    median, high = np.percentile(pmatrix, [50, 95])
    if high == median:
        return umatrix.copy()
    factor = np.clip((high - pmatrix) / (high - median), 0, 1)
    return umatrix * np.where(umatrix > umatrix.mean(), 0.5 + 0.5 * factor, factor)
