"""A first look at the function, for faults that would otherwise turn into false minima."""

from collections.abc import Callable

import numpy as np

Values = Callable[[np.ndarray], np.ndarray]

MAX_NOISE = 1e-6
"""The most noise, relative to the spread of the values, that the search can work through."""


def _direction(dimensions: int) -> np.ndarray:
    oblique = np.cos(np.arange(dimensions) + 0.7)
    return oblique / np.linalg.norm(oblique)


def measure_noise(values_at: Values, places: np.ndarray, scale: float, rounding: float) -> float:
    """Noise beyond ``rounding``, from fourth differences along a very short line.

    A second and third place are tried before believing it, since a line may cross a crease.
    """
    line = 1e-5 * np.arange(6)[:, None] * _direction(places.shape[1])
    estimates = []
    for place in places[:3]:
        values = values_at(place + line)
        if values.max() < np.inf and np.ptp(values) > 0:
            estimates.append(float(abs(np.diff(values, 4)).max()) / 4)
            if estimates[-1] <= 100 * rounding * max(abs(values[0]), 1):
                return 0.0
    noise = float(np.median(estimates)) if len(estimates) > 1 else 0.0
    if noise > MAX_NOISE and min(estimates) > MAX_NOISE / 10:
        raise ValueError(
            f"fun is noisy: its values jump by about {noise * scale:.1g} between points a "
            "hundred-thousandth of the box apart, so nearly every point is a local minimum. Fix "
            "its random seed, remove rounding, tighten its solver, or narrow the bounds."
        )
    return min(noise, MAX_NOISE)


def check_gradient(
    values_at: Values, places: np.ndarray, gradients: np.ndarray, step: float
) -> None:
    """Refuse a ``jac`` that is not the gradient of ``fun``."""
    offset = step * _direction(places.shape[1])
    sloping = np.flatnonzero(gradients.any(axis=1))[:6]
    wrong = 0
    for tried, index in enumerate(sloping, 1):
        behind, ahead = values_at(np.array([places[index] - offset, places[index] + offset]))
        if max(behind, ahead) == np.inf or behind == ahead:
            continue
        error = abs((ahead - behind) / 2 - gradients[index] @ offset)
        wrong += error > 0.02 * step * np.linalg.norm(gradients[index])
        if tried >= 2 and not wrong:
            return
    if wrong >= 4:
        raise ValueError(
            f"jac disagrees with the slope of fun at {wrong} of {len(sloping)} points tried. "
            "Correct it, or pass jac=None to use finite differences."
        )
