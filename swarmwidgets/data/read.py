"""Read a table from a file as people really save them."""

import bz2
import csv
import gzip
import io
import lzma
import os
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import pandas as pd

from ..common.validation import check_choice
from .delimited import read_delimited
from .frames import in_pandas

MAX_BYTES = 300_000_000
_DECOMPRESSORS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["utf-8", "windows-1252"]


def read_table(
    source: str | os.PathLike[str] | IO[bytes],
    *,
    name: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, Excel, OpenDocument, Parquet or ESOM ``.lrn`` file.

    Separators, decimal commas, thousands separators, title rows and empty rows are recognised.
    Where a file can be read in two ways, the error says which keyword settles it.

    Parameters
    ----------
    source : path or binary file object
        Text files may be compressed as ``.gz``, ``.bz2`` or ``.xz``.
    name : str, optional
        The file's name, when ``source`` is a file object.
    sheet : str, optional
        A workbook's sheet. By default the first that holds a table.
    separator : str, optional
        The character between cells. A space stands for any run of blanks.
    decimal : {".", ","}, optional
    header : bool, optional
        Whether the table's first row names its columns.
    encoding : str, optional
        For text that is not UTF-8, UTF-16 or Western European Windows.

    Returns
    -------
    DataFrame
        ``attrs["reading_notes"]`` lists anything that was skipped.

    Examples
    --------
    >>> import io
    >>> read_table(io.BytesIO(b"town;rain\\nOslo;1.234,5\\nRome;798,5\\n"))["rain"].tolist()
    [1234.5, 798.5]
    """
    check_choice("decimal", decimal, (None, ".", ","))
    check_choice("header", header, (None, True, False))
    if separator is not None and len(separator) != 1:
        raise ValueError(f"separator must be one character; got {separator!r}.")
    name = (
        name or Path(str(source if _is_path(source) else getattr(source, "name", "the file"))).name
    )
    try:
        content = _read_bytes(source, name)
        if content.startswith(b"PAR1") and (content.endswith(b"PAR1") or b"\0" in content[:99]):
            return _read_parquet(content)
        if content.startswith(_WORKBOOK_STARTS):
            from .workbook import read_workbook

            return read_workbook(content, sheet, decimal, header)
        content = _as_utf8(content, encoding)
        return read_delimited(content, separator, decimal, header)
    except (ValueError, EOFError, csv.Error, gzip.BadGzipFile, zlib.error, lzma.LZMAError) as error:
        raise ValueError(f"Cannot read {name}. {error}") from None


def as_frame(data: Any) -> pd.DataFrame:
    """A path, array, pandas or polars table as a DataFrame with unique text column names."""
    return read_table(data) if _is_path(data) else in_pandas(data)


def _is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def _read_bytes(source: Any, name: str) -> bytes:
    too_large = ValueError(
        f"It is larger than {MAX_BYTES // 10**6} MB. Load it with pandas or polars, "
        "and pass the rows and columns that you need."
    )
    with ExitStack() as stack:
        if _is_path(source):
            if "://" in str(source):
                raise ValueError("It is a web address. Download it first, and pass its path.")
            path = Path(source).expanduser()
            if path.stat().st_size > MAX_BYTES:
                raise too_large
            source = stack.enter_context(path.open("rb"))
        if decompress := _DECOMPRESSORS.get(Path(name).suffix.lower()):
            source = stack.enter_context(decompress(source))
        content = source.read(MAX_BYTES + 1)
    if not isinstance(content, bytes):
        raise TypeError("Open the file in binary mode: open(path, 'rb').")
    if len(content) > MAX_BYTES:
        raise too_large
    return content


def _as_utf8(content: bytes, encoding: str | None) -> bytes:
    from bs4 import UnicodeDammit

    if not content:
        raise ValueError("It is empty.")
    text = UnicodeDammit(
        content, user_encodings=[encoding] if encoding else _ENCODINGS
    ).unicode_markup
    if text is None or "\0" in text:
        raise ValueError(
            "It is not a CSV, TSV, Excel, Parquet or .lrn file, or it needs encoding= to name "
            "its character set."
        )
    return text.encode().replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _read_parquet(content: bytes) -> pd.DataFrame:
    try:
        return in_pandas(pd.read_parquet(io.BytesIO(content)))
    except (OSError, ValueError) as error:
        raise ValueError(f"It is a damaged Parquet file ({error}).") from None
