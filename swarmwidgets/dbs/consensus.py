"""Compare and combine the clusterings of several swarms."""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import linear_sum_assignment

from ..common.seeds import make_rng
from ..common.steps import Stepper
from .hierarchy import Hierarchy, build_hierarchy
from .swarm.pswarm import swarm_steps
from .torus import grid_for

if TYPE_CHECKING:
    from .space.ordered import OrderedSpace

FOLDS = 5
"""To test a clustering, each swarm leaves out one in this many rows."""
ABSENT = -2


@dataclass(frozen=True, eq=False)
class Replica:
    """One more swarm over ``rows``, which are all or some of the table's ``n``."""

    n: int
    rows: np.ndarray
    embedding: np.ndarray
    hierarchy: Hierarchy

    def labels(self, k: int) -> np.ndarray:
        """A label for every row of the table, ``ABSENT`` for those left out."""
        labels = np.full(self.n, ABSENT)
        labels[self.rows] = self.hierarchy.labels(min(k, len(self.rows)))
        return labels


@dataclass(frozen=True, eq=False)
class Stability:
    """How well other swarms reproduce a clustering, from 0 (never) to 1 (always).

    Attributes
    ----------
    rows : ndarray of shape (n,)
        Of the swarms that had the row, the share that put it in its cluster, or agreed that it is
        an outlier.
    clusters : ndarray of shape (n_clusters,)
        The mean Jaccard index between the cluster and its counterpart in each swarm.
    """

    rows: np.ndarray
    clusters: np.ndarray


class _Stop:
    """Stops swarms that run on threads, which joblib cannot interrupt."""

    requested = False


def _run_replica(
    space: "OrderedSpace", rows: np.ndarray, seed: int, structure: str, scent: str, stop: _Stop
) -> Replica | None:
    part = space if len(rows) == space.n else space.subset(rows)
    for _ in (swarm := Stepper(swarm_steps(part, make_rng(seed), scent=scent))):
        if stop.requested:
            return None
    hierarchy = build_hierarchy(part, swarm.result, grid_for(part.n), structure)
    return Replica(space.n, rows, swarm.result, hierarchy)


def most_rows(n: int, count: int, rng: np.random.Generator) -> list[np.ndarray]:
    """``count`` subsets that take turns in leaving rows out. A tiny table can spare none."""
    if n < 2 * FOLDS:
        return [np.arange(n)] * count
    deals = [rng.permutation(n) % FOLDS for _ in range(0, count, FOLDS)]
    return [np.flatnonzero(deals[turn // FOLDS] != turn % FOLDS) for turn in range(count)]


def replica_steps(
    space: "OrderedSpace",
    subsets: Sequence[np.ndarray],
    structure: str,
    scent: str,
    rng: np.random.Generator,
    n_jobs: int | None,
) -> Generator[float, None, list[Replica]]:
    """Project and cluster each subset of the rows, on joblib's back end, yielding the progress."""
    stop = _Stop()
    seeds = rng.integers(1 << 62, size=len(subsets)).tolist()
    # The kernels release the GIL, so threads do, unless the caller has chosen a back end.
    results = Parallel(n_jobs, prefer="threads", return_as="generator")(
        delayed(_run_replica)(space, rows, seed, structure, scent, stop)
        for rows, seed in zip(subsets, seeds, strict=True)
    )
    replicas = []
    try:
        for replica in results:
            replicas.append(replica)
            yield len(replicas) / len(subsets)
    finally:
        stop.requested = True
        # Unlike closing it, this ends joblib's generator without a warning of cancelled tasks.
        with suppress(InterruptedError):
            results.throw(InterruptedError())
    return replicas


def align(labels: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Renumber ``labels`` to overlap ``reference`` most. Negative labels stay as they are."""
    size = max(labels.max(), reference.max()) + 1
    both = (labels >= 0) & (reference >= 0)
    overlap = np.bincount(labels[both] * size + reference[both], minlength=size * size)
    _, renamed = linear_sum_assignment(overlap.reshape(size, size), maximize=True)
    return np.append(renamed, [ABSENT, -1])[labels]


def stability_of(labels: np.ndarray, others: Sequence[np.ndarray]) -> Stability:
    """Score ``labels`` against other clusterings, each on the rows that it has."""
    count = labels.max() + 1

    def sizes(some: np.ndarray) -> np.ndarray:
        return np.bincount(some[some >= 0], minlength=count)[:count]

    agreed, present = np.zeros((2, len(labels)))
    jaccard, seen = np.zeros((2, count))
    for other in others:
        other = align(other, labels)
        agreed += other == labels
        present += other != ABSENT
        own, shared = sizes(labels[other != ABSENT]), sizes(labels[other == labels])
        jaccard += shared / np.maximum(1, own + sizes(other) - shared)
        seen += own > 0
    return Stability(agreed / np.maximum(1, present), jaccard / np.maximum(1, seen))


def usual_count(hierarchies: Sequence[Hierarchy]) -> int:
    """The number of clusters that most swarms find; in a tie, the smaller."""
    votes = Counter(hierarchy.n_clusters for hierarchy in hierarchies)
    return min(votes, key=lambda count: (-votes[count], count))


def combine(labelings: Sequence[np.ndarray]) -> tuple[int, np.ndarray]:
    """The clustering that agrees most with the others, and the majority vote in its numbering."""
    central = int(np.argmax([stability_of(one, labelings).rows.mean() for one in labelings]))
    reference = labelings[central]
    ballots = np.array([reference, *(align(one, reference) for one in labelings)])
    support = np.array([(ballots[1:] == ballot).sum(axis=0) for ballot in ballots])
    winners = ballots[support.argmax(axis=0), np.arange(len(reference))]
    # A cluster that the vote would empty keeps its rows, so that the count stays as asked.
    while len(lost := np.setdiff1d(reference[reference >= 0], winners)):
        winners = np.where(np.isin(reference, lost), reference, winners)
    return central, winners
