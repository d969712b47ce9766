"""The natural clusters: what is left when all neighbours that no valley parts have merged."""

import math
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from .division import Regions
from .merges import cut_merges, ward_merges
from .outliers import is_scatter
from .valley import CERTAIN, valley_evidence

PLAUSIBLE = 4.5
"""Evidence that keeps two clusters apart."""
CONVINCING = 6.5
"""Evidence that one border needs before the data counts as clustered at all."""
FEW_EDGES = 4.0
"""Across less affinity, that of about six ordinary edges, a winding valley is looked for too."""
BOTTLENECK = 0.05
"""A normalized cut below this marks a real narrowing of the graph."""
SCRAP_ROWS, SCRAP_CUT = 16, 0.15
"""So few rows with so many ties to the other side pass the test only by chance, and skip it."""
EVIDENCE_PER_EXCESS = 3
"""The evidence that a border needs besides, as the root of its ties exceeds the usual one."""
CURVE_GAP = 1.5
"""On a curve, chance leaves gaps of up to this many times the rows' spacing."""
MAPPED_LINE = 2000
"""The map jumbles the rows along a longer line, so its cells would have gaps in them."""
CELL_ROWS = 8
MOST_CELLS = 800
"""Merging starts from cells of about `CELL_ROWS` rows, or larger ones in a large table."""


class Border(NamedTuple):
    """Where two clusters meet.

    ``rows`` are the ends of the easiest crossing and ``gap`` is its length, ``weight`` is the
    affinity across, and ``evidence`` speaks for a valley.
    """

    rows: tuple[int, int]
    gap: float
    weight: float
    evidence: float


