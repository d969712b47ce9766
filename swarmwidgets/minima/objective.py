"""The user's function as the search sees it: on the unit cube, rescaled and counted."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from ..functions import Function
from .box import Box
from .checks import check_gradient, measure_noise


class BudgetSpent(Exception):
    """The next evaluation would exceed ``maxfev``."""


class Point(NamedTuple):
    """A place in the unit cube, its value (infinite where undefined) and its gradient."""

    u: np.ndarray
    f: float
    g: np.ndarray


class _WithArguments:
    """``function(x, *args)`` in a form that can be sent to another process."""

    def __init__(self, function: Callable, args: tuple) -> None:
        self.function, self.args = function, args

    def __call__(self, x: np.ndarray) -> Any:
        return self.function(x, *self.args)


class Objective:
    """Evaluates values and gradients, never outside the box and never past the budget.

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
        maxfev: float = math.inf,
        mapper: Callable[[Callable, Iterable], Iterable] = map,
    ) -> None:
        if not callable(fun):
            raise TypeError(f"fun must be callable; got {type(fun).__name__}.")
        if not (callable(jac) or jac is None or isinstance(jac, bool | np.bool_)):
            raise ValueError(f"jac must be a callable, True or None; got {jac!r}.")
        if isinstance(fun, Function):
            bounds = fun.bounds if bounds is None else bounds
            fun, jac, vectorized = fun.formula, True, True
        self.box = Box(bounds)
        self.dimensions = self.box.dimensions
        args = args if isinstance(args, tuple) else (args,)
        self._fun = _WithArguments(fun, args) if args else fun
        self._jac = (_WithArguments(jac, args) if args else jac) if callable(jac) else None
        self._paired = not callable(jac) and bool(jac)
        self.has_gradient = self._paired or self._jac is not None
        self.calls_per_point = 1 if self.has_gradient else self.dimensions + 1
        self._vectorized, self._map = vectorized, mapper
        self.maxfev = maxfev
        self.nfev = self.njev = self.undefined = 0
        self.scale = 1.0
        self._calibrated = self._examined = False
        self._offset = self._noise = 0.0
        self._epsilon = float(np.finfo(float).eps)
        self.lowest = (np.full(self.dimensions, np.nan), math.inf)

    @property
    def affordable(self) -> float:
        """How many more points, with their gradients, the budget allows."""
        return (self.maxfev - self.nfev) / self.calls_per_point

    @contextmanager
    def restricted_to(self, bounds: np.ndarray) -> Iterator[None]:
        """Work in a smaller box, with a scale of its own, on the same budget."""
        outer = self.box, self.scale, self.lowest, self._offset, self._noise
        self.box, self._calibrated, self._examined = Box(bounds), False, False
        self.lowest = (np.full(self.dimensions, np.nan), math.inf)
        try:
            yield
        finally:
            self.box, self.scale, self.lowest, self._offset, self._noise = outer

    def noise(self, value: float) -> float:
        """The error to expect in a value."""
        return 8 * (self._epsilon * abs(value) + self._noise)

    @property
    def difference_step(self) -> float:
        """The forward-difference step that balances noise against curvature."""
        rounding = self._epsilon * max(self._offset, self.box.coarseness)
        return min(math.sqrt(rounding + self._noise) / 4, 1e-3)

    def at(self, u: np.ndarray) -> Point:
        """One point with its gradient."""
        values, gradients = self.evaluate(u[None])
        return Point(u, float(values[0]), gradients[0])

    def values(self, unit: np.ndarray) -> np.ndarray:
        """Values alone at the rows of ``unit``."""
        return self._call(unit)[0]

    def evaluate(self, unit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Values and gradients at the rows of ``unit``. Undefined places have no slope."""
        values, gradients = self._call(unit)
        defined = values < np.inf
        usable = np.empty(0, dtype=int)
        if not self._examined and len(unit) > 1 and defined.any():
            usable = self._examine(unit, values)
        if gradients is None:
            gradients = np.full(unit.shape, np.nan)
            if self._jac is not None and defined.any():
                self.njev += int(defined.sum())
                raw = self._apply(self._jac, unit[defined])
                gradients[defined] = self._as_gradients(raw, int(defined.sum()))
        if not (defined.all() and np.isfinite(gradients).all()):
            gradients[~defined] = 0
            missing = ~np.isfinite(gradients).all(axis=1)
            if missing.any():
                gradients[missing] = self._differences(unit[missing], values[missing])
        if self.has_gradient and len(usable):
            step = min(100 * self.difference_step, 5e-3)
            check_gradient(self.values, unit[usable], gradients[usable], step)
        return values, gradients

    def _examine(self, unit: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Measure the noise, and return the rows fit for such checks: defined and off the walls."""
        self._examined = True
        usable = np.flatnonzero((values < np.inf) & (abs(unit - 0.5) < 0.49).all(axis=1))
        rounding = self._epsilon * max(self._offset, self.box.coarseness)
        self._noise = measure_noise(self.values, unit[usable], self.scale, rounding)
        return usable

    def _differences(self, unit: np.ndarray, values: np.ndarray) -> np.ndarray:
        """One-sided differences, taken the other way at a wall or an undefined place."""
        self.njev += len(unit)
        size = self.difference_step
        steps = np.where(unit + size > 1, -size, size)
        gradients = np.zeros(unit.shape)
        rows, axes = np.indices(unit.shape).reshape(2, -1)
        for sign in (1, -1):
            moved = unit[rows]
            moved[np.arange(len(rows)), axes] += sign * steps[rows, axes]
            rise = self.values(moved) - values[rows]
            found = rise < np.inf
            gradients[rows[found], axes[found]] = rise[found] / (sign * steps[rows, axes][found])
            retry = ~found & (abs(unit[rows, axes] - steps[rows, axes] - 0.5) <= 0.5)
            rows, axes = rows[retry], axes[retry]
            if not len(rows):
                break
        return gradients

    def _apply(self, function: Callable, unit: np.ndarray) -> Any:
        points = self.box.to_user(unit)
        if self._vectorized:
            return function(np.ascontiguousarray(points.T))
        # Gradients are copied at once, since a function may refill one array on every call.
        outputs = (self._map if len(points) > 1 else map)(function, points)
        if function is self._jac:
            return [np.array(output) for output in outputs]
        if not self._paired:
            return list(outputs)
        pairs = [(value, np.array(slope)) for value, slope in map(_as_pair, outputs)]
        return tuple(zip(*pairs, strict=True))

    def _call(self, unit: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        count = len(unit)
        if self.nfev + count > self.maxfev:
            raise BudgetSpent
        self.nfev += count
        raw, slopes = self._apply(self._fun, unit), None
        if self._paired:
            self.njev += count
            raw, slopes = _as_pair(raw)
        values = self._as_values(raw, count)
        best = values.argmin()
        if values[best] < self.lowest[1]:
            self.lowest = (unit[best].copy(), float(values[best]))
        return values, None if slopes is None else self._as_gradients(slopes, count)

    def _as_values(self, raw: Any, count: int) -> np.ndarray:
        try:
            values = np.asarray(raw)
        except ValueError:
            values = np.array([np.squeeze(np.array(item, dtype=object)) for item in raw]).ravel()
            values = values.astype(float) if values.size == count else values
        if values.size != count or values.dtype.kind not in "fiub":
            got = raw if self._vectorized else raw[0]
            raise ValueError(
                f"fun must return one real number per point; got {got!r:.80}. "
                "If it returns (value, gradient), pass jac=True."
            )
        if values.dtype == np.float32:
            self._epsilon = float(np.finfo(np.float32).eps)
        values = values.astype(float).reshape(count)
        defined = np.isfinite(values)
        if not defined.all():
            self.undefined += count - int(defined.sum())
            values[~defined] = np.inf
        if not self._calibrated and defined.any():
            self._calibrate(np.unique(values[defined]))
        return values / self.scale

    def _calibrate(self, values: np.ndarray) -> None:
        """Take the scale from distinct values, so that a constant penalty counts only once."""
        deviations = abs(values - np.quantile(values, 0.5, method="lower"))
        typical = np.quantile(deviations, 0.5, method="lower")
        # A function that is level nearly everywhere takes its scale from where it is not.
        spread = max(typical, np.ptp(values[values <= np.median(values)]) / 100)
        spread = spread or deviations.max() or abs(values[0]) or 1.0
        self.scale = 2.0 ** math.floor(math.log2(max(spread, 1e-150)))
        self._offset = float(np.median(abs(values))) / self.scale
        self._calibrated = True

    def _as_gradients(self, raw: Any, count: int) -> np.ndarray:
        size = len(self.box.low)
        gradients = np.asarray(raw, dtype=float)
        if gradients.size != count * size:
            raise ValueError(
                f"The gradient must have {size} components per point; "
                f"got {gradients.size / count:g}."
            )
        shaped = gradients.reshape(size, count).T if self._vectorized else gradients
        moving = shaped.reshape(count, size).take(self.box.free, axis=1)
        return moving * (self.box.width / self.scale)


def _as_pair(output: Any) -> tuple[Any, Any]:
    if not isinstance(output, tuple | list) or len(output) != 2:
        raise ValueError(f"With jac=True, fun must return (value, gradient); got {output!r:.80}.")
    return output[0], output[1]
