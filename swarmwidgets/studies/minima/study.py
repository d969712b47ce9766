"""The minima's stages: fly the swarm, map the ground, solve the spectra, cluster and polish."""

import copy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from ... import functions
from ...common.seeds import make_rng
from ...common.steps import Steps, relay
from ...common.threads import thread_map
from ...minima.archive import Archive
from ...minima.eigengap import EigengapSearch, default_particles
from ...minima.objective import Objective
from ...minima.result import nothing_found
from ...minima.search import follow_search
from ...minima.swarm import Pulls, SwarmStep, particle_spacing, swarm_steps
from ...scenes import minima as scenes
from ...scenes.function_map import function_ground, function_relief
from ...spectral.affinity import merge_coincident
from ...spectral.spectrum import largest_gap, spectrum_of
from ..base import Snapshot, Status
from ..stages import Stages
from .extension import Economy, economise, find_barriers
from .settings import EXTENSIONS, OWN, STAGES, MinimaSettings, Problem


@dataclass(frozen=True, eq=False)
class Flight:
    """A swarm at every step, with its objective and generator as they were at that moment."""

    steps: list[SwarmStep]
    moments: list[tuple[Objective, np.random.Generator]]
    spacing: float
    pulls: Pulls | None
    film: dict[str, Any]

    @property
    def dimensions(self) -> int:
        return self.steps[0].best.shape[1]


@dataclass(frozen=True, eq=False, kw_only=True)
class MinimaSnapshot(Snapshot):
    """``pictures`` has the arrays that the browser draws; those not yet looked at are None."""

    flight: Flight
    pictures: dict[str, Any]
    grid: Any = None
    spectra: Any = None
    most_clusters: int = 0
    n_clusters: int = 0
    clustered: Any = None
    economical: Any = None
    tree: Any = None

    @property
    def result(self) -> OptimizeResult:
        return self.economical if self.settings.stage in EXTENSIONS else self.clustered

    @property
    def headlines(self) -> dict[str, str]:
        """By stage."""
        known = functions.ALL.get(self.settings.function)
        truth = f" This function has {known.n_minima}." if known and known.n_minima else ""

        def finding(result: OptimizeResult | None) -> str:
            found, _, rest = (result.message if result else "").partition(". ")
            if not (result and rest):
                return found
            if known and len(result.xl) == known.n_minima and not result.success:
                rest = f"The search cannot know that, and warns: {rest}"
            return f"{found} in {result.nfev:,} calls.{truth} {rest}"

        swarm = dict.fromkeys(STAGES, finding(self.clustered))
        return swarm | dict.fromkeys(EXTENSIONS, finding(self.economical))


def study_minima(
    settings: MinimaSettings, stage: Stages, previous: MinimaSnapshot | None
) -> Steps[MinimaSnapshot]:
    flight = yield from stage.steps(_fly, *_flight_inputs(settings), settings.pulls)
    axes = (settings.x_axis, settings.y_axis)
    last = flight.steps[-1]
    through = last.best[last.values.argmin()] * (flight.dimensions > 2)
    grid, ground = stage(_map_ground, settings.problem, through, axes, settings.function == OWN)
    step = settings.n_steps if settings.step is None else settings.step
    sigma = settings.sigma or flight.spacing
    if previous is None or previous.flight is not flight:
        empty = dict.fromkeys(
            ("matrix", "growth", "minima", "relief", "standard", "replay", "tree")
        )
        previous = MinimaSnapshot(settings=settings, flight=flight, pictures=empty)
    draft = replace(
        previous,
        settings=settings,
        grid=grid,
        used={"step": step, "sigma": sigma},
        pictures=previous.pictures | {"modified": flight.film, "ground": ground},
        progress=0.0,
    )

    if previous.spectra is None:
        yield draft
    spectra, places = stage(_solve, flight, step, sigma)
    eigenvalues = spectra[settings.affinity == "gradient"]
    count = min(settings.chosen_k or largest_gap(eigenvalues), places)
    draft = replace(draft, spectra=spectra, most_clusters=places, n_clusters=count)
    options = (sigma, settings.affinity, settings.chosen_k or None, settings.clustering)
    if not stage.knows(_divide, flight, step, eigenvalues, *options):
        yield draft
    result, pictures = yield from stage.steps(_divide, flight, step, eigenvalues, *options)
    pictures = draft.pictures | pictures
    draft = replace(draft, clustered=result, n_clusters=result.n_clusters, pictures=pictures)
    return (yield from with_extras(draft, stage))


