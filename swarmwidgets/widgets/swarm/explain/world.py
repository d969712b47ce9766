"""The clusters on a map of the world."""

from typing import Any, ClassVar

import traitlets

from ....analysis.countries import match_countries
from ....scenes.world import REGIONS, world_scene
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import Shared
from ...base.controls import choice
from ...base.page import INDEX
from ...base.state import Traits
from ...base.wire import Packed
from ..panel import SwarmPanel
from .base import HEIGHT


class WorldMap(SwarmPanel):
    """Countries in the colour of their rows. A dashboard hides it if no column holds countries.

    Parameters
    ----------
    source, **options
        A table and the keywords of `explore`, or another component, whose state it shares.
    column : str, optional
        The column of country names or ISO codes. By default it is found.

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
    column = traitlets.Unicode(None, allow_none=True).tag(view=True)
    region = traitlets.Enum(list(REGIONS), "World").tag(sync=True, view=True)
    legend = traitlets.Bool(True).tag(sync=True)
    colour_by = Shared()
    defaults: ClassVar = {
        "title": "World",
        "caption": "Each country has the colour of its rows. Click one to select it.",
        "height": HEIGHT,
        "controls": [choice("region", "Show", list(REGIONS), offline=True)],
        "shown": False,
    }

    @property
    def unmatched(self) -> list[str]:
        """The values that name no country on the map."""
        match = self._match(self.state.wait(), self.stages)
        return list(match.unmatched) if match else []

    def columns_in_use(self, snapshot: SwarmSnapshot) -> list[str]:
        match, columns = self._match(snapshot, self.stages), snapshot.prepared.table.columns
        matched = [match.column if match.column in columns else INDEX] if match else []
        return super().columns_in_use(snapshot) + matched

    def draw(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        return {} if snapshot.map else {"_view": None}

    def draw_slowly(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        match = self._match(snapshot, stage)
        return {"_view": match and stage(world_scene, match), "shown": bool(match)}

    @traitlets.validate("column")
    def _check_column(self, proposal: Any) -> str | None:
        if proposal.value not in (None, *getattr(self.state.settings.data, "columns", ())):
            raise ValueError(f"The table has no column {proposal.value!r}.")
        return proposal.value

    def _match(self, snapshot: SwarmSnapshot, stage: Stages) -> Any:
        table = snapshot.prepared.table
        return stage(match_countries, table, self.column if self.column in table.columns else None)
