"""Gives a file's text the types that a user's SQL needs: --where, --items-where and --by.

Each mention of a column is read by what it meets. In `code LIKE '0%' AND code > 5`, the first is
text as it was typed, and the second a number. DuckDB's parser finds the mentions.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from ...errors import InputError
from ...render import Sql
from .. import cells
from ..names import mentioned
from ..rows import Rows
from . import conversions

Node = dict[str, Any]
EQUALITY = re.compile(r"COMPARE_(NOT_?)?(EQUAL|IN|DISTINCT_FROM)")
OF_ANY_TYPE = ("greatest", "least", "nullif", "ifnull", "if", "list_value", "row")


def typed(rows: Rows, expression: str) -> Sql:
    names = {name.casefold(): name for name in mentioned(expression, rows.untyped)}
    tree = _parse(rows, Sql(expression)) if names else None
    if not tree:  # running it tells what is wrong
        return Sql(expression)
    numbers = cache(lambda name: conversions.numbers(rows, name))
    times = cache(lambda name: conversions.times(rows, name))

    def conversion(name: str, parent: Node, other: str) -> conversions.Conversion | None:
        """How the column is read beside the `other` operand. None keeps it as text."""
        literal = other[1:-1] if other.startswith("'") else None
        is_equality = EQUALITY.fullmatch(parent["type"])
        if cells.NUMBER.fullmatch(other):
            return numbers(name)
        if re.match(r"(CAST\()?'\d{4}-\d+-\d", other):
            return times(name) if not (is_equality and literal) or times(name).usual else None
        if (literal is None or cells.NUMBER.fullmatch(literal)) and numbers(name).usual:
            # '007' is not '7', but '2.50' is '2.5'.
            is_code = is_equality and numbers(name).style == "whole"
            return (
                None if is_code and (literal or re.fullmatch(r'\w+|".*"', other)) else numbers(name)
            )
        if literal is not None and (is_equality or not re.match(r"\d", literal)):
            return None
        is_sortable = literal and re.fullmatch(r"\d{4}(-\d\d)?", literal)
        if times(name).usual and not (is_sortable and times(name).style == "year first"):
            return times(name)
        return None

    changes = []
    for parent, node in _mentions(tree["statements"][0]["node"]):
        name = names.get(node["column_names"][-1].casefold())
        if not name or _takes_text(rows, tree, parent):
            continue
        others = [each for each in _operands(parent) if each is not node]
        is_call = parent["class"] in ("FUNCTION", "CAST", "CASE")
        other = _write(rows, tree, others[0]) if others and not is_call else ""
        if found := conversion(name, parent, other):
            changes.append((node, _converted(rows, name, found, parent)))
    for node, sql in changes:
        node.clear()
        node |= (_parse(rows, sql) or {})["statements"][0]["node"]["select_list"][0]
    return Sql(_write(rows, tree, *_operands(tree["statements"][0]["node"])[:1]))


def _converted(rows: Rows, name: str, found: conversions.Conversion, parent: Node) -> Sql:
    [column] = rows.quoted([name])
    if parent["type"].endswith("_NULL"):  # a stray cell is something, and n/a is not
        return rows.render("lines/known", column=column, missing=rows.literals(cells.MISSING))
    is_time = found.style in conversions.TIME_STYLES
    if found.doubt and is_time:
        raise InputError(f"{found.doubt} Say which, as in strptime({column}, '%d/%m/%Y').")
    if parent.get("try_cast") and not found.doubt:
        return found.sql
    cast = f"TRY_CAST({column} AS {'TIMESTAMP' if is_time else 'DOUBLE'})"
    skipping = f", or write {cast} to take such cells as empty" if found.stray else ""
    return found.checked(f"Mend the file{skipping}.")


def _takes_text(rows: Rows, tree: Node, parent: Node) -> bool:
    """Whether it is a function of text, such as LIKE or length(), or is cast to text."""
    if parent["class"] == "CAST":
        return bool(re.search(r'(VARCHAR|TEXT|STRING)"?\)$', _write(rows, tree, parent), re.I))
    if parent["class"] in ("FUNCTION", "SUBQUERY", "COLLATE"):
        with suppress(InputError):
            rows.fetch("lines/try", expression=Sql(_write(rows, tree, parent)))
            return parent.get("function_name") not in OF_ANY_TYPE
    return False


def _operands(node: Any) -> list[Node]:
    """The expressions right below a node, but for those of a subquery."""
    if isinstance(node, dict):
        node = [value for key, value in node.items() if key not in ("subquery", "type_expr")]
    found: list[Node] = []
    for each in node if isinstance(node, list) else []:
        found += [each] if isinstance(each, dict) and "class" in each else _operands(each)
    return found


def _mentions(parent: Node) -> Iterator[tuple[Node, Node]]:
    for node in _operands(parent):
        if node["class"] != "COLUMN_REF":
            yield from _mentions(node)
        elif "class" in parent:
            yield parent, node


def _parse(rows: Rows, expression: Sql) -> Node | None:
    [(tree,)] = rows.fetch("lines/parse", text=rows.literals([expression.text])[0])
    return None if (tree := json.loads(tree))["error"] else tree


def _write(rows: Rows, tree: Node, node: Node) -> str:
    select = tree["statements"][0]["node"] | {"select_list": [node]}
    text = json.dumps(tree | {"statements": [tree["statements"][0] | {"node": select}]})
    [(sql,)] = rows.fetch("lines/unparse", tree=rows.literals([text])[0])
    return str(sql).removeprefix("SELECT ")
