"""What a dashboard shows, returns and exports is one thing."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PIL import Image
from sklearn.datasets import load_wine, make_moons

import swarmwidgets as sw
from swarmwidgets.scenes.palette import rgb_table
from tests.widgets.pages import page_models

WINE = load_wine(as_frame=True).data


def test_a_count_set_at_once_is_the_one_used():
    explorer = sw.explore_fuzzy(sw.datasets.make_blobs(n_clusters=4))
    explorer.n_clusters = 2
    assert (explorer.n_clusters, len(explorer.centers)) == (2, 2)


def test_the_slider_and_the_keyword_give_the_same_centres():
    by_keyword, by_slider = sw.explore_fuzzy(WINE, 4), sw.explore_fuzzy(WINE, 3)
    by_slider.wait()
    by_slider.state.set_state({"n_clusters": 4})
    assert by_slider.m == by_keyword.m < 2
    assert_array_equal(by_slider.centers, by_keyword.centers)


@pytest.mark.parametrize("m", [2, None])
def test_every_cut_puts_a_row_in_its_largest_membership(m):
    explorer = sw.explore_fuzzy(WINE, 7, m=m)
    for explorer.n_merged in range(1, 8):
        assert_array_equal(explorer.labels, explorer.membership.idxmax(axis=1))
        assert_array_equal(explorer.labels, explorer.state.fit["labels"][explorer.n_merged - 1])


def test_only_a_slider_holds_the_other_strength():
    explorer = sw.explore_fuzzy(preset="A")
    beta = explorer.beta
    explorer.state.set_state({"alpha": 1.0})
    assert (explorer.state.settings.beta, explorer.alpha) == (beta, 1)
    explorer.beta = "auto"
    explorer.alpha = 2
    assert explorer.beta == sw.explore_fuzzy(preset="A", alpha=2).beta


def test_a_closed_dashboard_shows_its_new_fit_when_displayed(blobs, explorer):
    explorer.wait()
    explorer.close()
    explorer.restart(5)
    explorer.n_clusters = 3
    explorer._repr_mimebundle_()
    fresh = sw.explore(blobs, n_clusters=3, random_state=5)
    for one in explorer, fresh:
        one.wait()
    assert_array_equal(explorer.landscape._points["points"], fresh.landscape._points["points"])
    assert_array_equal(explorer.dendrogram._cuts["levels"], fresh.dendrogram._cuts["levels"])


def test_the_walk_is_the_one_given():
    X, _ = make_moons(300, noise=0.05, random_state=0)
    panel = sw.EigengapPanel(X, walk_steps=64)
    model = sw.EigengapClustering(sigma=panel.sigma, walk_steps=64).fit(X)
    assert panel.walk_steps == 64
    assert_array_equal(panel.eigenvalues, model.eigenvalues_)


def test_more_clusters_than_places_are_not_reported_as_in_use():
    explorer = sw.explore_minima(chosen_k=60)
    options = {"n_clusters": 60}
    found = sw.find_minima(sw.functions.rastrigin, method="eigengap", options=options, rng=0)
    assert explorer.n_clusters == found.n_clusters == len(set(found.labels)) == 49
    assert "only 49 places" in explorer.headline
    panel = sw.EigengapPanel(np.repeat([[0.0], [5], [9]], 9, axis=0), chosen_k=8)
    assert panel.n_clusters == len(set(panel.labels)) == 3


@pytest.mark.parametrize("step", [0, 5])
def test_an_earlier_step_is_a_shorter_run(step):
    explorer = sw.explore_minima(step=step)
    options = {"n_steps": step}
    found = sw.find_minima(sw.functions.rastrigin, method="eigengap", options=options, rng=0)
    assert explorer.result.nfev == found.nfev
    assert_array_equal(explorer.result.xl, found.xl)


def test_the_last_stage_returns_and_exports_its_own_minima(tmp_path):
    explorer = sw.explore_minima(sw.functions.vincent)
    by_swarm = len(explorer.to_frame())
    explorer.to_html(tmp_path / "page.html")
    (headlines,) = (m["headlines"] for m in page_models(tmp_path / "page.html") if "ground" in m)
    explorer.stage = "economical"
    assert len(explorer.to_frame()) == len(explorer.result.xl) == 36 > by_swarm
    assert headlines["texts"]["economical"] == explorer.headline
    assert f"Found {by_swarm} " in headlines["texts"]["minima"]


def test_the_dendrogram_counts_hand_edits(explorer):
    explorer.n_clusters = 3
    explorer.assign(None, [0, 1, 2])
    explorer.wait()
    assert explorer.dendrogram._cuts["counts"][2] == 4
    assert "4 clusters" in explorer.headline


def test_the_gif_has_the_colours_on_screen(explorer, tmp_path):
    explorer.colour_by = "x1"
    explorer.to_gif(tmp_path / "swarm.gif")
    with Image.open(tmp_path / "swarm.gif") as gif:
        gif.seek(gif.n_frames - 1)
        last = np.asarray(gif.convert("RGB"))
    spots = ((explorer.map.embedding + 0.5) / explorer.map.grid_shape * last.shape[:2]).astype(int)
    paint = explorer.state.paint
    assert_array_equal(last[tuple(spots.T)], rgb_table(paint["colours"])[paint["codes"]])


SEEDED = {
    "explore": lambda X, seed: sw.explore(X, random_state=seed).map.embedding,
    "explore_fuzzy": lambda X, seed: sw.explore_fuzzy(X, 3, random_state=seed).centers,
    "explore_universes": lambda X, seed: sw.explore_universes([X, X], random_state=seed).labels,
    "explore_minima": lambda X, seed: sw.explore_minima(n_particles=9, rng=seed).result.xl,
    "GlobalKMeans": lambda X, seed: sw.GlobalKMeans(
        3, variant="sampled", random_state=seed
    ).fit_predict(X),
    "EigengapClustering": lambda X, seed: sw.EigengapClustering(
        2, sigma=3, random_state=seed
    ).fit_predict(np.repeat(X, 7, axis=0)),
}


@pytest.mark.parametrize("name", SEEDED)
@pytest.mark.parametrize("make", [np.random.default_rng, np.random.RandomState])
def test_a_generator_is_a_seed_everywhere(blobs, name, make):
    X = blobs.drop(columns="label").to_numpy()
    assert_array_equal(SEEDED[name](X, make(3)), SEEDED[name](X, make(3)))
