import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

import swarmwidgets as sw
from swarmwidgets.dbs.landscape.umatrix import p_heights, u_heights, ustar_heights
from swarmwidgets.dbs.space import make_space
from swarmwidgets.dbs.swarm_map import SwarmMap

SHAPE = (40, 48)
CELLS = np.array(list(np.ndindex(SHAPE)), float)


def test_heights_are_mean_distances_to_the_eight_neighbours():
    vectors = np.zeros((5, 6, 2))
    vectors[0, 0] = 3, 4
    expected = np.zeros((5, 6))
    expected[np.ix_([-1, 0, 1], [-1, 0, 1])] = 5 / 8
    expected[0, 0] = 5
    np.testing.assert_allclose(u_heights(vectors, toroidal=True), expected)


@pytest.mark.parametrize("toroidal", [True, False])
def test_a_ridge_runs_between_two_clusters_and_round_the_back_of_a_torus(toroidal):
    space = make_space((CELLS[:, :1] >= 20).astype(float))
    heights = SwarmMap(space, CELLS, SHAPE, toroidal=toroidal).umatrix
    profile = heights.mean(axis=1) / heights.max()
    np.testing.assert_allclose(profile[[19, 20]], 1, atol=0.01)
    np.testing.assert_allclose(profile[[10, 30]], 0, atol=1e-3)
    np.testing.assert_allclose(profile[[0, 39]], toroidal, atol=1e-3)


def test_the_landscape_turns_with_the_torus():
    fitted = sw.Pswarm(random_state=0).fit(sw.datasets.make_blobs(200).iloc[:, :3]).map_
    turned = SwarmMap(fitted.space, (fitted.embedding + np.array([13, 30])) % SHAPE, SHAPE)
    np.testing.assert_allclose(turned.umatrix, np.roll(fitted.umatrix, (13, 30), (0, 1)), atol=1e-5)


@pytest.mark.parametrize("n", [400, 12_000])
def test_rows_lie_in_valleys(n):
    fitted = sw.Pswarm(random_state=0).fit(sw.datasets.make_blobs(n).iloc[:, :3]).map_
    cells = tuple((fitted.embedding * fitted.umatrix.shape / fitted.grid_shape).astype(int).T)
    for heights in (fitted.umatrix, fitted.ustar_matrix):
        assert np.percentile(heights[cells], 90) < np.percentile(heights, 95) / 3
    ridges = fitted.umatrix > np.percentile(fitted.umatrix, 95)
    assert fitted.pmatrix[cells].mean() > 3 * fitted.pmatrix[ridges].mean()


def test_p_matrix_counts_the_rows_within_the_radius():
    rng = np.random.default_rng(0)
    points, vectors = rng.random((150, 3), np.float32), rng.random((4, 5, 3), np.float32)
    inside = cdist(vectors.reshape(-1, 3), points) <= 0.4
    np.testing.assert_allclose(p_heights(vectors, points, 0.4).ravel(), inside.sum(axis=1), atol=1)


def test_ustar_flattens_dense_places_but_keeps_half_of_a_high_ridge():
    density = np.arange(101.0)
    heights = np.ones(101)
    heights[100] = 50
    np.testing.assert_allclose(
        ustar_heights(heights, density)[[0, 50, 77, 95, 100]], [1, 1, 0.4, 0, 25]
    )
    assert (ustar_heights(heights, np.ones(101)) == heights).all()


def test_a_map_is_rebuilt_from_its_arrays():
    X = sw.datasets.make_rings(300).iloc[:, :3]
    fitted = sw.DatabionicSwarm(2, random_state=0).fit(X)
    saved = fitted.embedding_.astype(np.float32), list(fitted.grid_shape_), fitted.umatrix_ * 2
    rebuilt = SwarmMap(make_space(X), *saved)
    assert (rebuilt.umatrix == saved[2]).all()
    assert (rebuilt.hierarchy("auto").labels(2) == fitted.labels_).all()
    with pytest.raises(ValueError, match="outside the grid"):
        SwarmMap(make_space(X), fitted.embedding_ + 100, fitted.grid_shape_)


def test_another_projection_is_fitted_in_without_distortion():
    X = sw.datasets.make_blobs(200, n_features=2).iloc[:, :2].to_numpy() * [5, 1] + 1000
    flat = SwarmMap.from_projection(make_space(X), X)
    assert not flat.toroidal
    assert np.ptp(pdist(flat.embedding) / pdist(X)) < 1e-9
    np.testing.assert_allclose(flat.place(X), flat.embedding)
    with pytest.raises(ValueError, match=r"shape \(200, 2\)"):
        SwarmMap.from_projection(make_space(X), X[1:])
