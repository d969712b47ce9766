"""The `auto` structure: its parts against brute force, and its answers on known shapes."""

import tracemalloc
from itertools import islice

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import multivariate_normal
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import scale

import swarmwidgets as sw
from benchmarks.harness import labelled_sets
from swarmwidgets.dbs.clustering import sample
from swarmwidgets.dbs.clustering.boundary import GaussianPair
from swarmwidgets.dbs.clustering.graph import delaunay_edges
from swarmwidgets.dbs.clustering.merges import variance_within, ward_merges
from swarmwidgets.dbs.clustering.valley import valley_evidence
from swarmwidgets.dbs.swarm_map import SwarmMap


def build(X, metric="euclidean"):
    return sw.Pswarm(metric, random_state=0).fit(X).map_.hierarchy()


def found(X):
    hierarchy = build(X)
    return hierarchy.labels(hierarchy.n_clusters)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_merges_are_wards_and_heights_are_the_variance_within(rng):
    points = rng.random((40, 3))
    pairs, costs = ward_merges(points, np.column_stack(np.triu_indices(40, 1)))
    Z = linkage(points, "ward")
    np.testing.assert_allclose(costs, Z[:, 2] ** 2 / 2)
    labels = fcluster(Z, 4, "maxclust")
    within = sum(points[labels == k].var(axis=0).sum() * np.mean(labels == k) for k in range(1, 5))
    assert variance_within(points, pairs)[-4] == pytest.approx(within / points.var(axis=0).sum())


def test_only_rows_that_an_edge_joins_merge():
    pairs, _ = ward_merges(np.array([[0.0], [5], [0.1]]), np.array([[0, 1], [1, 2]]))
    assert pairs.tolist() == [[1, 2], [0, 1]]


def test_the_gaussian_pair_gives_the_log_odds_of_its_densities(rng):
    first, second = rng.normal(size=(3000, 2)), rng.normal([3, 0], [0.5, 2], (1000, 2))
    points = np.r_[first, second]
    model = GaussianPair.fit(points, np.repeat([0.0, 1], [3000, 1000]))
    low, high = (
        np.log(len(some)) + multivariate_normal(some.mean(axis=0), np.cov(some.T)).logpdf(points)
        for some in (first, second)
    )
    np.testing.assert_allclose(model.log_odds(points), high - low, rtol=0.02, atol=0.05)


def test_evidence_needs_a_valley_and_not_just_a_bend(rng):
    def evidence(points, contact):
        left = points[:, 0] < 0
        return valley_evidence(points[left], points[~left], np.array(contact), 4.5)

    blob = rng.normal(size=(2000, 2))
    assert evidence(blob, [0, 0]) == 0
    assert evidence(blob + np.repeat([[-2, 0], [2, 0]], 1000, axis=0), [0, 0]) > 30
    angles = rng.uniform(0, np.pi, 2000)
    assert evidence(np.c_[np.cos(angles), np.sin(angles)] + 0.03 * blob, [0, 1]) == 0


@pytest.mark.parametrize("kind", ["random", "standard_normal", "standard_exponential", "lognormal"])
def test_noise_has_no_structure(kind, rng):
    for shape in [(25, 2), (300, 1), (400, 2), (2000, 3), (500, 12), (200, 400)]:
        hierarchy = build(getattr(rng, kind)(size=shape))
        assert (hierarchy.n_clusters, hierarchy.verdict) == (1, "none"), shape


def test_one_long_column_of_noise_has_no_structure(rng):
    assert build(rng.normal(size=(20_000, 1))).n_clusters == 1


def test_rounding_and_repeats_make_no_structure(rng):
    assert build(np.round(1.5 * rng.normal(size=(3000, 4)))).n_clusters == 1
    assert build(rng.integers(1, 6, (1000, 5))).n_clusters == 1
    assert build(np.repeat(rng.random((100, 2)), 20, axis=0)).n_clusters == 1


def test_a_wide_step_in_a_rounded_column_is_a_gap(rng):
    side = np.repeat([0, 1], 150)
    assert adjusted_rand_score(side, found(np.c_[rng.normal(size=(300, 2)), 10 * side])) > 0.98


