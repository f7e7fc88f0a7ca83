"""Finds the files that --input names, tells their format from their content, and loads them."""

import csv
import glob
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from ...engines.drivers import ADDRESS
from ...engines.duck import DuckDBRunner
from ...errors import Error, InputError, not_found
from ...options import Options
from ...render import Sql
from ..rows import Rows
from . import miners, text, workbooks
from .decoding import open_text, signature
from .shapes import Shape, delimiter_of

SUFFIXES = re.compile(
    r".*\.(csv|tsv|txt|dat|arff|parquet|jsonl?|ndjson|xls[xmb]?|ods)(\.(gz|bz2|xz))?(#.*)?", re.I
)
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
JSON = re.compile(r'\ufeff?\s*(\{\s*"|\[\s*[\[\]{"\d])')
GUESSED_FROM_TEXT = re.compile(r"^(DATE|TIME[A-Z ]*|UUID|JSON)(?=(\[\])*$)")


def load(runner: DuckDBRunner, options: Options, notes: list[str]) -> tuple[Rows, Options]:
    """The rows of `options.input`, and the options with what its format settles."""
    pattern, sheet = _split(str(options.input))
    runner.progress.step(f"Reading {options.input}")
    with scratch(options) as folder:
        files = _find(pattern, folder)
        formats = {_format(path, name): name for name, path in files.items()}
        if len(formats) > 1:
            first, second, *_ = formats.values()
            raise InputError(f"{first} and {second} are in different formats. Narrow the pattern.")
        if "parquet" in formats:
            return _parquet(runner, files, folder), options
        options = replace(options, item_match=options.item_match or "loose")
        if "json" in formats:
            copies = [_as_utf8(*file, folder, options, notes) for file in files.items()]
            return load_json(runner, copies), options
        if "workbook" in formats:
            sheets = [
                each for name, path in files.items() for each in workbooks.sheets(path, name, sheet)
            ]
            loader = text.Loader(runner, options, folder, len(sheets) > 1, notes)
            for name, rows in sheets:
                with _as_csv(rows, folder) as lines:
                    loader.add(lines, name, ",")
        else:
            loader = text.Loader(runner, options, folder, len(files) > 1, notes)
            for name, path in files.items():
                with open_text(path, name, options.encoding, notes) as lines:
                    _add_text(loader, lines, name, folder)
        return loader.finish()


def _add_text(loader: text.Loader, lines: IO[str], name: str, folder: Path) -> None:
    start = lines.read(1 << 16)
    lines.seek(0)
    if miners.ARFF.match(start):
        layout, titles, rows = miners.arff(lines, name)
        loader.options = replace(loader.options, layout=loader.options.layout or layout)
        shape = Shape(",", 0, titles)
    elif miners.SPMF.match(start):
        rows, shape = miners.spmf(lines, name), Shape(",", 0)
    else:
        return loader.add(lines, name, delimiter_of(lines))
    with _as_csv(rows, folder) as converted:
        loader.add(converted, name, shape)


