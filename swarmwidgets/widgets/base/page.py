"""One offline page that holds a component, its state and the code that draws them."""

import base64
import gzip
import html
import json
from collections.abc import Generator, Iterable
from os import PathLike
from typing import Any

import pandas as pd

from ...common.files import replacing
from ...common.steps import finish
from .assets import STATIC
from .model import Model
from .wire import pack

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title}</title>
<body style="max-width: 1400px; margin: 16px auto; padding: 0 12px">
<main></main>
<script type="application/octet-stream" id="models">{models}</script>
<script type="module">{script}</script>
</body>
</html>
"""
_UNUSED = ("_esm", "layout")
INDEX = "(index)"


def page_contents(root: Any) -> dict[str, list[str]]:
    """The columns that a page of ``root`` always holds, and those that it holds on request."""
    snapshot = root.state.wait()
    if snapshot.prepared is None:
        return {"held": [], "optional": []}
    table = snapshot.prepared.table
    in_use = (name for panel in root.walk() for name in panel.columns_in_use(snapshot))
    held = dict.fromkeys([*snapshot.prepared.columns, *in_use])
    names = [INDEX] * (not table.index.equals(pd.RangeIndex(len(table)))) + list(table.columns)
    return {"held": list(held), "optional": [name for name in names if name not in held]}


def write_page(path: str | PathLike[str], root: Any, assets: Model, include: Iterable[Any]) -> None:
    """Every panel is drawn afresh, from a snapshot that has lost the table's other columns."""
    state, panels = root.state, root.walk()
    snapshot, contents = state.wait(), page_contents(root)
    held = {*contents["held"], *_included(include, snapshot.prepared)}
    if snapshot.prepared is not None:
        snapshot = snapshot.only(held, INDEX in held)

    references = {id(model): f"anywidget:{n}" for n, model in enumerate([assets, state, *panels])}
    drawn: list[tuple[Model, dict[str, Any]]] = [(assets, {})]
    drawn.append((state, state.page(snapshot, state.stages.copy()) | {"error": ""}))
    for panel in panels:
        stage = panel.stages.copy()
        quick, slow = panel.draw(snapshot, stage), panel.draw_slowly(snapshot, stage)
        slow = finish(slow) if isinstance(slow, Generator) else slow
        drawn.append((panel, quick | slow | panel.draw_page(snapshot, stage) | {"_assets": assets}))
    models = {
        references[id(model)]: pack(
            {key: getattr(model, key) for key in model.keys if key not in _UNUSED} | traits,
            refer=lambda other: references[id(other)],
        )
        for model, traits in drawn
    }
    described = json.dumps({"root": references[id(root)], "models": models}, default=_tag_bytes)
    page = _PAGE.format(
        title=html.escape(root.title or "swarmwidgets"),
        models=base64.b64encode(gzip.compress(described.encode(), 6)).decode(),
        script=(STATIC / "offline.js").read_text(encoding="utf-8"),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _included(include: Any, prepared: Any) -> Iterable[str]:
    table = pd.DataFrame() if prepared is None else prepared.table
    for name in map(str, [include] if isinstance(include, str) else include):
        if name not in (*table.columns, INDEX, *map(str, filter(None, table.index.names))):
            raise ValueError(f"include names {name!r}, which is no column of the table.")
        yield name if name in table.columns else INDEX


def _tag_bytes(buffer: Any) -> dict[str, str]:
    return {"__bytes__": base64.b64encode(buffer).decode()}
