"""Let go of the widgets that a cell made once it has been run again.

ipywidgets and IPython's output history both hold on to a widget for good, so without this
every run of a cell would add a dashboard to the kernel, the page and the saved notebook.
"""

import gc
import threading
from typing import TYPE_CHECKING, Any

from IPython import get_ipython

if TYPE_CHECKING:
    from .model import Model

_lock = threading.RLock()
_origins: dict["Model", tuple[str, str]] = {}
_latest_runs: dict[str, str] = {}


def track(model: "Model") -> None:
    """Remember which run of which cell made ``model``."""
    if origin := _note_run():
        with _lock:
            _origins[model] = origin
        get_ipython().events.register("post_run_cell", _after_cell)


def _note_run() -> tuple[str, str] | None:
    """The cell and run that the kernel is working on, if it is a notebook's."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    about = request.get("metadata", {})
    if "cellId" not in about:
        return None
    cell, run = about["cellId"], request["header"]["msg_id"]
    with _lock:
        _latest_runs.update(dict.fromkeys([cell, *about.get("deletedCells", ())], run))
    return cell, run


def forget(model: "Model") -> None:
    with _lock:
        _origins.pop(model, None)


def sweep() -> None:
    """Disconnect the models of earlier runs, unless something on screen still needs them."""
    with _lock:
        needed = {
            part
            for model, (cell, run) in _origins.items()
            if _latest_runs[cell] == run or model._view_count
            for part in model.walk()
        }
        unneeded = [model for model in reversed(_origins) if model not in needed]
        for model in unneeded:
            del _origins[model]
            model.disconnect()
            _drop_from_history(model)
    if unneeded:
        # Observers form cycles, and Python would let dozens of dead dashboards pile up first.
        del model, unneeded
        gc.collect()


def _after_cell(_result: Any) -> None:
    _note_run()
    sweep()


def _drop_from_history(model: Any) -> None:
    shell = get_ipython()
    outputs = shell.user_ns.get("_oh", {})
    for number in [number for number, output in outputs.items() if output is model]:
        del outputs[number]
        shell.user_ns.pop(f"_{number}", None)
        shell.user_ns_hidden.pop(f"_{number}", None)
