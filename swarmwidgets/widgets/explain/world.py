"""The clusters on a map of the world."""

from typing import Any

import numpy as np
import traitlets

from ...analysis.countries import match_countries, world
from ..base.component import Component, Shared
from ..base.controls import choice
from ..base.wire import Packed
from ..dbs.state import state_for
from .base import HEIGHT

# Left, bottom, right and top, in the units of the outlines.
REGIONS = {
    "World": (-1980, -790, 2060, 980),
    "Africa": (-300, -540, 680, 570),
    "Americas": (-1600, -790, -350, 950),
    "Asia": (270, -190, 1750, 800),
    "Caribbean": (-1020, 110, -620, 410),
    "Europe": (-230, 490, 420, 910),
    "Oceania": (1150, -690, 2050, 150),
}
_LISTED_NAMES = 200


class WorldMap(Component):
    """Countries in the colour of their rows. A dashboard hides it if no column holds countries.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    column : str, optional
        The column of country names or ISO codes. By default it is found.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> table = {"country": ["Peru", "Mali", "Atlantis"], "x": [1.0, 2.0, 9.0]}
    >>> sw.WorldMap(table).unmatched
    ['Atlantis']
    """

    _renderer = traitlets.Unicode("world").tag(sync=True)
    _view = Packed()
    _regions = Packed(REGIONS)
    column = traitlets.Unicode(None, allow_none=True)
    region = traitlets.Enum(list(REGIONS), "World").tag(sync=True)
    legend = traitlets.Bool(True).tag(sync=True)
    selection = Shared()
    hover = Shared()
    colour_by = Shared()
    n_clusters = Shared(waits=True)

    def __init__(self, source: Any, **options: Any) -> None:
        state = state_for(source, options)
        column = options.pop("column", None)
        defaults = {
            "title": "World",
            "caption": "Each country has the colour of its rows. Click one to select it.",
            "height": HEIGHT,
            "controls": [choice("region", "Show", list(REGIONS), offline=True)],
        }
        self._unmatched: list[str] = []
        super().__init__(state, **defaults | options | {"shown": False})
        self.column = column
        self.follow(self._match_later, "prepared")
        self.observe(self._match_later, "column")
        self._match_later()

    @property
    def unmatched(self) -> list[str]:
        """The values that name no country on the map."""
        self.wait()
        return list(self._unmatched)

    @traitlets.validate("column")
    def _check_column(self, proposal: Any) -> str | None:
        if proposal.value is not None and proposal.value not in self.state.table.columns:
            raise ValueError(f"The table has no column {proposal.value!r}.")
        return proposal.value

    def _match_later(self, _change: Any = None) -> None:
        self.run(self._match)

    def _match(self) -> None:
        table = self.state.prepared.table
        match = match_countries(table, self.column if self.column in table.columns else None)
        self._unmatched = [] if match is None else match.unmatched
        if match is None:
            self.update(_view=None, shown=False)
            return
        rings = [ring for country in world() for ring in country["rings"]]
        view = {
            "countries": match.countries,
            "unmatched": match.unmatched[:_LISTED_NAMES],
            "unmatched_count": len(match.unmatched),
            "points": np.concatenate(rings).astype(np.int16),
            "outlines": [
                {"name": c["name"], "dot": c["dot"], "rings": list(map(len, c["rings"]))}
                for c in world()
            ],
        }
        self.update(_view=view, shown=True)
