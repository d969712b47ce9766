"""Borders against the nearest rows, found by brute force."""

import numpy as np
import pytest
import pyvista as pv
from scipy.spatial import KDTree

import swarmwidgets as sw
from swarmwidgets.scenes.borders import borders_of


@pytest.mark.parametrize("projection", ["swarm", "pca"])
def test_a_walk_changes_its_nearest_cluster_only_across_a_border(blobs, projection):
    explorer = sw.explore(blobs[2], projection=projection, random_state=0)
    swarm_map, labels = explorer.map, explorer.labels
    size = np.array(swarm_map.grid_shape, float)
    window = np.array([-0.3 * size, 1.4 * size] if swarm_map.toroidal else [0 * size, size])
    ends, sides = borders_of(swarm_map, labels, window)
    rows = KDTree(swarm_map.embedding, boxsize=size if swarm_map.toroidal else None)

    middles, ways = ends.mean(axis=1), ends[:, 1] - ends[:, 0]
    lengths = np.hypot(*ways.T)
    across = 0.02 * ways[:, ::-1] * (1, -1) / lengths[:, None]
    beside = np.column_stack([labels[rows.query(middles + s * across)[1]] for s in (1, -1)])
    assert (np.sort(beside) == np.sort(sides))[lengths > 0.1].all()

    walk = np.linspace(window[0] + 1, window[1] - 1, 2000)
    changes = walk[np.flatnonzero(np.diff(labels[rows.query(walk)[1]]))]
    assert len(changes)
    assert KDTree(middles).query(changes)[0].max() < 0.5
    assert not KDTree(middles[lengths > 0.01]).query_pairs(1e-6)


def test_exports_hold_the_borders_on_screen(blobs, tmp_path):
    land = sw.Landscape(blobs[2], random_state=0)
    scene = land.to_pyvista()
    lines, surface = scene["borders"], scene["surface"]
    assert KDTree(surface.points).query(lines.points)[0].max() < 0.02 * surface.length
    land.save_mesh(tmp_path / "with.vtp")
    land.borders = False
    land.save_mesh(tmp_path / "without.vtp")
    counts = [pv.read(tmp_path / f"{name}.vtp").n_lines for name in ("with", "without")]
    assert counts[0] - counts[1] == lines.n_lines > 0
    land.borders, land.n_clusters = True, 1
    assert land.to_pyvista()["borders"].n_points == 0
