"""A comparison keeps its meaning whatever a stray cell holds, and whatever a column is called."""

import json

import pytest
from inputs import check, mined, write

from sqlapriori import InputError

ROWS = [
    ("31/12/2025", "0.40", "007", "9", "9:30", "old"),
    ("15/02/2026", "0.00", "7", "10", "10:15", "new"),
    ("01/03/2026", "12.50", "12345678901234567891", "010", "18:00", "late"),
]


def sales(folder, *more, price="price"):
    lines = [f"{n},{','.join(row)}" for n, row in enumerate([*ROWS, *more])]
    return write(folder, "\n".join([f"order,date,{price},code,size,at,item", *lines]))


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("date >= '2026-02-01'", "new late"),
        ("'2026-02-01' > date", "old"),
        ("date BETWEEN DATE '2026-01-01' AND '2026-02-28'", "new"),
        ("date IN ('2026-03-01', '2025-12-31')", "old late"),
        ("date LIKE '%/2026' AND extract(month FROM date) = 2", "new"),
        ("CAST(date AS DATE) < DATE '2026-01-01' + INTERVAL 1 DAY", "old"),
        ("coalesce(date, '2020-01-01') > '2026-02-20'", "late"),
        ("date = '15/02/2026'", "new"),
        ("price <> 0", "old late"),
        ("price IN (0, 1)", "new"),
        ("price = '12.5'", "late"),
        ("price * size > 3", "old late"),
        ("greatest(price, size) > 9", "new late"),
        ("code = '007'", "old"),
        ("code = 7", "old new"),
        ("code <> 12345678901234567890", "old new late"),
        ("code || '!' = '007!'", "old"),
        ("length(code) = 3 OR CAST(code AS VARCHAR) = '7'", "old new"),
        ("size > '9'", "new late"),
        ("size > price", "old new"),
        ("size IN (SELECT 10 AS size)", "new late"),
        ("\"at\" >= '10:00'", "new late"),
        ("item > 'm'", "old new"),
    ],
)
@pytest.mark.slow
def test_each_mention_is_read_by_what_it_meets(tmp_path, where, kept):
    result = mined(input=sales(tmp_path), basket="order", item="item", where=where)
    check(result, [[item] for item in kept.split()])


@pytest.mark.parametrize("name", ["price_paid", "turkey", "order_no", "sku"])
def test_a_name_does_not_make_a_number_text(tmp_path, name):
    given = {"input": sales(tmp_path, price=name), "basket": "order", "item": "item"}
    check(mined(**given, where=f"{name} <> 0"), [["old"], ["late"]])
    check(mined(**given, items_where=f"{name} <> 0"), [["old"], [], ["late"]])


@pytest.mark.parametrize("nothing", ["00/00/0000", "0000-00-00 00:00:00", "n/a"])
def test_a_cell_that_means_no_date(tmp_path, nothing):
    path = sales(tmp_path, (nothing, "1", "1", "1", "", "none"))
    result = mined(input=path, basket="order", item="item", where="date >= '2026-02-01'")
    check(result, [["new"], ["late"]])


@pytest.mark.parametrize(
    ("column", "test", "type", "kept"),
    [
        ("date", ">= '2026-02-01'", "TIMESTAMP", [["new"], ["late"]]),
        ("price", "<> 0", "DOUBLE", [["old"], ["late"]]),
        ("size", "> '9'", "DOUBLE", [["new"], ["late"]]),
        ("size", "> code", "DOUBLE", [["old"], ["new"]]),
    ],
)
def test_a_stray_cell_is_named_and_can_be_skipped(tmp_path, column, test, type, kept):
    path = sales(tmp_path, ("tbd", "tbd", "1", "tbd", "", "stray"))
    given = {"input": path, "basket": "order", "item": "item"}
    with pytest.raises(InputError, match=f"'{column}' holds 'tbd'.*TRY_CAST"):
        mined(**given, where=f"{column} {test}")
    check(mined(**given, where=f"TRY_CAST({column} AS {type}) {test}"), kept)


def test_dates_in_json(tmp_path):
    dates = ["31/12/2025", "15/02/2026", "00/00/0000"]
    lines = [json.dumps({"order": n, "item": f"p{n}", "day": day}) for n, day in enumerate(dates)]
    path = write(tmp_path, "\n".join(lines), "a.jsonl")
    check(mined(input=path, where="day >= '2026-02-01'"), [["p1"]])


@pytest.mark.parametrize(
    ("by", "segments"),
    [("year(date)", {2025: 1, 2026: 2}), ("price > 1 -- dear", {False: 2, True: 1})],
)
def test_segments_by_an_expression(tmp_path, by, segments):
    result = mined(input=sales(tmp_path), basket="order", item="item", by=by)
    assert dict(result.segments.select("segment, baskets").fetchall()) == segments


def test_segments_of_lists_by_an_expression(tmp_path):
    path = write(tmp_path, 'day,items\n31/01/2026,"p,q"\n01/02/2026,"p,q"\n02/02/2026,q\n')
    result = mined(input=path, by="month(day)", where="day < '2026-02-02'")
    assert dict(result.segments.select("segment, baskets").fetchall()) == {1: 1, 2: 1}
    assert result.run["baskets_before_where"] == 3
