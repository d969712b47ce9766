"""``sw.explore_fuzzy``: FCM and FCM-CDI side by side, with live α and β."""

import warnings
from typing import Any

import numpy as np
import pandas as pd
import traitlets
from sklearn.utils import Bunch

from ...common.validation import check_choice
from ...data.fuzzy_generators import LAYOUTS
from ..base.component import Shared
from ..base.controls import button, choice, slider
from ..base.table_dashboard import TableDashboard, export_menu
from .common import prepare_features
from .panels import CenterTree, ErrorCurves, MembershipView, OverlapSpectrum
from .result import Result
from .state import FuzzyState, preset_problem
from .study import Problem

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
}
# The dendrogram calls its cut n_clusters, which here is FCM's count, as in the estimators.
STATE_NAMES = {"n_clusters": "n_centers", "n_merged": "n_clusters"}


class Renamed(Shared):
    """A shared trait that the state knows by another name."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        if self.waits or obj.state.is_choosing("n_centers"):
            obj.state.wait()
        return getattr(obj.state, STATE_NAMES[str(self.name)])

    def set(self, obj: Any, value: Any) -> None:
        if self.waits:
            obj.state.wait()
        setattr(obj.state, STATE_NAMES[str(self.name)], value)


class Chosen(Shared):
    """A setting that may be chosen automatically: reading waits for that, and setting does not."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        if obj.state.is_choosing(self.name):
            obj.state.wait()
        return super().get(obj, cls)


class FuzzyExplorer(TableDashboard):
    """FCM and FCM-CDI on one table. Made by :func:`explore_fuzzy`.

    Reading a result waits until it is up to date.

    Attributes
    ----------
    alpha, beta : float
        Set either to a number or to ``"auto"``.
    m : float
    n_clusters : int
        The number of centres.
    n_merged : int
        The number of clusters that the dendrogram's cut merges them into.
    selection : ndarray
        Positions of the selected rows. Set it to positions or a Boolean mask.
    """

    alpha = Chosen()
    beta = Chosen()
    m = Chosen()
    n_clusters = Renamed()
    n_merged = Renamed(waits=True)
    init = Shared()
    random_state = Shared()
    preset = Shared()
    density_ratio = Shared()
    x_axis = Shared()
    y_axis = Shared()
    eigenvalues = Shared(waits=True, read_only=True)

    def __init__(self, state: FuzzyState) -> None:
        self.memberships = MembershipView(state)
        self.errors = ErrorCurves(state)
        self.dendrogram = CenterTree(state)
        self.eigengap = OverlapSpectrum(state)
        cells: list[Any] = [
            (7, self.memberships),
            (5, self.errors),
            (7, self.dendrogram),
            (5, self.eigengap),
        ]
        controls = [
            slider("alpha", "α", 0, "alpha_end", hint="Reward for keeping the centres apart"),
            slider("beta", "β", 0, "beta_end", hint="Pull towards the mean of all rows"),
            button("tune", "Auto", hint="Choose α and β from the data alone"),
            slider("m", "m", 1.05, 4, 0.05, hint="The fuzzifier: near 1 the borders are sharp"),
            slider("n_centers", "Centres", 1, "most_centers", 1, hint="The number of clusters"),
        ]
        if state.preset:
            controls.append(choice("preset", "Data", PRESETS))
            hint = "Points in the dense cluster per point in a sparse one"
            controls.append(slider("density_ratio", "Density ratio", 1, 20, 0.5, hint=hint))
        controls += [choice("init", "Start", STARTS), button("restart", "New seed"), export_menu()]
        super().__init__(state, cells, title="Fuzzy clustering and density bias", controls=controls)
        self.follow(self._relay, "n_centers")

    @property
    def stable(self) -> bool:
        """Whether α is within its stable range. If not, the results are those of plain FCM."""
        self.state.wait()
        return self.state.result.immune.stable

    @property
    def membership(self) -> pd.DataFrame:
        """Each row's membership of each cluster on screen, merged as the dendrogram is cut."""
        result = self._result()
        numbers = result.numbers(self.state.n_clusters)
        shown = np.unique(numbers)
        merged = result.membership @ (numbers[:, None] == shown)
        return pd.DataFrame(merged, result.study.problem.prepared.table.index, shown)

    @property
    def labels(self) -> np.ndarray:
        """Each row's cluster: that of its nearest centre. Merged clusters share a number."""
        result = self._result()
        return result.numbers(self.state.n_clusters)[result.membership.argmax(axis=1)]

    @property
    def centers(self) -> pd.DataFrame:
        """The FCM-CDI centres, in the table's own units."""
        result = self._result()
        return _in_table_units(result, result.centers)

    @property
    def fcm_centers(self) -> pd.DataFrame:
        """The plain FCM centres, in the table's own units."""
        self.state.wait()
        return _in_table_units(self.state.result, self.state.result.study.plain.centers)

    def to_frame(self) -> pd.DataFrame:
        """The whole table, with ``cluster``, ``membership_0``, ... and ``selected`` added.

        A name that the table already has gets a trailing underscore.
        """
        shares = {f"membership_{k}": share.to_numpy() for k, share in self.membership.items()}
        return self.state.frame_with(cluster=self.labels, **shares)

    def _result(self) -> Result:
        if not self.stable:
            warnings.warn(self.state.status, stacklevel=3)
        return self.state.result

    def _relay(self, change: Any) -> None:
        public = {inner: name for name, inner in STATE_NAMES.items()}
        super()._relay(traitlets.Bunch(change, name=public.get(change.name, change.name)))


