"""The ``.swarm`` file: a zip of JSON, Parquet and NumPy arrays. See docs/saving.md."""

import json
import zipfile
import zlib
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import is_valid_linkage

from ...common.files import replacing
from ...data.parquet import table_from_parquet, table_to_parquet
from ...data.prepare import prepare_with
from ...data.preparer import Preparer
from ...dbs.flat_projections import available
from ...dbs.hierarchy import Hierarchy
from ...dbs.space import make_space
from ...dbs.swarm_map import SwarmMap
from ...scenes.film import Film
from ..stages import Stages
from . import version1
from .edits import Action, Edit
from .settings import SwarmSettings
from .study import SwarmSnapshot, clustered, stages_that_know

FORMAT, VERSION = "swarmwidgets", 2
_SETTINGS = (
    *("n_clusters", "structure", "columns", "scaling", "impute", "roles", "weights"),
    *("scent", "colour_by", "random_state", "feature", "cut_height", "leaves", "order"),
)
_PREPARED = ("notes", "method_notes")
_TREE = ("verdict", "choices", "height_name")
_LEARNT = "preparer_"
_SPARSE_PARTS = ("data", "indices", "indptr")
_EDITS = {kind.__name__: kind for kind in get_args(Edit)}
_DAMAGE = (zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, EOFError)

Arrays = dict[str, Any]


class Saved(NamedTuple):
    """A file's settings, stages that know their results, the selection and the panels' traits."""

    settings: SwarmSettings
    stages: Stages
    selection: np.ndarray
    view: dict[str, dict[str, Any]]


def write_analysis(
    path: str | PathLike[str], snapshot: SwarmSnapshot, selection: np.ndarray, view: dict[str, Any]
) -> None:
    """An older file is replaced only once the new one has been opened."""
    settings, swarm_map, film = snapshot.settings, snapshot.map, snapshot.film
    values = snapshot.prepared.values
    arrays = {
        "embedding": swarm_map.embedding,
        "umatrix": swarm_map.umatrix,
        "linkage": snapshot.hierarchy.linkage,
        "outlier_below": snapshot.hierarchy.outlier_below,
        "labels": snapshot.labels,
        "selection": selection,
        "sweeps": np.reshape(film.sweeps, (-1, 4)),
        "frame_sweeps": list(film.frames),
        "frames": list(film.frames.values()),
    }
    if sparse.issparse(values):
        arrays |= {f"values_{part}": getattr(values.tocsr(), part) for part in _SPARSE_PARTS}
    else:
        arrays["values"] = values
    if callable(settings.metric):
        arrays |= {"distances": swarm_map.space.matrix, "coordinates": swarm_map.space.coordinates}
    table, description = table_to_parquet(snapshot.prepared.table)
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "table": description,
        "settings": {name: getattr(settings, name) for name in _SETTINGS},
        "metric": None if callable(settings.metric) else settings.metric,
        "projection": settings.projection if isinstance(settings.projection, str) else None,
        "prepared": {name: getattr(snapshot.prepared, name) for name in _PREPARED},
        "grid_shape": swarm_map.grid_shape,
        "toroidal": swarm_map.toroidal,
        "automatic_clusters": int(snapshot.hierarchy.n_clusters),
        "tree": {name: getattr(snapshot.hierarchy, name) for name in _TREE},
        "actions": [_describe(action, arrays) for action in settings.actions],
        "undone": [_describe(action, arrays) for action in settings.undone],
        "view": view,
    }
    _keep_preparer(snapshot.prepared.preparer, manifest, arrays)
    with replacing(path) as draft:
        with zipfile.ZipFile(draft, "w") as archive:
            archive.writestr("manifest.json", json.dumps(manifest, indent=1))
            archive.writestr("table.parquet", table)
            for name, array in arrays.items():
                if array is not None:
                    with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                        np.save(member, array, allow_pickle=False)
        try:
            read_analysis(draft)
        except ValueError as error:
            raise ValueError(
                f"Nothing was saved, because the file would not open again ({error.__cause__})."
            ) from error


def read_analysis(path: str | PathLike[str]) -> Saved:
    path = Path(path).expanduser()
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = json.loads(archive.read("manifest.json"))
                if manifest["format"] != FORMAT:
                    raise ValueError("it is in another format")
                if manifest["version"] <= VERSION:
                    return _restore(manifest, archive)
        except (*_DAMAGE, OSError, RuntimeError) as error:
            raise ValueError(
                f"{path.name} is damaged, or was not written by Explorer.save ({error})."
            ) from error
    raise ValueError(
        f"{path.name} is in format version {manifest['version']}, and this swarmwidgets reads up "
        f"to {VERSION}. Upgrade swarmwidgets to open it."
    )


