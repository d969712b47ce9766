"""Evidence that a valley of low density parts two groups of points.

Points around the place where the groups meet are projected on a line from one group to the
other. The evidence is the log likelihood ratio, for Poisson counts, that a stretch of the line
between the groups is emptier than a stretch on either side of it.
"""

import numpy as np
from scipy.spatial.distance import cdist

from ...common.kernels import kernel

BINS = 24
"""Bins between the medians of the two groups. As many lie beyond each."""
CERTAIN = 30.0
"""Evidence at which the search for more stops."""
SMALLEST_WINDOW = 8
"""Windows round the contact halve down to this many rows a side, for valleys that are local."""
WINDING_ROWS = 200
ROWS_PER_DIMENSION = 5
"""Fisher's discriminant gets one dimension for every so many points of the smaller group."""
HOLLOW, HOLLOW_LEVEL = 0.75, 1 / 3
"""A valley whose points all stray this far, in the flanks' median, from the way between the flanks
goes round a hollow. Its density must then be down to this share of theirs."""
REGROUPINGS = 3
"""Rounds in which points change sides, since those merged into the wrong group tilt the line."""
FITTING_COST = 0.3
"""The evidence that each fitted dimension of a direction is taken to fake."""


@kernel()
def _log_ratio(flank: float, flank_width: int, valley: float, valley_width: int) -> float:
    density = (flank + valley) / (flank_width + valley_width)
    ratio = flank * np.log(flank / flank_width / density)
    return ratio + valley * np.log(max(valley, 1e-9) / valley_width / density)


