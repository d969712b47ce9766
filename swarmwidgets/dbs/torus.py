"""The toroidal grid: its size, its radii, distances on it and the neighbourhood function."""

import math
from typing import Self

import numpy as np

GridShape = tuple[int, int]

MOST_BOTS = 20_000
"""In a larger table, a sample of this size swarms and is clustered. The other rows follow it."""
CELLS_PER_BOT = 5
SMALLEST_GRID = (40, 48)
RADII = 20
LAST_DISC_SHARE = 0.01
LAST_DISC_BOTS = 20


def grid_for(n: int) -> GridShape:
    """Lines and columns of the grid for ``n`` rows."""
    n, aspect = min(n, MOST_BOTS), SMALLEST_GRID[1] / SMALLEST_GRID[0]
    lines = max(SMALLEST_GRID[0], math.ceil(math.sqrt(CELLS_PER_BOT * n / aspect)))
    return lines, round(aspect * lines)


def bounded_shape(grid_shape: GridShape, longest_side: int) -> GridShape:
    """The grid itself, or a coarser one over the same area when it is large."""
    shrink = max(1, max(grid_shape) / longest_side)
    return round(grid_shape[0] / shrink), round(grid_shape[1] / shrink)


def reach_of(radius: float) -> float:
    """Distance at which h(d) = max(0, 1 − d² / (π R²)) falls to zero."""
    return math.sqrt(math.pi) * radius


def radii_for(n: int, grid_shape: GridShape) -> np.ndarray:
    """The annealing schedule: from half the grid down to a disc with a few bots in it."""
    first = grid_shape[0] / 2
    share = max(LAST_DISC_SHARE, LAST_DISC_BOTS / n)
    last = math.sqrt(share * math.prod(grid_shape)) / math.pi
    return np.geomspace(first, min(last, first / 2), RADII)


def last_reach(n: int, grid_shape: GridShape) -> float:
    """Bots closer than this were still neighbours when the swarm came to rest."""
    return reach_of(radii_for(n, grid_shape)[-1])


def torus_offsets(start: np.ndarray, end: np.ndarray, grid_shape: GridShape) -> np.ndarray:
    """The shortest step from ``start`` to ``end``, whose last axis holds the two coordinates."""
    size = np.asarray(grid_shape, np.float32)
    step = end - start
    return step - size * np.round(step / size)


def neighbourhood(squared_distance: np.ndarray, reach: float) -> np.ndarray:
    """The weight h that a bot has at a given squared distance."""
    return np.maximum(0, 1 - squared_distance / reach**2)


class Layers:
    """Sums over the bots, on nodes that are evenly spaced over the torus.

    Parameters
    ----------
    sums : ndarray of shape (lines, columns, layers)
    grid_shape : tuple of int
        The size of the torus in cells.
    """

    def __init__(self, sums: np.ndarray, grid_shape: GridShape) -> None:
        # Imported late: the first frame of a swarm should not wait for scipy.
        from scipy import fft

        self._fft = fft
        self._nodes = sums.shape[:2]
        self._spectrum = fft.rfft2(sums, axes=(0, 1))
        down, across = (
            np.fft.fftfreq(count) * size
            for count, size in zip(self._nodes, grid_shape, strict=True)
        )
        self._squared_distances = (down[:, None] ** 2 + across**2).astype(sums.dtype)

    @classmethod
    def of_rows(
        cls, where: np.ndarray, values: np.ndarray, nodes: GridShape, grid_shape: GridShape
    ) -> Self:
        """A layer that counts the rows, then one for each column of ``values``.

        ``where`` holds the rows' places in units of nodes.
        """
        lines, columns = where.astype(np.intp).T
        cells = lines * nodes[1] + columns
        sums = [np.bincount(cells, weights, math.prod(nodes)) for weights in (None, *values.T)]
        return cls(np.stack(sums, axis=-1).reshape(*nodes, -1), grid_shape)

    def spread(self, reach: float) -> np.ndarray:
        """The h-weighted sums around each node."""
        kernel = self._fft.rfft2(neighbourhood(self._squared_distances, float(reach))).real
        return self._fft.irfft2(self._spectrum * kernel[..., None], self._nodes, axes=(0, 1))
