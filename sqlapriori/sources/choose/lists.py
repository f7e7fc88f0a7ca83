"""Recognises a basket on each row: as a list, as a list written as text, or in item1, item2, ..."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from ...columns import cells
from ...columns.names import ITEM, says, slots
from .profile import LIKELY, POSSIBLE, SURE, Choice, Column, Profile

SEPARATORS = {"\n": 2, "\t": 2, "|": 2, ";": 2, ",": 1}  # with weights: names often hold commas
SEPARATORS |= {"<br>": 2, "\uff1b": 2, "\uff0c": 1, "\u3001": 1}  # HTML's, and East Asian ones
DOUBTFUL_SEPARATORS = ("+", "/", "&", "~", " - ", " ")  # tried only without those
COUNT, SPACE = r"-?\d+(?:\.\d+)?", "[ \xa0]"
QUANTITY_MARKS = {  # with the share of the items that must have one, as names may look so too
    rf"^{COUNT}{SPACE}?(?:[xX]{SPACE}|[×*]{SPACE}?)": 0.5,  # 2 x tea
    rf"(?:{SPACE}[xX]|{SPACE}?[×*]){SPACE}?{COUNT}$": 0.5,  # tea x2
    rf"{SPACE}?[=:]{SPACE}?{COUNT}$": 0.9,  # tea=2
    rf"{SPACE}?[(\[](?:[xX×]|[Qq]ty:? ?)?{COUNT}[xX×]?[)\]]$": 0.9,  # tea (2)
    rf"^{COUNT}{SPACE}": 1,  # 2 tea
}


def recognise(profile: Profile) -> Iterator[Choice]:
    given, layout = profile.given, profile.given.layout or "list"
    if len(places := list(given.item) or _places(profile)) > 1:
        is_likely = not given.item or places == slots(places)
        is_sure = is_likely and not profile.has_no_header and _are_padded(profile.named(places))
        fit = POSSIBLE + is_likely + is_sure
        yield from with_baskets(Choice(fit, layout, (), tuple(places)), profile)
        return
    words = [each for each in profile.having("item", "plain") if each.kind == "text"]
    is_told = bool(given.layout) or len(profile.columns) == 1
    for column in profile.named(given.item) or profile.free:
        fit = min(list_fit(column, profile), LIKELY)
        is_meant = given.item or says(ITEM, column.name) or (fit == POSSIBLE and words == [column])
        if fit := fit or POSSIBLE * (is_told and bool(given.item or column in words)):
            separator = _separator(column) or ","
            mark = _quantity_mark(_parts(column, separator)) if profile.splits_text else None
            choice = Choice(fit + bool(is_meant), layout, (), (column.name,), separator, mark)
            yield from with_baskets(choice, profile)


def with_baskets(choice: Choice, profile: Profile) -> Iterator[Choice]:
    """Rows that share an order's id are parts of one basket."""
    shared = [(name,) for name in _shared_ids(profile) if name not in choice.item]
    for basket in shared if shared and not profile.given.basket else [profile.given.basket]:
        yield replace(choice, basket=basket)


def list_fit(column: Column, profile: Profile) -> int:
    """How far the contents show that the column holds lists."""
    if column.kind != "text" or column.role in ("time", "amount") or not column.uses:
        return SURE if column.kind == "list" else 0
    separator = _separator(column)
    if column.mostly(cells.BRACKETED) and (separator or column.mostly(re.compile(".*['\"].*"))):
        return SURE
    is_told = profile.given.basket and profile.given.item and not profile.untyped
    if is_told or not separator:
        return 0
    share = sum(n for cell, n in column.uses.items() if separator in cell) / column.uses.total()
    moving = _moving(_parts(column, separator))
    is_clear = min(share, moving) >= 0.5
    if _shared_ids(profile) or any(each.filled < 0.8 for each in profile.having("basket")):
        return LIKELY * (is_clear and separator in SEPARATORS and not profile.given.item)
    if separator == " ":  # the words of names move too, but are seldom names themselves
        words = [word for cell in column.uses if " " in cell for word in cell.split()]
        are_items = 5 * sum(word in column.uses for word in words) >= len(words) and moving >= 0.7
        return POSSIBLE * (are_items or column.mostly(re.compile(r"\d+( +\d+)*")))
    if separator not in SEPARATORS or share < 0.25:  # the latter when short baskets come first
        return LIKELY * (moving >= 0.7 if separator in SEPARATORS else is_clear)
    return LIKELY if moving >= 0.4 else POSSIBLE


