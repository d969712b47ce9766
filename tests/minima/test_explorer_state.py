"""The dashboard without a browser."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_moons
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw


def test_shows_the_result_of_find_minima_whatever_was_tried_before():
    explorer = sw.explore_minima(sw.functions.ackley, rng=4)
    explorer.chosen_k = 7
    assert (explorer.n_clusters, len(explorer.to_frame())) == (7, 7)
    explorer.chosen_k = 0
    expected = sw.find_minima(sw.functions.ackley, method="eigengap", rng=4)
    np.testing.assert_array_equal(explorer.result.xl, expected.xl)
    assert explorer.result.nfev == expected.nfev
    np.testing.assert_array_equal(
        explorer.economical.xl, sw.find_minima(sw.functions.ackley, rng=4).xl
    )


def test_own_function_then_the_picker():
    def ripple(x, shift):
        return np.cos(3 * (x[0] - shift)) + (x[2] - 0.5) ** 2 + x[3] ** 2 + x[1]

    bounds = [(0.2, 4), (1, 1), (0, 1), (-1, 1)]
    explorer = sw.explore_minima(ripple, bounds, args=(0.1,), n_particles=128)
    found = explorer.to_frame().sort_values("x1")[["x1", "x2", "x3"]]
    expected = [[0.1 + np.pi / 3, 1, 0.5], [0.1 + np.pi, 1, 0.5]]
    np.testing.assert_allclose(found, expected, atol=1e-5)
    explorer.x_axis = 1
    explorer.wait()
    assert explorer.state.ground["axes"] == (1, 0)
    assert explorer.to_pyvista().n_points == 129**2
    explorer.function = "Two sines (1-D)"
    assert len(explorer.result.xl) == 8


def test_errors_reach_the_screen_and_the_reader():
    with pytest.raises(ValueError, match="bounds"):
        sw.explore_minima(np.sum)
    with pytest.raises(TypeError, match="Did you mean 'stage'"):
        sw.explore_minima(stag="swarm", n_particles=8)
    explorer = sw.explore_minima(lambda x: np.nan, [(0, 1)])
    with pytest.raises(ValueError, match="NaN or infinite at every point"):
        explorer.to_frame()
    assert "NaN" in explorer.state.error


def test_eigengap_panel_on_a_table():
    X, truth = make_moons(300, noise=0.05, random_state=0)
    table = pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "cluster": "text"}, index=range(5, 305))
    panel = sw.EigengapPanel(table)
    assert adjusted_rand_score(truth, panel.labels) == 1
    panel.chosen_k = 5
    frame = panel.to_frame()
    assert (frame.cluster_.nunique(), frame.cluster.iloc[0], frame.index[0]) == (5, "text", 5)


@pytest.mark.parametrize("data", [np.ones((5, 2)) * [[1], [1], [1], [2], [2]], [[0.0], [1], [9]]])
def test_eigengap_panel_on_tiny_tables(data):
    panel = sw.EigengapPanel(np.array(data))
    panel.chosen_k = 2
    assert panel.labels[0] == panel.labels[1] != panel.labels[-1]


def test_a_doubt_is_the_searchs_own_when_all_minima_were_found():
    explorer = sw.explore_minima(global_pull=0.05)
    assert "Found 49" in explorer.headline
    assert "This function has 49. The search cannot know that" in explorer.headline
    explorer.global_pull = 2.05
    assert "cannot know" not in explorer.headline
    explorer.close()
