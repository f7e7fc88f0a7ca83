"""Writes rows as CSV, JSON or Parquet, to a file or to standard output."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..options import file_format
from ..render import Sql
from ..sources.files import matching
from .summary import printable


def check_destination(to: str | os.PathLike[str], inputs: Iterable[object] = ()) -> Path:
    """Refuse a file that cannot be written, or that is one of the run's own."""
    path = Path(to).expanduser().resolve()
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"{to} cannot be written. Name a file in a folder that you can write to.")
    for other in inputs:
        if not isinstance(other, str | os.PathLike):
            continue
        named = [Path(other).expanduser(), *matching(os.fspath(other))]  # it may be a glob
        if any(file.resolve() == path for file in named):
            raise InputError(f"Writing {to} would destroy the data. Give --to another name.")
    return path


@contextmanager
def draft_of(path: Path | None) -> Iterator[Path]:
    """A file to write, which then becomes `path`, so that it appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=path and path.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        if path:
            draft.replace(path)


def save(
    runner: DuckDBRunner, select: Sql, to: str | os.PathLike[str] | None, format: str | None
) -> None:
    format = file_format(format, os.fspath(to or "standard output"))
    path = check_destination(to) if to else None
    rows = Sql(f"({select})")
    columns = [
        {"name": runner.dialect.identifier(name), kind: True}
        for name, kind in runner.columns(rows).items()
    ]
    with draft_of(path) as draft:
        runner.fetch(
            "use/save",
            rows=rows,
            columns=columns,
            path=runner.dialect.literal(str(draft)),
            **{name: name == format for name in ("csv", "json")},
        )
        if not path:
            with draft.open(encoding="utf-8", newline="") as written:
                if sys.stdout.isatty():
                    sys.stdout.writelines(printable(line.rstrip("\n")) + "\n" for line in written)
                else:
                    shutil.copyfileobj(written, sys.stdout)
