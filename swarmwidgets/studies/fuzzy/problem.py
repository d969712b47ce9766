"""A table as the density-bias dashboard sees it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ...common.steps import Steps
from ...data.features import class_codes, dense_values
from ...data.fuzzy_generators import make_density_bias
from ...data.prepare import Prepared, prepare
from ...fuzzy.descent import search
from ...fuzzy.overlap import count_from_surplus, overlap_spectrum
from ...fuzzy.rows import Rows
from ...scenes.plane import Plane

SAMPLE_ROWS = 5000
# The count is guessed from the overlap of this many centres.
SURPLUS_CENTERS = 12
MOST_CLASSES = 40


class Problem:
    """A prepared table and, where they are known, its true centres in the same units."""

    def __init__(self, prepared: Prepared, truth: Any = None) -> None:
        self.prepared, self.index = prepared, prepared.table.index
        self.values = dense_values(prepared)
        self.plane = Plane(self.values, prepared.features, prepared.scaling != "none")
        self.truth = self._true_centers(prepared.label_column if truth is None else truth)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.values)

    def guess_count(self, seed: int) -> Steps[int]:
        """The number of known classes or, failing that, what the eigengap suggests."""
        if self.truth is not None:
            return min(len(self.truth), self.rows.n)
        count, rng = min(SURPLUS_CENTERS, self.rows.n // 8 + 2), np.random.default_rng(seed)
        rows = self.rows.sample(SAMPLE_ROWS, rng)
        surplus = yield from search(rows, count, 2.0, rng, tol=1e-3, sharpen=True)
        return max(2, count_from_surplus(overlap_spectrum(rows, surplus.centers)))

    def picture(self, axes: tuple[str, str]) -> dict[str, Any]:
        """The rows and the true centres, as they are drawn."""
        truth = None if self.truth is None else self.plane.project(self.truth, axes)
        return self.plane.picture(axes) | {"truth": truth}

    def in_table_units(self, centers: np.ndarray) -> pd.DataFrame:
        return self.prepared.to_table_units(self.rows.units.outward(centers))

    def _true_centers(self, truth: Any) -> np.ndarray | None:
        if truth is None:
            return None
        if np.ndim(truth) == 2:
            centers, width = pd.DataFrame(truth), len(self.prepared.columns)
            if centers.shape[1] != width or centers.isin([np.nan, np.inf, -np.inf]).any(axis=None):
                raise ValueError(f"True centres need {width} finite numbers each, one per column.")
            return self.prepared.from_table_units(centers.to_numpy())
        codes = class_codes(truth, self.prepared.table)
        if not 0 <= codes.max() < MOST_CLASSES:
            if truth is self.prepared.label_column:
                return None
            raise ValueError(f"truth needs 1 to {MOST_CLASSES} classes; got {codes.max() + 1}.")
        return np.array(
            [self.values[codes == code].mean(axis=0) for code in range(codes.max() + 1)]
        )


def preset_problem(layout: str, ratio: float | None) -> Problem:
    """One of the generator's layouts, with its true centres."""
    blobs = make_density_bias(layout, ratio)
    table = {"x": blobs.data[:, 0], "y": blobs.data[:, 1], "true cluster": blobs.target}
    prepared = prepare(table, columns=["x", "y"], scaling="none")
    return Problem(replace(prepared, notes=[], method_notes=[]), blobs.centers)
