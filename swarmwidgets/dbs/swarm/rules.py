"""The rules of a swarm. `Pswarm` always has the defaults; the laboratory may change them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..torus import SMALLEST_GRID, GridShape, grid_for, radii_for

TRIALS = 4
PUBLISHED_LAST_DISC = 0.05
"""The authors' radius falls by one cell at a time, until its disc holds this share of the grid."""
PUBLISHED_AT_ONCE = 0.5, 0.05
"""The share of their bots that jump together, at the first radius and at the last."""


@dataclass(frozen=True, eq=False)
class Rules:
    """See `swarmwidgets.explore_dynamics` for their meanings."""

    radius: Any = "auto"
    trials: int = TRIALS
    jump: Any = "auto"
    at_once: Any = "auto"
    random_moves: float = 0.0
    cells_per_bot: Any = "auto"
    torus: bool = True
    scent: str | Callable = "walk"
    move: Callable | None = None

    @property
    def is_held(self) -> bool:
        return not isinstance(self.radius, str)

    @property
    def distance(self) -> str:
        """The dissimilarity that is smelt. A function in place of the scent gets the default."""
        return self.scent if isinstance(self.scent, str) else "walk"

    def grid(self, n: int) -> GridShape:
        if self.cells_per_bot == "auto":
            return grid_for(n)
        cells = self.cells_per_bot * n + 1
        lines = max(2, round(math.sqrt(cells * SMALLEST_GRID[0] / SMALLEST_GRID[1])))
        return lines, max(lines, math.ceil(cells / lines))

    def radii(self, n: int, shape: GridShape) -> list[float]:
        """The radius of each stage. None is wider than the first of the usual ones."""
        if self.is_held:
            return [min(float(self.radius), shape[0] / 2)]
        if self.radius == "auto":
            return radii_for(n, shape).tolist()
        last = math.sqrt(PUBLISHED_LAST_DISC * math.prod(shape)) / math.pi
        return np.arange(shape[0] / 2, last - 1e-9, -1.0).tolist()

    def share_at_once(self, progress: float) -> float | None:
        """None leaves it to the kind of sweep."""
        if self.at_once == "published":
            return float(np.interp(progress, (0, 1), PUBLISHED_AT_ONCE))
        return None if self.at_once == "auto" else self.at_once
