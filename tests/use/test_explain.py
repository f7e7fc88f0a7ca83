"""explain, against the textbook and a brute force."""

from itertools import combinations

import oracle
import pytest
from helpers import TEXTBOOK, query, shop, shop_file
from uses import COLUMNS, call, full_shop, segmented

import sqlapriori


def fates(step):
    return {each.items: (each.fate, each.support_count, each.missing) for each in step.candidates}


def test_the_textbook_walk_through(tmp_path):
    db = shop_file(tmp_path)
    levels = sqlapriori.explain(db, min_count=2).levels
    assert [(s.size, s.joined, s.pruned, s.counted, s.frequent) for s in levels] == [
        (1, 5, 0, 5, 5),
        (2, 10, 0, 10, 6),
        (3, 6, 4, 2, 2),
        (4, 1, 1, 0, 0),
    ]
    assert list(fates(levels[2]).items()) == [
        (("I1", "I2", "I3"), ("kept", 2, ())),
        (("I1", "I2", "I5"), ("kept", 2, ())),
        (("I1", "I3", "I5"), ("pruned", None, (("I3", "I5"),))),
        (("I2", "I3", "I4"), ("pruned", None, (("I3", "I4"),))),
        (("I2", "I3", "I5"), ("pruned", None, (("I3", "I5"),))),
        (("I2", "I4", "I5"), ("pruned", None, (("I4", "I5"),))),
    ]
    text = call("explain", "--db", db, "--min-count", 2, "--min-confidence", "60%").stdout
    assert "{I2, I3, I4}  {I3, I4} is not frequent" in text
    assert text.count(" -> ") == 10
    assert "CREATE" not in text
    assert query(db, "SHOW TABLES") == [("sales",)]


def walk(baskets, min_count):
    """Each level's candidates, by the book."""
    counts = oracle.counts(baskets)
    joined = sorted({(item,) for basket in baskets for item in basket})
    while joined:
        level = {}
        for items in joined:
            parts = combinations(items, len(items) - 1) if len(items) > 1 else []
            missing = tuple(part for part in parts if counts[frozenset(part)] < min_count)
            count = counts[frozenset(items)]
            fate = "kept" if count >= min_count else "dropped"
            level[items] = ("pruned", None, missing) if missing else (fate, count, ())
        yield level
        kept = [items for items in joined if level[items][0] == "kept"]
        joined = [(*a, b[-1]) for a, b in combinations(kept, 2) if a[:-1] == b[:-1]]


@pytest.mark.parametrize(
    ("seed", "options"),
    [(0, {"min_count": 3}), (1, {"top": 25}), (2, {"min_count": 2, "by": "store"})],
)
def test_every_fate_equals_a_brute_force(seed, options):
    connection, baskets = full_shop(seed)
    segment = "NULL" if "by" in options else None
    found = sqlapriori.explain(connection, **COLUMNS, **options, limit=999, segment=segment)
    own = list(segmented(baskets, segment)[None if segment else "all"].values())
    min_count = options.get("min_count") or oracle.top_count(oracle.counts(own), 25, 2)
    assert found.min_count == min_count
    assert list(map(fates, found.levels)) == list(walk(own, min_count))
    assert [step.joined for step in found.levels] == [len(each) for each in walk(own, min_count)]


def test_large_levels_give_a_few_true_examples():
    baskets = [[f"i{n % 300}", f"j{n % 20}", f"k{n % 7}"] for n in range(1200)]
    counts = oracle.counts(baskets)
    found = sqlapriori.explain(shop(baskets), min_count=4)
    for step in found.levels:
        assert 0 < len(step.candidates) <= 9
        for each in step.candidates:
            assert each.support_count in (None, counts[frozenset(each.items)])
    assert f"and {found.levels[1].frequent - 3} more" in found.text()


def test_labels_categories_and_exclusions_are_told():
    connection, _ = full_shop(0)
    options = {"label": "title", "category": "aisle", "exclude": "i1", "containing": "i0"}
    text = sqlapriori.explain(connection, **COLUMNS, min_count=2, limit=99, **options).text()
    lines = {" ".join(line.split()) for line in text.splitlines()}
    assert "{I1 pack} left out by --exclude" in lines
    assert "{aisle=a0, I0 pack} an item with its own category" in lines
    assert "Only baskets with the required items" in text


def test_each_level_shows_its_own_statements():
    found = sqlapriori.explain(shop(TEXTBOOK), top=8)
    for step in found.levels:
        made = [statement.split("\n")[0] for statement in step.statements]
        assert sum("frequent_" in line for line in made) == 1
        assert any(f"frequent_{step.size}" in line for line in made)
    assert found.text(sql=True).count("CREATE TEMP") > 20


@pytest.mark.parametrize("options", [{}, {"by": "item"}])
def test_an_empty_source(options):
    with pytest.raises(sqlapriori.InputError, match="no baskets"):
        sqlapriori.explain(shop(TEXTBOOK), **COLUMNS, where="false", **options)


def test_nothing_frequent():
    assert "Nothing was kept" in sqlapriori.explain(shop(TEXTBOOK), min_count=8).text()


def test_small_data_is_counted_by_plain_joins():
    found = sqlapriori.explain(shop(TEXTBOOK), min_count=2)
    assert "bit_count" not in found.text(sql=True)
    assert ("joins",) in found.result.levels.select("method").fetchall()
