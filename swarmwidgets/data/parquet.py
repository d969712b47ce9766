"""Any DataFrame as Parquet bytes, including what Parquet itself cannot hold."""

import datetime
import json
from collections.abc import Collection
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

_TAGGED: dict[str, tuple[type, Any]] = {
    "datetime": (datetime.datetime, pd.Timestamp),
    "date": (datetime.date, datetime.date.fromisoformat),
    "time": (datetime.time, datetime.time.fromisoformat),
    "timedelta": (datetime.timedelta, pd.Timedelta),
    "decimal": (Decimal, Decimal),
    "complex": (complex, complex),
}


def table_to_parquet(table: pd.DataFrame) -> tuple[bytes, dict[str, Any]]:
    """The bytes, and the description that :func:`table_from_parquet` needs with them."""
    counts_rows = table.index.names == [None] and table.index.equals(pd.RangeIndex(len(table)))
    levels = [] if counts_rows else range(table.index.nlevels)
    unnamed = table.index.set_names([None] * table.index.nlevels)
    series = [pd.Series(unnamed.get_level_values(level)) for level in levels]
    series += [column.reset_index(drop=True) for _, column in table.items()]
    mixed = [position for position, column in enumerate(series) if not _fits_parquet(column)]
    for position in mixed:
        series[position] = pd.Series([json.dumps(cell, default=_tag) for cell in series[position]])
    stored = pd.DataFrame({str(position): column for position, column in enumerate(series)})
    description = {
        "rows": len(table),
        "index": [json.dumps(table.index.names[level], default=_tag) for level in levels],
        "columns": list(table.columns),
        "json_cells": mixed,
        "arrow": [at for at, one in enumerate(series) if isinstance(one.dtype, pd.ArrowDtype)],
        "attrs": json.dumps(table.attrs, default=str, skipkeys=True),
    }
    return stored.to_parquet(index=False), description


def table_from_parquet(content: bytes, description: dict[str, Any]) -> pd.DataFrame:
    stored = _in_pandas(pq.read_table(pa.BufferReader(content)), description.get("arrow", ()))
    if not stored.shape[1]:
        return pd.DataFrame(index=pd.RangeIndex(description["rows"]))
    for name in map(str, description["json_cells"]):
        cells = [json.loads(cell, object_hook=_untag) for cell in stored[name]]
        all_complex = all(isinstance(cell, complex) for cell in cells)
        stored[name] = pd.Series(cells, dtype=complex if all_complex else object)
    if names := [json.loads(name, object_hook=_untag) for name in description["index"]]:
        stored = stored.set_index(list(stored.columns[: len(names)]))
        stored.index.names = [tuple(name) if isinstance(name, list) else name for name in names]
    table = stored.set_axis(description["columns"], axis=1)
    table.attrs = json.loads(description.get("attrs", "{}"))
    return table


def _in_pandas(stored: pa.Table, arrow: Collection[int]) -> pd.DataFrame:
    """pandas writes columns of any pyarrow type, but reads back only the simple ones as such."""
    described = stored.schema.pandas_metadata["columns"] if stored.num_columns else []
    backed = [
        column["name"]
        for position, column in enumerate(described)
        if position in arrow or column["numpy_type"].endswith("[pyarrow]")
    ]
    others = [column for column in described if column["name"] not in backed]
    metadata = {"pandas": json.dumps({"index_columns": [], "columns": others})}
    table = stored.drop_columns(backed).replace_schema_metadata(metadata).to_pandas()
    columns = {name: pd.arrays.ArrowExtensionArray(stored[name]) for name in backed}
    return table.assign(**columns)[stored.column_names]


def _fits_parquet(column: pd.Series) -> bool:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return column.cat.categories.inferred_type in ("string", "integer", "floating", "empty")
    if column.dtype == object:
        return pd.api.types.infer_dtype(column) in ("string", "bytes", "date")
    try:
        pq.write_table(pa.table({"": pa.array(column.iloc[:1])}), pa.MockOutputStream())
    except (pa.ArrowException, TypeError):
        return False
    return True


def _tag(cell: Any) -> Any:
    if cell is pd.NA or cell is pd.NaT:
        return None
    if isinstance(cell, np.generic | np.ndarray):
        return cell.tolist()
    kind = next((name for name, (kind, _) in _TAGGED.items() if isinstance(cell, kind)), None)
    return {"__cell__": [kind, str(cell)]} if kind else str(cell)


def _untag(cell: dict[str, Any]) -> Any:
    kind, text = cell.get("__cell__", (None, None))
    return _TAGGED[kind][1](text) if kind else cell
