"""The clustered particle swarm of Voglis and Lagaris: gather, count, cluster, polish."""

from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from ..common.validation import check_choice, check_count, check_number
from ..spectral.affinity import affinity_matrix, merge_coincident
from ..spectral.growth import Partition, kmeans_steps, kmedoids_steps
from ..spectral.spectrum import largest_gap, spectrum_of
from .archive import Archive
from .nearby import distances_to
from .rounds import Move, settler_for
from .settle import Settler
from .swarm import PUBLISHED, Pulls, SwarmStep, particle_spacing, swarm_steps

MAX_PARTICLES = 4096
FEWEST_STEPS = 20
"""Under a tight budget the swarm shrinks, so that it can make this many moves."""
CLUMP = 0.01
"""A particle this near to a minimum, in the unit cube, has arrived."""
MOST_STRAYS = 0.02
"""A few particles are slow on any function. More show that the count is wrong."""
MOST_LONERS = 0.1
"""Where many basins hold one particle, about as many hold none (Good and Turing)."""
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
    settler: Settler, unit: np.ndarray, values: np.ndarray, labels: np.ndarray, spacing: float
) -> Iterator[Move]:
    """Descend from the lowest particle of each cluster, lowest cluster first."""
    order = np.argsort(values, kind="stable")
    lowest = order[np.sort(np.unique(labels[order], return_index=True)[1])]
    for done, index in enumerate(lowest, 1):
        settler.settle(unit[index], spacing)
        yield Move("descent", settler.way, done / len(lowest))
    settler.polish()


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
    damping: float = PUBLISHED.damping
    own_pull: float = PUBLISHED.own_pull
    global_pull: float = PUBLISHED.global_pull
    gradient_pull: float = PUBLISHED.gradient_pull

    def __post_init__(self) -> None:
        check_choice("swarm", self.swarm, ("modified", "standard"))
        check_choice("affinity", self.affinity, ("gradient", "distance"))
        check_choice("clustering", self.clustering, CLUSTERINGS)
        check_count("n_steps", self.n_steps, 0)
        self._pulls = Pulls(*(check_number(name, getattr(self, name)) for name in Pulls._fields))
        if self.n_particles is not None:
            check_count("n_particles", self.n_particles, 2, MAX_PARTICLES)
        if self.n_clusters is not None:
            check_count("n_clusters", self.n_clusters, 1)
        if self.sigma is not None and not (isinstance(self.sigma, Real) and self.sigma > 0):
            raise ValueError(f"sigma must be a positive number; got {self.sigma!r}.")
        if self.archive.objective.box.has_integers:
            raise ValueError('The swarm follows gradients, so integrality needs method="auto".')
        self.details: dict[str, Any] = {"nit": 0}
        self.partitions: list[Partition] = []
        self._is_cut_short, self._doubt = False, ""

    def moves(self) -> Iterator[SwarmStep | Move]:
        """Run the method's stages in turn."""
        objective = self.archive.objective
        count = self.n_particles or default_particles(objective.dimensions)
        # A tight budget shrinks the swarm and keeps a quarter of the calls for polishing.
        reserve = min(objective.affordable / 4, 100_000)
        if self.n_particles is None and count > objective.affordable / FEWEST_STEPS:
            count, self._is_cut_short = max(2, int(objective.affordable / FEWEST_STEPS)), True
        pulls = self._pulls if self.swarm == "modified" else None
        for last in swarm_steps(objective, count, self.n_steps, self.archive.rng, pulls):
            self.details["nit"] = last.step
            yield last._replace(progress=0.9 * last.progress)
            if last.step < self.n_steps and objective.affordable < reserve + count:
                self._is_cut_short = True
                break
        yield from self.divide(last)

    def divide(self, last: SwarmStep, eigenvalues: np.ndarray | None = None) -> Iterator[Move]:
        """The stages after the swarm: count its clumps, cluster them, and polish each."""
        objective, count, defined = self.archive.objective, len(last.values), last.values < np.inf
        self.details["nit"] = last.step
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
        self.details |= {
            "n_clusters": len(self.partitions),
            "eigenvalues": eigenvalues,
            "particles": objective.box.to_user(last.best),
            "labels": labels,
        }
        settler = settler_for(self.archive)
        for move in polish_clusters(settler, points, values, partition.labels, spacing):
            yield move._replace(progress=0.9 + 0.1 * move.progress)
        self._doubt = _doubt(self.archive, points)
        if self.swarm == "standard" or self.global_pull:
            self._doubt = "The pull to the swarm's best empties basins, so minima may be missing."

    def is_cut_short(self, is_spent: bool) -> bool:
        return is_spent or self._is_cut_short

    def explain(self) -> tuple[str, bool]:
        """Where k came from, and whether the swarm shows that minima are missing."""
        asked, used = self.n_clusters, len(self.partitions)
        count = f"{'You asked for' if asked else 'The largest eigengap gave'} k = {used}."
        if asked and used < asked:
            count = f"You asked for k = {asked}, but the particles stand in only {used} places."
        return f"{count} {self._doubt}".strip(), bool(self._doubt)


def _doubt(archive: Archive, particles: np.ndarray) -> str:
    """What the particles' places say against the minima being complete."""
    if not archive.minima or archive.level:
        return ""
    nearest, gaps = np.zeros(len(particles), dtype=int), np.full(len(particles), np.inf)
    for index, minimum in enumerate(archive.minima):
        distances = distances_to(particles, minimum.point.u) - minimum.radius
        nearest[distances < gaps], gaps = index, np.minimum(gaps, distances)
    arrived = gaps < CLUMP
    advice = 'so minima are probably missing: try more particles or steps, or method="auto".'
    if (strays := np.count_nonzero(~arrived)) > MOST_STRAYS * len(particles):
        return (
            f"The swarm has not formed clumps at these minima alone: {strays:,} of its "
            f"{len(particles):,} particles stand elsewhere, {advice}"
        )
    if (alone := np.count_nonzero(np.bincount(nearest[arrived]) == 1)) > MOST_LONERS * len(
        archive.minima
    ):
        return (
            f"{alone} of the minima drew a single particle and other basins may have none, {advice}"
        )
    return ""
