"""Tables in text files: CSV, TSV, and the ESOM tools' ``.lrn``."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace
from itertools import islice, zip_longest

import pandas as pd

from .cells import MISSING, DecimalMark, is_code, is_number, proven_mark
from .layout import PREVIEW_ROWS, Layout, Rows, find_layout, finish_table, numeric_columns

_BLANKS = " "
_ONE_COLUMN = "\x1f"
_PREVIEW_BYTES = 500_000
_COUNT_LINE = re.compile(r"\W*%\W*(\d+)\W*")
_KEY, _CLASS, _IGNORED = "9", "3", "0"


def read_delimited(
    content: bytes, separator: str | None, decimal: str | None, header: bool | None
) -> pd.DataFrame:
    """Read UTF-8 ``content`` whose lines end in a line feed."""
    lines = _preview(content)
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0]):
        separator, lines[0] = separator or declared[1], "\n"
    leading = next((i for i, line in enumerate(lines) if not _is_preamble(line)), len(lines))
    separator = separator or _find_separator(lines[leading:])
    percent = [line for line in lines[:leading] if line.lstrip('" ').startswith("%")]
    counts = [int(count[1]) for line in percent if (count := _COUNT_LINE.fullmatch(line))]
    is_esom = bool(counts) and len(percent) > 1

    # Comments are blanked, not removed, so that messages give the file's own line numbers.
    above = next((i for i in reversed(range(leading)) if lines[i].strip()), None)
    names = None if above is None else _marked_cells(lines[above], separator)
    rows, ends = _split(["\n"] * leading + lines[leading:], separator)
    types = None
    if is_esom:
        described = [_marked_cells(line, separator) for line in percent[len(counts) :]]
        types = next((row for row in described if set(row) <= set("0139")), None)
        layout = Layout(next((row for row in described if row is not types), None), leading, 0)
    else:
        layout = find_layout(rows, header)
        if above is not None and layout.names is None and header is not False:
            layout = _commented_header(layout, lines[above], names or [], rows, separator)

    layout = _check_widths(layout, rows, ends, separator)
    skipped = ends[layout.first_row - 1] if layout.first_row else 0
    body = rows[layout.first_row :]
    marks = {
        proven_mark(row[i]) for i in numeric_columns(body, 100) for row in body if i < len(row)
    }
    marks.discard(None)
    mark = DecimalMark(decimal, marks.pop() if len(marks) == 1 else None, separator != ";")
    cells = _read_cells(content, skipped, body, layout, separator, decimal or mark.seen)
    table = finish_table(cells, layout, mark)
    if is_esom:
        _apply_esom_header(table, counts[0], types)
    return table


def _preview(content: bytes) -> list[str]:
    stream = io.BytesIO(content)
    lines = list(islice(stream, 12)) + stream.readlines(_PREVIEW_BYTES)[:PREVIEW_ROWS]
    return [line.decode() for line in lines] or ["\n"]


def _is_preamble(line: str) -> bool:
    return line.lstrip('" ').startswith(("#", "%", "```")) or not line.strip(' \t\n,;|"')


def _split(lines: list[str], separator: str) -> tuple[Rows, list[int]]:
    """The trimmed cells of each record, and the number of the line on which it ends."""
    if separator == _BLANKS:
        lines = [" ".join(line.split()) for line in lines]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, ends = [], []
    for row in reader:
        rows.append([cell.strip() for cell in row])
        ends.append(reader.line_num)
    return rows, ends


def _marked_cells(line: str, separator: str) -> list[str]:
    """The cells of a line that starts with ``#`` or ``%``, without that mark."""
    cells = _split([line], separator)[0][0] or [""]
    cells[0] = cells[0][1:].strip()
    while cells and not cells[-1]:
        cells.pop()
    return cells[1:] if cells and not cells[0] else cells


def _commented_header(
    layout: Layout, line: str, names: list[str], rows: Rows, separator: str
) -> Layout:
    """Take the comment above bare numbers as their header if it has a name for each column."""
    width = len(rows[layout.first_row])
    written = _split([line], separator)[0][0]
    if len(names) == width and line[1:2] == " " and line[0] == "#":
        return replace(layout, names=names)
    return replace(layout, names=written) if len(written) == width else layout


def _find_separator(lines: list[str]) -> str:
    """The separator that cuts most lines into the same number of cells."""
    lines = [line for line in lines if line.strip()]
    if len(lines) > 1 and "," not in lines[0] and all(is_number(x.strip()) for x in lines[1:]):
        return _BLANKS if all(is_number(cell) for cell in lines[0].split()) else _ONE_COLUMN
    shares = {}
    for separator in ("\t", ";", "|", ",", _BLANKS):
        try:
            rows = [row for row in _split(lines, separator)[0] if row]
        except csv.Error:
            continue
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if separator == _BLANKS and not numeric_columns(rows, 100):
            continue
        # Ragged rows count for half, so that they get a message and not another separator.
        regular = max(widths.values(), default=0)
        shares[separator] = (regular + widths.total()) / 2 / max(1, len(rows))
    best = max(shares.values(), default=0)
    good = (mark for mark, share in shares.items() if share >= max(0.3, 0.7 * best))
    return next(good, _ONE_COLUMN)


