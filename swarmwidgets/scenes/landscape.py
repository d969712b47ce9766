"""The topographic map of a swarm: one pyvista scene for the widget, scripts and mesh files.

x runs along the map's columns and y against its rows, so the top view looks like the swarm.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

from ..common.validation import check_choice
from ..dbs.island import SHORE, Island
from .borders import Borders, borders_of
from .paint import Legend, paint_feature, ramp_legend
from .relief import HYPSOMETRIC, Relief

if TYPE_CHECKING:
    import pyvista as pv

    from ..dbs.swarm_map import SwarmMap

#: Density is not distance, so it does not borrow the tints of sea and snow.
DENSITY = (
    (0.0, "#f4f1e6"),
    (0.25, "#f6dfa4"),
    (0.5, "#f0ad6a"),
    (0.75, "#d9694f"),
    (1.0, "#9c2f55"),
)
#: For each layer: the map's attribute, the tints, the legend's title and its two ends.
LAYERS = {
    "U": ("umatrix", HYPSOMETRIC, "Distance in the data", ("similar", "far apart")),
    "P": ("pmatrix", DENSITY, "Density of the data", ("sparse", "dense")),
    "U*": ("ustar_matrix", HYPSOMETRIC, "Distance, less where dense", ("similar", "far apart")),
}
#: Vertices along the side of a square with the area of one tile: alone, and in the tiling.
DETAIL, TILED_DETAIL = 132, 96


@dataclass(frozen=True)
class LandscapeScene:
    """A map's relief with its points. Made by :func:`landscape_scene`.

    Attributes
    ----------
    relief : Relief
        The surface.
    points : pyvista.PolyData
        One point per row, with the point array ``"height"``.
    copies : ndarray of shape (tiles, 2)
        The x and y offsets at which the points repeat.
    legend : dict
        What explains the surface's colours.
    map : SwarmMap
    """

    relief: Relief
    points: pv.PolyData
    copies: NDArray[np.float64]
    legend: Legend
    map: SwarmMap

    def borders(self, labels: ArrayLike) -> Borders:
        """The lines on land between rows of different labels. Their ends are x, y and height."""
        import pyvista as pv

        surface = self.relief.surface
        left, right, bottom, top = surface.bounds[:4]
        window = np.array([(-top, left), (-bottom, right)])
        ends, sides = borders_of(self.map, np.asarray(labels), window)
        xyz = np.pad(_to_xy(ends.reshape(-1, 2)), ((0, 0), (0, 1)))
        if len(xyz):
            ground = pv.PolyData(xyz).sample(surface)
            xyz[:, 2] = np.where(ground["vtkValidPointMask"], ground["height"], np.nan)
        ends = xyz.reshape(-1, 2, 3)
        on_land = np.isfinite(ends).all(axis=(1, 2))
        return Borders(ends[on_land], sides[on_land])

    def border_arrays(self, groups: NDArray[np.integer]) -> dict[str, Any]:
        """Borders between all ``groups``, each with a row from either side, for the browser."""
        present, rows = np.unique(groups, return_index=True)
        ends, sides = self.borders(groups)
        rows = rows[np.searchsorted(present, sides)]
        return {"ends": ends.astype(np.float32), "rows": rows.astype(np.int32)}

    def arrays(self) -> dict[str, Any]:
        """What the browser draws."""
        return {
            "surface": self.relief.arrays(),
            "points": np.array(self.points.points[:, :2], np.float32),
            "copies": self.copies.tolist(),
            "legend": self.legend,
        }

    def to_pyvista(
        self,
        height_factor: float = 1.0,
        colours: ArrayLike | None = None,
        labels: ArrayLike | None = None,
        borders: bool = False,
    ) -> pv.MultiBlock:
        """The blocks ``"surface"``, ``"contours"`` and ``"points"``, in three dimensions.

        Surface and points have ``"height"`` and ``"rgb"`` arrays. Points also have ``"row"``,
        and ``"cluster"`` if ``labels`` are given. ``borders`` adds a block of that name, with the
        lines between the clusters.
        """
        import pyvista as pv

        count = self.points.n_points
        rows = np.tile(np.arange(count), len(self.copies))
        heights = self.points["height"][rows]
        xy = self.points.points[rows, :2] + np.repeat(self.copies, count, axis=0)
        points = pv.PolyData(np.column_stack([xy, self.relief.elevation(heights, height_factor)]))
        points["row"], points["height"] = rows, heights
        rgb = np.full((count, 3), 60) if colours is None else np.asarray(colours)
        points["rgb"] = rgb[rows, :3].astype(np.uint8)
        if labels is not None:
            points["cluster"] = np.asarray(labels)[rows]
        blocks = {
            "surface": self.relief.raised(height_factor),
            "contours": self.relief.contours(height_factor),
            "points": points,
        }
        if borders and labels is not None:
            x, y, level = self.borders(labels).ends.reshape(-1, 3).T
            ends = np.column_stack([x, y, self.relief.elevation(level, height_factor)])
            blocks["borders"] = pv.line_segments_from_points(ends)
            blocks["borders"]["height"] = level
        return pv.MultiBlock(blocks)


def landscape_scene(
    swarm_map: SwarmMap,
    *,
    layer: str = "U",
    island: Island | None = None,
    labels: ArrayLike | None = None,
    feature: Any = None,
) -> LandscapeScene:
    """Build the landscape of a map.

    Parameters
    ----------
    swarm_map : SwarmMap
        A finished projection.
    layer : {"U", "P", "U*"}
        The matrix that gives the heights.
    island : Island, optional
        The part of the tiling to show. Without one, a torus is tiled 2 x 2. A flat map, such as
        PCA's, ends a little outside its outermost points.
    labels : array of shape (n,), optional
        Keeps points on the island's very coast with their clusters.
    feature : Series or array of shape (n,), optional
        Numbers, dates or categories to paint instead of the tints.

    Examples
    --------
    >>> from swarmwidgets.common.steps import drain
    >>> from swarmwidgets.dbs.steps import fit_steps
    >>> swarm_map = drain(fit_steps(np.random.default_rng(0).random((50, 3))), "Swarm")
    >>> landscape_scene(swarm_map).to_pyvista()["points"].n_points
    200
    """
    import pyvista as pv

    check_choice("layer", layer, LAYERS)
    attribute, ramp, title, ends = LAYERS[layer]
    size = np.array(swarm_map.grid_shape, float)
    positions, copies, land = swarm_map.embedding, np.zeros((1, 2)), None
    if not swarm_map.toroidal:
        rows, columns, land = _hull_axes(positions, size)
    elif island is None:
        rows, columns = _axes(np.full(2, -0.5), 2 * size - 0.5, size, TILED_DETAIL)
        copies = np.array(list(np.ndindex(2, 2))) * size
    else:
        positions = island.place(positions, labels)
        rows, columns, land = _island_axes(island)
    nodes = np.array(np.meshgrid(rows, columns, indexing="ij"))

    levels = _levels(getattr(swarm_map, attribute), swarm_map.toroidal)
    paint, legend = None, ramp_legend(title, ramp, ends)
    if feature is not None:
        paint, legend = paint_feature(feature, swarm_map, nodes)
    heights = _heights(levels, swarm_map, nodes)
    relief = Relief.from_grid(heights, columns, -rows, land=land, paint=paint, ramp=ramp)
    points = pv.PolyData(np.column_stack([_to_xy(positions), np.zeros(len(positions))]))
    points["height"] = _heights(levels, swarm_map, positions.T)
    return LandscapeScene(relief, points, _to_xy(copies), legend, swarm_map)


def _to_xy(positions: NDArray[np.float64]) -> NDArray[np.float64]:
    return positions[:, ::-1] * (1, -1)


def _axes(
    low: NDArray[np.float64], high: NDArray[np.float64], size: NDArray[np.float64], detail: int
) -> list[NDArray[np.float64]]:
    counts = np.ceil((high - low) * detail / np.sqrt(size.prod())).astype(int) + 1
    return [np.linspace(*span) for span in zip(low, high, counts, strict=True)]


def _island_axes(island: Island) -> tuple[NDArray[np.float64], ...]:
    """Rows and columns that span the island, and how far inland each of their crossings is."""
    size = np.array(island.grid_shape, float)
    cell, origin = size / island.cells, island.first_tile * size
    # The land goes a little past the coast, so ridges keep their crests and points their footing.
    land = ndimage.gaussian_filter(ndimage.maximum_filter(island.inland, 3), 1.5) + SHORE
    dry = np.argwhere(land > 0)
    low, high = origin + (dry.min(axis=0) - 1) * cell, origin + (dry.max(axis=0) + 2) * cell
    rows, columns = _axes(low, high, size, DETAIL)
    at = np.meshgrid((rows - origin[0]) / cell[0], (columns - origin[1]) / cell[1], indexing="ij")
    return rows, columns, ndimage.map_coordinates(land, np.array(at) - 0.5, order=1, mode="nearest")


def _hull_axes(
    positions: NDArray[np.float64], size: NDArray[np.float64]
) -> tuple[NDArray[np.float64], ...]:
    """The same for the points' convex hull, with a margin: farther out, heights mean nothing."""
    margin = 0.05 * size.min()
    low, high = positions.min(axis=0) - 1.2 * margin, positions.max(axis=0) + 1.2 * margin
    rows, columns = _axes(low, high, size, DETAIL)
    land = np.full((len(rows), len(columns)), np.inf)
    for angle in np.linspace(0, 2 * np.pi, 96, endpoint=False):
        down, across = np.sin(angle), np.cos(angle)
        reach = (positions @ (down, across)).max() + margin
        land = np.minimum(land, reach - rows[:, None] * down - columns * across)
    return rows, columns, land / (rows[1] - rows[0])


