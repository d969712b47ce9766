"""The landscape of a snapshot. Its coast depends on the tree, but not on where that is cut."""

from typing import TYPE_CHECKING

from ...scenes.coast import coast_for, island_scene, kept_whole
from ..stages import Stages
from .study import SwarmSnapshot

if TYPE_CHECKING:
    from ...scenes.landscape import LandscapeScene


def terrain_of(snapshot: SwarmSnapshot, stage: Stages, layer: str, tiled: bool) -> "LandscapeScene":
    swarm_map, settings = snapshot.map, snapshot.settings
    labels, outline = stage(kept_whole, snapshot.hierarchy), snapshot.outline
    if outline is None:
        outline = stage(coast_for, swarm_map, labels)
    coast = None if tiled else outline
    return stage(island_scene, swarm_map, layer, coast, labels, settings.data, settings.feature)
