"""Works out the layout and the columns, when there is one sensible reading."""

from dataclasses import replace

from ...errors import InputError
from ...options import Options
from ...wording import choices, listed
from .. import cells
from ..names import BASKET, CUSTOMER, DATE, DETAIL, ID, ITEM, QUANTITY, says, slots
from .infer_long import long_columns, name_them, unclaimed
from .sample import Sample

ROWS_PER_ANSWER = 8  # with fewer, a survey's column cannot be told from a column of basket ids


def complete(sample: Sample, given: Options, notes: list[str]) -> Options:
    """The options with the layout, the basket and the item columns filled in."""
    kinds = sample.rows.columns
    own = replace(given, item=tuple(name for name in given.item if name in kinds or not kinds))
    layout = given.layout or _layout(sample, own)
    if layout == "long":
        basket, item = long_columns(sample, given)
        return replace(given, layout=layout, basket=basket, item=(item,))
    given = own  # an item from the product table does not say how the source is laid out
    if given.item:
        return replace(given, layout=layout)
    if not kinds:
        raise InputError(f"Without --db, name the columns of the {layout} layout with --item.")
    items = _ITEM_COLUMNS[layout](sample, given)
    if layout == "list" and len(items) > 1 and items != slots(items):
        raise choices("which list to mine", [["--item", name] for name in items])
    if not items:
        raise InputError(f"No column fits --layout {layout}. {name_them(sample, '--item COL')}")
    rest = [name for name in unclaimed(sample, given) if name not in set(items)]
    basket = given.basket
    if not basket and layout != "categorical":
        # Rows that share an order's id are parts of one basket.
        shared = [name for name in rest if says(BASKET, name) and not sample.is_unique(name)]
        if len(shared) > 1:
            raise choices("which column is the basket", [["--basket", name] for name in shared])
        basket = tuple(shared)
    if layout not in ("list", "lines") and (
        unused := [name for name in rest if name not in basket]
    ):
        notes.append(f"Not taken as items: {listed(unused)}. Choose the columns with --item.")
    return replace(given, layout=layout, basket=basket, item=tuple(items))


def _layout(sample: Sample, given: Options) -> str:
    kinds = sample.rows.columns
    if any(kinds.get(name) == "list" for name in given.item):
        return "list"
    if len(given.item) > 1:
        if given.basket and any(says(ITEM, name) for name in given.item):
            return "long"
        if all(cells.is_binary(sample.values.get(name) or ["text"]) for name in given.item):
            return "onehot"
        layouts = [["--layout", name] for name in ("onehot", "categorical", "list")]
        raise choices("how several --item columns hold their items", layouts)
    free = unclaimed(sample, given)
    named = list(given.item) or [
        name for name in free if says(ITEM, name) and kinds[name] != "boolean"
    ]
    if len(named) == 1 and _is_text_list(sample, named[0], given):
        return "list"
    if given.item or not kinds:
        return "long"
    has_basket = bool(given.basket) or any(says(BASKET, name) for name in free)
    lists = [name for name in free if kinds[name] == "list"]
    if lists and (not (named and has_basket) or set(named) & set(lists)):
        return "list"
    if len(free) == 1 or (len(free) == 2 and has_basket and named):
        return "list" if not named and _lists(sample, given) else "long"
    if any(not cells.is_binary(sample.values.get(name, [])) for name in named) and has_basket:
        return "long"
    flags = [name for name in _flags(sample, given) if _has_gaps(sample, name)]
    if not all(cells.is_binary(sample.values[name]) for name in _slots(sample, given)):
        return "list"
    details = (ID, BASKET, CUSTOMER, DETAIL)
    rest = [name for name in set(free) - set(flags) if not any(says(p, name) for p in details)]
    is_survey = not (has_basket or named) and _is_survey(sample, given)
    if len(flags) > max(1, 2 * len(rest)) or (
        rest == free[:1] and len(flags) > 1 and not is_survey
    ):
        if is_survey and _holds_answers(sample, flags, rest):
            readings = [["--layout", "onehot"], ["--layout", "categorical"]]
            raise choices("whether the columns are items or questions", readings)
        return "onehot"
    if not named and _lists(sample, given):
        return "list"
    return "categorical" if is_survey else "long"


def _lists(sample: Sample, given: Options) -> list[str]:
    free = unclaimed(sample, given)
    lists = [name for name in free if sample.rows.columns[name] == "list"] or _slots(sample, given)
    texts = [name for name in free if sample.rows.columns[name] == "text"]
    lists = lists or [name for name in texts if _is_text_list(sample, name, given)]
    if not lists and given.layout:
        lists = [name for name in texts if not (says(ID, name) or says(BASKET, name))]
    if lists == slots(lists):
        return lists
    return [name for name in lists if says(ITEM, name)] or lists


