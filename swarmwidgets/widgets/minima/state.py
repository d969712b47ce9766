"""What the minima dashboard shows, and the work that keeps it current."""

import copy
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import traitlets

from ... import functions
from ...common.threads import thread_map
from ...minima.archive import Archive
from ...minima.eigengap import CLUSTERINGS, cluster_steps, default_particles, polish_clusters
from ...minima.find import DEFAULT_POINTS
from ...minima.objective import Objective
from ...minima.result import FINISHED, conclude, summarise
from ...minima.swarm import SwarmStep, particle_spacing, swarm_steps
from ...scenes.function_map import function_heights, function_relief, slice_points
from ...spectral.spectrum import largest_gap, spectrum_of
from ..base.state import Playback, State
from ..base.wire import Packed
from ..eigengap import Count
from . import recording
from .stages import STAGES

OWN = "Your function"
SETTLE_SECONDS = 0.12
"""Clustering waits this long, so that it does not hold up the spectra while a slider moves."""

Problem = Callable[[], Objective]
Steps = Generator[Any, None, None]


@dataclass
class Run:
    """One function's modified swarm, and what has been worked out from it so far."""

    problem: Problem
    objective: Objective
    rng: np.random.Generator
    steps: list[SwarmStep]
    spacing: float
    done: dict[str, Any] = field(default_factory=dict)
    """For each piece of work, the settings that it was last done with."""


