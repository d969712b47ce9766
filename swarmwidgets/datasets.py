"""Tables to try the methods on: generated shapes, and one real table to download.

Examples
--------
>>> import swarmwidgets as sw
>>> sw.datasets.make_rings().columns.tolist()
['x1', 'x2', 'x3', 'label']
"""

from .data.downloads import fetch_covid
from .data.fuzzy_generators import make_density_bias, make_universes
from .data.generators import (
    make_blobs,
    make_core_and_shell,
    make_no_structure,
    make_outliers,
    make_rings,
    make_touching_blobs,
    make_unequal_density,
)

__all__ = [
    "fetch_covid",
    "make_blobs",
    "make_core_and_shell",
    "make_density_bias",
    "make_no_structure",
    "make_outliers",
    "make_rings",
    "make_touching_blobs",
    "make_unequal_density",
    "make_universes",
]
