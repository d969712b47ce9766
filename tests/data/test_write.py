import csv
import io

import pandas as pd
import pytest

from swarmwidgets.data.read import read_table
from swarmwidgets.data.write import csv_text, write_csv


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "  =1", "＝1"])
def test_formulas_become_text_in_cells_headers_and_index(text):
    table = pd.DataFrame(
        {text: [text], "kind": pd.Categorical([text])}, index=pd.Index([text], name=text)
    )
    safe = "'" + text
    assert list(csv.reader(io.StringIO(csv_text(table)))) == [[safe, safe, "kind"], [safe] * 3]
    assert table.iloc[0, 0] == text


def test_ordinary_values_come_back_unchanged(tmp_path):
    table = pd.DataFrame({"town": ["Malmö", 'a "b", c'], "x": [-0.1, None], "cluster": [-1, 2]})
    write_csv(table, tmp_path / "out.csv")
    pd.testing.assert_frame_equal(read_table(tmp_path / "out.csv"), table)
