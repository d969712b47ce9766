"""Spectral clustering that reads the number of clusters from the eigengap."""

from typing import Any, Self

import numpy as np
from scipy.linalg import eigh
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.metrics import pairwise_distances_argmin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from ..common.blas import serial_blas
from ..common.steps import Steps, finish
from ..common.validation import check_choice, check_count, validate_table
from .affinity import affinity_matrix, merge_coincident
from .estimator import check_affinity, check_cluster_count, check_sigma, sample_of
from .growth import kmeans_steps, kmedoids_steps, standardise
from .spectrum import Scale, choose_scale, eigenvalues, largest_gap, normalised, spectrum_at

MAX_ROWS = 1024
MAX_PRECOMPUTED_ROWS = 5000
ASSIGNMENTS = ("embedding", "kmeans", "kmedoids")


class EigengapClustering(ClusterMixin, BaseEstimator):
    """Count clusters by the largest gap between eigenvalues of the affinity matrix, then find them.

    Clusters of any shape are counted if gaps separate them. Where they overlap the count is 1:
    give ``n_clusters``.

    Parameters
    ----------
    n_clusters : int or "auto"
    sigma : float or "auto"
        The width of the Gaussian affinity, in the data's units. "auto" tries a range of widths,
        and of powers of the matrix, and keeps the pair with the clearest gap.
    walk_steps : int
        The power of the matrix whose eigenvalues are read, when ``sigma`` is a number.
    affinity : {"gaussian", "precomputed"}
        With "precomputed", ``X`` is a symmetric matrix of similarities, of at most 5,000 rows.
    assign_labels : {"embedding", "kmeans", "kmedoids"}
        Global k-means on the leading eigenvectors, global k-means on the rows themselves, or
        global k-medoids on the affinities.
    max_clusters : int, optional
        The largest count considered; by default half the rows.
    random_state : int, RandomState or None
        Above 1,024 rows, a random sample of that size is clustered and every other row follows
        its nearest sampled row.

    Attributes
    ----------
    labels_ : ndarray of shape (n_samples,)
    n_clusters_ : int
    eigenvalues_ : ndarray
        Of ``D^(-1/2) A D^(-1/2)`` to the power ``walk_steps_``, largest first.
    eigengap_ : float
        The drop after the first ``n_clusters_`` of them; near 1 for perfectly separate clusters.
    sigma_ : float or None
    walk_steps_ : int
        The power of the matrix: the steps of a random walk.

    Examples
    --------
    >>> from sklearn.datasets import make_blobs
    >>> from swarmwidgets import EigengapClustering
    >>> X, _ = make_blobs(200, centers=[(0, 0), (9, 0), (0, 9), (9, 9)], random_state=0)
    >>> EigengapClustering().fit(X).n_clusters_
    4
    """

    def __init__(
        self,
        n_clusters: int | str = "auto",
        *,
        sigma: float | str = "auto",
        walk_steps: int = 1,
        affinity: str = "gaussian",
        assign_labels: str = "embedding",
        max_clusters: int | None = None,
        random_state: Any = 0,
    ) -> None:
        self.n_clusters = n_clusters
        self.sigma = sigma
        self.walk_steps = walk_steps
        self.affinity = affinity
        self.assign_labels = assign_labels
        self.max_clusters = max_clusters
        self.random_state = random_state

    def fit(self, X: Any, y: Any = None) -> Self:
        """Cluster the rows of ``X``."""
        return finish(self.fit_steps(X))

    def fit_steps(self, X: Any) -> Steps[Self]:
        """`fit`, pausing once ``eigenvalues_`` is set to yield the most clusters there can be."""
        X = validate_table(self, X, dtype=np.float64, order="C")
        self._check_settings(X)
        k = None if self.n_clusters == "auto" else int(self.n_clusters)
        self.walk_steps_ = 1
        if self.affinity == "precomputed":
            self.sigma_, points = None, None
            matrix, weights = np.array(X), np.ones(len(X))
            self.eigenvalues_ = eigenvalues(matrix)
        else:
            self._mean, self._size = standardise(X)
            rows = sample_of(len(X), max(MAX_ROWS, k or 0), self.random_state)
            sample = (X[rows] - self._mean) / self._size
            if self.sigma == "auto":
                sigma, self.walk_steps_ = choose_scale(sample, k, self.max_clusters)
            else:
                sigma, self.walk_steps_ = float(self.sigma) / self._size, int(self.walk_steps)
            self.sigma_ = sigma * self._size
            self.eigenvalues_, used = spectrum_at(sample, Scale(sigma, self.walk_steps_))
            sample = sample[used]
            kept, _, weights = merge_coincident(sample, sigma)
            self._points = points = sample[kept]
            matrix = affinity_matrix(points, sigma)
        yield len(matrix)
        k = min(k or largest_gap(self.eigenvalues_, self.max_clusters), len(matrix))
        self._labels = assign_clusters(matrix, weights, k, self.assign_labels, points)
        self.labels_ = self._labels if points is None else self._follow(X)
        self.n_clusters_ = int(self.labels_.max()) + 1
        self.eigengap_ = float(-np.diff(self.eigenvalues_, append=0)[k - 1])
        return self

    def predict(self, X: Any) -> np.ndarray:
        """The cluster of the nearest fitted row, or of the one with the greatest affinity."""
        check_is_fitted(self)
        X = validate_table(self, X, dtype=np.float64, reset=False)
        return self._labels[X.argmax(axis=1)] if self.sigma_ is None else self._follow(X)

    def _follow(self, X: np.ndarray) -> np.ndarray:
        return self._labels[pairwise_distances_argmin((X - self._mean) / self._size, self._points)]

    def _check_settings(self, X: np.ndarray) -> None:
        check_choice("affinity", self.affinity, ("gaussian", "precomputed"))
        check_choice("assign_labels", self.assign_labels, ASSIGNMENTS)
        check_sigma(self.sigma)
        if self.n_clusters != "auto":
            check_cluster_count(self.n_clusters, len(X))
        check_count("walk_steps", self.walk_steps)
        if self.max_clusters is not None:
            check_count("max_clusters", self.max_clusters)
        if self.affinity != "precomputed":
            return
        if len(X) > MAX_PRECOMPUTED_ROWS:
            raise ValueError(
                f"A precomputed matrix may have at most {MAX_PRECOMPUTED_ROWS:,} rows; "
                f"got {len(X):,}. Pass the data itself, or a sample of the matrix."
            )
        check_affinity(X)
        if self.assign_labels == "kmeans":
            raise ValueError("assign_labels='kmeans' needs rows of data, not a precomputed matrix.")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = tags.input_tags.positive_only = self.affinity == "precomputed"
        return tags


@serial_blas()
def assign_clusters(
    affinity: np.ndarray, weights: np.ndarray, k: int, how: str, points: np.ndarray | None
) -> np.ndarray:
    """Labels for ``k`` clusters, numbered in order of first appearance."""
    if how == "kmedoids":
        *_, last = kmedoids_steps(affinity, weights, k, points)
    else:
        if how == "embedding" or points is None:
            points = _embedding(normalised(affinity, weights), k)
        *_, last = kmeans_steps(points, weights, k, "exact" if how == "kmeans" else "fast")
    found = last.labels >= 0
    _, first, inverse = np.unique(last.labels[found], return_index=True, return_inverse=True)
    last.labels[found] = np.argsort(np.argsort(first))[inverse]
    return last.labels


def _embedding(matrix: np.ndarray, k: int) -> np.ndarray:
    """Each row's direction in the space of the ``k`` leading eigenvectors."""
    n = len(matrix)
    vectors = eigh(matrix, subset_by_index=(n - k, n - 1))[1]
    if vectors.shape[1] < k:  # LAPACK's subset solver can lose eigenvalues that are all but equal
        vectors = eigh(matrix, driver="evd")[1][:, n - k :]
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
