"""Reads and works the report's page."""


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def column(page, heading, table="rules"):
    return texts(page, f'#{table} td[data-heading="{heading}"]')


def enter(page, box, text):
    page.fill(box, text)
    page.press(box, "Enter")


def dots(page):
    return page.evaluate("document.getElementById('scatter').data.flatMap((each) => each.x).length")


def count(page, table="rules"):
    """Of the rows that pass the filters."""
    words = page.inner_text(f"#{table} .count").split()
    return 0 if words[0] == "No" else int(words[2].replace(",", ""))
