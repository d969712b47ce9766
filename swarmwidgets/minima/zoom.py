"""Search again, in a smaller box, where the box dwarfs what the search found.

On bounds of ±10⁶, Himmelblau's four minima look like one very flat one.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from .box import Box
from .result import DOUBTS, PER_MINIMUM

SHRINK = 0.01
MAX_ZOOMS = 4


def close_ups(result: OptimizeResult, box: Box) -> Iterator[np.ndarray]:
    """Bounds round places that failed Newton's test and are small beside the box."""
    done: list[np.ndarray] = []
    for x in [*result.xl[~result.smooth], *result.flat[:1], *result.unverified[:1]]:
        reach = SHRINK * (box.high - box.low)
        dwarfed = reach > np.maximum(abs(x), 1) / 2
        if len(done) == MAX_ZOOMS or not dwarfed.any() or any(_within(x, b) for b in done):
            continue
        low = np.where(dwarfed, np.maximum(x - reach, box.low), box.low)
        high = np.where(dwarfed, np.minimum(x + reach, box.high), box.high)
        done.append(np.column_stack([low, high]))
        yield done[-1]


def absorb(result: OptimizeResult, close: OptimizeResult, bounds: np.ndarray, box: Box) -> None:
    """Replace what ``result`` says of the region ``bounds`` by what the close-up found there."""

    def genuine(points: np.ndarray) -> np.ndarray:
        on_edge = (points == bounds[:, 0]) | (points == bounds[:, 1])
        return ~(on_edge & (points > box.low) & (points < box.high)).any(axis=1)

    old = result.smooth | ~_within(result.xl, bounds)
    offsets = box.to_unit(close.xl)[:, None] - box.to_unit(result.xl[old])
    new = genuine(close.xl) & (np.linalg.norm(offsets, axis=2) > 3e-5).all(axis=1)
    if not genuine(close.xl).any():
        return
    order = np.argsort(np.concatenate([result.funl[old], close.funl[new]]), kind="stable")
    for name in PER_MINIMUM:
        result[name] = np.concatenate([result[name][old], close[name][new]])[order]
    for name in DOUBTS:
        outside = result[name][~_within(result[name], bounds)]
        result[name] = np.concatenate([close[name][genuine(close[name])], outside])
    if _within(result.x, bounds) or result.funl[0] < result.fun:
        result.update(x=result.xl[0], fun=float(result.funl[0]))


def _within(points: np.ndarray, bounds: np.ndarray) -> Any:
    return ((points >= bounds[:, 0]) & (points <= bounds[:, 1])).all(axis=-1)
