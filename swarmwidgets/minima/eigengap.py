"""The clustered particle swarm of Voglis and Lagaris: gather, count, cluster, polish."""

from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from ..common.validation import check_choice, check_count
from ..spectral.affinity import affinity_matrix, merge_coincident
from ..spectral.growth import Partition, kmeans_steps, kmedoids_steps
from ..spectral.spectrum import largest_gap, spectrum_of
from .archive import Archive
from .economical import Move
from .swarm import SwarmStep, particle_spacing, swarm_steps

MAX_PARTICLES = 4096
CLUSTERINGS = ("kmedoids", "kmeans", "fast-kmeans")


def default_particles(dimensions: int) -> int:
    """The size of the swarm unless the user sets it."""
    return 256 if dimensions == 1 else 1024


def cluster_steps(
    points: np.ndarray, gradients: np.ndarray | None, sigma: float, k: int, clustering: str
) -> Iterator[Partition]:
    """Partitions of the particles into 1 to ``k`` clusters, or as many as there are places."""
    kept, owner, weights = merge_coincident(points, sigma)
    places, k = points[kept], min(k, len(kept))
    if clustering == "kmedoids":
        affinity = affinity_matrix(places, sigma, None if gradients is None else gradients[kept])
        steps = kmedoids_steps(affinity, weights, k, places)
    else:
        steps = kmeans_steps(places, weights, k, "exact" if clustering == "kmeans" else "fast")
    for partition in steps:
        yield partition._replace(labels=partition.labels[owner])


def polish_clusters(
    archive: Archive, unit: np.ndarray, values: np.ndarray, labels: np.ndarray, spacing: float
) -> Iterator[Move]:
    """Descend from the lowest particle of each cluster, lowest cluster first."""
    order = np.argsort(values, kind="stable")
    lowest = order[np.sort(np.unique(labels[order], return_index=True)[1])]
    for done, index in enumerate(lowest, 1):
        start = archive.objective.at(unit[index])
        archive.descend(start, None, spacing)
        yield Move("descent", np.array([point.u for point in archive.trail]), done / len(lowest))


@dataclass
class EigengapSearch:
    """Fills ``archive`` as `moves` is consumed. The other fields are `find_minima`'s options."""

    archive: Archive
    n_particles: int | None = None
    n_steps: int = 60
    swarm: str = "modified"
    sigma: float | None = None
    affinity: str = "gradient"
    n_clusters: int | None = None
    clustering: str = "kmedoids"

    def __post_init__(self) -> None:
        check_choice("swarm", self.swarm, ("modified", "standard"))
        check_choice("affinity", self.affinity, ("gradient", "distance"))
        check_choice("clustering", self.clustering, CLUSTERINGS)
        check_count("n_steps", self.n_steps, 0)
        if self.n_particles is not None:
            check_count("n_particles", self.n_particles, 2, MAX_PARTICLES)
        if self.n_clusters is not None:
            check_count("n_clusters", self.n_clusters, 1)
        if self.sigma is not None and not (isinstance(self.sigma, Real) and self.sigma > 0):
            raise ValueError(f"sigma must be a positive number; got {self.sigma!r}.")
        self.details: dict[str, Any] = {}
        self.partitions: list[Partition] = []
        self.rounds = self.level_samples = 0
        self.cut_short = False

    def moves(self) -> Iterator[SwarmStep | Move]:
        """Run the method's stages in turn."""
        objective = self.archive.objective
        count = self.n_particles or default_particles(objective.dimensions)
        # A tight budget shrinks the swarm and keeps a quarter of the calls for polishing.
        reserve = min(objective.affordable / 4, 100_000)
        if self.n_particles is None and count > objective.affordable / 20:
            count, self.cut_short = max(2, int(objective.affordable / 20)), True
        modified = self.swarm == "modified"
        for last in swarm_steps(objective, count, self.n_steps, self.archive.rng, modified):
            self.rounds = last.step
            yield last._replace(progress=0.9 * last.progress)
            if last.step < self.n_steps and objective.affordable < reserve + count:
                self.cut_short = True
                break
        yield from self.divide(last)

    def divide(self, last: SwarmStep, eigenvalues: np.ndarray | None = None) -> Iterator[Move]:
        """The stages after the swarm: count its clumps, cluster them, and polish each."""
        objective, count, defined = self.archive.objective, len(last.values), last.values < np.inf
        self.rounds = last.step
        if not defined.any():
            return
        points, values = last.best[defined], last.values[defined]
        gradients = last.gradients[defined] if self.affinity == "gradient" else None
        spacing = particle_spacing(count, objective.dimensions)
        sigma = self.sigma or spacing
        eigenvalues = spectrum_of(points, sigma, gradients) if eigenvalues is None else eigenvalues
        k = self.n_clusters or largest_gap(eigenvalues)
        for partition in cluster_steps(points, gradients, sigma, k, self.clustering):
            self.partitions.append(partition)
            yield Move("centre", points[:0], 0.9)
        labels = np.full(count, -1)
        labels[defined] = partition.labels
        self.details = {
            "n_clusters": len(self.partitions),
            "eigenvalues": eigenvalues,
            "particles": objective.box.to_user(last.best),
            "labels": labels,
        }
        for move in polish_clusters(self.archive, points, values, partition.labels, spacing):
            yield move._replace(progress=0.9 + 0.1 * move.progress)