def _check_widths(layout: Layout, rows: Rows, ends: list[int], separator: str) -> Layout:
    """Refuse rows that are longer than the header, unless all start with a row name as R's do."""
    body = {
        end: row
        for end, row in zip(ends[layout.first_row :], rows[layout.first_row :], strict=True)
        if any(row) and not row[0].startswith("#")
    }
    if not body:
        return layout
    width = (
        len(layout.names) if layout.names else Counter(map(len, body.values())).most_common(1)[0][0]
    )
    longer = [end for end, row in body.items() if any(row[width:])]
    if not longer:
        return layout
    are_row_names = len({row[0] for row in body.values()}) == len(body) and separator != ","
    if layout.names and are_row_names and all(len(row) == width + 1 for row in body.values()):
        return replace(layout, names=["", *layout.names])
    raise ValueError(_too_many_cells(longer[0], len(body[longer[0]]), width))


def _too_many_cells(line: int | str, found: int | str, expected: int | str) -> str:
    return (
        f"Line {line} has {found} cells, but the table has {expected} columns. "
        "A cell that contains the separator, such as a decimal comma, must be in quotes."
    )


def _read_cells(
    content: bytes, skipped: int, sample: Rows, layout: Layout, separator: str, decimal: str | None
) -> pd.DataFrame:
    """Let pandas parse the plain numbers. Cells that need a second look stay text."""
    named = len(layout.names or [])
    # One spare column takes a separator at the end of a line.
    width = max([named, *map(len, sample)]) + 1
    columns = list(zip_longest(*sample, fillvalue=""))
    # The first column keeps its NA marks, which tells a row of them from an empty row.
    gaps = {
        position: marks
        for position, cells in enumerate(columns[1:], 1)
        if (marks := set(cells).intersection(MISSING) - {""})
        and any(map(is_number, cells))
        and all(is_number(cell) or cell in MISSING for cell in cells)
    }
    doubtful = [
        position
        for position, cells in enumerate(columns)
        if any(map(is_code, cells))
        or (
            any("." in c or "," in c for c in cells)
            and not (decimal and any(map(proven_mark, cells)))
        )
    ]
    stream = io.BytesIO(content)
    for _ in range(skipped):
        stream.readline()
    try:
        cells = pd.read_csv(
            stream,
            sep=r"\s+" if separator == _BLANKS else separator,
            header=None,
            names=range(width),
            dtype=dict.fromkeys(doubtful, str),
            decimal=decimal if decimal and decimal != separator else ".",
            keep_default_na=False,
            na_values={i: ["", *gaps.get(i, ())] for i in range(width)} if gaps else [""],
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        if ragged := re.search(r"Expected (\d+) fields in line (\d+), saw (\d+)", str(error)):
            message = _too_many_cells(int(ragged[2]) + skipped, ragged[3], named or width - 1)
        elif unclosed := re.search(r"EOF inside string starting at row (\d+)", str(error)):
            message = f"A quote that opens near line {int(unclosed[1]) + skipped + 1} never closes."
        else:
            message = str(error)
        raise ValueError(message) from None
    expected = named or width - 1
    for row in cells.index[cells.iloc[:, expected:].notna().any(axis=1)]:
        found = cells.loc[row].last_valid_index() + 1
        if not str(cells.iat[row, 0]).startswith("#") and str(cells.iat[row, found - 1]).strip():
            raise ValueError(_too_many_cells(skipped + row + 1, found, expected))
    return cells.iloc[:, :expected].copy(deep=False)


def _apply_esom_header(table: pd.DataFrame, rows: int, types: list[str] | None) -> None:
    if len(table) != rows:
        raise ValueError(
            f"Its % header announces {rows:,} rows, but it has {len(table):,}. "
            "If none is lost, correct the header."
        )
    if types is None:
        return
    if len(types) != table.shape[1]:
        raise ValueError(f"Its % header types {len(types)} columns, but it has {table.shape[1]}.")
    typed = list(zip(table.columns, types, strict=True))
    for role, code in (("key_column", _KEY), ("label_column", _CLASS)):
        table.attrs[role] = next((name for name, kind in typed if kind == code), None)
    table.attrs["ignored_columns"] = [n for n, kind in typed if kind in (_IGNORED, _CLASS)]
