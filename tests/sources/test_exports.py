"""Exports of order lines, in their many forms, give the same six baskets, or ask."""

import json
import sqlite3

import duckdb
import pandas as pd
import pytest
from exports import BASKETS, LINES, as_csv, first_offer
from helpers import itemsets_of
from inputs import check, mined, notes, write

from sqlapriori import InputError, export


def web_shop(receipt):
    header = "Name,Email,Financial Status,Total,Created at,Lineitem quantity,Lineitem name,"
    header += "Lineitem price,Lineitem sku,Vendor,Id,Source,Receipt Number"
    rows = [
        [
            *(f"#100{n}", f"c{n % 3}@example.com", "" if k else "paid", "" if k else 3.5 * n),
            *(f"2026-03-0{n} 10:00:00 +0100", 1, item, "3.20", "" if item == "tea" else item[0]),
            *(item[1], *(["", "", ""] if k else [5500 + n, "web", receipt(n)])),
        ]
        for n, k, item in LINES
    ]
    return as_csv(header, rows)


@pytest.mark.parametrize("receipt", [lambda n: "", lambda n: f"#1-{n}" * (n % 2)])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"where": "\"Financial Status\" = 'paid' AND Total > 1 AND \"Created at\" > '2026-02-28'"},
        {"by": "Source"},
        {"by": "Total > 0"},
    ],
)
def test_a_web_shop(tmp_path, receipt, options):
    check(mined(input=write(tmp_path, web_shop(receipt)), **options), BASKETS)


def loaded(folder, text, order="rowid"):
    db = duckdb.connect()
    db.read_csv(str(write(folder, text))).create("export")
    return db.execute(f"CREATE TABLE t AS FROM export ORDER BY {order}; DROP TABLE export")


@pytest.mark.parametrize("order", ["rowid", "hash(rowid)"])
@pytest.mark.parametrize(
    "options", [{"where": "\"Financial Status\" = 'paid'"}, {"by": "Source"}, {"by": "Total > 0"}]
)
def test_a_web_shop_in_a_table(tmp_path, order, options):
    db = loaded(tmp_path, web_shop(lambda n: ""), order)
    options = options | {"basket": "Name", "item": "Lineitem name"}
    check(result := mined(db, **options), BASKETS)
    db.execute(export(db, min_count=1, prefix="scripted", **options))
    assert itemsets_of(db.table("scripted_itemsets")) == itemsets_of(result.itemsets)


def test_an_export_compares_whole_orders(tmp_path):
    db = loaded(tmp_path, web_shop(lambda n: ""))
    db.execute(export(db, job="compare", group="Total > 11", min_count=1, prefix="scripted"))
    pair = "antecedent = ['tea'] AND consequent = ['jam']"
    counts = db.table("scripted_changes").filter(pair).select("support_count_1, support_count_2")
    assert sorted(counts.fetchall()[0]) == [0, 3]


def test_a_field_of_few_orders_in_a_table(tmp_path):
    text = web_shop(lambda n: "gift" * (n == 2)).replace("Receipt Number", "Tags")
    check(mined(loaded(tmp_path, text), where="Tags IS NOT NULL"), BASKETS[1:2])


def test_a_field_that_sqlite_imported_as_empty_text():
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE t (order_id, item, status)")
    rows = [(n, item, "" if k else "paid" if n > 1 else "void") for n, k, item in LINES]
    db.executemany("INSERT INTO t VALUES (?, ?, ?)", rows)
    db.commit()
    check(mined(db, where="status = 'paid'"), BASKETS[1:])


def test_a_value_of_one_line_stays_on_it(tmp_path):
    rows = [(n, item, "broken" * (k == 1)) for n, k, item in LINES]
    result = mined(loaded(tmp_path, as_csv("order_id,item,fault", rows)), where="fault IS NULL")
    check(result, [basket[:1] + basket[2:] for basket in BASKETS])
    assert "'fault' is filled on at most one line" in notes(result)


def test_a_table_cannot_continue_an_id(tmp_path):
    text = as_csv("order_id,item", [("" if k else n, item) for n, k, item in LINES])
    with pytest.raises(InputError, match="--input: a table keeps no order"):
        mined(loaded(tmp_path, text))


