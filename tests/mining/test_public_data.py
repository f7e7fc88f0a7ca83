"""Published answers, from public data sets loaded into tables."""

import csv
import gzip

import duckdb
import pytest
from helpers import SHARED, needs_public_data, rules_of, shop

import sqlapriori

pytestmark = needs_public_data


def read(name):
    with (SHARED / name).open(newline="", encoding="utf-8") as file:
        return [[cell.strip() for cell in row] for row in csv.reader(file)]


def count(relation):
    return relation.count("*").fetchall()[0][0]


@pytest.fixture(scope="module")
def groceries():
    return shop(read("files/groceries.csv"))


@pytest.fixture(scope="module")
def survey():
    header, *rows = read("files/income_survey.csv")
    return shop([f"{a}={b}" for a, b in zip(header, row, strict=True) if b] for row in rows)


@pytest.mark.parametrize(("support", "confidence"), [("0.001", "0.8"), ("0.002", "0.5")])
def test_arules_rule_for_rule(groceries, support, confidence):
    result = sqlapriori.mine(
        groceries, min_support=support, min_confidence=confidence, max_consequent=1
    )
    ours = rules_of(result.rules, "support, confidence, lift, support_count")
    theirs = {
        tuple(
            frozenset(map(str.strip, side.strip("{}").split(","))) for side in rule.split(" => ")
        ): pytest.approx(tuple(map(float, figures)))
        for rule, *figures in read(f"published/groceries_s{support}_c{confidence}.csv")[1:]
    }
    assert ours == theirs


@pytest.mark.parametrize(
    ("data", "thresholds", "answers"),
    [
        ("groceries", ("0.001", 0.5), (13492, 5829, 13464, 5668, 7794, 5096)),
        ("survey", ("0.1", 0.9), (951, 492, 881, 457, 251, 229)),
    ],
)
@pytest.mark.slow
def test_condensed_answers(data, thresholds, answers, request):
    options = dict(zip(["min_support", "min_confidence"], thresholds, strict=True))
    found = []
    for more in [
        {},
        {"itemsets": "closed", "max_consequent": 1},
        {"itemsets": "maximal", "max_consequent": 1, "drop_redundant": True},
    ]:
        result = sqlapriori.mine(request.getfixturevalue(data), **options, **more)
        found += [count(result.itemsets), count(result.rules)]
    assert tuple(found) == answers


@pytest.mark.parametrize(
    ("file", "basket", "item", "thresholds", "answers"),
    [
        ("bakery.csv", "Transaction", "Item", (0.01, 0.3), (9531, 63, 18)),
        (
            "member_visits.csv",
            ["Member_number", "Date"],
            "itemDescription",
            (0.001, 0.1),
            (14963, 750, 131),
        ),
        ("online_retail.csv.gz", "InvoiceNo", "Description", (0.01, 0.5), (25900, 1037, 356)),
    ],
)
@pytest.mark.slow
def test_long_tables(file, basket, item, thresholds, answers):
    connection = duckdb.connect().execute(
        f"CREATE TABLE t AS SELECT * REPLACE (trim({item}) AS {item}) "
        "FROM read_csv(?, all_varchar = true)",
        [str(SHARED / "files" / file)],
    )
    support, confidence = thresholds
    result = sqlapriori.mine(
        connection,
        basket=basket,
        item=item,
        min_support=support,
        min_confidence=confidence,
        keep_returns=True,
    )
    assert (result.run["baskets"], count(result.itemsets), count(result.rules)) == answers


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("retail", {0.01: 159, 0.001: 7589}),
        ("T10I4D100K", {0.01: 385, 0.002: 13255}),
        ("chess", {0.8: 8227, 0.6: 254944, 0.5: 1272932}),
        ("mushroom", {0.1: 574431}),
        ("connect", {0.9: 27127}),
    ],
)
@pytest.mark.slow
def test_fimi_counts(name, answers, tmp_path):
    lines = gzip.decompress((SHARED / "fimi" / f"{name}.dat.gz").read_bytes()).decode().splitlines()
    path = tmp_path / "fimi.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute(
            """CREATE TABLE sales AS SELECT order_id, unnest(split(trim(line), ' '))::INT AS item
               FROM unnest(split(?, ';')) WITH ORDINALITY AS t(line, order_id)""",
            [";".join(lines)],
        )
    for support, itemsets in answers.items():
        assert count(sqlapriori.mine(path, min_support=support, no_rules=True).itemsets) == itemsets
