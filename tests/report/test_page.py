"""The report as a reader uses it, on a laptop and on a phone."""

import csv
import io
from fractions import Fraction
from itertools import pairwise

import pytest
from uses import mined

from .conftest import NAMES, name
from .reading import column, count, dots, enter, texts

SKULL, RED, MILK = NAMES["i2"], NAMES["i9"], NAMES["i0"]
# Whatever sticks out of its section, or out of the window.
CUT = """() => [...document.querySelectorAll("section, section :is(td, th, button, input, p, .main-svg, svg text)")]
  .filter((each) => {
    const [box, room] = [each, each.closest("section")].map((node) => node.getBoundingClientRect());
    return each.checkVisibility() && box.width && (box.left < Math.max(0, room.left) - 1
      || box.right > Math.min(room.right, document.documentElement.clientWidth) + 1
      || (each.tagName === "TD" && each.scrollWidth > each.clientWidth + 1));
  }).map((each) => each.textContent.slice(0, 60))"""  # noqa: E501


@pytest.fixture(scope="module")
def rules(store):
    return {each: mined(list(own.values()), 30) for each, own in store.branches.items()}


def focused(page):
    return page.evaluate("document.activeElement.closest('section, nav')?.id ?? null")


def test_decisions_come_first(page, store):
    sections = page.evaluate("[...document.querySelectorAll('section')].map((each) => each.id)")
    assert sections[:6] == ["findings", "bundles", "substitutes", "changes", "related", "cart"]
    assert texts(page, "h2")[-2:] == ["How this was made", "The search, level by level"]
    best = [rule for rule in store.result.best_rules(12) if rule.segment == "north"]
    cards = texts(page, "#best li")
    assert len(cards) == len(best) > 3
    for card, rule in zip(cards, best, strict=True):
        assert card.startswith(f"{' + '.join(rule.antecedent)}→{rule.consequent}")
        assert f"{rule.support_count} baskets of {rule.customers} customers" in card
        assert ("could be chance" in card) == rule.could_be_chance
    assert f"{best[0].adjusted_lift:.1f}× adjusted lift" in cards[0]
    assert set(column(page, "Bundle", "bundles")[0].split(" + ")) == {SKULL, RED, "=1+1"}
    assert {column(page, side, "substitutes")[0] for side in ("Either", "Or")} == {MILK, name("i1")}
    assert "all baskets" in page.inner_text("#substitutes-note")
    assert column(page, "Also hold", "changes")[0] in (name("i20"), name("i21"))
    assert column(page, "In group 2", "changes")[0] == "stronger"


def test_an_item_filters_every_part(page, store, rules):
    enter(page, "#item", RED)
    own = [rule for rule in rules["north"] if RED in rule[0] | rule[1]]
    assert count(page) == dots(page) == len(own) < len(rules["north"])
    for part in ("#best h3", "#bundles tbody tr"):
        assert {RED in text for text in texts(page, part)} == {True}
    assert count(page, "substitutes") == 0
    page.click("#related .more")
    listed = store.result.related.filter(f"item = '{RED}' AND segment = 'north'").order("rank")
    assert column(page, "Show beside it", "related") == [o for (o,) in listed["other"].fetchall()]
    page.click("#clear")
    assert count(page) == len(rules["north"])


def test_rules_are_filtered_by_strength_and_sorted(page, rules):
    passing = rules["north"]
    for box, text, measure, least in [
        ("#confidence", "40", "confidence", Fraction(2, 5)),
        ("#lift", "1.5", "lift", Fraction(3, 2)),
        ("#baskets", "60", "support_count", 60),
    ]:
        page.fill(box, text)
        before, passing = passing, {r: m for r, m in passing.items() if m[measure] >= least}
        assert count(page) == dots(page) == len(passing) < len(before)
    counts = sorted(each["support_count"] for each in passing.values())
    page.select_option("#sort", label="Baskets")
    assert list(map(int, column(page, "Baskets"))) == counts[::-1][:10]
    if page.is_visible("#rules thead"):
        page.get_by_role("button", name="Baskets ↓").click()
        assert list(map(int, column(page, "Baskets"))) == counts[:10]
    page.fill("#search", "skull  lunch")
    assert count(page) == sum(SKULL in left | right for left, right in passing) > 0
    page.check("#real")
    assert set(column(page, "Check")) == {"beats chance"}


def test_rows_are_copied_and_downloaded_as_text(page, rules):
    page.fill("#confidence", "70")
    with page.expect_download() as saving:
        page.click("#rules .save")
    saved = list(csv.reader(io.StringIO(saving.value.path().read_text("utf-8-sig"))))
    page.click("#rules .copy")
    page.wait_for_selector("#rules .count:has-text('Copied')")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert list(csv.reader(io.StringIO(copied), delimiter="\t")) == saved

    def side(cell):
        return frozenset(cell.removeprefix("'").split(" + "))

    assert saved[0][:4] == ["branch", "Baskets with", "Also hold", "Baskets"]
    assert {(side(row[1]), side(row[2])): int(row[3]) for row in saved[1:]} == {
        rule: each["support_count"]
        for rule, each in rules["north"].items()
        if each["confidence"] >= Fraction(7, 10)
    }
    cells = {cell for row in saved for cell in row}
    assert "'=1+1" in cells
    assert not any(cell.startswith("=") for cell in cells)


