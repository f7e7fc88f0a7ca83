"""Files as people save them give the baskets of a clean one, or a message that names the cause."""

import bz2
import gzip
import json
import tempfile

import duckdb
import openpyxl
import pytest
from helpers import cli, query
from inputs import check, mined, notes, write

from sqlapriori import InputError, mine

BASKETS = [["thé", "bun"], ["thé", "a, b"], ["bun"], ["thé", "bun", '12" pie'], ["bun", "a, b"]]
QUOTED = [[f'"{i}"' if "," in i else i for i in basket] for basket in BASKETS]
LONG = "order_id,item,note\n" + "".join(f"{n},{i},\n" for n, b in enumerate(QUOTED) for i in b)
LINES = "".join(",".join(basket) + "\n" for basket in QUOTED)


def delimited(text, delimiter):
    return text.replace(",", delimiter).replace(f"a{delimiter} b", "a, b")


SAVINGS = {
    "plain": lambda text: text,
    "semicolons": lambda text: delimited(text, ";"),
    "tabs": lambda text: delimited(text, "\t"),
    "padded": lambda text: delimited(text, " , "),
    "declared separator": lambda text: "sep=;\n" + delimited(text, ";"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "bzip2": lambda text: bz2.compress(text.encode(), 1),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "mixed line ends": lambda text: text.replace("\n", "\r", 2).replace("\n", "\r\n", 2).rstrip(),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n  \n", 2) + ",,\n\n",
    "empty last column": lambda text: text.replace("\n", ",\n"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "other spellings": lambda text: text.replace("thé", " THE\u0301\u00a0", 1),
}


@pytest.mark.parametrize("text", [LONG, LINES], ids=["long", "lines"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_ways_to_save(tmp_path, text, saving):
    check(mined(input=write(tmp_path, SAVINGS[saving](text))), BASKETS)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Sales report,,\n\nStore:,North\n" + LONG, "2 heading lines"),
        (LONG + "Total,,12\n", "'Total,,12'"),
        (LONG.replace("3,thé", "order_id,item,note\n3,thé"), "1 repeat of the header"),
        (LONG.replace("2,bun,\n", "2,bun\n,,\n"), "1 row shorter"),
        (LONG + ",,\n", "1 blank row"),
        ("items\n" + LINES, "1 heading line"),
        ("".join(f"{n},{line}\n" for n, line in enumerate(LINES.splitlines())), "its id"),
    ],
)
def test_what_is_not_data_is_reported(tmp_path, text, note):
    result = mined(input=write(tmp_path, text))
    check(result, BASKETS)
    assert note in notes(result)


def test_headers_in_another_case(tmp_path):
    path = write(tmp_path, LONG.replace("order_id,item", " Order ID ,ITEM"))
    check(mined(input=path, basket="order_id", item="item"), BASKETS)


@pytest.mark.parametrize("layout", ["long", "lines"])
def test_codes_stay_as_typed_however_late_they_come(tmp_path, layout):
    odd = [["#2", "007", "7"], ["1E5", "10E4", "NA"], ["yes", "true"]]
    baskets = [odd[0], *[["1", "7"]] * 30_000, *odd]
    lines = [",".join(basket) for basket in baskets]
    if layout == "long":
        ids = [*range(1, 30_002), "007", "7.0", "#7"]
        lines = [
            "item,order_id",
            *(f"{i},{n}" for n, b in zip(ids, baskets, strict=True) for i in b),
        ]
    check(mined(input=write(tmp_path, "\n".join(lines))), baskets)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_an_accent_after_megabytes_of_ascii(tmp_path, encoding):
    text = ("p" * 999 + ",q\n") * 2500 + "Ã,£5\n" * 50
    path = write(tmp_path, text.encode(encoding))
    check(mined(input=path), [["p" * 999, "q"]] * 2500 + [["Ã", "£5"]] * 50)


def test_another_encoding(tmp_path):
    path = write(tmp_path, "хлеб,щи\nщи\n".encode("cp1251"))
    with pytest.raises(InputError, match="--encoding Windows-1251"):
        mined(input=path)
    check(mined(input=path, encoding="cp1251"), [["хлеб", "щи"], ["щи"]])


def test_loose_matching_shows_the_commonest_spelling(tmp_path):
    path = write(tmp_path, "order,item\n1,Milk\n1,milk \n2,Milk\n3,Milk\n3,tea\n")
    result = mined(input=path)
    check(result, [["Milk"], ["Milk"], ["Milk", "tea"]])
    assert "--item-match exact" in notes(result)
    check(mined(input=path, exclude=" MILK"), [[], [], ["tea"]])
    check(mined(input=path, item_match="exact"), [["Milk", "milk "], ["Milk"], ["Milk", "tea"]])


def test_tables_match_exactly_unless_asked():
    select = "FROM (VALUES (1, 'Tea'), (2, 'Tea'), (3, 'tea '), (4, ' ')) v(order_id, item)"
    check(mined(query=select), [["Tea"], ["Tea"], ["tea "], [" "]])
    check(mined(query=select, item_match="loose"), [["Tea"]] * 3 + [[]])


@pytest.mark.parametrize(
    ("text", "baskets"),
    [
        ("0 1 2 \n1  2\n3\n", [["0", "1", "2"], ["1", "2"], ["3"]]),
        ("I1,I2\nI2,I3\nI1,I3\n", [["I1", "I2"], ["I2", "I3"], ["I1", "I3"]]),
        ("p,q,r\nq,,\nr,p,\n", [["p", "q", "r"], ["q"], ["r", "p"]]),
        ('"p,q"\n"q"\n', [["p", "q"], ["q"]]),
        ('"p q,r"\np q\n"r,s"\n', [["p q", "r"], ["p q"], ["r", "s"]]),
        ("T1,p,q\nT2,q\nT3,p\n", [["p", "q"], ["q"], ["p"]]),
        ("Products\np + q\nq + r + p\nr\n", [["p", "q"], ["q", "r", "p"], ["r"]]),
        ("id,1,2\n0,p,q\n1,q,\n2,r,p\n", [["p", "q"], ["q"], ["r", "p"]]),
        ('p,"two\nlines"\np\n', [["p", "two\nlines"], ["p"]]),
        ("item 7,item 3\nitem 3,item 5\n", [["item 7", "item 3"], ["item 3", "item 5"]]),
        ("id,p,q\n,$,(kg)\n1,1,0\n2,0,0\n3,1,1\nTotal,2,1\n", [["p"], [], ["p", "q"]]),
        ("item,order\np,1\nTotal,1\n", [["p", "Total"]]),
        ('Date,Total,Stuff\n1,2.5,"p,q"\n2,1.5,"q,p"\nTotal,4,\n', [["p", "q"]] * 2),
        ("p,q,r\n1,0,1,\n0,1,0,\n1,1,0,\n", [["p", "r"], ["q"], ["p", "q"]]),
        ("a,b,\n1,p,\n1,q,\n2,q,\n3,p,\n3,q,\n", [["p", "q"], ["q"], ["p", "q"]]),
        ("Item 1,Item 2\np,q\nq\n", [["p", "q"], ["q"]]),
        ("0,1\np,q\nq,\n", [["p", "q"], ["q"]]),
        (",p,q\n0,True,False\n1,False,False\n2,True,True\n", [["p"], [], ["p", "q"]]),
        ("id,101,102\na,1,0\nb,0,0\nc,1,1\n", [["101"], [], ["101", "102"]]),
        ("Tea,tea,bun\n1,0,1\n0,1,0\n1,0,0\n", [["Tea", "bun"], ["Tea"], ["Tea"]]),
        ('order_id,items\n1,"p, q"\n2,q\n3,\n', [["p", "q"], ["q"], []]),
        ("order item\n1 p\n1 q\n2 q\n", [["p", "q"], ["q"]]),
    ],
)
@pytest.mark.slow
def test_layouts_of_text(tmp_path, text, baskets):
    check(mined(input=write(tmp_path, text)), baskets)


def test_a_long_file_without_a_header_is_not_guessed(tmp_path):
    path = write(tmp_path, "1,p\n1,q\n2,q\n3,r\n")
    with pytest.raises(InputError, match="--basket column1 --item column2"):
        mined(input=path)
    check(mined(input=path, basket="column1", item="column2"), [["p", "q"], ["q"], ["r"]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("order,item\n1,p\n2,a, b\n", "Line 3 of .* has 3 cells"),
        ('order,item\n1,p\n2,"open\n3,q\n', "Line 3 of .* unclosed quote"),
        ('p,q\n"open,q\np\n', "Line 2 of .* unclosed quote"),
        ("Sales report\n\n" + LINES, "Line 1 looks like a title"),
        ("a,b,c\n" + "".join(f"x{n},x{n + 1},y\n" for n in range(30)), "--layout lines"),
        (gzip.compress(LONG.encode())[:-12], "cut short"),
        (b"\x81\x8d\xff", "--encoding"),
        (b"PAR1 and no more", "Parquet"),
        (b"PK\x03\x04 and no more", "workbook"),
        ('{"items": ["p"]}\n{"items": [', "not JSON"),
    ],
    ids=range(11),
)
def test_faults_are_named_and_leave_nothing_behind(tmp_path, monkeypatch, content, message):
    path = write(tmp_path, content)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(InputError, match=message):
        mine(tmp_path / "new.duckdb", input=path)
    assert list(tmp_path.iterdir()) == [path]


def test_wrong_paths(tmp_path):
    path = write(tmp_path, LONG)
    for options, message in [
        ({"input": tmp_path / "sale.csv"}, "Did you mean .*sales.csv"),
        ({"input": tmp_path}, r"is a folder.*\*.csv"),
        ({"db": path}, "--input"),
        ({"input": path, "encoding": "klingon"}, "--encoding"),
        ({"input": tmp_path / "*.csv", "to": path}, "destroy"),
    ]:
        with pytest.raises(InputError, match=message):
            mine(**options)


SALES = """Invoice;Day;Code;Quantity;Price
007;30.01.2026;01;10;1.200,50
007;30.01.2026;1;9;0,25
7;02.02.2026;1;-1;n/a
8;03.02.2026;01;2;3
"""


@pytest.mark.parametrize(
    ("options", "baskets"),
    [
        ({"where": "quantity > 0"}, [["01", "1"], ["01"]]),
        ({"where": "Quantity > Price"}, [["1"]]),
        ({"where": "Day >= '2026-02-01'"}, [["1"], ["01"]]),
        ({"where": "Day LIKE '30.%' AND Quantity >= 10"}, [["01"]]),
        ({"where": "Invoice = '007'"}, [["01", "1"]]),
        ({"where": "Invoice > 7 -- a comment"}, [["01"]]),
        ({"items_where": "Quantity > 2"}, [["01", "1"], [], []]),
    ],
)
def test_conditions_see_numbers_and_dates(tmp_path, options, baskets):
    check(mined(input=write(tmp_path, SALES), item="Code", keep_returns=True, **options), baskets)


def test_value_from_text(tmp_path):
    result = mine(
        input=write(tmp_path, SALES), item="Code", value="price", min_count=1, keep_returns=True
    )
    assert {float(value) for (value,) in result.rules.select("value").fetchall()} == {1200.75}
    assert "no number on 1 line" in notes(result)


@pytest.mark.parametrize(
    ("cell", "options", "message"),
    [
        ("two", {"value": "x"}, "'two', which is not a number"),
        ("two", {"where": "x > 0"}, "'two', which is not a number"),
        ("1,200", {"value": "x"}, "decimals or thousands"),
        ("01/02/2026", {"where": "x > '2026-01-15'"}, "the day or the month"),
    ],
)
def test_unclear_numbers_and_dates_are_refused(tmp_path, cell, options, message):
    with pytest.raises(InputError, match=message):
        mined(input=write(tmp_path, f"order;item;x\n1;p;{cell}\n1;q;\n"), **options)


def test_several_files(tmp_path):
    write(tmp_path, "order,item\n1,p\n1,q\n", "a.csv")
    write(tmp_path, "Title\nITEM;Order\nq;1\nr;2\n".encode("utf-16"), "b.csv")
    write(tmp_path, "", "c.csv")
    pattern = tmp_path / "*.csv"
    assert "--basket order --basket filename" in notes(mined(input=pattern))
    check(mined(input=pattern, basket=["order", "filename"]), [["p", "q"], ["q"], ["r"]])
    write(tmp_path, "order,sku\n1,p\n", "d.csv")
    with pytest.raises(InputError, match=r"d\.csv does not have the columns"):
        mined(input=pattern)


def test_parquet_in_a_folder_with_an_odd_name(tmp_path):
    folder = tmp_path / "it's [1]"
    folder.mkdir()
    duckdb.sql("SELECT 1 AS order_id, unnest([7, 8]) AS sku").to_parquet(str(folder / "a.pq"))
    check(mined(input=folder / "a.pq"), [[7, 8]])


@pytest.mark.parametrize(
    ("records", "baskets"),
    [
        ([{"id": n, "items": basket} for n, basket in enumerate(BASKETS)], BASKETS),
        (BASKETS, BASKETS),
        ([{"items": [7, "007"]}, {"items": []}], [["7", "007"], []]),
        ([{"order": 1, "sku": f"01-02-0{n}"} for n in (3, 4)], [["01-02-03", "01-02-04"]]),
    ],
)
def test_json_lines(tmp_path, records, baskets):
    check(mined(input=write(tmp_path, "\n".join(map(json.dumps, records)), "a.jsonl")), baskets)


@pytest.mark.parametrize(
    ("late", "baskets"),
    [
        ({"sku": 0.49}, [[0.49]]),
        ({"sku": "1E5"}, [["1E5"]]),
        ({"sku": 2**64}, [[str(2**64)]]),
        ({"sku": 8, "qty": -1}, []),
    ],
)
def test_a_late_record_of_json_that_differs(tmp_path, late, baskets):
    records = [{"sku": 7}] * 25_000 + [late]
    lines = (json.dumps({"order": n} | record) for n, record in enumerate(records))
    usual = "7" if baskets and isinstance(baskets[0][0], str) else 7
    path = write(tmp_path, "\n".join(lines), "a.jsonl")
    check(mined(input=path), [[usual]] * 25_000 + baskets)


@pytest.mark.parametrize("saving", ["BOM", "UTF-16", "gzip", "Windows-1252"])
def test_ways_to_save_json(tmp_path, saving):
    text = "\n".join(json.dumps({"items": each}, ensure_ascii=False) for each in BASKETS)
    check(mined(input=write(tmp_path, SAVINGS[saving](text), "a.jsonl")), BASKETS)


def test_workbooks(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    rows = [["Sales"], [], [None, "Order", "Item"], [None, 1, 7], [None, 1.0, "007"], [None, 2, 7]]
    for title in ("2025", "2026"):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        book.save(tmp_path / f"{title}.xlsx")
    check(mined(input=tmp_path / "2025.xlsx"), [["7", "007"], ["7"]])
    with pytest.raises(InputError, match="xlsx#2026"):
        mined(input=tmp_path / "2026.xlsx")
    both = mined(input=tmp_path / "2026.xlsx#20*", basket=["filename", "Order"])
    check(both, [["7", "007"], ["7"]] * 2)


def test_standard_input_into_a_new_database(tmp_path):
    done = cli("run", "--input", "-", "--db", tmp_path / "new.duckdb", "--min-count", 3, input=LONG)
    assert done.returncode == 0, done.stderr
    stored = query(tmp_path / "new.duckdb", "SELECT items, support_count FROM apriori_itemsets")
    assert sorted(stored) == [(["bun"], 4), (["thé"], 3)]
    assert len(query(tmp_path / "new.duckdb", "SHOW TABLES")) == 5
