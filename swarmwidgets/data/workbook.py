"""Tables in Excel and OpenDocument workbooks."""

import io
from datetime import date
from typing import Any

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from .body import finish_table
from .cells import EXACT_IN_FLOAT, DecimalMark, is_number
from .frames import NOTES, listing
from .layout import PREVIEW_ROWS, find_layout

# A sheet with fewer rows of numbers, or numbers, is a cover or a summary, if another has more.
_TABLE_ROWS, _TABLE_NUMBERS = 3, 10


def read_workbook(
    content: bytes, sheet: str | None, decimal: str | None, header: int | None
) -> pd.DataFrame:
    """Read ``sheet``, or else the first visible sheet that holds a table of numbers."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if sheet is not None and sheet not in book.sheet_names:
            raise ValueError(f"It has no sheet {sheet!r}, only {listing(book.sheet_names, 10)}.")
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = [sheet] if sheet else visible or book.sheet_names
        chosen = _first_table(book, names) if len(names) > 1 else names[0]
        rows = book.get_sheet_by_name(chosen, load_merged_cells=False).to_python()
    except CalamineError as error:
        raise ValueError(
            f"It is damaged, locked with a password, or no workbook ({error})."
        ) from None
    layout = find_layout(_as_text(rows[:PREVIEW_ROWS]), header)
    cells = pd.DataFrame([list(map(_value, row)) for row in rows[layout.first_row :]])
    table = finish_table(cells, cells.notna().to_numpy(), layout, DecimalMark(decimal))
    if sheet is None and len(visible) > 1:
        others = listing([name for name in visible if name != chosen])
        table.attrs[NOTES].insert(0, f"Read the sheet {chosen}, not {others}.")
    table.attrs |= {"sheets": visible, "sheet": chosen}
    return table


def _first_table(book: CalamineWorkbook, names: list[str]) -> str:
    numbers = {}
    for name in names:
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=PREVIEW_ROWS)
        counts = [count for row in _as_text(rows) if (count := sum(map(is_number, row)))]
        numbers[name] = sum(counts) if len(counts) >= _TABLE_ROWS else 0
        if numbers[name] >= _TABLE_NUMBERS:
            break
    return max(numbers, key=numbers.__getitem__)


def _value(cell: Any) -> Any:
    """Workbooks keep whole numbers as floats, and dates without a time as another type."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() and abs(cell) < EXACT_IN_FLOAT else cell
    if isinstance(cell, date):
        return pd.Timestamp(cell)
    return (cell.strip() or None) if isinstance(cell, str) else cell


def _as_text(rows: list[list[Any]]) -> list[list[str]]:
    return [[str(_value(c) if isinstance(c, float) else c).strip() for c in row] for row in rows]
