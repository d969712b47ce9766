"""Start any notebook host, and check that a dashboard is alive in it."""

import subprocess
import urllib.request
from contextlib import contextmanager
from urllib.error import HTTPError

from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from swarmwidgets.scenes.relief import HYPSOMETRIC
from tests.browser.lab import body, count_colour, free_port, panel, pixels, wait_until

MAKE_DASHBOARDS = [
    "import swarmwidgets as sw",
    "explorer = sw.explore(sw.datasets.make_blobs(150, n_clusters=3), random_state=0)",
    "explorer.speed = 20",
    "objects = sw.datasets.make_universes(2, 300)",
    "minima = sw.explore_minima(sw.functions.himmelblau, n_particles=128, stage='minima')",
    "lab = sw.explore_dynamics(sw.datasets.make_blobs(60), playing=False, speed=20).run(3)",
    "dashboards = [explorer, sw.explore_fuzzy(), sw.explore_universes(objects), minima, lab]",
]
# By dashboard: a control, a value for it, and the headline that only Python can then give.
ANSWERS = {
    "Fuzzy clustering and density bias": ("α", "40", "past the stable range"),
    "Parallel universes": ("Clusters", "3", "3 + 2 clusters"),
    "All local minima": ("Function", "Branin", "Found 3 local minima"),
    "Swarm laboratory": ("Radius", "3", "radius 3.0"),
}
# A canvas of each dashboard, and two bokeh figures.
PICTURES = {
    "Dendrogram": CLUSTER_COLOURS[1],
    "Memberships": CLUSTER_COLOURS[1],
    "Eigengap": "#1f66c1",
    "Joint-space FCM": CLUSTER_COLOURS[2],
    "Map": "#F0C828",
}
SET_CONTROL = """(control, value) => {
  control.value = value;
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind));
}"""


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


def assert_dashboards_work(page):
    """In each, the pictures are drawn and a control gets an answer from Python."""
    explorer = panel(page, "Databionic swarm")
    landscape = panel(explorer, "Landscape")
    panel(explorer, "Swarm").scroll_into_view_if_needed()
    assert_landscape_rises(landscape)
    landscape.get_by_role("button", name="P", exact=True).click()
    landscape.get_by_text("Density of the data").wait_for()
    for title, (control, value, answer) in ANSWERS.items():
        card = panel(page, title)
        expect(card.locator(".sw-message")).not_to_contain_text("Starting")
        card.get_by_label(control, exact=True).first.evaluate(SET_CONTROL, value)
        expect(card.locator(".sw-message")).to_contain_text(answer)
    for title, colour in PICTURES.items():
        card = page.locator(f'section.sw[aria-label="{title}"]').first
        wait_until(lambda c=card, hue=colour: count_colour(pixels(body(c)), hue) > 20, title)
    laboratory = panel(page, "Swarm laboratory")
    laboratory.get_by_role("button", name="Play").click()
    expect(laboratory.locator(".sw-message")).to_contain_text("Stopped after")
    assert page.locator(".sw-error:not(:empty)").all_inner_texts() == []
