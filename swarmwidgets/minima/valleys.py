"""All minima from values alone, for constraints, integers and noise. This is our extension."""

from collections.abc import Iterator

import numpy as np

from .archive import Archive
from .links import falls_all_the_way
from .nearby import nearest_below
from .objective import slopeless
from .rounds import Move, Rounds
from .settle import Settler


def search_valleys(
    archive: Archive, rounds: Rounds, settler: Settler, points: np.ndarray, values: np.ndarray
) -> Iterator[Move]:
    """Descend from each sample that does not fall all the way to the nearest lower point.

    ``points`` and ``values`` are the first round.
    """
    objective = archive.objective
    known, heights = points[:0], values[:0]
    while True:
        order = np.argsort(values, kind="stable")[: np.count_nonzero(values < np.inf)]
        known, heights = np.vstack([known, points[order]]), np.append(heights, values[order])
        for start in map(slopeless, points[order], values[order]):
            index, _ = nearest_below(known, heights, start.u, start.f)
            lower = slopeless(known[index], heights[index])
            if index >= 0 and falls_all_the_way(objective, start, lower):
                continue
            count = len(archive.minima)
            settler.settle(start.u, rounds.spacing)
            rounds.note_discoveries()
            known = np.vstack([known, archive.places[count:]])
            heights = np.append(heights, archive.values[count:])
            yield rounds.move("descent", settler.way)
        if rounds.are_enough:
            return
        points = np.unique(objective.box.snap(rounds.draw(known)), axis=0)
        points, values, _ = objective.sample(points, slopes=False)
        yield rounds.move("sample", points)
