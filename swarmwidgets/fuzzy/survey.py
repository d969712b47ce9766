"""What one universe holds when it is looked at alone: round clusters over a background.

The fuzzy objective cannot say how many clusters there are, or that an object is in none or in
several, because its memberships always sum to one. A density model can.
"""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist
from scipy.special import gammaln, softmax

from ..common.steps import Progress
from .mixture import VARIANCE_FLOOR, Mixture, log_gaussian
from .rows import Rows

SAMPLE_ROWS = 3000
# New components are sought around this many rows, among this many of their neighbours.
SCOUTS = 96
NEIGHBOUR_SHARES = (0.01, 0.04, 0.16)
FEWEST_ROWS = 5
# Components are one cluster unless the density between them sinks below this share of the peaks'.
VALLEY = 0.65
# Components whose widths differ by this factor are not parts of one thing.
UNLIKE = 2.5


_log_sum = np.logaddexp.reduce


@dataclass(frozen=True)
class Survey:
    """A mixture, and the cluster that each of its components belongs to (-1: the background)."""

    mixture: Mixture
    groups: np.ndarray

    @property
    def count(self) -> int:
        """The number of clusters."""
        return int(self.groups.max(initial=-1)) + 1

    def centers(self) -> np.ndarray:
        """The clusters' means."""
        weights = (self.groups == np.arange(self.count)[:, None]) * self.mixture.shares[:-1]
        return weights @ self.mixture.means / weights.sum(axis=1, keepdims=True)

    def regrouped(self, prototypes: np.ndarray) -> np.ndarray:
        """Like ``groups``, with every component given to its nearest prototype."""
        nearest = cdist(self.mixture.means, prototypes).argmin(axis=1)
        return np.where(self.groups < 0, -1, nearest)

    def posteriors(self, points: np.ndarray, prototypes: np.ndarray) -> np.ndarray:
        """The probability that a row is in each prototype's cluster, and not in the background."""
        shares = softmax(self.mixture.log_densities(points), axis=1)[:, :-1]
        return shares @ (self.regrouped(prototypes)[:, None] == np.arange(len(prototypes)))

    def log_evidence(self, points: np.ndarray) -> np.ndarray:
        """Log of how much likelier each row is in the clusters than in the background."""
        logs = self.mixture.log_densities(points)
        inside = np.append(self.groups >= 0, False)
        shares = self.mixture.shares + 1e-300
        clustered = _log_sum(logs.T[inside]) - np.log(shares[inside].sum())
        return clustered - _log_sum(logs.T[~inside]) + np.log(shares[~inside].sum())


def survey(
    rows: Rows, on_sphere: bool, fewest: int, most: int, rng: np.random.Generator
) -> Generator[Progress, None, Survey]:
    """Add components while the BIC improves, for ``fewest`` to ``most`` clusters."""
    points = rows.points
    if rows.n > SAMPLE_ROWS:
        points = points[rng.choice(rows.n, SAMPLE_ROWS, replace=False)]
    n = len(points)
    weights = np.ones(n)
    mixture = _background(rows, points, on_sphere)
    best = Survey(mixture, np.empty(0, dtype=int))
    if not np.ptp(points, axis=0).any():
        return best
    scouts = Scouts(points, mixture, rng)

    def merit(fit: Mixture) -> float:
        # Beyond the BIC, a tight component pays for the many places where chance could put one.
        places = -fit.dimension * np.log(np.minimum(fit.variances * fit.dimension, 1)).sum()
        return fit.log_likelihood - (len(fit.means) * (fit.dimension + 2) * np.log(n) + places) / 2

    def rank(found: Survey) -> tuple[int, float]:
        return min(found.count, fewest), merit(found.mixture)

    failures = 0
    for _ in range(3 * most + 2):
        trials = [start.refit(points, weights, tol=1e-4) for start in scouts.extend(mixture)]
        trials = [_pruned(trial, points, weights) for trial in trials]
        mixture = max(trials, key=merit)
        found = Survey(mixture, _group(mixture, points))
        yield Progress()
        if found.count <= most and rank(found) > rank(best):
            best, failures = found, 0
        elif (failures := failures + 1) >= 2 + max(0, fewest - best.count):
            break
    return Survey(best.mixture.refit(points, weights), best.groups)


