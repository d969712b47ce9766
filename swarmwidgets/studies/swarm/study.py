"""The swarm's stages: prepare, project, build the tree, label, colour."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...common.steps import Stepper, Steps, relay
from ...common.validation import check_columns
from ...data.frames import counted
from ...data.prepare import PREPARING, Prepared, prepare
from ...dbs import flat_projections
from ...scenes.cuts import Cuts
from ...scenes.film import Film
from ...scenes.new_rows import Placed, place_rows
from ...scenes.point_colours import colour_by_column, colour_by_share
from ..base import Snapshot, Status
from ..stages import Stages
from .edits import Coast
from .labelling import Labelling, label_rows
from .settings import CLUSTER, CLUSTER_STABILITY, COLOURINGS, FINEST_CUT, SwarmSettings, leaves_for

if TYPE_CHECKING:
    from ...dbs.hierarchy import Hierarchy
    from ...dbs.swarm_map import SwarmMap

FRAME_SECONDS = 0.15


@dataclass(frozen=True, eq=False, kw_only=True)
class SwarmSnapshot(Snapshot):
    """While a swarm runs, drafts keep the earlier map and clusters of the same table, if any."""

    film: Any = None
    frames: dict[str, Any] | None = None
    map: Any = None
    hierarchy: Any = None
    labelling: Any = None
    labels: Any = None
    headlines: Sequence[str] = ()
    paint: dict[str, Any] | None = None
    outline: NDArray[np.float64] | None = None

    @property
    def cuts(self) -> Cuts | None:
        return self.labelling and self.labelling.cuts

    @property
    def names(self) -> dict[int, str]:
        """The name of each cluster that has rows."""
        cut = self.used["n_clusters"] - 1
        *sizes, outliers = self.labelling.cuts.sizes[cut]
        given = self.labelling.names[cut]
        names = {label: given.get(label, f"Cluster {label}") for label, n in enumerate(sizes) if n}
        return ({-1: "Outliers"} if outliers else {}) | names

    def place(self, table: Any) -> Placed:
        """Where raw new rows lie on the map, and their clusters."""
        return place_rows(self.map, self.prepared.preparer.transform(table), self.labels)

    def stability(self) -> tuple[np.ndarray, np.ndarray]:
        """For each row, its own stability and that of its cluster (NaN for an outlier)."""
        return _stability(self.map, self.settings.structure, self.labels)


def study_swarm(
    settings: SwarmSettings, stage: Stages, previous: SwarmSnapshot | None
) -> Steps[SwarmSnapshot]:
    prepared = prepared_for(settings, stage)
    if previous is None or previous.settings.data is not settings.data:
        previous = SwarmSnapshot(settings=settings)
    draft = replace(previous, settings=settings, prepared=prepared, used={}, progress=0.0)

    def show_run(step: Any) -> Any:
        if not isinstance(step, tuple) or isinstance(step, Status):
            return step
        film, progress = step
        headline = "The swarm is organizing itself."
        return replace(
            draft, film=film, frames=film.arrays(False), headline=headline, progress=progress
        )

    projecting = stage.steps(_project, *_projection_inputs(settings, prepared))
    swarm_map, film = yield from relay(projecting, show_run)
    draft = replace(draft, film=film, frames=stage(Film.arrays, film, True))
    if not stage.knows(_build_tree, swarm_map, settings.structure):
        yield replace(draft, headline="Building the tree.")
    hierarchy = yield from stage.steps(_build_tree, swarm_map, settings.structure)
    snapshot = clustered(draft, swarm_map, hierarchy, stage)

    by = settings.colour_by
    if by not in COLOURINGS:
        return replace(snapshot, paint=stage(_colour_by_column, prepared, by))
    if by == CLUSTER:
        return snapshot
    if not stage.knows(_run_more_swarms, swarm_map, settings.structure):
        yield replace(snapshot, progress=0.0)
    yield from stage.steps(_run_more_swarms, swarm_map, settings.structure)
    paint = stage(_colour_by_stability, swarm_map, settings.structure, snapshot.labels, by)
    return replace(snapshot, paint=paint)


def prepared_for(settings: SwarmSettings, stage: Stages) -> Prepared:
    return stage(_prepare, *_preparation_inputs(settings))


def clustered(
    draft: SwarmSnapshot, swarm_map: "SwarmMap", hierarchy: "Hierarchy", stage: Stages
) -> SwarmSnapshot:
    """The finished snapshot for a map and its tree, coloured by cluster."""
    settings = draft.settings
    automatic = min(hierarchy.n_clusters, FINEST_CUT)
    count = automatic if settings.is_open("n_clusters") else settings.n_clusters
    tree = stage(type(hierarchy).cut_tree, hierarchy, leaves_for(automatic, settings.leaves))
    labelling = stage(label_rows, hierarchy, tree, settings.edits, settings.order)
    headlines = stage(_headlines, labelling, hierarchy, settings.random_state)
    coasts = [edit for edit in settings.edits if isinstance(edit, Coast)]
    outlines = [coast.outline for coast in coasts if coast.fingerprint == swarm_map.fingerprint]
    return replace(
        draft,
        map=swarm_map,
        hierarchy=hierarchy,
        labelling=labelling,
        labels=stage(Cuts.labels, labelling.cuts, count),
        used={"n_clusters": count, "cut_height": labelling.cuts.height(count, settings.cut_height)},
        headlines=headlines,
        headline=headlines[count - 1],
        outline=outlines[-1] if outlines else None,
        paint=None,
        progress=None,
    )


def stages_that_know(
    settings: SwarmSettings, prepared: Prepared, swarm_map: "SwarmMap", film: Film
) -> Stages:
    """Stages that take these results as those of ``settings``, and so fit nothing."""
    stage = Stages()
    stage.remember(_prepare, _preparation_inputs(settings), prepared)
    stage.remember(_project, _projection_inputs(settings, prepared), (swarm_map, film))
    return stage


def _preparation_inputs(settings: SwarmSettings) -> tuple[Any, ...]:
    return settings.data, {name: getattr(settings, name) for name in (*PREPARING, "metric")}


def _projection_inputs(settings: SwarmSettings, prepared: Prepared) -> tuple[Any, ...]:
    names = "metric", "projection", "scent", "random_state"
    return prepared.values, *(getattr(settings, name) for name in names)


def _prepare(data: Any, options: dict[str, Any]) -> Prepared:
    if options["metric"] != "precomputed" or hasattr(data, "tocsr"):
        return prepare(data, **options)
    # Dissimilarities are left as they are.
    columns = options["columns"] or (data.columns if data.shape[0] == data.shape[1] else None)
    prepared = prepare(data, columns=columns, scaling="none", impute="zero", metric="precomputed")
    check_columns(data[prepared.columns])
    return prepared


def _project(
    values: Any, metric: Any, projection: Any, scent: str, seed: int
) -> Steps[tuple[Any, Film]]:
    """The map and its film. Now and then it yields the film so far, and its progress."""
    from ...dbs.space import make_space
    from ...dbs.steps import fit_steps
    from ...dbs.swarm_map import SwarmMap

    if isinstance(projection, str) and projection == "swarm":
        film, due, pause = None, 0.0, max(FRAME_SECONDS, values.shape[0] / 1e6)
        swarm = Stepper(fit_steps(values, metric=metric, random_state=seed, scent=scent))
        for frame in swarm:
            film = film or Film(frame.grid_shape)
            film.add(frame)
            if is_due := time.monotonic() > due:
                due = time.monotonic() + pause
            yield (film, frame.progress) if is_due else None
        assert film is not None
        return swarm.result, film
    space = make_space(values, metric)
    if isinstance(projection, str):
        yield Status(f"Computing {flat_projections.NAMES[projection]}.")
        projection = flat_projections.project(space, projection, seed)
    flat = SwarmMap.from_projection(space, projection)
    return flat, Film.still(flat.embedding, flat.grid_shape)


def _build_tree(swarm_map: "SwarmMap", structure: str) -> Steps["Hierarchy"]:
    return relay(swarm_map.hierarchy_steps(structure), lambda _: None)


def _headlines(labelling: Labelling, hierarchy: "Hierarchy", seed: int) -> list[str]:
    automatic, groups = hierarchy.n_clusters, f"{hierarchy.verdict} groups".strip()
    rows = counted(len(labelling.cuts.groups), "row")
    edited = ", with your edits" if labelling.placed else ""

    def headline(cut: int, count: int) -> str:
        if cut != automatic or edited:
            found = "no structure" if automatic == 1 else f"{automatic} {groups}"
            shown = counted(count, "cluster")
            return f"Showing {shown} in {rows}{edited}; the automatic cut finds {found}."
        if automatic == 1:
            return f"Found no structure in {rows}: neither separated nor overlapping groups."
        return f"Found {count} clusters in {rows}{f': {groups}' if hierarchy.verdict else ''}."

    return [f"{headline(*cut)} Seed {seed}." for cut in enumerate(labelling.cuts.counts, 1)]


def _colour_by_column(prepared: Prepared, column: str) -> dict[str, Any]:
    return colour_by_column(prepared.table[column], column == prepared.label_column)


def _run_more_swarms(swarm_map: "SwarmMap", structure: str) -> Steps[None]:
    text = "Running more swarms to see how far they agree."
    yield Status(text)
    yield from relay(swarm_map.stability_steps(structure), lambda step: Status(text, step.progress))


def _colour_by_stability(
    swarm_map: "SwarmMap", structure: str, labels: np.ndarray, by: str
) -> dict[str, Any]:
    scores = _stability(swarm_map, structure, labels)[by == CLUSTER_STABILITY]
    return colour_by_share(scores, COLOURINGS[by], ["never agree", "always agree"])


def _stability(
    swarm_map: "SwarmMap", structure: str, labels: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    present, packed = np.unique(np.append(labels, -1), return_inverse=True)
    scores = swarm_map.stability(packed[:-1] - 1, structure)
    return scores.rows, np.append(np.nan, scores.clusters[: len(present)])[packed[:-1]]
