"""The swarms on screen, kept in step with the settings."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ...data.features import dense_features, dense_values
from ...data.prepare import Prepared
from ...dbs.lab.experiment import Experiment, Record
from ...dbs.lab.gauges import Gauges
from ...dbs.space import make_space
from ...dbs.space.ordered import OrderedSpace
from ...dbs.torus import MOST_BOTS
from .settings import DEFAULTS, LabSettings, check_scriptable

FEWEST_ROWS = 5


class Bench:
    """``experiments`` holds the main swarm and then its rival, if there is one."""

    def __init__(self, settings: LabSettings) -> None:
        self.settings, (self.space, self.gauges) = settings, _measure(settings)
        self._start()

    def adopt(self, settings: LabSettings) -> None:
        """A table or metric that is refused changes nothing."""
        old, rival = self.settings, settings.rival_rules
        is_new_space = settings.data is not old.data or settings.metric != old.metric
        if is_new_space:
            self.space, self.gauges = _measure(settings)
        self.settings = settings
        if settings.start != old.start:
            return self._start()
        if is_new_space or any(getattr(settings, rule) != getattr(old, rule) for rule in DEFAULTS):
            self.experiments[0].adopt(self.space, self.gauges, settings.rules)
        if is_new_space and rival:
            self.experiments[1].adopt(self.space, self.gauges, rival)

    def _start(self) -> None:
        settings = self.settings
        self.experiments = [
            Experiment(self.space, self.gauges, rules, settings.random_state)
            for rules in filter(None, (settings.rules, settings.rival_rules))
        ]

    @property
    def running(self) -> list[Experiment]:
        return [experiment for experiment in self.experiments if not experiment.swarm.is_at_rest]

    def describe(self) -> str:
        """The headline."""
        lines = list(map(_describe, self.experiments))
        return lines[0] + "".join(f" Beside it: {line[0].lower()}{line[1:]}" for line in lines[1:])


def _measure(settings: LabSettings) -> tuple[OrderedSpace, Gauges]:
    rows = settings.data.values.shape[0]
    check_rows(rows)
    for rules in filter(None, (settings.rules, settings.rival_rules)):
        if rules.move or callable(rules.scent):
            check_scriptable(rows)
    space = make_space(settings.data.values, settings.metric)
    return space, Gauges(space)


def check_rows(rows: int) -> None:
    if not FEWEST_ROWS <= rows <= MOST_BOTS:
        raise ValueError(
            f"The laboratory takes {FEWEST_ROWS} to {MOST_BOTS:,} rows; got {rows:,}. "
            "sw.explore takes other tables."
        )


def _describe(experiment: Experiment) -> str:
    swarm = experiment.swarm
    if not experiment.history:
        return "The random start."
    last = experiment.history[-1]
    how = f"Sweep {last.sweep}, radius {swarm.radius:.1f}: {last.moves:.0%} moved"
    if swarm.is_at_rest:
        how = f"Stopped after {last.sweep} sweeps at radius {swarm.radius:.1f}"
    return f"{how}, payoff {last.payoff:.2f}, trustworthiness {last.trustworthiness:.2f}."


def history_frame(history: list[Record]) -> pd.DataFrame:
    return pd.DataFrame(history, columns=Record._fields).astype(Record.__annotations__)


def with_rows(prepared: Prepared, rows: Any) -> Prepared:
    """With raw new rows at the end, prepared as the others were."""
    values = np.vstack([dense_values(prepared), dense_features(prepared, rows)])
    rows = prepared.preparer.named(rows).reindex(columns=prepared.table.columns)
    is_numbered = prepared.table.index.equals(pd.RangeIndex(len(prepared.table)))
    table = pd.concat([prepared.table, rows.dropna(axis=1, how="all")], ignore_index=is_numbered)
    return replace(prepared, table=table, values=values)
