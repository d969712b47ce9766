"""Dissimilarities that are given as a matrix."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .base import Space, row_slices, sample_rows, typical_size
from .euclidean import FARTHEST
from .linear_algebra import classical_scaling
from .nearest import Neighbours

ROUNDING = 1e-3
"""Flaws up to this share of a typical dissimilarity are put down to rounding, and mended."""


class PrecomputedSpace(Space):
    """A symmetric matrix with a zero diagonal. It need not obey the triangle inequality."""

    def __init__(self, D: Any) -> None:
        if D.shape[0] != D.shape[1]:
            raise ValueError(
                f"metric='precomputed' needs a square matrix; got {D.shape[0]} rows and "
                f"{D.shape[1]} columns. Drop any column of names or labels."
            )
        super().__init__(D.shape[0])
        _refuse_sparse(D)
        sample = sample_rows(self.n, 128)
        self.scale = typical_size(D[np.ix_(sample, sample)])
        self._table = table = np.empty(D.shape, np.float32)
        for rows in row_slices(*D.shape):
            table[rows] = self._encode(D[rows])
        if table.diagonal().max() > ROUNDING:
            row = int(table.diagonal().argmax())
            raise ValueError(
                f"A precomputed matrix has zeros on its diagonal, but entry ({row}, {row}) is "
                f"{D[row, row]:g}. If it holds similarities, turn them into dissimilarities."
            )
        np.fill_diagonal(table, 0)
        for rows in row_slices(*D.shape):
            upper, lower = table[rows, rows.start :], table[rows.start :, rows].T
            lopsided = np.abs(upper - lower) > ROUNDING * np.maximum(upper, 1)
            if lopsided.any():
                i, j = np.argwhere(lopsided)[0] + rows.start
                raise ValueError(
                    f"A precomputed matrix is symmetric, but entry ({i}, {j}) is {D[i, j]:g} and "
                    f"({j}, {i}) is {D[j, i]:g}. To average the two, pass (D + D.T) / 2."
                )
            upper[:] = lower[:] = (upper + lower) / 2

    def _encode(self, D: np.ndarray) -> np.ndarray:
        if D.min() < -1e-6 * self.scale:
            raise ValueError(
                f"Negative values in data: a precomputed dissimilarity cannot be {D.min():g}."
            )
        return (D / self.scale).clip(0, FARTHEST).astype(np.float32)

    @cached_property
    def coordinates(self) -> np.ndarray:
        return classical_scaling(self._table)

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        return self._table[np.asarray(i, np.intp), np.asarray(j, np.intp)]

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self._table[np.ix_(np.asarray(rows, np.intp), np.asarray(cols, np.intp))]

    def nearest_to(self, X: Any, k: int) -> Neighbours:
        _refuse_sparse(X)
        return self._scan(lambda rows: self._encode(X[rows]), len(X), k)

    def _keep_only(self, rows: np.ndarray) -> None:
        self._table = self.block(rows, rows)

    def _full_matrix(self) -> np.ndarray:
        return self._table


def _refuse_sparse(D: Any) -> None:
    if not isinstance(D, np.ndarray):
        raise ValueError(
            "metric='precomputed' needs every dissimilarity, and a sparse matrix leaves most out. "
            "Pass a dense matrix, or the data itself."
        )
