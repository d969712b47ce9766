import numpy as np
import pandas as pd
import pytest
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from swarmwidgets.dbs.island import automatic_island, island_from_outline


def assert_every_cell_once(island):
    rows, columns = np.nonzero(island.inland > 0)
    count = np.zeros(island.cells, int)
    np.add.at(count, (rows % island.cells[0], columns % island.cells[1]), 1)
    assert (count == 1).all()


def assert_only_moved_by_tiles(placed, points, shape):
    tiles = (placed - points) / shape
    np.testing.assert_allclose(tiles, tiles.round(), atol=1e-9)


def pieces(points, labels, reach, boxsize=None):
    """How many groups the clusters fall into when points within reach hold together."""
    pairs = KDTree(points, boxsize=boxsize).query_pairs(reach, output_type="ndarray")
    pairs = pairs[labels[pairs[:, 0]] == labels[pairs[:, 1]]]
    graph = coo_array((np.ones(len(pairs)), pairs.T), shape=(len(points),) * 2)
    return connected_components(graph, directed=False)[0]


@pytest.mark.parametrize("name", ["hepta", "tetra", "lsun3d", "atom", "twodiamonds", "target"])
def test_no_cluster_of_a_real_fit_is_cut(shared_data, fit, name):
    table = pd.read_csv(shared_data / "fcps" / f"{name}.csv")
    labels = table.pop("label").to_numpy()
    cut_by_plain_edges = 0
    for seed in range(2):
        swarm_map = fit(table.to_numpy(), seed)
        points, shape = swarm_map.embedding, swarm_map.grid_shape
        island = automatic_island(swarm_map.umatrix, shape, points, labels)
        placed = island.place(points, labels)

        assert_every_cell_once(island)
        assert_only_moved_by_tiles(placed, points, shape)
        reach = shape[0] / 5
        on_torus = pieces(points, labels, reach, boxsize=shape)
        assert pieces(placed, labels, reach) == on_torus
        cut_by_plain_edges += pieces(points, labels, reach) - on_torus
        land = np.argwhere(island.inland > 0)
        assert land.var(axis=0).sum() < 2 * len(land) / 6, "twice as spread as a square"
        assert ndimage.label(island.inland > 0)[1] == 1
    assert cut_by_plain_edges > 0 or name in ("atom", "twodiamonds")


def test_coast_follows_the_highest_ridges():
    rows, columns = np.indices((40, 48))
    bend = 4 * np.sin(2 * np.pi * columns / 48)
    high = np.maximum(np.exp(-((rows - 12 - bend) ** 2) / 4), np.exp(-((columns - 30) ** 2) / 4))
    low = np.maximum(np.exp(-((rows - 30) ** 2) / 4), np.exp(-((columns - 8) ** 2) / 4))
    outline = automatic_island(np.maximum(high, 0.5 * low), (40, 48), [[0, 0]]).outline
    assert ndimage.map_coordinates(high, outline.T - 0.5, order=1, mode="grid-wrap").min() > 0.6


def test_coast_leaves_a_ridge_that_would_split_a_cluster():
    points = np.indices((40, 48)).reshape(2, -1).T.astype(float)
    labels = 2 * (points[:, 0] // 20).astype(int) + (points[:, 1] // 24).astype(int)
    heights = np.zeros((20, 24))
    heights[5], heights[:, 6] = 1, 1
    placed = automatic_island(heights, (40, 48), points, labels).place(points, labels)
    for cluster in range(4):
        assert np.ptp(placed[labels == cluster], axis=0).tolist() == [19, 23]


def test_the_heights_units_do_not_matter(blobs):
    swarm_map, labels, _, island = blobs
    scaled = swarm_map.umatrix * 2.0**-40
    other = automatic_island(scaled, swarm_map.grid_shape, swarm_map.embedding, labels)
    np.testing.assert_array_equal(other.outline, island.outline)


@pytest.mark.parametrize("labels", [None, [-1, -1, -1], [0, 0, 0], [0, 1, -1]])
def test_level_ground_gives_a_compact_island(labels):
    points = np.array([[0, 0], [39.999999999999996, 47], [20, 5]])
    island = automatic_island(np.zeros((40, 48)), (40, 48), points, labels)
    assert_every_cell_once(island)
    assert (np.ptp(island.outline, axis=0) < [70, 84]).all()
    assert_only_moved_by_tiles(island.place(points, labels), points, (40, 48))


@pytest.mark.parametrize("seed", range(8))
def test_any_scribble_keeps_every_cell_and_point(seed):
    rng = np.random.default_rng(seed)
    outline = rng.random((rng.integers(3, 30), 2)) * [80, 96] * rng.choice([0.001, 0.3, 1])
    island = island_from_outline(outline, (40, 48))
    points = rng.random((200, 2)) * [40, 48]
    assert_every_cell_once(island)
    assert_only_moved_by_tiles(island.place(points), points, (40, 48))


def test_points_enclosed_once_stay_where_they_were_drawn():
    angles = np.linspace(0, 2 * np.pi, 50)
    island = island_from_outline(
        np.c_[45 + 17 * np.sin(angles), 50 + 21 * np.cos(angles)], (40, 48)
    )
    inside = np.array([45, 50]) + np.random.default_rng(0).uniform(-11, 11, (100, 2))
    np.testing.assert_allclose(island.place(inside % [40, 48]), inside)


@pytest.mark.parametrize(
    ("outline", "message"),
    [
        ([[0, 0], [1, 1]], "at least three"),
        ([[0, 0], [1, 1], [np.nan, 2]], "NaN"),
        ([[0, 0], [1, 1], [1e9, 2]], "four tiles"),
    ],
)
def test_bad_outlines_are_refused(outline, message):
    with pytest.raises(ValueError, match=message):
        island_from_outline(outline, (40, 48))
