"""What happens to a cell's components when the cell ends, and when it is run again.

ipywidgets and IPython's output history both hold on to a widget for good, so without a sweep
every run of a cell would add a dashboard to the kernel, the page and the saved notebook.
"""

import gc
import threading
from typing import Any

from IPython import get_ipython

_lock = threading.RLock()
_origins: dict[Any, tuple[str, str]] = {}
_latest_runs: dict[str, str] = {}


def track(component: Any) -> None:
    """Remember which run of which cell connected ``component``."""
    if _request():
        with _lock:
            _origins[component] = _note_run()
        get_ipython().events.register("post_run_cell", _after_cell)


def forget(component: Any) -> None:
    with _lock:
        _origins.pop(component, None)


def is_unattended() -> bool:
    """Whether a program such as nbconvert runs the notebook: it cannot answer ``input()``."""
    return not _request().get("content", {}).get("allow_stdin", True)


def sweep() -> None:
    """Disconnect the components of earlier runs, unless something on screen still needs them."""
    with _lock:
        needed = {
            part
            for component, (cell, run) in _origins.items()
            if _latest_runs.get(cell, run) == run or component.is_viewed
            for part in component.walk()
        }
        unneeded = [component for component in reversed(_origins) if component not in needed]
    if unneeded:
        while unneeded:
            unneeded[-1].drop_from_history()
            unneeded.pop().disconnect()
        # Observers form cycles, and Python would let dozens of dead dashboards pile up first.
        gc.collect()


def _request() -> dict[str, Any]:
    kernel = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent() if kernel else {}


def _note_run() -> tuple[str, str]:
    """The cell and run that the kernel is working on. Not every host says which cell it is."""
    about, run = _request().get("metadata", {}), _request().get("header", {}).get("msg_id", "")
    if cell := about.get("cellId", ""):
        _latest_runs.update(dict.fromkeys([cell, *about.get("deletedCells", ())], run))
    return cell, run


def _after_cell(_result: Any) -> None:
    _note_run()
    sweep()
    if is_unattended():
        # Such a program stores only what arrives before the cell ends.
        for state in {component.state for component in list(_origins)}:
            state.settle()
