"""The legend, the headline and the tables, against Python and against the exported files."""

import numpy as np
import pandas as pd
from PIL import Image
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from tests.browser.lab import count_colour, downloaded, exported_page, panel, wait_until
from tests.widgets.pages import page_bytes

SWARM, FUZZY = "Databionic swarm", "Fuzzy clustering and density bias"


def legend(card):
    chips = card.get_by_label("Clusters and their sizes").first.locator("button")
    pairs = chips.evaluate_all("all => all.map((chip) => [chip.title, chip.lastChild.textContent])")
    return {name: int(size) for name, size in pairs}


def csv_of(dashboard):
    dashboard.get_by_text("Export", exact=True).click()
    button = dashboard.get_by_role("button", name="(CSV)").first
    table = pd.read_csv(downloaded(button))
    expect(button).to_be_hidden()
    return table


def expect_headline(notebook, dashboard):
    message = dashboard.locator(".sw-message")
    wait_until(lambda: message.inner_text() == notebook.python("ex.headline"), "the headline")


def test_the_swarm_after_edits_cuts_and_a_refit(notebook, page, tmp_path):
    notebook.run("ex = sw.explore(sw.datasets.make_blobs(n_clusters=5), random_state=0); ex")
    dashboard, editor = panel(notebook.page, SWARM), panel(notebook.page, "Clusters")
    cut = panel(notebook.page, "Dendrogram").get_by_label("Clusters", exact=True)

    def sizes_agree():
        expect_headline(notebook, dashboard)
        sizes = notebook.python("ex.to_frame().cluster_name.value_counts().to_dict()")
        wait_until(lambda: legend(editor) == sizes, f"a legend of {sizes}")
        assert csv_of(dashboard).cluster_name.value_counts().to_dict() == sizes
        return sizes

    editor.get_by_role("button", name="Cluster 4").click()
    editor.get_by_label("Cluster name").fill("Typed")
    # The name is sent as the button goes down, and the legend changes before it comes up.
    editor.get_by_role("button", name="Cluster 2").click(delay=400)
    notebook.expect_python("ex.names[4] == 'Typed' and set(ex.labels[ex.selection]) == {2}")
    cut.fill("2")
    notebook.python(setup="ex.selection = [0, 1, 2]")
    editor.get_by_role("button", name="New cluster").click()
    expect(panel(notebook.page, "Dendrogram").locator("output").first).to_have_text("2→3")
    at_two = sizes_agree()
    dashboard.get_by_label("Structure").select_option("compact")
    cut.fill("5")
    notebook.expect_python("(ex.structure, ex.n_clusters) == ('compact', 5)")
    at_five = sizes_agree()
    assert (len(at_two), len(at_five), "Typed" in at_five) == (3, 6, True)

    page.goto(exported_page(dashboard, tmp_path).as_uri())
    wait_until(lambda: legend(panel(page, "Clusters")) == at_five)
    for shown in page, notebook.page:
        panel(shown, "Dendrogram").get_by_label("Clusters", exact=True).fill("3")
    notebook.expect_python("ex.n_clusters == 3")
    assert legend(panel(page, "Clusters")) == sizes_agree()
    expect_headline(notebook, panel(page, SWARM))

    dashboard.get_by_label("Colour", exact=True).select_option("Stability of rows")
    expect(editor.locator(".sw-ramp")).to_contain_text("Stability")
    sizes_agree()


def test_the_fuzzy_legend_is_the_csv(notebook):
    notebook.python(setup="from sklearn.datasets import load_wine")
    notebook.run("ex = sw.explore_fuzzy(load_wine(as_frame=True).data, 3, m=2); ex")
    dashboard, picture = panel(notebook.page, FUZZY), panel(notebook.page, "Memberships")
    for label, count in ("Centres", 4), ("Centres", 7), ("Clusters", 3):
        dashboard.get_by_role("slider", name=label, exact=True).fill(str(count))
        notebook.expect_python(f"ex.n_merged == {count}")
        expect_headline(notebook, dashboard)
        table = csv_of(dashboard)
        shares = table.filter(like="membership_")
        assert shares.idxmax(axis=1).equals("membership_" + table.cluster.astype(str))
        sizes = {f"Cluster {c[11:]}": int((table.cluster == int(c[11:])).sum()) for c in shares}
        wait_until(lambda sizes=sizes: legend(picture) == sizes, f"a legend of {sizes}")


