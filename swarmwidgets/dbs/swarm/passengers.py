"""In a large table, a sample of the rows are bots, and each other row rides on the nearest."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ..space.base import Dissimilarities


class AmongBots(Dissimilarities):
    """The dissimilarities between some ``rows``, which are sorted."""

    def __init__(self, whole: Dissimilarities, rows: np.ndarray) -> None:
        self.n, self.matrix_rows, self.squeeze = len(rows), 0, whole.squeeze
        self.representatives = np.searchsorted(rows, whole.representatives)
        self._whole, self._rows = whole, rows

    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self._whole.block(self._rows[np.asarray(rows)], self._rows[np.asarray(cols)])


class Seats(NamedTuple):
    """The bot that each row is or rides on, and the row's offset within that bot's cell."""

    bot: np.ndarray
    offset: np.ndarray | int = 0

    @classmethod
    def on(
        cls, bots: np.ndarray, leader: np.ndarray, rank: np.ndarray, rng: np.random.Generator
    ) -> Self:
        """Seat each row on one of the ``bots`` that have its ``leader``.

        ``bots`` and ``leader`` count in sorted rows, and ``rank`` is each row's place among those.
        """
        by_leader, counts = np.argsort(leader[bots], kind="stable"), np.bincount(leader[bots])
        turn = np.arange(len(leader)) % counts[leader]
        bot = by_leader[(counts.cumsum() - counts)[leader] + turn]
        bot[bots] = np.arange(len(bots))
        # In steps that float32 adds to a cell's number without rounding up into the next cell.
        offset = rng.integers(1024, size=(len(bot), 2), dtype=np.int16) / np.float32(1024)
        return cls(bot[rank], offset[rank])

    def positions(self, places: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(places.T).take(self.bot, axis=0) + self.offset
