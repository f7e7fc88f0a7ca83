"""Loads delimited text into a work table, every cell as the text that was typed.

DuckDB's own sniffer drops and merges values without a word, so it is told exactly what to expect.
"""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import IO, Any

from ...columns.names import BASKET, bare, distinct_names, find, says
from ...columns.rows import Rows
from ...engines.duck import DuckDBRunner
from ...errors import Error, InputError
from ...options import Options
from ...render import Sql
from ...wording import counted
from . import miners, shapes
from .decoding import chunks, path_literal
from .delimited import Body, written
from .shapes import NO_DELIMITER, Shape

CELL_END = "\x1f"


@dataclass
class Loader:
    """Gathers one or more files of the same shape."""

    runner: DuckDBRunner
    options: Options
    folder: Path
    several: bool
    notes: list[str]
    first: Body | None = None
    table: Sql | None = None

    def add_text(self, text: IO[str], name: str) -> None:
        origin, start = text.tell(), text.read(1 << 16)
        text.seek(origin)
        if miners.ARFF.match(start):
            layout, titles, rows = miners.arff(text, name)
            self.options = replace(self.options, layout=self.options.layout or layout)
            self.add_rows(rows, name, Shape(",", 0, titles))
        elif miners.SPMF.match(start):
            self.add_rows(miners.spmf(text, name), name, Shape(","))
        else:
            delimiter = shapes.delimiter_of(text)
            text.seek(origin)
            self._add(text, name, delimiter)

    def add_rows(self, rows: Iterable[list[Any]], name: str, shape: Shape | None = None) -> None:
        with written(rows, self.folder, csv.QUOTE_MINIMAL).open(encoding="utf-8") as text:
            self._add(text, name, ",", shape)

    def finish(self) -> tuple[Rows, Options]:
        if not (self.table and self.first):
            raise InputError(f"{self.options.input} is empty. Check the export that made it.")
        options, titles = self.options, distinct_names(self.first.shape.titles)
        rows = Rows.of(self.runner, self.table, titles=titles, notes=self.notes, in_order=True)
        if not titles:
            options = replace(options, layout="lines", basket=options.basket or self._line_ids())
            has_id, exact = bool(find("column1", options.basket)), options.item_match == "exact"
            # Loose matching trims each name once, which is quicker, but only after these options.
            trims = not exact and bool(options.items_table or options.where)
            context = {"has_id": has_id, "exact": exact, "trims": trims, "several": self.several}
            rows = rows.changed("open/split_lines", **context)
        elif blank := rows.fetch("open/blank_rows", columns=list(titles))[0][0]:
            self.notes.append(f"Skipped {counted(blank, 'blank row')}.")
        return replace(rows, untyped=frozenset(rows.texts), local=True, rereadable=True), options

    def _line_ids(self) -> tuple[str, ...]:
        names = ("filename", "column1") if self.several else ("column1",)
        if not (self.first and self.first.shape.numbered):
            return ()
        pasted = " ".join(f"--basket {name}" for name in names)
        if self.options.layout:
            self.notes.append(f"Each line starts with its number. To skip it, add {pasted}.")
            return ()
        self.notes.append("The number that starts each line is its id, not an item.")
        return names

    def _add(self, text: IO[str], name: str, delimiter: str, shape: Shape | None = None) -> None:
        head = [line for _ in range(50) for line in text.readlines(2500)]  # even of long lines
        if not any(map(str.strip, head)):
            return self.notes.append(f"{name} is empty.")
        if sum(line.count("\0") for line in head) * 10 > sum(map(len, head)):
            raise InputError(f"{name} is not text. If it is UTF-16, add --encoding utf-16-le.")
        shape = shape or self._shape(head[:1000], name, delimiter)
        if shape.above:
            self.notes.append(f"Skipped {counted(shape.above, 'heading line')} of {name}.")
        body = Body(name, self.folder / "data.csv", shape, self.notes)
        held = body.copy(chain(["".join(head[shape.start :])], chunks(text)))
        self.first = self.first or body
        if shape.titles:
            return self._add_table(body, self.first.shape.titles, held - {shape.delimiter, '"'})
        separator, path = shape.delimiter, body.path
        if '"' in held:
            separator = separator if self.first.shape.joined else CELL_END
            path = written(([separator.join(row)] for row in body.rows()), self.folder)
        self._load(name, path, NO_DELIMITER, separator=self.runner.dialect.literal(separator))

    def _shape(self, head: list[str], name: str, delimiter: str) -> Shape:
        """A later file takes after the first."""
        if not self.first:
            return shapes.detect(head, self.options, delimiter)
        first = self.first.shape
        if not first.titles:
            return replace(shapes.detect(head, self.options, first.delimiter), titles=())
        titles = tuple(filter(None, first.titles))
        shape = shapes.detect(head, Options(basket=titles), delimiter) if titles else first
        if set(map(bare, shape.titles)) - {""} != set(map(bare, titles)):
            raise InputError(
                f"{name} does not have the columns of {self.first.name}. Narrow the pattern."
            )
        return shape

    def _add_table(self, body: Body, wanted: Sequence[str], spaces: set[str]) -> None:
        own, identifier = list(distinct_names(body.shape.titles)), self.runner.dialect.identifier
        places = {key: n for form in (bare, str) for n, key in enumerate(map(form, own))}
        columns = [
            (identifier(name), places.get(name, places.get(bare(name))), self._keeps_padding(name))
            for name in distinct_names(wanted)
        ]
        context = {"columns": columns, "width": len(own), "spaces": sorted(map(ord, spaces))}
        try:
            if body.shape.delimiter != " ":
                return self._load(body.name, body.path, body.shape.delimiter, **context)
        except Error as error:
            if "CSV" not in str(error):
                raise
        # DuckDB reads irregular rows either not at all or wrongly.
        self._load(body.name, written(body.rows(), self.folder), ",", **context)

    def _keeps_padding(self, name: str) -> bool:
        """Exact matching keeps items as they were typed, but not ids."""
        is_id = says(BASKET, name) or find(name, self.options.basket) or name.lower() == "id"
        is_item = find(name, self.options.item) if self.options.item else not is_id
        return self.options.item_match == "exact" and bool(is_item)

    def _load(self, name: str, path: Path, delimiter: str, **context: Any) -> None:
        dialect = self.runner.dialect
        context |= {
            "path": path_literal(self.runner, path),
            "delimiter": dialect.literal(delimiter),
            "filename": dialect.literal(name) if self.several else None,
        }
        if self.table:
            self.runner.run("insert", self.table, dialect.render("input/open/file", **context))
        else:
            self.table = self.runner.make("file", "input/open/file", **context)
