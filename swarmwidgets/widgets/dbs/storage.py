"""The ``.swarm`` file: a zip of JSON, Parquet and NumPy arrays. See docs/saving.md."""

import json
import zipfile
import zlib
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import is_valid_linkage

from ...common.files import replacing
from ...data.parquet import table_from_parquet, table_to_parquet
from ...dbs.flat_projections import available
from ...dbs.hierarchy import Hierarchy
from ...dbs.space import make_space
from ...dbs.swarm_map import SwarmMap
from .edits import Edits, History
from .film import Film
from .labelling import Fit
from .state import SwarmState

FORMAT, VERSION = "swarmwidgets", 1
SETTINGS = ("columns", "scaling", "impute", "structure", "random_state", "colour_by", "feature")
SPARSE_PARTS = ("data", "indices", "indptr")

Arrays = dict[str, Any]


def write_state(state: SwarmState, view: dict[str, Any], path: str | PathLike[str]) -> None:
    """Save ``state`` and the panels' ``view`` settings. A failure leaves an older file whole."""
    state.wait()
    fit, film, edits = state.fit, state.film, state.history.now
    assert fit is not None
    assert film is not None
    table, description = table_to_parquet(state.table)
    prepared, values = fit.prepared, fit.prepared.values
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "table": description,
        "settings": {name: getattr(state, name) for name in SETTINGS},
        "metric": state.metric if isinstance(state.metric, str) else None,
        "projection": state.projection if isinstance(state.projection, str) else None,
        "prepared": {k: getattr(prepared, k) for k in ("columns", "scaling", "impute", "notes")},
        "grid_shape": fit.map.grid_shape,
        "toroidal": fit.map.toroidal,
        "automatic_clusters": int(fit.hierarchy.n_clusters),
        "n_clusters": state.n_clusters,
        "cut_height": state.cut_height,
        "order": state.order,
        "handmade": edits.handmade,
        "names": dict(edits.names),
        "view": view,
    }
    arrays = {
        "embedding": fit.map.embedding,
        "umatrix": fit.map.umatrix,
        "linkage": fit.hierarchy.linkage,
        "outlier_below": fit.hierarchy.outlier_below,
        "labels": state.labels,
        "selection": state.selection,
        "pins": edits.pins,
        "outline": edits.outline,
        "sweeps": np.reshape(film.sweeps, (-1, 4)),
        "frame_sweeps": list(film.frames),
        "frames": list(film.frames.values()),
    }
    if sparse.issparse(values):
        arrays |= {f"values_{part}": getattr(values.tocsr(), part) for part in SPARSE_PARTS}
    else:
        arrays["values"] = values
    if manifest["metric"] is None:
        space = fit.map.space
        arrays |= {"distances": space.matrix, "coordinates": space.coordinates}

    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr("manifest.json", json.dumps(manifest, indent=1))
        archive.writestr("table.parquet", table)
        for name, array in arrays.items():
            if array is not None:
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, array, allow_pickle=False)


def read_state(path: str | PathLike[str]) -> tuple[SwarmState, dict[str, Any]]:
    """The state and the view settings in a file."""
    path = Path(path).expanduser()
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = json.loads(archive.read("manifest.json"))
                if manifest["format"] != FORMAT:
                    raise ValueError("it is in another format")
                if manifest["version"] <= VERSION:
                    return _restore(manifest, archive), manifest["view"]
        except _DAMAGE as error:
            raise ValueError(
                f"{path.name} is damaged, or was not written by Explorer.save ({error})."
            ) from error
    raise ValueError(
        f"{path.name} is in format version {manifest['version']}, and this swarmwidgets reads up "
        f"to {VERSION}. Upgrade swarmwidgets to open it."
    )


_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    LookupError,
    ValueError,
    TypeError,
    EOFError,
    OSError,
    RuntimeError,
)


def _restore(manifest: dict[str, Any], archive: zipfile.ZipFile) -> SwarmState:
    if broken := archive.testzip():
        raise ValueError(f"{broken} fails its checksum")
    arrays: Arrays = {
        name.removesuffix(".npy"): np.load(archive.open(name), allow_pickle=False)
        for name in archive.namelist()
        if name.endswith(".npy")
    }
    data = table = table_from_parquet(archive.read("table.parquet"), manifest["table"])
    saved, settings = manifest["prepared"], manifest["settings"]
    values = arrays.get("values")
    if values is None:
        parts = tuple(arrays[f"values_{part}"] for part in SPARSE_PARTS)
        data = values = sparse.csr_array(parts, shape=(len(table), len(saved["columns"])))
        values.check_format()

    columns = None if sparse.issparse(values) else saved["columns"]
    state = SwarmState(data, columns=columns, scaling="none", impute="zero")
    try:
        prepared = replace(state.prepared, values=values, **saved)
        swarm_map, structure = _map(manifest, arrays, values), settings["structure"]
        fit = Fit(prepared, swarm_map, structure, swarm_map.hierarchy(structure))
        # A projection that cannot be computed here is kept as the coordinates that it gave.
        projection = manifest["projection"]
        if projection not in available():
            projection = fit.map.embedding
        state.set_quietly(
            **settings, metric=manifest["metric"] or _lost_metric, projection=projection
        )
        state.update(prepared=prepared, notes=prepared.notes, selection=arrays["selection"])
        names = {int(label): name for label, name in manifest["names"].items()}
        edits = Edits(arrays.get("pins"), tuple(manifest["handmade"]), names, arrays.get("outline"))
        state.history, state.order = History(edits), manifest["order"]
        state.wanted_count = manifest["n_clusters"]
        state.show_fit(fit)
        state.cut_height = manifest["cut_height"]
        if not np.array_equal(state.labels, arrays["labels"]):
            raise ValueError("its labels do not match its tree")
        frames = dict(zip(arrays["frame_sweeps"].tolist(), arrays["frames"], strict=True))
        sweeps = [tuple(sweep) for sweep in arrays["sweeps"].tolist()]
        state.show_film(Film(fit.map.grid_shape, sweeps, frames), complete=True)
        state.report()
    except Exception:
        state.close()
        raise
    return state


def _map(manifest: dict[str, Any], arrays: Arrays, values: Any) -> SwarmMap:
    if manifest["metric"]:
        space = make_space(values, manifest["metric"])
    elif "distances" in arrays:
        space = make_space(arrays["distances"], "precomputed")
    else:
        space = make_space(arrays["coordinates"])
    shape, toroidal = manifest["grid_shape"], manifest["toroidal"]
    trees = {manifest["settings"]["structure"]: _tree(manifest, arrays)}
    return SwarmMap(
        space, arrays["embedding"], shape, arrays["umatrix"], toroidal=toroidal, hierarchies=trees
    )


def _tree(manifest: dict[str, Any], arrays: Arrays) -> Hierarchy:
    is_valid_linkage(arrays["linkage"], throw=True)
    return Hierarchy(arrays["linkage"], arrays["outlier_below"], manifest["automatic_clusters"])


def _lost_metric(_row: Any, _other: Any) -> float:
    raise ValueError(
        "This map was made with a metric function, which a file cannot hold. "
        "Set .metric to that function before fitting again."
    )
