"""Start any notebook host, and check that a dashboard is alive in it."""

import subprocess
import urllib.request
from contextlib import contextmanager
from urllib.error import HTTPError

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from swarmwidgets.scenes.relief import HYPSOMETRIC
from tests.browser.lab import body, count_colour, free_port, panel, pixels, wait_until


@contextmanager
def serving(command, folder, env):
    """Run ``command``, in which ``{port}`` stands for a free port, and yield its origin."""
    port, log = free_port(), folder / "server.log"
    origin = f"http://127.0.0.1:{port}"
    with log.open("w") as output:
        arguments = [str(part).replace("{port}", str(port)) for part in command]
        process = subprocess.Popen(
            arguments, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )

    def answers():
        assert process.poll() is None, log.read_text()
        try:
            urllib.request.urlopen(f"{origin}/favicon.ico").close()
        except OSError as error:
            return isinstance(error, HTTPError)
        return True

    try:
        wait_until(answers, "the server to start")
        yield origin
    finally:
        process.terminate()
        process.wait()


def wait_for_kernel(page):
    """Cells that are run before the kernel is connected are skipped without a word."""
    session = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session"
    page.wait_for_function(f"{session}?.kernel?.status == 'idle'")


def assert_landscape_rises(card):
    """Hills stand in the picture, with points of the first two clusters among them."""
    colours = [dict(HYPSOMETRIC)[0.70], *CLUSTER_COLOURS[:2]]

    def risen():
        picture = pixels(body(card))
        return all(count_colour(picture, colour, 12) > 30 for colour in colours)

    wait_until(risen, "the landscape to rise")


def assert_dashboard_works(page):
    """three.js and BokehJS draw, and a control gets an answer from Python."""
    landscape = panel(page, "Landscape")
    assert_landscape_rises(landscape)
    panel(page, "Dendrogram").locator("canvas").first.wait_for()
    landscape.get_by_role("button", name="P", exact=True).click()
    landscape.get_by_text("Density of the data").wait_for()
    assert page.locator(".sw-error:not(:empty)").all_inner_texts() == []
