"""Descent without gradients: an evolution strategy that learns the shape of its valley.

It is Hansen's active CMA-ES, with the update applied to a Cholesky factor of the covariance.
That lets the cloud grow thin enough to follow a crease.
"""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from ..common.kernels import kernel
from .newton import REORDER, solve_in_place
from .objective import Objective, Point, slopeless

RESOLUTION = 1e-15
"""A cloud this small has only a few floating-point numbers across it."""
MOST_STALE = 5
"""A cloud is stuck when it finds nothing lower for this many times the span of its prospect."""
MEMORY = 0.8
"""The share of its spread that a cloud keeps through a generation whose values are alike."""


def careful_cloud(
    objective: Objective, start: Point, size: float, rng: np.random.Generator
) -> "Evolution":
    """One with twice the usual points, which does not shrink too soon in a crease or in noise."""
    return Evolution(objective, start, size, rng, 2 * default_population(len(start.u)))


def default_population(dimensions: int) -> int:
    return 4 + int(3 * math.log(max(dimensions, 2)))


class Evolution:
    """A Gaussian cloud of points that moves towards its lower half.

    Attributes
    ----------
    best : Point
        The lowest point so far.
    size : float
        The cloud's standard deviation, averaged over its axes.
    spread : float
        The range of the lowest three quarters of its values.
    prospect : float
        About how much lower it may yet get. Infinite until a few generations have passed.
    """

    def __init__(
        self,
        objective: Objective,
        start: Point,
        size: float,
        rng: np.random.Generator,
        population: int | None = None,
    ) -> None:
        d = len(start.u)
        self.objective, self.rng, self.best, self.size = objective, rng, start, size
        self.population = population or default_population(d)
        self.mean, self.shape, self._path = start.u.copy(), np.eye(d), np.zeros(d)
        self.spread, self.prospect = 0.0, math.inf

    @property
    def extent(self) -> float:
        """The cloud's typical distance from its mean."""
        return self.size * math.sqrt(len(self.mean))

    @property
    def thinness(self) -> float:
        """Its shortest axis over its longest."""
        return 1 / float(np.linalg.cond(self.shape))

    def generations(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield each generation's points and values, until nothing more is to be gained."""
        d, count = len(self.mean), self.population
        window, stale, record = 4 + 10 * d // count, 0, math.inf
        lows: deque[float] = deque(maxlen=window)
        for _ in range(100 + int(150 * (d + 3) ** 2 / math.sqrt(count))):  # Hansen's limit
            draws = self.rng.standard_normal((count, d))
            points, values = self.objective.visit(_scatter(self.mean, self.shape, self.size, draws))
            order = values.argsort()
            low, high = float(values[order[0]]), float(values[order[3 * count // 4]])
            if low == math.inf:
                self.mean, self.size = self.best.u.copy(), self.size / 2
            else:
                self.size = _adapt(self.mean, self.shape, self._path, self.size, points, order)
                if low < self.best.f:
                    self.best = slopeless(points[order[0]], low)
                high = high if high < math.inf else values[values < math.inf].max()
                self.spread = max(high - low, MEMORY * self.spread)
                lows.append(low)
                if len(lows) == window:
                    self.prospect = self.spread + max(lows[0] - low, 0.0)
            yield points, values
            if self.size < RESOLUTION or self.prospect <= self._rounding(self.best.f):
                return
            stale, record = 0 if low < record else stale + 1, min(low, record)
            if stale > MOST_STALE * window and not self.objective.is_noisy:
                return

    def _rounding(self, value: float) -> float:
        return 0.0 if self.objective.is_noisy else self.objective.noise(value)


@kernel(fastmath=REORDER)
def _scatter(mean: np.ndarray, shape: np.ndarray, size: float, draws: np.ndarray) -> np.ndarray:
    points = np.empty_like(draws)
    for i in range(len(draws)):
        for a in range(len(mean)):
            offset = 0.0
            for b in range(a + 1):
                offset += shape[a, b] * draws[i, b]
            points[i, a] = mean[a] + size * offset
    return points


@kernel(fastmath=REORDER)
def _adapt(
    mean: np.ndarray,
    shape: np.ndarray,
    path: np.ndarray,
    size: float,
    points: np.ndarray,
    order: np.ndarray,
) -> float:
    """Move ``mean``, ``shape`` and ``path`` towards the lower half; return the new size.

    The rates are Hansen's defaults.
    """
    d, parents = len(mean), len(order) // 2
    weights, total, squares = np.empty(parents), 0.0, 0.0
    for rank in range(parents):
        weights[rank] = np.log((parents + 0.5) / (rank + 1))
        total, squares = total + weights[rank], squares + weights[rank] ** 2
    mass = total**2 / squares
    path_rate = (mass + 2) / (d + mass + 5)
    line_rate = 2 / ((d + 1.3) ** 2 + mass)
    cloud_rate = min(0.9 - line_rate, 2 * (mass - 1.75 + 1 / mass) / ((d + 2) ** 2 + mass))
    damping = 1 + path_rate + 2 * max(0.0, np.sqrt((mass - 1) / (d + 1)) - 1)

    # The highest points narrow the cloud along their directions, as far as it stays a cloud.
    avoidance = min(1 + line_rate / cloud_rate, (1 - line_rate - cloud_rate) / (d * cloud_rate))

    change, drift, z = np.zeros((d, d)), np.zeros(d), np.empty(d)
    for rank in range(-parents, parents):
        length, weight = 1e-300, weights[rank if rank >= 0 else -1 - rank] / total
        for a in range(d):
            rest = (points[order[rank], a] - mean[a]) / size
            for b in range(a):
                rest -= shape[a, b] * z[b]
            z[a] = rest / shape[a, a]
            length += z[a] ** 2
        # A point that was moved onto a border can lie far outside the cloud.
        clamp = min(1.0, (np.sqrt(d) + 2) / np.sqrt(length))
        share = weight * (clamp**2 if rank >= 0 else -avoidance * d / max(length, 1e-9))
        for a in range(d):
            drift[a] += weight * clamp * z[a] * (rank >= 0)
            for b in range(a + 1):
                change[a, b] += cloud_rate * share * z[a] * z[b]
    travelled = 0.0
    for a in range(d):
        path[a] += np.sqrt(path_rate * (2 - path_rate) * mass) * drift[a] - path_rate * path[a]
        travelled += path[a] ** 2
        change[a, a] += 1 - line_rate - cloud_rate * (1 - avoidance)
        for b in range(a + 1):
            mean[a] += size * shape[a, b] * drift[b]
            change[a, b] += line_rate * path[a] * path[b]
    solve_in_place(change, z)
    variance = 0.0
    for a in range(d):
        for b in range(a + 1):
            product = 0.0
            for k in range(b, a + 1):
                product += shape[a, k] * change[k, b]
            shape[a, b] = product
            variance += product**2 / d
    for a in range(d):
        for b in range(a + 1):
            shape[a, b] /= np.sqrt(variance)
        shape[a, a] = max(shape[a, a], RESOLUTION)
    by_chance = np.sqrt(d) * (1 - 1 / (4 * d) + 1 / (21 * d * d))
    growth = min(1.0, path_rate / damping * (np.sqrt(travelled) / by_chance - 1))
    return min(size * np.sqrt(variance) * np.exp(growth), 1.0)
