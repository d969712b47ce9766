"""The dashboards on a laptop's screen, with JupyterLab's file browser open."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, body, count_colour, new_page, panel, pixels, wait_until

pytestmark = pytest.mark.xdist_group("laptop")

DASHBOARDS = {
    "swarm": "sw.explore(sw.datasets.make_blobs(n_clusters=5), random_state=0)",
    "fuzzy": "sw.explore_fuzzy(n_clusters=12)",
    "universes": "sw.explore_universes()",
    "minima": "sw.explore_minima(stage='eigenvalues')",
    "particles": "sw.explore_minima(sw.functions.himmelblau, n_particles=64, stage='swarm')",
}
BOXES = """(card) => [...card.querySelectorAll(":scope > .sw-face :is(.sw-body, input, select)")]
  .filter((el) => el.checkVisibility())
  .map((el) => Object.values(el.getBoundingClientRect().toJSON()))"""


@pytest.fixture(scope="module")
def laptop(server, browser):
    notebook = Notebook(server, new_page(browser, 1366, 768, reduced_motion="reduce"))
    notebook.page.evaluate("jupyterapp.shell.expandLeft()")
    notebook.run("import swarmwidgets as sw")
    yield notebook
    notebook.close()
    assert not notebook.page.faults


def show(notebook, code):
    notebook.run(f"ex = {code}; ex")
    notebook.python(setup="ex.wait(); ex.playing, ex.position = False, 1")
    card = notebook.page.locator("section.sw").first
    expect(card.locator("progress").first).to_be_hidden()
    card.evaluate("(card) => card.scrollIntoView()")
    notebook.page.wait_for_timeout(500)
    return card


@pytest.mark.parametrize("name", DASHBOARDS)
def test_it_fits_holds_still_and_follows_the_theme(laptop, name):
    card = show(laptop, DASHBOARDS[name])
    area = laptop.page.locator(".jp-WindowedPanel-outer").bounding_box()
    face, boxes = card.locator(".sw-face").first, card.evaluate(BOXES)
    assert face.bounding_box()["height"] <= area["height"]
    for slider in card.locator(".sw-face input[type=range]:visible:enabled").all():
        for key in "Home", "End":
            slider.press(key)
            laptop.python(setup="ex.wait()")
            assert card.evaluate(BOXES) == boxes, slider.get_attribute("aria-label")

    pictures = card.locator(".sw-grid .sw-body:visible:has(canvas)").all()
    for theme, is_right in ("Dark", np.less), ("Light", np.greater):
        laptop.set_theme(theme)
        for picture in pictures:
            wait_until(lambda p=picture, test=is_right: test(np.median(pixels(p)), 128), theme)


def test_full_screen_and_back(laptop):
    card = show(laptop, DASHBOARDS["swarm"])
    small = body(panel(laptop.page, "Landscape")).bounding_box()
    card.get_by_label("Full screen").click()
    wait_until(lambda: card.bounding_box()["width"] == 1366)
    assert body(panel(laptop.page, "Landscape")).bounding_box()["height"] > 1.2 * small["height"]
    card.get_by_label("Full screen").click()
    wait_until(lambda: card.bounding_box()["width"] < 1000)


def test_playback_waits_for_the_swarm_itself(laptop):
    laptop.run(f"ex = {DASHBOARDS['swarm']}; ex.speed = 20; ex" + "\n" * 25)
    outer = laptop.page.locator(".jp-WindowedPanel-outer")
    swarm = panel(laptop.page, "Swarm")
    outer.evaluate("(el) => el.scrollTo(0, 0)")
    laptop.python(setup="ex.wait(); ex.playing, ex.position = True, 0")
    expect(laptop.page.get_by_text("Found 5 clusters")).to_be_in_viewport()
    laptop.page.wait_for_timeout(1500)
    assert laptop.python("ex.playing")
    swarm.scroll_into_view_if_needed()
    laptop.expect_python("ex.position == 1")


def test_a_complaint_goes_with_the_next_click(laptop):
    show(laptop, DASHBOARDS["swarm"])
    editor = panel(laptop.page, "Clusters")
    editor.get_by_role("button", name="Cluster 0").click()
    editor.get_by_role("button", name="Merge").click()
    expect(editor.get_by_role("alert")).to_contain_text("two or more clusters")
    editor.get_by_role("button", name="Cluster 1").click()
    expect(editor.get_by_role("alert")).to_be_hidden()


def test_particles_stand_out_on_the_dark_themes_surface(laptop):
    show(laptop, "sw.explore_minima(view='surface')")
    laptop.set_theme("Dark")
    try:
        wait_until(
            lambda: count_colour(pixels(body(panel(laptop.page, "Map"))), "#22344a", 12) > 2000
        )
    finally:
        laptop.set_theme("Light")
