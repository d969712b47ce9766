"""Opens format version 1, which kept edits by cluster number and no roles of columns."""

from typing import Any

import numpy as np
import pandas as pd

from ...data.frames import NOTES
from ...data.preparer import Preparer
from ...dbs.swarm_map import SwarmMap
from .edits import Coast, Edit, Move, Name, Place, Positions
from .labelling import tree_numbers
from .settings import FINEST_CUT

_FOLLOWS_TREE = -2


def complete(manifest: dict[str, Any]) -> None:
    """Its swarms smelt plain distances, and its trees had neither verdict nor scores."""
    manifest["settings"]["scent"] = "plain"
    manifest["tree"] = {"verdict": "", "choices": (), "height_name": "merge height"}


def upgrade(
    manifest: dict[str, Any], arrays: dict[str, Any], data: Any, swarm_map: SwarmMap
) -> dict[str, Any]:
    """Complete ``manifest`` and ``data`` in place, and return the settings that hold the edits."""
    settings, prepared = manifest["settings"], manifest["prepared"]
    settings |= {name: manifest[name] for name in ("n_clusters", "cut_height")}
    notes = prepared["notes"]
    first = next((at for at, note in enumerate(notes) if note.startswith("Used ")), 0)
    prepared["method_notes"] = [note for note in notes[first:] if not note.startswith("Left out")]
    if isinstance(data, pd.DataFrame):
        data.attrs |= {NOTES: notes[:first], **_roles(data.columns, prepared, settings["columns"])}

    hierarchy, cut = swarm_map.hierarchy(settings["structure"]), manifest["n_clusters"]
    handmade = [Place(_rows([]), number) for number in manifest["handmade"]]
    numbers = np.array([*tree_numbers(FINEST_CUT, handmade, manifest["order"]), -1])
    labels, unedited = arrays["labels"], numbers[hierarchy.labels(cut)]
    pins = arrays.get("pins", np.full(len(labels), _FOLLOWS_TREE))
    edits: list[Edit] = []
    for number in np.unique(pins[pins != _FOLLOWS_TREE]).tolist():
        rows, stayed = _rows(pins == number), _rows((unedited == number) & (labels == number))
        edits.append(Move(rows, stayed) if number >= 0 and len(stayed) else Place(rows, number))

    names = {int(number): text for number, text in manifest["names"].items()}
    shown = np.unique(labels[labels >= 0]).tolist()
    for number in sorted(names.keys() & set(numbers[cut:-1].tolist()) - set(shown)):
        # A name that waited for a finer cut goes to the rows that it would have shown on there.
        finer = max(numbers.tolist().index(number) + 1, hierarchy.n_clusters)
        rows = _rows(numbers[hierarchy.labels(min(finer, FINEST_CUT, len(labels)))] == number)
        edits += [Name(rows, names[number])] if len(rows) else []
    edits += [Name(_rows(labels == n), names.get(n, "")) for n in (shown if names else ())]
    if "outline" in arrays:
        edits.append(Coast(arrays["outline"], swarm_map.fingerprint))
    order = tuple(numbers[: max(cut, len(manifest["order"]))].tolist())
    return {"actions": (tuple(edits),) if edits else (), "order": order}


def preparer_of(data: Any, manifest: dict[str, Any]) -> Preparer:
    """One that prepares as version 1 did, which took every column in use as a number."""
    if not isinstance(data, pd.DataFrame):
        return Preparer().fit(data)
    columns, scaling, impute = (manifest["prepared"][k] for k in ("columns", "scaling", "impute"))
    return Preparer(columns, scaling, impute, roles=dict.fromkeys(columns, "number")).fit(data)


def _roles(columns: pd.Index, prepared: dict[str, Any], asked: Any) -> dict[str, Any]:
    """What a file's header had said of its columns is known only from the notes and the result."""
    account = " ".join(prepared["notes"])
    unused = [name for name in columns if name not in prepared["columns"]]

    def noted(reason: str) -> str | None:
        return next((name for name in unused if f" {name} ({reason})" in account), None)

    roles = {"label_column": noted("known classes"), "key_column": noted("identifier")}
    ignored = [name for name in unused if name not in roles.values()]
    return roles | {"ignored_columns": ignored if asked is None else []}


def _rows(mask: Any) -> Positions:
    return np.flatnonzero(mask).astype(np.int32)
