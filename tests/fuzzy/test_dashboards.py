import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import load_iris, make_blobs
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from swarmwidgets.data.fuzzy_generators import make_density_bias, make_universes

BLOBS = make_density_bias("corner")
OBJECTS = make_universes(2, 300)


def test_the_dashboard_shows_what_the_estimator_finds():
    explorer = sw.explore_fuzzy(BLOBS, random_state=3)
    model = sw.FCMCDI(3, random_state=3).fit(BLOBS.data)
    assert (explorer.alpha, explorer.beta) == pytest.approx((model.alpha_, model.beta_))
    assert_allclose(explorer.centers, model.cluster_centers_)
    assert_allclose(explorer.fcm_centers, model.fcm_centers_)
    assert_array_equal(explorer.labels, model.labels_)
    explorer.alpha, explorer.beta = 9, 0.002
    model.set_params(alpha=9, beta=0.002).fit(BLOBS.data)
    assert_allclose(explorer.membership, model.membership_)


def test_the_curves_hold_the_estimators_errors_and_stable_range():
    explorer = sw.explore_fuzzy(BLOBS, alpha=5, beta=0.001)
    explorer.errors.wait()
    curves = explorer.errors.curves
    for name in "alpha", "beta":
        settings = {"alpha": 5, "beta": 0.001, name: curves[name]["values"][7]}
        model = sw.FCMCDI(3, random_state=0, **settings).fit(BLOBS.data)
        expected = sw.center_error(model.cluster_centers_, BLOBS.centers)
        assert curves[name]["errors"][7] == pytest.approx(expected, rel=0.01)
    limit = curves["alpha"]["unstable"][0][0]
    assert limit == pytest.approx(model.alpha_limit(BLOBS.data, 0.001), rel=0.02)


def test_a_slow_refit_shows_drafts_and_still_ends_exactly(monkeypatch):
    monkeypatch.setattr("swarmwidgets.studies.fuzzy.study.DRAFT_SECONDS", 0)
    explorer = sw.explore_fuzzy(BLOBS, alpha=5, beta=0)
    explorer.wait()
    drafts = []
    explorer.state.observe(lambda _: drafts.append(explorer.state.drawn.draft), "fit")
    for m in 1.5, 2.5, 1.7:
        explorer.m = m
    model = sw.FCMCDI(3, 5, 0, m=1.7, random_state=0).fit(BLOBS.data)
    assert sw.center_error(explorer.centers, model.cluster_centers_) < 1e-9
    assert (drafts[0], drafts[-1]) == (True, False)


def test_automatic_values_follow_the_data_until_one_is_set():
    explorer = sw.explore_fuzzy()
    first = explorer.alpha
    explorer.m = 1.5
    assert explorer.alpha != first
    explorer.alpha = 2
    explorer.m = 2
    explorer.wait()
    assert explorer.alpha == 2
    explorer.alpha = explorer.beta = "auto"
    assert explorer.alpha == pytest.approx(first)


def test_an_unstable_alpha_gives_plain_fcm_and_says_so():
    explorer = sw.explore_fuzzy(BLOBS, alpha=1000)
    assert not explorer.stable
    with pytest.warns(UserWarning, match=r"stable range \(0 to"):
        assert_allclose(explorer.centers, explorer.fcm_centers)


def test_too_many_centres_merge_into_the_true_clusters():
    explorer = sw.explore_fuzzy(BLOBS.data, 8, alpha=0, beta=0)
    seen = []
    explorer.observe(lambda change: seen.append((change.name, change.new)), "n_merged")
    assert len(set(explorer.labels)) == 8
    explorer.state.merge_as_suggested()
    explorer.wait()
    assert seen[-1] == ("n_merged", 3)
    assert explorer.n_clusters == 8
    assert adjusted_rand_score(BLOBS.target, explorer.labels) > 0.75
    assert_array_equal(explorer.labels, explorer.membership.idxmax(axis=1))
    assert_allclose(explorer.membership.sum(axis=1), 1)
    assert set(explorer.membership) == set(explorer.labels)
    explorer.alpha = 1
    assert explorer.n_merged == 3
    explorer.n_clusters = 5
    assert explorer.n_merged == 5


