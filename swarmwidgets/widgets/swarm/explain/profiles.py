"""What sets a cluster, or the selection, apart from the other rows."""

from typing import Any, ClassVar

import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from ....analysis.profiles import feature_profile
from ....scenes.explanations import profile_bars
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.component import Shared
from ...base.controls import choice
from ...base.state import Traits
from ...base.wire import Packed
from .base import HEIGHT, Explanation

SELECTION = "selection"
_EXPORTED_CLUSTERS = 30


class Profiles(Explanation):
    """The features in which a group of rows differs most from the rest.

    Parameters
    ----------
    source, **options
        A table and the keywords of `explore`, or another component, whose state it shares.
    group : int or "selection"
        The cluster to compare. A new selection takes its place.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Profiles(sw.datasets.make_blobs(), n_clusters=3, group=1).to_frame())
    ['effect', 'median', 'median of the rest']
    """

    _renderer = traitlets.Unicode("profiles").tag(sync=True)
    defaults: ClassVar = {
        "height": HEIGHT,
        "title": "Profiles",
        "caption": "The features that differ most. Click one to paint it on the landscape.",
        "controls": [choice("group", "Compare", "_groups", offline=True)],
    }
    _groups = Packed(())
    group = traitlets.Union([traitlets.CInt(), traitlets.Enum([SELECTION])], default_value=0).tag(
        sync=True, view=True
    )
    feature = Shared()

    def to_frame(self) -> pd.DataFrame:
        """Cliff's delta and the medians of every feature, for the current ``group``."""
        snapshot = self.state.wait()
        prepared, group = snapshot.prepared, self._compared(snapshot)
        members = self._members(snapshot, group)
        profile = feature_profile(prepared, members, len(prepared.measured_columns))
        if profile is None:
            raise ValueError(f"Group {group!r} must hold some of the rows, but not all.")
        return profile.to_frame()

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        group = self._compared(snapshot)
        profile = stage(profile_bars, snapshot.prepared, self._members(snapshot, group))
        groups = list(self._choices(snapshot).items())
        shown = {"_view": {group: profile}, "_groups": groups, "note": ""}
        # Only a group that is gone is replaced, never one that was chosen meanwhile.
        return shown if self.group in dict(groups) else shown | {"group": group}

    def draw_page(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        groups = [self._compared(snapshot), *list(self._choices(snapshot))[:_EXPORTED_CLUSTERS]]
        members = {group: self._members(snapshot, group) for group in groups}
        return {
            "_view": {key: profile_bars(snapshot.prepared, rows) for key, rows in members.items()}
        }

    @traitlets.observe("selection")
    def _compare_selection(self, change: Any) -> None:
        if len(change.new):
            self.group = SELECTION

    def _choices(self, snapshot: SwarmSnapshot) -> dict[Any, str]:
        clusters = sorted(snapshot.names.items(), key=lambda cluster: cluster[0] < 0)
        return dict([(SELECTION, "Selected rows")] * bool(len(self.selection)) + clusters)

    def _compared(self, snapshot: SwarmSnapshot) -> Any:
        choices = self._choices(snapshot)
        return self.group if self.group in choices else next(iter(choices))

    def _members(self, snapshot: SwarmSnapshot, group: Any) -> NDArray[np.bool_]:
        if group != SELECTION:
            return snapshot.labels == group
        return np.isin(np.arange(len(snapshot.labels)), self.selection)