@pytest.mark.parametrize(
    "shape", ["blobs", "touching_blobs", "rings", "core_and_shell", "unequal_density", "outliers"]
)
def test_the_classic_shapes_need_no_k(shape):
    table = getattr(sw.datasets, f"make_{shape}")()
    model = sw.DatabionicSwarm(random_state=0).fit(table.drop(columns="label"))
    assert model.n_clusters_ == table["label"].max() + 1
    assert adjusted_rand_score(table["label"], model.labels_) > 0.95


def test_overlapping_gaussians_are_parted_nearly_as_well_as_by_their_centres():
    centres = 3 * np.eye(6)[:4]
    X, truth = datasets.make_blobs(2000, centers=centres, random_state=0)
    best = adjusted_rand_score(truth, (X @ centres.T).argmax(axis=1))
    assert adjusted_rand_score(truth, found(X)) > best - 0.03


def test_gaussians_do_not_cut_through_noisy_moons():
    X, truth = datasets.make_moons(3000, noise=0.13, random_state=0)
    assert adjusted_rand_score(truth, build(X).labels(2)) > 0.9


def test_outliers_take_no_cluster_but_a_tight_group_is_next_in_line():
    X, truth = datasets.make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)
    lone, group = [[80, 0], [-60, 30], [0, -1e4]], [[50, 50], [50.3, 50], [50, 50.3]]
    hierarchy = build(np.r_[X, lone, group])
    assert hierarchy.n_clusters == 3
    assert adjusted_rand_score(truth, hierarchy.labels(3)[:300]) > 0.98
    assert hierarchy.labels(3)[300:].tolist() == [-1] * 6
    assert hierarchy.labels(4)[300:].tolist() == [-1] * 3 + [3] * 3
    assert hierarchy.labels(30)[300:303].tolist() == [-1] * 3


@pytest.mark.parametrize("width", [2, 6, 20])
def test_rows_strewn_around_the_clusters_are_outliers_not_a_cluster(width, rng):
    X, truth = datasets.make_blobs(600, centers=9 * np.eye(3, width), random_state=0)
    labels = found(np.r_[X, rng.uniform(-50, 50, (60, width))])
    assert labels.max() == 2
    assert adjusted_rand_score(truth, labels[:600]) > 0.98
    assert (labels[600:] == -1).mean() > 0.9


def test_surplus_clusters_are_substantial(rng):
    hierarchy = build(rng.lognormal(size=(200, 8)))
    labels = hierarchy.labels(10)
    assert np.bincount(labels[labels >= 0]).min() >= 3
    assert np.bincount(labels[labels >= 0]).max() < 120


def test_handwritten_digits():
    X, truth = datasets.load_digits(return_X_y=True)
    hierarchy = build(X)
    for k in (10, hierarchy.n_clusters):
        assert adjusted_rand_score(truth, hierarchy.labels(k)) > 0.7


def test_the_automatic_count_is_the_best_choice_and_scores_the_pairs_that_it_parts():
    model = sw.DatabionicSwarm(random_state=0).fit(sw.datasets.make_blobs().drop(columns="label"))
    counts, scores = zip(*model.choices_, strict=True)
    assert (counts[0], model.verdict_) == (7, "separated")
    assert list(scores) == sorted(scores, reverse=True)
    assert scores[0] == pytest.approx(6 / 7, abs=0.01)


@pytest.mark.parametrize(("name", "count"), [("breast_cancer", 2), ("wine", 3)])
def test_classes_that_no_valley_parts_are_overlapping_groups(name, count):
    X, truth = getattr(datasets, f"load_{name}")(return_X_y=True)
    hierarchy = build(scale(X))
    assert (hierarchy.n_clusters, hierarchy.verdict) == (count, "overlapping")
    assert adjusted_rand_score(truth, hierarchy.labels(count)) > 0.7


@pytest.mark.parametrize(
    ("groups", "rows", "width"), [(2, 3, 1), (4, 3, 2), (12, 3, 10), (3, 2, 3)]
)
def test_tiny_groups_far_apart_are_found(groups, rows, width, rng):
    truth = np.repeat(np.arange(groups), rows)
    centres = 100.0 * np.c_[np.arange(groups), rng.integers(3, size=(groups, width - 1))][truth]
    assert adjusted_rand_score(truth, found(centres)) == 1
    if rows > 2:
        assert adjusted_rand_score(truth, found(centres + rng.normal(size=centres.shape))) == 1


