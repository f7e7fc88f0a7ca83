"""Finds the files that --input names, tells their format from their content, and loads them."""

import glob
import os
import re
import shlex
import shutil
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from ...columns.rows import Rows
from ...engines.drivers import ADDRESS
from ...engines.duck import DuckDBRunner
from ...errors import Error, InputError, not_found
from ...options import Options
from . import containers, json_files, text, workbooks
from .decoding import as_utf8, open_text, path_literal, scratch, signature

SUFFIXES = re.compile(
    r".*\.(csv|tsv|txt|dat|arff|parquet|jsonl?|ndjson|xls[xmb]?|ods)(\.(gz|bz2|xz))?(#.*)?", re.I
)
FORMATS = {  # by how a file starts
    "database": rb"(?s).{8}DUCK|SQLite format",
    "parquet": rb"PAR1",
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "json": rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[\[\]{"\d])',
}


def load(runner: DuckDBRunner, options: Options, notes: list[str]) -> tuple[Rows, Options]:
    """The rows of `options.input`, and the options with what its format settles."""
    book = re.fullmatch(r"(.*\.(?:xls[xmb]?|ods))#(.+)", str(options.input), re.IGNORECASE)
    pattern, sheet = book.groups() if book else (str(options.input), None)
    runner.progress.step(f"Reading {options.input}")
    with scratch(options) as folder:
        files = _find(pattern, folder)
        formats = {_format(path, name): name for name, path in files.items()}
        if len(formats) > 1:
            first, second, *_ = formats.values()
            raise InputError(f"{first} and {second} are in different formats. Narrow the pattern.")
        if "database" in formats:
            raise InputError(f"{pattern} is a database. Give it as --db, not as --input.")
        if "parquet" in formats:
            return replace(_parquet(runner, list(files.values()), folder), notes=notes), options
        options = replace(options, item_match=options.item_match or "loose")
        if "json" in formats:
            copies = [as_utf8(*file, options.encoding, notes, folder) for file in files.items()]
            if not copies[1:] and (data := json_files.one_object(copies[0])):
                return replace(containers.load(runner, data, options), notes=notes), options
            return replace(json_files.load(runner, copies), notes=notes), options
        books = files.items() if "workbook" in formats else ()
        sheets = [each for name, path in books for each in workbooks.sheets(path, name, sheet)]
        loader = text.Loader(runner, options, folder, len(sheets or files) > 1, notes)
        for name, rows in sheets:
            loader.add_rows(rows, name)
        for name, path in () if books else files.items():
            with open_text(name, path, options.encoding, notes) as lines:
                loader.add_text(lines, name)
        return loader.finish()


def refuse_as_database(db: object) -> None:
    name = os.fspath(db) if isinstance(db, str | os.PathLike) else ""
    if SUFFIXES.fullmatch(name) and not ADDRESS.match(name):
        path = Path(name).expanduser()
        if not (path.is_file() and _format(path, name) == "database"):
            raise InputError(
                f"{name} is a file of data, not a database. Mine it with --input "
                f"{shlex.quote(name)}, or in Python with mine(input={name!r})."
            )


def _find(pattern: str, folder: Path) -> dict[str, Path]:
    """The files, by the names to call them. A pipe is saved first, as it can be read only once."""
    path, piped = Path(pattern).expanduser(), folder / "piped"
    if pattern == "-" and sys.stdin.isatty():
        raise InputError("--input - reads standard input. Pipe a file in, or name it.")
    if pattern == "-" or path.is_fifo() or path.is_char_device() or path.is_socket():
        pipe = nullcontext(sys.stdin.buffer) if pattern == "-" else path.open("rb")
        with pipe as stream, piped.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        return {"standard input" if pattern == "-" else pattern: piped}
    if path.is_file():
        return {pattern: path}
    if path.is_dir():
        suffix = next((each.suffix for each in path.iterdir() if SUFFIXES.match(each.name)), ".csv")
        raise InputError(f"{pattern} is a folder. Name its files: --input '{path}/*{suffix}'")
    matches = sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207 (it may be absolute)
    if files := {each: Path(each) for each in matches if Path(each).is_file()}:
        return files
    if "://" in pattern:
        raise InputError(f"--input reads local files only. Download {pattern} first.")
    raise not_found("file", pattern, map(str, filter(Path.is_file, path.parent.glob("*"))))


def _format(path: Path, name: str) -> str:
    start = signature(path, name)
    is_json = start and re.search(r"\.(nd)?jsonl?(\.\w+)?$", name, re.IGNORECASE)
    marked = (format for format, mark in FORMATS.items() if re.match(mark, start))
    return next(marked, "json" if is_json else "text")


def _parquet(runner: DuckDBRunner, paths: list[Path], folder: Path) -> Rows:
    """Read where it lies, so that only the columns in use are, unless it is about to go."""
    files = [path_literal(runner, path) for path in paths]
    sql = runner.dialect.render("input/open/parquet", files=files)
    try:
        rows = Rows.of(runner, sql, local=True, in_order=True)
        return rows.stored("file") if paths[0].parent == folder else rows
    except Error as error:
        raise InputError(f"The input cannot be read as Parquet.\n{error}") from None
