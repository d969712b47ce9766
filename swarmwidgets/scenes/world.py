"""The countries' outlines, and which of them each row is about."""

from typing import Any

import numpy as np

from ..analysis.countries import CountryMatch, world

# Left, bottom, right and top, in the units of the outlines.
REGIONS = {
    "World": (-1980, -790, 2060, 980),
    "Africa": (-300, -540, 680, 570),
    "Americas": (-1600, -790, -350, 950),
    "Asia": (270, -190, 1750, 800),
    "Caribbean": (-1020, 110, -620, 410),
    "Europe": (-230, 490, 420, 910),
    "Oceania": (1150, -690, 2050, 150),
}
_LISTED_NAMES = 200


def world_scene(match: CountryMatch) -> dict[str, Any]:
    rings = [ring for country in world() for ring in country["rings"]]
    return {
        "countries": match.countries,
        "unmatched": match.unmatched[:_LISTED_NAMES],
        "unmatched_count": len(match.unmatched),
        "points": np.concatenate(rings).astype(np.int16),
        "outlines": [
            {"name": c["name"], "dot": c["dot"], "rings": list(map(len, c["rings"]))}
            for c in world()
        ],
    }
