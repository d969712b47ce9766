"""Pswarm as a generator of frames, which ``fit`` drains and the widget plays."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .exact_swarm import exact_sweep
from .space import Metric, make_space
from .swarm_map import SwarmMap
from .torus import GridShape, grid_for, radii_for, reach_of


@dataclass(frozen=True)
class SwarmFrame:
    positions: np.ndarray
    grid_shape: GridShape
    radius: float
    reach: float
    payoff: float
    equilibrium: bool
    progress: float


def fit_steps(
    X: Any, *, metric: Metric = "euclidean", random_state: Any = None
) -> Generator[SwarmFrame, None, SwarmMap]:
    space = make_space(X, metric)
    rng = np.random.default_rng(random_state)
    n = space.n
    shape = grid_for(n)
    radii = radii_for(n, shape)
    xs, ys = np.array(
        np.divmod(rng.choice(shape[0] * shape[1], n, replace=False), shape[1]), np.float32
    )
    taken = np.zeros(shape, bool)
    taken[xs.astype(int), ys.astype(int)] = True
    yield SwarmFrame(np.c_[xs, ys], shape, float(radii[0]), reach_of(radii[0]), 0.0, False, 0.0)
    matrix = space._full_matrix() if space.matrix is None else space.matrix
    mean = float(matrix.mean()) or 1.0
    for stage, radius in enumerate(radii.tolist()):
        for sweep in range(30):
            total, gain = exact_sweep(
                matrix,
                xs,
                ys,
                taken,
                rng.permutation(n),
                rng.random((n, 4, 2), np.float32),
                radius,
                reach_of(radius),
            )
            done = (gain <= 0.002 * total and (stage > 0 or sweep > 10)) or sweep == 29
            yield SwarmFrame(
                np.c_[xs, ys],
                shape,
                radius,
                reach_of(radius),
                1 - total / n / mean,
                done,
                (stage + done) / len(radii),
            )
            if done:
                break
    return SwarmMap(space, np.c_[xs, ys].astype(np.float64), shape)
