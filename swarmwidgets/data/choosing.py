"""Which columns become features, and in which role."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd

from ..common.validation import check_choice, check_number
from .frames import as_matrix, listing
from .histograms import LEAST_ROWS
from .recipe import Layout
from .roles import DISCRETE, ROLES, UNMEASURED, Roles, find_roles

SCALINGS = ("auto", "none", "standard", "robust", "signed_log", "balanced")
IMPUTATIONS = ("auto", "knn", "median", "mean", "zero")

MOST_LEVELS = 30
"""A category's commonest values become features. The others count as gaps."""
# A rarer level that meets another by chance would look like a strong relation.
_LEAST_LEVEL_ROWS = 5
# The levels of all categories take at most about half a gigabyte.
_LEVEL_CELLS = 60_000_000
# These compare presence, proportions or equality, which centring and images would destroy.
_LITERAL_METRICS = (
    *("braycurtis", "canberra", "dice", "hamming", "jaccard", "jensenshannon", "precomputed"),
    *("rogerstanimoto", "russellrao", "sokalsneath", "yule"),
)
_DIFFERENCE_METRICS = (
    *("chebyshev", "cityblock", "euclidean", "l1", "l2", "manhattan", "minkowski", "sqeuclidean"),
)
_NEEDS = {
    "number": "numbers",
    "date": "dates",
    "flag": "yes and no, or 1 and 0",
    "ordered": "numbers, or an ordered pandas categorical",
    "category": "text or numbers",
}


@dataclass
class Choice:
    """The columns that are candidates for features, and what is known of all."""

    found: Roles
    roles: dict[str, str]
    left_out: dict[str, str]
    columns: list[str]
    named: set[str]
    """The columns that the user asked for."""
    fixed: set[str]
    """The columns whose role the user gave."""
    levels: dict[str, list[str]]
    weights: dict[str, float]
    is_literal: bool
    """Whether the metric needs the values as they are."""

    def layout(self, names: list[str]) -> Layout:
        """The features of some of the columns."""
        return Layout(names, {n: self.levels[n] for n in names if self.roles[n] == "category"})

    def leave_out(self, names: Iterable[str], reason: str) -> None:
        """Take columns out of use. It is an error if none is left."""
        self.left_out |= dict.fromkeys(names, reason)
        self.columns = [name for name in self.columns if name not in self.left_out]
        if not self.columns:
            advice = " Name the ones to use with columns=[...]." if self.found.kinds else ""
            raise ValueError(
                f"The table has no column of measurements: {account(self.left_out)}.{advice}"
            )


NOT_CHOSEN = "not chosen"


def account(left_out: Mapping[str, str]) -> str:
    """``a and b (identifier); c (date)``."""
    groups: dict[str, list[str]] = {}
    for name, reason in left_out.items():
        groups.setdefault(reason, []).append(name)
    return "; ".join(f"{listing(names)} ({reason})" for reason, names in groups.items())


def spelt(keyword: str, value: str, options: tuple[str, ...]) -> str:
    """One of ``options``, however it is capitalised or spaced."""
    word = str(value).lower().replace(" ", "_").replace("-", "_")
    check_choice(keyword, word, options)
    return word


def choose(
    table: pd.DataFrame, columns: Any, given: Any, weights: Any, scaling: str, metric: Any
) -> Choice:
    """Apply the user's settings to the roles that the columns seem to have."""
    given = {n: spelt(f"The role of {n!r}", r, ROLES) for n, r in _by_column("roles", given, table)}
    weights = {
        name: check_number(f"The weight of {name!r}", weight)
        for name, weight in _by_column("weights", weights, table)
    }
    listed = None if columns is None else _listed(table, columns)
    named = {*(listed or ()), *(name for name, weight in weights.items() if weight != 1)}
    metric = getattr(metric, "__name__", metric)
    as_they_are = scaling == "none" or metric == "precomputed"
    found = find_roles(table, given, named, as_they_are)
    is_literal = metric in _LITERAL_METRICS or (
        metric not in _DIFFERENCE_METRICS and _are_counts(found)
    )

    roles, left_out, chosen = {}, {}, set(listed or ())
    for name in table.columns.tolist():
        kind = found.kinds.get(name)
        is_plain = name in found.plain or (
            (as_they_are or is_literal) and name not in found.levels and kind in DISCRETE
        )
        role, reason = found.left_out.get(name, ("number" if is_plain else str(kind), ""))
        if name in given and given[name] != role:
            role, reason = given[name], UNMEASURED.get(given[name], "")
            _check_role(name, role, found)
            named.add(name)
        elif name in chosen and name not in given.keys() - found.kinds.keys() and reason:
            if kind is None:
                raise ValueError(f"Column {name!r} holds {reason}, so it cannot be a feature.")
            if given.get(name) not in UNMEASURED:
                role, reason = kind if name in found.levels or kind == "date" else "number", ""
        if not reason and listed is not None and name not in chosen:
            reason = NOT_CHOSEN
        if not reason and weights.get(name) == 0:
            reason = "weight 0"
        if not reason and metric == "precomputed" and role == "category":
            reason = "text"
        roles[name] = role
        if reason:
            left_out[name] = reason
    names = listed or list(roles)
    choice = Choice(found, roles, left_out, names, named, set(given), {}, weights, is_literal)
    choice.leave_out((), "")
    _drop_empty(choice)
    _choose_levels(choice)
    return choice


