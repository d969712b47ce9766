"""The explorer's state: settings in, a fitted swarm out."""

import inspect
import secrets
import time
from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING, Any

import numpy as np
import traitlets

from ...common.validation import check_choice, check_columns
from ...data.frames import counted
from ...data.prepare import IMPUTATIONS, SCALINGS, Prepared, prepare
from ...data.read import as_frame
from ...dbs import flat_projections
from ..base.component import Component, command
from ..base.state import Playback
from ..base.wire import Packed
from .colouring import CLUSTER, Colouring, Steps
from .film import Film
from .labelling import Fit

if TYPE_CHECKING:
    from ...dbs.space.base import Space
    from ...dbs.swarm_map import SwarmMap

STRUCTURES = ("auto", "compact", "connected")
MOST_ROWS = 1_000_000
FRAME_SECONDS = 0.15


def _named(value: Any, _owner: Any) -> str:
    return value if isinstance(value, str) else "custom"


class SwarmState(Colouring, Playback):
    """Everything that the Databionic swarm's panels show. A changed setting refits."""

    columns = Packed()
    scaling = traitlets.Unicode("auto").tag(sync=True)
    impute = traitlets.Unicode("auto").tag(sync=True)
    metric = traitlets.Any("euclidean").tag(sync=True, to_json=_named)
    projection = traitlets.Any("swarm").tag(sync=True, to_json=_named)
    structure = traitlets.Unicode("auto").tag(sync=True)
    random_state = traitlets.CInt(min=0)
    frames = Packed(help="See Film.arrays.")

    def __init__(
        self,
        data: Any,
        *,
        n_clusters: int | str = "auto",
        columns: Any = None,
        scaling: str = "auto",
        impute: str = "auto",
        metric: Any = "euclidean",
        projection: Any = "swarm",
        structure: str = "auto",
        random_state: int | None = None,
        colour_by: str = CLUSTER,
    ) -> None:
        prepared = prepare_for_map(data, columns, scaling, impute, metric)
        self.film: Film | None = None
        self._incoming: list[Prepared] = []
        self._quiet = True
        super().__init__(n_clusters)
        try:
            self._show_prepared(prepared)
            self.check_count(n_clusters)
            self.update(
                columns=columns,
                scaling=scaling,
                impute=impute,
                metric=metric,
                projection=projection,
                structure=structure,
                random_state=_new_seed() if random_state is None else random_state,
                colour_by=colour_by,
            )
        except Exception:
            self.close()
            raise
        self._prepared_with = self._preparation()
        self._quiet = False

    def start(self) -> None:
        """Fit with the current settings, in the background."""
        self.update(
            progress=0, status="Starting. The very first run compiles, which takes a while."
        )
        self.run(self._fit, "fit")

    @command
    def restart(self, random_state: int | None = None) -> None:
        """Run the swarm again, by default with a new seed."""
        self.set_quietly(random_state=_new_seed() if random_state is None else random_state)
        self.start()

    def open_table(self, data: Any) -> None:
        """Start afresh on another table. If it cannot be used, nothing changes."""
        metric = "euclidean" if self.metric == "precomputed" else self.metric
        prepared = prepare_for_map(data, None, self.scaling, self.impute, metric)
        self.set_quietly(columns=None, metric=metric, projection="swarm", colour_by=CLUSTER)
        self._incoming.append(prepared)
        self.start()

    @traitlets.validate("columns")
    def _check_columns(self, proposal: Any) -> list[str] | None:
        given = [proposal.value] if isinstance(proposal.value, str) else proposal.value
        return None if given is None else [str(name) for name in given]

    @traitlets.validate("scaling", "impute", "structure")
    def _check_choice(self, proposal: Any) -> str:
        choices = {"scaling": SCALINGS, "impute": IMPUTATIONS, "structure": STRUCTURES}
        check_choice(proposal.trait.name, proposal.value, choices[proposal.trait.name])
        return proposal.value

    @traitlets.validate("projection")
    def _check_projection(self, proposal: Any) -> Any:
        if isinstance(proposal.value, str):
            flat_projections.check_projection(proposal.value, len(self.table))
            return proposal.value
        from ...dbs.swarm_map import check_positions

        return check_positions(proposal.value, len(self.table))

    def set_quietly(self, **settings: Any) -> None:
        """Change settings without fitting again."""
        self._quiet = True
        try:
            self.update(**settings)
        finally:
            self._quiet = False

    @traitlets.observe("columns", "scaling", "impute", "metric", "projection", "random_state")
    def _on_setting(self, _change: Any) -> None:
        if not self._quiet:
            self.start()

    @traitlets.observe("structure")
    def _on_structure(self, _change: Any) -> None:
        if not self._quiet:
            self.run(self._recluster, "tree")

    def _preparation(self) -> tuple[Any, ...]:
        return self.columns, self.scaling, self.impute, self.metric

    def _bring_table_up_to_date(self) -> None:
        settings = self._preparation()
        while self._incoming:
            self.wanted_count = "auto"
            with self.hold_sync():
                self.show_fit(None)
                self.update(frames=None, paint=None, feature="")
                self._show_prepared(self._incoming.pop(0))
        if settings != self._prepared_with:
            data = self.table if self.table.shape[1] else self.prepared.values
            prepared = prepare_for_map(data, *settings)
            self.update(prepared=prepared, notes=prepared.notes)
            self._prepared_with = settings

    def _fit(self) -> Steps:
        self._bring_table_up_to_date()
        if isinstance(self.projection, str) and self.projection == "swarm":
            swarm_map = yield from self._swarm()
        else:
            swarm_map = self._flat_map()
        yield from self._cluster(self.prepared, swarm_map)

    def _swarm(self) -> Generator[None, None, "SwarmMap"]:
        from ...dbs.steps import fit_steps

        film, sent = None, -np.inf
        pause = max(FRAME_SECONDS, len(self.table) / 1e6)
        steps = fit_steps(self.prepared.values, metric=self.metric, random_state=self.random_state)
        with closing(steps):
            while True:
                try:
                    frame = next(steps)
                except StopIteration as finished:
                    assert film is not None
                    self.frames = film.arrays(complete=True)
                    return finished.value
                film = film or Film(frame.grid_shape)
                film.add(frame)
                if film is not self.film:
                    self.show_film(film, complete=False)
                elif time.monotonic() - sent > pause:
                    status = "The swarm is organizing itself."
                    self.update(frames=film.arrays(False), progress=frame.progress, status=status)
                    sent = time.monotonic()
                yield

    def _flat_map(self) -> "SwarmMap":
        from ...dbs.space import make_space
        from ...dbs.swarm_map import SwarmMap

        space, xy = make_space(self.prepared.values, self.metric), self.projection
        if isinstance(xy, str):
            self.status = f"Computing {flat_projections.NAMES[xy]}."
            xy = flat_projections.project(space, xy, self.random_state)
        swarm_map = SwarmMap.from_projection(space, xy)
        self.show_film(Film.still(swarm_map.embedding, swarm_map.grid_shape), complete=True)
        return swarm_map

    def space(self) -> "Space":
        """The dissimilarities behind the film, which may still be running."""
        from ...dbs.space import make_space

        if self.fit is not None and self.fit.prepared is self.prepared:
            return self.fit.map.space
        return make_space(self.prepared.values, self.metric)

    def show_film(self, film: Film, complete: bool) -> None:
        """Play a run from its start or, if it is over, show its end."""
        self.film = film
        self.update(frames=film.arrays(complete), playing=not complete, position=float(complete))

    def _recluster(self) -> Steps:
        if self.fit is not None and self.fit.structure != self.structure:
            yield from self._cluster(self.fit.prepared, self.fit.map)

    def _cluster(self, prepared: Prepared, swarm_map: "SwarmMap") -> Steps:
        structure = self.structure
        self.update(progress=0, status="Building the tree.")
        swarm_map.umatrix  # noqa: B018  # Once here, rather than by several panels at once.
        yield
        self.show_fit(Fit(prepared, swarm_map, structure, swarm_map.hierarchy(structure)))
        self.report()

    def report(self) -> None:
        """Say what was found."""
        assert self.fit is not None
        found, rows = self.fit.hierarchy.n_clusters, counted(len(self.table), "row")
        status = f"Found {found} clusters in {rows} with the automatic cut."
        if found == 1:
            status = f"Found no structure in {rows}: they are best seen as one cluster."
        self.finding = f"{status} Seed {self.random_state}."
        self.update(progress=None, status=self.finding)


