"""Loads delimited text into a work table, every cell as the text that was typed.

DuckDB's own sniffer drops and merges values without a word, so it is told exactly what to expect,
and reads a copy that holds just the data, in UTF-8.
"""

import csv
import glob
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from ...engines.duck import DuckDBRunner
from ...errors import Error, InputError
from ...options import Options
from ...render import Sql, Table
from ...wording import counted
from ..names import BASKET, bare, distinct_names, find, says
from ..rows import Rows
from . import shapes
from .decoding import CHUNK
from .shapes import Shape

CELL_END = "\x1f"
SPACES = " \t\xa0\0"
FOOTER = re.compile(r"((grand )?totals?|sum|summe):?|```|\(\d+ rows?[ a-z]*\)", re.IGNORECASE)


@dataclass(frozen=True)
class Body:
    """A file's data lines, copied to `path`."""

    name: str
    path: Path
    shape: Shape
    has_quotes: bool
    spaces: set[str]  # those of SPACES that it holds


class Loader:
    """Gathers one or more files of the same shape."""

    def __init__(
        self, runner: DuckDBRunner, options: Options, folder: Path, several: bool, notes: list[str]
    ) -> None:
        self.runner, self.options, self.several, self.notes = runner, options, several, notes
        self._draft = folder / "data.csv"
        self._first: Body | None = None
        self._table: Table | None = None
        self._columns: dict[str, str] = {}  # name: title

    def add(self, text: IO[str], name: str, known: str | Shape) -> None:
        """What is `known` of the text is its delimiter, or its whole shape."""
        head = text.readlines(CHUNK // 8)
        head += [text.readline() for _ in range(50 - len(head))]
        head[0] = head[0].removeprefix("\ufeff")
        if not any(map(str.strip, head)):
            self.notes.append(f"{name} is empty.")
            return
        if sum(line.count("\0") for line in head) * 10 > sum(map(len, head)):
            raise InputError(f"{name} is not text. If it is UTF-16, add --encoding utf-16-le.")
        shape = known if isinstance(known, Shape) else self._shape(head[:1000], name, known)
        if shape.above:
            self.notes.append(f"Skipped {counted(shape.above, 'heading line')} of {name}.")
        body = self._copy(text, head, name, shape)
        self._first = self._first or body
        if shape.titles is None:
            self._add_baskets(body)
        else:
            self._add_table(body, shape.titles)

    def finish(self) -> tuple[Rows, Options]:
        if not (self._table and self._first):
            raise InputError(f"{self.options.input} is empty. Check the export that made it.")
        runner, is_table = self.runner, self._first.shape.titles is not None
        cells = list(map(runner.dialect.identifier, self._columns))
        [(blank,)] = runner.fetch(
            "input/open/blank_rows", table=self._table, columns=cells, is_lines=not is_table
        )
        if blank and is_table:
            self.notes.append(f"Skipped {counted(blank, 'blank row')}.")
        sql = Sql(f"{self._table} AS source_rows")
        kinds = runner.columns(sql)
        untyped = frozenset(name for name, kind in kinds.items() if kind == "text")
        rows = Rows(runner, sql, kinds, untyped, self._columns, local=True, rereadable=True)
        return replace(rows, in_order=True), self.options

    def _shape(self, head: list[str], name: str, delimiter: str) -> Shape:
        """A later file takes after the first."""
        if not self._first:
            return shapes.detect(head, self.options, delimiter)
        first = self._first.shape
        if first.titles is None:
            shape = shapes.detect(head, self.options, first.delimiter)
            return replace(shape, joined=first.joined)
        if not any(first.titles):
            return first
        titles = tuple(filter(None, first.titles))
        shape = shapes.detect(head, Options(basket=titles), delimiter)
        if set(map(bare, shape.titles or [])) - {""} != set(map(bare, titles)):
            raise InputError(
                f"{name} does not have the columns of {self._first.name}. Narrow the pattern."
            )
        return shape

    def _copy(self, text: IO[str], head: list[str], name: str, shape: Shape) -> Body:
        header = shape.header and f"\n{shape.header}"
        has_quotes, headers = False, 0
        spaces: set[str] = set()
        chunk = "".join(head[shape.start :])
        with self._draft.open("w", encoding="utf-8", newline="") as copy:
            while chunk:
                following = text.read(CHUNK) + text.readline()
                if len(following) < 1000:
                    chunk, following = self._without_footer(chunk + following, shape), ""
                if header and header in (marked := f"\n{chunk}"):  # of files that were joined
                    headers += marked.count(header)
                    chunk = marked.replace(header, "\n\n")[1:]
                has_quotes = has_quotes or '"' in chunk
                spaces.update(filter(chunk.__contains__, SPACES))
                copy.write(chunk)
                chunk = following
        if headers:
            self.notes.append(f"Skipped {counted(headers, 'repeat')} of the header in {name}.")
        return Body(name, self._draft, shape, has_quotes, spaces - {shape.delimiter})

    def _without_footer(self, chunk: str, shape: Shape) -> str:
        rest, _, last = chunk.rstrip(f"\n{SPACES}{shape.delimiter}").rpartition("\n")
        label, *sums = [
            each for part in last.split(shape.delimiter) if (each := part.strip('" '))
        ] or [""]
        if not (shape.header and FOOTER.fullmatch(label)) or label in rest:
            return chunk
        if len(shape.titles or []) == len(sums) + 1 == 2 or re.search(
            r"[^\W\d]{4}", " ".join(sums)
        ):
            return chunk  # a product may be called Total
        self.notes.append(f"Skipped the last line, {last!r}, as a footer.")
        return f"{rest}\n"

    def _add_baskets(self, body: Body) -> None:
        shape, options = body.shape, self.options
        if body is self._first:
            numbers = ("filename",) * self.several + ("column1",)
            if shape.numbered and not options.basket:
                if options.layout:
                    pasted = " ".join(f"--basket {name}" for name in numbers)
                    self.notes.append(
                        f"Each line starts with its number. To skip it, add {pasted}."
                    )
                else:
                    self.notes.append("The number that starts each line is its id, not an item.")
                    options = replace(options, basket=numbers)
            self.options = options = replace(options, layout="lines")
        has_id = bool(find("column1", options.basket))
        self._columns = {"column1": "", "items": ""} if has_id else {"items": ""}
        separator = shape.delimiter
        if body.has_quotes:
            separator = separator if shape.joined else CELL_END
            body = self._rewrite(body, ([separator.join(row)] for _, row in self._parse(body)))
        literal = self.runner.dialect.literal
        self._load(body, "input/open/lines_file", separator=literal(separator), has_id=has_id)

    def _add_table(self, body: Body, titles: list[str]) -> None:
        titled = distinct_names(titles)
        self._columns = self._columns or titled
        places = {bare(name): n for n, name in enumerate(titled)}
        places |= {name: n for n, name in enumerate(titled)}
        exact = self.options.item_match == "exact"
        columns = [
            {
                "name": self.runner.dialect.identifier(name),
                "place": places.get(name, places.get(bare(name))),
                "as_typed": exact and self._may_be_item(name),
            }
            for name in self._columns
        ]
        context = {"columns": columns, "width": len(titles)}
        try:
            if body.shape.delimiter != " ":
                delimiter = self.runner.dialect.literal(body.shape.delimiter)
                return self._load(body, "input/open/table_file", delimiter=delimiter, **context)
        except Error as error:
            if "CSV" not in str(error):
                raise
        # DuckDB reads irregular rows either not at all or wrongly, so they are evened out first.
        body = self._rewrite(body, self._evened(body, len(titles)))
        self._load(body, "input/open/table_file", delimiter=Sql("','"), **context)

    def _may_be_item(self, name: str) -> bool:
        if self.options.item:
            return bool(find(name, self.options.item))
        return not (says(BASKET, name) or find(name, self.options.basket) or name.lower() == "id")

    def _evened(self, body: Body, width: int) -> Iterator[list[str]]:
        short = 0
        for line, row in self._parse(body):
            if len(row) != width:
                if "".join(row[width:]).strip():
                    raise InputError(
                        f"Line {line} of {body.name} has {len(row)} cells, and its header has "
                        f"{width}. Put quotes around values that hold {body.shape.delimiter!r}. If "
                        "each line is a basket, add --layout lines (and --basket column1 if it "
                        "starts with an id)."
                    )
                if not "".join(row).strip():
                    continue
                short += len(row) < width
                row = (row + [""] * width)[:width]
            yield row
        if short:
            self.notes.append(f"{body.name} has {counted(short, 'row')} shorter than its header.")

    def _parse(self, body: Body) -> Iterator[tuple[int, list[str]]]:
        """Each row, with the number of its first line."""
        delimiter, line = body.shape.delimiter, 0
        padding = re.compile(rf'(?<=[^"]") +(?={re.escape(delimiter)}|$)')  # after a closing quote
        with body.path.open(encoding="utf-8", newline="") as file:
            lines = (padding.sub("", each) if '" ' in each else each for each in file)
            reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                for row in reader:
                    yield body.shape.start + line + 1, row
                    line = reader.line_num
            except csv.Error as error:
                raise InputError(
                    f"Line {body.shape.start + line + 1} of {body.name} has a stray or unclosed "
                    f'quote ({error}). Quote the whole value, and write a quote in it as "".'
                ) from None

    def _rewrite(self, body: Body, rows: Iterator[list[str]]) -> Body:
        path = body.path.with_name("rewritten.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(rows)
        return replace(body, path=path)

    def _load(self, body: Body, template: str, **context: Any) -> None:
        dialect = self.runner.dialect
        context |= {
            "path": dialect.literal(glob.escape(str(body.path))),
            "filename": dialect.literal(body.name) if self.several else None,
            "spaces": sorted(map(ord, body.spaces)),
            "exact": self.options.item_match == "exact",
        }
        if self._table:
            self.runner.run("insert", self._table, dialect.render(template, **context))
        else:
            self._table = self.runner.make("file", template, **context)
