"""Time and peak memory of Run All for each notebook, in a new kernel.

python -m benchmarks.notebooks [warm] [cold]
"""

import os
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import nbformat
import psutil
from nbclient import NotebookClient

from .harness import ROOT, SHARED_DATA, print_table, run_sections

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
COVID = SHARED_DATA / "covid" / "Covid19data_16April2020.csv"

# A dashboard computes after its cell has ended, and keeps its errors until it is asked.
FINISH = """
from swarmwidgets.widgets.base import lifetime
for _component in list(lifetime._origins):
    _component.wait()
"""


@dataclass
class Run:
    notebook: nbformat.NotebookNode
    seconds: float
    peak_megabytes: float


def run_notebook(path, **environment):
    """Run every cell in an empty folder, and wait for the dashboards' background work."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(FINISH))
    if COVID.exists():
        environment["SWARMWIDGETS_COVID"] = str(COVID)
    client = NotebookClient(notebook, timeout=600, store_widget_state=False)
    finished, sizes = threading.Event(), [0]

    def watch_memory():
        while not finished.wait(0.05):
            # The kernel may not have started yet, and its children come and go.
            with suppress(AttributeError, psutil.Error):
                kernel = psutil.Process(client.km.provisioner.process.pid)
                family = [kernel, *kernel.children(recursive=True)]
                sizes.append(sum(process.memory_info().rss for process in family))

    watcher = threading.Thread(target=watch_memory)
    watcher.start()
    started = time.perf_counter()
    try:
        with tempfile.TemporaryDirectory() as folder:
            client.execute(cwd=folder, env=os.environ | environment)
    finally:
        finished.set()
        watcher.join()
    return Run(notebook, time.perf_counter() - started, max(sizes) / 1e6)


def _report(runs):
    rows = ((path.stem, run.seconds, run.peak_megabytes) for path, run in runs)
    print_table(["notebook", "Run All, s", "peak memory, MB"], rows)


def warm():
    """With numba's cache as it is; run the tests or this section once beforehand to fill it."""
    _report((path, run_notebook(path)) for path in NOTEBOOKS)


def cold():
    """Each notebook as the first one ever run."""

    def first_run(path):
        with tempfile.TemporaryDirectory() as cache:
            return run_notebook(path, NUMBA_CACHE_DIR=cache)

    _report((path, first_run(path)) for path in NOTEBOOKS)


if __name__ == "__main__":
    run_sections(warm, cold)
