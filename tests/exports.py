"""The six baskets that the tests of real exports write in many forms."""

import csv
import io
import shlex

import pytest
from inputs import mined

from sqlapriori import InputError

BASKETS = [
    ["tea", "jam"],
    ["tea", "jam", "rye"],
    ["tea", "jam", "oat milk"],
    ["jam", "rye"],
    ["tea"],
    ["rye", "oat milk"],
]
NAMES = ["tea", "jam", "rye", "oat milk"]
LINES = [(n, k, item) for n, basket in enumerate(BASKETS, 1) for k, item in enumerate(basket)]


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([*([header.split(",")] if header else []), *rows])
    return text.getvalue()


def first_offer(path, **options):
    """The result of pasting the first reading that is offered."""
    with pytest.raises(InputError, match="Add one of these") as raised:
        mined(input=path, **options)
    words = shlex.split(str(raised.value).splitlines()[1])
    for name, value in zip(words[::2], words[1::2], strict=True):
        options.setdefault(name[2:], []).append(value)
    options |= {"layout": options["layout"][0]} if "layout" in options else {}
    return mined(input=path, **options)
