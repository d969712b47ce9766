"""How many groups a set of too many centres forms, from the rows that they share."""

import numpy as np
from scipy.spatial.distance import cdist

from ..spectral.spectrum import eigenvalues
from .rows import Rows

SAMPLE_ROWS = 400
# About where the eigenvalues from cutting one cloud into pieces end. The last gap runs down to it.
FLOOR = 0.5
CLEAR_GAP = 0.18
# A group whose 1 - λ is below this keeps to itself.
SEALED = 0.003


def overlap_spectrum(rows: Rows, centers: np.ndarray) -> np.ndarray:
    """Eigenvalues, largest first, of the normalised matrix ``A_jk = Σ_i w_i u_ij u_ik``.

    One is near 1 for each group of centres that shares few rows with the others.
    """
    membership = rows.membership(centers, _fuzzifier(rows, centers))
    return eigenvalues((membership.T * rows.weights) @ membership).clip(0, 1)


def suggested_count(spectrum: np.ndarray) -> int:
    """The count after which the spectrum drops furthest."""
    return int(np.diff(spectrum, append=FLOOR).argmin()) + 1


def count_from_surplus(spectrum: np.ndarray) -> int:
    """The count, when there are probably more centres than clusters.

    With few rows or one column, even the pieces of one cloud share little, and all gaps are small.
    Groups that share next to nothing still stand out: their ``1 - λ`` is many times smaller.
    """
    gaps = -np.diff(spectrum)
    if spectrum[-1] > 1 - SEALED:
        return len(spectrum)
    leaks = np.maximum(1 - spectrum, 1e-5)
    jumps = np.where(leaks[:-1] < SEALED, leaks[1:] / leaks[:-1], 0)
    sealed = 1 + int(np.flatnonzero(jumps > 10).max(initial=0))
    widest = 1 + int(gaps.argmax())
    return max(sealed, widest) if sealed == 1 or gaps.max() > CLEAR_GAP else sealed


def _fuzzifier(rows: Rows, centers: np.ndarray) -> float:
    """The m at which overlap is read: 1.5 in the plane, and less in more dimensions.

    At m = 2, memberships leak into every cluster and hide the gap. In d dimensions, distances
    differ less from each other, by a factor of √d, which a steeper exponent makes up for.
    """
    points = rows.points[:: rows.n // SAMPLE_ROWS + 1]
    offsets = points - centers[cdist(points, centers).argmin(axis=1)]
    products = offsets.T @ offsets if len(offsets) > rows.features else offsets @ offsets.T
    dimensions = np.trace(products) ** 2 / ((products**2).sum() or 1)
    return 1 + 0.5 / np.sqrt(max(1, dimensions / 2))
