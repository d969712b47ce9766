"""A panel that shows a bokeh figure."""

import json
from collections.abc import Callable
from typing import Any

import traitlets

from .component import Component
from .wire import Packed


class BokehPanel(Component):
    """Sends a figure once, and after that only ``_patch``: properties by model name."""

    _renderer = traitlets.Unicode("bokeh").tag(sync=True)
    _figure = traitlets.Unicode().tag(sync=True)
    _patch = Packed()


def figure_json(make: Callable[..., Any], *arguments: Any) -> str:
    """Slow, so it is a stage of its own."""
    from bokeh.embed import json_item

    return json.dumps(json_item(make(*arguments)))
