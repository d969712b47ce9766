"""What a dashboard shows, as the figures read it."""

from collections.abc import Generator, Sequence
from functools import cached_property
from typing import Any

from ..common.steps import finish


class Screen:
    """A finished snapshot, and what the dashboard's state and panels make of it.

    Asking them, as an exported page does, keeps their sampling and layout in one place. They get
    copies of their stages, which the worker may be using.
    """

    def __init__(self, state: Any, panels: Sequence[Any]) -> None:
        self.snapshot = state.wait()
        self._state, self._panels = state, panels

    @cached_property
    def arrays(self) -> dict[str, Any]:
        """What the state sends to all panels."""
        return self._state.screen(self.snapshot, self._state.stages.copy())

    def view(self, name: str) -> Any:
        """A choice that all panels share and that changes no result, such as the selection."""
        return getattr(self._state, name)

    def panel(self, renderer: str) -> Any:
        return next(panel for panel in self._panels if panel._renderer == renderer)

    def drawn(self, renderer: str, slowly: bool = False) -> dict[str, Any]:
        """What a panel sends to that renderer, even from behind another tab."""
        panel = self.panel(renderer)
        traits = (panel.draw_slowly if slowly else panel.draw)(self.snapshot, panel.stages.copy())
        return finish(traits) if isinstance(traits, Generator) else traits
