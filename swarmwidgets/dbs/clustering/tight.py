"""Tables of groups that are too small to have a density, and too far apart to need one."""

import numpy as np
from scipy.sparse.csgraph import connected_components

from .outliers import SMALLEST_GROUP
from .sample import NEIGHBOURS, Sample

JUMP = 3
"""Tight groups are this many times farther apart than any step within one."""
FEW_ROWS = 16
"""Among fewer rows, chance makes such jumps, and they must be longer in proportion."""
SHORTEST_SCALE = 5
"""So many evenly spaced values in a single column are a rating or a count."""


def tight_groups(sample: Sample, n: int) -> np.ndarray | None:
    """Label the sample, if the ``n`` rows repeat a few values or lie in small tight groups."""
    m, lengths = len(sample.rows), np.sort(sample.spanning_tree.data)
    if m <= min(NEIGHBOURS, n // 2):
        one_column = np.count_nonzero(np.ptp(sample.points, axis=0)) == 1
        is_scale = one_column and m >= SHORTEST_SCALE and np.isclose(np.median(lengths), lengths[0])
        return None if is_scale else np.arange(m)
    for jump in np.flatnonzero(lengths[1:] > JUMP * max(1, FEW_ROWS / m) * lengths[:-1]):
        steps = sample.spanning_tree.copy()
        steps.data[steps.data > lengths[jump]] = 0
        _, labels = connected_components(steps > 0, directed=False)
        sizes = np.bincount(labels)
        if sizes.max() <= NEIGHBOURS and len(sizes) <= m // SMALLEST_GROUP:
            return labels.astype(np.intp)
    return None
