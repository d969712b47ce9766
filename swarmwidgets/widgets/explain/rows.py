"""The selected rows as a table, a page at a time."""

from typing import Any, ClassVar

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from ...data.write import write_csv
from ..base.component import Download, command, download
from ..base.controls import button
from .base import Explanation

PAGE_ROWS = 50
MOST_COLUMNS = 40
_CELL_CHARACTERS = 200


class SelectedRows(Explanation):
    """The selected rows with their original values; all rows while none is selected.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> len(sw.SelectedRows(sw.datasets.make_blobs(), selection=[3, 5]).to_frame())
    2
    """

    _renderer = traitlets.Unicode("rows").tag(sync=True)
    _defaults: ClassVar = {
        "title": "Rows",
        "caption": "The selected rows, as they are in your table. Click a heading to sort.",
        "controls": [button("download_rows", "Save as CSV")],
    }
    page = traitlets.Int(0, min=0).tag(sync=True)
    sort_by = traitlets.Unicode(None, allow_none=True, help="A column's name.").tag(sync=True)
    descending = traitlets.Bool(False).tag(sync=True)

    def __init__(self, source: Any, **options: Any) -> None:
        super().__init__(source, **options)
        self.observe(self.refresh, ["page", "sort_by", "descending"])
        self.follow(self._from_the_top, "selection", "prepared")

    def to_frame(self) -> pd.DataFrame:
        """The rows of all pages, in the order shown, with their clusters."""
        frame = self.state.frame_with(cluster=self.labels)
        return frame.iloc[self._ordered(self.state.table), :-1]

    @command
    def download_rows(self) -> Download:
        return download("rows.csv", lambda path: write_csv(self.to_frame(), path))

    def _from_the_top(self, _change: Any) -> None:
        self.page = 0
        self.refresh()

    def _ordered(self, table: pd.DataFrame) -> NDArray[Any]:
        rows = self.selection[self.selection < len(table)]
        rows = rows if len(rows) else np.arange(len(table))
        if self.sort_by not in table.columns:
            return rows
        prepared = self.state.prepared
        if prepared.table is table and self.sort_by in prepared.usable_columns:
            keys = pd.Series(prepared.original([self.sort_by])[rows, 0])
        else:
            cells = table[self.sort_by].iloc[rows].reset_index(drop=True)
            keys = cells.astype(str).str.lower().where(cells.notna())
        return rows[keys.sort_values(ascending=not self.descending, kind="stable").index]

    def _catch_up(self) -> None:
        prepared = self.state.prepared
        table = prepared.table
        ordered = self._ordered(table)
        first = min(self.page, (len(ordered) - 1) // PAGE_ROWS) * PAGE_ROWS
        rows = ordered[first : first + PAGE_ROWS]
        leading = [prepared.name_column] if prepared.name_column else []
        names = list(dict.fromkeys([*leading, *table.columns[:MOST_COLUMNS]]))[:MOST_COLUMNS]
        page = table.iloc[rows][names]
        view = {
            "rows": rows,
            "first": first,
            "total": len(ordered),
            "size": PAGE_ROWS,
            "index": list(map(str, page.index)),
            "columns": [
                {
                    "name": name,
                    "numeric": page[name].dtype.kind in "iuf",
                    "cells": _texts(page[name]),
                }
                for name in names
            ],
        }
        more = table.shape[1] - len(names)
        self.update(_view=view, note=f"{more:,} more columns are in the CSV." if more else "")


def _texts(column: pd.Series) -> list[str]:
    digits = 7 if column.dtype == np.float32 else 10
    texts = [f"{cell:.{digits}g}" if isinstance(cell, float) else str(cell) for cell in column]
    if column.dtype.kind == "M":
        texts = [text.removesuffix(" 00:00:00") for text in texts]
    return [
        text[:_CELL_CHARACTERS] if known else ""
        for text, known in zip(texts, column.notna(), strict=True)
    ]
