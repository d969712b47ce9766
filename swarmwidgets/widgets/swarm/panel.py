"""What all of the swarm's panels share."""

from typing import Any

from ..base.component import Component, Shared, result
from ..base.controls import choice
from .state import SwarmState

COLOUR_BY = choice("colour_by", "Colour", "colour_choices")
KEYWORDS = (
    *("n_clusters", "structure", "columns", "scaling", "impute", "metric", "projection"),
    *("scent", "roles", "weights", "sheet", "header", "colour_by", "random_state"),
)


class SwarmPanel(Component):
    """Takes a table and `explore`'s keywords, or another component whose state it then shares."""

    n_clusters = Shared(waits=True)
    labels = result()
    selection = Shared()
    hover = Shared()

    def __init__(self, source: Any, **options: Any) -> None:
        asked = {name: options.pop(name) for name in KEYWORDS if name in options}
        state = source.state if isinstance(source, Component) else source
        if isinstance(state, SwarmState):
            state.ask(**asked)
        else:
            state = SwarmState.of(source, **asked)
        super().__init__(state, **options)

    def columns_in_use(self, snapshot: Any) -> list[str]:
        painted = snapshot.settings.colour_by, snapshot.settings.feature
        return [name for name in painted if name in snapshot.prepared.table.columns]
