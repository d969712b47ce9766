"""Run All, interrupts, reloads, restarts and repeated runs."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, body, new_page, paints, panel, pixels, wait_until
from tests.browser.test_explorer import BLOBS, changes, expect_clusters
from tests.browser.webgl import LIVE_CONTEXTS, WATCH_CONTEXTS

IMPORTS = "import gc, pathlib, threading, time, ipywidgets, numpy as np, swarmwidgets as sw"
HELD_CELL = """
count = ex.n_clusters
while not pathlib.Path("go on").exists():
    time.sleep(0.1)
print("clusters:", count)
"""
pytestmark = pytest.mark.xdist_group("lifetime")


def test_run_all_then_reload_then_restart(server, browser):
    notebook = Notebook(server, new_page(browser), [IMPORTS, BLOBS, HELD_CELL])
    page = notebook.page
    notebook.command("notebook:run-all-cells")
    swarm = panel(page, "Swarm")
    expect(page.get_by_text("Found 4 clusters")).to_be_visible()
    assert changes(body(swarm))
    swarm.get_by_label("Time").fill("1")
    panel(page, "Dendrogram").get_by_label("Clusters", exact=True).fill("3")
    expect_clusters(page, 3)
    expect(page.get_by_text("clusters: 4")).to_have_count(0)
    (notebook.folder / "go on").touch()
    expect(page.get_by_text("clusters: 4")).to_be_visible()
    notebook.expect_python("ex.n_clusters == 3")

    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    notebook.wait_for_kernel()
    expect_clusters(page, 3)

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    expect_clusters(page, 3)
    expect(page.get_by_text("The kernel that made this is gone")).to_be_visible()
    expect(page.get_by_role("button", name="New seed")).to_be_disabled()
    notebook.run(f"{IMPORTS}\n{BLOBS}", cell=1)
    panel(page, "Swarm").get_by_label("Time").fill("1")
    expect_clusters(page, 4)
    notebook.close()
    assert not page.faults


def test_running_a_cell_again_leaves_nothing_behind(notebook):
    page = notebook.page
    page.evaluate(WATCH_CONTEXTS)
    notebook.python(setup=IMPORTS)
    census = """(
        len(ipywidgets.widget._instances),
        sum(thread.name == "swarmwidgets" for thread in threading.enumerate()),
        gc.collect() * 0 + sum(type(o).__name__ == "SwarmState" for o in gc.get_objects()),
    )"""

    def run():
        notebook.run(BLOBS.replace("; ex", "; ex.wait(); ex.playing = False; ex"))
        wait_until(lambda: paints(panel(page, "Landscape")))

    # IPython itself keeps the last three outputs.
    for _ in range(4):
        run()
    widgets, _, states = notebook.python(census)
    for _ in range(4):
        run()
    notebook.expect_python(f"all(np.less_equal({census}, {(widgets, 0, states)}))")
    assert page.evaluate(LIVE_CONTEXTS) == 1


def test_a_kept_dashboard_can_be_shown_again(notebook):
    notebook.run(BLOBS.replace("; ex", "; kept = ex; ex"))
    panel(notebook.page, "Swarm")
    notebook.run("pass")
    notebook.expect_python("kept.comm is None")
    notebook.run("kept.n_clusters = 2; kept.state.update(playing=False, position=1); kept")
    expect_clusters(notebook.page, 2)


def test_two_dashboards_at_once_and_a_linked_slider(notebook):
    notebook.run(
        f"""{IMPORTS}
rings = sw.SwarmView(sw.datasets.make_rings(2000), title="Rings", random_state=0)
blobs = sw.SwarmView(sw.datasets.make_blobs(2000, n_clusters=4), title="Blobs", random_state=0)
slider = ipywidgets.IntSlider(3, min=1, max=6)
ipywidgets.link((slider, "value"), (blobs, "n_clusters"))
ipywidgets.VBox([slider, ipywidgets.HBox([rings, blobs])])"""
    )
    expect_clusters(notebook.page, 2, ["Rings"])
    expect_clusters(notebook.page, 3, ["Blobs"])
    notebook.page.locator(".noUi-handle").press("ArrowRight")
    expect_clusters(notebook.page, 4, ["Blobs"])


def test_a_page_that_missed_the_first_frames_waits_on_the_first_it_has(notebook):
    notebook.run(f"{IMPORTS}\nex = sw.SwarmView(sw.datasets.make_blobs(200), random_state=0); ex")
    swarm = panel(notebook.page, "Swarm")
    notebook.python(setup="ex.wait(); ex.state.update(playing=False, position=0)")
    late = "film | {'run': 'late', 'complete': False, 'frames': film['frames'][-40:]}"
    notebook.python(setup=f"film = ex.state.frames; ex.state.frames = {late}")
    notebook.page.wait_for_timeout(300)
    at_the_start = pixels(body(swarm))
    notebook.python(setup="ex.state.position = 0.02")
    expect(swarm.get_by_label("Time")).to_have_value("0.02")
    np.testing.assert_array_equal(pixels(body(swarm)), at_the_start)


def test_an_interrupt_stops_the_fit_and_leaves_its_picture(notebook):
    notebook.python(setup=IMPORTS)
    notebook.run("ex = sw.SwarmView(np.random.default_rng(0).normal(size=(300_000, 4))); ex")
    swarm = panel(notebook.page, "Swarm")
    expect(swarm).to_contain_text("organizing")
    wait_until(lambda: paints(swarm))
    notebook.page.evaluate(
        """(code) => void jupyterapp.shell.currentWidget.sessionContext.session.kernel
          .requestExecute({ code, stop_on_error: false })""",
        "pathlib.Path('waiting').touch(); ex.labels",
    )
    wait_until((notebook.folder / "waiting").exists)
    notebook.command("notebook:interrupt-kernel")
    expect(swarm).to_contain_text("Interrupted")
    notebook.expect_python("all(t.name != 'swarmwidgets' for t in threading.enumerate())")
    assert notebook.python("ex.state.finished") is None
    assert np.ptp(pixels(body(swarm))) > 50
