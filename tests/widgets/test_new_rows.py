"""Predicting, summing up, and the keywords that say how a table is read and prepared."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

import swarmwidgets as sw
from tests.widgets.pages import page_bytes


def customers(n=240, seed=0):
    rng, group = np.random.default_rng(seed), np.arange(n) % 3
    table = pd.DataFrame(
        {
            "Customer Number": np.arange(n) + 5000,
            "spend": rng.normal(9000 * (group == 1), 1000),
            "visits": rng.normal(9 * (group == 2), 1),
            "contract": np.where(rng.random(n) < np.where(group, 0.1, 0.9), "monthly", "yearly"),
        },
        index=[f"c{row}" for row in range(n)],
    )
    table.loc[rng.random(n) < 0.03, "visits"] = np.nan
    return table


DASHBOARDS = {
    "swarm": lambda table, **options: sw.explore(table, random_state=0, **options),
    "fuzzy": lambda table, **options: sw.explore_fuzzy(table, 3, **options),
    "universes": lambda table: sw.explore_universes(
        table, groups={"money": ["spend", "contract"], "time": ["visits"]}
    ),
}


@pytest.mark.parametrize("name", DASHBOARDS)
def test_fitted_rows_get_their_own_label_in_any_batch(name):
    table = customers()
    explorer = DASHBOARDS[name](table)
    for rows in (np.arange(0, 240, 3), [7], np.random.default_rng(0).permutation(240)):
        assert (explorer.predict(table.iloc[rows, ::-1]) == explorer.labels[rows]).all()
    with pytest.raises(ValueError, match=r"lacks.*spend"):
        explorer.predict(table.drop(columns="spend"))


@pytest.mark.parametrize("name", ["swarm", "fuzzy"])
def test_next_months_rows_join_their_groups(name):
    explorer, later = DASHBOARDS[name](customers()), customers(seed=1).dropna()
    of_group = [np.bincount(explorer.labels[group::3] + 1).argmax() - 1 for group in range(3)]
    expected = np.take(of_group, (later["Customer Number"] - 5000) % 3)
    assert np.mean(explorer.predict(later) == expected) > 0.97
    unseen, gap = (explorer.predict(later.assign(contract=value)) for value in ("weekly", None))
    assert (unseen == gap).all()


def test_prediction_follows_the_cut_and_edits_also_after_loading(tmp_path):
    table = customers()
    explorer = sw.explore(table, weights={"visits": 2}, roles={"contract": "ignored"})
    explorer.n_clusters = 6
    explorer.assign(rows=[0, 1, 2])
    explorer.assign(-1, [9])
    explorer.save(tmp_path / "a.swarm")
    loaded, later = sw.load(tmp_path / "a.swarm"), customers(seed=2)
    assert (loaded.predict(table) == explorer.labels).all()
    assert (loaded.predict(later) == explorer.predict(later)).all()
    assert (loaded.roles, loaded.weights) == ({"contract": "ignored"}, {"visits": 2})
    assert loaded.summary().equals(explorer.summary())


def test_fuzzy_prediction_follows_the_merge():
    explorer = sw.explore_fuzzy(table := customers(), 7)
    explorer.n_merged = 3
    assert (explorer.predict(table) == explorer.labels).all()


@pytest.mark.parametrize("form", ["array", "sparse", "precomputed", "cosine"])
def test_other_forms_of_data_predict_too(form):
    X = sw.datasets.make_blobs(90).to_numpy()[:, :3]
    data = {"sparse": sparse.csr_array(X), "precomputed": cdist(X, X)}.get(form, X)
    metric = form if form in ("precomputed", "cosine") else "euclidean"
    explorer = sw.explore(data, metric=metric, n_clusters=4, random_state=0)
    assert (explorer.predict(data[10:30]) == explorer.labels[10:30]).all()


def test_shown_rows_follow_the_cut_and_say_why_they_are_hidden():
    explorer, later = sw.explore(table := customers(), random_state=0), customers(30, seed=1)
    explorer.predict(later.drop(columns="Customer Number"), show=True)
    explorer.n_clusters = 7
    assert (explorer.state.placed["labels"] == explorer.predict(later)).all()
    explorer.columns = list(table.columns)
    explorer.wait()
    assert explorer.state.placed is None
    assert "Customer Number" in explorer.state.notes[0]


@pytest.mark.parametrize("name", DASHBOARDS)
def test_summary_agrees_with_pandas(name):
    explorer = DASHBOARDS[name](customers())
    summary, groups = explorer.summary().sort_index(), explorer.to_frame().groupby("cluster")
    assert summary["size"].tolist() == groups.size().tolist()
    np.testing.assert_allclose(summary["visits"], groups["visits"].median())
    assert summary["contract"].tolist() == [own.mode()[0] for _, own in groups["contract"]]


def test_summary_has_the_names():
    explorer = sw.explore(customers(), random_state=0)
    explorer.rename(1, "Loyal")
    assert explorer.summary()["cluster_name"].to_dict() == explorer.names


def test_fuzzy_centres_and_the_eigengap_plot_are_in_the_tables_units():
    table = customers().dropna()
    centers = sw.explore_fuzzy(table, 3).centers
    assert centers["spend"].max() == pytest.approx(9000, abs=600)
    assert sorted(centers["contract"]) == ["monthly", "yearly", "yearly"]
    panel = sw.EigengapPanel(table, columns=["visits", "spend"], scaling="robust")
    panel.wait()
    np.testing.assert_allclose(panel._patch["points"]["data"]["y"], table["spend"])
    assert panel.n_clusters == 3


@pytest.mark.parametrize("make", [sw.explore, sw.explore_fuzzy, sw.EigengapPanel, sw.Dendrogram])
def test_sheet_and_header_by_keyword(make, tmp_path):
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        customers(60).to_excel(book, sheet_name="May")
        customers(45)[["spend"]].to_excel(book, sheet_name="June", header=False, index=False)
    assert len(make(path, sheet="June", header=False).labels) == 45
    with pytest.raises(ValueError, match="not a path"):
        make(customers(), sheet="June")


def test_a_page_names_neither_the_file_nor_an_ignored_column(tmp_path):
    customers().to_csv(path := tmp_path / "layoffs.csv")
    explorer = sw.explore(path, roles={"contract": "ignored"}, weights={"Customer Number": 0})
    explorer.to_html(tmp_path / "page.html")
    held = page_bytes(tmp_path / "page.html")
    assert b"visits" in held
    assert not [word for word in (b"layoffs", b"contract", b"Customer") if word in held]


@pytest.mark.parametrize("name", DASHBOARDS)
def test_a_boolean_series_selects_by_its_index(name):
    explorer = DASHBOARDS[name](table := customers())
    rich = np.flatnonzero(table.spend > 5000).tolist()
    for mask in (
        table.sort_values("spend").spend > 5000,
        table[table.spend > 0].spend > 5000,
        pd.Series(table.spend.to_numpy() > 5000),
    ):
        explorer.selection = mask
        assert explorer.selection.tolist() == rich
    with pytest.raises(ValueError, match="index does not match"):
        explorer.selection = pd.Series(True, index=["nobody"])


def test_an_estimator_refuses_masked_cells():
    X = np.ma.masked_greater(np.arange(40.0).reshape(20, 2), 38)
    with pytest.raises(ValueError, match=r"NaN|missing"):
        sw.FCMCDI(2).fit(X)