def _background(rows: Rows, points: np.ndarray, on_sphere: bool) -> Mixture:
    """No components, and an even density over the box or the sphere that holds the rows."""
    low, high = np.quantile(points, [0.01, 0.99], axis=0)
    # Quantiles, so that a few far rows do not thin the background out.
    sides: np.ndarray = np.where(high > low, (high - low) / 0.98, np.ptp(points, axis=0))
    # Bits and whole numbers stand for cells of a grid, or every value would be a cluster.
    gaps = np.diff(np.sort(points, axis=0), axis=0)
    cells = gaps.min(axis=0, where=gaps > 1e-9, initial=np.inf)
    cells[np.isinf(cells)] = 0
    sides += cells
    dimension, log_volume = max(1, int(np.count_nonzero(sides))), np.log(sides[sides > 0]).sum()
    if on_sphere and dimension > 1:
        one_signed = (rows.X.min(axis=0) * rows.X.max(axis=0) >= 0)[sides > 0].sum()
        log_volume = (1 - one_signed) * np.log(2) + dimension / 2 * np.log(np.pi)
        log_volume -= gammaln(dimension / 2) + (dimension - 1) * np.log(rows.units.length)
        dimension -= 1
    means, flat = np.empty((0, points.shape[1])), -float(log_volume)
    empty = Mixture(means, np.empty(0), np.ones(1), int(dimension), log_flat=flat)
    blur = float(cells @ cells / 12) + VARIANCE_FLOOR
    return empty._replace(log_likelihood=flat * len(points), blur=blur)


class Scouts:
    """Gaussians fitted to neighbourhoods of several sizes, as proposals for a next component."""

    def __init__(self, points: np.ndarray, empty: Mixture, rng: np.random.Generator) -> None:
        n, dimension = len(points), empty.dimension
        anchors = points[rng.choice(n, min(n, SCOUTS), replace=False)]
        apart = cdist(anchors, points, "sqeuclidean")
        ranked = np.sort(apart, axis=1)
        sizes = {min(n, max(FEWEST_ROWS, round(share * n))) for share in NEIGHBOUR_SHARES}
        inside = np.vstack([apart <= ranked[:, [size - 1]] * (1 + 1e-6) for size in sorted(sizes)])
        inside = np.vstack([inside, np.ones(n, dtype=bool)])
        counts = inside.sum(axis=1)
        self.points = points
        self.means = inside.astype(float) @ points / counts[:, None]
        squared = cdist(self.means, points, "sqeuclidean") + empty.blur
        self.variances = (squared * inside).sum(axis=1) / counts / dimension
        self.shares = np.minimum(counts / n, 0.5)
        logs = log_gaussian(squared, self.variances[:, None], dimension)
        self.logs = (logs + np.log(self.shares / (1 - self.shares))[:, None]).astype(np.float32)

    def extend(self, mixture: Mixture) -> list[Mixture]:
        """``mixture`` plus one component: the two most promising, and one that covers all rows."""
        present = _log_sum(mixture.log_densities(self.points).T).astype(np.float32)
        excess = self.logs - present
        # log(1 + exp(excess)), several times faster than logaddexp.
        gains = np.maximum(excess, 0) + np.log(1 + np.exp(-np.minimum(abs(excess), 20)))
        gains = gains.sum(axis=1, dtype=float) + len(present) * np.log1p(-self.shares)
        first = int(gains.argmax())
        apart = ((self.means - self.means[first]) ** 2).sum(axis=1)
        second = np.where(
            apart > self.variances[first] * mixture.dimension, gains, -np.inf
        ).argmax()
        # EM cannot revive a background whose share has reached zero.
        shares = 0.99 * mixture.shares + 0.01 / len(mixture.shares)
        return [
            mixture._replace(
                means=np.vstack([mixture.means, self.means[i]]),
                variances=np.append(mixture.variances, self.variances[i]),
                shares=np.insert(shares * (1 - self.shares[i]), -1, self.shares[i]),
            )
            for i in sorted({first, int(second), len(gains) - 1})
        ]


