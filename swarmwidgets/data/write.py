"""CSV that a spreadsheet opens without running any cell as a formula."""

import csv
import os
import re
from pathlib import Path
from typing import Any

import pandas as pd

from ..common.files import replacing
from .read import COMPRESSIONS

# Spreadsheets skip leading blanks, and some take the full-width signs as well.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_OTHER_ARCHIVES = (".zip", ".zst", ".tar", ".7z")


def csv_text(table: pd.DataFrame) -> str:
    """``table`` as CSV, with an apostrophe before any text that starts like a formula.

    The index is written unless it only counts the rows.

    Examples
    --------
    >>> print(csv_text(pd.DataFrame({"note": ["=1+1"], "x": [-2]})).splitlines()[1])
    "'=1+1",-2
    """
    if table.index.names != [None] or not table.index.equals(pd.RangeIndex(len(table))):
        table = table.reset_index(allow_duplicates=True)
    safe = table.set_axis(range(table.shape[1]), axis=1)
    for position, dtype in enumerate(table.dtypes):
        if dtype.kind not in "biufM":
            safe[position] = safe[position].astype(object).map(_inert, na_action="ignore")
    names = [_inert(name) for name in table.columns]
    return safe.to_csv(
        index=False, header=names, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n"
    )


def write_csv(table: pd.DataFrame, path: str | os.PathLike[str]) -> None:
    """Write :func:`csv_text` to ``path``, with the byte-order mark by which Excel knows UTF-8.

    A name that ends in ``.gz``, ``.bz2`` or ``.xz`` is compressed.
    """
    suffix = Path(path).suffix.lower()
    if suffix in _OTHER_ARCHIVES:
        raise ValueError(f"Cannot write {suffix} files. End the name in .csv, .gz, .bz2 or .xz.")
    content = csv_text(table).encode("utf-8-sig")
    if suffix in COMPRESSIONS:
        content = COMPRESSIONS[suffix].compress(content)
    with replacing(path) as draft:
        draft.write_bytes(content)


def _inert(cell: Any) -> Any:
    if isinstance(cell, int | float):
        return cell
    text = str(cell)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