def test_the_map_makes_the_clusters_and_each_is_one_region_of_it():
    X, truth = datasets.load_digits(return_X_y=True)
    swarm_map = sw.Pswarm(random_state=0).fit(X).map_
    shape, labels = swarm_map.grid_shape, swarm_map.hierarchy().labels(10)
    edges = delaunay_edges(swarm_map.embedding, shape)
    first, second = edges[labels[edges[:, 0]] == labels[edges[:, 1]]].T
    within = coo_array((np.ones(len(first)), (first, second)), shape=(len(X), len(X)))
    _, piece = connected_components(within, directed=False)
    assert sum(np.bincount(piece[labels == k]).max() for k in range(10)) > 0.97 * len(X)
    shuffled = np.random.default_rng(0).permutation(swarm_map.embedding)
    other = SwarmMap(swarm_map.space, shuffled, shape).hierarchy().labels(10)
    assert adjusted_rand_score(truth, labels) > adjusted_rand_score(truth, other) + 0.3


def test_building_the_tree_can_be_stopped_and_begun_again():
    X = sw.datasets.make_rings().drop(columns="label")
    swarm_map = sw.Pswarm(random_state=0).fit(X).map_
    steps = swarm_map.hierarchy_steps()
    assert all(0 <= step.progress < 0.5 for step in islice(steps, 20))
    steps.close()
    assert len(list(swarm_map.hierarchy_steps())) > 20
    assert list(swarm_map.hierarchy_steps()) == []
    assert swarm_map.hierarchy().n_clusters == 2


def test_a_sample_agrees_with_the_whole_table(monkeypatch):
    X, _ = datasets.make_blobs(3000, centers=4.5 * np.eye(5), random_state=0)
    X[::500] += 40 * np.random.default_rng(0).normal(size=(6, 5))
    whole = found(X)
    monkeypatch.setattr(sample, "MOST_BOTS", 900)
    sampled = found(X)
    assert adjusted_rand_score(whole, sampled) > 0.95
    assert (sampled[::500] == -1).all()


def test_a_large_table_needs_no_matrix():
    X, truth = datasets.make_blobs([40_000, 9000, 100], 4, random_state=0)
    tracemalloc.start()
    labels = found(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert labels.max() == 2
    assert adjusted_rand_score(truth, labels) > 0.99
    assert peak < 200e6


@pytest.mark.usefixtures("shared_data")
@pytest.mark.parametrize(("folder", "targets"), [("fcps", (0.97, 0.95)), ("battery", (0.77, 0.72))])
def test_mean_accuracy_on_the_public_collections(folder, targets):
    scores = []
    for name, (X, truth) in labelled_sets(folder).items():
        hierarchy = build(X, "precomputed" if name == "leukemia" else "euclidean")
        if name == "golfball":
            assert hierarchy.n_clusters == 1
            continue
        cuts = (hierarchy.labels(k)[truth > 0] for k in (truth.max(), hierarchy.n_clusters))
        scores.append([adjusted_rand_score(truth[truth > 0], labels) for labels in cuts])
    assert (np.mean(scores, axis=0) >= targets).all()


def test_a_sparse_spike_of_skewed_noise_is_no_cluster():
    """The rows between the dense core and a spike must count, though neither window holds them."""
    rng = np.random.default_rng(0)
    points = rng.lognormal(size=(20_000, 20))
    spike = points[:, 0] > 5
    assert valley_evidence(points[~spike], points[spike], np.ones(20), 4.5) == 0


@pytest.mark.parametrize(("rows", "shares"), [(150, [1] * 3), (500, [1] * 4), (2000, [3] * 3)])
def test_shares_that_add_up_to_one_have_no_structure(rows, shares, rng):
    assert build(rng.dirichlet(shares, rows)).verdict == "none"


def test_nine_tenths_of_wine_are_three_groups_too(rng):
    X = scale(datasets.load_wine().data)
    counts = [build(X[rng.random(len(X)) < 0.9]).n_clusters for _ in range(10)]
    assert counts.count(3) >= 8
