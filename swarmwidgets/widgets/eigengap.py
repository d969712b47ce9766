"""The eigengap panel: for any table on its own, or for the spectra of a dashboard's state."""

from collections.abc import Generator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import traitlets

from ..data.prepare import prepare
from ..scenes.eigengap import eigengap_figure
from ..scenes.palette import cluster_colour
from ..spectral.clustering import MAX_ROWS, EigengapClustering
from ..spectral.estimator import sample_of
from ..spectral.growth import standardise
from ..spectral.spectrum import WALKS, Scale, choose_scale, largest_gap, sigma_range, spectrum_at
from .base.component import Shared
from .base.controls import slider
from .base.plot import BokehPanel
from .base.state import State
from .base.wire import Packed


class Count(traitlets.HasTraits):
    """Traits for a state whose cluster count comes from the eigengap unless it is overridden."""

    spectra = traitlets.Any(help="Eigenvalues, largest first: one array, a list of them, or None.")
    n_clusters = traitlets.Int(0, help="The count in use.").tag(sync=True)
    chosen_k = traitlets.CInt(0, min=0, help="Overrides the eigengap unless 0.").tag(sync=True)


class TableSpectrum(State, Count):
    """The spectrum and spectral clusters of a table."""

    sigma = traitlets.CFloat(None, allow_none=True, min=1e-300).tag(sync=True)
    walk_steps = traitlets.CInt(1, min=1).tag(sync=True)
    sigma_low = traitlets.Float(0.1).tag(sync=True)
    sigma_high = traitlets.Float(1).tag(sync=True)
    labels = traitlets.Any()
    scatter = traitlets.Any()

    def __init__(self, data: Any, **settings: Any) -> None:
        self.prepared = prepare(data)
        values = self.prepared.values
        self._values = np.asarray(values.toarray() if hasattr(values, "tocoo") else values, float)
        self._rows = sample_of(len(self._values), MAX_ROWS, 0)
        self._mean, self._size = standardise(self._values)
        self._sample = (self._values[self._rows] - self._mean) / self._size
        low, high = (self._size * end for end in sigma_range(self._sample))
        super().__init__(sigma_low=low, sigma_high=high, notes=self.prepared.notes, **settings)
        self.update(status="Looking for the clearest gap…", progress=0.0)
        self.observe(lambda _: self.run(self._refit), ["sigma", "walk_steps", "chosen_k"])
        self.run(self._refit)

    def _refit(self) -> Generator[None, None, None]:
        if self.sigma is None:
            sigma, walk = choose_scale(self._sample)
            self.update(walk_steps=walk, sigma=sigma * self._size)
            return
        sigma, walk = self.sigma, self.walk_steps
        values, used = spectrum_at(self._sample, Scale(sigma / self._size, walk))
        k = min(self.chosen_k or largest_gap(values), len(values))
        source = "chosen by you" if self.chosen_k else "from the largest gap"
        strays = f"; {(~used).sum()} stray rows follow their neighbours" if not used.all() else ""
        status = f"{k} cluster{'s' * (k != 1)}, {source}{strays}."
        self.update(spectra=values, n_clusters=k, status=status, progress=None)
        yield
        self.labels = EigengapClustering(k, sigma=sigma, walk_steps=walk).fit_predict(self._values)
        self.scatter = self._flat_view()

    def _flat_view(self) -> dict[str, Any]:
        shown, names = self._values[self._rows], list(self.prepared.columns)
        if shown.shape[1] > 2:
            left, strengths, _ = np.linalg.svd(self._sample, full_matrices=False)
            shown, names = left[:, :2] * strengths[:2], ["Principal axis 1", "Principal axis 2"]
        if shown.shape[1] == 1:
            shown, names = np.column_stack([shown, self._rows]), [names[0], "Row"]
        colours = [cluster_colour(label) for label in self.labels[self._rows]]
        # Bokeh reads text between dollar signs or TeX brackets as mathematics.
        across, up = (name.replace("$", "$\u200b").replace("\\", "\\\u200b") for name in names)
        return {
            "points": {"data": {"x": shown[:, 0], "y": shown[:, 1], "colour": colours}},
            "across": {"axis_label": across},
            "up": {"axis_label": up},
        }


