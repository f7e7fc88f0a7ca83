"""Loads JSON Lines, or an array of records, without changing any value to fit a type."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...columns.rows import Rows
from ...engines.duck import DuckDBRunner
from ...errors import InputError
from .decoding import path_literal

SAMPLE, ALL = 20_000, -1
FLAT = {"BIGINT", "DOUBLE", "BOOLEAN", "VARCHAR"}
# Codes such as 01-02-03 must not become dates, and 7 beside "007" is text.
GUESSED = re.compile(r"^(DATE|TIME[A-Z ]*|UUID|JSON)(?=(\[\])*$)")
LIST_FIRST = re.compile(r'\s*\{\s*"[^"]*"\s*:\s*\[\s*[\["\d]')
NEXT_RECORD = re.compile(r"\}\s*\n\s*\{")


def load(runner: DuckDBRunner, paths: list[Path]) -> Rows:
    dialect, files, rows = runner.dialect, [path_literal(runner, each) for each in paths], None

    def types_in(sample: int) -> dict[str, str]:
        select = dialect.render("input/open/json", files=files, sample=sample)
        return {
            name: GUESSED.sub("VARCHAR", type) for name, type, *_ in runner.run("describe", select)
        }

    def read(template: str, types: dict[str, str]) -> Rows:
        columns = [(dialect.identifier(n), *map(dialect.literal, (n, t))) for n, t in types.items()]
        select = dialect.render(template, files=files, columns=columns, sample=SAMPLE)
        return Rows.of(runner, select, in_order=True).stored("file")

    try:
        types = types_in(SAMPLE)  # looking at all the records takes longer than reading them
        if FLAT.issuperset(types.values()) and len(files) == 1:
            with suppress(InputError):  # a later one differs
                rows = read("input/open/flat_json", types)
        rows = rows or read("input/open/json", types := types_in(ALL))
        # Ids of twenty digits must not be rounded.
        for name in [name for name in types if "DOUBLE" in types[name]]:
            if rows.fetch("open/rounded", column=name, is_plain=types[name] == "DOUBLE"):
                types[name] = types[name].replace("DOUBLE", "VARCHAR")
                rows = read("input/open/json", types)
    except InputError as error:
        reason = re.sub(r' in file ".*?"', "", str(error))
        raise InputError(f"The input is not JSON with one record on each line.\n{reason}") from None
    return replace(rows, untyped=frozenset(rows.texts))


def one_object(path: Path) -> Any:
    """The file as Python's data, if it is a dict of baskets or columns, or {"baskets": [[...]]}."""
    with path.open(encoding="utf-8-sig") as file, suppress(json.JSONDecodeError):
        if not LIST_FIRST.match(start := file.read(1000)):
            return None
        start += file.readline() + file.read(1000)
        whole = {} if NEXT_RECORD.search(start) else json.loads(start + file.read())
        match list(whole.values()):
            case [[[*_], *_] as baskets]:
                return baskets
            case [_, _, *_] as lists if all(isinstance(each, list) for each in lists):
                return whole
    return None
