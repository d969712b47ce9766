"""A panel that shows a bokeh figure."""

import json
from typing import TYPE_CHECKING, Any

import traitlets

from .component import Component
from .wire import Packed

if TYPE_CHECKING:
    from bokeh.models import LayoutDOM


class BokehPanel(Component):
    """Sends a figure once, and after that only changes to its named models."""

    _renderer = traitlets.Unicode("bokeh").tag(sync=True)
    _figure = traitlets.Unicode().tag(sync=True)
    _patch = Packed()

    def draw(self, figure: "LayoutDOM", **changes: dict[str, Any]) -> None:
        """Replace the figure. Slow: use :meth:`patch` for what follows a slider."""
        from bokeh.embed import json_item

        self.update(_figure=json.dumps(json_item(figure)), _patch=changes)

    def patch(self, **changes: dict[str, Any]) -> None:
        """Set properties by model name, as in ``patch(bars={"data": {"x": x}})``."""
        patch = self._patch or {}
        self._patch = patch | {name: patch.get(name, {}) | new for name, new in changes.items()}
