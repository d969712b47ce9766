"""The two particle swarms: the standard one, and the one modified to gather at every minimum."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .box import on_wall
from .objective import Objective
from .sampling import SobolStream

ACCELERATION = 2.05
_PHI = 2 * ACCELERATION
CONSTRICTION = 2 / abs(2 - _PHI - np.sqrt(_PHI**2 - 4 * _PHI))
STRIDE_GROWTH = 1.2
SETTLED = 1e-7
"""A particle whose stride has shrunk to this is no longer moved or evaluated."""


class SwarmStep(NamedTuple):
    """Each particle's best point so far in the unit cube, with its value and gradient.

    ``positions`` are where the particles are now, which differs only in the standard swarm.
    """

    step: int
    positions: np.ndarray
    best: np.ndarray
    values: np.ndarray
    gradients: np.ndarray
    progress: float


def particle_spacing(count: int, dimensions: int) -> float:
    """The usual distance between particles, with a floor so that dense swarms still travel."""
    return max(count ** (-1 / dimensions), 1 / 64)


def swarm_steps(
    objective: Objective, count: int, steps: int, rng: np.random.Generator, modified: bool = True
) -> Iterator[SwarmStep]:
    """Yield the scattered swarm and then the swarm after each of ``steps`` moves.

    The standard swarm is drawn to its best point. The modified swarm is pushed downhill instead,
    by a stride that grows after a success and halves after a failure.
    """
    spacing = particle_spacing(count, objective.dimensions)
    u = SobolStream(objective.dimensions, rng).take(count)
    u[: len(objective.starts)] = objective.starts[:count]
    u, values, gradients = objective.sample(u, slopes=True)
    downhill = objective.downhill(u, gradients)
    best, velocity, stride = u.copy(), np.zeros_like(u), np.full(count, spacing / 4)
    for step in range(steps + 1):
        yield SwarmStep(step, u.copy(), best.copy(), values.copy(), -downhill, step / max(steps, 1))
        if step == steps:
            return
        own, shared = ACCELERATION * rng.random((2, *u.shape))
        if modified:
            slope = np.linalg.norm(downhill, axis=1)
            moving = np.flatnonzero((stride > SETTLED) & (slope > 0))
            pull = downhill * (stride / np.maximum(slope, 1e-300))[:, None]
        else:
            moving, pull = np.arange(count), best[values.argmin()] - u
        velocity = CONSTRICTION * (velocity + own * (best - u) + shared * pull)
        if modified:
            speed = np.linalg.norm(velocity, axis=1, keepdims=True)
            velocity *= spacing / 2 / np.maximum(speed, spacing / 2)
        if not len(moving):
            continue
        u[moving], new_values, gradients = objective.sample((u + velocity)[moving], slopes=True)
        velocity[on_wall(u)] = 0
        improved = new_values < values[moving]
        better, worse = moving[improved], moving[~improved]
        best[better], values[better] = u[better], new_values[improved]
        downhill[better] = objective.downhill(u[better], gradients[improved])
        if modified:
            stride[better] = np.minimum(STRIDE_GROWTH * stride[better], spacing / 4)
            stride[worse] /= 2
            velocity[worse], u[worse] = 0, best[worse]
