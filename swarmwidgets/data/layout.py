"""Tell titles, header and data apart in the first rows of a sheet or a text file."""

import re
from dataclasses import dataclass
from itertools import accumulate, zip_longest

import numpy as np

from .cells import JUDGED_COLUMNS, MISSING, Rows, is_number, numeric_columns
from .frames import counted

PREVIEW_ROWS = 200
# This many rows of numbers show what the data is like, and that it has begun.
_TELLING_ROWS = 5
# Six numbers are in order by chance in one row of 360.
_TELLING_RUN = 6
_YEAR = re.compile(r"(18|19|20|21)\d\d")
_UNIT = re.compile(r"-?|[(\[].*|[Uu]nits?")


@dataclass
class Layout:
    """The columns' names, none if there is no header, and the row on which the data starts."""

    names: list[str]
    first_row: int
    notes: list[str]


def find_layout(rows: Rows, header: int | None) -> Layout:
    """``header`` is a count of rows, or whether there is one, or None if that is not known."""
    filled = {index: row[:JUDGED_COLUMNS] for index, row in enumerate(rows) if any(row)}
    if not filled:
        raise ValueError("It is empty.")
    body = list(filled.values())[len(filled) // 2 :]
    numeric, width = numeric_columns(body), max(map(_count, body))
    wide = {i: row for i, row in filled.items() if 2 * _count(row) + (not row[0]) > width}
    first, notes = min(wide), []
    top = None if header is False else _header_row(wide, numeric)
    if top is None and header is not False:
        below = [row for index, row in filled.items() if index > first]
        top = first if header or _are_labels(wide[first], below, numeric) else None
        if top is not None and not header and _numbers_in(wide[first], numeric):
            notes.append("Took the first row's numbers as names. header=False keeps them as data.")
    if top is None:
        # Without a header, a thin row above is a title only if it has no number to lose.
        top = end = next(i for i, row in filled.items() if i == first or _numbers_in(row, numeric))
    else:
        end = top + 1
        while top - 1 in filled and _groups(filled[top - 1], filled[top]):
            top -= 1
        while _continues_header(filled, end, numeric):
            end += 1
    is_counted = bool(header) and header is not True
    end = top + header if header and is_counted else end
    # Units and a survey's questions add nothing to names that are complete without them.
    enough = (i for i in range(top + 1, end) if _suffice(rows[top:i], rows[i]))
    used = end if is_counted else next(enough, end)
    names = _joined(rows[top:used])
    if used - top > 1:
        notes.append(f"Joined {used - top} header rows into names such as “{names[-1]}”.")
    if skipped := sum(index < top for index in filled) + end - used:
        notes.append(f"Skipped {counted(skipped, 'line')} above the table.")
    return Layout(names, end, notes)


def _count(row: list[str]) -> int:
    return len(row) - row.count("")


def _numbers_in(row: list[str], numeric: set[int]) -> dict[int, str]:
    return {i: cell for i, cell in enumerate(row) if i in numeric and is_number(cell)}


def _header_row(rows: dict[int, list[str]], numeric: set[int]) -> int | None:
    """The first of the fullest rows that have words where the rows below have numbers."""
    scores, data_rows = {}, 0
    for index, row in rows.items():
        numbers = len(_numbers_in(row, numeric))
        words = sum(cell not in MISSING for i, cell in enumerate(row) if i in numeric) - numbers
        if words > numbers or (words and index == min(rows)):
            # Once data has begun, only a longer row shows that it was a title after all.
            if not data_rows or all(_count(row) > _count(rows[i]) for i in rows if i < index):
                scores[index] = _count(row)
        elif numbers and (data_rows := data_rows + 1) > _TELLING_ROWS:
            break
    return max(scores, key=scores.__getitem__, default=None)


def _are_labels(row: list[str], below: Rows, numeric: set[int]) -> bool:
    """Whether a row's numbers, such as years or doses, name the columns ``below``."""
    numbers = _numbers_in(row, numeric)
    if not all(re.fullmatch(r"-?\d+([.,]\d+)?", cell) for cell in numbers.values()):
        return False
    columns = dict(enumerate(zip_longest(row, *below, fillvalue="")))
    unlike = {i for i, cells in columns.items() if _stands_out(cells[0], cells[1:])}
    if all(map(_YEAR.fullmatch, numbers.values())) and (len(numbers) != 1 or unlike & numeric):
        are_years = [bool(_YEAR.fullmatch(cell)) for i in numbers for cell in columns[i][1:]]
        return 2 * sum(are_years) <= len(are_years)
    values = np.array([cell.replace(",", ".") for cell in numbers.values()], dtype=float)
    steps = np.diff(values)
    if not len(steps) or not ((steps > 0).all() or (steps < 0).all()):
        return False
    is_series = (steps == steps[0]).all() and len(values) >= _TELLING_RUN
    counts_up = list(numbers.values()) == list(map(str, range(len(numeric))))
    has_caption = len(values) > 2 and bool(unlike - numeric)
    are_unlike = len(row) > 2 and 2 * len(unlike & set(numbers)) > len(values)
    return bool(is_series or counts_up or has_caption or are_unlike)


def _stands_out(cell: str, column: tuple[str, ...]) -> bool:
    """Whether no cell of ``column`` is written like ``cell``: 24 over 1.5, or gene over TP53."""

    def form(text: str) -> object:
        if is_number(text):
            return len(text.lstrip("-")) if text.lstrip("-").isdecimal() else "fraction"
        return bool(text), text.islower(), text.isupper(), any(map(str.isdigit, text))

    return len(column) >= _TELLING_ROWS and form(cell) not in map(form, column)


def _groups(upper: list[str], lower: list[str]) -> bool:
    """Whether ``upper`` is no title but groups the names in ``lower``, which need it."""
    repeats = len(set(lower) - {""}) < _count(lower)
    fills_gap = any(above and not name for above, name in zip(upper, lower, strict=False))
    return (repeats and any(upper[1:])) or (fills_gap and any(upper[2:]))


def _continues_header(rows: dict[int, list[str]], index: int, numeric: set[int]) -> bool:
    """Whether a row under the header has units, questions or years, and is no record."""
    row, below = rows.get(index), [row for i, row in rows.items() if i > index]
    if row is None or len(below) < 2:
        return False
    names_nothing = all(_UNIT.fullmatch(cell) for i, cell in enumerate(row) if i not in numeric)
    if numbers := _numbers_in(row, numeric):
        is_needed = not _suffice([rows[index - 1]], row) and len(numbers) > 1
        # The numbers start again under each group, so each counts once.
        once = [c if i not in numbers or c not in row[:i] else "" for i, c in enumerate(row)]
        return is_needed and _are_labels(once, below, numeric)
    words = {c for i, c in enumerate(row) if i in numeric and (c == "-" or c not in MISSING)}
    # A word that stands for a number comes again, or is a limit such as <5.
    questions = [word for word in words.difference(*below) if word[0] not in "<>"]
    return bool(words) if names_nothing else len(questions) > 1


def _suffice(rows: Rows, below: list[str]) -> bool:
    """Whether header rows give each cell ``below`` a name of its own. The first needs none."""
    names = [name for name, cell in zip_longest(_joined(rows), below) if name or cell]
    return all(names[1:]) and len(set(names)) == len(names)


def _joined(rows: Rows) -> list[str]:
    """One name for each column. In all rows but the last, a cell spans the empty ones after it."""
    spread = [accumulate(row, lambda left, cell: str(cell or left)) for row in rows[:-1]]
    columns = zip_longest(*spread, *rows[-1:], fillvalue="")
    return [" ".join(" ".join(dict.fromkeys(parts)).split()) for parts in columns]
