"""What sets a cluster, or the selection, apart from the other rows."""

from typing import Any, ClassVar

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from ...analysis.conditions import date_text
from ...analysis.profiles import feature_profile
from ..base.component import Shared
from ..base.controls import choice
from ..base.wire import Packed
from ..dbs.labelling import Result
from .base import Explanation, same_clusters

SELECTION = "selection"
_EXPORTED_CLUSTERS = 30


class Profiles(Explanation):
    """The features in which a group of rows differs most from the rest.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    group : int or "selection"
        The cluster to compare. A new selection takes its place.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Profiles(sw.datasets.make_blobs(), n_clusters=3, group=1).to_frame())
    ['effect', 'median', 'median of the rest']
    """

    _renderer = traitlets.Unicode("profiles").tag(sync=True)
    _defaults: ClassVar = {
        "title": "Profiles",
        "caption": "The features that differ most. Click one to paint it on the landscape.",
        "controls": [choice("group", "Compare", "_groups", offline=True)],
    }
    _groups = Packed(())
    group = traitlets.Union([traitlets.CInt(), traitlets.Enum([SELECTION])], default_value=0).tag(
        sync=True
    )
    feature = Shared()

    def __init__(self, source: Any, **options: Any) -> None:
        self._known: dict[Any, Any] = {}
        self._compared: Any = None
        super().__init__(source, **options)
        self.observe(self.refresh, "group")
        self.follow(self._on_selection, "selection")
        self._on_selection()

    def to_frame(self) -> pd.DataFrame:
        """Cliff's delta and the medians of every feature, for the current ``group``."""
        result = self.finished_result()
        members = self._members(result, self.group, self.selection)
        profile = feature_profile(result.prepared, members, len(result.prepared.measured_columns))
        if profile is None:
            raise ValueError(f"Group {self.group!r} must hold some of the rows, but not all.")
        return profile.to_frame()

    def wait(self) -> None:
        """Block until every cluster has its profile, so that an exported page can switch."""
        self.state.wait()
        if self.active:
            self.run(lambda: self._catch_up(all_groups=True), "all groups")
        super().wait()

    def _on_selection(self, _change: Any = None) -> None:
        if len(self.selection):
            self.group = SELECTION
        self.refresh()

    def _catch_up(self, all_groups: bool = False) -> None:
        result, cut, selection = self.state.result, self.state.n_clusters, self.selection
        if result is None:
            self.update(_view=None, _groups=[], note="Waiting for the clusters.")
            return
        if not same_clusters(result, self._explained):
            self._known = {}
        if selection is not self._compared:
            self._known.pop(SELECTION, None)
        self._explained, self._compared = result, selection
        clusters = sorted(pd.unique(result.labels).tolist(), key=lambda label: (label < 0, label))
        groups: dict[Any, str] = {SELECTION: "Selected rows"} if len(selection) else {}
        groups |= {label: result.name(label) for label in clusters}
        if self.group not in groups:
            self.group = clusters[0]
        ahead = list(groups)[:_EXPORTED_CLUSTERS] if all_groups else []
        for group in (self.group, *ahead):
            if group not in self._known:
                self._known[group] = _describe(result, self._members(result, group, selection))
        self.update(_view=dict(self._known), _groups=list(groups.items()), _cut=cut, note="")

    @staticmethod
    def _members(result: Result, group: Any, selection: NDArray[Any]) -> NDArray[np.bool_]:
        if group != SELECTION:
            return result.labels == group
        return np.isin(np.arange(len(result.labels)), selection)


def _describe(result: Result, members: NDArray[np.bool_]) -> dict[str, Any] | None:
    profile = feature_profile(result.prepared, members)
    if profile is None:
        return None
    features = [
        {
            "name": name,
            "effect": profile.effects[at],
            "percentiles": profile.percentiles[:, at].round(1).tolist(),
            "medians": [
                date_text(round(median)) if name in result.prepared.date_columns else median
                for median in profile.values[:, at, 2]
            ],
        }
        for at, name in enumerate(profile.columns)
    ]
    return {"size": members.sum(), "sampled": profile.sampled, "features": features}
