"""The lessons' claims and answers. A test's number is that of its exercise.

Each class runs its lesson once. A test that moves a control does so within `changed`, or starts
the swarm again, so that the tests pass in any order.
"""

from contextlib import contextmanager

import numpy as np
import pandas as pd
import pytest
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score as agreement

import swarmwidgets as sw
from benchmarks.notebooks import COVID
from swarmwidgets.spectral.affinity import affinity_matrix
from tests.course.lessons import Lesson


@pytest.fixture(scope="class")
def lesson(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MPLBACKEND", "agg")
        if request.cls.number == 4:
            request.getfixturevalue("shared_data")
            patch.setenv("SWARMWIDGETS_COVID", str(COVID))
        opened = Lesson(request.cls.number)
    yield opened
    opened.close()


@contextmanager
def changed(dashboard, **traits):
    dashboard.wait()
    before = {name: getattr(dashboard, name) for name in traits}
    for name, value in traits.items():
        setattr(dashboard, name, value)
    try:
        dashboard.wait()
        yield dashboard
    finally:
        for name, value in before.items():
            setattr(dashboard, name, value)


def misplaced(classes, labels):
    """Rows that are not of their cluster's commonest class."""
    return len(labels) - pd.crosstab(np.asarray(classes), labels).max().sum()


def recovery(table, seed=0, **options):
    swarm = sw.DatabionicSwarm(random_state=seed, **options)
    return agreement(table.label, swarm.fit_predict(table.drop(columns="label")))


@pytest.mark.xdist_group("lesson 1")
class TestTour:
    number = 1

    def test_controls(self, lesson):
        lesson.assert_names_controls("Colour", "New seed", "Lasso", "Rules")

    def test_1_the_nearest_groups_join(self, lesson):
        means = lesson.table.groupby("label").mean()
        with changed(lesson.explorer, n_clusters=2) as explorer:
            sides = pd.crosstab(lesson.table.label, explorer.labels).idxmax(axis=1).to_numpy()
        gaps, together = pdist(means), pdist(sides[:, None]) == 0
        assert together[gaps.argmin()]
        assert gaps[together].mean() < gaps[~together].mean()

    def test_2_a_seed_moves_the_groups_and_keeps_them(self, lesson):
        places = lesson.explorer.map.embedding
        with changed(lesson.explorer, random_state=1) as explorer:
            assert agreement(lesson.table.label, explorer.labels) > 0.99
            assert (explorer.map.embedding != places).mean() > 0.8

    def test_3_rings(self):
        rings = sw.datasets.make_rings()
        flat = KMeans(2, random_state=0).fit_predict(rings.drop(columns="label"))
        assert agreement(rings.label, flat) < 0.5
        assert recovery(rings) > 0.99

    def test_4_wines(self, lesson):
        lesson.solve(4)
        wine = lesson.wine
        assert (wine.n_clusters, wine.verdict) == (3, "overlapping")
        assert misplaced(wine.to_frame().target, wine.labels) <= 14
        rules = " ".join(wine.rules.to_frame().rule)
        assert "flavanoids" in rules
        assert "proline" in rules

    def test_5_a_random_map_keeps_the_blobs_and_breaks_the_rings(self, lesson):
        lesson.solve(5)
        assert agreement(lesson.table.label, lesson.scattered.labels) > 0.99
        rings = sw.datasets.make_rings()
        maps = np.random.default_rng(0).random((5, len(rings), 2))
        found = [sw.explore(rings, projection=map_, random_state=0).labels for map_ in maps]
        assert np.median([agreement(rings.label, labels) for labels in found]) < 0.95


@pytest.mark.xdist_group("lesson 2")
class TestDynamics:
    number = 2

    def history(self, lesson, preset):
        return sw.explore_dynamics(lesson.digits, preset=preset).run().history

    def test_controls(self, lesson):
        presets = "Always narrow", "Always wide", "Short jumps", "Stampede", "Restless", "Crowded"
        lesson.assert_names_controls("Preset", "Repeat × 8", "Pin", "Walls", *presets)

    def test_1_the_payoff_climbs_when_the_radius_shrinks(self, lesson):
        history = lesson.lab.run().history
        assert history.groupby("radius").payoff.last().iloc[-1] == pytest.approx(0.05, abs=0.02)
        assert history.trustworthiness.iloc[-1] > 0.975
        gains, shrank = history.payoff.diff(), history.radius.diff() < 0
        assert gains[shrank].mean() > 5 * gains[~shrank].mean()

    def test_2_content_bots_do_not_make_a_good_map(self, lesson):
        narrow, annealed = lesson.narrow.run().history, lesson.narrow.rival_history
        assert narrow.trustworthiness.iloc[-1] == pytest.approx(0.82, abs=0.05)
        assert narrow.payoff.iloc[-1] == pytest.approx(annealed.payoff.iloc[-1], abs=0.04)
        assert self.history(lesson, "always wide").trustworthiness.iloc[-1] == pytest.approx(
            0.75, abs=0.1
        )

    def test_3_no_seed_makes_up_for_annealing(self, lesson):
        lesson.solve(3)
        assert len(lesson.ends) == 8
        assert 0.75 < lesson.ends.min() < lesson.ends.max() < 0.9

    @pytest.mark.parametrize(
        ("preset", "low", "high"),
        [
            ("restless", 0.5, 0.7),
            ("crowded", 0.65, 0.85),
            ("short jumps", 0.92, 0.98),
            ("stampede", 0.975, 1),
            ("walls", 0.975, 1),
        ],
    )
    def test_4_two_changes_ruin_the_map(self, lesson, preset, low, high):
        assert low < self.history(lesson, preset).trustworthiness.iloc[-1] < high

    def test_5_and_6_zeros_join_the_pinned_and_new_digits_their_kind(self, lesson):
        lab, digit = lesson.pushed.run(), lesson.all_digits.target.to_numpy()
        away = np.hypot(*(lab.embedding - np.array(lab.grid_shape) // 2).T)
        assert away[digit[:500] == 0].mean() < 0.5 * away.mean()
        lab.add(lesson.all_digits[500:550])
        places = lab.run().embedding
        nearest = KDTree(places[:500], boxsize=lab.grid_shape).query(places[500:])[1]
        assert (digit[nearest] == digit[500:550]).mean() == pytest.approx(0.8, abs=0.17)

    def test_the_lessons_scent_is_the_swarms_own(self, lesson):
        usual = sw.explore_dynamics(lesson.few).run(2).embedding
        assert (lesson.own.run(2).embedding == usual).mean() > 0.9

    def test_7_contrary_bots_mix(self, lesson):
        lab = sw.explore_dynamics(lesson.few, scent=lambda *smelt: -lesson.scent(*smelt), radius=3)
        last = lab.run(15).history.iloc[-1]
        assert last.payoff < 0
        assert last.trustworthiness < 0.5

    def test_8_the_answers_sweep_sorts_the_digits(self, lesson):
        def score(places):
            assert len(np.unique(places, axis=0)) == len(places)
            return sw.trustworthiness(lesson.pixels, places, (lesson.SIDE, lesson.SIDE))

        assert score(lesson.places) < 0.6
        lesson.solve(8)
        assert score(lesson.anneal()) == pytest.approx(0.95, abs=0.03)


@pytest.mark.xdist_group("lesson 3")
class TestLandscape:
    number = 3

    def test_controls(self, lesson):
        labels = "Structure", "Colour", "Projection", "Profiles", "Tile the torus 2 × 2"
        lesson.assert_names_controls(*labels)

    def test_noise_has_no_count_above_zero(self, lesson):
        best, *others = sw.explore(sw.datasets.make_no_structure(), random_state=0).choices
        assert (lesson.noise.verdict, best[0]) == ("none", 1)
        assert max(score for _, score in others) < 0

    def test_pca_stacks_the_shell_on_the_core_in_low_ground(self, lesson):
        snapshot = lesson.shadow.state.wait()
        is_core = snapshot.prepared.table.label.to_numpy() == 0
        places = snapshot.map.embedding
        heights = snapshot.map.umatrix[tuple(places.astype(int).T)]
        out = np.hypot(*(places - places[is_core].mean(axis=0)).T)
        stacked = ~is_core & (out < np.quantile(out[is_core], 0.9))
        assert stacked.sum() >= 3
        assert np.median(heights[is_core]) < np.median(heights[~is_core])

    def test_1_rings_are_connected(self):
        rings = sw.datasets.make_rings()
        assert recovery(rings, n_clusters=2, structure="connected") > 0.99
        assert recovery(rings, n_clusters=2, structure="compact") < 0.8

    def test_2_touching_blobs_are_compact(self):
        blobs = sw.datasets.make_touching_blobs()
        assert blobs.label.nunique() == 4
        compact, connected = (
            np.array([recovery(blobs, seed, n_clusters=4, structure=name) for seed in range(24)])
            for name in ("compact", "connected")
        )
        assert (compact < 0.8).sum() < (connected < 0.8).sum()
        assert np.median(connected) > 0.9

    def test_3_pieces_of_noise_are_unstable(self, lesson):
        assert lesson.shell.to_frame(stability=True).stability.mean() > 0.98
        noise = lesson.noise.to_frame()[["x1", "x2", "x3"]]
        pieces = sw.explore(noise, n_clusters=4, structure="compact", random_state=0)
        assert pieces.to_frame(stability=True).stability.mean() < 0.8

    def test_4_ones_and_nines_are_split(self, lesson):
        digit, labels = lesson.digits.target, lesson.handwriting.labels
        assert lesson.handwriting.n_clusters > 10
        assert misplaced(digit, labels) < 0.08 * len(labels)
        assert pd.crosstab(digit, labels, normalize="index").max(axis=1).idxmin() in (1, 9)

    def test_5_the_swarms_map_is_more_trustworthy(self, lesson):
        lesson.solve(5)
        assert lesson.by_pca == pytest.approx(0.83, abs=0.01)
        assert lesson.by_swarm > 0.975


@pytest.mark.xdist_group("lesson 4")
class TestCovid:
    number = 4

    def test_controls(self, lesson):
        tabs = "Profiles", "Rules", "World", "Prepare", "Clusters"
        lesson.assert_names_controls(*tabs, "Scaling", "None", "Automatic", "Offline page (HTML)")

    def test_the_groups_overlap(self, lesson):
        automatic = sw.explore(lesson.covid, random_state=0)
        assert (automatic.n_clusters, automatic.verdict) == (3, "overlapping")
        silhouettes = automatic.silhouettes.to_frame().groupby("cluster").silhouette.mean()
        assert silhouettes.max() < 0.6

    def test_1_unscaled_tests_decide(self, lesson):
        names = lesson.explorer.names
        with changed(lesson.explorer, scaling="none") as explorer:
            assert explorer.rules.to_frame().rule.str.contains("TotalTests").mean() > 0.7
            assert not set(explorer.names.values()) & set(names.values())
        assert lesson.explorer.names == names

    def test_2_small_islands_have_high_rates(self, lesson):
        countries = lesson.covid.set_index("Country")
        islands = countries.loc[["Anguilla", "Montserrat", "St. Barth", "Aruba", "Sint Maarten"]]
        assert (islands.TotalCases < countries.TotalCases.median()).all()
        assert (islands["TotCases/1Mpop"] > countries["TotCases/1Mpop"].median()).all()

    def test_3_no_country_has_zero_deaths(self, lesson):
        assert (lesson.covid.TotalDeaths.isna().sum(), lesson.covid.TotalDeaths.min()) == (48, 1)
        lesson.solve(3)
        assert (lesson.known.TotalDeaths == 0).sum() == 48

    def test_4_the_ships_become_outliers(self, lesson):
        lesson.solve(4)
        marked = lesson.covid.Country[lesson.explorer.labels == -1]
        lesson.explorer.undo()
        assert set(marked) == {"Diamond Princess", "MS Zaandam"}

    def test_5_few_deaths_go_with_few_tests_and_a_late_start(self, lesson):
        summary = lesson.explorer.summary()
        spared = summary.loc[summary["Deaths/1Mpop"].idxmin()]
        assert spared["Tests/1Mpop"] < lesson.covid["Tests/1Mpop"].median() / 2
        assert spared.Time > summary.Time.median()


@pytest.mark.xdist_group("lesson 5")
class TestMinima:
    number = 5

    def test_controls(self, lesson):
        swarm = "Swarm", "Standard", "Modified", "Global pull", "Gradient pull"
        lesson.assert_names_controls(*swarm, "Function", "Eigenvalues", "Step", "Width σ")

    def test_gradients_save_the_count(self, lesson):
        assert lesson.hurried.n_clusters == 100
        with changed(lesson.hurried, affinity="distance") as blurred:
            assert blurred.n_clusters < 60

    def test_1_a_hill_cuts_the_link_and_a_bowl_keeps_it(self):
        x = np.array([[-0.1], [0.1]])
        hill, bowl = (affinity_matrix(x, 1.0, slope * x)[0, 1] for slope in (-2, 2))
        assert hill == 0 < bowl

    def test_2_a_clump_counts_once_whatever_its_size(self):
        clumps = np.repeat([[0.0], [50.0], [100.0]], [3, 10, 200], axis=0)
        model = sw.EigengapClustering(sigma=1.0).fit(clumps)
        assert model.n_clusters_ == 3
        assert model.eigenvalues_[:3] == pytest.approx(1)

    def test_3_too_few_clusters_lose_minima_and_too_many_do_not(self):
        for k, found in [(30, 30), (60, 49)]:
            explorer = sw.explore_minima(step=5, chosen_k=k)
            assert explorer.n_clusters == k
            assert len(explorer.to_frame()) == pytest.approx(found, abs=1)

    def test_4_the_swarm_misses_vincents_small_valleys(self):
        explorer = sw.explore_minima(sw.functions.vincent)
        assert len(explorer.to_frame()) < len(explorer.economical.xl) == 36

    def test_6_the_global_pull_empties_the_high_valleys(self, lesson):
        everywhere = lesson.explorer.to_frame()
        assert len(everywhere) == 49
        with changed(lesson.explorer, global_pull=2.05) as explorer:
            assert len(explorer.to_frame()) <= 6
        with changed(lesson.explorer, global_pull=1) as explorer:
            left = explorer.to_frame()
        assert len(left) == pytest.approx(20, abs=8)
        assert left.f.mean() < everywhere.f.mean()
        assert left.on_boundary.mean() < 0.2

    def test_6_without_pulls_nothing_moves(self):
        start, end = (sw.explore_minima(gradient_pull=0, step=step).result for step in (0, 60))
        assert end.particles == pytest.approx(start.particles)

    def test_7_the_reaction_passes_through_the_third_minimum(self, lesson):
        assert lesson.reaction.to_frame().f[:2].tolist() == pytest.approx(
            [-146.7, -108.2], abs=0.05
        )
        passes = lesson.reaction.barriers
        assert passes.f.tolist() == pytest.approx([-72.2, -40.7], abs=0.06)
        assert np.sort(passes[["first", "second"]]).tolist() == [[1, 2], [0, 2]]


@pytest.mark.xdist_group("lesson 6")
class TestDensityBias:
    number = 6

    def error(self, explorer):
        return sw.center_error(explorer.centers, [[10, 10], [0, 10], [10, 0]])

    def test_controls(self, lesson):
        shapes = "Shape", "Round", "Stretched", "Cosine"
        lesson.assert_names_controls("Density ratio", "Auto", "Merge as suggested", *shapes)

    def test_the_objectives_rank_as_in_the_paper(self, lesson):
        means = pd.DataFrame(lesson.errors).mean()
        assert means["both"] < means["α only"] < means["FCM"] < means["β only"]

    def test_the_eigengap_and_the_data_agree_on_four(self, lesson):
        assert np.diff(lesson.surplus.eigenvalues).argmin() + 1 == lesson.surplus.suggested == 4

    def test_1_memberships(self):
        model = sw.FuzzyCMeans(2, m=2, random_state=0).fit([[0], [0], [4], [4]])
        assert sorted(model.predict_proba([[1]])[0]) == pytest.approx([0.1, 0.9], abs=1e-3)

    def test_2_a_low_m_trades_doubt_for_less_bias(self, lesson):
        bias = self.error(lesson.explorer)
        with changed(lesson.explorer, m=1.3) as sharp:
            assert self.error(sharp) == pytest.approx(bias / 2, rel=0.2)
            assert sharp.membership.max(axis=1).mean() > 0.95
            with changed(sharp, density_ratio=20):
                assert self.error(sharp) > bias

    def test_3_twice_the_points_need_twice_the_alpha(self, lesson):
        def centres(copies, alpha):
            points = np.tile(lesson.blobs.data, (copies, 1))
            return sw.FCMCDI(3, alpha, 0.0016, random_state=0).fit(points).cluster_centers_

        once = centres(1, 4)
        assert sw.center_error(centres(2, 8), once) < 0.1 * sw.center_error(centres(2, 4), once)

    def test_4_beta_alone_adds_to_the_bias(self, lesson):
        errors = [self.error(sw.explore_fuzzy(alpha=0, beta=beta)) for beta in (0, 0.002, 0.01)]
        assert errors == sorted(set(errors))

    def test_5_at_a_ratio_of_20_the_dense_cluster_takes_the_centres(self, lesson):
        with changed(lesson.explorer, density_ratio=20) as explorer:
            assert (cdist(explorer.centers, [[10, 10]]) < 5).sum() >= 2
            bias = self.error(explorer)
            with changed(explorer, alpha=7):
                assert self.error(explorer) > 0.8 * bias

    @pytest.mark.parametrize(
        ("metric", "wrong"), [("gustafson-kessel", 3), ("euclidean", 16), ("cosine", 5)]
    )
    def test_6_irises_are_not_round(self, lesson, metric, wrong):
        lesson.flowers.wait()
        assert lesson.flowers.metric == "gustafson-kessel"
        with changed(lesson.flowers, metric=metric) as flowers:
            assert misplaced(lesson.iris.target, flowers.labels) == pytest.approx(wrong, abs=2)
            assert flowers.alpha == 0


@pytest.mark.xdist_group("lesson 7")
class TestUniverses:
    number = 7

    def test_controls(self, lesson):
        lesson.assert_names_controls("Find noise", "Show overlap", "Link", "Clusters", "q")

    def test_the_table_repeats_the_dashboard(self, lesson):
        table = pd.DataFrame(lesson.quality)
        assert table["3 universes"].tolist() == pytest.approx(
            lesson.parallel.scores.quality.tolist()
        )
        assert table.loc["Joint FCM"].is_monotonic_decreasing
        assert (table.loc["Parallel universes"] > table.loc["Joint FCM"] + 0.3).all()

    def test_messy_data_has_an_empty_universe_and_too_much_overlap(self, lesson):
        assert lesson.explorer.model.n_clusters_ == [3, 0, 2]
        assert 1 < lesson.counts["found"][2] / lesson.counts["true"][2] < 1.4

    def test_1_a_low_q_sends_objects_to_one_universe(self, lesson):
        def decided(explorer):
            return explorer.model.universe_membership_.max(axis=1).mean()

        usual = decided(lesson.parallel)
        with changed(lesson.parallel, q=1.05) as sharp:
            assert usual < 0.95 < decided(sharp)

    def test_2_even_the_true_centres_lose_objects_by_chance(self, lesson):
        def quality(count):
            drawn = sw.datasets.make_universes(count)
            nearest = np.hstack(list(map(cdist, drawn.views, drawn.centers))).argmin(axis=1)
            return sw.entropy_quality(drawn.target, nearest)

        assert quality(5) + 0.03 < quality(2) < 0.99
        assert (lesson.parallel.model.overlap_.sum(axis=1) > 1).any()

    def test_3_units_do_not_matter(self, lesson):
        lesson.solve(3)
        assert agreement(lesson.in_metres, lesson.in_millimetres) > 0.99

    def test_4_unlinked_universes_repeat_the_groups(self, lesson):
        assert len(lesson.tumours.clusters) == 2
        assert lesson.tumours.scores.quality.tolist() == pytest.approx([0.58, 0.58], abs=0.03)
        with changed(lesson.tumours, link=False) as apart:
            assert len(apart.clusters) == 6
            assert apart.scores.quality.iloc[0] == pytest.approx(0.43, abs=0.07)


@pytest.mark.xdist_group("lesson 8")
class TestYourOwn:
    number = 8

    def test_controls(self, lesson):
        lesson.assert_names_controls("Prepare", "Clusters", "Undo", "Export")

    def test_1_unscaled_income_decides(self, lesson):
        assert agreement(lesson.kind, lesson.explorer.labels) > 0.98
        with changed(lesson.explorer, scaling="none") as explorer:
            incomes = lesson.customers.income.groupby(explorer.labels).agg(["min", "max"])
            assert misplaced(lesson.kind, explorer.labels) > 5
        bands = incomes.drop(-1, errors="ignore").sort_values("min")
        assert bands.stack().is_monotonic_increasing

    def test_2_the_label_follows_the_selection(self, lesson):
        lesson.solve(2)
        lesson.landscape.selection = [1, 2, 3]
        assert lesson.count.value == "3 rows"

    def test_3_a_script_gives_the_dashboards_labels(self, lesson):
        lesson.solve(3)
        assert lesson.labels.tolist() == lesson.explorer.labels.tolist()

    def test_4_unscaled_proline_decides(self, lesson):
        lesson.solve(4)
        wines = lesson.wine.to_frame()
        rules = " ".join(lesson.wine.rules.to_frame().rule)
        assert [column for column in wines if column in rules] == ["proline"]
        assert agreement(wines.target, wines.cluster) < 0.5