def _shared_ids(profile: Profile) -> list[str]:
    """The basket columns whose ids are on several rows, whose cells may then well be names."""
    ids = profile.named(profile.given.basket) or profile.having("basket")
    return [each.name for each in ids if not each.is_unique and each.uses.total() > 1]


def _separator(column: Column) -> str | None:
    values = [*column.uses, *column.later_lists]
    uses = {mark: sum(mark in c for c in values) for mark in (*SEPARATORS, *DOUBTFUL_SEPARATORS)}
    best = max(SEPARATORS, key=lambda mark: uses[mark] * SEPARATORS[mark])
    doubtful = (mark for mark in DOUBTFUL_SEPARATORS if 4 * uses[mark] >= len(values) > 0)
    return best if uses[best] else next(doubtful, None)


def _parts(column: Column, separator: str) -> list[list[str]]:
    """Each cell's items, near enough for judging it."""
    found = []
    for cell in [*column.uses, *column.later_lists]:
        inner = re.sub(rf"""\((['"].*?['"]), ({COUNT})\)""", r"\1: \2", cell)
        if cells.BRACKETED.fullmatch(inner):
            inner = re.sub(r"^\w*[(\[{]+|[)\]}]$", "", inner)
        found.append([re.sub("['\"]", "", part).strip() for part in inner.split(separator) if part])
    return found


def _moving(lists: list[list[str]]) -> float:
    """The share of the parts that are seen in several places. Those of "Milk, whole" are not."""
    mark = _quantity_mark(lists) or "$"
    places, parts = defaultdict(set), []
    for each in lists:
        for place, part in enumerate(re.sub(mark, "", part) for part in each):
            places[part].add(place if len(each) > 1 else None)
            parts += [part] * (len(each) > 1)
    return sum(len(places[part]) > 1 for part in parts) / (len(parts) or 1)


def _quantity_mark(lists: list[list[str]]) -> str | None:
    """How quantities are written: on all items, or on some that are also seen without one."""
    if not (parts := {part for each in lists for part in each if part}):
        return None
    for mark, share in QUANTITY_MARKS.items():
        found = [match for part in parts if (match := re.search(mark, part))]
        names = [re.sub(mark, "", match.string) for match in found]
        # In age=2, sex=1 they are values: each list has nearly all of the names.
        are_values = len({*names}) <= (1.1 * median(map(len, lists)) if "=" in mark else 1)
        is_usual = len(found) >= share * len(parts) and not are_values
        is_optional = share < 1 and 2 * sum(name in parts for name in names) >= len(names) > 0
        counts = (float(re.findall(COUNT, match[0])[0]) for match in found)
        if (is_usual or is_optional) and median(counts) <= 20:
            return mark
    return None


def _places(profile: Profile) -> list[str]:
    """Columns such as item1, item2, ... that hold a basket's items from the left."""
    free = profile.free
    if len(own := [each.name for each in free if {*each.uses} == {each.name}]) > 1:
        return own + [each.name for each in free if not each.uses]  # each holds its own name
    titled = [each.name for each in free if not re.fullmatch(r"column\d+", each.name)]
    found = slots(sorted(titled, key=lambda name: (len(name), name)))
    found = found or slots(c.name for c in free if c.name != "column1" or not profile.untyped)
    columns = profile.named(found)
    zeros = sum(any(cells.number(cell) == 0 for cell in each.uses) for each in columns)
    words = {cell for each in columns for cell in each.uses}
    if cells.is_binary(words) or (zeros > 1 and None not in map(cells.flag, words)):
        return []  # they are one-hot
    packed = cells.left_packed(zip(*(each.cells for each in columns), strict=False))
    return found if (packed and len(found) >= len(free) - 3) or _are_padded(columns) else []


def _are_padded(columns: list[Column]) -> bool:
    """Whether rows differ in length, and an item takes any place but once, unlike an answer."""
    rows = [
        [cell for cell in row if cell and cell not in cells.NULL_WORDS]
        for row in zip(*(each.cells for each in columns), strict=False)
    ]
    repeating = sum(len({*row}) < len(row) for row in rows)
    return len({*map(len, rows)}) > 1 and 10 * repeating < len(rows) and _moving(rows) >= 0.5
