import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from swarmwidgets.scenes.relief import HYPSOMETRIC
from tests.browser.lab import (
    body,
    count_colour,
    downloaded,
    drag,
    new_page,
    paints,
    panel,
    pixels,
    wait_until,
)
from tests.browser.webgl import LIVE_CONTEXTS, WATCH_CONTEXTS

HOSTILE = "<img src=x onerror=alert(1)>"
SEA, HILLS = HYPSOMETRIC[0][1], "#d0a470"
MAKE = f"""
table = sw.datasets.make_blobs(200, n_clusters=4).drop(columns="label")
table = table.rename(columns={{"x1": {HOSTILE!r}}})
land = sw.Landscape(table, n_clusters=4, random_state=0, height=300{{options}})
land
"""
LEFT_HALF = [(0.01, 0.02), (0.5, 0.02), (0.5, 0.98), (0.01, 0.98)]


def settled(card):
    """The picture, once nothing has been painted for a moment."""

    def still():
        before = paints(card)
        card.page.wait_for_timeout(300)
        card.page.evaluate("new Promise(requestAnimationFrame)")
        return before and paints(card) == before

    wait_until(still, "the landscape to come to rest")
    return pixels(body(card))


def changes(card, action):
    """Do something, wait until it shows, and return the new picture."""
    before = pixels(body(card))
    action()
    wait_until(lambda: difference(before, pixels(body(card))) > 0.02, "the picture to change")
    return settled(card)


def difference(a, b):
    return (np.abs(a - b).max(axis=-1) > 24).mean()


def show(notebook, options=""):
    notebook.run(MAKE.replace("{options}", options))
    notebook.python(setup="land.wait()")
    card = panel(notebook.page, "Landscape")
    expect(card.locator(".sw-ramp")).to_be_visible()
    return card


@pytest.fixture(autouse=True)
def without_animations(shared_notebook):
    shared_notebook.page.emulate_media(reduced_motion="reduce")
    yield
    shared_notebook.page.emulate_media(reduced_motion="null")


def test_a_cut_recolours_the_points_and_sends_no_mesh(notebook):
    card = show(notebook)
    picture = settled(card)
    assert count_colour(picture, SEA) > 500
    assert count_colour(picture, HILLS) > 500
    assert all(count_colour(picture, colour, 10) > 100 for colour in CLUSTER_COLOURS[:4])

    notebook.python(setup="relief = land._relief; land.n_clusters = 2; land.wait()")
    wait_until(lambda: count_colour(pixels(body(card)), CLUSTER_COLOURS[3], 10) < 10)
    assert notebook.python("land._relief is relief")


def test_the_camera_follows_mouse_keys_and_traits(notebook):
    card, page = show(notebook), notebook.page
    home = settled(card)
    body(card).hover(position={"x": 5, "y": 5})
    page.mouse.wheel(0, -100)
    assert difference(home, settled(card)) == 0, "the wheel belongs to the page until a click"

    changes(card, lambda: drag(body(card), (0.5, 0.1), (0.7, 0.1)))
    assert notebook.python("len(land.selection)") == 0
    changes(card, lambda: page.mouse.wheel(0, -100))
    changes(card, lambda: page.keyboard.press("t"))
    notebook.expect_python("land.top_view")
    page.keyboard.press("ArrowUp")
    expect(card.get_by_label("Top view")).not_to_be_checked()
    assert difference(home, changes(card, lambda: page.keyboard.press("Home"))) < 0.02

    changes(card, lambda: card.get_by_label("Height", exact=True).fill("2.5"))
    notebook.expect_python("land.height_factor == 2.5")


def test_lasso_and_hover_reach_the_rows_under_them(notebook):
    card = show(notebook, ", top_view=True, lasso=True")
    picture = settled(card)
    y, x = np.argwhere(np.abs(picture - list(bytes.fromhex(CLUSTER_COLOURS[1][1:]))).max(-1) < 5)[0]
    body(card).hover(position={"x": int(x), "y": int(y)})
    expect(card.get_by_role("tooltip")).to_contain_text("Cluster 1")
    notebook.expect_python("land.hover >= 0 and land.labels[land.hover] == 1")

    drag(body(card), *LEFT_HALF)
    notebook.expect_python("len(land.selection)")
    setup = "blocks = land.to_pyvista(); x = blocks['points'].points[:, 0] - blocks[0].center[0]"
    x = np.array(notebook.python("x.tolist()", setup))
    selected = set(notebook.python("land.selection.tolist()"))
    assert set(np.flatnonzero(x < -0.5)) <= selected <= set(np.flatnonzero(x < 0.5))


