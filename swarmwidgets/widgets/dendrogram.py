"""A dendrogram with a draggable cut, for any snapshot that has ``cuts``."""

from typing import Any, ClassVar

import numpy as np
import traitlets

from ..scenes.cuts import Cuts
from ..scenes.dendrogram import dendrogram_changes, dendrogram_figure, height_power, lay_out
from ..studies.stages import Stages
from .base.plot import BokehPanel, figure_json
from .base.state import Traits
from .base.wire import Packed


class DendrogramPanel(BokehPanel):
    """Its cut sets ``cut_height`` and the setting that ``_count`` names."""

    _renderer = traitlets.Unicode("dendrogram").tag(sync=True)
    _count = traitlets.Unicode("n_clusters").tag(sync=True)
    _cuts = Packed()
    leaves_are_centres: ClassVar[bool] = False

    def draw(self, snapshot: Any, stage: Stages) -> Traits:
        return {"_cuts": snapshot.cuts and stage(_branches, snapshot.cuts, self.leaves_are_centres)}

    def draw_slowly(self, snapshot: Any, stage: Stages) -> Traits:
        leaf_title = "centre" if self.leaves_are_centres else "rows in each branch"
        return {"_figure": stage(figure_json, dendrogram_figure, leaf_title)}


def _branches(cuts: Cuts, named: bool) -> dict[str, Any]:
    branches, best = lay_out(cuts.tree), cuts.choices[0][0] if cuts.choices else 0
    names = cuts.leaf_labels[-1] if named else None
    return {
        "levels": cuts.levels,
        "counts": cuts.counts,
        "power": height_power(cuts.tree),
        "branches": branches.segments,
        "clusters": np.where(branches.clusters < 0, -2, cuts.leaf_labels[:, branches.main_leaves]),
        "merges": branches.merges,
        "choices": cuts.choices,
        **dendrogram_changes(cuts.tree, branches.leaves, names, cuts.height_name, best),
    }
