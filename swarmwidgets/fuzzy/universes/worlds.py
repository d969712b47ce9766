"""Worlds: what is trained side by side. A world is one universe, or several that agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import cut_tree, ward
from scipy.special import softmax
from sklearn.metrics import silhouette_score

from ...common.steps import Steps
from ...common.validation import is_auto
from ..mixture import VARIANCE_FLOOR, Mixture
from ..rows import Rows, Units
from ..shapes import stretch
from ..structure import MOST_BLOB_COLUMNS, NO_BACKGROUND, ROUND, swarm_tree
from ..survey import Survey, survey
from .links import agreeing
from .universe import Universe

ROWS_PER_COLUMN = 3
"""With fewer, a density says nothing of which objects are background."""
FEW_ROWS, SMALLEST_CLUSTER = 200, 4
"""In so small a table, clusters can be smaller than the neighbourhoods that the swarm reads."""
LEAST_SILHOUETTE = 0.15
"""Noise with more columns than a third of its rows stays under this."""


@dataclass(frozen=True, eq=False)
class World:
    """``members`` are positions of universes, and ``count`` is the number of prototypes."""

    members: list[int]
    survey: Survey
    count: int
    judges_noise: bool

    def of(self, universes: Sequence[Universe]) -> Universe:
        return _joined([universes[u] for u in self.members])

    def split(self, prototypes: np.ndarray, units: Sequence[Units]) -> list[np.ndarray]:
        """Prototypes in each member's own columns and units."""
        own = [units[u] for u in self.members]
        ends = np.cumsum([len(one.origin) for one in own])[:-1]
        parts = np.split(prototypes * np.sqrt(len(own)), ends, axis=1)
        return [one.outward(part) for one, part in zip(own, parts, strict=True)]


def _joined(universes: Sequence[Universe]) -> Universe:
    """Side by side, each with the same variance."""
    if len(universes) == 1:
        return universes[0]
    X = np.hstack([universe.rows.points for universe in universes])
    return Universe(X, "euclidean", Units(np.zeros(X.shape[1]), np.sqrt(len(universes))))


def find_worlds(
    universes: list[Universe], wanted: list[Any], most: int, link: bool, rng: np.random.Generator
) -> Steps[list[World]]:
    """Survey each universe, or each group that agrees and was not given different counts."""
    # A seed of its own keeps a universe's clusters the same when another's count changes.
    seeds = rng.integers(2**31, size=len(universes)).tolist()
    # All objects would sit on a constant universe's prototype, and be claimed by it.
    wanted = [
        w if np.ptp(one.rows.points, axis=0).any() else 0
        for w, one in zip(wanted, universes, strict=True)
    ]
    alive = [u for u, count in enumerate(wanted) if count and link]
    worlds: list[World] = []
    for group in agreeing([universes[u] for u in alive], rng) if alive else ():
        members = [alive[u] for u in group]
        counts = {wanted[u] for u in members} - {"auto"}
        if len(members) > 1 and len(counts) <= 1:
            joined, count = _joined([universes[u] for u in members]), next(iter(counts), "auto")
            found = yield from _survey_joined(
                joined.rows, count, most * len(members), seeds[members[0]]
            )
            if found:
                worlds.append(_world(members, joined.rows, found, count))
    for u in sorted(set(range(len(universes))) - {u for world in worlds for u in world.members}):
        rows, fewest = universes[u].rows, 0 if is_auto(wanted[u]) else wanted[u]
        own = np.random.default_rng(seeds[u])
        found = yield from survey(rows, rows.metric == "cosine", fewest, fewest + most, own)
        worlds.append(_world([u], rows, found, wanted[u]))
    return sorted(worlds, key=lambda world: world.members)


def _world(members: list[int], rows: Rows, found: Survey, wanted: Any) -> World:
    count = found.count if is_auto(wanted) else int(wanted)
    judges = bool(count and found.count) and rows.n >= ROWS_PER_COLUMN * rows.features
    return World(members, found, count, judges)


def _survey_joined(rows: Rows, wanted: Any, most: int, seed: int) -> Steps[Survey | None]:
    """Round clusters over a background if it has those, else the swarm's; None if it has none."""
    fewest = 0 if is_auto(wanted) else wanted
    if rows.features <= MOST_BLOB_COLUMNS:
        found = yield from survey(rows, False, fewest, fewest + most, np.random.default_rng(seed))
        if found.count > 1:
            points = rows.points[:: rows.n // 2000 + 1]
            shares = found.posteriors(points, found.centers())
            if stretch(points, np.ones(len(points)), shares) < ROUND:
                return found
    means = None
    if tree := (yield from swarm_tree(rows, seed)):
        count = fewest or min(tree.count, most)
        means = tree.centers(count) if fewest or count > 1 else None
    if rows.n < min(ROWS_PER_COLUMN * rows.features, FEW_ROWS) and (fewest or means is None):
        means = _by_silhouette(rows.points, fewest, most)
    if means is None:
        return None
    count = len(means)
    variance = np.mean(rows.costs(means, 1.02)) + VARIANCE_FLOOR
    shares = np.append(np.full(count, 1 / count), 0.0)
    spheres = np.full(count, variance / rows.features)
    return Survey(
        Mixture(means, spheres, shares, rows.features, log_flat=NO_BACKGROUND), np.arange(count)
    )


def _by_silhouette(points: np.ndarray, wanted: int, most: int) -> np.ndarray | None:
    """The means of Ward's clusters at the count wanted or, for 0, at the clearest one."""
    counts = [wanted] if wanted else range(2, min(most, len(points) // SMALLEST_CLUSTER) + 1)
    cuts = cut_tree(ward(points), list(counts)).T
    scores = [LEAST_SILHOUETTE if wanted else silhouette_score(points, cut) for cut in cuts]
    if max(scores, default=0) < LEAST_SILHOUETTE:
        return None
    labels = cuts[np.argmax(scores)]
    return np.array([points[labels == label].mean(axis=0) for label in range(labels.max() + 1)])


def log_evidence(worlds: Sequence[World], spaces: Sequence[Universe]) -> np.ndarray:
    """For each world that judges noise: how much likelier each object is in a cluster than not."""
    pairs = zip(worlds, spaces, strict=True)
    return np.array([w.survey.log_evidence(s.rows.points) for w, s in pairs if w.judges_noise]).T


def belonging(
    worlds: Sequence[World], spaces: Sequence[Universe], shares: np.ndarray
) -> np.ndarray:
    """Probabilities of clustering in each world that judges noise and, last, in none."""
    logs = np.vstack([log_evidence(worlds, spaces).T, np.zeros(spaces[0].rows.n)]).T
    return softmax(logs + np.log(shares + 1e-300), axis=1) * (shares > 0)
