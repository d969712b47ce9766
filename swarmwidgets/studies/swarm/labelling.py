"""Labels and names at every cut, as a function of the tree and the list of edits."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...common.cut_tree import CutTree
from ...scenes.cuts import Cuts, tally
from .edits import Coast, Edit, Move, Name, Place, Positions, Release
from .settings import FINEST_CUT

if TYPE_CHECKING:
    from ...dbs.hierarchy import Hierarchy

# A later name replaces an earlier one that fits hardly better: both are for the same cluster.
SAME_CLUSTER = 0.9
# A rule still describes a cluster while it keeps this share of the F1 score that it had.
STILL_DESCRIBES = 0.9


@dataclass(frozen=True, eq=False)
class Labelling:
    """The cuts, the names that show at each, and how many rows are placed by hand."""

    cuts: Cuts
    names: list[dict[int, str]]
    placed: int


class _Home(NamedTuple):
    """At each cut: the cluster with most of some rows, and how well it matches them."""

    label: NDArray[np.intp]
    size: NDArray[np.float64]
    is_mostly_them: NDArray[np.bool_]
    jaccard: NDArray[np.float64]


def tree_numbers(size: int, edits: Sequence[Edit], order: Sequence[int] = ()) -> list[int]:
    """The number shown for each of ``size`` tree labels; the first ones follow ``order``."""
    handmade = {edit.number for edit in edits if isinstance(edit, Place)}
    spare = (number for number in count() if number not in handmade and number not in order)
    first = [next(spare) if number in handmade else number for number in order]
    return [*first, *islice(spare, size)][:size]


def label_rows(
    hierarchy: "Hierarchy", tree: CutTree, edits: Sequence[Edit], order: Sequence[int]
) -> Labelling:
    """Apply the edits in turn, at all cuts of ``tree`` at once."""
    edits = [edit for edit in edits if not isinstance(edit, Coast)]
    numbers = tree_numbers(len(tree.labels), edits, order)
    rows = _GroupedRows(tree, edits, numbers)
    unedited, placed = rows.table.copy(), np.zeros(len(rows.sizes), bool)
    named = []
    for edit in edits:
        assert not isinstance(edit, Coast)
        if isinstance(edit, Name):
            named.append((edit, rows.home(edit.rows)))
            continue
        chosen = rows.among(edit.rows)
        placed[chosen] = not isinstance(edit, Release)
        if isinstance(edit, Move):
            rows.table[:, chosen] = rows.destination(edit)[:, None]
        else:
            rows.table[:, chosen] = edit.number if isinstance(edit, Place) else unedited[:, chosen]

    below = hierarchy.linkage[: len(hierarchy.linkage) + 1 - len(numbers), 2]
    sizes = rows.count().astype(np.int32)
    choices = tuple(choice for choice in hierarchy.choices if choice[0] <= FINEST_CUT)
    about = below.max(initial=0), hierarchy.height_name, choices
    cuts = Cuts(tree, rows.table, rows.groups, sizes, rows.leaf_labels(), *about)
    return Labelling(cuts, _names(rows, named), int(rows.sizes[placed].sum()))


class _GroupedRows:
    """Rows that neither the tree nor any edit tells apart form a group, and are labelled as one."""

    def __init__(self, tree: CutTree, edits: Sequence[Edit], numbers: list[int]) -> None:
        self.groups, origins = tree.group_of_row.astype(np.int32), np.arange(tree.labels.shape[1])
        for rows in (v for edit in edits for v in vars(edit).values() if isinstance(v, np.ndarray)):
            halves = 2 * self.groups
            halves[rows] += 1
            occurs = np.bincount(halves) > 0
            self.groups = (np.cumsum(occurs, dtype=np.int32) - 1)[halves]
            origins = origins[np.flatnonzero(occurs) // 2]
        self.sizes = np.bincount(self.groups)
        self.leaves = tree.labels[-1, origins]
        self.table = np.array([*numbers, -1], np.int16)[tree.labels[:, origins]]
        self._width = 2 + max(numbers + [edit.number for edit in edits if isinstance(edit, Place)])

    def among(self, rows: Positions) -> NDArray[np.bool_]:
        return np.bincount(self.groups[rows], minlength=len(self.sizes)) > 0

    def count(self, rows: Positions | None = None) -> NDArray[np.float64]:
        chosen = slice(None) if rows is None else self.among(rows)
        return tally(self.table[:, chosen], self.sizes[chosen], self._width)

    def destination(self, move: Move) -> NDArray[np.intp]:
        # Where the whole target is outliers, the moved rows decide among themselves.
        votes = (self.count(move.target) * (1 + len(move.rows)) + self.count(move.rows))[:, :-1]
        return np.where(votes.any(axis=1), votes.argmax(axis=1), -1)

    def home(self, rows: Positions) -> _Home:
        held = self.count(rows)[:, :-1]
        label, shared = held.argmax(axis=1), held.max(axis=1)
        size = self.count()[np.arange(len(label)), label]
        jaccard = shared / (size + len(rows) - shared)
        return _Home(np.where(shared > 0, label, -1), size, 2 * shared > size, jaccard)

    def leaf_labels(self) -> NDArray[np.int16]:
        """The cluster that holds most of each leaf's rows."""
        found = np.full((len(self.table), len(self.table)), -1, np.int16)
        for leaf in np.unique(self.leaves[self.leaves >= 0]):
            own = self.leaves == leaf
            votes = tally(self.table[:, own], self.sizes[own], self._width).argmax(axis=1)
            found[:, leaf] = np.where(votes == self._width - 1, -1, votes)
        return found


def _names(rows: _GroupedRows, named: list[tuple[Name, _Home]]) -> list[dict[int, str]]:
    """A name shows on the cluster that is mostly its rows, or was until rows were moved into it."""
    best: list[dict[int, tuple[float, str]]] = [{} for _ in rows.table]
    for name, then in named:
        now = rows.home(name.rows)
        shows = now.is_mostly_them | (then.is_mostly_them & (then.label == now.label))
        if name.fitting is not None:
            hits = rows.count(name.fitting)[np.arange(len(best)), now.label]
            first_hits = np.count_nonzero(np.isin(name.rows, name.fitting))
            first_score = first_hits / (len(name.rows) + len(name.fitting))
            shows &= hits / (now.size + len(name.fitting)) >= STILL_DESCRIBES * first_score
        matches = np.maximum(now.jaccard, then.jaccard)
        for cut in np.flatnonzero(shows):
            label = int(now.label[cut])
            if matches[cut] >= SAME_CLUSTER * best[cut].get(label, (0, ""))[0]:
                best[cut][label] = matches[cut], name.text
    return [{label: text for label, (_, text) in cut.items() if text} for cut in best]
