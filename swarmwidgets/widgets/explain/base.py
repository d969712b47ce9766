"""What the explaining panels share: they follow the labels, but only while they are looked at."""

from typing import Any, ClassVar

import numpy as np
import traitlets

from ..base.component import Component, Shared
from ..base.wire import Packed
from ..dbs.labelling import Result
from ..dbs.state import state_for

HEIGHT = 280


class Explanation(Component):
    """A panel whose ``_view`` is computed from the state's result, on the panel's own worker."""

    _defaults: ClassVar[dict[str, Any]] = {}
    _view = Packed()
    _cut = traitlets.Int(help="The number of clusters that the view is for.").tag(sync=True)
    note = traitlets.Unicode(help="The finding, or why there is none.").tag(sync=True)
    selection = Shared()
    hover = Shared()
    n_clusters = Shared(waits=True)
    labels = Shared(waits=True, read_only=True)

    def __init__(self, source: Any, **options: Any) -> None:
        self._explained: Result | None = None
        state = state_for(source, options)
        super().__init__(state, **{"height": HEIGHT} | self._defaults | options)
        self.follow(self.refresh, "result")
        self.observe(self.refresh, "active")
        self.refresh()

    def refresh(self, _change: Any = None) -> None:
        """Bring the panel up to date, unless it is behind another tab."""
        if self.active:
            self.run(self._catch_up)

    def explain(self, result: Result) -> dict[str, Any]:
        """The panel's traits for new labels."""
        raise NotImplementedError

    def finished_result(self) -> Result:
        """The state's result, once there is one."""
        self.state.wait()
        return self.state.result

    def _catch_up(self) -> None:
        result, cut = self.state.result, self.state.n_clusters
        if result is None:
            self.update(_view=None, note="Waiting for the clusters.")
        elif same_clusters(result, self._explained):
            self._cut = cut
        else:
            self.update(**self.explain(result), _cut=cut)
        self._explained = result


def same_clusters(result: Result, other: Result | None) -> bool:
    """Whether two results differ at most in names and island, which the browser handles."""
    return (
        other is not None
        and result.prepared is other.prepared
        and result.map is other.map
        and np.array_equal(result.labels, other.labels)
    )
