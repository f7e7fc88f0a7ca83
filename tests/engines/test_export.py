"""The export command: what it writes, what it learns from a database, and what it refuses."""

import shlex
from random import Random

import duckdb
import oracle
import pytest
from click.testing import CliRunner
from helpers import TEXTBOOK, create, random_baskets, shop, shop_file

import sqlapriori
from sqlapriori.cli import main
from sqlapriori.mining.counting import choice
from sqlapriori.options import DIALECTS
from sqlapriori.render import get_dialect

from . import cases
from .cases import SALES, assert_mined, returned

NAMED = ["--table", "sales", "--basket", "order_id", "--item", "item"]


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def executed(script, path):
    with duckdb.connect(path) as connection:
        connection.execute(script)
    return returned(sqlapriori.load(path))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_header_says_how_to_write_the_same_text_again(dialect):
    options = {"min_support": "1/3", "containing": ["it's", "b"], "by": "store", "measures": "all"}
    script = sqlapriori.export(dialect=dialect, **SALES, **options)
    header = script.split("\n\n")[0].split("\n")
    assert {f"--   {name}" for name in [*cases.RESULTS, "apriori_segments"]} <= set(header)
    arguments = [word for line in header if line[:7] == "--   --" for word in shlex.split(line[2:])]
    assert cli("export", *arguments).stdout == script
    assert not [line for line in script.split("\n") if line != line.rstrip() or "\0" in line]


def test_a_name_cannot_leave_the_header(tmp_path):
    path = shop_file(tmp_path, [["p", "x\nDROP TABLE sales;"]])
    script = sqlapriori.export(**SALES, min_count=1, exclude="x\nDROP TABLE sales;")
    assert_mined(executed(script, path), [["p"]], 1)


def test_top_becomes_a_support_and_the_database_is_only_read(tmp_path):
    path = shop_file(tmp_path, baskets := random_baskets(Random(1), 300))
    before = path.read_bytes()
    assert cli("export", "--db", path, "--top", 20, "--to", tmp_path / "run.sql").exit_code == 0
    assert path.read_bytes() == before
    count = oracle.top_count(oracle.counts(baskets), 20, 4)
    script = (tmp_path / "run.sql").read_text()
    assert f"{count} of {len(baskets)} baskets" in script
    assert_mined(executed(script, path), baskets, count)


def test_the_data_chooses_the_plan(monkeypatch):
    monkeypatch.setattr(choice, "FEW_PAIRS", 0)
    dense, sparse = [list("abcdef")] * 200, [[n, n + 1] for n in range(200)]
    for baskets, plan in [(dense, "dense"), (sparse, "sparse")]:
        assert f"--plan {plan}" in sqlapriori.export(shop(baskets), dialect="trino", min_count=1)


def test_the_database_tells_the_columns(tmp_path):
    path = tmp_path / "shop.duckdb"
    with duckdb.connect(path) as connection:
        rows = [(1, 1.5), (1, "nan"), (1, 2), (2, 2)]
        create(connection, '"shop.sales"', rows, order_id="INTEGER", item="DOUBLE")
    assert_mined(executed(sqlapriori.export(path, min_count=1), path), [[1.5, 2], [2]], 1)


def test_a_repeated_product_key_fails_the_script():
    connection = create(shop(TEXTBOOK), "products", [("I1", "a")] * 2, item="TEXT", title="TEXT")
    script = sqlapriori.export(**SALES, min_count=2, items_table="products", label="title")
    with pytest.raises(duckdb.Error, match="I1 is on several rows"):
        connection.execute(script)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (NAMED, "needs --db"),
        (["--min-count", 2], "--table"),
        (["--table", "sales", "--min-count", 2], "--basket"),
        (["--input", "sales.csv", "--min-count", 2], "--input"),
        ([*NAMED, "--min-count", 2, "--dialect", "oracle"], "choose from"),
        ([*NAMED, "--min-count", 2, "--dialect", "mysql", "--threads", 2], "--threads"),
        ([*NAMED, "--min-count", 2, "--dialect", "mysql", "--item-match", "loose"], "DuckDB"),
        ([*NAMED, "--min-count", 2, "--dialect", "spark", "--prefix", "a b"], "--prefix"),
        ([*NAMED, "--min-count", 2, "--dialect", "postgres", "--prefix", "é" * 30], "--prefix"),
        ([*NAMED, "--min-support", "0." + "1" * 20, "--dialect", "trino"], "too many digits"),
    ],
)
def test_refusals_write_nothing(tmp_path, arguments, message):
    done = cli("export", *arguments, "--to", tmp_path / "run.sql")
    assert (done.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in done.stderr


def test_snowflakes_bit_count_formula():
    """On words of all 63 bits, which the small cases do not reach."""
    connection = duckdb.connect()
    for name, operator in [("bitand", "&"), ("bitshiftright", ">>")]:
        connection.execute(f"CREATE MACRO {name}(a, b) AS a {operator} b")
    words = [0, 2**63 - 1, *(Random(n).getrandbits(63) for n in range(200))]
    formula = get_dialect("snowflake").sql.popcount("word")
    found = connection.execute(f"SELECT {formula} FROM unnest(?::BIGINT[]) AS t(word)", [words])
    assert found.fetchall() == [(word.bit_count(),) for word in words]
