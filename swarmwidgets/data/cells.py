"""Numbers and dates that were saved as text: ``4,558``, ``0,6``, ``12 %``, ``2020-04-16``."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real

import numpy as np
import pandas as pd

Rows = list[list[str]]

# These mean "missing" among numbers and dates only: in a text column, NA is Namibia.
MISSING: tuple[str, ...] = ("", "NA", "N/A", "n/a", "na", "n.a.", "NaN", "nan", "NAN", "NaT")
MISSING += ("None", "none", "<NA>", "-", "--", "–", "—", "?", ".", "..", "\\N", "missing")
MISSING += ("#N/A", "#NA", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NULL!", "#NAME?")
MISSING += ("NULL", "null")
# Enough to recognise a table by, however wide it is.
JUDGED_COLUMNS = 100
EXACT_IN_FLOAT = 2**53

_SPACES = " \u00a0\u202f\u2009"
_CURRENCIES = "$€£¥₹"
_PREVIEW = 50
_VOTING_ROWS = 25
_GROUP = {".": ",", ",": "."}


def _number_pattern(decimal: str) -> re.Pattern[str]:
    mark = f"[{_GROUP[decimal]}'’{_SPACES}]"
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:{mark}\d{{3}})+|[1-9]\d?(?:{mark}\d\d)+{mark}\d{{3}})"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(rf"[-+]?(?:{digits}|[Ii]nf(?:inity)?)")


_NUMBER = {mark: _number_pattern(mark) for mark in _GROUP}
_ANY_NUMBER = "(?:{}|{})".format(*(number.pattern for number in _NUMBER.values()))
_CODE = r"(?:0\d+|\d{19,})"
_ISO_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)?"
_LOCAL_DATE = r"\d\d?[-/.]\d\d?[-/.]\d{4}"
_WORDED_DATE = r"\d\d?[- ][A-Z][a-z]{2,8}[- ]\d{4}|[A-Z][a-z]{2,8} \d\d?, \d{4}"
_DATE = f"(?:{_ISO_DATE}|{_LOCAL_DATE}|{_WORDED_DATE})"
# Drop currency and percent signs, and write every kind of minus as a hyphen in front.
_DECORATED = f"[{_CURRENCIES}%()−–']|-$"
_UNDRESS = (
    (f"[{_SPACES}]?[{_CURRENCIES}][{_SPACES}]?|^'|[{_SPACES}]?%$", ""),
    ("[−–]", "-"),
    (r"^\((.+)\)$", r"-\1"),
    (r"^(.+)-$", r"-\1"),
)


def _fitting_marks(cell: str) -> list[str]:
    for pattern, replacement in _UNDRESS if re.search(_DECORATED, cell) else ():
        cell = re.sub(pattern, replacement, cell)
    return [mark for mark, number in _NUMBER.items() if number.fullmatch(cell)]


def is_number(cell: str) -> bool:
    """Whether a trimmed cell is a number under either decimal mark."""
    return bool(_NUMBER["."].fullmatch(cell) or _fitting_marks(cell))


def numeric_columns(rows: Rows) -> set[int]:
    """Positions at which most cells are numbers, in rows spread over ``rows``."""
    balance: Counter[int] = Counter()
    for row in rows[:: 1 + len(rows) // _VOTING_ROWS]:
        for position, cell in enumerate(row[:JUDGED_COLUMNS]):
            balance[position] += 1 if is_number(cell) else -(cell not in MISSING)
    return set(+balance)


def proven_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of a column that starts with numbers, one of which has a sure fraction."""
    for cell in cells:
        marks = _fitting_marks(cell) if cell not in MISSING and not cell.isdecimal() else _NUMBER
        if len(marks) < 2:
            return next((mark for mark in marks if mark in cell), None)
    return None


@dataclass(frozen=True)
class DecimalMark:
    """What is known of the decimal mark: the user's choice, those that cells proved, and custom."""

    chosen: str | None = None
    seen: frozenset[str] = frozenset()
    point_is_usual: bool = True


def split_cells(column: pd.Series) -> tuple[pd.Series, pd.Series]:
    """A column's cells, missing ones aside, as trimmed text and as numbers stored as numbers."""
    cells = column.reset_index(drop=True).dropna()
    is_stored = np.zeros(len(cells), dtype=bool)
    if pd.api.types.infer_dtype(cells) != "string":
        # pandas would decode bytes strictly.
        values = [c.decode(errors="replace") if isinstance(c, bytes) else c for c in cells]
        is_stored[:] = [isinstance(c, Real | Decimal) and not isinstance(c, bool) for c in values]
        cells = pd.Series(values, cells.index, dtype=object)
    text = cells[~is_stored].astype("string[pyarrow]").str.strip()
    return text[~text.isin(MISSING)], cells[is_stored].astype(object).astype(float)


def _bare(text: pd.Series) -> pd.Series:
    for pattern, replacement in _UNDRESS if text.str.contains(_DECORATED).any() else ():
        text = text.str.replace(pattern, replacement, regex=True)
    return text


