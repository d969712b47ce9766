"""A dendrogram with a draggable cut, for any state that has a tree."""

from numbers import Integral
from typing import Any

import numpy as np
import traitlets

from ..scenes.dendrogram import (
    cut_levels,
    dendrogram_changes,
    dendrogram_figure,
    height_power,
    lay_out,
)
from .base.component import Shared
from .base.plot import BokehPanel
from .base.state import State
from .base.wire import Packed


class Cut(traitlets.HasTraits):
    """Traits for a state with a tree. ``n_clusters`` and ``cut_height`` follow each other."""

    cut_tree = traitlets.Any(help="A CutTree, or None.")
    n_clusters = Packed(1)
    cut_height = traitlets.CFloat(0, min=0).tag(sync=True)
    cluster_numbers = Packed(help="The number, and so the colour, shown for each tree label.")

    @traitlets.validate("n_clusters")
    def _check_count(self, proposal: Any) -> int:
        return self.resolve_count(proposal.value)

    def resolve_count(self, count: Any) -> int:
        most = 1 if self.cut_tree is None else len(self.cut_tree.labels)
        if not isinstance(count, Integral) or not 1 <= int(count) <= most:
            raise ValueError(f"n_clusters must be a whole number from 1 to {most}; got {count!r}.")
        return int(count)

    @traitlets.observe("n_clusters", "cut_tree", "cut_height")
    def _keep_in_step(self, change: Any) -> None:
        tree = self.cut_tree
        if tree is None:
            return
        count = min(self.n_clusters, len(tree.labels))
        high, low = cut_levels(tree)[count - 1 : count + 1]
        # In a new tree the cut stays only if it is well inside its gap.
        margin = (high - low) / 4 if change.name == "cut_tree" else 0
        if low + margin <= self.cut_height <= high - margin:
            return
        if change.name == "cut_height":
            self.n_clusters = int(np.count_nonzero(tree.heights > self.cut_height)) + 1
        else:
            self.cut_height = (low + high) / 2


class DendrogramPanel(BokehPanel):
    """Shows the tree of a state that has the :class:`Cut` traits."""

    _renderer = traitlets.Unicode("dendrogram").tag(sync=True)
    _cuts = Packed()
    leaf_title = "rows in each branch"
    n_clusters = Shared(waits=True)
    cut_height = Shared(waits=True)

    def __init__(self, state: State, **traits: Any) -> None:
        defaults = {
            "title": "Dendrogram",
            "caption": "Drag the dashed cut. A tall gap between merges is a natural place for it.",
            "height": 280,
        }
        super().__init__(state, **defaults | traits)
        self.follow(lambda _: self.run(self._redraw), "cut_tree")
        self.run(self._redraw)

    def leaf_names(self) -> Any:
        """What stands under each branch, by label; by default its rows are counted."""
        return None

    def _redraw(self) -> None:
        tree = self.state.cut_tree
        if tree is None:
            self.update(_figure="", _cuts=None)
            return
        branches = lay_out(tree)
        with self.hold_sync():
            if not self._figure:
                self.draw(dendrogram_figure(self.leaf_title))
            self._cuts = {
                "levels": cut_levels(tree),
                "power": height_power(tree),
                "branches": branches.segments,
                "clusters": branches.clusters,
                **dendrogram_changes(tree, branches.leaves, self.leaf_names()),
            }
