"""Tables in text files: CSV, TSV, and the ESOM tools' ``.lrn``."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from .body import finish_table, is_remark
from .cells import MISSING, DecimalMark, Rows, proven_mark
from .esom import apply_esom_header, esom_names
from .layout import PREVIEW_ROWS, Layout, find_layout
from .records import BLANKS, find_separator, read_record, records, split_line

# Footers lie within this many bytes of the end.
_TAIL = 4000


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

    offset = len("".join(lines[:first]).encode()) + 3 * content.startswith("\ufeff".encode())
    if separator == BLANKS:
        content, offset = _squeezed(content[offset:]), 0
    named = len(layout.names) or width
    head, cut = _full_rows(content, offset, separator, width, named)
    mended = _mended(content[cut:], first + len(head), separator, named, sample[0], layout.notes)
    text = pa.concat_tables([head, mended], promote_options="default")

    marks = [proven_mark(row[i] for row in sample if i < len(row)) for i in range(named)]
    # Arrow lets go of the GIL.
    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        columns, filled = zip(*pool.map(_plain, text.columns, marks), strict=True)
    # Whole numbers must not become floats for a gap in a footer.
    has_gaps = any(column.null_count for column in columns if column.type == pa.int64())
    types = {pa.int64(): pd.Int64Dtype()} if has_gaps else {}
    cells = pa.table(list(columns), text.column_names).to_pandas(types_mapper=types.get)
    # In a single column, "" is how pandas writes a missing value. A spacer is a blank line.
    present = np.array(filled).T | (named == 1 and bool(re.search(rb'(?m)^""\r?$', content)))
    mark = DecimalMark(decimal, frozenset(filter(None, marks)), separator != ";")
    table = finish_table(cells, present, layout, mark)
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


def _squeezed(content: bytes) -> bytes:
    """Aligned columns with one space between cells, and none around a line."""
    codes = np.frombuffer(b"\n" + content.replace(b"\t", b" ") + b"\n", np.uint8)
    codes = codes[1:][(codes[1:] != ord(" ")) | (codes[:-1] > ord(" "))]
    return codes[:-1][(codes[:-1] != ord(" ")) | (codes[1:] > ord(" "))].tobytes()


def _split(text: Any, separator: str, width: int, multiline: bool = False) -> pa.Table:
    """Rows of exactly ``width`` cells, as text. Empty cells are null."""
    types = dict.fromkeys(map(str, range(width)), pa.string())
    read = csv.ReadOptions(column_names=list(types), block_size=2**20 + 1000 * width)
    parse = csv.ParseOptions(delimiter=separator, ignore_empty_lines=False)
    parse.newlines_in_values = multiline
    convert = csv.ConvertOptions(column_types=types, null_values=[""], strings_can_be_null=True)
    return csv.read_csv(pa.py_buffer(text), read, parse, convert)


def _full_rows(
    content: bytes, offset: int, separator: str, width: int, named: int
) -> tuple[pa.Table, int]:
    """The rows above the file's last lines and where they end, if each line is one full row."""
    cut = content.rfind(b"\n", offset, -_TAIL) + 1
    with suppress(ValueError):
        table = _split(memoryview(content)[offset:cut], separator, width)
        # Arrow keeps a quote after a blank, and lets a stray one run over the line's end.
        is_misread = content.find(b'"', offset, cut) >= 0 and (
            (separator != BLANKS and b' "' in content)
            or len(table) != content.count(b"\n", offset, cut)
            or "\n" in str(table[-1][-1])
        )
        if not is_misread and all(
            extra.null_count == len(table) for extra in table.columns[named:]
        ):
            return table.select(range(min(width, named))), cut
    return pa.table({}), offset


def _mended(
    content: bytes, start: int, separator: str, width: int, like: list[str], notes: list[str]
) -> pa.Table:
    """The rows from line ``start`` on. Short ones are filled up, and long ones refused."""
    # Blank lines stand in for those above, so that messages give the file's own line numbers.
    lines = [""] * start + io.TextIOWrapper(io.BytesIO(content), "utf-8").readlines()
    mark, delimiter = re.escape(separator), separator if separator.isascii() else ","
    quoted = re.compile(f'"(?<![^{mark}]")[^"]*"(?![^{mark}\\n])')
    mended, spanning, end = [], [], start
    for number, line in enumerate(lines[start:], start):
        if number < end:
            continue
        bare = quoted.sub("", line) if '"' in line else line
        gaps = width - 1 - bare.count(separator)
        # Only lines with unusual quotes or too many cells are cut in Python, which is slow.
        if gaps >= 0 and '"' not in bare and separator == delimiter:
            mended.append(line.rstrip("\n") + separator * gaps + "\n" if gaps else line)
            continue
        rows, end = read_record(lines, number, separator, like)
        spanning += [number + 1] if number + len(rows) < end else []
        for at, row in enumerate(rows, number + 1):
            if any(row[width:]) and not is_remark(row[0]):
                raise ValueError(
                    f"Line {at} has {len(row)} cells, but the table has {width} columns. A "
                    "cell that contains the separator, such as a decimal comma, must be in quotes."
                )
            cells = (cell.replace('"', '""') for cell in [*row, *[""] * width][:width])
            mended.append(delimiter.join(f'"{cell}"' for cell in cells) + "\n")
    notes += [f"A cell in quotes runs on from line {line} to the next." for line in spanning[:1]]
    return _split("".join(mended).rstrip("\n").encode() + b"\n", delimiter, width, multiline=True)


def _plain(text: pa.ChunkedArray, mark: str | None) -> tuple[pa.ChunkedArray, np.ndarray]:
    """A column as numbers if they need no judging, else trimmed, and which cells are not empty."""
    numbers = _cast(text, mark)
    if numbers is None:
        text = _without(pc.utf8_trim_whitespace(text), [""])
        numbers = _cast(_without(text, MISSING), mark)
    present = text.is_valid().to_numpy() if text.null_count else np.ones(len(text), bool)
    return text if numbers is None else numbers, present


def _without(text: pa.ChunkedArray, cells: Sequence[str]) -> pa.ChunkedArray:
    found = pc.is_in(text, pa.array(cells))
    return pc.if_else(found, None, text) if pc.any(found).as_py() else text


def _cast(text: pa.ChunkedArray, mark: str | None) -> pa.ChunkedArray | None:
    """Floats if the column has shown its decimal ``mark``, else whole numbers, or None."""
    with suppress(pa.ArrowInvalid):
        if mark == ",":
            # Swapping bytes is many times faster than replacing text, and makes 1.234 fail.
            valid, ends, data = (array := text.combine_chunks()).buffers()
            swapped = pa.py_buffer(data.to_pybytes().translate(bytes.maketrans(b",.", b".,")))
            text = array.from_buffers(len(array), ends, swapped, valid, -1, array.offset)
        if mark:
            return text.cast("float64")
        text[:PREVIEW_ROWS].cast("int64")  # Words fail sooner on a few rows.
        # 00501 is a code.
        padded = pc.and_(pc.starts_with(text, "0"), pc.not_equal(text, "0"))
        if text.null_count < len(text) and not pc.any(padded).as_py():
            return text.cast("int64")
    return None
