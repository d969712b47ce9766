"""One FCM-CDI fit, with its centres merged at every cut of their dendrogram."""

from itertools import count

import numpy as np

from ...fuzzy.descent import Fit
from ...fuzzy.kernel import MASS
from ...fuzzy.merging import Merging
from ...fuzzy.overlap import overlap_spectrum
from ...fuzzy.plain import PlainFit
from ...fuzzy.rows import Rows
from ...scenes.cuts import Cuts

_serials = count()


class Solution:
    """Past the stable range, ``centers`` and all that follows from them are plain FCM's."""

    def __init__(self, plain: PlainFit, alpha: float, beta: float, immune: Fit) -> None:
        self.plain, self.alpha, self.beta, self.immune = plain, alpha, beta, immune
        rows = plain.rows
        self.centers = (immune if immune.stable else plain.fit).centers
        self.membership = rows.membership(self.centers, plain.fit.m)
        self.eigenvalues = overlap_spectrum(rows, self.centers)
        self.serial = next(_serials)
        # Plain FCM's sizes, so that a merged cluster keeps its number while α and β move.
        sizes = plain.fit.totals[:, MASS]
        self.merging = merging = Merging(self.centers * rows.units.length, sizes, self.membership)
        table, everyone = merging.labels(), np.arange(rows.n)
        counts = np.array([np.bincount(cut, minlength=len(table) + 1) for cut in table])
        self.cuts = Cuts(merging.tree, table, everyone, counts, merging.leaf_numbers)

    def predict(self, values: np.ndarray, k: int) -> np.ndarray:
        """The clusters of other prepared rows, when the centres are merged into ``k``."""
        fitted = self.plain.rows
        rows = Rows(values, None, fitted.units, fitted.metric).shaped(fitted.shapes)
        shares = self.merging.membership(k, rows.membership(self.centers, self.plain.fit.m))
        return np.array(list(shares))[np.argmax(list(shares.values()), axis=0)]

    def describe(self, draft: bool, suggested: int, limit: float | None = None) -> str:
        """The findings in one line; ``limit`` is the largest stable α, once it is known."""
        plain, immune = self.plain, self.immune
        if not immune.stable:
            known = "" if limit is None else f" (0 to {limit:g} at this β)"
            return f"α is past the stable range{known}: centres run away. Showing plain FCM."
        parts = [f"The data suggests {suggested} clusters."] if suggested > 1 else []
        parts += ["The data shows no separate groups."] * (suggested == 1)
        if plain.truth is not None and not (self.alpha or self.beta):
            method = "without α and β" if plain.rows.shapes else "with plain FCM"
            parts.insert(0, f"Centre error {plain.error(plain.fit.centers):.3g} {method}.")
        elif plain.truth is not None:
            errors = plain.error(immune.centers), plain.error(plain.fit.centers)
            parts.insert(0, "Centre error {:.3g} with FCM-CDI, {:.3g} with FCM.".format(*errors))
        if not draft and immune.has_twins:
            parts.append("Some centres coincide: lower m or β, or ask for fewer.")
        return " ".join(parts)
