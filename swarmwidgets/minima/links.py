"""Hill-valley tests: whether a point plainly drains towards a lower one."""

import numpy as np

from ..common.kernels import kernel
from .objective import Objective, Point

WAYPOINTS = np.array([[0.2], [0.5], [0.8]])
NOISE_ALLOWANCE = 0.25
"""Of the most error in a value. A link that noise breaks costs only one more descent."""


@kernel()
def has_hump(rise: float, start_slope: float, end_slope: float) -> bool:
    """Whether the cubic with these end slopes and this rise has a maximum between its ends.

    Slopes are directional derivatives times the length of the segment.
    """
    b = 3 * rise - 2 * start_slope - end_slope
    a = start_slope + end_slope - 2 * rise
    # The cubic's slope is start_slope + 2bt + 3at², which peaks at t = -b / 3a when a < 0.
    peaks_above_zero = a < 0 and 0 < b < -3 * a and b * b > 3 * a * start_slope
    return (start_slope > 0 or peaks_above_zero) and end_slope < 0


@kernel()
def best_alignment(
    points: np.ndarray,
    values: np.ndarray,
    gradients: np.ndarray,
    rows: np.ndarray,
    neighbours: np.ndarray,
    reach: float,
) -> np.ndarray:
    """For each of ``rows``, the best cosine between downhill and a neighbour that it drains to.

    Such a neighbour is lower, within ``reach`` and behind no hump. With none, the result is 0.
    """
    best = np.zeros(len(rows))
    for n, i in enumerate(rows):
        for j in neighbours[n]:
            square = steepness = along = start_slope = end_slope = 0.0
            for a in range(points.shape[1]):
                u, slope, offset = points[i, a], gradients[i, a], points[j, a] - points[i, a]
                square += offset**2
                start_slope += offset * slope
                end_slope += offset * gradients[j, a]
                if not ((u <= 0 and slope > 0) or (u >= 1 and slope < 0)):
                    steepness, along = steepness + slope**2, along - offset * slope
            rise = values[j] - values[i]
            if rise < 0 and square < reach**2 and not has_hump(rise, start_slope, end_slope):
                best[n] = max(best[n], along / max(np.sqrt(square * steepness), 1e-300))
    return best


def falls_all_the_way(objective: Objective, start: Point, end: Point) -> bool:
    """The test without gradients: the values fall at each of three points in between."""
    between, values = objective.visit(start.u + WAYPOINTS * (end.u - start.u))
    if (between == start.u).all(axis=1).any():
        return False  # whole numbers with nothing between them
    heights = np.concatenate([[start.f], values, [end.f]])
    allowance = NOISE_ALLOWANCE * objective.noise(start.f)
    return bool((heights[1:] <= heights[:-1] + allowance).all())
