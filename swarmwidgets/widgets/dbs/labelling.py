"""The part of the explorer's state that turns a tree, a cut and hand edits into labels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from numbers import Integral
from typing import TYPE_CHECKING, Any

import numpy as np
import traitlets
from numpy.typing import NDArray

from ..base.component import command
from ..base.rows import RowState
from ..base.wire import Packed
from ..dendrogram import Cut
from .edits import FREE, Edits, History

if TYPE_CHECKING:
    from ...data.prepare import Prepared
    from ...dbs.hierarchy import Hierarchy
    from ...dbs.swarm_map import SwarmMap

USUAL_LEAVES = 30
MOST_CLUSTERS = 250


@dataclass(frozen=True, eq=False)
class Fit:
    """A table, its map and the tree along that map."""

    prepared: "Prepared"
    map: "SwarmMap"
    structure: str
    hierarchy: "Hierarchy"


@dataclass(frozen=True, eq=False)
class Result:
    """One consistent view of what is on screen, for panels that work on other threads."""

    prepared: "Prepared"
    map: "SwarmMap"
    labels: NDArray[np.intp]
    names: Mapping[int, str]
    outline: NDArray[np.float64] | None

    def name(self, label: int) -> str:
        return self.names.get(label) or ("Outliers" if label < 0 else f"Cluster {label}")


class Labelling(RowState, Cut):
    """Labels from the cut and from edits, with undo."""

    result = traitlets.Any(help="A Result, or None until there is one.")
    labels = traitlets.Any()
    lookup = Packed(help="Labels for every cut; see Edits.lookup.")
    cluster_names = Packed({})
    pinned = traitlets.Int(help="Rows placed by hand.").tag(sync=True)
    can_undo = traitlets.Bool().tag(sync=True)
    can_redo = traitlets.Bool().tag(sync=True)

    def __init__(self, n_clusters: int | str = "auto", **traits: Any) -> None:
        self.fit: Fit | None = None
        self.history = History()
        self.order: list[int] = []
        self.wanted_count = n_clusters
        self._source: tuple[Fit, Edits, dict[str, Any]] | None = None
        super().__init__(**traits)

    def check_count(self, wanted: Any) -> None:
        most = min(len(self.table), MOST_CLUSTERS)
        whole = isinstance(wanted, Integral) and not isinstance(wanted, bool)
        if not (1 <= int(wanted) <= most if whole else wanted == "auto"):
            raise ValueError(
                f"n_clusters must be 'auto' or a whole number from 1 to {most}; got {wanted!r}."
            )

    def resolve_count(self, count: Any) -> int:
        self.check_count(count)
        self.wanted_count = count
        if self.fit is None:
            return self.n_clusters
        k = self._count_for(self.fit)
        if k > len(self.cut_tree.labels):
            self._tabulate(self.fit, k)
        return k

    def show_fit(self, fit: Fit | None) -> None:
        """Put a new tree on screen. Edits stay with their rows, and names with their clusters."""
        before, edits = self.fit, self.history.now
        if fit is None:
            self.fit = self._source = None
            self.history, self.order = History(), []
            self.update(cut_tree=None, lookup=None, result=None, labels=None, cluster_names={})
            self.update(pinned=0, can_undo=False, can_redo=False)
            return
        if before is not None:
            if before.map is not fit.map:
                self.history.forget_outlines()
            if edits.pinned or edits.names or self.can_undo or self.can_redo:
                self._carry_numbers_over(before, fit)
        self.fit = fit
        with self.hold_sync():
            # No observer may pair the new table with the old count.
            self._source = None
            self.cut_tree = self._cut_tree(fit, self._count_for(fit))
            self.n_clusters = self.wanted_count
            self._publish()

    def _count_for(self, fit: Fit) -> int:
        automatic = min(fit.hierarchy.n_clusters, MOST_CLUSTERS)
        return automatic if self.wanted_count == "auto" else int(self.wanted_count)

    def _cut_tree(self, fit: Fit, k: int) -> Any:
        return fit.hierarchy.cut_tree(min(max(USUAL_LEAVES, k + 10), MOST_CLUSTERS))

    def _tabulate(self, fit: Fit, k: int) -> None:
        with self.hold_sync():
            self.cut_tree = self._cut_tree(fit, k)
            self._publish()

    def _carry_numbers_over(self, before: Fit, after: Fit) -> None:
        from ...dbs.consensus import align

        k = self.wanted_count = self.n_clusters
        matched = align(after.hierarchy.labels(k), before.hierarchy.labels(k))
        labels, first_rows = np.unique(after.hierarchy.labels(k), return_index=True)
        self.order = self.cluster_numbers[matched[first_rows[labels >= 0]]].tolist()

    def _publish(self) -> None:
        assert self.fit is not None
        edits = self.history.now
        numbers = edits.numbers(self.order, len(self.cut_tree.labels))
        lookup = edits.lookup(self.cut_tree, numbers)
        self._source = (self.fit, edits, lookup)
        self.update(
            lookup=lookup,
            cluster_numbers=numbers,
            cluster_names=dict(edits.names),
            pinned=edits.pinned,
            can_undo=bool(self.history.past),
            can_redo=bool(self.history.future),
        )
        self._relabel()

    @traitlets.observe("n_clusters")
    def _relabel(self, _change: Any = None) -> None:
        # The cut can move on one thread while a fit lands on another; the later one must win.
        done = None
        while (source := self._source) and done != (id(source), self.n_clusters):
            done = (id(source), self.n_clusters)
            fit, edits, lookup = source
            table = lookup["table"]
            labels = table[min(done[1], len(table)) - 1].astype(np.intp)[lookup["groups"]]
            labels.flags.writeable = False
            self.result = Result(fit.prepared, fit.map, labels, edits.names, edits.outline)
            self.labels = labels

    @command
    def assign(self, cluster: int | None = None, rows: Any = None) -> int:
        """Put ``rows`` (by default the selection) in ``cluster`` (by default a new one).

        Cluster -1 marks them as outliers. Returns the cluster's number.
        """
        rows, edits = self._rows_to_edit(rows), self.history.now
        if cluster is None:
            used = {*self.cluster_numbers[: self.n_clusters], *np.unique(self.labels)}
            used |= {*edits.handmade, *edits.names, *self.order}
            cluster = next(number for number in count() if number not in used)
            edits = replace(edits, handmade=(*edits.handmade, cluster))
        elif cluster != -1:
            self._check_clusters([cluster])
        self._do(edits.pin(rows, cluster, len(self.table)))
        return cluster

    @command
    def release(self, rows: Any = None) -> None:
        """Hand ``rows`` (by default the selection) back to the tree."""
        self._do(self.history.now.pin(self._rows_to_edit(rows), FREE, len(self.table)))

    @command
    def merge(self, *clusters: int) -> None:
        """Join ``clusters`` (by default those in the selection) to the first of them."""
        chosen = self._check_clusters(clusters or self._selected_clusters())
        if len(chosen) < 2:
            raise ValueError("Merging takes two or more clusters. Shift-click to select several.")
        self.assign(chosen[0], np.isin(self.labels, chosen[1:]))

    @command
    def split(self, cluster: int | None = None) -> int:
        """Divide one cluster where the tree does. Returns the new part's number."""
        cluster = self._one_cluster(cluster)
        rows = np.flatnonzero(self.labels == cluster)
        assert self.fit is not None
        tree = self.fit.hierarchy.cut_tree(MOST_CLUSTERS)
        for cut in tree.labels[1:]:
            parts = cut[tree.group_of_row[rows]]
            sizes = np.bincount(parts[parts >= 0])
            if np.count_nonzero(sizes) > 1:
                return self.assign(None, rows[(parts >= 0) & (parts != sizes.argmax())])
        raise ValueError("The tree does not divide this cluster. Lasso a part to make a new one.")

    @command
    def rename(self, cluster: int | None, name: str) -> None:
        """Name a cluster; an empty name restores the default."""
        self.rename_all({self._one_cluster(cluster): name})

    def rename_all(self, names: Mapping[int, str]) -> None:
        """Name several clusters, as one step to undo."""
        self._check_clusters(names)
        merged = {**self.history.now.names, **{int(k): str(v).strip() for k, v in names.items()}}
        self._do(replace(self.history.now, names={k: v for k, v in merged.items() if v}))

    @command
    def draw_island(self, outline: Any = None) -> None:
        """Use the island inside these (row, column) corners; None is the automatic one."""
        from ...dbs.island import island_from_outline

        self.wait()
        if outline is not None:
            outline = np.array(outline, float)
            island_from_outline(outline, self.result.map.grid_shape)
        self._do(replace(self.history.now, outline=outline))

    @command
    def undo(self) -> None:
        """Take back the last edit."""
        self.wait()
        self.history.undo()
        self._publish()

    @command
    def redo(self) -> None:
        """Make the edit that was last taken back."""
        self.wait()
        self.history.redo()
        self._publish()

    def _do(self, edits: Edits) -> None:
        self.history.do(edits)
        self._publish()

    def _rows_to_edit(self, rows: Any) -> NDArray[np.int32]:
        self.wait()
        rows = self.selection if rows is None else self.row_positions(rows)
        if not len(rows):
            raise ValueError("No rows are selected. Lasso some, or click a cluster in the legend.")
        return rows

    def _selected_clusters(self) -> list[int]:
        """Largest share of the selection first."""
        rows = self._rows_to_edit(None)
        clusters, sizes = np.unique(self.labels[rows], return_counts=True)
        return [int(c) for c in clusters[np.argsort(-sizes, kind="stable")] if c >= 0]

    def _one_cluster(self, cluster: int | None) -> int:
        chosen = self._check_clusters(self._selected_clusters() if cluster is None else [cluster])
        if len(chosen) != 1:
            raise ValueError("Select rows of exactly one cluster, or click it in the legend.")
        return chosen[0]

    def _check_clusters(self, clusters: Iterable[int]) -> list[int]:
        self.wait()
        present = np.unique(self.labels[self.labels >= 0]).tolist()
        for cluster in clusters:
            if cluster not in present:
                raise ValueError(f"There is no cluster {cluster!r}; the clusters are {present}.")
        return [int(cluster) for cluster in dict.fromkeys(clusters)]
