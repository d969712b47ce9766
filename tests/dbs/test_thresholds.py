"""Thresholds of the `auto` structure, each with a table that is clustered worse without it."""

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
    "noise": lambda: noise("normal", (400, 6)),
    "rating": lambda: (np.arange(100.0)[:, None] % 6, np.ones(100)),
    "triples": triples,
    "breast cancer": lambda: loaded("breast_cancer"),
    "rings": lambda: shipped("rings"),
    "touching": lambda: shipped("touching_blobs"),
}
NEVER = 1e9
CASES = [
    ("natural.PLAUSIBLE", 0.5, "touching"),
    ("natural.CONVINCING", 0, "noise"),
    ("natural.BEYOND_DOUBT", NEVER, "real/splice"),
    ("natural.USUAL_MARGIN", NEVER, "fcps/lsun3d"),
    ("natural.LOOSE", 0, "battery/sipu_jain"),
    ("natural.FEW_EDGES", NEVER, "fcps/chainlink"),
    ("natural.BOTTLENECK", 0, "real/housevotes"),
    ("natural.CURVE_GAP", 0, "battery/wut_mk2"),
    ("division.RESOLUTION", 0.01, "breast cancer"),
    ("division.OWN_RESOLUTION", NEVER, "battery/sipu_jain"),
    ("overlap.LEAST_PEAKEDNESS", -1, "rings"),
    ("overlap.COMPONENTS", 99, "breast cancer"),
    ("tight.JUMP", NEVER, "triples"),
    ("tight.SHORTEST_SCALE", NEVER, "rating"),
    ("boundary.TOLERATED_CUT", NEVER, "fcps/wingnut"),
    ("outliers.FENCE", NEVER, "fcps/target"),
    ("valley.HOLLOW", NEVER, "fcps/chainlink"),
    ("valley.FITTING_COST", 0, "fcps/atom"),
    ("valley.ROWS_PER_DIMENSION", 1, "real/bodies"),
]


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


# A seed gives another map where vectors round differently, so any of a few seeds may show it.
@pytest.mark.parametrize(("threshold", "without", "name"), CASES)
def test_a_threshold_earns_its_place(threshold, without, name, monkeypatch, request):
    X, truth = table_named(name, request)
    for seed in range(4):
        swarm_map = sw.Pswarm(random_state=seed).fit(X).map_
        expected = accuracy(swarm_map, truth)
        with monkeypatch.context() as patch:
            patch.setattr(f"swarmwidgets.dbs.clustering.{threshold}", without)
            if accuracy(swarm_map, truth) < expected - 0.05:
                return
    pytest.fail(f"{name} is clustered as well without {threshold}.")
