"""Choose the table, its columns, scaling, imputation and metric."""

import io
from typing import Any, ClassVar

import numpy as np
import traitlets
from numpy.typing import NDArray

from ....data.frames import MOST_LISTED_COLUMNS
from ....data.read import read_table
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import Shared, command
from ...base.controls import choice
from ...base.state import Traits
from ...base.wire import Packed
from ..panel import SwarmPanel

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


class PreparePanel(SwarmPanel):
    """The settings that turn a table into distances, and a place to drop another file.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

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

    defaults: ClassVar = {
        "title": "Prepare",
        "caption": "These choices decide which rows are similar. A change runs a new swarm.",
        "height": 0,
        "controls": [
            choice("scaling", "Scaling", _SCALINGS),
            choice("impute", "Fill gaps with", _IMPUTATIONS),
            choice("metric", "Distance", "_metrics"),
        ],
    }

    def __init__(self, source: Any, **options: Any) -> None:
        self._received = io.BytesIO()
        super().__init__(source, **options)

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

    def draw(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        metric = "custom" if callable(snapshot.settings.metric) else snapshot.settings.metric
        metrics = list(({metric: metric} | _METRICS).items())
        return {"_view": stage(_describe, snapshot.prepared), "_metrics": metrics}


def _describe(prepared: Any) -> dict[str, Any]:
    usable, listed = set(prepared.usable_columns), prepared.table.columns[:MOST_LISTED_COLUMNS]
    return {
        "columns": [{"name": name, "usable": name in usable} for name in listed],
        "used": prepared.columns,
        "unlisted": prepared.table.shape[1] - len(listed),
    }
