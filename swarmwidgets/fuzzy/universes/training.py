"""Train the worlds' prototypes from the best of several starts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...common.steps import Progress, Steps, relay
from ..descent import ROUGH_TOL, draw_start, sharper, standard_order
from ..rows import Rows
from .descent import Objective, UniverseFit, descend_universes
from .universe import Universe
from .worlds import World

# Starts are compared on this many objects; only the winner sees them all.
SAMPLE_ROWS = 2000


def start_in(
    world: World, space: Universe, kind: str, m: float, rng: np.random.Generator
) -> np.ndarray:
    """Prototypes at "random" objects, at the "survey"'s clusters, or drawn by "density"."""
    rows, found, count = space.rows, world.survey, world.count
    if found.count == count > 0 and (kind == "survey" or len(world.members) > 1):
        return rows.project(found.centers())
    if kind == "random" or not count:
        return rows.points[rng.choice(rows.n, count, replace=False)]
    dense = found.posteriors(rows.points, rows.points[:1])[:, 0] + 1e-3
    return rows.project(draw_start(Rows(rows.X, dense, rows.units), count, m, "k-means++", rng))


def train(
    worlds: Sequence[World],
    spaces: Sequence[Universe],
    objective: Objective,
    weights: np.ndarray,
    kinds: Sequence[str],
    max_iter: int,
    tol: float,
    rng: np.random.Generator,
) -> Steps[tuple[UniverseFit, Objective]]:
    """Lowers m and q while prototypes coincide. The winner's steps are `UniverseStep` tuples."""
    sample, sample_weights = spaces, weights
    if len(weights) > SAMPLE_ROWS:
        chosen = rng.choice(len(weights), SAMPLE_ROWS, replace=False)
        sample = [Universe(one.rows.X[chosen], one.metric, one.rows.units) for one in spaces]
        sample_weights = weights[chosen]
    while True:
        fits: list[UniverseFit] = []
        for kind in kinds:
            start = [
                start_in(*pair, kind, objective.m, rng) for pair in zip(worlds, sample, strict=True)
            ]
            if fits and all(map(np.array_equal, start, fits[0].start)):
                continue
            limits = max_iter, max(tol, ROUGH_TOL)
            steps = descend_universes(sample, start, objective, sample_weights, *limits)
            fits.append((yield from relay(steps, lambda _: Progress())))
        lowest = min(fit.last.objective for fit in fits)
        best = next(fit for fit in fits if fit.last.objective <= lowest * (1 + 1e-4))
        sharpened = replace(objective, m=sharper(objective.m), q=sharper(objective.q))
        if not best.collapsed or sharpened == objective or lowest < 1e-20:
            break
        objective = sharpened
    # In a standard order, the clusters' numbers do not depend on the start.
    start = [
        own[standard_order(end)] for own, end in zip(best.start, best.last.prototypes, strict=True)
    ]
    return (
        yield from descend_universes(spaces, start, objective, weights, max_iter, tol)
    ), objective