def _as_csv(rows: Iterable[Iterable[object]], folder: Path) -> IO[str]:
    with (path := folder / "converted.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path.open(encoding="utf-8")


@contextmanager
def scratch(options: Options) -> Iterator[Path]:
    parent = Path(options.temp_dir).expanduser() if options.temp_dir else None
    with tempfile.TemporaryDirectory(prefix="sqlapriori-", dir=parent) as folder:
        yield Path(folder)


def load_json(runner: DuckDBRunner, paths: list[Path]) -> Rows:
    dialect, files = runner.dialect, literals(runner, paths)

    def read(types: dict[str, str]) -> Rows:
        columns = [tuple(map(dialect.literal, pair)) for pair in types.items()]
        select = dialect.render("input/open/json", files=files, columns=columns)
        return Rows.of(runner, select, in_order=True).stored("file")

    try:
        guessed = runner.run(
            "describe", dialect.render("input/open/json", files=files, columns=None)
        )
        # Codes such as 01-02-03 must not become dates, and 7 beside "007" is text.
        types = {name: GUESSED_FROM_TEXT.sub("VARCHAR", type) for name, type, *_ in guessed}
        rows = read(types)
        # Nor may ids of twenty digits be rounded.
        for name in [name for name in types if "DOUBLE" in types[name]]:
            column, is_plain = rows.identifier(name), types[name] == "DOUBLE"
            if rows.fetch("open/rounded", column=column, is_plain=is_plain):
                types[name] = types[name].replace("DOUBLE", "VARCHAR")
                rows = read(types)
    except InputError as error:
        reason = re.sub(r' in file ".*?"', "", str(error))
        raise InputError(f"The input is not JSON with one record on each line.\n{reason}") from None
    return replace(rows, untyped=frozenset(name for name in types if types[name] == "VARCHAR"))


def refuse_as_database(db: object) -> None:
    name = os.fspath(db) if isinstance(db, str | os.PathLike) else ""
    if (
        SUFFIXES.fullmatch(name)
        and not ADDRESS.match(name)
        and not _is_database(Path(name).expanduser())
    ):
        raise InputError(
            f"{name} is a file of data, not a database. Mine it with --input {shlex.quote(name)}, "
            f"or in Python with mine(input={name!r})."
        )


def _is_database(path: Path) -> bool:
    start = signature(path) if path.is_file() else b""
    return start[8:12] == b"DUCK" or start.startswith(b"SQLite format")


def _split(input: str) -> tuple[str, str | None]:
    """The file or pattern, and the sheet that follows a #."""
    book = re.fullmatch(r"(.*\.(?:xls[xmb]?|ods))#(.+)", input, re.IGNORECASE)
    return (book[1], book[2]) if book else (input, None)


def _find(pattern: str, folder: Path) -> dict[str, Path]:
    """The files, by the names to call them. A pipe is saved first, as it can be read only once."""
    path = Path(pattern).expanduser()
    if pattern == "-" or (path.exists() and not path.is_file() and not path.is_dir()):
        with (folder / "piped").open("wb") as copy:
            if pattern != "-":
                with path.open("rb") as pipe:
                    shutil.copyfileobj(pipe, copy)
            elif sys.stdin.isatty():
                raise InputError("--input - reads standard input. Pipe a file in, or name it.")
            else:
                shutil.copyfileobj(sys.stdin.buffer, copy)
        return {"standard input" if pattern == "-" else pattern: folder / "piped"}
    if path.is_file():
        return {pattern: path}
    if path.is_dir():
        example = next(
            (each.suffix for each in path.iterdir() if SUFFIXES.match(each.name)), ".csv"
        )
        raise InputError(f"{pattern} is a folder. Name its files: --input '{path}/*{example}'")
    matches = sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207 (it may be absolute)
    if files := {each: Path(each) for each in matches if Path(each).is_file()}:
        return files
    if "://" in pattern:
        raise InputError(f"--input reads local files only. Download {pattern} first.")
    raise not_found(
        "file", pattern, (str(each) for each in path.parent.glob("*") if each.is_file())
    )


def _format(path: Path, name: str) -> str:
    try:
        start = signature(path)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None
    if _is_database(path):
        raise InputError(f"{name} is a database. Give it as --db, not as --input.")
    if start.startswith(b"PAR1"):
        return "parquet"
    if start.startswith(WORKBOOK_SIGNATURES):
        return "workbook"
    is_json = re.search(r"\.(nd)?jsonl?(\.\w+)?$", name, re.IGNORECASE)
    return "json" if start and (is_json or JSON.match(start.decode(errors="ignore"))) else "text"


def _parquet(runner: DuckDBRunner, files: dict[str, Path], folder: Path) -> Rows:
    """Read where it lies, so that only the columns in use are, unless it is about to go."""
    sql = runner.dialect.render("input/open/parquet", files=literals(runner, list(files.values())))
    try:
        if any(folder in path.parents for path in files.values()):
            sql = runner.make("file", "use/all", table=sql)
        return Rows.of(runner, sql, local=True, in_order=True)
    except Error as error:
        raise InputError(f"The input cannot be read as Parquet.\n{error}") from None


def _as_utf8(name: str, path: Path, folder: Path, options: Options, notes: list[str]) -> Path:
    with (
        open_text(path, name, options.encoding, notes) as lines,
        tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as copy,
    ):
        copy.write(lines.read(1).removeprefix("\ufeff"))
        shutil.copyfileobj(lines, copy)
    return Path(copy.name)


def literals(runner: DuckDBRunner, paths: list[Path]) -> list[Sql]:
    """DuckDB takes every path for a pattern."""
    return [runner.dialect.literal(glob.escape(str(path.absolute()))) for path in paths]
