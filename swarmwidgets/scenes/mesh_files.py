"""Write a landscape as a mesh file. No writer used here needs OpenGL."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ..common.files import replacing
from ..common.validation import check_choice
from .landscape import LandscapeScene

if TYPE_CHECKING:
    import pyvista as pv

SUFFIXES = (".vtk", ".vtp", ".gltf", ".glb", ".stl")
#: The longer side of a printed landscape, in millimetres, which is how slicers read STL.
PRINT_SIZE = 150.0
#: glTF shows at most this many points, evenly sampled, since each is a ball of triangles.
MOST_BALLS = 10_000


def save_mesh(
    scene: LandscapeScene,
    path: str | os.PathLike[str],
    height_factor: float = 1.0,
    colours: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    borders: bool = False,
) -> Path:
    """Write the scene in the format that the suffix names, replacing the file only when whole.

    Parameters
    ----------
    scene : LandscapeScene
    path : path
        ``.vtk`` or ``.vtp``: surface, contour lines and points, with their arrays.
        ``.gltf`` or ``.glb``: a coloured model one metre long. ``.stl``: a watertight solid
        150 mm long, for 3-D printing.
    height_factor : float
        Stretches the heights.
    colours : array of shape (n, 3 or 4), optional
        The points' colours, from 0 to 255.
    labels : array of shape (n,), optional
        The points' clusters, kept in VTK files.
    borders : bool
        Whether VTK files hold the lines between the clusters.

    Examples
    --------
    >>> save_mesh(landscape_scene(swarm_map), "landscape.stl")  # doctest: +SKIP
    """
    path = Path(path).expanduser()
    suffix = path.suffix.lower()
    check_choice("The mesh file's suffix", suffix, SUFFIXES)
    with replacing(path) as draft:
        if suffix == ".stl":
            solid = scene.relief.solid(height_factor)
            corner = solid.points.min(axis=0)
            solid.points = (solid.points - corner) * (PRINT_SIZE / scene.relief.extent)
            solid.save(draft)
        elif suffix in (".vtk", ".vtp"):
            _one_data_set(scene.to_pyvista(height_factor, colours, labels, borders)).save(draft)
        else:
            points: Any = scene.to_pyvista(height_factor, colours)["points"]
            _write_gltf(scene.relief.solid(height_factor), points, scene.relief.extent, draft)
    return path


def _one_data_set(blocks: Any) -> pv.PolyData:
    """Triangles, lines and vertices together. What is not a row has ``row`` and ``cluster`` -1."""
    points = blocks["points"]
    others = [block for block in blocks if block is not points and block.n_points]
    for block in others:
        for name in {"row", "cluster"} & set(points.point_data):
            block[name] = np.full(block.n_points, -1, points[name].dtype)
    for block in (points, *others):
        block["height"] = block["height"].astype(np.float32)
        block.set_active_scalars("height")
    return points.append_polydata(*others)


def _write_gltf(solid: pv.PolyData, points: pv.PolyData, extent: float, path: Path) -> None:
    import pyvista as pv
    from vtkmodules.vtkIOGeometry import vtkGLTFWriter

    shown = np.linspace(0, points.n_points - 1, min(points.n_points, MOST_BALLS)).astype(int)
    centres = pv.PolyData(points.points[shown])
    centres["rgb"] = points["rgb"][shown]
    radius = extent * min(0.008, 0.2 / np.sqrt(len(shown)))
    ball = pv.Sphere(radius=radius, theta_resolution=8, phi_resolution=6)
    parts = []
    for part in (solid, centres.glyph(geom=ball, scale=False, orient=False)):
        # glTF has y up, and colours in linear light.
        upright = ((part.points - solid.center) / extent)[:, [0, 2, 1]] * (1, 1, -1)
        mesh = pv.PolyData.from_regular_faces(upright, part.regular_faces)
        mesh.points = upright.astype(np.float32)
        mesh["colour"] = ((part["rgb"] / 255) ** 2.2).astype(np.float32)
        mesh = mesh.compute_normals(
            cell_normals=False, split_vertices=part is solid, feature_angle=60
        )
        mesh.set_active_scalars("colour")
        parts.append(mesh)
    writer = vtkGLTFWriter()
    writer.SetInputDataObject(pv.MultiBlock([pv.MultiBlock(parts)]))
    writer.SetFileName(str(path))
    writer.InlineDataOn()
    writer.SaveNormalOn()
    writer.SaveActivePointColorOn()
    writer.Write()
