"""Opens a file as text, whatever its compression, encoding and line ends."""

import bz2
import glob
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import IO, Any, TextIO

import chardet

from ...engines.runner import Runner
from ...errors import InputError
from ...options import Options
from ...render import Sql

CHUNK = 1 << 20
WESTERN = "Windows-1252"
COMPRESSIONS: dict[bytes, Any] = {
    rb"\x1f\x8b": gzip,
    rb"BZh\d(1AY|\x17rE)": bz2,
    rb"\xfd7zXZ": lzma,
}


def path_literal(runner: Runner, path: Path) -> Sql:
    """DuckDB takes every path for a pattern."""
    return runner.dialect.literal(glob.escape(str(path.absolute())))


def signature(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(16)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None


def chunks(text: IO[str]) -> Iterator[str]:
    """The rest of the text, in parts that end where lines do."""
    return iter(lambda: text.read(CHUNK) + text.readline(), "")


@contextmanager
def open_text(name: str, path: Path, encoding: str | None, notes: list[str]) -> Iterator[TextIO]:
    """The text after any byte order mark. `name` is what the user calls the file."""
    start = signature(path, name)
    opener = next((each for mark, each in COMPRESSIONS.items() if re.match(mark, start)), io)
    try:
        with opener.open(path, "rb") as file:
            encoding = encoding or _encoding(file, name, notes)
            file.seek(0)
            try:
                text = io.TextIOWrapper(file, encoding)
            except LookupError:
                raise InputError(f"--encoding cannot be {encoding!r}: try latin-1, say.") from None
            if text.read(1) != "\ufeff":
                text.seek(0)
            yield text
    except UnicodeError as error:
        raise InputError(
            f"{name} is not all {encoding} text ({error}). Save it as UTF-8, or give --encoding."
        ) from None
    except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError) as error:
        raise InputError(f"{name} is damaged or cut short ({error}). Fetch it again.") from None


def as_utf8(name: str, path: Path, encoding: str | None, notes: list[str], folder: Path) -> Path:
    """The file if it is plain UTF-8, else a copy that is."""
    with open_text(name, path, encoding, notes) as text:
        if text.encoding == "utf-8" and type(text.buffer) is io.BufferedReader and not text.tell():
            return path
        with NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as copy:
            copy.writelines(chunks(text))
    return Path(copy.name)


def _encoding(file: IO[bytes], name: str, notes: list[str]) -> str:
    """Only what is more than ASCII tells the encoding, and it may come late."""
    while (part := file.read(CHUNK)) and part.isascii() and b"\0" not in part:
        pass
    if b"\0" not in part:
        lines = (part + file.readline()).splitlines(keepends=True)
        part = b"".join(line for line in lines if not line.isascii())
    found = chardet.detect_all(part, True, encoding_era=chardet.EncodingEra.MODERN_WEB)
    best, sureness = found[0]["encoding"], found[0]["confidence"]
    # A few accents or a £ fit many encodings about equally, and then the usual one is meant.
    western = max((each["confidence"] for each in found if each["encoding"] == WESTERN), default=-1)
    if western > 0.9 * sureness - 0.003:
        best = WESTERN
    elif not best or sureness < 0.1:
        raise InputError(
            f"The encoding of {name} is unclear. Name it, as with --encoding {best or WESTERN}"
        )
    if not best.lower().startswith(("utf", "ascii")):
        notes.append(f"Read {name} as {best}. If names look wrong, give --encoding.")
    return "utf-8" if best == "ascii" else best


@contextmanager
def scratch(options: Options) -> Iterator[Path]:
    parent = Path(options.temp_dir).expanduser() if options.temp_dir else None
    with TemporaryDirectory(prefix="sqlapriori-", dir=parent) as folder:
        yield Path(folder)
