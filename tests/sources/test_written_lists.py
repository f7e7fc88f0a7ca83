"""Baskets that are written as lists, in their many spellings, give the same six."""

import json
import sqlite3

import duckdb
import pytest
from exports import BASKETS, LINES, NAMES, as_csv
from helpers import itemsets_of
from inputs import check, mined, write

from sqlapriori import InputError, export


def counted(form, separator=", "):
    return lambda items: separator.join(form.format(k + 1, item) for k, item in enumerate(items))


SPELLINGS = {
    **{
        repr(mark): mark.join for mark in (", ", "|", "; ", "\n", " + ", " / ", " - ", "<br>", "、")
    },
    "list": repr,
    "tuple": lambda items: repr(tuple(items)),
    "set": lambda items: repr(set(items)),
    "frozenset": lambda items: repr(frozenset(items)),
    "NumPy": lambda items: repr(items).replace(",", ""),
    "JSON": json.dumps,
    "R": lambda items: f"c({json.dumps(items)[1:-1]})",
    "PostgreSQL": lambda items: "{" + ",".join(f'"{i}"' if " " in i else i for i in items) + "}",
    **{form: counted(form) for form in ("{} x {}", "{}x {}", "{1} x{0}", "{1} ({0})", "{} {}")},
    "equals": counted("{1}={0}", ";"),
    "some quantities": lambda items: counted("{1} × {0}")(items).replace(" × 1", ""),
    "a quantity of none": lambda items: counted("{1}:{0}", "|")(items) + "|bun:0",
    "pairs": lambda items: repr([(item, 2) for item in items]),
    "dict": lambda items: json.dumps(dict.fromkeys(items, 2)),
    "records": lambda items: json.dumps([{"sku": i, "qty": 2} for i in items]),
    "fields": lambda items: ";".join(f"name:{i}|quantity:2|total:1.50|meta:" for i in items),
    "Python's records": lambda items: repr([{"name": i, "price": None} for i in items]),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("header", ["order_id,items", "Date,Products"])
@pytest.mark.slow
def test_lists_in_a_cell(tmp_path, spelling, header):
    ids = range(6) if "id" in header else [f"2026-03-0{1 + n // 3}" for n in range(6)]
    path = write(tmp_path, as_csv(header, zip(ids, map(SPELLINGS[spelling], BASKETS), strict=True)))
    check(mined(input=path), BASKETS)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(repr, BASKETS)),
        as_csv("id,basket", [(n, ";".join(b)) for n, b in enumerate(BASKETS)]),
        as_csv(",".join(NAMES), [[name * (name in b) for name in NAMES] for b in BASKETS]),
        "\n".join(map(counted("{1}={0}"), BASKETS)),
        "\n".join(map(counted("{} x {}"), BASKETS)),
        "\n".join(f"T{n}: {', '.join(basket)}" for n, basket in enumerate(BASKETS, 1)),
        "\n".join(map("、".join, BASKETS)),
        *(
            as_csv("item1,item2,item3", [(b + [n] * 2)[:3] for b in BASKETS])
            for n in ("NA", "NULL")
        ),
        as_csv(
            "Date,Store,Total,Product 1,Qty 1,Product 2,Qty 2,Product 3,Qty 3",
            [["2026-01-05", "A", 1.5, *(c for item in b for c in (item, 2))] for b in BASKETS],
        ),
        as_csv("item3,item2,item1,", [[*[*b, "", ""][2::-1], ""] for b in BASKETS]),
        json.dumps({"transactions": BASKETS}),
        json.dumps({f"o{n}": basket for n, basket in enumerate(BASKETS)}),
        json.dumps({"order": [n for n, *_ in LINES], "sku": [item for *_, item in LINES]}),
        as_csv("genres", [[repr(basket)] for basket in BASKETS]),
        as_csv("items", [[counted("{} x {}")(basket)] for basket in BASKETS]),
        as_csv("id,title,genres", [[n, f"Film, {n}", "|".join(b)] for n, b in enumerate(BASKETS)]),
        "\n".join(json.dumps({"id": 7, "lines": [{"sku": i} for i in b]}) for b in BASKETS),
    ],
)
def test_lists_alone_or_beside_other_columns(tmp_path, text):
    check(mined(input=write(tmp_path, text)), BASKETS)


