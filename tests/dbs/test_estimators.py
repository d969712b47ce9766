import os
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.cluster.hierarchy import is_valid_linkage
from scipy.spatial.distance import cdist
from sklearn.datasets import load_wine
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import scale
from sklearn.utils.estimator_checks import check_estimator
from threadpoolctl import threadpool_info, threadpool_limits

import swarmwidgets as sw
from swarmwidgets.common import threads
from swarmwidgets.dbs.placement import place
from swarmwidgets.dbs.swarm import pswarm


def split(table):
    return table.drop(columns="label").to_numpy(), table["label"].to_numpy()


def fit(X, **options):
    return sw.DatabionicSwarm(**{"random_state": 0} | options).fit(X)


@pytest.mark.parametrize(
    "estimator", [sw.Pswarm(), sw.Pswarm(metric="precomputed"), sw.DatabionicSwarm()], ids=repr
)
def test_scikit_learn_accepts(estimator):
    check_estimator(estimator, on_skip=None)


def test_a_fit_finds_blobs_and_keeps_its_parts():
    X, truth = split(sw.datasets.make_blobs())
    swarm = fit(X)
    assert swarm.n_clusters_ == 7
    assert adjusted_rand_score(truth, swarm.labels_) > 0.99
    assert swarm.umatrix_.shape == swarm.grid_shape_
    assert is_valid_linkage(swarm.linkage_)
    assert (swarm.embedding_ == sw.Pswarm(random_state=0).fit_transform(X)).all()
    assert (pickle.loads(pickle.dumps(swarm)).predict(X) == swarm.labels_).all()


@pytest.mark.parametrize(("n", "columns"), [(300, 3), (9000, 3), (1500, 300)])
def test_the_seed_alone_decides(n, columns, monkeypatch):
    X, _ = split(sw.datasets.make_blobs(n, n_features=columns, separation=4))
    state = pickle.dumps(np.random.get_state())  # noqa: NPY002
    results = []
    for cores in (1, 3):
        monkeypatch.setattr(threads, "core_count", lambda cores=cores: cores)
        with threadpool_limits(cores):
            results.append(fit(X))
    assert (results[0].embedding_ == results[1].embedding_).all()
    assert (results[0].labels_ == results[1].labels_).all()
    assert (results[0].embedding_ != sw.Pswarm().fit_transform(X)).any()
    assert pickle.dumps(np.random.get_state()) == state  # noqa: NPY002


@pytest.mark.parametrize(("metric", "n"), [("euclidean", 1200), ("cityblock", 300)])
def test_units_and_origin_do_not_matter(metric, n):
    X, _ = split(sw.datasets.make_touching_blobs(n))
    expected = fit(X, metric=metric)
    for changed in (X * 1e-10, X * 1e10, X + 1e6):
        swarm = fit(changed, metric=metric)
        assert (swarm.embedding_ == expected.embedding_).all()
        assert (swarm.labels_ == expected.labels_).all()


AWKWARD = {
    "two rows": [[0, 0], [1, 1]],
    "three rows": [[0, 0], [0, 1], [9, 9]],
    "one column": np.random.default_rng(0).random((40, 1)),
    "constant column": np.column_stack([np.arange(40), np.ones(40)]),
    "duplicates": np.repeat(np.eye(3), 30, axis=0),
    "all equal": np.ones((30, 2)),
    "all equal, many": np.ones((1100, 2)),
    "all equal, wide": np.ones((20, 300)),
    "one differs": np.eye(1100)[:, :1],
    "booleans": np.random.default_rng(0).random((40, 3)) > 0.5,
    "empty sparse": sparse.csr_array((20, 300)),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "mahalanobis"])
