"""The swarm's tree of clusters."""

from typing import Any

from ..base.component import Shared, command
from ..base.controls import button
from ..dendrogram import DendrogramPanel
from .controls import STRUCTURE
from .state import state_for


class Dendrogram(DendrogramPanel):
    """The top of the tree, with a draggable cut and the largest gaps between merges.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> tree = sw.Dendrogram(sw.datasets.make_blobs(), structure="compact")
    >>> tree.n_clusters = 2
    """

    structure = Shared()
    labels = Shared(waits=True, read_only=True)

    def __init__(self, source: Any, **options: Any) -> None:
        state = state_for(source, options)
        automatic = button("cut_automatically", "Auto", hint="Go back to the automatic cut")
        super().__init__(state, **{"controls": [automatic, STRUCTURE]} | options)

    @command
    def cut_automatically(self) -> None:
        self.n_clusters = "auto"
