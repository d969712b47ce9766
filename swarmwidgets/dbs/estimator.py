"""The Databionic swarm as a scikit-learn clusterer."""

from collections.abc import Generator
from numbers import Integral
from typing import Any

import numpy as np
from sklearn.base import ClusterMixin

from ..common.progress import drain
from ..common.seeds import make_rng
from ..common.validation import check_choice
from .consensus import combine, replica_steps, stability_of, usual_count
from .hierarchy import STRUCTURES, Hierarchy
from .placement import vote
from .projection import MapTransformer
from .space import Metric, make_space
from .stages import Progress, stretch
from .steps import fit_steps
from .swarm_map import SwarmMap
from .torus import grid_for


class DatabionicSwarm(ClusterMixin, MapTransformer):
    """Project with Pswarm, raise a landscape over the map, and cluster along it.

    Parameters
    ----------
    n_clusters : int or "auto", default="auto"
        ``"auto"`` gives 1 when the data has no cluster structure.
    structure : {"auto", "compact", "connected"}, default="auto"
        ``"compact"`` and ``"connected"`` are those of Thrun and Ultsch (2020); ``"auto"`` is ours.
    metric : str or callable, default="euclidean"
        A scipy metric, a function of two rows, or ``"precomputed"``.
    random_state : int, numpy Generator or RandomState, optional
        The same seed gives the same result, on any number of cores.
    n_swarms : int, default=1
        With more than one, ``labels_`` is the swarms' majority vote, and the map is that of the
        swarm that agrees most with the others.
    n_jobs : int, default=-1
        How many swarms joblib runs at once; -1 is one for each core.

    Attributes
    ----------
    labels_ : ndarray of shape (n,)
        Clusters are numbered from 0; outliers get -1.
    n_clusters_ : int
    embedding_ : ndarray of shape (n, 2)
        Column ``i`` lies in ``[0, grid_shape_[i])`` and wraps round.
    grid_shape_ : tuple of int
    umatrix_ : ndarray
        Heights on the grid, or on a coarser one over the same torus when the grid is large.
    linkage_ : ndarray of shape (n - 1, 4)
        The tree, in scipy's format.
    map_ : SwarmMap
    stability_ : ndarray of shape (n,)
        The share of the swarms that agree with each row's label. Only with ``n_swarms > 1``.
    cluster_stability_ : ndarray of shape (n_clusters_,)
        Each cluster's mean Jaccard index with its counterparts. Only with ``n_swarms > 1``.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> table = sw.datasets.make_blobs(n_clusters=4).drop(columns="label")
    >>> sw.DatabionicSwarm(random_state=0).fit(table).n_clusters_
    4
    """

    def __init__(
        self,
        n_clusters: int | str = "auto",
        structure: str = "auto",
        metric: Metric = "euclidean",
        random_state: Any = None,
        *,
        n_swarms: int = 1,
        n_jobs: int | None = -1,
    ) -> None:
        self.n_clusters = n_clusters
        self.structure = structure
        self.metric = metric
        self.random_state = random_state
        self.n_swarms = n_swarms
        self.n_jobs = n_jobs

    def _fit(self, X: Any) -> None:
        check_choice("structure", self.structure, STRUCTURES)
        if not _is_count(self.n_swarms):
            raise ValueError(f"n_swarms must be a whole number from 1; got {self.n_swarms!r}.")
        if not _is_count(self.n_clusters) and self.n_clusters != "auto":
            raise ValueError(
                f"n_clusters must be 'auto' or a whole number from 1; got {self.n_clusters!r}."
            )
        X = self._check(X)
        if _is_count(self.n_clusters) and int(self.n_clusters) > X.shape[0]:
            raise ValueError(f"n_clusters={self.n_clusters} is more than the {X.shape[0]} rows.")
        steps = self._one_swarm(X) if self.n_swarms == 1 else self._several_swarms(X)
        swarm_map, labels, ballots = drain(steps, "Databionic swarm")

        self.umatrix_ = swarm_map.umatrix
        self._keep(swarm_map)
        self.linkage_ = swarm_map.hierarchy(self.structure).linkage
        self.labels_ = labels
        self.n_clusters_ = int(labels.max()) + 1
        for stale in ("stability_", "cluster_stability_"):
            self.__dict__.pop(stale, None)
        if ballots:
            stability = stability_of(labels, ballots)
            self.stability_, self.cluster_stability_ = stability.rows, stability.clusters

    def predict(self, X: Any) -> np.ndarray:
        """Label new rows by a vote of the nearest fitted rows. Rows far from all of them get -1.

        With ``metric="precomputed"``, ``X`` holds their dissimilarities to the fitted rows.
        """
        X = self._check_new(X)
        return vote(self.map_.nearest(X), self.labels_, self.map_.space)

    def _count(self, hierarchies: list[Hierarchy]) -> int:
        return usual_count(hierarchies) if self.n_clusters == "auto" else int(self.n_clusters)

    def _one_swarm(self, X: Any) -> Generator[Progress, None, tuple[SwarmMap, np.ndarray, list]]:
        steps = fit_steps(X, metric=self.metric, random_state=self.random_state)
        swarm_map = yield from stretch(steps, 0, 0.9)
        hierarchy = swarm_map.hierarchy(self.structure)
        return swarm_map, hierarchy.labels(self._count([hierarchy])), []

    def _several_swarms(
        self, X: Any
    ) -> Generator[Progress, None, tuple[SwarmMap, np.ndarray, list]]:
        space = make_space(X, self.metric)
        seeds = make_rng(self.random_state).integers(1 << 62, size=self.n_swarms).tolist()
        steps = replica_steps(space, seeds, self.structure, self.n_jobs)
        replicas = yield from stretch(steps, 0, 1)
        count = self._count([hierarchy for _, hierarchy in replicas])
        ballots = [hierarchy.labels(count) for _, hierarchy in replicas]
        central, labels = combine(ballots)
        embedding, hierarchy = replicas[central]
        swarm_map = SwarmMap(
            space, embedding, grid_for(space.n), hierarchies={self.structure: hierarchy}
        )
        return swarm_map, labels, ballots


def _is_count(value: Any) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 1
