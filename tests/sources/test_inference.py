"""The table and columns are worked out when there is one sensible reading, and only then."""

import shlex

import duckdb
import pytest
from inputs import mined, notes

from sqlapriori import InputError, sources
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.options import Options

# Of 24 lines: eight baskets, five items, four customers, and a new value in each line.
BASKET, ITEM, CUSTOMER, EACH = "n // 3", "'p' || n % 5", "n // 6", "n"
DAY = "DATE '2026-01-01' + (n // 3)::INTEGER"


def database(lines=24, **tables):
    connection = duckdb.connect()
    for name, columns in tables.items():
        select = ", ".join(f'{value} AS "{column}"' for column, value in columns.items())
        connection.execute(f"CREATE TABLE {name} AS SELECT {select} FROM range({lines}) t(n)")
    return connection


def read(connection, **options):
    runner = DuckDBRunner(connection)
    runner.source = "memory"
    return sources.read(runner, Options.parse(options))


def chosen(connection, **options):
    found = read(connection, **options).options
    return found.table, *found.basket, *found.item


def offered(connection):
    with pytest.raises(InputError, match="Add one of these") as raised:
        read(connection)
    return [line.strip() for line in str(raised.value).splitlines()[1:]]


SHOP = {
    "orders": {"order_id": EACH, "customer_id": CUSTOMER, "total_items": "3"},
    "order_items": {"id": EACH, "order_id": BASKET, "product_id": "n % 5", "quantity": "1"},
    "products": {"product_id": EACH, "product_name": "'p' || n", "category": "n % 2"},
    "customers": {"customer_id": EACH, "name": "'c' || n"},
    "payments": {"order_id": BASKET, "description": "'card'"},
}


def test_order_lines_among_other_tables():
    db = database(**SHOP)
    assert chosen(db) == ("order_items", "order_id", "product_id")
    mined(db)
    assert chosen(db) == ("order_items", "order_id", "product_id")  # results are no candidates


def test_a_product_table_is_offered():
    db = database(**SHOP)
    assert notes(mined(db)).endswith("add --items-table products --label product_name")
    db.execute("DELETE FROM products WHERE product_id = 3")
    assert notes(mined(db)) == ""


def test_two_tables_of_lines_are_offered():
    db = database(**SHOP, returns={"order_id": BASKET, "sku": ITEM})
    assert offered(db) == ["--table order_items", "--table returns"]
    assert chosen(db, item="sku") == ("returns", "order_id", "sku")


@pytest.mark.parametrize(
    "basket",
    [
        BASKET,
        f"'A' || {BASKET}",
        f"md5(({BASKET})::TEXT)::UUID",
        DAY,
        "(n % 2)::TEXT::ENUM('0','1')",
    ],
)
def test_ids_of_any_type(basket):
    db = database(t={"receipt": basket, "sku": "md5((n % 5)::TEXT)::UUID", "price": "n / 7"})
    assert mined(db).options.basket == ("receipt",)


@pytest.mark.parametrize(
    ("basket", "item", "others"),
    [
        ("InvoiceNo", "StockCode", {"CustomerID": CUSTOMER, "InvoiceDate": DAY}),
        ("order_id", "product_id", {"add_to_cart_order": "n % 3", "reordered": "n % 2"}),
        ("Order ID", "Product Name", {"Row ID": EACH, "Sales": "n % 7", "Product Category": "1"}),
        ("l_orderkey", "l_partkey", {"l_suppkey": "n % 4", "l_linenumber": "n % 3"}),
        ("customer_order_id", "sku", {"item_id": EACH, "order_item_id": "n % 3"}),
        ("order_id", "product", {"transaction_id": EACH, "is_gift": "n = 1", "is_new": "n = 2"}),
        ("order_id", "dish", {"price": "n / 7", "created_at": DAY}),
        ("id", "item", {}),
        ("a", "b", {}),
    ],
)
def test_one_sensible_reading(basket, item, others):
    db = database(t={**others, item: ITEM, basket: BASKET})
    assert chosen(db) == ("t", basket, item)


