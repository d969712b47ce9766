"""A study's memory: each stage's latest result, kept until its inputs change."""

import threading
from collections.abc import Callable, Generator, Iterator
from typing import Any

import numpy as np

from ..common.steps import Stepper, Steps, finish

Stage = Callable[..., Any]


class Stages:
    """Calls plain functions and generator functions, unless it already has their answer."""

    def __init__(self) -> None:
        self._done: dict[Stage, tuple[tuple, Any]] = {}
        self._begun: dict[Stage, tuple[tuple, Stepper, Iterator]] = {}
        self._lock = threading.RLock()

    def __call__(self, stage: Stage, *inputs: Any) -> Any:
        """The result of ``stage(*inputs)``. Any thread may ask."""
        with self._lock:
            if self.knows(stage, *inputs):
                return self._done[stage][1]
            result = stage(*inputs)
            result = finish(result) if isinstance(result, Generator) else result
            return self.remember(stage, inputs, result)

    def steps(self, stage: Stage, *inputs: Any) -> Steps[Any]:
        """The same for a generator, step by step. One that was left unfinished goes on."""
        with self._lock:
            if self.knows(stage, *inputs):
                return self._done[stage][1]
        if stage not in self._begun or not same(self._begun[stage][0], inputs):
            stepper = Stepper(stage(*inputs))
            self._begun[stage] = inputs, stepper, iter(stepper)
        _, stepper, remaining = self._begun[stage]
        try:
            # Not `yield from`, which would close the stage along with this generator.
            for step in remaining:  # noqa: UP028
                yield step
        except Exception:
            del self._begun[stage]
            raise
        del self._begun[stage]
        return self.remember(stage, inputs, stepper.result)

    def knows(self, stage: Stage, *inputs: Any) -> bool:
        return stage in self._done and same(self._done[stage][0], inputs)

    def remember(self, stage: Stage, inputs: tuple, result: Any) -> Any:
        with self._lock:
            self._done[stage] = inputs, result
        return result

    def abandon(self) -> None:
        """Close the stages that were left unfinished."""
        self._begun.clear()

    def copy(self) -> "Stages":
        """One that starts with these results, and adds none to them."""
        copied = Stages()
        copied._done = dict(self._done)
        return copied


def same(a: Any, b: Any) -> bool:
    """Plain values, arrays and containers are compared by value, and all else by identity."""
    if a is b:
        return True
    if isinstance(a, tuple | list) and isinstance(b, tuple | list):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return same(list(a.items()), list(b.items()))
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        return np.array_equal(a, b)
    return isinstance(a, str | int | float) and isinstance(b, str | int | float) and a == b
