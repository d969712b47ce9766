"""Keep a few wild rows from drowning everyone else's scent."""

import numpy as np

WILD = 4
"""Dissimilarities up to this many medians are left as they are."""
KNOTS = 17


class Squeeze:
    """Squeeze wild dissimilarities, in order, into the range from 4 to 8 medians.

    A bot's cost is a mean, so one row that is a million times farther than the rest would decide
    every move in its reach. The squeeze goes by rank, which keeps far clusters apart.

    Parameters
    ----------
    sample : ndarray
        Dissimilarities between different rows.
    median : float

    Attributes
    ----------
    mean : float
        The mean squeezed dissimilarity, which is the unit of the payoff. 1 if all rows are equal.
    """

    def __init__(self, sample: np.ndarray, median: float) -> None:
        self._squeezed = WILD * median * np.linspace(1, 2, KNOTS)
        self._knots = self._squeezed.copy()
        wild = sample[sample > self._knots[0]]
        if wild.size:
            quantiles = np.quantile(wild, np.linspace(0, 1, KNOTS))
            self._knots[1:] = np.maximum(self._knots, quantiles * np.linspace(1, 1.01, KNOTS))[1:]
        self.mean = float(self(sample).mean(dtype=np.float64)) or 1.0

    def __call__(self, block: np.ndarray) -> np.ndarray:
        """A squeezed copy of ``block``, or ``block`` itself if nothing in it is wild."""
        if block.max() <= self._knots[0]:
            return block
        squeezed, wild = block.copy(), block > self._knots[0]
        squeezed[wild] = np.interp(block[wild], self._knots, self._squeezed)
        return squeezed
