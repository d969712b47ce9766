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


class Pulls(NamedTuple):
    """The modified swarm's χ, and its pulls to a particle's best, the swarm's best and downhill."""

    damping: float = CONSTRICTION
    own_pull: float = ACCELERATION
    global_pull: float = 0.0
    gradient_pull: float = ACCELERATION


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


PUBLISHED = Pulls()


def particle_spacing(count: int, dimensions: int) -> float:
    """The usual distance between particles, with a floor so that dense swarms still travel."""
    return max(count ** (-1 / dimensions), 1 / 64)


def swarm_steps(
    objective: Objective,
    count: int,
    steps: int,
    rng: np.random.Generator,
    pulls: Pulls | None = PUBLISHED,
) -> Iterator[SwarmStep]:
    """Yield the scattered swarm and then the swarm after each of ``steps`` moves.

    Without ``pulls`` it is the standard swarm, which is drawn to its best point. The modified
    swarm is pushed downhill instead, by a stride that grows after a success and halves after a
    failure. A failure also draws the particle back to its own best, at the usual pull all the way.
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
        own, shared = rng.random((2, *u.shape))
        to_best, moving = best[values.argmin()] - u, np.arange(count)
        leaping = np.zeros(count, dtype=bool)
        if pulls is None:
            velocity = CONSTRICTION * (
                velocity + ACCELERATION * own * (best - u) + ACCELERATION * shared * to_best
            )
        else:
            slope = np.linalg.norm(downhill, axis=1)
            push = downhill * (stride / np.maximum(slope, 1e-300))[:, None]
            velocity = pulls.damping * (
                velocity + pulls.own_pull * own * (best - u) + pulls.gradient_pull * shared * push
            )
            speed = np.linalg.norm(velocity, axis=1, keepdims=True)
            velocity *= spacing / 2 / np.maximum(speed, spacing / 2)
            # The cap keeps a particle in its basin. The global pull is there to take it out.
            if pulls.global_pull:
                # A weak pull acts in few steps, so that in the others a particle can settle.
                leaping = rng.random(count) < pulls.global_pull / ACCELERATION
                leaps = pulls.damping * pulls.global_pull * rng.random(u.shape) * to_best
                velocity[leaping] += leaps[leaping]
            else:
                moving = np.flatnonzero((stride > SETTLED) & (slope > 0))
        if not len(moving):
            continue
        u[moving], new_values, gradients = objective.sample((u + velocity)[moving], slopes=True)
        velocity[on_wall(u)] = 0
        improved = new_values < values[moving]
        better, worse = moving[improved], moving[~improved]
        best[better], values[better] = u[better], new_values[improved]
        downhill[better] = objective.downhill(u[better], gradients[improved])
        if pulls:
            stride[better] = np.minimum(STRIDE_GROWTH * stride[better], spacing / 4)
            stride[worse[~leaping[worse]]] /= 2
            landed = better[leaping[better]]
            stride[landed], velocity[landed] = spacing / 4, 0
            astray = (1 - min(pulls.own_pull / ACCELERATION, 1)) * (u - best)[worse]
            velocity[worse], u[worse] = 0, best[worse] + astray