def test_layers_and_paint_change_the_surface_and_its_legend(notebook):
    card = show(notebook)
    settled(card)
    density = changes(card, card.get_by_role("button", name="P", exact=True).click)
    expect(card.locator(".sw-ramp")).to_contain_text("Density")
    assert count_colour(density, SEA, 10) < 100
    changes(card, lambda: card.get_by_label("Paint").select_option(HOSTILE))
    expect(card.locator(".sw-ramp")).to_contain_text(HOSTILE)
    assert card.locator("img").count() == 0
    assert notebook.python("(land.layer, land.feature)") == ("P", HOSTILE)


def test_a_drawn_coast_keeps_every_point_and_can_be_undone(notebook):
    card = show(notebook)
    automatic = settled(card)
    card.get_by_text("Island", exact=True).click()
    card.get_by_role("button", name="Draw the coast by hand").click()
    notebook.python(setup="land.wait()")
    notebook.expect_python("len(land._points['copies']) == 4")
    height, width, _ = settled(card).shape
    # The middle of the tiling, which is 0.93 of the height and 1.2 times as wide.
    across, down = 0.2325 * 1.2 * height / width, 0.2325
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    drag(body(card), *[(0.5 + x * across, 0.5 + y * down) for x, y in corners])

    notebook.expect_python("land.state.wait().outline is not None")
    setup = "xy = land.to_pyvista()['points'].points[:, 1::-1] * (-1, 1)"
    tiles = np.array(notebook.python("(xy / land.state.wait().map.grid_shape).tolist()", setup))
    assert len(tiles) == 200
    assert (np.abs(tiles - 1) < 0.56).all()
    assert difference(automatic, settled(card)) > 0.02
    assert (
        difference(automatic, changes(card, lambda: notebook.python(setup="land.state.undo()")))
        < 0.01
    )


def test_it_lies_flat_until_playback_stops(notebook):
    card = show(notebook, ", wait_for_swarm=True")
    flat = settled(card)
    assert count_colour(flat, SEA) > 10_000
    assert count_colour(flat, HILLS, 10) < 100
    expect(card.get_by_text("rises when")).to_be_visible()
    risen = changes(card, lambda: notebook.python(setup="land.state.playing = False"))
    assert count_colour(risen, HILLS) > 500
    expect(card.get_by_text("rises when")).to_have_count(0)


def test_views_share_one_webgl_context_and_free_it(notebook):
    page = notebook.page
    page.evaluate(WATCH_CONTEXTS)
    for _ in range(2):
        notebook.run(MAKE.replace("{options}", "") + "display(land, sw.Landscape(land))")
        expect(page.locator(".sw-terrain")).to_have_count(2)
        assert page.evaluate(LIVE_CONTEXTS) == 1
    notebook.run("")
    page.wait_for_function(f"{LIVE_CONTEXTS} == 0")


@pytest.mark.parametrize("webgl", [True, False])
def test_an_exported_page_survives_losing_or_lacking_webgl(notebook, browser, webgl):
    notebook.python(setup=MAKE.replace("{options}", "") + "land.to_html('land.html')")
    page = new_page(browser, 700, 600, reduced_motion="reduce")
    page.add_init_script(f"window.noWebGL = {int(not webgl)};{WATCH_CONTEXTS}")
    page.goto((notebook.folder / "land.html").as_uri())
    card = panel(page, "Landscape")
    picture = settled(card)
    assert count_colour(picture, HILLS) > 500
    assert count_colour(picture, CLUSTER_COLOURS[3], 10) > 100
    if webgl:
        page.evaluate("contexts[0].getExtension('WEBGL_lose_context').loseContext()")
        turned = changes(card, lambda: drag(body(card), (0.5, 0.1), (0.7, 0.1)))
        assert count_colour(turned, HILLS) > 500
        assert page.evaluate(LIVE_CONTEXTS) == 1
        with Image.open(downloaded(card.get_by_label("Save as PNG"))) as png:
            assert count_colour(np.asarray(png.convert("RGB")).astype(int), HILLS) > 9 * 500
    else:
        expect(card.get_by_text("no WebGL")).to_be_visible()
    page.close()
    assert not page.faults
