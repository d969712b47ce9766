"""Where a table came from, so that it can be read again in another way."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from .read import read_table


@dataclass(frozen=True)
class Source:
    """A file's path or its bytes, and the keywords for `read_table`."""

    content: Path | bytes
    name: str
    sheet: str | None = None
    header: int | None = None
    decimal: str | None = None
    sheets: Sequence[str] = ()

    def read(self) -> pd.DataFrame:
        file = io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content
        return read_table(
            file, name=self.name, sheet=self.sheet, header=self.header, decimal=self.decimal
        )

    def having_read(self, table: pd.DataFrame) -> "Source":
        """The same, knowing which sheets the file has and which of them gave ``table``."""
        return replace(self, sheet=table.attrs.get("sheet"), sheets=table.attrs.get("sheets", ()))

    def describe(self) -> dict[str, Any]:
        """All but the content, for a form that shows how the file is read."""
        return {key: value for key, value in vars(self).items() if key != "content"}


def opened(data: Any, sheet: str | None, header: int | None) -> tuple[Any, Source | None]:
    """The table at a path, and its source. A table in memory is given back as it is."""
    if isinstance(data, str | PathLike):
        table = read_table(data, sheet=sheet, header=header)
        path = Path(data).expanduser().absolute()
        return table, Source(path, path.name, sheet, header).having_read(table)
    if sheet is not None or header is not None:
        raise ValueError("sheet and header say how to read a file, but the table is not a path.")
    return data, None
