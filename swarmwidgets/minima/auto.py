"""``method="auto"``: look at a first sample, and choose the search that the problem needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.validation import check_count
from .archive import Archive
from .economical import EconomicalSearch
from .lowest import LowestSearch
from .rounds import Move, Rounds, settler_for
from .valleys import search_valleys


@dataclass
class AutoSearch:
    """Fills ``archive`` as `moves` is consumed. ``min_samples`` is `find_minima`'s option."""

    archive: Archive
    min_samples: int | None = None

    def __post_init__(self) -> None:
        if self.min_samples is not None:
            check_count("min_samples", self.min_samples, 1)
        self.rounds = Rounds(self.archive, self.min_samples)
        self._lowest: LowestSearch | None = None

    def moves(self) -> Iterator[Move]:
        archive, objective, rounds = self.archive, self.archive.objective, self.rounds
        is_plain = not (objective.constraints or objective.box.has_integers)
        has_slopes = is_plain and archive.goal.within is None
        points = np.vstack([objective.starts, rounds.draw(objective.starts)])
        points, values, slopes = objective.sample(points, slopes=has_slopes)
        yield rounds.move("sample", points)
        settler = settler_for(archive)
        for start in points[: len(objective.starts)][values[: len(objective.starts)] < np.inf]:
            settler.settle(start, rounds.spacing)
            rounds.note_discoveries()
            yield rounds.move("descent", settler.way)
        if archive.goal.within is not None:
            self._lowest = LowestSearch(archive, rounds, settler, archive.goal.within)
            yield from self._lowest.moves(points, values, archive.goal.spends_budget)
        elif has_slopes and not objective.is_noisy:
            yield from EconomicalSearch(archive, rounds, settler).moves(points, values, slopes)
        else:
            yield from search_valleys(archive, rounds, settler, points, values)
        settler.polish()

    @property
    def details(self) -> dict[str, Any]:
        return {"nit": self.rounds.count}

    def is_cut_short(self, is_spent: bool) -> bool:
        """Whether the budget ended it early. One that is meant to be spent need not have."""
        lowest, calls = self._lowest, self.archive.objective.calls
        return is_spent and not (lowest and calls.nfev >= lowest.enough)

    def explain(self) -> tuple[str, bool]:
        """Why it stopped, and whether it has a doubt of its own about being complete."""
        if self._lowest:
            return "A lower minimum, or one as low with a small basin, can still be missed.", False
        return self.rounds.explain(), False
