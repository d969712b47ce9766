"""The two directions along which a table is drawn: columns or principal components."""

from functools import cached_property
from typing import Any

import numpy as np
from sklearn.decomposition import PCA

from ..data.frames import MOST_LISTED_COLUMNS

COMPONENTS = ("(PC 1)", "(PC 2)")
JITTER = "(jitter)"


class Plane:
    """Projects a table's rows, and any other points of its space, onto named axes."""

    def __init__(self, values: np.ndarray, columns: list[str], scaled: bool = False) -> None:
        self.values, self.columns, self.scaled = values, columns, scaled

    @property
    def choices(self) -> list[str]:
        """The axes to offer."""
        if len(self.columns) == 1:
            return [*self.columns, JITTER]
        return [*(COMPONENTS if len(self.columns) > 2 else ()), *self.columns[:MOST_LISTED_COLUMNS]]

    @property
    def default_axes(self) -> tuple[str, str]:
        """The columns themselves if there are at most two, or else the principal components."""
        return self.choices[0], self.choices[1]

    def project(self, points: np.ndarray, axes: tuple[str, str]) -> np.ndarray:
        """Two coordinates in place of the last dimension of ``points``."""
        return np.stack([self._along(points, axis) for axis in axes], axis=-1)

    def picture(self, axes: tuple[str, str]) -> dict[str, Any]:
        """The rows' positions and the axes' titles."""
        xy = self.project(self.values, axes)
        for side in np.flatnonzero([axis == JITTER for axis in axes]):
            xy[:, side] = np.random.default_rng(0).uniform(-1, 1, len(xy))
        return {"xy": xy, "titles": list(map(self._title, axes)), "equal": JITTER not in axes}

    @cached_property
    def _components(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        mean = self.values.mean(axis=0)
        peak = abs(self.values - mean).max()
        if peak == 0:
            return mean, np.eye(2, len(mean)), np.zeros(2)
        pca = PCA(2, random_state=0).fit((self.values - mean) / peak)
        return mean, pca.components_, pca.explained_variance_ratio_

    def _along(self, points: np.ndarray, axis: str) -> np.ndarray:
        if axis in self.columns:
            return points[..., self.columns.index(axis)]
        if axis == JITTER:
            return np.zeros(points.shape[:-1])
        mean, directions, _ = self._components
        return (points - mean) @ directions[COMPONENTS.index(axis)]

    def _title(self, axis: str) -> str:
        if axis in self.columns:
            return f"{axis} (scaled)" if self.scaled else axis
        if axis == JITTER:
            return "random offset"
        return f"{axis[1:-1]} ({self._components[2][COMPONENTS.index(axis)]:.0%} of the variance)"
