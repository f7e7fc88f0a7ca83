"""Gives a file's text the types that a user's SQL needs: --where, --items-where and --by.

Each mention of a column is read by what it meets. In `code LIKE '0%' AND code > 5`, the first is
text as it was typed, and the second a number. DuckDB's parser finds the mentions.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from ..errors import InputError
from ..render import Sql
from . import cells, conversions
from .conversions import Conversion
from .names import mentioned
from .rows import Rows

Node = dict[str, Any]
EQUALITY = re.compile(r"COMPARE_(NOT_?)?(EQUAL|IN|DISTINCT_FROM)")
DATE, MONTH = re.compile(r"(CAST\()?'\d{4}-\d+-\d"), re.compile(r"'\d{4}(-\d\d)?'")
COLUMN = re.compile(r'\w+|".*"')
OF_ANY_TYPE = ("greatest", "least", "nullif", "ifnull", "if", "list_value", "row")


def typed(rows: Rows, expression: str) -> Sql:
    names = {name.casefold(): name for name in mentioned(expression, rows.untyped)}
    tree = _parse(rows, expression) if names else None
    if not tree or tree["error"]:  # running it tells what is wrong
        return Sql(expression)
    columns = {name: _Column(rows, name) for name in names.values()}
    changes = []
    for parent, node in _mentions(_select(tree)):
        name = names.get(node["column_names"][-1].casefold())
        if name and not _takes_text(rows, tree, parent):
            others = [each for each in _operands(parent) if each is not node]
            is_call = parent["class"] in ("FUNCTION", "CAST", "CASE")
            other = _write(rows, tree, others[0]) if others and not is_call else ""
            if found := columns[name].beside(other, bool(EQUALITY.fullmatch(parent["type"]))):
                changes.append((node, _converted(rows, name, found, parent)))
    for node, sql in changes:
        node.clear()
        node |= _select(_parse(rows, sql.text))["select_list"][0]
    return Sql(_write(rows, tree, _select(tree)["select_list"][0]))


@dataclass
class _Column:
    rows: Rows
    name: str

    @cached_property
    def numbers(self) -> Conversion:
        return conversions.numbers(self.rows, self.name)

    @cached_property
    def times(self) -> Conversion:
        return conversions.times(self.rows, self.name)

    def beside(self, other: str, is_equality: bool) -> Conversion | None:
        """How it is read where it meets this operand, if any. None keeps it as text."""
        text = other[1:-1] if other.startswith("'") else None
        if cells.NUMBER.fullmatch(other):
            return self.numbers
        if DATE.match(other):
            return self.times if not (is_equality and text) or self.times.usual else None
        if (text is None or cells.NUMBER.fullmatch(text)) and self.numbers.usual:
            # '007' is not '7', but '2.50' is '2.5'.
            meets_code = is_equality and (text or COLUMN.fullmatch(other))
            return None if meets_code and self.numbers.style == "whole" else self.numbers
        if text is not None and (is_equality or not text[:1].isdigit()):
            return None
        sorts_as_text = MONTH.fullmatch(other) and self.times.style == "year first"
        return self.times if self.times.usual and not sorts_as_text else None


def _converted(rows: Rows, name: str, found: Conversion, parent: Node) -> Sql:
    column = rows.quoted(name)
    if parent["type"].endswith("_NULL"):  # a stray cell is something, and n/a is not
        missing = rows.literals(cells.MISSING)
        return rows.render("columns/known", column=column, missing=missing, any_case=True)
    is_time = found.style in conversions.TIME_STYLES
    if found.doubt and is_time:
        raise InputError(f"{found.doubt} Say which, as in strptime({column}, '%d/%m/%Y').")
    if parent.get("try_cast") and not found.doubt:
        return found.sql
    tried = f"TRY_CAST({column} AS {'TIMESTAMP' if is_time else 'DOUBLE'})"
    skipping = f", or write {tried} to take such cells as empty" if found.stray else ""
    return found.checked(f"Mend the file{skipping}.")


def _takes_text(rows: Rows, tree: Node, parent: Node) -> bool:
    """Whether it is a function of text, such as LIKE or length(), or is cast to text."""
    if parent["class"] == "CAST":
        return bool(re.search(r'(VARCHAR|TEXT|STRING)"?\)$', _write(rows, tree, parent), re.I))
    if parent["class"] in ("FUNCTION", "SUBQUERY", "COLLATE"):
        with suppress(InputError):
            rows.fetch("columns/try", expression=Sql(_write(rows, tree, parent)))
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


def _select(tree: Node) -> Node:
    return cast(Node, tree["statements"][0]["node"])


def _parse(rows: Rows, expression: str) -> Node:
    return cast(Node, json.loads(rows.fetch("columns/parse", text=rows.literal(expression))[0][0]))


def _write(rows: Rows, tree: Node, node: Node) -> str:
    select = _select(tree) | {"select_list": [node]}
    text = json.dumps(tree | {"statements": [tree["statements"][0] | {"node": select}]})
    [(sql,)] = rows.fetch("columns/unparse", tree=rows.literal(text))
    return str(sql).removeprefix("SELECT ")
