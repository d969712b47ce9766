"""``sw.explore_fuzzy``: FCM and FCM-CDI side by side, with live α and β."""

import warnings
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import Bunch

from ...data.features import dense_features, prepare_features
from ...data.source import opened
from ...studies.fuzzy.problem import Problem, preset_problem
from ...studies.fuzzy.settings import FuzzySettings
from ...studies.fuzzy.study import FuzzySnapshot
from ..base.component import Shared, result
from ..base.controls import button, choice, slider
from ..base.dashboard import Cell, export_menu
from ..base.table_dashboard import CSV, TableDashboard
from .panels import CenterTree, ErrorCurves, MembershipView, OverlapSpectrum
from .state import FuzzyState

PRESETS = {
    "corner": "Corner",
    "pair": "Pair",
    "square": "Square",
    "A": "Layout A",
    "B": "Layout B",
}
STARTS = {
    "k-means++": "k-means++",
    "random": "Random rows",
    "random-partition": "Random memberships",
    "swarm": "The swarm's clusters",
}
METRICS = {"euclidean": "Round", "gustafson-kessel": "Stretched", "cosine": "Cosine"}


class FuzzyExplorer(TableDashboard):
    """FCM and FCM-CDI on one table. Made by :func:`explore_fuzzy`.

    Reading a result waits until it is up to date.

    Attributes
    ----------
    alpha, beta : float
        Set either to a number or to ``"auto"``.
    m : float
        Set it to None to have it lowered from 2 where centres would coincide.
    n_clusters : int
        The number of centres. Set it to a number or to ``"auto"``.
    n_merged : int
        The number of clusters that the dendrogram's cut merges them into.
    selection : ndarray
        Positions of the selected rows. Set it to positions or a Boolean mask.
    """

    alpha = Shared()
    beta = Shared()
    m = Shared()
    n_clusters = Shared()
    n_merged = Shared(waits=True)
    metric = Shared()
    init = Shared()
    random_state = Shared()
    preset = Shared()
    density_ratio = Shared()
    x_axis = Shared()
    y_axis = Shared()
    eigenvalues = result()

    def __init__(self, state: FuzzyState) -> None:
        self.dendrogram, self.eigengap = CenterTree(state), OverlapSpectrum(state)
        self.errors, self.memberships = ErrorCurves(state), MembershipView(state)
        cells = [
            *(Cell(5, self.memberships, rows=2), Cell(7, self.errors)),
            *(Cell(4, self.dendrogram), Cell(3, self.eigengap)),
        ]
        controls = [
            slider("alpha", "α", 0, "alpha_end", hint="Reward for keeping the centres apart"),
            slider("beta", "β", 0, "beta_end", hint="Pull towards the mean of all rows"),
            button("tune", "Auto", hint="Choose α and β from the data alone"),
            slider("m", "m", 1.05, 4, 0.05, hint="The fuzzifier: near 1 the borders are sharp"),
            slider("n_clusters", "Centres", 1, "centers_end", 1, hint="The number of clusters"),
        ]
        if state.settings.preset:
            controls.append(choice("preset", "Data", PRESETS))
            hint = "Points in the dense cluster per point in a sparse one"
            controls.append(slider("density_ratio", "Density ratio", 1, 20, 0.5, hint=hint))
        controls += [
            choice("metric", "Shape", METRICS, hint="Euclidean, Gustafson-Kessel or cosine"),
            choice("init", "Start", STARTS),
            button("restart", "New seed"),
            export_menu(CSV),
        ]
        title = "Fuzzy clustering and density bias"
        super().__init__(state, cells, "4fr 5fr", title=title, controls=controls)

    @property
    def stable(self) -> bool:
        """Whether α is within its stable range. If not, the results are those of plain FCM."""
        return self.state.wait().solution.immune.stable

    @property
    def suggested(self) -> int:
        """The number of clusters that the data suggests, whatever the number of centres."""
        return self.state.wait().plan.suggested

    @property
    def membership(self) -> pd.DataFrame:
        """Each row's membership of each cluster on screen, merged as the dendrogram is cut."""
        return _membership(self._snapshot())

    @property
    def labels(self) -> np.ndarray:
        """Each row's cluster: that of its largest membership. Merged clusters share a number."""
        return self._snapshot().labels.copy()

    @property
    def centers(self) -> pd.DataFrame:
        """The FCM-CDI centres, in the table's own units."""
        snapshot = self._snapshot()
        return snapshot.settings.data.in_table_units(snapshot.plan.rows, snapshot.solution.centers)

    @property
    def fcm_centers(self) -> pd.DataFrame:
        """The plain FCM centres, in the table's own units."""
        snapshot = self.state.wait()
        return snapshot.settings.data.in_table_units(
            snapshot.plan.rows, snapshot.solution.plain.fit.centers
        )

    def to_frame(self) -> pd.DataFrame:
        """The whole table, with ``cluster``, ``membership_0``, ... and ``selected`` added.

        A name that the table already has gets a trailing underscore.
        """
        snapshot = self._snapshot()
        shares = {f"membership_{k}": share.to_numpy() for k, share in _membership(snapshot).items()}
        return self.state.frame_with(snapshot, cluster=snapshot.labels, **shares)

    def predict(self, table: Any) -> np.ndarray:
        """The clusters of raw new rows, with the preparation, centres and cut on screen."""
        snapshot = self._snapshot()
        values = dense_features(snapshot.prepared, table)
        return snapshot.solution.predict(values, snapshot.used["n_merged"])

    def _snapshot(self) -> FuzzySnapshot:
        snapshot = self.state.wait()
        if not snapshot.solution.immune.stable:
            warnings.warn(snapshot.headline, stacklevel=3)
        return snapshot


