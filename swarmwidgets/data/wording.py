"""A column's values as people write them: ``monthly``, ``yes``, ``2009``, ``52,300``."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .histograms import is_year


def date_text(days: float) -> str:
    """Days since 1970 as a date, with the time unless it is midnight."""
    return str(np.datetime64(round(days * 86400), "s")).replace("T", " ").removesuffix(" 00:00:00")


@dataclass(frozen=True)
class Wording:
    """How the numbers that stand for one column's values are put into words.

    ``kind`` is the column's kind, or ``"year"``. With ``levels``, the numbers are positions.
    """

    kind: str = "number"
    levels: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, name: str, kind: str, levels: Sequence[str], values: NDArray[np.float64]
    ) -> "Wording":
        """The wording of a column, of which ``values`` are a sample."""
        if kind == "flag":
            return cls(kind, ("no", "yes"))
        if kind != "date" and not levels and is_year(name, values):
            return cls("year")
        return cls(kind, tuple(levels))

    @property
    def is_nominal(self) -> bool:
        """Whether the values have shares rather than a median."""
        return self.kind in ("flag", "category")

    def typical(self, values: NDArray[np.float64]) -> float:
        """The commonest value of a flag or category, and otherwise the median. NaN is skipped."""
        known = values[~np.isnan(values)]
        if not len(known):
            return math.nan
        if self.is_nominal:
            return float(np.bincount(known.astype(int)).argmax())
        # Halfway between two grades or years is no value that a row could have.
        is_stepped = self.kind == "year" or self.levels
        return float(np.quantile(known, 0.5, method="lower" if is_stepped else "linear"))

    def value(self, number: float) -> Any:
        """The value for a DataFrame: a level's text, a timestamp or the number."""
        if math.isnan(number):
            return None if self.levels or self.kind == "date" else number
        if self.levels:
            return self.levels[int(number)]
        if self.kind == "date":
            return pd.Timestamp(date_text(number))
        return int(number) if self.kind in ("ordered", "year") and number % 1 == 0 else number

    def text(self, number: float, digits: int = 15) -> str:
        """The value as text. A number keeps its whole part, and ``digits`` significant ones."""
        if self.levels:
            return self.levels[int(number)]
        if self.kind == "date":
            return date_text(number)
        if self.kind == "year":
            return f"{number:.15g}"
        return (
            f"{number:,.0f}" if 10**digits <= round(abs(number)) < 1e15 else f"{number:,.{digits}g}"
        )
