"""The Databionic swarm's dashboard in real JupyterLab: start-up, frame rate, the cut, re-runs."""

import statistics
import tempfile
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from benchmarks.harness import print_table, run_python, run_sections
from tests.browser.lab import Notebook, Server, chromium, new_page, paints, panel, wait_until

CUT_PANELS = ["Swarm", "Landscape", "Dendrogram"]

FRAME_RATE = """async (card) => {
  const [start, first] = [performance.now(), Number(card.dataset.paints)];
  await new Promise((done) => setTimeout(done, 3000));
  return (1000 * (Number(card.dataset.paints) - first)) / (performance.now() - start);
}"""
# From the slider's event until every panel has drawn and the browser has begun the next frame.
CUT_DELAY = """async ([slider, value, titles]) => {
  const cards = titles.map((title) => document.querySelector(`.sw[aria-label="${title}"]`));
  const before = cards.map((card) => card.dataset.paints);
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  slider.value = value;
  slider.dispatchEvent(new Event("input"));
  while (cards.some((card, i) => card.dataset.paints === before[i])) await frame();
  await frame();
  return performance.now() - start;
}"""
# From the slider's event until Python's answer is in the headline and the swarm has drawn again.
RULE_DELAY = """async ([slider, value]) => {
  const card = (title) => document.querySelector(`.sw[aria-label="${title}"]`);
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  slider.value = value;
  slider.dispatchEvent(new Event("input"));
  while (!card("Swarm laboratory").textContent.includes(`radius ${value}.0`)) await frame();
  await frame();
  return performance.now() - start;
}"""
# The swarm's canvas holds only its ground until the first bots are drawn.
HAS_BOTS = """() => {
  const canvas = document.querySelector('.sw[aria-label="Swarm"] canvas');
  if (!canvas?.closest(".sw").dataset.paints) return false;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 2);
  return data.some((red, i) => i % 4 == 0 && red < 130 && data[i + 3] == 255);
}"""


@contextmanager
def notebook(env=None):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, env=env) as server,
        chromium() as browser,
    ):
        opened = Notebook(server, new_page(browser))
        opened.run("import swarmwidgets as sw")
        yield opened
        opened.close()


def explore_blobs(rows):
    return f"ex = sw.explore(sw.datasets.make_blobs({rows}, n_features=20), random_state=0); ex"


def start_up():
    code = "from time import time; start = time(); import swarmwidgets; print(time() - start)"
    importing = statistics.median(float(run_python(code)) for _ in range(5))
    print(f"import swarmwidgets: {importing:.3f} s\n")
    rows = []
    with tempfile.TemporaryDirectory() as cache:
        for state in ("first run ever", "new kernel, warm cache"):
            with notebook({"NUMBA_CACHE_DIR": cache}) as opened:
                page, started = opened.page, time.perf_counter()
                opened.run(explore_blobs(1000))
                page.wait_for_function(HAS_BOTS, polling=30)
                first = time.perf_counter() - started
                expect(page.get_by_text("Found")).to_be_visible()
                found = time.perf_counter() - started
                opened.python(setup="ex.landscape.wait()")
                rows.append([state, first, found, time.perf_counter() - started])
    print_table(["1,000 × 20", "first frame, s", "clusters, s", "landscape, s"], rows)


def interaction(sizes=(100, 1_000, 10_000, 100_000)):
    rows = []
    with notebook() as opened:
        page = opened.page
        for size in sizes:
            opened.run(explore_blobs(size))
            opened.python(setup="ex.landscape.wait(); ex.state.update(playing=False, position=0)")
            swarm = panel(page, "Swarm")
            wait_until(lambda: paints(panel(page, "Dendrogram")))
            page.wait_for_timeout(3000)
            swarm.get_by_label("Play", exact=True).click()
            rate = swarm.evaluate(FRAME_RATE)
            swarm.get_by_label("Time").fill("1")
            page.wait_for_timeout(3000)
            slider = panel(page, "Dendrogram").get_by_label("Clusters", exact=True).element_handle()
            delays = []
            for k in (2, 9, 3, 10, 4, 11, 5, 12, 6):
                delays.append(page.evaluate(CUT_DELAY, [slider, k, CUT_PANELS]))
                page.wait_for_timeout(500)
            memory = opened.python("psutil.Process().memory_info().rss", "import psutil")
            rows.append([f"{size:,}", rate, statistics.median(delays), max(delays), memory / 2**20])
    header = ["rows × 20", "frames a second", "cut painted, median ms", "slowest ms", "kernel MB"]
    print_table(header, rows)


def laboratory(sizes=(100, 1_000, 10_000)):
    rows = []
    with notebook() as opened:
        page = opened.page
        for size in sizes:
            table = f"table = sw.datasets.make_blobs({size}, n_features=20)"
            opened.python(setup=f"{table}; sw.explore_dynamics(table).run().close()")
            opened.run("ex = sw.explore_dynamics(table); ex")
            swarm = panel(page, "Swarm")
            page.wait_for_timeout(3000)
            rate = swarm.evaluate(FRAME_RATE)
            slider = panel(page, "Rules").get_by_role("slider", name="Radius").element_handle()
            delays = []
            for radius in (3, 9, 4, 10, 5, 11, 6, 12, 7):
                delays.append(page.evaluate(RULE_DELAY, [slider, radius]))
                page.wait_for_timeout(330)
            calls = [
                "sw.Pswarm(random_state=0).fit(table.drop(columns='label'))",
                "sw.explore_dynamics(table, playing=False).run().close()",
                "ex.shake()",
                "ex.add(table[:10])",
            ]
            opened.python(setup="ex.playing = False; from timeit import repeat")
            times = [opened.python(f"min(repeat(lambda: {c}, number=1, repeat=3))") for c in calls]
            rows.append([f"{size:,}", rate, statistics.median(delays), max(delays), *times])
    header = ["rows × 20", "frames a second", "rule shown, median ms", "slowest ms"]
    print_table([*header, "Pswarm, s", "open and run(), s", "shake, s", "add, s"], rows)


def million():
    interaction([1_000_000])


def reruns():
    census = """(threading.active_count(), len(ipywidgets.widget._instances),
                 gc.collect() * 0 + psutil.Process().memory_info().rss / 2**20)"""
    rows = []
    with notebook() as opened:
        opened.python(setup="import gc, ipywidgets, psutil, threading")
        opened.page.evaluate(
            """() => jupyterapp.commands.execute(
                 "@jupyter-widgets/jupyterlab-manager:saveWidgetState")"""
        )
        for run in range(1, 51):
            opened.run(explore_blobs(1000))
            opened.python(setup="ex.landscape.wait(); ex.playing = False")
            wait_until(lambda: paints(panel(opened.page, "Dendrogram")))
            if run in (5, 25, 50):
                opened.page.wait_for_timeout(3000)
                opened.page.evaluate("jupyterapp.commands.execute('docmanager:save')")
                size = (opened.folder / opened.name).stat().st_size / 2**20
                rows.append([run, *opened.python(census), size])
    print_table(["runs", "threads", "widgets", "kernel MB", "notebook with widget state, MB"], rows)


if __name__ == "__main__":
    run_sections(start_up, interaction, laboratory, million, reruns)
