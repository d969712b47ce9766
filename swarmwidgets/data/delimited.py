"""Tables in text files: CSV, TSV, and the ESOM tools' ``.lrn``."""

import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

import pandas as pd
import pyarrow as pa
from pyarrow import csv

from .body import finish_table, is_remark
from .cells import MISSING, DecimalMark, Rows, proven_mark
from .esom import apply_esom_header, esom_names
from .layout import PREVIEW_ROWS, Layout, find_layout
from .records import BLANKS, find_separator, records, split_line

# Rows are held as Python strings, at ten times their size, only this many at a time.
_BATCH_ROWS = 2000


def read_delimited(
    content: bytes, separator: str | None, decimal: str | None, header: int | None
) -> pd.DataFrame:
    """Read UTF-8 ``content``."""
    stream = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
    lines = list(islice(stream, 1))
    if declared := re.fullmatch(r'"?sep=(.)"?\W*', "".join(lines)):
        separator, lines[0] = separator or declared[1], " " * (len(lines[0]) - 1) + "\n"
    while lines and _is_preamble(lines[-1]) and (line := stream.readline()):
        lines.append(line)
    leading = sum(map(_is_preamble, lines))
    lines += islice(stream, PREVIEW_ROWS)
    separator = separator or find_separator(lines[leading:])
    try:
        found = list(records(lines, separator, leading))
    except ValueError:  # The preview may end inside a quoted cell.
        lines += stream
        found = list(islice(records(lines, separator, leading), PREVIEW_ROWS))
    starts, rows = [start for start, _ in found] + [len(lines)], [row for _, row in found]

    names = esom_names(lines[:leading], separator, rows)
    layout = find_layout(rows, header) if names is None else Layout(names, 0, [])
    sample = list(filter(any, rows[layout.first_row :]))
    sample = [row for row in sample if not is_remark(row[0])] or sample
    if not sample:
        raise ValueError("It has a header but no rows.")
    first = starts[layout.first_row]
    width = Counter(map(len, sample)).most_common(1)[0][0]
    if not layout.names and header is not False:
        layout.names = _commented_names(lines[:leading], separator, width)
    elif len(layout.names) == width - 1 and _has_row_names(sample, lines[first], separator):
        layout.names.insert(0, "")

    marks = [proven_mark(row[i] for row in sample if i < len(row)) for i in range(width)]
    mark = DecimalMark(decimal, frozenset(filter(None, marks)), separator != ";")
    offset = len("".join(lines[:first]).encode()) + 3 * content.startswith("\ufeff".encode())
    cells = _regular_cells(content, offset, separator, marks)
    named = len(layout.names) or width
    if cells is None or (width > named and cells.iloc[:, named:].ne("").any(axis=None)):
        cells = _ragged_cells([*lines, *stream], first, separator, named, layout.notes)
    table = finish_table(cells.reindex(columns=range(named)), layout, mark)
    if names is not None:
        apply_esom_header(table, lines[:leading])
    return table


def _is_preamble(line: str) -> bool:
    return line.lstrip('" ').startswith(("#", "%", "```")) or not line.strip(' \t\r\n,;|"')


def _commented_names(preamble: list[str], separator: str, width: int) -> list[str]:
    """The comment above bare numbers is their header if it has a name for each column."""
    line = next((line for line in reversed(preamble) if line.strip()), "")
    readings = (split_line(text, separator) for text in (line.removeprefix("# "), line))
    return next((names for names in readings if len(names) == width and any(names)), [])


def _has_row_names(rows: Rows, line: str, separator: str) -> bool:
    """Whether the cell too many is a row name as R writes it, and not half of ``1,5``."""
    names = [row[0] for row in rows]
    are_counted = names == [str(number + 1) for number in range(len(names))] and "." in line
    is_plain = separator != "," or line.startswith('"') or are_counted
    return is_plain and len(set(names)) == len(names) and any(row[-1] for row in rows)


def _regular_cells(
    content: bytes, offset: int, separator: str, marks: list[str | None]
) -> pd.DataFrame | None:
    """Arrow's fast reading, or None unless each line is one full row.

    Only columns that have shown their decimal mark are parsed as floats. A cell further down that
    does not fit them gives None too, so the result never depends on where in the file it is.
    """
    point = "," if "," in marks else "."
    types = {f"f{i}": "float64" if mark == point else "string" for i, mark in enumerate(marks)}
    quotes = b'"' in content and content.count(b'"', offset)
    if not separator.isascii() or (quotes and (quotes % 2 or f'{separator} "'.encode() in content)):
        return None
    parse = csv.ParseOptions(delimiter=separator, ignore_empty_lines=False)
    parse.quote_char = '"' if quotes else False
    convert = csv.ConvertOptions(column_types=types, null_values=MISSING, decimal_point=point)
    # Editors leave empty lines at the end.
    end = next(i for i in range(len(content), 0, -1) if content[i - 1] not in b"\r\n")
    try:
        text = pa.py_buffer(content)[offset:end]
        table = csv.read_csv(text, csv.ReadOptions(column_names=list(types)), parse, convert)
    except pa.ArrowInvalid:
        return None
    # A quote has run over a line's end, and may be a stray one.
    if quotes and len(table) != content.count(b"\n", offset, end) + 1:
        return None
    columns = table.columns
    for position in (i for i, mark in enumerate(marks) if mark is None):
        with suppress(pa.ArrowInvalid):
            columns[position][:PREVIEW_ROWS].cast(pa.int64())  # Text fails sooner on a few rows.
            whole = columns[position].cast(pa.int64())
            # 00501 does not come back as it was written.
            if whole.cast(pa.string()).equals(columns[position]):
                columns[position] = whole
    frame = pa.table(columns, list(types)).to_pandas().set_axis(range(len(types)), axis=1)
    # As floats, a row of NA looks like an empty one, which is skipped.
    may_be_empty = all(column.null_count for column in columns if column.type != pa.string())
    if may_be_empty and (frame.isna() | frame.eq("")).all(axis=1).any():
        return None
    return None if separator == BLANKS and frame.eq("").any(axis=None) else frame


def _ragged_cells(
    lines: list[str], first: int, separator: str, width: int, notes: list[str]
) -> pd.DataFrame:
    """Every cell as text. Short rows are filled up, and long ones refused."""
    found, batches, spanning = records(lines, separator, first), [], []
    while batch := list(islice(found, _BATCH_ROWS)):
        for start, row in batch:
            if any(row[width:]) and not is_remark(row[0]):
                raise ValueError(
                    f"Line {start + 1} has {len(row)} cells, but the table has {width} columns. A "
                    "cell that contains the separator, such as a decimal comma, must be in quotes."
                )
            if '"' in lines[start] and "\n" in "".join(row):
                spanning.append(start + 1)
                row[:] = [cell.replace("\r\n", "\n") for cell in row]
        batches.append(pd.DataFrame([(*row, *[""] * width)[:width] for _, row in batch]))
    notes += [f"A cell in quotes runs on from line {line} to the next." for line in spanning[:1]]
    return pd.concat(batches, ignore_index=True)
