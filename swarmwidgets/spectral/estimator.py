"""What the three estimators of this folder share."""

import warnings
from collections.abc import Generator, Iterator
from numbers import Real
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from ..common.seeds import as_seed
from ..common.steps import drain
from ..common.validation import check_count
from .growth import Partition


def check_cluster_count(n_clusters: Any, rows: int) -> None:
    """Refuse a count that is not a whole number from 1 to the number of rows."""
    if check_count("n_clusters", n_clusters) > rows:
        raise ValueError(f"n_samples={rows} should be >= n_clusters={n_clusters}.")


def check_sigma(sigma: Any) -> None:
    """Refuse a width that is neither "auto" nor positive."""
    if sigma != "auto" and not (isinstance(sigma, Real) and 0 < float(sigma) < np.inf):
        raise ValueError(f"sigma must be 'auto' or a positive number; got {sigma!r}.")


def check_affinity(matrix: np.ndarray) -> None:
    """Refuse a precomputed matrix that cannot be affinities."""
    if matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"A precomputed affinity matrix must be square; got {matrix.shape}.")
    if matrix.min() < 0:
        raise ValueError("Negative values in data: precomputed affinities must be at least 0.")
    if abs(matrix - matrix.T).max() > 1e-6 * matrix.max():
        raise ValueError("A precomputed affinity matrix must be symmetric.")
    if matrix.any() and not matrix.diagonal().any():
        raise ValueError(
            "The precomputed matrix has a zero diagonal, as distances do. Give similarities, such "
            "as exp(-d² / 2σ²), with each row's similarity to itself on the diagonal."
        )


def sample_of(rows: int, most: int, random_state: Any) -> np.ndarray:
    """Every row, or a sorted random choice of ``most``."""
    if rows <= most:
        return np.arange(rows)
    return np.sort(np.random.RandomState(as_seed(random_state)).choice(rows, most, replace=False))


def grow(steps: Iterator[Partition], k: int, description: str) -> tuple[Partition, np.ndarray]:
    """The last partition and the error of each, with a warning if there are fewer than ``k``."""

    def recorded() -> Generator[Partition, None, tuple[Partition, np.ndarray]]:
        errors = []
        for partition in steps:
            errors.append(partition.error)
            yield partition
        return partition, np.array(errors)

    last, errors = drain(recorded(), description)
    if len(errors) < k:
        message = f"Only {len(errors)} distinct rows, so there are fewer than {k} clusters."
        warnings.warn(message, ConvergenceWarning, stacklevel=3)
    return last, errors