def _keep_preparer(preparer: Preparer, manifest: dict[str, Any], arrays: Arrays) -> None:
    manifest["preparer"], learnt = preparer.state()
    arrays |= {f"{_LEARNT}{name}": array for name, array in learnt.items()}


def _describe(action: Action, arrays: Arrays) -> list[dict[str, Any]]:
    """The edits as JSON. Their arrays are added to ``arrays``, and referred to by name."""

    def stored(value: Any) -> Any:
        if not isinstance(value, np.ndarray):
            return value
        arrays[name := f"edit_{len(arrays)}"] = value
        return {"array": name}

    return [
        {"kind": type(edit).__name__} | {key: stored(value) for key, value in vars(edit).items()}
        for edit in action
    ]


def _edit(arrays: Arrays, kind: str, **fields: Any) -> Edit:
    return _EDITS[kind](
        **{key: arrays[v["array"]] if isinstance(v, dict) else v for key, v in fields.items()}
    )


def _restore(manifest: dict[str, Any], archive: zipfile.ZipFile) -> Saved:
    if broken := archive.testzip():
        raise ValueError(f"{broken} fails its checksum")
    arrays: Arrays = {
        name.removesuffix(".npy"): np.load(archive.open(name), allow_pickle=False)
        for name in archive.namelist()
        if name.endswith(".npy")
    }
    data = table_from_parquet(archive.read("table.parquet"), manifest["table"])
    if (values := arrays.get("values")) is None:
        parts = tuple(arrays[f"values_{part}"] for part in _SPARSE_PARTS)
        shape = len(data), len(manifest.get("preparer", manifest["prepared"])["columns"])
        data = values = sparse.csr_array(parts, shape=shape)
        values.check_format()
    if manifest["version"] == 1:
        version1.complete(manifest)
    swarm_map = _map(manifest, arrays, values)
    if manifest["version"] == 1:
        history = version1.upgrade(manifest, arrays, data, swarm_map)
        _keep_preparer(version1.preparer_of(data, manifest), manifest, arrays)
    else:
        history = {
            key: tuple(tuple(_edit(arrays, **edit) for edit in action) for action in manifest[key])
            for key in ("actions", "undone")
        }
    # A projection that cannot be computed here is kept as the coordinates that it gave.
    known = manifest["projection"] in available()
    settings = SwarmSettings.of(
        data,
        metric=manifest["metric"] or _lost_metric,
        projection=manifest["projection"] if known else swarm_map.embedding,
        **manifest["settings"] | history,
    )
    learnt = {name.removeprefix(_LEARNT): a for name, a in arrays.items() if _LEARNT in name}
    prepared = prepare_with(Preparer.from_state(manifest["preparer"], learnt), settings.data)
    prepared = replace(prepared, values=values, **{k: manifest["prepared"][k] for k in _PREPARED})
    frames = dict(zip(arrays["frame_sweeps"].tolist(), arrays["frames"], strict=True))
    film = Film(swarm_map.grid_shape, list(map(tuple, arrays["sweeps"].tolist())), frames)
    stages = stages_that_know(settings, prepared, swarm_map, film)
    tree = swarm_map.hierarchy(settings.structure)
    labels = clustered(SwarmSnapshot(settings=settings), swarm_map, tree, stages).labels
    if not np.array_equal(labels, arrays["labels"]):
        raise ValueError("its labels do not match its tree")
    return Saved(settings, stages, arrays["selection"], manifest["view"])


def _map(manifest: dict[str, Any], arrays: Arrays, values: Any) -> SwarmMap:
    if manifest["metric"]:
        space = make_space(values, manifest["metric"])
    elif "distances" in arrays:
        space = make_space(arrays["distances"], "precomputed")
    else:
        space = make_space(arrays["coordinates"])
    is_valid_linkage(arrays["linkage"], throw=True)
    found = manifest["tree"] | {"choices": tuple(map(tuple, manifest["tree"]["choices"]))}
    count = manifest["automatic_clusters"]
    tree = Hierarchy(arrays["linkage"], arrays["outlier_below"], count, **found)
    shape, trees = manifest["grid_shape"], {manifest["settings"]["structure"]: tree}
    return SwarmMap(
        space,
        arrays["embedding"],
        shape,
        arrays["umatrix"],
        toroidal=manifest["toroidal"],
        hierarchies=trees,
        scent=manifest["settings"]["scent"],
    )


def _lost_metric(_row: Any, _other: Any) -> float:
    raise ValueError(
        "This map was made with a metric function, which a file cannot hold. "
        "Set .metric to that function before fitting again."
    )
