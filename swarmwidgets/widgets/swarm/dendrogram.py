"""The swarm's tree of clusters."""

from typing import ClassVar

from ...studies.swarm.settings import STRUCTURES
from ..base.component import Shared, command
from ..base.controls import button, choice
from ..dendrogram import DendrogramPanel
from .panel import SwarmPanel

AUTOMATIC_CUT = button("cut_automatically", "Auto", hint="Go back to the automatic cut")
STRUCTURE_HINT = "compact: round groups. connected: chains and shells. auto: decided from the data."


class Dendrogram(SwarmPanel, DendrogramPanel):
    """The top of the tree, with a draggable cut and the best numbers of clusters.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> tree = sw.Dendrogram(sw.datasets.make_blobs(), structure="compact")
    >>> tree.n_clusters = 2
    """

    defaults: ClassVar = {
        "title": "Dendrogram",
        "caption": "Drag the dashed cut. Point at a merge to see its border.",
        "height": 280,
        "controls": [
            AUTOMATIC_CUT,
            choice("structure", "Structure", STRUCTURES, buttons=True, hint=STRUCTURE_HINT),
        ],
    }
    structure = Shared()
    cut_height = Shared(waits=True)

    @command
    def cut_automatically(self) -> None:
        self.n_clusters = "auto"
