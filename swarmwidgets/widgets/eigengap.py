"""The eigengap panel: for any table on its own, or for the spectra of a dashboard."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
import pandas as pd
import traitlets

from ..data.prepare import PREPARING, prepare
from ..data.rows import with_columns
from ..data.source import opened
from ..scenes.eigengap import eigengap_figure, flat_view, scatter_changes
from ..spectral.spectrum import WALKS, largest_gap
from ..studies.eigengap import EigengapSettings, SampledTable, study_eigengap
from ..studies.stages import Stages
from .base.component import Shared, result
from .base.controls import slider
from .base.plot import BokehPanel, figure_json
from .base.state import State, Traits
from .base.wire import Packed


class SpectrumPanel(BokehPanel):
    """Shows eigenvalues, and lets a click choose the count.

    The state's trait ``_count`` holds the count in use. A click sets the one that ``_choice``
    names; if that is another, its 0 means the largest gap.
    """

    _renderer = traitlets.Unicode("eigengap").tag(sync=True)
    _count = traitlets.Unicode("n_clusters").tag(sync=True)
    _choice = traitlets.Unicode("chosen_k").tag(sync=True)
    _spectra = Packed()
    _most = traitlets.Int(help="The highest count that can be had.").tag(sync=True)
    plot_titles: ClassVar[Sequence[str]] = ("",)
    with_scatter: ClassVar[bool] = False

    def draw_slowly(self, snapshot: Any, stage: Stages) -> Traits:
        return {"_figure": stage(figure_json, eigengap_figure, self.plot_titles, self.with_scatter)}


def spectra(*eigenvalues: np.ndarray) -> list[dict[str, Any]]:
    return [{"values": row.astype("f4"), "best": largest_gap(row)} for row in eigenvalues]


class EigengapState(State):
    study = study_eigengap
    asked_together = ("sigma", "walk_steps")

    sigma = Packed()
    walk_steps = Packed()
    chosen_k = Packed()
    n_clusters = Packed(0)

    def screen(self, snapshot: Any, stage: Stages) -> Traits:
        return super().screen(snapshot, stage) | {"n_clusters": snapshot.n_clusters}


class EigengapPanel(SpectrumPanel):
    """Count the clusters of a table by its eigengap, and see them beside the eigenvalues.

    Parameters
    ----------
    data : array, DataFrame or path
        Prepared as by `explore`. Above 1,024 rows, a sample of that size is drawn.
    sigma : float, optional
        The Gaussian's width, in the prepared data's units. By default, the clearest.
    walk_steps : int, optional
        The power of the matrix. Long walks reveal long, thin clusters. By default it is chosen
        with ``sigma``, or 1 if that is given.
    columns, scaling, impute, roles, weights, sheet, header
        As for `explore`.

    Attributes
    ----------
    labels : ndarray of shape (n,)
    n_clusters : int
    eigenvalues : ndarray
    chosen_k : int
        Set it to override the eigengap, or to 0 to follow it again.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> from sklearn.datasets import make_blobs
    >>> X, _ = make_blobs(300, centers=[(0, 0), (9, 0), (0, 9)], random_state=0)
    >>> sw.EigengapPanel(X).n_clusters
    3
    """

    with_scatter = True
    defaults: ClassVar = {
        "title": "Eigenvalues",
        "caption": "Each cluster keeps one eigenvalue high. Click to choose another count.",
        "height": 320,
    }
    sigma = Shared()
    walk_steps = Shared()
    chosen_k = Shared()
    n_clusters = result()
    labels = result()
    eigenvalues = result()

    def __init__(
        self, data: Any, sigma: float | None = None, walk_steps: int | None = None, **traits: Any
    ) -> None:
        data, _ = opened(data, traits.pop("sheet", None), traits.pop("header", None))
        table = SampledTable(prepare(data, **{k: traits.pop(k) for k in PREPARING if k in traits}))
        walk_steps = 1 if walk_steps is None and sigma is not None else walk_steps
        asked = {"sigma": sigma, "walk_steps": walk_steps, "chosen_k": traits.pop("chosen_k", 0)}
        controls = [
            slider("sigma", "Width σ", *table.sigma_range, log=True),
            slider("walk_steps", "Walk", 1, WALKS[-1], 1, log=True, hint="The power of the matrix"),
        ]
        state = EigengapState(EigengapSettings(table).changed(**asked), table.prepared)
        super().__init__(state, **{"controls": controls} | traits)

    def draw(self, snapshot: Any, stage: Stages) -> Traits:
        return {"_spectra": stage(spectra, snapshot.eigenvalues), "_most": snapshot.most_clusters}

    def draw_slowly(self, snapshot: Any, stage: Stages) -> Traits:
        table = snapshot.settings.data
        points = stage(flat_view, table.prepared, table.rows)
        patch = stage(scatter_changes, *points, snapshot.labels[table.rows])
        return super().draw_slowly(snapshot, stage) | {"_patch": patch}

    def to_frame(self) -> pd.DataFrame:
        """The table with a ``cluster`` column; if it has one, the name gets an underscore."""
        snapshot = self.state.wait()
        return with_columns(snapshot.prepared.table, cluster=snapshot.labels)
