"""The topographic map, in three dimensions."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
import traitlets

from ...data.frames import MOST_LISTED_COLUMNS
from ...scenes.coast import coast_for
from ...scenes.point_colours import point_palette
from ...studies.stages import Stages
from ...studies.swarm import actions
from ...studies.swarm.terrain import terrain_of
from ..base.component import Shared, command
from ..base.controls import button, choice, menu, slider, toggle
from ..base.state import Traits
from ..base.wire import Packed
from .panel import SwarmPanel

if TYPE_CHECKING:
    import pyvista as pv

    from ...scenes.landscape import LandscapeScene
    from ...studies.swarm.study import SwarmSnapshot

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
        toggle("borders", "Draw the clusters' borders", offline=True),
        toggle("tiled", "Tile the torus 2 × 2", when="_toroidal"),
        button("start_drawing", "Draw the coast by hand", when="_toroidal"),
        button("fit_island", "Fit the coast to these clusters", when="_toroidal"),
        button("draw_island", "Back to the automatic coast", when="_drawn"),
    ),
]


class Landscape(SwarmPanel):
    """The swarm's topographic map: clusters lie in valleys, parted by mountains.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Attributes
    ----------
    height_factor : float
        Stretches the heights; from 0 to 10.
    top_view : bool
    tiled : bool
        Show the torus 2 x 2 instead of the island.
    borders : bool
        Draw lines between the clusters.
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
    ['surface', 'contours', 'points', 'borders']
    """

    _renderer = traitlets.Unicode("landscape").tag(sync=True)
    height_factor = traitlets.Float(1, min=0, max=10).tag(sync=True, view=True)
    top_view = traitlets.Bool().tag(sync=True, view=True)
    tiled = traitlets.Bool().tag(sync=True, view=True)
    borders = traitlets.Bool(True).tag(sync=True, view=True)
    layer = traitlets.Enum(list(CAPTIONS), "U").tag(sync=True, view=True)
    lasso = traitlets.Bool().tag(sync=True)
    legend = traitlets.Bool(True, help="Whether to list the points' colours.").tag(sync=True)
    wait_for_swarm = traitlets.Bool(help="Lie flat until playback stops.").tag(sync=True)
    feature = Shared()
    colour_by = Shared()
    defaults: ClassVar = {
        "title": "Landscape",
        "caption": CAPTIONS["U"],
        "controls": CONTROLS,
        "height": 400,
    }

    _relief = Packed()
    _points = Packed()
    _borders = Packed()
    _features = Packed(())
    _drawing = traitlets.Bool().tag(sync=True, view=True)
    _toroidal = traitlets.Bool().tag(sync=True)
    _drawn = traitlets.Bool().tag(sync=True)

    def to_pyvista(self) -> pv.MultiBlock:
        """The scene as shown: the blocks ``surface``, ``contours``, ``points`` and ``borders``."""
        scene, *details = self._as_shown()
        return scene.to_pyvista(*details)

    def save_mesh(self, path: str | PathLike[str]) -> None:
        """Write ``.vtk``, ``.vtp``, ``.gltf``, ``.glb``, or a watertight ``.stl`` for printing."""
        from ...scenes.mesh_files import save_mesh

        scene, *details = self._as_shown()
        save_mesh(scene, path, *details)

    @command
    def draw_island(self, outline: Any = None) -> None:
        """Use the island inside these (row, column) corners; None is the automatic one."""
        self.state.edit(lambda snapshot: [actions.coast(snapshot, outline)])
        self.update(_drawing=False, tiled=False)

    @command
    def fit_island(self) -> None:
        """Move the coast so that it cuts none of the clusters now on screen."""
        snapshot = self.state.wait()
        self.draw_island(coast_for(snapshot.map, snapshot.labels))

    @command
    def start_drawing(self) -> None:
        """Show the tiling from above, and take the next loop drawn on it as the coast."""
        self._drawing = True

    def draw(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        columns, feature = snapshot.prepared.table.columns, snapshot.settings.feature
        listed = dict.fromkeys([*columns[:MOST_LISTED_COLUMNS], *filter(None, [feature])])
        traits = {
            "caption": CAPTIONS[self.layer] if self.caption in CAPTIONS.values() else self.caption,
            "_features": [("", "Heights"), *((name, name) for name in listed)],
            "_toroidal": bool(snapshot.map and snapshot.map.toroidal),
            "_drawn": snapshot.outline is not None,
        }
        return (
            traits if snapshot.map else traits | dict.fromkeys(["_relief", "_points", "_borders"])
        )

    def draw_slowly(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        scene = self._scene(snapshot, stage)
        relief, *points = stage(_arrays, scene)
        borders = stage(type(scene).border_arrays, scene, snapshot.labelling.cuts.groups)
        return {"_relief": relief, "_points": stage(_points, *points), "_borders": borders}

    def _scene(self, snapshot: SwarmSnapshot, stage: Stages) -> LandscapeScene:
        return terrain_of(snapshot, stage, self.layer, self.tiled or self._drawing)

    def _as_shown(self) -> tuple[Any, ...]:
        snapshot = self.state.wait()
        codes, colours = point_palette(snapshot.labels, snapshot.paint)
        scene = self._scene(snapshot, self.stages)
        return scene, self.height_factor, colours[codes], snapshot.labels, self.borders


def _arrays(scene: LandscapeScene) -> tuple[Any, ...]:
    relief = scene.arrays() | {"map": scene.map.fingerprint}
    return relief, relief.pop("points"), relief.pop("copies")


def _points(points: np.ndarray, copies: Any) -> dict[str, Any]:
    """A stage of its own, so that a new layer does not send the same points again."""
    return {"points": points, "copies": copies}
