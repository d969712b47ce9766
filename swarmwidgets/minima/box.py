"""The search box and its map to the unit cube, where all the searching is done."""

from typing import Any

import numpy as np
from scipy.optimize import Bounds

from ..common.kernels import kernel

MAX_DIMENSIONS = 50
MAX_COARSENESS = 1e10
"""Beyond this, the box has under a million floating-point numbers along a side."""


class Box:
    """Finite bounds. A variable whose two bounds are equal is held fixed."""

    def __init__(self, bounds: Any, integrality: Any = None) -> None:
        self.low, self.high = _limits(bounds)
        self.integrality = _whole_variables(integrality, self.low, self.high)
        self.low = np.where(self.integrality, np.ceil(self.low), self.low)
        self.high = np.where(self.integrality, np.floor(self.high), self.high)
        self.free = np.flatnonzero(self.high > self.low)
        self.dimensions = len(self.free)
        if not 1 <= self.dimensions <= MAX_DIMENSIONS:
            raise ValueError(
                f"bounds leave {self.dimensions} variables free; between 1 and {MAX_DIMENSIONS} "
                "must have low < high. Give equal bounds to hold a variable fixed."
            )
        self.width = (self.high - self.low)[self.free]
        self.whole = self.integrality[self.free]
        """Which coordinates of the unit cube stand for whole numbers."""
        self.has_integers = bool(self.whole.any())
        # How much coarser floats are inside this box than inside the unit cube.
        reach = np.maximum(abs(self.low), abs(self.high))[self.free]
        self.coarseness = float(np.max(reach / self.width))
        if self.coarseness > MAX_COARSENESS:
            raise ValueError(
                "bounds are too narrow for their distance from zero: floating-point numbers "
                "cannot resolve the box. Shift the variable so that its bounds lie near zero."
            )

    def relaxed(self, unit: np.ndarray) -> np.ndarray:
        """The rows of ``unit`` in the user's coordinates, with nothing rounded."""
        return _stretch(np.ascontiguousarray(unit), self.low, self.high, self.free)

    def to_user(self, unit: np.ndarray) -> np.ndarray:
        """A point of the unit cube, or rows of them, in the user's coordinates."""
        if unit.ndim == 1:
            return self.to_user(unit[None])[0]
        points = self.relaxed(unit)
        if self.has_integers:
            points[:, self.integrality] = points[:, self.integrality].round() + 0.0  # never -0
        return points

    def to_unit(self, points: np.ndarray) -> np.ndarray:
        """The inverse of `to_user`."""
        return (points - self.low)[..., self.free] / self.width

    def snap(self, unit: np.ndarray) -> np.ndarray:
        """The nearest points of the unit cube whose integer variables are whole."""
        if not self.has_integers:
            return unit
        return np.where(self.whole, (unit * self.width).round() / self.width, unit)

    def starts(self, x0: Any) -> np.ndarray:
        """The user's starting point, or rows of them, in the unit cube."""
        expected = f"x0 must be {len(self.low)} numbers, or rows of that many; got {x0!r:.80}."
        try:
            points = np.array([] if x0 is None else x0, dtype=float)
        except (TypeError, ValueError) as error:
            raise ValueError(expected) from error
        if x0 is not None and len(self.low) > 1 and points.shape[-1:] != self.low.shape:
            raise ValueError(expected)
        points = points.reshape(-1, len(self.low))
        points[:, self.integrality] = points[:, self.integrality].round()
        for row, index in np.argwhere(~((points >= self.low) & (points <= self.high))):
            raise ValueError(
                f"x0 has {points[row, index]} for variable {index}, outside its bounds "
                f"({self.low[index]}, {self.high[index]})."
            )
        return self.to_unit(points)


@kernel()
def _stretch(unit: np.ndarray, low: np.ndarray, high: np.ndarray, free: np.ndarray) -> np.ndarray:
    points = np.empty((len(unit), len(low)))
    for i in range(len(unit)):
        for a in range(len(low)):
            points[i, a] = low[a]
        for column, a in enumerate(free):
            # This form gives both walls exactly.
            x = low[a] * (1 - unit[i, column]) + high[a] * unit[i, column]
            points[i, a] = np.minimum(np.maximum(x, low[a]), high[a])
    return points


def _limits(bounds: Any) -> tuple[np.ndarray, np.ndarray]:
    if isinstance(bounds, Bounds):
        bounds = np.column_stack(np.broadcast_arrays(bounds.lb, bounds.ub))
    expected = "bounds must be one (low, high) pair per variable, or a scipy.optimize.Bounds"
    try:
        pairs = np.atleast_2d(np.array(bounds, dtype=float))
    except (TypeError, ValueError) as error:
        raise ValueError(f"{expected}; got {bounds!r}.") from error
    if pairs.ndim != 2 or pairs.shape[1] != 2:
        raise ValueError(f"{expected}; got {bounds!r}.")
    for index, (low, high) in enumerate(pairs.tolist()):
        if not np.isfinite(high - low):
            raise ValueError(f"bounds of variable {index} must be finite; got ({low}, {high}).")
        if low > high:
            raise ValueError(f"bounds of variable {index} have low > high: ({low}, {high}).")
    return pairs[:, 0].copy(), pairs[:, 1].copy()


def _whole_variables(integrality: Any, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    flags = np.asarray(False if integrality is None else integrality)
    if flags.shape not in ((), (1,), low.shape) or not np.isin(flags, (0, 1)).all():
        raise ValueError(
            f"integrality must be True or False for each of the {len(low)} variables; "
            f"got {integrality!r:.80}."
        )
    flags = np.broadcast_to(flags.astype(bool), low.shape)
    for index in np.flatnonzero(flags & (np.ceil(low) > high)):
        raise ValueError(
            f"bounds of variable {index} hold no whole number: ({low[index]}, {high[index]})."
        )
    return flags


def on_wall(unit: np.ndarray) -> np.ndarray:
    """Which coordinates are at 0 or 1."""
    return (unit <= 0) | (unit >= 1)


def inward_gradient(unit: np.ndarray, gradient: np.ndarray) -> np.ndarray:
    """The gradient, with components zeroed where going downhill would leave the cube."""
    blocked = ((unit <= 0) & (gradient > 0)) | ((unit >= 1) & (gradient < 0))
    return np.where(blocked, 0.0, gradient)
