"""A function on a box as heights: a curve, or a slice for a contour map and a pyvista surface."""

from typing import Any

import numpy as np
from scipy.stats import rankdata

from .relief import Relief

#: Quiet tints from low to high, on which coloured particles stand out.
VALLEY_TO_PEAK = ((0.0, "#7fa6c4"), (0.35, "#bcd5e0"), (0.65, "#eef0e6"), (1.0, "#f3dcb6"))


def slice_points(through: np.ndarray, axes: tuple[int, ...], size: int) -> np.ndarray:
    """A grid over one or two ``axes`` of the unit cube, the first fastest, through a point."""
    points = np.tile(through, (size ** len(axes), 1))
    for axis, column in zip(axes, np.meshgrid(*[np.linspace(0, 1, size)] * len(axes)), strict=True):
        points[:, axis] = column.ravel()
    return points


def function_heights(values: np.ndarray) -> dict[str, Any]:
    """Values as heights from 0 to 1, NaN where undefined, with the values at both ends.

    On a map, heights are half ranks, so that shallow valleys show beside steep walls.
    """
    defined = np.isfinite(values)
    heights = np.full(values.shape, np.nan, np.float32)
    known = values[defined]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
    heights[defined] = (known - low) / (high - low or 1)
    if values.ndim == 2 and high > low:
        heights[defined] = (heights[defined] + rankdata(known) / len(known)) / 2
    colours = [colour for _, colour in VALLEY_TO_PEAK]
    return {"heights": heights, "low": low, "high": high, "colours": colours}


def function_relief(heights: np.ndarray) -> Relief:
    """The map as a surface over the unit square. Undefined places become a high plateau."""
    side = np.linspace(0, 1, len(heights))
    return Relief.from_grid(np.nan_to_num(heights, nan=1.0), side, side, ramp=VALLEY_TO_PEAK)
