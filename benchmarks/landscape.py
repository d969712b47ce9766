"""The landscape: how well the island keeps clusters whole, and how fast it is built and drawn."""

import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

import swarmwidgets as sw
from benchmarks.harness import labelled_sets, print_table, run_sections, seconds
from benchmarks.widgets import notebook
from swarmwidgets.common.steps import drain
from swarmwidgets.dbs.island import automatic_island
from swarmwidgets.dbs.steps import fit_steps
from swarmwidgets.scenes.landscape import landscape_scene
from swarmwidgets.scenes.mesh_files import save_mesh
from tests.browser.lab import panel
from tests.landscape.test_island import pieces

SIZES = (100, 1_000, 10_000, 100_000)

# From an event until the panel has drawn and the browser has begun the next frame.
DELAYS = """async (card, [action, pause]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const [view, chips] = [card.querySelector(".sw-terrain"), card.querySelectorAll(".sw-chip")];
  const delays = [];
  for (let i = 0; i < 9; i++) {
    if (pause) await new Promise((done) => setTimeout(done, pause));
    const [before, start] = [card.dataset.paints, performance.now()];
    if (action == "recolour") chips[i % 2].click();
    if (action == "turn") view.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    while (card.dataset.paints === before) await frame();
    await frame();
    delays.push(performance.now() - start);
  }
  return delays;
}"""


def fit(X):
    swarm_map = drain(fit_steps(X, random_state=0), "Swarm")
    tree = swarm_map.hierarchy("auto")
    swarm_map.umatrix  # noqa: B018
    return swarm_map, tree.labels(tree.n_clusters)


def island():
    """A cluster is cut if rows that hold together on the torus fall apart in the picture."""
    rows = []
    for folder in ("fcps", "battery"):
        clusters = by_edges = by_coast = 0
        for name, (X, _) in labelled_sets(folder).items():
            if name == "leukemia":
                continue
            swarm_map, labels = fit(X[:: 1 + len(X) // 3000])
            points, shape = swarm_map.embedding, swarm_map.grid_shape
            placed = automatic_island(swarm_map.umatrix, shape, points, labels).place(
                points, labels
            )
            for label in range(labels.max() + 1) if labels.max() > 0 else ():
                own, reach = labels == label, shape[0] / 10
                whole = pieces(points[own], labels[own], reach, boxsize=shape)
                clusters += 1
                by_edges += pieces(points[own], labels[own], reach) > whole
                by_coast += pieces(placed[own], labels[own], reach) > whole
        rows.append([folder, clusters, by_edges, by_coast])
    print_table(["sets", "clusters", "cut by the map's edges", "cut by the island's coast"], rows)


def build():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        fit(np.eye(20))
        for size in SIZES:
            rows.append([f"{size:,}", *_build_times(size, folder)])
    steps = ["fit", "island", "scene", "painted scene", "STL", "glTF"]
    print_table(["rows × 20", *(f"{step}, s" for step in steps)], rows)


def _build_times(size, folder):
    X = sw.datasets.make_blobs(size, n_features=20).drop(columns="label").to_numpy()
    started = time.perf_counter()
    swarm_map, labels = fit(X)
    fitting = time.perf_counter() - started
    given = (swarm_map.umatrix, swarm_map.grid_shape, swarm_map.embedding, labels)
    options = {"island": automatic_island(*given), "labels": labels}
    scene = landscape_scene(swarm_map, **options)
    steps = [
        lambda: automatic_island(*given),
        lambda: landscape_scene(swarm_map, **options).arrays(),
        lambda: landscape_scene(swarm_map, feature=X[:, 0], **options).arrays(),
        lambda: save_mesh(scene, Path(folder, "a.stl")),
        lambda: save_mesh(scene, Path(folder, "a.glb")),
    ]
    return [fitting, *(seconds(step, 3) for step in steps)]


def browser():
    rows = []
    with notebook() as opened:
        for size in SIZES:
            opened.run(f"land = sw.Landscape(sw.datasets.make_blobs({size}), random_state=0); land")
            opened.python(setup="land.wait()")
            card, row = panel(opened.page, "Landscape"), [f"{size:,}"]
            for action in (["recolour", 300], ["recolour", 0], ["turn", 0]):
                opened.page.wait_for_timeout(2500)
                row.append(statistics.median(card.evaluate(DELAYS, action)))
            rows.append(row)
    print_table(["rows", "one recolour, ms", "recolours in a burst, ms", "turn, ms"], rows)


if __name__ == "__main__":
    run_sections(island, build, browser)
