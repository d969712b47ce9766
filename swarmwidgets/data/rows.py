"""Choose rows of a table, and add columns to them."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray


def row_positions(rows: Any, index: pd.Index) -> NDArray[np.int32]:
    """Sorted positions, from positions or a Boolean mask. A Series is matched by its index."""
    if isinstance(rows, pd.Series) and rows.dtype.kind == "b":
        rows = _aligned(rows.fillna(False).astype(bool), index)
    rows, n = np.asarray([] if rows is None else np.ma.filled(rows, False)), len(index)
    if rows.dtype == bool and rows.shape == (n,):
        rows = np.flatnonzero(rows)
    if rows.size and (rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n):
        raise ValueError(f"Give rows as positions from 0 to {n - 1}, or a mask of length {n}.")
    return np.unique(rows).astype(np.int32)


def with_columns(table: pd.DataFrame, **columns: Any) -> pd.DataFrame:
    """A copy of ``table`` with more columns; none of its own is overwritten."""
    frame = table.copy()
    for name, values in columns.items():
        while name in frame.columns:
            name += "_"
        frame.insert(frame.shape[1], name, values)
    return frame


def _aligned(mask: pd.Series, index: pd.Index) -> NDArray[np.bool_]:
    if mask.index.equals(index):
        return mask.to_numpy()
    if index.is_unique and mask.index.is_unique and mask.index.isin(index).all():
        return index.isin(mask.index[mask])
    # A Series made from an array has no row names of its own.
    if mask.index.equals(pd.RangeIndex(len(index))):
        return mask.to_numpy()
    raise ValueError(
        "The mask's index does not match the table's. To go by position, pass mask.to_numpy()."
    )
