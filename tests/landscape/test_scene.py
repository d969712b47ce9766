import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import pyvista as pv
from scipy.spatial import KDTree
from scipy.stats import spearmanr

from swarmwidgets.dbs.island import island_from_outline
from swarmwidgets.dbs.swarm_map import SwarmMap
from swarmwidgets.scenes.landscape import landscape_scene
from swarmwidgets.scenes.mesh_files import save_mesh
from swarmwidgets.scenes.relief import BANDS, Relief


def under_points(scene, array):
    surface = scene.relief.surface
    return surface[array][KDTree(surface.points).query(scene.points.points)[1]]


def assert_watertight(path):
    """Read the STL as a slicer does: corners are the same only if their bytes are."""
    record = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    corners = np.fromfile(path, record, offset=84)["corners"]
    points, faces = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
    tails = faces.reshape(-1, 3)
    heads = np.roll(tails, -1, axis=1)
    assert (tails != heads).all()
    forth, back = (np.sort(a * len(points) + b, None) for a, b in ((tails, heads), (heads, tails)))
    assert (np.diff(forth) > 0).all(), "an edge has more than two faces"
    np.testing.assert_array_equal(forth, back)
    assert np.linalg.det(corners.astype(float)).sum() > 0, "the solid is inside out"
    return points


def test_contours_of_a_cone_are_circles():
    x = y = np.linspace(-1, 1, 81)
    contours = Relief.from_grid(np.hypot(*np.meshgrid(x, y)), x, y).contours()
    radii = np.hypot(*contours.points[:, :2].T) * BANDS
    np.testing.assert_allclose(radii, radii.round(), atol=0.03)
    assert set(radii.round()) == set(range(1, BANDS + 1))


@pytest.mark.parametrize(
    ("layer", "matrix"), [("U", "umatrix"), ("P", "pmatrix"), ("U*", "ustar_matrix")]
)
def test_heights_follow_the_layer(blobs, layer, matrix):
    swarm_map, _, _, island = blobs
    shape = swarm_map.grid_shape

    def wave(rows, columns):
        return 0.5 + 0.5 * np.sin(2 * np.pi * (rows / shape[0] + 2 * columns / shape[1]))

    known = SimpleNamespace(embedding=swarm_map.embedding, grid_shape=shape, toroidal=True)
    setattr(known, matrix, 7 + 3 * wave(*np.indices(shape)))
    surface = landscape_scene(known, layer=layer, island=island).relief.surface
    x, y, _ = surface.points.T
    np.testing.assert_allclose(surface["height"], wave(-y, x), atol=0.01)


def test_every_point_stands_on_the_island(blobs):
    swarm_map, labels, _, island = blobs
    scene = landscape_scene(swarm_map, island=island, labels=labels)
    sampled = scene.points.copy().sample(scene.relief.surface)
    assert sampled["vtkValidPointMask"].all()
    np.testing.assert_allclose(sampled["height"], scene.points["height"], atol=0.02)
    assert 1 < scene.relief.surface.area / np.prod(swarm_map.grid_shape) < 1.2


def test_tiling_repeats_each_point_four_times(blobs):
    swarm_map, labels, _, _ = blobs
    blocks = landscape_scene(swarm_map).to_pyvista(2.0, labels=labels)
    points = blocks["points"]
    assert (np.bincount(points["row"]) == 4).all()
    assert len(np.unique(points.points, axis=0)) == 4 * len(labels)
    np.testing.assert_array_equal(points["cluster"], labels[points["row"]])
    rows_and_columns = points.points[:, 1::-1] * (-1, 1) % swarm_map.grid_shape
    np.testing.assert_allclose(rows_and_columns, swarm_map.embedding[points["row"]])
    low = landscape_scene(swarm_map).to_pyvista()["surface"].bounds[5]
    assert blocks["surface"].bounds[5] == pytest.approx(2 * low)


def test_a_flat_projection_is_shown_once(blobs):
    swarm_map, labels, X, _ = blobs
    scene = landscape_scene(SwarmMap.from_projection(swarm_map.space, X[:, :2]))
    assert scene.to_pyvista()["points"].n_points == len(labels)
    assert scene.points.copy().sample(scene.relief.surface)["vtkValidPointMask"].all()


@pytest.mark.parametrize("kind", ["number", "skewed", "date", "nullable"])
def test_paint_darkens_with_the_feature(blobs, kind):
    swarm_map, labels, _, island = blobs
    feature = pd.Series(labels, dtype=float, name="<b>x</b>")
    feature = {
        "number": feature,
        "skewed": 100**feature,
        "date": pd.Timestamp("2020-04-16") + pd.to_timedelta(feature, "D"),
        "nullable": feature.astype("Float64"),
    }[kind].mask(feature.index % 10 == 0)
    scene = landscape_scene(swarm_map, island=island, feature=feature)
    assert spearmanr(under_points(scene, "paint").sum(axis=1), labels)[0] < -0.95
    assert scene.legend["title"] == "<b>x</b>"
    assert scene.legend["ends"][0] == {"skewed": "1", "date": "2020-04-16"}.get(kind, "0")


