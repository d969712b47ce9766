"""The Delaunay graph and the paper's two structures, against brute force and its results."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import Delaunay
from scipy.spatial.distance import squareform
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from benchmarks.harness import labelled_sets
from swarmwidgets.dbs.clustering import paper
from swarmwidgets.dbs.clustering.graph import delaunay_edges
from swarmwidgets.dbs.clustering.paths import shortest_paths
from swarmwidgets.dbs.hierarchy import build_hierarchy
from swarmwidgets.dbs.space import make_space

GRID = (40, 48)


def places(n):
    return np.random.default_rng(n).random((n, 2)) * GRID


def geodesics(n, edges, weights):
    return dijkstra(csr_array((weights, tuple(edges.T.astype(np.int32))), shape=(n, n)), False)


def test_the_torus_graph_is_that_of_the_whole_tiling():
    points = places(400)
    shifts = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]) * GRID
    triangles = Delaunay((points + shifts[:, None]).reshape(-1, 2)).simplices
    expected = {
        tuple(sorted((a % 400, b % 400)))
        for corners in triangles.tolist()
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        if min(a, b) < 400
    }
    found = set(map(tuple, delaunay_edges(points, GRID).tolist()))
    assert len(found) == 3 * 400  # Euler's formula on a torus
    assert len(found ^ expected) <= 4  # the jitter may flip a nearly cocircular pair


def test_only_a_torus_joins_opposite_edges():
    points = np.indices((6, 6)).reshape(2, -1).T
    for toroidal in (False, True):
        pairs = delaunay_edges(points, (6, 6), toroidal).tolist()
        assert ([2, 32] in pairs) == toroidal


@pytest.mark.parametrize("toroidal", [False, True])
@pytest.mark.parametrize("spread", [(0, 0), (1, 0), (0.01, 0.01), (1, 1)])
def test_the_graph_is_connected_however_the_points_crowd(spread, toroidal):
    edges = delaunay_edges(20 + places(3000) / 3 * spread, GRID, toroidal)
    graph = csr_array((np.ones(len(edges)), tuple(edges.T.astype(np.int32))), shape=(3000, 3000))
    assert np.isfinite(dijkstra(graph, False, 0)).all()


def test_shortest_paths_match_dijkstra():
    edges = delaunay_edges(places(300), GRID)
    weights = np.random.default_rng(0).lognormal(size=len(edges))
    expected = geodesics(300, edges, weights)
    np.testing.assert_allclose(shortest_paths(300, edges, weights), expected, rtol=1e-5)


def test_the_trees_are_ward_and_single_linkage_on_the_paths():
    points = places(15)
    space, edges = make_space(points), delaunay_edges(points, GRID)
    paths = squareform(geodesics(15, edges, space.pairs(*edges.T).astype(float)), checks=False)
    compact, connected = (
        cophenet(build_hierarchy(space, points, GRID, structure).linkage)
        for structure in ("compact", "connected")
    )
    np.testing.assert_allclose(compact, cophenet(linkage(np.sqrt(paths), "ward")) ** 2, rtol=1e-4)
    np.testing.assert_allclose(connected, cophenet(linkage(paths, "single")), rtol=1e-4)


def test_landmarks_agree_with_the_exact_compact_tree(monkeypatch):
    model = sw.DatabionicSwarm(structure="compact", random_state=0)
    model.fit(sw.datasets.make_blobs(1000).drop(columns="label"))
    monkeypatch.setattr(paper, "EXACT_ROWS", 500)
    monkeypatch.setattr(paper, "LANDMARKS", 250)
    fast = build_hierarchy(model.map_.space, model.embedding_, model.grid_shape_, "compact")
    assert fast.n_clusters == model.n_clusters_ == 7
    assert adjusted_rand_score(fast.labels(7), model.labels_) > 0.98


def test_connected_sets_outliers_aside():
    table = sw.datasets.make_outliers()
    model = sw.DatabionicSwarm(3, structure="connected", random_state=0)
    labels = model.fit_predict(table.drop(columns="label"))
    assert (labels[table["label"] == -1] == -1).all()
    assert adjusted_rand_score(table["label"], labels) > 0.98


@pytest.mark.parametrize("structure", ["compact", "connected"])
def test_noise_is_one_cluster(structure):
    X = np.random.default_rng(0).random((300, 3))
    assert sw.DatabionicSwarm(structure=structure, random_state=0).fit(X).n_clusters_ == 1


@pytest.mark.usefixtures("shared_data")
@pytest.mark.parametrize(
    ("structure", "names"),
    [("compact", "hepta tetra twodiamonds"), ("connected", "atom chainlink leukemia")],
)
def test_the_papers_results(structure, names):
    sets = labelled_sets("fcps")
    for name in names.split():
        X, truth = sets[name]
        metric = "precomputed" if name == "leukemia" else "euclidean"
        models = (
            sw.DatabionicSwarm(truth.max(), structure=structure, metric=metric, random_state=seed)
            for seed in range(3)
        )
        assert np.median([adjusted_rand_score(truth, m.fit_predict(X)) for m in models]) >= 0.93


@pytest.mark.usefixtures("shared_data")
@pytest.mark.parametrize("scent", ["walk", "plain"])
def test_connected_counts_seven_on_hepta(scent):
    X, _ = labelled_sets("fcps")["hepta"]
    for seed in range(3):
        model = sw.DatabionicSwarm(structure="connected", random_state=seed, scent=scent)
        assert model.fit(X).n_clusters_ == 7
