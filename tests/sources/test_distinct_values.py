"""Values that differ stay apart."""

from decimal import Decimal

import pandas as pd
import pytest
from inputs import check, mined, write

HUGE = 98765432109876543210


@pytest.mark.parametrize(
    "line",
    ['{{"order_id": {0}, "item": "{1}"}}', '{{"items": [{0}]}}', '{{"order": "{0}", "sku": {0}}}'],
)
def test_long_ids_in_json(tmp_path, line):
    path = write(tmp_path, "\n".join(line.format(HUGE + n, "p") for n in range(300)), "a.jsonl")
    check(mined(input=path), [["p" if "{1}" in line else str(HUGE + n)] for n in range(300)])


@pytest.mark.parametrize(
    ("usual", "late", "items"),
    [
        (7, "007", ["7", "007"]),
        (0, 0.49, [0, 0.49]),
        (Decimal(0), Decimal("0.49"), [0, Decimal("0.49")]),
        (1, 2**40, [1, 2**40]),
        ([7], ["007"], ["7", "007"]),
    ],
)
def test_a_late_value_in_a_column_of_objects(usual, late, items):
    cells = pd.Series([usual] * 4001 + [late] + [usual] * 2, dtype=object)
    frame = pd.DataFrame({"order_id": range(4004), "item": cells})
    check(mined(frame), [items[:1]] * 4003 + [items[1:]])


@pytest.mark.parametrize(
    "items",
    [
        ["aB3x", "Ab3X", "tea", "jam", "rye"],
        ["ab3x", "AB3X", "tea", "jam", "rye"],
        ["aBcX", "abcx", "tea", "jam", "rye"],
        ["abCd", "aBcd", "x7Yq"],
    ],
)
def test_case_matters_in_codes(tmp_path, items):
    path = write(tmp_path, "order,item\n" + "".join(f"1,{item}\n2, {item}\n" for item in items))
    check(mined(input=path), [items] * 2)
    check(mined(input=path, exclude=items[1]), [[items[0], *items[2:]]] * 2)


def test_case_matters_in_the_keys_of_a_product_table(tmp_path):
    lines = write(tmp_path, "order,sku\n1,aB3x\n1,Ab3X\n2,Ab3X\n")
    products = write(tmp_path, "sku,kind\naB3x,tea\nAb3X,jam\n", "products.csv")
    check(mined(input=lines, items_table=products, item="kind"), [["tea", "jam"], ["jam"]])
