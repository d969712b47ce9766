"""Cut lines of text into cells."""

import csv
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from .cells import MISSING, Rows, is_number, numeric_columns

BLANKS = " "
_ONE_COLUMN = "\x1f"
# A separator must cut this share of the lines, and do nearly as well as a less usual one.
_LEAST_SHARE, _NEARLY = 0.3, 0.7


def split_line(line: str, separator: str) -> list[str]:
    """The trimmed cells of one line. A quote that the line does not close is a character."""
    quote = None if line.count('"') % 2 else '"'
    line = " ".join(line.split()) if separator == BLANKS else line
    reader = csv.reader([line], delimiter=separator, skipinitialspace=True, quotechar=quote)
    return list(map(str.strip, next(reader)))


def read_record(lines: list[str], start: int, separator: str, above: list[str]) -> tuple[Rows, int]:
    """The row that starts on a line, or all those between two stray quotes, and the next line."""
    source = (lines[i] for i in range(start, len(lines)))
    source = (" ".join(line.split()) for line in source) if separator == BLANKS else source
    # Only a quote that is still open reads on into the added line.
    reader = csv.reader(chain(source, [""]), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        row, end = list(map(str.strip, next(reader))), start + reader.line_num
        apart = [split_line(x, separator) for x in lines[start:end]] if end > start + 1 else []
        if apart and _are_rows(apart, above, separator):
            return apart, start + len(apart)
        if end <= len(lines):
            return [row], end
    raise ValueError(f"A quote in line {start + 1} never closes, or a cell is too long.")


def records(lines: list[str], separator: str, start: int = 0) -> Iterator[tuple[int, list[str]]]:
    """From line ``start`` on, the line on which each record starts, and its trimmed cells."""
    above: list[str] = []
    while start < len(lines):
        rows, end = read_record(lines, start, separator, above)
        yield from enumerate(rows, start)
        start, above = end, rows[-1] or above


def _are_rows(lines: Rows, above: list[str], separator: str) -> bool:
    """Whether the lines between two quotes are like the row above, so that the quotes are stray."""
    rows = [row for row in lines if row]
    numeric = numeric_columns([above]) | numeric_columns(rows[:1])
    # Commas fall in the right places by chance in a short address or in a column of prose.
    is_telling = separator != "," or (len(rows) > 2 and (numeric or len(above) > 2))
    return bool(is_telling and len(above) > 1) and all(
        len(row) == len(above) and all(row[i] in MISSING or is_number(row[i]) for i in numeric)
        for row in rows
    )


def find_separator(lines: list[str]) -> str:
    """The separator that cuts most lines into the same number of cells."""
    lines = [line for line in lines if line.strip()]
    if (
        len(lines) > 1
        and "," not in lines[0]
        and all(is_number(x.strip(" \r\n")) for x in lines[1:])
    ):
        return BLANKS if all(is_number(cell) for cell in lines[0].split()) else _ONE_COLUMN
    shares = {}
    for separator in filter("".join(lines).__contains__, ("\t", ";", "|", ",", BLANKS)):
        rows: Rows = []
        with suppress(ValueError):  # The lines may end inside a quoted cell.
            rows.extend(row for _, row in records(lines, separator))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if widths and (separator != BLANKS or numeric_columns(rows)):
            # Ragged rows count for half, so that they get a message and not another separator.
            shares[separator] = (max(widths.values()) + widths.total()) / 2 / len(rows)
    enough = max(_LEAST_SHARE, _NEARLY * max(shares.values(), default=0))
    return next((separator for separator, share in shares.items() if share >= enough), _ONE_COLUMN)
