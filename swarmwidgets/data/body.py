"""Make a table of the cells under a header: drop the rows that are not data, parse the rest."""

import re

import numpy as np
import pandas as pd

from .cells import (
    MISSING,
    DecimalMark,
    is_number,
    narrowed,
    parse_dates,
    parse_numbers,
    text_columns,
)
from .frames import NOTES, coordinate_names, counted, unique_names
from .layout import PREVIEW_ROWS, Layout

_SOURCE = re.compile(r"(data )?(sources?|notes?|quelle|fuente|fonte) ?:", re.IGNORECASE)
_FOOTNOTE = re.compile(r"[*†©(\[]|.*: |.*\w( \S+){4}")
_FLAGS = {case(str(flag)): flag for flag in (True, False) for case in (str, str.upper, str.lower)}
_SUMMARY = re.compile(
    r"(?i)(grand |overall )?(totals?|sum|summe|gesamt|average|avg|mean|mittelwert|durchschnitt"
    r"|median|min(imum)?|max(imum)?|count|std|st\.? ?dev|sd|standard deviation)\b.{0,12}"
)


def is_remark(cell: str) -> bool:
    """Whether a line that starts with this cell may be a comment or name a source."""
    return cell not in MISSING and (cell.startswith(("#", "```")) or bool(_SOURCE.match(cell)))


def finish_table(
    cells: pd.DataFrame, present: np.ndarray, layout: Layout, mark: DecimalMark
) -> pd.DataFrame:
    """``present`` tells which of the trimmed ``cells`` were written in, if only with ``NA``."""
    if not present.any():
        raise ValueError("It has a header but no rows.")
    names, notes = layout.names + [""] * (cells.shape[1] - len(layout.names)), layout.notes
    used = [i for i in range(cells.shape[1]) if names[i] or present[:, i].any()]
    if len(used) < cells.shape[1]:
        cells, present, names = cells.iloc[:, used], present[:, used], [names[i] for i in used]
    if not layout.names:
        notes.append("Found no header, so the columns are x1, x2 and so on. header=True takes one.")
        names = coordinate_names(len(used))
    cells.columns = pd.Index(unique_names(n or f"Unnamed: {i}" for i, n in enumerate(names)))

    empty = np.asarray(~present.any(axis=1))
    remarks = _remarks(cells, present, names)
    rows = np.flatnonzero(~empty & ~remarks)
    rows, summaries = np.split(rows, [_end_of_data(cells, rows, mark, notes)])
    for what, skipped in (("remarks or repeated headers", remarks), ("totals or means", summaries)):
        if len(lines := np.arange(len(cells))[skipped]):
            first = str(cells.iloc[lines[0]].dropna().iloc[0])[:40]
            notes.append(f"Skipped {counted(len(lines), 'line')} of {what}: “{first}”.")
    if len(gaps := np.flatnonzero(empty[: rows.max(initial=0)])):
        count, above = counted(len(gaps), "empty row"), np.searchsorted(rows, gaps[0])
        notes.append(f"Skipped {count}, so the rows from number {above + 1:,} on have moved up.")
    # A slice saves the copy where only the last lines go.
    kept = cells.iloc[rows if len(rows) <= rows.max(initial=-1) else slice(len(rows))]
    table = _parsed(kept.reset_index(drop=True), mark)
    table.attrs[NOTES] = notes
    return table


def _remarks(cells: pd.DataFrame, present: np.ndarray, names: list[str]) -> np.ndarray:
    """Comment lines, the header repeated, and footnotes."""
    remarks, first = np.zeros(len(cells), dtype=bool), cells.iloc[:, 0]
    if first.dtype.kind != "O" or cells.shape[1] < 2:
        return remarks
    lone = present[:, 0] & ~present[:, 1:].any(axis=1)
    remarks[lone] = [is_remark(str(cell)) for cell in first[lone]]
    for row in np.flatnonzero(first.isin(names[:1])).tolist():
        remarks[row] |= cells.iloc[row].astype(str).tolist() == names
    end = len(cells)
    while end and (not present[end - 1, 1:].any() or _SOURCE.match(str(first.iat[end - 1]))):
        end -= 1
    # A lone cell at the end may be a record without values, so it has to be unlike those above.
    above = [str(cell) for cell in first.iloc[max(0, end - PREVIEW_ROWS) : end].dropna()]
    under_numbers = 2 * sum(map(is_number, above)) > len(above)
    under_prose, has_begun = any(map(_FOOTNOTE.match, above)), False
    for row, cell in enumerate(map(str, first.iloc[end:] if end else ()), end):
        is_word = cell not in MISSING and not is_number(cell)
        is_unlike = under_numbers or is_remark(cell) or (_FOOTNOTE.match(cell) and not under_prose)
        has_begun = has_begun or not present[row].any() or bool(is_word and is_unlike)
        remarks[row] |= has_begun and is_word and present[row, 0]
    return remarks


def _end_of_data(cells: pd.DataFrame, rows: np.ndarray, mark: DecimalMark, notes: list) -> int:
    """How many of ``rows`` come before those that are called totals or means, and are."""
    start = len(rows)
    while start > 2 and any(_SUMMARY.fullmatch(str(c)) for c in cells.iloc[rows[start - 1]][:3]):
        start -= 1
    if start == len(rows):
        return start
    numbers = _parsed(cells.iloc[rows], mark).select_dtypes("number").astype(float).to_numpy()
    for end in range(start, len(rows)):
        data, claims = pd.DataFrame(numbers[:end]), numbers[end:]
        # A mean is often shown rounded. Columns of rates have no meaningful sum, so half will do.
        truths = [data.sum(), data.mean(), *(data.mean().round(places) for places in range(3))]
        right = np.any([np.isclose(claims, truth, rtol=1e-3, atol=0) for truth in truths], axis=0)
        if (right.any(axis=1) & (2 * right.sum(axis=1) >= np.isfinite(claims).sum(axis=1))).any():
            return end
    notes.append("Kept the last row: it is named like a total or a mean, but does not add up.")
    return len(rows)


def _parsed(cells: pd.DataFrame, mark: DecimalMark) -> pd.DataFrame:
    table = cells.infer_objects()
    numbers = parse_numbers(table, mark)
    for name in text_columns(table):
        column = numbers[name] if name in numbers else parse_dates(table[name])
        if column is not None:
            table[name] = column
        elif table[name].isin(_FLAGS).sum() == table[name].count():
            table[name] = table[name].map(_FLAGS)
        elif pd.api.types.infer_dtype(table[name]).startswith("mixed"):
            table[name] = table[name].map(str, na_action="ignore")
    for name in table.columns[table.dtypes == "Int64"]:
        table[name] = narrowed(table[name])
    for name in table.select_dtypes("datetime"):
        table[name] = table[name].dt.as_unit("us")
    return table
