"""The laboratory's state. The browser asks for each sweep, so an unseen swarm costs nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import traitlets

from ...data.rows import row_positions
from ...data.source import Source
from ...scenes.lab import flat_relief, repeat_curves, row_colours, swarm_picture
from ...studies.lab.bench import Bench, with_rows
from ...studies.lab.settings import LabSettings
from ...studies.lab.study import LabSnapshot, study_lab
from ...studies.stages import Stages
from ..base.component import command
from ..base.rows import RowState
from ..base.state import Traits
from ..base.wire import Packed

SEEDS_PER_CLICK = 8


class LabState(RowState):
    study = study_lab

    radius = Packed()
    trials = Packed()
    jump = Packed()
    at_once = Packed()
    random_moves = Packed()
    cells_per_bot = Packed()
    torus = Packed()
    scent = Packed()
    metric = Packed()
    preset = Packed()
    rival = Packed()

    playing = traitlets.Bool(True).tag(sync=True)
    speed = traitlets.Float(1, min=0.05, max=20).tag(sync=True)
    swarms = Packed((), help="A picture of each swarm; see scenes/lab.py.")
    at_rest = Packed(False)
    radius_now = Packed(1.0)
    widest = Packed(1.0, help="The largest radius and jump that the grid has room for.")
    colours = Packed()
    relief = Packed()
    spread = Packed((), help="The curves from several seeds.")

    def __init__(self, settings: LabSettings) -> None:
        self.bench = Bench(settings)
        super().__init__(settings, settings.data)
        self._show()

    def screen(self, snapshot: LabSnapshot, stage: Stages) -> Traits:
        traits = super().screen(snapshot, stage) | {
            "spread": stage(repeat_curves, snapshot.repeats)
        }
        del traits["status"]  # it follows the bench; see `cue`
        return traits | {"relief": flat_relief()}

    def cue(self, previous: Any, snapshot: LabSnapshot) -> Traits:
        return {"status": self.bench.describe()}

    def page(self, snapshot: LabSnapshot, stage: Stages) -> Traits:
        return super().page(snapshot, stage) | {"playing": False}

    def summary(self) -> list[str]:
        return [self.bench.describe(), *self.method_notes]

    def row_positions(self, rows: Any) -> np.ndarray:
        return row_positions(rows, self.settings.data.table.index)

    @contextmanager
    def acting(self) -> Iterator[Bench]:
        """For doing something to the swarms. They are shown afterwards, even after an interrupt."""
        with self._changing():
            try:
                yield self.bench
            finally:
                self._show()

    def _adopt(self, settings: Any) -> None:
        self.bench.adopt(settings)
        super()._adopt(settings)
        self._show()

    def _shown_settings(self) -> Traits:
        shown = super()._shown_settings()
        own = {name: "own" for name in ("scent", "metric") if callable(shown[name])}
        return shown | own | ({"rival": "own"} if isinstance(shown["rival"], dict) else {})

    def _show(self) -> None:
        bench = self.bench
        swarm = bench.experiments[0].swarm
        self.update(
            swarms=list(map(swarm_picture, bench.experiments)),
            colours=self.stages(row_colours, self.settings.data, bench.gauges.points),
            at_rest=not bench.running,
            radius_now=swarm.radius,
            widest=swarm.shape[0] / 2,
            status=bench.describe(),
        )

    @command
    def advance(self) -> None:
        """Sweep the swarms that are not at rest. A user's function that fails pauses them."""
        try:
            with self.acting() as bench:
                for experiment in bench.running:
                    experiment.sweep()
        except Exception as error:
            self.update(playing=False, error=f"{type(error).__name__}: {error}")

    @command
    def step(self) -> None:
        self.playing = False
        with self.acting() as bench:
            for experiment in bench.experiments:
                experiment.sweep()

    @command
    def start_again(self) -> None:
        self.ask(start=self.settings.start + 1)

    @command
    def restart(self) -> None:
        self.ask(random_state=None)

    @command
    def repeat_seeds(self) -> None:
        self.ask(repeats=SEEDS_PER_CLICK)

    @command
    def place(self, rows: Any, cells: Any, swarm: int = 0) -> None:
        rows, cells = np.asarray(rows, int), np.asarray(cells, float).reshape(-1, 2)
        with self.acting() as bench:
            bench.experiments[swarm].place(rows, cells)

    @command
    def pin(self, pinned: bool = True, rows: Any = None) -> None:
        """By default the selection is pinned, and all are released."""
        everyone = np.arange(self.bench.space.n)
        chosen = (
            (self.selection if pinned else everyone) if rows is None else self.row_positions(rows)
        )
        with self.acting() as bench:
            for experiment in bench.experiments:
                experiment.pin(chosen, pinned)

    @command
    def shake(self) -> None:
        with self.acting() as bench:
            for experiment in bench.experiments:
                experiment.shake()

    def add(self, rows: Any) -> None:
        count = self.bench.space.n
        self.ask(data=with_rows(self.settings.data, rows))
        self.ask(selection=np.arange(count, self.bench.space.n))

    @command
    def add_file(self, name: str, content: np.ndarray) -> None:
        self.add(Source(content.tobytes(), name).read())
