"""The density-bias dashboard's state."""

from typing import Any

from ...scenes.fuzzy import solution_picture
from ...studies.fuzzy.problem import Problem
from ...studies.fuzzy.study import FuzzySnapshot, study_fuzzy
from ...studies.stages import Stages
from ..base.component import command
from ..base.rows import RowState
from ..base.state import Playback, Traits
from ..base.wire import Packed


class FuzzyState(RowState, Playback):
    study = study_fuzzy
    # Or the curve that a marker is dragged along would shift.
    asked_together = ("alpha", "beta")

    n_clusters = Packed()
    alpha = Packed()
    beta = Packed()
    m = Packed()
    metric = Packed()
    init = Packed()
    preset = Packed()
    density_ratio = Packed()
    x_axis = Packed()
    y_axis = Packed()
    n_merged = Packed(1)
    cut_height = Packed(0.0)

    alpha_end = Packed(1.0)
    beta_end = Packed(1.0)
    centers_end = Packed(12)
    points = Packed(help="The rows and true centres, as drawn.")
    fit = Packed(help="The centres' paths, the memberships and the clusters at every cut.")

    def screen(self, snapshot: FuzzySnapshot, stage: Stages) -> Traits:
        axes = snapshot.used["x_axis"], snapshot.used["y_axis"]
        return super().screen(snapshot, stage) | {
            "points": stage(Problem.picture, snapshot.settings.data, axes),
            "fit": stage(solution_picture, snapshot.solution, snapshot.settings.data, axes),
            **{f"{name}_end": end for name, end in snapshot.ends.items()},
        }

    def cue(self, previous: Any, snapshot: FuzzySnapshot) -> Traits:
        is_same = previous and previous.solution is snapshot.solution
        return {} if is_same else {"playing": False, "position": 1.0}

    @command
    def tune(self) -> None:
        self.ask(alpha="auto", beta="auto")

    @command
    def restart(self) -> None:
        self.ask(random_state=None)

    @command
    def merge_as_suggested(self) -> None:
        plan = self.wait().plan
        self.ask(n_merged=min(plan.suggested, plan.count))
