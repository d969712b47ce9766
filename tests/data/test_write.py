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


@pytest.mark.parametrize("suffix", [".gz", ".bz2", ".xz"])
def test_the_name_decides_the_compression(tmp_path, suffix):
    table, path = pd.DataFrame({"x": [1, 2]}), tmp_path / f"out.csv{suffix}"
    write_csv(table, path)
    pd.testing.assert_frame_equal(pd.read_csv(path), table)


def test_no_plain_text_is_written_under_the_name_of_an_archive(tmp_path):
    with pytest.raises(ValueError, match=r"Cannot write \.zip"):
        write_csv(pd.DataFrame({"x": [1]}), tmp_path / "out.zip")
