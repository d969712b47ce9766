"""``sw.explore_universes``: watch objects find the universe in which they cluster."""

from typing import Any

import numpy as np
import pandas as pd
import traitlets
from sklearn.utils import Bunch

from ...data.fuzzy_generators import make_universes
from ...fuzzy.universes.estimator import ParallelUniverses
from ..base.component import Component, Shared
from ..base.controls import button, choice, slider, toggle
from ..base.table_dashboard import TableDashboard, export_menu
from ..base.wire import Packed
from .universe_state import MOST_CLUSTERS, UniverseState
from .views import Views

HEIGHT = 290


class UniverseView(Component):
    """One universe's objects, which fade as they leave it."""

    _renderer = traitlets.Unicode("universe").tag(sync=True)
    _universe = traitlets.Int().tag(sync=True)
    _points = Packed()
    count = Packed("auto", help='Clusters in this universe, or "auto".')

    def __init__(self, state: UniverseState, universe: int) -> None:
        views = state.views
        plane, metric = views.planes[universe], views.metrics[universe]
        distance = "" if metric == "euclidean" else f"{metric.capitalize()} distance. "
        counts = ["auto", *range(min(MOST_CLUSTERS, len(views.table)) + 1)]
        super().__init__(
            state,
            title=views.titles[universe],
            caption=f"{distance}Objects fade as they leave for another universe.",
            controls=[choice("count", "Clusters", counts)],
            height=HEIGHT,
            count=state.n_clusters[universe],
            _universe=universe,
            _points=plane.picture(plane.default_axes),
        )
        self.follow(lambda change: self.update(count=change.new[universe]), "n_clusters")
        self.observe(self._ask_for_count, "count")

    def _ask_for_count(self, change: Any) -> None:
        counts = list(self.state.n_clusters)
        counts[self._universe] = change.new
        self.state.n_clusters = counts


class JointView(Component):
    """Plain FCM on all universes' columns side by side."""

    _renderer = traitlets.Unicode("jointSpace").tag(sync=True)
    _points = Packed()

    def __init__(self, state: UniverseState) -> None:
        plane = state.views.joint
        super().__init__(
            state,
            title="Joint-space FCM",
            caption="For comparison: plain FCM on all columns at once.",
            height=HEIGHT,
            _points=plane.picture(plane.default_axes),
        )


class Training(Component):
    """The objective by iteration, the player, and both methods' scores."""

    _renderer = traitlets.Unicode("training").tag(sync=True)

    def __init__(self, state: UniverseState, height: int) -> None:
        caption = "Objects start in all universes equally, and move to where a prototype is near."
        super().__init__(state, title="Training", caption=caption, height=height)


class UniverseExplorer(TableDashboard):
    """Parallel universes beside joint-space FCM. Made by :func:`explore_universes`.

    Reading a result waits until it is up to date.

    Attributes
    ----------
    n_clusters : list
        The count, or ``"auto"``, asked of each universe; ``model.n_clusters_`` has those found.
    m, q : float
    noise, show_overlap : bool
    selection : ndarray
        Positions of the selected objects. Set it to positions or a Boolean mask.
    """

    n_clusters = Shared()
    m = Shared()
    q = Shared()
    noise = Shared()
    show_overlap = Shared()
    random_state = Shared()

    def __init__(self, state: UniverseState) -> None:
        self.universes = [UniverseView(state, u) for u in range(len(state.views.names))]
        self.joint = JointView(state)
        cells: list[Any] = [(4, panel) for panel in (*self.universes, self.joint)]
        spare = 12 - 4 * (len(cells) % 3)
        self.training = Training(state, 130 if spare == 12 else 260)
        hint = "Show an object in every universe where it is probably in a cluster"
        controls = [
            slider("m", "m", 1.05, 4, 0.05, hint="The fuzzifier of the clusters"),
            slider("q", "q", 1.05, 4, 0.05, hint="The fuzzifier of the universes"),
            toggle("noise", "Find noise", hint="Label objects that cluster nowhere as noise"),
            toggle("show_overlap", "Show overlap", hint=hint, offline=True),
            button("restart", "New seed"),
            export_menu(),
        ]
        caption = "Every object is a dot in every panel. Draw a lasso in one to find it in all."
        cells.append((spare, self.training))
        super().__init__(
            state, cells, title="Parallel universes", caption=caption, controls=controls
        )

    @property
    def model(self) -> ParallelUniverses:
        """The estimator on screen, fitted to the prepared numbers."""
        self.state.wait()
        return self.state.result.model

    @property
    def labels(self) -> np.ndarray:
        """Each object's cluster, numbered across the universes; -1 is noise."""
        return self.model.labels_.copy()

    @property
    def scores(self) -> pd.DataFrame:
        """Both methods' entropy quality and adjusted Rand index; without truth, their agreement."""
        self.state.wait()
        return self.state.result.scores.copy()

    def to_frame(self) -> pd.DataFrame:
        """All universes' columns, with the objects' index, and what the screen shows of each.

        Adds ``cluster``, ``universe``, ``membership_<universe>``, ``joint_cluster`` and
        ``selected``. A name that the table already has gets a trailing underscore.
        """
        model, titles = self.model, self.state.views.titles
        shares = zip(titles, model.universe_membership_.T, strict=True)
        return self.state.frame_with(
            cluster=model.labels_,
            universe=np.array([*titles, None])[model.universe_labels_],
            **{f"membership_{title}": share for title, share in shares},
            joint_cluster=self.state.result.joint_labels,
        )


def explore_universes(
    views: Any = None,
    n_clusters: Any = "auto",
    *,
    groups: Any = None,
    metric: Any = "euclidean",
    truth: Any = None,
    m: float = 2.0,
    q: float = 2.0,
    noise: bool = True,
    scaling: Any = "auto",
    impute: str = "auto",
    random_state: int | None = 0,
) -> UniverseExplorer:
    """Cluster objects that have several descriptions, and watch the training. Returns at once.

    Parameters
    ----------
    views : list or dict of tables or paths, one table with ``groups``, optional
        Up to 12 universes of 200,000 objects. What ``make_universes`` returns will do, and is
        the default.
    n_clusters, groups, metric, m, q
        As for :class:`swarmwidgets.ParallelUniverses`; up to 10 clusters in a universe.
    truth : column name or a class per object, optional
        What both methods are scored against. By default a column of known classes.
    noise : bool
        Whether objects that cluster nowhere are labelled -1.
    scaling, impute
        As for :func:`swarmwidgets.prepare`; ``scaling`` may be given per universe.
    random_state : int or None
        The same seed gives the same labels as ``ParallelUniverses(init="both")``.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> explorer = sw.explore_universes(sw.datasets.make_universes(2))
    >>> explorer.model.n_clusters_
    [2, 2]
    """
    views = make_universes() if views is None else views
    if isinstance(views, Bunch):
        views, truth = views.views, views.target if truth is None else truth
    prepared = Views(views, groups, metric, truth, scaling, impute)
    settings = {"n_clusters": n_clusters, "m": m, "q": q, "noise": noise}
    return UniverseExplorer(UniverseState(prepared, random_state=random_state, **settings))
