import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS, NOISE_COLOUR
from tests.browser.lab import body, count_colour, downloaded, drag, panel, pixels, wait_until

BLOBS = "ex = sw.explore(sw.datasets.make_blobs(300, n_clusters=4), random_state=0); ex"
PICTURES = ("Swarm", "Landscape", "Dendrogram")


def colours_shown(card):
    image = pixels(body(card))
    return [
        i for i, colour in enumerate(CLUSTER_COLOURS[:6]) if count_colour(image, colour, 16) > 25
    ]


def expect_clusters(page, count, titles=PICTURES):
    for title in titles:
        card = panel(page, title)
        wait_until(
            lambda card=card: colours_shown(card) == list(range(count)), f"{count} in {title}"
        )


def changes(locator):
    before = pixels(locator)
    return wait_until(lambda: not np.array_equal(pixels(locator), before), "movement")


@pytest.fixture
def settled(notebook):
    notebook.run(BLOBS)
    notebook.python(setup="ex.wait(); ex.state.update(playing=False, position=1)")
    expect_clusters(notebook.page, 4)
    return notebook


def test_play_pause_step_scrub_and_restart(notebook):
    notebook.run("ex = sw.SwarmView(sw.datasets.make_blobs(300), random_state=0, speed=0.25); ex")
    notebook.python(setup="ex.wait()")
    swarm = panel(notebook.page, "Swarm")
    assert changes(body(swarm))

    swarm.get_by_label("Pause").click()
    notebook.expect_python("not ex.playing")
    paused, position = pixels(body(swarm)), notebook.python("ex.position")
    notebook.page.wait_for_timeout(300)
    np.testing.assert_array_equal(pixels(body(swarm)), paused)

    swarm.get_by_label("Step forward").click()
    notebook.expect_python(f"ex.position > {position}")
    wait_until(lambda: not np.array_equal(pixels(body(swarm)), paused))
    swarm.get_by_label("Step back").click()
    wait_until(lambda: np.array_equal(pixels(body(swarm)), paused))

    swarm.get_by_label("Time").fill("0.9")
    notebook.expect_python("abs(ex.position - 0.9) < 1e-6")
    swarm.get_by_label("Speed").select_option("4")
    swarm.get_by_label("Play", exact=True).click()
    notebook.expect_python("(ex.position, ex.playing, ex.speed) == (1, False, 4)")

    notebook.python(setup="ex.position = 0.4")
    expect(swarm.get_by_label("Time")).to_have_value("0.4")

    swarm.get_by_role("button", name="New seed").click()
    assert changes(body(swarm))
    notebook.expect_python("ex.state.settings.random_state != 0")


def test_playback_waits_until_it_is_in_sight(notebook):
    spacer = "display({'text/html': '<div style=\"height: 4000px\"></div>'}, raw=True)"
    notebook.run(f"{spacer}; ex = sw.SwarmView(sw.datasets.make_blobs(100), speed=20); ex")
    notebook.python(setup="ex.wait()")
    swarm = panel(notebook.page, "Swarm")
    notebook.page.locator(".jp-Cell-inputWrapper").scroll_into_view_if_needed()
    notebook.page.wait_for_timeout(1500)
    assert notebook.python("ex.playing")
    swarm.scroll_into_view_if_needed()
    notebook.expect_python("ex.position == 1")


def test_the_cut_recolours_every_panel(settled):
    tree = panel(settled.page, "Dendrogram")
    tree.get_by_label("Clusters", exact=True).press("ArrowLeft")
    expect_clusters(settled.page, 3)
    settled.expect_python("ex.n_clusters == 3 and ex.labels.max() == 2")

    drag(body(tree), (0.4, 0.5), (0.4, 0.01))
    expect_clusters(settled.page, 1)
    settled.expect_python("ex.n_clusters == 1")

    settled.python(setup="ex.n_clusters = 2")
    expect_clusters(settled.page, 2)
    settled.page.get_by_label("Structure").select_option("compact")
    tree.get_by_role("button", name="Auto", exact=True).click()
    settled.expect_python("(ex.structure, ex.n_clusters) == ('compact', 4)")


def test_lasso_edit_and_undo(settled):
    swarm, editor = panel(settled.page, "Swarm"), panel(settled.page, "Clusters")
    drag(body(swarm), (0.005, 0.005), (0.5, 0.005), (0.5, 0.99), (0.005, 0.99))
    left = "np.flatnonzero(ex.map.embedding[:, 1] < ex.map.grid_shape[1] / 2).tolist()"
    settled.expect_python(f"ex.selection.tolist() == {left}")

    editor.get_by_role("button", name="New cluster").click()
    settled.expect_python(f"np.flatnonzero(ex.labels == 4).tolist() == {left}")
    editor.get_by_label("Cluster name").fill("<b>West</b>")
    editor.get_by_label("Cluster name").press("Enter")
    expect(editor.get_by_role("button", name="<b>West</b>")).to_be_visible()
    panel(settled.page, "Dendrogram").get_by_label("Clusters", exact=True).fill("1")
    expect(editor).to_contain_text("placed by hand")
    assert 4 in colours_shown(swarm)

    editor.get_by_role("button", name="Outliers", exact=True).click()
    wait_until(lambda: count_colour(pixels(body(swarm)), NOISE_COLOUR, 8) > 300)
    editor.get_by_role("button", name="Undo").click()
    settled.expect_python("ex.names == {0: 'Cluster 0', 4: '<b>West</b>'}")
    body(swarm).press("Escape")
    settled.expect_python("len(ex.selection) == 0")