def _cells(regions: Regions) -> np.ndarray:
    """Label small regions of the map, too small to hold a valley."""
    m, graph = len(regions.points), regions.sample.graph
    wanted = np.clip(m // CELL_ROWS, 1, MOST_CELLS)
    if regions.sample.is_thin and m > MAPPED_LINE:
        return cut_merges(ward_merges(regions.sample.points, regions.sample.edges())[0], wanted)
    cell = cut_merges(ward_merges(regions.points, regions.edges)[0], wanted)
    # A bot that the swarm left in the wrong place would bridge two clusters.
    ties = csr_array((graph.weight, graph.target, graph.starts))
    votes = ties @ csr_array((np.ones(m), cell, np.arange(m + 1)))
    votes = csr_array(ties @ votes.multiply(1 / graph.volume[:, None]))
    most = np.repeat(np.maximum.reduceat(votes.data, votes.indptr[:-1]), np.diff(votes.indptr))
    winners = np.maximum.reduceat(np.where(votes.data == most, votes.indices, 0), votes.indptr[:-1])
    return np.unique(winners, return_inverse=True)[1]


class Agglomeration:
    """Regions that merge, the most strongly tied first, if they touch and no valley parts them."""

    def __init__(self, regions: Regions) -> None:
        self.sample = sample = regions.sample
        cell = _cells(regions)
        count = cell.max() + 1
        order = np.argsort(cell, kind="stable")
        self.members = dict(enumerate(np.split(order, np.cumsum(np.bincount(cell))[:-1])))
        self.volume = np.bincount(cell, sample.graph.volume)
        self.borders: dict[tuple[int, int], Border] = {}

        # The easiest crossing between two cells is a short edge in a dense place.
        first, rank = np.nonzero(cell[:, None] != cell[sample.near])
        self.edges = np.column_stack([first, sample.near[first, rank]])
        length = sample.distances[first, rank]
        effort = np.maximum(length, sample.spacing[self.edges].max(axis=1))
        self.edges = self.edges[np.lexsort([length, effort])]
        crossing = np.full((count, count), len(self.edges))
        np.minimum.at(crossing, tuple(cell[self.edges].T), np.arange(len(self.edges)))
        self.crossing = np.minimum(crossing, crossing.T)

        self.weight = sample.graph.between(cell)
        self.touching = np.zeros((count, count), bool)
        a, b = cell[regions.edges].T
        self.touching[a, b] = self.touching[b, a] = True
        if sample.is_thin:
            # No map can fold a long line without tearing it.
            self.touching |= self.weight > 0
        # Regions that no edge of the graph joins are compared last, the nearest first.
        heads = sample.points[[rows[0] for rows in self.members.values()]]
        self.weight += 1e-30 / (1e-9 + cdist(heads, heads))
        np.fill_diagonal(self.weight, 0)

    def merge_while(self, is_open: Callable[[Border], bool]) -> Iterator[float]:
        """Merge across open borders until none is left, yielding the progress."""
        pull = self.touching * self.weight / np.outer(self.volume, self.volume)
        bound = pull.max(axis=1)
        while bound[a := int(bound.argmax())] > 0:
            b = int(pull[a].argmax())
            if pull[a, b] < bound[a]:
                bound[a] = pull[a, b]
                continue
            a, b = sorted((a, b))
            if (a, b) not in self.borders:
                self.borders[a, b] = self._inspect(a, b)
            if is_open(self.borders[a, b]):
                self._merge(a, b)
                pull[b] = pull[:, b] = bound[b] = 0
                ties = self.touching[a] * self.weight[a]
                pull[a] = pull[:, a] = ties / (self.volume[a] * self.volume)
                bound[a] = pull[a].max()
                yield 1 - len(self.members) / len(pull)
            else:
                pull[a, b] = pull[b, a] = 0

    def spanning_borders(self) -> list[Border]:
        """The narrowest borders that join all clusters into one, narrowest first."""
        piece = {cluster: cluster for cluster in self.members}
        spanning = []
        for (a, b), border in sorted(self.borders.items(), key=lambda item: item[1].gap):
            if (kept := piece[a]) != (lost := piece[b]):
                piece = {key: kept if value == lost else value for key, value in piece.items()}
                spanning.append(border)
        return spanning

    def _inspect(self, a: int, b: int) -> Border:
        first, second, points = self.members[a], self.members[b], self.sample.points
        if self.crossing[a, b] < len(self.edges):
            here, there = self.edges[self.crossing[a, b]]
        else:
            there = second[0]
            for _ in range(2):
                here = first[np.square(points[first] - points[there]).sum(axis=1).argmin()]
                there = second[np.square(points[second] - points[here]).sum(axis=1).argmin()]
        weight = self.weight[a, b]
        cut = weight / self.volume[a] + weight / self.volume[b]
        smaller, evidence = min(len(first), len(second)), 0.0
        if cut < SCRAP_CUT or smaller >= SCRAP_ROWS:
            contact = (points[here] + points[there]) / 2
            evidence = valley_evidence(
                points[first],
                points[second],
                contact,
                PLAUSIBLE,
                narrow=cut < BOTTLENECK,
                loose=weight < FEW_EDGES,
            )
        gap = math.dist(points[here], points[there])
        if evidence and is_scatter(self.sample, first, second, gap):
            evidence = 0.0
        if self.sample.on_curves and gap < CURVE_GAP * self.sample.spacing[[here, there]].max():
            evidence = 0.0
        return Border((here, there), gap, weight, evidence)

    def _merge(self, a: int, b: int) -> None:
        self.members[a] = np.concatenate([self.members[a], self.members.pop(b)])
        self.volume[a] += self.volume[b]
        self.weight[a] += self.weight[b]
        self.weight[a, a] = self.weight[b] = self.weight[:, b] = 0
        self.weight[:, a] = self.weight[a]
        self.touching[a] = self.touching[:, a] = self.touching[a] | self.touching[b]
        self.crossing[a] = self.crossing[:, a] = np.minimum(self.crossing[a], self.crossing[b])
        for pair in [pair for pair in self.borders if a in pair or b in pair]:
            del self.borders[pair]


def _usual_ties(borders: list[Border]) -> float:
    """The mean root of the affinity across the borders; the well-founded ones count most."""
    evidence = np.minimum([border.evidence for border in borders], CERTAIN)
    return np.average(np.sqrt([border.weight for border in borders]), weights=evidence)


def natural_clusters(regions: Regions) -> Generator[float, None, tuple[np.ndarray, list[Border]]]:
    """Label the sample, and list the borders that join its clusters into one."""
    clusters = Agglomeration(regions)
    usual, count = np.inf, 0

    def is_open(border: Border) -> bool:
        # A faint valley that many more edges cross than cross the others is a mere detail.
        excess = max(0.0, math.sqrt(border.weight) - usual)
        return border.evidence <= PLAUSIBLE + EVIDENCE_PER_EXCESS * excess

    while True:
        yield from clusters.merge_while(is_open)
        borders = clusters.spanning_borders()
        if len(borders) in (0, count):
            break
        usual, count = _usual_ties(borders), len(borders)

    labels = np.zeros(len(regions.points), np.intp)
    if all(border.evidence < CONVINCING for border in borders):
        return labels, []
    for label, rows in enumerate(clusters.members.values()):
        labels[rows] = label
    return labels, borders
