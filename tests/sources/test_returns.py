"""Returns are no purchases; and who bought a basket, and when."""

import sqlite3
from collections import Counter
from datetime import datetime
from random import Random

import duckdb
import pytest
from helpers import create, itemsets_of
from inputs import check, mined, notes, write

from sqlapriori import InputError, export, mine, sources
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.options import Options

random = Random(1)
LINES = [
    (n, random.choice([*"pqrs", None]), random.choice([2, 1, 1, 0, -1, -2, None]))
    for n in range(60)
    for _ in range(random.randint(1, 6))
]


def bought(lines):
    sums = Counter()
    for basket, item, quantity in lines:
        sums[basket, item] += 1 if quantity is None else quantity
    baskets = {}
    for (basket, item), total in sums.items():
        if item and total > 0:
            baskets.setdefault(basket, []).append(item)
    return list(baskets.values())


def table(name="quantity", type="INTEGER", lines=LINES):
    return create(duckdb.connect(), "t", lines, order_id="INTEGER", item="VARCHAR", **{name: type})


@pytest.mark.parametrize("type", ["INTEGER", "DOUBLE", "DECIMAL(9, 2)", "VARCHAR"])
@pytest.mark.slow
def test_quantities_are_netted_live_and_in_an_export(type):
    db = table("QtySold", type)
    result = mined(db)
    check(result, bought(LINES))
    assert result.options.quantity == "QtySold"
    assert "--keep-returns" in notes(result)
    db.execute(export(db, min_count=1, prefix="scripted"))
    assert itemsets_of(db.table("scripted_itemsets")) == itemsets_of(result.itemsets)


@pytest.mark.parametrize("type", ["INTEGER", "TEXT"])
def test_on_sqlite(type):
    db = sqlite3.connect(":memory:")
    db.execute(f"CREATE TABLE t (order_id INTEGER, item TEXT, qty {type})")
    db.executemany("INSERT INTO t VALUES (?, ?, ?)", LINES)
    db.commit()
    check(mined(db), bought(LINES))


def test_a_query_with_returns_is_not_worked_out_again():
    db = table().execute("CREATE SEQUENCE reads")
    select = "SELECT * REPLACE (order_id + 0 * nextval('reads') AS order_id) FROM t"
    runner = DuckDBRunner(db)
    options = Options.parse({"query": select, "basket": "order_id", "item": "item"})
    source = sources.read(runner, options).source
    [(before,)] = db.execute("SELECT currval('reads')").fetchall()
    assert len({basket for basket, _ in runner.fetch("input/lines", source=source)}) == len(
        bought(LINES)
    )
    assert db.execute("SELECT currval('reads')").fetchall() == [(before,)]


def test_another_name_is_used_only_if_given():
    assert mined(table("pieces_moved"), item="item").run["baskets"] == 60
    check(mined(table("pieces_moved"), quantity="pieces_moved"), bought(LINES))
    assert mined(table(), keep_returns=True).run["baskets"] == 60
    with pytest.raises(InputError, match="--quantity needs a column of numbers"):
        mined(table(), basket="order_id", item="quantity", quantity="item")


@pytest.mark.parametrize(
    "spell",
    [
        lambda n: f"{n / 10:.2f}".replace(".", ","),
        lambda n: f"{1500 * n:,}.0",
        lambda n: f"{-n}-" if n < 0 else n,
        lambda n: f"({-n})" if n < 0 else n,
    ],
)
def test_quantities_in_a_file(tmp_path, spell):
    lines = [line for line in LINES if line[2] is not None]
    text = "".join(f"{n};{item or ''};{spell(quantity)}\n" for n, item, quantity in lines)
    check(mined(input=write(tmp_path, f"order;item;Menge\n{text}")), bought(lines))


def test_fractions_cancel_exactly():
    lines = [(1, "p", 0.1), (1, "p", 0.2), (1, "p", -0.3), (1, "q", 0.001)]
    check(mined(table(type="DOUBLE", lines=lines)), [["q"]])


def test_value_is_net_and_segments_are_netted_apart(tmp_path):
    text = "order,item,qty,price,store\n1,p,3,2,N\n1,p,-1,2,N\n1,q,1,5,N\n1,q,-1,5,S\n1,p,1,2,S\n"
    result = mine(input=write(tmp_path, text), value="qty*price", by="store", min_count=1)
    assert set(result.rules.select("segment, value").fetchall()) == {("N", 9)}


def lines_of(folder, text, wants_time=False, **options):
    runner = DuckDBRunner(duckdb.connect())
    given = Options.parse({"input": write(folder, text)} | options)
    reading = sources.read(runner, given, wants_time=wants_time)
    source = reading.source
    rows = runner.fetch("input/lines", source=source, with_customer=True, with_time=True)
    return reading, {row[-3:-1] for row in rows}


@pytest.mark.parametrize(
    "text",
    [
        "order,Customer ID,Date,item\n1,a,31/01/2026,p\n1,a,31/01/2026,q\n2,,01/02/2026,p\n",
        'order,Customer ID,Date,items\n1,a,31/01/2026,"p,q"\n2,NULL,01/02/2026,"p,r"\n',
        "Customer ID,Date,p,q,r\na,31/01/2026,1,1,0\n ,01/02/2026,1,0,1\n",
    ],
)
def test_a_plain_customer_and_date_are_found(tmp_path, text):
    reading, found = lines_of(tmp_path, text, wants_time=True)
    assert found == {("a", datetime(2026, 1, 31)), (None, datetime(2026, 2, 1))}
    assert (reading.source.customer_name, reading.source.time_name) == ("Customer ID", "Date")
    assert (reading.options.customer, reading.options.time) == (None, None)
    assert lines_of(tmp_path, text)[0].source.time is None


def test_a_customer_is_not_the_whole_basket(tmp_path):
    text = "user_id,day,item\n1,01/02/2026,p\n1,01/03/2026,q\n"
    assert lines_of(tmp_path, text, basket="user_id")[0].source.customer is None
    reading, _ = lines_of(tmp_path, text, wants_time=True, basket=["user_id", "day"])
    assert (reading.source.customer_name, reading.source.time_name) == ("user_id", None)
    with pytest.raises(InputError, match="the day or the month"):
        lines_of(tmp_path, text, basket="user_id", time="day")


def test_a_named_customer_and_time(tmp_path):
    text = "order,who,turn,item\n1,a,9,p\n2,a,10,q\n"
    assert lines_of(tmp_path, text, customer="WHO", time="turn")[1] == {("a", 9), ("a", 10)}