@pytest.mark.slow
def test_the_address_holds_the_state(page, rules):
    def seen():
        boxes = [page.input_value(f"#{box}") for box in ("segment", "item", "confidence")]
        return *boxes, texts(page, ".chip"), count(page), page.inner_text("#overview")

    enter(page, "#cart-item", MILK)
    north = seen()
    page.select_option("#segment", label="(not given)")
    assert count(page) == len(rules["(not given)"]) != len(rules["north"])
    enter(page, "#item", RED)
    page.fill("#confidence", "50")
    chosen = seen()
    assert chosen[:4] == ("(not given)", RED, "50", [MILK])
    assert "NULL" not in page.inner_text("body")
    page.goto("about:blank")
    page.go_back()
    assert seen() == chosen
    page.go_back()
    page.go_back()
    assert seen() == north


def test_the_box_shows_the_item_that_is_applied(page):
    enter(page, "#item", RED)
    enter(page, "#item", "no such thing")
    assert page.is_visible("text=No item in this report has such a name")
    page.locator("#item").blur()
    assert page.input_value("#item") == RED
    assert page.inner_text("#rules-title") == f"Rules with {RED}"


def test_search_takes_the_best_match(page):
    for typed, item in {
        "milk": MILK,
        "skull bag  lunch": SKULL,
        "lunch bag black": SKULL,
        "red bag": RED,
        "creme": "CRÈME BRÛLÉE",
        "design 5": name("i5"),
    }.items():
        enter(page, "#item", typed)
        assert page.input_value("#item") == item
    page.fill("#item", "milk")
    assert texts(page, "#item-matches li") == [MILK, "ALMOND MILK", "BUTTERMILK SCONE MIX"]
    page.click("#item-matches li >> nth=1")
    assert page.inner_text("#rules-title") == "Rules with ALMOND MILK"


def test_a_click_in_a_chart_picks_the_item_under_it(page):
    is_phone = page.viewport_size["width"] < 600
    for row, target in enumerate(["#network .point", "#network .ytick", "#heatmap .ytick"], 1):
        label = " ".join(texts(page, f"#network .ytick >> nth={row} >> tspan.line")) or "".join(
            texts(page, f"#network .ytick >> nth={row}")
        )
        spot = page.locator(target).nth(row)
        spot.evaluate("each => each.scrollIntoView({block: 'center'})")
        box = spot.bounding_box()
        click = page.touchscreen.tap if is_phone else page.mouse.click
        click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_function("() => document.activeElement.id === 'findings-title'")
        assert page.input_value("#item") == label
        page.locator("#findings-title").blur()


def test_nothing_is_cut_on_screen_or_paper(page):
    assert page.evaluate(CUT) == []
    assert "…" not in page.inner_text("main")
    labels = page.locator("#network .ytick text, #heatmap .ytick text")
    boxes = labels.evaluate_all("all => all.map((each) => each.getBoundingClientRect())")
    half = len(boxes) // 2
    assert all(a["bottom"] <= b["top"] for a, b in pairwise(boxes[:half]))
    if page.viewport_size["width"] > 600:
        # A printer lays the page out anew, and does not wait for the charts to be redrawn.
        page.evaluate("document.documentElement.style.width = '700px'")
        page.emulate_media(media="print")
        cut = page.evaluate(CUT)
        page.emulate_media(media="screen")
        page.evaluate("document.documentElement.style.width = ''")
        assert cut == []


def test_a_chart_lets_the_page_scroll(page):
    finger = page.context.new_cdp_session(page)
    for chart in ("#network", "#scatter"):
        page.locator(chart).evaluate("each => each.scrollIntoView({block: 'center'})")
        before, box = page.evaluate("scrollY"), page.locator(chart).bounding_box()
        x, y = box["x"] + 0.8 * box["width"], 400
        if page.viewport_size["width"] > 600:
            page.mouse.move(x, y)
            page.mouse.wheel(0, 100)
        else:
            for kind, rise in [("Start", 0), ("Move", 30), ("Move", 90), ("Move", 150)]:
                points = [{"x": x, "y": y - rise}]
                finger.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
                )
            finger.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        page.wait_for_function("before => scrollY > before + 20", arg=before)
    assert page.input_value("#item") == ""


def test_the_keyboard_keeps_its_place(page):
    steps = [
        (".example", "cart"),
        ("#suggestions button", "cart"),
        (".chip", "cart"),
        (".chip", "cart"),
        ("#rules .more", "rules"),
        *[("#rules th button", "rules")] * page.is_visible("#rules thead"),
        ("#rules td button", "findings"),
        ("#best button", "findings"),
        ("#clear", ""),
    ]
    for control, place in steps:
        page.locator(control).first.press("Enter")
        assert focused(page) == place, control
    page.keyboard.type("milk")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.value") == "ALMOND MILK"


def test_charts_are_given_in_words_and_show_only_findings(page, store):
    for title in ("What goes with what", "Pairs, by adjusted lift", "The search, level by level"):
        assert page.get_by_role("img", name=title).count() == 1
    pairs = store.result.findings.filter("segment = 'north' AND len(antecedent) = 1")
    rows = pairs.select("antecedent[1], consequent[1], lift, could_be_chance").fetchall()
    real = {" and ".join(sorted([a, b])) for a, b, _, chance in rows if not chance}
    assert set(texts(page, "#network-words td:first-child")) == real != set()
    assert any(lift > 1.3 and chance for *_, lift, chance in rows)  # which plain lift would draw
    assert texts(page, "#levels-words td")[:2] == ["1", "24"]
