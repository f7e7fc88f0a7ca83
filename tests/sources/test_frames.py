"""Data that Python holds."""

import random
import subprocess
import sys

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from helpers import TEXTBOOK, query, random_baskets
from inputs import check, mined
from scipy import sparse

from sqlapriori import InputError, mine

BASKETS = [["p", "q"], ["q"], ["r", "p", "q"], ["p"]]
LONG = {
    "order_id": [n for n, basket in enumerate(BASKETS) for _ in basket],
    "item": [item for basket in BASKETS for item in basket],
}
PADDED = [basket + [np.nan] * (3 - len(basket)) for basket in BASKETS]


def dummies(**options):
    return pd.get_dummies(pd.DataFrame(LONG).set_index("order_id")["item"], **options)


SHAPES = {
    "lists": lambda: BASKETS,
    "sets from a generator": lambda: (set(basket) for basket in BASKETS),
    "a dict": lambda: dict(enumerate(BASKETS)),
    "padded lists": lambda: [[*basket, pd.NA, None] for basket in PADDED],
    "an array": lambda: np.array(PADDED, dtype=object),
    "pandas": lambda: pd.DataFrame(LONG),
    "pandas categories": lambda: pd.DataFrame(LONG).astype("category"),
    "pandas index": lambda: pd.DataFrame(LONG).set_index("order_id"),
    "pandas padded": lambda: pd.DataFrame(PADDED),
    "pandas series of sets": lambda: pd.DataFrame(LONG).groupby("order_id")["item"].apply(set),
    "pandas crosstab": lambda: pd.crosstab(pd.Series(LONG["order_id"]), pd.Series(LONG["item"])),
    "pandas unstacked": lambda: (
        pd.DataFrame(LONG).assign(n=2).groupby(["order_id", "item"]).sum().unstack()
    ),
    "pandas sparse dummies": lambda: dummies(sparse=True),
    "pandas unique": lambda: pd.DataFrame(LONG).groupby("order_id")["item"].unique(),
    "pandas groups": lambda: pd.DataFrame(LONG).groupby("order_id")["item"],
    "pandas ranges and periods": lambda: pd.DataFrame(LONG).assign(
        size=pd.cut(range(7), 2), month=pd.period_range("2026-01", periods=7, freq="M")
    ),
    "pairs of an id and items": lambda: list(enumerate(map(set, BASKETS))),
    "pairs of a code and an item": lambda: [
        (f"T{n}", i) for n, i in zip(*LONG.values(), strict=True)
    ],
    "named tuples": lambda: pd.DataFrame(LONG).itertuples(),
    "pairs of an id and an item": lambda: list(zip(*LONG.values(), strict=True)),
    "a dict of columns": lambda: LONG,
    "a dict of flags": lambda: {name: [name in each for each in BASKETS] for name in "pqr"},
    "records": lambda: pd.DataFrame(LONG).to_dict("records"),
    "polars series": lambda: pl.Series(BASKETS),
    "arrow array": lambda: pa.array(BASKETS),
    "polars": lambda: pl.DataFrame(LONG),
    "polars lazy lists": lambda: pl.LazyFrame({"things": BASKETS}),
    "arrow": lambda: pa.table(LONG),
    "arrow stream": lambda: pa.table(LONG).to_reader(max_chunksize=2),
    "relation": lambda: duckdb.connect().from_arrow(pa.table(LONG)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(shape):
    check(mined(SHAPES[shape]()), BASKETS)


@pytest.mark.parametrize(
    ("given", "baskets"),
    [
        ([[10, 9], [np.int64(9), float("nan")], []], [[10, 9], [9], []]),
        ([[7, "007"]], [["7", "007"]]),
        ([["Tea", "tea ", "茶\n"]], [["Tea", "tea ", "茶\n"]]),
        ([["a|b", "}", ""], [], [""], ["\0~"]], [["a|b", "}", ""], [], [""], ["\0~"]]),
        ([[2**64, 1]], [[str(2**64), "1"]]),
        ([[0.5, 1.5]], [[0.5, 1.5]]),
        (pd.DataFrame([[12, 7], [7, 12], [12, None]]), [[12, 7], [7, 12], [12]]),
        (pl.DataFrame({"item1": [12, 7], "item2": [7.0, None]}), [[12, 7], [7]]),
        (np.array([[True, False], [True, True], [False, False]]), [[0], [0, 1], []]),
        (np.array([[1, 0, 0], [0, 1, 1]]), [[0], [1, 2]]),
        (sparse.csr_matrix([[2, 0], [1, 1], [0, 0]]), [[0], [0, 1], []]),
        (sparse.coo_array([[True, False], [True, True]]), [[0], [0, 1]]),
    ],
)
def test_items_keep_their_type(given, baskets):
    check(mined(given), baskets)


def test_nan_is_neither_an_item_nor_a_basket():
    nan = float("nan")
    result = mined(pa.table({"order_id": [1.0, 1.0, 2.0, nan], "item": [5.0, nan, nan, 5.0]}))
    check(result, [[5.0], []])
    assert result.run["skipped_rows"] == 1


def test_the_frame_is_left_alone_and_the_result_can_be_stored(tmp_path):
    frame = dummies(sparse=True)
    before = frame.copy()
    mine(frame, min_count=3, output=tmp_path / "out.duckdb")
    pd.testing.assert_frame_equal(frame, before)
    assert query(tmp_path / "out.duckdb", "SELECT count(*) FROM apriori_itemsets") == [(2,)]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (["bread", "milk"], {}, "not a str"),
        ([["tea", "rye", ["jam"]]], {}, "An item is text or a number"),
        ([], {}, "no baskets"),
        (BASKETS, {"table": "sales"}, "drop --table"),
        (pd.DataFrame(), {}, "cannot be read"),
        ("sales.parquet", {}, r"mine\(input='sales.parquet'\)"),
    ],
)
def test_mistakes(data, options, message):
    with pytest.raises(InputError, match=message):
        mine(data, **options)


