"""Call the user's function in the user's coordinates: counted, checked and within the budget."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np


class BudgetSpent(Exception):
    """The next evaluation would exceed ``maxfev``."""


class UsersFunction:
    """``function(x, *args)``, which names the point when it fails, in any process."""

    def __init__(self, name: str, function: Callable, args: Any = ()) -> None:
        self.name, self.function = name, function
        self.args = args if isinstance(args, tuple) else (args,)

    def __call__(self, x: np.ndarray) -> Any:
        try:
            return self.function(x, *self.args)
        except Exception as error:
            if (point := self._culprit(x)) is not None:
                error.add_note(f"{self.name} raised this at x = {point.tolist()}.")
            raise

    def _culprit(self, x: np.ndarray) -> np.ndarray | None:
        """The point itself or, of a batch in columns, the first that fails alone."""
        if x.ndim == 1:
            return x
        for point in x.T:
            try:
                self.function(point[:, None], *self.args)
            except Exception:
                return point
        return None


class Calls:
    """Values and gradients for rows of points. Undefined values become infinite."""

    def __init__(
        self,
        fun: Callable,
        args: Any = (),
        jac: Callable | bool | None = None,
        vectorized: bool = False,
        mapper: Callable[[Callable, Iterable], Iterable] = map,
    ) -> None:
        if not callable(fun):
            raise TypeError(f"fun must be callable; got {type(fun).__name__}.")
        if not (callable(jac) or jac is None or isinstance(jac, bool | np.bool_)):
            raise ValueError(f"jac must be a callable, True or None; got {jac!r}.")
        self._fun = UsersFunction("fun", fun, args)
        self._jac = UsersFunction("jac", jac, args) if callable(jac) else None
        self._paired = not callable(jac) and bool(jac)
        self._vectorized, self._map = vectorized, mapper
        self.has_gradient = self._paired or self._jac is not None
        self.maxfev: float = math.inf
        self.nfev = self.njev = self.undefined = 0
        self.epsilon = float(np.finfo(float).eps)
        """The precision of the type that the function returns."""

    def values(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """The values, and the gradients if they come at no further cost."""
        count = len(points)
        if self.nfev + count > self.maxfev:
            raise BudgetSpent
        self.nfev += count
        raw = self._apply(self._fun, points)
        if not self._paired:
            return self._as_values(raw, count), None
        self.njev += count
        raw, slopes = _as_pair(raw)
        return self._as_values(raw, count), self._as_gradients(slopes, points)

    def gradients(self, points: np.ndarray) -> np.ndarray:
        """What a separate ``jac`` gives, or NaN if there is none."""
        if self._jac is None or not len(points):
            return np.full(points.shape, np.nan)
        self.njev += len(points)
        return self._as_gradients(self._apply(self._jac, points), points)

    def _apply(self, function: Callable, points: np.ndarray) -> Any:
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
            self.epsilon = float(np.finfo(np.float32).eps)
        values = values.astype(float).reshape(count)
        defined = np.isfinite(values)
        if undefined := count - np.count_nonzero(defined):
            self.undefined += int(undefined)
            values[~defined] = np.inf
        return values

    def _as_gradients(self, raw: Any, points: np.ndarray) -> np.ndarray:
        count, size = points.shape
        gradients = np.asarray(raw, dtype=float)
        if gradients.size != points.size:
            raise ValueError(
                f"The gradient must have {size} components per point; "
                f"got {gradients.size / count:g}."
            )
        return gradients.reshape(size, count).T if self._vectorized else gradients.reshape(-1, size)


def _as_pair(output: Any) -> tuple[Any, Any]:
    if not isinstance(output, tuple | list) or len(output) != 2:
        raise ValueError(f"With jac=True, fun must return (value, gradient); got {output!r:.80}.")
    return output[0], output[1]