def _numerals(column: pd.Series) -> tuple[pd.Series, pd.Series, set[str]] | None:
    """If all cells are numbers: the bare text, the stored ones, and the decimal marks that fit."""
    preview = (cell.strip() for cell in column.iloc[:_PREVIEW] if isinstance(cell, str))
    if not all(cell in MISSING or is_number(cell) for cell in preview):
        return None
    written, stored = split_cells(column)
    with suppress(ValueError):  # Plain fractions need none of the checks below, which are slow.
        if stored.empty and proven_mark(written.iloc[:_PREVIEW]) == ".":
            return written.iloc[:0], written.astype("float64[pyarrow]").astype(float), {"."}
    text = _bare(written)
    marks = {mark for mark, number in _NUMBER.items() if text.str.fullmatch(number.pattern).all()}
    # Among fractions, digits such as 007 are a number too.
    if not marks or (text.str.fullmatch(_CODE).any() and not text.str.contains("[.,]").any()):
        return None
    if not text.equals(written):
        if sum(written.str.contains(sign, regex=False).any() for sign in _CURRENCIES) > 1:
            return None
        # Moving the exponent keeps 7% equal to 0.07 to the last bit; dividing would not.
        text = text.mask(written.str.endswith("%").astype(bool), text + "e-2")
    return text, stored, marks


def _decimal_mark(name: str, text: pd.Series, proven: frozenset, known: DecimalMark) -> str:
    """The mark of a column that both marks fit."""
    marked = text[text.str.contains("[.,]")].str.removesuffix("e-2")
    if marked.empty or known.chosen:
        return known.chosen or "."
    cell = marked.iloc[0]
    # 784 beside 2.160: nobody pads one number with zeros and not the other.
    is_padded = marked.str.endswith("0").any() and len(marked) < len(text)
    usual = "." if known.point_is_usual and "." in cell else None
    mark = min(proven) if len(proven) == 1 else usual
    if mark is not None and not (is_padded and mark in cell):
        return mark
    raise ValueError(
        f"In column {name!r}, {cell!r} could be {cell.replace(',', '.')} or "
        f"{re.sub('[.,]', '', cell)}, and no other cell tells which. Pass decimal='.' or "
        "decimal=',' to read_table, or save it with decimal points and no thousands separators."
    )


def parse_numbers(table: pd.DataFrame, known: DecimalMark | None = None) -> dict[str, pd.Series]:
    """The text columns of ``table`` that hold only numbers, converted.

    One cell such as ``0,6`` settles the decimal mark for the table. Doubt is an error.
    """
    known = known or DecimalMark()
    found = {name: parts for name in text_columns(table) if (parts := _numerals(table[name]))}
    proven = known.seen.union(*(marks for *_, marks in found.values() if len(marks) == 1))
    parsed = {}
    for name, (text, stored, marks) in found.items():
        mark = min(marks) if len(marks) == 1 else _decimal_mark(name, text, proven, known)
        text = text.str.replace(f"[{_GROUP[mark]}'’{_SPACES}+]", "", regex=True)
        is_whole = len(text) and text.str.fullmatch(r"-?\d{1,18}").all()
        is_whole = is_whole and stored.clip(-EXACT_IN_FLOAT, EXACT_IN_FLOAT).round().equals(stored)
        kind = "int64" if is_whole else "float64"
        values = text.str.replace(",", ".").astype(f"{kind}[pyarrow]").astype(kind)
        values = pd.concat([values, stored.astype(kind)]).astype("Int64" if is_whole else kind)
        values = values.reindex(range(len(table))).set_axis(table.index)
        parsed[name] = narrowed(values) if is_whole else values
    return parsed


def narrowed(whole: pd.Series) -> pd.Series:
    """Nullable whole numbers in NumPy's types, unless a gap would make long keys equal floats."""
    if not whole.hasnans:
        return whole.astype("int64")
    return whole if (whole.abs() > EXACT_IN_FLOAT).any() else whole.astype(float)


def parse_dates(column: pd.Series) -> pd.Series | None:
    """A column of dates, converted. None for other text, and where day and month may be swapped."""
    preview = (cell.strip() for cell in column.iloc[:_PREVIEW] if isinstance(cell, str))
    if not all(cell in MISSING or re.fullmatch(_DATE, cell) for cell in preview):
        return None
    text, stored = split_cells(column)
    if len(stored) or text.empty or not text.str.fullmatch(_DATE).all():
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
    numeric = _bare(text).str.fullmatch(_ANY_NUMBER).astype(bool)
    if len(text) and numeric.all():
        is_coded = text.str.fullmatch(_CODE).any()
        return "codes" if is_coded else "numbers that mix decimal marks or currencies"
    if 0 < (~numeric).sum() <= (len(text) + len(stored)) / 4:
        return f"numbers mixed with text such as “{text[~numeric].iloc[0][:30]}”"
    return "text"


def text_columns(table: pd.DataFrame) -> Iterable[str]:
    """Names of the columns that hold strings or mixed objects."""
    kinds = {dtype: pd.api.types.is_string_dtype(dtype) for dtype in set(table.dtypes)}
    return [name for name, dtype in zip(table.columns, table.dtypes, strict=True) if kinds[dtype]]
