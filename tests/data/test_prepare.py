import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from sklearn.datasets import load_digits, load_iris, load_wine
from sklearn.preprocessing import RobustScaler, StandardScaler

from benchmarks.harness import labelled_sets
from swarmwidgets.data.choosing import IMPUTATIONS, SCALINGS
from swarmwidgets.data.prepare import prepare
from swarmwidgets.data.read import as_frame


@pytest.fixture
def customers():
    rng = np.random.default_rng(0)
    n = 60
    table = pd.DataFrame(
        {
            "customer_id": rng.permutation(n) + 5000,
            "segment": rng.choice(["a", "b"], n),
            "name": [f"Person {i}" for i in range(n)],
            "joined": pd.date_range("2020-01-01", periods=n),
            "age": rng.integers(18, 80, n),
            "income": rng.lognormal(10, 2, n),
            "rarely": np.where(np.arange(n) < 5, 1.0, np.nan),
            "class": rng.integers(0, 3, n),
        },
        index=np.arange(n)[::-1] * 2,
    )
    table.loc[table.index[:3], "income"] = [np.nan, np.inf, np.nan]
    return table


def test_defaults_on_a_real_table(customers):
    before = customers.copy()
    prepared = prepare(customers)
    assert prepared.columns == ["age", "income"]
    assert (prepared.name_column, prepared.label_column) == ("name", "class")
    assert (prepared.scaling, prepared.impute) == ("balanced", "knn")
    assert prepared.measured_columns == ["segment", "joined", "age", "income", "rarely"]
    assert prepared.values.shape == (60, 2)
    np.testing.assert_allclose(prepared.values.std(axis=0), 1, atol=0.05)
    told = " ".join(prepared.notes)
    for fact in ("customer_id (identifier)", "joined (date)", "Filled 3", "logarithm of income"):
        assert fact in told
    pd.testing.assert_frame_equal(prepared.table, before)
    pd.testing.assert_frame_equal(customers, before)


def test_resolved_settings_repeat_the_result(customers):
    first = prepare(customers)
    again = prepare(customers, columns=first.columns, scaling=first.scaling, impute=first.impute)
    np.testing.assert_array_equal(again.values, first.values)


def test_a_chosen_date_counts_in_days(customers):
    values = prepare(customers, columns=["joined"], scaling="none").values
    assert values[:2, 0].tolist() == [18262, 18263]


def test_like_units_stay_as_they_are(shared_data):
    sets = labelled_sets("fcps") | labelled_sets("battery")
    scaled = [name for name, (X, _) in sets.items() if prepare(X).scaling != "none"]
    assert scaled == ["uci_wdbc"]  # areas in the hundreds beside ratios in the thousandths
    for X, _ in labelled_sets("fcps").values():
        np.testing.assert_array_equal(prepare(X).values, X)


def test_well_known_tables():
    digits = load_digits(as_frame=True)
    np.testing.assert_array_equal(prepare(digits.frame).values, digits.data)
    assert prepare(load_iris(as_frame=True).frame).scaling == "none"
    assert prepare(load_wine().data).scaling == "standard"


def test_scalings_match_their_definitions():
    X = np.random.default_rng(1).normal(3, [1, 100], (101, 2))
    np.testing.assert_allclose(
        prepare(X, scaling="standard").values, StandardScaler().fit_transform(X)
    )
    robust = RobustScaler(unit_variance=True).fit_transform(X)
    np.testing.assert_allclose(prepare(X, scaling="robust").values, robust, rtol=1e-4, atol=1e-12)
    assert prepare([[-99], [0], [9]], scaling="signed log").values.ravel().tolist() == [-2, 0, 1]


@pytest.mark.parametrize(("factor", "shift"), [(1e-10, 0), (1e10, 0), (1, 1e6)])
def test_defaults_do_not_depend_on_unit_or_origin(customers, factor, shift):
    table = customers[["age", "income"]]
    np.testing.assert_allclose(
        prepare(table * factor + shift).values, prepare(table).values, atol=1e-6
    )


