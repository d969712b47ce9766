"""Columns that keep the books and measure nothing: identifiers, known classes, our own exports."""

import re

import numpy as np
import pandas as pd

_LABEL = re.compile(r"(true[ _]?)?(labels?|class(es)?|cls|target|cluster_*|species)", re.IGNORECASE)
_THINGS = (
    "account|acct|card|case|client|cust|customer|employee|invoice|item|member|order|participant"
    "|patient|phone|policy|product|record|reference|respondent|row|sample|serial|student|subject"
    "|ticket|transaction|user"
)
_IDENTIFIER = re.compile(
    r"(?i:(.*[\W_])?(id|uuid|zip|zipcode|postcode|isbn|fips|code|phone)|id[\W_].*"
    r"|unnamed: 0(\.\d+)?"
    rf"|(.*[\W_])?({_THINGS})[\W_]*(id|key|number|num|nr|no|#)\.?)|.*[a-z](Id|ID)"
)
# These also name measurements, such as NO for nitric oxide, so their values must be unique too.
_COUNTER = re.compile(
    r"key|index|idx|row|unnamed: \d+|(.*[\W_])?(no|nr)\.?|.*(#|number|nummer|id)", re.IGNORECASE
)
_WORD_IN_ID = re.compile(r".*(a|ac|b|gr|lip|o|ol|al|u|um|ov|ap)id", re.IGNORECASE)
_ADDED = re.compile(
    r"(cluster|cluster_name|cluster_stability|joint_cluster|map_row|map_column|selected|stability"
    r"|universe|membership(?=_.))(?:_*|(?<=membership)_.+)"
)
SAMPLE_ROWS = 5000


def are_coordinates(names: list[str]) -> bool:
    """Whether the names suggest one unit: x, y, z, or one stem that is numbered, like ``pc1``."""
    stems = {re.sub(r"[\d\W_]+", "", name).lower() for name in names}
    return len(stems) == 1 or stems <= set("xyzw")


def class_columns(table: pd.DataFrame) -> list[str]:
    """The column of known classes, if there is one, and any earlier clustering after it."""
    found = [name for name in [table.attrs.get("label_column")] if name in table.columns]
    for name in filter(_LABEL.fullmatch, table.columns):
        if name in found or (found and name.rstrip("_") != "cluster"):
            continue
        column = table[name].dropna()
        is_measured = column.dtype.kind == "f" and bool((column % 1 != 0).any())
        distinct = len(set(map(str, column.iloc[:SAMPLE_ROWS])))
        if not is_measured and distinct <= max(20, len(column) // 2):
            found.append(name)
    return found


def is_identifier_name(name: str) -> bool:
    """Whether the name alone says so, as ``customer_id`` does."""
    return _IDENTIFIER.fullmatch(name) is not None


def identifiers(numbers: pd.DataFrame, key: str | None) -> list[str]:
    """Whole numbers with a name like ``customer_id``, and a first column that counts the rows."""
    names: list[str] = numbers.columns.tolist()
    found = [key] if key is not None and key in numbers.columns else []
    for name in names:
        is_named = is_identifier_name(name) or (
            _COUNTER.fullmatch(name)
            and not _WORD_IN_ID.fullmatch(name)
            and numbers[name].dropna().is_unique
        )
        if is_named and name != key and (numbers[name].dropna().astype(float) % 1 == 0).all():
            found.append(name)
    if len(numbers) >= 10 and len(names) > 1 and names[0] not in found:
        first = numbers.iloc[:, 0].to_numpy(float, na_value=np.nan)
        counts = first.max() == first.min() + len(first) - 1 and not are_coordinates(names)
        if counts and (np.diff(np.sort(first)) == 1).all():
            found.append(names[0])
    return found


def exported_columns(numbers: pd.DataFrame, names: list[str]) -> list[str]:
    """What a dashboard's ``to_frame`` added to a table with the columns ``names``.

    A table may have its own ``stability`` or ``membership_years``, so such a name counts only
    beside the columns that an export adds with it. An export puts its own after the table's.
    """
    found: dict[str, list[str]] = {}
    for name in names:
        if match := _ADDED.fullmatch(name):
            found.setdefault(match[1], []).append(name)

    def among(*stems: str) -> list[str]:
        return [name for stem in stems for name in found.get(stem, ())]

    def last(stem: str, count: int) -> list[str]:
        return among(stem)[::-1][:count]

    is_mapped = "map_row" in found and "map_column" in found
    if not is_mapped and not among("cluster", "joint_cluster"):
        return []
    start = min(map(names.index, among("cluster", "joint_cluster", "map_row")))
    shares = [name for name in among("membership") if name in numbers.columns]
    return [
        *among("cluster_name", "cluster_stability", "joint_cluster", "map_row", "map_column"),
        *last("stability", len(among("cluster_stability"))),
        *last("universe", len(among("joint_cluster"))),
        *last("selected", max(1, len(among("cluster")))),
        *(name for name in shares if names.index(name) > start and numbers[name].max() <= 1),
    ]
