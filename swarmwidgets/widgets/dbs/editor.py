"""The legend, and the tools that change clusters by hand."""

import traitlets

from ..base.component import Component
from ..base.controls import button
from .state import SwarmState


class Editor(Component):
    """Lists the clusters and edits the selected rows."""

    _renderer = traitlets.Unicode("editor").tag(sync=True)

    def __init__(self, state: SwarmState) -> None:
        controls = [
            button("assign", "New cluster", when="selection", hint="From the selected rows"),
            button("assign", "Outliers", -1, when="selection", hint="Mark the selected rows"),
            button("merge", "Merge", when="selection", hint="Join the selected clusters"),
            button("split", "Split", when="selection", hint="Divide one cluster as the tree does"),
            button("release", "Release", when="selection", hint="Let these rows follow the cut"),
            button("undo", "Undo", when="can_undo"),
            button("redo", "Redo", when="can_redo"),
        ]
        super().__init__(state, title="Clusters", controls=controls, height=0)
