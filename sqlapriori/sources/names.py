"""What a column's name says about its role."""

import re
from collections.abc import Iterable

from ..errors import not_found

ID = r"( ?(id|no|nr|num|number|key|code|uuid|ref|reference|sk))?"
BASKET = re.compile(
    r"(.* )?(order|basket|transaction|trans|txn|trx|tx|invoice|receipt|ticket|cart|bill|session"
    rf"|visit|purchase|sale|checkout|check|tid)s?{ID}"
)
ITEM = re.compile(
    r"(?!.*(order|line|invoice|cart|basket) ?item ?(id|no|number|key))"
    rf"(.* )?(item|product|prod|sku|article|stock|goods|upc|ean|barcode)s?({ID}| ?name| ?desc.*)"
    r"|description"
)
CUSTOMER = re.compile(r".*(customer|cust\b|client|member|user|shopper|account|household|buyer).*")
DETAIL = re.compile(
    r"(.* )?(date|time|at|day|month|year|quantity|qty|count|price|amount|total|cost|discount|store"
    r"|shop|branch|country|region|status|line)s?" + ID + "|id|index"
)


def says(pattern: re.Pattern[str], name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name)
    return bool(pattern.fullmatch(words.strip().lower()))


def match(what: str, name: str, known: Iterable[str]) -> str:
    """The known name that a user means: the same, else the only one that differs just in case."""
    known = list(known)
    alike = [each for each in known if each.strip().casefold() == name.strip().casefold()]
    if name in known or (what == "column" and not known):  # a script cannot look
        return name
    if len(alike) == 1:
        return alike[0]
    raise not_found(what, name, known)
