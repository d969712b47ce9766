"""Numbers and dates that were saved as text: ``4,558``, ``0,6``, ``12 %``, ``2020-04-16``."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Number

import numpy as np
import pandas as pd

# These mean "missing" among numbers and dates only: in a text column, NA is Namibia.
MISSING = ("", "NA", "N/A", "n/a", "na", "n.a.", "NaN", "nan", "NAN", "NaT", "NULL", "null")
MISSING += ("None", "none", "<NA>", "-", "--", "–", "—", "?", ".", "..", "\\N", "missing")
MISSING += ("#N/A", "#NA", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NULL!", "#NAME?")

_SPACES = " \u00a0\u202f\u2009"
_CURRENCIES = "$€£¥₹"
_PREVIEW = 50


def _number_pattern(decimal: str, group: str) -> str:
    mark = f"[{group}'’{_SPACES}]"
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:{mark}\d{{3}})+|[1-9]\d?(?:{mark}\d\d)+{mark}\d{{3}})"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    return rf"[-+]?(?:{digits}|[Ii]nf(?:inity)?)"


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_CODE = r"0\d+|\d{19,}"
_ISO_DATE = r"\d{4}[-/]\d\d?[-/]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)?"


class AmbiguousNumberError(ValueError):
    """A cell such as ``1,234`` could be either of two numbers."""


@dataclass(frozen=True)
class _Numerals:
    """A column whose text cells are all numbers, under the decimal marks in ``marks``."""

    text: pd.Series
    stored: pd.Series
    percent: pd.Series
    marks: frozenset[str]

    def values(self, decimal: str) -> pd.Series:
        group = "," if decimal == "." else "."
        plain = self.text.str.replace(f"[{group}'’{_SPACES}]", "", regex=True)
        plain = plain.str.replace(",", ".", regex=False)
        whole = bool(plain.str.fullmatch(r"[-+]?\d+").all()) and not self.percent.any()
        # Moving the exponent keeps 7% equal to 0.07 to the last bit; dividing would not.
        plain = plain.mask(self.percent, plain + "e-2")
        parsed = plain.astype(np.int64 if whole else np.float64)
        return pd.concat([parsed, self.stored]) if len(self.stored) else parsed

    def doubtful_cell(self) -> str | None:
        """The first cell whose value depends on the decimal mark, if both marks fit."""
        marked = self.text[self.text.str.contains("[.,]")] if len(self.marks) == 2 else []
        return next(iter(marked), None)


def is_text(dtype: object) -> bool:
    """Whether a column of this type can hold strings that may be numbers or dates."""
    return isinstance(dtype, pd.StringDtype) or pd.api.types.is_string_dtype(dtype)


def split_cells(column: pd.Series) -> tuple[pd.Series, pd.Series]:
    """A column's cells, missing ones aside, as trimmed text and as numbers stored as numbers."""
    cells = column.reset_index(drop=True).dropna()
    is_stored = np.zeros(len(cells), dtype=bool)
    if cells.dtype == object:
        is_stored[:] = [isinstance(cell, Number) and not isinstance(cell, bool) for cell in cells]
    text = cells[~is_stored].astype("string").str.strip()
    return text[~text.isin(MISSING)], cells[is_stored].astype(float)


def _bare(text: pd.Series) -> pd.Series:
    """Drop currency and percent signs, and write every kind of minus as a hyphen in front."""
    if not text.str.contains(f"[{_CURRENCIES}%()−–']|-$").any():
        return text
    text = text.str.replace(f"[{_SPACES}]?[{_CURRENCIES}][{_SPACES}]?", "", regex=True)
    text = text.str.replace(f"^'|[{_SPACES}]?%$", "", regex=True)
    text = text.str.replace("[−–]", "-", regex=True)
    text = text.str.replace(r"^\((.+)\)$", r"-\1", regex=True)
    return text.str.replace(r"^(.+)-$", r"-\1", regex=True)


