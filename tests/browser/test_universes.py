import numpy as np
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from tests.browser.lab import body, count_colour, drag, panel, pixels, wait_until

TITLE = "Parallel universes"


def show(notebook, arguments=""):
    notebook.run(f"ex = sw.explore_universes(sw.datasets.make_universes(2, {arguments})); ex")
    notebook.python(setup="ex.wait()")
    expect(panel(notebook.page, TITLE).locator(".sw-message")).to_contain_text("joint FCM")
    seek(notebook.page, 1)
    return panel(notebook.page, TITLE)


def seek(page, position):
    panel(page, "Training").get_by_role("slider", name="Time").fill(str(position))


def solid(page, title):
    """Pixels in a cluster's full colour."""
    image = pixels(body(panel(page, title)))
    return sum(count_colour(image, colour) for colour in CLUSTER_COLOURS[:5])


def assert_fades_in_training(page):
    seek(page, 0)
    wait_until(lambda: solid(page, "Universe 1") > 2000, "every object to be present")
    at_first = solid(page, "Universe 1")
    training = panel(page, "Training")
    training.get_by_role("combobox", name="Speed").select_option("4")
    training.get_by_role("button", name="Play").click()
    expect(training.get_by_role("slider", name="Time")).to_have_value("1")
    assert 250 < solid(page, "Universe 1") < at_first / 2


def test_objects_fade_and_a_lasso_lights_up_all_panels(notebook):
    show(notebook)
    page = notebook.page
    assert_fades_in_training(page)
    for score in notebook.python("ex.scores['quality'].tolist()"):
        expect(panel(page, "Training")).to_contain_text(f"{score:.2f}")

    joint = solid(page, "Joint-space FCM")
    drag(body(panel(page, "Universe 1")), (0.1, 0.02), (0.99, 0.02), (0.99, 0.2), (0.1, 0.2))
    notebook.expect_python("20 < len(ex.selection) < 600")
    assert notebook.python(
        "bool(y[f.selected].min() > y[~f.selected].max())",
        "f = ex.to_frame(); y = f['Universe 1: x2']",
    )
    wait_until(lambda: 50 < solid(page, "Joint-space FCM") < joint / 2, "the rest to fade")

    # The members of a cluster in universe 1 are scattered all over universe 2.
    panel(page, "Universe 1").get_by_role("button", name="Cluster 0").click()
    notebook.expect_python("np.array_equal(ex.selection, np.flatnonzero(ex.labels == 0))")
    wait_until(lambda: solid(page, "Universe 2") > 800, "the selection in the other universe")


def test_controls_train_again(notebook):
    dashboard = show(notebook, "noise=0.2")
    notebook.expect_python("(ex.labels < 0).sum() > 200")
    dashboard.get_by_label("Find noise").uncheck()
    notebook.expect_python("ex.labels.min() == 0")
    dashboard.get_by_role("slider", name="q", exact=True).fill("3")
    notebook.expect_python("ex.model.q_ == 3")
    second = panel(notebook.page, "Universe 2")
    second.get_by_role("combobox", name="Clusters").select_option("0")
    expect(second).to_contain_text("No clusters here.")
    assert notebook.python("ex.model.n_clusters_") == [2, 0]
    wait_until(lambda: solid(notebook.page, "Universe 2") == 0, "an empty universe")


def test_the_exported_page_plays_without_a_kernel(notebook, page):
    show(notebook)
    notebook.python(setup="ex.to_html('universes.html')")
    page.goto((notebook.folder / "universes.html").as_uri())
    expect(page.get_by_text("Needs a running kernel: m, q, Find noise")).to_be_visible()
    expect(page.get_by_label("Show overlap")).to_be_enabled()
    assert_fades_in_training(page)


def test_overlap_is_ringed_counted_and_named_in_the_tooltip(notebook):
    dashboard = show(notebook, "400, overlap=0.3")
    first = panel(notebook.page, "Universe 1")
    twice = notebook.python("int(ex.to_frame().also_in.notna().sum())")
    expect(dashboard.locator(".sw-message")).to_contain_text(f"Overlap: {twice} objects")

    def dark():
        return int((pixels(body(first)).max(axis=2) < 110).sum())

    before = dark()
    dashboard.get_by_label("Show overlap").check()
    wait_until(lambda: dark() > before + 300, "rings")
    first.get_by_role("button", name="Overlap").click()
    notebook.expect_python(
        "np.array_equal(ex.selection, np.flatnonzero(ex.to_frame().also_in.notna()))"
    )
    rows, columns = np.nonzero(abs(pixels(body(first)) - [213, 94, 0]).max(axis=2) < 24)
    for at in range(0, len(rows), max(1, len(rows) // 30)):
        body(first).hover(position={"x": float(columns[at]), "y": float(rows[at])})
        if "Also in" in first.locator(".sw-tooltip").inner_text():
            break
    expect(first.locator(".sw-tooltip")).to_contain_text("Also in")


def test_clusters_that_all_universes_show_are_linked(notebook):
    notebook.run(
        "from sklearn.datasets import load_iris\n"
        "ex = sw.explore_universes(np.hsplit(load_iris().data, 2)); ex"
    )
    message = panel(notebook.page, TITLE).locator(".sw-message")
    expect(message).to_contain_text("2 linked across universes")
    for title in ("Universe 1", "Universe 2"):
        expect(panel(notebook.page, title).get_by_role("button", name="#0 ⇄")).to_be_visible()
    panel(notebook.page, TITLE).get_by_label("Link").uncheck()
    expect(message).not_to_contain_text("linked")
    notebook.expect_python("ex.labels.max() > 1")
