"""Recognises a column for each item (onehot), and a column for each question (categorical)."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from ...options import Options
from .. import cells
from ..names import ID, QUANTITY, says, slots
from .choice import LIKELY, POSSIBLE, Choice, unclaimed
from .lists import with_baskets
from .profile import Column, Profile

ROWS_PER_ANSWER = 8  # with fewer, a survey's column cannot be told from a column of basket ids
MANY_VALUES = 12  # of a number: with more, ranges say more than the values
IDS = ("id", "basket", "customer")


def onehot(profile: Profile, given: Options) -> Iterator[Choice]:
    free = _columns(profile, given)
    words = _two_words(free, given)
    flags = {c.name: c for c in free if given.item or _is_flag(c, free[0], words, given)}
    binary = {c for c in flags.values() if c.is_binary or (c.uses and _holds_only(c, words))}
    telling = len(binary | {each for each in flags.values() if each.is_sparse})
    rest = [c for c in free if c.role in ("plain", "item", "list") and c.name not in flags]
    if given.item:
        is_likely = len(binary) == len(flags) > 1
    else:  # the first column may hold the rows' names
        is_labelled = rest == free[:1] and not _is_survey(_answers(profile, given))
        rest += [each for each in flags.values() if each.role == "amount" and not each.is_sparse]
        is_likely = telling > max(1, 0 if is_labelled else 2 * len(rest))
    if flags and (is_likely or given.layout or given.item[1:] or telling > max(1, len(rest))):
        unknown = [(word,) for word, _ in reversed(words.most_common()) if cells.flag(word) is None]
        for present in [given.present] if given.present or not unknown else unknown:
            choice = Choice(POSSIBLE + is_likely, "onehot", (), tuple(flags), present=present)
            yield from with_baskets(choice, profile, given)


def categorical(profile: Profile, given: Options) -> Iterator[Choice]:
    answers = _answers(profile, given)
    flags = {n for c in onehot(profile, given) if c.fit == LIKELY and not c.present for n in c.item}
    has_names = any(each.role in ("basket", "item") for each in profile.columns.values())
    if not given.item and _is_survey(answers) and (not flags or _holds_answers(answers, flags)):
        fit: float = LIKELY
    elif len(answers) > 4:
        fit = POSSIBLE + 0.5  # and offered first
    else:
        fit = POSSIBLE * bool(given.layout or (answers[1:] and (given.item or not has_names)))
    many = [c for c in answers if c.distinct > MANY_VALUES and c.mostly(cells.NUMBER)]
    numbers = tuple(c.name for c in answers if c in many or c.kind == "float" or c.role == "amount")
    if answers and fit:
        names = tuple(each.name for each in answers)
        yield Choice(fit, "categorical", given.basket, names, numbers=numbers)


def _columns(profile: Profile, given: Options) -> list[Column]:
    """Those that --item names, else all that are free and not empty."""
    free = [each for each in unclaimed(profile, given) if each.filled or not profile.is_whole]
    return list(map(profile.column, given.item)) or free


def _two_words(columns: list[Column], given: Options) -> Counter[str]:
    """The uses of the one or two words that fill most columns, as a yes and a no would."""
    texts = [each for each in columns if each.kind == "text" and each.uses]
    few = [c for c in texts if len({*map(str.lower, c.uses)}) <= 2 + bool(given.present)]
    words = Counter(cell.lower() for each in few for cell in each.cells if cell)
    is_pair = len(few) > max(1, len(columns) / 2) and len(words) <= 2
    return words if given.present or (is_pair and not slots(c.name for c in few)) else Counter()


def _holds_only(column: Column, words: Counter[str]) -> bool:
    return all(cell.lower() in words for cell in column.uses)


def _is_flag(column: Column, first: Column, words: Counter[str], given: Options) -> bool:
    """Whether the column can say that a basket holds the item it is named for.

    A stray cell does not rule it out, but is refused when the column is read.
    """
    if column.kind in ("list", "nested", "time") or _holds_only(column, words):
        return column.kind not in ("list", "nested", "time")
    known = {cell: n for cell, n in column.uses.items() if cells.flag(cell) is not None}
    if 2 * sum(known.values()) <= column.uses.total() or _numbers_rows(column, first):
        return False
    if cells.is_binary(known):
        return not (says(ID, column.name) and len(column.cells) < 3)
    if column.role in (*IDS, "detail"):  # a price is seldom zero
        return 2 * sum(not cells.flag(cell) for cell in column.cells) > len(column.cells) > 2
    has_gaps = column.filled < 1 or False in map(cells.flag, known)  # unlike a measurement
    return bool(given.layout) or len(column.cells) < 5 or has_gaps


def _numbers_rows(column: Column, first: Column) -> bool:
    return cells.counts_up(column.cells) and (len(column.cells) > 5 or column is first)


def _answers(profile: Profile, given: Options) -> list[Column]:
    """The columns of a table of records: all but those that identify its rows."""
    free = _columns(profile, given)

    def is_answer(column: Column) -> bool:
        is_label = len(column.cells) > 100 and not column.mostly(cells.AMOUNT)
        is_id = column.role in IDS or is_label or _numbers_rows(column, free[0])
        return column.kind not in ("list", "nested") and not (column.is_unique and is_id)

    return free if given.item else list(filter(is_answer, free))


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


def _holds_answers(answers: list[Column], flags: set[str]) -> bool:
    """Whether columns that could be one-hot stand beside, or look like, a survey's answers."""
    if any(each.distinct > 1 for each in answers if each.name not in flags):
        return True
    coded = [cell for each in answers if not each.is_binary for cell in each.cells]
    return 2 * sum(bool(cells.flag(cell)) for cell in coded) > len(coded)
