"""One plain FCM fit, and what α and β make of it."""

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from ..analysis.fuzzy_scores import center_error
from ..common.steps import Steps, finish
from . import tuning
from .descent import Fit, descend
from .rows import Rows

CURVE_POINTS = 25
SAMPLE_ROWS = 5000


class PlainFit:
    """``truth`` has the true centres, or is None.

    ``rng`` is as the fit left it. Using copies of it keeps every result equal to `FCMCDI`'s.
    """

    def __init__(self, rows: Rows, fit: Fit, rng: np.random.Generator, truth: Any) -> None:
        self.rows, self.fit, self._rng, self.truth = rows.shaped(fit.shapes), fit, rng, truth
        self.mass = tuning.lightest_mass(fit)

    def immune(self, alpha: float, beta: float, max_iter: int = 1000) -> Steps[Fit]:
        """FCM-CDI, from here."""
        return descend(self.rows, self.fit.centers, self.fit.m, alpha, beta, max_iter)

    def choose(self, alpha: float | None, beta: float | None) -> Steps[tuple[float, float]]:
        """Both settings, with an automatic value in place of None."""
        rng = copy.deepcopy(self._rng)
        try:
            return (yield from tuning.fit_immune(self.rows, self.fit, alpha, beta, rng))[1:]
        except ValueError:
            # No β makes the given α stable, which the picture says better than an error.
            return alpha or 0.0, beta or 0.0

    def error(self, centers: np.ndarray) -> float:
        """The paper's centre error, against the true centres or else the means of a mixture."""
        return center_error(centers, self._reference) * self.rows.units.length

    def limit(self, beta: float) -> Steps[float]:
        """The largest stable α."""
        return tuning.stable_limit(self.rows, self.fit, beta)

    def alpha_curve(self, beta: float, end: float) -> Steps[dict[str, Any]]:
        """The error at α from 0 to the stable limit, with β fixed."""
        limit = yield from self.limit(beta)
        alphas = np.linspace(0, min(limit, end), CURVE_POINTS)
        curve = yield from self._curve(alphas, lambda alpha: (alpha, beta))
        return curve | {"unstable": [[limit, end]] if limit < end else []}

    def beta_curve(self, alpha: float, end: float) -> Steps[dict[str, Any]]:
        """The error at β from 0 to ``end``, with α fixed."""
        betas = np.linspace(0, end, CURVE_POINTS)
        curve = yield from self._curve(betas, lambda beta: (alpha, beta))
        edges = np.concatenate([[0], (betas[1:] + betas[:-1]) / 2, [end]])
        changes = np.diff(np.isnan(curve["errors"]), prepend=False, append=False)
        return curve | {"unstable": edges[changes].reshape(-1, 2).tolist()}

    def _curve(self, values: np.ndarray, strengths: Callable[[float], tuple]) -> Steps[Any]:
        (rows, start), errors = self._sample, []
        for alpha, beta in map(strengths, values):
            fit = yield from descend(rows, start, self.fit.m, alpha, beta, tol=1e-4)
            moved = self.fit.centers + fit.centers - start
            errors.append(self.error(moved) if fit.stable else np.nan)
        return {"values": values, "errors": np.array(errors), "plain": self.error(self.fit.centers)}

    @cached_property
    def _reference(self) -> np.ndarray:
        if self.truth is not None:
            return self.rows.project(self.rows.units.inward(self.truth))
        return tuning.reference_centers(self.rows, self.fit, copy.deepcopy(self._rng))[0]

    @cached_property
    def _sample(self) -> tuple[Rows, np.ndarray]:
        """Rows that stand for all in the curves, and their own FCM centres."""
        if self.rows.n <= SAMPLE_ROWS:
            return self.rows, self.fit.centers
        rows = self.rows.sample(SAMPLE_ROWS, copy.deepcopy(self._rng))
        return rows, finish(descend(rows, self.fit.centers, self.fit.m)).centers
