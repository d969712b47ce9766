"""What a table's clusters are like, judged without any centres: how many, and whether round."""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import pdist
from scipy.special import softmax
from sklearn.mixture import GaussianMixture

from ..common.steps import Progress, Steps, relay
from ..dbs.hierarchy import Hierarchy
from ..dbs.steps import fit_steps
from .mixture import Mixture
from .rows import Rows
from .shapes import stretch
from .survey import Scouts

FEWEST_ROWS, SAMPLE_ROWS = 8, 2000
MOST_BLOBS, MOST_BLOB_COLUMNS = 12, 32
"""Beyond these the swarm alone counts, which is quicker there."""
ROUND = 0.3
"""Clusters are round up to this `stretch`, that of an ellipse of about 1.85 : 1."""
LEAST_GAP = 2.2
"""In standard deviations. Closer Gaussians are pieces of one long or skewed cloud."""
MOST_UNLIKE = 2.5
"""Gaussians whose widths differ more than this are one cloud's core and its tail."""
FAILED_TRIES, MOST_RIVALS = 2, 5
NO_BACKGROUND = -1e4


@dataclass(frozen=True, eq=False)
class SwarmTree:
    """The swarm's clusters of a sample, from which centres can start at any count."""

    points: np.ndarray
    hierarchy: Hierarchy

    @property
    def count(self) -> int:
        return self.hierarchy.n_clusters

    def centers(self, count: int) -> np.ndarray | None:
        """The means of the tree's cut, or None if the sample has too few rows."""
        if count > len(self.points):
            return None
        labels = self.hierarchy.labels(count)
        return np.array([self.points[labels == label].mean(axis=0) for label in range(count)])


def _sample(rows: Rows, rng: np.random.Generator) -> np.ndarray:
    """Rows in proportion to their weights, whatever order the table has."""
    order = np.flatnonzero(rows.weights)
    points = rows.points[order]
    order = order[np.argsort(points @ np.cos(1.0 + np.arange(rows.features)), kind="stable")]
    if len(order) > SAMPLE_ROWS or np.ptp(rows.weights[order]):
        count, totals = min(len(order), SAMPLE_ROWS), np.cumsum(rows.weights[order])
        places = (np.arange(count) + rng.random(count)) * totals[-1] / count
        order = order[np.unique(np.searchsorted(totals, places))]
    return rows.points[order]


def swarm_tree(rows: Rows, seed: int) -> Steps[SwarmTree | None]:
    """None for a table that is too small for the swarm."""
    points = _sample(rows, np.random.default_rng(seed))
    if len(points) < FEWEST_ROWS or not np.ptp(points, axis=0).any():
        return None
    swarm_map = yield from relay(fit_steps(points, random_state=seed), lambda _: Progress())
    hierarchy = yield from relay(swarm_map.hierarchy_steps("auto"), lambda _: Progress())
    return SwarmTree(points, hierarchy)


def round_blobs(rows: Rows, seed: int) -> Steps[Mixture | None]:
    """A mixture with one round Gaussian for each cluster, if that is what the rows are.

    It tells a small blob from the large one that it touches, where no valley parts them.
    """
    rng = np.random.default_rng(seed)
    if rows.features > MOST_BLOB_COLUMNS:
        return None
    points = _sample(rows, rng)
    weights, d = np.ones(len(points)), max(int(np.count_nonzero(np.ptp(points, axis=0))), 1)
    one = Mixture(points[:1], np.ones(1), np.array([1.0, 0.0]), d, log_flat=NO_BACKGROUND)
    fits = [one.refit(points, weights)]
    scouts = Scouts(points, one, rng)

    def bic(fit: Mixture) -> float:
        return len(fit.means) * (d + 2) * np.log(len(points)) - 2 * fit.log_likelihood

    while len(fits) < len(min(fits, key=bic).means) + FAILED_TRIES:
        if len(fits) > MOST_BLOBS:
            return None
        trials = [start.refit(points, weights, tol=1e-4) for start in scouts.extend(fits[-1])]
        fits.append(min(trials, key=bic))
        yield Progress()
    best = min(fits, key=bic)
    fewer = fits[: len(best.means)][-MOST_RIVALS:]
    is_best = _are_blobs(best, points) and all(
        bic(best) < _shaped_bic(fit, points) for fit in fewer
    )
    return best if is_best else None


def _are_blobs(mixture: Mixture, points: np.ndarray) -> bool:
    first, second = np.triu_indices(len(mixture.means), 1)
    variances = mixture.variances
    gaps = pdist(mixture.means) / np.sqrt((variances[first] + variances[second]) / 2)
    if variances.max() > MOST_UNLIKE**2 * variances.min() or gaps.min(initial=np.inf) < LEAST_GAP:
        return False
    # Gaussians tile an even box at regular distances, but explain it worse than the box does.
    flat = -np.log(np.ptp(points, axis=0)[np.ptp(points, axis=0) > 0]).sum() * len(points)
    return (
        flat < mixture.log_likelihood
        and stretch(points, np.ones(len(points)), _shares(mixture, points)) < ROUND
    )


def _shares(mixture: Mixture, points: np.ndarray) -> np.ndarray:
    return softmax(mixture.log_densities(points), axis=1)[:, :-1]


def _shaped_bic(start: Mixture, points: np.ndarray) -> float:
    """The BIC of as many Gaussians of any shape. A few of those beat many pieces of them."""
    points = points[:, varying := np.ptp(points, axis=0) > 0]
    if points.shape[1] < 2:
        return np.inf
    rival = GaussianMixture(len(start.means), means_init=start.means[:, varying], random_state=0)
    with warnings.catch_warnings(action="ignore"):
        return float(rival.fit(points).bic(points))
