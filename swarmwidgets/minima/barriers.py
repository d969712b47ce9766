"""The barrier tree: minima joined at the height of the lowest pass between them."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.optimize import OptimizeResult

from ..common.steps import Progress, Steps
from .objective import Objective
from .passes import Pass, grid_passes, path_passes

MOST_ON_A_GRID, MOST_BY_PATHS = 200, 64
"""The tree holds this many of the lowest minima. More could not be told apart on screen."""


@dataclass(frozen=True, eq=False)
class BarrierTree:
    """``passes`` ascend, in the user's units, and each joins two lakes of the minima ``values``.

    ``is_complete`` says that no lower way can exist, to within the grid's resolution.
    """

    values: np.ndarray
    passes: list[Pass]
    is_complete: bool

    def lakes(self, level: float) -> np.ndarray:
        """Each minimum's lake, named by the lowest minimum in it, or -1 if it is dry."""
        lakes = np.arange(len(self.values))
        for way in self.passes:
            if way.height <= level:
                low, high = sorted(lakes[[way.first, way.second]])
                lakes[lakes == high] = low
        return np.where(self.values <= level, lakes, -1)


def barrier_steps(
    objective: Objective, result: OptimizeResult, grid: np.ndarray | None
) -> Steps[BarrierTree]:
    """``grid``, if given, has the function's values over the whole of its line or square."""
    count = min(len(result.xl), MOST_BY_PATHS if grid is None else MOST_ON_A_GRID)
    places, values = objective.box.to_unit(result.xl[:count]), result.funl[:count]
    found = []
    if count > 1:
        scale = objective.scale
        ways = (
            path_passes(objective, places, values / scale)
            if grid is None
            else grid_passes(objective, grid / scale, places)
        )
        for way in ways:
            height = max(way.height * scale, *values[[way.first, way.second]])
            found.append(way._replace(height=float(height), place=objective.box.to_user(way.place)))
            yield Progress(len(found) / (len(found) + count))
    lakes = DisjointSet(range(count))
    found.sort(key=lambda way: way.height)
    joining = [way for way in found if lakes.merge(way.first, way.second)]
    return BarrierTree(values, joining, grid is not None)
