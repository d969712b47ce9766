"""State for dashboards in which every point is a row of a table."""

from typing import Any

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from .state import State
from .wire import Packed

TOOLTIP_COLUMNS = 12
TOOLTIP_CELLS = 600_000
TOOLTIP_CHARACTERS = 80


class RowState(State):
    """Adds the shared selection, the hovered row and what tooltips show."""

    selection = Packed(np.empty(0, np.int32), help="Positions of the selected rows, ascending.")
    hover = traitlets.Int(-1, help="Position of the row under the pointer.").tag(sync=True)
    tooltips = Packed()
    table: pd.DataFrame = pd.DataFrame()

    def show_table(self, table: pd.DataFrame, name_column: Any = None) -> None:
        """Make ``table`` the one whose rows are drawn."""
        self.table = table
        self.update(selection=[], hover=-1, tooltips=_tooltips(table, name_column))

    def frame_with(self, **columns: Any) -> pd.DataFrame:
        """A copy of the table with ``columns`` added; none of its own is overwritten."""
        frame = self.table.copy()
        selected = np.zeros(len(frame), bool)
        selected[self.selection] = True
        for name, values in {**columns, "selected": selected}.items():
            while name in frame.columns:
                name += "_"
            frame.insert(frame.shape[1], name, values)
        return frame

    @traitlets.validate("selection")
    def _check_selection(self, proposal: Any) -> NDArray[np.int32]:
        return self.row_positions(proposal.value)

    def row_positions(self, rows: Any) -> NDArray[np.int32]:
        """Sorted positions, from positions or a Boolean mask."""
        rows, n = np.asarray([] if rows is None else rows), len(self.table)
        if rows.dtype == bool and rows.shape == (n,):
            rows = np.flatnonzero(rows)
        if rows.size and (rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n):
            raise ValueError(f"Give rows as positions from 0 to {n - 1}, or a mask of length {n}.")
        return np.unique(rows).astype(np.int32)


def _tooltips(table: pd.DataFrame, name_column: Any) -> dict[str, Any]:
    room = min(TOOLTIP_COLUMNS, TOOLTIP_CELLS // max(len(table), 1))
    shown = [i for i, name in enumerate(table.columns[: room + 1]) if name != name_column][:room]
    names: dict[str, Any] | None
    if name_column is not None:
        names = _encode(table[name_column])
    else:
        names = None if table.index.equals(pd.RangeIndex(len(table))) else _encode(table.index)
    columns = [{"name": str(table.columns[i]), **_encode(table.iloc[:, i])} for i in shown]
    return {
        "names": names,
        "columns": columns,
        "more": table.shape[1] - len(shown) - (name_column is not None),
    }


def _encode(column: pd.Series | pd.Index) -> dict[str, Any]:
    column = pd.Series(column.to_flat_index() if isinstance(column, pd.Index) else column)
    # Floats cannot hold every digit of a long integer key.
    if column.dtype.kind == "f" or (column.dtype.kind in "iu" and not column.abs().gt(2**53).any()):
        return {"values": column.to_numpy(float, na_value=np.nan)}
    codes, texts = pd.factorize(column.astype(str).where(column.notna()))
    return {"values": codes, "texts": [text[:TOOLTIP_CHARACTERS] for text in texts]}
