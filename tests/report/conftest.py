"""One browser, and one report of a shop that has everything, open on a laptop and on a phone."""

import os
import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import duckdb
import pytest
from helpers import create
from shops import kept_apart, planted, unrelated

import sqlapriori

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
}
NAMES = {
    "i0": "WHOLE MILK",
    "i1": "BUTTERMILK SCONE MIX",
    "i2": "LUNCH BAG  BLACK SKULL WITH A SHOULDER STRAP",
    "i3": "CRÈME BRÛLÉE",
    "i8": "ALMOND MILK",
    "i9": "LUNCH BAG RED",
    "i10": "=1+1",
}


def name(item):
    return NAMES.get(item, f"VINTAGE CHRISTMAS PAPER CHAIN KIT, DESIGN {item[1:]}")


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        refuse = pytest.fail if os.environ.get("SQLAPRIORI_REQUIRE_ALL") else pytest.skip
        refuse("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@contextmanager
def watched(browser, screen):
    """A page, and the list of its complaints and its requests for anything but a report."""
    permissions = ["clipboard-read", "clipboard-write"]
    page = browser.new_page(offline=True, permissions=permissions, **SCREENS[screen])
    page.set_default_timeout(15_000)
    trouble = []
    page.on("console", lambda said: said.type in ("error", "warning") and trouble.append(said.text))
    page.on("pageerror", lambda error: trouble.append(error.stack))
    page.on("dialog", lambda dialog: (trouble.append(dialog), dialog.dismiss()))
    page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent.url))
    yield page, trouble
    page.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a result's report."""
    with watched(browser, "laptop") as (page, trouble):

        def show(result, **options):
            page.goto(result.report(tmp_path / "report.html", **options).as_uri())
            return page

        yield show
    assert trouble == []


@pytest.fixture(scope="package")
def store(tmp_path_factory):
    """Two branches, one of them NULL, with long names, findings, substitutes and a change."""
    baskets = [basket for basket in unrelated(1, baskets=2900, items=24) if len(basket) < 8][:2400]
    baskets = kept_apart(baskets, "i0", "i1")
    baskets = planted(planted(baskets, ["i2", "i9", "i10"], 300), ["i14", "i15"], 260, seed=1)
    baskets = planted(baskets, ["i16", "i17"], 220, seed=2)
    baskets[1200:] = planted(baskets[1200:], ["i20", "i21"], 300, seed=3)
    branches = {"north": {}, "(not given)": {}}
    rows = []
    for n, basket in enumerate(baskets):
        branch = "north" if n % 3 else None
        branches[branch or "(not given)"][n] = set(map(name, basket))
        rows += [(n, name(item), branch, n % 900, n // 1200, 2) for item in basket]
    types = {"order_id": "INT", "item": "VARCHAR", "branch": "VARCHAR", "customer_id": "INT"}
    db = create(duckdb.connect(), "sales", rows, **types, half="INT", amount="INT")
    sqlapriori.mine(db, table="sales", by="branch", value="amount", min_count=30)
    sqlapriori.bundles(db, by="branch", value="amount", min_count=30)
    sqlapriori.substitutes(db)
    sqlapriori.compare(db, group="half = 0 AND item <> 'secret'", min_count=40)
    sqlapriori.related(db, by="branch")
    file = sqlapriori.report(db, to=tmp_path_factory.mktemp("report") / "report.html")
    return SimpleNamespace(db=db, result=sqlapriori.load(db), file=file, branches=branches)


@pytest.fixture(scope="package", params=SCREENS)
def opened(request, browser, store):
    with watched(browser, request.param) as (page, trouble):
        page.goto(store.file.as_uri())
        yield page, trouble


@pytest.fixture
def page(opened):
    """The store's report with nothing chosen. Only the address changes, which needs no loading."""
    page, trouble = opened
    page.evaluate("document.activeElement.blur(); history.pushState(0, '', '#'); onpopstate()")
    yield page
    found, trouble[:] = list(trouble), []
    assert found == []
