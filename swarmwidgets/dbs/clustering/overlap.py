"""Whether two halves of a cloud are overlapping groups, although no valley parts them."""

import numpy as np
from scipy.special import ndtri

from ..space.linear_algebra import principal_components
from .boundary import FITTED_ROWS, GaussianPair
from .sample import Sample

COMPONENTS = 8
"""Only so many principal components are tested, which even a small table can fit."""
LEAST_GAIN_PER_PARAMETER = 0.75
"""The log likelihood that two Gaussians must gain over one. Chance gives 0.5 a parameter."""
LEAST_GAIN_PER_ROW = 0.1
"""In a large table, any slight departure from a Gaussian would pass without this."""
LEAST_PEAKEDNESS = 0.6
"""The rank correlation of the Gaussians' density with the rows' own, which is low on a ring."""
LEAST_CONTRAST = 1.15
"""The log ratio of the density in the groups' cores to that at their edges. An even shape has
some too, since rows on its rim have neighbours on one side only."""


def _shares(values: np.ndarray) -> np.ndarray:
    """The share of each column that lies below each value, counting ties by half."""
    shares = [
        np.searchsorted(ordered, column) + np.searchsorted(ordered, column, "right")
        for column, ordered in zip(values.T, np.sort(values.T), strict=True)
    ]
    return np.column_stack(shares) / (2 * len(values))


def _fit_two_better(values: np.ndarray, side: np.ndarray) -> bool:
    scores = principal_components(values, COMPONENTS)
    two = GaussianPair.fit(scores, side.astype(np.float64)).log_density(scores).sum()
    one = -len(side) * (np.log(scores.std(axis=0)) + 0.5).sum()
    parameters = (scores.shape[1] + 1) * (scores.shape[1] + 2) / 2
    needed = LEAST_GAIN_PER_PARAMETER * parameters, LEAST_GAIN_PER_ROW * len(side)
    return bool(two - one >= max(needed))


def _have_peaks(sample: Sample, rows: np.ndarray, side: np.ndarray) -> bool:
    """Two Gaussians fit any bent or cornered shape better than one, but it has no peaks there."""
    points = sample.points[rows]
    density = -sample.dimension(rows) * np.log(sample.distances[rows, -1])
    edge, core = np.quantile(density, [0.25, 0.9])
    fitted = GaussianPair.fit(points, side.astype(np.float64)).log_density(points)
    ranks = _shares(np.column_stack([fitted, density])) - 0.5
    return core - edge > LEAST_CONTRAST and 12 * ranks.prod(axis=1).mean() > LEAST_PEAKEDNESS


def are_groups(sample: Sample, rows: np.ndarray, side: np.ndarray) -> bool:
    """Whether a Gaussian on each ``side`` of ``rows`` explains them better than one cloud does.

    A skewed cloud is one Gaussian once each column has been given a normal distribution. That
    bends a flat cloud, such as shares that add up to 1, so the columns as they are must agree.
    """
    step = len(rows) // FITTED_ROWS + 1
    rows, side = rows[::step], side[::step]
    points = sample.points[rows]
    return (
        _fit_two_better(ndtri(_shares(points)), side)
        and _fit_two_better(points, side)
        and _have_peaks(sample, rows, side)
    )
