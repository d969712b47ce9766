"""Run in a clean environment: read every kind of file in a folder, and make every export."""

import shutil
import sys
from pathlib import Path

import pandas as pd
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw

assert Path(sw.__file__).is_relative_to(sys.prefix), sw.__file__
assert shutil.which("node") is None
samples, out = map(Path, sys.argv[1:])

clean = pd.read_csv(samples / "table.csv")
for sample in samples.iterdir():
    pd.testing.assert_frame_equal(sw.read_table(sample), clean, check_dtype=False, obj=sample.name)

explorer = sw.explore(samples / "table.csv", random_state=0)
assert adjusted_rand_score(clean["label"], explorer.labels) > 0.95
explorer.rules.use_names()
explorer.to_gif(out / "swarm.gif")
for ending in "vtk", "vtp", "gltf", "glb", "stl":
    explorer.save_mesh(out / f"landscape.{ending}")
explorer.save(out / "analysis.swarm")
assert sw.load(out / "analysis.swarm").names == explorer.names

universes = sw.explore_universes(clean, groups=[["x1", "x2"], ["x3"]])
over_tables = {"swarm": explorer, "fuzzy": sw.explore_fuzzy(clean), "u": universes}
for name, dashboard in over_tables.items():
    dashboard.to_csv(out / f"{name}.csv")
    dashboard.to_html(out / f"{name}.html")
minima = sw.explore_minima(n_particles=32)
minima.to_html(out / "minima.html")
for name, dashboard in (over_tables | {"minima": minima}).items():
    for ending in "png", "svg", "pdf":
        dashboard.savefig(out / f"{name}.{ending}")
sw.EigengapPanel(clean).to_html(out / "eigengap.html")
assert "Found 3 clusters" in explorer._repr_mimebundle_()[0]["text/plain"]
