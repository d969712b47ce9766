"""One column as numbers, read the same way in the fitted table and in any later batch."""

from collections.abc import Sequence
from numbers import Complex, Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .cells import describe_text, parse_dates, parse_numbers

YES = "yes"
_ANSWERS = dict.fromkeys((YES, "y", "true", "t", "1"), 1.0)
_ANSWERS |= dict.fromkeys(("no", "n", "false", "f", "0"), 0.0)
# Cells that can be read in one way only. Put before a batch, one settles how 1,234 is meant.
_NUMBER_EXAMPLES = ("0.5", "0,5")
_DATE_EXAMPLES = ("13/01/2020", "01/13/2020")


def unreadable(column: pd.Series) -> str | None:
    """What the column holds, if that is neither numbers, dates nor text."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return unreadable(pd.Series(column.cat.categories))
    if column.dtype.kind == "c":
        return "complex numbers"
    if column.dtype.kind in "biufmM" or pd.api.types.infer_dtype(column) == "string":
        return None
    for kind in set(map(type, column)):
        if issubclass(kind, bytes | bytearray | memoryview):
            return "binary data"
        if issubclass(kind, Complex) and not issubclass(kind, Real):
            return "complex numbers"
        if issubclass(kind, list | dict | set | tuple | np.ndarray):
            return "nested data"
    return None


def days(column: pd.Series) -> pd.Series:
    """Dates as days since 1970, and durations in days."""
    if column.dtype.kind == "M":
        column = pd.to_datetime(column, utc=True) - pd.Timestamp(0, unit="s", tz="UTC")
    return column / pd.Timedelta(days=1)


def level_codes(
    column: pd.Series, levels: Sequence[str] | None = None
) -> tuple[NDArray[np.float32], list[str]]:
    """Each cell's position among the levels, NaN if it is blank or not one of them.

    The levels default to the column's values as text: in their order if they have one.
    """
    codes, values = pd.factorize(column)
    texts = [_level_text(value) for value in values.tolist()]
    if levels is None:
        if is_ordered(column):
            levels = list(dict.fromkeys(map(_level_text, column.cat.categories)))
        elif column.dtype.kind in "iuf":
            levels = list(dict.fromkeys(texts[at] for at in np.argsort(np.asarray(values))))
        else:
            levels = sorted(set(texts) - {""}, key=lambda text: (text.casefold(), text))
    position = {level: at for at, level in enumerate(levels)}
    known = np.array([*(position.get(text, np.nan) for text in texts), np.nan], dtype=np.float32)
    return known[codes], list(levels)


def is_ordered(column: pd.Series) -> bool:
    """Whether the column is an ordered pandas categorical."""
    return isinstance(column.dtype, pd.CategoricalDtype) and bool(column.dtype.ordered)


def _level_text(value: Any) -> str:
    # One gap turns a batch's whole numbers into floats, and 2.0 must still be level 2.
    return str(int(value)) if isinstance(value, float) and value % 1 == 0 else str(value).strip()


def answers(levels: Sequence[str]) -> NDArray[np.float32]:
    """1 for each word that means yes, 0 for no, and NaN for any other."""
    return np.array([_ANSWERS.get(level.lower(), np.nan) for level in levels], dtype=np.float32)


def yes_or_no(column: pd.Series) -> NDArray[np.float32]:
    """A column of answers as 1, 0 and NaN."""
    codes, levels = level_codes(column)
    return np.append(answers(levels), np.float32("nan"))[np.nan_to_num(codes, nan=-1).astype(int)]


def example_cell(column: pd.Series, meant: pd.Series, is_date: bool) -> str | None:
    """A cell that shows how the text in ``column`` is written, given what it means."""
    for example in _DATE_EXAMPLES if is_date else _NUMBER_EXAMPLES:
        read = _parsed(column, example, is_date)
        if read is not None and np.array_equal(read, meant.astype(float), equal_nan=True):
            return example
    return None


def _parsed(column: pd.Series, example: str | None, is_date: bool) -> NDArray[np.float64] | None:
    cells = pd.Series([example, *column], dtype=object, name="cells")
    if is_date:
        read = None if (dates := parse_dates(cells)) is None else days(dates)
    else:
        name = str(column.name)
        read = parse_numbers(cells.to_frame(name)).get(name)
    return None if read is None else read.to_numpy(float, na_value=np.nan)[1:]


def read_numbers(column: pd.Series, example: str | None) -> Any:
    """A later batch's column as numbers. Text is read as ``example`` is written."""
    if column.dtype.kind in "biuf":
        return column.array
    if column.dtype.kind in "mM":
        return days(column).array
    if not (held := unreadable(column)):
        if example == YES or pd.api.types.infer_dtype(column) == "boolean":
            return yes_or_no(column)
        for hint in dict.fromkeys([example, None]):
            for is_date in (False, True):
                if (read := _parsed(column, hint, is_date)) is not None:
                    return read
    held = held or describe_text(column.astype(object))
    raise ValueError(f"Column {column.name!r} held numbers or dates, and now holds {held}.")
