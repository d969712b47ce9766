"""A table's cells as tooltips and the rows' panel show them."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..data.prepare import Prepared

TOOLTIP_COLUMNS = 12
TOOLTIP_CHARACTERS = 80
TABLE_COLUMNS = 40
TABLE_CHARACTERS = 200
PAGE_ROWS = 50
# The most cells that travel to the browser at once.
MOST_CELLS = 600_000


def columns_that_fit(
    table: pd.DataFrame, most: int, rows: int, spare: Collection[str]
) -> list[str]:
    """The first columns that ``rows`` leave room for. The ``spare`` ones are dropped first."""
    room, spare = min(most, MOST_CELLS // max(rows, 1)), set(spare)
    kept = set(sorted(table.columns, key=spare.__contains__)[:room])
    return [name for name in table.columns if name in kept]


def tooltips(table: pd.DataFrame, name_column: Any, spare: Collection[str] = ()) -> dict[str, Any]:
    """The rows' names and the first columns, as numbers or as codes of texts."""
    names: dict[str, Any] | None
    if name_column is not None:
        names, table = _encode(table[name_column]), table.drop(columns=name_column)
    else:
        names = None if table.index.equals(pd.RangeIndex(len(table))) else _encode(table.index)
    shown = columns_that_fit(table, TOOLTIP_COLUMNS, len(table), spare)
    columns = [{"name": name, **_encode(table[name])} for name in shown]
    return {"names": names, "columns": columns, "more": table.shape[1] - len(shown)}


def sort_ranks(prepared: Prepared, name: str) -> NDArray[np.float64]:
    """Numbers and dates by value, even if written as text. Gaps are NaN, which sorts last."""
    cells = prepared.table[name]
    if name in prepared.usable_columns:
        keys = pd.Series(prepared.original([name])[:, 0])
    else:
        keys = cells.astype(object).map(lambda cell: str(cell).lower(), na_action="ignore")
    return keys.rank(method="dense").to_numpy(float)


def rows_scene(prepared: Prepared, rows: NDArray[Any], spare: Any) -> tuple[dict[str, Any], str]:
    """These rows as text, and a note on the columns that had no room."""
    table, leading = prepared.table, [prepared.name_column] if prepared.name_column else []
    fitting = columns_that_fit(table, TABLE_COLUMNS, len(rows), spare)
    page = table[list(dict.fromkeys([*leading, *fitting]))].iloc[rows]
    counts_rows = table.index.equals(pd.RangeIndex(len(table)))
    view = {
        "rows": rows,
        "size": PAGE_ROWS,
        "index": None if counts_rows else list(map(str, page.index)),
        "columns": [
            {"name": name, "numeric": cells.dtype.kind in "iuf", "cells": cell_texts(cells)}
            for name, cells in page.items()
        ],
    }
    more = table.shape[1] - page.shape[1]
    return view, f"{more:,} more columns are in the CSV." if more else ""


def cell_texts(column: pd.Series) -> list[str]:
    """Each cell in full, but for the noise at the end of a float."""
    digits = 7 if column.dtype == np.float32 else 10
    texts = [f"{cell:.{digits}g}" if isinstance(cell, float) else str(cell) for cell in column]
    if column.dtype.kind == "M":
        texts = [text.removesuffix(" 00:00:00") for text in texts]
    pairs = zip(texts, column.notna(), strict=True)
    return [text[:TABLE_CHARACTERS] if known else "" for text, known in pairs]


def _encode(column: pd.Series | pd.Index) -> dict[str, Any]:
    column = pd.Series(column.to_flat_index() if isinstance(column, pd.Index) else column)
    # Floats cannot hold every digit of a long integer key.
    if column.dtype.kind == "f" or (column.dtype.kind in "iu" and not column.abs().gt(2**53).any()):
        return {"values": column.to_numpy(float, na_value=np.nan)}
    codes, texts = pd.factorize(column.astype(object).map(str, na_action="ignore"))
    return {"values": codes, "texts": [text[:TOOLTIP_CHARACTERS] for text in texts]}
