"""The conditions that rules are made of: their bounds, their wording, and which to keep."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from ..data.wording import Wording

Columns = dict[str, NDArray[np.float64]]

_CONDITION_COST = 0.025
_MOST_ALTERNATIVES = 3
_LEAST_EFFECT = 0.1


@dataclass(frozen=True)
class Condition:
    """``above < column <= up_to``. A missing value passes if ``or_missing`` is set.

    A category has no bounds. Its value must be among ``allowed``, if there are any, and must not
    be among ``barred``. ``steps`` are all the values of an ordered column of numbers.
    """

    column: str
    above: float = -math.inf
    up_to: float = math.inf
    or_missing: bool = False
    wording: Wording = field(default_factory=Wording)
    allowed: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    steps: tuple[float, ...] = ()

    def holds(self, values: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Which of a column's values pass."""
        passes = (values > self.above) & (values <= self.up_to)
        if self.barred:
            passes &= ~np.isin(values, self.barred)
        if self.allowed:
            passes &= np.isin(values, self.allowed)
        return passes | (self.or_missing & np.isnan(values))

    def summary(self, effect: float) -> str | None:
        """A few words, such as ``high income``, or None where they would mislead.

        ``effect`` is the cluster's Cliff's delta in this column. A cluster with few deaths may
        well have the condition ``deaths > 1``, and must not be called ``high deaths`` for it.
        """
        has_floor, has_ceiling = math.isfinite(self.above), math.isfinite(self.up_to)
        if not (has_floor or has_ceiling or self.allowed or self.barred) or self.above == math.inf:
            return f"{'no' if self.above > 0 else 'known'} {self.column}"
        if self.wording.kind == "flag":
            return self.column if has_floor else f"not {self.column}"
        if self.wording.kind == "category":
            return f"{self.column} {self._choice()}"
        is_time = self.wording.kind in ("date", "year")
        low, medium, high = ("early", "middle", "late") if is_time else ("low", "medium", "high")
        if has_floor and has_ceiling:
            return f"{high if effect > 0.5 else low if effect < -0.5 else medium} {self.column}"
        if (effect if has_floor else -effect) > _LEAST_EFFECT:
            return f"{high if has_floor else low} {self.column}"
        return None

    def __str__(self) -> str:
        if self.above == math.inf:
            return f"{self.column} is missing"
        above, up_to = (self._bound(bound) for bound in (self.above, self.up_to))
        if not (above or up_to or self.allowed or self.barred):
            return f"{self.column} is known"
        if self.wording.levels or len(self._passing()) == 1:
            text = f"{self.column} is {self._choice()}"
        elif above and up_to:
            text = f"{above} < {self.column} ≤ {up_to}"
        else:
            text = f"{self.column} > {above}" if above else f"{self.column} ≤ {up_to}"
        return f"({text} or missing)" if self.or_missing else text

    def _bound(self, value: float) -> str:
        if not math.isfinite(value):
            return ""
        return str(value) if self.wording.levels else self.wording.text(value)

    def _passing(self) -> list[str]:
        steps = np.array(self.steps or range(len(self.wording.levels)), dtype=float)
        return [self.wording.text(step) for step in steps[self.holds(steps)]]

    def _choice(self) -> str:
        """The values that pass, as they follow "is"."""
        passing = self._passing()
        if len(passing) == 1:
            return passing[0]
        if self.wording.kind == "category":
            barred = [self.wording.levels[code] for code in sorted(self.barred)]
            if len(passing) <= len(barred):
                return " or ".join(passing)
            return f"not {barred[0]}" if len(barred) == 1 else f"neither {' nor '.join(barred)}"
        if math.isfinite(self.above) and math.isfinite(self.up_to):
            return f"{passing[0]} to {passing[-1]}"
        return f"at least {passing[0]}" if math.isfinite(self.above) else f"at most {passing[-1]}"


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
            return _joined(rule)
        rule = best


def _joined(rule: Alternatives) -> Alternatives:
    """Make one of two alternatives that differ only in adjoining ranges of one column."""
    for first, second in permutations(rule, 2):
        match [t for t in first if t not in second], [t for t in second if t not in first]:
            case [low], [high] if low.column == high.column and low.up_to == high.above < math.inf:
                both = replace(low, up_to=high.up_to, or_missing=low.or_missing or high.or_missing)
                if math.isfinite(both.above) or math.isfinite(both.up_to):
                    whole = tuple(both if term is low else term for term in first)
                    return _joined(
                        tuple(whole if t is first else t for t in rule if t is not second)
                    )
    return rule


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


def distinct_names(effects: dict[int, dict[Condition, float]]) -> dict[int, str]:
    """Each cluster's conditions in words: two, then all, then with numbers, until names differ."""
    options = {}
    for cluster, terms in effects.items():
        words = [text for term, effect in terms.items() if (text := term.summary(effect))]
        exact = list(map(str, terms))
        options[cluster] = [", ".join(parts or exact) for parts in (words[:2], words, exact)]
    names = {cluster: choices[0] for cluster, choices in options.items()}
    for length in (1, 2):
        uses = Counter(names.values())
        names |= {c: options[c][length] for c, name in names.items() if uses[name] > 1}
    return names
