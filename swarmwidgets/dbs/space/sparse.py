"""Dissimilarities between sparse rows, which are never made dense."""

from functools import cached_property
from typing import Any

import numpy as np

from .base import row_slices, sample_rows, typical_size
from .euclidean import FARTHEST, refuse_zero_rows
from .linear_algebra import principal_axes
from .rows import RowSpace

# Each is a fraction of the counts of columns set in both rows, only one of them, and neither.
BOOLEAN_METRICS = {
    "dice": lambda both, a, b, neither: (a + b, 2 * both + a + b),
    "jaccard": lambda both, a, b, neither: (a + b, both + a + b),
    "rogerstanimoto": lambda both, a, b, neither: (2 * (a + b), both + neither + 2 * (a + b)),
    "russellrao": lambda both, a, b, neither: (a + b + neither, both + a + b + neither),
    "sokalsneath": lambda both, a, b, neither: (2 * (a + b), both + 2 * (a + b)),
    "yule": lambda both, a, b, neither: (2 * a * b, both * neither + a * b),
}
SPARSE_FORMS = ("euclidean", "sqeuclidean", "cosine", "correlation", "cityblock", *BOOLEAN_METRICS)


class SparseSpace(RowSpace):
    """All these metrics but cityblock follow from the rows' dot products, sums and norms."""

    def __init__(self, X: Any, metric: str) -> None:
        super().__init__(X.shape[0])
        self.metric = metric
        self._rows = self._encode(X)
        sample = self._rows[sample_rows(self.n, 128)]
        self.scale = typical_size(self._measure(sample, sample))

    def _encode(self, X: Any) -> Any:
        from scipy.sparse import csr_array

        rows = csr_array(X, dtype=np.float64, copy=True)
        rows.sum_duplicates()
        # scikit-learn's cityblock distance takes no other index type.
        rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
        if self.metric in BOOLEAN_METRICS:
            rows.data[:] = rows.data != 0
        elif self.metric in ("cosine", "correlation"):
            squares, sums = _moments(rows)
            spread = squares - (self.metric == "correlation") * sums**2 / rows.shape[1]
            refuse_zero_rows(spread > 1e-14 * squares, self.metric)
            rows.data /= np.repeat(np.sqrt(2 * spread), np.diff(rows.indptr))
        return rows

    def _from_dots(self, dots: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Dissimilarities from dot products and the two rows' moments, which broadcast to them."""
        columns, sizes = self._rows.shape[1], first[0] + second[0]
        if self.metric in BOOLEAN_METRICS:
            counts = dots, first[0] - dots, second[0] - dots, columns - sizes + dots
            above, below = BOOLEAN_METRICS[self.metric](*counts)
            return above / np.maximum(below, 1)
        squares = sizes - 2 * dots
        if self.metric == "correlation":
            squares -= (first[1] - second[1]) ** 2 / columns
        squares[squares <= 1e-14 * sizes] = 0
        return np.sqrt(squares) if self.metric == "euclidean" else squares

    def _measure(self, a: Any, b: Any) -> np.ndarray:
        """Dissimilarities in the data's units."""
        if self.metric == "cityblock":
            from sklearn.metrics.pairwise import manhattan_distances

            return manhattan_distances(a, b)
        return self._from_dots((a @ b.T).toarray(), _moments(a)[..., None], _moments(b))

    def _scaled(self, values: np.ndarray) -> np.ndarray:
        return np.minimum(values / self.scale, FARTHEST).astype(np.float32)

    def _between(self, a: Any, b: Any) -> np.ndarray:
        return self._scaled(self._measure(a, b))

    def _paired(self, a: Any, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        out = np.empty(len(i))
        for part in row_slices(len(i), 4 * self._rows.nnz // self.n):
            first, second = a[i[part]], self._rows[j[part]]
            if self.metric == "cityblock":
                out[part] = abs(first - second).sum(axis=1)
            else:
                dots = first.multiply(second).sum(axis=1)
                out[part] = self._from_dots(dots, _moments(first), _moments(second))
        return self._scaled(out)

    @cached_property
    def _axes(self) -> tuple[float, np.ndarray]:
        """A typical Euclidean distance, and the principal axes."""
        unit = np.sqrt(2 * typical_size(_moments(self._rows)[0]))
        unit = self.scale if self.metric == "euclidean" else unit
        return unit, principal_axes((self._rows / unit).astype(np.float32))

    def _reduce(self, rows: Any) -> np.ndarray:
        unit, axes = self._axes
        return (rows / unit).astype(np.float32) @ axes


def _moments(rows: Any) -> np.ndarray:
    """Each row's sum of squares and plain sum."""
    return np.array([rows.power(2).sum(axis=1), rows.sum(axis=1)])
