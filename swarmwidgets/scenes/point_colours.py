"""Colour the points by a column, with the legend that explains it."""

from typing import Any

import numpy as np
import pandas as pd

from .palette import CLUSTER_COLOURS, NOISE_COLOUR, rgb_table

FEW_VALUES = 12
MOST_CATEGORIES = 40


def colour_by_column(column: pd.Series, categorical: bool = False) -> dict[str, Any]:
    """A byte for each row, the colour of each byte, and either ``names`` or the ramp's ``ends``.

    Numbers and dates are coloured by rank, so that a few huge values do not wash out the rest.
    """
    known = column.dropna()
    ordered = column.dtype.kind in "iufmM"
    few = column.dtype.kind in "iu" and known.nunique() <= FEW_VALUES
    if ordered and not (categorical or few or known.empty):
        ranks = column.rank().to_numpy(float, na_value=np.nan)
        ranks = ranks - np.nanmin(ranks)
        ends = [_short(known.min()), _short(known.max())]
        return colour_by_share(ranks / (np.nanmax(ranks) or 1), str(column.name), ends)

    values = column if ordered else column.astype(str).where(column.notna())
    kept = values.value_counts().index[:MOST_CATEGORIES].sort_values()
    codes = kept.get_indexer(values)
    names = [str(name) for name in kept]
    if (codes < 0).any():
        names.append("other" if values.nunique() > len(kept) else "missing")
    return {
        "title": str(column.name),
        "codes": np.where(codes < 0, len(kept), codes).astype(np.uint8),
        "colours": [*CLUSTER_COLOURS[: len(kept)], NOISE_COLOUR],
        "names": names,
    }


def colour_by_share(shares: np.ndarray, title: str, ends: list[str]) -> dict[str, Any]:
    """The same for values from 0 to 1; NaN is grey."""
    from bokeh.palettes import viridis

    steps = 64
    codes = np.nan_to_num(np.rint(shares * (steps - 1)), nan=steps).astype(np.uint8)
    return {
        "title": title,
        "codes": codes,
        "colours": [*viridis(steps), NOISE_COLOUR],
        "ends": ends,
    }


def point_palette(
    labels: np.ndarray, paint: dict[str, Any] | None
) -> tuple[np.ndarray, np.ndarray]:
    """Each row's code, and the red, green and blue of each code: by ``paint``, else by cluster."""
    if paint is not None:
        return paint["codes"], rgb_table(paint["colours"])
    codes = np.where(labels < 0, len(CLUSTER_COLOURS), labels % len(CLUSTER_COLOURS))
    return codes, rgb_table([*CLUSTER_COLOURS, NOISE_COLOUR])


def _short(value: Any) -> str:
    if isinstance(value, int | float | np.number):
        return f"{value:,.0f}" if 1000 <= abs(float(value)) < 1e12 else f"{value:.3g}"
    return str(value).removesuffix(" 00:00:00")
