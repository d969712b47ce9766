"""What the explaining panels share: they follow the labels, but only while they are looked at."""

import traitlets

from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.state import Traits
from ...base.wire import Packed
from ..panel import SwarmPanel

HEIGHT = 280


class Explanation(SwarmPanel):
    """A panel whose ``_view`` is computed from the clusters."""

    lazy = True
    _view = Packed()
    _cut = traitlets.Int(help="The cut that the view is for.").tag(sync=True)
    note = traitlets.Unicode(help="The finding, or why there is none.").tag(sync=True)

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        """``_view`` and ``note``."""
        raise NotImplementedError

    def draw(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        return {} if snapshot.map else {"_view": None, "note": "Waiting for the clusters."}

    def draw_slowly(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        return self.explain(snapshot, stage) | {"_cut": snapshot.used["n_clusters"]}
