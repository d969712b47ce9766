"""The alternating descent of FCM and FCM-CDI, as generators of snapshots."""

import math
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from . import kernel
from .kernel import COST, MASS
from .rows import Rows

STARTS = ("k-means++", "random", "random-partition")
# Restarts are compared on this many rows (or 200 per cluster); only the winner sees them all.
SAMPLE_ROWS = 8192
ROUGH_TOL = 1e-3
# A fuzzifier at which a step is, in effect, a k-means step.
CRISP = 1.02
# Centres coincide when they are closer than this share of their clusters' radius.
COINCIDENT = 0.1

_NO_BOX = np.empty((0, 0))


class Step(NamedTuple):
    """The centres, in the rows' units, and the objective after some iterations."""

    progress: float
    iteration: int
    centers: np.ndarray
    objective: float


class Fit(NamedTuple):
    """Where a descent ended. ``totals`` are the kernel's sums at the last centres."""

    path: list[Step]
    totals: np.ndarray
    m: float
    converged: bool
    stable: bool

    @property
    def centers(self) -> np.ndarray:
        """The last centres."""
        return self.path[-1].centers

    @property
    def objective(self) -> float:
        """The last value of the objective."""
        return self.path[-1].objective


def progress_of(iteration: int, max_iter: int, shift: float, tol: float) -> float:
    """How far a descent has come: its moves shrink geometrically towards ``tol``."""
    settled = math.log(shift + 1e-16) / math.log(min(tol, 0.5) + 1e-16)
    return min(1.0, max(iteration / max_iter, settled))


def descend(
    rows: Rows,
    centers: np.ndarray,
    m: float,
    alpha: float = 0.0,
    beta: float = 0.0,
    max_iter: int = 1000,
    tol: float = 1e-5,
    rough: bool = False,
) -> Generator[Step, None, Fit]:
    """Alternate memberships and centres until both settle, or the next step would run away.

    A ``rough`` descent, good for comparing starts, watches the centres alone and loosely.
    """
    tol = max(tol, ROUGH_TOL) if rough else tol
    alpha = float(alpha) if len(centers) > 1 else 0.0
    pull = beta * rows.total_weight
    box = rows.box if alpha else _NO_BOX
    path: list[Step] = []
    membership = None
    shift = np.inf
    while True:
        if membership is None:
            totals, change = rows.sweep(centers, m)
        else:
            totals, change = rows.sweep(centers, m, membership)
        converged = shift <= tol and (membership is None or change <= tol)
        moved, shift, objective = kernel.move_centers(totals, centers, alpha, pull, box)
        iteration = len(path)
        progress = progress_of(iteration, max_iter, shift, tol)
        path.append(Step(progress, iteration, centers, objective + pull * len(centers)))
        yield path[-1]
        if converged or iteration == max_iter or shift == np.inf:
            return Fit(path, totals, m, converged, stable=shift < np.inf)
        # Storing memberships costs time, so it waits until the centres have settled.
        if membership is None and shift <= tol and not rough:
            membership = rows.empty_membership(len(centers))
            rows.sweep(centers, m, membership)
        centers = moved


def weighted_means(rows: Rows, membership: np.ndarray, m: float) -> np.ndarray:
    """The centres that belong to given memberships."""
    pull = (membership / membership.max(axis=0)) ** m * rows.weights[:, None]
    return pull.T @ rows.points / pull.sum(axis=0)[:, None]


def draw_start(
    rows: Rows, clusters: int, m: float, init: str, rng: np.random.Generator
) -> np.ndarray:
    """Starting centres of one of the kinds in `STARTS`."""
    if init == "random-partition":
        return weighted_means(rows, rng.dirichlet(np.ones(clusters), rows.n), m)
    if init == "random":
        shares = rows.weights / rows.total_weight
        seeds = rows.points[rng.choice(rows.n, clusters, replace=rows.n < clusters, p=shares)]
    else:
        draws = rng.random((clusters, 2 + int(np.log(clusters))))
        seeds = kernel.spread_seeds(rows.blocks, rows.block_weights, draws)
    # At a large m or in many dimensions, a centre that sits on a row would cling to it.
    totals, _ = rows.sweep(seeds, CRISP)
    return kernel.move_centers(totals, seeds, 0.0, 0.0, _NO_BOX)[0]


def coincide(centers: np.ndarray, totals: np.ndarray) -> bool:
    """Whether two centres describe the same cluster."""
    radii = totals[:, COST] / np.maximum(totals[:, MASS], 1e-300)
    gaps = cdist(centers, centers, "sqeuclidean")
    np.fill_diagonal(gaps, np.inf)
    return bool((gaps <= COINCIDENT**2 * np.minimum.outer(radii, radii) + 1e-28).any())


def sharper(m: float) -> float:
    """The next fuzzifier to try after centres coincided."""
    return max(min(1 + (m - 1) / 2, 2.0), CRISP) if m > CRISP else m


def standard_order(centers: np.ndarray) -> np.ndarray:
    """Sorts centres along a fixed direction, so that their numbers do not depend on the start.

    The direction is oblique, since centres often line up with an axis or a diagonal.
    """
    direction = 1 / (np.arange(centers.shape[1]) + np.e / 4)
    return np.argsort(centers @ direction, kind="stable")


def search(
    rows: Rows,
    clusters: int,
    m: float,
    rng: np.random.Generator,
    init: str = "k-means++",
    n_init: int = 4,
    max_iter: int = 1000,
    tol: float = 1e-5,
    sharpen: bool = False,
) -> Generator[Step, None, Fit]:
    """Plain FCM from the best of several starts; ``sharpen`` lowers m while centres coincide."""
    sample = rows.sample(max(SAMPLE_ROWS, 200 * clusters), rng)
    while True:
        best, lowest = None, np.inf
        for _ in range(n_init):
            start = draw_start(sample, clusters, m, init, rng)
            trial = yield from descend(sample, start, m, 0, 0, max_iter, tol, rough=True)
            objective = trial.objective
            if sample.n < rows.n and n_init > 1:
                objective = rows.sweep(trial.centers, m)[0][:, COST].sum()
            # The margin keeps rounding from deciding between two runs to the same optimum.
            if best is None or objective < lowest * (1 - 1e-5) - 1e-20 * rows.total_weight:
                best, lowest = trial, objective
        assert best is not None
        # With no cost left, there are fewer distinct rows than clusters and no m will help.
        can_sharpen = sharpen and sharper(m) < m and lowest > 1e-20 * rows.total_weight
        if not (can_sharpen and coincide(best.centers, best.totals)):
            lead = best.path[:-1][: max_iter - 1]
            resumed = best.path[len(lead)].centers
            fit = yield from descend(rows, resumed, m, 0, 0, max_iter - len(lead), tol)
            if not (can_sharpen and coincide(fit.centers, fit.totals)):
                order = standard_order(fit.centers)
                path = [step._replace(centers=step.centers[order]) for step in lead + fit.path]
                return fit._replace(path=path, totals=fit.totals[order])
        m = sharper(m)
