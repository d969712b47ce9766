"""One offline page that holds a component, its state and the code that draws them."""

import base64
import gzip
import html
import json
from os import PathLike
from typing import Any

from ...common.files import replacing
from .assets import STATIC
from .model import Model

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


def write_page(path: str | PathLike[str], root: Model, title: str) -> None:
    models = {
        model.model_id: model.get_state([key for key in model.keys if key not in _UNUSED])
        for model in root.walk()
    }
    snapshot = json.dumps({"root": root.model_id, "models": models}, default=_tag_bytes)
    page = _PAGE.format(
        title=html.escape(title or "swarmwidgets"),
        models=base64.b64encode(gzip.compress(snapshot.encode(), 6)).decode(),
        script=(STATIC / "offline.js").read_text(encoding="utf-8"),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _tag_bytes(buffer: Any) -> dict[str, str]:
    return {"__bytes__": base64.b64encode(buffer).decode()}
