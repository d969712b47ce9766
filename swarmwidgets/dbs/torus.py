"""The toroidal grid: its size, its radii, distances on it and the neighbourhood function."""

import math

import numpy as np

GridShape = tuple[int, int]

CELLS_PER_BOT = 5
SMALLEST_GRID = (40, 48)
RADII = 20
LAST_DISC_SHARE = 0.01
LAST_DISC_BOTS = 20


def grid_for(n: int) -> GridShape:
    """Lines and columns of the grid for ``n`` bots."""
    aspect = SMALLEST_GRID[1] / SMALLEST_GRID[0]
    lines = max(SMALLEST_GRID[0], math.ceil(math.sqrt(CELLS_PER_BOT * n / aspect)))
    return lines, round(aspect * lines)


def reach_of(radius: float) -> float:
    """Distance at which h(d) = max(0, 1 − d² / (π R²)) falls to zero."""
    return math.sqrt(math.pi) * radius


def radii_for(n: int, grid_shape: GridShape) -> np.ndarray:
    """The annealing schedule: from half the grid down to a disc with a few bots in it."""
    first = grid_shape[0] / 2
    share = max(LAST_DISC_SHARE, LAST_DISC_BOTS / n)
    last = math.sqrt(share * math.prod(grid_shape)) / math.pi
    return np.geomspace(first, min(last, first / 2), RADII)


def torus_offsets(start: np.ndarray, end: np.ndarray, grid_shape: GridShape) -> np.ndarray:
    """The shortest step from ``start`` to ``end``, whose last axis holds the two coordinates."""
    size = np.asarray(grid_shape, np.float32)
    step = end - start
    return step - size * np.round(step / size)


def neighbourhood(squared_distance: np.ndarray, reach: float) -> np.ndarray:
    """The weight h that a bot has at a given squared distance."""
    return np.maximum(0, 1 - squared_distance / reach**2)


def spread(
    spectrum: np.ndarray, nodes: GridShape, grid_shape: GridShape, reach: float
) -> np.ndarray:
    """Convolve layers on ``nodes`` evenly spaced over the torus with h, given their ``rfft2``."""
    along = [np.fft.fftfreq(count) * size for count, size in zip(nodes, grid_shape, strict=True)]
    weights = neighbourhood(along[0][:, None] ** 2 + along[1] ** 2, reach).astype(np.float32)
    return np.fft.irfft2(spectrum * np.fft.rfft2(weights), nodes)
