"""The computations behind the density-bias dashboard, each kept until its inputs change."""

import copy
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from ...analysis.fuzzy_scores import center_error
from ...common.steps import finish
from ...data.prepare import Prepared
from ...fuzzy import tuning
from ...fuzzy.descent import Fit, Step, descend, search
from ...fuzzy.overlap import count_from_surplus, overlap_spectrum
from ...fuzzy.rows import Rows
from ...scenes.plane import Plane
from .common import class_codes, dense_values

CURVE_POINTS = 25
CURVE_ROWS = 5000
# The count is guessed from the overlap of this many centres.
SURPLUS_CENTERS = 12
MOST_CLASSES = 40


class Problem:
    """A prepared table and, where they are known, its true centres in the same units."""

    def __init__(self, prepared: Prepared, truth: Any = None) -> None:
        self.prepared = prepared
        self.values = dense_values(prepared)
        self.plane = Plane(self.values, prepared.columns, prepared.scaling != "none")
        self.truth = self._true_centers(prepared.label_column if truth is None else truth)

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.values)

    def guess_count(self, seed: int) -> Generator[Step, None, int]:
        """The number of known classes or, failing that, what the eigengap suggests."""
        if self.truth is not None:
            return min(len(self.truth), self.rows.n)
        count, rng = min(SURPLUS_CENTERS, self.rows.n // 8 + 2), np.random.default_rng(seed)
        rows = self.rows.sample(CURVE_ROWS, rng)
        surplus = yield from search(rows, count, 2.0, rng, tol=1e-3, sharpen=True)
        return max(2, count_from_surplus(overlap_spectrum(rows, surplus.centers)))

    def picture(self, axes: tuple[str, str]) -> dict[str, Any]:
        """The rows and the true centres, as they are drawn."""
        truth = None if self.truth is None else self.plane.project(self.truth, axes)
        return self.plane.picture(axes) | {"truth": truth}

    def rescale(self, points: np.ndarray, to_original: bool) -> np.ndarray:
        """Between the table's units and the scaled ones, which rank every column alike."""
        if self.prepared.scaling == "none":
            return points
        original, moved = self.prepared.original(self.prepared.columns), np.empty_like(points)
        for column, (given, scaled) in enumerate(zip(original.T, self.values.T, strict=True)):
            known = ~np.isnan(given)
            scales = np.sort(given[known]), np.sort(scaled[known])
            source, target = scales[::-1] if to_original else scales
            moved[:, column] = np.interp(points[:, column], source, target)
        return moved

    def _true_centers(self, truth: Any) -> np.ndarray | None:
        if truth is None:
            return None
        if np.ndim(truth) == 2:
            centers, width = np.asarray(truth, dtype=float), self.values.shape[1]
            if centers.shape[1] != width or not centers.size or not np.isfinite(centers).all():
                raise ValueError(f"True centres need {width} finite numbers each, one per column.")
            return self.rescale(centers, to_original=False)
        codes = class_codes(truth, self.prepared.table)
        if not 0 <= codes.max() < MOST_CLASSES:
            if truth is self.prepared.label_column:
                return None
            raise ValueError(f"truth needs 1 to {MOST_CLASSES} classes; got {codes.max() + 1}.")
        return np.array(
            [self.values[codes == code].mean(axis=0) for code in range(codes.max() + 1)]
        )


@dataclass(frozen=True)
class Start:
    """Everything that the plain FCM fit depends on."""

    problem: Problem
    count: int
    m: float
    init: str
    seed: int


class Study:
    """One plain FCM fit, and what α and β make of it.

    ``rng`` is as that fit left it. Using copies keeps every result equal to `FCMCDI`'s.
    """

    def __init__(self, start: Start, plain: Fit, rng: np.random.Generator) -> None:
        self.start, self.problem, self.rows = start, start.problem, start.problem.rows
        self.plain, self._rng = plain, rng
        self.mass = tuning.lightest_mass(self.plain)
        self._curves: dict[str, tuple[Any, dict[str, Any]]] = {}
        self._limits: dict[float, float] = {}
        self._choices: dict[tuple[float | None, float | None], tuple[float, float]] = {}

    def fit(self, alpha: float, beta: float, max_iter: int = 1000) -> Generator[Step, None, Fit]:
        """FCM-CDI, from the plain fit."""
        return descend(self.rows, self.plain.centers, self.plain.m, alpha, beta, max_iter)

    def choose(
        self, alpha: float | None, beta: float | None
    ) -> Generator[Step, None, tuple[float, float]]:
        """Both settings, with an automatic value in place of None."""
        if (alpha, beta) not in self._choices:
            steps = tuning.fit_immune(self.rows, self.plain, alpha, beta, copy.deepcopy(self._rng))
            self._choices[alpha, beta] = (yield from steps)[1:]
        return self._choices[alpha, beta]

    @cached_property
    def reference(self) -> np.ndarray:
        """The true centres or, in their place, the means of a mixture; in the rows' units."""
        if self.problem.truth is not None:
            return self.rows.units.inward(self.problem.truth)
        return tuning.reference_centers(self.rows, self.plain, copy.deepcopy(self._rng))

    def error(self, centers: np.ndarray) -> float:
        """The paper's centre error, against `reference`."""
        return center_error(centers, self.reference) * self.rows.units.length

    def limit(self, beta: float) -> Generator[Step, None, float]:
        """The largest stable α."""
        if beta not in self._limits:
            self._limits[beta] = yield from tuning.stable_limit(self.rows, self.plain, beta)
        return self._limits[beta]

    def alpha_curve(self, beta: float, end: float) -> Generator[Step, None, dict[str, Any]]:
        """The error at α from 0 to the stable limit, with β fixed."""
        limit = yield from self.limit(beta)
        alphas = np.linspace(0, min(limit, end), CURVE_POINTS)
        curve = yield from self._curve("alpha", (beta, end), alphas, lambda alpha: (alpha, beta))
        return curve | {"unstable": [[limit, end]] if limit < end else []}

    def beta_curve(self, alpha: float, end: float) -> Generator[Step, None, dict[str, Any]]:
        """The error at β from 0 to ``end``, with α fixed."""
        betas = np.linspace(0, end, CURVE_POINTS)
        curve = yield from self._curve("beta", (alpha, end), betas, lambda beta: (alpha, beta))
        edges = np.concatenate([[0], (betas[1:] + betas[:-1]) / 2, [end]])
        changes = np.diff(np.isnan(curve["errors"]), prepend=False, append=False)
        return curve | {"unstable": edges[changes].reshape(-1, 2).tolist()}

    def _curve(
        self, name: str, key: Any, values: np.ndarray, settings: Callable[[float], tuple]
    ) -> Generator[Step, None, dict[str, Any]]:
        if self._curves.get(name, (None,))[0] != key:
            rows, start = self._sample
            errors = []
            for value in values:
                alpha, beta = settings(value)
                fit = yield from descend(rows, start, self.plain.m, alpha, beta, tol=1e-4)
                moved = self.plain.centers + fit.centers - start
                errors.append(self.error(moved) if fit.stable else np.nan)
            plain = self.error(self.plain.centers)
            self._curves[name] = key, {"values": values, "errors": np.array(errors), "plain": plain}
        return self._curves[name][1]

    @cached_property
    def _sample(self) -> tuple[Rows, np.ndarray]:
        """Rows that stand for all in the curves, and their own FCM centres."""
        if self.rows.n <= CURVE_ROWS:
            return self.rows, self.plain.centers
        rows = self.rows.sample(CURVE_ROWS, copy.deepcopy(self._rng))
        return rows, finish(descend(rows, self.plain.centers, self.plain.m)).centers

    def take_colours_of(self, previous: "Study") -> None:
        """Renumber the centres, so that a cluster keeps its colour while a slider moves."""
        before = self.rows.units.inward(previous.rows.units.outward(previous.plain.centers))
        kept = linear_sum_assignment(cdist(before[: self.start.count], self.plain.centers))[1]
        order = np.concatenate([kept, np.setdiff1d(np.arange(self.start.count), kept)])
        path = [step._replace(centers=step.centers[order]) for step in self.plain.path]
        self.plain = self.plain._replace(path=path, totals=self.plain.totals[order])
