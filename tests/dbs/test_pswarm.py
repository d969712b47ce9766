import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist, squareform
from sklearn.datasets import load_digits
from sklearn.manifold import trustworthiness as flat_trustworthiness

import swarmwidgets as sw
from swarmwidgets.common.steps import drain
from swarmwidgets.dbs.clustering.walk import walk_distance
from swarmwidgets.dbs.space import make_space
from swarmwidgets.dbs.steps import fit_steps
from swarmwidgets.dbs.swarm.exact import ExactSwarm
from swarmwidgets.dbs.swarm.field import FieldSwarm
from swarmwidgets.dbs.swarm.moves import Turn
from swarmwidgets.dbs.swarm.pswarm import swarm_steps
from swarmwidgets.dbs.swarm.rules import Rules
from swarmwidgets.dbs.swarm.scent import scent_field
from swarmwidgets.dbs.torus import RADII, grid_for
from swarmwidgets.dbs.trust import trustworthiness


def blobs(n, **options):
    table = sw.datasets.make_blobs(n, **options)
    return table.drop(columns="label").to_numpy(copy=True), table["label"].to_numpy()


def true_cost(D, positions, shape, radius, bot, at):
    """The paper's formula, written out."""
    gaps = np.abs(positions - at)
    h = np.maximum(0, 1 - (np.minimum(gaps, shape - gaps) ** 2).sum(axis=1) / (np.pi * radius**2))
    h[bot] = 0
    return h @ D[bot] / h.sum() if h.any() else np.nan


def swarm_state(frame):
    taken = np.zeros(frame.grid_shape, bool)
    taken[tuple(frame.positions.astype(int).T)] = True
    return frame.positions.T.copy(), taken


@pytest.mark.parametrize("n", [150, 4200])
def test_frames_tell_the_story_of_an_annealing(n):
    X, _ = blobs(n)
    frames = list(fit_steps(X, random_state=0))
    for frame in frames[::10]:
        assert ((frame.positions >= 0) & (frame.positions < frame.grid_shape)).all()
        assert len(np.unique(frame.positions, axis=0)) == n
    lowered = np.diff([frame.radius for frame in frames]) < 0
    assert lowered.tolist() == [frame.equilibrium for frame in frames[:-1]]
    assert sum(frame.equilibrium for frame in frames) == RADII
    assert (np.diff([frame.progress for frame in frames]) > 0).all()
    assert (frames[0].progress, frames[-1].progress) == (0, 1)
    assert frames[0].payoff < 0.7 < frames[-1].payoff < 1
    assert (frames[0].positions != frames[-1].positions).any()
    assert (frames[-1].positions == sw.Pswarm(random_state=0).fit_transform(X)).all()


def test_a_bot_moves_only_to_lower_the_papers_cost():
    space = make_space(blobs(80)[0])
    frame = next(swarm_steps(space, np.random.default_rng(0)))
    places, taken = swarm_state(frame)
    swarm = ExactSwarm(space.matrix, places, frame.grid_shape, frame.grid_shape)
    turn = Turn.of(Rules(), 9.0, frame.grid_shape, np.zeros(80, bool))
    before, after = swarm.sweep(places, taken, turn, None, np.random.default_rng(1))
    assert (after <= before).all()
    assert (after < before).mean() > 0.5
    order = np.random.default_rng(1).permutation(80)
    positions = frame.positions.copy()
    for bot in order:
        positions[bot] = places[:, bot]
        expected = true_cost(space.matrix, positions, frame.grid_shape, 9.0, bot, positions[bot])
        assert after[bot] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("metric", ["euclidean", "cityblock"])
