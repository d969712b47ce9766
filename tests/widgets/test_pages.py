"""A shared page holds the columns that its sender expects, and no others."""

import numpy as np
import pandas as pd
import pytest

import swarmwidgets as sw
from tests.widgets.pages import page_bytes

SALARY = 81234.25
DASHBOARDS = {
    "explore": lambda table: sw.explore(table, columns=["a", "b"], random_state=0),
    "fuzzy": lambda table: sw.explore_fuzzy(table, columns=["a", "b"]),
    "universes": lambda table: sw.explore_universes(table, groups=[["a"], ["b"]]),
    "laboratory": lambda table: sw.explore_dynamics(table, columns=["a", "b"]),
    "rows": lambda table: sw.SelectedRows(table, columns=["a", "b"], sort_by="salary"),
}


@pytest.fixture
def staff():
    rng, rows = np.random.default_rng(0), range(60)
    table = pd.DataFrame(rng.normal(size=(60, 2)) + 9 * (np.c_[rows] % 2), columns=["a", "b"])
    return table.assign(
        email=[f"person{row}@example.org" for row in rows],
        salary=SALARY + np.arange(60) // 50,
        bonus=["on request", *map(str, range(59))],
        team=["Red team", "Blue team"] * 30,
    ).set_axis([f"Surname{row}" for row in rows])


def traces(path):
    page = page_bytes(path)
    marks = {
        "email": [b"example.org", b"email"],
        "salary": [np.float64(SALARY).tobytes(), b"81234", b"81,234", b"salary"],
        "bonus": [b"on request", b"bonus"],
        "team": [b"Red team"],
        "(index)": [b"Surname"],
    }
    return {name for name, found in marks.items() if any(mark in page for mark in found)}


@pytest.mark.parametrize("dashboard", DASHBOARDS)
def test_other_columns_go_in_only_on_request(staff, dashboard, tmp_path):
    shown, path = DASHBOARDS[dashboard](staff), tmp_path / "page.html"
    shown.selection = [0, 1, 2]
    for panel in shown.walk():
        panel.active = True
    shown.wait()
    shown.to_html(path)
    assert traces(path) == set()
    for name in shown.page_contents()["optional"]:
        shown.to_html(path, include=[name])
        assert traces(path) == {name}
    with pytest.raises(ValueError, match="'emial', which is no column"):
        shown.to_html(path, include=["emial"])


@pytest.mark.parametrize("dashboard", [sw.explore, sw.explore_fuzzy, sw.EigengapPanel])
def test_notes_do_not_quote_what_was_left_out(staff, dashboard, tmp_path):
    text = staff[["a", "b", "email"]].to_csv(index=False)
    (tmp_path / "staff.csv").write_text(f"{text}\nSent by Surname0\n")
    shown = dashboard(tmp_path / "staff.csv")
    assert "Surname0" in " ".join(shown.state.wait().prepared.notes)
    shown.to_html(tmp_path / "page.html")
    assert traces(tmp_path / "page.html") == set()


def test_columns_in_use_for_colour_and_the_world_map_are_held(staff, tmp_path):
    explorer = DASHBOARDS["explore"](staff.assign(country=["Peru", "Mali", "Japan"] * 20))
    explorer.colour_by, explorer.feature = "team", "salary"
    assert set(explorer.page_contents()["held"]) == {"a", "b", "team", "salary", "country"}
    explorer.to_html(tmp_path / "page.html")
    assert traces(tmp_path / "page.html") == {"team", "salary"}


def test_an_included_column_is_held_however_wide_the_table(staff, tmp_path):
    wide = pd.DataFrame(np.random.default_rng(0).random((60, 50)), staff.index).add_prefix("x")
    for dashboard in sw.explore, sw.explore_fuzzy:
        shown = dashboard(wide.assign(salary=staff.salary), columns=list(wide))
        shown.to_html(tmp_path / "page.html", include="salary")
        assert traces(tmp_path / "page.html") == {"salary"}


def test_exporting_leaves_the_screen_as_it_is(staff, tmp_path):
    explorer = DASHBOARDS["explore"](staff)
    explorer.wait()
    explorer.to_html(tmp_path / "page.html")
    assert "salary" in [column["name"] for column in explorer.state.tooltips["columns"]]
    assert explorer.rules._view is None
