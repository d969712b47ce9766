"""The minima dashboard's state."""

from typing import Any

import numpy as np
import traitlets

from ...common.steps import finish
from ...scenes.minima import EARLY_STEPS
from ...studies.minima.settings import Problem
from ...studies.minima.study import MinimaSnapshot, study_minima, with_extras
from ...studies.stages import Stages
from ..base.state import Playback, State, Traits
from ..base.wire import Packed


class MinimaState(State, Playback):
    study = study_minima

    function = Packed()
    stage = Packed()
    view = Packed()
    x_axis = Packed()
    y_axis = Packed()
    swarm = Packed()
    step = Packed()
    sigma = Packed()
    affinity = Packed()
    chosen_k = Packed()
    clustering = Packed()
    n_steps = Packed()
    formula = Packed()
    damping = Packed()
    own_pull = Packed()
    global_pull = Packed()
    gradient_pull = Packed()

    early_step = traitlets.CInt(1, min=0, max=EARLY_STEPS).tag(sync=True)
    particle = traitlets.Int(-1, min=-1, help="The particle whose neighbours show.").tag(sync=True)
    minimum = traitlets.Int(-1, min=-1, help="The selected row of the table.").tag(sync=True)
    water_level = traitlets.CFloat(None, allow_none=True).tag(sync=True)
    frame = traitlets.Int(0, help="Where playback is, in frames of this stage.").tag(sync=True)

    variables = Packed((), help="Position and name of each free variable.")
    limits = Packed(help="Their bounds.")
    sigma_low = Packed(0.01)
    sigma_high = Packed(0.25)
    n_clusters = Packed(0)
    ground = Packed()
    relief = Packed()
    modified = Packed()
    standard = Packed()
    matrix = Packed()
    growth = Packed()
    minima = Packed()
    replay = Packed()
    tree = Packed()
    names = Packed((), help="Of all the variables.")

    def screen(self, snapshot: MinimaSnapshot, stage: Stages) -> Traits:
        return super().screen(snapshot, stage) | {
            "headlines": {"by": "stage", "texts": snapshot.headlines},
            "sigma_low": snapshot.flight.spacing / 4,
            "sigma_high": min(8 * snapshot.flight.spacing, 1.0),
            "n_clusters": snapshot.n_clusters,
            **stage(_variables, snapshot.settings.problem, snapshot.settings.names),
            **snapshot.pictures,
        }

    def cue(self, previous: Any, snapshot: MinimaSnapshot) -> Traits:
        """A chosen particle or minimum means nothing in another run."""
        if previous is None or previous.clustered is snapshot.clustered:
            return {}
        return {"minimum": -1} | ({} if previous.flight is snapshot.flight else {"particle": -1})

    def _adopt(self, settings: Any) -> None:
        if settings.problem is not self.settings.problem:
            self.water_level = None
        super()._adopt(settings)

    def page(self, snapshot: MinimaSnapshot, stage: Stages) -> Traits:
        return self.screen(finish(with_extras(snapshot, self.stages, all_of_them=True)), stage)


def _variables(problem: Problem, names: list[str]) -> Traits:
    box = problem().box
    return {
        "names": names,
        "variables": [(place, names[index]) for place, index in enumerate(box.free.tolist())],
        "limits": np.column_stack([box.low, box.high])[box.free],
    }
