"""Panels in a grid, over one state."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import traitlets

from .component import Component
from .controls import Control, menu
from .state import State
from .wire import Packed


class Cell(NamedTuple):
    """A panel, or several as tabs, with its width in twelfths and the rows that it spans."""

    columns: int
    content: Component | Sequence[Component]
    rows: int = 1


def export_menu(*items: Control) -> Control:
    # The browser makes the picture, and asks what the page is to hold.
    picture = {"kind": "picture", "label": "Picture of the dashboard (PNG)", "offline": True}
    return menu("Export", *items, {"kind": "page", "label": "Offline page (HTML)"}, picture)


class Dashboard(Component):
    """``cells`` fill one screen, in rows of the CSS heights ``rows``; ``below`` follows as tabs."""

    _renderer = traitlets.Unicode("dashboard").tag(sync=True)
    _cells = Packed(())
    _rows = traitlets.Unicode().tag(sync=True)
    _below = Packed(())

    def __init__(
        self,
        state: State,
        cells: Sequence[Cell],
        rows: str,
        below: Sequence[Component] = (),
        **traits: Any,
    ) -> None:
        described = [
            {"columns": columns, "rows": spanned, "panels": _tabs(content)}
            for columns, content, spanned in cells
        ]
        layout = {"_cells": described, "_rows": rows, "_below": _tabs(below), "height": 0}
        super().__init__(state, **layout | traits)

    def savefig(
        self,
        path: str | PathLike[str],
        panel: str | None = None,
        width: float = 6.5,
        dpi: float = 300,
    ) -> Path:
        """Write a picture as PNG, SVG or PDF, by the path's ending. It needs no browser.

        ``panel`` is its title in lower case, by default the main one. ``width`` is in inches.
        """
        from ...figures.save import save_figure
        from ...figures.screen import Screen

        return save_figure(Screen(self.state, self.walk()), path, panel, width, dpi)

    def walk(self) -> list[Component]:
        return [*(panel for cell in self._cells for panel in cell["panels"]), *self._below, self]


def _tabs(content: Component | Sequence[Component]) -> list[Component]:
    panels = [content] if isinstance(content, Component) else list(content)
    for hidden in panels[1:]:
        hidden.active = False
    return panels