def _pruned(mixture: Mixture, points: np.ndarray, weights: np.ndarray) -> Mixture:
    """Without the components that hold too few rows to be more than chance."""
    keep = mixture.shares[:-1] * len(points) >= FEWEST_ROWS - 0.5
    if keep.all():
        return mixture
    shares = mixture.shares[np.append(keep, True)] + 1e-3
    fewer = mixture._replace(
        means=mixture.means[keep], variances=mixture.variances[keep], shares=shares / shares.sum()
    )
    return fewer.refit(points, weights, tol=1e-4)


def _group(mixture: Mixture, points: np.ndarray) -> np.ndarray:
    """Tell background from clusters, and join components that share one hill of density."""
    means, dimension = mixture.means, mixture.dimension
    if not len(means):
        return np.empty(0, dtype=int)
    squared = cdist(means, means, "sqeuclidean")
    # A component as wide as the universe, with the others inside it, is an uneven background.
    reach = mixture.variances * (np.sqrt(dimension) + 2.5) ** 2
    extent = (mixture.variances * dimension - mixture.blur) / points.var(axis=0).sum()
    wide = (extent > 0.5) | ((extent > 0.2) & (extent > UNLIKE**2 * extent.min()))
    # In many dimensions, well-parted clusters also lie within each other's radius, but as equals.
    alike = abs(np.log(mixture.variances / mixture.variances[:, None])) < np.log(1.3)
    has_peer = (alike & (squared > 4**2 * mixture.variances)).any(axis=1)
    clusters = np.flatnonzero(~(wide & (squared.max(axis=1) < reach)) | has_peer)

    owned = softmax(mixture.log_densities(points), axis=1)
    widths = np.sqrt(mixture.variances)
    joined = np.zeros((len(clusters), len(clusters)), dtype=bool)
    for (a, j), (b, k) in combinations(enumerate(clusters), 2):
        gap = np.sqrt(squared[j, k])
        if gap < min(widths[j], widths[k]):
            joined[a, b] = True
        elif gap < 3 * (widths[j] + widths[k]) and 1 / UNLIKE < widths[j] / widths[k] < UNLIKE:
            # The rows decide: round components ripple along a ridge that has no valley.
            along = (points - means[j]) @ (means[k] - means[j]) / gap
            offsets = (along - np.linspace(0, gap, 9)[:, None]) / (0.25 * (widths[j] + widths[k]))
            heights = np.exp(-0.5 * offsets**2) @ (owned[:, j] + owned[:, k])
            joined[a, b] = heights.min() > VALLEY * min(heights[0], heights[-1])
    groups = np.full(len(means), -1)
    groups[clusters] = connected_components(joined, directed=False)[1]
    return groups


def clustered_shares(log_evidence: np.ndarray) -> np.ndarray:
    """The share of the objects that cluster in each universe and, last, in none.

    The last is zero unless the BIC says that there is noise.
    """
    logs = np.column_stack([log_evidence, np.zeros(len(log_evidence))])
    odds = np.exp(logs - logs.max(axis=1, keepdims=True)) + 1e-300

    def fit(shares: np.ndarray) -> tuple[np.ndarray, float]:
        for _ in range(200):
            previous, shares = shares, shares * (1 / (odds @ shares) @ odds) / len(odds)
            if abs(shares - previous).max() < 1e-5:
                break
        return shares, float(np.log(odds @ shares).sum())

    even = np.ones(logs.shape[1])
    noisy, with_noise = fit(even / even.sum())
    even[-1] = 0
    clean, without = fit(even / even.sum())
    return noisy if 2 * (with_noise - without) > np.log(len(odds)) else clean
