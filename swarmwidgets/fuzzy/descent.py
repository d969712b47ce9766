"""The alternating descent of FCM and FCM-CDI, as generators of snapshots."""

import math
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from . import kernel
from .kernel import COST, MASS
from .rows import Rows
from .shapes import Shapes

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
    shapes: Shapes | None = None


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
    def shapes(self) -> Shapes | None:
        """The last shapes, if the clusters have any."""
        return self.path[-1].shapes

    @property
    def has_twins(self) -> bool:
        """Whether two centres describe the same cluster."""
        return coincide(self.centers, self.totals, self.shapes)

    def ordered(self, order: np.ndarray) -> "Fit":
        """The same with its clusters in another order."""
        path = [
            step._replace(
                centers=step.centers[order], shapes=step.shapes and step.shapes.ordered(order)
            )
            for step in self.path
        ]
        return self._replace(path=path, totals=self.totals[order])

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
    reshape: bool = False,
) -> Generator[Step, None, Fit]:
    """Alternate memberships and centres until both settle, or the next step would run away.

    A ``rough`` descent, good for comparing starts, watches the centres alone and loosely. With
    ``reshape``, the rows' shapes are refitted too.
    """
    tol = max(tol, ROUGH_TOL) if rough else tol
    alpha = float(alpha) if len(centers) > 1 else 0.0
    pull = beta * rows.total_weight
    box = rows.box if alpha else _NO_BOX
    path: list[Step] = []
    outputs = {"scatters": np.empty_like(rows.shapes.forms)} if reshape and rows.shapes else {}
    shift = np.inf
    while True:
        totals, change = rows.sweep(centers, m, **outputs)
        converged = shift <= tol and ("membership" not in outputs or change <= tol)
        moved, shift, objective = kernel.move_centers(totals, centers, alpha, pull, box)
        if rows.metric == "cosine":
            moved, shift = _on_sphere(rows, totals, centers, alpha, pull)
        path.append(Step(0.0, len(path), centers, objective + pull * len(centers), rows.shapes))
        if reshape and (before := rows.shapes):
            shapes = before.refit(outputs["scatters"], totals[:, MASS], moved - centers)
            shift = max(shift, abs(shapes.forms - before.forms).max() / before.forms.max())
        path[-1] = path[-1]._replace(progress=progress_of(len(path) - 1, max_iter, shift, tol))
        yield path[-1]
        if converged or len(path) > max_iter or shift == np.inf:
            return Fit(path, totals, m, converged, stable=shift < np.inf)
        # Storing memberships costs time, so it waits until the centres have settled.
        if "membership" not in outputs and shift <= tol and not rough:
            outputs["membership"] = rows.empty_membership(len(centers))
            rows.sweep(centers, m, outputs["membership"])
        centers, rows = moved, rows.shaped(shapes) if reshape and before else rows


def _on_sphere(
    rows: Rows, totals: np.ndarray, centers: np.ndarray, alpha: float, pull: float
) -> tuple[np.ndarray, float]:
    """`kernel.move_centers` for centres of unit length, with the reward taken at their old mean."""
    stiffness, mean = totals[:, MASS, None] + pull - alpha, centers.mean(axis=0)
    free = np.divide(
        totals[:, :MASS] - alpha * mean, stiffness, centers.copy(), where=stiffness > 0
    )
    moved = rows.project(free)
    if alpha and not (
        (stiffness > 0).all() and (rows.box[0] <= moved).all() and (moved <= rows.box[1]).all()
    ):
        return moved, np.inf
    spread = ((centers - mean) ** 2).sum(axis=1).mean() + 1e-12
    return moved, math.sqrt(((moved - centers) ** 2).sum(axis=1).max() / spread)


def weighted_means(rows: Rows, membership: np.ndarray, m: float) -> np.ndarray:
    """The centres that belong to given memberships."""
    pull = (membership / membership.max(axis=0)) ** m * rows.weights[:, None]
    return rows.project(pull.T @ rows.points / pull.sum(axis=0)[:, None])


def draw_start(
    rows: Rows, clusters: int, m: float, init: str, rng: np.random.Generator
) -> np.ndarray:
    """Starting centres from well-spread rows, "random" ones or a "random-partition"."""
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
    return rows.project(kernel.move_centers(totals, seeds, 0.0, 0.0, _NO_BOX)[0])


def coincide(centers: np.ndarray, totals: np.ndarray, shapes: Shapes | None = None) -> bool:
    """Whether two centres describe the same cluster."""
    radii = totals[:, COST] / np.maximum(totals[:, MASS], 1e-300)
    gaps = cdist(centers, centers, "sqeuclidean")
    if shapes:  # two lines that cross share their centre
        forms = shapes.forms.reshape(len(centers), -1)
        gaps += cdist(forms, forms, "cosine") * radii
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
