import threading

import joblib
import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from swarmwidgets.dbs.consensus import ABSENT, align, combine, stability_of


def test_alignment_undoes_a_renumbering_and_leaves_outliers():
    reference = np.array([0, 0, 1, 1, 2, 2, -1])
    assert align(np.array([2, 2, 0, 0, 1, -1, 0]), reference).tolist() == [0, 0, 1, 1, 2, -1, 1]


def test_stability_by_hand():
    labels = np.array([0, 0, 0, 1, 1, -1])
    scores = stability_of(labels, [np.array([1, 1, 1, 0, 0, -1]), np.array([0, 0, 1, 1, 1, 1])])
    assert scores.rows.tolist() == [1, 1, 0.5, 1, 1, 0.5]
    np.testing.assert_allclose(scores.clusters, [(1 + 2 / 3) / 2, (1 + 2 / 4) / 2])


def test_a_swarm_has_no_say_on_rows_that_it_left_out():
    labels = np.array([0, 0, 1, 1])
    scores = stability_of(
        labels, [labels, np.array([ABSENT, 1, 0, 0]), np.array([0, 0, ABSENT, ABSENT])]
    )
    assert scores.rows.tolist() == [1, 1, 1, 1]
    assert scores.clusters.tolist() == [1, 1]


def test_rows_on_a_border_are_the_unstable_ones():
    X = np.random.default_rng(0).normal(size=(400, 2))
    X[:, 0] += np.tile([-2, 2], 200)
    swarm = sw.DatabionicSwarm(2, random_state=0).fit(X)
    scores = swarm.map_.stability(swarm.labels_).rows
    assert scores[np.abs(X[:, 0]) < 0.4].mean() < 0.97 < scores[np.abs(X[:, 0]) > 1.5].mean()


@pytest.mark.filterwarnings("error")
def test_abandoned_swarms_stop_quietly():
    swarm_map = sw.Pswarm().fit(sw.datasets.make_blobs(200).drop(columns="label")).map_
    before = set(threading.enumerate())
    steps = swarm_map.stability_steps(n_swarms=20)
    next(steps)
    steps.close()
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_the_vote_is_better_than_every_voter():
    rng = np.random.default_rng(0)
    truth = np.arange(300) % 3
    voters = [
        rng.permutation(3)[np.where(rng.random(300) < 0.15, rng.integers(3, size=300), truth)]
        for _ in range(7)
    ]
    assert max(adjusted_rand_score(truth, voter) for voter in voters) < 0.85
    assert adjusted_rand_score(truth, combine(voters)[1]) > 0.98


def test_the_vote_empties_no_cluster():
    voters = [np.where(np.arange(20) == lone, 1, 0) for lone in range(5)]
    assert set(combine(voters)[1]) == {0, 1}


def test_real_clusters_are_stable_and_forced_ones_are_not():
    real = sw.datasets.make_blobs(200, n_clusters=4).drop(columns="label")
    swarm = sw.DatabionicSwarm(n_swarms=4, random_state=0).fit(real)
    assert swarm.stability_.mean() > 0.99
    assert swarm.cluster_stability_.shape == (4,)
    assert swarm.map_.stability(swarm.labels_).clusters.min() > 0.95

    noise = sw.datasets.make_no_structure(200, n_features=6).drop(columns="label")
    swarm.set_params(n_clusters=4).fit(noise)
    assert swarm.cluster_stability_.mean() < 0.8
    assert swarm.map_.stability(swarm.labels_).rows.mean() < 0.8
    assert not hasattr(swarm.set_params(n_swarms=1).fit(noise), "stability_")


def test_a_dask_cluster_does_the_work_and_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    X = sw.datasets.make_no_structure(150).drop(columns="label")

    def fit(**options):
        return sw.DatabionicSwarm(3, "compact", random_state=0, n_swarms=3, **options).fit(X)

    expected = fit(n_jobs=1)
    cluster = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": None}
    with (
        distributed.Client(**cluster, host="127.0.0.1") as client,
        joblib.parallel_config(backend="dask"),
    ):
        remote = fit()
        assert all(
            client.run(lambda: "swarmwidgets.dbs.swarm.exact" in __import__("sys").modules).values()
        )
    for swarm in (remote, fit()):
        assert (swarm.labels_ == expected.labels_).all()
        assert (swarm.stability_ == expected.stability_).all()
        assert (swarm.embedding_ == expected.embedding_).all()
