"""A function on a box as heights: a curve, or a slice for a contour map and a pyvista surface."""

from typing import Any

import numpy as np
from contourpy import contour_generator
from scipy.ndimage import minimum_filter

from ..minima.objective import Objective
from .relief import Relief

#: Quiet tints from low to high, on which coloured particles stand out.
VALLEY_TO_PEAK = ((0.0, "#7fa6c4"), (0.35, "#bcd5e0"), (0.65, "#eef0e6"), (1.0, "#f3dcb6"))
WATER = "#1668b8"
WALL_HEIGHT = 3
"""Ground more than this many times as high as three quarters of it, and as its pits, is cut off."""
RUNGS = 256


def function_ground(
    objective: Objective, through: np.ndarray, axes: tuple[int, ...], size: int
) -> tuple[np.ndarray, dict[str, Any]]:
    """Values on a grid over one or two ``axes`` through a point, and their picture.

    The first axis runs fastest. The function is not called where an inequality forbids it.
    """
    shape, side = (size,) * len(axes), np.linspace(0, 1, size)
    points = np.tile(through, (size ** len(axes), 1))
    points[:, axes] = np.stack(np.meshgrid(*[side] * len(axes)), -1).reshape(len(points), -1)
    allowed, borders = np.ones(len(points), dtype=bool), []
    if limits := objective.constraints:
        slacks = limits.slacks(points)
        allowed = np.all(slacks[:, ~limits.is_equality] >= 0, axis=1)
        borders = [line for slack in slacks.T for line in _zero_lines(slack.reshape(shape), side)]
    values = np.full(len(points), np.inf)
    if allowed.any():
        values[allowed] = objective.values(points[allowed]) * objective.scale
    values = values.reshape(shape)
    return values, function_heights(values) | {"axes": axes, "borders": borders}


def _zero_lines(slack: np.ndarray, side: np.ndarray) -> list[np.ndarray]:
    """Where a constraint's slack turns negative: lines on a map, single places on a curve."""
    if slack.ndim == 1:
        crossings = np.flatnonzero(np.diff(slack >= 0))
        return [np.array([side[i : i + 2].mean(), 0], np.float32) for i in crossings]
    # A slack that only touches zero, like x² ≥ 0, forbids nothing.
    lines = contour_generator(side, side, -slack).lines(0)
    return [np.asarray(line, np.float32).ravel() for line in lines]


def function_heights(values: np.ndarray) -> dict[str, Any]:
    """Values as heights from 0 to 1, NaN where undefined. ``ladder`` has values at even heights.

    On a map, heights are half ranks, so that shallow valleys show beside deep ones.
    """
    defined = np.isfinite(values)
    known = values[defined] if defined.any() else np.array([0.0, 1.0])
    pits = values[defined & (values == minimum_filter(values, 3))]
    low, body = float(known.min()), max(np.quantile(known, 0.75), pits.max(initial=-np.inf))
    high = float(min(known.max(), low + WALL_HEIGHT * (body - low) if body > low else np.inf))
    rungs = np.linspace(0, 1, RUNGS)
    steps = np.union1d(np.linspace(low, high, RUNGS), np.quantile(known[known <= high], rungs))
    rises = (steps - low) / (high - low or 1)
    if values.ndim == 2 and high > low:
        ranks = np.searchsorted(np.sort(known), steps, "right")
        rises = (rises + (ranks - ranks[0]) / max(ranks[-1] - ranks[0], 1)) / 2
    return {
        "heights": np.where(defined, np.interp(values, steps, rises), np.nan).astype(np.float32),
        "ladder": np.interp(rungs, rises, steps),
        "low": low,
        "high": high,
        "is_cut_off": bool(high < known.max()),
        "colours": [colour for _, colour in VALLEY_TO_PEAK],
        "water": WATER,
    }


def function_relief(heights: np.ndarray) -> Relief:
    """The map as a surface over the unit square. Undefined places become a high plateau."""
    side = np.linspace(0, 1, len(heights))
    return Relief.from_grid(np.nan_to_num(heights, nan=1.0), side, side, ramp=VALLEY_TO_PEAK)
