"""The whole projection as a generator of frames, which ``fit`` drains and the widget plays."""

from collections.abc import Generator
from typing import Any

from ..common.seeds import make_rng
from .space import make_space
from .space.base import Metric
from .swarm.pswarm import SwarmFrame, swarm_steps
from .swarm_map import SwarmMap
from .torus import grid_for

__all__ = ["SwarmFrame", "fit_steps"]


def fit_steps(
    X: Any, *, metric: Metric = "euclidean", random_state: Any = None, scent: str = "walk"
) -> Generator[SwarmFrame, None, SwarmMap]:
    """Run Pswarm on ``X``, yielding the random start and then every sweep.

    Parameters
    ----------
    X : array-like or sparse matrix of shape (n, d), or (n, n) when precomputed
    metric : str or callable
    random_state : int, numpy Generator or RandomState, optional
    scent : {"walk", "plain"}
        What the bots smell: our walk distance, or the metric itself as in the paper.

    Returns
    -------
    SwarmMap
        The generator's return value.

    Examples
    --------
    >>> frames = list(fit_steps([[0, 0], [0, 1], [5, 5]], random_state=0))
    >>> frames[0].progress, frames[-1].progress
    (0.0, 1.0)
    """
    space = make_space(X, metric)
    embedding = yield from swarm_steps(space, make_rng(random_state), scent=scent)
    return SwarmMap(space, embedding, grid_for(space.n), scent=scent)
