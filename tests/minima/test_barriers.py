"""The barrier tree against published saddles, closed forms and brute force."""

import numpy as np
import pytest
from scipy import ndimage
from scipy.optimize import NonlinearConstraint

import swarmwidgets as sw
from benchmarks import landscapes

QUICK = {"n_particles": 32, "n_steps": 3, "stage": "barriers"}


@pytest.mark.parametrize("axes", [{}, {"x_axis": 1}])
@pytest.mark.parametrize(
    "function", [sw.functions.muller_brown, lambda x: sw.functions.muller_brown(x)]
)
def test_muller_browns_published_saddles(function, axes):
    explorer = sw.explore_minima(function, sw.functions.muller_brown.bounds, **QUICK, **axes)
    minima = [[-0.558, 1.442, -146.700], [0.623, 0.028, -108.167], [-0.050, 0.467, -80.768]]
    np.testing.assert_allclose(explorer.to_frame()[["x1", "x2", "f"]], minima, atol=1e-3)
    passes = explorer.barriers
    saddles = [[0.212, 0.293, -72.249], [-0.822, 0.624, -40.665]]
    np.testing.assert_allclose(passes[["x1", "x2", "f"]], saddles, atol=1e-3)
    assert passes.saddle.all()
    assert np.sort(passes[["first", "second"]]).tolist() == [[1, 2], [0, 2]]


@pytest.mark.parametrize(
    "function",
    [
        sw.functions.two_sines,
        sw.functions.rastrigin,
        *(landscapes.waves(2, 9, seed) for seed in range(3)),
    ],
    ids=lambda f: f.name,
)
def test_lakes_are_the_pieces_of_a_fine_flooded_grid(function):
    explorer = sw.explore_minima(function, vectorized=True, **QUICK)
    low, high = np.array(function.bounds).T
    grid = np.meshgrid(*np.linspace(low, high, 601).T, indexing="ij")
    values = function(np.reshape(grid, (len(low), -1))).reshape(grid[0].shape)
    cells = tuple(((explorer.result.xl - low) / (high - low) * 600).round().astype(int).T)
    events = np.sort([*explorer.barriers.f, *explorer.result.funl])
    levels = (events[1:] + events[:-1])[np.diff(events) > 0.01 * np.ptp(events)] / 2
    assert len(levels) > 5
    for explorer.water_level in levels:
        pieces = ndimage.label(values <= explorer.water_level)[0][cells]
        lakes = explorer.lakes
        np.testing.assert_array_equal(lakes < 0, pieces == 0)
        np.testing.assert_array_equal(lakes[:, None] == lakes, pieces[:, None] == pieces)


def test_five_dimensions_against_the_closed_form():
    """Every pass moves one variable from its higher well, over its hump, into its lower one."""
    explorer = sw.explore_minima(sw.functions.styblinski_tang, **QUICK)
    _, hump, shallow = np.sort(np.roots([2, 0, -16, 2.5]))
    climb = sw.functions.styblinski_tang([hump]) - sw.functions.styblinski_tang([shallow])
    np.testing.assert_allclose(explorer.barriers.f, explorer.result.funl[1:] + climb, atol=1e-6)


def test_forbidden_ground_parts_lakes_for_good():
    apart = NonlinearConstraint(lambda x: x[0] ** 2, 0.25, np.inf)
    explorer = sw.explore_minima(
        lambda x: x @ x, [(-1, 1)] * 2, constraints=apart, water_level=9, **QUICK
    )
    assert explorer.lakes.tolist() == [0, 1]
    assert explorer.barriers.empty


def test_the_trees_branches_never_cross(tmp_path):
    explorer = sw.explore_minima(sw.functions.eggholder, **QUICK)
    tree = explorer.state.wait().pictures["tree"]
    across, heights, parents = tree["across"], tree["heights"], tree["parents"]
    assert (parents < 0).sum() == 1
    for node, parent in enumerate(parents[:-1]):
        left, right = sorted(across[[node, parent]])
        between = (across > left) & (across < right)
        assert heights[node] <= heights[parent]
        assert (heights[between] <= heights[parent]).all()
    for panel in ("map", "barriers"):
        explorer.savefig(tmp_path / "tree.svg", panel=panel)
        assert "#1668b8" in (tmp_path / "tree.svg").read_text()
