"""Constraints in scipy's three forms, and the projection of points onto what they allow."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, NonlinearConstraint

from .box import Box
from .calls import UsersFunction

STEP = 1e-8
"""The difference step for the constraints' slopes, in the unit cube."""
MARGIN = 1e-14
"""A projected point is put this far inside, so that its inequalities hold exactly."""
TOLERANCE = 1e-11
"""How far from an equality's surface a point may lie, in a box that is near the origin."""
ON_BORDER = 1e-7
MOST_PROJECTION_STEPS = 30


class Limit(NamedTuple):
    """``low <= rows(points) <= high``, with a row of outputs for each row of points."""

    rows: Callable[[np.ndarray], np.ndarray]
    low: Any
    high: Any


class Constraints:
    """All constraints as slacks: inequalities hold where theirs is ≥ 0, equalities at 0."""

    def __init__(self, given: Any, box: Box) -> None:
        is_one = isinstance(given, Limit) or not isinstance(given, list | tuple)
        self._limits = [_as_limit(one, len(box.low)) for one in ([given] if is_one else given)]
        self.box = box
        centre = box.relaxed(np.full((1, box.dimensions), 0.5))
        low, high = np.hstack([_sides(limit, centre) for limit in self._limits])
        lower, upper = np.flatnonzero(low > -np.inf), np.flatnonzero((high < np.inf) & (high > low))
        self._outputs = np.concatenate([lower, upper])
        self._levels = np.concatenate([low[lower], high[upper]])
        self._signs = np.repeat([1.0, -1.0], [len(lower), len(upper)])
        self.is_equality = (low == high)[self._outputs]

    def on(self, box: Box) -> "Constraints":
        """The same constraints in the unit cube of another box."""
        return Constraints(self._limits, box)

    def slacks(self, unit: np.ndarray) -> np.ndarray:
        """One row for each row of ``unit``."""
        points = self.box.relaxed(unit)
        outputs = np.hstack([limit.rows(points) for limit in self._limits])
        return (outputs[:, self._outputs] - self._levels) * self._signs

    def slopes(self, unit: np.ndarray, slacks: np.ndarray) -> np.ndarray:
        """The slacks' gradients, shaped (points, slacks, coordinates). Undefined ones are 0."""
        count, d = unit.shape
        steps = np.where(unit > 0.5, -STEP, STEP) * self.box.coarseness**0.5
        moved = (unit[:, None] + steps[:, None] * np.eye(d)).reshape(-1, d)
        with np.errstate(invalid="ignore"):
            rises = self.slacks(moved).reshape(count, d, len(self._signs)) - slacks[:, None]
        return np.nan_to_num(rises.transpose(0, 2, 1) / steps[:, None], posinf=0, neginf=0)

    def on_border(self, unit: np.ndarray) -> np.ndarray:
        """Which points have forbidden ground right beside them."""
        steps = ON_BORDER * np.vstack([np.eye(unit.shape[1]), -np.eye(unit.shape[1])])
        slacks = self.slacks((unit[:, None] + steps).reshape(-1, unit.shape[1]))
        return ~(slacks >= 0).reshape(len(unit), -1).all(axis=1) | self.is_equality.any()

    def project(self, unit: np.ndarray, movable: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Nearby points that meet the constraints, by Gauss-Newton steps, and which ones do.

        Only the ``movable`` coordinates change.
        """
        unit, rows = unit.copy(), np.arange(len(unit))
        active = np.tile(self.is_equality, (len(unit), 1))
        steepness, feasible = np.zeros(active.shape), np.ones(len(unit), dtype=bool)
        for turn in range(MOST_PROJECTION_STEPS + 1):
            slacks = self.slacks(unit[rows])
            # Two inequalities that leave no room between them are met only within rounding.
            is_last = turn == (MOST_PROJECTION_STEPS if movable.any() else 1)
            allowed = TOLERANCE * self.box.coarseness * steepness[rows]
            missed = np.where(self.is_equality, abs(slacks), -slacks)
            broken = ~(missed <= allowed * (self.is_equality | is_last))
            feasible[rows] = ~broken.any(axis=1)
            going = ~feasible[rows] & np.isfinite(slacks).all(axis=1)
            rows, slacks = rows[going], slacks[going]
            if is_last or not len(rows):
                break
            active[rows] |= broken[going]
            slopes = self.slopes(unit[rows], slacks)
            steepness[rows] = np.linalg.norm(slopes, axis=2)
            lengths = np.where(active[rows] & (steepness[rows] > 0), steepness[rows], np.inf)
            inside = MARGIN * self.box.coarseness * active[rows] * ~self.is_equality
            normals = slopes / lengths[..., None] * movable
            unit[rows] = _step_within_cube(unit[rows], normals, inside - slacks / lengths)
        return unit, feasible


def _step_within_cube(unit: np.ndarray, normals: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """The shortest steps that close the gaps, leaving alone what a wall blocks."""
    steps = (np.linalg.pinv(normals, rcond=1e-6) @ gaps[..., None])[..., 0]
    blocked = ((unit <= 0) & (steps < 0)) | ((unit >= 1) & (steps > 0))
    if (normals * blocked[:, None]).any():
        return _step_within_cube(unit, normals * ~blocked[:, None], gaps)
    return (unit + steps).clip(0, 1)


def _sides(limit: Limit, point: np.ndarray) -> np.ndarray:
    count = limit.rows(point).shape[1]
    sides = [np.ravel(np.array(side, dtype=float)) for side in (limit.low, limit.high)]
    if any(len(side) not in (1, count) for side in sides):
        raise ValueError(
            f"A constraint gives {count} values, but has {max(map(len, sides))} limits."
        )
    low, high = (np.broadcast_to(side, count) for side in sides)
    if not (low <= high).all():
        raise ValueError(f"A constraint has lb > ub: {limit.low} and {limit.high}.")
    return np.array([low, high])


def _as_limit(constraint: Any, size: int) -> Limit:
    if isinstance(constraint, Limit):
        return constraint
    if isinstance(constraint, Bounds):
        return Limit(lambda points: points, constraint.lb, constraint.ub)
    if isinstance(constraint, LinearConstraint):
        if (columns := constraint.A.shape[1]) != size:
            raise ValueError(f"A LinearConstraint has {columns} columns for {size} variables.")
        return Limit(lambda points: (constraint.A @ points.T).T, constraint.lb, constraint.ub)
    if isinstance(constraint, NonlinearConstraint):
        return Limit(_row_by_row(constraint.fun, ()), constraint.lb, constraint.ub)
    if isinstance(constraint, Mapping) and callable(constraint.get("fun")):
        high = {"eq": 0.0, "ineq": np.inf}.get(str(constraint.get("type")).lower())
        if high is not None:
            args = constraint.get("args", ())
            args = tuple(args) if isinstance(args, list) else args
            return Limit(_row_by_row(constraint["fun"], args), 0.0, high)
    raise ValueError(
        "A constraint must be a LinearConstraint, a NonlinearConstraint, or a dict with a callable "
        f"'fun' and the 'type' 'ineq' or 'eq'; got {constraint!r:.80}."
    )


def _row_by_row(function: Callable, args: Any) -> Callable[[np.ndarray], np.ndarray]:
    call = UsersFunction("A constraint", function, args)

    def rows(points: np.ndarray) -> np.ndarray:
        return np.array([np.array(call(x), dtype=float) for x in points]).reshape(len(points), -1)

    return rows
