"""The ``%`` lines of an ESOM ``.lrn`` file: counts, column types and names."""

import re

import pandas as pd

from .cells import Rows
from .records import BLANKS, split_line

_DATA, _CLASS, _KEY = "1", "3", "9"


def _header(preamble: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The counts, the types, and the other ``%`` lines without that sign."""
    lines = [line.replace("%", "", 1) for line in preamble if line.lstrip('" ').startswith("%")]
    counts = [count[1] for line in lines if (count := re.fullmatch(r"\W*(\d+)\W*", line))]
    others = lines[len(counts) :]
    types = others.pop(0) if others and re.fullmatch(r"\W*(\d\b\W*)+", others[0]) else ""
    return counts if len(lines) > 1 else [], re.findall(r"\d", types), others


def esom_names(preamble: list[str], separator: str, rows: Rows) -> list[str] | None:
    """The columns' names, if the header gives them. None if it is no ESOM header."""
    counts, types, others = _header(preamble)
    line = others[0].strip(" \t\r\n" + separator) if others else ""
    # The header is often typed by hand, with other separators than the rows have.
    readings = [split_line(line, mark) for mark in (separator, "\t", BLANKS)]
    width = len(types) or max(map(len, rows), default=0)
    return min(readings, key=lambda names: abs(len(names) - width)) if counts else None


def apply_esom_header(table: pd.DataFrame, preamble: list[str]) -> None:
    """Check ``table`` against the header, and put the columns' roles in its ``attrs``."""
    counts, types, _ = _header(preamble)
    if len(table) != int(counts[0]):
        raise ValueError(
            f"Its % header announces {int(counts[0]):,} rows, but it has {len(table):,}. "
            "If none is lost, correct the header."
        )
    if types and len(types) != table.shape[1]:
        raise ValueError(f"Its % header types {len(types)} columns, but it has {table.shape[1]}.")
    if typed := list(zip(table.columns, types, strict=False)):
        for role, code in (("key_column", _KEY), ("label_column", _CLASS)):
            table.attrs[role] = next((name for name, kind in typed if kind == code), None)
        key = table.attrs["key_column"]
        table.attrs["ignored_columns"] = [n for n, kind in typed if kind != _DATA and n != key]