def _membership(snapshot: FuzzySnapshot) -> pd.DataFrame:
    shares = snapshot.solution.merging.membership(snapshot.used["n_merged"])
    return pd.DataFrame(shares, snapshot.prepared.table.index)


def explore_fuzzy(
    data: Any = None,
    n_clusters: int | str = "auto",
    *,
    alpha: float | str = "auto",
    beta: float | str = "auto",
    m: float | None = None,
    metric: str = "auto",
    truth: Any = None,
    preset: str | None = None,
    init: str | None = None,
    columns: Any = None,
    scaling: str = "auto",
    impute: str = "auto",
    roles: Any = None,
    weights: Any = None,
    sheet: str | None = None,
    header: int | None = None,
    random_state: Any = 0,
) -> FuzzyExplorer:
    """See how dense clusters attract FCM's centres, and correct it with α and β. Returns at once.

    Parameters
    ----------
    data : path, array, pandas or polars table, or what ``make_density_bias`` returns, optional
        Up to 200,000 rows. Without it, the dashboard offers presets and a density-ratio slider.
    n_clusters : int or "auto"
        Up to 40. "auto" is the number of known classes, or else what the data suggests.
    alpha, beta : float or "auto"
        As for :class:`swarmwidgets.FCMCDI`.
    m : float, optional
        By default 2, or 1.25 for clusters with shapes; less if the centres would coincide.
    metric : {"auto", "euclidean", "cosine", "gustafson-kessel"}
        "auto" is Euclidean if the rows form round blobs, and otherwise Gustafson-Kessel.
    truth : column name, a class per row, or centres of shape (k, d), optional
        What the centre error is measured against. By default a column of known classes.
    preset : {"corner", "pair", "square", "A", "B"}, optional
        The layout to begin with, when there is no ``data``.
    init : {"k-means++", "random", "random-partition", "swarm"}, optional
        By default "k-means++", or "swarm" for clusters with shapes. Presets start from random
        memberships, as in the paper.
    columns, scaling, impute, roles, weights, sheet, header
        As for :func:`swarmwidgets.explore`.
    random_state : int, numpy Generator or None
        The same number gives the centres of :class:`swarmwidgets.FCMCDI` with the ``metric``,
        ``init`` and ``m`` on screen.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> explorer = sw.explore_fuzzy(n_clusters=7)
    >>> explorer.n_merged = 3
    >>> len(set(explorer.labels))
    3
    """
    if data is None:
        settings = FuzzySettings(preset_problem("corner", None), preset="corner")
        settings = settings.changed(preset=preset or "corner", init=init or "random-partition")
        metric = "euclidean" if metric == "auto" else metric
    elif preset is not None:
        raise ValueError("Give either data or a preset, not both.")
    else:
        target = None
        if isinstance(data, Bunch):
            truth, target = data.get("centers") if truth is None else truth, data.get("target")
            data = (
                pd.DataFrame(data.data, columns=data.feature_names)
                if "feature_names" in data
                else data.data
            )
        data, _ = opened(data, sheet, header)
        options = {"scaling": scaling, "impute": impute, "roles": roles, "weights": weights}
        prepared = prepare_features(data, truth, "sw.FCMCDI", columns=columns, **options)
        problem = Problem(prepared, truth, target)
        settings = FuzzySettings(problem).changed(init=init or "auto")
    strengths = {"alpha": alpha, "beta": beta, "m": m, "metric": metric}
    settings = settings.changed(n_clusters=n_clusters, random_state=random_state, **strengths)
    return FuzzyExplorer(FuzzyState(settings, settings.data.prepared))
