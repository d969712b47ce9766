"""A height field as a tinted pyvista surface with contour lines.

Only pyvista's data side is used, so nothing here needs OpenGL.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .palette import rgb_table

if TYPE_CHECKING:
    import pyvista as pv

#: Sea, shore, lowland, hills, rock and snow, as (height, colour).
HYPSOMETRIC = (
    (0.00, "#7db7dc"),
    (0.06, "#a3d0e8"),
    (0.13, "#cbe8ef"),
    (0.16, "#eef0d2"),
    (0.21, "#b5d99c"),
    (0.32, "#88c07c"),
    (0.45, "#c3d188"),
    (0.57, "#ead597"),
    (0.70, "#d0a470"),
    (0.81, "#ad8464"),
    (0.90, "#ddd2c9"),
    (0.97, "#ffffff"),
    (1.00, "#ffffff"),
)
#: Contour lines part the heights from 0 to 1 into this many bands.
BANDS = 12
#: A height of 1 as a share of the map's longer side, before the height factor.
RISE = 0.085
#: The thickness of the plinth under height 0, in the same unit.
PLINTH = 0.012
WALL_COLOUR = (150, 132, 112)

Ramp = Sequence[tuple[float, str]]


def tint(values: ArrayLike, ramp: Ramp = HYPSOMETRIC) -> NDArray[np.uint8]:
    """RGB colours for values between 0 and 1.

    Examples
    --------
    >>> tint([1.0])
    array([[255, 255, 255]], dtype=uint8)
    """
    stops = [stop for stop, _ in ramp]
    channels = rgb_table(colour for _, colour in ramp).T
    colours = [np.interp(np.asarray(values, float), stops, channel) for channel in channels]
    return np.stack(colours, axis=-1).round().astype(np.uint8)


@dataclass(frozen=True)
class Relief:
    """A triangulated surface whose point array ``"height"`` runs from 0 to about 1.

    Attributes
    ----------
    surface : pyvista.PolyData
        Flat until :meth:`raised`. An optional point array ``"paint"`` (RGB) replaces the tints.
    ramp : sequence of (float, str)
        The tints.

    Examples
    --------
    >>> x = y = np.linspace(0, 1, 50)
    >>> relief = Relief.from_grid(np.outer(y, x), x, y)
    >>> relief.solid().n_open_edges
    0
    """

    surface: pv.PolyData
    ramp: Ramp = HYPSOMETRIC

    @classmethod
    def from_grid(
        cls,
        heights: ArrayLike,
        x: ArrayLike,
        y: ArrayLike,
        *,
        land: ArrayLike | None = None,
        paint: ArrayLike | None = None,
        ramp: Ramp = HYPSOMETRIC,
    ) -> Relief:
        """Triangulate ``heights[i, j]`` at ``(x[j], y[i])``.

        Parameters
        ----------
        heights : array of shape (len(y), len(x))
            Finite, and scaled so that the tints span 0 to 1.
        x, y : array
            Monotonic, in the same unit; y points up in the top view.
        land : array like ``heights``, optional
            Keep only where this is positive. It should change by about 1 per cell.
        paint : array of shape (len(y), len(x), 3), optional
            RGB colours to show instead of the tints.
        ramp : sequence of (float, str)
            The tints.
        """
        import pyvista as pv

        xs, ys = np.meshgrid(np.asarray(x, float), np.asarray(y, float))
        index = np.arange(xs.size).reshape(xs.shape)
        a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
        faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
        if (xs[0, 1] - xs[0, 0]) * (ys[1, 0] - ys[0, 0]) < 0:
            faces = faces[:, ::-1]
        points = np.column_stack([xs.ravel(), ys.ravel(), np.zeros(xs.size)])
        surface = pv.PolyData.from_regular_faces(points, np.ascontiguousarray(faces))
        surface.point_data["height"] = np.asarray(heights, np.float32).ravel()
        if paint is not None:
            surface.point_data["paint"] = np.asarray(paint, np.uint8).reshape(-1, 3)
        if land is not None:
            level = np.asarray(land, float).ravel()
            # A coast through a vertex would leave slivers that break the printed solid.
            surface.point_data["land"] = np.where(np.abs(level) < 0.05, 0.05, level)
            surface = surface.clip_scalar(scalars="land", value=0.0, invert=False).triangulate()
            del surface.point_data["land"]
        return cls(surface, ramp)

    @property
    def extent(self) -> float:
        """The longer side of the map."""
        return float(np.ptp(self.surface.points[:, :2], axis=0).max())

    def coast(self) -> NDArray[np.int64]:
        """The boundary's edges as pairs of vertices, with the land on their left."""
        faces = self.surface.regular_faces.astype(np.int64)
        edges = np.stack([faces, np.roll(faces, -1, axis=1)], axis=-1).reshape(-1, 2)
        key = edges.min(axis=1) * self.surface.n_points + edges.max(axis=1)
        _, first, count = np.unique(key, return_index=True, return_counts=True)
        return edges[first[count == 1]]

    def arrays(self) -> dict[str, Any]:
        """What the browser's terrain renderer draws."""
        surface = self.surface
        index_type = np.uint16 if surface.n_points < 2**16 - 1 else np.uint32
        arrays = {
            "vertices": np.column_stack([surface.points[:, :2], surface["height"]]).astype("f4"),
            "triangles": surface.regular_faces.astype(index_type),
            "coast": self.coast().astype(index_type),
            "tints": tint(np.linspace(0, 1, 256), self.ramp),
            "bands": BANDS,
            "rise": RISE,
            "plinth": PLINTH,
        }
        if "paint" in surface.point_data:
            arrays["paint"] = np.array(surface["paint"])
        return arrays

    def elevation(self, heights: ArrayLike, height_factor: float = 1.0) -> NDArray[np.float64]:
        """Heights as z coordinates."""
        return np.asarray(heights, float) * RISE * height_factor * self.extent

    def raised(self, height_factor: float = 1.0) -> pv.PolyData:
        """The surface in three dimensions, with its colours in the point array ``"rgb"``."""
        surface = self.surface.copy()
        z = self.elevation(surface["height"], height_factor)
        surface.points = np.column_stack([surface.points[:, :2], z])
        data = surface.point_data
        data["rgb"] = data.pop("paint") if "paint" in data else tint(data["height"], self.ramp)
        return surface

    def contours(self, height_factor: float = 1.0) -> pv.PolyData:
        """The contour lines on :meth:`raised`."""
        levels = np.arange(1, BANDS + 1) / BANDS
        return self.raised(height_factor).contour(levels.tolist(), scalars="height")

    def solid(self, height_factor: float = 1.0) -> pv.PolyData:
        """The surface closed by walls and a flat base: watertight, with normals outwards."""
        import pyvista as pv

        top = self.raised(height_factor)
        count = top.n_points
        base = np.array(top.points)
        base[:, 2] = min(0.0, base[:, 2].min()) - PLINTH * self.extent
        start, end = self.coast().T
        walls = np.column_stack([end, start, start + count, end, start + count, end + count])
        roof = top.regular_faces.astype(np.int64)
        faces = [roof, walls.reshape(-1, 3), roof[:, ::-1] + count]
        solid = pv.PolyData.from_regular_faces(np.vstack([top.points, base]), np.vstack(faces))
        below = np.tile(np.array(WALL_COLOUR, np.uint8), (count, 1))
        solid.point_data["rgb"] = np.vstack([top["rgb"], below])
        return solid