@pytest.mark.parametrize(("impute", "filled"), [("zero", 0), ("median", 2), ("mean", 4)])
def test_simple_imputations(impute, filled):
    assert prepare([[1], [2], [9], [np.nan]], impute=impute).values[3, 0] == filled


def test_knn_fills_from_the_rows_own_group():
    X = np.repeat([[0.0, 10.0], [5.0, 20.0]], [30, 9], axis=0)
    X[-1, 1] = np.nan
    assert prepare(X).values[-1].tolist() == [5, 20]


@pytest.mark.parametrize("scaling", SCALINGS)
@pytest.mark.parametrize("impute", IMPUTATIONS)
@pytest.mark.filterwarnings("error")
def test_awkward_tables_give_finite_values(scaling, impute):
    X = np.array([[0.1, 1, np.nan], [0.1, 1, 2], [0.1, 1, 2], [np.nan] * 3, [0.1, 5, -3]])
    values = prepare(X, scaling=scaling, impute=impute).values
    assert values.shape == X.shape
    assert np.isfinite(values).all()
    assert impute == "zero" or np.ptp(values[:, 0]) < 1e-15


def test_rounding_noise_is_not_blown_up_into_a_feature():
    shares = np.random.default_rng(0).dirichlet([1, 1, 1], 50)
    table = pd.DataFrame(shares, columns=["sand", "silt", "clay"]).assign(total=shares.sum(axis=1))
    assert table.total.nunique() > 1
    assert prepare(table).scaling == "none"
    assert not prepare(table, scaling="standard").values[:, 3].any()


def test_a_measurement_with_a_counters_name_is_kept():
    table = {"Key": [4, 9, 2], "NO": [12, 30, 12], "row": [1, 1, 2], "col": [1, 2, 1]}
    assert prepare(table).columns == ["NO", "row", "col"]


def test_polars_and_pandas_types_agree():
    columns = {"a": [1, None, 3], "b": [True, None, False], "c": ["1,000.5", "2", "n/a"]}
    expected = [[1, 1, 1000.5], [0, 0, 2], [3, 0, 0]]
    tables = pl.DataFrame(columns), pl.LazyFrame(columns), pd.DataFrame(columns).convert_dtypes()
    for table in tables:
        assert prepare(table, scaling="none", impute="zero").values.tolist() == expected


def test_column_names_become_unique_text():
    assert list(as_frame(pd.DataFrame([[1, 2, 3]], columns=[0, "0", "0 (2)"]))) == [
        "0",
        "0 (3)",
        "0 (2)",
    ]
    assert prepare(pd.DataFrame([[1, 2], [3, 5]]), columns=[1]).values.tolist() == [[2], [5]]


def test_sparse_input_passes_through():
    X = sparse.random(20, 5, density=0.5, format="csr", random_state=0)
    prepared = prepare(X)
    assert prepared.values is X
    np.testing.assert_array_equal(prepared.original(["x3"], [4, 2]), X.toarray()[[4, 2]][:, [2]])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": ["incom"]}, "Did you mean 'income'"),
        ({"columns": ["name"]}, "'name' holds text"),
        ({"columns": []}, "at least one"),
        ({"roles": {"age": "colour"}}, "role of 'age' must be one of"),
        ({"roles": {"segment": "number"}}, "needs numbers"),
        ({"roles": {"segment": "ordered"}}, "ordered pandas categorical"),
        ({"roles": ["age"]}, "must be a dict"),
        ({"weights": {"aeg": 2}}, "Did you mean 'age'"),
        ({"weights": {"age": -1}}, "weight of 'age' must be"),
        ({"scaling": "minmax"}, "scaling must be one of"),
    ],
)
def test_bad_settings_name_the_cause(customers, options, cause):
    with pytest.raises(ValueError, match=cause):
        prepare(customers, **options)


def test_a_stray_word_among_numbers_is_named():
    with pytest.raises(ValueError, match=r"weight \(numbers mixed with text such as “about 5”"):
        prepare({"weight": ["1", "2", "3", "about 5"]})
