"""``sw.explore``: the Databionic swarm's dashboard."""

from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ...analysis.summary import named_summary
from ...data.read import as_frame
from ...dbs.flat_projections import available
from ...studies.swarm.settings import CLUSTER, STRUCTURES
from ..base.component import Download, Shared, command, download, result
from ..base.controls import button, choice
from ..base.dashboard import Cell, export_menu
from ..base.table_dashboard import CSV, TableDashboard
from .dendrogram import AUTOMATIC_CUT, STRUCTURE_HINT, Dendrogram
from .editor import Editor
from .explain import explain_panels
from .landscape import Landscape
from .panel import COLOUR_BY
from .state import SwarmState
from .swarm import SwarmView

if TYPE_CHECKING:
    import pyvista as pv

    from ...dbs.swarm_map import SwarmMap


class Explorer(TableDashboard):
    """Swarm, landscape, dendrogram and explanations of one table. Made by :func:`explore`.

    Reading a result waits until it exists, and raises the fit's error if there was one.

    Attributes
    ----------
    labels : ndarray of shape (n,)
        The clusters on screen, hand edits included; -1 is an outlier.
    n_clusters : int
        Where the tree is cut. Set it to a number or to ``"auto"``.
    selection : ndarray
        Positions of the selected rows. Set it to positions or a Boolean mask.
    """

    labels = result()
    n_clusters = Shared(waits=True)
    cut_height = Shared(waits=True)
    structure = Shared()
    columns = Shared()
    scaling = Shared()
    impute = Shared()
    roles = Shared()
    weights = Shared()
    metric = Shared()
    projection = Shared()
    scent = Shared()
    random_state = Shared()
    colour_by = Shared()
    feature = Shared()

    def __init__(self, state: SwarmState) -> None:
        self.swarm = SwarmView(state, legend=False, height=0, controls=[])
        self.dendrogram = Dendrogram(state, height=0, controls=[AUTOMATIC_CUT])
        self.landscape = Landscape(state, legend=False, height=0, wait_for_swarm=True)
        explaining = explain_panels(state)
        self.__dict__.update(explaining)
        self._saved_panels = {"landscape": self.landscape, **explaining}
        cells = [
            *(Cell(4, self.swarm), Cell(8, self.landscape)),
            *(Cell(7, self.dendrogram), Cell(5, Editor(state))),
        ]
        exports = export_menu(
            CSV,
            button("download_saved", "Everything, for sw.load"),
            button("download_gif", "Swarm (GIF)"),
            button("download_mesh", "Landscape (VTK)", "vtp"),
            button("download_mesh", "Landscape (glTF)", "gltf"),
            button("download_mesh", "Landscape for 3-D printing (STL)", "stl"),
        )
        controls = [
            COLOUR_BY,
            choice("structure", "Structure", STRUCTURES, hint=STRUCTURE_HINT),
            choice("projection", "Projection", available()),
            button("restart", "New seed"),
            exports,
        ]
        below = list(explaining.values())
        super().__init__(
            state, cells, "3fr 2fr", below, title="Databionic swarm", controls=controls
        )

    @property
    def map(self) -> "SwarmMap":
        """The embedding, U-matrix and trees."""
        return self.state.wait().map

    @property
    def verdict(self) -> str:
        """``"separated"``, ``"overlapping"`` or ``"none"``: the kind of groups in the table."""
        return self.state.wait().hierarchy.verdict

    @property
    def choices(self) -> tuple[tuple[int, float], ...]:
        """The best few numbers of clusters with their scores, best first."""
        return self.state.wait().cuts.choices

    @property
    def names(self) -> dict[int, str]:
        """The name of each cluster on screen."""
        return self.state.wait().names

    def to_frame(self, stability: bool = False) -> pd.DataFrame:
        """The whole table, with its index, and what the screen shows of each row.

        Adds ``cluster``, ``cluster_name``, ``map_row``, ``map_column`` and ``selected``; with
        ``stability=True`` also ``stability`` and ``cluster_stability``, which runs more swarms.
        A name that the table already has gets a trailing underscore.
        """
        snapshot = self.state.wait()
        labels, embedding = snapshot.labels, snapshot.map.embedding
        added = {
            "cluster": labels,
            "cluster_name": pd.Series(labels).map(snapshot.names).to_numpy(),
            "map_row": embedding[:, 0],
            "map_column": embedding[:, 1],
        }
        if stability:
            added["stability"], added["cluster_stability"] = snapshot.stability()
        return self.state.frame_with(snapshot, **added)

    def summary(self) -> pd.DataFrame:
        """A row per cluster: its name, its size, and each column's median or commonest value."""
        snapshot = self.state.wait()
        return named_summary(snapshot.prepared, snapshot.labels, snapshot.names)

    def predict(self, table: Any, show: bool = False) -> np.ndarray:
        """The clusters of raw new rows, with the preparation, cut and edits on screen.

        A row far from all fitted ones gets -1. ``show=True`` marks the rows on the map.
        """
        labels = self.state.wait().place(table)["labels"]
        if show:
            self.state.ask(new_rows=table.copy() if hasattr(table, "tocsr") else as_frame(table))
        return labels

    def hide_new_rows(self) -> None:
        """Take the rows that :meth:`predict` showed off the map."""
        self.state.ask(new_rows=None)

    def to_gif(self, path: str | PathLike[str], width: int = 480) -> None:
        """Write the swarm's run as an animated GIF."""
        self.swarm.to_gif(path, width)

    def to_pyvista(self) -> "pv.MultiBlock":
        """The landscape as it is shown."""
        return self.landscape.to_pyvista()

    def save_mesh(self, path: str | PathLike[str]) -> None:
        """Write the landscape as VTK, glTF or a watertight STL, by the path's ending."""
        self.landscape.save_mesh(path)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the table, map, cut, edits and names, for :func:`swarmwidgets.load`."""
        from ...studies.swarm.storage import write_analysis

        view = {
            key: {
                name: getattr(panel, name)
                for name in panel.trait_names(view=True)
                if name[0] != "_"
            }
            for key, panel in self._saved_panels.items()
        }
        write_analysis(path, self.state.wait(), self.selection, view)

    @command
    def restart(self, random_state: Any = None) -> None:
        """Run the swarm again, by default with a new seed. Edits are kept."""
        self.state.restart(random_state)

    def assign(self, cluster: int | None = None, rows: Any = None) -> int:
        """Put ``rows`` (default: the selection) in ``cluster`` (default: new; -1: outliers)."""
        return self.state.assign(cluster, rows)

    def release(self, rows: Any = None) -> None:
        """Let ``rows`` (default: the selection) follow the cut again."""
        self.state.release(rows)

    def merge(self, *clusters: int) -> None:
        """Join ``clusters`` to the first of them."""
        self.state.merge(*clusters)

    def split(self, cluster: int) -> int:
        """Divide one cluster where the tree does, and return the new part's number."""
        return self.state.split(cluster)

    def rename(self, cluster: int, name: str) -> None:
        """Name a cluster; an empty name restores the default."""
        self.state.rename(cluster, name)

    def undo(self) -> None:
        """Take back the last edit."""
        self.state.undo()

    def redo(self) -> None:
        """Make the edit that was last taken back."""
        self.state.redo()

    @command
    def download_saved(self) -> Download:
        return download("clusters.swarm", self.save)

    @command
    def download_gif(self) -> Download:
        return download("swarm.gif", self.to_gif)

    @command
    def download_mesh(self, ending: str) -> Download:
        return download(f"landscape.{ending}", self.save_mesh)


