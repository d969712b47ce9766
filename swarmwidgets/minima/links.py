"""The hill-valley test: which samples plainly drain towards a lower neighbour."""

from typing import Any

import numpy as np

from .box import inward_gradient


def has_hump(rise: Any, start_slope: Any, end_slope: Any) -> Any:
    """Whether the cubic with these end slopes and this rise has a maximum between its ends.

    Slopes are directional derivatives times the length of the segment.
    """
    b = 3 * rise - 2 * start_slope - end_slope
    a = start_slope + end_slope - 2 * rise
    # The cubic's slope is start_slope + 2bt + 3at², which peaks at t = -b / 3a when a < 0.
    peaks_above_zero = (a < 0) & (b > 0) & (b < -3 * a) & (b * b > 3 * a * start_slope)
    return ((start_slope > 0) | peaks_above_zero) & (end_slope < 0)


def best_alignment(
    points: np.ndarray,
    values: np.ndarray,
    gradients: np.ndarray,
    neighbours: np.ndarray,
    reach: float,
) -> np.ndarray:
    """For each point, the best cosine between downhill and the way to a neighbour it drains to.

    Such a neighbour is lower, within ``reach`` and behind no hump. With none, the result is 0.
    """
    offsets = points[neighbours] - points[:, None]
    distances = np.sqrt(np.einsum("ijk,ijk->ij", offsets, offsets))
    rise = values[neighbours] - values[:, None]
    start_slope = np.einsum("ijk,ik->ij", offsets, gradients)
    end_slope = np.einsum("ijk,ijk->ij", offsets, gradients[neighbours])
    downhill = -inward_gradient(points, gradients)
    lengths = distances * np.linalg.norm(downhill, axis=1)[:, None]
    cosines = np.einsum("ijk,ik->ij", offsets, downhill) / np.maximum(lengths, 1e-300)
    drains = (rise < 0) & (distances < reach) & ~has_hump(rise, start_slope, end_slope)
    return np.where(drains, cosines, 0).max(axis=1)
