import re

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

from swarmwidgets.analysis.conditions import Condition, shortened
from swarmwidgets.analysis.rules import cluster_rules
from swarmwidgets.data.prepare import prepare


def as_read(rule, table):
    """Apply the printed rule with pandas, as a reader would."""
    text = re.sub(r"(?<=\d),(?=\d)", "", str(rule)).replace("≤", "<=").replace("; or", " or")
    text = re.sub(r"\(((?:\S+ < )?([a-z]+) [^()]*) or missing\)", r"(\1 or \2 != \2)", text)
    text = re.sub(r"(\w+) is missing", r"\1 != \1", re.sub(r"(\w+) is known", r"\1 == \1", text))
    return table.eval(text, engine="python").to_numpy()


def test_planted_rules_come_back_in_original_units():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {"age": rng.integers(18, 80, 900), "income": rng.uniform(0, 1e5, 900), "z": rng.random(900)}
    )
    labels = np.where(table.age <= 40, 0, np.where(table.income > 50_000, 2, 1))
    result = cluster_rules(prepare(table), labels)
    assert [str(rule) for rule in result.rules.values()] == [
        "age ≤ 40",
        "age > 40 and income ≤ 50,000",
        "age > 40 and income > 50,000",
    ]
    assert result.rules[2].name == "high age, high income"
    assert result.accuracy > 0.99


@pytest.mark.parametrize("seed", range(6))
def test_the_printed_rule_has_the_printed_scores(seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(size=(300, 3)) * [1, 1e4, 1e-3], columns=list("abc"))
    labels = (table.a + rng.normal(0, 0.3, 300) > 0) + np.digitize(table.b, [-5e3, 5e3]) * 2
    labels = np.where(rng.random(300) < 0.05, -1, labels)
    table = table.mask(rng.random(table.shape) < 0.15)
    table.loc[labels == 3, "c"] = np.nan
    prepared = prepare(table)
    result = cluster_rules(prepared, labels)
    assert len({rule.name for rule in result.rules.values()}) == len(result.rules) >= 5
    for cluster, rule in result.rules.items():
        fits = as_read(rule, table)
        np.testing.assert_array_equal(fits, rule.fits(prepared))
        assert rule.precision == pytest.approx((labels[fits] == cluster).mean())
        assert rule.coverage == pytest.approx(fits[labels == cluster].mean())


@pytest.mark.parametrize("width", [5, 2000])
def test_random_labels_score_no_better_than_chance(width):
    rng = np.random.default_rng(0)
    result = cluster_rules(prepare(rng.random((200, width))), rng.integers(0, 2, 200))
    assert result.accuracy < 0.6


def test_clusters_with_a_wide_gap_are_always_told_apart():
    labels = np.arange(50) // 30
    X = np.random.default_rng(0).normal(size=(50, 2)) + np.outer(labels, [100, 0])
    assert cluster_rules(prepare(X), labels).accuracy == 1


def test_a_name_is_true_of_its_cluster():
    # Cluster 1 needs "deaths > 1" to differ from cluster 0, yet it has few deaths.
    table = pd.DataFrame(
        {
            "cases": np.repeat([5, 5, 900], [20, 30, 100]),
            "deaths": np.repeat([1, 2, 2, 50], [20, 30, 20, 80]),
        }
    )
    table.loc[50:59, "deaths"] = 1
    rule = cluster_rules(prepare(table), np.repeat([0, 1, 2], [20, 30, 100])).rules[1]
    assert (rule.name, str(rule)) == ("low cases", "cases is 5 and deaths > 1")


def test_a_wide_table_gives_up_its_one_telling_column():
    X = np.random.default_rng(0).random((3000, 300))
    result = cluster_rules(prepare(X), (X[:, 250] > 0.5).astype(int))
    assert (str(result.rules[1]), result.sampled < 2000) == ("x251 > 0.5", True)


@pytest.mark.parametrize(("factor", "shift"), [(1e-10, 0), (1e10, 0), (1e-2, 1e6)])
def test_rules_do_not_depend_on_unit_or_origin(factor, shift):
    X, labels = load_iris(return_X_y=True)
    plain, moved = (cluster_rules(prepare(data), labels) for data in (X, X * factor + shift))
    assert moved.accuracy == plain.accuracy > 0.9
    pd.testing.assert_frame_equal(*(r.to_frame().drop(columns="rule") for r in (plain, moved)))


def test_dates_are_written_as_dates():
    table = pd.DataFrame({"start": pd.date_range("2020-03-01", periods=20)})
    rule = cluster_rules(prepare(table, columns=["start"]), np.arange(20) // 10).rules[0]
    assert (rule.name, str(rule)) == ("early start", "start ≤ 2020-03-10")


def test_awkward_tables():
    assert cluster_rules(prepare([[1], [2], [3]]), [0, 0, -1]) is None
    assert cluster_rules(prepare(np.ones((6, 2))), [0, 1] * 3).rules == {}
    assert len(cluster_rules(prepare([[1], [2], [3]]), [0, 1, 2]).rules) == 3


SIZES = pd.CategoricalDtype(["small", "medium", "large", "huge"], ordered=True)


@pytest.mark.parametrize(
    ("name", "values", "rules", "names"),
    [
        (
            "contract",
            ["monthly", "yearly", "trial", "free"],
            ["contract is monthly", "contract is not monthly"],
            ["contract monthly", "contract not monthly"],
        ),
        (
            "female",
            [False, True, True, True],
            ["female is no", "female is yes"],
            ["not female", "female"],
        ),
        ("female", [0, 1, 1, 1], ["female is no", "female is yes"], ["not female", "female"]),
        (
            "shirt",
            pd.array(SIZES.categories, dtype=SIZES),
            ["shirt is small", "shirt is at least medium"],
            ["low shirt", "high shirt"],
        ),
        (
            "year",
            [2009, 2010, 2011, 2012],
            ["year is 2009", "year > 2009"],
            ["early year", "late year"],
        ),
    ],
)
def test_rules_speak_as_people_do(name, values, rules, names):
    table = pd.DataFrame({name: values}).iloc[np.arange(80) % 4]
    found = cluster_rules(prepare(table), np.arange(80) % 4 > 0).to_frame()
    assert (found.rule.tolist(), found.name.tolist()) == (rules, names)
    assert found.precision.tolist() == found.coverage.tolist() == [1, 1]


def test_a_rule_fits_another_table_by_the_name_of_the_level():
    table = pd.DataFrame({"plan": ["b", "c"] * 20})
    rule = cluster_rules(prepare(table), [0, 1] * 20).rules[1]
    other = prepare({"plan": ["a", "c", "b"] * 2})
    assert (str(rule), rule.fits(other).tolist()) == ("plan is c", [False, True, False] * 2)


def test_outliers_that_fit_lower_the_precision():
    prepared = prepare({"age": [20, 21, 22, 23, 70, 71, 72, 73]})
    assert cluster_rules(prepared, [0, 0, 0, -1, 1, 1, 1, 1]).rules[0].precision == 0.75


def test_adjoining_ranges_become_one_condition():
    x = np.r_[np.arange(100.0), [np.nan] * 20]
    leaves = [(Condition("x", up_to=30),), (Condition("x", 30, 60, or_missing=True),)]
    ((term,),) = shortened(leaves, {"x": x}, ~(x > 60), np.ones(len(x)))
    assert str(term) == "(x ≤ 60 or missing)"
