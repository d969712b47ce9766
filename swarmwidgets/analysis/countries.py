"""Find the column that holds countries, and match its names or ISO codes to the world map."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# Spellings of the United Nations, the World Bank and newspapers that the CLDR lacks.
_SPELLINGS = {
    "AE": "UAE", "BL": "St. Barth|St. Barts", "BN": "Brunei Darussalam",
    "BO": "Plurinational State of Bolivia", "BQ": "Bonaire, Sint Eustatius and Saba|Bonaire",
    "CD": "DRC|DR Congo|Democratic Republic of the Congo|Zaire", "CF": "CAR", "CG": "Congo",
    "CN": "People's Republic of China|Mainland China", "EG": "Arab Republic of Egypt",
    "FK": "Falkland Islands (Malvinas)", "FM": "Federated States of Micronesia",
    "FO": "Faeroe Islands", "HK": "Hong Kong SAR", "HM": "Heard Island and McDonald Islands",
    "GB": "Great Britain|United Kingdom of Great Britain and Northern Ireland",
    "GS": "South Georgia", "IR": "Islamic Republic of Iran", "KG": "Kyrgyz Republic",
    "KP": "Democratic People's Republic of Korea|DPRK", "KR": "Republic of Korea|Korea",
    "LA": "Lao PDR|Lao People's Democratic Republic", "MD": "Republic of Moldova",
    "MF": "Saint Martin (French part)", "MK": "Macedonia|Republic of North Macedonia",
    "MM": "Burma", "MO": "Macau|Macao SAR", "NL": "Holland|Kingdom of the Netherlands",
    "PS": "State of Palestine|West Bank and Gaza", "RU": "Russian Federation",
    "SH": "Saint Helena, Ascension and Tristan da Cunha", "SK": "Slovak Republic",
    "SX": "Sint Maarten (Dutch part)", "SY": "Syrian Arab Republic", "TC": "Turks and Caicos",
    "TW": "Taiwan, Province of China|Chinese Taipei", "TZ": "United Republic of Tanzania",
    "UM": "United States Minor Outlying Islands", "US": "USA|United States of America",
    "VA": "Holy See|Vatican|Holy See (Vatican City State)", "VG": "Virgin Islands (UK)",
    "VE": "Bolivarian Republic of Venezuela|Venezuela, RB", "VI": "United States Virgin Islands",
    "VN": "Viet Nam", "XK": "XKX", "YE": "Republic of Yemen",
}  # fmt: skip
_WORDS = {"st": "saint", "rep": "republic", "dem": "democratic", "is": "islands", "s": "south"}
_WORDS |= {"n": "north", "w": "western", "eq": "equatorial", "fed": "federated", "sts": "states"}
_FILLERS = {"the", "of", "and"}
_HEADING = re.compile(r"country|countries|nation|(?<![a-z])iso|m49", re.IGNORECASE)
_PREVIEW_ROWS = 2000


@dataclass(frozen=True, eq=False)
class CountryMatch:
    """Which country each row of a table is about.

    Attributes
    ----------
    column : str
        The column that was matched, or ``"index"``.
    countries : ndarray of shape (n,)
        Positions in :func:`world`; -1 where there was no match.
    unmatched : list of str
        The values that name no country on the map.
    """

    column: str
    countries: NDArray[np.int16]
    unmatched: list[str]

    @property
    def iso3(self) -> NDArray[Any]:
        """Each row's three-letter ISO code, or None."""
        return np.array([*(country["codes"][1] for country in world()), None])[self.countries]


@cache
def world() -> list[dict[str, Any]]:
    """Every country, largest first: ``name``, ``codes``, Equal Earth ``rings`` and ``dot``."""
    return json.loads(files(__package__).joinpath("world.json").read_bytes())


def match_countries(table: pd.DataFrame, column: str | None = None) -> CountryMatch | None:
    """Match ``column``, or else the column or index that holds countries; None if none does.

    Names may be in English, French, German, Italian, Portuguese or Spanish, and codes of any
    ISO 3166-1 kind. Nothing is matched by likeness, so Niger never becomes Nigeria.

    Examples
    --------
    >>> match = match_countries(pd.DataFrame({"place": ["UK", "Perú", "JPN", "Atlantis"]}))
    >>> match.iso3.tolist(), match.unmatched
    (['GBR', 'PER', 'JPN', None], ['Atlantis'])
    """
    if column is not None:
        return _match(column, table[column])
    candidates = {
        str(name): table[name]
        for name, dtype in zip(table.columns, table.dtypes, strict=True)
        if dtype.kind in "OU" or (dtype.kind in "iuf" and _HEADING.search(str(name)))
    }
    if table.index.dtype.kind in "OU" and table.index.nlevels == 1:
        candidates.setdefault(str(table.index.name or "index"), table.index.to_series())
    scores = {name: _score(name, cells) for name, cells in candidates.items()}
    best = max(scores, key=scores.__getitem__, default=None)
    return _match(best, candidates[best]) if best is not None and scores[best] > 0 else None


def _score(name: str, cells: pd.Series) -> float:
    """The share of different values that match, or 0 if that could be chance.

    Half of the US states' abbreviations are also countries' codes, and so are some small numbers.
    """
    values = cells.iloc[:: 1 + len(cells) // _PREVIEW_ROWS].dropna().astype(str).unique()[:400]
    is_announced = bool(_HEADING.search(name))
    found = sum(_find(value) >= 0 for value in values if is_announced or not value[:1].isdigit())
    if found < (1 if is_announced else 3):
        return 0
    needed = 0.95 if cells.dtype.kind in "iuf" else 0.3 if is_announced else 0.7
    return found / len(values) + is_announced if found / len(values) >= needed else 0


def _match(name: str, cells: pd.Series) -> CountryMatch:
    positions, values = pd.factorize(cells)
    found = [_find(str(value)) for value in values]
    unmatched = sorted(str(value) for value, at in zip(values, found, strict=True) if at < 0)
    return CountryMatch(name, np.array([*found, -1], dtype=np.int16)[positions], unmatched)


def _find(value: str) -> int:
    if number := re.fullmatch(r"(\d{1,3})(\.0)?", value):
        return _positions().get(number[1].zfill(3), -1)
    return _positions().get(_key(value), -1)


def _key(name: str) -> str:
    """A name without accents, punctuation and word order: "Korea, Rep." is "Republic of Korea"."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    letters = re.sub(r"['’]|(?<=\b\w)\.(?=\w\b)", "", letters.casefold())
    words = re.findall(r"\w+", letters)
    if len(words) > 1:
        words = [_WORDS.get(word, word) for word in words if word not in _FILLERS]
    return " ".join(sorted(words))


@cache
def _positions() -> dict[str, int]:
    """Where every spelling is in :func:`world`. One that two countries share matches neither."""
    positions: dict[str, int] = {}
    preferred: dict[str, int] = {}
    for position, country in enumerate(world()):
        for key in set(map(_key, country["spellings"])):
            positions[key] = -1 if key in positions else position
        ours = filter(None, _SPELLINGS.get(country["codes"][0], "").split("|"))
        preferred |= dict.fromkeys(map(_key, [country["name"], *country["codes"], *ours]), position)
    return positions | preferred
