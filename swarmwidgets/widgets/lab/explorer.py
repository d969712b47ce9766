"""``sw.explore_dynamics``: a running Databionic swarm whose rules can be changed."""

from os import PathLike
from typing import Any, Self

import numpy as np
import pandas as pd

from ...common.validation import check_count
from ...data.features import prepare_features
from ...data.read import as_frame
from ...data.source import opened
from ...data.write import write_csv
from ...dbs.lab.experiment import Experiment
from ...studies.lab.bench import check_rows, history_frame
from ...studies.lab.settings import LabSettings
from ..base import lifetime
from ..base.component import Download, Shared, command, download
from ..base.dashboard import Cell, Dashboard
from .panels import HEADER, Curves, RivalView, RuleBoard, SwarmBench, live_landscape
from .state import LabState


class Laboratory(Dashboard):
    """Made by :func:`explore_dynamics`, whose rules are its traits.

    It runs while it is ``playing`` and in sight. Results are those of the sweep on screen.
    """

    radius = Shared()
    trials = Shared()
    jump = Shared()
    at_once = Shared()
    random_moves = Shared()
    cells_per_bot = Shared()
    torus = Shared()
    scent = Shared()
    move = Shared()
    metric = Shared()
    preset = Shared()
    rival = Shared()
    random_state = Shared()
    selection = Shared()
    playing = Shared()
    speed = Shared()

    def __init__(self, state: LabState, **traits: Any) -> None:
        self._beside = beside = [live_landscape(state), RivalView(state)]
        cells = [Cell(5, SwarmBench(state)), Cell(4, beside), Cell(3, RuleBoard(state), rows=2)]
        traits = {"title": "Swarm laboratory", "controls": HEADER} | traits
        super().__init__(state, [*cells, Cell(9, Curves(state))], "5fr 2fr", **traits)
        self.observe(self._show_rival, "rival")
        self._show_rival()

    def _show_rival(self, _change: Any = None) -> None:
        landscape, rival = self._beside
        rival.update(shown=self.rival is not None, active=self.rival is not None)
        landscape.active = self.rival is None

    def columns_in_use(self, snapshot: Any) -> list[str]:
        return [snapshot.prepared.label_column] if self.state.colours["key"] else []

    def run(self, sweeps: int | None = None) -> Self:
        """Make that many sweeps, or go on until the annealing ends. Playback is left as it is."""
        if sweeps is not None:
            check_count("sweeps", sweeps, 0)
        with self.state.acting() as bench:
            for _ in range(sweeps or 0):
                for experiment in bench.experiments:
                    experiment.sweep()
            while sweeps is None and bench.running:
                bench.running[0].sweep()
        return self

    @property
    def headline(self) -> str:
        return self.state.bench.describe()

    @property
    def embedding(self) -> np.ndarray:
        """Each row's line and column on the grid."""
        return self._main.swarm.positions

    @property
    def grid_shape(self) -> tuple[int, int]:
        return self._main.swarm.shape

    @property
    def history(self) -> pd.DataFrame:
        """A row per sweep: its ``radius``, ``payoff``, ``moves``, ``trustworthiness`` and more."""
        return history_frame(self._main.history)

    @property
    def rival_embedding(self) -> np.ndarray:
        return self._rival.swarm.positions

    @property
    def rival_history(self) -> pd.DataFrame:
        return history_frame(self._rival.history)

    @property
    def pinned(self) -> np.ndarray:
        """The positions of the pinned rows."""
        return self._main.pinned

    def repeat(self, seeds: int = 8) -> pd.DataFrame:
        """Plot and return the histories of the present rules from that many seeds."""
        self.state.ask(repeats=check_count("seeds", seeds))
        return self.state.wait().repeats.copy()

    def place(self, rows: Any, cell: Any) -> None:
        """Carry rows to a (line, column) of the grid, or as near to it as there is room."""
        place = np.asarray(cell)
        if place.shape != (2,) or place.dtype.kind not in "iuf" or not np.isfinite(place).all():
            raise ValueError(f"cell must be a line and a column; got {cell!r}.")
        self.state.place(self.state.row_positions(rows), cell)

    def pin(self, rows: Any = None) -> None:
        """Hold rows where they are; by default the selected ones."""
        self.state.pin(True, rows)

    def release(self, rows: Any = None) -> None:
        """Let pinned rows move again; by default all."""
        self.state.pin(False, rows)

    def shake(self) -> None:
        """Throw the bots about, and anneal again from the radius of the throw."""
        self.state.shake()

    def add(self, rows: Any) -> None:
        """Drop raw new rows on random cells, and select them."""
        self.state.add(opened(rows, None, None)[0])

    def start_again(self) -> None:
        """From the same seed, under the present rules."""
        self.state.start_again()

    def to_frame(self) -> pd.DataFrame:
        """The whole table, with ``map_row``, ``map_column`` and ``selected`` added."""
        lines, columns = self.embedding.T
        return self.state.frame_with(self.state.wait(), map_row=lines, map_column=columns)

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write :meth:`to_frame` so that no cell runs as a spreadsheet formula."""
        write_csv(self.to_frame(), path)

    @command
    def download_history(self) -> Download:
        return download("history.csv", lambda path: write_csv(self.history, path))

    @property
    def _main(self) -> Experiment:
        return self.state.bench.experiments[0]

    @property
    def _rival(self) -> Experiment:
        if self.rival is None:
            raise ValueError('There is no second swarm. Set rival, for example to "published".')
        return self.state.bench.experiments[1]

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if lifetime.is_unattended() and self.playing:  # no browser will ask for the sweeps
            self.run()
        return super()._repr_mimebundle_(**options)


def explore_dynamics(
    data: Any,
    random_state: Any = 0,
    *,
    columns: Any = None,
    scaling: str = "auto",
    impute: str = "auto",
    roles: Any = None,
    weights: Any = None,
    sheet: str | None = None,
    header: int | None = None,
    **rules: Any,
) -> Laboratory:
    """Watch a Databionic swarm, change its rules while it runs, and push its bots about.

    Parameters
    ----------
    data : path, array, or pandas or polars table
        From 5 to 20,000 rows.
    random_state : int, numpy Generator or None
        With the default rules, the map is that of :class:`swarmwidgets.Pswarm` with this seed.
    columns, scaling, impute, roles, weights, sheet, header
        As for :func:`swarmwidgets.explore`.
    **rules
        radius : "auto", "published" or a number of cells
            The first two anneal; a number holds the radius.
        trials : int, default=4
            Cells that a bot tries in its turn.
        jump : "auto" or a number of cells
            How far they lie. "auto" is half of them anywhere, and half within the radius.
        at_once : "auto", "published" or a share
            Bots that choose together, blind to each other's moves. 0 is one after another.
        random_moves : float, default=0
            The chance that a bot takes a free cell without smelling it.
        cells_per_bot : "auto" or a number from 1.05 to 10
        torus : bool, default=True
            False puts walls round the grid.
        scent : "walk", "plain" or ``function(distances, dissimilarities, radius) -> cost``
        move : ``function(costs, rng) -> index``, optional
            ``costs[0]`` is that of staying. Functions run on up to 500 rows.
        metric : str or callable, default="euclidean"
        preset : str
            Rules by name, such as "published", "always narrow" or "stampede".
        rival : a preset's name or a dict of rules, optional
            For a second swarm from the same seed.
        playing : bool, default=True

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> lab = sw.explore_dynamics(sw.datasets.make_blobs(), radius=3).run(10)
    >>> lab.history.radius.unique().tolist(), len(lab.history)
    ([3.0], 10)
    """
    Laboratory.check_names(rules)
    table = as_frame(opened(data, sheet, header)[0])
    check_rows(len(table))
    options = {"scaling": scaling, "impute": impute, "roles": roles, "weights": weights}
    metric = rules.get("metric", "euclidean")
    prepared = prepare_features(table, None, "sw.Pswarm", columns=columns, metric=metric, **options)
    settings = LabSettings(prepared)
    asked = {name: rules.pop(name) for name in vars(settings) if name in rules}
    return Laboratory(LabState(settings.changed(random_state=random_state, **asked)), **rules)
