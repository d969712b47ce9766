"""``savefig``: the files hold what Python returns."""

import subprocess
import sys
from itertools import combinations
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

import swarmwidgets as sw
from swarmwidgets.scenes.palette import cluster_colour, cluster_rgb
from swarmwidgets.studies.minima.settings import STAGES

SVG = "{http://www.w3.org/2000/svg}"


def closing(dashboard):
    yield dashboard
    dashboard.close()


@pytest.fixture(scope="module")
def shared_swarm():
    yield from closing(sw.explore(sw.datasets.make_blobs(160, n_clusters=4), random_state=0))


@pytest.fixture
def swarm(shared_swarm):
    """One fit serves all tests, and is put back as it was after each."""
    settings = shared_swarm.state.settings
    yield shared_swarm
    shared_swarm.state.start_over(settings)
    shared_swarm.selection = []
    shared_swarm.landscape.update(layer="U", tiled=False)
    shared_swarm.profiles.group = 0


@pytest.fixture
def fuzzy():
    yield from closing(sw.explore_fuzzy(sw.datasets.make_blobs(160, n_clusters=4), 4))


@pytest.fixture
def universes():
    table = sw.datasets.make_blobs(160, n_clusters=3)
    yield from closing(sw.explore_universes(table, 2, groups=[["x1", "x2"], ["x3"]]))


@pytest.fixture
def minima():
    yield from closing(sw.explore_minima(sw.functions.ackley, n_particles=64, n_steps=20))


@pytest.fixture
def texts(tmp_path):
    """The lines of text in a panel's SVG."""

    def read(dashboard, panel=None):
        root = ElementTree.parse(dashboard.savefig(tmp_path / "a.svg", panel, dpi=40))
        return [text.text for text in root.iter(f"{SVG}text")]

    return read


@pytest.fixture
def drawn(tmp_path, monkeypatch):
    """The matplotlib figure behind a panel's PNG."""
    figures, save = [], Figure.savefig

    def keep(figure, *arguments, **options):
        figures.append(figure)
        save(figure, *arguments, **options)

    def draw(dashboard, panel=None, **options):
        dashboard.savefig(tmp_path / "a.png", panel, dpi=72, **options)
        return figures.pop()

    monkeypatch.setattr(Figure, "savefig", keep)
    return draw


def sizes(labels, names=None):
    found = zip(*np.unique(labels, return_counts=True), strict=True)
    return {f"{(names or {}).get(k, f'Cluster {k}')} ({n})" for k, n in found}


def pixels(path, label):
    image = np.asarray(Image.open(path).convert("RGB"))
    return np.count_nonzero((image == cluster_rgb(label)).all(axis=-1))


def test_the_ending_chooses_the_format(swarm, tmp_path):
    png = swarm.savefig(str(tmp_path / "a.PNG"), width=4, dpi=50)
    assert png == tmp_path / "a.PNG"
    assert (Image.open(png).format, Image.open(png).width) == ("PNG", 200)
    pdf = swarm.savefig(tmp_path / "a.pdf", dpi=50).read_bytes()
    assert pdf.startswith(b"%PDF")
    assert b"/CIDFontType2" in pdf
    assert b"/Type3" not in pdf


