"""Spherical mixtures fitted by EM: the yardstick for automatic α, β, noise and cluster counts."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from .kernel import compiled

# Variances stay above this share of the data's, so that no component shrinks onto one row.
VARIANCE_FLOOR = 1e-6


class Mixture(NamedTuple):
    """Round components, over a flat background if ``flat`` (its density) is above zero.

    ``shares`` has one entry per component and a last for the background. ``freedom`` is the
    Student-t degrees of freedom, 0 for Gaussians. ``dimension`` is that of the space the rows fill.
    ``blur`` is added to every squared distance, for the rounding of the data.
    """

    means: np.ndarray
    variances: np.ndarray
    shares: np.ndarray
    dimension: int
    freedom: float = 0.0
    log_flat: float = 0.0
    log_likelihood: float = -np.inf
    blur: float = VARIANCE_FLOOR

    def refit(
        self, points: np.ndarray, weights: np.ndarray, max_iter: int = 200, tol: float = 1e-5
    ) -> "Mixture":
        """Run EM from here until the log-likelihood per row gains less than ``tol``."""
        means, variances, shares = self.means.copy(), self.variances.copy(), self.shares.copy()
        settings = float(self.dimension), self.freedom, self.log_flat, self.blur, max_iter, tol
        score = _em(points, weights, means, variances, shares, *settings)
        return self._replace(means=means, variances=variances, shares=shares, log_likelihood=score)

    def log_densities(self, points: np.ndarray) -> np.ndarray:
        """``log(share × density)`` of every Gaussian component and, last, of the background."""
        squared = cdist(self.means, points, "sqeuclidean") + self.blur
        components = log_gaussian(squared, self.variances[:, None], self.dimension)
        flat = np.full(len(points), self.log_flat)
        # Stored by component, which makes sums over them several times faster.
        return np.vstack([components, flat]).T + np.log(self.shares + 1e-300)


def log_gaussian(squared: np.ndarray, variances: np.ndarray, dimension: int) -> np.ndarray:
    """Log density of a round Gaussian at squared distances from its mean."""
    return -0.5 * (squared / variances + dimension * np.log(2 * np.pi * variances))


@compiled
def _em(
    points: np.ndarray,
    weights: np.ndarray,
    means: np.ndarray,
    variances: np.ndarray,
    shares: np.ndarray,
    dimension: float,
    freedom: float,
    log_flat: float,
    blur: float,
    max_iter: int,
    tol: float,
) -> float:
    """Update means, variances and shares in place; return the log-likelihood."""
    count, features = means.shape
    scratch = np.empty((6, count + 1))
    base, odds, squared = scratch[0], scratch[1], scratch[2]
    mass, pull, spread = scratch[3], scratch[4], scratch[5]
    moves = np.empty((count, features))
    constant = -0.5 * dimension * math.log(2 * math.pi)
    if freedom > 0:
        constant = math.lgamma((freedom + dimension) / 2) - math.lgamma(freedom / 2)
        constant -= 0.5 * dimension * math.log(freedom * math.pi)
    score = -1e300
    for _ in range(max_iter):
        for j in range(count + 1):
            mass[j] = pull[j] = spread[j] = 0.0
            base[j] = math.log(shares[j]) if shares[j] > 0 else -1e300
        base[count] += log_flat
        for j in range(count):
            base[j] += constant - 0.5 * dimension * math.log(variances[j])
            for f in range(features):
                moves[j, f] = 0.0
        previous, score, total = score, 0.0, 0.0

        for i in range(len(points)):
            peak = odds[count] = base[count]
            for j in range(count):
                D = blur
                for f in range(features):
                    D += (points[i, f] - means[j, f]) * (points[i, f] - means[j, f])
                squared[j] = D
                D /= variances[j]
                tail = (freedom + dimension) * math.log(1 + D / freedom) if freedom > 0 else D
                odds[j] = base[j] - 0.5 * tail
                peak = odds[j] if odds[j] > peak else peak
            density = 0.0
            for j in range(count + 1):
                odds[j] = math.exp(odds[j] - peak) if odds[j] > peak - 25 else 0.0
                density += odds[j]
            score += weights[i] * (peak + math.log(density))
            total += weights[i]
            mass[count] += weights[i] * odds[count] / density
            for j in range(count):
                if odds[j] > 0:
                    share = weights[i] * odds[j] / density
                    mass[j] += share
                    if freedom > 0:
                        share *= (freedom + dimension) / (freedom + squared[j] / variances[j])
                    pull[j] += share
                    spread[j] += share * squared[j]
                    for f in range(features):
                        moves[j, f] += share * (points[i, f] - means[j, f])

        for j in range(count + 1):
            shares[j] = mass[j] / total
        for j in range(count):
            if pull[j] > 0:
                for f in range(features):
                    means[j, f] += moves[j, f] / pull[j]
                    spread[j] -= moves[j, f] * moves[j, f] / pull[j]
                variance = spread[j] / mass[j]
                variances[j] = (variance if variance > blur else blur) / dimension
        if score - previous < tol * total:
            break
    return score
