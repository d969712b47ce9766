"""Run an algorithm that is written as a generator of snapshots."""

import time
from collections.abc import Generator
from contextlib import ExitStack, closing
from typing import Any, TypeVar

Result = TypeVar("Result")

QUIET_SECONDS = 2.0


def drain(steps: Generator[Any, None, Result], description: str, show: bool = True) -> Result:
    """Exhaust ``steps`` and return its result, with a progress bar once it has run for a while.

    Every snapshot has a ``progress`` attribute between 0 and 1.
    """
    started = time.monotonic()
    bar = None
    with closing(steps), ExitStack() as stack:
        while True:
            try:
                snapshot = next(steps)
            except StopIteration as finished:
                if bar is not None:
                    bar.update(1 - bar.n)
                return finished.value
            if bar is None and show and time.monotonic() - started > QUIET_SECONDS:
                bar = stack.enter_context(_new_bar(description))
            if bar is not None:
                bar.update(snapshot.progress - bar.n)


def _new_bar(description: str) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):
        monitor_interval = 0  # tqdm's monitor is a thread that outlives its bars.

    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
    return Bar(total=1, desc=description, bar_format=layout, miniters=0)
