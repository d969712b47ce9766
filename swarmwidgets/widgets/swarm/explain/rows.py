"""The selected rows as a table, a page at a time."""

from typing import Any, ClassVar

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from ....data.rows import with_columns
from ....data.write import write_csv
from ....scenes.cells import PAGE_ROWS, rows_scene, sort_ranks
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import Download, command, download
from ...base.controls import button
from ...base.state import Traits
from .base import HEIGHT, Explanation


class SelectedRows(Explanation):
    """The selected rows with their original values; all rows while none is selected.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> len(sw.SelectedRows(sw.datasets.make_blobs(), selection=[3, 5]).to_frame())
    2
    """

    _renderer = traitlets.Unicode("rows").tag(sync=True)
    defaults: ClassVar = {
        "height": HEIGHT,
        "title": "Rows",
        "caption": "The selected rows, as they are in your table. Click a heading to sort.",
        "controls": [button("download_rows", "Save as CSV")],
    }
    page = traitlets.Int(0, min=0).tag(sync=True, view=True)
    sort_by = traitlets.Unicode(None, allow_none=True).tag(sync=True, view=True)
    descending = traitlets.Bool(False).tag(sync=True, view=True)

    def to_frame(self) -> pd.DataFrame:
        """The rows of all pages, in the order shown, with their clusters."""
        snapshot = self.state.wait()
        frame = with_columns(snapshot.prepared.table, cluster=snapshot.labels)
        return frame.iloc[self._ordered(snapshot.prepared, self.stages)]

    @command
    def download_rows(self) -> Download:
        return download("rows.csv", lambda path: write_csv(self.to_frame(), path))

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        ordered = self._ordered(snapshot.prepared, stage)
        first = min(self.page, (len(ordered) - 1) // PAGE_ROWS) * PAGE_ROWS
        rows = ordered[first : first + PAGE_ROWS]
        view, note = stage(rows_scene, snapshot.prepared, rows, ())
        return {"_view": view | {"first": first, "total": len(ordered)}, "note": note}

    def draw_page(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        """A page has every row, and the ranks by which to sort them."""
        prepared = snapshot.prepared
        view, note = rows_scene(prepared, np.arange(len(prepared.table)), prepared.columns)
        for column in view["columns"]:
            column["ranks"] = sort_ranks(prepared, column["name"]).astype(np.float32)
        sort_by = self.sort_by if self.sort_by in prepared.table.columns else None
        return {"_view": view, "note": note, "sort_by": sort_by}

    @traitlets.observe("selection")
    def _from_the_top(self, _change: Any) -> None:
        self.page = 0

    def _ordered(self, prepared: Any, stage: Stages) -> NDArray[Any]:
        rows = self.selection[self.selection < len(prepared.table)]
        rows = rows if len(rows) else np.arange(len(prepared.table))
        if self.sort_by not in prepared.table.columns:
            return rows
        ranks = stage(sort_ranks, prepared, self.sort_by)[rows]
        return rows[np.argsort(-ranks if self.descending else ranks, kind="stable")]
