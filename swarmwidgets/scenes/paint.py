"""Spread one value per row over the map, as colours with a legend."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .palette import rgb_table
from .point_colours import colour_by_column
from .relief import Ramp, tint

if TYPE_CHECKING:
    from ..dbs.swarm_map import SwarmMap

#: A title and colours, with the ``ends`` of a ramp or the ``names`` of categories.
Legend = dict[str, Any]

#: Light to dark, so that the order survives any colour blindness.
AMOUNT = (
    (0.0, "#fbf6d9"),
    (0.25, "#bfe0b4"),
    (0.5, "#62b8bc"),
    (0.75, "#4b7fbd"),
    (1.0, "#54428f"),
)
#: Categories are mixed with this much white, which leaves the strong colours to the points.
PALENESS = 0.5
#: Cells along the side of a square with the map's area.
CELLS = 96


def ramp_legend(title: str, ramp: Ramp, ends: Sequence[str]) -> Legend:
    """The legend of a colour ramp."""
    return {"title": title, "colours": _hex(tint(np.linspace(0, 1, 33), ramp)), "ends": list(ends)}


def paint_feature(
    feature: Any, swarm_map: SwarmMap, at: NDArray[np.float64]
) -> tuple[NDArray[np.uint8], Legend]:
    """Colours at the (row, column) positions that ``at`` holds along its first axis.

    Values are ranked or grouped as they are for the points. Missing numbers leave no mark.
    """
    import pandas as pd

    values = feature if isinstance(feature, pd.Series) else pd.Series(np.asarray(feature))
    if len(values) != len(swarm_map.embedding):
        raise ValueError(
            f"The feature has {len(values)} values but the map has {len(swarm_map.embedding)} rows."
        )
    coded = colour_by_column(values.rename("Feature") if values.name is None else values)
    codes, positions = coded["codes"], swarm_map.embedding
    if "ends" in coded:
        missing = len(coded["colours"]) - 1
        known = codes < missing
        (level,) = _local_means(codes[None, known] / (missing - 1), positions[known], swarm_map, at)
        return tint(level, AMOUNT), ramp_legend(coded["title"], AMOUNT, coded["ends"])

    count = len(coded["names"])
    strong = rgb_table(coded["colours"][:count])
    palette = (strong + PALENESS * (255 - strong)).astype(np.uint8)
    shares = _local_means(codes == np.arange(count)[:, None], positions, swarm_map, at)
    # The leading category takes a place, with only a narrow blend at its border.
    weights = np.moveaxis(shares, 0, -1) ** 6
    paint = (weights @ palette / weights.sum(axis=-1, keepdims=True)).round().astype(np.uint8)
    return paint, {"title": coded["title"], "colours": _hex(palette), "names": coded["names"]}


def _hex(colours: NDArray[np.uint8]) -> list[str]:
    return [f"#{colour.tobytes().hex()}" for colour in colours]


def _local_means(
    layers: NDArray[Any],
    positions: NDArray[np.float64],
    swarm_map: SwarmMap,
    at: NDArray[np.float64],
) -> NDArray[np.float64]:
    """The mean of each layer over the rows near each position; wider where rows are few."""
    size = np.array(swarm_map.grid_shape, float)
    shape = np.ceil(CELLS * size / np.sqrt(size.prod())).astype(int)
    cells = np.ravel_multi_index(
        tuple((positions * shape / size).astype(np.intp).T), tuple(shape), mode="wrap"
    )
    sums = np.reshape([np.bincount(cells, w, shape.prod()) for w in (None, *layers)], (-1, *shape))
    mode = "grid-wrap" if swarm_map.toroidal else "nearest"
    sigma = max(1.0, 0.4 * CELLS / np.sqrt(len(positions)))
    spread = 1e-6 * sums.mean(axis=(1, 2), keepdims=True)
    for width, weight in ((1, 1.0), (2.5, 0.02), (7, 0.0005)):
        spread = spread + weight * ndimage.gaussian_filter(
            sums, width * sigma, mode=mode, axes=(1, 2)
        )
    index = (at.T * shape / size - 0.5).T
    return np.array(
        [
            ndimage.map_coordinates(total / spread[0], index, order=1, mode=mode)
            for total in spread[1:]
        ]
    )
