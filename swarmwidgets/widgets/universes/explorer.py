"""``sw.explore_universes``: watch objects find the universe in which they cluster."""

from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import Bunch

from ...data.fuzzy_generators import make_universes
from ...fuzzy.universes.estimator import ParallelUniverses
from ...fuzzy.universes.views import Views
from ...studies.universes import UniverseSettings
from ..base.component import Shared
from ..base.controls import button, slider, toggle
from ..base.dashboard import Cell, export_menu
from ..base.table_dashboard import CSV, TableDashboard
from .panels import JointView, Training, UniverseState, UniverseView

PANELS_ACROSS = 4


class UniverseExplorer(TableDashboard):
    """Parallel universes beside joint-space FCM. Made by :func:`explore_universes`.

    Reading a result waits until it is up to date.

    Attributes
    ----------
    n_clusters : list
        The count, or ``"auto"``, asked of each universe; ``model.n_clusters_`` has those found.
    m, q : float
    noise, link, show_overlap : bool
    selection : ndarray
        Positions of the selected objects. Set it to positions or a Boolean mask.
    """

    n_clusters = Shared()
    m = Shared()
    q = Shared()
    noise = Shared()
    link = Shared()
    show_overlap = Shared()
    random_state = Shared()

    def __init__(self, state: UniverseState) -> None:
        self.universes = [UniverseView(state, u) for u in range(len(state.settings.data.names))]
        self.joint, self.training = JointView(state), Training(state)
        pictures = [*self.universes, self.joint]
        across = min(len(pictures), PANELS_ACROSS)
        cells = [Cell(12 // across, panel) for panel in pictures]
        spare = -len(pictures) % across
        cells.append(Cell(12 // across * (spare or across), self.training))
        rows = "3fr " * -(-len(pictures) // across) + "1fr" * (not spare)
        hint = "Ring the objects that are in more than one cluster"
        controls = [
            slider("m", "m", 1.05, 4, 0.05, hint="The fuzzifier of the clusters"),
            slider("q", "q", 1.05, 4, 0.05, hint="The fuzzifier of the universes"),
            toggle("noise", "Find noise", hint="Label objects that cluster nowhere as noise"),
            toggle("link", "Link", hint="Make one cluster of those that hold the same objects"),
            toggle("show_overlap", "Show overlap", hint=hint, offline=True),
            button("restart", "New seed"),
            export_menu(CSV),
        ]
        caption = "Every object is a dot in every panel, and fades where it does not cluster."
        words: dict[str, Any] = {"title": "Parallel universes", "caption": caption}
        super().__init__(state, cells, rows, controls=controls, **words)

    @property
    def model(self) -> ParallelUniverses:
        """The estimator on screen, fitted to the prepared numbers."""
        return self.state.wait().model

    @property
    def labels(self) -> np.ndarray:
        """Each object's cluster, numbered across the universes; -1 is noise."""
        return self.state.wait().labels

    @property
    def clusters(self) -> pd.DataFrame:
        """A row per cluster: its ``objects``, its ``overlap``, and whether each universe shows it.

        ``overlap`` counts the objects in it, by label or not, that are in another cluster too.
        """
        snapshot = self.state.wait()
        model, index = snapshot.model, pd.Index(snapshot.numbers[:-1], name="cluster")
        twice = model.overlap_[model.overlap_.sum(axis=1) > 1].sum(axis=0)
        counts = {
            "objects": (snapshot.labels[:, None] == index.to_numpy()).sum(axis=0),
            "overlap": twice,
        }
        lives_in = pd.DataFrame(model.lives_in_, index, snapshot.prepared.titles)
        return pd.concat([pd.DataFrame(counts, index), lives_in], axis=1).sort_index()

    @property
    def scores(self) -> pd.DataFrame:
        """Both methods' entropy quality and adjusted Rand index; without truth, their agreement."""
        return self.state.wait().scores.copy()

    def predict(self, views: Any) -> np.ndarray:
        """The clusters of raw new objects, given in the same form as the fitted ones."""
        snapshot = self.state.wait()
        return snapshot.numbers[snapshot.model.predict(snapshot.prepared.transform(views))]

    def summary(self) -> pd.DataFrame:
        """A row per cluster: its size, and each column's median or commonest value."""
        snapshot = self.state.wait()
        return snapshot.prepared.summary(snapshot.labels)

    def to_frame(self) -> pd.DataFrame:
        """All universes' columns, with the objects' index, and what the screen shows of each.

        Adds ``cluster``, ``universe`` (where that cluster lives), ``also_in`` (its other clusters),
        ``membership_<universe>``, ``joint_cluster`` and ``selected``. A name that the table already
        has gets a trailing underscore.
        """
        snapshot = self.state.wait()
        model, titles = snapshot.model, snapshot.prepared.titles
        shares = zip(titles, model.universe_membership_.T, strict=True)
        homes = [" + ".join(compress(titles, seen)) for seen in model.lives_in_]
        others = (
            pd.Series(*snapshot.film["others"].T[::-1]).astype(str).groupby(level=0).agg(" & ".join)
        )
        return self.state.frame_with(
            snapshot,
            cluster=snapshot.labels,
            universe=np.array([*homes, None])[model.labels_],
            also_in=others.reindex(range(len(model.labels_))).to_numpy(),
            **{f"membership_{title}": share for title, share in shares},
            joint_cluster=snapshot.joint_labels,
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
    link: bool = True,
    scaling: Any = "auto",
    impute: str = "auto",
    random_state: Any = 0,
) -> UniverseExplorer:
    """Cluster objects that have several descriptions, and watch the training. Returns at once.

    Parameters
    ----------
    views : list or dict of tables or paths, one table with ``groups``, optional
        Up to 12 universes of 200,000 objects. What ``make_universes`` returns will do, and is
        the default.
    n_clusters, groups, metric, m, q, link
        As for :class:`swarmwidgets.ParallelUniverses`; up to 10 clusters in a universe.
    truth : column name or a class per object, optional
        What both methods are scored against. By default a column of known classes.
    noise : bool
        Whether objects that cluster nowhere are labelled -1.
    scaling, impute
        As for :func:`swarmwidgets.prepare`; ``scaling`` may be given per universe.
    random_state : int, numpy Generator or None
        The same number gives the same clusters as ``ParallelUniverses(init="both")``.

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
    asked = {
        "n_clusters": n_clusters,
        "m": m,
        "q": q,
        "noise": noise,
        "link": link,
        "random_state": random_state,
    }
    return UniverseExplorer(UniverseState(UniverseSettings(prepared).changed(**asked), prepared))
