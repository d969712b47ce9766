import io
import json
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import swarmwidgets as sw
from swarmwidgets.data.choosing import IMPUTATIONS, SCALINGS
from swarmwidgets.data.prepare import prepare_with
from tests.data.tables import subscribers


@pytest.fixture(scope="module")
def table():
    return subscribers()[0]


def restored(preparer):
    description, arrays = preparer.state()
    file = io.BytesIO()
    np.savez(file, **arrays)
    file.seek(0)
    text = json.dumps(description, allow_nan=False, sort_keys=True)
    return sw.Preparer.from_state(json.loads(text), np.load(file, allow_pickle=False))


@parametrize_with_checks([sw.Preparer()])
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


def test_in_a_pipeline(table):
    pipeline = make_pipeline(sw.Preparer(), KMeans(3, random_state=0)).set_output(
        transform="pandas"
    )
    labels = pipeline.fit_predict(table)
    np.testing.assert_array_equal(pipeline.predict(table.iloc[:50]), labels[:50])
    features = pipeline[0].transform(table)
    assert list(features) == sw.prepare(table).features
    assert features.index.equals(table.index)


@pytest.mark.parametrize("scaling", SCALINGS)
@pytest.mark.parametrize("impute", IMPUTATIONS)
@pytest.mark.filterwarnings("error")
def test_a_row_is_the_same_in_any_batch(table, scaling, impute):
    prepared = sw.prepare(table, scaling=scaling, impute=impute, weights={"contract": 2})
    preparer, order = restored(prepared.preparer), np.random.default_rng(0).permutation(len(table))
    for rows in (order, order[:7], *np.flatnonzero(table.isna().any(axis=1))[:10, None]):
        batch = table.iloc[rows, ::-1].assign(extra="new")
        np.testing.assert_allclose(preparer.transform(batch), prepared.values[rows], atol=1e-7)


def test_equally_near_donors_are_chosen_alike_in_any_batch():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(1, 6, (500, 6)) / 10).mask(rng.random((500, 6)) < 0.2)
    prepared = sw.prepare(table, scaling="standard")
    singly = [prepared.preparer.transform(table.iloc[[row]])[0] for row in range(100)]
    np.testing.assert_allclose(singly, prepared.values[:100], atol=1e-9)


def test_penguins_get_their_own_label_back(shared_data):
    penguins = pd.read_csv(shared_data / "real" / "penguins.csv.gz")
    prepared = sw.prepare(penguins)
    swarm = sw.DatabionicSwarm(3, random_state=0).fit(prepared.values)
    labels = swarm.predict(prepared.preparer.transform(penguins[:50]))
    np.testing.assert_array_equal(labels, swarm.labels_[:50])


def test_batches_of_any_type(table, tmp_path):
    prepared, batch = sw.prepare(table), table[:40]
    batch.to_csv(tmp_path / "batch.csv", index=False)
    for data in (tmp_path / "batch.csv", pl.from_pandas(batch), batch.to_dict("records")):
        np.testing.assert_allclose(prepared.preparer.transform(data), prepared.values[:40])
    np.testing.assert_allclose(prepared.preparer.transform(batch.to_numpy()), prepared.values[:40])
    assert prepared.preparer.transform(table[:0]).shape == (0, len(prepared.features))


def test_text_is_read_as_in_the_fitted_table():
    table = pd.DataFrame(
        {"pay": ["1.234", "0,5", "2.000"], "day": ["01/02/2020", "25/02/2020", ""]}
    )
    prepared = sw.prepare(table, columns=["pay", "day"], scaling="none")
    assert prepared.preparer.transform(table[:1]).tolist() == [[1234, 18293]]
    np.testing.assert_array_equal(prepared.preparer.transform(table[2:]), prepared.values[2:])


def test_an_unseen_category_is_a_gap(table):
    preparer = sw.Preparer().fit(table)
    unseen, gaps = (table.assign(contract=cell, paperless=cell) for cell in ("lifetime", None))
    np.testing.assert_array_equal(preparer.transform(unseen), preparer.transform(gaps))


