"""A first look at the function, for what would otherwise turn into false minima."""

from collections.abc import Callable

import numpy as np

Values = Callable[[np.ndarray], np.ndarray]

REPEATS = 8
"""Calls at one point that measure a random function's scatter."""
PLACES = 3
"""A line may cross a crease, so this many are tried."""
COARSE_LINE, FINE_LINE = 1e-5, 1e-9
"""The steps of two lines. Noise is as large along both; the function's own detail is not."""
NOISE_PERSISTS = 0.1
GRADIENT_PLACES, MOST_WRONG_GRADIENTS = 6, 3
GRADIENT_ERROR = 0.02


def _direction(place: np.ndarray, smooth: np.ndarray) -> np.ndarray:
    """An oblique direction along the ``smooth`` coordinates, away from the nearest walls."""
    oblique = abs(np.cos(np.arange(len(place)) + 0.7)) * np.where(place > 0.5, -1, 1) * smooth
    return oblique / (np.linalg.norm(oblique) or 1)


def scatter_at(values_at: Values, place: np.ndarray, smooth: np.ndarray) -> float:
    """The standard deviation of values so close together that only noise tells them apart."""
    values = values_at(place + FINE_LINE * np.arange(REPEATS)[:, None] * _direction(place, smooth))
    values = values[values < np.inf]
    return float(np.std(values - values[0], ddof=1)) if len(values) > 1 else 0.0


def measure_noise(
    values_at: Values, places: np.ndarray, smooth: np.ndarray, rounding: float
) -> float:
    """The error of a value beyond ``rounding``, at the first few ``places``.

    A random function differs between calls at one point. One that rounds, or seeds its own
    generator, does not, but it jumps between points however close they are.
    """
    places = places[:PLACES]
    if len(set(values_at(np.tile(places[0], (3, 1))))) > 1:
        return max(scatter_at(values_at, place, np.zeros_like(smooth)) for place in places)
    jumps = []
    for place in places if smooth.any() else ():
        line = np.arange(6)[:, None] * _direction(place, smooth)
        coarse = values_at(place + COARSE_LINE * line)
        if not (coarse.max() < np.inf and np.ptp(coarse) > 0):
            continue
        if _jumps(coarse) <= 100 * max(rounding, np.finfo(float).eps * abs(coarse[0])):
            return 0.0
        fine = values_at(place + FINE_LINE * line)
        is_detail = np.ptp(fine) > 0 and _jumps(fine) < NOISE_PERSISTS * _jumps(coarse)
        jumps.append(0.0 if is_detail else _jumps(coarse))
    return float(np.median(jumps)) if len(jumps) > 1 else 0.0


def _jumps(values: np.ndarray) -> float:
    """The size of errors, from fourth differences, in which a smooth function hardly shows."""
    return float(abs(np.diff(values, 4)).max()) / 4


def check_gradient(evaluate: Callable, places: np.ndarray, smooth: np.ndarray, step: float) -> None:
    """Refuse a ``jac`` that is not the gradient of ``fun``."""
    wrong = 0
    places = places[:: max(1, len(places) // GRADIENT_PLACES)][:GRADIENT_PLACES]
    for tried, place in enumerate(places if smooth.any() else (), 1):
        offset = 10 * step * _direction(place, smooth)
        (start, end), gradients = evaluate(np.array([place, place + offset]))
        if end == np.inf or start == end:
            continue
        gradient = gradients.mean(axis=0)
        error = abs(end - start - gradient @ offset)
        wrong += error > GRADIENT_ERROR * 10 * step * np.linalg.norm(gradient)
        if tried >= 2 and not wrong:
            return
    if wrong > MOST_WRONG_GRADIENTS:
        raise ValueError(
            f"jac disagrees with the slope of fun at {wrong} of {len(places)} points tried. "
            "Correct it, or pass jac=None to use finite differences."
        )
