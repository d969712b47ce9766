"""Turn an archive into the result that users see, in their own coordinates."""

import numpy as np
from scipy.optimize import OptimizeResult

from .archive import Archive
from .box import on_wall
from .objective import Objective, Point

FINISHED, BUDGET_SPENT, STOPPED, NONE_FOUND, INCOMPLETE = range(5)

PER_MINIMUM = ("xl", "funl", "xl_error", "on_boundary", "smooth", "found_at")
DOUBTS = ("flat", "unverified")
SAME_VALUE = 1e-8
"""Minima whose values differ by less than this share of the values' spread are of one level."""


def summarise(archive: Archive) -> OptimizeResult:
    """The minima and doubtful places so far, each sorted by value."""
    objective, box = archive.objective, archive.objective.box

    def in_cube(points: list[Point]) -> np.ndarray:
        return np.reshape([point.u for point in points], (-1, objective.dimensions))

    def values(points: list[Point]) -> np.ndarray:
        return np.array([point.f for point in points]) * objective.scale

    minima = sorted(archive.minima, key=lambda minimum: minimum.point.f)
    points = [minimum.point for minimum in minima]
    ends = [(point.u, point.f) for point in points[:1] + archive.level + archive.unclear]
    best, value = min(ends, key=lambda end: end[1], default=objective.lowest)
    errors = np.zeros((len(minima), len(box.low)))
    for row, minimum in zip(errors, minima, strict=True):
        row[box.free] = 0 if minimum.error is None else minimum.error * box.width
    result = OptimizeResult(
        x=box.to_user(best),
        fun=value * objective.scale,
        xl=box.to_user(in_cube(points)),
        funl=values(points),
        xl_error=errors,
        on_boundary=on_wall(in_cube(points)).any(axis=1) | objective.on_border(in_cube(points)),
        smooth=np.array([minimum.curvature is not None for minimum in minima], dtype=bool),
        found_at=np.array([minimum.found_at for minimum in minima], dtype=int),
        noise=objective.scatter * objective.scale * objective.is_noisy,
        nfev=objective.calls.nfev,
        njev=objective.calls.njev,
    )
    for name, places in zip(DOUBTS, (archive.level, archive.unclear), strict=True):
        places = sorted(places, key=lambda point: point.f)
        result[name], result[f"{name}_fun"] = box.to_user(in_cube(places)), values(places)
    return _keep_wanted(result, archive)


def _keep_wanted(result: OptimizeResult, archive: Archive) -> OptimizeResult:
    """Drop what is too high for ``within``, and number the levels."""
    objective = archive.objective
    alike = objective.scale * (SAME_VALUE + objective.noise(result.fun / objective.scale) / 4)
    if archive.goal.within is not None:
        ceiling = result.fun + archive.goal.within + alike
        groups = [("funl", PER_MINIMUM), *((f"{n}_fun", (n, f"{n}_fun")) for n in DOUBTS)]
        for values, names in groups:
            wanted = result[values] <= ceiling
            result.update({name: result[name][wanted] for name in names})
    result.level = np.cumsum(np.diff(result.funl, prepend=result.funl[:1]) > alike)
    result.levels = result.funl[np.unique(result.level, return_index=True)[1]]
    return result


def conclude(result: OptimizeResult, status: int, reason: str, archive: Archive) -> OptimizeResult:
    """Add ``status``, ``success`` and a message that says why the search ended and what it met."""
    result, objective = _keep_wanted(result, archive), archive.objective
    count, undefined = len(result.xl), objective.calls.undefined
    notes = [_finding(result, archive) if count else "Found no isolated local minimum.", reason]
    if undefined == result.nfev and (undefined or status != BUDGET_SPENT):
        notes = [nothing_found(objective)]
    elif undefined:
        notes.append(
            f"The function was NaN or infinite at {undefined:,} points; they were avoided."
        )
    if result.noise:
        notes.append(
            f"The values have noise of about {result.noise:.1g}, so shallower dips do not count "
            "and places are uncertain: see `xl_error`."
        )
    if len(result.flat):
        notes.append(
            "Some descents ended on flat ground (a plateau, a level valley, or a variable with no "
            "visible effect), where no single point is a minimum: see `flat` and `flat_fun`."
        )
    elif archive.level_samples:
        notes.append("Part of the box is flat; no point of a plateau counts as a minimum.")
    if len(result.unverified):
        notes.append(
            "Some descents ended where no minimum could be verified, as happens in sharp creases "
            "and at jumps: see `unverified`."
        )
    if count and result.fun < result.funl[0]:
        notes.append("The lowest point, `x`, is one of those places and is not in `xl`.")
    if not count and status in (FINISHED, INCOMPLETE):
        status = NONE_FOUND
    result.update(status=status, success=status == FINISHED, message=" ".join(notes))
    return result


def nothing_found(objective: Objective) -> str:
    """Why no point had a value."""
    if not objective.calls.nfev:
        return "No point was found that meets the constraints."
    return "The function was NaN or infinite at every point tried."


def _finding(result: OptimizeResult, archive: Archive) -> str:
    count, walls = len(result.xl), int(result.on_boundary.sum())
    found = f"Found {count:,} local {'minimum' if count == 1 else 'minima'}"
    if archive.goal.within is not None:
        found += f" within {archive.goal.within:g} of the lowest"
    where = "a wall or border" if archive.objective.constraints else "a wall"
    return f"{found} ({walls:,} on {where})." if walls else f"{found}."
