"""The panels of the density-bias dashboard."""

from typing import Any, ClassVar

import numpy as np
import traitlets

from ...common.steps import Steps
from ...fuzzy.overlap import FLOOR
from ...fuzzy.plain import PlainFit
from ...scenes.fuzzy import membership_film
from ...studies.fuzzy.study import FuzzySnapshot
from ...studies.stages import Stages
from ..base.component import Component
from ..base.controls import button, choice
from ..base.state import Traits
from ..base.wire import Packed
from ..dendrogram import DendrogramPanel
from ..eigengap import SpectrumPanel
from .state import FuzzyState


class MembershipView(Component):
    """The rows in their clusters' blended colours, under the centres and their paths."""

    _renderer = traitlets.Unicode("memberships").tag(sync=True)
    _film = Packed()

    def __init__(self, state: FuzzyState) -> None:
        axes = state.settings.data.plane.choices
        controls = [choice("x_axis", "x", axes), choice("y_axis", "y", axes)] * (len(axes) > 2)
        caption = "Each point blends its clusters' colours. Press play to see the centres move."
        super().__init__(state, title="Memberships", caption=caption, controls=controls, height=0)

    def draw_slowly(self, snapshot: FuzzySnapshot, stage: Stages) -> Steps[Traits]:
        return {"_film": (yield from stage.steps(membership_film, snapshot.solution))}


class ErrorCurves(Component):
    """The centre error against α and against β, each with the other held fixed."""

    _renderer = traitlets.Unicode("errorCurves").tag(sync=True)
    curves = Packed(help='For "alpha" and "beta": values, errors and unstable ranges.')

    def __init__(self, state: FuzzyState) -> None:
        goal = "means of a fitted mixture" if state.settings.data.truth is None else "true centres"
        caption = f"Summed distances to the {goal}. Drag a marker to set α or β."
        super().__init__(state, title="Centre error", caption=caption, height=0)

    def draw_slowly(self, snapshot: FuzzySnapshot, stage: Stages) -> Steps[Traits]:
        fit, ends = snapshot.solution, snapshot.ends
        alpha = yield from stage.steps(PlainFit.alpha_curve, fit.plain, fit.beta, ends["alpha"])
        beta = yield from stage.steps(PlainFit.beta_curve, fit.plain, fit.alpha, ends["beta"])
        return {"curves": {"alpha": alpha, "beta": beta}}


class OverlapSpectrum(SpectrumPanel):
    """The eigenvalues of the clusters' membership overlap; a click merges down to that count."""

    defaults: ClassVar = {
        "title": "Eigengap",
        "caption": "Groups apart stay near 1.",
        "controls": [button("merge_as_suggested", "Merge as suggested")],
        "height": 0,
        "_count": "n_merged",
        "_choice": "n_merged",
    }

    def draw(self, snapshot: FuzzySnapshot, stage: Stages) -> Traits:
        values = snapshot.eigenvalues
        return {"_spectra": stage(_spectrum, values, snapshot.plan.suggested), "_most": len(values)}


class CenterTree(DendrogramPanel):
    """The centres' dendrogram, whose cut merges clusters."""

    leaves_are_centres = True
    defaults: ClassVar = {
        "title": "Dendrogram",
        "caption": "Drag the cut up to merge close centres.",
        "height": 0,
        "_count": "n_merged",
    }


def _spectrum(values: np.ndarray, suggested: int) -> list[dict[str, Any]]:
    marked = {"best": min(suggested, len(values)), "label": f"the data\nsuggests {suggested}"}
    return [{"values": values.astype("f4"), "floor": FLOOR, **marked}]
