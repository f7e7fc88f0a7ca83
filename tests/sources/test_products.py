"""The product table, as a table and as a file, beside lines in a table and in a file."""

import duckdb
import pytest
from helpers import itemsets_of, rules_of
from inputs import check, mined, notes, write

from sqlapriori import InputError, mine

LINES = """order_id,product_id,store,amount,name
1,10,N,1.50,x
1,11,N,2.25,x
2,10,N,3,x
2,12,N,1,x
3,99,S,5,x
3,10,S,1.50,x
3,11,S,1,x
"""
PRODUCTS = """id,name,aisle,department,price
10,tea,hot,drinks,1.5
11,bun,sweet,bakery,10
12,tea,cold,drinks,9
"""


@pytest.fixture(params=["table table", "table file", "file table", "file file"])
def shop(request, tmp_path):
    """Mines the lines with their products. `shop.id` is the type of the items."""
    db = duckdb.connect()
    places = {}
    for name, text, place in zip(("t", "p"), (LINES, PRODUCTS), request.param.split(), strict=True):
        places[name] = write(tmp_path, text, f"{name}.csv")
        if place == "table":
            db.read_csv(str(places[name])).create(name)
            places[name] = name
    source = {"table" if places["t"] == "t" else "input": places["t"], "items_table": places["p"]}

    def run(**options):
        return mine(db, min_count=1, **source, **options)

    run.id = int if "table" in source else str
    return run


def test_labels(shop):
    result = shop(label="NAME")
    singles = result.itemsets.filter("size = 1").select("items[1], item_labels[1]").fetchall()
    expected = {10: "tea (10)", 11: "bun", 12: "tea (12)", 99: "99"}
    assert dict(singles) == {shop.id(key): label for key, label in expected.items()}
    assert "'99'" in notes(result)


def test_an_item_from_the_product_table(shop):
    check(shop(item="department"), [["drinks", "bakery"], ["drinks"], ["drinks", "bakery"]])


def test_a_condition_on_both_tables_keeps_all_baskets(shop):
    result = shop(items_key="id", items_where="price > 2 AND amount > 2", where="order_id < 3")
    check(result, [[shop.id(11)], []])
    assert result.run["baskets_before_where"] == 3


def test_categories_in_any_order(shop):
    result = shop(category=["department", "aisle"])
    assert result.options.category == ("aisle", "department")
    found = itemsets_of(result.itemsets)
    assert found[frozenset(["department=drinks", "aisle=sweet"])] == 2
    assert frozenset(["department=drinks", "aisle=hot"]) not in found


@pytest.mark.parametrize(
    ("column", "north", "south"), [("amount", 3.75, 2.5), ("price", 11.5, 11.5)]
)
@pytest.mark.slow
def test_value_by_segment(shop, column, north, south):
    rules = shop(value=column, by="store").rules
    rule = (frozenset([shop.id(10)]), frozenset([shop.id(11)]))
    values = [rules_of(rules.filter(f"segment = '{each}'"), "value")[rule][0] for each in "NS"]
    assert list(map(float, values)) == [north, south]


def test_segments_from_the_product_table(shop):
    segments = shop(by="department").segments.select("segment, baskets").fetchall()
    assert dict(segments) == {"bakery": 2, "drinks": 3, None: 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"items_key": "name"}, "'tea' is on several rows"),
        ({"items_key": "idd"}, "Did you mean 'id'"),
        ({"label": "nam"}, "Did you mean 'name'"),
        ({"value": "store"}, "--value needs numbers"),
    ],
)
def test_mistakes(shop, options, message):
    with pytest.raises(InputError, match=message):
        shop(**options)


def test_a_value_of_dates_is_refused():
    with pytest.raises(InputError, match="--value needs a column of numbers"):
        mine(query="SELECT 1 AS order_id, 2 AS item, current_date AS day", value="day")


def test_baskets_on_lines_find_their_products_loosely(tmp_path):
    lines = write(tmp_path, "Tea,bun\nTea\ntea,jam\n")
    products = write(tmp_path, "product;kind\nTEA ;drink\nbun;food\njam;food\n", "products.csv")
    result = mined(input=lines, items_table=products, items_where="kind = 'drink'")
    check(result, [["Tea"]] * 3)
    by_kind = mined(input=lines, items_table=products, item="kind")
    check(by_kind, [["drink", "food"], ["drink"], ["drink", "food"]])


def test_padded_ids_on_lines_find_their_products(tmp_path):
    db = duckdb.connect().execute("CREATE TABLE p AS FROM (VALUES (7, 'a'), (8, 'b')) v(id, kind)")
    lines = write(tmp_path, "7, 8\n8 \n8, 7\n")
    check(mined(db, input=lines, items_table="p", item="kind"), [["a", "b"], ["b"], ["a", "b"]])


def test_value_as_a_product_of_columns(shop):
    rules = rules_of(shop(value="Amount * price", no_rules=False).rules, "value, consequent_value")
    tea, bun = (frozenset([shop.id(n)]) for n in (10, 11))
    assert rules[tea, bun] == (3 * 1.5 + 3.25 * 10, 3.25 * 10)
