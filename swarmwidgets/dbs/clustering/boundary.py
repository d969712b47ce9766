"""Redraw the ragged boundaries that greedy merging leaves between touching clusters."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from .affinity import Affinity
from .outliers import SMALLEST_GROUP
from .sample import Sample

TOUCHING = 0.05
"""The least affinity, a tenth of an edge, between clusters whose boundary is in doubt."""
FITTED_ROWS = 4000
"""More rows would cost time, and hardly move a Gaussian."""
SMOOTHING_STEPS = 8
"""Enough to straighten a ragged boundary, and too few to cross a cluster."""
MOST_ROUNDS = 25
SETTLED = 0.05
"""The mixture is fitted until no row's share in a Gaussian changes by more than this."""
TOLERATED_CUT = 3
"""A Gaussian boundary may cut this many times as much of the graph as the one it replaces."""


@dataclass(frozen=True, eq=False)
class GaussianPair:
    """Two weighted Gaussians, as centres, whitening matrices and log heights."""

    centres: np.ndarray
    whitening: np.ndarray
    heights: np.ndarray

    @classmethod
    def fit(cls, points: np.ndarray, second: np.ndarray) -> "GaussianPair":
        """Estimate both from each point's share in the second."""
        width = points.shape[1]
        shares = np.array([1 - second, second]) + 1e-12
        sizes = shares.sum(axis=1)
        centres = shares @ points / sizes[:, None]
        offsets = points - centres[:, None]
        scatter = (offsets * shares[:, :, None]).transpose(0, 2, 1) @ offsets
        spread = np.einsum("kii->k", scatter) + 1e-30
        # A shape of its own takes about as many rows as it has parameters; with fewer, a
        # cluster borrows the common shape, which in turn leans towards a sphere.
        sphere, parameters = 1e-6 + (width / len(points)) ** 2, width**2 / 2
        common = (scatter[0] + scatter[1]) / spread.sum() + np.eye(width) * (sphere / width)
        borrowed = parameters * (spread / sizes / (1 + sphere))[:, None, None] * common
        covariances = (scatter + borrowed) / (sizes + parameters)[:, None, None]
        whitening = np.linalg.inv(np.linalg.cholesky(covariances)).transpose(0, 2, 1)
        heights = np.log(sizes / len(points)) + np.log(np.einsum("kii->ki", whitening)).sum(axis=1)
        return cls(centres, whitening, heights)

    def log_odds(self, points: np.ndarray) -> np.ndarray:
        """How much likelier each point is under the second Gaussian."""
        first, second = self._log_densities(points)
        return second - first

    def log_density(self, points: np.ndarray) -> np.ndarray:
        """The mixture's log density, without the constant of a standard Gaussian."""
        return np.logaddexp(*self._log_densities(points))

    def _log_densities(self, points: np.ndarray) -> np.ndarray:
        white = (points - self.centres[:, None]) @ self.whitening
        return self.heights[:, None] - np.einsum("kij,kij->ki", white, white) / 2


Boundary = tuple[int, int, GaussianPair]
"""Two labels, and the model that tells them apart."""


def smoothed(graph: Affinity, labels: np.ndarray) -> np.ndarray:
    """Give each row the label that a walk of a few random steps from it most often ends at."""
    count = labels.max() + 1
    votes = np.eye(count)[labels]
    for _ in range(SMOOTHING_STEPS):
        votes = graph.gather(votes)
        votes /= votes.sum(axis=1, keepdims=True) + 1e-300
    winners = np.where(votes.any(axis=1), votes.argmax(axis=1), labels)
    return winners if np.bincount(winners, minlength=count).all() else labels


def gaussian_boundary(
    sample: Sample, rows: np.ndarray, graph: Affinity, side: np.ndarray
) -> tuple[np.ndarray, GaussianPair | None]:
    """Let two Gaussians propose a boundary through ``rows``, and the graph accept or refuse it.

    A greedy boundary threads through chance gaps, so the true one may cut a few times as much.
    Other shapes get a proposal that cuts far more, and through dense parts, and stay as they are.
    """
    if graph.cut(side)[0] < TOUCHING or min(side.sum(), (~side).sum()) < SMALLEST_GROUP:
        return side, None
    points, step = sample.points[rows], len(rows) // FITTED_ROWS + 1
    some, shares = points[::step], side[::step].astype(np.float64)
    for _ in range(MOST_ROUNDS):
        model = GaussianPair.fit(some, shares)
        shares, before = expit(model.log_odds(some)), shares
        if np.abs(shares - before).max() < SETTLED:
            break
    proposal = model.log_odds(points) > 0 if step > 1 else shares > 0.5
    if proposal[side].mean() > 0.5 > proposal[~side].mean():
        density = sample.spacing[rows] ** -2
        if graph.cut(proposal, density)[1] <= TOLERATED_CUT * graph.cut(side, density)[1]:
            return proposal, model
    return side, None


def redraw(sample: Sample, labels: np.ndarray) -> tuple[np.ndarray, list[Boundary]]:
    """Redraw every boundary; rows labelled -1 stay out. Also returns those that a model drew."""
    boundaries: list[Boundary] = []
    labels, kept = labels.copy(), np.flatnonzero(labels >= 0)
    labels[kept] = smoothed(sample.graph.among(kept), labels[kept])
    weights = np.triu(sample.graph.between(labels), 1)
    touching = np.argwhere(weights > TOUCHING)
    for a, b in touching[np.argsort(-weights[tuple(touching.T)], kind="stable")].tolist():
        rows = np.flatnonzero((labels == a) | (labels == b))
        graph = sample.graph.among(rows)
        side, model = gaussian_boundary(sample, rows, graph, labels[rows] == b)
        if model:
            labels[rows] = np.where(side, b, a)
            boundaries.append((a, b, model))
    return labels, boundaries
