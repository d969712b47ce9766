"""Chain the stages of a fit under one progress bar."""

from collections.abc import Generator
from contextlib import closing
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")


class Progress(NamedTuple):
    """A snapshot that has nothing to show."""

    progress: float


def stretch(
    steps: Generator[Any, None, Result], start: float, stop: float
) -> Generator[Progress, None, Result]:
    """Map the progress of ``steps``, which yields numbers or snapshots, onto a part of 0 to 1."""
    with closing(steps):
        while True:
            try:
                step = next(steps)
            except StopIteration as finished:
                return finished.value
            yield Progress(start + (stop - start) * getattr(step, "progress", step))
