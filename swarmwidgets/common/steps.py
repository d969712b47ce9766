"""Run an algorithm that is written as a generator of snapshots and returns a result."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Steps = Generator[Any, None, T]

QUIET_SECONDS = 2.0


class Progress(NamedTuple):
    """A step that has nothing to show but how far the work has come, from 0 to 1."""

    progress: float = 0.0


class Stepper(Generic[T]):
    """Loop over a generator's steps, then read its ``result``. Leaving the loop closes it."""

    result: T

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps

    def __iter__(self) -> Iterator[Any]:
        self.result = yield from self._steps


def relay(steps: Steps[T], convert: Callable[[Any], Any]) -> Steps[T]:
    """Pass converted steps on, and return the result."""
    for step in (stepper := Stepper(steps)):
        yield convert(step)
    return stepper.result


def stretch(steps: Steps[T], start: float, stop: float) -> Steps[T]:
    """Map the progress of ``steps``, which yields numbers or snapshots, onto a part of 0 to 1."""
    span = stop - start
    return relay(steps, lambda step: Progress(start + span * getattr(step, "progress", step)))


def finish(steps: Steps[T]) -> T:
    """The result of steps that nobody watches."""
    for _ in (stepper := Stepper(steps)):
        pass
    return stepper.result


def drain(steps: Steps[T], description: str) -> T:
    """:func:`finish`, with a bar for the steps' ``progress`` once they have run for a while."""
    started, bar = time.monotonic(), None
    with ExitStack() as stack:
        for step in (stepper := Stepper(steps)):
            if bar is None and time.monotonic() - started > QUIET_SECONDS:
                bar = stack.enter_context(_new_bar(description))
            if bar is not None:
                bar.update(step.progress - bar.n)
        if bar is not None:
            bar.update(1 - bar.n)
    return stepper.result


def _new_bar(description: str) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):
        monitor_interval = 0  # tqdm's monitor is a thread that outlives its bars.

    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
    return Bar(total=1, desc=description, bar_format=layout, miniters=0)
