"""What the dashboards over a table have in common."""

from os import PathLike

import pandas as pd

from ...analysis.summary import cluster_summary
from ...data.write import write_csv
from .component import Download, Shared, command, download
from .controls import button
from .dashboard import Dashboard

CSV = button("download_csv", "Table with clusters (CSV)")


class TableDashboard(Dashboard):
    """A dashboard whose points are the rows of a table, and whose run can be played."""

    selection = Shared()
    hover = Shared()
    playing = Shared()
    position = Shared()
    speed = Shared()

    @property
    def notes(self) -> list[str]:
        """Which columns were used, left out, filled and scaled."""
        return list(self.state.wait().prepared.notes)

    def to_frame(self) -> pd.DataFrame:
        """The whole table, with its index, and what the screen shows of each row."""
        raise NotImplementedError

    def summary(self) -> pd.DataFrame:
        """A row per cluster: its size, and each column's median or commonest value."""
        snapshot = self.state.wait()
        return cluster_summary(snapshot.prepared, snapshot.labels)

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write :meth:`to_frame` so that no cell runs as a spreadsheet formula."""
        write_csv(self.to_frame(), path)

    @command
    def download_csv(self) -> Download:
        return download("clusters.csv", self.to_csv)
