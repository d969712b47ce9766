"""The legend, and the tools that change clusters by hand."""

from typing import ClassVar

import traitlets

from ..base.controls import button
from .panel import SwarmPanel


class Editor(SwarmPanel):
    """Lists the clusters and edits the selected rows."""

    _renderer = traitlets.Unicode("editor").tag(sync=True)
    defaults: ClassVar = {
        "title": "Clusters",
        "height": 0,
        "controls": [
            button("assign", "New cluster", when="selection", hint="From the selected rows"),
            button("assign", "Outliers", -1, when="selection", hint="Mark the selected rows"),
            button("merge", "Merge", when="selection", hint="Join the selected clusters"),
            button("split", "Split", when="selection", hint="Divide one cluster as the tree does"),
            button("release", "Release", when="selection", hint="Let these rows follow the cut"),
            button("undo", "Undo", when="can_undo"),
            button("redo", "Redo", when="can_redo"),
        ],
    }
