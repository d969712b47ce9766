"""State for dashboards in which every point is a row of a table."""

from typing import Any

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from ...data.rows import row_positions, with_columns
from ...scenes.cells import tooltips
from ...studies.stages import Stages
from .state import State, Traits
from .wire import Packed


class RowState(State):
    """Adds the shared selection, the hovered row and what tooltips show."""

    selection = Packed(np.empty(0, np.int32), help="Positions of the selected rows, ascending.")
    hover = traitlets.Int(-1, help="Position of the row under the pointer.").tag(sync=True)
    tooltips = Packed()

    def screen(self, snapshot: Any, stage: Stages) -> Traits:
        tips = stage(tooltips, snapshot.prepared.table, snapshot.prepared.name_column)
        return super().screen(snapshot, stage) | {"tooltips": tips}

    def page(self, snapshot: Any, stage: Stages) -> Traits:
        prepared = snapshot.prepared
        tips = tooltips(prepared.table, prepared.name_column, prepared.columns)
        return super().page(snapshot, stage) | {"tooltips": tips}

    def _adopt(self, settings: Any) -> None:
        if settings.data is not self.settings.data:
            self.update(selection=[], hover=-1)
        super()._adopt(settings)

    def frame_with(self, snapshot: Any, **columns: Any) -> pd.DataFrame:
        """A copy of the table with ``columns`` and ``selected`` added."""
        selected = np.zeros(len(snapshot.prepared.table), bool)
        selected[self.selection] = True
        return with_columns(snapshot.prepared.table, **columns, selected=selected)

    @traitlets.validate("selection")
    def _check_selection(self, proposal: Any) -> NDArray[np.int32]:
        return self.row_positions(proposal.value)

    def row_positions(self, rows: Any) -> NDArray[np.int32]:
        data = self.settings.data
        return row_positions(rows, getattr(data, "index", pd.RangeIndex(data.shape[0])))
