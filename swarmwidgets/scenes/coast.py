"""Where the island's coast runs, and the landscape within it."""

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from ..dbs.hierarchy import Hierarchy
    from ..dbs.swarm_map import SwarmMap
    from .landscape import LandscapeScene

# Where no structure was found, users cut the tree themselves, and mostly into this many or fewer.
PIECES_KEPT_WHOLE = 6


def coast_for(swarm_map: "SwarmMap", labels: np.ndarray) -> np.ndarray | None:
    """The outline that cuts these clusters least. A flat map has none."""
    from ..dbs.island import automatic_island

    if not swarm_map.toroidal:
        return None
    # A single cluster has to be cut wherever the coast runs.
    whole = labels if labels.max() > 0 else None
    shape = swarm_map.grid_shape
    return automatic_island(swarm_map.umatrix, shape, swarm_map.embedding, whole).outline


def kept_whole(hierarchy: "Hierarchy") -> np.ndarray:
    pieces = min(PIECES_KEPT_WHOLE, len(hierarchy.outlier_below))
    return hierarchy.labels(hierarchy.n_clusters if hierarchy.n_clusters > 1 else pieces)


def island_scene(
    swarm_map: "SwarmMap", layer: str, outline: Any, labels: np.ndarray, table: Any, feature: str
) -> "LandscapeScene":
    from ..dbs.island import island_from_outline
    from .landscape import landscape_scene

    island = None if outline is None else island_from_outline(outline, swarm_map.grid_shape)
    painted = table[feature] if feature else None
    return landscape_scene(swarm_map, layer=layer, island=island, labels=labels, feature=painted)
