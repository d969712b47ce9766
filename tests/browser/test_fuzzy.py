import re

import numpy as np
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from tests.browser.lab import (
    body,
    count_colour,
    drag,
    exported_page,
    panel,
    pixels,
    wait_until,
)

TITLE = "Fuzzy clustering and density bias"
DANGER = "#b3261e"


def show(notebook, arguments=""):
    notebook.run(f"ex = sw.explore_fuzzy({arguments}); ex")
    notebook.python(setup="ex.wait()")
    expect(status(notebook.page)).to_contain_text("The data s")
    return panel(notebook.page, TITLE)


def status(page):
    return panel(page, TITLE).locator(".sw-message")


def slider(card, name):
    return card.get_by_role("slider", name=name, exact=True)


def colours_shown(card):
    image = pixels(body(card))
    return sum(count_colour(image, colour, 14) > 25 for colour in CLUSTER_COLOURS[:8])


def changes(card, action):
    before = pixels(body(card))
    action()
    wait_until(lambda: (pixels(body(card)) != before).any(axis=-1).sum() > 100, "a new picture")


def test_sliders_refit_and_auto_comes_back(notebook):
    dashboard = show(notebook)
    picture, curves = panel(notebook.page, "Memberships"), panel(notebook.page, "Centre error")
    chosen = notebook.python("ex.alpha")
    wait_until(lambda: colours_shown(picture) == 3, "three clusters")

    changes(picture, lambda: slider(dashboard, "α").fill("12"))
    notebook.expect_python("ex.alpha == 12 and ex.stable")
    changes(curves, lambda: slider(dashboard, "β").fill("0.005"))
    notebook.expect_python("ex.beta == 0.005")

    # A fast drag on the curve, into its shaded part: only the last value counts.
    drag(body(curves), (0.2, 0.2), (0.6, 0.2), (0.3, 0.2), (0.999, 0.2))
    expect(status(notebook.page)).to_contain_text("stable range (0 to")
    assert notebook.python("(ex.alpha, ex.stable)") == (
        float(slider(dashboard, "α").input_value()),
        False,
    )
    wait_until(lambda: count_colour(pixels(body(picture)), DANGER) > 50, "the runaway paths")

    dashboard.get_by_role("button", name="Auto", exact=True).click()
    notebook.expect_python(f"ex.alpha == {chosen}")
    changes(picture, lambda: slider(dashboard, "m").fill("3"))
    dashboard.get_by_role("combobox", name="Data").select_option("Pair")
    slider(dashboard, "Density ratio").fill("1")
    notebook.expect_python("(ex.m, ex.n_clusters) == (3, 2) and np.bincount(ex.labels).min() > 500")


def test_too_many_centres_are_merged_in_both_panels(notebook):
    dashboard = show(notebook, "alpha=0, beta=0")
    picture, tree = panel(notebook.page, "Memberships"), panel(notebook.page, "Dendrogram")
    spectrum = panel(notebook.page, "Eigengap")
    slider(dashboard, "Centres").fill("7")
    expect(picture.get_by_role("button", name=re.compile("^Cluster"))).to_have_count(7)
    expect(status(notebook.page)).to_contain_text("suggests 3 clusters")
    for follower in tree, spectrum:
        changes(follower, lambda: slider(dashboard, "α").press("PageUp"))
    slider(dashboard, "α").fill("0")
    notebook.expect_python("ex.alpha == 0 and ex.stable")

    spectrum.get_by_role("button", name="Merge as suggested").click()
    wait_until(lambda: colours_shown(picture) == 3, "three colours")
    notebook.expect_python("len(set(ex.labels)) == 3 and ex.n_clusters == 7")
    slider(tree, "Clusters").fill("2")
    wait_until(lambda: colours_shown(picture) == 2, "two colours")
    notebook.expect_python("len(set(ex.labels)) == 2")


def test_lasso_tooltip_and_axes(notebook):
    table = (
        "pd.DataFrame(np.random.default_rng(0).random((900, 3)), columns=['a', '<b>b</b>', 'c'])"
    )
    show(notebook, f"{table}, 2")
    picture = panel(notebook.page, "Memberships")
    changes(picture, lambda: picture.get_by_role("combobox", name="x").select_option("a"))
    drag(body(picture), (0.65, 0.01), (0.99, 0.01), (0.99, 0.95), (0.65, 0.95))
    notebook.expect_python("len(ex.selection) > 50")
    inside, outside = notebook.python(
        "[float(x) for x in (f.a[f.selected].min(), f.a[~f.selected].max())]", "f = ex.to_frame()"
    )
    assert outside < inside
    for step in np.linspace(0, 40, 5):
        body(picture).hover(position={"x": 300 + step, "y": 200})
        if picture.get_by_role("tooltip").is_visible():
            break
    expect(picture.get_by_role("tooltip")).to_contain_text(re.compile(r"Cluster \d+%.*<b>b</b>"))


def test_the_exported_page_plays_and_merges_without_a_kernel(notebook, page, tmp_path):
    dashboard = show(notebook, "n_clusters=5")
    page.goto(exported_page(dashboard, tmp_path).as_uri())
    picture = panel(page, "Memberships")
    expect(slider(panel(page, TITLE), "α")).to_be_disabled()
    expect(page.get_by_text(re.compile("Needs a running kernel: α, β"))).to_be_visible()
    slider(panel(page, "Dendrogram"), "Clusters").fill("3")
    wait_until(lambda: colours_shown(picture) == 3, "three colours")

    # From random memberships, every point starts as a blend of all clusters.
    def pure():
        image = pixels(body(picture))
        return sum(count_colour(image, colour, 14) for colour in CLUSTER_COLOURS[:3])

    at_the_end = pure()
    slider(picture, "Time").fill("0")
    wait_until(lambda: pure() < at_the_end / 3, "blended colours")
    picture.get_by_role("combobox", name="Speed").select_option("4")
    picture.get_by_role("button", name="Play").click()
    expect(slider(picture, "Time")).to_have_value("1")
    assert colours_shown(picture) == 3


def test_plain_fcm_shows_its_squares_and_shapes_can_be_chosen(notebook):
    dashboard = show(notebook, "alpha=0, beta=0")
    picture = panel(notebook.page, "Memberships")
    expect(picture.locator(".sw-legend")).to_contain_text("FCM")
    expect(dashboard).not_to_contain_text("FCM-CDI")
    changes(picture, lambda: slider(dashboard, "α").fill("5"))
    expect(picture.locator(".sw-legend")).to_contain_text("FCM-CDI")
    changes(picture, lambda: dashboard.get_by_label("Shape").select_option("Stretched"))
    notebook.expect_python("ex.metric == 'gustafson-kessel' and ex.stable and ex.m == 1.25")