def test_the_count_is_guessed_without_classes():
    X, _ = make_blobs(600, 6, centers=5, random_state=0)
    assert sw.explore_fuzzy(X).n_clusters == 5
    X, _ = make_blobs(600, 50, centers=4, cluster_std=5, random_state=0)
    assert sw.explore_fuzzy(X).n_clusters == 4


@pytest.mark.parametrize(("rows", "columns"), [(10, 2), (40, 1), (40, 2), (200, 1), (20, 20)])
def test_far_apart_clusters_are_counted_at_any_size(rows, columns):
    noise = np.random.default_rng(rows).uniform(-1, 1, (3 * rows, columns))
    assert sw.explore_fuzzy(noise + 20 * (np.arange(3 * rows) % 3)[:, None]).n_clusters == 3


def test_clusters_keep_their_numbers_while_sliders_move():
    explorer = sw.explore_fuzzy(alpha=0, beta=0)
    before = explorer.labels
    for seed in range(1, 5):
        explorer.random_state = seed
        assert (explorer.labels == before).mean() > 0.99


def test_presets():
    explorer = sw.explore_fuzzy(preset="pair", alpha=0, beta=0)
    assert (explorer.n_clusters, len(explorer.labels)) == (2, 1100)
    explorer.preset = "square"
    explorer.density_ratio = 1
    assert explorer.to_frame()["true cluster"].value_counts().tolist() == [175] * 4
    assert explorer.n_clusters == 4
    with pytest.raises(ValueError, match="replace your data"):
        sw.explore_fuzzy(BLOBS).preset = "pair"


def test_a_real_table_keeps_its_index_columns_and_units(tmp_path):
    table = pd.DataFrame(BLOBS.data * [1, 5000], columns=["size", "cluster"])
    table = table.assign(kind=BLOBS.target * 1.5).set_axis([f"r{i}" for i in range(700)])
    table.iloc[3, 0] = np.nan
    explorer = sw.explore_fuzzy(table, truth="kind", columns=["size", "cluster"])
    explorer.selection = [1, 2]
    frame = explorer.to_frame()
    pd.testing.assert_frame_equal(frame[table.columns], table)
    assert_array_equal(frame["cluster_"], explorer.labels)
    assert frame.index[frame.selected].tolist() == ["r1", "r2"]
    assert sw.center_error(explorer.centers / [1, 5000], BLOBS.centers) < 2.5
    table.to_csv(tmp_path / "table.csv")
    assert "kind" not in sw.explore_fuzzy(tmp_path / "table.csv", truth="kind").centers


def test_axes_change_the_picture_and_not_the_fit():
    explorer = sw.explore_fuzzy(load_iris())
    explorer.wait()
    result = explorer.state.wait().solution
    assert explorer.state.points["titles"][0] == "PC 1 (92% of the variance)"
    explorer.x_axis = "petal width (cm)"
    explorer.wait()
    assert_array_equal(explorer.state.points["xy"][:, 0], load_iris().data[:, 3])
    drawn = explorer.state.fit["path"][-1, :, 0]
    assert_allclose(drawn, explorer.centers["petal width (cm)"], rtol=1e-4)
    assert explorer.state.wait().solution is result


def test_m_starts_lower_where_centres_would_coincide():
    X, truth = make_blobs(200, 300, centers=4, cluster_std=14, random_state=0)
    explorer = sw.explore_fuzzy(X, 4)
    assert explorer.m < 2
    assert adjusted_rand_score(truth, explorer.labels) > 0.95


