"""Recognises a column for each item (onehot), and a column for each question (categorical)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ...columns import cells
from ...columns.names import ID, QUANTITY, says, slots
from .lists import with_baskets
from .profile import LIKELY, POSSIBLE, Choice, Column, Profile

ROWS_PER_ANSWER = 8  # with fewer, a survey's column cannot be told from a column of basket ids
IDS = ("id", "basket", "customer")


def onehot(profile: Profile) -> Iterator[Choice]:
    given, free = profile.given, _columns(profile)
    words = _two_words(free, given.present)
    worded = {c for c in free if c.kind == "text" and all(x.lower() in words for x in c.uses)}
    flags = {c: c.name for c in free if given.item or c in worded or _is_flag(c, free[0], profile)}
    binary = {each for each in flags if each.is_binary or (each.uses and each in worded)}
    telling = len(binary.union(each for each in flags if each.is_sparse))
    rest = [c for c in free if c.role in ("plain", "item", "list") and c not in flags]
    has_labels = rest == free[:1] and not _is_survey(_answers(profile))  # the rows' names
    rest += [each for each in flags if each.role == "amount" and not each.is_sparse]
    is_likely = telling > max(1, 0 if has_labels else 2 * len(rest))
    is_likely = len(binary) == len(flags) > 1 if given.item else is_likely
    if flags and (is_likely or given.layout or given.item[1:] or telling > max(1, len(rest))):
        unknown = [(word,) for word, _ in reversed(words.most_common()) if cells.flag(word) is None]
        choice = Choice(POSSIBLE + is_likely, "onehot", (), tuple(flags.values()))
        for present in [given.present] if given.present or not unknown else unknown:
            yield from with_baskets(replace(choice, present=present), profile)


def categorical(profile: Profile) -> Iterator[Choice]:
    given, answers = profile.given, _answers(profile)
    has_rival = not given.item and profile.having("basket", "item")
    if not given.item and _is_survey(answers) and not _are_flags(answers, profile):
        fit: float = LIKELY
    elif len(answers) > 4:
        fit = POSSIBLE + 0.5  # and offered first
    else:
        fit = POSSIBLE * bool(given.layout or (answers[1:] and not has_rival))
    many = [c for c in answers if c.distinct > cells.MANY_VALUES and c.mostly(cells.NUMBER)]
    numbers = tuple(c.name for c in answers if c in many or c.kind == "float" or c.role == "amount")
    names = tuple(each.name for each in answers)
    if names and fit:
        yield Choice(fit, "categorical", given.basket, names, numbers=numbers)


def _columns(profile: Profile) -> list[Column]:
    """Those that --item names, else all that are free and not empty."""
    free = [each for each in profile.free if each.filled or not profile.is_whole]
    return profile.named(profile.given.item) or free


def _two_words(columns: list[Column], present: tuple[str, ...]) -> Counter[str]:
    """The uses of the one or two words that fill most columns, as a yes and a no would."""
    texts = [each for each in columns if each.kind == "text" and each.uses]
    few = [each for each in texts if len({*map(str.lower, each.uses)}) <= 2 + bool(present)]
    words = Counter(cell.lower() for each in few for cell in each.cells if cell)
    is_pair = len(few) > max(1, len(columns) / 2) and len(words) <= 2
    return words if present or (is_pair and not slots(c.name for c in few)) else Counter()


def _is_flag(column: Column, first: Column, profile: Profile) -> bool:
    """Whether it can say that a basket holds its item. A stray cell is refused when it is read."""
    known = {cell: n for cell, n in column.uses.items() if cells.flag(cell) is not None}
    if column.kind in ("list", "nested", "time") or _numbers_rows(column, first):
        return False
    if column.uses and 2 * sum(known.values()) <= column.uses.total():
        return False
    if cells.is_binary(known):
        return not (says(ID, column.name) and 0 < len(column.cells) < 3)
    if column.role in (*IDS, "detail"):  # a price is seldom zero
        return 2 * sum(not cells.flag(cell) for cell in column.cells) > len(column.cells) > 2
    has_gaps = column.filled < 1 or False in map(cells.flag, known)  # unlike a measurement
    return bool(profile.given.layout) or len(column.cells) < 5 or has_gaps


def _numbers_rows(column: Column, first: Column) -> bool:
    return cells.counts_up(column.cells) and (len(column.cells) > 5 or column is first)


def _answers(profile: Profile) -> list[Column]:
    """The columns of a table of records: all but those that identify its rows."""
    free = _columns(profile)

    def is_answer(column: Column) -> bool:
        is_label = len(column.cells) > 100 and not column.mostly(cells.AMOUNT)
        is_id = column.role in IDS or is_label or _numbers_rows(column, free[0])
        return column.kind not in ("list", "nested") and not (column.is_unique and is_id)

    return free if profile.given.item else list(filter(is_answer, free))


def _is_survey(answers: list[Column]) -> bool:
    """Whether each column has a few answers, or is a measurement."""

    def fits(column: Column) -> bool:
        is_sale = says(QUANTITY, column.name) or column.mostly(cells.TIME)
        if is_sale or column.role in ("id", "basket", "item"):
            return False
        is_sorted = len(list(groupby(column.cells))) == column.distinct  # as receipts' ids are
        is_measure = column.role == "amount" or (len(answers) > 4 and not is_sorted)
        most = min(100, len(column.cells) / ROWS_PER_ANSWER)
        return column.distinct <= most or (is_measure and most >= 2 and column.mostly(cells.AMOUNT))

    return len(answers) > 2 and all(map(fits, answers)) and any(c.distinct > 1 for c in answers)


def _are_flags(answers: list[Column], profile: Profile) -> bool:
    """Whether all that vary are clearly one-hot, and do not look like coded answers."""
    flags = {n for c in onehot(profile) if c.fit == LIKELY and not c.present for n in c.item}
    coded = [cells.flag(cell) for each in answers if not each.is_binary for cell in each.cells]
    are_all = all(each.name in flags for each in answers if each.distinct > 1)
    return are_all and 2 * coded.count(True) <= len(coded)