def explore(
    data: Any,
    *,
    n_clusters: int | str = "auto",
    structure: str = "auto",
    columns: Any = None,
    scaling: str = "auto",
    impute: str = "auto",
    roles: Any = None,
    weights: Any = None,
    sheet: str | None = None,
    header: int | None = None,
    metric: Any = "euclidean",
    projection: Any = "swarm",
    scent: str = "walk",
    colour_by: str = CLUSTER,
    random_state: Any = None,
) -> Explorer:
    """Watch the Databionic swarm cluster a table, and steer it. Returns at once.

    Parameters
    ----------
    data : path, array, sparse matrix, or pandas or polars table
        From 2 to 1,000,000 rows. The dashboard says which columns it used, filled and scaled.
    n_clusters : int or "auto"
    structure : {"auto", "compact", "connected"}
    columns, scaling, impute, roles, weights
        As for :func:`swarmwidgets.prepare`.
    sheet, header
        As for :func:`swarmwidgets.read_table`.
    metric : str or callable
        A scipy metric, a function of two rows, or ``"precomputed"``.
    projection : {"swarm", "pca", "tsne", "umap"} or array of shape (n, 2)
    scent : {"walk", "plain"}
        What the bots smell: our walk distance, or the metric itself as in the paper.
    colour_by : str
        A column, ``"(cluster)"``, ``"(row stability)"`` or ``"(cluster stability)"``.
    random_state : int or numpy Generator, optional
        The same number gives the same labels as :class:`swarmwidgets.DatabionicSwarm`.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> explorer = sw.explore(sw.datasets.make_blobs(n_clusters=4), random_state=0)
    >>> explorer.n_clusters
    4
    """
    return Explorer(SwarmState.of(**locals()))


def load(path: str | PathLike[str]) -> Explorer:
    """Open what :meth:`Explorer.save` wrote, without fitting again."""
    from ...studies.swarm.storage import read_analysis

    saved = read_analysis(path)
    explorer = Explorer(SwarmState(saved.settings, saved.stages))
    explorer.selection = saved.selection
    for key, panel in explorer._saved_panels.items():
        names = saved.view.get(key, {}).keys() & panel.trait_names(view=True)
        panel.update(**{name: saved.view[key][name] for name in names})
    return explorer
