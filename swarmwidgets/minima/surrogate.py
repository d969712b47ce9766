"""A local model of the function that predicts minima without calling it.

The model is a Gaussian process fitted to the values and gradients of the nearest evaluated
points. Its one length scale is chosen by maximum likelihood. It only proposes places to look:
nothing is reported on its word.
"""

from typing import NamedTuple

import numpy as np

from ..common.kernels import kernel
from .newton import REORDER, advance, dot, newton_step, solve_in_place

LENGTH_RATIO = 1.5
LENGTH_RANGE = 6
"""The length scale stays within this factor of the reach of a model's points."""
TRUSTED_REACH = 0.8
"""Rolling stops at this share of the reach: beyond it the model extrapolates."""
AT_REST = 1e-3
"""The step, as a share of the stride, at which rolling has ended."""
MOST_ROLLING_STEPS = 60
NUGGET = 1e-11
"""Keeps the covariance positive definite under rounding."""
TUNE_EVERY = 4
"""In a survey, one model in so many chooses the length scale for the next."""


class Forecast(NamedTuple):
    """Where rolling downhill on the model ends, and the model's curvature there."""

    u: np.ndarray
    hessian: np.ndarray
    at_rest: bool


class Surrogate(NamedTuple):
    """The model round one place."""

    centre: np.ndarray
    reach: float
    points: np.ndarray
    weights: np.ndarray
    length: float


@kernel()
def fit_surrogate(
    centre: np.ndarray,
    points: np.ndarray,
    values: np.ndarray,
    gradients: np.ndarray,
    near: np.ndarray,
    length: float,
    tune: bool,
) -> Surrogate:
    """Fit the rows ``near``. With ``tune``, a likelier length scale is sought from ``length``."""
    count, d = len(near), len(centre)
    chosen, heights, slopes = np.empty((count, d)), np.empty(count), np.empty((count, d))
    reach, mean = 1e-9, 0.0
    for i, row in enumerate(near):
        square, mean = 0.0, mean + values[row] / count
        for a in range(d):
            chosen[i, a], slopes[i, a] = points[row, a], gradients[row, a]
            square += (points[row, a] - centre[a]) ** 2
        reach = max(reach, np.sqrt(square))
    for i, row in enumerate(near):
        heights[i] = values[row] - mean
    shortest, longest = reach / LENGTH_RANGE, reach * LENGTH_RANGE
    first = length = min(max(length, shortest), longest)
    weights, misfit = _fit(chosen, heights, slopes, length)
    for ratio in (LENGTH_RATIO, 1 / LENGTH_RATIO):
        if length != first or not tune:
            break
        while shortest <= length * ratio <= longest:
            other_weights, other = _fit(chosen, heights, slopes, length * ratio)
            if not other < misfit:
                break
            weights, misfit, length = other_weights, other, length * ratio
    return Surrogate(centre, reach, chosen, weights, length)


