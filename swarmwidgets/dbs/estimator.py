"""The Databionic swarm as a scikit-learn clusterer."""

from collections.abc import Generator
from typing import Any

import numpy as np
from sklearn.base import ClusterMixin

from ..common.seeds import make_rng
from ..common.steps import Progress, drain, stretch
from ..common.validation import check_choice, check_count, is_auto
from .consensus import combine, replica_steps, usual_count
from .hierarchy import STRUCTURES, Hierarchy
from .placement import vote
from .projection import MapTransformer
from .space import make_space
from .space.base import Metric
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
    scent : {"walk", "plain"}, default="walk"
        What the bots smell: our walk distance, or the metric itself as in the paper.
    n_swarms : int, default=1
        With more than one, ``labels_`` is the swarms' majority vote, and the map is that of the
        swarm that agrees most with the others. As many swarms again, each without a fifth of the
        rows, then score the labels' stability.
    n_jobs : int, default=-1
        How many swarms joblib runs at once; -1 is one for each core.

    Attributes
    ----------
    labels_ : ndarray of shape (n,)
        Clusters are numbered from 0; outliers get -1.
    n_clusters_ : int
    verdict_ : {"separated", "overlapping", "none"}
        What kind of groups the rows form, whatever ``n_clusters`` is.
    choices_ : tuple of (int, float)
        The best few numbers of clusters with their scores, best first.
    embedding_ : ndarray of shape (n, 2)
        Column ``i`` lies in ``[0, grid_shape_[i])`` and wraps round.
    grid_shape_ : tuple of int
    umatrix_ : ndarray
        Heights on the grid, or on a coarser one over the same torus when the grid is large.
    linkage_ : ndarray of shape (n - 1, 4)
        The tree, in scipy's format.
    map_ : SwarmMap
    stability_ : ndarray of shape (n,)
        The share of those swarms that agree with each row's label. Only with ``n_swarms > 1``.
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
        scent: str = "walk",
        n_swarms: int = 1,
        n_jobs: int | None = -1,
    ) -> None:
        self.n_clusters = n_clusters
        self.structure = structure
        self.metric = metric
        self.random_state = random_state
        self.scent = scent
        self.n_swarms = n_swarms
        self.n_jobs = n_jobs

    def _fit(self, X: Any) -> None:
        check_choice("structure", self.structure, STRUCTURES)
        check_count("n_swarms", self.n_swarms)
        check_count("n_clusters", self.n_clusters, auto=True)
        X = self._check(X)
        if not is_auto(self.n_clusters) and int(self.n_clusters) > X.shape[0]:
            raise ValueError(f"n_clusters={self.n_clusters} is more than the {X.shape[0]} rows.")
        steps = self._one_swarm(X) if self.n_swarms == 1 else self._several_swarms(X)
        swarm_map, self.labels_ = drain(steps, "Databionic swarm")
        self._keep(swarm_map)
        self.umatrix_ = swarm_map.umatrix
        tree = swarm_map.hierarchy(self.structure)
        self.linkage_, self.verdict_, self.choices_ = tree.linkage, tree.verdict, tree.choices
        self.n_clusters_ = int(self.labels_.max()) + 1
        for stale in ("stability_", "cluster_stability_"):
            self.__dict__.pop(stale, None)
        if self.n_swarms > 1:
            scores = swarm_map.stability(self.labels_, self.structure, self.n_swarms)
            self.stability_, self.cluster_stability_ = scores.rows, scores.clusters

    def predict(self, X: Any) -> np.ndarray:
        """Label new rows by a vote of the nearest fitted rows. Rows far from all of them get -1.

        With ``metric="precomputed"``, ``X`` holds their dissimilarities to the fitted rows.
        """
        X = self._check_new(X)
        return vote(self.map_.nearest(X), self.labels_, self.map_.space)

    def _count(self, hierarchies: list[Hierarchy]) -> int:
        return usual_count(hierarchies) if self.n_clusters == "auto" else int(self.n_clusters)

    def _one_swarm(self, X: Any) -> Generator[Progress, None, tuple[SwarmMap, np.ndarray]]:
        steps = fit_steps(X, metric=self.metric, random_state=self.random_state, scent=self.scent)
        swarm_map = yield from stretch(steps, 0, 0.8)
        hierarchy = yield from stretch(swarm_map.hierarchy_steps(self.structure), 0.8, 1)
        return swarm_map, hierarchy.labels(self._count([hierarchy]))

    def _several_swarms(self, X: Any) -> Generator[Progress, None, tuple[SwarmMap, np.ndarray]]:
        space, rng = make_space(X, self.metric), make_rng(self.random_state)
        everyone = [np.arange(space.n)] * self.n_swarms
        steps = replica_steps(space, everyone, self.structure, self.scent, rng, self.n_jobs)
        replicas = yield from stretch(steps, 0, 0.55)
        count = self._count([replica.hierarchy for replica in replicas])
        central, labels = combine([replica.labels(count) for replica in replicas])
        built = {self.structure: replicas[central].hierarchy}
        swarm_map = SwarmMap(
            space,
            replicas[central].embedding,
            grid_for(space.n),
            hierarchies=built,
            scent=self.scent,
        )
        checks = swarm_map.stability_steps(self.structure, self.n_swarms, self.n_jobs)
        yield from stretch(checks, 0.55, 1)
        return swarm_map, labels
