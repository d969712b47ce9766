"""Minima of a noisy function: the middle of a cloud that is held just wide enough to feel them."""

from typing import NamedTuple

import numpy as np

from .archive import Minimum
from .checks import scatter_at
from .descent import norm
from .evolution import Evolution, careful_cloud
from .objective import Point, slopeless
from .settle import LONGEST_STRIDE, Settler
from .verify import ACCURACY

SIGNAL = 10
"""The cloud is widened when its values spread less than this many times their scatter."""
WIDENING = 1.25
MEASURE_EVERY = 8
"""Generations between measurements of the scatter, which may differ from place to place."""
HOLD, HOLD_PER_VARIABLE = 16, 4
"""For how many generations the cloud's middle is averaged."""
MOST_HOLDS = 6
STILL = 0.5
"""The middle is at rest when it moves less than this many of the cloud's deviations."""
WIDEST = 0.15
"""A cloud that must be this wide to feel anything stands on flat ground."""
PROBES = (2, 4)
"""In deviations of the cloud. The ground must rise clearly at one of them, in every direction."""
REPEATS, CLEAR = 16, 1.5
"""Means of so many calls differ clearly at this many times the scatter: four standard errors."""


class Generation(NamedTuple):
    middle: np.ndarray
    points: np.ndarray
    values: np.ndarray


class NoisySettler(Settler):
    """A dip that is shallower than a few times the scatter is not a minimum."""

    def settle(self, u: np.ndarray, spacing: float) -> Minimum | None:
        objective, d = self.objective, len(u)
        size, start = min(spacing / 4, LONGEST_STRIDE), slopeless(u, np.inf)
        cloud = careful_cloud(objective, start, size, self.archive.rng)
        hold, scatter = HOLD + HOLD_PER_VARIABLE * d, objective.scatter
        held: list[Generation] = []
        self.trail = []
        for count, (points, values) in enumerate(cloud.generations()):
            self.trail.append(slopeless(cloud.mean.clip(0, 1), cloud.best.f))
            if known := self.archive.holding(cloud.mean):
                return known
            if count % MEASURE_EVERY == 0:
                here = scatter_at(objective.values, cloud.best.u, ~objective.box.whole)
                scatter = (scatter + (here or objective.scatter)) / 2
            if cloud.extent < ACCURACY / 10:  # the noise vanishes at this minimum
                return self.archive.add(self._average_at(cloud.mean), 3 * ACCURACY)
            if held or cloud.spread < SIGNAL * scatter:
                held.append(Generation(cloud.mean.copy(), points, values))
            if cloud.spread < SIGNAL * scatter:
                cloud.size = min(cloud.size * WIDENING, WIDEST)
            is_due = held and len(held) % hold == 0
            if is_due and (_is_at_rest(cloud, held[-hold:]) or len(held) == MOST_HOLDS * hold):
                break
        last = Generation(cloud.mean, points, values)
        return self._keep(cloud, held[-hold:] or [last], scatter)

    def confirm(self, cloud: Evolution) -> Minimum | None:
        return self.settle(cloud.mean.clip(0, 1), 4 * cloud.size)

    def polish(self) -> None:
        """Nothing: the minima are as precise as the noise allows."""

    def _keep(self, cloud: Evolution, held: list[Generation], scatter: float) -> Minimum | None:
        archive, smooth = self.archive, ~self.objective.box.whole
        point = self._average_at(np.mean([generation.middle for generation in held], axis=0))
        point = point if point.f < np.inf else cloud.best
        steps = _axes_of_curvature(cloud, held, smooth)
        rises = np.array([self._rise(point, step, scatter) for step in [*steps, *-steps]])
        widths = np.linalg.norm(steps, axis=0)
        radius, is_level = norm(widths), (rises == 0).any() or widths.max() > WIDEST
        if _is_at_rest(cloud, held) and (rises > 0).all() and not is_level:
            return archive.add(point, 1.5 * radius, error=widths)
        if not archive.is_doubtful(point.u, max(radius, WIDEST * is_level)):
            (archive.level if is_level else archive.unclear).append(point)
        return None

    def _average_at(self, u: np.ndarray) -> Point:
        places, values = self.objective.visit(np.tile(u, (REPEATS, 1)))
        return slopeless(places[0], values.mean())

    def _rise(self, point: Point, step: np.ndarray, scatter: float) -> float:
        """The first clear change of value a few steps away, or 0 if there is none."""
        for length in PROBES:
            other = self._average_at(point.u + length * step)
            if norm(other.u - point.u) < length * norm(step) / 4:
                return np.inf  # a wall or border is in the way
            if abs(other.f - point.f) > CLEAR * scatter:
                return other.f - point.f
        return 0.0


def _is_at_rest(cloud: Evolution, held: list[Generation]) -> bool:
    middles, half = np.array([generation.middle for generation in held]), len(held) // 2
    if not half:
        return False
    drift = middles[half:].mean(axis=0) - middles[:half].mean(axis=0)
    return norm(np.linalg.solve(cloud.shape, drift)) < STILL * cloud.extent


def _axes_of_curvature(cloud: Evolution, held: list[Generation], smooth: np.ndarray) -> np.ndarray:
    """Steps of one deviation of the cloud, along the axes of a quadratic fitted to its values.

    A level valley is one of those axes, which the cloud's own need not be.
    """
    frame = cloud.size * np.linalg.qr(cloud.shape[smooth].T).R
    _, points, values = (np.concatenate(column) for column in zip(*held, strict=True))
    defined, count = values < np.inf, len(frame)
    z = np.linalg.solve(frame.T, (points[defined] - cloud.mean)[:, smooth].T).T
    first, second = np.triu_indices(count)
    terms = np.column_stack([z[:, first] * z[:, second], z, np.ones(len(z))])
    hessian, steps = np.zeros((count, count)), np.zeros((count, len(smooth)))
    hessian[first, second] = np.linalg.lstsq(terms, values[defined])[0][: len(first)]
    steps[:, smooth] = np.linalg.eigh(hessian + hessian.T)[1].T @ frame
    return steps
