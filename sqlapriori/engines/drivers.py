"""The little in which DB-API drivers differ: how they connect, and how they complain."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..errors import EngineError, Error, InputError

DIALECTS = {
    "sqlite3": "sqlite",
    "psycopg": "postgres",
    "psycopg2": "postgres",
    "pyspark": "spark",
}
USERS_FAULTS = {"ProgrammingError", "DataError", "AnalysisException", "TrinoUserError"}
USERS_WORDS = re.compile("no such|syntax error|Unknown column|cross-database references")
READ_ONLY = re.compile("read-only transaction|READ ONLY transaction|read-only option")
# A scheme such as md: or s3://, but no Windows drive; or settings after a name, as in ?token=...
ADDRESS = re.compile(
    r"(?P<scheme>[a-z][\w+.-]+:)|.*(://|[?;]\w+=|(token|password|pwd)\s*=)", re.I | re.S
)


def package(connection: Any) -> str:
    """The package that a connection comes from, even if its class is the caller's own."""
    packages = [each.__module__.partition(".")[0] for each in type(connection).__mro__]
    return next((each for each in packages if each in DIALECTS), packages[0])


def needs_dialect(db: Any) -> bool:
    """Whether it is a connection to an engine that only the caller can name."""
    return hasattr(db, "cursor") and package(db) not in (*DIALECTS, "duckdb", "_duckdb")


def refuse_address(option: str, name: str) -> None:
    """Refuses a new file's name that is an address. It is not shown, as it may hold a secret."""
    found = ADDRESS.match(name.strip())
    if found and not os.path.isfile(name):  # noqa: PTH113 - it may be too long for Path.is_file
        what = f"{found['scheme']} addresses" if found["scheme"] else "an address with settings"
        raise InputError(
            f"{option} cannot open {what}. Give the path of a file (./NAME if its name has a "
            "colon). For another engine, use `sqlapriori export`, or pass an open connection and "
            "its dialect to sqlapriori.mine."
        )


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def connect_sqlite(path: Path, read_only: bool) -> Any:
    import sqlite3

    with translating():
        uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
        connection = sqlite3.connect(uri, uri=True, timeout=60)
    connection.set_progress_handler(lambda: None, 1_000_000)  # lets Python notice Ctrl-C
    return connection


def connect_postgres(url: str) -> Any:
    try:
        import psycopg
    except ImportError:
        raise InputError("PostgreSQL needs psycopg: pip install 'psycopg[binary]'") from None
    with translating(url):
        return psycopg.connect(url, autocommit=True, fallback_application_name="sqlapriori")


def in_transaction(connection: Any) -> bool:
    """DB-API has no way to ask, so this knows how the common drivers tell."""
    if status := getattr(getattr(connection, "info", None), "transaction_status", 0):  # psycopg
        return status in (1, 2, 3)
    return bool(
        getattr(connection, "in_transaction", False)  # sqlite3, MySQL Connector
        or getattr(connection, "server_status", 0) & 1  # PyMySQL
        or (package(connection) == "trino" and connection.transaction)
    )


def cursor(connection: Any, streaming: bool) -> Any:
    """A cursor whose rows are sequences, whatever the caller likes theirs to be."""
    match package(connection):
        case "psycopg":
            from psycopg.rows import tuple_row

            on_server = {"name": "sqlapriori", "withhold": True} if streaming else {}
            return connection.cursor(row_factory=tuple_row, **on_server)
        case "psycopg2":
            return connection.cursor(cursor_factory=import_module("psycopg2.extensions").cursor)
        case "pymysql":
            cursors = import_module("pymysql.cursors")
            return connection.cursor(cursors.SSCursor if streaming else cursors.Cursor)
        case "sqlite3":
            opened = connection.cursor()
            opened.row_factory = None
            return opened
    return connection.cursor()


@contextmanager
def translating(url: str = "") -> Iterator[None]:
    """Turns a driver's error into ours, without our SQL or the URL's secrets."""
    try:
        yield
    except Error:
        raise
    except Exception as error:
        message = re.split(r"\n\n|\nLINE \d|\nCONTEXT:|;\n", str(error).strip())[0].expandtabs(2)
        if details := re.search(r'RPC that terminated.*?details = "(.*?)"\n', message, re.DOTALL):
            message = f"Spark Connect did not answer. Check the URL: {details[1]}"
        if message == "interrupted":  # SQLite swallows the KeyboardInterrupt itself
            raise KeyboardInterrupt from None
        if "readonly database" in message:
            message = "The database is read-only. Store the result elsewhere with --output FILE."
            raise InputError(message) from None
        if READ_ONLY.search(message):
            raise InputError(
                "The database is read-only, as a replica is. Mining makes work tables there, even "
                "with --output. Connect to the primary, or save the rows to a file for --input."
            ) from None
        names = {each.__name__ for each in type(error).__mro__}
        kind = InputError if names & USERS_FAULTS or USERS_WORDS.search(message) else EngineError
        raise kind(without_secrets(message or repr(error), url)) from (None if url else error)


def without_secrets(message: str, url: str) -> str:
    """A password with an unescaped @ or / is taken apart by the driver, so its parts go too."""
    found = re.findall(r"://[^:]*:(.*)@", url, re.DOTALL)
    found += re.findall(r"(?:password|token)\s*=\s*(.*)", url, re.IGNORECASE | re.DOTALL)
    parts = [part for secret in found for part in re.split(r"[\s'@/:?#&;=]", secret)]
    words = {spelling for each in found + parts for spelling in (each, unquote(each)) if spelling}
    for word in sorted(words, key=len, reverse=True):
        message = re.sub(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", "***", message)
    return message
