"""One whole search as a generator: `find_minima` drains it and the dashboard records it."""

from collections.abc import Callable, Generator, Iterator
from inspect import signature
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from ..common.steps import relay
from ..common.validation import check_choice, check_count
from .archive import Archive
from .economical import EconomicalSearch, Move
from .eigengap import EigengapSearch
from .objective import BudgetSpent, Objective
from .result import BUDGET_SPENT, FINISHED, STOPPED, conclude, summarise
from .swarm import SwarmStep
from .zoom import absorb, close_ups

METHODS: dict[str, Any] = {"auto": EconomicalSearch, "eigengap": EigengapSearch}

# The callback hears of these only when they find a minimum.
_MINOR_MOVES = ("descent", "centre")

Callback = Callable[[OptimizeResult], Any]


def search_steps(
    objective: Objective,
    method: str,
    rng: np.random.Generator,
    options: dict[str, Any],
    callback: Callback | None = None,
) -> Generator[Move | SwarmStep, None, OptimizeResult]:
    """Yield every move of the search and return its result."""
    search = _make_search(Archive(objective, rng), method, options)
    return follow_search(search, search.moves(), options, callback)


def follow_search(
    search: Any, moves: Iterator[Any], options: dict[str, Any], callback: Callback | None = None
) -> Generator[Move | SwarmStep, None, OptimizeResult]:
    """Yield the remaining ``moves`` of a search, and return its result."""
    archive, objective = search.archive, search.archive.objective
    status, known = FINISHED, 0
    try:
        for move in moves:
            yield move
            news = len(archive.minima) > known or getattr(move, "kind", "") not in _MINOR_MOVES
            known = len(archive.minima)
            if callback and news and _asks_to_stop(callback, summarise(archive)):
                status = STOPPED
                break
        else:
            archive.polish()
    except BudgetSpent:
        status = BUDGET_SPENT
    result = summarise(archive)
    if isinstance(search, EconomicalSearch):
        for bounds in close_ups(result, objective.box):
            if status == FINISHED:
                with objective.restricted_to(bounds):
                    steps = search_steps(objective, "auto", archive.rng, options)
                    close = yield from relay(steps, _as_close_up)
                absorb(result, close, bounds, objective.box)
                status = BUDGET_SPENT if close.status == BUDGET_SPENT else status
    else:
        result.update(search.details)
        status = status or (BUDGET_SPENT if search.cut_short else FINISHED)
    result.update(nfev=objective.nfev, njev=objective.njev, nit=search.rounds)
    reason = _reason(status, search, objective)
    return conclude(result, status, reason, objective.undefined, search.level_samples)


def _as_close_up(move: Any) -> Move:
    """A close-up's points are in another cube, so its moves carry none."""
    return Move("close-up", move.points[:0], 1.0)


def _make_search(archive: Archive, method: str, options: dict[str, Any]) -> Any:
    check_choice("method", method, METHODS)
    allowed = list(signature(METHODS[method]).parameters)[1:]
    if unknown := sorted(set(options) - set(allowed)):
        raise ValueError(f"Unknown options {unknown} for method={method!r}; choose from {allowed}.")
    if options.get("min_samples") is not None:
        check_count("min_samples", options["min_samples"], 1)
    return METHODS[method](archive, **options)


def _asks_to_stop(callback: Callback, so_far: OptimizeResult) -> bool:
    try:
        answer = callback(so_far)
    except StopIteration:
        return True
    return isinstance(answer, bool | np.bool_) and bool(answer)


def _reason(status: int, search: Any, objective: Objective) -> str:
    if status == STOPPED:
        return "The callback stopped the search."
    if status == BUDGET_SPENT:
        return (
            f"The budget of {objective.maxfev:,.0f} calls cut the search short, so minima may be "
            "missing: raise maxfev or narrow the bounds."
        )
    if isinstance(search, EigengapSearch):
        asked, used = search.n_clusters, len(search.partitions)
        if asked and used < asked:
            return f"You asked for k = {asked}, but the particles stand in only {used} places."
        return f"{'You asked for' if asked else 'The largest eigengap gave'} k = {used}."
    last = f"none was new after the first {search.samples_at_discovery:,}"
    return (
        f"Stopped after {search.samples:,} samples"
        f"{f' because {last}' if search.samples_at_discovery else ''}; "
        "a basin much smaller than the gaps between samples can still be missed."
    )
