"""Whether two halves of a cloud are overlapping groups, although no valley parts them."""

import numpy as np
from scipy.special import ndtri

from ..space.linear_algebra import principal_components
from .boundary import FITTED_ROWS, GaussianPair
from .sample import Sample

COMPONENTS = 8
"""Only so many principal components are tested, which even a small table can fit."""
LEAST_GAIN = 8.0
LEAST_GAIN_PER_PARAMETER = 0.6
"""The log likelihood that two Gaussians must gain over one. Chance gives 0.5 a parameter."""
LEAST_GAIN_PER_ROW = 0.1
"""In a large table, any slight departure from a Gaussian would pass without this."""
LEAST_PEAKEDNESS = 0.6
"""The rank correlation of the Gaussians' density with the rows' own, which is low on a ring."""


def _shares(values: np.ndarray) -> np.ndarray:
    """The share of each column that lies below each value, counting ties by half."""
    shares = [
        np.searchsorted(ordered, column) + np.searchsorted(ordered, column, "right")
        for column, ordered in zip(values.T, np.sort(values.T), strict=True)
    ]
    return np.column_stack(shares) / (2 * len(values))


def are_groups(sample: Sample, rows: np.ndarray, side: np.ndarray) -> bool:
    """Whether a Gaussian on each ``side`` of ``rows`` explains them better than one cloud does.

    Each column is first given a normal distribution. One cloud is then one Gaussian, however
    skewed, flat or correlated its columns were.
    """
    step = len(rows) // FITTED_ROWS + 1
    rows, second = rows[::step], side[::step].astype(np.float64)
    points = sample.points[rows]
    scores = principal_components(ndtri(_shares(points)), COMPONENTS)
    two = GaussianPair.fit(scores, second).log_density(scores).sum()
    one = -len(rows) * (np.log(scores.std(axis=0)) + 0.5).sum()
    parameters = (scores.shape[1] + 1) * (scores.shape[1] + 2) / 2
    needed = max(LEAST_GAIN, LEAST_GAIN_PER_PARAMETER * parameters, LEAST_GAIN_PER_ROW * len(rows))
    if two - one < needed:
        return False
    # Two Gaussians also fit any bent shape better than one, but its density has no peaks.
    fitted = GaussianPair.fit(points, second).log_density(points)
    ranks = _shares(np.column_stack([fitted, -sample.distances[rows, -1]])) - 0.5
    return bool(12 * np.mean(ranks[:, 0] * ranks[:, 1]) > LEAST_PEAKEDNESS)
