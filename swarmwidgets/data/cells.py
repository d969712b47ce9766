"""Numbers and dates that were saved as text: ``4,558``, ``0,6``, ``12 %``, ``2020-04-16``."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Number

import numpy as np
import pandas as pd

# These mean "missing" among numbers and dates only: in a text column, NA is Namibia.
MISSING: tuple[str, ...] = (
    "",
    "NA",
    "N/A",
    "n/a",
    "na",
    "n.a.",
    "NaN",
    "nan",
    "NAN",
    "NaT",
    "NULL",
    "null",
)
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
_CODE = r"(?:0\d+|\d{19,})"
_ISO_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)?"
_LOCAL_DATE = r"\d\d?[-/.]\d\d?[-/.]\d{4}"
_WORDED_DATE = r"\d\d?[- ][A-Z][a-z]{2,8}[- ]\d{4}|[A-Z][a-z]{2,8} \d\d?, \d{4}"
_COMPILED = {mark: re.compile(pattern) for mark, pattern in _NUMBER.items()}
_PLAIN = re.compile(r"-?\d+(\.\d+)?")
_THREE_PLACES = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
# Drop currency and percent signs, and write every kind of minus as a hyphen in front.
_DECORATED = f"[{_CURRENCIES}%()−–']|-$"
_UNDRESS = (
    (f"[{_SPACES}]?[{_CURRENCIES}][{_SPACES}]?|^'|[{_SPACES}]?%$", ""),
    ("[−–]", "-"),
    (r"^\((.+)\)$", r"-\1"),
    (r"^(.+)-$", r"-\1"),
)


def _fitting_marks(cell: str) -> list[str]:
    if re.search(_DECORATED, cell):
        for pattern, replacement in _UNDRESS:
            cell = re.sub(pattern, replacement, cell)
    return [mark for mark, number in _COMPILED.items() if number.fullmatch(cell)]


def is_number(cell: str) -> bool:
    """Whether a trimmed cell is a number under either decimal mark."""
    return bool(_PLAIN.fullmatch(cell) or _fitting_marks(cell))


def proven_mark(cell: str) -> str | None:
    """The decimal mark, if this cell is a number under one of the two only."""
    if _PLAIN.fullmatch(cell) and not _THREE_PLACES.fullmatch(cell):
        return "." if "." in cell else None
    marks = _fitting_marks(cell)
    return marks[0] if len(marks) == 1 else None


def is_code(cell: str) -> bool:
    """Whether these digits would be damaged as a number: 00501, or twenty of them."""
    return cell.isdecimal() and re.fullmatch(_CODE, cell) is not None


@dataclass(frozen=True)
class DecimalMark:
    """What is known of the decimal mark: the user's choice, a cell that proved it, and custom."""

    chosen: str | None = None
    seen: str | None = None
    point_is_usual: bool = True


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
    return pd.api.types.is_string_dtype(dtype)


def split_cells(column: pd.Series) -> tuple[pd.Series, pd.Series]:
    """A column's cells, missing ones aside, as trimmed text and as numbers stored as numbers."""
    cells = column.reset_index(drop=True).dropna()
    is_stored = np.zeros(len(cells), dtype=bool)
    if cells.dtype == object:
        is_stored[:] = [isinstance(cell, Number) and not isinstance(cell, bool) for cell in cells]
    text = cells[~is_stored].astype("string").str.strip()
    return text[~text.isin(MISSING)], cells[is_stored].astype(object).astype(float)


def _bare(text: pd.Series) -> pd.Series:
    if text.str.contains(_DECORATED).any():
        for pattern, replacement in _UNDRESS:
            text = text.str.replace(pattern, replacement, regex=True)
    return text


def _numerals(column: pd.Series) -> _Numerals | None:
    preview = (cell.strip() for cell in column.iloc[:_PREVIEW] if isinstance(cell, str))
    if not all(cell in MISSING or is_number(cell) for cell in preview):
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


