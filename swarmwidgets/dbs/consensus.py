"""Compare and combine the clusterings of several swarms."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import linear_sum_assignment

from .hierarchy import Hierarchy, build_hierarchy
from .pswarm import swarm_steps
from .torus import grid_for

if TYPE_CHECKING:
    from .space import Space

Replica = tuple[np.ndarray, Hierarchy]


@dataclass(frozen=True, eq=False)
class Stability:
    """How well other swarms reproduce a clustering, from 0 (never) to 1 (always).

    Attributes
    ----------
    rows : ndarray of shape (n,)
        The share of the swarms that put the row in its cluster, or that call an outlier one.
    clusters : ndarray of shape (n_clusters,)
        The mean Jaccard index between the cluster and its counterpart in each swarm.
    """

    rows: np.ndarray
    clusters: np.ndarray


class _Leash:
    """Stops swarms that run on threads, which joblib cannot interrupt."""

    pulled = False


def _run_replica(space: "Space", seed: int, structure: str, leash: _Leash) -> Replica | None:
    steps = swarm_steps(space, np.random.default_rng(seed))
    try:
        while not leash.pulled:
            next(steps)
    except StopIteration as finished:
        return finished.value, build_hierarchy(space, finished.value, grid_for(space.n), structure)
    return None


def replica_steps(
    space: "Space", seeds: Sequence[int], structure: str, n_jobs: int | None
) -> Generator[float, None, list[Replica]]:
    """Project and cluster once for each seed, on joblib's back end, yielding the progress."""
    leash = _Leash()
    replicas = []
    # The kernels release the GIL, so threads do, unless the caller has chosen a back end.
    run = Parallel(n_jobs, prefer="threads", return_as="generator")
    try:
        for replica in run(delayed(_run_replica)(space, seed, structure, leash) for seed in seeds):
            replicas.append(replica)
            yield len(replicas) / len(seeds)
    finally:
        leash.pulled = True
    return replicas


def align(labels: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Renumber ``labels`` to overlap ``reference`` most. Clusters left over come last."""
    size = max(labels.max(), reference.max()) + 1
    both = (labels >= 0) & (reference >= 0)
    overlap = np.bincount(labels[both] * size + reference[both], minlength=size * size)
    _, renamed = linear_sum_assignment(overlap.reshape(size, size), maximize=True)
    return np.append(renamed, -1)[labels]


def stability_of(labels: np.ndarray, others: Sequence[np.ndarray]) -> Stability:
    """Score ``labels`` against other clusterings of the same rows."""
    count = labels.max() + 1

    def sizes(some: np.ndarray) -> np.ndarray:
        return np.bincount(some + 1, minlength=count + 1)[1 : count + 1]

    rows, clusters = np.zeros(len(labels)), np.zeros(count)
    for other in others:
        other = align(other, labels)
        agree = other == labels
        shared = sizes(labels[agree])
        rows += agree
        clusters += shared / np.maximum(1, sizes(labels) + sizes(other) - shared)
    return Stability(rows / len(others), clusters / len(others))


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