AWKWARD = {
    "three rows": np.array([[0.0, 1], [1, 1], [9, 1]]),
    "one column": BLOBS.data[::5, :1],
    "identical rows": np.ones((9, 3)),
    "tiny": BLOBS.data[::5] * 1e-10,
    "sparse": sparse.csr_array(BLOBS.data[::5]),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_tables(name, tmp_path):
    X = AWKWARD[name]
    for explorer in sw.explore_fuzzy(X), sw.explore_universes([X, X], [2, "auto"]):
        assert len(explorer.to_frame()) == X.shape[0]
        explorer.to_html(tmp_path / "page.html")


def test_one_centre():
    assert_array_equal(sw.explore_fuzzy(BLOBS, 1).labels, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sw.explore_fuzzy(BLOBS, 41), "from 1 to 40"),
        (lambda: sw.explore_fuzzy(BLOBS, m=1), "greater than 1"),
        (lambda: sw.explore_fuzzy(BLOBS, alpha=-1), "alpha"),
        (lambda: sw.explore_fuzzy(BLOBS, preset="pair"), "either"),
        (lambda: sw.explore_fuzzy(BLOBS.data, truth="kind"), "lacks"),
        (lambda: sw.explore_fuzzy(BLOBS.data, truth=[[1, 2, 3]]), "2 finite numbers"),
        (lambda: sw.explore_fuzzy(np.zeros((200_001, 1))), "sw.FCMCDI"),
        (lambda: sw.explore_universes(BLOBS.data), "one table per universe"),
        (lambda: sw.explore_universes([BLOBS.data, BLOBS.data[:5]]), "row counts"),
        (lambda: sw.explore_universes(OBJECTS, [1, 11]), "from 0 to 10"),
        (lambda: sw.explore_universes(OBJECTS, truth=[1, 2]), "each of 300 rows"),
        (lambda: sw.explore_universes([BLOBS.data, {"a": ["x"] * 700}]), "Universe 2: "),
    ],
)
def test_bad_input_is_refused_at_once(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_universes_dashboard_shows_what_the_estimator_finds():
    explorer = sw.explore_universes(OBJECTS, random_state=5)
    model = sw.ParallelUniverses(init="both", random_state=5)
    assert_array_equal(explorer.labels, model.fit_predict(OBJECTS.views))
    ours, joint = explorer.scores["quality"]
    assert ours == pytest.approx(sw.entropy_quality(OBJECTS.target, model.labels_))
    assert joint < 0.6 < ours
    explorer.q = 1.5
    assert_allclose(
        explorer.model.membership_, model.set_params(q=1.5).fit(OBJECTS.views).membership_
    )
    explorer.universes[1].count = 0
    assert explorer.n_clusters == ["auto", 0]
    assert explorer.model.n_clusters_ == [2, 0]


def test_universes_from_a_file_with_column_groups(tmp_path):
    table = pd.DataFrame(np.hstack(OBJECTS.views), columns=list("abcd"))
    table = table.assign(label=[f"kind {k}" for k in OBJECTS.target])
    table.iloc[0, 0] = np.nan
    table.to_csv(tmp_path / "objects.csv", index=False)
    groups = {"shape": ["a", "b"], "colour": ["c", "d"]}
    explorer = sw.explore_universes(tmp_path / "objects.csv", groups=groups)
    frame = explorer.to_frame()
    assert frame.columns[:5].tolist() == table.columns.tolist()
    assert (frame.universe == np.array(list(groups))[OBJECTS.universe]).mean() > 0.9
    assert explorer.scores["quality"].iloc[0] > 0.85
    assert "Filled 1" in " ".join(explorer.notes)


def test_universes_that_share_column_names_keep_all_columns_and_the_index():
    index = pd.Index(range(300, 0, -1), name="key")
    first = pd.DataFrame(OBJECTS.views[0], index, ["x1", "x2"])
    frame = sw.explore_universes({"a": OBJECTS.views[1], "b": first}).to_frame()
    assert frame.index.equals(index)
    assert_array_equal(frame[["b: x1", "b: x2"]], first)
    assert_array_equal(frame[["a: x1", "a: x2"]], OBJECTS.views[1])
