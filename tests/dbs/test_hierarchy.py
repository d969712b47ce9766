"""What every structure promises, on ordinary and awkward tables."""

import json
import pickle

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, is_monotonic, is_valid_linkage
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

from swarmwidgets.dbs.hierarchy import STRUCTURES, build_hierarchy
from swarmwidgets.dbs.space import make_space

GRID = (40, 48)


def build(X, structure="auto", metric="euclidean"):
    """A random map is enough for the promises that hold on any map."""
    embedding = np.random.default_rng(0).random((len(X), 2)) * GRID
    return build_hierarchy(make_space(X, metric), embedding, GRID, structure)


def tables():
    rng = np.random.default_rng(0)
    blobs = rng.normal(size=(120, 2)) + np.repeat([[0, 0], [12, 0], [0, 12]], 40, axis=0)
    strays = np.array([[60, 60], [60.2, 60], [60, 60.2], [-70, 0], [0, -90]])
    return {
        "two rows": np.array([[0.0], [1]]),
        "three rows": np.array([[0.0, 1], [1, 1], [5, 1]]),
        "all equal": np.ones((12, 3)),
        "one differs": np.r_[np.zeros((30, 2)), [[1, 1]]],
        "piles": np.repeat([[0.0], [10], [11]], [30, 20, 10], axis=0),
        "repeats": np.repeat(blobs[::4], 3, axis=0),
        "one column": rng.normal(size=(60, 1)),
        "line": np.arange(50.0)[:, None] * [1, 2],
        "lattice": np.indices((8, 8)).reshape(2, -1).T.astype(float),
        "binary": rng.integers(2, size=(70, 6)).astype(float),
        "wide": rng.normal(size=(25, 200)),
        "geometric": 1.5 ** np.arange(40.0)[:, None],
        "strays": np.r_[blobs, strays, strays[-1:]],
        "wild value": np.r_[blobs, [[1e15, 0]]],
    }


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("structure", STRUCTURES)
@pytest.mark.parametrize("name", tables())
def test_every_cut_has_the_clusters_asked_for(name, structure):
    X = tables()[name]
    hierarchy = build(X, structure)
    assert is_valid_linkage(hierarchy.linkage)
    assert is_monotonic(hierarchy.linkage)
    assert hierarchy.linkage[-1, 3] == len(X)
    assert 1 <= hierarchy.n_clusters <= len(X)
    table = hierarchy.cut_tree()
    for k in range(1, len(X) + 1):
        labels = hierarchy.labels(k)
        assert set(labels) - {-1} == set(range(k))
        if k <= len(table.labels):
            assert (table.labels[k - 1][table.group_of_row] == labels).all()


@pytest.mark.parametrize("structure", STRUCTURES)
def test_scipy_cuts_the_linkage_into_the_same_clusters(structure):
    hierarchy = build(tables()["strays"], structure)
    for k in range(1, 40):
        labels = hierarchy.labels(k)
        theirs = fcluster(hierarchy.linkage, k, "maxclust")
        assert adjusted_rand_score(labels[labels >= 0], theirs[labels >= 0]) == 1


@pytest.mark.parametrize("k", [0, 4])
def test_an_impossible_cut_is_refused(k):
    with pytest.raises(ValueError, match="from 1 to 3"):
        build(tables()["three rows"]).labels(k)


def test_an_unknown_structure_is_refused():
    with pytest.raises(ValueError, match="structure"):
        build(tables()["three rows"], "round")


def test_units_and_the_form_of_the_input_do_not_matter():
    X = tables()["strays"]
    expected = build(X).labels(3)
    for changed in (X * 1e-10, X * 1e10, X + 1e6, np.c_[X, np.ones(len(X))]):
        assert adjusted_rand_score(build(changed).labels(3), expected) == 1
    assert adjusted_rand_score(build(cdist(X, X), metric="precomputed").labels(3), expected) == 1


def test_a_hierarchy_is_plain_data():
    hierarchy = build(tables()["strays"])
    json.dumps([value for value in vars(hierarchy).values() if not isinstance(value, np.ndarray)])
    assert (pickle.loads(pickle.dumps(hierarchy)).labels(5) == hierarchy.labels(5)).all()


def test_repeated_values_are_clusters_and_a_lone_one_is_an_outlier():
    piles = build(tables()["piles"])
    assert piles.n_clusters == 3
    assert adjusted_rand_score(piles.labels(2), [0] * 30 + [1] * 30) == 1
    assert build(tables()["one differs"]).labels(1).tolist() == [0] * 30 + [-1]
    assert build(tables()["all equal"]).n_clusters == 1
