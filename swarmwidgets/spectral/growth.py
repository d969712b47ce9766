"""Global k-means and global k-medoids: clusterings that grow one centre at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..common.kernels import kernel
from ..common.threads import map_ranges
from .lloyd import assign, guaranteed_gains, refine

HEAT_ROWS = 10_000
FINALISTS = 5


class Partition(NamedTuple):
    """The best clustering found with ``len(centres)`` clusters."""

    centres: np.ndarray
    labels: np.ndarray
    error: float
    progress: float
    medoids: np.ndarray | None = None


def standardise(points: np.ndarray, weights: np.ndarray | None = None) -> tuple[np.ndarray, float]:
    """The mean of the points and their root-mean-square distance from it (1 if they coincide)."""
    mean = np.average(points, axis=0, weights=weights)
    largest = float(abs(points - mean).max()) if np.ptp(points, axis=0).any() else 0.0
    if not largest:
        return mean, 1.0
    squares = (((points - mean) / largest) ** 2).sum(axis=1)
    return mean, largest * float(np.sqrt(np.average(squares, weights=weights)))


def _first_best(scores: np.ndarray) -> int:
    """The first highest score, with differences of rounding counted as ties."""
    top = scores.max()
    return int(np.argmax(scores >= top - 1e-8 * abs(top)))


def kmeans_steps(
    points: np.ndarray,
    weights: np.ndarray,
    k: int,
    variant: str,
    n_candidates: int = 25,
    tol: float = 1e-4,
    rng: np.random.RandomState | None = None,
) -> Iterator[Partition]:
    """Partitions of distinct, weighted points into 1 to ``k`` clusters.

    Each new centre starts from every point in turn ("exact"), from the point with the largest
    guaranteed gain ("fast"), or from points drawn in proportion to their error ("sampled").
    """
    mean, size = standardise(points, weights)
    unit, shares = np.ascontiguousarray((points - mean) / size), weights / weights.sum()
    n, d = unit.shape
    centres = np.zeros((1, d))
    while True:
        state = assign(unit, centres)
        squares = state[1] ** 2
        error = float(weights @ squares) * size * size
        yield Partition(centres * size + mean, state[0], error, len(centres) / k)
        candidates = np.flatnonzero(shares * squares > 0)
        if len(centres) == k or not len(candidates):
            return
        if variant == "fast":
            candidates = np.array([_largest_gain(unit, shares, squares)])
        elif variant == "sampled" and rng is not None and len(candidates) > n_candidates:
            odds = shares * squares
            candidates = rng.choice(n, n_candidates, replace=False, p=odds / odds.sum())
            if n > 3 * HEAT_ROWS:
                candidates = _finalists(unit, shares, centres, state, candidates, tol / d, rng)
        best = 0
        if len(candidates) > 1:
            best = _first_best(-_errors(unit, shares, centres, state, candidates, tol / d))
        centres = refine(unit, shares, centres, state, int(candidates[best]), 0.0)[1]


def _largest_gain(points: np.ndarray, weights: np.ndarray, squares: np.ndarray) -> int:
    columns = np.ascontiguousarray(points.T)
    gains = map_ranges(
        lambda start, stop: guaranteed_gains(columns, weights, squares, start, stop),
        len(points),
        grain=max(1, 4_000_000 // points.size),
    )
    return _first_best(np.concatenate(gains))


def _finalists(
    points: np.ndarray,
    weights: np.ndarray,
    centres: np.ndarray,
    state: tuple[np.ndarray, np.ndarray, np.ndarray],
    candidates: np.ndarray,
    tolerance: float,
    rng: np.random.RandomState,
) -> np.ndarray:
    """The candidates that do best on a sample of the points."""
    # Half by weight and half by error, so that the sample misses no small, distant cluster.
    errors = weights * state[1] ** 2
    odds = np.minimum(1, HEAT_ROWS * (weights + errors / errors.sum()) / 2)
    odds[candidates] = 1
    rows = np.flatnonzero(rng.random_sample(len(points)) < odds)
    sample_state = (state[0][rows], state[1][rows], state[2][rows])
    starts = np.searchsorted(rows, candidates)
    shares = weights[rows] / odds[rows]
    scores = _errors(points[rows], shares, centres, sample_state, starts, tolerance)
    return candidates[np.argsort(scores, kind="stable")[:FINALISTS]]


def _errors(
    points: np.ndarray,
    weights: np.ndarray,
    centres: np.ndarray,
    state: tuple[np.ndarray, np.ndarray, np.ndarray],
    candidates: np.ndarray,
    tolerance: float,
) -> np.ndarray:
    """The error that k-means reaches with a new centre at each candidate."""

    def errors(start: int, stop: int) -> list[float]:
        tried = candidates[start:stop].tolist()
        return [refine(points, weights, centres, state, i, tolerance)[0] for i in tried]

    # Runs of a few microseconds would only queue for the interpreter lock.
    grain = max(1, 50_000 // len(points)) if len(points) >= 500 else len(candidates)
    return np.concatenate(map_ranges(errors, len(candidates), grain))


def kmedoids_steps(
    affinity: np.ndarray, weights: np.ndarray, k: int, points: np.ndarray | None = None
) -> Iterator[Partition]:
    """Partitions into 1 to ``k`` clusters that maximise each point's affinity to its medoid.

    The error is the affinity still missing. A point with no affinity to any medoid joins the
    nearest one, or gets the label -1 if there are no ``points`` to measure by.
    """
    medoids = np.empty(0, np.int64)
    held = np.zeros(len(affinity))
    while len(medoids) < k:
        gains = _affinity_gains(affinity, weights, held)
        gains[medoids] = -1
        medoids = np.append(medoids, _first_best(gains))
        labels, held = _alternate(affinity, weights, medoids)
        centres = np.empty((len(medoids), 0)) if points is None else points[medoids]
        if points is not None and (stray := labels < 0).any():
            labels[stray] = assign(points[stray], centres)[0]
        error = float(weights @ (affinity.max(axis=1) - held))
        yield Partition(centres, labels, error, len(medoids) / k, medoids.copy())


@kernel(fastmath={"reassoc", "contract"})
def _affinity_gains(affinity: np.ndarray, weights: np.ndarray, held: np.ndarray) -> np.ndarray:
    gains = np.empty(len(held))
    for i in range(len(held)):
        total = 0.0
        for j in range(len(held)):
            total += weights[j] * max(affinity[i, j] - held[j], 0.0)
        gains[i] = total
    return gains


@kernel()
def _alternate(
    affinity: np.ndarray, weights: np.ndarray, medoids: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Assign points and move ``medoids`` in place until nothing improves."""
    n = len(weights)
    labels, held, members = np.empty(n, np.int64), np.empty(n), np.empty(n, np.int64)
    moved = True
    while moved:
        for j in range(n):
            labels[j], held[j] = -1, 0.0
        for c in range(len(medoids)):
            for j in range(n):
                if affinity[medoids[c], j] > held[j] * (1 + 1e-8):
                    labels[j], held[j] = c, affinity[medoids[c], j]
        for c in range(len(medoids)):
            labels[medoids[c]] = c
        moved = False
        for c in range(len(medoids)):
            count, best = 0, 0.0
            for j in range(n):
                if labels[j] == c:
                    members[count] = j
                    count += 1
                    best += weights[j] * held[j]
            for i in members[:count]:
                total = 0.0
                for j in members[:count]:
                    total += weights[j] * affinity[i, j]
                if total > best * (1 + 1e-8) and i != medoids[c]:
                    medoids[c], best, moved = i, total, True
    return labels, held
