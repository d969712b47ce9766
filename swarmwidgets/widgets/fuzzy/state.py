"""The density-bias dashboard's state: sliders in, FCM and FCM-CDI out."""

import math
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count as counter
from typing import Any

import numpy as np
import traitlets
from scipy.cluster.hierarchy import linkage

from ...common.cut_tree import CutTree
from ...common.validation import check_choice
from ...data.frames import counted
from ...data.fuzzy_generators import LAYOUTS, make_density_bias
from ...data.prepare import prepare
from ...fuzzy.descent import STARTS, Fit, coincide
from ...fuzzy.kernel import MASS
from ...fuzzy.overlap import overlap_spectrum, suggested_count
from ...fuzzy.settings import check_count, check_number, is_auto, number_or_auto
from ..base.component import command
from ..base.rows import RowState
from ..base.state import Playback
from ..base.wire import Packed
from ..dendrogram import Cut
from .common import FILM_BYTES, as_bytes, check_seed, key_frames
from .study import Problem, Start, Study

MOST_CENTERS = 40
SLIDER_CENTERS = 12
FRAMES_PER_STAGE = 20
# The sliders' ends, in units of the lightest FCM cluster's mass (for β, of that over N).
ALPHA_REACH, BETA_REACH = 0.4, 0.15

Steps = Generator[Any, None, None]
_serial = counter()