@pytest.mark.parametrize(
    ("columns", "readings"),
    [
        (
            {"order_id": BASKET, "sku": ITEM, "product name": ITEM},
            ["--basket order_id --item sku", "--basket order_id --item 'product name'"],
        ),
        (
            {"order_id": BASKET, "session_id": CUSTOMER, "item": ITEM},
            ["--basket order_id --item item", "--basket session_id --item item"],
        ),
        ({"user_id": CUSTOMER, "item": ITEM}, ["--basket user_id --item item"]),
        (
            {"id": EACH, "member": CUSTOMER, "day": DAY, "item": ITEM},
            ["--basket member --basket day --item item", "--basket member --item item"],
        ),
        (
            {"transaction_id": EACH, "customer": CUSTOMER, "item": ITEM},
            ["--basket customer --item item", "--basket transaction_id --item item"],
        ),
    ],
)
def test_several_readings_are_offered(columns, readings):
    assert offered(database(t=columns)) == readings


@pytest.mark.parametrize(
    "columns",
    [
        {"id": EACH, "item": ITEM},
        {"a": "n % 7", "b": "n % 5 + 1"},
        {"store": CUSTOMER, "item": ITEM},
    ],
)
def test_no_sensible_reading(columns):
    with pytest.raises(InputError, match="--basket"):
        read(database(t=columns))


def test_lines_sorted_by_product():
    lines = {"order_id": "n % 150000", "item": "n // 150000", "customer": "n % 50"}
    assert chosen(database(300_000, t=lines)) == ("t", "order_id", "item")


def test_two_plain_columns_cost_no_look_at_the_data():
    db = database(t={"order_id": BASKET, "item": "n % 5"})
    db.execute("CREATE VIEW v AS SELECT if(item < 9, error('read'), 1) AS order_id, item FROM t")
    assert chosen(db, table="v") == ("v", "order_id", "item")


def pasted(note):
    """The options at the end of a notice."""
    words = shlex.split(note[note.index(" --") :])
    options = {}
    for name, value in zip(words[::2], words[1::2], strict=True):
        options.setdefault(name[2:].replace("-", "_"), []).append(value)
    return {name: values if len(values) > 1 else values[0] for name, values in options.items()}


@pytest.mark.parametrize(
    ("columns", "said", "baskets"),
    [
        ({"item": "if(n = 4, 'NONE', 'p')"}, "'NONE' may stand for no item", 8),
        ({"item": "if(n = 4, 'P ', 'p')"}, "'P ' and 'p' are two items", 8),
        ({"receipt": "n // 3 % 2", "day": DAY}, "more than one day", 8),
        ({"receipt": "n // 3 % 4", "store_id": "n // 12"}, "more than one store_id", 8),
    ],
)
def test_a_notice_gives_the_option_that_settles_it(columns, said, baskets):
    db = database(t={"receipt": BASKET, "item": ITEM} | columns)
    [note] = mined(db).run["notes"]
    assert said in note
    settled = mined(db, **pasted(note))
    assert settled.run["baskets"] == baskets
    assert said not in notes(settled)


def test_notices_of_a_query_read_it_once():
    db = database(t={"order_id": BASKET, "item": "'NONE'", "day": DAY})
    db.execute("CREATE SEQUENCE reads")
    select = "SELECT * REPLACE (nextval('reads') AS order_id) FROM t"
    assert "'NONE'" in read(db, query=select, basket="order_id", item="item").notes[0]
    assert db.execute("SELECT nextval('reads')").fetchall() == [(24 + 1,)]


def test_ordinary_lines_get_no_notice():
    columns = {"order_id": BASKET, "item": ITEM, "quantity": "1", "store": CUSTOMER}
    columns |= {"sold_at": f"{DAY} + to_minutes(n)", "ship_date": f"{DAY} + n::INTEGER"}
    assert notes(mined(database(t=columns))) == ""
