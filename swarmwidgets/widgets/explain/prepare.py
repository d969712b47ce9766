"""Choose the table, its columns, scaling, imputation and metric."""

import io
from typing import Any

import numpy as np
import traitlets
from numpy.typing import NDArray

from ...data.frames import MOST_LISTED_COLUMNS
from ...data.read import read_table
from ..base.component import Component, Shared, command
from ..base.controls import choice
from ..base.wire import Packed
from ..dbs.state import state_for

MOST_DROPPED_BYTES = 100_000_000

_SCALINGS = {
    "auto": "Automatic",
    "none": "None",
    "standard": "Standard",
    "robust": "Robust",
    "signed_log": "Signed log",
    "balanced": "Log tails, then standard",
}
_IMPUTATIONS = {
    "auto": "Automatic",
    "knn": "Similar rows",
    "median": "Median",
    "mean": "Mean",
    "zero": "Zero",
}
_METRICS = {
    "euclidean": "Euclidean",
    "cityblock": "Manhattan",
    "chebyshev": "Chebyshev",
    "cosine": "Cosine",
    "correlation": "Correlation",
    "canberra": "Canberra",
    "mahalanobis": "Mahalanobis",
    "hamming": "Hamming",
}


class PreparePanel(Component):
    """The settings that turn a table into distances, and a place to drop another file.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> panel = sw.PreparePanel(sw.datasets.make_blobs())
    >>> panel.scaling = "robust"
    """

    _renderer = traitlets.Unicode("prepare").tag(sync=True)
    _view = Packed()
    _metrics = Packed(())
    _most_bytes = traitlets.Int(MOST_DROPPED_BYTES).tag(sync=True)
    _decimal = traitlets.Enum(["", ".", ","], "").tag(sync=True)
    columns = Shared()
    scaling = Shared()
    impute = Shared()
    metric = Shared()

    def __init__(self, source: Any, **options: Any) -> None:
        state = state_for(source, options)
        defaults = {
            "title": "Prepare",
            "caption": "These choices decide which rows are similar. A change runs a new swarm.",
            "height": 0,
            "controls": [
                choice("scaling", "Scaling", _SCALINGS),
                choice("impute", "Fill gaps with", _IMPUTATIONS),
                choice("metric", "Distance", "_metrics"),
            ],
        }
        self._received = io.BytesIO()
        super().__init__(state, **defaults | options)
        self.follow(self._describe, "prepared", "metric")
        self._describe()

    @command
    def receive(self, offset: int, part: NDArray[np.uint8]) -> bool:
        """Take one part of a dropped file; Jupyter closes the connection on a large message."""
        if offset == 0:
            self._received = io.BytesIO()
        if offset != self._received.tell() or offset + len(part) > MOST_DROPPED_BYTES:
            raise ValueError("The file did not arrive whole. Drop it again.")
        self._received.write(part.tobytes())
        return True

    @command
    def open_received(self, name: str) -> bool:
        """Explore the file that was received. If it cannot be used, nothing changes."""
        file, self._received = self._received, io.BytesIO()
        file.seek(0)
        self.state.open_table(read_table(file, name=name, decimal=self._decimal or None))
        return True

    def _describe(self, _change: Any = None) -> None:
        prepared, metric = self.state.prepared, self.state.metric
        usable = set(prepared.usable_columns)
        listed = prepared.table.columns[:MOST_LISTED_COLUMNS]
        current = metric if isinstance(metric, str) else "custom"
        view = {
            "columns": [{"name": name, "usable": name in usable} for name in listed],
            "used": prepared.columns,
            "unlisted": prepared.table.shape[1] - len(listed),
        }
        self.update(_view=view, _metrics=list(({current: current} | _METRICS).items()))
