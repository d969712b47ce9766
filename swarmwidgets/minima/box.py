"""The search box and its map to the unit cube, where all the searching is done."""

from typing import Any

import numpy as np
from scipy.optimize import Bounds

MAX_DIMENSIONS = 50


class Box:
    """Finite bounds. A variable whose two bounds are equal is held fixed."""

    def __init__(self, bounds: Any) -> None:
        self.low, self.high = _limits(bounds)
        self.free = np.flatnonzero(self.high > self.low)
        self.dimensions = len(self.free)
        if not 1 <= self.dimensions <= MAX_DIMENSIONS:
            raise ValueError(
                f"bounds leave {self.dimensions} variables free; between 1 and {MAX_DIMENSIONS} "
                "must have low < high. Give equal bounds to hold a variable fixed."
            )
        self._low, self._high = self.low[self.free], self.high[self.free]
        self.width = self._high - self._low
        # How much coarser floats are inside this box than inside the unit cube.
        self.coarseness = float(np.max(np.maximum(abs(self._low), abs(self._high)) / self.width))
        if self.coarseness > 1e10:
            raise ValueError(
                "bounds are too narrow for their distance from zero: floating-point numbers "
                "cannot resolve the box. Shift the variable so that its bounds lie near zero."
            )

    def to_user(self, unit: np.ndarray) -> np.ndarray:
        """Points of the unit cube, along the last axis, in the user's coordinates."""
        # This form gives both walls exactly.
        moving = self._low * (1 - unit) + self._high * unit
        moving = np.minimum(np.maximum(moving, self._low), self._high)
        if self.dimensions == len(self.low):
            return moving
        points = np.broadcast_to(self.low, (*unit.shape[:-1], len(self.low))).copy()
        points[..., self.free] = moving
        return points

    def to_unit(self, points: np.ndarray) -> np.ndarray:
        """The inverse of `to_user`."""
        return (points[..., self.free] - self._low) / self.width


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


def inward_gradient(unit: np.ndarray, gradient: np.ndarray) -> np.ndarray:
    """The gradient, with components zeroed where going downhill would leave the cube."""
    blocked = ((unit <= 0) & (gradient > 0)) | ((unit >= 1) & (gradient < 0))
    return np.where(blocked, 0.0, gradient)
