"""Spread one value per row over the map, as colours with a legend."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .relief import Ramp, tint

if TYPE_CHECKING:
    import pandas as pd

    from ..dbs.swarm_map import SwarmMap

#: A title, and either ``ramp`` with evenly spaced ``ticks`` or ``swatches`` of (name, colour).
Legend = dict[str, Any]

#: Light to dark, so that the order survives any colour blindness.
AMOUNT = (
    (0.0, "#fbf6d9"),
    (0.25, "#bfe0b4"),
    (0.5, "#62b8bc"),
    (0.75, "#4b7fbd"),
    (1.0, "#54428f"),
)
#: Paul Tol's light scheme, which leaves the strong colours to the points.
CATEGORIES = ("#77aadd", "#ee8866", "#eedd88", "#ffaabb", "#99ddff", "#44bb99", "#bbcc33")
OTHER = "#cccccc"
#: Cells along the side of a square with the map's area.
CELLS = 96


def ramp_legend(title: str, ramp: Ramp, ticks: Sequence[str]) -> Legend:
    """The legend of a colour ramp."""
    return {"title": title, "ramp": [list(stop) for stop in ramp], "ticks": list(ticks)}


def paint_feature(
    feature: Any, swarm_map: SwarmMap, at: NDArray[np.float64]
) -> tuple[NDArray[np.uint8], Legend]:
    """Colours at the (row, column) positions that ``at`` holds along its first axis.

    Numbers and dates are painted by rank, so a few huge values do not wash out the rest.
    Anything else is painted by its commonest categories. Missing values leave no mark.
    """
    import pandas as pd

    values = feature if isinstance(feature, pd.Series) else pd.Series(np.asarray(feature))
    if len(values) != len(swarm_map.embedding):
        raise ValueError(
            f"The feature has {len(values)} values but the map has {len(swarm_map.embedding)} rows."
        )
    title = "Feature" if values.name is None else str(values.name)
    ordered = values.dtype.kind in "iufmM"
    if values.dtype.kind == "f":
        values = values.replace([np.inf, -np.inf], np.nan)
    known = values.notna().to_numpy()
    values, positions = values[known], swarm_map.embedding[known]
    if not known.any():
        grey = tint(np.zeros(at.shape[1:]), [(0.0, OTHER)])
        return grey, {"title": title, "swatches": [["missing", OTHER]]}

    if ordered:
        ranks = values.rank().to_numpy(float)
        ranks = (ranks - ranks.min()) / (np.ptp(ranks) or 1)
        order = np.argsort(ranks)
        marks = order[np.abs(ranks[order] - np.linspace(0, 1, 5)[:, None]).argmin(axis=1)]
        ticks = [_tick(value) for value in values.iloc[marks]]
        # A value that many rows share is named once, at the tick nearest to its colour.
        ticks = [
            tick if round(4 * ranks[mark]) == place else ""
            for place, (tick, mark) in enumerate(zip(ticks, marks, strict=True))
        ]
        (level,) = _local_means(ranks[None], positions, swarm_map, at)
        return tint(level, AMOUNT), ramp_legend(title, AMOUNT, ticks)

    codes, names = _commonest(values)
    colours = (*CATEGORIES, OTHER)[: len(names)]
    shares = _local_means(codes == np.arange(len(names))[:, None], positions, swarm_map, at)
    # The leading category takes a place, with only a narrow blend at its border.
    weights = np.moveaxis(shares, 0, -1) ** 6
    palette = np.array([list(bytes.fromhex(colour[1:])) for colour in colours])
    paint = (weights @ palette / weights.sum(axis=-1, keepdims=True)).round().astype(np.uint8)
    return paint, {"title": title, "swatches": [*map(list, zip(names, colours, strict=True))]}


def _commonest(values: pd.Series) -> tuple[NDArray[np.intp], list[str]]:
    text = values.astype(str)
    counts = text.value_counts()
    kept = counts.index[: len(CATEGORIES)].sort_values()
    codes = kept.get_indexer(text)
    names = [*kept, "other"] if len(counts) > len(kept) else list(kept)
    return np.where(codes < 0, len(kept), codes), names


def _tick(value: Any) -> str:
    if hasattr(value, "date"):
        return str(value.date())
    if not isinstance(value, int | float | np.number):
        return str(value)
    return f"{value:,.0f}" if 1000 <= abs(float(value)) < 1e7 else f"{value:.3g}"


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
