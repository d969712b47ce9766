"""The conditions that rules are made of: their bounds, their wording, and which to keep."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Columns = dict[str, NDArray[np.float64]]

_CONDITION_COST = 0.025
_MOST_ALTERNATIVES = 3


@dataclass(frozen=True)
class Condition:
    """``above < column <= up_to``. A missing value passes if ``or_missing`` is set."""

    column: str
    above: float = -math.inf
    up_to: float = math.inf
    or_missing: bool = False
    is_date: bool = False

    def holds(self, values: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Which of a column's values pass."""
        return ((values > self.above) & (values <= self.up_to)) | (
            self.or_missing & np.isnan(values)
        )

    @property
    def summary(self) -> str:
        """Two words for it, such as ``high income``."""
        if self.above == math.inf:
            return f"no {self.column}"
        words = (
            ("known", "early", "late", "middle")
            if self.is_date
            else ("known", "low", "high", "medium")
        )
        return f"{words[math.isfinite(self.up_to) + 2 * math.isfinite(self.above)]} {self.column}"

    def __str__(self) -> str:
        if self.above == math.inf:
            return f"{self.column} is missing"
        above, up_to = (self._bound(bound) for bound in (self.above, self.up_to))
        if above and up_to:
            text = f"{above} < {self.column} ≤ {up_to}"
        elif above or up_to:
            text = f"{self.column} > {above}" if above else f"{self.column} ≤ {up_to}"
        else:
            return f"{self.column} is known"
        return f"({text} or missing)" if self.or_missing else text

    def _bound(self, value: float) -> str:
        if not math.isfinite(value):
            return ""
        return date_text(value) if self.is_date else f"{value:,.15g}"


Alternatives = tuple[tuple[Condition, ...], ...]


def fitting(alternatives: Alternatives, columns: Columns) -> NDArray[np.bool_]:
    """Which rows meet every condition of at least one alternative."""
    fits = [np.all([t.holds(columns[t.column]) for t in terms], axis=0) for terms in alternatives]
    return np.any(fits, axis=0)


def shortened(
    leaves: Sequence[tuple[Condition, ...]],
    columns: Columns,
    members: NDArray[np.bool_],
    weights: NDArray[np.float64],
) -> Alternatives:
    """Drop conditions and alternatives, one at a time, while the rule's F1 score hardly falls."""
    leaves = leaves[:_MOST_ALTERNATIVES]
    holds = {term: term.holds(columns[term.column]) for terms in leaves for term in terms}
    own = weights * members

    def merit(rule: Alternatives) -> float:
        fits = np.any([np.all([holds[term] for term in terms], axis=0) for terms in rule], axis=0)
        score = 2 * own[fits].sum() / (weights[fits].sum() + own.sum())
        return score - _CONDITION_COST * sum(map(len, rule))

    rule = tuple(leaves)
    while True:
        shorter = []
        for at, terms in enumerate(rule):
            before, after = rule[:at], rule[at + 1 :]
            if len(rule) > 1:
                shorter.append(before + after)
            if len(terms) > 1:
                shorter += [
                    (*before, terms[:i] + terms[i + 1 :], *after) for i in range(len(terms))
                ]
        best = max([*shorter, rule], key=merit)
        if best is rule:
            return rule
        rule = best


def roundest(low: float, high: float) -> float:
    """The number with the fewest digits that is at least ``low`` and below ``high``."""
    middle = float(low / 2 + high / 2)
    coarsest = -math.ceil(math.log10(max(abs(low), abs(high)))) - 1
    for digits in range(coarsest, coarsest + 17):
        # A bound at the very edge of a wide gap would misplace the next row that is measured.
        rounded = round(middle, digits) + 0.0
        if abs(rounded - middle) <= 0.4 * (high - low):
            is_count = low % 1 == 0 and high % 1 == 0
            return float(math.floor(rounded)) if is_count else rounded
    return float(low)


def date_text(days: float) -> str:
    """Days since 1970 as a date, with the time unless it is midnight."""
    return str(np.datetime64(round(days * 86400), "s")).replace("T", " ").removesuffix(" 00:00:00")


def distinct_names(main: dict[int, tuple[Condition, ...]]) -> dict[int, str]:
    """Two conditions in words, then more, then with their numbers, until all names differ."""
    names = {
        cluster: ", ".join(term.summary for term in terms[:2]) for cluster, terms in main.items()
    }
    for wording in (lambda term: term.summary, str):
        uses = Counter(names.values())
        for cluster in [cluster for cluster, name in names.items() if uses[name] > 1]:
            names[cluster] = ", ".join(map(wording, main[cluster]))
    return names
