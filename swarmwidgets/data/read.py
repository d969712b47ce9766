"""Read a table from a file as people really save them."""

import bz2
import csv
import gzip
import io
import lzma
import os
import re
import zipfile
import zlib
from codecs import BOM_UTF8
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

import pandas as pd

from ..common.validation import check_choice
from .delimited import read_delimited
from .frames import NOTES, in_pandas

MAX_BYTES = 300_000_000
COMPRESSIONS: dict[str, Any] = {".gz": gzip, ".bz2": bz2, ".xz": lzma}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["utf-8", "windows-1252"]
_MARKUP = re.compile(rb'\s*(?:(?P<json>\{\s*"|\[\s*[\[{]|\[.*\]\s*\Z)|<(?i:[?!]|html|table))')


def read_table(
    source: str | os.PathLike[str] | IO[bytes],
    *,
    name: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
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
    header : bool or int, optional
        Whether the table's first row names its columns, or how many rows do.
    encoding : str, optional
        For text that is not UTF-8, UTF-16 or Western European Windows.

    Returns
    -------
    DataFrame
        ``attrs["reading_notes"]`` lists anything that was skipped. For a workbook,
        ``attrs["sheets"]`` names the visible sheets and ``attrs["sheet"]`` the one read.

    Examples
    --------
    >>> import io
    >>> read_table(io.BytesIO(b"town;rain\\nOslo;1.234,5\\nRome;798,5\\n"))["rain"].tolist()
    [1234.5, 798.5]
    """
    check_choice("decimal", decimal, (None, ".", ","))
    if not (header is None or header is False or (isinstance(header, int) and header > 0)):
        raise ValueError(f"header must be True, False or a count of rows from 1; got {header!r}.")
    if separator is not None and len(separator) != 1:
        raise ValueError(f"separator must be one character; got {separator!r}.")
    path = source if _is_path(source) else getattr(source, "name", "the file")
    name = name or Path(str(path)).name
    try:
        content = _read_bytes(source, name)
        if content.startswith(b"PAR1") and (content.endswith(b"PAR1") or b"\0" in content[:99]):
            return _read_parquet(content)
        if content.startswith(_WORKBOOK_STARTS):
            from .workbook import read_workbook

            _refuse_archive(content)
            return read_workbook(content, sheet, decimal, header)
        content, notes = _as_utf8(content, encoding)
        table = read_delimited(content, separator, decimal, header)
        table.attrs[NOTES][:0] = notes
        return table
    except (ValueError, EOFError, csv.Error, gzip.BadGzipFile, zlib.error, lzma.LZMAError) as error:
        raise ValueError(f"Cannot read {name}. {error}") from None


def as_frame(data: Any) -> pd.DataFrame:
    """A path, array, pandas or polars table as a DataFrame with unique text column names."""
    return read_table(data) if _is_path(data) else in_pandas(data)


def _is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def _read_bytes(source: Any, name: str) -> bytes:
    size = MAX_BYTES
    with ExitStack() as stack:
        if _is_path(source):
            if "://" in str(source):
                raise ValueError("It is a web address. Download it first, and pass its path.")
            source = stack.enter_context(Path(source).expanduser().open("rb"))
            # Asking for more than the file has would cost a fresh block of memory.
            size = os.fstat(source.fileno()).st_size or MAX_BYTES
        if compression := COMPRESSIONS.get(Path(name).suffix.lower()):
            source, size = stack.enter_context(compression.open(source)), MAX_BYTES
        content = source.read(size) if size <= MAX_BYTES else b""
        if not isinstance(content, bytes):
            raise TypeError("Open the file in binary mode: open(path, 'rb').")
        if source.read(1):
            raise ValueError(
                f"It is larger than {MAX_BYTES // 10**6} MB. Load it with pandas or polars, "
                "and pass the rows and columns that you need."
            )
    return content


def _refuse_archive(content: bytes) -> None:
    with suppress(zipfile.BadZipFile):
        members = zipfile.ZipFile(io.BytesIO(content)).namelist()
        if "manifest.json" in members:
            raise ValueError("It is a saved dashboard: open it with sw.load.")
        if not {"[Content_Types].xml", "mimetype", "content.xml"}.intersection(members):
            raise ValueError("It is a zip archive. Unpack it, and pass the table inside.")


def _as_utf8(content: bytes, encoding: str | None) -> tuple[bytes, list[str]]:
    """A table's text in UTF-8, and a note if it was found to be in another character set."""
    from bs4 import UnicodeDammit

    found = "utf-8"
    try:
        if encoding:
            content = content.decode(encoding).encode()
        elif not content.isascii():
            decoded = UnicodeDammit(content, user_encodings=_ENCODINGS)
            found = decoded.original_encoding or ""
            content = content if found == "utf-8" else (decoded.unicode_markup or "").encode()
    except (LookupError, UnicodeError) as error:
        raise ValueError(f"encoding={encoding!r} does not fit it ({error}).") from None
    if b"\0" in content:
        raise ValueError(
            "It is not a CSV, TSV, Excel, Parquet or .lrn file, or it needs encoding= to name "
            "its character set."
        )
    if markup := _MARKUP.match(content, 3 * content.startswith(BOM_UTF8)):
        kind = "JSON" if markup["json"] else "HTML or XML"
        raise ValueError(f"It is {kind}. Load it with pandas, and pass the DataFrame.")
    note = f"Read the text as {found}. If letters look wrong, name another with encoding=."
    return content, [] if found == "utf-8" else [note]


def _read_parquet(content: bytes) -> pd.DataFrame:
    try:
        return in_pandas(pd.read_parquet(io.BytesIO(content)))
    except (OSError, ValueError) as error:
        raise ValueError(f"It is a damaged Parquet file ({error}).") from None
