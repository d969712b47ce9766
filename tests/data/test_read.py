import gzip
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swarmwidgets.data import read
from swarmwidgets.data.prepare import prepare
from swarmwidgets.data.read import read_table

CLEAN = pd.DataFrame(
    {
        "town": ["Zürich", "São Paulo", "NA", "Malmö"],
        "people": [421878, 12325232, 950, 1200],
        "rain": [1134.5, -0.25, np.nan, 602.0],
    }
)
HEADER = "town,people,rain\n"
ROWS = "Zürich,421878,1134.5\nSão Paulo,12325232,-0.25\nNA,950,\nMalmö,1200,602.0\n"
PLAIN = HEADER + ROWS
GERMAN = (
    "town;people;rain\n"
    "Zürich;421.878;1.134,5\nSão Paulo;12.325.232;-0,25\nNA;950;\nMalmö;1.200;602\n"
)


def read_text(text, encoding="utf-8", **options):
    return read_table(io.BytesIO(text.encode(encoding)), name="t.csv", **options)


def workbook(**sheets):
    file = io.BytesIO()
    with pd.ExcelWriter(file) as writer:
        for name, rows in sheets.items():
            pd.DataFrame(map(pd.Series, rows)).to_excel(
                writer, sheet_name=name, header=False, index=False
            )
    return io.BytesIO(file.getvalue())


def assert_clean(table):
    pd.testing.assert_frame_equal(table, CLEAN, check_dtype=False, check_exact=True)
    assert [dtype.kind in "if" for dtype in table.dtypes] == [False, True, True]


