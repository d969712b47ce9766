"""What each column of a table is: a number, a category, an identifier, known classes and so on."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from . import bookkeeping, histograms
from . import columns as reading
from .bookkeeping import SAMPLE_ROWS
from .cells import describe_text, parse_dates, parse_numbers, text_columns
from .scaling import even_sample, extremes

ROLE_LABELS = {
    "number": "Number",
    "ordered": "Ordered",
    "flag": "Yes/no",
    "category": "Category",
    "date": "Date",
    "identifier": "Identifier",
    "classes": "Known classes",
    "ignored": "Ignored",
}
"""Each role, and its name on screen."""
ROLES = tuple(ROLE_LABELS)
DISCRETE = ("ordered", "flag", "category")
"""The roles whose few values would leave gaps between the rows."""
UNMEASURED = {"identifier": "identifier", "classes": "known classes", "ignored": "ignored"}
"""The roles that are never features, and the reason that is given."""

# Pixels and count matrices are one measurement made many times, and no column of theirs can open
# a gap alone. They have numbered names and many columns of many values, or very many columns.
_NUMBERED_MANY_VALUED, _NUMBERED_COLUMNS, _ANY_COLUMNS = 16, 100, 500
_NAME = re.compile(r"name|title|country|city", re.IGNORECASE)


@dataclass
class Roles:
    """The columns of one table, sorted by what they hold."""

    numbers: pd.DataFrame
    """Every column that can be a feature. Dates are days since 1970, and levels positions."""
    kinds: dict[str, str] = field(default_factory=dict)
    """What each of those holds: a number, date, flag, ordered value or category."""
    levels: dict[str, list[str]] = field(default_factory=dict)
    gap_codes: dict[str, list[float]] = field(default_factory=dict)
    plain: set[str] = field(default_factory=set)
    """Columns of few values that are measurements all the same."""
    left_out: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The role of each column that is no feature by default, and the reason."""
    label: str | None = None
    name: str | None = None

    def adopt(
        self, numbers: pd.DataFrame, roles: Mapping[str, str], levels: Mapping[str, list[str]]
    ) -> None:
        """Take columns as an earlier fit reads them, which a small batch cannot tell by itself."""
        self.numbers = self.numbers.copy(deep=False)
        for name in numbers.columns.tolist():
            if name in self.levels and roles[name] == "category":
                continue  # Its own levels include the rare and the unseen ones.
            if name in levels:
                self.kinds[name], self.levels[name] = "ordered", levels[name]
            elif name in self.levels or name not in self.kinds:
                self.kinds[name] = roles[name]
                self.levels.pop(name, None)
            elif numbers[name].equals(self.numbers[name]):
                continue
            self.numbers[name] = numbers[name].array


def find_roles(
    table: pd.DataFrame,
    given: Mapping[str, str] | None = None,
    named: Collection[str] = (),
    literal: bool = False,
) -> Roles:
    """Sort the columns of ``table``, whose names are unique strings.

    Columns are read as their ``given`` roles need, and ``named`` text is a category if it can be.
    If ``literal`` is set, no number is taken as a code for a gap.
    """
    given = given or {}
    roles = _read(table, given, named)
    free_text = [name for name, (_, why) in roles.left_out.items() if not why.endswith("data")]
    numeric = [name for name, kind in roles.kinds.items() if kind == "number"]
    numbers = roles.numbers if len(numeric) == len(roles.kinds) else roles.numbers[numeric]
    keys = bookkeeping.identifiers(numbers, table.attrs.get("key_column"))
    keys += filter(bookkeeping.is_identifier_name, [*free_text, *roles.levels])
    keys = [name for name in keys if name not in given]
    keys += [name for name, role in given.items() if role == "identifier"]
    classes = [name for name, role in given.items() if role == "classes"]
    classes += [name for name in bookkeeping.class_columns(table) if name not in given]
    ignored = [name for name in table.attrs.get("ignored_columns", ()) if name in table.columns]
    exported = bookkeeping.exported_columns(numbers, table.columns.tolist())
    for names, verdict in (
        (keys, ("identifier", UNMEASURED["identifier"])),
        ([name for name, kind in roles.kinds.items() if kind == "date"], ("date", "date")),
        (ignored, ("ignored", "marked as ignored in the file")),
        (exported, ("ignored", "added by a dashboard")),
        (classes, ("classes", UNMEASURED["classes"])),
    ):
        roles.left_out |= dict.fromkeys(names, verdict)
    roles.label = next(iter(classes), None)
    text = [name for name in free_text if name not in (*classes, *exported)]
    roles.name = _name_column(table, text, keys)
    exact = set(numeric) if literal else {name for name in given if given[name] == "number"}
    _read_histograms(roles, numbers, exact)
    return roles


