"""A table as the density-bias dashboard sees it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ...data.features import class_codes, dense_values
from ...data.fuzzy_generators import make_density_bias
from ...data.prepare import Prepared, prepare
from ...fuzzy.rows import Rows
from ...scenes.plane import Plane

MOST_CLASSES = 40


class Problem:
    """A prepared table and, where they are known, its true centres in the same units."""

    def __init__(self, prepared: Prepared, truth: Any = None, guess: Any = None) -> None:
        """``guess`` stands in for ``truth`` if it looks like classes."""
        self.prepared, self.index = prepared, prepared.table.index
        self.values = dense_values(prepared)
        self.plane = Plane(self.values, prepared.features, prepared.scaling != "none")
        self.truth = self._true_centers(truth)
        guess = prepared.label_column if guess is None else guess
        if truth is None and guess is not None and _are_classes(guess, prepared.table):
            self.truth = self._true_centers(guess)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.values)

    @cached_property
    def directions(self) -> Rows:
        """The rows for the cosine."""
        return Rows(self.values, metric="cosine")

    def picture(self, axes: tuple[str, str]) -> dict[str, Any]:
        """The rows and the true centres, as they are drawn."""
        truth = None if self.truth is None else self.plane.project(self.truth, axes)
        return self.plane.picture(axes) | {"truth": truth}

    def outward(self, rows: Rows, centers: np.ndarray) -> np.ndarray:
        """Centres among the prepared values. A direction gets the rows' usual length."""
        length = np.median(np.linalg.norm(self.values, axis=1)) if rows.metric == "cosine" else 1
        return rows.units.outward(centers) * length

    def in_table_units(self, rows: Rows, centers: np.ndarray) -> pd.DataFrame:
        return self.prepared.to_table_units(self.outward(rows, centers))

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
            raise ValueError(f"truth needs 1 to {MOST_CLASSES} classes; got {codes.max() + 1}.")
        return np.array(
            [self.values[codes == code].mean(axis=0) for code in range(codes.max() + 1)]
        )


def _are_classes(guess: Any, table: pd.DataFrame) -> bool:
    """Not a regression's target, with fractions or many values, nor several targets."""
    values = np.asarray(table[guess] if isinstance(guess, str) else guess)
    if values.shape != (len(table),) or (values.dtype.kind == "f" and (values % 1 > 0).any()):
        return False
    return 0 <= class_codes(guess, table).max() < MOST_CLASSES


def preset_problem(layout: str, ratio: float | None) -> Problem:
    """One of the generator's layouts, with its true centres."""
    blobs = make_density_bias(layout, ratio)
    table = {"x": blobs.data[:, 0], "y": blobs.data[:, 1], "true cluster": blobs.target}
    prepared = prepare(table, columns=["x", "y"], scaling="none")
    return Problem(replace(prepared, notes=[], method_notes=[]), blobs.centers)