def _is_text_list(sample: Sample, name: str, given: Options) -> bool:
    """Whether the column holds 'a, b, c', in rows that cannot be the lines of larger baskets."""
    if sample.rows.columns.get(name) != "text":
        return False
    if given.basket and given.item and name not in sample.rows.untyped:
        return False
    values = [cell for cell in sample.values[name] if cell]
    mark = cells.separator(values)
    if not (sample.rows.on_duckdb or all(map(cells.is_json_list, values))):
        return False
    if not mark or 4 * sum(mark in cell and not cells.number(cell) for cell in values) < len(
        values
    ):
        return False
    others = [each for each in unclaimed(sample, given) if each != name]
    ids = given.basket or [each for each in others if says(BASKET, each)]
    if ids:
        return len(ids) == 1 and sample.is_unique(ids[0])
    return len(others) < 2 and all(map(sample.is_unique, others))


def _slots(sample: Sample, given: Options) -> list[str]:
    """Columns such as item1, item2, ... that hold a basket's items from the left."""
    free = [name for name in unclaimed(sample, given) if name in sample.values]
    found = slots(name for name in free if name != "column1" or not sample.rows.untyped)
    columns = [sample.values[name] for name in found]
    if len(found) < len(free) - 3 or (
        all(cells.flag(cell) is not None for c in columns for cell in c)
        and sum("0" in c or "0.0" in c for c in columns) > 1
    ):
        return []  # zeros are one-hot cells
    return found if cells.left_packed(zip(*columns, strict=True)) else []


def _flags(sample: Sample, given: Options) -> list[str]:
    """The columns that can say whether a basket holds the item they are named for."""
    found = []
    for name in unclaimed(sample, given):
        values = sample.values.get(name)
        if values is None or not (values or sample.rows.columns[name] != "time"):
            continue
        if not values and sample.rows.columns[name] != "boolean":  # only the name can tell
            fits = not any(says(pattern, name) for pattern in (ID, BASKET, CUSTOMER))
        elif cells.is_binary(values):
            fits = not (says(ID, name) and len(values) < 3 and cells.number(values[-1]))
        elif any(cells.flag(cell) is None for cell in set(values)) or _numbers_rows(sample, name):
            fits = False
        elif any(says(pattern, name) for pattern in (ID, BASKET, CUSTOMER, DETAIL)):
            fits = 2 * sum(not cells.flag(cell) for cell in values) > len(values) > 2
        else:
            fits = bool(given.layout) or len(values) < 5 or _has_gaps(sample, name)
        found += [name] * fits
    return found


def _numbers_rows(sample: Sample, name: str) -> bool:
    values = sample.values[name]
    return cells.counts_up(values) and (len(values) > 5 or name == next(iter(sample.values)))


def _has_gaps(sample: Sample, name: str) -> bool:
    """Whether the column is like an item's, and not a measurement that every row has."""
    values = sample.values[name]
    if not values:
        return sample.rows.columns[name] == "boolean"
    return cells.is_binary(values) or not all(map(cells.flag, values))


def _answers(sample: Sample, given: Options) -> list[str]:
    """The columns of a survey: all but those that identify its rows."""
    names = [name for name in unclaimed(sample, given) if name in sample.values]

    def identifies(name: str) -> bool:
        values = sample.values[name]
        if len(set(values)) < len(values):
            return False
        by_name = any(says(pattern, name) for pattern in (ID, BASKET, CUSTOMER))
        return by_name or _numbers_rows(sample, name) or len(values) > 100

    return [name for name in names if not identifies(name)]


def _is_survey(sample: Sample, given: Options) -> bool:
    answers = [sample.values[name] for name in _answers(sample, given)]
    if len(answers) < 3 or not answers[0]:
        return False
    if any(says(p, name) for name in _answers(sample, given) for p in (ID, DATE, QUANTITY)):
        return False
    most = max(len(set(each)) for each in answers)
    return 1 < most <= min(100, len(answers[0]) / ROWS_PER_ANSWER)


def _holds_answers(sample: Sample, flags: list[str], others: list[str]) -> bool:
    """Whether columns that could be one-hot look like, or stand beside, a survey's answers."""
    if any(len(set(sample.values.get(name, [])) - {None}) > 1 for name in others):
        return True
    coded = [sample.values[name] for name in flags if not cells.is_binary(sample.values[name])]
    return 2 * sum(bool(cells.flag(cell)) for each in coded for cell in each) > sum(map(len, coded))


_ITEM_COLUMNS = {"list": _lists, "lines": _lists, "onehot": _flags, "categorical": _answers}
