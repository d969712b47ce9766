"""What the density-bias dashboard makes of the settings that are left to it."""

from dataclasses import dataclass

from ...common.steps import Steps, relay
from ...fuzzy.rows import Rows
from ...fuzzy.search import SHAPED
from ...fuzzy.structure import SwarmTree, round_blobs, swarm_tree
from ..base import Status
from ..stages import Stages
from .settings import MOST_CENTERS, FuzzySettings

USUAL_M, SHAPED_M = 2.0, 1.25
"""At a larger m, far rows blur every cluster's shape into that of the whole table."""


@dataclass(frozen=True, eq=False)
class Plan:
    """``suggested`` is the count that the data has, whatever the number of centres."""

    rows: Rows
    metric: str
    init: str
    m: float
    count: int
    suggested: int
    tree: SwarmTree | None


def make_plan(settings: FuzzySettings, stage: Stages) -> Steps[Plan]:
    problem, seed = settings.data, settings.random_state
    rows = problem.directions if settings.metric == "cosine" else problem.rows
    blobs, tree = (yield from relay(stage.steps(round_blobs, rows, seed), _counting)), None
    if blobs is None or settings.init == "swarm":
        tree = yield from relay(stage.steps(swarm_tree, rows, seed), _counting)
    suggested = len(blobs.means) if blobs else tree.count if tree else 1
    metric, init, count = settings.metric, settings.init, settings.n_clusters
    if settings.is_open("metric"):
        metric = SHAPED if tree and not blobs else "euclidean"
    if settings.is_open("init"):
        init = "swarm" if tree and metric == SHAPED else "k-means++"
    if settings.is_open("n_clusters"):
        wanted = max(suggested, 2) if problem.truth is None else len(problem.truth)
        count = min(wanted, rows.n, MOST_CENTERS)
    m = settings.m or (SHAPED_M if metric == SHAPED else USUAL_M)
    return Plan(rows, metric, init, m, count, suggested, tree if init == "swarm" else None)


def _counting(step: object) -> Status:
    return Status("Counting the clusters…", getattr(step, "progress", 0.0))
