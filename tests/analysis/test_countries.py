import pandas as pd
import pytest

from swarmwidgets.analysis.countries import match_countries, world
from swarmwidgets.data.read import read_table

SPELLINGS = {
    "Korea, Rep.": "KOR", "Korea, Dem. People's Rep.": "PRK", "Congo, Dem. Rep.": "COD",
    "Congo, Rep.": "COG", "Côte d'Ivoire": "CIV", "COTE D’IVOIRE": "CIV", "Niger": "NER",
    "Nigeria": "NGA", "U.S.A.": "USA", "The Gambia": "GMB", "St. Kitts & Nevis": "KNA",
    "Deutschland": "DEU", "NA": "NAM", "IS": "ISL", "fra": "FRA", "036": "AUS", "Türkiye": "TUR",
    "Tu\u0308rkiye": "TUR", "Dominica": "DMA", "Dominican Rep.": "DOM", "Nigerria": None, "": None,
}  # fmt: skip


def test_names_and_codes():
    match = match_countries(pd.DataFrame({"where": list(SPELLINGS)}))
    assert dict(zip(SPELLINGS, match.iso3, strict=True)) == SPELLINGS


def test_covid_countries_get_the_published_codes(shared_data):
    match = match_countries(read_table(shared_data / "covid" / "Covid19data_16April2020.xlsx"))
    published = read_table(shared_data / "covid" / "published_clustering.csv").iso3
    known = (published.str.len() == 3).to_numpy()
    assert known.sum() > 200
    assert match.iso3[known].tolist() == published[known].tolist()
    assert match.unmatched == ["Channel Islands", "Diamond Princess", "MS Zaandam"]


@pytest.mark.parametrize(
    "cells",
    [
        ["AL", "AK", "AZ", "AR", "CA", "CO", "CT", "DE", "FL", "GA", "HI", "NY", "TX", "WA"],
        ["Jordan", "Chad", "Georgia", "Anna", "Tom", "Lee", "Maria"],
        [4, 8, 12],
        ["4", "8", "12"],
        ["yes", "no", "no"],
    ],
)
def test_lookalikes_are_not_countries(cells):
    assert match_countries(pd.DataFrame({"who": cells})) is None


def test_the_index_and_numeric_codes_count():
    table = pd.DataFrame({"x": [1.5, 2, 3]}, index=["Peru", "Mali", "Laos"])
    assert match_countries(table).iso3.tolist() == ["PER", "MLI", "LAO"]
    assert match_countries(pd.DataFrame({"iso_n": [4, None, 840]})).iso3.tolist() == [
        "AFG",
        None,
        "USA",
    ]


def test_every_country_is_drawn_on_the_right_side_of_the_world():
    places = {c["codes"][0]: c["dot"] or c["rings"][0][:2] for c in world()}
    assert len(places) == 249
    sides = {code: (places[code][0] > 0, places[code][1] > 0) for code in ("GF", "RE", "AR", "JP")}
    assert sides == {
        "GF": (False, True),
        "RE": (True, False),
        "AR": (False, False),
        "JP": (True, True),
    }
