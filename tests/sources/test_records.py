"""Tables of records: ranges of numbers, and a target."""

import sqlite3
from collections import Counter

import duckdb
import oracle
import pytest
from helpers import itemsets_of
from inputs import mined, notes, write

from sqlapriori import InputError, export, sources

ROWS = [
    (n, 15 + 7 * n % 60, (13 * n % 80) / 8, "ab"[n % 2], "pqr"[n % 3], n % 2) for n in range(80)
]
HEADER = ("id", "age", "spend", "plan", "area", "left")


@pytest.fixture(params=["duckdb", "sqlite", "file"])
def people(request, tmp_path):
    if request.param == "file":
        text = "\n".join(";".join(map(str, row)).replace(".", ",") for row in [HEADER, *ROWS])
        return {"input": write(tmp_path, text)}
    db = duckdb.connect() if request.param == "duckdb" else sqlite3.connect(":memory:")
    db.execute('CREATE TABLE t (id INT, age INT, spend DOUBLE, plan TEXT, area TEXT, "left" INT)')
    db.executemany("INSERT INTO t VALUES (?, ?, ?, ?, ?, ?)", ROWS)
    db.commit()
    return {"db": db}


def counts(result, column):
    found = itemsets_of(result.itemsets.filter("size = 1"))
    return {item: n for (item,), n in found.items() if item.startswith(f"{column}=")}


def test_fractions_get_quartiles_and_whole_numbers_an_offer(people):
    result = mined(**people, max_length=1)
    ranges = ["..2.5", "2.5..5", "5..7.5", "7.5.."]
    assert counts(result, "spend") == {f"spend={each}": 20 for each in ranges}
    assert result.options.bin == ("spend=2.5,5,7.5",)
    assert "add --bin age" in notes(result)
    assert len(counts(mined(**people, max_length=1, bin="spend=none"), "spend")) == 80


def test_edges_and_quantiles_are_recorded(people):
    result = mined(**people, max_length=1, bin=["AGE=65,18,35", "spend=2"])
    ages = [row[1] for row in ROWS]
    names = [
        "..18" if a < 18 else "18..35" if a < 35 else "35..65" if a < 65 else "65.." for a in ages
    ]
    assert counts(result, "age") == Counter(f"age={name}" for name in names)
    assert counts(result, "spend") == {"spend=..5": 40, "spend=5..": 40}
    again = mined(**people, max_length=1, bin=result.options.bin)
    assert itemsets_of(again.itemsets) == itemsets_of(result.itemsets)
    placed = [sources.ranged(result.options, each) for each in ("age=18", "spend=4.9", "plan=a")]
    assert placed == ["age=18..35", "spend=..5", "plan=a"]


@pytest.mark.parametrize(
    ("bin", "message"), [("plan", "numbers"), ("age=x", "age=18,35,65"), ("aeg", "no column")]
)
def test_wrong_ranges(people, bin, message):
    with pytest.raises(InputError, match=message):
        mined(**people, bin=bin)


@pytest.mark.parametrize("people", ["duckdb"], indirect=True)
def test_an_export_has_the_same_ranges(people):
    db, options = people["db"], {"bin": "age=3", "max_length": 2}
    expected = itemsets_of(mined(db, **options).itemsets)
    db.execute(export(db, min_count=1, prefix="scripted", **options))
    assert itemsets_of(db.table("scripted_itemsets")) == expected


@pytest.mark.parametrize(
    ("text", "baskets"),
    [
        ("sky,play\nsun,yes\nwet,no\n", [["sky=sun", "play=yes"], ["sky=wet", "play=no"]]),
        ("order,item,play\n1,p,yes\n1,q,yes\n2,p,\n", [["p", "q", "play=yes"], ["p"]]),
        (
            "p,q,play\n1,1,yes\n0,1,no\n0,0,no\n",
            [["p", "q", "play=yes"], ["q", "play=no"], ["play=no"]],
        ),
    ],
)
def test_a_target_is_an_item_in_any_layout(tmp_path, text, baskets):
    result = mined(input=write(tmp_path, text), target="play")
    every = oracle.frequent(baskets, 1)
    with_target = {items: n for items, n in every.items() if items & {"play=yes", "play=no"}}
    assert itemsets_of(result.itemsets) == with_target
    assert result.run["baskets"] == len(baskets)
