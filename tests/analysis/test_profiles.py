import numpy as np
import pandas as pd
import pytest

from swarmwidgets.analysis.profiles import feature_profile
from swarmwidgets.data.prepare import prepare


def test_effects_and_medians_match_brute_force():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(0, 9, (80, 3)), columns=["flat", "up", "down"], dtype=float)
    group = np.arange(80) % 4 == 0
    table.loc[group] += [0, 3, -20]
    table.loc[:5, "up"] = np.nan
    table["id"], table["label"] = range(80), group.astype(int)
    profile = feature_profile(prepare(table, scaling="standard"), group).to_frame()
    assert list(profile.index) == ["down", "up", "flat"]
    for name, row in profile.iterrows():
        inside, rest = table[name][group].dropna(), table[name][~group].dropna()
        delta = np.sign(np.subtract.outer(inside.to_numpy(), rest.to_numpy())).mean()
        assert row.tolist() == pytest.approx([delta, inside.median(), rest.median()])


def test_a_tiny_group_in_a_large_table_is_placed_among_all_rows():
    X = np.random.default_rng(0).random((30_000, 20))
    profile = feature_profile(prepare(X), X[:, 7] > 0.9995)
    assert profile.sampled < 11_000
    assert (profile.columns[0], profile.effects[0]) == ("x8", 1)
    assert profile.percentiles[:, 0, 2] == pytest.approx([100, 50], abs=0.1)


def test_nothing_to_compare():
    assert feature_profile(prepare([[1], [2]]), [True, True]) is None
    assert feature_profile(prepare([[1], [2]]), [False, False]) is None


def test_profiles_speak_as_people_do():
    def column(inside, rest):
        return np.r_[np.repeat(*inside), np.repeat(*rest)]

    table = pd.DataFrame(
        {
            "contract": column((["monthly", "yearly"], [72, 28]), (["monthly", "trial"], [31, 69])),
            "female": column(([True, False], [10, 90]), ([True, False], [45, 55])),
            "year": column(([2009, 2010], [60, 40]), ([2008, 2012], [20, 80])),
            "pay": column(([52_300.4], [100]), ([1.2345], [100])),
            "close": column(([1.0001], [100]), ([1.0002], [100])),
            "shirt": pd.Categorical.from_codes(np.arange(200) // 100, ["S", "L"], ordered=True),
        }
    )
    profile = feature_profile(prepare(table), np.arange(200) < 100)
    assert dict(zip(profile.titles, profile.texts, strict=True)) == {
        "contract is monthly": ("72%", "31%"),
        "female": ("10%", "45%"),
        "year": ("2009", "2012"),
        "pay": ("52,300", "1.23"),
        "close": ("1.0001", "1.0002"),
        "shirt": ("S", "L"),
    }
    frame = profile.to_frame()
    shares = frame.loc["contract is monthly", ["effect", "share", "share of the rest"]]
    assert shares.tolist() == pytest.approx([0.41, 0.72, 0.31])
    assert frame.loc["shirt", "median"] == "S"
