"""A finished projection, with everything that is derived from it."""

from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import ArrayLike

from .space import Space
from .torus import GridShape, grid_for
from .umatrix import cell_vectors, map_coordinates, p_heights, u_heights, ustar_heights

if TYPE_CHECKING:
    from .hierarchy import Hierarchy


class SwarmMap:
    def __init__(
        self,
        space: Space,
        embedding: ArrayLike,
        grid_shape: GridShape,
        umatrix: ArrayLike | None = None,
        *,
        toroidal: bool = True,
    ) -> None:
        self.space = space
        self.embedding = np.asarray(embedding, np.float64)
        self.grid_shape = (int(grid_shape[0]), int(grid_shape[1]))
        self.toroidal = toroidal
        if umatrix is None:
            umatrix = u_heights(self._vectors(map_coordinates(space)), toroidal)
        self.umatrix = np.asarray(umatrix, np.float64)
        self._hierarchies: dict[str, Hierarchy] = {}

    @classmethod
    def from_projection(cls, space: Space, xy: ArrayLike) -> Self:
        xy = np.asarray(xy, np.float64)
        shape = grid_for(space.n)
        xy = xy - (xy.min(axis=0) + xy.max(axis=0)) / 2
        zoom = 0.46 / ((np.abs(xy) / shape).max() or 1)
        return cls(space, xy * zoom + np.divide(shape, 2), shape, toroidal=False)

    def _vectors(self, points: np.ndarray) -> np.ndarray:
        return cell_vectors(points, self.embedding, self.grid_shape, self.toroidal)

    @cached_property
    def pmatrix(self) -> np.ndarray:
        points = map_coordinates(self.space)
        return p_heights(self._vectors(points), points)

    @cached_property
    def ustar_matrix(self) -> np.ndarray:
        return ustar_heights(self.umatrix, self.pmatrix)

    def hierarchy(self, structure: str = "auto") -> "Hierarchy":
        from .hierarchy import build_hierarchy

        if structure not in self._hierarchies:
            self._hierarchies[structure] = build_hierarchy(
                self.space, self.embedding, self.grid_shape, structure, toroidal=self.toroidal
            )
        return self._hierarchies[structure]