SAVED = {
    "plain": PLAIN,
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", "|"),
    "spaces after commas": PLAIN.replace(",", ", "),
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r"),
    "decimal commas": PLAIN.replace(",", ";").replace(".", ","),
    "thousands points": GERMAN,
    "thousands spaces": GERMAN.replace(".", "\u202f"),
    "thousands commas": GERMAN.translate(str.maketrans(".,;", ",.\t")),
    "declared separator": "sep=;\n" + GERMAN,
    "titles": "Rain, by town\n\nYear,2020\n,,\n" + PLAIN,
    "comments": "# made by hand, twice\n" + HEADER + "# north\n" + ROWS,
    "units": HEADER + ",(count),mm\n" + ROWS,
    "empty rows": "\n" + PLAIN.replace("\nNA", "\n,,\n  \n\nNA") + ",,\n",
    "separator at line ends": PLAIN.replace("\n", ",\n"),
    "total": PLAIN + "Total,12749260,1736.25\n",
    "footnote": PLAIN + "\nSource: a gauge\n",
    "header again": PLAIN.replace("\nNA", "\n" + HEADER + "NA"),
    "missing mark": PLAIN.replace("950,", "950,#N/A"),
    "accounting": PLAIN.replace("-0.25", "($0.25)").replace("1134.5", '"$1,134.50"'),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_table(form):
    assert_clean(read_text(SAVED[form]))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_character_sets(encoding):
    assert_clean(read_text(PLAIN, encoding))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lo", "So"]), min_size=1, max_size=12))
def test_utf8_text_is_never_altered(word):
    assert read_text(f"name,x\nw{word},1\nb,2\n").name[0] == f"w{word}"


def test_a_named_character_set():
    content = io.BytesIO("город,x\nМосква,1\n".encode("cp1251"))
    assert read_table(content, encoding="cp1251").iloc[0].to_dict() == {"город": "Москва", "x": 1}


def test_compressed_and_parquet_files(tmp_path):
    (tmp_path / "t.CSV.gz").write_bytes(gzip.compress(PLAIN.encode()))
    assert_clean(read_table(tmp_path / "t.CSV.gz"))
    CLEAN.set_axis(list("abcd")).to_parquet(tmp_path / "t.parquet")
    table = read_table(str(tmp_path / "t.parquet"))
    assert list(table.index) == list("abcd")
    assert_clean(table.reset_index(drop=True))


def test_workbook_with_a_cover_a_title_and_numbers_as_text():
    rows = [["Rain report"], [], list(CLEAN), *CLEAN.to_numpy().tolist()]
    rows[3][1], rows[4][1] = "421,878", "12,325,232"
    sheets = {"Cover": [["Read me"]], "Data": rows, "More": [["a"], [1]]}
    table = read_table(workbook(**sheets))
    assert_clean(table)
    assert "Read the sheet Data, not Cover and More." in prepare(table).notes
    assert read_table(workbook(**sheets), sheet="More").a.tolist() == [1]
    with pytest.raises(ValueError, match="only Cover, Data and More"):
        read_table(workbook(**sheets), sheet="data")


def test_both_covid_files_hold_the_same_numbers(shared_data):
    text, book = (
        read_table(shared_data / "covid" / f"Covid19data_16April2020.{kind}")
        for kind in ("csv", "xlsx")
    )
    assert text.shape == (212, 14)
    assert text.Country.tolist() == book.Country.tolist()
    assert "Curaçao" in set(text.Country)
    assert text.TotalTests[1] == 4558
    np.testing.assert_array_equal(
        text.iloc[:, 3:].to_numpy(float), book.iloc[:, 1:].to_numpy(float)
    )
    np.testing.assert_array_equal(prepare(text).values, prepare(book).values)


LRN = (
    "# a comment\n% 3\n% 5\n% 9\t1\t1\t0\t3\n% Nr1\ta\tb\tspare\tkind\n"
    "7\t1.5\t2\t0\t1\n9\tNaN\t3\t8\t2\n4\t2.5\t1\t1\t2\n"
)


@pytest.mark.parametrize("separator", ["\t", " "])
def test_lrn_column_types_decide_the_features(separator):
    prepared = prepare(read_text(LRN.replace("\t", separator)))
    assert list(prepared.table) == ["Nr1", "a", "b", "spare", "kind"]
    assert (prepared.columns, prepared.label_column) == (["a", "b"], "kind")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n3,5\n", {"x1": [1, 3], "x2": [2, 5]}),
        ("1.5  2\n 3 5\n", {"x1": [1.5, 3], "x2": [2, 5]}),
        ("# a b\n1 2\n3 5\n", {"a": [1, 3], "b": [2, 5]}),
        ("#,a\n1,2\n3,5\n", {"#": [1, 3], "a": [2, 5]}),
        ("% up,a\n1,2\n3,5\n", {"% up": [1, 3], "a": [2, 5]}),
        ("0,1\n7,2\n3,5\n", {"0": [7, 3], "1": [2, 5]}),
        ("p,2019,2020\nq,7,2\nr,3,5\n", {"p": ["q", "r"], "2019": [7, 3], "2020": [2, 5]}),
        ("p,7,2\nq,3,5\n", {"x1": ["p", "q"], "x2": [7, 3], "x3": [2, 5]}),
        (",a\n0,7\n1,3\n", {"Unnamed: 0": [0, 1], "a": [7, 3]}),
        ('"a"\t"b"\n"p"\t1\t2\n"q"\t3\t5\n', {"Unnamed: 0": ["p", "q"], "a": [1, 3], "b": [2, 5]}),
        ("a\n1,5\n2,25\n", {"a": [1.5, 2.25]}),
        ("the weight\n1.5\n2\n", {"the weight": [1.5, 2]}),
        ("a,a\n1,2\n", {"a": [1], "a (2)": [2]}),
        ("a,b\n1.234,2\n5.678,3\n", {"a": [1.234, 5.678], "b": [2, 3]}),
        ("zip,a\n00501,7%\n10001,12.5 %\n", {"zip": ["00501", "10001"], "a": [0.07, 0.125]}),
        ("id,a\n9007199254740993,1\n2,2\n", {"id": [9007199254740993, 2], "a": [1, 2]}),
        ("k,a\nx,1\ny,2\nTotal,9\n", {"k": ["x", "y", "Total"], "a": [1, 2, 9]}),
        ('k,a\n"x\n\ny",1\nz,2\n', {"k": ["x\n\ny", "z"], "a": [1, 2]}),
    ],
)
def test_headers_and_cells(text, expected):
    assert read_text(text).to_dict("list") == expected