def with_extras(draft: MinimaSnapshot, stage: Stages, all_of_them: bool = False) -> Steps[Any]:
    """Add the parts that are computed only once they are looked at."""
    settings = draft.settings

    def extra(wanted: bool, compute: Any, *inputs: Any) -> Steps[Any]:
        if all_of_them or stage.knows(compute, *inputs):
            return stage(compute, *inputs)
        return (yield from stage.steps(compute, *inputs)) if wanted else None

    relief = yield from extra(settings.view == "surface", _raise, draft.pictures["ground"])
    standard = yield from extra(
        settings.swarm == "standard", _fly_standard, *_flight_inputs(settings)
    )
    is_extension = settings.stage in EXTENSIONS
    economy = yield from extra(is_extension, economise, settings.problem, settings.seed)
    barriers = economy and (
        yield from extra(
            settings.stage == "barriers", find_barriers, *barrier_inputs(draft, economy)
        )
    )
    tree, tree_picture = barriers or (None, None)
    pictures = {
        "relief": relief,
        "standard": standard,
        "replay": economy and economy.film,
        "tree": tree_picture,
    }
    snapshot = replace(
        draft,
        pictures=draft.pictures | pictures,
        economical=economy and economy.result,
        tree=tree,
        progress=None,
    )
    return replace(snapshot, headline=snapshot.headlines[settings.stage])


def barrier_inputs(snapshot: MinimaSnapshot, economy: Economy) -> tuple[Economy, Any]:
    """The map's grid serves the barrier tree where it shows all that is feasible."""
    limits = economy.objective.constraints
    is_whole = snapshot.flight.dimensions <= 2 and not (limits and limits.is_equality.any())
    is_turned = snapshot.pictures["ground"]["axes"] == (1, 0)
    return economy, (snapshot.grid.T if is_turned else snapshot.grid) if is_whole else None


def _flight_inputs(settings: MinimaSettings) -> tuple[Any, ...]:
    return settings.problem, settings.n_particles, settings.n_steps, settings.seed


def _fly(
    problem: Problem, count: int | None, n_steps: int, seed: int, pulls: Pulls | None
) -> Steps[Flight]:
    objective, rng = problem(), make_rng(seed)
    count, steps, moments = count or default_particles(objective.dimensions), [], []
    for step in swarm_steps(objective, count, n_steps, rng, pulls):
        steps.append(step)
        moments.append((objective.fork(), copy.deepcopy(rng)))
        yield Status("Releasing the swarm…", step.progress)
    if not np.isfinite(steps[0].values).any():
        raise ValueError(nothing_found(objective))
    spacing = particle_spacing(count, objective.dimensions)
    return Flight(steps, moments, spacing, pulls, scenes.swarm_film(steps, spacing))


def _fly_standard(problem: Problem, count: int | None, n_steps: int, seed: int) -> Steps[Any]:
    # The standard swarm leaps about, and takes longer to come to rest.
    flight = yield from _fly(problem, count, 2 * n_steps, seed, None)
    return flight.film | {"gradients": None}


def _map_ground(problem: Problem, through: np.ndarray, axes: tuple[int, ...], costly: bool) -> Any:
    """Evaluate the function on a grid, through a point."""
    objective = problem()
    axes = (0,) if objective.dimensions == 1 else axes
    size = 800 if len(axes) == 1 else 129 if costly else 201
    return function_ground(objective, through, axes, size)


def _raise(ground: dict[str, Any]) -> Steps[Any]:
    yield Status("Raising the surface…")
    return function_relief(ground["heights"]).arrays() if len(ground["axes"]) == 2 else None


def _solve(flight: Flight, step: int, sigma: float) -> tuple[list[np.ndarray], int]:
    """The spectra without and with gradients, and in how many places the particles stand."""
    now = flight.steps[step]
    defined = np.isfinite(now.values)
    points, slopes = now.best[defined], [None, now.gradients[defined]]
    spectra = thread_map(lambda gradients: spectrum_of(points, sigma, gradients), slopes)
    return spectra, len(merge_coincident(points, sigma)[0])


def _divide(
    flight: Flight,
    step: int,
    eigenvalues: np.ndarray,
    sigma: float,
    affinity: str,
    k: int | None,
    clustering: str,
) -> Steps[tuple[OptimizeResult, dict[str, Any]]]:
    """What `find_minima` does once a swarm of ``step`` moves has come to rest."""
    now, (objective, rng) = flight.steps[step], flight.moments[step]
    archive = Archive(objective.fork(), copy.deepcopy(rng))
    search = EigengapSearch(
        archive,
        sigma=sigma,
        affinity=affinity,
        n_clusters=k,
        clustering=clustering,
        **(flight.pulls or Pulls())._asdict(),
    )
    moves = follow_search(search, search.divide(now, eigenvalues))
    result = yield from relay(moves, lambda _: None)
    defined = np.isfinite(now.values)
    gradients = now.gradients[defined] if affinity == "gradient" else None
    labels = search.partitions[-1].labels
    return result, {
        "growth": scenes.growth_film(search.partitions, defined),
        "matrix": scenes.matrix_picture(now.best[defined], gradients, sigma, labels),
        "minima": scenes.minima_table(result, objective),
    }