def test_hover_scent_and_colour_by_column(settled):
    swarm = panel(settled.page, "Swarm")
    image = pixels(body(swarm))
    blue = np.argwhere(np.abs(image - list(bytes.fromhex(CLUSTER_COLOURS[1][1:]))).max(axis=-1) < 4)
    spot = dict(zip("yx", blue[len(blue) // 2].tolist(), strict=True))
    body(swarm).hover(position=spot)
    expect(swarm.get_by_role("tooltip")).to_contain_text("Cluster 1")
    settled.expect_python("ex.hover >= 0 and ex.labels[ex.hover] == 1")

    body(swarm).click(position=spot)
    expect(swarm).to_contain_text("Its payoff here is")
    settled.page.mouse.move(0, 0)
    wait_until(lambda: count_colour(pixels(body(swarm)), "#ab90f2", 20) > 1000, "the scent")

    settled.page.get_by_label("Colour", exact=True).select_option(label="x1")
    expect(panel(settled.page, "Clusters").locator(".sw-ramp")).to_contain_text("x1")
    wait_until(lambda: count_colour(pixels(body(swarm)), CLUSTER_COLOURS[0]) == 0)


def test_dark_theme_and_png(settled):
    settled.set_theme("Dark")
    try:
        for title in PICTURES:
            card = panel(settled.page, title)
            wait_until(lambda card=card: np.median(pixels(card)) < 90, f"a dark {title}")
    finally:
        settled.set_theme("Light")
    for title in PICTURES:
        card = panel(settled.page, title)
        with Image.open(downloaded(card.get_by_label("Save as PNG"))) as png:
            assert png.width > 2.9 * card.bounding_box()["width"]
            assert (
                count_colour(np.asarray(png.convert("RGB")).astype(int), CLUSTER_COLOURS[1]) > 500
            )


def test_a_worker_error_is_shown(notebook):
    notebook.run("ex = sw.explore(sw.datasets.make_blobs(), metric=lambda a, b: 1 / 0); ex")
    expect(notebook.page.get_by_role("alert").filter(has_text="ZeroDivisionError")).to_be_visible()


def test_from_the_covid_workbook_to_an_offline_page(notebook, page, shared_data, tmp_path):
    workbook = shared_data / "covid" / "Covid19data_16April2020.xlsx"
    notebook.run(f"ex = sw.explore({str(workbook)!r}, n_clusters=3, random_state=0); ex")
    editor = panel(notebook.page, "Clusters")
    editor.get_by_role("button", name="Cluster 1").click()
    editor.get_by_label("Cluster name").fill("=<img src=x onerror=alert(1)>")
    editor.get_by_label("Cluster name").press("Enter")
    notebook.expect_python("ex.names[1].startswith('=')")
    editor.get_by_role("button", name="<img src=x").click()
    notebook.expect_python("len(ex.selection) == 0")

    notebook.page.get_by_text("Export", exact=True).click()
    table = pd.read_csv(downloaded(notebook.page.get_by_role("button", name="(CSV)")))
    assert table["cluster"].tolist() == notebook.python("ex.labels.tolist()")
    assert "'=<img src=x onerror=alert(1)>" in set(table["cluster_name"])
    expect(notebook.page.get_by_role("button", name="(CSV)")).to_be_hidden()
    notebook.page.get_by_text("Export", exact=True).click()
    notebook.page.get_by_role("button", name="(HTML)").click()
    exported = downloaded(notebook.page.get_by_role("button", name="Save page"))
    assert exported.stat().st_size < 4_000_000

    page.context.set_offline(True)
    page.goto(exported.rename(tmp_path / "covid.html").as_uri())
    swarm, landscape = panel(page, "Swarm"), panel(page, "Landscape")
    assert changes(body(swarm))
    swarm.get_by_label("Time").fill("1")
    expect_clusters(page, 3)
    expect(page.get_by_role("button", name="<img src=x")).to_be_visible()
    expect(page.get_by_role("button", name="New seed")).to_be_disabled()
    expect(page.get_by_text("Needs a running kernel: Colour")).to_be_visible()

    panel(page, "Dendrogram").get_by_label("Clusters", exact=True).fill("2")
    expect_clusters(page, 2)
    before = pixels(body(landscape))
    drag(body(landscape), (0.3, 0.5), (0.6, 0.55))
    wait_until(lambda: np.abs(pixels(body(landscape)) - before).mean() > 3, "the orbit")
    y, x = np.argwhere(np.abs(pixels(body(swarm)) - (213, 94, 0)).max(axis=-1) < 4)[0].tolist()
    body(swarm).hover(position={"x": x, "y": y})
    assert swarm.get_by_role("tooltip").locator("b").text_content() in set(table["Country"])

    page.get_by_role("tab", name="World").click()
    expect_clusters(page, 2, ["World"])
    assert page.locator("img").count() == 0