def _in_table_units(result: Result, centers: np.ndarray) -> pd.DataFrame:
    problem = result.study.problem
    values = problem.rescale(problem.rows.units.outward(centers), to_original=True)
    return pd.DataFrame(values, columns=problem.prepared.columns)


def explore_fuzzy(
    data: Any = None,
    n_clusters: int | str = "auto",
    *,
    alpha: float | str = "auto",
    beta: float | str = "auto",
    m: float | None = None,
    truth: Any = None,
    preset: str | None = None,
    init: str | None = None,
    columns: Any = None,
    scaling: str = "auto",
    impute: str = "auto",
    random_state: int | None = 0,
) -> FuzzyExplorer:
    """See how dense clusters attract FCM's centres, and correct it with α and β. Returns at once.

    Parameters
    ----------
    data : path, array, pandas or polars table, or what ``make_density_bias`` returns, optional
        Up to 200,000 rows. Without it, the dashboard offers presets and a density-ratio slider.
    n_clusters : int or "auto"
        Up to 40. "auto" is the number of known classes, or else what the eigengap suggests.
    alpha, beta : float or "auto"
        As for :class:`swarmwidgets.FCMCDI`.
    m : float, optional
        By default 2, or less if the centres would coincide.
    truth : column name, a class per row, or centres of shape (k, d), optional
        What the centre error is measured against. By default a column of known classes.
    preset : {"corner", "pair", "square", "A", "B"}, optional
        The layout to begin with, when there is no ``data``.
    init : {"k-means++", "random", "random-partition"}, optional
        By default "k-means++" for your data, and the paper's random memberships for presets.
    columns, scaling, impute
        As for :func:`swarmwidgets.prepare`.
    random_state : int or None
        The same seed gives the same centres as :class:`swarmwidgets.FCMCDI`.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> explorer = sw.explore_fuzzy(n_clusters=7)
    >>> explorer.n_merged = 3
    >>> len(set(explorer.labels))
    3
    """
    settings = {"alpha": alpha, "beta": beta, "random_state": random_state}
    if data is None:
        preset = preset or "corner"
        check_choice("preset", preset, LAYOUTS)
        problem, counts = preset_problem(preset, None), LAYOUTS[preset].counts
        settings |= {"preset": preset, "density_ratio": counts[0] / counts[1]}
    elif preset is not None:
        raise ValueError("Give either data or a preset, not both.")
    else:
        if isinstance(data, Bunch):
            truth = data.get("centers", data.get("target")) if truth is None else truth
            data = (
                pd.DataFrame(data.data, columns=data.feature_names)
                if "feature_names" in data
                else data.data
            )
        options = {"columns": columns, "scaling": scaling, "impute": impute}
        problem = Problem(prepare_features(data, truth, "sw.FCMCDI", **options), truth)
    init = init or ("random-partition" if data is None else "k-means++")
    return FuzzyExplorer(FuzzyState(problem, n_clusters, m, init=init, **settings))
