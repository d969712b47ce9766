"""The groups that a set of too many centres forms, seen in the rows that they share."""

import numpy as np
from scipy.spatial.distance import cdist

from ..spectral.spectrum import eigenvalues
from .rows import Rows

SAMPLE_ROWS = 400
# About where the eigenvalues from cutting one cloud into pieces end. The last gap runs down to it.
FLOOR = 0.5


def overlap_spectrum(rows: Rows, centers: np.ndarray) -> np.ndarray:
    """Eigenvalues, largest first, of the normalised matrix ``A_jk = Σ_i w_i u_ij u_ik``.

    One is near 1 for each group of centres that shares few rows with the others.
    """
    membership = rows.membership(centers, _fuzzifier(rows, centers))
    return eigenvalues((membership.T * rows.weights) @ membership).clip(0, 1)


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
