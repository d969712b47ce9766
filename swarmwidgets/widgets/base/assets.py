"""The JavaScript libraries, sent once and shared by every widget in the notebook."""

import gzip
import hashlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .model import Model
from .wire import Packed

STATIC = Path(__file__).parents[2] / "static"


class Assets(Model):
    """Gzipped files, and a digest under which the page keeps them once loaded."""

    files = Packed()
    digest = Packed()


def shared_assets() -> Assets:
    assets = _assets()
    if not assets.is_connected:
        _assets.cache_clear()
        assets = _assets()
    return assets


@cache
def _assets() -> Assets:
    # BokehJS must match the installed bokeh, which is too slow to import for the sake of a path.
    spec = find_spec("bokeh")
    assert spec is not None
    paths = {
        "script": STATIC / "app.js",
        "style": STATIC / "app.css",
        "bokeh": Path(str(spec.origin)).parent / "server/static/js/bokeh.min.js",
    }
    files = {name: gzip.compress(path.read_bytes(), 4, mtime=0) for name, path in paths.items()}
    return Assets(files=files, digest=hashlib.sha256(b"".join(files.values())).hexdigest())
