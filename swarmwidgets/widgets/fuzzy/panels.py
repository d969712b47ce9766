"""The panels of the density-bias dashboard."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np
import traitlets

from ..base.component import Component
from ..base.controls import button, choice
from ..base.wire import Packed
from ..dendrogram import DendrogramPanel
from ..eigengap import SpectrumPanel
from .common import as_bytes
from .state import FuzzyState

# A playback's frames are sent once the sliders have rested this long.
REST_SECONDS = 0.3


class MembershipView(Component):
    """The rows in their clusters' blended colours, under the centres and their paths."""

    _renderer = traitlets.Unicode("memberships").tag(sync=True)
    _film = Packed()

    def __init__(self, state: FuzzyState) -> None:
        axes = state.problem.plane.choices
        controls = [choice("x_axis", "x", axes), choice("y_axis", "y", axes)]
        super().__init__(
            state,
            title="Memberships",
            caption="Each point blends its clusters' colours. Press play to see the centres move.",
            controls=controls if len(axes) > 2 else [],
            height=430,
        )
        self.follow(lambda _: self.run(self._record), "result")
        self.run(self._record)

    def _record(self) -> Iterator[None]:
        for _ in range(10):
            time.sleep(REST_SECONDS / 10)
            yield
        if (result := self.state.result) is None:
            return
        frames = []
        for centers in result.frames()[1]:
            frames.append(as_bytes(result.study.rows.membership(centers, result.study.plain.m)))
            yield
        self._film = {"serial": result.serial, "membership": np.array(frames)}


class ErrorCurves(Component):
    """The centre error against α and against β, each with the other held fixed."""

    _renderer = traitlets.Unicode("errorCurves").tag(sync=True)

    def __init__(self, state: FuzzyState) -> None:
        goal = "true centres"
        if state.problem.truth is None:
            goal = "means of a fitted mixture, since the true centres are unknown"
        caption = f"Summed distances to the {goal}. Drag a marker to set α or β."
        super().__init__(state, title="Centre error", caption=caption, height=490)


class OverlapSpectrum(SpectrumPanel):
    """The eigenvalues of the clusters' membership overlap; a click merges down to that count."""

    def __init__(self, state: FuzzyState) -> None:
        super().__init__(
            state,
            "eigenvalues",
            halve=False,
            title="Eigengap",
            caption="Of the clusters' overlap. Each true cluster keeps one eigenvalue near 1.",
            controls=[button("merge_at_gap", "Merge at the gap")],
            height=220,
        )


class CenterTree(DendrogramPanel):
    """The centres' dendrogram, whose cut merges clusters."""

    leaf_title = "centre"

    def __init__(self, state: FuzzyState) -> None:
        caption = "Close centres join low down. Drag the dashed cut up to merge their clusters."
        super().__init__(state, caption=caption, height=220)

    def leaf_names(self) -> Any:
        return self.state.cluster_numbers