def test_the_field_gives_nearly_the_exact_costs(metric):
    space = make_space(blobs(1000, separation=3)[0], metric)
    frames = list(swarm_steps(space, np.random.default_rng(0)))
    frame = frames[len(frames) // 2]
    rng = np.random.default_rng(0)
    turn = Turn.of(Rules(), frame.radius, frame.grid_shape, np.zeros(1000, bool))
    costs = FieldSwarm(space, rng).sweep(*swarm_state(frame), turn, None, rng)[0]
    # The even bots go first, so they smell the frame as it is.
    exact = [
        true_cost(space.matrix, frame.positions, frame.grid_shape, frame.radius, bot, at)
        for bot, at in list(enumerate(frame.positions))[::2]
    ]
    assert np.median(np.abs(costs[::2] / exact - 1)) < 0.1
    assert np.corrcoef(costs[::2], exact)[0, 1] > 0.97


def test_exact_and_linear_time_paths_agree_on_digits():
    space = make_space(load_digits().data)
    exact, default, linear = (
        trustworthiness(
            space,
            drain(swarm_steps(space, np.random.default_rng(0), exact_radii), ""),
            grid_for(space.n),
        )
        for exact_radii in (RADII, None, 0)
    )
    assert min(exact, default) >= 0.986
    # The field cannot give nearest neighbours their discount.
    assert linear >= 0.975


def test_a_large_table_needs_no_square_array_and_survives_a_wild_row():
    X, _ = blobs(20_000, n_features=5)
    sw.Pswarm().fit(X[:4200])
    X[0] = 1e12
    tracemalloc.start()
    swarm = sw.Pswarm(random_state=0).fit(X)
    assert max(swarm.map_.umatrix.shape) <= 240
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000**2 / 4
    assert trustworthiness(X, swarm.embedding_, swarm.grid_shape_) > 0.93


@pytest.mark.parametrize("n", [500, 4200])
def test_wild_rows_do_not_mix_up_the_others(n):
    X, labels = blobs(n, n_clusters=4)
    wild = n // 10
    X[:wild] = np.random.default_rng(0).normal(0, 1e6, (wild, 3))
    swarm = sw.Pswarm(random_state=0).fit(X)
    positions = swarm.embedding_[wild:]
    beside = KDTree(positions, boxsize=swarm.grid_shape_).query(positions, 2)[1][:, 1]
    assert (labels[wild:][beside] == labels[wild:]).mean() > 0.98


@pytest.mark.parametrize("scent", ["plain", "walk"])
def test_scent_field_is_the_papers_payoff(scent):
    space = make_space(blobs(30)[0])
    D = (
        space.matrix
        if scent == "plain"
        else walk_distance(space).matrix[np.ix_(space.rank, space.rank)]
    )
    frame = next(swarm_steps(space, np.random.default_rng(0)))
    costs = [
        true_cost(D, frame.positions, frame.grid_shape, 2.5, 7, cell)
        for cell in np.ndindex(frame.grid_shape)
    ]
    field = scent_field(space, frame.positions, frame.grid_shape, 2.5, 7, scent)
    assert np.isnan(field).any()
    mean = (space if scent == "plain" else walk_distance(space)).squeeze.mean
    assert mean == pytest.approx(squareform(D, checks=False).mean(), rel=0.3)
    np.testing.assert_allclose(field.ravel(), 1 - np.array(costs) / mean, atol=1e-5)


def test_scent_field_of_a_large_swarm_is_bounded_and_peaks_at_the_bots_kin():
    X, labels = blobs(6000)
    frame = list(fit_steps(X, random_state=0))[-1]
    field = scent_field(make_space(X), frame.positions, frame.grid_shape, frame.radius, 0)
    assert max(field.shape) == 120
    smelt = field[tuple((frame.positions * field.shape / frame.grid_shape).astype(int).T)]
    assert (labels[np.argsort(smelt)[-300:]] == labels[0]).all()


def test_trustworthiness_is_scikit_learns_in_the_plane_and_wraps_on_the_torus():
    X = np.random.default_rng(0).random((200, 4))
    expected = flat_trustworthiness(X, X[:, :2], n_neighbors=10)
    assert trustworthiness(X, X[:, :2]) == pytest.approx(expected, abs=1e-4)
    D = squareform(pdist(X))
    assert trustworthiness(D, X[:, :2], metric="precomputed") == pytest.approx(expected, abs=1e-4)
    angles = 2 * np.pi * X[:, :2]
    on_torus = np.column_stack([np.cos(angles), np.sin(angles)])
    assert (
        trustworthiness(on_torus, X[:, :2], (1, 1)) > 0.9999 > trustworthiness(on_torus, X[:, :2])
    )


def test_the_first_frame_waits_for_no_heavy_import():
    code = (
        "import sys; from swarmwidgets.dbs.steps import fit_steps;"
        "next(fit_steps([[0, 1], [2, 3], [4, 6]]));"
        "print([name for name in ('sklearn', 'scipy.spatial', 'scipy.fft') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_rows_of_a_large_table_ride_on_bots_near_them_in_any_order():
    X, labels = blobs(30_000)
    X, labels = (part[np.r_[[0] * 3000, 3000:30_000]] for part in (X, labels))
    swarm = sw.Pswarm(random_state=0).fit(X)
    places, shape = swarm.embedding_, swarm.grid_shape_
    assert len(np.unique(places.astype(int), axis=0)) == 20_000
    assert len(np.unique(places[:3000].astype(int), axis=0)) > 1500
    beside = KDTree(places, boxsize=shape).query(places, 2)[1][:, 1]
    assert (labels[beside] == labels).mean() > 0.995
    order = np.random.default_rng(0).permutation(np.arange(3000, len(X)))
    again = sw.Pswarm(random_state=0).fit(np.r_[X[:3000], X[order]]).embedding_
    np.testing.assert_array_equal(again[3000:], places[order])


def test_a_large_swarm_ends_beside_its_nearest_neighbours(monkeypatch):
    X = np.random.default_rng(0).normal(size=(5000, 12))

    def trust():
        swarm = sw.Pswarm(random_state=0).fit(X)
        assert len(np.unique(swarm.embedding_, axis=0)) == len(X)
        return trustworthiness(X, swarm.embedding_, swarm.grid_shape_)

    with_finish = trust()
    monkeypatch.setattr("swarmwidgets.dbs.swarm.huddle.SWEEPS", 0)
    assert with_finish > trust() + 0.02
