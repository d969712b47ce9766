"""Dissimilarities between rows: which kind of space a table and a metric need."""

from typing import Any

import numpy as np

from ...common.threads import thread_map
from ...common.validation import check_choice, check_columns
from .base import Metric, Space, row_slices
from .euclidean import DIRECT_COLUMNS, EUCLIDEAN_FORMS, EuclideanSpace
from .metric import SCIPY_METRICS, MetricSpace
from .ordered import OrderedSpace, matrix_order, table_order
from .precomputed import PrecomputedSpace
from .sparse import BOOLEAN_METRICS, SPARSE_FORMS, SparseSpace

MOST_ROWS = 5_000_000
DENSE_CELLS = 30_000_000
"""A narrow sparse table of up to this many cells is faster as a dense one."""
# Without its parameter p, scipy's Minkowski distance is the Euclidean one.
ALIASES = {"l1": "cityblock", "manhattan": "cityblock", "l2": "euclidean", "minkowski": "euclidean"}


def make_space(X: Any, metric: Metric = "euclidean") -> OrderedSpace:
    """Wrap finite numeric data as a :class:`Space`.

    Parameters
    ----------
    X : array-like or sparse matrix of shape (n, d), or (n, n) when precomputed
    metric : str or callable
        A name that ``scipy.spatial.distance.cdist`` knows, a function of two rows, or
        ``"precomputed"``.

    Examples
    --------
    >>> space = make_space([[0, 0], [3, 4], [6, 8]])
    >>> round(float(space.pairs(0, 2)) * space.scale, 3)
    10.0
    """
    if not callable(metric):
        metric = ALIASES.get(metric, metric) if isinstance(metric, str) else metric
        check_choice("metric", metric, sorted({"precomputed", *EUCLIDEAN_FORMS, *SCIPY_METRICS}))
    X = _as_table(X)
    if metric != "precomputed":
        # A function of two rows may give each column its own meaning.
        order, columns = table_order(X, sort_columns=not callable(metric))
    elif isinstance(X, np.ndarray) and X.shape[0] == X.shape[1]:
        order = columns = matrix_order(X)
    else:
        order, columns = (np.arange(size) for size in X.shape)
    try:
        return OrderedSpace(_space_for(_rearranged(X, order, columns), metric), order, columns)
    except ValueError:
        _space_for(X, metric)  # The same refusal, with the caller's row numbers in it.
        raise


def _rearranged(X: Any, order: np.ndarray, columns: np.ndarray) -> Any:
    if not isinstance(X, np.ndarray):
        return X[order][:, columns].sorted_indices()
    out = np.empty(X.shape, X.dtype)

    def fill(rows: slice) -> None:
        out[rows] = X[order[rows]].take(columns, axis=1)

    thread_map(fill, row_slices(len(X), 8 * X.shape[1]))
    return out


def _space_for(X: Any, metric: Metric) -> Space:
    if metric == "precomputed":
        return PrecomputedSpace(X)
    if not isinstance(X, np.ndarray):
        small = X.shape[1] <= DIRECT_COLUMNS and X.shape[0] * X.shape[1] <= DENSE_CELLS
        if small or metric in ("seuclidean", "mahalanobis"):
            X = X.toarray()
        elif metric in SPARSE_FORMS:
            return SparseSpace(X, str(metric))
    elif metric in BOOLEAN_METRICS and X.shape[1] > DIRECT_COLUMNS:
        return SparseSpace(X, str(metric))
    return EuclideanSpace(X, metric) if metric in EUCLIDEAN_FORMS else MetricSpace(X, metric)


def _as_table(X: Any) -> Any:
    check_columns(X)
    X = X.tocsr() if hasattr(X, "tocsr") else np.asarray(X)
    if X.ndim != 2 or X.shape[0] < 2 or X.shape[1] < 1:
        raise ValueError(f"A swarm needs a table of two rows or more; got the shape {X.shape}.")
    if X.shape[0] > MOST_ROWS:
        raise ValueError(
            f"{X.shape[0]:,} rows are more than the limit of {MOST_ROWS:,}. "
            "Fit a sample, and place the other rows with transform or predict."
        )
    return X if X.dtype == np.float32 else X.astype(np.float64, copy=False)