@kernel()
def survey(
    points: np.ndarray,
    values: np.ndarray,
    gradients: np.ndarray,
    neighbours: np.ndarray,
    starts: np.ndarray,
    waiting: np.ndarray,
    length: float,
    stride: float,
    pinned: bool,
    most_models: int,
) -> tuple[np.ndarray, float]:
    """Where the ``waiting`` points roll to rest from their ``starts``, and the last length scale.

    Each row of ``neighbours`` whose first point is waiting gets a model, good for its inner half.
    """
    rests, count, models = np.empty_like(points), 0, 0
    for near in neighbours:
        if not waiting[near[0]] or models == most_models:
            continue
        tune = models % TUNE_EVERY == 0
        model = fit_surrogate(points[near[0]], points, values, gradients, near, length, tune)
        length, models = model.length, models + 1
        for row in near[: (len(near) + 1) // 2]:
            if waiting[row]:
                forecast = roll(model, starts[row], stride, pinned)
                for a in range(len(forecast.u)):
                    rests[count, a] = forecast.u[a]
                count, waiting[row] = count + forecast.at_rest, False
    return rests[:count], length


@kernel(fastmath=REORDER)
def _kernel(half_square: float) -> tuple[float, float, float, float]:
    """The rational quadratic kernel and three derivatives, in half the squared distance."""
    t = 1 / (1 + half_square / 2)
    value = t * t
    return value, -value * t, 1.5 * value * t * t, -3 * value * t * t * t


@kernel(fastmath=REORDER)
def _fit(
    points: np.ndarray, values: np.ndarray, gradients: np.ndarray, length: float
) -> tuple[np.ndarray, float]:
    """Interpolation weights and minus twice the log likelihood, up to a constant."""
    count, d = points.shape
    n = count * (d + 1)
    matrix, data, weights, r = np.empty((n, n)), np.empty(n), np.empty(n), np.empty(d)
    for i in range(count):
        row = i * (d + 1)
        for j in range(i + 1):
            column = j * (d + 1)
            for a in range(d):
                r[a] = (points[i, a] - points[j, a]) / length
            k0, k1, k2, _ = _kernel(dot(r, r, d) / 2)
            matrix[row, column] = k0 + 1  # the constant stands for an unknown mean
            for a in range(d):
                matrix[row, column + 1 + a] = -k1 * r[a]
                matrix[row + 1 + a, column] = k1 * r[a]
                for b in range(d):
                    matrix[row + 1 + a, column + 1 + b] = -k2 * r[a] * r[b]
                matrix[row + 1 + a, column + 1 + a] -= k1
        data[row] = values[i]
        for a in range(d):
            data[row + 1 + a] = gradients[i, a] * length
    for i in range(n):
        matrix[i, i] += NUGGET
        weights[i] = data[i]
    if not solve_in_place(matrix, weights):
        return np.zeros(n), np.inf
    misfit = n * np.log(max(dot(data, weights, n), 1e-300)) - 2 * count * d * np.log(length)
    for i in range(n):
        misfit += 2 * np.log(matrix[i, i])
    return weights, misfit


@kernel(fastmath=REORDER)
def predict(model: Surrogate, u: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
    """The model's value, less a constant, with its gradient and Hessian."""
    points, weights, inverse = model.points, model.weights, 1 / model.length
    count, d = points.shape
    value, gradient, hessian, r = 0.0, np.zeros(d), np.zeros((d, d)), np.empty(d)
    for i in range(count):
        row = i * (d + 1)
        along = 0.0
        for a in range(d):
            r[a] = (u[a] - points[i, a]) * inverse
            along += r[a] * weights[row + 1 + a]
        k0, k1, k2, k3 = _kernel(dot(r, r, d) / 2)
        value += weights[row] * k0 - k1 * along
        first, second = weights[row] * k1 - k2 * along, weights[row] * k2 - k3 * along
        for a in range(d):
            weight = weights[row + 1 + a]
            gradient[a] += (first * r[a] - k1 * weight) * inverse
            hessian[a, a] += first
            across = second * r[a] - k2 * weight
            for b in range(a + 1):
                hessian[a, b] += across * r[b] - k2 * r[a] * weights[row + 1 + b]
    for a in range(d):
        for b in range(a + 1):
            hessian[a, b] = hessian[b, a] = hessian[a, b] * inverse**2
    return value, gradient, hessian


@kernel()
def roll(model: Surrogate, u: np.ndarray, stride: float, pinned: bool) -> Forecast:
    """Go downhill in steps of at most ``stride``, until rest or the edge of the data.

    If ``pinned``, stay on every wall that is touched.
    """
    value, gradient, hessian = predict(model, u)
    limit = stride = min(stride, model.length / 2)
    for _ in range(MOST_ROLLING_STEPS):
        for a in range(len(u)):
            if pinned and not 0 < u[a] < 1:
                gradient[a] = 1 - 2 * u[a]
        step = newton_step(u, gradient, hessian)
        size = np.sqrt(dot(step, step, len(u)))
        if min(size, limit) < AT_REST * stride:
            return Forecast(advance(u, step, 1.0)[0] if size < limit else u, hessian, True)
        trial, _ = advance(u, step, min(1.0, limit / size))
        away = 0.0
        for a in range(len(u)):
            away += (trial[a] - model.centre[a]) ** 2
        trial_value, trial_gradient, trial_hessian = predict(model, trial)
        if not trial_value < value:
            limit = min(limit, size) / 4
        elif away > (TRUSTED_REACH * model.reach) ** 2:
            break
        else:
            u, value, gradient, hessian = trial, trial_value, trial_gradient, trial_hessian
            limit = min(2 * limit, stride)
    return Forecast(u, hessian, False)
