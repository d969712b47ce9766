"""What all spaces share that compute their dissimilarities from rows of data."""

from abc import abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...common.blas import serial_blas
from ...common.threads import map_ranges, thread_map
from .base import Space, row_slices
from .nearest import Neighbours, smallest_per_row

SCAN_ROWS = 8000
"""Up to this many rows, neighbours are exact."""


class RowSpace(Space):
    """A space over ``_rows``, the data in whatever form a subclass computes with.

    A large table is searched by its coordinates, and true dissimilarities rank what that finds.
    """

    _rows: Any
    scan_rows = SCAN_ROWS
    strip_rows = 256

    @abstractmethod
    def _encode(self, X: Any) -> Any:
        """Bring data into the form of ``_rows``."""

    @abstractmethod
    def _between(self, a: Any, b: Any) -> np.ndarray:
        """Dissimilarity of every encoded row in ``a`` to every one in ``b``."""

    @abstractmethod
    def _paired(self, a: Any, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        """Dissimilarity of ``a[i[p]]`` to fitted row ``j[p]``."""

    @abstractmethod
    def _reduce(self, rows: Any) -> np.ndarray:
        """Coordinates of encoded rows."""

    @cached_property
    def coordinates(self) -> np.ndarray:
        return self._reduce(self._rows)

    def _keep_only(self, rows: np.ndarray) -> None:
        self._rows = self._rows[rows]

    def pairs(self, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        return self._pairs_from(self._rows, i, j)

    def _pairs_from(self, a: Any, i: ArrayLike, j: ArrayLike) -> np.ndarray:
        shape = np.broadcast_shapes(np.shape(i), np.shape(j))
        first, second = (self._flat(index, shape) for index in (i, j))
        parts = map_ranges(
            lambda start, stop: self._paired(a, first[start:stop], second[start:stop]),
            len(first),
            grain=50_000,
        )
        return np.concatenate(parts).reshape(shape)

    @staticmethod
    def _flat(index: ArrayLike, shape: tuple[int, ...]) -> np.ndarray:
        # One array type, so that the kernels compile once.
        whole = index if np.shape(index) == shape else np.broadcast_to(index, shape)
        return np.require(whole, np.intp, ["C", "W"]).ravel()

    @serial_blas()
    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        rows, cols = np.asarray(rows, np.intp), np.asarray(cols, np.intp)
        targets = self._rows[cols]
        slices = row_slices(len(rows), len(cols))
        if len(slices) == 1:
            return self._between(self._rows[rows], targets)
        out = np.empty((len(rows), len(cols)), np.float32)

        def fill(part: slice) -> None:
            out[part] = self._between(self._rows[rows[part]], targets)

        thread_map(fill, slices)
        return out

    @serial_blas()
    def _full_matrix(self) -> np.ndarray:
        """Only the upper triangle is computed, which also makes the matrix exactly symmetric."""
        out = np.empty((self.n, self.n), np.float32)

        def fill(part: slice) -> None:
            strip = self._between(self._rows[part], self._rows[part.start :])
            corner = np.triu(strip[:, : len(strip)], 1)
            strip[:, : len(strip)] = corner + corner.T
            out[part, part.start :] = strip
            out[part.start :, part] = strip.T

        step = self.strip_rows
        thread_map(fill, [slice(start, start + step) for start in range(0, self.n, step)])
        return out

    def _search(self, k: int) -> Neighbours:
        if self.matrix is not None:
            return super()._search(k)
        if self.n <= self.scan_rows:
            if self.n**2 <= 2 * self._rows.size:
                # The matrix is no larger than the data, and its symmetry halves the work.
                return smallest_per_row(self._full_matrix(), k, 0)
            return self._scan_from(self._rows, k, own=True)
        return self._approximate_search(k)

    def _approximate_search(self, k: int) -> Neighbours:
        from .forest import approximate_neighbours

        candidates, _ = approximate_neighbours(self.coordinates, min(2 * k, self.n - 1))
        return self._rank(self._rows, candidates, k)

    @serial_blas()
    def _scan_from(self, a: Any, k: int, own: bool = False) -> Neighbours:
        return self._scan(lambda rows: self._between(a[rows], self._rows), a.shape[0], k, own)

    def _rank(self, a: Any, candidates: np.ndarray, k: int) -> Neighbours:
        distances = self._pairs_from(a, np.arange(len(candidates))[:, None], candidates)
        best = np.argsort(distances, axis=1, kind="stable")[:, :k]
        return np.take_along_axis(candidates, best, 1), np.take_along_axis(distances, best, 1)

    @cached_property
    def _index(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.coordinates, leafsize=32, balanced_tree=False)

    def nearest_to(self, X: Any, k: int) -> Neighbours:
        new = self._encode(X)
        if self.n <= self.scan_rows:
            candidates, _ = self._scan_from(new, k)
        else:
            # An exact search of a k-d tree is no faster than a scan beyond ten dimensions.
            points = self._reduce(new)
            slack = min(points.shape[1] / 4, 5)

            def search(start: int, stop: int) -> np.ndarray:
                return index.query(points[start:stop], [*range(1, k + 1)], eps=slack)[1]

            index = self._index
            candidates = np.concatenate(map_ranges(search, len(points), grain=500))
        return self._rank(new, candidates, k)
