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


class Forecast(NamedTuple):
    """Where rolling downhill on the model ends, and the model's curvature there."""

    u: np.ndarray
    hessian: np.ndarray
    at_rest: bool


class Surrogate:
    """The model round one place. ``length`` is where the search for a length scale starts."""

    def __init__(
        self,
        centre: np.ndarray,
        points: np.ndarray,
        values: np.ndarray,
        gradients: np.ndarray,
        length: float,
        tune: bool = True,
    ) -> None:
        self.centre, self.points = centre, points
        self.reach = max(float(np.sqrt(((points - centre) ** 2).sum(axis=1).max())), 1e-9)
        values = values - values.mean()
        shortest, longest = self.reach / 6, self.reach * 6
        self.length = min(max(length, shortest), longest)
        self.weights, misfit = _fit(points, values, gradients, self.length)
        for ratio in (LENGTH_RATIO, 1 / LENGTH_RATIO) if tune else ():
            start = self.length
            while shortest <= self.length * ratio <= longest:
                weights, other = _fit(points, values, gradients, self.length * ratio)
                if not other < misfit:
                    break
                self.weights, misfit, self.length = weights, other, self.length * ratio
            if self.length != start:
                break

    def gradient(self, u: np.ndarray) -> np.ndarray:
        """The model's gradient."""
        return _predict(self.points, self.weights, self.length, u)[1]

    def roll(self, start: np.ndarray, stride: float, pinned: bool = False) -> Forecast:
        """Go downhill in steps of at most ``stride``, until rest or the edge of the data.

        If ``pinned``, stay on every wall that is touched.
        """
        stride = min(stride, self.length / 2)
        model = self.points, self.weights, self.length
        return Forecast(*_roll(*model, start, stride, self.centre, self.reach, pinned))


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
        matrix[i, i] += 1e-11
        weights[i] = data[i]
    if not solve_in_place(matrix, weights):
        return np.zeros(n), np.inf
    misfit = n * np.log(max(dot(data, weights, n), 1e-300)) - 2 * count * d * np.log(length)
    for i in range(n):
        misfit += 2 * np.log(matrix[i, i])
    return weights, misfit


@kernel(fastmath=REORDER)
def _predict(
    points: np.ndarray, weights: np.ndarray, length: float, u: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    count, d = points.shape
    value, gradient, hessian, r = 0.0, np.zeros(d), np.zeros((d, d)), np.empty(d)
    for i in range(count):
        row = i * (d + 1)
        along = 0.0
        for a in range(d):
            r[a] = (u[a] - points[i, a]) / length
            along += r[a] * weights[row + 1 + a]
        k0, k1, k2, k3 = _kernel(dot(r, r, d) / 2)
        value += weights[row] * k0 - k1 * along
        first, second = weights[row] * k1 - k2 * along, weights[row] * k2 - k3 * along
        for a in range(d):
            gradient[a] += (first * r[a] - k1 * weights[row + 1 + a]) / length
            hessian[a, a] += first / (length * length)
            for b in range(d):
                mixed = r[a] * weights[row + 1 + b] + r[b] * weights[row + 1 + a]
                hessian[a, b] += (second * r[a] * r[b] - k2 * mixed) / (length * length)
    return value, gradient, hessian


@kernel()
def _roll(
    points: np.ndarray,
    weights: np.ndarray,
    length: float,
    u: np.ndarray,
    stride: float,
    centre: np.ndarray,
    reach: float,
    pinned: bool,
) -> tuple[np.ndarray, np.ndarray, bool]:
    value, gradient, hessian = _predict(points, weights, length, u)
    limit = stride
    for _ in range(60):
        for a in range(len(u)):
            if pinned and not 0 < u[a] < 1:
                gradient[a] = 1 - 2 * u[a]
        step = newton_step(u, gradient, hessian)
        size = np.sqrt(dot(step, step, len(u)))
        if min(size, limit) < 1e-5 * stride:
            return u, hessian, True
        trial, _ = advance(u, step, min(1.0, limit / size))
        away = 0.0
        for a in range(len(u)):
            away += (trial[a] - centre[a]) ** 2
        trial_value, trial_gradient, trial_hessian = _predict(points, weights, length, trial)
        if not trial_value < value:
            limit = min(limit, size) / 4
        elif away > (0.8 * reach) ** 2:
            break
        else:
            u, value, gradient, hessian = trial, trial_value, trial_gradient, trial_hessian
            limit = min(2 * limit, stride)
    return u, hessian, False
