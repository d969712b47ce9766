"""Panels in a grid, over one state."""

from collections.abc import Sequence
from typing import Any

import traitlets

from .component import Component
from .model import Model
from .state import State
from .wire import Packed

Cell = tuple[int, Component | Sequence[Component]]


class Dashboard(Component):
    """Lays out ``cells``, each a width in twelfths and a panel, or several panels as tabs."""

    _renderer = traitlets.Unicode("dashboard").tag(sync=True)
    _cells = Packed(())

    def __init__(self, state: State, cells: Sequence[Cell], **traits: Any) -> None:
        described = []
        for span, content in cells:
            panels = [content] if isinstance(content, Component) else list(content)
            for hidden in panels[1:]:
                hidden.active = False
            described.append({"span": span, "panels": panels})
        super().__init__(state, _cells=described, height=0, **traits)

    def parts(self) -> list[Model]:
        return [*super().parts(), *(panel for cell in self._cells for panel in cell["panels"])]

    def close(self) -> None:
        """Take the dashboard off the screen and stop its work. Results stay readable."""
        # Also called on an object whose constructor raised.
        if self.comm is not None:
            for model in reversed(self.walk()):
                if model is not self._assets:
                    model.disconnect()
