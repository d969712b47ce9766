"""Tables in Excel and OpenDocument workbooks."""

import io
from datetime import date
from typing import Any

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from .cells import DecimalMark, is_number
from .frames import NOTES, listing
from .layout import PREVIEW_ROWS, find_layout, finish_table


def read_workbook(
    content: bytes, sheet: str | None, decimal: str | None, header: bool | None
) -> pd.DataFrame:
    """Read ``sheet``, or else the first visible sheet that holds a table of numbers."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if sheet is not None and sheet not in book.sheet_names:
            raise ValueError(f"It has no sheet {sheet!r}, only {listing(book.sheet_names, 10)}.")
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        chosen = sheet or _first_table(book, visible or book.sheet_names)
        rows = book.get_sheet_by_name(chosen, load_merged_cells=False).to_python()
    except CalamineError as error:
        raise ValueError(
            f"It is damaged, locked with a password, or no workbook ({error})."
        ) from None
    layout = find_layout(_as_text(rows[:PREVIEW_ROWS]), header)
    cells = pd.DataFrame([list(map(_value, row)) for row in rows[layout.first_row :]])
    table = finish_table(cells, layout, DecimalMark(decimal))
    if sheet is None and len(visible) > 1:
        others = listing([name for name in visible if name != chosen])
        table.attrs[NOTES].insert(0, f"Read the sheet {chosen}, not {others}.")
    return table


def _first_table(book: CalamineWorkbook, names: list[str]) -> str:
    """Pass over empty sheets and cover pages."""
    for name in names if len(names) > 1 else ():
        rows = _as_text(
            book.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=PREVIEW_ROWS)
        )
        if sum(any(map(is_number, row)) for row in rows) >= 3:
            return name
    return names[0]


def _value(cell: Any) -> Any:
    """Workbooks keep whole numbers as floats, and dates without a time as another type."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() and abs(cell) < 2**53 else cell
    if isinstance(cell, date):
        return pd.Timestamp(cell)
    return None if cell == "" else cell


def _as_text(rows: list[list[Any]]) -> list[list[str]]:
    return [
        [str(_value(cell) if isinstance(cell, float) else cell).strip() for cell in row]
        for row in rows
    ]