def test_a_faulty_batch_names_the_column(table):
    preparer = sw.Preparer().fit(table)
    with pytest.raises(ValueError, match=r"lacks 1 column .*'income'"):
        preparer.transform(table.drop(columns=["income", "secret"]))
    with pytest.raises(ValueError, match="'income' held numbers or dates, and now holds text"):
        preparer.transform(table.assign(income="plenty"))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"columns": ["year", "hobby", "width"]},
        {"roles": {"year": "category", "width": "number"}},
    ],
)
def test_prepared_is_rebuilt_from_the_state(table, options):
    first = sw.prepare(table, **options)
    again = prepare_with(restored(first.preparer), table)
    np.testing.assert_allclose(again.values, first.values)
    names = "columns usable_columns measured_columns notes method_notes roles left_out kinds levels"
    for name in (*names.split(), "name_column", "label_column", "features"):
        assert getattr(again, name) == getattr(first, name), name
    np.testing.assert_array_equal(*(p.original(p.usable_columns) for p in (first, again)))


def test_a_flag_with_a_code_for_gaps_is_rebuilt_as_a_flag():
    table = pd.DataFrame({"smokes": [0, 1, 99] * 20})
    assert prepare_with(sw.Preparer().fit(table), table).kinds == {"smokes": "flag"}


def test_a_small_batch_is_described_as_the_fitted_table(table):
    first = sw.prepare(table)
    batch = prepare_with(first.preparer, table[:3])
    np.testing.assert_allclose(batch.values, first.values[:3])
    assert [batch.kinds[name] for name in ("contract", "paperless")] == ["category", "flag"]


def test_a_damaged_state_is_refused(table):
    description, arrays = sw.Preparer().fit(table).state()
    with pytest.raises(ValueError, match="do not fit"):
        sw.Preparer.from_state(description, arrays | {"centre": np.zeros(1)})
    with pytest.raises(ValueError, match="not the state"):
        sw.Preparer.from_state({}, arrays)


def test_the_role_number_takes_values_plainly(table):
    names = ["width", "female", "year"]
    numbers = table[names].dropna()
    prepared = sw.prepare(
        numbers, columns=names, roles=dict.fromkeys(names, "number"), scaling="standard"
    )
    np.testing.assert_allclose(prepared.values, StandardScaler().fit_transform(numbers))


def test_only_leaves_no_trace_of_other_columns(table):
    table = table.copy()
    table.attrs["reading_notes"] = ["Skipped a secret."]
    prepared = sw.prepare(table)
    assert prepared.preparer.n_features_in_ == 10
    held = pickle.dumps((narrow := prepared.only([]), narrow.preparer))
    for trace in (b"secret", b"person", b"hobby", b"judo"):
        assert trace not in held


def test_points_in_the_tables_units():
    table, groups = subscribers()
    prepared = sw.prepare(table, scaling="balanced", weights={"income": 3})
    centres = [prepared.values[groups == group].mean(axis=0) for group in range(3)]
    points = prepared.to_table_units(centres)
    assert points.contract.tolist() == ["monthly", "yearly", "trial"]
    assert points.iloc[1, 4:].tolist() == ["yes", "no", "medium", 2008]
    np.testing.assert_allclose(points.width, [0, 10, 5], atol=0.4)
    for given in (points, points.to_numpy()):
        np.testing.assert_allclose(
            prepared.from_table_units(given)[:, :3], np.array(centres)[:, :3]
        )
    known = table.income.notna()
    np.testing.assert_allclose(
        prepared.to_table_units(prepared.values[known]).income, table.income[known]
    )


def test_sparse_rows_pass_through():
    X = sparse.random(20, 5, density=0.5, format="csr", random_state=0)
    prepared = sw.prepare(X)
    assert prepare_with(restored(prepared.preparer), X).values is X
    variances = X.toarray().var(axis=0)
    assert list(prepared.shares.values()) == pytest.approx(variances / variances.sum())


def test_prepare_does_not_wait_for_scikit_learn():
    code = "import sys, swarmwidgets as sw; sw.prepare([[1, 2], [3, None]]); print(*sys.modules)"
    assert "sklearn" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
