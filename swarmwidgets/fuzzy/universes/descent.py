"""The descent of fuzzy c-means in parallel universes, as a generator of snapshots."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..descent import coincide, progress_of
from .universe import Universe

# A universe's scale changes only if that places this share of the objects better.
WORTHWHILE = 0.01


class UniverseStep(NamedTuple):
    """Each universe's prototypes, and z as ``(n, universes)``, after some iterations."""

    progress: float
    iteration: int
    prototypes: list[np.ndarray]
    universe_membership: np.ndarray
    objective: float


class UniverseFit(NamedTuple):
    """Where a descent began and ended."""

    start: list[np.ndarray]
    last: UniverseStep
    converged: bool
    collapsed: bool


@dataclass(frozen=True)
class Objective:
    """``Σ_i w_i Σ_u z_iu^q Σ_k v_iku^m D_iku / spread_u``, plus ``z_i0^q δ²`` if δ is finite."""

    m: float
    q: float
    spreads: np.ndarray
    noise_distance: float = np.inf

    def share_out(self, costs: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """From costs ``(universes, n)``: z among the universes, noise's share, the rows' costs."""
        lowest = costs.min(axis=0)
        z = np.divide(lowest, costs, np.ones_like(costs), where=costs > 0) ** (1 / (self.q - 1))
        total = z.sum(axis=0)
        cost = lowest * total ** (1 - self.q)
        noise = np.zeros(len(cost))
        if self.noise_distance < np.inf:
            with np.errstate(divide="ignore", over="ignore"):
                noise = 1 / (1 + (self.noise_distance**2 / cost) ** (1 / (self.q - 1)))
            cost = cost * (1 - noise) ** self.q + self.noise_distance**2 * noise**self.q
        return z / total, noise, cost

    def costs(self, universes: Sequence[Universe], prototypes: list[np.ndarray]) -> np.ndarray:
        """``E_iu`` as ``(universes, n)``; infinite in a universe that has no clusters."""
        costs = np.full((len(universes), universes[0].rows.n), np.inf)
        for u, (universe, own) in enumerate(zip(universes, prototypes, strict=True)):
            if len(own):
                costs[u] = universe.rows.costs(own, self.m) / self.spreads[u]
        return costs


def descend_universes(
    universes: Sequence[Universe],
    start: list[np.ndarray],
    objective: Objective,
    weights: np.ndarray,
    max_iter: int,
    tol: float,
) -> Generator[UniverseStep, None, UniverseFit]:
    """From equal memberships of all universes, update v, z and the prototypes in turn."""
    inhabited = [u for u, own in enumerate(start) if len(own)]
    prototypes = start
    costs = objective.costs(universes, start)
    z = np.zeros_like(costs)
    z[inhabited] = 1 / len(inhabited)
    value = (costs[inhabited] @ weights).sum() / len(inhabited) ** objective.q
    yield UniverseStep(0.0, 0, start, z.T, float(value))

    shift, totals = np.inf, {}
    for iteration in range(1, max_iter + 1):
        before = z
        z, noise, row_costs = objective.share_out(costs)
        change = max(shift, abs(z - before).max())
        progress = progress_of(iteration, max_iter, change, tol)
        step = UniverseStep(progress, iteration, prototypes, z.T, float(weights @ row_costs))
        yield step
        if change <= tol or iteration == max_iter:
            break
        prototypes, shift = list(prototypes), 0.0
        for u in inhabited:
            pull = weights * (z[u] * (1 - noise)) ** objective.q
            old = prototypes[u]
            prototypes[u], costs[u], totals[u] = universes[u].improve(old, objective.m, pull)
            costs[u] /= objective.spreads[u]
            shift = max(shift, abs(prototypes[u] - old).max())
    collapsed = any(coincide(prototypes[u], sums) for u, sums in totals.items())
    return UniverseFit(start, step, bool(change <= tol), collapsed)


def balance(costs: np.ndarray, belonging: np.ndarray) -> np.ndarray:
    """Divisors of the universes' costs, such that the cheapest is the one an object belongs to.

    Both arguments are ``(universes, n)``; ``belonging`` holds probabilities. Equal variances are
    not enough: among many columns, even a cluster's own members are far from its prototype.
    """
    logs = np.log(costs + 1e-300)
    shifts = np.zeros(len(costs))
    objects = np.arange(costs.shape[1])
    for u in [*range(len(costs))] * 3 if len(costs) > 1 else ():
        rivals = logs - shifts[:, None]
        rivals[u] = np.inf
        rival = rivals.argmin(axis=0)
        handicaps = logs[u] - rivals[rival, objects]
        order = np.argsort(handicaps)
        # What u gains in rightly placed objects, if it wins the first so many of them.
        gains = np.cumsum(np.append(0, (belonging[u] - belonging[rival, objects])[order]))
        now = gains[np.searchsorted(handicaps[order], shifts[u])]
        if gains.max() - now > WORTHWHILE * len(objects):
            edges = np.pad(handicaps[order], 1, mode="edge")
            won = int(gains.argmax())
            shifts[u] = np.clip(edges[won : won + 2].mean(), -20, 20)
    return np.exp(shifts - shifts.mean())
