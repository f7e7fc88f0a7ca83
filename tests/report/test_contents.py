"""What the report holds and keeps out, whatever the result."""

import gzip
from html import unescape

import pytest
from helpers import FIXTURES, TEXTBOOK, shop, shop_file
from uses import COLUMNS, HOSTILE, call, full_shop, mined, segmented, suggest

import sqlapriori

from .reading import column, count, enter, texts


def written(file):
    """The page without its scripts."""
    page = file.read_text("utf-8")
    return page[page.index("<body>") : page.index("<script>")]


@pytest.mark.slow
def test_names_stay_text(show):
    connection = shop([HOSTILE] * 3 + [[f"{n}{letter}" for letter in "abcde"] for n in range(3)])
    source = "SELECT *, '<i>north</i>' AS \"<u>store</u>\" FROM sales"
    options = {"query": source, "by": "<u>store</u>"}
    result = sqlapriori.mine(connection, **options, min_count=2)
    sqlapriori.related(connection, **options)
    page = show(sqlapriori.load(connection), title="<script>alert(1)</script>")
    assert page.inner_text("h1") == "<script>alert(1)</script>"
    enter(page, "#cart-item", HOSTILE[0])
    page.click("#rules .more")
    assert page.locator("img, body b, body i, body u").count() == 0
    assert set(texts(page, "#rules button.item")) == set(HOSTILE)
    drawn = {text.replace(" ", "") for text in texts(page, "#network .ytick text")}
    assert drawn == {name.replace(" ", "") for name in HOSTILE}

    cell = result._repr_html_()
    assert not any(tag in cell for tag in ("<img", "<b>", "<i>", "<u>", "</script"))
    assert HOSTILE[1] in unescape(cell)


@pytest.mark.slow
def test_labels_categories_and_segments_in_a_cart_of_rules(show):
    connection, baskets = full_shop(7, size=200)
    options = {"by": "store", "label": "title", "category": "aisle", "itemsets": "closed"}
    result = sqlapriori.mine(connection, **COLUMNS, min_count=3, **options)
    page = show(result)
    assert " pack" in page.inner_text("#best")
    for item in ("i1", "i2"):
        enter(page, "#cart-item", item)
    for name, segment in [("(not given)", None), ("south", "south")]:
        page.select_option("#segment", label=name)
        assert count(page) == len(result.find_rules(segment=segment or "NULL"))
        rules = mined(list(segmented(baskets, True)[segment].values()), 3)
        expected = [f"{item.upper()} pack" for item, _ in suggest(rules, {"i1", "i2"})][:6]
        assert texts(page, "#suggestions button") == expected != []


def test_an_analysis_tells_its_own_day_and_split(show, tmp_path):
    connection, _ = full_shop(3)
    connection.execute("ALTER TABLE sales ADD origin TEXT; UPDATE sales SET origin = store")
    sqlapriori.mine(connection, **COLUMNS, min_count=3, by="store")
    sqlapriori.related(connection, by="origin")  # with the same values as the run's
    page = show(sqlapriori.load(connection))
    assert page.get_by_label("origin").count() == 1
    assert "older" not in page.inner_text("#related-note")

    connection.execute("UPDATE apriori_run SET created_at = created_at + INTERVAL 1 DAY")
    assert "older than the rules" in show(sqlapriori.load(connection)).inner_text("#related-note")
    connection.execute("COMMENT ON TABLE apriori_related IS 'for the web shop'")
    assert "older" not in show(sqlapriori.load(connection)).inner_text("#related-note")


@pytest.mark.slow
def test_lists_with_segments_of_their_own(show):
    connection, _ = full_shop(3)
    sqlapriori.mine(connection, **COLUMNS, min_count=3)
    sqlapriori.related(connection, by="store")
    result = sqlapriori.load(connection)
    page = show(result)
    enter(page, "#cart-item", "i1")
    for segment in ("south", "north"):
        page.select_option("#lists", label=segment)
        expected = result.recommend(["i1"], 6, segment=segment)["item"].fetchall()
        assert texts(page, "#suggestions button") == [item for (item,) in expected]
        assert set(column(page, "store", "related")) == {segment}


@pytest.mark.slow
def test_format_1_is_shown_as_not_checked(show, tmp_path):
    db = tmp_path / "stored.duckdb"
    db.write_bytes(gzip.decompress((FIXTURES / "format-1.duckdb.gz").read_bytes()))
    page = show(sqlapriori.load(db, prefix="rich"))
    assert set(texts(page, "#best .tag")) == {"not checked for basket size"}
    for caption in ("#network-caption", "#heatmap-caption", "#rules .hint >> nth=0"):
        assert "Not checked for basket size" in page.inner_text(caption)
    assert "item I4" in column(page, "Baskets with")


@pytest.mark.parametrize("options", [{}, {"by": "item"}])
@pytest.mark.slow
def test_an_empty_result(show, options):
    result = sqlapriori.mine(shop([["p"], ["q"]]), **COLUMNS, min_count=2, **options)
    assert "No rule" in show(result).inner_text("#findings-title")
    assert "0 rules" in result._repr_html_()
    assert result.plot().data == ()


def test_the_report_holds_no_sql(store, tmp_path):
    assert "secret" not in written(store.file)
    connection = shop(TEXTBOOK)
    expressions = {"by": "order_id BETWEEN 0 AND 4321", "value": "order_id*order_id"}
    result = sqlapriori.mine(connection, **COLUMNS, **expressions, min_count=2)
    page = written(result.report(tmp_path / "rules.html"))
    assert ">Segment</label>" in page
    assert [each for each in ("4321", "order_id", "--", "sqlapriori run") if each in page] == []


def test_the_command_writes_only_a_web_page(tmp_path):
    db = shop_file(tmp_path)
    sqlapriori.mine(db, min_count=2)
    for wrong in (db, tmp_path / "rules.csv", tmp_path / "no" / "rules.html"):
        assert call("report", "--db", db, "--to", wrong).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == [db.name]


def test_the_report_keeps_the_senders_folders_to_itself(tmp_path):
    file = tmp_path / "sales.csv"
    file.write_text("order_id,item\n1,p\n1,q\n2,p\n2,q\n")
    page = sqlapriori.mine(input=file).report(tmp_path / "rules.html").read_text("utf-8")
    assert "from sales.csv" in page
    assert str(tmp_path) not in page


def test_the_report_holds_no_notes_filters_or_advice(tmp_path):
    folder = tmp_path / "private"
    for month in ("may", "june"):
        (folder / month).mkdir(parents=True)
        lines = "order_id,item,price\n1,thé,1\n1,q,1\n2,thé,1\n2,q,1\n3,r,1\nTotal 987654\n"
        (folder / month / "sales.csv").write_text(lines, "cp1252")
    filters = {"where": "item <> 'secret'", "items_where": "item <> 'hidden'", "max_length": 2}
    result = sqlapriori.mine(input=folder / "*" / "*.csv", by="filename", item="item", **filters)
    ours = written(result.report(tmp_path / "rules.html"))
    assert "sales.csv (2)" in ours
    assert [each for each in ("private", "987654", "secret", "hidden'", "--") if each in ours] == []