@dataclass(frozen=True, eq=False)
class Result:
    """What is on screen. Past the stable range, memberships are those of plain FCM."""

    study: Study
    alpha: float
    beta: float
    immune: Fit
    centers: np.ndarray
    membership: np.ndarray
    tree: CutTree
    serial: int

    def frames(self) -> tuple[np.ndarray, np.ndarray, int]:
        """The iterations that are played, their centres, and the frame at which FCM ends."""
        most = min(FRAMES_PER_STAGE, max(3, FILM_BYTES // self.membership.size // 2))
        plain, immune = self.study.plain.path, self.immune.path
        first = key_frames(len(plain), most)
        second = key_frames(len(immune), most)[1:] if self.alpha or self.beta else first[:0]
        centers = [plain[i].centers for i in first] + [immune[i].centers for i in second]
        return np.concatenate([first, first[-1] + second]), np.array(centers), len(first) - 1

    def numbers(self, groups: int) -> np.ndarray:
        """Each centre's cluster when they are merged into ``groups``: its largest member."""
        labels = self.tree.labels[min(groups, len(self.centers)) - 1]
        return np.argsort(self.tree.group_of_row)[labels[self.tree.group_of_row]]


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
    curves = Packed(help="The error against α and against β.")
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
        """The picture first and in one piece; what follows gives way to the next request."""
        study = self._current_study()
        if self.result is not None or not self._automatic:
            self._show(study)
        if automatic := self._automatic:
            given = [
                None if name in automatic else getattr(self, name) for name in ("alpha", "beta")
            ]
            try:
                alpha, beta = yield from study.choose(*given)
            except ValueError:
                # No β makes the given α stable, which the picture can say better than an error.
                alpha, beta = self.alpha, self.beta
            with self._quietly():
                self.update(
                    **{name: {"alpha": alpha, "beta": beta}[name] for name in self._automatic}
                )
            self._show(study)
        yield
        result, ends = self.result, (self.alpha_end, self.beta_end)
        curves = {
            "alpha": (yield from study.alpha_curve(result.beta, ends[0])),
            "beta": (yield from study.beta_curve(result.alpha, ends[1])),
            "known": study.problem.truth is not None,
        }
        limit = yield from study.limit(result.beta)
        self.update(curves=curves, status=self._describe(result, limit))

    def _current_study(self) -> Study:
        if self.preset and self._preset_shown != (self.preset, self.density_ratio):
            self._preset_shown = self.preset, self.density_ratio
            self.problem = preset_problem(*self._preset_shown)
            self._show_problem()
        if "n_centers" in self._guesses:
            self._settle("n_centers", self.problem.guess_count(self.random_state))
        start = Start(self.problem, self.n_centers, self.m, self.init, self.random_state)
        previous = self._study
        if previous is not None and previous.start == start:
            return previous
        self._study = study = Study(start, "m" in self._guesses, previous)
        if "m" in self._guesses and study.plain.m != start.m:
            study.start = replace(start, m=study.plain.m)
            self.notes = [
                *self.notes,
                f"Centres coincided at m = 2, so m starts at {study.plain.m:g}.",
            ]
        self._settle("m", study.plain.m)
        if previous is not None and previous.mass > 0:
            # Until they are chosen afresh, automatic values keep their relative strength.
            factor = study.mass / previous.mass
            with self._quietly():
                self.update(**{name: getattr(self, name) * factor for name in self._automatic})
        return study

    def _settle(self, name: str, value: Any) -> None:
        if name in self._guesses:
            self._guesses = self._guesses - {name}
            with self._quietly():
                setattr(self, name, value)

    def _show_problem(self) -> None:
        prepared = self.problem.prepared
        self.show_table(prepared.table, prepared.name_column)
        self.notes = [] if self.preset else prepared.notes

    def _show(self, study: Study) -> None:
        alpha, beta, axes = self.alpha, self.beta, (self.x_axis, self.y_axis)
        old, plane, rows = self.result, study.problem.plane, study.rows
        unchanged = old is not None and (old.study, old.alpha, old.beta) == (study, alpha, beta)
        if unchanged and self._drawn == (study.problem, axes):
            return
        result = old if unchanged else _solve(study, alpha, beta)
        count = len(result.centers)
        iterations, path, handover = result.frames()
        with self.hold_sync():
            if self._drawn != (study.problem, axes):
                self._drawn, truth = (study.problem, axes), study.problem.truth
                truth = None if truth is None else plane.project(truth, axes)
                self.points = plane.picture(axes) | {"truth": truth}
            self.fit = {
                "serial": result.serial,
                "path": plane.project(rows.units.outward(path), axes),
                "iterations": iterations,
                "handover": handover,
                "stable": result.immune.stable,
                "membership": as_bytes(result.membership),
                "numbers": np.array([result.numbers(k) for k in range(1, count + 1)]),
            }
            if unchanged:
                return
            same_count = old is not None and len(old.centers) == count
            groups = self.n_clusters if same_count else count
            # A slider that was stretched to hold a value must not shrink while it is dragged back.
            held = old is not None and old.study is study
            alpha_end = max(ALPHA_REACH * study.mass, alpha, held * self.alpha_end)
            beta_end = max(BETA_REACH * study.mass / rows.n, beta, held * self.beta_end)
            self.update(
                result=result,
                eigenvalues=overlap_spectrum(rows, result.centers),
                cluster_numbers=np.argsort(result.tree.group_of_row),
                cut_tree=result.tree,
                n_clusters=groups,
                alpha_end=_round_up(alpha_end),
                beta_end=_round_up(beta_end),
                most_centers=min(max(self.most_centers, count), rows.n),
                playing=False,
                position=1,
                progress=None,
            )
            self.status = self._describe(result, None)

    def _describe(self, result: Result, limit: float | None) -> str:
        study, immune = result.study, result.immune
        if not immune.stable:
            known = "" if limit is None else f" (0 to {limit:g} at this β)"
            return f"α is past the stable range{known}: centres run away. Showing plain FCM."
        suggested = suggested_count(self.eigenvalues)
        parts = [f"The eigengap suggests {counted(suggested, 'cluster')}."]
        if study.problem.truth is not None:
            errors = study.error(immune.centers), study.error(study.plain.centers)
            parts.insert(0, "Centre error {:.3g} with FCM-CDI, {:.3g} with FCM.".format(*errors))
        if coincide(immune.centers, immune.totals):
            parts.append("Some centres coincide: lower m or β, or ask for fewer.")
        return " ".join(parts)


def preset_problem(layout: str, ratio: float | None) -> Problem:
    """One of the generator's layouts, with its true centres."""
    blobs = make_density_bias(layout, ratio)
    table = {"x": blobs.data[:, 0], "y": blobs.data[:, 1], "true cluster": blobs.target}
    return Problem(prepare(table, columns=["x", "y"], scaling="none"), blobs.centers)


def _solve(study: Study, alpha: float, beta: float) -> Result:
    immune = study.fit(alpha, beta)
    centers = (immune if immune.stable else study.plain).centers
    membership = study.rows.membership(centers, study.plain.m)
    merges = np.empty((0, 4))
    if len(centers) > 1:
        merges = linkage(centers, "average") * [1, 1, study.rows.units.length, 1]
    # Plain FCM's sizes, so that a merged cluster keeps its colour while α and β move.
    tree = CutTree.from_linkage(merges, study.plain.totals[:, MASS], MOST_CENTERS)
    return Result(study, alpha, beta, immune, centers, membership, tree, next(_serial))


def _round_up(end: float) -> float:
    """A round end for a slider, so that its 200 steps are round too."""
    end = max(end, 1e-12)
    unit = 10.0 ** math.floor(math.log10(end))
    return next(
        step * unit for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * unit >= end * (1 - 1e-9)
    )
