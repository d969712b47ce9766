"""What the benchmarks share: data files, timing and Markdown output."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[1]
SHARED_DATA = ROOT.parent / "shared" / "data"


def labelled_sets(folder):
    """Map each set's name in ``fcps`` or ``battery`` to its values and labels."""
    sets = {}
    for path in sorted((SHARED_DATA / folder).glob("*.csv*")):
        table = pd.read_csv(path)
        labels = table.pop("label").to_numpy()
        sets[path.name.split(".")[0]] = (table.to_numpy(), labels)
    return sets


def seconds(function, repeats=5, warm_up=True):
    """Median wall time of ``function()``."""
    if warm_up:
        function()
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        function()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def run_python(code, env=None):
    """Run ``code`` in a new interpreter and return what it printed."""
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=env, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def print_table(header, rows):
    """Print a Markdown table. Floats get three significant digits."""

    def cell(value):
        if not isinstance(value, float):
            return str(value)
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:#.3g}"

    print("| " + " | ".join(header) + " |")
    print("|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(cell, row)) + " |", flush=True)
    print()


def run_sections(*sections):
    """Run the section functions named on the command line, or all of them."""
    by_name = {section.__name__: section for section in sections}
    names = sys.argv[1:] or list(by_name)
    if unknown := set(names) - set(by_name):
        sys.exit(f"Unknown section {sorted(unknown)}; choose from {list(by_name)}.")
    for name in names:
        print(f"## {name}\n", flush=True)
        by_name[name]()