@pytest.mark.parametrize("ending", ["svg", "pdf"])
def test_the_same_picture_is_the_same_file(fuzzy, tmp_path, ending):
    first, second = (fuzzy.savefig(tmp_path / f"{name}.{ending}") for name in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_names_and_sizes_follow_the_cut_and_the_edits(swarm, texts):
    swarm.n_clusters = 3
    swarm.assign(-1, rows=[0, 1, 2])
    swarm.assign(rows=[3, 4])
    swarm.rename(0, r"_$5 <b> & \frac $")
    expected = sizes(swarm.labels, swarm.names)
    assert len(expected) == 5
    for panel in None, "swarm", "dendrogram", "heatmap":
        assert expected <= set(texts(swarm, panel)), panel
    means = swarm.silhouettes.to_frame().groupby("cluster")["silhouette"].mean()
    assert {swarm.names[0], *(f"{mean:.2f}" for mean in means)} <= set(texts(swarm, "silhouettes"))


def test_control_characters_leave_the_svg_readable(swarm, texts):
    swarm.rename(0, "bell\x07ring")
    assert any(line.startswith("bell") for line in texts(swarm, "dendrogram"))


def test_dots_have_their_clusters_colours_and_fade_outside_the_selection(swarm, tmp_path):
    whole = swarm.savefig(tmp_path / "whole.png", dpi=100)
    swarm.selection = swarm.labels == 1
    faded = swarm.savefig(tmp_path / "faded.png", dpi=100)
    assert pixels(whole, 4) == 0
    assert pixels(faded, 1) == pytest.approx(pixels(whole, 1), rel=0.1)
    for label in 0, 2, 3:
        # The legend's dot remains.
        assert pixels(whole, label) > 5 * pixels(faded, label) > 0


def test_the_landscape_follows_its_layer_tiling_and_colours(swarm, texts, drawn):
    swarm.landscape.layer, swarm.colour_by = "P", "x2"
    assert {"Density of the data", "Dots: x2"} <= set(texts(swarm))
    swarm.landscape.tiled = True
    assert len(drawn(swarm).axes[0].collections[-1].get_offsets()) == 4 * len(swarm.labels)


def test_the_cut_crosses_one_branch_of_each_cluster(swarm, drawn):
    swarm.n_clusters = 6
    (plot,) = drawn(swarm, "dendrogram").axes
    (branches,), height = plot.collections, plot.lines[0].get_ydata()[0]
    crossed = [
        matplotlib.colors.to_hex(colour).upper()
        for segment, colour in zip(branches.get_segments(), branches.get_colors(), strict=True)
        if segment[:, 1].min() < height < segment[:, 1].max()
    ]
    assert sorted(crossed) == sorted(cluster_colour(k) for k in swarm.names if k >= 0)


def test_the_profile_is_of_the_group_on_screen(swarm, texts):
    swarm.profiles.group = 2
    lines, ranked = texts(swarm, "profiles"), list(swarm.profiles.to_frame().index)
    assert [line for line in lines if line in ranked] == ranked
    assert f"Cluster 2 ({np.count_nonzero(swarm.labels == 2)})" in lines
    swarm.selection = range(7)
    assert {"Selected rows (7)", "The rest (153)"} <= set(texts(swarm, "profiles"))


@pytest.mark.parametrize("panel", ["landscape", "dendrogram", "silhouettes"])
def test_forty_clusters_with_long_names_fit_one_column(swarm, drawn, panel):
    swarm.n_clusters = 40
    swarm.rename(0, "a name that goes on and on " * 9)
    swarm.rename(1, "W" * 60)
    figure = drawn(swarm, panel, width=3.3)
    boxes = [part.get_tightbbox() for part in (*figure.axes, *figure.artists)]
    for box in boxes:
        assert all(figure.bbox.padded(1).contains(*corner) for corner in box.corners())
    names = [name.get_window_extent() for name in figure.axes[0].get_yticklabels()]
    for group in boxes, names * (panel == "silhouettes"):
        assert not any(a.padded(-0.5).overlaps(b) for a, b in combinations(group, 2))


def test_fuzzy_pictures_follow_the_merging(fuzzy, texts):
    fuzzy.n_merged = 2
    for panel in None, "dendrogram":
        assert sizes(fuzzy.labels) <= set(texts(fuzzy, panel))
    assert "k = 2 in use" in texts(fuzzy, "eigengap")
    assert f"α = {fuzzy.alpha:.3g}" in texts(fuzzy, "centre error")
    fuzzy.alpha = 1e6
    assert "FCM-CDI" not in texts(fuzzy)
    assert "unstable" in texts(fuzzy, "centre error")


def test_many_dots_become_an_image(fuzzy, tmp_path):
    many = sw.explore_fuzzy(sw.datasets.make_blobs(4000), 3, alpha=0, beta=0)
    for dashboard, images in (fuzzy, 0), (many, 1):
        assert (
            dashboard.savefig(tmp_path / "a.svg", dpi=40).read_text("utf-8").count("<image")
            == images
        )
    many.close()


def test_universes_stand_beside_joint_fcm(universes, texts, drawn):
    frame = universes.to_frame()
    expected = sizes(frame["cluster"], {-1: "Noise"}) | sizes(frame["joint_cluster"])
    assert expected | {"Universe 1", "Universe 2", "Joint-space FCM"} <= set(texts(universes))
    objective = drawn(universes, "training").axes[0].lines[0].get_ydata()
    assert objective[-1] == pytest.approx(universes.model.objective_, rel=0.01)


@pytest.mark.parametrize("stage", ["minima", "economical"])
def test_stars_stand_on_the_minima_of_the_stage(minima, drawn, stage):
    minima.stage = stage
    stars = drawn(minima).axes[0].collections[-1].get_offsets()
    np.testing.assert_allclose(stars, minima.result.xl, atol=1e-3)


@pytest.mark.parametrize("variables", [1, 3])
def test_each_stage_has_its_own_legend(texts, variables):
    bounds = [(-4, 4)] * variables
    minima = sw.explore_minima(
        lambda x: np.cos(2 * x[0]) + x @ x / 9, bounds, n_particles=24, n_steps=12
    )
    clusters = f"particles, in {minima.n_clusters} cluster"
    words = (
        "particle",
        "trail",
        "keeps affinity",
        clusters,
        clusters,
        "centre",
        "minimum",
        "descent",
        "flooded pass",
    )
    for minima.stage, word in zip(STAGES, words, strict=True):
        assert any(line.startswith(word) for line in texts(minima)), word
    minima.chosen_k = 2
    assert {"With gradients", "k = 2 in use"} <= set(texts(minima, "eigenvalues"))
    minima.close()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.png", {"panel": "memberships"}, "'landscape', 'swarm', 'dendrogram'"),
        ("a.jpg", {}, "'.png', '.svg', '.pdf'"),
        ("a.png", {"width": 1}, "width"),
        ("a.png", {"dpi": 0}, "dpi"),
        ("a.png", {"panel": "silhouettes"}, "two or more clusters"),
        ("a.png", {"panel": "profiles"}, "other rows"),
    ],
)
def test_a_refusal_leaves_the_file_alone(swarm, tmp_path, name, options, message):
    swarm.n_clusters = 1
    (path := tmp_path / name).write_text("earlier")
    with pytest.raises(ValueError, match=message):
        swarm.savefig(path, **options)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_failure_while_writing_leaves_the_file_alone(fuzzy, tmp_path, monkeypatch):
    def fail(_figure, path, **_options):
        path.write_text("half")
        raise OSError("No space left")

    monkeypatch.setattr(Figure, "savefig", fail)
    (path := tmp_path / "a.png").write_text("earlier")
    with pytest.raises(OSError, match="No space"):
        fuzzy.savefig(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_of_the_users_settings_only_the_typeface_counts_and_none_changes(fuzzy, tmp_path):
    own = {"font.family": ["DejaVu Serif"], "text.usetex": True, "svg.fonttype": "path"}
    with matplotlib.rc_context(own):
        assert "DejaVu Serif" in fuzzy.savefig(tmp_path / "a.svg").read_text("utf-8")
        assert {name: matplotlib.rcParams[name] for name in own} == own


def test_importing_a_dashboard_does_not_import_matplotlib():
    script = "import sys, swarmwidgets.widgets.fuzzy.explorer; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
