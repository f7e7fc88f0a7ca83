"""Opens a file as text, whatever its compression, encoding and line ends."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import chardet

from ...errors import InputError

CHUNK = 1 << 20
WESTERN = "Windows-1252"
COMPRESSIONS: dict[bytes, Any] = {
    rb"\x1f\x8b": gzip,
    rb"BZh\d(1AY|\x17rE)": bz2,
    rb"\xfd7zXZ": lzma,
}


def signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(16)


@contextmanager
def open_text(path: Path, name: str, encoding: str | None, notes: list[str]) -> Iterator[IO[str]]:
    """`name` is what the user calls the file."""
    start = signature(path)
    opener = next((each for mark, each in COMPRESSIONS.items() if re.match(mark, start)), io)
    try:
        with opener.open(path, "rb") as file:
            encoding = encoding or _encoding(file, name, notes)
            file.seek(0)
            try:
                text = io.TextIOWrapper(file, encoding)
            except LookupError:
                raise InputError(f"--encoding cannot be {encoding!r}: try latin-1, say.") from None
            yield text
    except UnicodeError as error:
        raise InputError(
            f"{name} is not all {encoding} text ({error}). Save it as UTF-8, or give --encoding."
        ) from None
    except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError) as error:
        raise InputError(f"{name} is damaged or cut short ({error}). Fetch it again.") from None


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
    if any(
        each["encoding"] == WESTERN and each["confidence"] > 0.9 * sureness - 0.003
        for each in found
    ):
        best = WESTERN
    elif not best or sureness < 0.1:
        raise InputError(
            f"The encoding of {name} is unclear. Name it, as with --encoding {best or WESTERN}"
        )
    if not best.lower().startswith(("utf", "ascii")):
        notes.append(f"Read {name} as {best}. If names look wrong, give --encoding.")
    return "utf-8" if best == "ascii" else best
