"""Turn an archive into the result that users see, in their own coordinates."""

import numpy as np
from scipy.optimize import OptimizeResult

from .archive import Archive
from .objective import Point

FINISHED, BUDGET_SPENT, STOPPED, NONE_FOUND = range(4)

PER_MINIMUM = ("xl", "funl", "on_boundary", "smooth", "found_at")
DOUBTS = ("flat", "unverified")


def summarise(archive: Archive) -> OptimizeResult:
    """The minima and doubtful places so far, each sorted by value."""
    objective = archive.objective

    def places(points: list[Point]) -> np.ndarray:
        unit = np.array([point.u for point in points]).reshape(-1, objective.dimensions)
        return objective.box.to_user(unit)

    minima = sorted(archive.minima, key=lambda minimum: minimum.point.f)
    points = [minimum.point for minimum in minima]
    ends = [(point.u, point.f) for point in points[:1] + archive.level + archive.unclear]
    best, value = min(ends, key=lambda end: end[1], default=objective.lowest)
    return OptimizeResult(
        x=objective.box.to_user(best),
        fun=value * objective.scale,
        xl=places(points),
        funl=np.array([point.f for point in points]) * objective.scale,
        on_boundary=np.array([(abs(point.u - 0.5) == 0.5).any() for point in points], dtype=bool),
        smooth=np.array([minimum.curvature is not None for minimum in minima], dtype=bool),
        found_at=np.array([minimum.found_at for minimum in minima], dtype=int),
        flat=places(sorted(archive.level, key=lambda point: point.f)),
        unverified=places(sorted(archive.unclear, key=lambda point: point.f)),
        nfev=objective.nfev,
        njev=objective.njev,
    )


def conclude(
    result: OptimizeResult, status: int, reason: str, undefined: int, level_samples: int
) -> OptimizeResult:
    """Add ``status``, ``success`` and a message that says why the search ended and what it met."""
    count, walls = len(result.xl), int(result.on_boundary.sum())
    found = f"Found {count} local {'minimum' if count == 1 else 'minima'}"
    found = f"{found} ({walls} on a wall)." if walls else f"{found}."
    notes = [found if count else "Found no isolated local minimum.", reason]
    if undefined == result.nfev > 0:
        notes = ["The function was NaN or infinite at every point tried."]
    elif undefined:
        notes.append(
            f"The function was NaN or infinite at {undefined:,} points; they were avoided."
        )
    if len(result.flat):
        notes.append(
            "Some descents ended on flat ground (a plateau, a level valley, or a variable with no "
            "visible effect), where no single point is a minimum: see `flat`."
        )
    elif level_samples:
        notes.append("Part of the box is flat; no point of a plateau counts as a minimum.")
    if len(result.unverified):
        notes.append(
            "Some descents ended where no minimum could be verified, as happens with noise and "
            "jumps: see `unverified`."
        )
    if count and result.fun < result.funl[0]:
        notes.append("The lowest point, `x`, is one of those places and is not in `xl`.")
    status = status or (FINISHED if count else NONE_FOUND)
    result.update(status=status, success=status == FINISHED, message=" ".join(notes))
    return result
