"""The spectrum and the spectral clusters of a table."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..common.steps import Steps, relay
from ..common.validation import check_count, check_number, is_auto
from ..data.features import dense_values
from ..data.frames import counted
from ..data.prepare import Prepared
from ..spectral.clustering import MAX_ROWS, EigengapClustering
from ..spectral.estimator import sample_of
from ..spectral.growth import standardise
from ..spectral.spectrum import choose_scale, largest_gap, sigma_range
from .base import Settings, Snapshot
from .stages import Stages


class SampledTable:
    """A prepared table, and the standardised sample of it that `EigengapClustering` takes."""

    def __init__(self, prepared: Prepared) -> None:
        self.prepared, self.values = prepared, dense_values(prepared)
        self.shape = self.values.shape
        self.rows = sample_of(len(self.values), MAX_ROWS, 0)
        mean, self.size = standardise(self.values)
        self.sample = (self.values[self.rows] - mean) / self.size
        low, high = sigma_range(self.sample)
        self.sigma_range = low * self.size, high * self.size


@dataclass(frozen=True, eq=False)
class EigengapSettings(Settings):
    data: SampledTable
    sigma: float | None = None
    walk_steps: int | None = None
    chosen_k: int = 0

    chosen = ("sigma", "walk_steps")

    def checked(self, name: str, value: Any) -> Any:
        if name == "chosen_k":
            return check_count(name, value, 0)
        if value is None or is_auto(value):
            return None
        return check_number(name, value, 1e-300) if name == "sigma" else check_count(name, value)


@dataclass(frozen=True, eq=False, kw_only=True)
class EigengapSnapshot(Snapshot):
    eigenvalues: np.ndarray
    most_clusters: int
    n_clusters: int
    labels: Any = None


def study_eigengap(
    settings: EigengapSettings, stage: Stages, _previous: Any
) -> Steps[EigengapSnapshot]:
    table, sigma, walk, asked = (
        settings.data,
        settings.sigma,
        settings.walk_steps,
        settings.chosen_k,
    )
    if sigma is None or walk is None:
        clearest = stage(choose_scale, table.sample, None, None, walk)
        sigma, walk = sigma or clearest.sigma * table.size, clearest.walk

    def snapshot(model: EigengapClustering, most: int, count: int) -> EigengapSnapshot:
        source = "chosen by you" if asked else "from the largest gap"
        if count < asked:
            source = f"the most that this width allows, though you asked for {asked}"
        strays = len(table.rows) - len(model.eigenvalues_)
        ending = f"; {strays} stray rows follow their neighbours." if strays else "."
        return EigengapSnapshot(
            settings=settings,
            prepared=table.prepared,
            headline=f"{counted(count, 'cluster')}, {source}{ending}",
            used={"sigma": sigma, "walk_steps": walk},
            eigenvalues=model.eigenvalues_,
            most_clusters=most,
            n_clusters=count,
        )

    def draft(step: tuple[EigengapClustering, int]) -> EigengapSnapshot:
        count = min(asked or largest_gap(step[0].eigenvalues_), step[1])
        return replace(snapshot(*step, count), progress=0.0)

    model, most = yield from relay(stage.steps(_fit, table, sigma, walk, asked), draft)
    return replace(snapshot(model, most, model.n_clusters_), labels=model.labels_)


def _fit(table: SampledTable, sigma: float, walk: int, k: int) -> Steps[Any]:
    model = EigengapClustering(min(k, len(table.rows)) or "auto", sigma=sigma, walk_steps=walk)
    for most in model.fit_steps(table.values):
        yield model, most
    return model, most