def test_lists_need_no_frame_library():
    code = """import sys
sys.modules.update(pandas=None, polars=None, pyarrow=None, numpy=None)
import sqlapriori
print(sqlapriori.mine([["p", "q"], ["p"]], min_count=2).itemsets.select("items").fetchall())"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[(['p'],)]\n"


@pytest.mark.parametrize("baskets", [TEXTBOOK, random_baskets(random.Random(3))])
def test_to_mlxtend_gives_what_mlxtend_does(baskets):
    from mlxtend.frequent_patterns import apriori, association_rules
    from mlxtend.preprocessing import TransactionEncoder

    encoder = TransactionEncoder()
    cells = encoder.fit_transform([[item for item in basket if item] for basket in baskets])
    onehot = pd.DataFrame(cells, columns=encoder.columns_)
    itemsets = apriori(onehot, min_support=0.1003, use_colnames=True)
    rules = association_rules(itemsets, min_threshold=0.3003)
    ours = mine(onehot, min_support=0.1003, min_confidence=0.3003).to_mlxtend()

    def ordered(frame):
        sets = [name for name in frame if name in ("itemsets", "antecedents", "consequents")]
        return frame.sort_values(
            sets, key=lambda each: each.map(sorted).map(str), ignore_index=True
        )

    assert len(rules) > 10
    for mine_, theirs in zip(ours, (itemsets, rules), strict=True):
        pd.testing.assert_frame_equal(ordered(mine_), ordered(theirs))


def test_categories_come_back_to_pandas_as_names():
    frame = pd.DataFrame({"order_id": [1, 1, 2, 2, 3], "item": ["tea", "jam"] * 2 + ["rye"]})
    frame = frame.astype({"item": "category"})
    result = mine(frame, min_count=2)
    assert sorted(map(list, result.rules.df()["antecedent"])) == [["jam"], ["tea"]]
    assert frozenset({"jam", "tea"}) in set(result.to_mlxtend()[0]["itemsets"])
    assert list(result.recommend(["tea"]).df()["antecedent"][0]) == ["tea"]


def test_whole_groups_are_refused():
    with pytest.raises(InputError, match="Pick the groups' items"):
        mine(pd.DataFrame(LONG).groupby("order_id"))