def _levels(matrix: NDArray[np.float64], toroidal: bool) -> NDArray[np.float64]:
    """The matrix, lightly smoothed, with its 1st and 99th percentiles at 0 and 1."""
    sigma = max(0.6, np.sqrt(matrix.size) / 90)
    smooth = ndimage.gaussian_filter(matrix, sigma, mode="wrap" if toroidal else "nearest")
    low, high = np.percentile(smooth, [1, 99])
    # Rounding errors on level ground are not mountains.
    if high - low <= 1e-6 * abs(high):
        return np.zeros_like(smooth)
    return (smooth - low) / (high - low)


def _heights(
    levels: NDArray[np.float64], swarm_map: SwarmMap, at: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Heights at (row, column) positions, which ``at`` holds along its first axis."""
    # A bot stands in the middle of the cell that its position numbers.
    offset, mode = (0.5, "grid-wrap") if swarm_map.toroidal else (0.0, "nearest")
    index = ((at.T + offset) * np.divide(levels.shape, swarm_map.grid_shape) - 0.5).T
    heights = ndimage.map_coordinates(levels, index, order=3, mode=mode)
    # Peaks past the last tint are rounded off, not sliced flat.
    return np.where(heights > 1, 1 + 0.15 * np.tanh((heights - 1) / 0.15), np.maximum(heights, 0))
