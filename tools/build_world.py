"""Build swarmwidgets/analysis/world.json: the countries' names, codes and outlines.

Outlines are Natural Earth's (public domain), as packed in npm's world-atlas. Names and ISO codes
are the Unicode CLDR's. Needs npm. Run it from the project's root: python tools/build_world.py
"""

import json
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

TARGET = Path(__file__).resolve().parents[1] / "swarmwidgets" / "analysis" / "world.json"
LANGUAGES = ("en", "de", "es", "fr", "it", "pt")
UNITS_PER_RADIUS = 740
TOLERANCE = 1.6
SMALLEST_ISLAND = 12
LARGEST_DOT = 130

NOT_COUNTRIES = {"AQ", "EU", "QO", "XA", "XB", "ZZ"}
# Shapes that Natural Earth gives no ISO number, with the code under which ISO lists them.
UNNUMBERED = {"Kosovo": "XK", "Somaliland": "SO", "N. Cyprus": "CY", "Baikonur": "KZ"}
# Places with codes of their own that are drawn as parts of others: west, south, east, north.
PARTS = {
    "FR": {
        "GF": (-55, 1, -51, 7),
        "GP": (-62, 15.5, -60, 17),
        "MQ": (-62, 14, -60, 15.2),
        "RE": (55, -22, 56, -20),
        "YT": (44, -14, 46, -12),
    },
    "NL": {"BQ": (-69, 11, -62, 18)},
    "NO": {"SJ": (5, 74, 35, 81), "BV": (2, -55, 4, -54)},
    "NZ": {"TK": (-173, -10, -171, -8)},
    "Indian Ocean Ter.": {"CC": (96, -13, 98, -11), "CX": (105, -11, 106, -10)},
}


def unpack(package, folder, *members):
    """The JSON files ``members`` of an npm package."""
    command = ["npm", "pack", "--silent", package]
    packed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    with tarfile.open(Path(folder) / packed.stdout.strip()) as archive:
        return [json.load(archive.extractfile(f"package/{member}")) for member in members]


def equal_earth(degrees):
    """The Equal Earth projection of Šavrič, Patterson and Jenny (2018)."""
    longitude, latitude = np.radians(degrees).T
    theta = np.arcsin(np.sqrt(3) / 2 * np.sin(latitude))
    y = np.polynomial.Polynomial([0, 1.340264, 0, -0.081106, 0, 0, 0, 0.000893, 0, 0.003796])
    x = 2 * np.sqrt(3) * longitude * np.cos(theta) / (3 * y.deriv()(theta))
    return np.column_stack([x, y(theta)]) * UNITS_PER_RADIUS


def corners(points):
    """Which points of a line Douglas and Peucker's simplification keeps."""
    keep = np.zeros(len(points), dtype=bool)
    keep[[0, -1]] = True
    spans = [(0, len(points) - 1)]
    while spans:
        start, stop = spans.pop()
        offsets, chord = points[start:stop] - points[start], points[stop] - points[start]
        along = np.clip(offsets @ chord / max(chord @ chord, 1e-12), 0, 1)
        errors = np.hypot(*(offsets - np.outer(along, chord)).T)
        if errors.max() > TOLERANCE:
            middle = start + errors.argmax()
            keep[middle] = True
            spans += [(start, middle), (middle, stop)]
    return keep


def read_arcs(topology):
    """Each border as longitude, latitude and whether to keep the point. Neighbours share them."""
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = []
    for steps in topology["arcs"]:
        degrees = np.cumsum(steps, axis=0) * scale + shift
        unwrapped = np.column_stack([np.unwrap(degrees[:, 0], period=360), degrees[:, 1]])
        arcs.append(np.column_stack([degrees, corners(equal_earth(unwrapped))]))
    return arcs


def area(points):
    x, y = points.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def read_rings(topology, code_of_number):
    """Every country's outer rings. Enclaves need no holes, since small shapes are drawn last."""
    arcs = read_arcs(topology)
    rings = defaultdict(list)
    for shape in topology["objects"]["countries"]["geometries"]:
        name = shape["properties"]["name"]
        owner = code_of_number.get(shape.get("id")) or UNNUMBERED.get(name, name)
        for polygon in [shape["arcs"]] if shape["type"] == "Polygon" else shape["arcs"]:
            ring = np.concatenate([arcs[i] if i >= 0 else arcs[~i][::-1] for i in polygon[0]])
            if np.ptp(ring[:, 0]) > 300:
                ring[ring[:, 0] < 0, 0] += 360
            x, y = ring[:, :2].mean(axis=0)
            parts = PARTS.get(owner, {}).items()
            code = next((c for c, (w, s, e, n) in parts if w < x < e and s < y < n), owner)
            rings[code].append((equal_earth(ring[:, :2]), ring[:, 2] > 0))
    return rings


def outline(rings):
    """Rings as flat x, y lists, and a dot where the country is too small to see."""
    rings = sorted(rings, key=lambda ring: -area(ring[0]))
    shapes = []
    for points, keep in rings:
        rounded = np.round(points[keep]).astype(int)
        rounded = rounded[(rounded != np.roll(rounded, 1, axis=0)).any(axis=1)]
        if len(rounded) > 2 and area(rounded) >= SMALLEST_ISLAND:
            shapes.append(rounded.ravel().tolist())
    largest = rings[0][0]
    dot = np.round(largest.mean(axis=0)).astype(int).tolist()
    return {"rings": shapes, "dot": dot if area(largest) < LARGEST_DOT else None}


def main():
    with tempfile.TemporaryDirectory() as folder:
        (topology,) = unpack("world-atlas@2.0.2", folder, "countries-10m.json")
        (mappings,) = unpack("cldr-core@49.0.0", folder, "supplemental/codeMappings.json")
        files = (f"main/{language}/territories.json" for language in LANGUAGES)
        locales = unpack("cldr-localenames-full@49.0.0", folder, *files)
    names = [
        locale["main"][language]["localeDisplayNames"]["territories"]
        for language, locale in zip(LANGUAGES, locales, strict=True)
    ]
    codes = mappings["supplemental"]["codeMappings"]
    codes = {
        c: v
        for c, v in codes.items()
        if c in names[0] and "_numeric" in v and c not in NOT_COUNTRIES
    }
    rings = read_rings(topology, {entry["_numeric"]: code for code, entry in codes.items()})
    countries = []
    for code in sorted(codes, key=lambda code: -sum(area(ring[0]) for ring in rings[code])):
        spellings = {n for known in names for key, n in known.items() if key.split("-")[0] == code}
        countries.append(
            {
                "name": names[0][code],
                "codes": [code, codes[code]["_alpha3"], codes[code]["_numeric"]],
                "spellings": sorted(spellings),
                **outline(rings[code]),
            }
        )
    lines = (json.dumps(c, ensure_ascii=False, separators=(",", ":")) for c in countries)
    TARGET.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