def test_categories_are_painted_as_the_legend_says(blobs):
    swarm_map, labels, _, island = blobs
    names = np.array(["ash", "birch", "cedar"])[labels % 3]
    scene = landscape_scene(swarm_map, island=island, feature=names)
    colours = [list(bytes.fromhex(code[1:])) for code in scene.legend["colours"]]
    swatches = dict(zip(scene.legend["names"], colours, strict=True))
    np.testing.assert_allclose(under_points(scene, "paint"), [swatches[n] for n in names], atol=3)


@pytest.mark.parametrize("value", [np.nan, np.inf, 7.0, True, "text"])
def test_a_constant_feature_is_one_colour(blobs, value):
    scene = landscape_scene(blobs[0], island=blobs[3], feature=[value] * len(blobs[1]))
    assert np.ptp(scene.relief.surface["paint"], axis=0).max() <= 1


def test_bad_requests_name_the_cause(blobs, tmp_path):
    with pytest.raises(ValueError, match="layer must be one of"):
        landscape_scene(blobs[0], layer="Q")
    with pytest.raises(ValueError, match="has 2 values"):
        landscape_scene(blobs[0], feature=[1, 2])
    scene = landscape_scene(blobs[0], island=blobs[3])
    with pytest.raises(ValueError, match=r"'\.stl'; got '\.png'"):
        save_mesh(scene, tmp_path / "a.png")
    with pytest.raises(FileNotFoundError, match="missing"):
        save_mesh(scene, tmp_path / "missing" / "a.stl")


@pytest.mark.parametrize("view", ["island", "tiled", "scribble", "flat"])
def test_stl_is_watertight(blobs, tmp_path, view):
    swarm_map, _, _, island = blobs
    if view == "scribble":
        outline = np.random.default_rng(1).random((20, 2)) * 2 * swarm_map.grid_shape
        island = island_from_outline(outline, swarm_map.grid_shape)
    scene = landscape_scene(swarm_map, island=None if view == "tiled" else island)
    points = assert_watertight(save_mesh(scene, tmp_path / "a.stl", 0 if view == "flat" else 1.5))
    assert points.min(axis=0).tolist() == [0, 0, 0]
    assert points.max() == pytest.approx(150)
    assert [path.name for path in tmp_path.iterdir()] == ["a.stl"]


@pytest.mark.parametrize("suffix", [".vtk", ".vtp"])
def test_vtk_holds_surface_contours_and_rows(blobs, tmp_path, suffix):
    swarm_map, labels, _, island = blobs
    scene = landscape_scene(swarm_map, island=island)
    mesh = pv.read(save_mesh(scene, tmp_path / f"a{suffix}", labels=labels))
    assert mesh.n_verts == len(labels)
    assert mesh.n_lines > 0
    assert mesh.n_cells - mesh.n_verts - mesh.n_lines == scene.relief.surface.n_cells
    np.testing.assert_array_equal(mesh["cluster"][mesh["row"] >= 0], labels)
    assert {"height", "rgb"} <= set(mesh.point_data)


@pytest.mark.parametrize("suffix", [".gltf", ".glb"])
def test_gltf_is_upright_and_coloured(blobs, tmp_path, suffix):
    swarm_map, labels, _, island = blobs
    red = np.tile([255, 0, 0, 255], (len(labels), 1))
    path = save_mesh(
        landscape_scene(swarm_map, island=island), tmp_path / f"a{suffix}", colours=red
    )
    mesh = pv.read(path).combine()
    size = np.ptp(mesh.points, axis=0)
    assert size.argmin() == 1
    assert size.max() == pytest.approx(1, abs=0.02)
    assert 0 < (mesh["COLOR_0"][:, :3] == [1, 0, 0]).all(axis=1).mean() < 1


@pytest.mark.parametrize("X", [np.zeros((20, 2)), [[0.0], [1.0], [5.0]]], ids=["same", "three"])
def test_awkward_tables_make_a_landscape(fit, tmp_path, X):
    scene = landscape_scene(fit(np.array(X)), feature=np.arange(len(X)))
    assert np.isfinite(scene.arrays()["surface"]["vertices"]).all()
    assert pv.read(save_mesh(scene, tmp_path / "a.vtp")).n_verts == 4 * len(X)


def test_pyvista_loads_late_and_opengl_never(tmp_path):
    script = """
import sys, types, numpy as np
from swarmwidgets.scenes.landscape import landscape_scene
from swarmwidgets.scenes.mesh_files import SUFFIXES, save_mesh
assert "pyvista" not in sys.modules
scene = landscape_scene(types.SimpleNamespace(
    embedding=np.ones((3, 2)), grid_shape=(8, 8), umatrix=np.eye(8), toroidal=False))
for suffix in SUFFIXES:
    save_mesh(scene, "a" + suffix)
assert not [name for name in sys.modules if "OpenGL" in name]
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