def _decimal_mark(name: str, column: _Numerals, proven: set[str], known: DecimalMark) -> str:
    if len(column.marks) == 1:
        return next(iter(column.marks))
    cell = column.doubtful_cell()
    if cell is None or known.chosen:
        return known.chosen or "."
    # 784 beside 2.160: nobody pads one number with zeros and not the other.
    is_padded = (
        column.text.str.contains(r"[.,]\d\d0$").any() and not column.text.str.contains("[.,]").all()
    )
    mark = (
        next(iter(proven))
        if len(proven) == 1
        else "."
        if known.point_is_usual and "." in cell
        else None
    )
    if mark is not None and not (is_padded and mark in cell):
        return mark
    raise ValueError(
        f"In column {name!r}, {cell!r} could be {cell.replace(',', '.')} or "
        f"{cell.replace(',', '').replace('.', '')}, and no other cell tells which. Pass "
        "decimal='.' or decimal=',' to read_table, or save the table without thousands "
        "separators and with decimal points."
    )


def parse_numbers(table: pd.DataFrame, known: DecimalMark | None = None) -> dict[str, pd.Series]:
    """The text columns of ``table`` that hold only numbers, converted.

    One cell such as ``0,6`` settles the decimal mark for the table. Doubt is an error.
    """
    known = known or DecimalMark()
    found = {name: _numerals(table[name]) for name in text_columns(table)}
    columns = {name: column for name, column in found.items() if column is not None}
    proven = {
        mark for column in columns.values() if len(column.marks) == 1 for mark in column.marks
    }
    proven |= set(known.seen or ())
    parsed = {}
    for name, column in columns.items():
        mark = _decimal_mark(name, column, proven, known)
        parsed[name] = column.values(mark).reindex(range(len(table))).set_axis(table.index)
    return parsed


def parse_dates(column: pd.Series) -> pd.Series | None:
    """A column of dates, converted. None for other text, and where day and month may be swapped."""
    for cells in (column.iloc[:_PREVIEW], column):
        text, stored = split_cells(cells)
        if (
            len(stored)
            or not text.str.fullmatch(f"(?:{_ISO_DATE}|{_LOCAL_DATE}|{_WORDED_DATE})").all()
        ):
            return None
    if text.empty:
        return None
    layouts = ["ISO8601", "%d-%m-%Y"] + ([] if "." in text.iloc[0] else ["%m-%d-%Y"])
    if text.str.fullmatch(f"(?:{_WORDED_DATE})").all():
        layouts = ["mixed"]
    text = text.str.replace(r"^(\d+)[/.](\d+)[/.]", r"\1-\2-", regex=True)
    readings = [pd.to_datetime(text, format=layout, errors="coerce") for layout in layouts]
    readings = [dates for dates in readings if dates.notna().all()]
    if not readings or not readings[0].equals(readings[-1]):
        return None
    return readings[0].dt.as_unit("us").reindex(range(len(column))).set_axis(column.index)


def describe_text(column: pd.Series) -> str:
    """Why a column is text, naming the cell at fault if it is nearly numbers or dates."""
    text, stored = split_cells(column)
    if len(text) and text.str.fullmatch(_LOCAL_DATE).all():
        return f"dates such as {text.iloc[0]} that could start with the day or the month"
    numeric = _bare(text).str.fullmatch(f"(?:{_NUMBER['.']})|(?:{_NUMBER[',']})").astype(bool)
    if len(text) and numeric.all():
        is_coded = text.str.fullmatch(_CODE).any()
        return "codes" if is_coded else "numbers that mix decimal marks or currencies"
    if 0 < (~numeric).sum() <= (len(text) + len(stored)) / 4:
        return f"numbers mixed with text such as “{text[~numeric].iloc[0][:30]}”"
    return "text"


def text_columns(table: pd.DataFrame) -> Iterable[str]:
    """Names of the columns that hold strings or mixed objects."""
    kinds = {dtype: is_text(dtype) for dtype in set(table.dtypes)}
    return [name for name, dtype in zip(table.columns, table.dtypes, strict=True) if kinds[dtype]]