def test_a_word_for_no_list_is_an_empty_basket(tmp_path):
    text = as_csv("id,items", enumerate([*map("|".join, BASKETS), "NULL", "NULL"]))
    check(mined(input=write(tmp_path, text)), [*BASKETS, [], []])


def test_answers_with_a_gap_are_no_list(tmp_path):
    answers = [[1 + n * k % 3 for k in (1, 2, 3)][: 3 - (n % 9 == 0)] for n in range(60)]
    rows = [
        [n % 2, "ab"[n % 2], "xyz"[n % 3], "pq"[n % 5 > 1], *each] for n, each in enumerate(answers)
    ]
    text = as_csv("owner,sex,town,plan,Item 1,Item 2,Item 3", rows)
    assert mined(input=write(tmp_path, text)).options.layout == "categorical"


def test_values_of_attributes_are_no_quantities(tmp_path):
    records = [[f"age={n % 3}", f"sex={n % 2}"] for n in range(6)]
    lines = [";".join(each) for each in records]
    check(mined(input=write(tmp_path, "\n".join(lines)), layout="lines"), records)
    check(mined(input=write(tmp_path, as_csv("id,items", enumerate(lines)))), records)


def test_exact_matching_keeps_a_basket_files_quantities(tmp_path):
    lines = list(map(counted("{} x {}", ","), BASKETS))
    result = mined(input=write(tmp_path, "\n".join(lines)), item_match="exact")
    check(result, [line.split(",") for line in lines])


@pytest.mark.parametrize("spelling", ["records", "dict", "JSON"])
def test_lists_in_a_column_of_the_type_json(spelling):
    db = duckdb.connect().execute("CREATE TABLE t (order_id INTEGER, items JSON)")
    db.executemany("INSERT INTO t VALUES (?, ?)", [*enumerate(map(SPELLINGS[spelling], BASKETS))])
    check(mined(db), BASKETS)


@pytest.mark.parametrize("spelling", ["', '", "records", "dict", "PostgreSQL"])
def test_another_engine_refuses_lists_that_it_cannot_split(spelling):
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE t (order_id, items)")
    db.executemany("INSERT INTO t VALUES (?, ?)", enumerate(map(SPELLINGS[spelling], BASKETS)))
    db.commit()
    with pytest.raises(InputError, match="Split it in a --query"):
        mined(db)
    assert mined(db, layout="long").run["baskets"] == len(BASKETS)


def test_an_export_splits_lists_as_a_run_does():
    db = duckdb.connect().execute("CREATE TABLE t (order_id INTEGER, items VARCHAR)")
    db.executemany(
        "INSERT INTO t VALUES (?, ?)", list(enumerate(map(counted("{} x {}", "|"), BASKETS)))
    )
    check(result := mined(db), BASKETS)
    db.execute(export(db, min_count=1, prefix="scripted"))
    assert itemsets_of(db.table("scripted_itemsets")) == itemsets_of(result.itemsets)


def test_names_with_commas_and_numbers_stay_whole(tmp_path):
    baskets = [["Milk, whole", "4 x 100g yoghurt"], ["Milk, skim", "Bread, whole"], ["Milk"]]
    rows = [(n, item) for n, basket in enumerate(baskets) for item in basket]
    check(mined(input=write(tmp_path, as_csv("order,item", rows))), baskets)
    rows = [(n, "|".join(basket)) for n, basket in enumerate(baskets)]
    check(mined(input=write(tmp_path, as_csv("order,items", rows))), baskets)


@pytest.mark.parametrize("header", ["", "order_id,items"])
def test_lists_after_thousands_of_single_items(tmp_path, header):
    baskets = [["oat milk"], ["rye"]] * 15_000 + BASKETS
    rows = [(n, ",".join(basket)) for n, basket in enumerate(baskets)] if header else baskets
    check(mined(input=write(tmp_path, as_csv(header, rows))), baskets)


@pytest.mark.parametrize("first", ["turkey", "whiskey", "ticket", "date"])
def test_a_first_basket_is_no_heading(tmp_path, first):
    baskets = [[first], *BASKETS]
    check(mined(input=write(tmp_path, as_csv("", baskets))), baskets)
