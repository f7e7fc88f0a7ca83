"""`--plan joins` is exact on every engine, and short enough to review."""

import re
from fractions import Fraction

import pytest
from helpers import TEXTBOOK

import sqlapriori
from sqlapriori.options import DIALECTS

from . import cases
from .cases import SALES, assert_mined, load_baskets, load_lines, stored
from .test_scripts import fails, run

PLAIN = SALES | {"plan": "joins", "max_length": 3, "min_support": "1%"}
NOT_PLAIN = (
    r"&|<<|bit_?(and|or|count|wise|shift)|shiftleft|arrayJoin|unnest|explode|json_each|sieve"
)


def test_the_textbook_example(engine):
    load_baskets(engine, TEXTBOOK)
    answer = run(engine, plan="joins", min_count=2, min_confidence="60%", max_length=3)
    assert_mined(answer, TEXTBOOK, 2, Fraction(3, 5))
    names = ("size", "joined", "pruned", "counted", "frequent", "method")
    assert sorted(tuple(row[name] for name in names) for row in answer("levels"))[:2] == [
        (1, 5, 0, 5, 5, "items"),
        (2, 10, 0, 10, 6, "joins"),
    ]


def test_with_many_options(engine):
    load_lines(engine, lines := cases.shop_lines(5, 70 if engine.quick else 24))
    options = {"plan": "joins", "by": "store", "containing": ["i0", "i1"], "consequent": ["i2"]}
    options |= {"min_count": 1, "max_length": 4, "value": "amount"}
    cases.assert_brute_force(run(engine, **options), lines, options)


def test_a_source_without_baskets_keeps_the_last_result(engine):
    load_baskets(engine, TEXTBOOK)
    options = {"plan": "joins", "min_count": 2, "max_length": 1}
    run(engine, **options)
    assert "no baskets" in fails(engine, where="order_id < 0", **options)
    assert_mined(stored(engine), TEXTBOOK, 2, max_length=1)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_it_has_no_bits_and_no_lists_of_ids(dialect):
    options = {"containing": "a", "antecedent": "b", "exclude": "c", "by": "store", "value": "v"}
    script = sqlapriori.export(dialect=dialect, **PLAIN, **options)
    assert not re.findall(NOT_PLAIN, script, re.IGNORECASE)
    assert re.findall(NOT_PLAIN, sqlapriori.export(dialect=dialect, **PLAIN | {"plan": "auto"}))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_script_has_at_most_300_lines(dialect):
    assert len(sqlapriori.export(dialect=dialect, **PLAIN).splitlines()) <= 300


def test_a_dbt_project_has_at_most_15_models(tmp_path):
    sqlapriori.export(dbt=tmp_path, dialect="postgres", **PLAIN)
    assert 4 < len(list(tmp_path.glob("models/**/*.sql"))) <= 15
