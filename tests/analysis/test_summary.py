import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from swarmwidgets.analysis.summary import cluster_summary
from swarmwidgets.data.prepare import prepare
from tests.data.tables import subscribers


def test_typical_values_are_in_the_tables_units():
    table, labels = subscribers()
    table["joined"] = pd.Timestamp("2020-01-01") + pd.to_timedelta(labels, "D")
    labels[:5] = -1
    summary = cluster_summary(prepare(table), labels)
    assert summary.index.tolist() == [0, 1, 2, -1]
    assert summary["size"].tolist() == [np.sum(labels == label) for label in summary.index]
    assert summary.income.to_dict() == table.income.groupby(labels).median().to_dict()
    assert summary.loc[1, "contract":"year"].tolist() == ["yearly", "yes", "no", "medium", 2008]
    assert summary.joined[2] == pd.Timestamp("2020-01-03")
    assert "secret" not in summary


def test_a_column_called_size_and_a_cluster_without_values():
    summary = cluster_summary(prepare({"size": [1.5, 2.5, None]}), [0, 0, 1])
    np.testing.assert_array_equal(summary[["size_", "size"]], [[2, 2], [1, np.nan]])


def test_sparse_input_and_wrong_labels():
    prepared = prepare(sparse.csr_array([[0, 2.0], [0, 4], [5, 0]]))
    assert cluster_summary(prepared, [0, 0, 1]).to_numpy().tolist() == [[2, 0, 3], [1, 5, 0]]
    with pytest.raises(ValueError, match="each of 3 rows"):
        cluster_summary(prepared, [0, 1])
