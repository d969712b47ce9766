"""The swarm's state: its screen, and the commands that edit its clusters."""

from collections.abc import Callable
from typing import Any

import numpy as np
import traitlets

from ...common.validation import check_number
from ...data.frames import MOST_LISTED_COLUMNS, counted
from ...data.source import opened
from ...studies.stages import Stages
from ...studies.swarm import actions
from ...studies.swarm.edits import Edit, Positions, Release
from ...studies.swarm.labelling import Labelling
from ...studies.swarm.settings import COLOURINGS, FINEST_CUT, SwarmSettings
from ...studies.swarm.study import SwarmSnapshot, prepared_for, study_swarm
from ..base.component import command
from ..base.state import Playback, Traits
from ..base.wire import Packed, pack
from .files import FileState


class SwarmState(FileState, Playback):
    study = study_swarm

    n_clusters = Packed(1)
    cut_height = Packed(0.0)
    structure = Packed()
    columns = Packed()
    scaling = Packed()
    impute = Packed()
    roles = Packed()
    weights = Packed()
    metric = Packed()
    scent = Packed()
    projection = Packed().tag(
        to_json=lambda value, _: pack(value if isinstance(value, str) else "")
    )
    colour_by = Packed()
    feature = Packed()

    frames = Packed(help="See Film.arrays.")
    lookup = Packed(help="Labels, sizes and names for every cut.")
    paint = Packed(help="Point colours other than by cluster; see colour_by_column.")
    placed = Packed(help="The new rows that are shown; see place_rows.")
    colour_choices = Packed(())
    can_undo = traitlets.Bool().tag(sync=True)
    can_redo = traitlets.Bool().tag(sync=True)

    def __init__(self, settings: SwarmSettings, stage: Stages | None = None) -> None:
        stage = stage or Stages()
        # Here and not on the worker, so that a table that cannot be used is refused at once.
        super().__init__(settings, prepared_for(settings, stage), stage)

    @classmethod
    def of(cls, data: Any, sheet: Any = None, header: Any = None, **asked: Any) -> "SwarmState":
        table, source = opened(data, sheet, header)
        state = cls(SwarmSettings.of(table, **asked))
        state.came_from(source)
        return state

    def screen(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        prepared, settings = snapshot.prepared, snapshot.settings
        wanted = [prepared.label_column, settings.colour_by]
        listed = [name for name in wanted if name in prepared.table.columns]
        listed += list(prepared.table.columns[:MOST_LISTED_COLUMNS])
        return super().screen(snapshot, stage) | {
            "headlines": stage(_by_cut, snapshot.headlines),
            "frames": snapshot.frames,
            "lookup": snapshot.labelling and stage(_lookup, snapshot.labelling),
            "paint": snapshot.paint,
            "colour_choices": list((COLOURINGS | {name: name for name in listed}).items()),
            "can_undo": bool(settings.actions),
            "can_redo": bool(settings.undone),
            **_placed(snapshot),
        }

    def page(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        # These name files, sheets and columns that the page may not hold.
        return super().page(snapshot, stage) | dict.fromkeys(["file", "roles", "weights"])

    def cue(self, previous: SwarmSnapshot | None, snapshot: SwarmSnapshot) -> Traits:
        """A new run is played from its start. Of one that is over, the end is shown."""
        if previous and previous.film is snapshot.film:
            return {}
        is_over = bool(snapshot.frames and snapshot.frames["complete"])
        return {"playing": not is_over, "position": float(is_over)}

    def summary(self) -> list[str]:
        lines, snapshot = super().summary(), self.finished
        if snapshot and snapshot.settings is self.settings:
            sizes = snapshot.cuts.sizes[snapshot.used["n_clusters"] - 1].tolist()
            lines[1:1] = [f"  {n}: {counted(sizes[c], 'row')}" for c, n in snapshot.names.items()]
        return lines

    def ask(self, **values: Any) -> None:
        if "cut_height" in values and "n_clusters" not in values:
            height = check_number("cut_height", values["cut_height"])
            above = np.count_nonzero(self.wait().hierarchy.linkage[:, 2] > height)
            values["n_clusters"] = min(int(above) + 1, FINEST_CUT)
        super().ask(**values)

    def open_table(self, data: Any) -> None:
        """Start afresh on another table. If it cannot be used, nothing changes."""
        names = ("structure", "scaling", "impute", "metric", "scent", "random_state")
        kept = {name: getattr(self.settings, name) for name in names}
        if kept["metric"] == "precomputed":
            del kept["metric"]
        settings = SwarmSettings.of(data, **kept)
        prepared_for(settings, self.stages)
        self.start_over(settings)

    @command
    def restart(self, random_state: Any = None) -> None:
        self.ask(random_state=random_state)

    @command
    def assign(self, cluster: int | None = None, rows: Any = None) -> int:
        rows = self._rows_to_edit(rows)
        if cluster is None:
            return self.edit(lambda snapshot: [actions.new_cluster(snapshot, rows)])[0].number
        self.edit(lambda snapshot: [actions.move(snapshot, rows, cluster)])
        return cluster

    @command
    def release(self, rows: Any = None) -> None:
        self.edit(lambda _: [Release(self._rows_to_edit(rows))])

    @command
    def merge(self, *clusters: int) -> None:
        self.edit(lambda snapshot: [actions.merge(snapshot, clusters or self._selected_clusters())])

    @command
    def split(self, cluster: int | None = None) -> int:
        chosen = self._selected_clusters() if cluster is None else [cluster]
        if len(chosen) != 1:
            raise ValueError("Select rows of exactly one cluster, or click it in the legend.")
        return self.edit(lambda snapshot: [actions.split(snapshot, chosen[0])])[0].number

    @command
    def rename(self, cluster: int, name: str) -> None:
        self.edit(lambda snapshot: [actions.name(snapshot, cluster, name)])

    @command
    def undo(self) -> None:
        done, undone = self.settings.actions, self.settings.undone
        self.ask(actions=done[:-1], undone=done[-1:] + undone)
        self.wait()

    @command
    def redo(self) -> None:
        done, undone = self.settings.actions, self.settings.undone
        self.ask(actions=done + undone[:1], undone=undone[1:])
        self.wait()

    def edit(self, make: Callable[[SwarmSnapshot], list[Edit]]) -> tuple[Any, ...]:
        """Add the edits that ``make`` derives from the clusters on screen, as one action."""
        action = tuple(make(self.wait()))
        self.ask(actions=(*self.settings.actions, action), undone=())
        self.wait()
        return action

    def _rows_to_edit(self, rows: Any) -> Positions:
        rows = self.selection if rows is None else self.row_positions(rows)
        if not len(rows):
            raise ValueError("No rows are selected. Lasso some, or click a cluster in the legend.")
        return rows

    def _selected_clusters(self) -> list[int]:
        return actions.clusters_of(self.wait(), self._rows_to_edit(None))


def _placed(snapshot: SwarmSnapshot) -> Traits:
    rows = snapshot.settings.new_rows
    try:
        return {"placed": None if rows is None or snapshot.draft else snapshot.place(rows)}
    except ValueError as error:
        return {
            "placed": None,
            "notes": [f"New rows are hidden. {error}", *snapshot.prepared.notes],
        }


def _by_cut(headlines: list[str]) -> dict[str, Any]:
    return {"by": "n_clusters", "texts": dict(enumerate(headlines, 1))}


def _lookup(labelling: Labelling) -> dict[str, Any]:
    cuts = labelling.cuts
    groups = cuts.groups.astype(np.min_scalar_type(cuts.table.shape[1]))
    tables = {"table": cuts.table, "sizes": cuts.sizes, "names": labelling.names}
    return {"groups": groups, **tables, "placed": labelling.placed}
