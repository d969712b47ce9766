"""Unroll the torus into an island on which every cell and every point appears once.

All coordinates are (row, column) in the units of the swarm's grid, on the endless tiling of
the map. Cell ``i`` of a height matrix is centred on ``(i + 0.5) * cell size``.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage
from scipy.spatial import ConvexHull, KDTree

from .landscape.coast import trace_coast

#: Raster cells along the side of a square with the map's area.
RESOLUTION = 120
#: How far past the coast a point may stand to stay with its cluster, in raster cells.
SHORE = 2.0


@dataclass(frozen=True)
class Island:
    """One copy of the torus, cut out of its tiling.

    Attributes
    ----------
    outline : ndarray of shape (m, 2)
        The polygon that defines the island. Keep it to rebuild the island later.
    grid_shape : tuple of int
        The size of the torus.
    inland : ndarray
        A raster over whole tiles: the distance to the coast in raster cells, positive on
        exactly one copy of every cell of the torus.
    first_tile, tiles : ndarray of shape (2,)
        Where that raster starts and how far it reaches, in tiles.
    """

    outline: NDArray[np.float64]
    grid_shape: tuple[int, int]
    inland: NDArray[np.float64]
    first_tile: NDArray[np.int64]
    tiles: NDArray[np.int64]

    @property
    def cells(self) -> NDArray[np.int64]:
        """Raster cells per tile, along each axis."""
        return np.array(self.inland.shape) // self.tiles

    def place(self, embedding: ArrayLike, labels: ArrayLike | None = None) -> NDArray[np.float64]:
        """Move each point by whole tiles onto the island.

        With ``labels``, a point on the very coast takes the side where its cluster lies.
        """
        points = np.mod(np.asarray(embedding, float), self.grid_shape)
        row, column = np.minimum(points / self.grid_shape * self.cells, self.cells - 1).T
        cell = row.astype(np.intp), column.astype(np.intp)
        copies = _copies(self.inland, self.tiles)
        offsets = (np.array(list(np.ndindex(*self.tiles))) + self.first_tile) * self.grid_shape
        placed = points + offsets[copies.argmax(axis=0)[cell]]
        if labels is None:
            return placed

        labels = np.asarray(labels)
        coastal = (copies.max(axis=0) < SHORE)[cell]
        undecided = np.flatnonzero(coastal & (labels >= 0))
        settled = np.flatnonzero(~coastal & (labels >= 0))
        if len(undecided) == 0 or len(settled) == 0:
            return placed
        settled = settled[:: 1 + len(settled) // 20_000]
        # A third coordinate keeps other clusters out of reach.
        reach = float(max(self.grid_shape))
        level = 2 * reach * labels
        tree = KDTree(np.column_stack([placed[settled], level[settled]]))

        def distance_to_cluster(rows: NDArray[np.intp], at: NDArray[np.float64]) -> NDArray:
            return tree.query(np.column_stack([at, level[rows]]), distance_upper_bound=reach)[0]

        for copy, offset in zip(copies, offsets, strict=True):
            rows = undecided[copy[cell[0][undecided], cell[1][undecided]] > -SHORE]
            there = points[rows] + offset
            # Only a clear gain counts: a cluster that rings the torus owns both sides.
            handicapped = distance_to_cluster(rows, there) + reach / 10
            moves = handicapped < distance_to_cluster(rows, placed[rows])
            placed[rows[moves]] = there[moves]
        return placed


def automatic_island(
    heights: ArrayLike,
    grid_shape: tuple[int, int],
    embedding: ArrayLike,
    labels: ArrayLike | None = None,
) -> Island:
    """Cut the torus along its highest ridges and between its clusters.

    Parameters
    ----------
    heights : array of shape (rows, columns)
        The U-matrix, at any resolution.
    grid_shape : tuple of int
        The size of the torus.
    embedding : array of shape (n, 2)
        The points on the torus.
    labels : array of shape (n,), optional
        Clusters to keep whole; -1 belongs to none. A cluster that rings the torus has to be
        opened somewhere, and is opened where it is narrow and high.

    Examples
    --------
    >>> heights = np.zeros((20, 24))
    >>> heights[10], heights[:, 12] = 1, 1
    >>> corners = np.array([[1.0, 1.0], [19.0, 23.0]])  # neighbours across the map's edge
    >>> placed = automatic_island(heights, (20, 24), corners).place(corners)
    >>> placed[0] - placed[1]
    array([2., 2.])
    """
    outline = trace_coast(
        np.asarray(heights, float),
        np.array(grid_shape, float),
        np.asarray(embedding, float),
        None if labels is None else np.asarray(labels),
    )
    return island_from_outline(outline, grid_shape)


def island_from_outline(outline: ArrayLike, grid_shape: tuple[int, int]) -> Island:
    """The island nearest to a polygon drawn on the tiled map.

    A place enclosed twice keeps the copy that lies deeper inside. A place left out joins the
    nearest coast, so no point is lost however rough the drawing is.

    Examples
    --------
    >>> island = island_from_outline([(10, 12), (10, 36), (30, 36), (30, 12)], (20, 24))
    >>> island.place([[1.0, 1.0], [15.0, 15.0]])
    array([[21., 25.],
           [15., 15.]])
    """
    from PIL import Image, ImageDraw

    outline = np.array(outline, float)
    if outline.ndim != 2 or outline.shape[1] != 2 or len(outline) < 3:
        raise ValueError("An outline needs at least three (row, column) corners.")
    if not np.isfinite(outline).all():
        raise ValueError("The outline has a corner that is NaN or infinite.")
    size = np.array(grid_shape, float)
    if (np.ptp(outline, axis=0) > 4 * size).any():
        raise ValueError("The outline spans more than four tiles; draw it round one copy.")

    cells = np.maximum(np.round(RESOLUTION * size / np.sqrt(size.prod())), 4).astype(np.int64)
    first_tile = np.floor(outline.min(axis=0) / size - 0.55).astype(np.int64)
    tiles = np.ceil(outline.max(axis=0) / size + 0.55).astype(np.int64) - first_tile
    corners = (outline / size - first_tile) * cells
    image = Image.new("1", tuple((tiles * cells)[::-1].tolist()))
    ImageDraw.Draw(image).polygon(corners[:, ::-1].ravel().tolist(), fill=1, outline=1)
    inside = np.asarray(image)
    depth = ndimage.distance_transform_edt(inside) - ndimage.distance_transform_edt(~inside)
    depth = ndimage.gaussian_filter(depth, 2.0)
    # A slight pull to the middle settles ties; the odd offset leaves no two copies level.
    middle = np.array(ndimage.center_of_mass(inside)) + np.array([0.137, 0.291])
    rows, columns = np.ogrid[: depth.shape[0], : depth.shape[1]]
    depth -= 0.01 * np.hypot(rows - middle[0], columns - middle[1])

    second, best = np.sort(_copies(depth, tiles), axis=0)[-2:]
    second, best = np.tile(second, tiles), np.tile(best, tiles)
    inland = (depth - np.where(depth == best, second, best)) / 2
    return Island(outline, (int(size[0]), int(size[1])), inland, first_tile, tiles)


def enclosed_share(outline: NDArray[np.float64], grid_shape: tuple[int, int]) -> float:
    """The area that an outline spans, in maps. Its hull counts, since a figure 8 cancels itself."""
    # A speck of area, without which there would be no hull of a straight line.
    speck = outline[0] + 1e-3 * np.eye(2)
    return float(ConvexHull(np.vstack([outline, speck]) / grid_shape).volume)


def _copies(raster: NDArray[np.float64], tiles: NDArray[np.int64]) -> NDArray[np.float64]:
    """A raster over whole tiles as a stack of tiles."""
    rows, columns = np.array(raster.shape) // tiles
    return (
        raster.reshape(tiles[0], rows, tiles[1], columns).swapaxes(1, 2).reshape(-1, rows, columns)
    )
