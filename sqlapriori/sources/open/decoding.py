"""Opens a file as text, whatever its compression, encoding and line ends."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from ...errors import InputError

CHUNK = 1 << 20
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # text that is valid in an earlier one is in that one
COMPRESSIONS: dict[bytes, Any] = {b"\x1f\x8b": gzip, b"BZh9": bz2, b"\xfd7zXZ": lzma}


def signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(16)


@contextmanager
def open_text(path: Path, name: str, encoding: str | None, notes: list[str]) -> Iterator[IO[str]]:
    """`name` is what the user calls the file."""
    start = signature(path)
    opener = next((each for mark, each in COMPRESSIONS.items() if start.startswith(mark)), io)
    remedy = "Save it as UTF-8, or name its encoding with --encoding."
    try:
        with opener.open(path, "rb") as file:
            chosen = encoding or _encoding(_telling_part(file))
            if not chosen:
                raise InputError(f"{name} is not UTF-8, UTF-16 or Windows-1252 text. {remedy}")
            if chosen == "cp1252" and not encoding:
                notes.append(f"Read {name} as Windows-1252. If names look wrong, give --encoding.")
            file.seek(0)
            try:
                text = io.TextIOWrapper(file, chosen)
            except LookupError:
                raise InputError(f"--encoding cannot be {chosen!r}: try latin-1, say.") from None
            yield text
    except UnicodeError as error:
        raise InputError(f"{name} is not all {chosen} text ({error}). {remedy}") from None
    except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError) as error:
        raise InputError(f"{name} is damaged or cut short ({error}). Fetch it again.") from None


def _telling_part(file: IO[bytes]) -> bytes:
    """The first stretch of whole characters that is more than ASCII, if there is one."""
    while (part := file.read(CHUNK)) and part.isascii():
        pass
    while part and (part[-1] > 127 or len(part) % 2) and (more := file.read(1)):
        part += more
    return part


def _encoding(part: bytes) -> str | None:
    if not part:
        return "ascii"
    from charset_normalizer import from_bytes

    # Item names are not prose, so no reading is turned down for looking odd.
    fits = from_bytes(part, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    return min((each.encoding for each in fits), key=ENCODINGS.index, default=None)
