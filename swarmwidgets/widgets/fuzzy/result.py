"""One fit as the density-bias dashboard shows it."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import linkage

from ...common.cut_tree import CutTree
from ...fuzzy.descent import Fit, coincide
from ...fuzzy.kernel import MASS
from ...fuzzy.overlap import overlap_spectrum, suggested_count
from .common import FILM_BYTES, as_bytes, key_frames
from .study import Study

FRAMES_PER_STAGE = 20


@dataclass(eq=False)
class Result:
    """Past the stable range, ``centers`` and all that follows from them are plain FCM's.

    A draft stands in for a fit that is taking too long to wait for.
    """

    study: Study
    alpha: float
    beta: float
    immune: Fit
    draft: bool = False
    serial: int = field(default_factory=count().__next__)

    def __post_init__(self) -> None:
        rows, plain = self.study.rows, self.study.plain
        self.centers = (self.immune if self.immune.stable else plain).centers
        self.membership = rows.membership(self.centers, plain.m)
        self.eigenvalues = overlap_spectrum(rows, self.centers)
        merges = np.empty((0, 4))
        if len(self.centers) > 1:
            merges = linkage(self.centers, "average") * [1, 1, rows.units.length, 1]
        # Plain FCM's sizes, so that a merged cluster keeps its colour while α and β move.
        self.tree = CutTree.from_linkage(merges, plain.totals[:, MASS], len(self.centers))
        self.center_of_leaf = np.argsort(self.tree.group_of_row)

    def frames(self) -> tuple[np.ndarray, np.ndarray, int]:
        """The iterations that are played, their centres, and the frame at which FCM ends."""
        most = min(FRAMES_PER_STAGE, max(3, FILM_BYTES // self.membership.size // 2))
        plain, immune = self.study.plain.path, self.immune.path
        first = key_frames(len(plain), most)
        second = key_frames(len(immune), most)[1:] if self.alpha or self.beta else first[:0]
        centers = [plain[i].centers for i in first] + [immune[i].centers for i in second]
        return np.concatenate([first, first[-1] + second]), np.array(centers), len(first) - 1

    def numbers(self, groups: int) -> np.ndarray:
        """Each centre's cluster when they are merged into ``groups``: its largest member."""
        labels = self.tree.labels[min(groups, len(self.centers)) - 1]
        return self.center_of_leaf[labels[self.tree.group_of_row]]

    def picture(self, axes: tuple[str, str]) -> dict[str, Any]:
        """What the browser draws of it."""
        iterations, path, handover = self.frames()
        return {
            "serial": self.serial,
            "path": self.study.problem.plane.project(self.study.rows.units.outward(path), axes),
            "iterations": iterations,
            "handover": handover,
            "stable": self.immune.stable,
            "membership": as_bytes(self.membership),
            "numbers": np.array([self.numbers(k + 1) for k in range(len(self.centers))]),
        }

    def describe(self, limit: float | None = None) -> str:
        """The findings in one line; ``limit`` is the largest stable α, once it is known."""
        study, immune = self.study, self.immune
        if not immune.stable:
            known = "" if limit is None else f" (0 to {limit:g} at this β)"
            return f"α is past the stable range{known}: centres run away. Showing plain FCM."
        suggested = suggested_count(self.eigenvalues)
        parts = [f"The eigengap suggests {suggested} clusters."]
        if suggested == 1:
            advice = "; try more centres" if len(self.centers) < 4 else ""
            parts = [f"The eigengap shows no separate groups{advice}."]
        if study.problem.truth is not None:
            errors = study.error(immune.centers), study.error(study.plain.centers)
            parts.insert(0, "Centre error {:.3g} with FCM-CDI, {:.3g} with FCM.".format(*errors))
        if not self.draft and coincide(immune.centers, immune.totals):
            parts.append("Some centres coincide: lower m or β, or ask for fewer.")
        return " ".join(parts)
