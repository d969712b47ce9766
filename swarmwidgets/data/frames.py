"""Whatever a user hands over, as a pandas DataFrame with unique text column names."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

NOTES = "reading_notes"
"""The key in ``DataFrame.attrs`` under which a reader says what it skipped."""
MOST_LISTED_COLUMNS = 300
"""How many columns a menu offers."""


def in_pandas(data: Any) -> pd.DataFrame:
    """An array, pandas or polars table as a DataFrame. The input is not changed.

    Column names become unique strings. An array's columns are called ``x1``, ``x2``, ...

    Examples
    --------
    >>> list(in_pandas([[1, 2], [3, 4]]).columns)
    ['x1', 'x2']
    """
    if type(data).__module__.startswith("polars") and hasattr(data, "collect"):
        data = data.collect()
    if hasattr(data, "to_pandas"):
        data = data.to_pandas()
    if isinstance(data, pd.Series):
        data = data.to_frame("x1" if data.name is None else data.name)
    if isinstance(data, np.ma.MaskedArray) and data.dtype.names:
        data = {name: _unmasked(data[name]) for name in data.dtype.names}
    if isinstance(data, dict) or _holds_records(data):
        data = pd.DataFrame(data)
    if not isinstance(data, pd.DataFrame):
        return _array_frame(data)
    table = data.copy(deep=False)
    table.columns = pd.Index(unique_names(data.columns))
    return table


def as_matrix(
    numbers: pd.DataFrame, columns: Sequence[str], rows: Any = slice(None)
) -> NDArray[np.float64]:
    """A copy of some numeric columns, at the row positions ``rows``."""
    chosen = numbers if numbers.columns.tolist() == list(columns) else numbers[list(columns)]
    return np.array(chosen.iloc[rows].astype(float).to_numpy(), order="C")


def coordinate_names(count: int) -> list[str]:
    """Names for columns that came without any."""
    return [f"x{number}" for number in range(1, count + 1)]


def unique_names(labels: Iterable[Any]) -> list[str]:
    """Labels as strings, with repeats numbered: ``a``, ``a (2)``."""
    names = [
        " ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label)
        for label in labels
    ]
    reserved = set(names)
    seen: dict[str, int] = {}
    for position, name in enumerate(names):
        if name in seen:
            while names[position] in reserved:
                seen[name] += 1
                names[position] = f"{name} ({seen[name]})"
            reserved.add(names[position])
        else:
            seen[name] = 1
    return names


def listing(names: Sequence[str], limit: int = 4) -> str:
    """``a, b and c``, or the first few and a count of the rest."""
    shown = (
        list(names)
        if len(names) <= limit
        else [*names[: limit - 1], f"{len(names) - limit + 1:,} more"]
    )
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def counted(count: int, noun: str) -> str:
    """``1 row``, ``1,200 rows``."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _holds_records(data: Any) -> bool:
    if isinstance(data, np.ndarray):
        return data.dtype.names is not None
    return isinstance(data, list) and bool(data) and isinstance(data[0], dict)


def _unmasked(data: Any) -> Any:
    """A masked array with gaps for its masked cells. Anything else is returned as it is."""
    if not isinstance(data, np.ma.MaskedArray):
        return data
    return np.ma.filled(data.astype(float if data.dtype.kind in "biuf" else object), np.nan)


def _array_frame(data: Any) -> pd.DataFrame:
    data = list(map(_unmasked, data)) if isinstance(data, list | tuple) else _unmasked(data)
    try:
        array = np.asarray(data)
    except ValueError as error:
        raise ValueError("The rows of the data differ in length.") from error
    if array.ndim == 0:
        raise TypeError(
            f"Expected a path, an array or a pandas or polars table, not {type(data).__name__}."
        )
    if array.ndim > 2:
        raise ValueError(
            f"Expected rows and columns, but the array has shape {array.shape}. "
            "Flatten each item first: data.reshape(len(data), -1)."
        )
    if array.ndim == 1:
        array = array[:, None]
    return pd.DataFrame(array, columns=coordinate_names(array.shape[1]), copy=False)
