import threading

import ipywidgets
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from swarmwidgets.common.steps import Progress
from swarmwidgets.dbs import hierarchy


@pytest.mark.parametrize("structure", ["auto", "compact", "connected"])
def test_every_cut_equals_the_estimators(blobs, explorer, structure):
    explorer.structure = structure
    for k in ("auto", 1, 2, 7, 60):
        explorer.n_clusters = k
        model = sw.DatabionicSwarm(k, structure, random_state=0).fit(blobs.drop(columns="label"))
        np.testing.assert_array_equal(explorer.labels, model.labels_)
        assert explorer.n_clusters == model.n_clusters_
    np.testing.assert_array_equal(explorer.map.embedding, model.embedding_)


def test_frame_keeps_the_index_and_every_column(blobs):
    table = blobs.assign(cluster="mine")
    explorer = sw.explore(table, random_state=0)
    explorer.selection = [3, 1]
    frame = explorer.to_frame()
    pd.testing.assert_frame_equal(frame[table.columns], table)
    assert adjusted_rand_score(frame["label"], frame["cluster_"]) == 1
    assert frame.index[frame["selected"]].tolist() == ["row 1", "row 3"]


def test_cut_height_and_count_follow_each_other(explorer):
    merges = explorer.map.hierarchy().linkage[::-1, 2]
    explorer.n_clusters = 3
    assert merges[2] <= explorer.cut_height <= merges[1]
    explorer.cut_height = (merges[4] + merges[5]) / 2
    assert explorer.n_clusters == 6


def test_sliders_link_both_ways_and_components_share_a_state(explorer):
    slider, tree = ipywidgets.IntSlider(2, min=1), sw.Dendrogram(explorer)
    ipywidgets.link((slider, "value"), (tree, "n_clusters"))
    assert explorer.labels.max() == 1
    explorer.n_clusters = 5
    assert slider.value == 5


def test_a_chosen_count_survives_a_new_structure_and_seed(explorer):
    explorer.n_clusters = 3
    explorer.structure = "compact"
    explorer.restart(5)
    assert (explorer.n_clusters, explorer.random_state) == (3, 5)


def test_settings_refit(blobs, explorer):
    explorer.columns, explorer.metric = ["x1"], "cityblock"
    model = sw.DatabionicSwarm(metric="cityblock", random_state=0).fit(blobs[["x1"]])
    np.testing.assert_array_equal(explorer.map.embedding, model.embedding_)


@pytest.mark.parametrize("form", ["sparse", "precomputed", "pca", "given"])
def test_other_inputs_and_projections(blobs, form):
    X = blobs.drop(columns="label").to_numpy()
    explorer = {
        "sparse": lambda: sw.explore(sparse.csr_array(X), random_state=0),
        "precomputed": lambda: sw.explore(cdist(X, X), metric="precomputed", random_state=0),
        "pca": lambda: sw.explore(X, projection="pca", random_state=0),
        "given": lambda: sw.explore(X, projection=X[:, :2], random_state=0),
    }[form]()
    assert adjusted_rand_score(blobs["label"], explorer.labels) == 1
    assert explorer.map.toroidal == (form in ("sparse", "precomputed"))


@pytest.mark.parametrize(
    "rows", [[[0.0], [1.0]], [[1, 1], [1, 2], [9, 9]], [[1, 2]] * 5 + [[3, 4]]]
)
def test_tiny_tables_reach_every_panel(rows, tmp_path):
    explorer = sw.explore(rows, random_state=0)
    explorer.to_html(tmp_path / "page.html")
    assert len(explorer.labels) == len(rows)


def test_noise_is_reported_as_such():
    explorer = sw.explore(sw.datasets.make_no_structure(), random_state=0)
    assert explorer.n_clusters == 1
    assert "no structure" in explorer.state.status


def test_stability_is_high_for_true_clusters_and_colours_the_points(explorer):
    explorer.colour_by = "(row stability)"
    frame = explorer.to_frame(stability=True)
    assert frame[["stability", "cluster_stability"]].min().min() > 0.95
    assert len(explorer.state.paint["codes"]) == len(frame)


