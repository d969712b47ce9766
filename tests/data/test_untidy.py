"""Files that are easily misread give the clean table, or say why not."""

import io
import zipfile

import numpy as np
import pandas as pd
import pytest

from swarmwidgets.data.cells import describe_text, parse_dates, parse_numbers, text_columns
from swarmwidgets.data.read import read_table

COUNTS = [[f"G{row}", 3 * row % 7, 5 * row % 11, 20 + 7 * row % 13] for row in range(1, 21)]
MEASURES = [[name, a + 0.5, b + 0.25, c + 0.75] for name, a, b, c in COUNTS]


def lines(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def read(text, **options):
    return read_table(io.BytesIO(text.encode()), **options)


def notes(table):
    return " ".join(table.attrs["reading_notes"])


def cells(table):
    return table.to_numpy().tolist()


@pytest.mark.parametrize("rows", [COUNTS, MEASURES])
@pytest.mark.parametrize(
    "header", ["country,2023,2022,2021", "Land,2021,2023,2022", "gene,0,4,24", "dose,0.1,1,10"]
)
def test_numbers_can_be_names(header, rows):
    table = read(header + "\n" + lines(rows))
    assert (list(table), cells(table)) == (header.split(","), rows)
    assert "header=False" in notes(table)


@pytest.mark.parametrize(
    "rows", [COUNTS, MEASURES, [[1990 + row, 2020 - row] for row in range(9)]], ids=len
)
def test_a_first_row_like_the_others_is_data(rows):
    assert cells(read(lines(rows))) == rows


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("k,Sales,,Cost\n,2020,2021,2020", "k,Sales 2020,Sales 2021,Cost 2020"),
        ("k,Sales,,Cost\n,net,gross,net", "k,Sales net,Sales gross,Cost net"),
        (",A,A,B\n,x,y,x", "Unnamed: 0,A x,A y,B x"),
        (",Sales,,\nk,net,net,tax", "k,Sales net,Sales net (2),Sales tax"),
        ('id,Q1,Q2,Q3\nWho?,"Age, in years",Pets?,Cars?', "id,Q1,Q2,Q3"),
        ("id,Q1,Q2,Q3\nWho?,Age?,Pets?,Cars?\n{a},{b},{c},{d}", "id,Q1,Q2,Q3"),
        ("Exported by,Ann\n,a,b,c", "Unnamed: 0,a,b,c"),
    ],
)
def test_several_header_rows(header, names):
    table = read(header + "\n" + lines(MEASURES))
    assert (list(table), cells(table)) == (names.split(","), MEASURES)
    assert notes(table)


def test_repeated_names_do_not_make_a_header_of_the_first_record():
    assert len(read("a,a,b,b\n0,0,1,1\n" + "1,0,1,0\n" * 8)) == 9


def test_header_rows_can_be_counted():
    text = "a,b\nc,d\nx,y\nz,w\n"
    assert read(text, header=2).to_dict("list") == {"a c": ["x", "z"], "b d": ["y", "w"]}
    assert len(read("k,a,b,c\n,cm,kg,s\n" + lines(COUNTS), header=1)) == 21
    with pytest.raises(ValueError, match="count of rows"):
        read(text, header=-1)


@pytest.mark.parametrize("row", ["G0,unknown,unknown,unknown", "G0,<5,<2,<3", "G0,,,", ",1,2,3"])
def test_a_first_record_with_gaps_is_no_header(row):
    assert len(read(f"k,a,b,c\n{row}\n" + lines(MEASURES))) == 21


SUMS = np.sum([row[1:] for row in COUNTS], axis=0)
TOTAL, MEAN = lines([["Total", *SUMS]]), lines([["Average", *(SUMS / len(COUNTS)).round(1)]])


@pytest.mark.parametrize(
    "footer",
    [
        TOTAL + MEAN,
        MEAN + TOTAL + "Max,6,10,32\n",
        MEAN,
        "Source: ONS\n",
        "Source: ONS, 2021\n",
        "* provisional,,,\n",
        TOTAL + "Figures for the last year are estimates\n",
    ],
)
def test_footers(footer):
    table = read("k,a,b,c\n" + lines(COUNTS) + footer)
    assert cells(table) == COUNTS
    assert "Skipped" in notes(table)


@pytest.mark.parametrize("row", ["Zimbabwe,,,", "Max,6,10,32", "Alien: Covenant,1,2,3"])
def test_a_last_record_is_no_footer(row):
    assert len(read("k,a,b,c\n" + lines(COUNTS) + row)) == 21


