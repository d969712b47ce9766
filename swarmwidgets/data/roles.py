"""What each column of a table is: a measurement, a date, an identifier, known classes or text."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from .cells import describe_text, parse_dates, parse_numbers, text_columns

_LABEL = re.compile(r"(true[ _]?)?(labels?|class(es)?|cls|target|cluster|species)", re.IGNORECASE)
_IDENTIFIER = re.compile(
    r"(?i:(.*[\W_])?(id|uuid|zip|zipcode|postcode|isbn|fips|code|phone)|id[\W_].*)|.*[a-z](Id|ID)"
)
# These also name measurements, such as NO for nitric oxide, so their values must be unique too.
_COUNTER = re.compile(r"key|index|idx|row|no\.?|nr\.?|#|unnamed: \d+", re.IGNORECASE)
_NAME = re.compile(r"name|title|country|city", re.IGNORECASE)
_SAMPLE_ROWS = 5000


@dataclass
class Roles:
    """The columns of one table, sorted by what they hold."""

    numbers: pd.DataFrame
    """Every column that can be a feature, as numbers. Dates are days since 1970."""
    dates: list[str] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """Why a column is no feature by default."""
    label: str | None = None
    name: str | None = None


def find_roles(table: pd.DataFrame) -> Roles:
    """Sort the columns of ``table``, whose names are unique strings."""
    converted = parse_numbers(table)
    kinds = dict(zip(table.columns, (dtype.kind for dtype in table.dtypes), strict=True))
    for name in set(text_columns(table)) - set(converted):
        if pd.api.types.infer_dtype(table[name]) == "boolean":
            converted[name] = table[name].astype("boolean")
        elif (parsed := parse_dates(table[name])) is not None:
            converted[name], kinds[name] = parsed, "M"
    dates = [name for name, kind in kinds.items() if kind == "M"]
    for name, kind in kinds.items():
        if kind in "Mm":
            converted[name] = _days(converted.get(name, table[name]))
    usable = [name for name, kind in kinds.items() if kind in "biuf" or name in converted]
    numbers = table if len(usable) == table.shape[1] else table[usable]
    if converted:
        numbers = numbers.copy(deep=False)
        for name, column in converted.items():
            numbers[name] = column.array

    roles = Roles(numbers, dates, label=_label_column(table))
    text = [name for name in kinds if name not in numbers]
    identifiers = _identifiers(numbers, table.attrs.get("key_column"))
    roles.left_out = {name: _why_text(table[name]) for name in text}
    roles.left_out |= dict.fromkeys(identifiers, "identifier")
    roles.left_out |= dict.fromkeys(dates, "date")
    ignored = [name for name in table.attrs.get("ignored_columns", ()) if name in kinds]
    roles.left_out |= dict.fromkeys(ignored, "marked as ignored in the file")
    if roles.label is not None:
        roles.left_out[roles.label] = "known classes"
    keys = [name for name in identifiers if name not in dates]
    roles.name = _name_column(table, [name for name in text if name != roles.label], keys)
    return roles


def _days(column: pd.Series) -> pd.Series:
    if column.dtype.kind == "M":
        column = pd.to_datetime(column, utc=True) - pd.Timestamp(0, unit="s", tz="UTC")
    return column / pd.Timedelta(days=1)


def _why_text(column: pd.Series) -> str:
    if column.dtype.kind == "c":
        return "complex numbers"
    return describe_text(column.iloc[:: 1 + len(column) // 200_000])


def _label_column(table: pd.DataFrame) -> str | None:
    if table.attrs.get("label_column") in table.columns:
        return table.attrs["label_column"]
    for name in filter(_LABEL.fullmatch, table.columns):
        column = table[name].dropna()
        is_measured = column.dtype.kind == "f" and bool((column % 1 != 0).any())
        if not is_measured and column.astype(str).iloc[:_SAMPLE_ROWS].nunique() <= max(
            20, len(column) // 2
        ):
            return name
    return None


def _identifiers(numbers: pd.DataFrame, key: str | None) -> list[str]:
    """Whole numbers with a name like ``customer_id``, and a first column that counts the rows."""
    found = [key] if key in numbers.columns else []
    for name in numbers.columns.tolist():
        is_named = _IDENTIFIER.fullmatch(name) or (
            _COUNTER.fullmatch(name) and numbers[name].is_unique
        )
        if is_named and name != key and (numbers[name].dropna().astype(float) % 1 == 0).all():
            found.append(name)
    if len(numbers) >= 10 and numbers.shape[1] > 1 and not are_coordinates(list(numbers.columns)):
        first = numbers.iloc[:, 0].to_numpy(float, na_value=np.nan)
        if numbers.columns[0] not in found and (np.diff(first) == 1).all():
            found.append(numbers.columns[0])
    return [str(name) for name in found]


def _name_column(table: pd.DataFrame, text: list[str], identifiers: list[str]) -> str | None:
    sample = table.iloc[:_SAMPLE_ROWS]
    distinct = {
        name: sample[name].astype(str).nunique() / len(sample) for name in text + identifiers
    }
    candidates = [name for name, share in distinct.items() if share > 0.5]
    return max(
        candidates,
        key=lambda name: (name in text, bool(_NAME.search(name)), round(distinct[name], 1)),
        default=None,
    )


def are_coordinates(names: list[str]) -> bool:
    """Whether the names suggest one unit: x, y, z, or one stem that is numbered, like ``pc1``."""
    stems = {re.sub(r"[\d\W_]+", "", name).lower() for name in names}
    return len(stems) == 1 or stems <= set("xyzw")
