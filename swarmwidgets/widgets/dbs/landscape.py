"""The topographic map, in three dimensions."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import traitlets

from ...data.frames import MOST_LISTED_COLUMNS
from ...scenes.palette import cluster_rgb, rgb_table
from ..base.component import Component, Shared, command
from ..base.controls import button, choice, menu, slider, toggle
from ..base.wire import Packed
from .state import state_for

if TYPE_CHECKING:
    import pyvista as pv

    from ...dbs.island import Island
    from ...scenes.landscape import LandscapeScene
    from .labelling import Result

CAPTIONS = {
    "U": "Valleys hold similar rows; mountains part different ones. Drag to turn.",
    "P": "Hills are where the data is dense. Drag to turn.",
    "U*": "Mountains part different rows, and are lowered where the data is dense.",
}
CONTROLS = [
    slider("height_factor", "Height", 0, 3, 0.05, offline=True),
    toggle("top_view", "Top view", offline=True),
    toggle(
        "lasso", "Lasso", offline=True, hint="Drag to select rows. Shift-drag always adds some."
    ),
    choice(
        "layer",
        "Layer",
        list(CAPTIONS),
        buttons=True,
        hint="U: distances. P: density. U*: distances, lowered where the data is dense.",
    ),
    choice("feature", "Paint", "_features"),
    menu(
        "Island",
        toggle("tiled", "Tile the torus 2 × 2", when="_toroidal"),
        button("start_drawing", "Draw the coast by hand", when="_toroidal"),
        button("fit_island", "Fit the coast to these clusters", when="_toroidal"),
        button("draw_island", "Back to the automatic coast", when="_drawn"),
    ),
]

_map_numbers = count()


@dataclass(frozen=True, eq=False)
class _Land:
    """An island, with the result it was cut for; the cut may move on without moving the coast."""

    result: Result
    island: Island | None
    map_number: int


class Landscape(Component):
    """The swarm's topographic map: clusters lie in valleys, parted by mountains.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its map, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Attributes
    ----------
    height_factor : float
        Stretches the heights; from 0 to 10.
    top_view : bool
    tiled : bool
        Show the torus 2 x 2 instead of the island.
    layer : {"U", "P", "U*"}
    feature : str
        A column to paint on the surface, or ``""`` for the tints.
    lasso : bool
        Whether a plain drag selects rows instead of turning the view.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> landscape = sw.Landscape(sw.datasets.make_blobs(), height_factor=1.5)
    >>> landscape.to_pyvista().keys()
    ['surface', 'contours', 'points']
    """

    _renderer = traitlets.Unicode("landscape").tag(sync=True)
    height_factor = traitlets.Float(1, min=0, max=10).tag(sync=True)
    top_view = traitlets.Bool().tag(sync=True)
    tiled = traitlets.Bool().tag(sync=True)
    layer = traitlets.Enum(list(CAPTIONS), "U").tag(sync=True)
    lasso = traitlets.Bool().tag(sync=True)
    legend = traitlets.Bool(True, help="Whether to list the points' colours.").tag(sync=True)
    wait_for_swarm = traitlets.Bool(help="Lie flat until playback stops.").tag(sync=True)
    feature = Shared()
    colour_by = Shared()
    selection = Shared()
    hover = Shared()
    n_clusters = Shared(waits=True)
    labels = Shared(waits=True, read_only=True)

    _relief = Packed()
    _points = Packed()
    _features = Packed(())
    _drawing = traitlets.Bool().tag(sync=True)
    _toroidal = traitlets.Bool().tag(sync=True)
    _drawn = traitlets.Bool().tag(sync=True)

    def __init__(self, source: Any, **options: Any) -> None:
        state = state_for(source, options)
        self._land: _Land | None = None
        self._scene: LandscapeScene | None = None
        self._built: tuple[Any, ...] = (None, None, None, None)
        caption = CAPTIONS.get(options.get("layer", "U"), "")
        defaults = {"title": "Landscape", "caption": caption, "controls": CONTROLS, "height": 400}
        super().__init__(state, **defaults | options)
        self.follow(self._refresh, "result", "feature")
        self.observe(self._refresh, ["layer", "tiled", "_drawing"])
        self._refresh()

    def to_pyvista(self) -> pv.MultiBlock:
        """The scene as shown: the blocks ``"surface"``, ``"contours"`` and ``"points"``."""
        return self._current().to_pyvista(self.height_factor, self._colours(), self.labels)

    def save_mesh(self, path: str | PathLike[str]) -> None:
        """Write ``.vtk``, ``.vtp``, ``.gltf``, ``.glb``, or a watertight ``.stl`` for printing."""
        from ...scenes.mesh_files import save_mesh

        save_mesh(self._current(), path, self.height_factor, self._colours(), self.labels)

    @command
    def draw_island(self, outline: Any = None) -> None:
        """Use the island inside these (row, column) corners; None is the automatic one."""
        self._need_torus()
        self.state.draw_island(outline)
        self.update(_drawing=False, tiled=False)

    @command
    def fit_island(self) -> None:
        """Move the coast so that it cuts none of the clusters now on screen."""
        self._need_torus()
        self.draw_island(_automatic(self.state.result).outline)

    @command
    def start_drawing(self) -> None:
        """Show the tiling from above, and take the next loop drawn on it as the coast."""
        self._drawing = True

    def _need_torus(self) -> None:
        self.state.wait()
        if not self.state.result.map.toroidal:
            raise ValueError(
                "Only the swarm's torus has an island to cut; this projection is flat."
            )

    def _current(self) -> LandscapeScene:
        self.state.wait()
        self._refresh()
        self.wait()
        assert self._scene is not None
        return self._scene

    def _colours(self) -> np.ndarray:
        paint = self.state.paint
        if paint is None:
            return cluster_rgb(self.labels)
        return rgb_table(paint["colours"])[paint["codes"]]

    @traitlets.observe("layer")
    def _explain_layer(self, change: Any) -> None:
        if self.caption in CAPTIONS.values():
            self.caption = CAPTIONS[change.new]

    def _refresh(self, _change: Any = None) -> None:
        self.run(self._build)

    def _build(self) -> None:
        result = self.state.result
        if result is None:
            self._land = self._scene = None
            self.update(_relief=None, _points=None, _features=(), _toroidal=False, _drawn=False)
            return
        from ...scenes.landscape import landscape_scene

        land, table = self._land_for(result), result.prepared.table
        tiled, layer, feature = self.tiled or self._drawing, self.layer, self.state.feature
        if (wanted := (land, tiled, layer, feature)) == self._built:
            return
        scene = self._scene = landscape_scene(
            result.map,
            layer=layer,
            island=None if tiled else land.island,
            labels=land.result.labels,
            feature=table[feature] if feature and feature in table else None,
        )
        relief = scene.arrays()
        points = {name: relief.pop(name) for name in ("points", "copies")}
        listed = dict.fromkeys([*table.columns[:MOST_LISTED_COLUMNS], *filter(None, [feature])])
        with self.hold_sync():
            if wanted[:2] != self._built[:2]:
                self._points = points
            self._relief = relief | {"map": land.map_number}
            self._features = [("", "Heights"), *((name, name) for name in listed)]
            self._toroidal, self._drawn = result.map.toroidal, result.outline is not None
        self._built = wanted

    def _land_for(self, result: Result) -> _Land:
        from ...dbs.island import island_from_outline

        before = self._land if self._land and self._land.result.map is result.map else None
        if before and before.result.outline is result.outline:
            return before
        if not result.map.toroidal:
            island = None
        elif result.outline is None:
            island = _automatic(result)
        else:
            island = island_from_outline(result.outline, result.map.grid_shape)
        self._land = _Land(result, island, before.map_number if before else next(_map_numbers))
        return self._land


def _automatic(result: Result) -> Island:
    from ...dbs.island import automatic_island

    swarm_map = result.map
    # A single cluster has to be cut wherever the coast runs.
    labels = result.labels if result.labels.max() > 0 else None
    return automatic_island(swarm_map.umatrix, swarm_map.grid_shape, swarm_map.embedding, labels)
