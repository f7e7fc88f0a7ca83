"""What a column's name says about its role, and which name a user means."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..errors import InputError, not_found
from ..options import Options

KEY = r" ?(id|no|nr|num|number|key|code|uuid|guid|ref|reference|sk)"
ID = re.compile(
    rf"(.* )?{KEY}|(row|line|rec|u)id|index|idx|row( ?n)?|unnamed 0|index level 0|column 1"
)
BASKET = re.compile(
    r"(?!.*\b(cart|sort|display|line|item|total|num|n|of|per|prior|last|first) orders?$)"
    r"(.* )?((order|basket|transaction|trans|txn|trx|tx|tid|invoice|receipt|ticket|cart|session"
    rf"|visit|bon|beleg|bestell(ung)?|commande|facture|pedido|factura)s?({KEY})?"
    rf"|(sale|purchase|bill|check|checkout)s?{KEY})|sale|purchase|bill|checkout"
)
ITEM = re.compile(
    rf"(?!.*(order|line|invoice|cart|basket) ?item{KEY}$|(.* )?(total|num|n|no|of|count) \w+s$)"
    r"(.* )?((item|lineitem|product|prod|sku|article|goods|upc|ean|gtin|barcode"
    r"|artikel|produ[ki]t|produc?to)"
    rf"s?({KEY}| ?name| ?title| ?desc.*| ?list| (bought|purchased|ordered))?"
    rf"|(stock|part){KEY})|description"
)
CUSTOMER = re.compile(
    r"(.* )?(customer|cust|client|member|user|shopper|account|household|buyer|visitor|patient"
    rf"|card|loyalty|person|kunden?|cliente)s?({KEY}| ?name)?|(.* )?e ?mail"
)
BUYER = re.compile(  # the names that can hardly mean anything else
    r"(customer|client|user|shopper|buyer|household|kunde|cliente)( ?name| e ?mail)?|e ?mail"
    r"|(?!.*(staff|seller|created|updated))(.* )?(customer|cust|client|member|user|shopper"
    rf"|household|buyer|visitor|patient|loyalty( card)?|kunden?|cliente)( unique)?{KEY}"
)
QUANTITY = re.compile(
    r"((line|line ?item|item|product|order|ordered|sales?|sold|net|l|ss) )?(quantity|qty|units)"
    r"( (sold|ordered|purchased|bought))?|menge|anzahl|quantit[éeà]|quantidade|cantidad|aantal"
)
DATE = re.compile(
    r"(?!.*(ship|deliver|due|update|modif|return|commit|expir|birth|week|load))"
    r"((.* )?(date|day|datetime|date time|timestamp|datum|fecha)|.+ at|(invoice|order)date)"
)
STORE = re.compile(rf"(.* )?(store|shop|branch|outlet|till|register|terminal)({KEY}| ?name)?")
DETAIL = re.compile(
    r"(.* )?(date|time|timestamp|at|day|week|month|year|quantity|qty|units|count|price|amount|total"
    r"|sales|revenue|cost|tax|discount|store|shop|branch|country|region|status|line|position"
    rf"|category|department|brand|notes?|comments?|filename)s?({KEY})?"
)
PRODUCTS = re.compile(
    r"((dim|stg) )?(product|item|article|sku|part|catalog|catalogue)s?( dim| master)?"
)
NAME = re.compile(r"((product|item|article|p|i) ?)?(name|title|label|description)")
SLOT = re.compile(r"((item|product|prod|article|sku|col|column|unnamed|v) ?)?\d+")


@lru_cache(4096)
def says(pattern: re.Pattern[str], name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z\d])|[\W_]+", " ", name)
    return bool(pattern.fullmatch(words.strip().lower()))


def slots(names: Iterable[str]) -> list[str]:
    """Those of the names that count places in a basket, as item1, item2, item3 do."""
    found = [name for name in names if says(SLOT, name)]
    numbers = [int(re.findall(r"\d+", name)[0]) for name in found]
    in_turn = numbers in (list(range(len(found))), list(range(1, len(found) + 1)))
    return found if in_turn and len(found) > 1 else []


def bare(name: str) -> str:
    """A column's name without the differences that people do not mean."""
    return re.sub(r"[\s_]+", "", name).casefold()


def find(name: str, known: Iterable[str]) -> str | None:
    """The known name that a user means: the same, else the only one alike but for case."""
    alike = [each for each in known if bare(each) == bare(name)]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def match(what: str, name: str, known: Iterable[str]) -> str:
    """Like `find`, but refuses an unknown name. With no columns to see, it is taken as given."""
    known = list(known)
    if what == "column" and not known:
        return name
    if (found := find(name, known)) is None:
        raise not_found(what, name, known)
    return found


def factors(value: str | None, known: Iterable[str]) -> list[str]:
    """The columns that --value multiplies, as in quantity*price. Most often it is just one."""
    if not value:
        return []
    return [value] if find(value, known) else [name.strip() for name in value.split("*")]


def is_expression(text: str, known: Iterable[str]) -> bool:
    """Whether --by is SQL, and not the name of a column, rightly or wrongly spelled."""
    is_sql = re.search(r"""[()<>=|*/+%"`]|::|^case | (is|in|like|between|-) """, text, re.I)
    return bool(is_sql) and not find(text, known)


def distinct_names(titles: Iterable[str]) -> dict[str, str]:
    """A name that SQL can tell from the others for each column title, and that title."""
    names: dict[str, tuple[str, str]] = {}
    for n, title in enumerate(titles, 1):
        name = title = title or f"column{n}"
        if name.lower() in names:
            name = f"{title} ({n})"
        names[name.lower()] = name, title
    return dict(names.values())


def mentioned(condition: str | None, known: Iterable[str]) -> list[str]:
    """The columns whose names appear in some SQL, outside its strings."""
    tokens = re.findall(r"""'[^']*'|"((?:[^"]|"")*)"|`([^`]*)`|(\w+)""", condition or "")
    words = {"".join(token).replace('""', '"').casefold() for token in tokens}
    return [name for name in known if name.casefold() in words]


def bins(given: Iterable[str], known: Collection[str]) -> dict[str, str]:
    """The columns that --bin names, each with what follows its equals sign."""
    parts = (
        each.rpartition("=") if "=" in each and not find(each, known) else (each, "", "")
        for each in given
    )
    return {name: spec.strip() for name, _, spec in parts}


def as_spelled(options: Options, columns: Collection[str], products: Collection[str]) -> Options:
    """The options, with each column's name as the source or the product table has it."""
    known = [*columns, *products]

    def own(name: str) -> str:
        return match("column", name, columns)

    def either(name: str, first: Collection[str] = columns) -> str:
        return name if name in first else find(name, first) or match("column", name, known)

    by, single = options.by, ("quantity", "customer", "time", "target")
    named: dict[str, Any] = {key: own(name) for key in single if (name := getattr(options, key))}
    options = replace(
        options,
        basket=tuple(map(own, options.basket)),
        item=tuple(map(either, options.item)),
        by=by if not by or is_expression(by, known) else either(by),
        value="*".join(map(either, factors(options.value, known))) or None,
        label=options.label and either(options.label, products),
        category=tuple(either(name, products) for name in options.category),
        bin=tuple(f"{own(name)}={spec}" for name, spec in bins(options.bin, columns).items()),
        **named,
    )
    for name in set(options.item) & set(options.basket):
        raise InputError(f"{name!r} cannot be both --basket and --item.")
    return options
