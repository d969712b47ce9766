"""The user's problem as the search sees it: on the unit cube, with values of a spread near 1."""

import copy
import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from ..functions import Function
from .box import Box, inward_gradient
from .calls import Calls
from .checks import check_gradient, measure_noise
from .constraints import ON_BORDER, Constraints

DIFFERENTIABLE_NOISE = 1e-6
"""With more noise than this, differences say too little of the slope to verify a minimum."""
LONGEST_DIFFERENCE = 0.02
ROUNDING_ERRORS = 8
"""How many times the estimated error a difference of values must be, to count."""
LOW_GROUND = 0.05
MOST_ABOVE_LOW_GROUND = 30
"""The scale is at most this many times the range of the lowest values: walls can be steep."""


class Point(NamedTuple):
    """A place in the unit cube, its value (infinite where undefined) and its gradient."""

    u: np.ndarray
    f: float
    g: np.ndarray


def slopeless(u: np.ndarray, f: float) -> Point:
    """A point that a search without gradients has reached."""
    return Point(u, float(f), np.zeros(len(u)))


class Objective:
    """Evaluates values and gradients, never outside the box.

    Values are divided by a power of two near their spread, which loses no digits and keeps
    squares of gradients from overflowing.
    """

    def __init__(
        self,
        fun: Callable,
        bounds: Any = None,
        args: Any = (),
        jac: Callable | bool | None = None,
        vectorized: bool = False,
        mapper: Callable[[Callable, Iterable], Iterable] = map,
        constraints: Any = (),
        integrality: Any = None,
        x0: Any = None,
    ) -> None:
        if isinstance(fun, Function):
            bounds = fun.bounds if bounds is None else bounds
            fun, jac, vectorized = fun.formula, True, True
        self.calls = Calls(fun, args, jac, vectorized, mapper)
        self.has_gradient = self.calls.has_gradient
        box = Box(bounds, integrality)
        self._enter(box, Constraints(constraints, box) if constraints else None)
        self._forget_values()
        self.starts, self.is_narrowed = box.starts(x0), False

    def _enter(self, box: Box, constraints: Constraints | None) -> None:
        self.box, self.dimensions, self.constraints = box, box.dimensions, constraints
        self.calls_per_point = 1 if self.has_gradient else self.dimensions + 1
        self.starts = np.empty((0, self.dimensions))
        self.lowest = (np.full(self.dimensions, np.nan), math.inf)
        """The lowest feasible sample, for when no descent has ended."""

    def _forget_values(self) -> None:
        self.scale, self.scatter, self._offset = 1.0, 0.0, 0.0
        self._examined = False

    def narrowed(self, bounds: np.ndarray, afresh: bool) -> "Objective":
        """The problem in a smaller box, on the same budget; if ``afresh``, on its own scale."""
        inner, box = copy.copy(self), Box(bounds, self.box.integrality)
        inner._enter(box, self.constraints and self.constraints.on(box))
        inner.is_narrowed = True
        if afresh:
            inner._forget_values()
        return inner

    def fork(self) -> "Objective":
        """A copy that counts its further calls by itself."""
        twin = copy.copy(self)
        twin.calls = copy.copy(self.calls)
        return twin

    @property
    def affordable(self) -> float:
        """How many more points, with their gradients, the budget allows."""
        return (self.calls.maxfev - self.calls.nfev) / self.calls_per_point

    @property
    def is_noisy(self) -> bool:
        return self.scatter > DIFFERENTIABLE_NOISE

    def noise(self, value: float) -> float:
        """The most error to expect in a value."""
        return ROUNDING_ERRORS * (self.calls.epsilon * abs(value) + self.scatter)

    @property
    def _rounding(self) -> float:
        return self.calls.epsilon * max(self._offset, self.box.coarseness)

    @property
    def difference_step(self) -> float:
        """The forward-difference step that balances noise against curvature."""
        return min(math.sqrt(self._rounding + self.scatter) / 4, LONGEST_DIFFERENCE)

    def confine(self, unit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Nearby points that the bounds, integrality and constraints allow, and which are so."""
        unit, whole = unit.clip(0, 1), self.box.whole
        if not self.constraints:
            return self.box.snap(unit), np.ones(len(unit), dtype=bool)
        unit, feasible = self.constraints.project(unit, np.ones_like(whole))
        if self.box.has_integers:
            return self.constraints.project(self.box.snap(unit), ~whole)
        return unit, feasible

    def on_border(self, unit: np.ndarray) -> np.ndarray:
        """Which rows lie on the border of a constraint."""
        if not (self.constraints and len(unit)):
            return np.zeros(len(unit), dtype=bool)
        return self.constraints.on_border(unit)

    def downhill(self, unit: np.ndarray, gradients: np.ndarray) -> np.ndarray:
        """Minus the gradients, less what would lead through a wall or a border."""
        downhill = -inward_gradient(unit, gradients)
        if self.constraints and len(unit):
            slope = np.linalg.norm(downhill, axis=1, keepdims=True) / (10 * ON_BORDER)
            downhill = (self.confine(unit + downhill / np.maximum(slope, 1e-300))[0] - unit) * slope
        return downhill

    def at(self, u: np.ndarray) -> Point:
        """One point with its gradient."""
        values, gradients = self.evaluate(u[None])
        return Point(u, float(values[0]), gradients[0])

    def values(self, unit: np.ndarray) -> np.ndarray:
        """Values alone at the rows of ``unit``, feasible or not."""
        return self.calls.values(self.box.to_user(unit))[0] / self.scale

    def visit(self, unit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Confine the rows and give their values, infinite where no feasible point was near."""
        if not self.constraints:
            unit = self.box.snap(unit.clip(0, 1))
            return unit, self.values(unit)
        unit, feasible = self.confine(unit)
        values = np.full(len(unit), np.inf)
        if feasible.any():
            values[feasible] = self.values(unit[feasible])
        return unit, values

    def evaluate(self, unit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Values and gradients at the rows of ``unit``. Undefined places have no slope."""
        return self._complete(unit, *self.calls.values(self.box.to_user(unit)))

    def sample(self, unit: np.ndarray, slopes: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Confined points with their values and, if wanted, gradients.

        The first sample with a defined value sets the scale, and is checked for noise.
        """
        unit, feasible = self.confine(unit)
        values, gradients = np.full(len(unit), np.inf), np.zeros(unit.shape)
        if not feasible.any():
            return unit, values, gradients
        raw, given = self.calls.values(self.box.to_user(unit[feasible]))
        if not self._examined and raw.min() < np.inf:
            self._examine(unit[feasible], raw)
        values[feasible] = raw / self.scale
        self._note_lowest(unit, values)
        if slopes:
            gradients[feasible] = self._complete(unit[feasible], raw, given)[1]
        return unit, values, gradients

    def _note_lowest(self, unit: np.ndarray, values: np.ndarray) -> None:
        if values[best := values.argmin()] < self.lowest[1]:
            self.lowest = (unit[best].copy(), float(values[best]))

    def _examine(self, unit: np.ndarray, raw: np.ndarray) -> None:
        self._examined = True
        self.scale = _scale_of(np.unique(raw[raw < np.inf]))
        self._note_lowest(unit, raw / self.scale)
        # Minima lie low, so that is where errors matter.
        order = np.argsort(raw, kind="stable")[: np.count_nonzero(raw < np.inf)]
        self._offset = abs(raw[order[len(order) // 4]]) / self.scale
        smooth = ~self.box.whole
        self.scatter = measure_noise(self.values, unit[order], smooth, self._rounding)
        if self.has_gradient and not self.is_noisy:
            check_gradient(self.evaluate, unit[order], smooth, self.difference_step)

    def _complete(
        self, unit: np.ndarray, raw: np.ndarray, given: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Rescale, and add the gradients that did not come with the values."""
        values, defined = raw / self.scale, raw < np.inf
        if given is None:
            given = np.full((len(unit), len(self.box.low)), np.nan)
            if self.has_gradient:
                given[defined] = self.calls.gradients(self.box.to_user(unit[defined]))
        gradients = given.take(self.box.free, axis=1) * (self.box.width / self.scale)
        known = np.isfinite(gradients)
        if np.count_nonzero(known) + np.count_nonzero(defined) < known.size + defined.size:
            gradients[~defined] = 0
            if (missing := defined & ~known.all(axis=1)).any():
                gradients[missing] = self._differences(unit[missing], values[missing])
        return values, gradients

    def _differences(self, unit: np.ndarray, values: np.ndarray) -> np.ndarray:
        """One-sided differences, taken the other way at a wall or an undefined place."""
        self.calls.njev += len(unit)
        size, d = self.difference_step, self.dimensions
        steps = np.where(unit + size > 1, -size, size)
        moved = (unit[:, None] + steps[:, None] * np.eye(d)).reshape(-1, d)
        gradients = (self.values(moved).reshape(unit.shape) - values[:, None]) / steps
        if (failed := np.isinf(gradients)).any():
            gradients[failed] = 0
            rows, axes = np.nonzero(failed & (abs(unit - steps - 0.5) <= 0.5))
            if len(rows):
                moved = unit[rows] - steps[rows] * np.eye(d)[axes]
                slopes = (values[rows] - self.values(moved)) / steps[rows, axes]
                gradients[rows, axes] = np.where(np.isinf(slopes), 0, slopes)
        return gradients


def _scale_of(values: np.ndarray) -> float:
    """From distinct ascending values, so that a constant penalty counts only once."""
    middle = (len(values) - 1) // 2
    deviations = np.sort(abs(values - values[middle]))
    # A function that is level nearly everywhere takes its scale from where it is not.
    spread = max(deviations[middle], (values[middle] - values[0]) / 100)
    if low_range := values[min(int(LOW_GROUND * len(values)) + 2, middle)] - values[0]:
        spread = min(spread, MOST_ABOVE_LOW_GROUND * low_range)
    spread = spread or deviations[-1] or abs(values[0]) or 1.0
    return 2.0 ** math.floor(math.log2(max(spread, 1e-150)))