LONG = {
    "id on the first line": ("order_id,item", lambda n, k, i: ["" if k else n, i]),
    "a nameless id on the first line": ("No.,Item", lambda n, k, i: ["" if k else f"A{n}", i]),
    "beside a line's number": ("VBELN,POSNR,ARKTX", lambda n, k, i: [f"{n:06}", 10 * k + 10, i]),
    "beside a date": ("Date,Bill No,Item", lambda n, k, i: ["2026-01-05", "" if k else n, i]),
    "an id and a number": ("order_id,order_number,item", lambda n, k, i: [n, f"W{n}", i]),
    "an empty id": ("order_id,receipt,item", lambda n, k, i: ["", n, i]),
    "an empty item": ("order_id,sku,title", lambda n, k, i: [n, "", i]),
    "a patchy item": ("order_id,sku,title", lambda n, k, i: [n, i[0] * (i != "tea"), i]),
    "other words": ("Rechnung,Stück,Ware,Preis", lambda n, k, i: [n, k + 1, i, f"{len(i)},5"]),
    "an order's own field": ("order,channel,dish", lambda n, k, i: [n, "ab"[n % 2] * 2, i]),
    "a line's number": ("order,Item #,Item Name", lambda n, k, i: [n, k + 1, i]),
    "a counter of visits": ("order_id,user_id,visit,sku", lambda n, k, i: [n, n % 2, n // 2, i]),
}


@pytest.mark.parametrize("kind", LONG)
def test_lines_of_orders(tmp_path, kind):
    header, row = LONG[kind]
    check(mined(input=write(tmp_path, as_csv(header, [row(*line) for line in LINES]))), BASKETS)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("user_id,order_number,gap,product", lambda n, k, i: [n % 2, (n + 1) // 2, 7 * (n % 3), i]),
        ("", lambda n, k, i: [1000 + n, (n + k) % 3 + 1, i]),
        ("", lambda n, k, i: [n, k + 1, i, 0.5 * len(i)]),
        ("", lambda n, k, i: [i, f"T{n}"]),
    ],
)
def test_the_first_offer_is_the_right_one(tmp_path, header, row):
    check(first_offer(write(tmp_path, as_csv(header, [row(*line) for line in LINES]))), BASKETS)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["file", "frame"])
def test_ids_on_first_lines_of_rows_that_are_read_in_parallel(tmp_path, form):
    pad = "x" * 40 * (form == "file")  # for several of the reader's buffers
    lines = (f"{n},p{n % 7},{pad}\n,q{n % 7},{pad}\n,r{n % 7},{pad}\n" for n in range(280_000))
    path = write(tmp_path, "order_id,item,note\n" + "".join(lines))
    given = {"input": path} if form == "file" else {"db": pd.read_csv(path)}
    counts = itemsets_of(mined(**given, threads=8).itemsets)
    assert list(counts.values()) == [40_000] * 49


@pytest.mark.parametrize("word", ["NULL", "\\N", "", "NA", "(null)", "[NULL]", "<null>"])
def test_a_line_without_an_id_is_in_no_basket(tmp_path, word):
    rows = [(n, item) for n, _, item in LINES] + [(word, "tea"), (word, "rye"), (6, "")]
    result = mined(input=write(tmp_path, as_csv("order_id,item", rows)))
    check(result, BASKETS)
    assert result.run["skipped_rows"] == 2
    assert "no item on 1 line" in notes(result)


@pytest.mark.parametrize("ids", [["EU", "NA"], ["NA"], ["007", "7", "1E5", "NA", "#2"]])
def test_na_is_an_id_unless_the_others_are_numbers(tmp_path, ids):
    rows = [(id, item) for id in ids for item in ("tea", "jam")]
    check(mined(input=write(tmp_path, as_csv("order_id,item", rows))), [["tea", "jam"]] * len(ids))


WRAPPED = {
    "orders of records": [
        {"id": n, "line_items": [{"id": f"{n}-{i}", "title": i, "tax_lines": []} for i in basket]}
        for n, basket in enumerate(BASKETS)
    ],
    "orders of names": [{"id": n, "items": basket} for n, basket in enumerate(BASKETS)],
    "lines": [{"order_id": n, "sku": item} for n, _, item in LINES],
}


@pytest.mark.parametrize("records", WRAPPED)
@pytest.mark.parametrize("name", ["orders", "data", "items"])
def test_json_that_wraps_its_records(tmp_path, records, name):
    text = json.dumps({"count": 6, name: WRAPPED[records]}, indent=1)
    check(mined(input=write(tmp_path, text, "a.json")), BASKETS)


def test_a_word_for_no_number_is_null_in_any_case(tmp_path):
    rows = [(n, item, ["N/A", "n/a", "1.50"][n % 3]) for n, _, item in LINES]
    path = write(tmp_path, as_csv("order_id,item,price", rows))
    check(mined(input=path, where="price IS NOT NULL"), BASKETS[1::3])
