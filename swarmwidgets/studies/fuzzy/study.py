"""The density-bias stages: count, plain FCM, choose α and β, FCM-CDI, merge."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...common.steps import Stepper, Steps, finish
from ...data.fuzzy_generators import LAYOUTS
from ...fuzzy.descent import Step, descend, search, standard_order
from ...fuzzy.plain import PlainFit
from ...scenes.cuts import Cuts
from ..base import Snapshot
from ..stages import Stages
from .problem import Problem
from .settings import FuzzySettings
from .solution import Solution

USUAL_M = 2.0
SLIDER_CENTERS = 12
# A refit that takes longer than this shows a draft, so that a dragged slider keeps painting.
DRAFT_SECONDS = 0.02
DRAFT_ITERATIONS = 5
# The sliders' ends, in units of the lightest FCM cluster's mass (for β, of that over N).
ALPHA_REACH, BETA_REACH = 0.4, 0.15


@dataclass(frozen=True, eq=False, kw_only=True)
class FuzzySnapshot(Snapshot):
    """``ends`` has the upper ends of the sliders for α, β and the centres."""

    solution: Solution
    ends: dict[str, float]

    @property
    def cuts(self) -> Cuts:
        return self.solution.cuts

    @property
    def eigenvalues(self) -> np.ndarray:
        return self.solution.eigenvalues

    @property
    def labels(self) -> np.ndarray:
        return self.cuts.labels(self.used["n_merged"])


def study_fuzzy(
    settings: FuzzySettings, stage: Stages, previous: FuzzySnapshot | None
) -> Steps[FuzzySnapshot]:
    problem, count, seed = settings.data, settings.n_clusters, settings.random_state
    if settings.is_open("n_clusters"):
        count = yield from stage.steps(Problem.guess_count, problem, seed)
    asked = [None if settings.is_open(key) else getattr(settings, key) for key in ("alpha", "beta")]

    def sketch(plain: PlainFit) -> FuzzySnapshot:
        # Until they are chosen afresh, automatic values keep their relative strength.
        assert previous is not None
        last = previous.solution
        factor = plain.mass / last.plain.mass if last.plain.mass else 0.0
        pairs = zip(asked, (last.alpha, last.beta), strict=True)
        alpha, beta = (before * factor if given is None else given for given, before in pairs)
        immune = finish(plain.immune(alpha, beta, DRAFT_ITERATIONS))
        return _snapshot(settings, Solution(plain, alpha, beta, immune), previous, draft=True)

    def sketch_plain(seen: list[Step]) -> FuzzySnapshot:
        centers = min(seen, key=lambda step: step.objective).centers
        m = settings.m or (previous.used["m"] if previous else USUAL_M)
        fit = finish(descend(problem.rows, centers[standard_order(centers)], m, max_iter=1))
        return sketch(PlainFit(problem.rows, fit, np.random.default_rng(seed), problem.truth))

    def drafting(steps: Steps[Any], draft: Callable[[list[Step]], FuzzySnapshot]) -> Steps[Any]:
        due, seen = time.perf_counter() + DRAFT_SECONDS if previous else math.inf, []
        for step in (stepper := Stepper(steps)):
            seen.append(step)
            if is_due := time.perf_counter() > due:
                due = math.inf
            yield draft(seen) if is_due else None
        return stepper.result

    fitting = stage.steps(_fit_plain, problem, count, settings.m, settings.init, seed)
    plain = yield from drafting(fitting, sketch_plain)
    strengths = asked
    if None in asked:
        choosing = stage.steps(PlainFit.choose, plain, *asked)
        strengths = yield from drafting(choosing, lambda _: sketch(plain))
    solution = yield from drafting(stage.steps(_solve, plain, *strengths), lambda _: sketch(plain))
    snapshot = _snapshot(settings, solution, previous, draft=False)
    if solution.immune.stable:
        return snapshot
    yield replace(snapshot, progress=0.0)
    limit = yield from stage.steps(PlainFit.limit, plain, solution.beta)
    return replace(snapshot, headline=solution.describe(False, limit))


def _fit_plain(
    problem: Problem, count: int, m: float | None, init: str, seed: int
) -> Steps[PlainFit]:
    rng = np.random.default_rng(seed)
    fit = yield from search(problem.rows, count, m or USUAL_M, rng, init, sharpen=m is None)
    return PlainFit(problem.rows, fit, rng, problem.truth)


def _solve(plain: PlainFit, alpha: float, beta: float) -> Steps[Solution]:
    return Solution(plain, alpha, beta, (yield from plain.immune(alpha, beta)))


def _snapshot(
    settings: FuzzySettings, solution: Solution, previous: FuzzySnapshot | None, draft: bool
) -> FuzzySnapshot:
    plain, prepared, count = solution.plain, settings.data.prepared, len(solution.centers)
    merged = min(settings.n_merged or count, count)
    x_axis, y_axis = settings.data.plane.default_axes
    dense, sparse = LAYOUTS[settings.preset].counts[:2] if settings.preset else (1, 1)
    used: dict[str, Any] = {
        "n_clusters": count,
        "alpha": solution.alpha,
        "beta": solution.beta,
        "m": plain.fit.m,
        "density_ratio": settings.density_ratio or dense / sparse,
        "x_axis": settings.x_axis or x_axis,
        "y_axis": settings.y_axis or y_axis,
        "n_merged": merged,
        "cut_height": solution.cuts.height(merged, settings.cut_height),
    }
    # A slider that was stretched to hold a value must not shrink while it is dragged back.
    before = previous.ends if previous else {}
    held = before if previous and previous.solution.plain is plain else {}
    reaches = {"alpha": ALPHA_REACH * plain.mass, "beta": BETA_REACH * plain.mass / plain.rows.n}
    ends = {key: _round_up(max(end, used[key], held.get(key, 0))) for key, end in reaches.items()}
    ends["centers"] = min(max(before.get("centers", SLIDER_CENTERS), count), plain.rows.n)
    headline = solution.describe(draft)
    if settings.m is None and plain.fit.m != USUAL_M:
        headline += f" Centres coincided at m = {USUAL_M:g}, so m is {plain.fit.m:g}."
    return FuzzySnapshot(
        settings=settings,
        prepared=prepared,
        solution=solution,
        used=used,
        ends=ends,
        headline=headline,
        progress=0.0 if draft else None,
    )


def _round_up(end: float) -> float:
    """A round end for a slider, so that its 200 steps are round too."""
    end = max(end, 1e-12)
    unit = 10.0 ** math.floor(math.log10(end))
    return next(
        step * unit for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * unit >= end * (1 - 1e-9)
    )
