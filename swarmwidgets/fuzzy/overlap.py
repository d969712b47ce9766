"""How many groups a set of too many centres forms, from the rows that they share."""

import numpy as np

from ..spectral.spectrum import eigenvalues
from .rows import Rows

# Overlap is read at a fixed sharpness: u² at m = 2, rescaled to sum to one. Raw memberships leak
# into every cluster and hide the gap, and a gap that moved with m would say little about the data.
OVERLAP_M = 1.5
# About where the eigenvalues from cutting one cloud into pieces end. The last gap runs down to it.
FLOOR = 0.5


def overlap_spectrum(rows: Rows, centers: np.ndarray) -> np.ndarray:
    """Eigenvalues, largest first, of the normalised matrix ``A_jk = Σ_i w_i u_ij u_ik``.

    One is near 1 for each group of centres that shares few rows with the others.
    """
    membership = rows.membership(centers, OVERLAP_M)
    return eigenvalues((membership.T * rows.weights) @ membership).clip(0, 1)


def suggested_count(spectrum: np.ndarray) -> int:
    """The count after which the spectrum drops furthest."""
    return int(np.diff(spectrum, append=FLOOR).argmin()) + 1
