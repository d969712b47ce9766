"""The density-bias dashboard's state: sliders in, FCM and FCM-CDI out."""

import math
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from ...common.steps import finish, relay
from ...common.validation import check_choice, check_count, check_number, is_auto, number_or_auto
from ...data.fuzzy_generators import LAYOUTS, make_density_bias
from ...data.prepare import prepare
from ...fuzzy.descent import STARTS, Fit, Step, descend, search
from ...fuzzy.overlap import suggested_count
from ..base.component import command
from ..base.rows import RowState
from ..base.state import Playback
from ..base.wire import Packed
from ..dendrogram import Cut
from .common import check_seed
from .result import Result
from .study import Problem, Start, Study

MOST_CENTERS = 40
SLIDER_CENTERS = 12
# A refit that takes longer than this shows a draft, and then gives way to newer requests.
PATIENCE_SECONDS = 0.02
DRAFT_ITERATIONS = 5
# The sliders' ends, in units of the lightest FCM cluster's mass (for β, of that over N).
ALPHA_REACH, BETA_REACH = 0.4, 0.15

Steps = Generator[Any, None, None]


class FuzzyState(RowState, Cut, Playback):
    """``n_centers`` is FCM's cluster count; ``n_clusters`` is what the cut merges them into."""

    alpha = traitlets.Any(0.0).tag(sync=True)
    beta = traitlets.Any(0.0).tag(sync=True)
    m = traitlets.Any(2.0).tag(sync=True)
    n_centers = traitlets.Any(2).tag(sync=True)
    init = traitlets.Unicode(STARTS[0]).tag(sync=True)
    random_state = traitlets.Any(0)
    preset = traitlets.Unicode(help="Empty when the data is the user's.").tag(sync=True)
    density_ratio = traitlets.Any(5.0).tag(sync=True)
    x_axis = traitlets.Unicode().tag(sync=True)
    y_axis = traitlets.Unicode().tag(sync=True)

    alpha_end = traitlets.Float(1).tag(sync=True)
    beta_end = traitlets.Float(1).tag(sync=True)
    most_centers = traitlets.Int(SLIDER_CENTERS).tag(sync=True)
    result: Any = traitlets.Any()
    points = Packed(help="The rows and true centres, as drawn.")
    fit = Packed(help="The centres' paths and the memberships, as drawn.")
    eigenvalues = Packed()

    def __init__(self, problem: Problem, n_clusters: Any, m: Any, **settings: Any) -> None:
        self.problem = problem
        self._own = threading.local()
        self._study: Study | None = None
        self._automatic: set[str] = set()
        self._guesses = {"n_centers"} if is_auto(n_clusters) else set()
        self._guesses |= {"m"} if m is None else set()
        self._drawn: Any = None
        super().__init__()
        x_axis, y_axis = problem.plane.default_axes
        try:
            with self._quietly():
                self.update(x_axis=x_axis, y_axis=y_axis, m=2.0 if m is None else m)
                self.n_centers = 2 if is_auto(n_clusters) else n_clusters
                self.update(playing=False, position=1, **settings)
        except Exception:
            self.close()
            raise
        self._preset_shown = self.preset, self.density_ratio
        self._show_problem()
        self.update(progress=0, status="Starting. The very first run compiles for some seconds.")
        self.run(self._refresh)

    @command
    def tune(self) -> None:
        """Choose α and β automatically, and go on doing so until one is set by hand."""
        self._automatic = {"alpha", "beta"}
        self.run(self._refresh)

    @command
    def restart(self) -> None:
        """Start from other centres."""
        self.random_state = check_seed(None)

    @command
    def merge_at_gap(self) -> None:
        """Merge the clusters into as many as the largest eigengap suggests."""
        self.wait()
        self.n_clusters = suggested_count(self.eigenvalues)

    def is_choosing(self, name: str) -> bool:
        """Whether the worker, not the user, decides this setting."""
        return name in self._automatic | self._guesses

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Settings made here, on this thread, are not the user's and start no refit."""
        self._own.active = True
        try:
            yield
        finally:
            self._own.active = False

    @property
    def _by_user(self) -> bool:
        return not getattr(self._own, "active", False)

    @traitlets.validate("alpha", "beta")
    def _check_strength(self, proposal: Any) -> float:
        name = proposal.trait.name
        value = number_or_auto(name, proposal.value)
        if value is None:
            self._automatic = self._automatic | {name}
        elif self._by_user:
            # The other slider stays put too, or the curve being dragged along would shift.
            self._automatic = self._automatic - {name} if self.result is None else set()
        if self._by_user and value in (None, getattr(self, name)):
            self.run(self._refresh)
        return getattr(self, name) if value is None else value

    @traitlets.validate("m", "density_ratio")
    def _check_number(self, proposal: Any) -> float:
        name = proposal.trait.name
        return check_number(name, proposal.value, 1 if name == "m" else 0, inclusive=False)

    @traitlets.validate("n_centers")
    def _check_centers(self, proposal: Any) -> int:
        value, most = proposal.value, min(MOST_CENTERS, len(self.problem.values))
        if check_count("n_clusters", value) > most:
            raise ValueError(f"n_clusters can be at most {most} here; got {value}.")
        return int(value)

    @traitlets.validate("random_state")
    def _check_seed(self, proposal: Any) -> int:
        return check_seed(proposal.value)

    @traitlets.validate("init", "preset", "x_axis", "y_axis")
    def _check_name(self, proposal: Any) -> str:
        name, plane = proposal.trait.name, self.problem.plane
        if name == "preset" and self._by_user and not self.preset:
            raise ValueError("A preset would replace your data. Call explore_fuzzy() without any.")
        choices = {"init": STARTS, "preset": LAYOUTS}.get(name)
        check_choice(name, proposal.value, choices or dict.fromkeys(plane.choices + plane.columns))
        return proposal.value

    @traitlets.observe("alpha", "beta", "m", "n_centers", "init", "random_state")
    def _on_setting(self, change: Any) -> None:
        if self._by_user:
            self._guesses = self._guesses - {change.name}
            self.run(self._refresh)

    @traitlets.observe("preset", "density_ratio", "x_axis", "y_axis")
    def _on_data(self, change: Any) -> None:
        if self._by_user and change.name == "preset":
            counts = LAYOUTS[self.preset].counts
            with self._quietly():
                self.update(n_centers=len(counts), density_ratio=counts[0] / counts[1])
        self._on_setting(change)

    def _refresh(self) -> Steps:
        study = yield from self._current_study()
        if self.result is not None or not self._automatic:
            yield from self._fit(study)
        if automatic := self._automatic:
            values = {"alpha": self.alpha, "beta": self.beta}
            given = [None if name in automatic else value for name, value in values.items()]
            # If no β makes the given α stable, the picture says so better than an error.
            with suppress(ValueError):
                values["alpha"], values["beta"] = yield from study.choose(*given)
            with self._quietly():
                self.update(**{name: values[name] for name in self._automatic})
            yield from self._fit(study)
        if not (result := self.result).immune.stable:
            self.status = result.describe((yield from study.limit(result.beta)))

    def _current_study(self) -> Generator[Any, None, Study]:
        if self.preset and self._preset_shown != (self.preset, self.density_ratio):
            self._preset_shown = self.preset, self.density_ratio
            self.problem = preset_problem(*self._preset_shown)
            self._show_problem()
        if "n_centers" in self._guesses:
            self._settle("n_centers", (yield from self.problem.guess_count(self.random_state)))
        start = Start(self.problem, self.n_centers, self.m, self.init, self.random_state)
        if self._study is not None and self._study.start == start:
            return self._study

        rows, rng = start.problem.rows, np.random.default_rng(start.seed)

        def show_draft(steps: list[Step]) -> None:
            best = min(steps, key=lambda step: step.objective)
            plain = finish(descend(rows, best.centers, start.m, max_iter=1))
            draft = self._adopt(Study(replace(start, init="draft"), plain, rng))
            immune = finish(draft.fit(self.alpha, self.beta, DRAFT_ITERATIONS))
            self._show(Result(draft, self.alpha, self.beta, immune, draft=True))

        steps = search(rows, start.count, start.m, rng, start.init, sharpen="m" in self._guesses)
        plain = yield from self._patiently(steps, show_draft)
        if plain.m != start.m:
            self.notes = [*self.notes, f"Centres coincided at m = 2, so m starts at {plain.m:g}."]
        self._settle("m", plain.m)
        return self._adopt(Study(replace(start, m=plain.m), plain, rng))

    def _adopt(self, study: Study) -> Study:
        previous, self._study = self._study, study
        if previous is not None:
            study.take_colours_of(previous)
            # Until they are chosen afresh, automatic values keep their relative strength.
            factor = study.mass / previous.mass if previous.mass else 0.0
            with self._quietly():
                self.update(**{name: getattr(self, name) * factor for name in self._automatic})
        return study

    def _fit(self, study: Study) -> Steps:
        result, settings = self.result, (study, self.alpha, self.beta)
        if result is None or result.draft or (result.study, result.alpha, result.beta) != settings:

            def show_draft(steps: list[Step]) -> None:
                self._show(Result(*settings, study.plain._replace(path=steps[:]), draft=True))

            immune = yield from self._patiently(study.fit(*settings[1:]), show_draft)
            result = Result(*settings, immune)
        self._show(result)

    def _patiently(
        self, steps: Generator[Step, None, Fit], show_draft: Callable[[list[Step]], None]
    ) -> Generator[None, None, Fit]:
        """Run ``steps``. Nothing cancels them before something is shown, or a drag would starve."""
        deadline, seen = time.perf_counter() + PATIENCE_SECONDS, []
        try:
            while self.result is not None:
                seen.append(next(steps))
                if time.perf_counter() > deadline:
                    show_draft(seen)
                    break
        except StopIteration as finished:
            return finished.value
        return (yield from relay(steps, lambda _: None))

    def _settle(self, name: str, value: Any) -> None:
        if name in self._guesses:
            self._guesses = self._guesses - {name}
            with self._quietly():
                setattr(self, name, value)

    def _show_problem(self) -> None:
        prepared = self.problem.prepared
        self.show_table(prepared.table, prepared.name_column)
        self.notes = [] if self.preset else prepared.notes

    def _show(self, result: Result) -> None:
        old, study, axes = self.result, result.study, (self.x_axis, self.y_axis)
        with self.hold_sync():
            if self._drawn != (study.problem, axes):
                self._drawn = study.problem, axes
                self.points = study.problem.picture(axes)
            elif result is old:
                return
            self.fit = result.picture(axes)
            if result is old:
                return
            count = len(result.centers)
            groups = self.n_clusters if old is not None and len(old.centers) == count else count
            # A slider that was stretched to hold a value must not shrink while it is dragged back.
            held = old is not None and old.study is study
            alpha_end = max(ALPHA_REACH * study.mass, result.alpha, held * self.alpha_end)
            beta_end = max(
                BETA_REACH * study.mass / study.rows.n, result.beta, held * self.beta_end
            )
            self.update(
                alpha_end=_round_up(alpha_end),
                beta_end=_round_up(beta_end),
                most_centers=min(max(self.most_centers, count), study.rows.n),
                eigenvalues=result.eigenvalues,
                cluster_numbers=result.center_of_leaf.tolist(),
                cut_tree=result.tree,
                n_clusters=groups,
                result=result,
                playing=False,
                position=1,
                progress=0 if result.draft else None,
                status=result.describe(),
            )


def preset_problem(layout: str, ratio: float | None) -> Problem:
    """One of the generator's layouts, with its true centres."""
    blobs = make_density_bias(layout, ratio)
    table = {"x": blobs.data[:, 0], "y": blobs.data[:, 1], "true cluster": blobs.target}
    return Problem(prepare(table, columns=["x", "y"], scaling="none"), blobs.centers)


def _round_up(end: float) -> float:
    """A round end for a slider, so that its 200 steps are round too."""
    end = max(end, 1e-12)
    unit = 10.0 ** math.floor(math.log10(end))
    return next(
        step * unit for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * unit >= end * (1 - 1e-9)
    )