def test_the_shared_samples(shared_data):
    def sample(name):
        return read_table(shared_data / "untidy" / name)

    assert list(sample("years.csv")) == ["Region", "2022", "2021", "2020"]
    two = sample("two.csv")
    assert list(two) == ["Region", "Sales 2020", "Sales 2021", "Cost 2020", "Cost 2021"]
    assert len(two) == 60
    assert cells(sample("foot.csv"))[-1] == [56, 61482, 6]
    assert sample("total_avg.xlsx").shape == (240, 4)
    book = sample("summary_first.xlsx")
    assert (book.attrs["sheets"], book.attrs["sheet"]) == (["Summary", "Data"], "Data")


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize("strays", [('"', '"'), ('"big', 'inch"'), ('"a', '"b'), ('"a', "b")])
@pytest.mark.parametrize("above", [0, 30])
def test_stray_quotes_swallow_no_rows(separator, strays, above):
    rows = [list(row) for row in COUNTS * (above + 1)]
    rows[-16][0], rows[-6][0] = strays
    table = read(lines([list("kabc"), *rows], separator))
    assert (cells(table), notes(table)) == (rows, "")


@pytest.mark.parametrize("cell", ["Main St, 5\nTown, X", "a\n" * 300 + "b"], ids=len)
def test_a_cell_of_several_lines_stays_one(cell):
    table = read(f'k,address,x\nAnn,Oslo,1\nBob,"{cell}",3\n')
    assert cells(table) == [["Ann", "Oslo", 1], ["Bob", cell, 3]]
    assert "line 3" in notes(table)


GAPPED = pd.DataFrame(dict.fromkeys("ab", (0.5, 1.5, np.nan, 2.5)))


@pytest.mark.parametrize("text", [GAPPED.to_csv(index=False), "a\n0.5\n1.5\n\n2.5\n"])
def test_an_empty_row_that_may_be_a_spacer_is_reported(text):
    table = read(text)
    assert table.a.tolist() == [0.5, 1.5, 2.5]
    assert "1 empty row, so the rows from number 3 on have moved up" in notes(table)


@pytest.mark.parametrize("rows", [[0, 1, 2, 3], [0, 1, 3, 2], [2, 0, 1, 3], [0, 1, 2, 3] * 900])
@pytest.mark.parametrize(("columns", "index"), [(["a"], False), (["a", "b"], True)])
def test_an_empty_row_that_the_file_shows_to_be_data_keeps_its_place(rows, columns, index):
    written = GAPPED.loc[rows, columns].reset_index(drop=True)
    table = read(written.to_csv(index=index))
    pd.testing.assert_frame_equal(table[columns], written)
    assert not notes(table)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("p,1", ["p", 1, -1, -1]),
        ('"p,q",1,2', ["p,q", 1, 2, -1]),
        ("p,1,2,3,", ["p", 1, 2, 3]),
        (",NA,NA,NA", [-1, -1, -1, -1]),
        ('"p\nq",1,2,3', ["p\nq", 1, 2, 3]),
        ('"p ""q""", 1, 2, 3', ['p "q"', 1, 2, 3]),
    ],
)
def test_an_irregular_line_in_a_long_file(line, row, end):
    text = "k,a,b,c\n" + lines(COUNTS * 30) + line + "\n" + lines(COUNTS * 30)
    table = read(text.replace("\n", end))
    assert cells(table.astype(object).where(table.notna(), -1)) == [*COUNTS * 30, row, *COUNTS * 30]


def test_a_long_file_of_aligned_columns_with_a_footer():
    text = "".join("{:>5} {:6} {:<6} {:<6}\n".format(*row) for row in ["kabc", *COUNTS * 60])
    table = read(text + "\nSource: us\n")
    assert cells(table) == COUNTS * 60
    assert table.a.dtype == np.int64


def test_rows_that_start_like_a_comment_are_data():
    assert cells(read("colour,a\n#ff0000,1\n#00ff00,2\n")) == [["#ff0000", 1], ["#00ff00", 2]]


def test_true_and_false_are_booleans():
    table = read("a,b,c\nTrue,FALSE,1\nFalse,,2\n")
    assert (table.a.tolist(), table.a.dtype, table.b[0]) == ([True, False], bool, False)


def test_a_total_that_does_not_add_up_is_kept_with_a_note():
    table = read("k,a,b,c\n" + lines(COUNTS) + "Total,900,900,900\n")
    assert len(table) == 21
    assert "does not add up" in notes(table)