def _read(table: pd.DataFrame, given: Mapping[str, str], named: Collection[str]) -> Roles:
    """Turn every column that allows it into numbers."""
    types = dict(zip(table.columns.tolist(), (dtype.kind for dtype in table.dtypes), strict=True))
    roles = Roles(table, {name: "number" for name, kind in types.items() if kind in "biuf"})
    others = [name for name in types if name not in roles.kinds or given.get(name) == "category"]
    if not others:
        return roles
    for name in others:
        if held := reading.unreadable(table[name]):
            roles.left_out[name] = ("ignored", held)
    readable = table[[name for name in others if name not in roles.left_out]]
    text = [name for name in text_columns(readable) if given.get(name) != "category"]
    parsed = parse_numbers(readable[text])
    converted: dict[str, Any] = {}
    for name in readable.columns.tolist():
        column = table[name]
        if name in parsed:
            converted[name], roles.kinds[name] = parsed[name].array, "number"
        elif name in text and (dates := parse_dates(column)) is not None:
            converted[name], roles.kinds[name] = reading.days(dates).array, "date"
        elif types[name] in "Mm" and given.get(name) != "category":
            converted[name] = reading.days(column).array
            roles.kinds[name] = "date" if types[name] == "M" else "number"
        elif (codes := _read_levels(roles, column, given.get(name), name in named)) is not None:
            converted[name] = codes
    roles.kinds = {name: roles.kinds[name] for name in types if name in roles.kinds}
    roles.numbers = table[list(roles.kinds)].copy(deep=False)
    for name, values in converted.items():
        roles.numbers[name] = values
    return roles


def _read_levels(roles: Roles, column: pd.Series, role: str | None, is_named: bool) -> Any:
    """The numbers of a flag or a category, or None for free text."""
    name, head = str(column.name), column.iloc[:: 1 + len(column) // SAMPLE_ROWS].dropna()
    distinct, is_ordered = head.nunique(), reading.is_ordered(column)
    is_few = distinct <= histograms.FEW_VALUES
    repeats = distinct <= len(head) / 2
    why = "text"
    if not (is_few and repeats) and list(text_columns(head.to_frame())):
        why = describe_text(column.iloc[:: 1 + len(column) // 200_000])
    is_category = why in ("text", "codes") and (repeats or (is_few and is_named))
    if distinct <= histograms.FEW_VALUES or is_category or is_ordered or role == "category":
        codes, levels = reading.level_codes(column)
        if role != "category" and levels and not np.isnan(reading.answers(levels)).any():
            roles.kinds[name] = "flag"
            return reading.yes_or_no(column)
        if is_category or is_ordered or role == "category":
            roles.kinds[name] = "ordered" if is_ordered and role != "category" else "category"
            roles.levels[name] = levels
            return codes
    roles.left_out[name] = ("ignored", why)
    return None


def _read_histograms(roles: Roles, numbers: pd.DataFrame, exact: set[str]) -> None:
    """Find the codes for gaps, the flags and the short scales among ``numbers``."""
    names: list[str] = numbers.columns.tolist()
    if not names:
        return
    values = numbers.astype(float).to_numpy()
    sample = even_sample(values, max(200, min(20_000, 400_000 // len(names))))
    sample = np.where(np.isinf(sample), np.nan, sample)
    low, high = extremes(values, np.fmin), extremes(values, np.fmax)
    for at in np.flatnonzero(histograms.may_hold_gap_codes(low, high)):
        if (name := names[at]) in exact or roles.left_out.get(name, ("",))[0] == "identifier":
            continue
        if codes := histograms.gap_codes(values[:, at]):
            column = np.where(np.isin(values[:, at], codes), np.nan, values[:, at])
            roles.gap_codes[name], low[at], high[at] = codes, np.nanmin(column), np.nanmax(column)
            sample[np.isin(sample[:, at], codes), at] = np.nan
            roles.numbers = roles.numbers.copy(deep=False)
            roles.numbers[name] = column

    measured = [name for name in names if name not in roles.left_out]
    is_numbered = bookkeeping.are_coordinates(measured)
    is_matrix = len(measured) > (_NUMBERED_COLUMNS if is_numbered else _ANY_COLUMNS)
    short = {} if len(measured) > _ANY_COLUMNS else histograms.short_scales(names, sample)
    if is_numbered and not is_matrix:
        is_many_valued = histograms.distinct_counts(sample) > histograms.FEW_VALUES
        is_matrix = bool(is_many_valued.sum() >= _NUMBERED_MANY_VALUED)
    roles.kinds |= dict.fromkeys(short, "ordered")
    is_binary = ((sample == 0) | (sample == 1) | np.isnan(sample)).all(axis=0)
    binary = [names[at] for at in np.flatnonzero(is_binary & (low >= 0) & (high == 1))]
    roles.kinds |= dict.fromkeys(binary, "flag")
    roles.plain = {name for name in (*short, *binary) if is_matrix or short.get(name, True)}


def _name_column(table: pd.DataFrame, text: list[str], identifiers: list[str]) -> str | None:
    sample = table.iloc[:SAMPLE_ROWS]
    distinct = {name: len(set(map(str, sample[name]))) / len(sample) for name in text + identifiers}
    candidates = [name for name, share in distinct.items() if share > 0.5]
    return max(
        candidates,
        key=lambda name: (name in text, bool(_NAME.search(name)), round(distinct[name], 1)),
        default=None,
    )
