"""A finished projection, with everything that is derived from it."""

import zlib
from collections.abc import Generator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..common.steps import Progress, drain, finish, stretch
from .landscape.umatrix import (
    cell_vectors,
    density_radius,
    map_coordinates,
    p_heights,
    u_heights,
    ustar_heights,
)
from .placement import VOTERS, place
from .space.nearest import Neighbours
from .space.ordered import OrderedSpace
from .torus import GridShape, grid_for

if TYPE_CHECKING:
    from .consensus import Replica, Stability
    from .hierarchy import Hierarchy

STABILITY_SWARMS = 10
FLAT_MARGIN = 0.04


class SwarmMap:
    """Rows on a grid, with their landscape and their trees of clusters.

    Everything but the positions is computed on first use, and kept.

    Parameters
    ----------
    space : Space
    embedding : array-like of shape (n, 2)
        Column ``i`` lies in ``[0, grid_shape[i])``.
    grid_shape : tuple of int
    umatrix : array-like, optional
        A saved U-matrix, to use as it is.
    toroidal : bool
        Whether the grid wraps round.
    hierarchies : dict, optional
        Trees that are already built, by structure.
    scent : {"walk", "plain"}
        What the bots smelt, and so what the swarms of :meth:`stability` smell.

    Examples
    --------
    >>> from swarmwidgets import Pswarm, datasets
    >>> swarm_map = Pswarm(random_state=0).fit(datasets.make_blobs().drop(columns="label")).map_
    >>> swarm_map.umatrix.shape == swarm_map.grid_shape
    True
    """

    def __init__(
        self,
        space: OrderedSpace,
        embedding: ArrayLike,
        grid_shape: GridShape,
        umatrix: ArrayLike | None = None,
        *,
        toroidal: bool = True,
        hierarchies: "dict[str, Hierarchy] | None" = None,
        scent: str = "walk",
    ) -> None:
        self.space = space
        self.embedding = check_positions(embedding, space.n)
        self.grid_shape = (int(grid_shape[0]), int(grid_shape[1]))
        if self.embedding.min() < 0 or (self.embedding >= self.grid_shape).any():
            raise ValueError(f"Some positions lie outside the grid of {self.grid_shape} cells.")
        self.toroidal, self.scent = toroidal, scent
        if umatrix is not None:
            self.umatrix = np.asarray(umatrix, np.float64)
        self._hierarchies = dict(hierarchies or {})
        self._replicas: dict[tuple[str, int], list[Replica]] = {}

    @classmethod
    def from_projection(cls, space: OrderedSpace, xy: ArrayLike) -> Self:
        """A flat map over any other 2-D projection of the rows, fitted in without distortion."""
        xy = check_positions(xy, space.n)
        shape = grid_for(space.n)
        xy = xy - (xy.min(axis=0) + xy.max(axis=0)) / 2
        zoom = (0.5 - FLAT_MARGIN) / ((np.abs(xy) / shape).max() or 1)
        return cls(space, xy * zoom + np.divide(shape, 2), shape, toroidal=False)

    @cached_property
    def fingerprint(self) -> int:
        """A checksum of the positions, by which a map is known again."""
        return zlib.crc32(self.embedding.tobytes())

    @cached_property
    def umatrix(self) -> np.ndarray:
        """Distance in the data between neighbouring cells, in typical dissimilarities.

        It is indexed like the embedding. A large grid gets a coarser matrix over the same area.
        """
        return u_heights(self._vectors(map_coordinates(self.space)), self.toroidal)

    @cached_property
    def pmatrix(self) -> np.ndarray:
        """Number of rows near each cell's vector in the data."""
        points = map_coordinates(self.space)
        radius = density_radius(points, self.embedding, self.grid_shape, self.toroidal)
        return p_heights(self._vectors(points), points, radius)

    @cached_property
    def ustar_matrix(self) -> np.ndarray:
        """The U-matrix, lowered where the P-matrix is high."""
        return ustar_heights(self.umatrix, self.pmatrix)

    def _vectors(self, points: np.ndarray) -> np.ndarray:
        return cell_vectors(points, self.embedding, self.grid_shape, self.toroidal)

    def hierarchy(self, structure: str = "auto") -> "Hierarchy":
        """The tree of clusters for ``"auto"``, ``"compact"`` or ``"connected"``."""
        return finish(self.hierarchy_steps(structure))

    def hierarchy_steps(self, structure: str = "auto") -> Generator[Progress, None, "Hierarchy"]:
        """Build the tree that :meth:`hierarchy` returns, as a generator that can be closed."""
        from .hierarchy import hierarchy_steps

        if structure not in self._hierarchies:
            self._hierarchies[structure] = yield from hierarchy_steps(
                self.space, self.embedding, self.grid_shape, structure, self.toroidal
            )
        return self._hierarchies[structure]

    def stability(
        self,
        labels: ArrayLike,
        structure: str = "auto",
        n_swarms: int = STABILITY_SWARMS,
        n_jobs: int | None = -1,
    ) -> "Stability":
        """How well other swarms, cut into as many clusters, reproduce ``labels``.

        Each swarm has its own seed and leaves out a fifth of the rows, so the scores fall for
        whatever hangs on chance or on a few rows. The swarms run on the first call for a
        structure. Scoring another cut is then quick.
        """
        from .consensus import stability_of

        labels = np.asarray(labels, np.intp)
        if labels.shape != (self.space.n,) or not -1 <= labels.min() <= labels.max() < len(labels):
            raise ValueError(f"Expected {self.space.n} labels from 0 up, with -1 for outliers.")
        drain(self.stability_steps(structure, n_swarms, n_jobs), "Stability")
        count = max(1, len(np.unique(labels[labels >= 0])))
        others = self._replicas[structure, n_swarms]
        return stability_of(labels, [replica.labels(count) for replica in others])

    def stability_steps(
        self, structure: str = "auto", n_swarms: int = STABILITY_SWARMS, n_jobs: int | None = -1
    ) -> Generator[Progress, None, None]:
        """Run the swarms that :meth:`stability` needs, as a generator that can be closed."""
        from .consensus import most_rows, replica_steps

        if n_swarms < 2:
            raise ValueError(f"Stability needs at least 2 swarms; got {n_swarms}.")
        if (structure, n_swarms) not in self._replicas:
            # Seeded by the map, so that a saved map gives the same scores again.
            rng = np.random.default_rng(self.fingerprint)
            subsets = most_rows(self.space.n, n_swarms, rng)
            steps = replica_steps(self.space, subsets, structure, self.scent, rng, n_jobs)
            self._replicas[structure, n_swarms] = yield from stretch(steps, 0, 1)

    def nearest(self, X: Any) -> Neighbours:
        """The fitted rows that decide the place and the label of each new row."""
        return self.space.nearest_to(X, min(VOTERS, self.space.n))

    def place(self, X: Any) -> np.ndarray:
        """Positions for new rows, which do not change the map."""
        return place(self.nearest(X), self.embedding, self.grid_shape, self.toroidal)


def check_positions(values: ArrayLike, n: int) -> np.ndarray:
    """Refuse anything but two finite numbers for each of ``n`` rows."""
    positions = np.ascontiguousarray(values, np.float64)
    if positions.shape != (n, 2):
        raise ValueError(f"A projection of {n} rows has the shape ({n}, 2), not {positions.shape}.")
    if not np.isfinite(positions).all():
        raise ValueError("The projection contains NaN or infinity.")
    return positions
