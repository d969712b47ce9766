"""Functions that the search was not designed on, and their minima by brute force."""

import numpy as np
from scipy.stats import qmc, special_ortho_group

from swarmwidgets.functions import Function


def rotated(function, half_width, seed):
    """``function`` turned and shifted, so that it is neither separable nor aligned with the box."""
    d = len(function.bounds)
    turn = special_ortho_group.rvs(d, random_state=seed)
    shift = np.random.default_rng(seed).uniform(-0.1, 0.1, (d, 1)) * half_width

    def formula(x):
        value, slope = function.formula(turn @ x.reshape(d, -1) + shift)
        return value.reshape(x.shape[1:]), (turn.T @ slope).reshape(x.shape)

    return Function(f"{function.name}, rotated", ((-half_width, half_width),) * d, 0, formula)


def waves(d, frequency, seed):
    """A sum of 30 random plane waves."""
    rng = np.random.default_rng(seed)
    numbers, phases = rng.normal(size=(30, d)) * frequency, rng.uniform(0, 7, (30, 1))

    def formula(x):
        angles = numbers @ x + phases
        return np.cos(angles).sum(0), -numbers.T @ np.sin(angles)

    return Function(f"Random waves, {d}-D", ((0, 1),) * d, 0, formula)


def wells(d, count, widths, seed):
    """Gaussian wells of random place, width and depth."""
    rng = np.random.default_rng(seed)
    centres = rng.uniform(0.1, 0.9, (count, d, 1))
    width, depth = rng.uniform(*widths, (count, 1)), rng.uniform(0.5, 2, (count, 1))

    def formula(x):
        offsets = x - centres
        bells = depth * np.exp(-(offsets**2).sum(1) / (2 * width**2))
        return -bells.sum(0), (offsets * (bells / width**2)[:, None]).sum(0)

    return Function(f"Random wells, {d}-D", ((0, 1),) * d, 0, formula)


def brute_force_minima(function, starts=8192):
    """Where steepest descent in tiny steps ends, from a dense set of starts, walls included."""
    low, high = np.array(function.bounds, dtype=float).T

    def evaluate(unit):
        values, slopes = function.value_and_gradient((low + unit * (high - low)).T)
        slopes = slopes.T * (high - low)
        slopes[((unit == 0) & (slopes > 0)) | ((unit == 1) & (slopes < 0))] = 0
        return values, slopes / np.maximum(np.linalg.norm(slopes, axis=1, keepdims=True), 1e-300)

    unit = (qmc.Sobol(len(low), rng=0).random(starts) * 1.06 - 0.03).clip(0, 1)
    values, slopes = evaluate(unit)
    strides = np.full(starts, 0.004)
    while len(moving := np.flatnonzero(strides > 1e-8)):
        trial = (unit[moving] - strides[moving, None] * slopes[moving]).clip(0, 1)
        trial_values, trial_slopes = evaluate(trial)
        fell = trial_values < values[moving]
        moved = moving[fell]
        unit[moved], values[moved], slopes[moved] = (
            trial[fell],
            trial_values[fell],
            trial_slopes[fell],
        )
        strides[moving] = np.minimum(strides[moving] * np.where(fell, 1.3, 0.5), 0.004 * len(low))
    unit, ends = unit[np.argsort(values)], []
    while len(unit):
        ends.append(unit[0])
        unit = unit[np.linalg.norm(unit - unit[0], axis=1) > 2e-3]
    return low + np.array(ends) * (high - low)


def compare(found, truth, bounds):
    """How many true minima are missed, and how many found points are false or repeats."""
    width = np.ptp(np.array(bounds, dtype=float), axis=1)
    near = np.linalg.norm((np.reshape(found, (-1, 1, len(width))) - truth) / width, axis=2) < 1e-4
    hit, true = int(near.any(axis=0).sum()), int(near.any(axis=1).sum())
    return len(truth) - hit, len(near) - true, true - hit


def lennard_jones(atoms, pinned=True):
    """The energy of a cluster. If ``pinned``, six coordinates are 0, so that it cannot turn."""
    first, second = np.triu_indices(atoms, 1)
    free = np.array([3, 6, 7, *range(9, 3 * atoms)]) if pinned else np.arange(3 * atoms)

    def energy(x):
        places = np.zeros((atoms, 3))
        places.ravel()[free] = x
        squares = ((places[first] - places[second]) ** 2).sum(axis=1)
        attraction = np.maximum(squares, 1e-30) ** -3
        return 4 * (attraction**2 - attraction).sum()

    return energy


def sinusoid_fit(samples=200, seed=0):
    """The squared error of a·sin(ωt + φ) + c on noisy readings, and bounds for the four."""
    times = np.linspace(0, 10, samples)
    readings = 2 * np.sin(3 * times + 0.5) + 1 + np.random.default_rng(seed).normal(0, 0.1, samples)

    def error(p):
        return ((p[0] * np.sin(p[1] * times + p[2]) + p[3] - readings) ** 2).mean()

    return error, [(0.5, 5), (0.5, 6), (-np.pi, np.pi), (-3, 3)]
