"""Fuzzy c-means as a scikit-learn estimator."""

import warnings
from collections.abc import Generator
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist
from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    ClusterMixin,
    TransformerMixin,
)
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_is_fitted

from ..common.seeds import as_seed, make_rng
from ..common.steps import drain, relay
from ..common.validation import (
    check_choice,
    check_count,
    check_number,
    check_weights,
    validate_table,
)
from .descent import Fit, Step, descend, weighted_means
from .kernel import COST
from .rows import Rows, check_directions
from .search import METRICS, SHAPED, STARTS, rows_for, search
from .shapes import Shapes
from .structure import swarm_tree
from .validity import validity_indices


class FuzzyCMeans(ClassNamePrefixFeaturesOutMixin, TransformerMixin, ClusterMixin, BaseEstimator):
    """Fuzzy c-means (Bezdek): every row belongs to every cluster, by degrees that sum to one.

    Parameters
    ----------
    n_clusters : int, default=3
        Number of clusters, at most the number of rows.
    m : float, default=2.0
        The fuzzifier, above 1. Near 1 the result is k-means; larger values blur the borders.
    metric : {"euclidean", "cosine", "gustafson-kessel"}, default="euclidean"
        The last gives each cluster a shape of its own, for stretched clusters.
    init : {"k-means++", "random", "random-partition", "swarm"} or array, default="k-means++"
        How to start: from well-spread rows, random rows, random memberships or the Databionic
        swarm's clusters, or from given centres ``(n_clusters, n_features)`` or memberships
        ``(n_samples, n_clusters)``.
    n_init : int, default=4
        Number of starts; the lowest objective wins. An array is one start, as is "swarm".
    max_iter : int, default=1000
        Most iterations of one start.
    tol : float, default=1e-5
        Stop when no membership changes by more than this, and no centre moves by more than this
        share of the centres' spread.
    on_collapse : {"sharpen", "warn"}, default="sharpen"
        In many dimensions centres can fall onto each other at the given ``m``. "sharpen" then
        lowers it until they part (see ``m_``), unless ``init`` is an array. Both warn.
    random_state : int, numpy Generator, RandomState or None, default=None
        Seed of the starts.

    Attributes
    ----------
    cluster_centers_ : ndarray of shape (n_clusters, n_features)
    membership_ : ndarray of shape (n_samples, n_clusters)
    labels_ : ndarray of shape (n_samples,)
        The cluster of each row's largest membership.
    objective_ : float
        ``Σ w u^m D`` at the end. D is the squared distance, or one minus the cosine.
    center_path_ : ndarray of shape (n_iter_ + 1, n_clusters, n_features)
        The centres of the winning start, at every iteration.
    m_ : float
        The fuzzifier that was used.
    n_iter_ : int

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> model = sw.FuzzyCMeans(2, random_state=0).fit([[0], [1], [9], [10]])
    >>> model.predict_proba([[5]]).round(2)
    array([[0.5, 0.5]])
    """

    def __init__(
        self,
        n_clusters: int = 3,
        m: float = 2.0,
        *,
        metric: str = "euclidean",
        init: str | ArrayLike = "k-means++",
        n_init: int = 4,
        max_iter: int = 1000,
        tol: float = 1e-5,
        on_collapse: str = "sharpen",
        random_state: Any = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.m = m
        self.metric = metric
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.tol = tol
        self.on_collapse = on_collapse
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: Any = None, sample_weight: ArrayLike | None = None) -> Self:
        """Find the clusters of ``X``. A row of weight 2 counts as two rows; ``y`` is ignored."""
        return drain(self.fit_steps(X, sample_weight), type(self).__name__)

    def fit_steps(
        self, X: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Generator[Step, None, Self]:
        """`fit`, one iteration at a time, through every start.

        Yields snapshots with ``iteration``, ``centers`` and ``progress``.
        """
        self._check_settings()
        table = validate_table(self, X, dtype=np.float64)
        rows = self._rows(table, sample_weight)
        if self.n_clusters > rows.n:
            raise ValueError(
                f"n_clusters={self.n_clusters} needs at least as many rows; got n_samples={rows.n}."
            )
        steps = self._descend(rows, make_rng(self.random_state))
        area = self._area(rows)

        def in_data_units(step: Step) -> Step:
            if not isinstance(step, Step):  # the swarm has no centres yet
                return Step(0.0, 0, np.empty((0, rows.features)), np.inf)
            centers = rows.units.outward(step.centers)
            return Step(step.progress, step.iteration, centers, step.objective * area)

        fit = yield from relay(steps, in_data_units)
        self._units, self._centers, self._shapes = rows.units, fit.centers, fit.shapes
        self._n_features_out = self.n_clusters
        self.center_path_ = rows.units.outward(np.array([step.centers for step in fit.path]))
        self.cluster_centers_ = self.center_path_[-1].copy()
        self.membership_ = rows.shaped(fit.shapes).membership(fit.centers, fit.m)
        self.labels_ = self.membership_.argmax(axis=1)
        self.objective_ = fit.objective * area
        self.m_ = fit.m
        self.n_iter_ = len(fit.path) - 1
        self._warn_about(fit)
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The cluster of each row's largest membership."""
        return self.predict_proba(X).argmax(axis=1)

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """Memberships of new rows, ``(n_samples, n_clusters)``."""
        return self._new_rows(X).membership(self._centers, self.m_)

    def transform(self, X: ArrayLike) -> np.ndarray:
        """Distances from rows to the centres in the ``metric``, ``(n_samples, n_clusters)``."""
        rows = self._new_rows(X)
        measure = rows.shapes.distances if rows.shapes else cdist
        distances = measure(rows.points, self._centers) * self._units.length
        return distances**2 / 2 if self.metric == "cosine" else distances

    def score(self, X: ArrayLike, y: Any = None, sample_weight: ArrayLike | None = None) -> float:
        """Minus the plain FCM objective of ``X`` at the fitted centres."""
        rows = self._new_rows(X, sample_weight)
        return -float(rows.sweep(self._centers, self.m_)[0][:, COST].sum()) * self._area(rows)

    def validity(self, X: ArrayLike, sample_weight: ArrayLike | None = None) -> dict[str, float]:
        """Validity indices of the fitted centres on ``X``, for comparing cluster counts.

        Higher is better for ``partition_coefficient`` and ``modified_partition_coefficient``,
        lower for ``partition_entropy``, ``xie_beni`` and ``fukuyama_sugeno``.
        """
        return validity_indices(self._new_rows(X, sample_weight), self._centers, self.m_)

    def _new_rows(self, X: ArrayLike, sample_weight: ArrayLike | None = None) -> Rows:
        check_is_fitted(self, "cluster_centers_")
        table = validate_table(self, X, dtype=np.float64, reset=False)
        return self._rows(table, sample_weight, self._units).shaped(self._shapes)

    def _rows(self, table: np.ndarray, sample_weight: Any, units: Any = None) -> Rows:
        if self.metric == "cosine":
            check_directions(table)
        return rows_for(self.metric, table, check_weights(sample_weight, len(table)), units)

    def _area(self, rows: Rows) -> float:
        """What turns the kernel's D into the user's."""
        return rows.units.length * rows.units.length / (2 if self.metric == "cosine" else 1)

    def _check_settings(self) -> None:
        for name in ("n_clusters", "n_init", "max_iter"):
            check_count(name, getattr(self, name))
        check_number("m", self.m, 1, inclusive=False)
        check_number("tol", self.tol)
        check_choice("metric", self.metric, METRICS)
        check_choice("on_collapse", self.on_collapse, ("sharpen", "warn"))
        if isinstance(self.init, str):
            check_choice("init, unless an array,", self.init, STARTS)

    def _descend(self, rows: Rows, rng: np.random.Generator) -> Generator[Step, None, Fit]:
        m, limits = float(self.m), (self.max_iter, self.tol)
        count, shaped = self.n_clusters, self.metric == SHAPED
        if not isinstance(self.init, str):
            rows = rows.shaped(Shapes.round(rows.axes, count) if shaped else None)
            return (
                yield from descend(rows, self._given_start(rows), m, 0, 0, *limits, reshape=shaped)
            )
        tree = (
            (yield from swarm_tree(rows, as_seed(self.random_state)))
            if self.init == "swarm"
            else None
        )
        sharpen = self.on_collapse == "sharpen"
        steps = search(rows, count, m, rng, self.init, self.n_init, *limits, sharpen, shaped, tree)
        return (yield from steps)

    def _given_start(self, rows: Rows) -> np.ndarray:
        start = np.asarray(self.init, dtype=float)
        as_centers, as_membership = (self.n_clusters, rows.features), (rows.n, self.n_clusters)
        if np.isfinite(start).all():
            if start.shape == as_centers:
                return rows.project(rows.units.inward(start))
            if start.shape == as_membership and start.min() >= 0 and start.any(axis=0).all():
                return weighted_means(rows, start, self.m)
        raise ValueError(
            f"init must hold finite centres of shape {as_centers}, or memberships of shape "
            f"{as_membership} with none negative and no empty cluster; got shape {start.shape}."
        )

    def _warn_about(self, fit: Fit) -> None:
        if fit.has_twins:
            message = (
                "Some centres coincide, so there are fewer distinct clusters than "
                f"n_clusters={self.n_clusters}. Ask for fewer, or lower m (now {fit.m:g})."
            )
        elif fit.m != self.m:
            message = (
                f"Centres coincided at m={self.m:g}, so m={fit.m:g} was used (see m_). This "
                'happens with many columns or too many clusters. on_collapse="warn" keeps m.'
            )
        elif not fit.converged and self.tol > 0:
            message = f"The centres were still moving after max_iter={self.max_iter} iterations."
        else:
            return
        warnings.warn(message, ConvergenceWarning, stacklevel=5)
