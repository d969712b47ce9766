"""The clusters that the default preparation leads to."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw
from tests.data.tables import blurred, survey, three_groups

SIZES = [(200, 0), (500, 1), (1200, 2)]


def clusters(data, metric="euclidean", **options):
    values = sw.prepare(data, metric=metric, **options).values
    return sw.DatabionicSwarm(metric=metric, random_state=0).fit_predict(values)


def text(codes):
    return np.array(list("uvw"))[codes]


def pair(rng, first):
    return {"car": first, "licence": blurred(rng, first, 0.7)}


ADDITIONS = {
    "flags": lambda t, g, r: {name: r.random(len(t)) < 0.4 for name in "abcd"},
    "year": lambda t, g, r: {"year": r.integers(2018, 2023, len(t))},
    "gaps": lambda t, g, r: {"height": t.height.mask(r.random(len(t)) < 0.2)},
    "other gaps": lambda t, g, r: {"width": t.width.mask(r.random(len(t)) < 0.2)},
    "-999": lambda t, g, r: {"height": t.height.mask(np.arange(len(t)) % 100 == 0, -999)},
    "text": lambda t, g, r: {"region": r.choice(list("NESW"), len(t))},
    "dummies": lambda t, g, r: pd.get_dummies(r.choice(list("NESW"), len(t))),
    "telling dummies": lambda t, g, r: pd.get_dummies(text(blurred(r, g, 0.6))),
    "telling text": lambda t, g, r: {name: text(blurred(r, g, 0.7)) for name in "abcd"},
    "telling ratings": lambda t, g, r: {
        name: (2 + g + r.normal(size=len(t))).round().clip(1, 5) for name in "abc"
    },
    "a pair": lambda t, g, r: pair(r, r.random(len(t)) < 0.5),
    "a telling pair": lambda t, g, r: pair(r, blurred(r, g == 2, 0.4)),
    "restated": lambda t, g, r: (
        lambda c: {"country": text(c), "currency": text(2 - c), "prefix": 30 + c}
    )(r.integers(0, 3, len(t))),
}


@pytest.mark.parametrize(("rows", "seed"), SIZES)
@pytest.mark.parametrize("addition", ADDITIONS)
def test_three_groups_stay_three(addition, rows, seed):
    table, groups, rng = three_groups(rows, seed)
    labels = clusters(table.assign(**ADDITIONS[addition](table, groups, rng)))
    assert labels.max() + 1 == 3
    assert adjusted_rand_score(groups, labels) > (0.7 if "gaps" in addition else 0.95)


@pytest.mark.parametrize(("rows", "seed"), SIZES)
def test_noise_is_one_cluster(rows, seed):
    rng = np.random.default_rng(seed)
    table = {
        "age": rng.integers(18, 80, rows),
        "income": rng.lognormal(10, 0.5, rows),
        "visits": rng.poisson(4, rows),
        "rating": rng.integers(1, 6, rows),
    }
    assert sw.prepare(table).columns == ["age", "income"]
    assert clusters(table).max() == 0


@pytest.mark.parametrize(("name", "low", "high"), [("hour", 0, 24), ("joined", 1990, 2024)])
def test_more_rows_show_the_gaps_between_more_values(name, low, high):
    table, _, rng = three_groups(3000)
    table[name] = rng.integers(low, high, len(table))
    assert sw.prepare(table).columns == ["width", "height"]


def test_a_named_column_keeps_a_say_too_small_for_gaps():
    table, groups, rng = three_groups(1500)
    table = table.assign(**ADDITIONS["flags"](table, groups, rng))
    assert sw.prepare(table, columns=list(table)).shares["a"] == pytest.approx(0.005, abs=0.001)
    assert clusters(table, columns=list(table)).max() + 1 == 3


@pytest.mark.parametrize(("name", "least"), [("housevotes", 0.35), ("splice", 0.75)])
def test_a_table_of_only_categories_clusters(shared_data, name, least):
    table = pd.read_csv(shared_data / "real" / f"{name}.csv.gz")
    assert adjusted_rand_score(table.label, clusters(table)) > least


def test_categories_carry_groups_beside_noisy_numbers():
    _, groups, rng = three_groups()
    table = pd.DataFrame({name: text(blurred(rng, groups, 0.85)) for name in "abcde"})
    table = table.assign(age=rng.normal(40, 9, len(table)), pay=rng.normal(4e4, 9e3, len(table)))
    assert adjusted_rand_score(groups, clusters(table)) > 0.85


def test_money_beside_coordinates_is_scaled():
    table, groups, rng = three_groups()
    X = np.column_stack([table, rng.normal(5e4, 1e4, (len(table), 3))])
    assert sw.prepare(X).scaling == "standard"
    assert adjusted_rand_score(groups, clusters(X)) > 0.95


def test_a_flat_third_coordinate_is_not_blown_up():
    table, _, rng = three_groups()
    assert sw.prepare(np.column_stack([table, rng.normal(0, 1e-3, len(table))])).scaling == "none"


@pytest.mark.parametrize("as_array", [False, True])
def test_age_does_not_drown_survey_items(as_array):
    _, groups, rng = three_groups()
    table = survey(rng, groups, 10).assign(age=rng.integers(25, 60, len(groups)))
    data = table.to_numpy() if as_array else table
    assert list(sw.prepare(data).shares.values()) == pytest.approx([1 / 11] * 11)
    assert adjusted_rand_score(groups, clusters(data)) > 0.9


def test_survey_items_counts_and_whole_measurements_stay_as_they_are():
    table, groups, rng = three_groups()
    counts = rng.poisson(rng.uniform(0.5, 1.5, (3, 20))[groups] * np.linspace(1, 60, 20))
    fine_and_whole = table.assign(height=(table.height * 0.6).round())
    for data in (survey(rng, groups, 4), counts, (table * 0.6).round(), fine_and_whole):
        np.testing.assert_array_equal(sw.prepare(data).values, data)


@pytest.mark.parametrize("metric", ["jaccard", "dice", "jensenshannon", "cosine"])
def test_counts_reach_their_metric_as_they_are(metric):
    _, groups, rng = three_groups(300)
    rates = np.where(np.arange(30) % 3 == groups[:, None], 4, 0.1)
    counts = pd.DataFrame(rng.poisson(rates), columns=[f"word {chr(65 + i)}" for i in range(30)])
    counts["word A"] *= 20
    assert sw.prepare(counts).scaling != "none"
    np.testing.assert_array_equal(sw.prepare(counts, metric=metric).values, counts)
    np.testing.assert_array_equal(sw.prepare(counts, metric=lambda a, b: 0).values, counts)
    assert adjusted_rand_score(groups, clusters(counts, metric)) > 0.8


def test_cosine_still_scales_measurements_and_jaccard_gets_plain_levels():
    table = {"age": [20, 31, 45, 60], "pay": [900, 4000, 2500, 7000], "plan": list("abab")}
    assert sw.prepare(table, metric="cosine").scaling == "standard"
    assert sw.prepare(table, metric="jaccard").values[:2, 2:].tolist() == [[1, 0], [0, 1]]


def test_rows_with_a_gap_do_not_all_copy_their_nearest_row():
    table, _, rng = three_groups()
    table.loc[:49, "width"], table.loc[:49, "height"] = rng.normal(0, 1e-3, 50), np.nan
    filled = sw.prepare(table).values[:50, 1]
    assert len(set(filled)) > 1
    assert np.isin(filled, table.height).all()


def test_a_large_narrow_table_is_not_filled_with_medians():
    table, groups, rng = three_groups(400_000, 2)
    table["height"] = table.height.mask(rng.random(len(table)) < 0.2)
    filled = sw.prepare(table).values[:, 1]
    assert np.mean(np.abs(filled - 8 * groups) < 4) > 0.999


@pytest.mark.parametrize("rows", [300, 3000])
def test_gaps_are_filled_alike_in_any_order_of_rows_and_columns(rows):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(rows, 4)), columns=list("abcd")).mask(
        rng.random((rows, 4)) < 0.1
    )
    order = rng.permutation(rows)
    shuffled = sw.prepare(table.iloc[order, ::-1]).values
    np.testing.assert_allclose(shuffled, sw.prepare(table).values[order, ::-1], atol=1e-9)
