"""Search again, in a smaller box, where the box dwarfs what the search found.

On bounds of ±10⁶, Himmelblau's four minima look like one very flat one. On ±10³⁰ a bowl's
minimum is right to eight digits of the box, and yet 10²² away.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from .box import Box
from .result import DOUBTS, PER_MINIMUM
from .verify import ACCURACY

IRREGULAR_REACH, SMOOTH_REACH = 1e-2, 1e-4
"""A close-up's half-width as a share of the box. Newton's test has already pinned a place down."""
LEAST_REACH = 4
"""In units of the place's distance from zero, or of 1."""
MOST_CLOSE_UPS = 4
FEW_MINIMA = 16
"""A box in which more can be told apart suits the function, so a cusp in it is just a cusp."""


def close_ups(result: OptimizeResult, box: Box, is_nested: bool) -> Iterator[np.ndarray]:
    """Bounds round places that are small beside the box."""
    done: list[np.ndarray] = []
    places = [*result.xl, *result.flat[:1], *result.unverified[:1]]
    shares = np.full(len(places), IRREGULAR_REACH)
    shares[np.flatnonzero(result.smooth)] = SMOOTH_REACH
    if len(result.xl) > FEW_MINIMA:
        shares[:] = SMOOTH_REACH
    for x, share in zip(places, shares, strict=True):
        size, widths = np.maximum(abs(x), 1), box.high - box.low
        reach = np.maximum(share * widths, LEAST_REACH * size)
        # Where one close-up was needed, even a smooth minimum may hide others beside it.
        is_small = size / 2 < widths * (IRREGULAR_REACH if is_nested else share)
        dwarfed = is_small & ~box.integrality
        if len(done) == MOST_CLOSE_UPS or not dwarfed.any() or any(_within(x, b) for b in done):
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

    new = genuine(close.xl)
    if not new.any():
        return
    offsets = box.to_unit(result.xl)[:, None] - box.to_unit(close.xl[new])
    is_missed = (np.linalg.norm(offsets, axis=2) > 3 * ACCURACY).all(axis=1)
    old = (result.smooth & is_missed) | ~_within(result.xl, bounds)
    order = np.argsort(np.concatenate([result.funl[old], close.funl[new]]), kind="stable")
    for name in PER_MINIMUM:
        result[name] = np.concatenate([result[name][old], close[name][new]])[order]
    for doubt in DOUBTS:
        inside, outside = genuine(close[doubt]), ~_within(result[doubt], bounds)
        for name in (doubt, f"{doubt}_fun"):
            result[name] = np.concatenate([close[name][inside], result[name][outside]])
    if _within(result.x, bounds) or result.funl[0] < result.fun:
        result.update(x=result.xl[0], fun=float(result.funl[0]))


def _within(points: np.ndarray, bounds: np.ndarray) -> Any:
    return ((points >= bounds[:, 0]) & (points <= bounds[:, 1])).all(axis=-1)
