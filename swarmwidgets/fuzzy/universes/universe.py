"""One universe: a view of the objects, with its own distance and scale."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from sklearn.utils import check_array

from ...common.validation import check_columns
from ..kernel import MASS
from ..rows import Rows, Units, check_directions

METRICS = ("euclidean", "cosine", "tanimoto")


class Universe:
    """Rows and a distance. Prototypes go in and out in the rows' units."""

    def __init__(self, X: np.ndarray, metric: str, units: Units | None = None) -> None:
        self.metric = metric
        self.rows = Rows(X, units=units, metric=metric)

    def improve(
        self, prototypes: np.ndarray, m: float, weights: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """One step that lowers the weighted cost: new prototypes, row costs and the old totals."""
        totals, _ = self.rows.sweep(prototypes, m, weights=self.rows.blocked(weights))
        mass = totals[:, MASS, None]
        moved = self.rows.project(
            np.divide(totals[:, :MASS], mass, prototypes.copy(), where=mass > 0)
        )
        costs = self.rows.costs(moved, m)
        if self.metric == "tanimoto":
            # This fixed-point step points downhill, but can overshoot.
            for _ in range(30):
                if weights @ costs <= totals[:, -1].sum() * (1 + 1e-12):
                    break
                moved = (moved + prototypes) / 2
                costs = self.rows.costs(moved, m)
        return moved, costs, totals

    def spread(self, weights: np.ndarray) -> float:
        """The mean distance to the best single prototype, which puts universes on one scale."""
        prototype = self.rows.project((weights @ self.rows.points / weights.sum())[None])
        for _ in range(10 if self.metric == "tanimoto" else 1):
            prototype, costs, _ = self.improve(prototype, 2.0, weights)
        return float(weights @ costs / weights.sum())


def split_views(views: Any, groups: Any = None) -> dict[Any, Any]:
    """Each universe's table by name, from a list, a dict, or one table and its column groups."""
    if groups is not None:
        if isinstance(views, Mapping | list | tuple):
            raise ValueError("groups splits one table into universes, but several were given.")
        return {name: _columns(views, name, group) for name, group in _by_name(groups).items()}
    if getattr(getattr(views, "columns", None), "nlevels", 1) > 1:
        return {name: views[name] for name in views.columns.unique(0)}
    if isinstance(views, Mapping | list | tuple) or getattr(views, "ndim", 0) == 3:
        return _by_name(views)
    raise ValueError(
        "Give one table per universe, as in [X1, X2], or say which columns of this table make "
        'each universe, as in groups={"shape": ["a", "b"], "colour": ["c", "d"]}.'
    )


def _by_name(items: Any) -> dict[Any, Any]:
    named = dict(items) if isinstance(items, Mapping) else dict(enumerate(items))
    if not named:
        raise ValueError("At least one universe is needed; got none.")
    return named


def _columns(table: Any, name: Any, group: Any) -> Any:
    group = [group] if np.ndim(group) == 0 else list(group)
    known = list(table.columns) if hasattr(table, "columns") else range(np.shape(table)[-1])
    if missing := [column for column in group if column not in known]:
        raise ValueError(f"Universe {name!r} names columns that the table lacks: {missing}.")
    return table[group] if hasattr(table, "columns") else np.asarray(table)[:, group]


def check_same_objects(views: Mapping[Any, Any]) -> None:
    """Refuse tables that cannot be describing the same objects in the same order."""
    lengths = {name: len(view) for name, view in views.items()}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"Every universe needs one row per object; the row counts are {lengths}.")
    tables = [(name, view) for name, view in views.items() if hasattr(view, "iloc")]
    for (name, table), (other_name, other) in combinations(tables, 2):
        both = f"Universes {name!r} and {other_name!r}"
        if not table.index.equals(other.index):
            raise ValueError(
                f"{both} have different indexes, so their rows may be different objects. "
                "Align them with reindex, or pass arrays."
            )
        for key in getattr(table, "columns", ()):
            if key in getattr(other, "columns", ()) and _keys_differ(table[key], other[key]):
                raise ValueError(
                    f"{both} list their objects differently in the column {key!r}, so their rows "
                    f"would be mixed up. Give each table.set_index({key!r}).sort_index()."
                )


def _keys_differ(first: Any, second: Any) -> bool:
    """Whether two columns name mostly the same objects, once each, but not row by row."""
    if first.ndim + second.ndim > 2 or "f" in (first.dtype.kind, second.dtype.kind):
        return False
    # Whole numbers may be measurements that overlap by chance, but are then not all the same.
    least = 1 if first.dtype.kind in "iu" else 0.5
    are_keys = first.is_unique and second.is_unique and first.isin(second).mean() >= least
    return bool(are_keys and first.tolist() != second.tolist())


def aligned(views: Mapping[Any, Any]) -> tuple[dict[Any, Any], list[Any]]:
    """Tables in the first one's order of a text column that names the same objects in both.

    Also returns the columns that were gone by.
    """
    views, keys = dict(views), list[Any]()
    names = [
        name for name, view in views.items() if hasattr(view, "columns") and hasattr(view, "iloc")
    ]
    for name in names[1:]:
        first, table = views[names[0]], views[name]
        for key in first.columns.intersection(table.columns):
            if (
                _keys_differ(first[key], table[key])
                and first[key].dtype.kind not in "iu"
                and set(first[key]) == set(table[key])
            ):
                order = table.set_index(key).index.get_indexer(first[key])
                views[name], keys = table.iloc[order].set_axis(first.index), [*keys, key]
                break
    return views, list(dict.fromkeys(keys))


def check_view(name: Any, view: Any, metric: str) -> np.ndarray:
    """A universe's table as floats, or an error that names the universe."""
    try:
        check_columns(view)
        X = check_array(view, dtype=np.float64)
        if metric == "cosine":
            check_directions(X)
        if metric == "tanimoto" and X.min() < 0:
            raise ValueError("The Tanimoto distance is for bits or counts; some are negative.")
    except ValueError as error:
        raise ValueError(f"Universe {name!r}: {error}") from None
    return X


def per_universe(setting: str, value: Any, names: Sequence[Any]) -> list[Any]:
    """A setting for each universe, from one for all, a list, or a dict by name."""
    if isinstance(value, Mapping):
        if set(value) != set(names):
            raise ValueError(f"{setting} has keys {list(value)}; the universes are {list(names)}.")
        return [value[name] for name in names]
    if not isinstance(value, list | tuple | np.ndarray):
        return [value] * len(names)
    if len(value) != len(names):
        raise ValueError(f"{setting} has {len(value)} entries for {len(names)} universes.")
    return list(value)