@pytest.mark.parametrize("row", ["NaN,NaN", "-,-", "1,"])
def test_a_row_of_missing_values_is_kept(row):
    assert len(read_text(f"a,b\n{row}\n1,2\n3,4\n5,6\n")) == 4 - (row == "-,-")
    assert len(read_text(f"a,b\n1,2\n{row}\n3,4\n5,6\n")) == 4


@pytest.mark.parametrize(
    "date", ["2020-02-23", "2020/02/23", "23.02.2020", "2/23/2020", "23 Feb 2020"]
)
def test_dates(date):
    assert read_text(f"when,a\n{date},1\n").when[0] == pd.Timestamp(2020, 2, 23)


def test_a_date_that_could_be_two_stays_text_and_says_so():
    notes = prepare(read_text("when,a\n01/02/2020,1\n03/04/2020,5\n")).notes
    assert "could start with the day or the month" in " ".join(notes)


@pytest.mark.parametrize(
    ("cells", "point", "comma"),
    [("1,234;7", 1234, 1.234), ("1.234;7", 1.234, 1234), ("2.160\t7", 2.16, 2160)],
)
def test_ambiguous_numbers_are_refused_until_the_mark_is_given(cells, point, comma):
    text = f"a{cells[5]}b\n{cells}\n784{cells[5]}8\n"
    with pytest.raises(ValueError, match=f"column 'a', '{cells[:5]}' could be"):
        read_text(text)
    assert read_text(text, decimal=".").a[0] == point
    assert read_text(text, decimal=",").a[0] == comma


def test_thousands_separators_far_down_a_long_file():
    table = read_text("a\tb\n" + "5\t0.5\n" * 1000 + "1,234\t0.5\n")
    assert table.a.iloc[-1] == 1234


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n", "no rows"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Line 3 has 3 cells"),
        (b"a,b\n1,5,2\n3,5,4\n", "Line 2 has 3 cells"),
        (b"a,b\n" + b"1,2\n" * 500 + b"3,4,5\n", "Line 502 has 3 cells"),
        (b"a,b\n" + b"1,2\n" * 500 + b"3,4,5,6\n", "Line 502 has 4 cells"),
        (b'a,b\n1,2\n3,4\n"5,6\n7,8\n', "line 4 never closes"),
        (LRN.encode().rsplit(b"4\t2.5")[0], "announces 3 rows, but it has 2"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"PAR1\0\0\0 cut short", "damaged Parquet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_file_and_the_cause(content, cause):
    with pytest.raises(ValueError, match=f"Cannot read mine.dat.*{cause}"):
        read_table(io.BytesIO(content), name="mine.dat")


def test_the_size_limit_holds_after_decompression(monkeypatch):
    monkeypatch.setattr(read, "MAX_BYTES", 1000)
    with pytest.raises(ValueError, match="larger than"):
        read_table(io.BytesIO(gzip.compress(b"1,2\n" * 300)), name="t.csv.gz")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(*[st.floats(-1e30, 1e30)] * 2), min_size=1, max_size=6),
    st.sampled_from([(",", "."), ("\t", "."), (";", ","), ("\t", ",")]),
)
def test_floats_come_back(rows, marks):
    table = pd.DataFrame([*rows, (0.5, 0.25)], columns=["a", "b"])
    text = table.to_csv(index=False, sep=marks[0], decimal=marks[1])
    np.testing.assert_allclose(read_text(text).to_numpy(), table.to_numpy(), rtol=1e-12, atol=1e-15)
