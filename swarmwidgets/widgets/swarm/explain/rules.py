"""Short rules that describe and name the clusters."""

from typing import ClassVar

import pandas as pd
import traitlets

from ....analysis.rules import ClusterRules, cluster_rules
from ....scenes.explanations import rule_list
from ....studies.stages import Stages
from ....studies.swarm import actions
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import command
from ...base.controls import button
from ...base.state import Traits
from .base import HEIGHT, Explanation

_TOO_FEW = "Rules need two or more clusters, with a few rows in each."


class Rules(Explanation):
    """A decision-tree rule for each cluster, in the table's own units.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Rules(sw.datasets.make_blobs(), n_clusters=3).to_frame())
    ['name', 'rule', 'precision', 'coverage']
    """

    _renderer = traitlets.Unicode("rules").tag(sync=True)
    defaults: ClassVar = {
        "height": HEIGHT,
        "title": "Rules",
        "caption": "Each cluster in the table's own units. Click a rule to select its rows.",
        "controls": [button("use_names", "Use these names", when="_view")],
    }

    @property
    def accuracy(self) -> float:
        """The cross-validated accuracy of the tree behind the rules."""
        return self._current().accuracy

    def to_frame(self) -> pd.DataFrame:
        """Each cluster's name, rule, precision and coverage."""
        return self._current().to_frame()

    @command
    def use_names(self) -> None:
        """Name the clusters after their rules. Undo takes it back."""
        self.state.edit(
            lambda snapshot: [
                actions.name(snapshot, cluster, rule.name, rule.fits(snapshot.prepared))
                for cluster, rule in self._current().rules.items()
            ]
        )

    @command
    def select_fitting(self, cluster: int) -> None:
        """Select the rows that the rule of ``cluster`` fits."""
        self.selection = self._current().rules[cluster].fits(self.state.wait().prepared)

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        found = stage(cluster_rules, snapshot.prepared, snapshot.labels)
        if found is None:
            return {"_view": None, "note": _TOO_FEW}
        view, note = rule_list(found, snapshot.names)
        return {"_view": view, "note": note}

    def _current(self) -> ClusterRules:
        snapshot = self.state.wait()
        found = self.stages(cluster_rules, snapshot.prepared, snapshot.labels)
        if found is None:
            raise ValueError(_TOO_FEW)
        return found
