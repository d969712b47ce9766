import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from tests.browser.lab import body, count_colour, downloaded, drag, drop, panel, pixels, wait_until

HOSTILE = "<img src=x onerror=window.hacked=1>"
NEAR, FAR = "#0b1d51", "#fdf3a7"
# Two groups of 30 and 20 rows that differ in the hostile column alone. Brazil is in the first.
SETUP = f"""
from swarmwidgets.widgets.base.dashboard import Cell, Dashboard
from swarmwidgets.widgets.swarm.explain import explain_panels
rng = np.random.default_rng(0)
table = pd.DataFrame({{
    "country": ["Brazil", "Peru", {HOSTILE!r}] * 10 + ["Australia", "China"] * 10,
    {HOSTILE!r}: np.repeat([0, 100], [30, 20]) + rng.normal(size=50),
    "$$x_2$$": rng.normal(size=50),
}})
ex = sw.Dendrogram(table, n_clusters=2, scaling="none", structure="compact", random_state=0,
                   roles={{"country": "identifier"}})
state = ex.state
state.wait()
panels = explain_panels(state)
for each in panels.values():
    each.active = True
board = Dashboard(state, [Cell(4, each) for each in panels.values()], "auto")
board
"""
FIRST = list(range(30))


@pytest.fixture
def board(notebook):
    """The notebook, showing all seven panels of one state."""
    notebook.run(SETUP)
    yield notebook
    assert notebook.page.locator("section.sw img").count() == 0
    assert notebook.page.evaluate("window.hacked") is None


def expect_selection(notebook, rows):
    notebook.expect_python(f"state.selection.tolist() == {rows}")


def colour_of(notebook, row):
    return CLUSTER_COLOURS[notebook.python(f"int(ex.labels[{row}])")]


def find_colour(locator, colour):
    """A position well inside the largest patch of ``colour``."""
    from scipy.ndimage import distance_transform_edt

    def depth():
        found = np.abs(pixels(locator) - list(bytes.fromhex(colour[1:]))).max(axis=-1) < 9
        return found.any() and [distance_transform_edt(found)]

    (inside,) = wait_until(depth, colour)
    y, x = np.unravel_index(inside.argmax(), inside.shape)
    return {"x": int(x), "y": int(y)}


def test_heatmap_and_silhouettes_show_the_clusters_and_select_them(board):
    heatmap, silhouettes = (body(panel(board.page, title)) for title in ("Heatmap", "Silhouettes"))
    wait_until(lambda: count_colour(pixels(heatmap), NEAR) > 10_000)
    image = pixels(heatmap)
    # Pairs within the groups against pairs between them.
    assert count_colour(image, NEAR) / count_colour(image, FAR) == pytest.approx(
        1300 / 1200, rel=0.1
    )
    heatmap.hover(position=find_colour(heatmap, FAR))
    expect(heatmap.get_by_role("tooltip")).to_contain_text("Distance")
    board.expect_python("state.hover >= 0")

    silhouettes.click(position=find_colour(silhouettes, colour_of(board, 0)))
    expect_selection(board, FIRST)
    expect(panel(board.page, "Silhouettes")).to_contain_text("Mean 0.98")
    heatmap.locator("canvas").press("Escape")
    expect_selection(board, [])
    heatmap.locator("canvas").press("ArrowDown")
    board.expect_python("state.selection.tolist() == np.flatnonzero(ex.labels == 0).tolist()")
    drag(heatmap, (0.6, 0.1), (0.6, 0.25))
    board.expect_python("5 < len(state.selection) < 15")
    assert board.python("len(set(ex.labels[state.selection]))") == 1

    board.python(setup="ex.n_clusters = 1")
    expect(panel(board.page, "Silhouettes")).to_contain_text("need two or more clusters")


