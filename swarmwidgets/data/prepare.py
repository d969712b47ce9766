"""From a real table to the matrix that is clustered, with an account of what was done."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from ..common.validation import check_choice
from . import scaling as scalers
from .frames import NOTES, coordinate_names, counted, listing
from .read import as_frame
from .roles import Roles, find_roles

SCALINGS = ("auto", "none", "standard", "robust", "signed_log", "balanced")
IMPUTATIONS = ("auto", "knn", "median", "mean", "zero")

_LEFT_OUT = "Left out"
_SCALED = {
    "none": "Not scaled.",
    "standard": "Scaled each column to mean 0 and standard deviation 1.",
    "robust": "Scaled each column by its median and interquartile range.",
    "signed_log": "Took the signed logarithm of each column.",
}
_FILLED = {
    "knn": f"from the {scalers.NEIGHBOURS} most similar rows",
    "median": "with the column's median",
    "mean": "with the column's mean",
    "zero": "with zero",
}


@dataclass(frozen=True, eq=False)
class Prepared:
    """A table and the numbers made from it, row for row.

    Attributes
    ----------
    table : DataFrame
        The whole table with its index. It has no columns when the input was sparse.
    values : ndarray or sparse matrix of shape (n, d)
        The chosen columns, scaled and filled.
    columns, usable_columns : list of str
        The columns in ``values``, and all that could be.
    scaling, impute : str
        The methods applied, never ``"auto"``.
    notes : list of str
        What was used, left out, filled and scaled, as plain sentences.
    name_column, label_column : str or None
        The column that names the rows best, and the one that holds known classes.
    measured_columns : list of str
        The usable columns without identifiers and known classes, unless those are in use.
    date_columns : list of str
        The usable columns that are dates. As numbers they are days since 1970.
    method_notes : list of str
        The notes that name and quote nothing but the columns in use.
    """

    table: pd.DataFrame = field(repr=False)
    values: Any = field(repr=False)
    columns: list[str]
    usable_columns: list[str] = field(repr=False)
    scaling: str
    impute: str
    notes: list[str]
    name_column: str | None = None
    label_column: str | None = None
    measured_columns: list[str] = field(default_factory=list, repr=False)
    date_columns: list[str] = field(default_factory=list, repr=False)
    method_notes: list[str] = field(default_factory=list, repr=False)
    _numbers: pd.DataFrame | None = field(default=None, repr=False)

    def only(self, others: Collection[str], index: bool = False) -> "Prepared":
        """The same, with no trace of any column but those in use and ``others``.

        The rows are renumbered, unless ``index`` is true.
        """
        held = {*self.columns, *others}
        table = self.table[[name for name in self.table.columns if name in held]]
        lists = ("usable_columns", "measured_columns", "date_columns")
        narrowed: dict[str, Any] = {
            key: [name for name in getattr(self, key) if name in held] for key in lists
        }
        for key in ("name_column", "label_column"):
            narrowed[key] = getattr(self, key) if getattr(self, key) in held else None
        table = table if index else table.reset_index(drop=True)
        return replace(self, table=table, notes=self.method_notes, **narrowed)

    def original(self, columns: Sequence[str], rows: Any = slice(None)) -> NDArray[np.float64]:
        """Usable ``columns`` in their own units, at the row positions ``rows``; NaN if missing."""
        if self._numbers is None:
            positions = pd.Index(self.columns).get_indexer(columns)
            return self.values.tocsr()[rows][:, positions].toarray().astype(float)
        values = _matrix(self._numbers, columns, rows)
        values[np.isinf(values)] = np.nan
        return values


def prepare(
    data: Any, *, columns: Iterable[Any] | None = None, scaling: str = "auto", impute: str = "auto"
) -> Prepared:
    """Choose, scale and fill the columns of a table. No row is dropped.

    Parameters
    ----------
    data : path, array, sparse matrix, or pandas or polars table
    columns : list of str, optional
        By default every column of numbers, except identifiers, dates, known classes and
        columns that are more than half empty.
    scaling : {"auto", "none", "standard", "robust", "signed_log", "balanced"}
        ``"balanced"`` takes the logarithm of long-tailed columns and then standardises all.
        ``"auto"`` does that when some columns would drown the others, and otherwise nothing.
    impute : {"auto", "knn", "median", "mean", "zero"}
        ``"auto"`` is ``"knn"``, or ``"median"`` where that would be slow.

    Examples
    --------
    >>> prepare({"id": [7, 8, 9], "x": [1.0, 2.0, 4.0], "y": [2.0, 0.0, 1.0]}).columns
    ['x', 'y']
    """
    scaling = _choice("scaling", scaling, SCALINGS)
    impute = _choice("impute", impute, IMPUTATIONS)
    if sparse.issparse(data):
        return _pass_sparse(data, columns, scaling)
    table = as_frame(data)
    if 0 in table.shape:
        raise ValueError(f"The table is empty: {len(table)} rows and {table.shape[1]} columns.")
    roles = find_roles(table)
    names, values, notes = _features(table, roles, columns)
    missing = np.isnan(values)
    if impute == "auto":
        impute = "knn" if scalers.neighbours_are_affordable(missing) else "median"
    if impute == "zero":
        values[missing] = 0
    scaling, scaling_notes = _resolve_scaling(values, names, scaling)
    scalers.scale(values, scaling)
    if missing.any():
        scalers.fill(values, missing, impute)
        notes += _filling_notes(missing, names, impute)
    unmeasured = set(roles.left_out) - set(roles.dates) - set(names)
    return Prepared(
        table=table,
        values=values,
        columns=names,
        usable_columns=roles.numbers.columns.tolist(),
        scaling=scaling,
        impute=impute,
        notes=[*table.attrs.get(NOTES, ()), *notes, *scaling_notes],
        name_column=roles.name,
        label_column=roles.label,
        measured_columns=[
            name for name in roles.numbers.columns.tolist() if name not in unmeasured
        ],
        date_columns=roles.dates,
        method_notes=[note for note in notes if not note.startswith(_LEFT_OUT)] + scaling_notes,
        _numbers=roles.numbers,
    )


def _choice(keyword: str, value: str, options: tuple[str, ...]) -> str:
    spelt = str(value).lower().replace(" ", "_").replace("-", "_")
    check_choice(keyword, spelt, options)
    return spelt


def _matrix(
    numbers: pd.DataFrame, columns: Sequence[str], rows: Any = slice(None)
) -> NDArray[np.float64]:
    chosen = numbers.iloc[rows]
    if numbers.columns.tolist() != list(columns):
        chosen = chosen[list(columns)]
    values = np.array(chosen.astype(float).to_numpy(), order="C")
    return values


def _features(
    table: pd.DataFrame, roles: Roles, columns: Iterable[Any] | None
) -> tuple[list[str], NDArray[np.float64], list[str]]:
    usable = roles.numbers.columns.tolist()
    if columns is None:
        left_out = dict(roles.left_out)
        names = [name for name in usable if name not in left_out]
    else:
        names = _named_columns(table, roles, columns)
        left_out = {}
    values = _matrix(roles.numbers, names)
    missing = ~np.isfinite(values)
    infinite = np.count_nonzero(np.isinf(values[missing]))
    values[missing] = np.nan
    empty = missing.mean(axis=0) if missing.any() else np.zeros(len(names))
    if columns is not None and (empty == 1).any():
        raise ValueError(f"Column {names[empty.argmax()]!r} is empty.")
    keep = (empty <= 0.5) if columns is None and (empty <= 0.5).any() else (empty < 1)
    if not keep.all():
        for position in np.flatnonzero(~keep):
            left_out[names[position]] = "empty" if empty[position] == 1 else "more than half empty"
        names = [name for name, kept in zip(names, keep, strict=True) if kept]
        values = np.ascontiguousarray(values[:, keep])
    reasons = defaultdict(list)
    for name, reason in left_out.items():
        reasons[reason].append(name)
    account = "; ".join(f"{listing(group)} ({reason})" for reason, group in reasons.items())
    if not names:
        advice = " Name the ones to use with columns=[...]." if usable else ""
        raise ValueError(f"The table has no column of measurements: {account}.{advice}")
    notes = [
        f"Used {counted(len(names), 'column')} of {counted(len(table), 'row')}: {listing(names)}."
    ]
    if account:
        notes.append(f"{_LEFT_OUT} {account}.")
    if dates := [name for name in roles.dates if name in names]:
        notes.append(f"Counted {listing(dates)} in days.")
    if infinite:
        notes.append(f"Took {counted(int(infinite), 'infinite value')} as missing.")
    return names, values, notes


def _named_columns(table: pd.DataFrame, roles: Roles, columns: Iterable[Any]) -> list[str]:
    names = list(dict.fromkeys(map(str, [columns] if isinstance(columns, str) else columns)))
    if not names:
        raise ValueError("Choose at least one column.")
    for name in names:
        if name not in table.columns:
            similar = get_close_matches(name, table.columns, n=1)
            hint = (
                f"Did you mean {similar[0]!r}?"
                if similar
                else f"It has {listing(table.columns.tolist(), 8)}."
            )
            raise ValueError(f"The table has no column {name!r}. {hint}")
        if name not in roles.numbers.columns:
            raise ValueError(
                f"Column {name!r} holds {roles.left_out[name]}, so it cannot be a feature."
            )
    return names


def _resolve_scaling(
    values: NDArray[np.float64], names: list[str], scaling: str
) -> tuple[str, list[str]]:
    notes = []
    if scaling == "auto":
        unlike = scalers.unlike_units(values, names)
        if unlike is None:
            return "none", ["Not scaled: the columns seem to be in like units."]
        notes.append(
            f"{unlike[0]} varies {unlike[2]:,.0f} times as much as {unlike[1]}, and would drown it."
        )
        scaling = "balanced" if scalers.long_tailed(values).any() else "standard"
    if scaling != "balanced":
        return scaling, [*notes, _SCALED[scaling]]
    if logged := [names[column] for column in np.flatnonzero(scalers.long_tailed(values))]:
        notes.append(f"Took the logarithm of {listing(logged)} (long tails).")
    return scaling, [*notes, _SCALED["standard"]]


def _filling_notes(missing: NDArray[np.bool_], names: list[str], impute: str) -> list[str]:
    gaps = [names[column] for column in np.flatnonzero(missing.any(axis=0))]
    cells = counted(int(missing.sum()), "missing value")
    notes = [f"Filled {cells} in {listing(gaps)} {_FILLED[impute]}."]
    if blank := int(missing.all(axis=1).sum()):
        notes.append(f"{counted(blank, 'row')} had no value at all, so their place means nothing.")
    return notes


def _pass_sparse(data: Any, columns: Iterable[Any] | None, scaling: str) -> Prepared:
    if columns is not None or scaling not in ("auto", "none"):
        raise ValueError("A sparse matrix is used as it is: choose and scale its columns first.")
    rows, width = data.shape
    names = coordinate_names(width)
    note = (
        f"Used a sparse matrix of {counted(rows, 'row')} and {counted(width, 'column')} as it is."
    )
    table = pd.DataFrame(index=pd.RangeIndex(rows))
    return Prepared(
        table,
        data,
        names,
        names,
        "none",
        "zero",
        [note],
        measured_columns=names,
        method_notes=[note],
    )
