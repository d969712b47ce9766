"""Global k-medoids as a scikit-learn estimator."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from ..common.validation import check_choice, validate_table
from .affinity import affinity_matrix
from .estimator import check_affinity, check_cluster_count, check_sigma, grow, sample_of
from .growth import kmedoids_steps, standardise
from .lloyd import assign

MAX_ROWS = 4000


class GlobalKMedoids(ClusterMixin, BaseEstimator):
    """Choose rows as centres, one at a time, so that every row has high affinity to one of them.

    Parameters
    ----------
    n_clusters : int
    affinity : {"gaussian", "precomputed"}
        With "precomputed", ``X`` is a symmetric matrix of similarities, not distances.
    sigma : float or "auto"
        The width of the Gaussian. "auto" is the root-mean-square distance from the mean.
    random_state : int, RandomState or None
        Above 4,000 rows, medoids are chosen within a random sample of that size.

    Attributes
    ----------
    medoid_indices_ : ndarray of shape (n_clusters,)
    cluster_centers_ : ndarray of shape (n_clusters, n_features)
        The medoids' rows.
    labels_ : ndarray of shape (n_samples,)
        With a precomputed matrix, -1 marks a row with no affinity to any medoid.
    sigma_ : float or None

    Examples
    --------
    >>> from swarmwidgets import GlobalKMedoids
    >>> model = GlobalKMedoids(2).fit([[0], [1], [2], [10], [11], [12]])
    >>> sorted(model.medoid_indices_.tolist())
    [1, 4]
    """

    def __init__(
        self,
        n_clusters: int = 8,
        *,
        affinity: str = "gaussian",
        sigma: float | str = "auto",
        random_state: Any = 0,
    ) -> None:
        self.n_clusters = n_clusters
        self.affinity = affinity
        self.sigma = sigma
        self.random_state = random_state

    def fit(self, X: Any, y: Any = None) -> Self:
        """Cluster the rows of ``X``."""
        check_choice("affinity", self.affinity, ("gaussian", "precomputed"))
        check_sigma(self.sigma)
        X = validate_table(self, X, dtype=np.float64, order="C")
        check_cluster_count(self.n_clusters, len(X))
        if self.affinity == "precomputed":
            check_affinity(X)
            self.sigma_ = None
            rows, matrix, weights = np.arange(len(X)), np.array(X), np.ones(len(X))
        else:
            self.sigma_ = standardise(X)[1] if self.sigma == "auto" else float(self.sigma)
            rows = sample_of(len(X), max(MAX_ROWS, self.n_clusters), self.random_state)
            _, first, counts = np.unique(X[rows], True, return_counts=True, axis=0)
            rows, weights = rows[first], counts.astype(float)
            matrix = affinity_matrix(X[rows], self.sigma_)
        steps = kmedoids_steps(matrix, weights, min(self.n_clusters, len(rows)))
        last, _ = grow(steps, self.n_clusters, "Global k-medoids")
        self.medoid_indices_ = rows[last.medoids]
        self.cluster_centers_ = X[self.medoid_indices_]
        self.labels_ = self._labels(X)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """The medoid of greatest affinity. Precomputed rows hold affinities to the fitted rows."""
        check_is_fitted(self)
        return self._labels(validate_table(self, X, dtype=np.float64, reset=False))

    def _labels(self, X: np.ndarray) -> np.ndarray:
        if self.affinity != "precomputed":
            return assign(np.require(X, requirements=["C", "W"]), np.array(self.cluster_centers_))[
                0
            ]
        affinities = X[:, self.medoid_indices_]
        return np.where(affinities.any(axis=1), affinities.argmax(axis=1), -1)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = tags.input_tags.positive_only = self.affinity == "precomputed"
        return tags