def _new_seed() -> int:
    return secrets.randbelow(100_000)


def prepare_for_map(data: Any, columns: Any, scaling: str, impute: str, metric: Any) -> Prepared:
    """:func:`prepare`, within the dashboard's limits. Dissimilarities are left as they are."""
    if not hasattr(data, "tocsr"):
        data = as_frame(data)
    if not 2 <= data.shape[0] <= MOST_ROWS:
        raise ValueError(
            f"The dashboard shows 2 to {MOST_ROWS:,} rows, and this table has {data.shape[0]:,}."
            + " Explore a sample, or use sw.DatabionicSwarm." * (data.shape[0] > MOST_ROWS)
        )
    if metric != "precomputed" or hasattr(data, "tocsr"):
        return prepare(data, columns=columns, scaling=scaling, impute=impute)
    if columns is None and data.shape[0] == data.shape[1]:
        columns = data.columns
    prepared = prepare(data, columns=columns, scaling="none", impute="zero")
    check_columns(data[prepared.columns])
    return prepared


def state_for(source: Any, options: dict[str, Any]) -> SwarmState:
    """The state of another component, or a new one for data, with its settings from ``options``."""
    names = inspect.signature(SwarmState.__init__).parameters
    settings = {name: options.pop(name) for name in list(options) if name in names}
    state = source.state if isinstance(source, Component) else source
    if isinstance(state, SwarmState):
        for name, value in settings.items():
            setattr(state, name, value)
    else:
        state = SwarmState(source, **settings)
        state.start()
    return state
