"""Find the table on a sheet or in a text file: its header, and the rows that are not data."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .cells import MISSING, DecimalMark, is_number, parse_dates, parse_numbers, text_columns
from .frames import NOTES, coordinate_names, counted, unique_names

Rows = list[list[str]]

PREVIEW_ROWS = 200
_JUDGED_COLUMNS = 100
_TOTAL = re.compile(r"(grand )?(totals?|sum|summe|gesamt)\b.{0,12}", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """Where a table starts among the first rows of a file."""

    names: list[str] | None
    first_row: int
    titles: int
    """How many rows above the table have something in them."""


def numeric_columns(rows: Rows, limit: int | None = None) -> set[int]:
    """Positions at which most cells are numbers."""
    balance: dict[int, int] = {}
    for row in rows:
        for position, cell in enumerate(row[:limit]):
            if cell not in MISSING:
                balance[position] = balance.get(position, 0) + (1 if is_number(cell) else -1)
    return {position for position, votes in balance.items() if votes > 0}


def find_layout(rows: Rows, header: bool | None) -> Layout:
    """Tell titles, header and data apart in ``rows`` of trimmed cells."""
    filled = {index: row[:_JUDGED_COLUMNS] for index, row in enumerate(rows) if any(row)}
    if not filled:
        raise ValueError("It is empty.")
    body = list(filled.values())[len(filled) // 2 :]
    numeric = numeric_columns(body)
    width = max(_count(row) for row in body)
    wide = [index for index, row in filled.items() if 2 * _count(row) + (not row[0]) > width]
    found = None if header is False else _header_row({i: filled[i] for i in wide}, numeric)
    if found is None and (header or (header is None and _heads_numbers(filled[wide[0]], numeric))):
        found = wide[0]
    if found is None:
        # Without a header, a thin row above is a title only if it has no number to lose.
        numbered = (index for index, row in filled.items() if _numbers_in(row, numeric))
        first = min(wide[0], next(numbered, wide[0]))
        return Layout(None, first, sum(index < first for index in filled))
    units = _holds_units(filled.get(found + 1, []), numeric) and len(filled) > 3
    return Layout(rows[found], found + 1 + units, sum(index < found for index in filled) + units)


def _holds_units(row: list[str], numeric: set[int]) -> bool:
    """Whether a row has words or dashes over the numbers, and names nothing."""
    over_numbers = [cell for position, cell in enumerate(row) if position in numeric and cell]
    others = [cell for position, cell in enumerate(row) if position not in numeric]
    return (
        any(cell == "-" or cell not in MISSING for cell in over_numbers)
        and not any(map(is_number, row))
        and all(re.fullmatch(r"-?|[(\[].*|[Uu]nits?", cell) for cell in others)
    )


def _count(row: list[str]) -> int:
    return sum(map(bool, row))


def _numbers_in(row: list[str], numeric: set[int]) -> list[str]:
    return [cell for position, cell in enumerate(row) if position in numeric and is_number(cell)]


def _header_row(rows: dict[int, list[str]], numeric: set[int]) -> int | None:
    """The fullest row that has words where the rows below have numbers."""
    scores = {}
    data_rows = 0
    for index, row in rows.items():
        numbers = len(_numbers_in(row, numeric))
        words = sum(cell not in MISSING for i, cell in enumerate(row) if i in numeric) - numbers
        if words > numbers or (words and index == next(iter(rows))):
            # Once data has begun, only a longer row shows that it was a title after all.
            if not data_rows or all(_count(row) > _count(rows[i]) for i in rows if i < index):
                scores[index] = _count(row)
        elif numbers:
            data_rows += 1
        if data_rows > 5:
            break
    return max(scores, key=scores.__getitem__, default=None)


def _heads_numbers(row: list[str], numeric: set[int]) -> bool:
    """Whether a row without words over the numbers is a header still: years, or 0, 1, 2."""
    cells = _numbers_in(row, numeric)
    if not cells:
        return True
    if len(cells) < 2 or not all(cell.isdecimal() for cell in cells):
        return False
    values = np.array(cells, dtype=float)
    steps = np.diff(values)
    are_years = values[0] >= 1800 and values[-1] <= 2200 and (steps > 0).all()
    is_series = len(cells) >= 6 and steps[0] > 0 and (steps == steps[0]).all()
    return bool(are_years or is_series or (values[0] == 0 and (steps == 1).all()))


def finish_table(cells: pd.DataFrame, layout: Layout, mark: DecimalMark) -> pd.DataFrame:
    """Name the columns of the ``cells`` under the header, drop what is not data, parse the rest.

    What was skipped is told in ``attrs``, for the dashboards to show.
    """
    notes = [f"Skipped {counted(layout.titles, 'line')} above the table."] if layout.titles else []
    for position in text_columns(cells):
        cells[position] = _trimmed(cells[position])
    # Copying joins the columns of one type, on which a wide table is many times faster.
    cells = cells.copy()
    present = cells.notna().to_numpy()
    names = [" ".join(name.split()) for name in layout.names or []]
    names += [""] * (cells.shape[1] - len(names))
    used = [i for i in range(cells.shape[1]) if names[i] or present[:, i].any()]
    if not present.any():
        raise ValueError("It has a header but no rows.")
    if len(used) < cells.shape[1]:
        cells, present, names = cells.iloc[:, used], present[:, used], [names[i] for i in used]
    if layout.names is None:
        notes.append("Found no header, so the columns are called x1, x2 and so on.")
        cells.columns = pd.Index(coordinate_names(len(used)))
    else:
        cells.columns = pd.Index(unique_names(n or f"Unnamed: {i}" for i, n in enumerate(names)))

    remarks = _remarks(cells, present, names)
    if remarks.any():
        first = cells.iloc[remarks.argmax()].dropna().iloc[0]
        lines = counted(int(remarks.sum()), "line")
        notes.append(f"Skipped {lines} of remarks or repeated headers: “{str(first)[:40]}”.")
    keep = present.any(axis=1) & ~remarks
    table = _parsed(cells if keep.all() else cells[keep].reset_index(drop=True), mark)
    if _ends_with_total(table):
        notes.append("Skipped the last row, which is the total of the others.")
        table = _parsed(cells[keep].iloc[:-1].reset_index(drop=True), mark)
    table.attrs[NOTES] = notes
    return table


def _trimmed(column: pd.Series) -> pd.Series:
    if column.dtype == object:
        column = column.map(lambda cell: cell.strip() if isinstance(cell, str) else cell)
    else:
        column = column.str.strip()
    return column.mask(column.eq(""))


def _remarks(cells: pd.DataFrame, present: np.ndarray, names: list[str]) -> np.ndarray:
    """Comment lines, footnotes below an empty row, and the header repeated."""
    remarks = np.zeros(len(cells), dtype=bool)
    first = cells.iloc[:, 0]
    if first.dtype.kind != "O" or cells.shape[1] < 2:
        return remarks
    counts = present.sum(axis=1)
    lone = (counts == 1) & present[:, 0]
    remarks[lone] = first[lone].astype(str).str.startswith(("#", "```")) & ~first[lone].isin(
        MISSING
    )
    end = np.flatnonzero((counts > 0) & ~lone).max(initial=0) + 1
    for gap in np.flatnonzero(counts[end:] == 0)[:1]:
        below = end + gap + np.flatnonzero(lone[end + gap :])
        remarks[below] = [not is_number(str(cell)) for cell in first.iloc[below]]
    for row in np.flatnonzero(first.isin(names[:1])):
        remarks[row] |= cells.iloc[row].astype(str).tolist() == names
    return remarks


def _parsed(cells: pd.DataFrame, mark: DecimalMark) -> pd.DataFrame:
    table = cells.infer_objects()
    numbers = parse_numbers(table, mark)
    for name in text_columns(table):
        column = numbers[name] if name in numbers else parse_dates(table[name])
        if column is not None:
            table[name] = column
        elif pd.api.types.infer_dtype(table[name]).startswith("mixed"):
            table[name] = table[name].map(str, na_action="ignore")
    for name in table.select_dtypes("datetime"):
        table[name] = table[name].dt.as_unit("us")
    return table


def _ends_with_total(table: pd.DataFrame) -> bool:
    """Whether the last row is called a total and most of its numbers are their columns' sums."""
    if len(table) < 3 or not any(_TOTAL.fullmatch(str(cell)) for cell in table.iloc[-1, :3]):
        return False
    numbers = table.select_dtypes("number").dropna(axis=1, subset=table.index[-1:])
    sums = np.isclose(numbers.iloc[:-1].sum(), numbers.iloc[-1], rtol=1e-3, atol=0)
    return bool(sums.any() and sums.mean() >= 0.5)
