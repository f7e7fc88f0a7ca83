"""The report in a real browser, and a result in a notebook."""

import os
import shutil
from html import unescape

import pytest
from helpers import shop, shop_file
from uses import COLUMNS, HOSTILE, call, full_shop, mined, segmented, suggest

import sqlapriori
from sqlapriori.use import reporting

CHARTS = ["network", "heatmap", "scatter", "funnel"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        refuse = pytest.fail if os.environ.get("SQLAPRIORI_REQUIRE_ALL") else pytest.skip
        refuse("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a result's report, and afterwards checks that it made no complaint and no request."""
    page, trouble = browser.new_page(offline=True), []
    file = tmp_path / "report.html"
    page.on("console", lambda said: said.type in ("error", "warning") and trouble.append(said.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: (trouble.append(dialog), dialog.dismiss()))
    page.on("request", lambda sent: sent.url == file.as_uri() or trouble.append(sent.url))

    def show(result, **options):
        page.goto(result.report(file, **options).as_uri())
        return page

    yield show
    page.close()
    assert trouble == []


def column(page, n):
    return page.locator(f"#rules td:nth-child({n})").all_text_contents()


def enter(page, box, text):
    page.locator(box).press_sequentially(text)
    page.press(box, "Enter")


def dots(page):
    return page.evaluate("document.getElementById('scatter').data[0].x.length")


def test_filter_sort_and_cart(show):
    connection, baskets = full_shop(7, size=200)
    page = show(sqlapriori.mine(connection, **COLUMNS, min_count=3, by="store", value="amount"))
    assert all(page.locator(f"#{chart} .main-svg").count() for chart in CHARTS)
    for name, segment in [("NULL", None), ("south", "south")]:
        page.select_option("#segment", label=name)
        rules = mined(list(segmented(baskets, True)[segment].values()), 3)
        assert page.inner_text("#shown") == f"15 of {len(rules):,} rules"
        assert dots(page) == len(rules)

    enter(page, "#item", "i2")
    rules_with = {rule: each for rule, each in rules.items() if "i2" in rule[0] | rule[1]}
    assert dots(page) == len(rules_with) < len(rules)
    assert all("i2" in text for text in page.locator("#best h3").all_text_contents())
    counts = sorted(each["support_count"] for each in rules_with.values())
    for expected in (counts[::-1], counts):
        page.get_by_role("columnheader").nth(2).get_by_role("button").click()
        assert list(map(int, column(page, 3))) == expected[:15]
    page.fill("#search", "I0")
    searched = sum("i0" in left | right for left, right in rules_with)
    assert page.inner_text("#shown").endswith(f" of {searched} rules")

    enter(page, "#cart-item", "i1")
    expected = [item for item, _ in suggest(rules, {"i1", "i2"})][:6]
    assert page.locator("#suggestions button").all_text_contents() == expected != []
    page.click("#cart button >> nth=0")
    expected = [item for item, _ in suggest(rules, {"i1"})][:6]
    assert page.locator("#suggestions button").all_text_contents() == expected

    page.click("#clear")
    assert dots(page) == len(rules)
    page.locator("#network").evaluate("chart => chart.scrollIntoView({block: 'center'})")
    page.locator("#network .point").first.hover(force=True)
    page.wait_for_selector("#network .hovertext")
    page.locator("#network .point").first.click(force=True)
    page.wait_for_selector("#clear")
    assert page.input_value("#item") == page.evaluate("state.item") != ""


def test_names_stay_text(show):
    connection = shop([HOSTILE] * 3 + [["other"]] * 3)
    source = "SELECT *, '<i>north</i>' AS \"<u>store</u>\" FROM sales"
    result = sqlapriori.mine(connection, query=source, by="<u>store</u>", min_count=2)
    page = show(result, title="<script>alert(1)</script>")
    assert page.inner_text("h1") == "<script>alert(1)</script>"
    assert page.locator("img, body b, body i, body u").count() == 0
    page.click("#more")
    assert set(page.locator("#rules button.item").all_text_contents()) == set(HOSTILE)
    drawn = page.locator("#heatmap .ytick text").all_text_contents()
    assert {name for name in HOSTILE if len(name) <= 26} <= set(drawn)

    cell = result._repr_html_()
    assert not any(tag in cell for tag in ("<img", "<b>", "<i>", "<u>", "</script"))
    assert HOSTILE[1] in unescape(cell)


def test_a_large_result_embeds_its_best_rules_and_says_so(show, monkeypatch):
    monkeypatch.setattr(reporting, "MOST_RULES", 40)
    connection, _ = full_shop(1)
    options = {"label": "title", "category": "aisle", "itemsets": "closed"}
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2, **options)
    page = show(result)
    assert f"the best 40 of the {len(result.rules.fetchall()):,} rules" in page.inner_text("#scope")
    assert dots(page) == 40
    assert " pack" in page.inner_text("#best")


@pytest.mark.parametrize("options", [{}, {"by": "item"}])
def test_an_empty_result(show, options):
    result = sqlapriori.mine(shop([["p"], ["q"]]), **COLUMNS, min_count=2, **options)
    assert "No rule" in show(result).inner_text("#best-title")
    assert "0 rules" in result._repr_html_()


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
    page = result.report(tmp_path / "rules.html").read_text("utf-8")
    ours = page[page.index("<body>") : page.index("<script>")]
    assert "sales.csv (2)" in ours
    assert [each for each in ("private", "987654", "secret", "hidden'", "--") if each in ours] == []
