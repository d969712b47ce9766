"""The density-bias stages: count, plain FCM, choose α and β, FCM-CDI, merge."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...common.steps import Stepper, Steps, finish
from ...data.fuzzy_generators import LAYOUTS
from ...fuzzy.descent import Step, descend, standard_order
from ...fuzzy.plain import PlainFit
from ...fuzzy.rows import Rows
from ...fuzzy.search import SHAPED, search
from ...fuzzy.structure import SwarmTree
from ...scenes.cuts import Cuts
from ..base import Snapshot
from ..stages import Stages
from .plan import Plan, make_plan
from .problem import Problem
from .settings import FuzzySettings
from .solution import Solution

SLIDER_CENTERS = 12
# A refit that takes longer than this shows a draft, so that a dragged slider keeps painting.
DRAFT_SECONDS = 0.02
DRAFT_ITERATIONS = 5
# The sliders' ends, in units of the lightest FCM cluster's mass (for β, of that over N).
ALPHA_REACH, BETA_REACH = 0.4, 0.15


@dataclass(frozen=True, eq=False, kw_only=True)
class FuzzySnapshot(Snapshot):
    """``ends`` has the upper ends of the sliders for α, β and the centres."""

    plan: Plan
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
    problem, seed = settings.data, settings.random_state
    plan = yield from make_plan(settings, stage)
    asked = [None if settings.is_open(key) else getattr(settings, key) for key in ("alpha", "beta")]

    def sketch(plain: PlainFit) -> FuzzySnapshot:
        # Until they are chosen afresh, automatic values keep their relative strength.
        assert previous is not None
        last = previous.solution
        factor = plain.mass / last.plain.mass if last.plain.mass else 0.0
        pairs = zip(asked, (last.alpha, last.beta), strict=True)
        alpha, beta = (before * factor if given is None else given for given, before in pairs)
        immune = finish(plain.immune(alpha, beta, DRAFT_ITERATIONS))
        return _snapshot(settings, plan, Solution(plain, alpha, beta, immune), previous, draft=True)

    def sketch_plain(seen: list[Step]) -> FuzzySnapshot:
        best = min(seen, key=lambda step: step.objective)
        m = settings.m or (previous.used["m"] if previous else plan.m)
        fit = finish(descend(plan.rows.shaped(best.shapes), best.centers, m, max_iter=1))
        fit = fit.ordered(standard_order(best.centers))
        return sketch(PlainFit(plan.rows, fit, np.random.default_rng(seed), problem.truth))

    def drafting(steps: Steps[Any], draft: Callable[[list[Step]], FuzzySnapshot]) -> Steps[Any]:
        due, seen = time.perf_counter() + DRAFT_SECONDS if previous else math.inf, []
        for step in (stepper := Stepper(steps)):
            seen.append(step)
            if is_due := time.perf_counter() > due:
                due = math.inf
            yield draft(seen) if is_due else None
        return stepper.result

    inputs = plan.rows, plan.count, plan.m, settings.m is None, plan.init, plan.metric, plan.tree
    fitting = stage.steps(_fit_plain, problem, *inputs, seed)
    plain = yield from drafting(fitting, sketch_plain)
    strengths = asked
    if None in asked:
        choosing = stage.steps(PlainFit.choose, plain, *asked)
        strengths = yield from drafting(choosing, lambda _: sketch(plain))
    solution = yield from drafting(stage.steps(_solve, plain, *strengths), lambda _: sketch(plain))
    snapshot = _snapshot(settings, plan, solution, previous, draft=False)
    if solution.immune.stable:
        return snapshot
    yield replace(snapshot, progress=0.0)
    limit = yield from stage.steps(PlainFit.limit, plain, solution.beta)
    return replace(snapshot, headline=solution.describe(False, plan.suggested, limit))


def _fit_plain(
    problem: Problem,
    rows: Rows,
    count: int,
    m: float,
    sharpen: bool,
    init: str,
    metric: str,
    tree: SwarmTree | None,
    seed: int,
) -> Steps[PlainFit]:
    rng = np.random.default_rng(seed)
    fit = yield from search(
        rows, count, m, rng, init, sharpen=sharpen, shaped=metric == SHAPED, tree=tree
    )
    return PlainFit(rows, fit, rng, problem.truth)


def _solve(plain: PlainFit, alpha: float, beta: float) -> Steps[Solution]:
    return Solution(plain, alpha, beta, (yield from plain.immune(alpha, beta)))


def _snapshot(
    settings: FuzzySettings,
    plan: Plan,
    solution: Solution,
    previous: FuzzySnapshot | None,
    draft: bool,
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
        "metric": plan.metric,
        "init": plan.init,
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
    headline = solution.describe(draft, plan.suggested)
    if settings.m is None and plain.fit.m != plan.m:
        headline += f" Centres coincided at m = {plan.m:g}, so m is {plain.fit.m:g}."
    if settings.is_open("metric") and plan.metric == SHAPED:
        headline += " Its clusters are not round, so each has a shape of its own."
    return FuzzySnapshot(
        settings=settings,
        prepared=prepared,
        plan=plan,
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
