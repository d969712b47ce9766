import numpy as np
import pandas as pd
import pytest

import swarmwidgets as sw
from swarmwidgets.data.choosing import MOST_LEVELS
from tests.data.tables import blurred, subscribers, three_groups


def test_each_column_has_a_role_and_a_share():
    prepared = sw.prepare(subscribers()[0])
    assert prepared.roles == {
        **dict.fromkeys(["width", "height", "income"], "number"),
        **dict.fromkeys(["contract", "hobby"], "category"),
        **dict.fromkeys(["female", "paperless"], "flag"),
        **dict.fromkeys(["shirt", "year"], "ordered"),
        "secret": "ignored",
    }
    assert list(prepared.left_out) == ["secret", "hobby"]
    assert prepared.features[2:5] == ["income", "contract: monthly", "contract: trial"]
    assert len(prepared.features) == prepared.values.shape[1]
    assert sum(prepared.shares.values()) == pytest.approx(1)
    assert 0.02 < prepared.shares["contract"] < prepared.shares["width"]
    assert "Took -999 in width as missing." in prepared.notes


def test_given_roles_and_weights():
    table, _ = subscribers()
    roles = {"year": "category", "income": "ignored", "female": "classes", "hobby": "identifier"}
    prepared = sw.prepare(table, scaling="standard", roles=roles, weights={"width": 4, "shirt": 0})
    assert prepared.columns == ["width", "height", "contract", "paperless", "year"]
    assert (prepared.label_column, prepared.features[-1]) == ("female", "year: 2009")
    assert prepared.shares["width"] == pytest.approx(4 * prepared.shares["height"], rel=0.05)
    assert (prepared.weights["width"], prepared.weights["height"]) == (4, 1)


@pytest.mark.parametrize(
    "name", ["Customer Number", "CUSTOMERID", "customerid", "Unnamed: 0", "Order No.", "GAMEID"]
)
def test_identifiers(name):
    table, _, rng = three_groups()
    table[name] = rng.choice(10**6, len(table), replace=False)
    assert sw.prepare(table).left_out == {name: "identifier"}


@pytest.mark.parametrize("name", ["paid", "uric acid", "Number of rooms", "humid"])
def test_measurements_with_names_like_identifiers(name):
    table, _, rng = three_groups()
    assert name in sw.prepare(table.assign(**{name: rng.permutation(len(table))})).columns


@pytest.mark.parametrize("tail", ["", "_"])
@pytest.mark.parametrize(
    "added",
    [
        "cluster",
        "cluster cluster_name map_row map_column stability cluster_stability selected",
        "cluster membership_0 membership_1 selected",
        "cluster universe membership_shape joint_cluster selected",
    ],
)
def test_an_export_is_clustered_as_its_table_was(added, tail):
    table, groups, rng = three_groups()
    table["label"] = groups
    cells = {"cluster": groups, "joint_cluster": groups, "selected": groups == 0}
    cells |= dict.fromkeys(["cluster_name", "universe"], np.array(list("abc"))[groups])
    export = table.assign(
        **{name + tail: cells.get(name, rng.random(len(table))) for name in added.split()}
    )
    assert sw.prepare(export).columns == ["width", "height"]


def test_own_columns_with_an_exports_names_are_measurements():
    table, groups, rng = three_groups()
    own = table.assign(stability=rng.random(400), membership_years=rng.uniform(0, 9, 400))
    assert sw.prepare(own).columns == list(own)
    assert sw.prepare(own.assign(cluster=groups)).columns == list(own)
    export = own.assign(cluster=groups, stability_=rng.random(400), cluster_stability=groups / 2)
    assert sw.prepare(export).columns == list(own)


@pytest.mark.parametrize("cell", [b"\xff\xfe", 1 + 2j, [1, 2]])
@pytest.mark.parametrize("name", ["blob", "label", "id"])
def test_cells_that_are_no_text_are_left_out(name, cell):
    table = pd.DataFrame({"a": [1.0, 2.0, 4.0], name: pd.Series([cell, "x", None], dtype=object)})
    assert sw.prepare(table).columns == ["a"]
    with pytest.raises(ValueError, match="cannot be a feature"):
        sw.prepare(table, columns=[name])


def test_masked_cells_are_gaps():
    masked = np.ma.masked_equal([[1, 2], [7, 4], [3, 6]], 7)
    records = np.ma.array(masked.data.ravel().view("i8,i8"), mask=[(0, 0), (1, 0), (0, 0)])
    for data in (masked, list(masked), records, {"a": masked[:, 0], "b": masked[:, 1]}):
        assert sw.prepare(data, impute="zero").values.tolist() == [[1, 2], [0, 4], [3, 6]]


@pytest.mark.parametrize(
    ("low", "high", "code", "count", "is_gap"),
    [
        (-5, 5, -999, 1, True),
        (100, 90_000, -999, 2, True),
        (1, 5, 99, 3, True),
        (1, 40, 99, 1, False),
        (1, 900, 999, 5, False),
        (-900, 900, -999, 5, False),
    ],
)
def test_nines_far_from_the_rest_are_gaps(low, high, code, count, is_gap):
    table = pd.DataFrame({"a": np.r_[[code] * count, np.linspace(low, high, 100)]})
    assert np.isnan(sw.prepare(table).original(["a"])[0, 0]) == is_gap
    assert sw.prepare(table, roles={"a": "number"}).values[0, 0] == code


def test_one_code_in_a_large_table_is_found():
    column = np.random.default_rng(0).random(200_000)
    column[123_456] = -9999
    assert sw.prepare(column).values.min() >= 0


def test_many_different_values_stay_few_features():
    table, groups, rng = three_groups(20_000)
    table["town"] = [f"t{code}" for code in rng.zipf(1.3, len(table)) % 3000 * 3 + groups]
    table["street"] = [f"s{code}" for code in rng.integers(0, 500, len(table))]
    prepared = sw.prepare(table)
    assert prepared.values.shape[1] == 2 + MOST_LEVELS
    assert prepared.left_out == {"street": "too many different values"}


def test_a_weak_relation_in_a_large_table_does_not_count():
    table, groups, rng = three_groups(5000)
    table = table.assign(weak=blurred(rng, groups == 2, 0.1), clear=blurred(rng, groups == 2, 0.3))
    assert list(sw.prepare(table).left_out) == ["weak"]


def test_chance_relations_in_small_tables_do_not_count():
    for seed in range(20):
        table, _, rng = three_groups(60, seed)
        table = table.assign(flag=rng.random(60) < 0.5, kind=rng.choice(list("abcd"), 60))
        assert sw.prepare(table).columns == ["width", "height"]


def test_a_rare_flag_does_not_throw_its_rows_far_out():
    rng = np.random.default_rng(0)
    rare = rng.random(2000) < 0.01
    table = pd.DataFrame({name: rare ^ (rng.random(2000) < 0.002) for name in "abcd"})
    assert np.abs(sw.prepare(table).values).max() < 4
