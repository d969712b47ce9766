"""The verdict, the best counts, and the borders that the tree draws on the landscape."""

import numpy as np
from playwright.sync_api import expect

from tests.browser.lab import body, count_colour, panel, pixels, wait_until

POINTED = "#d6146b"
WINE = """from sklearn.datasets import load_wine
ex = sw.explore(load_wine(as_frame=True).data, random_state=0)
ex.landscape.top_view = True
ex"""


def settle(notebook):
    notebook.run(WINE)
    notebook.python(setup="ex.wait(); ex.state.update(playing=False, position=1)")
    return body(panel(notebook.page, "Landscape"))


def still(locator):
    seen = [pixels(locator)]

    def unchanged():
        locator.page.wait_for_timeout(400)
        seen.append(pixels(locator))
        return np.array_equal(*seen[-2:])

    wait_until(unchanged, "a still picture")
    return seen[-1]


def test_a_click_takes_one_of_the_best_counts(notebook):
    settle(notebook)
    message = notebook.page.locator(".sw-message")
    expect(message).to_contain_text("Found 3 clusters in 178 rows: overlapping groups.")
    choices = notebook.python("ex.choices")
    buttons = notebook.page.get_by_role("group", name="Best counts").get_by_role("button")
    expect(buttons).to_have_text([f"{k} {score:.2f}" for k, score in choices])
    expect(buttons.first).to_have_attribute("aria-pressed", "true")
    buttons.last.click()
    notebook.expect_python(f"ex.labels.max() + 1 == {choices[-1][0]}")
    expect(buttons.last).to_have_attribute("aria-pressed", "true")
    expect(message).to_contain_text("the automatic cut finds 3 overlapping groups")


def test_a_merge_shows_the_border_that_it_removes_also_offline(notebook, page):
    land = settle(notebook)
    notebook.python(setup="ex.colour_by = 'alcohol'; ex.wait(); ex.to_html('tree.html')")
    pictures = {}
    for k in 1, 2:
        notebook.python(setup=f"ex.n_clusters = {k}")
        pictures[k] = still(land)
    border = np.abs(pictures[2] - pictures[1]).max(axis=-1) > 40
    assert border.sum() > 150

    def point_at_the_top_merge(shown):
        tree, ground = body(panel(shown, "Dendrogram")), body(panel(shown, "Landscape"))
        still(ground)
        box = tree.bounding_box()
        for down in range(0, 60, 5):
            shown.mouse.move(box["x"] + 0.55 * box["width"], box["y"] + down)
            if count_colour(image := pixels(ground), POINTED) > 150:
                return np.abs(image - list(bytes.fromhex(POINTED[1:]))).max(axis=-1) < 90
        raise AssertionError("No border was shown.")

    assert point_at_the_top_merge(notebook.page)[border].mean() > 0.9
    notebook.page.mouse.move(0, 0)
    np.testing.assert_array_equal(still(land), pictures[2])
    notebook.python(setup="ex.landscape.borders = False")
    np.testing.assert_array_equal(still(land), pictures[1])

    page.goto((notebook.folder / "tree.html").as_uri())
    page.get_by_label("Time").fill("1")
    assert point_at_the_top_merge(page).any()
