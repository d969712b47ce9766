"""One whole search as a generator: `find_minima` drains it and the dashboard records it."""

from collections.abc import Callable, Generator, Iterator
from inspect import signature
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from ..common.steps import relay
from ..common.validation import check_choice
from .archive import Archive
from .auto import AutoSearch
from .calls import BudgetSpent
from .eigengap import EigengapSearch
from .result import BUDGET_SPENT, FINISHED, INCOMPLETE, STOPPED, conclude, summarise
from .rounds import Move
from .swarm import SwarmStep
from .zoom import absorb, close_ups

METHODS: dict[str, Any] = {"auto": AutoSearch, "eigengap": EigengapSearch}

# The callback hears of these only when they find a minimum.
_MINOR_MOVES = ("descent", "centre")

Callback = Callable[[OptimizeResult], Any]
Moves = Generator[Move | SwarmStep, None, OptimizeResult]


def search_steps(
    archive: Archive, method: str, options: dict[str, Any], callback: Callback | None = None
) -> Moves:
    """Yield every move of the search and return its result."""
    check_choice("method", method, METHODS)
    allowed = list(signature(METHODS[method]).parameters)[1:]
    if unknown := sorted(set(options) - set(allowed)):
        raise ValueError(f"Unknown options {unknown} for method={method!r}; choose from {allowed}.")
    search = METHODS[method](archive, **options)
    return follow_search(search, search.moves(), callback)


def follow_search(
    search: AutoSearch | EigengapSearch, moves: Iterator[Any], callback: Callback | None = None
) -> Moves:
    """Yield the remaining ``moves`` of a search, and return its result."""
    archive, objective = search.archive, search.archive.objective
    status, known, is_spent = FINISHED, 0, False
    try:
        for move in moves:
            yield move
            news = len(archive.minima) > known or getattr(move, "kind", "") not in _MINOR_MOVES
            known = len(archive.minima)
            if callback and news and _asks_to_stop(callback, summarise(archive)):
                status = STOPPED
                break
    except BudgetSpent:
        is_spent = True
    status = status or BUDGET_SPENT * search.is_cut_short(is_spent)
    result = summarise(archive)
    for bounds in (
        close_ups(result, objective.box, objective.is_narrowed) if status != STOPPED else ()
    ):
        inner = Archive(objective.narrowed(bounds, afresh=True), archive.rng, archive.goal)
        options = {"min_samples": getattr(search, "min_samples", None)}
        close = yield from relay(search_steps(inner, "auto", options), _as_close_up)
        absorb(result, close, bounds, objective.box)
        status = BUDGET_SPENT if close.status == BUDGET_SPENT else status
    result.update(search.details, nfev=objective.calls.nfev, njev=objective.calls.njev)
    if status == STOPPED:
        reason = "The callback stopped the search."
    elif status == BUDGET_SPENT:
        reason = (
            f"The budget of {objective.calls.maxfev:,.0f} calls cut the search short, so minima "
            "may be missing: raise maxfev or narrow the bounds."
        )
    else:
        reason, has_doubt = search.explain()
        status = INCOMPLETE * has_doubt
    return conclude(result, status, reason, archive)


def _as_close_up(move: Any) -> Move:
    """A close-up's points are in another cube, so its moves carry none."""
    return Move("close-up", move.points[:0], 1.0)


def _asks_to_stop(callback: Callback, so_far: OptimizeResult) -> bool:
    try:
        answer = callback(so_far)
    except StopIteration:
        return True
    return isinstance(answer, bool | np.bool_) and bool(answer)
