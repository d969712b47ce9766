import numpy as np
import pytest
import pyvista as pv

import swarmwidgets as sw
from swarmwidgets.scenes.palette import cluster_rgb


@pytest.fixture
def land(blobs):
    return sw.Landscape(blobs[2], random_state=0)


def test_the_scene_follows_the_cut_without_moving(land):
    before = land.to_pyvista()["points"]
    land.n_clusters, land.height_factor = 3, 2
    after = land.to_pyvista()["points"]
    np.testing.assert_allclose(after.points, before.points * (1, 1, 2))
    np.testing.assert_array_equal(after["cluster"], land.labels)
    np.testing.assert_array_equal(after["rgb"], cluster_rgb(land.labels))
    assert after["cluster"].max() == 2


def test_fitting_the_coast_mends_a_bad_drawing(land):
    def widest_cluster():
        points = land.to_pyvista()["points"]
        return max(np.ptp(points.points[land.labels == c], axis=0).max() for c in set(land.labels))

    automatic, swarm_map = widest_cluster(), land.state.wait().map
    corners = np.array([(0, 0), (0, 1), (1, 1), (1, 0)]) * swarm_map.grid_shape
    on_island = land.to_pyvista()["points"].points[land.labels == 0, 1::-1] * (-1, 1)
    land.draw_island(corners + on_island.mean(axis=0))
    assert widest_cluster() > 1.5 * automatic
    land.fit_island()
    assert widest_cluster() == automatic


def test_a_saved_explorer_keeps_its_drawn_coast(blobs, tmp_path):
    explorer = sw.explore(blobs[2], random_state=0)
    explorer.landscape.draw_island([(5, 5), (10, 60), (50, 55), (45, 9)])
    explorer.save(tmp_path / "a.swarm")
    sw.load(tmp_path / "a.swarm").save_mesh(tmp_path / "a.vtp")
    mesh = pv.read(tmp_path / "a.vtp")
    np.testing.assert_allclose(
        mesh.points[mesh["row"] >= 0], explorer.to_pyvista()["points"].points, atol=1e-4
    )


@pytest.mark.parametrize("X", [np.zeros((20, 2)), np.c_[[0.0, 1, 5]]], ids=["same", "three"])
@pytest.mark.parametrize("projection", ["swarm", "pca"])
def test_awkward_tables_give_every_layer(X, projection, tmp_path):
    land = sw.Landscape(X, projection=projection, feature="x1", random_state=0)
    for land.layer in ("U", "P", "U*"):
        assert np.isfinite(land.to_pyvista()["surface"].points).all()
    land.save_mesh(tmp_path / "a.stl")
    assert pv.read(tmp_path / "a.stl").n_open_edges == 0


def test_a_flat_projection_has_no_island_to_draw(blobs):
    with pytest.raises(ValueError, match="this projection is flat"):
        sw.Landscape(blobs[2], projection="pca").fit_island()
