"""Real exports, in the many forms of each kind, give the same six baskets, or ask."""

import csv
import io
import json
import shlex
import sqlite3

import duckdb
import pandas as pd
import pytest
from helpers import itemsets_of
from inputs import check, mined, notes, write

from sqlapriori import InputError, export

BASKETS = [
    ["tea", "jam"],
    ["tea", "jam", "rye"],
    ["tea", "jam", "oat milk"],
    ["jam", "rye"],
    ["tea"],
    ["rye", "oat milk"],
]
NAMES = ["tea", "jam", "rye", "oat milk"]
LINES = [(n, k, item) for n, basket in enumerate(BASKETS, 1) for k, item in enumerate(basket)]


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([*([header.split(",")] if header else []), *rows])
    return text.getvalue()


def first_offer(path, **options):
    """The result of pasting the first reading that is offered."""
    with pytest.raises(InputError, match="Add one of these") as raised:
        mined(input=path, **options)
    words = shlex.split(str(raised.value).splitlines()[1])
    for name, value in zip(words[::2], words[1::2], strict=True):
        options.setdefault(name[2:], []).append(value)
    options |= {"layout": options["layout"][0]} if "layout" in options else {}
    return mined(input=path, **options)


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


def flags(yes, no):
    rows = [[yes if name in basket else no for name in NAMES] for basket in BASKETS]
    return as_csv(",".join(NAMES), rows)


@pytest.mark.parametrize("words", [("Sim", "Não"), ("да", "нет"), ("bought", ""), ("S", "N")])
def test_flags_in_other_words(tmp_path, words):
    check(mined(input=write(tmp_path, flags(*words))), BASKETS)


def test_flags_in_unknown_words_are_asked_about(tmp_path):
    path = write(tmp_path, flags("ndiyo", "hapana"))
    with pytest.raises(InputError, match="--present ndiyo"):
        mined(input=path)
    check(mined(input=path, present="ndiyo"), BASKETS)


def test_a_bad_flag_is_named(tmp_path):
    with pytest.raises(InputError, match="'jam' holds '#DIV/0!'"):
        mined(input=write(tmp_path, flags(1, 0).replace("1,0,0,0", "1,#DIV/0!,0,0")))


def arff(values, rows):
    attributes = "".join(f"@ATTRIBUTE '{name}' {values}\n" for name in NAMES)
    return f"% six baskets\n@relation shop\n\n{attributes}@data\n" + "\n".join(rows)


NUMBERED = "".join(" ".join(str(NAMES.index(i)) for i in basket) + "\n" for basket in BASKETS)
SPARSE = ["{" + ", ".join(f"{NAMES.index(i)} 1" for i in basket) + "}" for basket in BASKETS]


@pytest.mark.parametrize(
    "text",
    [
        arff("{ t}", [",".join("t" if n in b else "?" for n in NAMES) for b in BASKETS]),
        arff("{0,1}", SPARSE),
        arff("numeric", SPARSE),
        "@CONVERTED_FROM_TEXT\n"
        + "".join(f"@ITEM={n}={i}\n" for n, i in enumerate(NAMES))
        + NUMBERED.replace("\n", "|1600000\n", 2),  # with a time
    ],
)
def test_other_miners_files(tmp_path, text):
    check(mined(input=write(tmp_path, text)), BASKETS)


def test_arff_records(tmp_path):
    text = "@relation r\n@attribute sky {sun,'wet, cold'}\n@attribute play {yes,no}\n@data\n"
    result = mined(input=write(tmp_path, text + "'wet, cold', no\n% none\nsun,?\n{1 no}\n"))
    check(result, [["sky=wet, cold", "play=no"], ["sky=sun"], ["sky=sun", "play=no"]])


def test_a_word_for_no_number_is_null_in_any_case(tmp_path):
    rows = [(n, item, ["N/A", "n/a", "1.50"][n % 3]) for n, _, item in LINES]
    path = write(tmp_path, as_csv("order_id,item,price", rows))
    check(mined(input=path, where="price IS NOT NULL"), BASKETS[1::3])