def test_a_worker_error_is_raised_on_reading_until_it_is_mended(blobs):
    def broken(a, b):
        raise ZeroDivisionError("no such distance")

    explorer = sw.explore(blobs, metric=broken)
    with pytest.raises(ZeroDivisionError, match="no such distance"):
        explorer.to_frame()
    assert "no such distance" in explorer.state.error
    explorer.metric = "euclidean"
    assert (explorer.n_clusters, explorer.state.error) == (4, "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_clusters": 0}, "from 1 to 160"),
        ({"n_clusters": 2.5}, "whole number"),
        ({"structure": "round"}, "'compact'"),
        ({"colour_by": "nope"}, "column of the table"),
        ({"projection": "mds"}, "projection must be"),
        ({"projection": np.zeros((3, 2))}, r"\(160, 2\)"),
    ],
)
def test_bad_settings_are_refused_at_once(blobs, explorer, options, message):
    with pytest.raises(ValueError, match=message):
        sw.explore(blobs, **options)
    with pytest.raises(ValueError, match=message):
        setattr(explorer, *options.popitem())
    assert explorer.n_clusters == 4


def test_other_refusals(explorer):
    with pytest.raises(TypeError, match="Did you mean 'speed'"):
        sw.SwarmView(explorer, sped=2)
    with pytest.raises(ValueError, match="positions from 0 to 159"):
        explorer.selection = [160]
    with pytest.raises(ValueError, match="1,000,000 rows"):
        sw.explore(np.zeros((1_000_001, 1)))
    with pytest.raises(ValueError, match="NaN"):
        sw.explore([[0, np.nan], [1, 0]], metric="precomputed")


def test_closing_leaves_no_thread_and_keeps_the_results(blobs):
    explorer = sw.explore(blobs, random_state=0)
    explorer.close()
    assert all(model.comm is None for model in [explorer.state, *explorer.walk()])
    assert explorer.labels.max() == 3
    for thread in threading.enumerate():
        if thread.name == "swarmwidgets":
            thread.join(60)
            assert not thread.is_alive()


def test_gif_ends_on_the_map(explorer, tmp_path):
    explorer.to_gif(tmp_path / "swarm.gif", width=480)
    with Image.open(tmp_path / "swarm.gif") as gif:
        assert gif.n_frames > 20
        gif.seek(gif.n_frames - 1)
        last = np.asarray(gif.convert("RGB"))
    spots = ((explorer.map.embedding + 0.5) / explorer.map.grid_shape * last.shape[:2]).astype(int)
    colours = [bytes(rgb).hex() for rgb in last[tuple(spots.T)]]
    assert adjusted_rand_score(colours, explorer.labels) == 1


@pytest.mark.parametrize("scent", ["walk", "plain"])
def test_the_verdict_choices_and_scent_are_the_estimators(blobs, scent):
    explorer = sw.explore(blobs, structure="compact", scent=scent, random_state=3)
    model = sw.DatabionicSwarm(structure="compact", scent=scent, random_state=3)
    model.fit(sw.prepare(blobs).values)
    np.testing.assert_array_equal(explorer.map.embedding, model.embedding_)
    assert (explorer.verdict, explorer.choices) == ("separated", model.choices_)
    assert "separated groups" in explorer.headline


def test_a_newer_request_stops_the_tree_between_two_steps(blobs, monkeypatch):
    started, real = threading.Event(), hierarchy.hierarchy_steps

    def endless_unless_compact(space, embedding, shape, structure, toroidal):
        while structure != "compact":
            started.set()
            yield Progress(0.0)
        return (yield from real(space, embedding, shape, structure, toroidal))

    monkeypatch.setattr(hierarchy, "hierarchy_steps", endless_unless_compact)
    explorer = sw.explore(blobs, random_state=0)
    assert started.wait(60)
    explorer.structure = "compact"
    assert explorer.n_clusters > 1


def test_a_component_takes_every_keyword_of_explore(blobs):
    keywords = sw.explore.__kwdefaults__ | {"scent": "plain", "random_state": 0}
    assert sw.SwarmView(blobs, **keywords).state.wait().map.scent == "plain"
