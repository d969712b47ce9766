"""The part of the explorer's state that colours the points by a column or by stability."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

import numpy as np
import traitlets

from ...data.frames import MOST_LISTED_COLUMNS
from ...data.prepare import Prepared
from ...scenes.point_colours import colour_by_column, colour_by_share
from ..base.wire import Packed
from .labelling import Labelling

CLUSTER, ROW_STABILITY, CLUSTER_STABILITY = "(cluster)", "(row stability)", "(cluster stability)"
_COLOURINGS = {
    CLUSTER: "Cluster",
    ROW_STABILITY: "Stability of rows",
    CLUSTER_STABILITY: "Stability of clusters",
}

Steps = Generator[None, None, None]


class Colouring(Labelling):
    """What the points and the landscape are painted with."""

    colour_by = traitlets.Unicode(CLUSTER).tag(sync=True)
    feature = traitlets.Unicode(help="The column painted on the landscape.").tag(sync=True)

    prepared: Any = traitlets.Any()
    paint = Packed(help="Point colours other than by cluster; see colour_by_column.")
    colour_choices = Packed(())
    finding = traitlets.Unicode(help="The status line when nothing is running.")

    @traitlets.validate("colour_by", "feature")
    def _check_column(self, proposal: Any) -> str:
        special = [""] if proposal.trait.name == "feature" else _COLOURINGS
        if proposal.value not in special and proposal.value not in self.table.columns:
            raise ValueError(
                f"{proposal.trait.name} must be a column of the table or one of {list(special)}; "
                f"got {proposal.value!r}."
            )
        return proposal.value

    @traitlets.observe("colour_by", "result")
    def _on_colouring(self, change: Any) -> None:
        if change.name == "colour_by" or self.colour_by in (ROW_STABILITY, CLUSTER_STABILITY):
            self.run(self._colour, "paint")

    def _show_prepared(self, prepared: Prepared) -> None:
        self.show_table(prepared.table, prepared.name_column)
        known = [prepared.label_column] if prepared.label_column else []
        listed = dict.fromkeys([*known, *prepared.table.columns[:MOST_LISTED_COLUMNS]])
        choices = [*_COLOURINGS.items(), *((name, name) for name in listed)]
        self.update(prepared=prepared, notes=prepared.notes, colour_choices=choices)

    def _reporting(self, steps: Generator[Any, None, Any]) -> Steps:
        with closing(steps):
            for step in steps:
                self.progress = round(float(getattr(step, "progress", step)), 2)
                yield

    def _colour(self) -> Steps:
        by, fit = self.colour_by, self.fit
        if by not in _COLOURINGS:
            self.paint = colour_by_column(self.table[by], by == self.prepared.label_column)
        elif by == CLUSTER or fit is None:
            self.paint = None
        else:
            self.update(progress=0, status="Running more swarms to see how far they agree.")
            yield from self._reporting(fit.map.stability_steps(fit.structure))
            scores = self.stability()[by == CLUSTER_STABILITY]
            self.paint = colour_by_share(scores, _COLOURINGS[by], ["never agree", "always agree"])
            self.update(progress=None, status=self.finding)

    def stability(self) -> tuple[np.ndarray, np.ndarray]:
        """For each row, its own stability and that of its cluster (NaN for an outlier)."""
        self.wait()
        assert self.fit is not None
        present, packed = np.unique(np.append(self.labels, -1), return_inverse=True)
        scores = self.fit.map.stability(packed[:-1] - 1, self.fit.structure)
        return scores.rows, np.append(np.nan, scores.clusters[: len(present)])[packed[:-1]]
