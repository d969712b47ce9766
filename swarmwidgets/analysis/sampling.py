"""Samples that keep the explanations quick on large tables and still show small clusters."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Sample:
    """Row positions grouped by label in ascending order, and how many rows each stands for."""

    rows: NDArray[np.intp]
    labels: NDArray[np.intp]
    weights: NDArray[np.float64]
    total: int

    @property
    def is_whole(self) -> bool:
        """Whether no row was left out."""
        return len(self.rows) == self.total


def sample_clusters(labels: ArrayLike, size: int, outliers: bool = False) -> Sample:
    """About ``size`` rows, the same on every call, with a few from even the smallest cluster.

    Rows labelled -1 are left out unless ``outliers`` is set; then they come last.
    """
    labels = np.asarray(labels, dtype=np.intp)
    last = labels.max(initial=0) + 1
    groups = np.where(labels < 0, last, labels).astype(np.min_scalar_type(last))
    counts = np.bincount(groups, minlength=last + 1)
    counts[last] *= outliers
    total = int(counts.sum())
    quota = counts
    if total > size:
        floor = np.clip(size // (4 * np.count_nonzero(counts)), 1, 20)
        quota = np.minimum(counts, np.maximum(floor, np.round(counts * size / total))).astype(int)
    shuffled = _shuffled(len(labels))
    by_group = shuffled[np.argsort(groups[shuffled], kind="stable")]
    starts = np.cumsum(counts) - counts
    rows = np.concatenate(
        [np.sort(by_group[a : a + b]) for a, b in zip(starts, quota, strict=True)]
    )
    return Sample(rows, labels[rows], np.repeat(counts / np.maximum(quota, 1), quota), total)


@lru_cache(maxsize=2)
def _shuffled(n: int) -> NDArray[np.intp]:
    """One order for all labellings, so that a new cut keeps most of the sample."""
    return np.random.default_rng(0).permutation(n)
