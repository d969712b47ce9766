"""Plain fuzzy c-means from the best of several starts."""

from collections.abc import Generator
from typing import Any

import numpy as np

from ..common.steps import finish
from .descent import CRISP, Fit, Step, descend, draw_start, sharper, standard_order, weighted_means
from .kernel import COST
from .rows import Rows
from .shapes import Shapes
from .structure import SwarmTree

STARTS = ("k-means++", "random", "random-partition", "swarm")
METRICS = ("euclidean", "cosine", "gustafson-kessel")
SHAPED = METRICS[2]
# Restarts are compared on this many rows (or 200 per cluster); only the winner sees them all.
SAMPLE_ROWS = 8192


def rows_for(metric: str, X: np.ndarray, weights: Any = None, units: Any = None) -> Rows:
    """Rows for one of the `METRICS`. Shapes come later, with the clusters."""
    return Rows(X, weights, units, "cosine" if metric == "cosine" else "euclidean")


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
    shaped: bool = False,
    tree: SwarmTree | None = None,
) -> Generator[Step, None, Fit]:
    """``sharpen`` lowers m while centres coincide. A ``tree`` gives the one start, if it can."""
    sample = rows.sample(max(SAMPLE_ROWS, 200 * clusters), rng)
    given = tree.centers(clusters) if tree else None
    spheres = Shapes.round(sample.axes, clusters) if shaped else None
    while True:
        best, lowest = None, np.inf
        for turn in range(n_init if given is None else 1):
            if given is not None:
                start, shapes = rows.project(given), spheres
            elif spheres and turn % 2:
                start, shapes = _whitened_start(sample, spheres, init, rng)
            else:
                start, shapes = draw_start(sample, clusters, m, init, rng), spheres
            limits = max_iter, tol, True, shaped
            trial = yield from descend(sample.shaped(shapes), start, m, 0, 0, *limits)
            objective = trial.objective
            if sample.n < rows.n and n_init > 1:
                objective = rows.shaped(trial.shapes).sweep(trial.centers, m)[0][:, COST].sum()
            # The margin keeps rounding from deciding between two runs to the same optimum.
            if best is None or objective < lowest * (1 - 1e-5) - 1e-20 * rows.total_weight:
                best, lowest = trial, objective
        assert best is not None
        # With no cost left, there are fewer distinct rows than clusters and no m will help.
        can_sharpen = sharpen and sharper(m) < m and lowest > 1e-20 * rows.total_weight
        if not (can_sharpen and best.has_twins):
            lead = best.path[:-1][: max_iter - 1]
            resumed, limits = best.path[len(lead)], (max_iter - len(lead), tol, False, shaped)
            fit = yield from descend(rows.shaped(resumed.shapes), resumed.centers, m, 0, 0, *limits)
            if not (can_sharpen and fit.has_twins):
                return fit._replace(path=lead + fit.path).ordered(standard_order(fit.centers))
        m = sharper(m)


def _whitened_start(
    rows: Rows, spheres: Shapes, init: str, rng: np.random.Generator
) -> tuple[np.ndarray, Shapes]:
    """Centres and shapes that owe nothing to the columns' scales.

    Long clusters that lie side by side are cut across by any start drawn on plain distances.
    """
    scores, clusters = rows.points @ spheres.axes, len(spheres.forms)
    variances = np.maximum(np.average(scores**2, axis=0, weights=rows.weights), 1e-30)
    white = Rows(scores / np.sqrt(variances), rows.weights)
    start = draw_start(white, clusters, CRISP, init, rng)
    crisp = finish(descend(white, start, CRISP, rough=True)).centers
    form = np.diag(np.exp(np.log(variances).mean()) / variances)
    centers = weighted_means(rows, white.membership(crisp, CRISP) + 1e-12, 1.0)
    return centers, spheres._replace(forms=np.tile(form, (clusters, 1, 1)))
