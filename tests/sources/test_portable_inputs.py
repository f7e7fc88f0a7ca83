"""The layouts and the product table as other engines get them: standard SQL, and no looking."""

import duckdb
import pytest

from sqlapriori import InputError, sources
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.engines.runner import Runner
from sqlapriori.options import Options
from sqlapriori.progress import Progress
from sqlapriori.render import Dialect


class Script(Runner):
    """A runner for an engine with only the default macros. It may look at columns, or not."""

    live = False
    execute = check_destination = publish = None

    def __init__(self, connection):
        super().__init__(Dialect("statements"), Progress())
        self.dialect.sql.length = lambda value: f"len({value})"
        self.connection = connection

    def fetch(self, template, **context):
        return []

    def relations(self):
        return []

    def check(self, name, **context):
        """tests/engines runs the checks."""

    def columns(self, rows):
        return DuckDBRunner(self.connection).columns(rows) if self.connection else {}


@pytest.fixture(params=["blind", "looking"])
def lines(request):
    """Gives the lines that a script would make of some tables."""

    def read(tables, **options):
        connection = duckdb.connect().execute(tables)
        runner = Script(connection if request.param == "looking" else None)
        source = sources.read(runner, Options.parse({"table": "t"} | options)).source
        found = connection.execute(runner.dialect.render("input/lines", source=source).text)
        names = [column[0] for column in found.description]
        return [dict(zip(names, row, strict=True)) for row in found.fetchall()]

    return read


def baskets(lines):
    found = {}
    for line in lines:
        found.setdefault(line["basket_1"], set()).update({line["item"]} - {None})
    return sorted(map(sorted, found.values()))


def test_lists(lines):
    table = "CREATE TABLE t AS FROM (VALUES (['p', 'q']), ([]), (NULL), (['q', NULL])) v(things)"
    assert baskets(lines(table, layout="list", item="things")) == [[], [], ["p", "q"], ["q"]]


def test_one_hot_cells_of_every_type(lines):
    table = """CREATE TABLE t AS FROM (VALUES
        (true, 10, 0.50, 'Yes', 1::DOUBLE), (false, 0, 0.00, 'no', 'nan'::DOUBLE),
        (NULL, -2, NULL, NULL, 0), (true, 0, 0, ' FALSE', 2)) v(a, b, c, d, e)"""
    found = lines(table, layout="onehot", item=list("abcde"))
    assert baskets(found) == [[], [], list("abcde"), ["a", "e"]]


def test_more_columns_than_a_union_may_have_parts(lines):
    names = [f"c{n}" for n in range(230)]
    cells = ", ".join(f"{n} % 100 = i AS c{n}" for n in range(230))
    table = f"CREATE TABLE t AS SELECT {cells} FROM (VALUES (0), (29), (99), (100)) v(i)"
    found = baskets(lines(table, layout="onehot", item=names))
    assert found == [[], ["c0", "c100", "c200"], ["c129", "c229", "c29"], ["c199", "c99"]]


def test_categorical(lines):
    table = "CREATE TABLE t AS FROM (VALUES ('y', 1, 'N'), ('', NULL, 'S')) v(a, b, store)"
    found = lines(table, layout="categorical", item=["a", "b"], by="store")
    assert baskets(found) == [[], ["a=y", "b=1"]]
    assert {line["segment_value"] for line in found if not line["item"]} == {"S"}


PRODUCTS = """
    CREATE TABLE t AS FROM (VALUES (1, 10, 'x'), (1, 11, 'x'), (2, 12, 'x')) v(o, product_id, name);
    CREATE TABLE p AS FROM (VALUES (10, 10, 'tea', 'drinks'), (11, 11, 'bun', 'bakery'))
        v(id, product_id, name, department)"""


@pytest.mark.parametrize("key", [None, "id", "product_id"])
def test_labels_and_a_condition_on_the_product_table(lines, key):
    options = {"basket": "o", "item": "product_id", "items_table": "p", "items_key": key}
    found = lines(PRODUCTS, **options, label="name")
    assert {line["item"]: line["label"] for line in found} == {10: "tea", 11: "bun", 12: None}
    assert baskets(lines(PRODUCTS, **options, items_where="department = 'drinks'")) == [[], [10]]


def test_an_item_from_the_product_table(lines):
    found = lines(PRODUCTS, basket="o", item="department", items_table="p", items_key="product_id")
    assert baskets(found) == [[], ["bakery", "drinks"]]


@pytest.mark.parametrize(
    "options",
    [
        {"input": "sales.csv"},
        {"table": "t", "layout": "lines"},
        {"table": "t", "basket": "o", "item": "i", "item_match": "loose"},
        {"table": "t", "layout": "onehot"},
        {"table": "t", "basket": "o"},
        {},
    ],
)
def test_what_a_script_cannot_do_is_refused(options):
    with pytest.raises(InputError):
        sources.read(Script(None), Options.parse(options))
