"""The laboratory's background work: the same rules from several seeds."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ...common.steps import Steps
from ...dbs.lab.experiment import Experiment
from ...dbs.lab.gauges import Gauges
from ...dbs.space import make_space
from ...dbs.swarm.rules import Rules
from ..base import Snapshot, Status
from ..stages import Stages
from .bench import history_frame
from .settings import DEFAULTS, LabSettings


@dataclass(frozen=True, eq=False, kw_only=True)
class LabSnapshot(Snapshot):
    """``repeats`` has the histories from other seeds. The swarms on screen are in the `Bench`."""

    repeats: pd.DataFrame | None = None


def study_lab(settings: LabSettings, stage: Stages, _previous: Any) -> Steps[LabSnapshot]:
    repeats = None
    if settings.repeats:
        rules = {name: getattr(settings, name) for name in DEFAULTS}
        inputs = settings.data, settings.metric, rules, settings.random_state, settings.repeats
        repeats = yield from stage.steps(_repeat, *inputs)
    return LabSnapshot(settings=settings, prepared=settings.data, repeats=repeats)


def _repeat(
    data: Any, metric: Any, rules: dict[str, Any], first: int, count: int
) -> Steps[pd.DataFrame]:
    space = make_space(data.values, metric)
    gauges, histories = Gauges(space), []
    for done in range(count):
        experiment = Experiment(space, gauges, Rules(**rules), first + done)
        while not experiment.swarm.is_at_rest:
            experiment.sweep()
            yield Status(
                f"Repeating from seed {first + done}…", (done + experiment.swarm.progress) / count
            )
        histories.append(history_frame(experiment.history).assign(seed=first + done))
    return pd.concat(histories, ignore_index=True)
