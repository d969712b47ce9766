"""The state and the panels of the parallel-universes dashboard."""

from typing import Any, ClassVar

import traitlets

from ...scenes.fuzzy import planes
from ...studies.stages import Stages
from ...studies.universes import MOST_PER_UNIVERSE, UniverseSnapshot, study_universes
from ..base.component import Component, Shared, command
from ..base.controls import choice
from ..base.rows import RowState
from ..base.state import Playback, Traits
from ..base.wire import Packed


class UniverseState(RowState, Playback):
    study = study_universes

    m = Packed()
    q = Packed()
    noise = Packed()
    link = Packed()
    show_overlap = traitlets.Bool(False).tag(sync=True)
    playhead = traitlets.Float(0, help="The frame on screen, with a fraction.").tag(sync=True)
    film = Packed(help="The training, frame by frame, and what it ended with.")

    def screen(self, snapshot: UniverseSnapshot, stage: Stages) -> Traits:
        return super().screen(snapshot, stage) | {"film": snapshot.film}

    def cue(self, previous: Any, snapshot: UniverseSnapshot) -> Traits:
        """Training from a new seed is played; after a slider, its end is shown."""
        replay = not previous or previous.settings.random_state != snapshot.settings.random_state
        return {"playing": replay, "position": float(not replay)}

    @command
    def restart(self) -> None:
        self.ask(random_state=None)


class UniverseView(Component):
    """One universe's objects, which fade as they leave it."""

    _renderer = traitlets.Unicode("universe").tag(sync=True)
    _universe = traitlets.Int().tag(sync=True)
    _points = Packed()
    count = Packed("auto", help='Clusters in this universe, or "auto".')
    n_clusters = Shared()

    def __init__(self, state: UniverseState, universe: int) -> None:
        views = state.settings.data
        plane, metric = state.stages(planes, views)[universe], views.metrics[universe]
        counts = ["auto", *range(min(MOST_PER_UNIVERSE, len(views.table)) + 1)]
        super().__init__(
            state,
            title=views.titles[universe],
            caption="" if metric == "euclidean" else f"{metric.capitalize()} distance.",
            controls=[choice("count", "Clusters", counts)],
            height=0,
            count=state.settings.n_clusters[universe],
            _universe=universe,
            _points=plane.picture(plane.default_axes),
        )
        self.observe(lambda change: self.update(count=change.new[universe]), "n_clusters")
        self.observe(self._ask_for_count, "count")

    def _ask_for_count(self, change: Any) -> None:
        counts = list(self.n_clusters)
        if counts[self._universe] != change.new:
            counts[self._universe] = change.new
            self.n_clusters = counts


class JointView(Component):
    """Plain FCM on all universes' columns side by side."""

    _renderer = traitlets.Unicode("jointSpace").tag(sync=True)
    _points = Packed()
    defaults: ClassVar = {"title": "Joint-space FCM", "height": 0}

    def __init__(self, state: UniverseState) -> None:
        plane = state.stages(planes, state.settings.data)[-1]
        super().__init__(state, _points=plane.picture(plane.default_axes))


class Training(Component):
    """The objective by iteration, the player, and both methods' scores."""

    _renderer = traitlets.Unicode("training").tag(sync=True)
    defaults: ClassVar = {
        "title": "Training",
        "caption": "Objects start in all universes equally, and move to where a prototype is near.",
        "height": 0,
    }