class MinimaState(State, Playback, Count):
    """The settings come first; the traits after them are computed."""

    function = traitlets.Unicode().tag(sync=True)
    seed = traitlets.Int(0, min=0)
    stage = traitlets.Enum(list(STAGES), "scatter").tag(sync=True)
    view = traitlets.Enum(["map", "surface"], "map").tag(sync=True)
    x_axis = traitlets.Int(0).tag(sync=True)
    y_axis = traitlets.Int(1).tag(sync=True)
    swarm = traitlets.Enum(["modified", "standard"], "modified").tag(sync=True)
    early_step = traitlets.CInt(1, min=0, max=recording.EARLY_STEPS).tag(sync=True)
    step = traitlets.CInt(60, min=0).tag(sync=True)
    sigma = traitlets.CFloat(1 / 32, min=1e-6).tag(sync=True)
    affinity = traitlets.Enum(["gradient", "distance"], "gradient").tag(sync=True)
    clustering = traitlets.Enum(CLUSTERINGS, "kmedoids").tag(sync=True)
    particle = traitlets.Int(-1, min=-1, help="The particle whose neighbours show.").tag(sync=True)
    minimum = traitlets.Int(-1, min=-1, help="The selected row of the table.").tag(sync=True)
    frame = traitlets.Int(0, help="Where playback is, in frames of this stage.").tag(sync=True)

    functions = Packed(())
    variables = Packed((), help="Position and name of each free variable.")
    limits = Packed(help="Their bounds.")
    sigma_low = traitlets.Float(0.01).tag(sync=True)
    sigma_high = traitlets.Float(0.25).tag(sync=True)
    n_steps = traitlets.Int(60).tag(sync=True)
    last_early_step = traitlets.Int(recording.EARLY_STEPS).tag(sync=True)
    ground = Packed()
    relief = Packed()
    modified = Packed()
    standard = Packed()
    matrix = Packed()
    growth = Packed()
    minima = Packed()
    replay = Packed()
    result = traitlets.Any()
    economical = traitlets.Any()

    def __init__(
        self, own: Problem | None, function: str, n_particles: int | None, **settings: Any
    ) -> None:
        self._own, self._n_particles = own, n_particles
        self._run: Run | None = None
        self._wanted: set[str] = set()
        names = ([OWN] if own else []) + list(functions.ALL)
        super().__init__(functions=names, function=function, **settings)
        self._open()
        self.observe(lambda _: self._open(), "function")
        self.observe(lambda _: self.run(self._refresh), _REFRESHING)

    @traitlets.validate("function")
    def _check_function(self, proposal: Any) -> str:
        if proposal.value not in self.functions:
            raise ValueError(f"function must be one of {self.functions}; got {proposal.value!r}.")
        return proposal.value

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        if proposal.value > self.n_steps:
            raise ValueError(f"step must be from 0 to {self.n_steps}; got {proposal.value}.")
        return proposal.value

    @traitlets.validate("x_axis", "y_axis")
    def _check_axis(self, proposal: Any) -> int:
        if not 0 <= proposal.value < max(len(self.variables), 2):
            raise ValueError(f"There is no free variable at position {proposal.value}.")
        return proposal.value

    @traitlets.observe("x_axis", "y_axis")
    def _keep_axes_apart(self, change: Any) -> None:
        if self.x_axis == self.y_axis:
            setattr(self, "y_axis" if change.name == "x_axis" else "x_axis", change.old)

    def demand(self, *extras: str) -> None:
        """Compute, and wait for, parts that are otherwise left until they are looked at."""
        self._wanted.update(extras)
        self.run(self._refresh)
        try:
            self.wait()
        finally:
            self._wanted.difference_update(extras)

    def _problem(self) -> Problem:
        if self._own and self.function == OWN:
            return self._own
        chosen = functions.ALL[self.function]
        return lambda: Objective(chosen)

    def _open(self) -> None:
        """Reset the settings that belong to one function."""
        box = self._problem()().box
        self._count = self._n_particles or default_particles(box.dimensions)
        spacing = particle_spacing(self._count, box.dimensions)
        self.update(
            variables=[(place, f"x{index + 1}") for place, index in enumerate(box.free.tolist())],
            limits=np.column_stack([box.low, box.high])[box.free],
            **dict.fromkeys(_COMPUTED),
            sigma=spacing,
            sigma_low=spacing / 4,
            sigma_high=min(8 * spacing, 1.0),
            step=self.n_steps,
            chosen_k=0,
            x_axis=0,
            y_axis=1,
            view="map" if box.dimensions == 1 else self.view,
        )
        self._run = None
        self.run(self._refresh)

    def _refresh(self) -> Steps:
        """Bring everything up to date. A newer request ends this at any ``yield``."""
        if self._run is None or self._run.done["swarm"] != (self.function, self.seed):
            yield from self._release()
        run = self._run
        if run is None:
            return
        analysis = (self.step, self.sigma)
        clustering = (*analysis, self.affinity, self.chosen_k, self.clustering)
        axes = (self.x_axis, self.y_axis)
        work: list[tuple[str, Any, bool, Callable[[Run], Steps | None]]] = [
            ("ground", axes, True, self._survey),
            ("relief", axes, self.view == "surface", self._raise_surface),
            ("standard", (), self.swarm == "standard", self._release_standard),
            ("spectra", analysis, True, self._solve),
            ("clusters", clustering, True, self._cluster),
            ("replay", (), self.stage == "economical", self._economise),
        ]
        for name, settings, shown, do in work:
            yield
            if (shown or name in self._wanted) and run.done.get(name) != settings:
                run.done.pop(name, None)
                yield from do(run) or ()
                run.done[name] = settings
        self.update(progress=None, status=self._finding())

    def _fly(self, objective: Objective, rng: np.random.Generator, modified: bool) -> Any:
        self.update(status="Releasing the swarm…", progress=0.0)
        steps, shown_at = [], time.monotonic()
        # The standard swarm leaps about, and takes longer to come to rest.
        length = self.n_steps * (1 if modified else 2)
        for step in swarm_steps(objective, self._count, length, rng, modified):
            steps.append(step)
            if time.monotonic() - shown_at > 0.2:
                self.progress, shown_at = step.progress, time.monotonic()
            yield
        return steps

    def _release(self) -> Steps:
        key, problem = (self.function, self.seed), self._problem()
        objective, rng = problem(), np.random.default_rng(self.seed)
        steps = yield from self._fly(objective, rng, modified=True)
        if not np.isfinite(steps[0].values).any():
            raise ValueError("The function was NaN or infinite at every point tried.")
        spacing = particle_spacing(len(steps[0].values), objective.dimensions)
        self._run = Run(problem, objective, rng, steps, spacing, {"swarm": key})
        film = recording.swarm_film(steps, spacing)
        self.update(**dict.fromkeys(_COMPUTED) | {"modified": film}, particle=-1, minimum=-1)

    def _release_standard(self, run: Run) -> Steps:
        steps = yield from self._fly(run.problem(), np.random.default_rng(self.seed), False)
        self.standard = recording.swarm_film(steps, run.spacing) | {"gradients": None}

    def _survey(self, run: Run) -> None:
        """Evaluate the function on a grid, through the swarm's lowest point."""
        last, objective = run.steps[-1], run.problem()
        axes = (0,) if objective.dimensions == 1 else (self.x_axis, self.y_axis)
        size = 800 if len(axes) == 1 else 129 if self.function == OWN else 201
        grid = slice_points(last.best[last.values.argmin()], axes, size)
        values = objective.values(grid).reshape((size,) * len(axes)) * objective.scale
        run.done.pop("relief", None)
        self.update(ground=function_heights(values) | {"axes": axes}, relief=None)

    def _raise_surface(self, _: Run) -> None:
        if self.ground["heights"].ndim == 2:
            self.relief = function_relief(self.ground["heights"]).arrays()

    def _solve(self, run: Run) -> None:
        now, sigma = run.steps[self.step], self.sigma
        defined = np.isfinite(now.values)
        self.spectra = thread_map(
            lambda gradients: spectrum_of(now.best[defined], sigma, gradients),
            [None, now.gradients[defined]],
        )
        self.n_clusters = self._count_in_use()

    def _count_in_use(self) -> int:
        values = self.spectra[self.affinity == "gradient"]
        return min(self.chosen_k, len(values)) or largest_gap(values)

    def _cluster(self, run: Run) -> Steps:
        self.n_clusters = k = self._count_in_use()
        for _ in range(6 if self.stage == "eigenvalues" else 0):
            time.sleep(SETTLE_SECONDS / 6)
            yield
        now, sigma = run.steps[self.step], self.sigma
        defined = np.isfinite(now.values)
        points = now.best[defined]
        gradients = now.gradients[defined] if self.affinity == "gradient" else None
        partitions = []
        for partition in cluster_steps(points, gradients, sigma, k, self.clustering):
            partitions.append(partition)
            if len(partitions) == 20 and self.clustering == "kmeans":
                self.update(status="Adding centres…", progress=0.0)
            yield
        labels = partitions[-1].labels
        self.update(
            growth=recording.growth_film(partitions, defined),
            matrix=recording.matrix_picture(points, gradients, sigma, labels),
        )
        # Copies, so that the result does not depend on which settings were tried before.
        archive = Archive(copy.copy(run.objective), copy.deepcopy(run.rng))
        for _ in polish_clusters(archive, points, now.values[defined], labels, run.spacing):
            yield
        archive.polish()
        result = summarise(archive)
        result.update(
            n_clusters=k,
            nit=self.step,
            eigenvalues=self.spectra[self.affinity == "gradient"],
            particles=run.objective.box.to_user(now.best),
            labels=self.growth["labels"][-1].astype(int),
        )
        reason = f"{'You chose' if self.chosen_k else 'The largest eigengap gave'} k = {k}."
        self.result = conclude(result, FINISHED, reason, archive.objective.undefined, 0)
        self.update(minima=recording.minima_table(result, run.objective), minimum=-1)

    def _economise(self, run: Run) -> Steps:
        self.update(status="Running the economical mode…", progress=0.0)
        objective = run.problem()
        objective.maxfev = DEFAULT_POINTS * objective.calls_per_point
        self.economical, self.replay = yield from recording.record_economical(objective, self.seed)

    def _finding(self) -> str:
        result = self.economical if self.stage == "economical" else self.result
        known = functions.ALL.get(self.function)
        truth = f" This function has {known.n_minima}." if known else ""
        found, _, rest = (result.message if result else "").partition(". ")
        return f"{found} in {result.nfev:,} calls.{truth} {rest}" if result and rest else found


_COMPUTED = (
    *("ground", "relief", "modified", "standard", "spectra", "matrix", "growth"),
    *("minima", "replay", "result", "economical"),
)
_REFRESHING = (
    *("seed", "stage", "view", "x_axis", "y_axis", "swarm"),
    *("step", "sigma", "affinity", "chosen_k", "clustering"),
)
