"""Short rules that describe and name the clusters."""

from typing import Any, ClassVar

import pandas as pd
import traitlets

from ...analysis.rules import FOLDS, ClusterRules, cluster_rules
from ..base.component import command
from ..base.controls import button
from ..dbs.labelling import Result
from .base import Explanation, same_clusters

_TOO_FEW = "Rules need two or more clusters, with a few rows in each."


class Rules(Explanation):
    """A decision-tree rule for each cluster, in the table's own units.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Rules(sw.datasets.make_blobs(), n_clusters=3).to_frame())
    ['name', 'rule', 'precision', 'coverage']
    """

    _renderer = traitlets.Unicode("rules").tag(sync=True)
    _defaults: ClassVar = {
        "title": "Rules",
        "caption": "Each cluster in the table's own units. Click a rule to select its rows.",
        "controls": [button("use_names", "Use these names", when="_view")],
    }
    _latest: tuple[Result, ClusterRules | None] | None = None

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
        self.state.rename_all(
            {cluster: rule.name for cluster, rule in self._current().rules.items()}
        )

    @command
    def select_fitting(self, cluster: int) -> None:
        """Select the rows that the rule of ``cluster`` fits."""
        self.selection = self._current().rules[cluster].fits(self.state.result.prepared)

    def explain(self, result: Result) -> dict[str, Any]:
        found = self._rules_for(result)
        if found is None:
            return {"_view": None, "note": _TOO_FEW}
        view = []
        for cluster in sorted(set(pd.unique(result.labels).tolist()) - {-1}):
            entry: dict[str, Any] = {"label": cluster}
            if rule := found.rules.get(cluster):
                entry |= {"name": rule.name, "precision": rule.precision, "coverage": rule.coverage}
                entry["alternatives"] = [list(map(str, terms)) for terms in rule.alternatives]
            view.append(entry)
        note = (
            f"The tree behind the rules places {found.accuracy:.0%} of unseen rows correctly "
            f"({FOLDS}-fold cross-validation); guessing gets {found.baseline:.0%}."
        )
        if found.sampled:
            note += f" It learnt from a sample of {found.sampled:,} rows."
        return {"_view": view, "note": note}

    def _rules_for(self, result: Result) -> ClusterRules | None:
        latest = self._latest
        if latest is None or not same_clusters(result, latest[0]):
            latest = self._latest = (result, cluster_rules(result.prepared, result.labels))
        return latest[1]

    def _current(self) -> ClusterRules:
        found = self._rules_for(self.finished_result())
        if found is None:
            raise ValueError(_TOO_FEW)
        return found
