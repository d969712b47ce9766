"""From what `explore_universes` is given to numbers, one table of objects, and notes."""

import copy
from collections.abc import Collection
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from ...analysis.summary import cluster_summary
from ...common.validation import check_choice
from ...data.features import check_size, class_codes, dense_features, dense_values, prepare_features
from ...data.prepare import Prepared, prepare
from ...data.read import as_frame
from ...data.roles import find_roles
from .universe import (
    METRICS,
    Universe,
    aligned,
    check_same_objects,
    check_view,
    per_universe,
    split_views,
)

MOST_UNIVERSES = 12
ESTIMATOR = "sw.ParallelUniverses"


class Views:
    """Several descriptions of the same objects, each prepared on its own."""

    def __init__(self, data: Any, groups: Any, metric: Any, truth: Any, scaling: Any, impute: str):
        self.groups = groups
        whole, given = _split(data, groups)
        given, keys = aligned(given)
        if len(given) > MOST_UNIVERSES:
            raise ValueError(
                f"The dashboard shows up to {MOST_UNIVERSES} universes; got {len(given)}. "
                f"{ESTIMATOR} takes any number."
            )
        self.names = list(given)
        numbered = self.names == list(range(len(given)))
        self.titles = [f"Universe {name + 1}" if numbered else str(name) for name in self.names]
        self.metrics = per_universe("metric", metric, self.names)
        scalings = per_universe("scaling", scaling, self.names)
        prepared = [
            _prepare(title, view, own_metric, truth, own_scaling, impute, named=whole is not None)
            for title, view, own_metric, own_scaling in zip(
                self.titles, given.values(), self.metrics, scalings, strict=True
            )
        ]
        labelled = [hasattr(view, "iloc") for view in given.values()]
        tables = [one.table for one in prepared]
        # An array's made-up index says nothing about which objects its rows are.
        pairs = zip(self.titles, tables, labelled, strict=True)
        check_same_objects({title: t if own else range(len(t)) for title, t, own in pairs})
        check_size((len(tables[0]), sum(one.values.shape[1] for one in prepared)), ESTIMATOR)

        self.values = list(map(check_view, self.titles, map(dense_values, prepared), self.metrics))
        self.universes = list(map(Universe, self.values, self.metrics))
        self.prepared = prepared
        self.joined = np.hstack([universe.rows.points for universe in self.universes])

        index = tables[int(np.argmax(labelled))].index
        self.table, self.columns = self._join(prepared, index)
        if whole is not None:
            self.table, self.columns = whole, [name for one in prepared for name in one.columns]
        self.shape, self.index = self.table.shape, self.table.index
        roles = find_roles(self.table)
        self.name_column = roles.name
        self.notes = self._notes([one.notes for one in prepared])
        self.method_notes = self._notes([one.method_notes for one in prepared])
        self.notes += [f"The universes' rows were matched by {key}." for key in keys]
        if truth is None and roles.label not in {c for one in prepared for c in one.columns}:
            truth = roles.label
        if isinstance(truth, str):
            self.notes.append(f"Scored against {truth}.")
        self.truth = None if truth is None else class_codes(truth, self.table)
        self.classes = 0
        if truth is not None:
            given_classes = self.table[truth] if isinstance(truth, str) else pd.Series(truth)
            self.classes = len(set(given_classes.dropna()) - {-1})
        if self.truth is not None and self.truth.max() < 0:
            raise ValueError("truth holds no classes: all its values are missing.")

    def transform(self, data: Any) -> list[np.ndarray]:
        """The features of new objects, which are given in the same form as the fitted ones."""
        _, given = _split(data, self.groups)
        if set(given) != set(self.names):
            raise ValueError(f"Expected the universes {self.names}; got {list(given)}.")
        given = aligned(given)[0]
        check_same_objects(given)
        return list(map(dense_features, self.prepared, map(given.get, self.names)))

    def summary(self, labels: np.ndarray) -> pd.DataFrame:
        """`cluster_summary` of all universes' columns."""
        return cluster_summary(prepare(self.table, columns=self.columns, impute="zero"), labels)

    def only(self, others: Collection[str], index: bool) -> "Views":
        """As :meth:`Prepared.only`."""
        narrowed, held = copy.copy(self), {*self.columns, *others}
        table = self.table[[name for name in self.table.columns if name in held]]
        narrowed.table = table if index else table.reset_index(drop=True)
        narrowed.name_column = self.name_column if self.name_column in held else None
        narrowed.notes = self.method_notes
        return narrowed

    def _join(self, prepared: list[Prepared], index: pd.Index) -> tuple[pd.DataFrame, list[str]]:
        """All columns side by side, and the clustered ones among them.

        A column that differs between universes says which it is from.
        """
        tables = [one.table.set_axis(index) for one in prepared]
        first: dict[str, pd.Series] = {}
        ambiguous = {
            name
            for table in tables
            for name, column in table.items()
            if not first.setdefault(name, column).equals(column)
        }
        columns, clustered = {}, []
        for title, table, one in zip(self.titles, tables, prepared, strict=True):
            for name, column in table.items():
                columns[joined := f"{title}: {name}" if name in ambiguous else name] = column.array
                clustered += [joined] * (name in one.columns)
        return pd.DataFrame(columns, index=index), clustered

    def _notes(self, notes: list[list[str]]) -> list[str]:
        """Universes that were prepared alike share one note."""
        alike: dict[str, list[str]] = {}
        for title, own in zip(self.titles, notes, strict=True):
            alike.setdefault(" ".join(own), []).append(title)
        return [f"{', '.join(titles)}: {note}" for note, titles in alike.items()]


def _split(data: Any, groups: Any) -> tuple[pd.DataFrame | None, dict[Any, Any]]:
    """The one table that ``groups`` divides, if there is one, and each universe's table."""
    whole = None
    if groups is not None and not isinstance(data, dict | list | tuple):
        whole = as_frame(data)
        data = data if isinstance(data, np.ndarray | pd.DataFrame) else whole
    given = split_views(data, groups)
    return whole, {n: as_frame(v) if isinstance(v, str | PathLike) else v for n, v in given.items()}


def _prepare(
    title: str, view: Any, metric: str, truth: Any, scaling: str, impute: str, named: bool
) -> Prepared:
    check_choice("metric", metric, METRICS)
    # Centring would change angles and make counts negative.
    scaling = "none" if scaling == "auto" and metric != "euclidean" else scaling
    try:
        columns = list(as_frame(view).columns) if named else None
        return prepare_features(
            view, truth, ESTIMATOR, columns=columns, scaling=scaling, impute=impute
        )
    except ValueError as error:
        raise ValueError(f"{title}: {error}") from None