def test_the_universes_legends_are_the_csv(notebook):
    notebook.run("ex = sw.explore_universes(sw.datasets.make_universes(2, 400, noise=0.2)); ex")
    dashboard = panel(notebook.page, "Parallel universes")
    panel(notebook.page, "Universe 2").get_by_label("Clusters", exact=True).select_option("3")
    notebook.expect_python("ex.model.n_clusters_ == [2, 3]")
    expect_headline(notebook, dashboard)
    sizes = csv_of(dashboard).cluster.value_counts()
    shown = legend(panel(notebook.page, "Universe 1")) | legend(panel(notebook.page, "Universe 2"))
    assert shown == {f"Cluster {c}" if c >= 0 else "Noise": size for c, size in sizes.items()}


def test_the_minima_table_headline_and_csv_follow_the_stage(notebook, page, tmp_path):
    notebook.run("ex = sw.explore_minima(sw.functions.vincent, stage='minima', step=9); ex")
    dashboard = panel(notebook.page, "All local minima")
    notebook.python(setup="ex.to_html('minima.html')")
    page.goto((notebook.folder / "minima.html").as_uri())
    found = csv_of(dashboard)
    rows = panel(notebook.page, "Minima").locator("tbody tr td:nth-child(2)")
    expect(rows).to_have_count(len(found))
    np.testing.assert_allclose(list(map(float, rows.all_inner_texts())), found.x1, rtol=1e-5)
    for stage, count in ("7 Minima", len(found)), ("8 Economical", 36):
        for shown in page, notebook.page:
            shown.get_by_role("button", name=stage).click()
            expect(shown.locator(".sw-message")).to_contain_text(f"Found {count} ")
        expect_headline(notebook, panel(page, "All local minima"))
        assert len(csv_of(dashboard)) == count


def test_the_walk_slider_shows_the_walk_in_use(notebook):
    notebook.run("ex = sw.EigengapPanel(sw.datasets.make_blobs(90), chosen_k=200); ex")
    card = panel(notebook.page, "Eigenvalues")
    expect_headline(notebook, card)
    expect(card.locator("output").first).to_have_text(str(notebook.python("ex.n_clusters")))
    walk = card.get_by_label("Walk", exact=True)
    walk.press("Home")
    for _ in range(15):
        walk.press("ArrowRight")
    expect(card.locator("output").last).to_have_text("2")
    notebook.expect_python("ex.walk_steps == 2")


STAFF = """
rng = np.random.default_rng(0)
staff = pd.DataFrame({"a": rng.normal(size=120) + 9 * (np.arange(120) % 2), "b": 1234.56789})
staff = staff.assign(b=staff.b + rng.random(120), email=[f"p{i}@example.org" for i in range(120)])
staff["salary"] = rng.permutation(120) * 1000.25
ex = sw.explore(staff, columns=["a", "b"], random_state=0); ex
"""


def test_the_page_holds_what_is_ticked_and_its_table_is_the_live_one(notebook, page, tmp_path):
    notebook.run(STAFF)
    path = exported_page(panel(notebook.page, SWARM), tmp_path, tick=["salary"])
    assert b"example.org" not in page_bytes(path)
    page.goto(path.as_uri())
    highest = notebook.python("int(staff.salary.idxmax())")
    tables = []
    for shown in page, notebook.page:
        shown.get_by_role("tab", name="Rows", exact=True).click()
        rows = panel(shown, "Rows")
        for order in "ascending", "descending":
            rows.get_by_role("button", name="salary").click()
            expect(rows.locator(f'[aria-sort="{order}"]')).to_have_text("salary")
        expect(rows.locator("tbody th").first).to_have_text(str(highest))
        tables.append(rows.locator("tbody .sw-number").all_inner_texts())
    assert tables[0] == tables[1]
    assert len(tables[0][1]) == len("1234.567891")


def test_pictures_of_a_long_table_and_of_the_whole_dashboard(notebook):
    notebook.run(STAFF)
    dashboard = panel(notebook.page, SWARM)
    notebook.python(setup="ex.wait(); ex.playing, ex.position = False, 1")
    notebook.page.get_by_role("tab", name="Rows", exact=True).click()
    rows = panel(notebook.page, "Rows")
    expect(rows.locator("tbody tr")).to_have_count(50)
    with Image.open(downloaded(rows.get_by_label("Save as PNG"))) as png:
        assert png.height > 3 * rows.locator("table").first.bounding_box()["height"]
        foot = np.asarray(png.convert("RGB")).astype(int)[-200:]
    assert sum(count_colour(foot, colour) for colour in CLUSTER_COLOURS[:2]) > 300

    dashboard.get_by_text("Export", exact=True).click()
    with Image.open(downloaded(dashboard.get_by_role("button", name="(PNG)"))) as png:
        image = np.asarray(png.convert("RGB")).astype(int)
    for quarter in (
        part for half in np.array_split(image, 2) for part in np.array_split(half, 2, 1)
    ):
        assert count_colour(quarter, CLUSTER_COLOURS[1]) > 200
