"""How far the neighbours on a map are neighbours in the data."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from ..common.threads import thread_map
from .space import make_space
from .space.base import Metric, Space, row_slices, sample_rows
from .swarm_map import check_positions
from .torus import GridShape

EXACT_ROWS = 5000
SAMPLED_ROWS = 1000


def trustworthiness(
    X: Any,
    embedding: ArrayLike,
    grid_shape: GridShape | None = None,
    *,
    n_neighbors: int = 10,
    metric: Metric = "euclidean",
) -> float:
    """Trustworthiness of a 2-D projection, on a torus or in the plane.

    It is 1 when each row's neighbours on the map are its nearest rows in the data, and about 0.5
    for a random map. scikit-learn's function of this name cannot wrap round, and needs n × n
    memory. Beyond 5,000 rows, this one averages over 1,000 of them, each ranked against all.

    Parameters
    ----------
    X : array-like, sparse matrix or Space
    embedding : array-like of shape (n, 2)
    grid_shape : tuple of int, optional
        The size of the torus. Leave it out for a flat projection.
    n_neighbors : int, default=10
    metric : str or callable, default="euclidean"

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> X = sw.datasets.make_blobs().drop(columns="label")
    >>> swarm = sw.Pswarm(random_state=0).fit(X)
    >>> trustworthiness(X, swarm.embedding_, swarm.grid_shape_) > 0.95
    True
    """
    space = X if isinstance(X, Space) else make_space(X, metric)
    n, k = space.n, n_neighbors
    if not 1 <= k < n / 2:
        raise ValueError(f"n_neighbors must be at least 1 and under half the {n} rows; got {k}.")
    positions = check_positions(embedding, n)
    everyone = np.arange(n)
    rows = everyone if n <= EXACT_ROWS else sample_rows(n, SAMPLED_ROWS)
    found = KDTree(positions, boxsize=grid_shape).query(positions[rows], k + 1)[1]
    # Where positions coincide, a row need not come first in its own list.
    others_first = np.argsort(found == rows[:, None], axis=1, kind="stable")
    found = np.take_along_axis(found, others_first[:, :k], axis=1)

    def excess(part: slice) -> int:
        block = space.block(rows[part], everyone)
        block[np.arange(len(block)), rows[part]] = np.inf
        limits = np.take_along_axis(block, found[part], axis=1)
        ranks = [np.count_nonzero(block < limit[:, None], axis=1) + 1 for limit in limits.T]
        return int(np.maximum(np.array(ranks) - k, 0).sum())

    total = sum(thread_map(excess, row_slices(len(rows), n // 4)))
    return 1 - 2 * total / (len(rows) * k * (2 * n - 3 * k - 1))
