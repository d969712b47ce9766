"""Eigenvalues of the normalised affinity matrix, and the cluster count that their gaps suggest."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import eigvalsh
from scipy.spatial.distance import pdist, squareform

from ..common.blas import serial_blas
from ..common.kernels import kernel
from ..common.threads import thread_map
from .affinity import affinity_matrix, merge_coincident

NEGLIGIBLE = 1e-7
CLEAR_GAP = 0.3
"""One Gaussian cloud has eigenvalues 1, ρ, ρ², ..., so no gap after the first exceeds 1/4."""
CLEAR_GAP_AFTER_WALK = 0.7
"""After a walk, one even strip or ring shows a gap of up to 0.47, and more by chance."""
WALKS = tuple(2**power for power in range(15))


def normalised(affinity: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    """``D^(-1/2) A D^(-1/2)``, where a row of weight w stands for w identical points."""
    weights = np.ones(len(affinity)) if weights is None else weights
    degrees = affinity @ weights
    factor = np.sqrt(weights / np.where(degrees > 0, degrees, 1))
    matrix = affinity * factor
    matrix *= factor[:, None]
    return matrix


@serial_blas()
def eigenvalues(affinity: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    """Those of the normalised matrix, largest first, to about six decimals."""
    matrix = normalised(affinity, weights)
    blocks = _blocks(matrix)
    sizes = np.bincount(blocks)
    found = [matrix.diagonal()[sizes[blocks] == 1]]
    for block in np.flatnonzero(sizes > 1):
        rows = np.flatnonzero(blocks == block)
        part = (matrix if len(rows) == len(matrix) else matrix[np.ix_(rows, rows)]).astype("f4")
        # The offset keeps the reduction away from subnormal numbers, which are very slow.
        part += np.float32(1e-12)
        found.append(eigvalsh(part.T, overwrite_a=True, check_finite=False, driver="ev"))
    return np.sort(np.concatenate(found))[::-1].clip(-1, 1)


def spectrum_of(
    points: np.ndarray, sigma: float, gradients: np.ndarray | None = None
) -> np.ndarray:
    """One eigenvalue per point, largest first. Coincident points are solved as one."""
    kept, _, weights = merge_coincident(points, sigma)
    affinity = affinity_matrix(points[kept], sigma, None if gradients is None else gradients[kept])
    values = np.concatenate([eigenvalues(affinity, weights), np.zeros(len(points) - len(kept))])
    return np.sort(values)[::-1]


def largest_gap(values: np.ndarray, most: int | None = None, least: int = 1) -> int:
    """The k after which the eigenvalues drop furthest. By default k is at most half their number.

    Examples
    --------
    >>> largest_gap(np.array([1, 0.98, 0.95, 0.3, 0.2, 0.1]))
    3
    """
    gaps = -np.diff(values)[least - 1 : most or max(len(values) // 2, 1)]
    return int(gaps.argmax()) + least if len(gaps) else 1


def sigma_range(points: np.ndarray) -> tuple[float, float]:
    """The widths worth trying: from the distance between neighbours to that across the data."""
    distances = squareform(pdist(points))
    if not distances.any():
        return 0.5, 2.0
    widest = float(np.sqrt(np.mean(distances**2)))
    distances[distances <= 1e-7 * widest] = np.inf
    narrowest = float(np.median(distances.min(axis=1))) / 2
    return min(max(narrowest, widest / 2000), widest / 8), widest


class Scale(NamedTuple):
    """How to look at data: the Gaussian's width, and how many steps a random walk takes."""

    sigma: float
    walk: int


def after_walk(values: np.ndarray, walk: int) -> np.ndarray:
    """The eigenvalues of the matrix raised to the power ``walk``, for a positive spectrum."""
    return values if walk == 1 else np.where(values > 1 - 2e-6, 1, values.clip(0)) ** walk


def crowd_of(points: np.ndarray, sigma: float) -> np.ndarray:
    """Mark the points that are not strays. A long walk would count each stray as a cluster."""
    return affinity_matrix(points, sigma).sum(axis=1) >= 3


def spectrum_at(points: np.ndarray, scale: Scale) -> tuple[np.ndarray, np.ndarray]:
    """The eigenvalues at this scale, and which points they are of."""
    used = crowd_of(points, scale.sigma) if scale.walk > 1 else np.ones(len(points), dtype=bool)
    used = used if used.sum() > 1 else np.ones_like(used)
    return after_walk(spectrum_of(points[used], scale.sigma), scale.walk), used


def choose_scale(
    points: np.ndarray, k: int | None = None, most: int | None = None, walk: int | None = None
) -> Scale:
    """The scale at which the gap after ``k``, or else the best gap after the first, is clearest.

    Compact clusters show a gap at one step. Long, thin ones show it only after a walk long enough
    to cross each of them. If no gap is clear, the widest σ is returned: one cluster.
    With ``walk``, only σ is chosen.
    """
    low, high = sigma_range(points)
    # Along a line every chance gap cuts the data in two, so more evidence is needed.
    on_a_line = np.count_nonzero(np.ptp(points, axis=0)) == 1

    def gap(values: np.ndarray) -> float:
        at = k or largest_gap(values, most, least=2)
        if at >= len(values) or (at == 1 and not k):
            return 0.0
        return round(float(values[at - 1] - values[at]), 3)

    def clearest(sigma: float) -> tuple[float, Scale]:
        crowd = crowd_of(points, sigma)
        if len(points) > 200 and crowd.mean() < 0.5:
            return -np.inf, Scale(sigma, 1)
        if walk is not None and walk > 1:
            scale = Scale(sigma, walk)
            return gap(spectrum_at(points, scale)[0]) - CLEAR_GAP, scale
        values = spectrum_of(points, sigma)
        # A gap at one step counts double, because a walk also merges clusters that touch.
        found = [(2 * (gap(values) - CLEAR_GAP - 0.15 * on_a_line), Scale(sigma, 1))]
        if walk is None and crowd.mean() >= 0.9 and not on_a_line:
            values = values if crowd.all() else spectrum_of(points[crowd], sigma)
            found += [
                (gap(after_walk(values, steps)) - CLEAR_GAP_AFTER_WALK, Scale(sigma, steps))
                for steps in WALKS[1:]
            ]
        return max(found, key=lambda pair: pair[0])

    ladder = np.geomspace(high, low, int(np.log(high / low) / np.log(1.5)) + 2).tolist()
    margin, scale = max(thread_map(clearest, ladder), key=lambda pair: pair[0])
    return scale if k or margin > 0 else Scale(high, walk or 1)


@kernel()
def _blocks(matrix: np.ndarray) -> np.ndarray:
    """Connected components of a dense matrix, without the cost of making it sparse."""
    n = len(matrix)
    blocks, stack, count = np.full(n, -1), np.empty(n, np.int64), 0
    for root in range(n):
        if blocks[root] >= 0:
            continue
        blocks[root], stack[0], top = count, root, 1
        while top:
            top -= 1
            i = stack[top]
            for j in range(n):
                if blocks[j] < 0 and matrix[i, j] > NEGLIGIBLE:
                    blocks[j], stack[top] = count, j
                    top += 1
        count += 1
    return blocks