def test_long_keys_with_a_gap_stay_distinct():
    keys = read("key,a\n123456789012345678,1\n,2\n123456789012345679,3\n").key
    assert keys.dropna().tolist() == [123456789012345678, 123456789012345679]


@pytest.mark.parametrize("above", [3, 3000])
def test_a_cell_means_the_same_far_down(above):
    assert read("zip,a\n" + "10001,1\n" * above + "00501,2\n").zip.iloc[-1] == "00501"
    assert read("a;b\n" + "1,5;1\n" * above + "1.234;2\n").a.iloc[-1] == 1234
    assert read("a;b\n" + "7;1\n" * above + "1.234;0,5\n").a.iloc[-1] == 1234
    assert read("a,b\n" + "0.5,1\n" * above + "NA,NA\n").shape == (above + 1, 2)
    with pytest.raises(ValueError, match="could be"):
        read("a;b\n" + "7;1\n" * above + "1.234;2\n")


def test_decimal_commas_with_gaps_in_a_long_file():
    table = read("a;b\n" + "1,5;NA\n;-0,25\n" * 2000)
    np.testing.assert_array_equal(table, [[1.5, np.nan], [np.nan, -0.25]] * 2000)


def test_floats_come_back_to_the_last_bit():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(300, 2)), columns=["a", "b"])
    for footer in ("", "Source: us\n"):
        assert cells(read(table.to_csv(index=False) + footer)) == cells(table)


@pytest.mark.parametrize("encoding", ["utf-8", "cp-1251x", "ascii"])
def test_a_given_encoding_is_strict(encoding):
    with pytest.raises(ValueError, match=f"encoding='{encoding}' does not fit"):
        read_table(io.BytesIO("город,x\nМосква,1\n".encode("cp1251")), encoding=encoding)


@pytest.mark.parametrize("word", ["£12", "Tromsø", "Genève", "m²"])
@pytest.mark.parametrize(
    ("encoding", "named"), [("cp1252", "windows-1252"), ("utf-16", "utf-16"), ("utf-8-sig", None)]
)
def test_a_note_names_any_encoding_but_utf8(word, encoding, named):
    table = read_table(io.BytesIO(f"k,x\n{word},1\nb,2\n".encode(encoding)))
    assert table.k[0] == word
    assert named in notes(table) if named else not notes(table)


@pytest.mark.parametrize("text", ['"a","b"\n"p",1.5,2\n"q",3,5\n', "a,b\n1,1.5,2\n2,3,5\n"])
def test_row_names_as_r_writes_them(text):
    assert read(text).iloc[:, 1:].to_dict("list") == {"a": [1.5, 3], "b": [2, 5]}


@pytest.mark.parametrize(
    ("header", "separator", "name"),
    [
        ("% 9\t1\t2\n% Nr\ta\tb", "\t", "a"),
        ("% 9 1 2\n% Nr a b", "\t", "a"),
        ("%  9 \t 1\t2 \t\n\n% Nr\tleaf length\tb\t", "\t", "leaf length"),
        ("% 9\t1\t2\n% Nr\tleaf length\tb", " ", "leaf length"),
    ],
)
def test_lrn_headers(header, separator, name):
    rows = [[7, 1.5, 2], [9, 2.5, 1]]
    table = read(f"% 2 \n%  3\n{header}\n" + lines(rows, separator))
    assert (list(table), cells(table)) == (["Nr", name, "b"], rows)
    assert (table.attrs["key_column"], table.attrs["ignored_columns"]) == ("Nr", ["b"])


@pytest.mark.parametrize(
    ("text", "kind"),
    [('[{"a": 1}]', "JSON"), ('{\n "a": [1]\n}', "JSON"), ("[1, 2]", "JSON"), ("<html>", "HTML")],
)
def test_other_text_formats_are_named(text, kind):
    with pytest.raises(ValueError, match=f"It is {kind}"):
        read(text)


@pytest.mark.parametrize(
    ("member", "reason"), [("manifest.json", "open it with sw.load"), ("t.csv", "zip archive")]
)
def test_archives_are_named(member, reason):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(member, "{}")
    with pytest.raises(ValueError, match=reason):
        read_table(io.BytesIO(file.getvalue()))


@pytest.mark.parametrize("values", [[1j, 2], [b"\xff\xfe", b"\x80"]])
def test_complex_numbers_and_bytes_are_not_numbers(values):
    table = pd.DataFrame({"a": values}, dtype=object)
    assert list(text_columns(table)) == ["a"]
    assert (parse_numbers(table), parse_dates(table.a)) == ({}, None)
    assert describe_text(table.a) == "text"
