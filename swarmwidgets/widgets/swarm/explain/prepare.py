"""Choose the table, its columns with their roles and shares, scaling, imputation and metric."""

from typing import ClassVar

import traitlets

from ....scenes.explanations import IMPUTATIONS, METRICS, SCALINGS, column_list
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import Shared
from ...base.controls import choice
from ...base.state import Traits
from ...base.wire import Packed
from ..panel import SwarmPanel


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
    columns = Shared()
    roles = Shared()
    weights = Shared()
    scaling = Shared()
    impute = Shared()
    metric = Shared()

    defaults: ClassVar = {
        "title": "Prepare",
        "caption": "These choices decide which rows are similar. A change runs a new swarm.",
        "height": 0,
        "controls": [
            choice("scaling", "Scaling", SCALINGS),
            choice("impute", "Fill gaps with", IMPUTATIONS),
            choice("metric", "Distance", "_metrics"),
        ],
    }

    def draw(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        metric = "custom" if callable(snapshot.settings.metric) else snapshot.settings.metric
        metrics = list(({metric: metric} | METRICS).items())
        return {"_view": stage(column_list, snapshot.prepared), "_metrics": metrics}