@pytest.mark.parametrize("X", AWKWARD.values(), ids=AWKWARD)
def test_awkward_tables_work(X, metric):
    swarm = fit(X, metric=metric)
    assert len(swarm.labels_) == np.shape(X)[0]
    for values in (swarm.umatrix_, swarm.map_.ustar_matrix, swarm.transform(X)):
        assert np.isfinite(values).all()


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_wide_data_is_clustered(form):
    rng = np.random.default_rng(0)
    truth = np.arange(300) % 3
    X = rng.random((300, 3000)) < np.where(np.arange(3000) // 100 == truth[:, None], 0.4, 0.01)
    swarm = fit(form(X.astype(float)), n_clusters=3)
    assert adjusted_rand_score(truth, swarm.labels_) > 0.95


@pytest.mark.parametrize(
    ("n", "metric"), [(600, "euclidean"), (600, "precomputed"), (9000, "euclidean")]
)
def test_new_rows_land_among_their_kin(n, metric):
    X, truth = split(sw.datasets.make_blobs(n + 100))
    X = cdist(X, X[:n]) if metric == "precomputed" else X
    swarm = fit(X[:n], metric=metric, n_clusters=7)
    assert adjusted_rand_score(truth[n:], swarm.predict(X[n:])) > 0.97
    placed = swarm.transform(X[n:])
    assert ((placed >= 0) & (placed < swarm.grid_shape_)).all()
    gaps = np.abs(placed[:, None] - swarm.embedding_)
    beside = np.linalg.norm(np.minimum(gaps, swarm.grid_shape_ - gaps), axis=2).argmin(axis=1)
    assert (truth[beside] == truth[n:]).mean() > 0.97
    assert (swarm.transform(X[:100]) == swarm.embedding_[:100]).all()
    assert (swarm.predict(X[:5] + 1000) == -1).all()


def test_a_row_between_two_edges_is_placed_on_the_seam():
    embedding = np.tile([[39.0, 5.0], [1.0, 5.0]], (100, 1))
    near = np.array([[0, 1]]), np.ones((1, 2), np.float32)
    assert place(near, embedding, (40, 48), wrap=True).tolist() == [[0, 5]]


def test_a_frame_keeps_its_index():
    table = sw.datasets.make_blobs(50).drop(columns="label").rename(index="row {}".format)
    placed = sw.Pswarm().set_output(transform="pandas").fit_transform(table)
    assert placed.index.equals(table.index)


@pytest.mark.parametrize(
    ("options", "X", "message"),
    [
        ({}, pd.DataFrame({"a": [1, 2], "town": ["x", "y"]}), "'town' holds text"),
        ({}, pd.DataFrame({"a": [1, np.nan]}), "'a' contains NaN"),
        ({"n_clusters": 4}, np.eye(3), "more than the 3 rows"),
        ({"n_clusters": 2.5}, np.eye(3), "n_clusters must be"),
        ({"n_clusters": 0}, np.eye(3), "n_clusters must be"),
        ({"structure": "round"}, np.eye(3), "structure must be"),
        ({"n_swarms": 0}, np.eye(3), "n_swarms must be"),
        ({"random_state": "one"}, np.eye(3), "random_state must be"),
        ({"random_state": -1}, np.eye(3), "random_state must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, X, message):
    with pytest.raises(ValueError, match=message):
        fit(X, **options)


@pytest.mark.parametrize("n_swarms", [1, 3])
def test_an_interrupt_leaves_the_earlier_fit_whole(n_swarms, monkeypatch):
    X, _ = split(sw.datasets.make_blobs(200))
    swarm = fit(X, n_swarms=n_swarms)
    labels = swarm.labels_.copy()
    limits = [pool["num_threads"] for pool in threadpool_info()]

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(pswarm, "_in_equilibrium", interrupt)
    with pytest.raises(KeyboardInterrupt):
        swarm.fit(X[:, :2])
    assert (swarm.predict(X) == labels).all()
    assert [pool["num_threads"] for pool in threadpool_info()] == limits


def test_two_fits_at_once_under_the_workqueue_layer():
    code = """
from concurrent.futures import ThreadPoolExecutor
import swarmwidgets as sw
X = sw.datasets.make_blobs(1200).drop(columns="label")
fit = lambda seed: sw.DatabionicSwarm(random_state=seed).fit(X).embedding_
together = list(ThreadPoolExecutor(2).map(fit, [0, 1]))
assert (together[0] == fit(0)).all() and (together[1] == fit(1)).all()
"""
    env = os.environ | {"NUMBA_THREADING_LAYER": "workqueue"}
    subprocess.run([sys.executable, "-c", code], env=env, check=True)


def test_a_metric_function_decides_what_is_alike():
    X, truth = split(sw.datasets.make_blobs(200, n_clusters=3, n_features=1))
    X = np.column_stack([X, np.random.default_rng(0).normal(0, 100, 200)])
    swarm = fit(X, metric=lambda a, b: abs(a[0] - b[0]), n_clusters=3)
    assert adjusted_rand_score(truth, swarm.labels_) > 0.95


@pytest.mark.parametrize("kind", ["wine", "flags", "sparse", "precomputed", "large"])
def test_the_order_of_rows_and_columns_does_not_matter(kind):
    rng = np.random.default_rng(0)
    X = scale(load_wine().data)
    flags = rng.permuted(np.tile(np.arange(200) < 60, (300, 1)), axis=1).T * 1.0
    X = {
        "wine": X,
        "flags": flags[:, :40],
        "sparse": sparse.csr_array(flags),
        "precomputed": cdist(X, X),
        "large": rng.normal(size=(4200, 3)),
    }[kind]
    rows = rng.permutation(X.shape[0])
    columns = rows if kind == "precomputed" else rng.permutation(X.shape[1])
    metric = "precomputed" if kind == "precomputed" else "euclidean"
    first, second = (fit(one, metric=metric, n_clusters=4) for one in (X, X[rows][:, columns]))
    assert (first.embedding_[rows] == second.embedding_).all()
    assert (first.labels_[rows] == second.labels_).all()
