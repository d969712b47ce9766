"""k-means from a finished solution plus one new centre, with Hamerly's bounds."""

import numpy as np

from ..common.kernels import kernel
from .affinity import squared_distance

MAX_ROUNDS = 300


@kernel()
def _two_nearest(points: np.ndarray, i: int, centres: np.ndarray) -> tuple[int, float, float]:
    label, first, second = 0, np.inf, np.inf
    for c in range(len(centres)):
        square = squared_distance(points, i, centres, c)
        # The margin settles exact ties the same way however the data was scaled or shifted.
        if square < first * (1 - 1e-8):
            label, first, second = c, square, first
        elif square < second:
            second = square
    return label, np.sqrt(first), np.sqrt(second)


@kernel()
def assign(points: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point's nearest centre, the distance to it, and the distance to the next."""
    n = len(points)
    labels, near, far = np.empty(n, np.int64), np.empty(n), np.empty(n)
    for i in range(n):
        labels[i], near[i], far[i] = _two_nearest(points, i, centres)
    return labels, near, far


@kernel()
def _transfer(
    points: np.ndarray, i: int, weight: float, totals: np.ndarray, source: int, target: int
) -> None:
    d = points.shape[1]
    for a in range(d):
        totals[source, a] -= weight * points[i, a]
        totals[target, a] += weight * points[i, a]
    totals[source, d] -= weight
    totals[target, d] += weight


@kernel()
def refine(
    points: np.ndarray,
    weights: np.ndarray,
    old_centres: np.ndarray,
    old: tuple[np.ndarray, np.ndarray, np.ndarray],
    candidate: int,
    tolerance: float,
) -> tuple[float, np.ndarray]:
    """Add a centre at point ``candidate``, run k-means, and return its error and centres.

    ``old`` is `assign` for the old centres, which are the means of their clusters.
    """
    n, d = points.shape
    k = len(old_centres) + 1
    centres, totals = np.empty((k, d)), np.zeros((k, d + 1))
    labels, near, far = old[0].copy(), old[1].copy(), old[2].copy()
    for i in range(n):
        totals[labels[i], d] += weights[i]
    for a in range(d):
        for c in range(k - 1):
            centres[c, a] = old_centres[c, a]
            totals[c, a] = centres[c, a] * totals[c, d]
        centres[k - 1, a] = points[candidate, a]
    for i in range(n):
        distance = np.sqrt(squared_distance(points, i, centres, k - 1))
        if distance < near[i] * (1 - 1e-8):
            _transfer(points, i, weights[i], totals, labels[i], k - 1)
            labels[i], near[i], far[i] = k - 1, distance, near[i]
        else:
            far[i] = min(far[i], distance)
    moves, drift, clear = np.empty(k), np.empty(k), np.empty(k)
    radii, doubtful = np.empty(k), np.empty(n, np.int64)
    for _ in range(MAX_ROUNDS):
        shift = 0.0
        for c in range(k):
            square = 0.0
            for a in range(d if totals[c, d] > 1e-12 else 0):
                mean = totals[c, a] / totals[c, d]
                square += (mean - centres[c, a]) ** 2
                centres[c, a] = mean
            moves[c], radii[c] = np.sqrt(square), 0.0
            shift += square
        if shift <= tolerance:
            break
        for i in range(n):
            near[i] += moves[labels[i]]
            radii[labels[i]] = max(radii[labels[i]], near[i] + far[i])
        # Only a centre near a cluster can lower its points' distance to their second centre.
        for c in range(k):
            drift[c], clear[c] = 0.0, np.inf
            for other in range(k):
                if other != c:
                    apart = np.sqrt(squared_distance(centres, c, centres, other))
                    clear[c] = min(clear[c], apart / 2)
                    if apart < radii[c]:
                        drift[c] = max(drift[c], moves[other])
        count = 0
        for i in range(n):
            far[i] -= drift[labels[i]]
            doubtful[count] = i
            count += near[i] > max(far[i], clear[labels[i]])
        for i in doubtful[:count]:
            label = labels[i]
            near[i] = np.sqrt(squared_distance(points, i, centres, label))
            if near[i] > max(far[i], clear[label]):
                labels[i], near[i], far[i] = _two_nearest(points, i, centres)
                if labels[i] != label:
                    _transfer(points, i, weights[i], totals, label, labels[i])
    error = 0.0
    for i in range(n):
        error += weights[i] * squared_distance(points, i, centres, labels[i])
    return error, centres


@kernel(fastmath={"reassoc", "contract"})
def guaranteed_gains(
    columns: np.ndarray, weights: np.ndarray, squares: np.ndarray, start: int, stop: int
) -> np.ndarray:
    """The error saved at once by a new centre at each point from ``start`` to ``stop``."""
    d, n = columns.shape
    gains, saving = np.empty(stop - start), np.empty(n)
    for i in range(start, stop):
        for j in range(n):
            saving[j] = squares[j]
        for a in range(d):
            here = columns[a, i]
            for j in range(n):
                saving[j] -= (columns[a, j] - here) ** 2
        total = 0.0
        for j in range(n):
            total += weights[j] * max(saving[j], 0.0)
        gains[i - start] = total
    return gains
