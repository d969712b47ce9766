"""Choose a dashboard's picture by name, and write it."""

import threading
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib.style

from ..common.files import replacing
from ..common.validation import check_choice, check_number
from ..studies.fuzzy.study import FuzzySnapshot
from ..studies.lab.study import LabSnapshot
from ..studies.minima.study import MinimaSnapshot
from ..studies.swarm.study import SwarmSnapshot
from ..studies.universes import UniverseSnapshot
from . import fuzzy, lab, minima, swarm, universes
from .screen import Screen
from .sheet import STYLE, Sheet

#: The first of each dashboard's panels is its default.
PANELS: dict[type, Mapping[str, Callable[[Sheet, Screen], None]]] = {
    SwarmSnapshot: swarm.PANELS,
    FuzzySnapshot: fuzzy.PANELS,
    UniverseSnapshot: universes.PANELS,
    MinimaSnapshot: minima.PANELS,
    LabSnapshot: lab.PANELS,
}
#: By ending. Without a date, the same picture is the same file.
METADATA: dict[str, dict[str, None]] = {
    ".png": {},
    ".svg": {"Date": None},
    ".pdf": {"CreationDate": None},
}
#: A journal's single column. Any narrower, and the labels leave no room for the picture.
NARROWEST_INCHES = 3
#: Fonts cannot draw 8-point text with much less.
LOWEST_DPI = 30
# Matplotlib reads how to embed fonts only from its global settings, so they are borrowed in turn.
_SETTINGS_LOCK = threading.Lock()


def save_figure(
    screen: Screen, path: str | PathLike[str], panel: str | None, width: float, dpi: float
) -> Path:
    """Draw one panel, and return where it was written."""
    panels, path = PANELS[type(screen.snapshot)], Path(path).expanduser()
    panel = next(iter(panels)) if panel is None else panel
    ending = path.suffix.lower()
    check_choice("panel", panel, panels)
    check_choice("The file's ending", ending, METADATA)
    width = check_number("width", width, NARROWEST_INCHES)
    dpi = check_number("dpi", dpi, LOWEST_DPI)
    with _SETTINGS_LOCK:
        # The user's typeface is kept, since it may be the only one that has their script.
        typeface: Any = matplotlib.rcParams.find_all(r"^font\.(family|serif|sans-serif)$")
        with matplotlib.style.context(["default", STYLE, typeface]):
            sheet = Sheet(width, dpi)
            panels[panel](sheet, screen)
            figure = sheet.finished()
            with replacing(path) as draft:
                figure.savefig(draft, format=ending[1:], metadata=METADATA[ending])
    return path
