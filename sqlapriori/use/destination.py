"""Where --to may write, and how a file is replaced: whole or not at all."""

import glob
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from ..engines.duck import DuckDBRunner
from ..engines.runner import Runner
from ..errors import InputError
from ..options import Options
from ..wording import printable
from . import workbook
from .recognising import is_ours

DESCRIPTOR = re.compile(r"/dev/std(out|err)|/(dev|proc/\w+)/fd/\d+")


def check_destination(
    to: str | os.PathLike[str],
    inputs: Iterable[object] = (),
    force: bool = False,
    writing: Collection[str] = (),
) -> Path:
    """Refuse a file that cannot be written, is one of the `inputs`, or is someone else's."""
    path = Path(to).expanduser().absolute()
    if is_stream(path):
        return path
    path = Path(os.path.realpath(path))
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"{to} cannot be written. Name a file in a folder that you can write to.")
    if any(_is_named(path, each) for each in inputs if isinstance(each, str | os.PathLike)):
        raise InputError(f"Writing {to} would destroy the data. Give --to another name.")
    if path.exists() and not force and not is_ours(path, writing):
        raise InputError(
            f"{to} exists and is not as sqlapriori wrote it, so writing it would destroy what it "
            "holds. Give --to another name, or add --force to replace it."
        )
    return path


def check_options(db: Any, options: Options, runner: Runner | None = None) -> None:
    """Refuse the --to of a command that reads a source. With a `runner`, look into views too."""
    if not options.to:
        return
    if options.format == "xlsx":
        workbook.library()
    sql = [each for each in (options.table, options.items_table, options.query) if each]
    views = runner.fetch("use/views") if isinstance(runner, DuckDBRunner) else []
    for text in sql:  # which grows by the views that it names
        sql += [view for name, view in views if name.lower() in _names(text) and view not in sql]
    inputs = [db, options.output, *files_of(options), *(n for text in sql for n in _files(text))]
    check_destination(options.to, inputs, options.force)


def files_of(options: Options) -> list[str | None]:
    """The files and globs that a run's options name."""
    return [options.input, options.items_table, *_files(options.query or "")]


def is_stream(path: Path) -> bool:
    """Whether to write into it: a pipe, a device, or whatever the shell has opened."""
    return bool(DESCRIPTOR.fullmatch(str(path))) or path.is_fifo() or path.is_char_device()


@contextmanager
def draft_of(path: Path | None) -> Iterator[Path]:
    """A file to write, which then becomes `path`, or goes to standard output."""
    replaced = path if path and not is_stream(path) else None
    with tempfile.TemporaryDirectory(dir=replaced and replaced.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        if replaced:
            with suppress(FileNotFoundError):
                old = replaced.stat()
                with suppress(PermissionError, AttributeError):  # Windows has no owners
                    os.chown(draft, -1, old.st_gid)
                    os.chown(draft, old.st_uid, -1)
                shutil.copymode(replaced, draft)
            draft.replace(replaced)
        elif path:
            with path.open("ab") as stream:
                _pour(draft, stream)
        elif sys.stdout.isatty():
            sys.stdout.writelines(_printable_lines(draft))
        else:
            with draft.open(encoding="utf-8", newline="") as written:
                shutil.copyfileobj(written, sys.stdout)


def _pour(draft: Path, stream: BinaryIO) -> None:
    if stream.isatty():
        stream.writelines(map(str.encode, _printable_lines(draft)))
    else:
        with draft.open("rb") as written:
            shutil.copyfileobj(written, stream)


def _printable_lines(draft: Path) -> Iterator[str]:
    with draft.open(encoding="utf-8", errors="backslashreplace", newline="\n") as written:
        for line in written:
            yield printable(re.sub("^\t", "  ", line.rstrip("\n"))) + "\n"


def _is_named(path: Path, input: str | os.PathLike[str]) -> bool:
    """Whether `path` is a file that --input would read: by name, by sheet, by glob or as -."""
    name = os.path.expanduser(input)  # noqa: PTH111 (any text will do, and Path raises on some)
    if name == "-":
        with suppress(OSError, ValueError):
            return os.path.samestat(os.fstat(0), path.stat())
        return False
    if not os.path.lexists(name) and path.exists() and path.as_posix().endswith(f"/{name}"):
        return True  # a stored run named it from another folder
    names = [name, name.rpartition("#")[0] or name]
    found = (each for name in names for each in glob.iglob(name, recursive=True))  # noqa: PTH207
    return any(os.path.realpath(each) == str(path) for each in [*names, *found])


def _names(sql: str) -> set[str]:
    """Whatever in a query, or a table's name, could be a view's name."""
    sql = sql.lower()
    return {*re.split(r'[."]', sql), *re.findall(r"\w+", sql)}


def _files(sql: str) -> list[str]:
    """Whatever in a query could be a file's name."""
    found = re.findall(r"""'((?:[^']|'')+)'|"([^"]+)"|(\w+\.[\w.]+)""", sql)
    return ["".join(groups).replace("''", "'") for groups in found]