class SpectrumPanel(BokehPanel):
    """Shows eigenvalues that a state holds, and lets a click choose the count.

    Parameters
    ----------
    state : State
    spectra : str
        The state's trait with the eigenvalues: None, an array, or one array per name.
    names : sequence of str
        Titles of the plots.
    count : str
        The state's synced trait with the count in use.
    choice : str, optional
        The synced trait that a click sets, if not ``count``. Its 0 means the largest gap.
    halve : bool
        Whether the largest gap is sought in the first half of the eigenvalues only.
    floor : float, optional
        A value that the last gap runs down to, so that every eigenvalue can count.
    """

    _renderer = traitlets.Unicode("eigengap").tag(sync=True)
    _spectra = Packed()
    _roles = Packed()
    _with_scatter = False

    def __init__(
        self,
        state: State,
        spectra: str = "spectra",
        names: Sequence[str] = ("",),
        count: str = "n_clusters",
        choice: str | None = None,
        halve: bool = True,
        floor: float | None = None,
        **traits: Any,
    ) -> None:
        defaults = {
            "title": "Eigenvalues",
            "caption": "Each cluster keeps one eigenvalue high. Click to choose another count.",
            "height": 280,
        }
        roles = {"count": count, "choice": choice or count}
        super().__init__(state, _roles=roles, **defaults | traits)
        self._source, self._halve, self._floor = spectra, halve, floor
        self.follow(lambda _: self._show_spectra(), spectra)
        self._show_spectra()
        self.run(lambda: self._draw_once(names))

    def _draw_once(self, names: Sequence[str]) -> None:
        self.draw(eigengap_figure(names, self._with_scatter))

    def _show_spectra(self) -> None:
        spectra = getattr(self.state, self._source)
        rows: Any = [] if spectra is None or not len(spectra) else np.atleast_2d(spectra)
        tail = [] if self._floor is None else [self._floor]
        self._spectra = [
            {
                "values": row.astype("f4"),
                "best": largest_gap(np.append(row, tail), None if self._halve else len(row)),
                "floor": self._floor,
            }
            for row in rows
        ]


class EigengapPanel(SpectrumPanel):
    """Count the clusters of a table by its eigengap, and see them beside the eigenvalues.

    Parameters
    ----------
    data : array, DataFrame or path
        Prepared as by `explore`. Above 1,024 rows, a sample of that size is drawn.
    sigma : float, optional
        The Gaussian's width, in the prepared data's units. By default, the clearest.
    walk_steps : int
        The power of the matrix. Long walks reveal long, thin clusters.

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

    _with_scatter = True
    sigma = Shared(waits=True)
    walk_steps = Shared(waits=True)
    chosen_k = Shared()
    n_clusters = Shared(waits=True, read_only=True)
    labels = Shared(waits=True, read_only=True)

    def __init__(
        self, data: Any, sigma: float | None = None, walk_steps: int = 1, **traits: Any
    ) -> None:
        controls = [
            slider("sigma", "Width σ", "sigma_low", "sigma_high", log=True),
            slider("walk_steps", "Walk", 1, WALKS[-1], log=True, hint="The power of the matrix"),
        ]
        state = TableSpectrum(data, sigma=sigma, walk_steps=walk_steps)
        defaults: dict[str, Any] = {"controls": controls, "height": 320}
        super().__init__(state, choice="chosen_k", **defaults | traits)
        self.follow(lambda _: self.run(self._show_points, "points"), "scatter")
        self.run(self._show_points, "points")

    @property
    def eigenvalues(self) -> np.ndarray:
        """Those on screen, largest first."""
        self.state.wait()
        return self.state.spectra

    def to_frame(self) -> pd.DataFrame:
        """The table with a ``cluster`` column; if it has one, the name gets an underscore."""
        frame, name = self.state.prepared.table, "cluster"
        while name in frame.columns:
            name += "_"
        return frame.assign(**{name: self.labels})

    def _show_points(self) -> None:
        self.patch(**self.state.scatter or {})
