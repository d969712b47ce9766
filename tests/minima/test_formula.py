"""Typed formulas, and how the dashboard shows awkward functions."""

import numpy as np
import pytest

import swarmwidgets as sw
from swarmwidgets.minima.formula import Formula
from swarmwidgets.scenes.minima import column_texts

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-x^2 + 2^-y", -4 + 1 / 8),
        ("x**y % 5 / 2", 1.5),
        ("max(x, y) × cos(π) − abs(-e)", -3 - np.e),
        ("x10 - x2", 1),
        (" x +\n y ", 5),
        ("9^9^9^9 * x * y", np.inf),
        ("sqrt(x - y)", np.inf),
    ],
)
def test_reads_as_mathematics(text, expected):
    objective = Formula(text, "(2, 4), (3, 2*pi)")()
    assert objective.values(np.zeros((1, 2))) == pytest.approx([expected])


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["__import__('os').getcwd()"], "not allowed"),
        (["x.real"], "not allowed"),
        (["np.sin(x)"], "not allowed"),
        (["[x for x in y]"], "not allowed"),
        (["(lambda: x)()"], "not allowed"),
        (["x + 'a'"], "not allowed"),
        (["sin + x"], "not allowed"),
        (["sin(x, out=x)"], "not allowed"),
        (["sin(x, x)"], "sin takes one value"),
        (["2x"], "write every product"),
        (["x\0"], "cannot be read"),
        (["3"], "needs a variable"),
        (["x" + "+x" * 500], "at most 400"),
        (["x + y", "1, 2, 3"], "a pair for each of x, y"),
        (["x", "a, 1"], "'a' is not allowed"),
        (["x", "1, 0"], "low > high"),
        (["x", "0, 1/0"], "must be finite"),
        (["x", "0, 1", "x != 0"], "must compare two sides"),
    ],
)
def test_refuses_all_else_and_keeps_what_was_shown(texts, message):
    explorer = sw.explore_minima(n_particles=16, n_steps=1)
    with pytest.raises(ValueError, match=message):
        explorer.formula = texts
    assert (explorer.function, explorer.formula) == ("Rastrigin", None)
    explorer.close()


def test_a_formula_stays_in_the_picker():
    typed = "x + y", "-2, 2", "x^2 + y^2 = 1; -0.6 <= x <= 0.9"
    explorer = sw.explore_minima(formula=typed, n_particles=100, stage="economical")
    explorer.function = "Branin"
    assert len(explorer.to_frame()) == 3
    explorer.function = "Your formula"
    expected = [[-0.6, -0.8], [-0.6, 0.8], [0.9, 0.19**0.5]]
    np.testing.assert_allclose(explorer.to_frame()[["x", "y"]], expected, atol=1e-6)


def test_a_steep_wall_does_not_flatten_the_curve():
    explorer = sw.explore_minima(formula=("4 * (r**-12 - r**-6) + 0.2 * cos(6 * r)", "0.5, 4"))
    ground = explorer.state.wait().pictures["ground"]
    assert np.ptp(explorer.result.funl) > 0.15 * (ground["high"] - ground["low"])
    assert explorer.result.funl.max() < ground["high"]


@pytest.mark.parametrize(
    ("values", "span", "texts"),
    [
        ([1e-16, -3e-17], 64, ["0", "0"]),
        ([2000.3, 2000.9], 10_000, ["2000.3", "2000.9"]),
        ([1e7 + 0.25, 1e7 + 0.5], 1, ["10000000.25", "10000000.5"]),
        ([1.23456e-9], 1e-8, ["1.2346e-09"]),
        ([3.00000001], 2e30, ["3"]),
        ([1.000001, 1.000002], 10, ["1.000001", "1.000002"]),
    ],
)
def test_the_tables_digits(values, span, texts):
    assert column_texts(np.array(values), span) == texts


def test_the_dashboard_names_the_point_of_an_error():
    explorer = sw.explore_minima(lambda x: 1 // int(x[0] < 0.9), [(0, 1)])
    with pytest.raises(ZeroDivisionError):
        explorer.wait()
    assert "fun raised this at x = [0.9" in explorer.state.error


def test_the_headline_says_when_the_swarm_has_no_clumps():
    text = " + ".join(f"(x{i}^2 - 1)^2" for i in range(7))
    explorer = sw.explore_minima(formula=(text, "-2, 2"), n_particles=256, n_steps=20)
    assert "has not formed clumps" in explorer.headline