def test_profiles_rules_and_rows_follow_each_other(board):
    profiles, rules, rows = (panel(board.page, title) for title in ("Profiles", "Rules", "Rows"))
    expect(rules).to_contain_text("places 100% of unseen rows")
    rules.get_by_role("button").filter(has_text=f"{HOSTILE} ≤ 50").click()
    expect_selection(board, FIRST)
    expect(profiles.locator(".sw-legend")).to_contain_text("Selected rows30")
    strongest = profiles.locator(".sw-profile > button").first
    expect(strongest).to_contain_text(HOSTILE)
    strongest.press("Enter")
    board.expect_python(f"state.feature == {HOSTILE!r}")

    expect(rows).to_contain_text("1–30 of 30 selected")
    rows.get_by_role("button", name="$$x_2$$").click()
    lowest = board.python("int(table['$$x_2$$'][:30].argmin())")
    expect(rows.locator("tbody th").first).to_have_text(str(lowest))
    rows.locator("tbody tr").first.hover()
    board.expect_python(f"state.hover == {lowest}")
    saved = pd.read_csv(downloaded(rows.get_by_role("button", name="Save as CSV")), index_col=0)
    assert (saved.index[0], sorted(saved.index)) == (lowest, FIRST)

    rules.get_by_role("button", name="Use these names").click()
    expect(rows.locator("tbody tr").first).to_contain_text(f"low {HOSTILE}")
    board.python(setup="state.undo()")
    assert board.python("state.wait().names") == {0: "Cluster 0", 1: "Cluster 1"}


def test_world_map_and_the_exported_page(board, page):
    card = panel(board.page, "World")
    expect(card).to_contain_text(f"Not on the map: {HOSTILE}.")
    brazil, other = colour_of(board, 0), colour_of(board, 49)
    body(card).click(position=find_colour(body(card), brazil))
    expect_selection(board, FIRST[::3])
    expect(card.get_by_role("tooltip")).to_contain_text("Brazil")

    board.python(setup="ex.selection = []; board.to_html('explained.html')")
    page.goto((board.folder / "explained.html").as_uri())
    world, profiles = body(panel(page, "World")), panel(page, "Profiles")
    profiles.get_by_label("Compare").select_option(index=CLUSTER_COLOURS.index(other))
    expect(profiles.locator(".sw-chip small").first).to_have_text("20")
    world.click(position=find_colour(world, other))
    expect(panel(page, "Rows")).to_contain_text("1–10 of 10 selected")
    expect(profiles).to_contain_text("needs a running kernel")
    expect(panel(page, "Rules")).to_contain_text(HOSTILE)
    assert page.locator("img").count() == 0


def test_prepare_refits_and_takes_a_dropped_file(board):
    card = panel(board.page, "Prepare")
    card.get_by_label(HOSTILE, exact=True).uncheck()
    board.expect_python("state.wait().prepared.columns == ['$$x_2$$']")
    card.get_by_label("Scaling").select_option("Standard")
    board.expect_python("state.wait().prepared.scaling == 'standard'")

    # Long enough to travel in two parts.
    rows = "".join(f"7;{row % 7};{'y' * 60_000}\n" for row in range(39))
    drop(card, "mine.csv", f"a;b;note\n1,234;5;x\n{rows}".encode())
    expect(card).to_contain_text("mine.csv (not opened)")
    expect(board.page.get_by_role("alert").filter(has_text="'1,234' could be")).to_be_visible()
    assert board.python("len(state.settings.data)") == 50

    board.python(setup="state.rename(0, 'mine')")
    card.get_by_label("Decimal mark").select_option("Comma: 1,5")
    expect(card).to_contain_text("discards your edits")
    card.get_by_role("button", name="Open it").click()
    board.expect_python("len(ex.labels) == 40")
    assert board.python("float(state.settings.data.a[0])") == 1.234
    expect(card.get_by_label("b", exact=True)).to_be_checked()
    expect(board.page.locator('section.sw[aria-label="World"]')).to_be_hidden()
