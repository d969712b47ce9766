"""The natural clusters: what is left when all neighbours that no valley parts have merged."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .affinity import BOTTLENECK
from .merges import average_linkage, roots_of
from .outliers import is_scatter
from .sample import Sample
from .valley import CERTAIN, valley_evidence

PLAUSIBLE = 4.5
"""Evidence that keeps two clusters apart."""
CONVINCING = 6.5
"""Evidence that one border needs before the data counts as clustered at all."""
BEYOND_DOUBT = 20.0
"""Evidence that keeps two clusters apart whatever the other borders are like."""
FEW_EDGES = 2.0
"""The affinity of about three ordinary edges."""
SMALLEST_TESTED = 4

Links = Callable[[np.ndarray], np.ndarray]


class Border(NamedTuple):
    """Where two clusters meet.

    ``rows`` are the ends of the easiest crossing and ``gap`` is its length, ``weight`` is the
    affinity across, and ``evidence`` speaks for a valley. The clusters are ``clear`` of each other
    if few edges cross, or only long ones.
    """

    rows: tuple[int, int]
    gap: float
    weight: float
    evidence: float
    clear: bool

    @property
    def rank(self) -> tuple[bool, float]:
        """Touching clusters sort first, by their evidence; then the others, by their gap."""
        return (True, self.gap) if self.clear else (False, self.evidence)


class Agglomeration:
    """Clusters that merge, the most strongly tied first, unless a valley parts them.

    It starts from cells too small to hold a valley. ``links`` takes one row of each cell and
    returns pairs of cells that count as neighbours even if the graph has no edge between them.
    """

    def __init__(self, sample: Sample, links: Links) -> None:
        self.sample = sample
        m = len(sample.rows)
        wanted = max(min(m, 12), min(m // 8, 200), m // 25)
        pairs, costs = average_linkage(sample.graph)
        merged = min(m - wanted, np.count_nonzero(np.isfinite(costs)))
        heads, cell = np.unique(roots_of(m, pairs[:merged]), return_inverse=True)
        count = len(heads)
        order = np.argsort(cell, kind="stable")
        self.members = dict(enumerate(np.split(order, np.cumsum(np.bincount(cell))[:-1])))
        self.volume = np.bincount(cell, sample.graph.volume)
        self.borders: dict[tuple[int, int], Border] = {}

        # The easiest crossing between two cells is a short edge in a dense place.
        first, rank = np.nonzero(cell[:, None] != cell[sample.near])
        self.edges = np.column_stack([first, sample.near[first, rank]])
        length = sample.distances[first, rank]
        effort = np.maximum(length, sample.spacing[self.edges].max(axis=1)) + 0.1 * length
        self.edges = self.edges[np.argsort(effort, kind="stable")]
        crossing = np.full((count, count), len(self.edges))
        np.minimum.at(crossing, tuple(cell[self.edges].T), np.arange(len(self.edges)))
        self.crossing = np.minimum(crossing, crossing.T)

        self.weight = sample.graph.between(cell)
        a, b = links(heads).T
        far = np.linalg.norm(sample.points[heads[a]] - sample.points[heads[b]], axis=1)
        self.weight[a, b] = self.weight[b, a] = self.weight[a, b] + 1e-30 / (1e-9 + far)
        np.fill_diagonal(self.weight, 0)

    def merge_while(self, is_open: Callable[[Border], bool]) -> None:
        """Merge across open borders until none is left."""
        pull = self.weight / np.outer(self.volume, self.volume)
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
                pull[a] = pull[:, a] = self.weight[a] / (self.volume[a] * self.volume)
                bound[a] = pull[a].max()
            else:
                pull[a, b] = pull[b, a] = 0

    def spanning_borders(self) -> list[Border]:
        """The borders of least rank that join all clusters into one."""
        piece = {cluster: cluster for cluster in self.members}
        spanning = []
        for (a, b), border in sorted(self.borders.items(), key=lambda item: item[1].rank):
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
        # A scrap with many ties to the other side could never pass the test.
        if smaller >= SMALLEST_TESTED and (cut < 0.15 or smaller >= 16):
            contact = (points[here] + points[there]) / 2
            loose = cut < 0.01 and weight < 2 * FEW_EDGES
            evidence = valley_evidence(
                points[first],
                points[second],
                contact,
                PLAUSIBLE,
                narrow=cut < BOTTLENECK,
                loose=loose,
            )
        gap = math.dist(points[here], points[there])
        if evidence and is_scatter(self.sample, first, second, gap):
            evidence = 0.0
        clear = weight < FEW_EDGES or gap > max(
            self.sample.spacing[here], self.sample.spacing[there]
        )
        return Border((here, there), gap, weight, evidence, bool(clear))

    def _merge(self, a: int, b: int) -> None:
        self.members[a] = np.concatenate([self.members[a], self.members.pop(b)])
        self.volume[a] += self.volume[b]
        self.weight[a] += self.weight[b]
        self.weight[a, a] = self.weight[b] = self.weight[:, b] = 0
        self.weight[:, a] = self.weight[a]
        self.crossing[a] = self.crossing[:, a] = np.minimum(self.crossing[a], self.crossing[b])
        for pair in [pair for pair in self.borders if a in pair or b in pair]:
            del self.borders[pair]


def _usual_ties(borders: list[Border]) -> float:
    """The mean root of the affinity across the borders; the well-founded ones count most."""
    evidence = np.minimum([border.evidence for border in borders], CERTAIN)
    return np.average(np.sqrt([border.weight for border in borders]), weights=evidence)


def natural_clusters(sample: Sample, links: Links) -> tuple[np.ndarray, list[Border]]:
    """Label the sample, and list the borders that join its clusters into one."""
    clusters = Agglomeration(sample, links)
    usual, count = np.inf, 0

    def is_open(border: Border) -> bool:
        # A faint valley that many more edges cross than cross the others is a mere detail.
        excess = max(0.0, math.sqrt(border.weight) - 1.3 * usual)
        return border.evidence <= min(PLAUSIBLE + 3 * excess, BEYOND_DOUBT)

    while True:
        clusters.merge_while(is_open)
        borders = clusters.spanning_borders()
        if len(borders) in (0, count):
            break
        usual, count = _usual_ties(borders), len(borders)

    labels = np.zeros(len(sample.rows), np.intp)
    if all(border.evidence < CONVINCING for border in borders):
        return labels, []
    for label, rows in enumerate(clusters.members.values()):
        labels[rows] = label
    return labels, borders
