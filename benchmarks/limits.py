"""Each call at its stated size limit, in a process that is killed if it passes Binder's 2 GB."""

import subprocess
import sys
import time

import psutil

from benchmarks.harness import ROOT, print_table, run_sections

CAP = 2 * 2**30
SETUP = """
import numpy as np, swarmwidgets as sw
def blobs(rows, columns):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns))
    for start in range(5):
        X[start::5] += 6 * rng.normal(size=columns)
    return X
def finish(dashboard):
    for part in dashboard.walk():
        getattr(part, "wait", int)()
"""
CASES = {
    "`explore`, 1,000,000 × 20": "finish(sw.explore(blobs(1_000_000, 20)))",
    "`explore_fuzzy`, 200,000 × 100": "finish(sw.explore_fuzzy(blobs(200_000, 100)))",
    "`explore_universes`, 200,000 in 12 universes": (
        "finish(sw.explore_universes(sw.datasets.make_universes(12, 200_000)))"
    ),
    "`explore_minima`, 2,048 particles": "finish(sw.explore_minima(n_particles=2048, n_steps=300))",
    "`DatabionicSwarm`, 5,000,000 × 3": "sw.DatabionicSwarm().fit(blobs(5_000_000, 3))",
}


def capped(code):
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, "-c", SETUP + code], cwd=ROOT, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        if peak > CAP:
            process.kill()
        time.sleep(0.02)
    outcome = "over the cap" if peak > CAP else "failed" if process.returncode else "finished"
    return [outcome, time.perf_counter() - started, peak / 2**30]


def limits():
    rows = ([name, *capped(code)] for name, code in CASES.items())
    print_table(["call", "outcome", "seconds", "peak memory, GB"], rows)


if __name__ == "__main__":
    run_sections(limits)
