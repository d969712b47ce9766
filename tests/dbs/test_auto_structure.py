"""The `auto` structure: its parts against brute force, and its answers on known shapes."""

import tracemalloc

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from benchmarks.harness import labelled_sets
from swarmwidgets.dbs.clustering import sample
from swarmwidgets.dbs.clustering.boundary import GaussianPair
from swarmwidgets.dbs.clustering.merges import average_linkage
from swarmwidgets.dbs.clustering.valley import valley_evidence
from swarmwidgets.dbs.hierarchy import build_hierarchy
from swarmwidgets.dbs.space import make_space

GRID = (40, 48)


def build(X, metric="euclidean"):
    """The map only tells `auto` which separate pieces to compare, so a random one will do."""
    embedding = np.random.default_rng(0).random((len(X), 2)) * GRID
    return build_hierarchy(make_space(X, metric), embedding, GRID)


def found(X):
    hierarchy = build(X)
    return hierarchy.labels(hierarchy.n_clusters)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_average_linkage_matches_brute_force(rng):
    graph = sample.make_sample(make_space(rng.random((40, 2))), np.arange(40)).graph
    weights, volume = graph.between(np.arange(40)), graph.volume.copy()
    for (low, high), cost in zip(*average_linkage(graph), strict=True):
        pull = np.triu(weights / np.outer(volume, volume), 1)
        assert (low, high) == np.unravel_index(pull.argmax(), pull.shape)
        assert cost == pytest.approx(1 / pull.max())
        volume[low] += volume[high]
        weights[low] += weights[high]
        weights[:, low] = weights[low]
        weights[high] = weights[:, high] = 0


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
        assert build(getattr(rng, kind)(size=shape)).n_clusters == 1, shape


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


def test_the_largest_gap_in_the_heights_is_at_the_automatic_cut():
    hierarchy = build(sw.datasets.make_blobs().drop(columns="label").to_numpy())
    heights = hierarchy.cut_tree().heights
    assert np.argmax(-np.diff(heights)) + 2 == hierarchy.n_clusters == 7
    assert np.argmax(heights[:-1] / heights[1:]) + 2 == 7


def test_a_sample_agrees_with_the_whole_table(monkeypatch):
    X, _ = datasets.make_blobs(3000, centers=4.5 * np.eye(5), random_state=0)
    X[::500] += 40 * np.random.default_rng(0).normal(size=(6, 5))
    whole = found(X)
    monkeypatch.setattr(sample, "SAMPLE_ROWS", 900)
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
@pytest.mark.parametrize(("folder", "targets"), [("fcps", (0.97, 0.93)), ("battery", (0.74, 0.63))])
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
