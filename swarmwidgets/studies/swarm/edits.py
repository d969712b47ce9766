"""Changes made by hand. They name rows, never clusters, so they hold at any cut and in any fit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Move:
    """``rows`` join the cluster that holds most of ``target``. A merge moves all its parts."""

    rows: Positions
    target: Positions


@dataclass(frozen=True, eq=False)
class Place:
    """``rows`` are outliers (-1), or a cluster whose number the tree's clusters skip."""

    rows: Positions
    number: int


@dataclass(frozen=True, eq=False)
class Release:
    """``rows`` follow the cut again."""

    rows: Positions


@dataclass(frozen=True, eq=False)
class Name:
    """A name for the cluster of ``rows``. One made from a rule has the rows that the rule fits."""

    rows: Positions
    text: str
    fitting: Positions | None = None


@dataclass(frozen=True, eq=False)
class Coast:
    """An island's (row, column) corners on the map with this fingerprint; None is automatic."""

    outline: NDArray[np.float64] | None
    fingerprint: int


Edit = Move | Place | Release | Name | Coast
Action = tuple[Edit, ...]
"""The edits that one undo takes back."""