def looks_numeric(text: pd.Series) -> pd.Series:
    """Which of these trimmed cells are numbers under either decimal mark."""
    return _bare(text).str.fullmatch(f"(?:{_NUMBER['.']})|(?:{_NUMBER[',']})").astype(bool)


def _numerals(column: pd.Series) -> _Numerals | None:
    if len(column) > _PREVIEW and not looks_numeric(split_cells(column[:_PREVIEW])[0]).all():
        return None
    written, stored = split_cells(column)
    text = _bare(written)
    marks = frozenset(mark for mark, number in _NUMBER.items() if text.str.fullmatch(number).all())
    if not marks or text.str.fullmatch(_CODE).any():
        return None
    if written.ne(text).any():
        currencies = sum(written.str.contains(sign, regex=False).any() for sign in _CURRENCIES)
        if currencies > 1:
            return None
    return _Numerals(text, stored, written.str.endswith("%").astype(bool), marks)


def _decimal_mark(name: str, column: _Numerals, proven: set[str], usual: str | None) -> str:
    if len(column.marks) == 1:
        return next(iter(column.marks))
    cell = column.doubtful_cell()
    if cell is None:
        return "."
    if len(proven) == 1:
        return next(iter(proven))
    # 784 beside 2.160: nobody pads one number with zeros and not the other.
    padded = (
        column.text.str.contains(r"\.\d\d0$").any()
        and not column.text.str.contains(".", regex=False).all()
    )
    if usual == "." and "." in cell and not padded:
        return "."
    raise AmbiguousNumberError(
        f"In column {name!r}, {cell!r} could be {cell.replace(',', '.')} or "
        f"{cell.replace(',', '').replace('.', '')}, and no other cell tells which. Pass "
        "decimal='.' or decimal=',' to read_table, or save the table without thousands "
        "separators and with decimal points."
    )


def parse_numbers(
    table: pd.DataFrame, decimal: str | None = None, usual: str | None = "."
) -> dict[str, pd.Series]:
    """The text columns of ``table`` that hold only numbers, converted.

    The decimal mark is ``decimal`` or else the one that some cell of the table proves. Failing
    that, ``1.234`` has a decimal point if ``usual`` is ``"."``, and all other doubt is an error.
    """
    found = {name: _numerals(table[name]) for name in text_columns(table)}
    columns = {name: column for name, column in found.items() if column is not None}
    proven = {
        mark for column in columns.values() if len(column.marks) == 1 for mark in column.marks
    }
    parsed = {}
    for name, column in columns.items():
        mark = _decimal_mark(name, column, {decimal} if decimal else proven, usual)
        parsed[name] = column.values(mark).reindex(range(len(table))).set_axis(table.index)
    return parsed


def parse_dates(column: pd.Series) -> pd.Series | None:
    """A column of year-first dates, converted; None for anything else."""
    for cells in (column[:_PREVIEW], column):
        text, stored = split_cells(cells)
        if len(stored) or not text.str.fullmatch(_ISO_DATE).all():
            return None
    dates = pd.to_datetime(text.str.replace("/", "-"), format="ISO8601", errors="coerce")
    if dates.empty or dates.isna().any():
        return None
    return dates.dt.as_unit("us").reindex(range(len(column))).set_axis(column.index)


def stray_text(column: pd.Series) -> str | None:
    """In a column that is mostly numbers, the first cell that is not one."""
    text, stored = split_cells(column)
    strays = text[~looks_numeric(text)]
    return strays.iloc[0] if 0 < len(strays) <= (len(text) + len(stored)) / 4 else None


def text_columns(table: pd.DataFrame) -> Iterable[str]:
    """Names of the columns that hold strings or mixed objects."""
    kinds = {dtype: is_text(dtype) for dtype in set(table.dtypes)}
    return [name for name, dtype in zip(table.columns, table.dtypes, strict=True) if kinds[dtype]]
