"""The stages after the published method: the economical mode, and its minima's barrier tree."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from ...common.seeds import make_rng
from ...common.steps import Stepper, Steps, relay
from ...minima.archive import Archive
from ...minima.barriers import BarrierTree, barrier_steps
from ...minima.find import DEFAULT_POINTS
from ...minima.objective import Objective
from ...minima.rounds import Move
from ...minima.search import search_steps
from ...scenes.barriers import barrier_picture
from ...scenes.minima import replay_film
from ..base import Status
from .settings import Problem

MOST_REPLAYED_MOVES = 20_000


@dataclass(frozen=True, eq=False)
class Economy:
    """A run of the economical mode, and the objective that it has calibrated."""

    result: OptimizeResult
    film: dict[str, Any]
    objective: Objective


def economise(problem: Problem, seed: int) -> Steps[Economy]:
    objective = problem()
    objective.calls.maxfev = DEFAULT_POINTS * objective.calls_per_point
    moves: list[tuple[Move, int]] = []
    for move in (search := Stepper(search_steps(Archive(objective, make_rng(seed)), "auto", {}))):
        if isinstance(move, Move) and len(move.points) and len(moves) < MOST_REPLAYED_MOVES:
            moves.append((move, objective.calls.nfev))
        yield Status("Running the economical mode…", move.progress)
    return Economy(search.result, replay_film(moves, search.result, objective), objective)


def find_barriers(
    economy: Economy, grid: np.ndarray | None
) -> Steps[tuple[BarrierTree, dict[str, Any]]]:
    objective = economy.objective.fork()
    objective.calls.maxfev = np.inf
    steps = barrier_steps(objective, economy.result, grid)
    tree = yield from relay(steps, lambda step: Status("Finding the passes…", step.progress))
    return tree, barrier_picture(tree, objective.box)
