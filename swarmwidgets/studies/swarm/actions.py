"""What a user does to the clusters on screen, turned into edits by rows."""

from collections.abc import Iterable
from itertools import count
from typing import Any

import numpy as np

from .edits import Coast, Move, Name, Place, Positions, Release
from .labelling import label_rows, tree_numbers
from .settings import FINEST_CUT
from .study import SwarmSnapshot

# A stroke round less than this share of the map is a slip of the hand, not a coast.
SMALLEST_LOOP = 0.05


def members(snapshot: SwarmSnapshot, cluster: int) -> Positions:
    present = [label for label in snapshot.names if label >= 0]
    if cluster not in present:
        raise ValueError(f"There is no cluster {cluster!r}; the clusters are {present}.")
    return np.flatnonzero(snapshot.labels == cluster).astype(np.int32)


def clusters_of(snapshot: SwarmSnapshot, rows: Positions) -> list[int]:
    """The clusters that ``rows`` are in, the one with most of them first."""
    clusters, sizes = np.unique(snapshot.labels[rows], return_counts=True)
    return [int(c) for c in clusters[np.argsort(-sizes, kind="stable")] if c >= 0]


def new_cluster(snapshot: SwarmSnapshot, rows: Positions) -> Place:
    """Its number is past those of this cut and of the automatic one, which so keep theirs."""
    settings = snapshot.settings
    finer = max(snapshot.used["n_clusters"], min(snapshot.hierarchy.n_clusters, FINEST_CUT))
    taken = {*tree_numbers(finer, settings.edits, settings.order), *settings.order}
    taken |= {edit.number for edit in settings.edits if isinstance(edit, Place)}
    return Place(rows, next(number for number in count() if number not in taken))


def move(snapshot: SwarmSnapshot, rows: Positions, cluster: int) -> Move | Place:
    return Place(rows, -1) if cluster == -1 else Move(rows, members(snapshot, cluster))


def merge(snapshot: SwarmSnapshot, clusters: Iterable[int]) -> Move:
    parts = [members(snapshot, cluster) for cluster in dict.fromkeys(clusters)]
    if len(parts) < 2:
        raise ValueError("Merging takes two or more clusters. Shift-click to select several.")
    return Move(np.concatenate(parts), parts[0])


def split(snapshot: SwarmSnapshot, cluster: int) -> Place:
    """All but the largest part, at the first cut that divides the cluster."""
    rows, tree = members(snapshot, cluster), snapshot.hierarchy.cut_tree(FINEST_CUT)
    # Rows that were moved stay with their target. A merge holds its own target, and can be split.
    edits = [e for e in snapshot.settings.edits if isinstance(e, Move | Release)]
    edits = [e for e in edits if isinstance(e, Release) or not np.isin(e.target, e.rows).all()]
    cuts = label_rows(snapshot.hierarchy, tree, edits, ()).cuts
    for cut in cuts.table[1:]:
        parts = cut[cuts.groups[rows]]
        sizes = np.bincount(parts[parts >= 0])
        if np.count_nonzero(sizes) > 1:
            return new_cluster(snapshot, rows[(parts >= 0) & (parts != sizes.argmax())])
    raise ValueError("The tree does not divide this cluster. Lasso a part to make a new one.")


def name(snapshot: SwarmSnapshot, cluster: int, text: str, fits: Any = None) -> Name:
    """``fits`` marks the rows of the rule that the name was made from, if it was."""
    fitting = None if fits is None else np.flatnonzero(fits).astype(np.int32)
    return Name(members(snapshot, cluster), str(text).strip(), fitting)


def coast(snapshot: SwarmSnapshot, outline: Any) -> Coast:
    from ...dbs.island import enclosed_share, island_from_outline

    if not snapshot.map.toroidal:
        raise ValueError("Only the swarm's torus has an island to cut; this projection is flat.")
    if outline is not None:
        outline = island_from_outline(outline, snapshot.map.grid_shape).outline
        if enclosed_share(outline, snapshot.map.grid_shape) < SMALLEST_LOOP:
            raise ValueError("That stroke encloses next to nothing. Draw a loop round the valleys.")
    return Coast(outline, snapshot.map.fingerprint)