def _by_column(keyword: str, setting: Any, table: pd.DataFrame) -> list[tuple[str, Any]]:
    if setting is None:
        return []
    if not hasattr(setting, "items"):
        raise ValueError(f"{keyword} must be a dict with column names as keys; got {setting!r}.")
    return [(_existing(table, str(name)), value) for name, value in setting.items()]


def _listed(table: pd.DataFrame, columns: Iterable[Any]) -> list[str]:
    names = dict.fromkeys(map(str, [columns] if isinstance(columns, str) else columns))
    if not names:
        raise ValueError("Choose at least one column.")
    return [_existing(table, name) for name in names]


def _existing(table: pd.DataFrame, name: str) -> str:
    if name in table.columns:
        return name
    similar = get_close_matches(name, table.columns, n=1)
    hint = (
        f"Did you mean {similar[0]!r}?"
        if similar
        else f"It has {listing(table.columns.tolist(), 8)}."
    )
    raise ValueError(f"The table has no column {name!r}. {hint}")


def _check_role(name: str, role: str, found: Roles) -> None:
    kind = found.kinds.get(name)
    is_numeric = role in ("number", "ordered") and kind not in (None, "category")
    if role not in UNMEASURED and role != kind and not is_numeric:
        held = found.left_out[name][1] if kind is None else "other values"
        raise ValueError(f"The role {role!r} needs {_NEEDS[role]}; column {name!r} holds {held}.")


def _are_counts(found: Roles) -> bool:
    """Whether no number is negative, and most columns have zeros or there are many whole ones."""
    names = [n for n in found.kinds if n not in found.left_out and n not in found.levels]
    sample = as_matrix(found.numbers, names, slice(None, None, 1 + len(found.numbers) // 1000))
    if not names or (sample < 0).any():
        return False
    is_whole = not (sample[np.isfinite(sample)] % 1).any()
    return bool((sample == 0).any(axis=0).mean() > 0.5 or (is_whole and len(names) >= 10))


def _drop_empty(choice: Choice) -> None:
    numbers, names = choice.found.numbers, choice.columns
    rows = len(numbers)
    # Counting is only needed where the first rows do not show that a column is full enough.
    head = np.isfinite(as_matrix(numbers, names, slice(None, None, 1 + rows // 200)))
    doubtful = [names[at] for at in np.flatnonzero(head.mean(axis=0) < 0.9)]
    filled = dict(
        zip(doubtful, np.isfinite(as_matrix(numbers, doubtful)).mean(axis=0), strict=True)
    )
    empty = [name for name in doubtful if filled[name] == 0]
    if asked := [name for name in empty if name in choice.named]:
        raise ValueError(f"Column {asked[0]!r} is empty.")
    choice.leave_out(empty, "empty")
    thin = [name for name in doubtful if 0 < filled[name] < 0.5 and name not in choice.named]
    if len(thin) < len(choice.columns):
        choice.leave_out(thin, "more than half empty")


def _choose_levels(choice: Choice) -> None:
    found, rows = choice.found, len(choice.found.numbers)
    choice.levels = {name: found.levels[name] for name in choice.columns if name in found.levels}
    categories = [name for name in choice.levels if choice.roles[name] == "category"]
    counts = {name: found.numbers[name].value_counts().sort_index() for name in categories}
    sizes = np.array([len(count) for count in counts.values()])
    most = MOST_LEVELS
    while most > 4 and np.minimum(sizes, most).sum() * rows > _LEVEL_CELLS:
        most -= 1
    for name, count in counts.items():
        common = count.nlargest(most)
        if rows >= LEAST_ROWS and (common >= _LEAST_LEVEL_ROWS).sum() >= 2:
            common = common[common >= _LEAST_LEVEL_ROWS]
        choice.levels[name] = [found.levels[name][int(code)] for code in sorted(common.index)]
        if name in choice.named:
            continue
        if len(count) == 1:
            choice.leave_out([name], "one value")
        elif count.nlargest(MOST_LEVELS).sum() < count.sum() / 4:
            choice.leave_out([name], "too many different values")
