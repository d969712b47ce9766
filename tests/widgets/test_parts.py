import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import dendrogram, linkage

from swarmwidgets.common.cut_tree import CutTree
from swarmwidgets.scenes.dendrogram import cut_levels, height_power, largest_gaps, lay_out
from swarmwidgets.scenes.film import MOST_FRAMES, Film
from swarmwidgets.scenes.point_colours import colour_by_column


@pytest.mark.parametrize(
    ("use", "absent"),
    [
        ("pass", "numpy numba pandas"),
        (
            "sw.DatabionicSwarm, sw.FCMCDI, sw.ParallelUniverses, sw.find_minima",
            "bokeh pyvista anywidget",
        ),
    ],
)
def test_only_what_is_used_is_imported(use, absent):
    code = f"import sys, swarmwidgets as sw; {use}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not set(absent.split()) & set(loaded)


def test_a_script_that_ends_in_mid_fit_exits_cleanly():
    code = "import numpy, swarmwidgets as sw; sw.explore(numpy.random.rand(50_000, 3))"
    finished = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (finished.returncode, finished.stderr) == (0, "")


def test_film_is_bounded_and_keeps_both_ends():
    film = Film((10, 12))
    for sweep in range(500):
        positions = np.full((3, 2), sweep % 10)
        film.add(SimpleNamespace(positions=positions, radius=1, reach=2, payoff=0, equilibrium=0))
    assert len(film.frames) == MOST_FRAMES
    assert {0, 1, 499} <= set(film.frames)
    np.testing.assert_allclose(film.positions(499)[1], 9.5, atol=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_branches_are_those_of_scipy_and_coloured_below_the_cut(seed):
    Z = linkage(np.random.default_rng(seed).normal(size=(14, 2)), "ward")
    tree = CutTree.from_linkage(Z)
    branches, power = lay_out(tree), height_power(tree)
    low, high = (branches.segments[end] ** (1 / power) for end in ("y0", "y1"))
    theirs = np.array(dendrogram(Z, no_plot=True)["dcoord"])
    rises = np.sort(np.r_[theirs[:, 1] - theirs[:, 0], theirs[:, 2] - theirs[:, 3]])
    np.testing.assert_allclose(np.sort((high - low)[:-1:2]), rises)
    levels = cut_levels(tree)
    for k in range(1, 14):
        cut = levels[k - 1 : k + 1].mean()
        assert sorted(branches.clusters[k - 1][(low < cut) & (high > cut)]) == list(range(k))
        assert (branches.clusters[k - 1][low > cut] == -1).all()


def test_largest_gaps_name_their_cluster_counts():
    assert largest_gaps(np.array([12, 10, 9, 3, 2.5, 0.5, 0])).tolist() == [3, 5]


def test_column_colours():
    numbers = colour_by_column(pd.Series([1e9, 1.0, np.nan, 2.0], name="x"))
    assert numbers["codes"].tolist() == [63, 0, 64, 32]
    words = colour_by_column(pd.Series(["b", None, 3, "b"], name="x"))
    assert [words["names"][code] for code in words["codes"]] == ["b", "missing", "3", "b"]