@kernel()
def _scan(places: np.ndarray, total: int, below: np.ndarray, spans: np.ndarray) -> float:
    """The best valley's evidence. ``spans`` gets the bins of its flanks, then its own."""
    for place in places:
        if 0 <= place < 3 * BINS:
            below[int(place) + 1] += 1
    for edge in range(3 * BINS):
        below[edge + 1] += below[edge]
    best = 0.0
    for width in (4, 6, 8, 12, 16, 20):
        for start in range(BINS, 2 * BINS - width + 1):
            valley = below[start + width] - below[start]
            spans[5, 0], spans[5, 1] = start, start + width
            weaker = np.inf
            for side in range(2):
                low, high = (start + width, 3 * BINS) if side else (0, start)
                strongest = 0.0
                for reach in (width // 2, width, min(2 * width, BINS)):
                    flank, where = 0.0, 0
                    for edge in range(low, high - reach + 1):
                        if below[edge + reach] - below[edge] > flank:
                            flank, where = below[edge + reach] - below[edge], edge
                    if valley * reach < flank * width:
                        # A valley that involves few of the points had many places to turn up in.
                        chances = np.log(total / (flank + valley))
                        evidence = _log_ratio(flank, reach, valley, width) - chances
                        if evidence > strongest:
                            strongest = evidence
                            spans[3 + side, 0], spans[3 + side, 1] = where, where + reach
                weaker = min(weaker, strongest)
                if weaker <= best:
                    break
            if weaker > best:
                best = weaker
                for row in range(3):
                    spans[row, 0], spans[row, 1] = spans[3 + row, 0], spans[3 + row, 1]
    return best


def _middle(values: np.ndarray) -> float:
    return np.partition(values, len(values) // 2)[len(values) // 2]


def _profile(
    line: np.ndarray, count: int, total: int
) -> tuple[float, np.ndarray, np.ndarray, float]:
    """Evidence, spans, places in bins, and bins per unit; the first ``count`` are one group."""
    low, high = _middle(line[:count]), _middle(line[count:])
    spans = np.zeros((6, 2))
    if high - low < 1e-12:
        return 0.0, spans, line, 0.0
    scale = BINS / (high - low)
    places = (line - low) * scale + BINS
    return _scan(places, total, np.zeros(3 * BINS + 1), spans), spans[:3], places, scale


def _crowding(points: np.ndarray, chosen: np.ndarray, radius: float) -> float:
    """How many points lie within ``radius`` of a chosen one; the crowded ones count most."""
    centres = points[chosen]
    counts = (cdist(centres[:: len(centres) // 40 + 1], points) < radius).sum(axis=1) - 1.0
    return counts @ counts / max(counts.sum(), 1)


def _is_bend(lateral: np.ndarray, places: np.ndarray, spans: np.ndarray) -> bool:
    """Whether the valley is only the shadow of an even shape that curves, such as a ring."""
    *flanks, valley = ((places >= low) & (places < high) for low, high in spans)
    radius, centre = (spans[2, 1] - spans[2, 0]) / 2, spans[2].mean()
    floor = np.abs(places - centre) < radius / 2
    if not floor.any():
        return False
    sideways = lateral @ np.linalg.eigh(lateral.T @ lateral)[1][:, -2:]
    points = np.column_stack([places, sideways])

    # The points in a true valley lie on the way between its flanks, not around a hollow.
    left, right = (points[flank].mean(axis=0) for flank in flanks)
    way = left + np.outer((places - left[0]) / (right[0] - left[0]), right - left)
    detour = np.linalg.norm(points - way, axis=1)
    hollow = detour[valley].min() > HOLLOW * max(_middle(detour[flank]) for flank in flanks)

    # Balls, which no bend can fool, must confirm half of the depth, and more beside a hollow.
    bridge = _crowding(points, floor, radius)
    for flank, (low, high) in zip(flanks, spans, strict=False):
        level = valley.sum() / (2 * radius) / (flank.sum() / (high - low))
        limit = HOLLOW_LEVEL if hollow else (1 + level) / 2
        if bridge > _crowding(points, flank, radius) * limit:
            return True
    return False


def _directions(window: np.ndarray, count: int, narrow: bool) -> list[tuple[np.ndarray, float]]:
    """Lines from one group to the other, each with the evidence that fitting it may fake."""
    width = window.shape[1]
    between = window[count:].sum(axis=0)
    scatter = window.T @ window
    scatter /= scatter.trace() + 1e-300
    affordable = min(count, len(window) - count) // ROWS_PER_DIMENSION + 1
    directions = []
    if affordable >= width:
        inverse = np.linalg.inv(scatter + 1e-6 * np.eye(width))
        fisher = inverse @ between
        for _ in range(REGROUPINGS):
            line = window @ fisher
            fisher = inverse @ ((2 * line > line[:count].mean() + line[count:].mean()) @ window)
        directions.append((fisher, FITTING_COST * (width - 1)))
    elif narrow and affordable > 3:
        variances, axes = (some[..., -affordable:] for some in np.linalg.eigh(scatter))
        fisher = axes @ (between @ axes / (variances + 1e-6))
        directions.append((fisher, FITTING_COST * (affordable - 1)))
    if width > 2 or not directions:
        # Leaning towards the principal axis forgets how the points were grouped.
        directions.append((scatter @ (scatter @ (scatter @ between)), 0.0))
    return [(line / (np.sqrt(line @ line) + 1e-300), cost) for line, cost in directions]


def _around(points: np.ndarray, contact: np.ndarray) -> np.ndarray:
    """The points by their distance from ``contact``."""
    offsets = points - contact
    return offsets[np.argsort(np.einsum("ij,ij->i", offsets, offsets))]


def _evidence_in_ball(
    first: np.ndarray, second: np.ndarray, size: int, direction: np.ndarray, total: int
) -> float:
    """The evidence when both groups are taken out to the same distance from the contact.

    The ``size`` nearest points of a dense group may stop short of a sparse one that they run into,
    which leaves a false gap.
    """
    squares = [np.einsum("ij,ij->i", group, group) for group in (first, second)]
    reach = max(some[:size][-1] for some in squares)
    first, second = first[squares[0] <= reach], second[squares[1] <= reach]
    return _profile(np.concatenate([first, second]) @ direction, len(first), total)[0]


def valley_evidence(
    first: np.ndarray,
    second: np.ndarray,
    contact: np.ndarray,
    enough: float,
    *,
    narrow: bool = False,
    loose: bool = False,
) -> float:
    """The strongest evidence for a valley between two groups of points that meet at ``contact``.

    Evidence of less than ``enough`` is reported as 0. The search goes further where the graph
    gives cause: into more directions at a ``narrow`` bottleneck, and along a winding valley if
    the groups are ``loose``, with hardly an edge between them.
    """
    total = len(first) + len(second)
    first, second = _around(first, contact), _around(second, contact)
    smaller, larger = sorted((len(first), len(second)))
    size, best = larger, enough
    while True:
        window = np.concatenate([first[:size], second[:size]])
        window -= window.sum(axis=0) / len(window)
        count = min(size, len(first))
        for direction, cost in _directions(window, count, narrow):
            line = window @ direction
            evidence, spans, places, scale = _profile(line, count, total)
            if evidence - cost > best and not narrow:
                evidence = min(evidence, _evidence_in_ball(first, second, size, direction, total))
            if evidence - cost > best and not _is_bend(
                (window - np.outer(line, direction)) * scale, places, spans
            ):
                best = evidence - cost
        size //= 2
        if size < SMALLEST_WINDOW or best > CERTAIN:
            break
    if loose and best < CERTAIN and smaller > 2 * SMALLEST_WINDOW:
        best = max(best, _winding_evidence(first[:WINDING_ROWS], second[:WINDING_ROWS], total))
    return best if best > enough else 0.0


def _winding_evidence(first: np.ndarray, second: np.ndarray, total: int) -> float:
    """Evidence along the margin: how much nearer a point is to one group than to the other."""
    points = np.concatenate([first, second])
    distances = cdist(points, points)
    np.fill_diagonal(distances, np.inf)
    to_first, to_second = (
        np.partition(part, 3, axis=1)[:, :3].mean(axis=1)
        for part in np.hsplit(distances, [len(first)])
    )
    margin = to_first - to_second
    gap = distances[: len(first), len(first) :].min()
    # Each side counts the gap in full, so each gives half of it back.
    margin -= np.sign(margin) * np.minimum(np.abs(margin), gap / 2)
    return _profile(margin, len(first), total)[0]
