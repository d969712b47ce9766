"""Global k-means as a scikit-learn estimator."""

from numbers import Real
from typing import Any, Self

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    ClusterMixin,
    TransformerMixin,
)
from sklearn.utils.validation import _check_sample_weight, check_is_fitted

from ..common.seeds import as_seed
from ..common.validation import check_choice, check_count, validate_table
from .estimator import check_cluster_count, grow
from .growth import kmeans_steps
from .lloyd import assign

EXACT_ROWS = 2000
QUADRATIC_ROWS = 50_000


class GlobalKMeans(ClassNamePrefixFeaturesOutMixin, TransformerMixin, ClusterMixin, BaseEstimator):
    """k-means without a lucky start: centres are added one at a time, each in the best place.

    Parameters
    ----------
    n_clusters : int
    variant : {"auto", "exact", "fast", "sampled"}
        Where each new centre may start. "exact" runs k-means from every row. "fast" runs it only
        from the row with the largest guaranteed gain. "sampled" (global k-means++) runs it from
        ``n_candidates`` rows drawn in proportion to their error. "auto" is "exact" up to 2,000
        distinct rows and "sampled" above. "exact" and "fast" take at most 50,000 distinct rows.
    n_candidates : int
    tol : float
        A trial run stops when the centres' squared shift falls to this fraction of the mean
        variance. The winning run always goes on to the end.
    random_state : int, RandomState or None
        Used by "sampled" only.

    Attributes
    ----------
    cluster_centers_ : ndarray of shape (n_clusters, n_features)
    labels_ : ndarray of shape (n_samples,)
    inertia_ : float
        The sum of squared distances to the nearest centre.
    inertias_ : ndarray of shape (n_clusters,)
        The same for 1, 2, ... clusters, which come free: plot it to look for an elbow.

    Examples
    --------
    >>> from swarmwidgets import GlobalKMeans
    >>> GlobalKMeans(2).fit([[0], [1], [10], [11]]).inertias_.round(1).tolist()
    [101.0, 1.0]
    """

    cluster_centers_: np.ndarray

    def __init__(
        self,
        n_clusters: int = 8,
        *,
        variant: str = "auto",
        n_candidates: int = 25,
        tol: float = 1e-4,
        random_state: Any = 0,
    ) -> None:
        self.n_clusters = n_clusters
        self.variant = variant
        self.n_candidates = n_candidates
        self.tol = tol
        self.random_state = random_state

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Cluster the rows of ``X``."""
        check_choice("variant", self.variant, ("auto", "exact", "fast", "sampled"))
        check_count("n_candidates", self.n_candidates)
        if not (isinstance(self.tol, Real) and self.tol >= 0):
            raise ValueError(f"tol must be a number of at least 0; got {self.tol!r}.")
        X = validate_table(self, X, dtype=np.float64)
        check_cluster_count(self.n_clusters, len(X))
        weights = _check_sample_weight(sample_weight, X, ensure_non_negative=True)
        if not weights.any():
            raise ValueError("sample_weight must contain at least one non-zero weight.")
        points, weights = _distinct(X[weights > 0], weights[weights > 0])
        variant = self.variant
        if variant == "auto":
            variant = "exact" if len(points) <= EXACT_ROWS else "sampled"
        if variant != "sampled" and len(points) > QUADRATIC_ROWS:
            raise ValueError(
                f"variant={variant!r} compares every pair of rows and takes at most "
                f"{QUADRATIC_ROWS:,}; got {len(points):,}. Use variant='sampled'."
            )
        rng = np.random.RandomState(as_seed(self.random_state))
        k = self.n_clusters
        steps = kmeans_steps(points, weights, k, variant, self.n_candidates, self.tol, rng)
        last, self.inertias_ = grow(steps, k, "Global k-means")
        self.cluster_centers_, self.inertia_ = last.centres, last.error
        self.labels_ = self._nearest(X)[0]
        self._n_features_out = len(last.centres)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """The nearest centre of each row."""
        return self._nearest(self._checked(X))[0]

    def transform(self, X: Any) -> np.ndarray:
        """The distance of each row to each centre."""
        return cdist(self._checked(X), self.cluster_centers_)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """Minus the sum of squared distances to the nearest centre."""
        X = self._checked(X)
        return -float(_check_sample_weight(sample_weight, X) @ self._nearest(X)[1] ** 2)

    def _checked(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return validate_table(self, X, dtype=np.float64, reset=False)

    def _nearest(self, X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return assign(np.require(X, requirements=["C", "W"]), np.array(self.cluster_centers_))


def _distinct(points: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Sorted distinct rows with summed weights, so the order of the rows does not matter."""
    order = np.argsort(points[:, 0])
    if not np.diff(points[order, 0]).all():
        order = np.lexsort(points.T[::-1])
    points = points[order]
    starts = np.flatnonzero(np.append(True, (points[1:] != points[:-1]).any(axis=1)))
    return points[starts], np.add.reduceat(weights[order], starts)
