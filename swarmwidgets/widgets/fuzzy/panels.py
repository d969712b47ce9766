"""The panels of the density-bias dashboard."""

import time
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

import numpy as np
import traitlets

from ...fuzzy.overlap import FLOOR
from ..base.component import Component
from ..base.controls import button, choice
from ..base.wire import Packed
from ..dendrogram import DendrogramPanel
from ..eigengap import SpectrumPanel
from .common import as_bytes
from .state import FuzzyState

# Seconds that the sliders must rest before these are computed; the picture comes first.
CURVE_REST, FILM_REST = 0.04, 0.3


def _rest(seconds: float) -> Generator[None, None, None]:
    for _ in range(round(seconds / 0.02)):
        time.sleep(0.02)
        yield


def _after_the_picture(update: Callable[[], None]) -> None:
    """bokeh paints slowly, and would hold up the memberships if both changed in one frame."""
    time.sleep(0.035)
    update()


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

    def _record(self) -> Generator[None, None, None]:
        yield from _rest(FILM_REST)
        if (result := self.state.result) is None or result.draft:
            return
        frames = []
        for centers in result.frames()[1]:
            frames.append(as_bytes(result.study.rows.membership(centers, result.study.plain.m)))
            yield
        self._film = {"serial": result.serial, "membership": np.array(frames)}


class ErrorCurves(Component):
    """The centre error against α and against β, each with the other held fixed."""

    _renderer = traitlets.Unicode("errorCurves").tag(sync=True)
    curves = Packed(help='For "alpha" and "beta": values, errors and unstable ranges.')

    def __init__(self, state: FuzzyState) -> None:
        goal = "true centres"
        if state.problem.truth is None:
            goal = "means of a fitted mixture, since the true centres are unknown"
        caption = f"Summed distances to the {goal}. Drag a marker to set α or β."
        super().__init__(state, title="Centre error", caption=caption, height=490)
        self.follow(lambda _: self.run(self._trace), "result")
        self.run(self._trace)

    def _trace(self) -> Generator[Any, None, None]:
        state = self.state
        yield from _rest(CURVE_REST)
        if (result := state.result) is not None and not result.draft:
            self.curves = {
                "alpha": (yield from result.study.alpha_curve(result.beta, state.alpha_end)),
                "beta": (yield from result.study.beta_curve(result.alpha, state.beta_end)),
            }


class OverlapSpectrum(SpectrumPanel):
    """The eigenvalues of the clusters' membership overlap; a click merges down to that count."""

    def __init__(self, state: FuzzyState) -> None:
        super().__init__(
            state,
            "eigenvalues",
            halve=False,
            floor=FLOOR,
            title="Eigengap",
            caption="Try too many centres: only true clusters keep an eigenvalue near 1.",
            controls=[button("merge_at_gap", "Merge at the gap")],
            height=220,
        )

    def _show_spectra(self) -> None:
        self.run(partial(_after_the_picture, super()._show_spectra), "spectra")


class CenterTree(DendrogramPanel):
    """The centres' dendrogram, whose cut merges clusters."""

    leaf_title = "centre"

    def __init__(self, state: FuzzyState) -> None:
        caption = "Close centres join low down. Drag the dashed cut up to merge their clusters."
        super().__init__(state, caption=caption, height=220)

    def _redraw(self) -> None:
        _after_the_picture(super()._redraw)

    def leaf_names(self) -> Any:
        return self.state.cluster_numbers
