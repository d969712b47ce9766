"""For each rule of the `auto` structure, a table that it gets right and that fails without it."""

import numpy as np
import pytest
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import scale

import swarmwidgets as sw
from benchmarks.dbs_accuracy import sets_of
from swarmwidgets.dbs.hierarchy import build_hierarchy


def noise(kind, shape):
    return getattr(np.random.default_rng(0), kind)(size=shape), np.ones(shape[0])


def shipped(name):
    table = getattr(sw.datasets, f"make_{name}")()
    return table.drop(columns="label").to_numpy(), table["label"].to_numpy() + 2


def loaded(name):
    X, truth = getattr(datasets, f"load_{name}")(return_X_y=True)
    return scale(X), truth + 1


def triples():
    truth = np.repeat(np.arange(1, 5), 3)
    return 100 * np.eye(5)[truth] + noise("normal", (12, 5))[0], truth


TABLES = {
    "small noise": lambda: noise("normal", (40, 2)),
    "wide noise": lambda: noise("normal", (60, 10)),
    "uniform": lambda: noise("random", (1000, 2)),
    "skewed": lambda: noise("lognormal", (1000, 2)),
    "rating": lambda: (np.arange(100.0)[:, None] % 6, np.ones(100)),
    "triples": triples,
    "wine": lambda: loaded("wine"),
    "breast cancer": lambda: loaded("breast_cancer"),
    "rings": lambda: shipped("rings"),
    "core and shell": lambda: shipped("core_and_shell"),
    "outliers": lambda: shipped("outliers"),
    "touching": lambda: shipped("touching_blobs"),
}
CASES = []


def table_named(name, request):
    if name in TABLES:
        return TABLES[name]()
    request.getfixturevalue("shared_data")
    collection, name = name.split("/")
    return sets_of(collection)[name]


def accuracy(swarm_map, truth):
    """Adjusted Rand index with k given plus that with k automatic."""
    tree = build_hierarchy(swarm_map.space, swarm_map.embedding, swarm_map.grid_shape)
    cuts = (tree.labels(k)[truth > 0] for k in (int(truth.max()), tree.n_clusters))
    return sum(adjusted_rand_score(truth[truth > 0], labels) for labels in cuts)


@pytest.mark.parametrize(("threshold", "without", "name"), CASES)
def test_a_threshold_earns_its_place(threshold, without, name, monkeypatch, request):
    X, truth = table_named(name, request)
    swarm_map = sw.Pswarm(random_state=0).fit(X).map_
    expected = accuracy(swarm_map, truth)
    monkeypatch.setattr(f"swarmwidgets.dbs.clustering.{threshold}", without)
    assert accuracy(swarm_map, truth) < expected - 0.05
