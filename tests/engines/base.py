"""What the tests ask of an engine, and the engines that run inside this process."""

import importlib
import json
import re
import shutil
import sqlite3
import subprocess

import duckdb

LISTS = re.compile(r"items|antecedent|consequent|.*_labels")


class Missing(Exception):
    """The engine is not installed."""


def module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        raise Missing(f"the Python package {name} is not installed") from None


def program(name, *folders):
    for folder in (None, *folders):
        if found := shutil.which(name, path=folder):
            return found
    raise Missing(f"the program {name} is not installed")


def statements(script):
    """A statement ends at the end of a line that is not within a block."""
    return re.findall(r"(?ms)\s*((?:^--[^\n]*\n+)*(?:^BEGIN\n.*?^END|.*?));\n", script)


class Engine:
    """Scripts are run as by the worst of clients: one that carries on after an error."""

    quick = True
    mark = '"'
    placeholder = "?"
    types = {int: "BIGINT", str: "VARCHAR", list: "VARCHAR[]"}  # noqa: RUF012
    connection = None
    list_tables = "SELECT table_name FROM information_schema.tables WHERE table_schema = 'shop'"

    def quote(self, name):
        return self.mark + name.replace(self.mark, 2 * self.mark) + self.mark

    def query(self, sql, *parameters):
        cursor = self.connection.cursor()
        cursor.execute(sql, *parameters)
        rows = cursor.fetchall() if cursor.description else []
        names = [column[0] for column in cursor.description or []]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def load(self, name, rows, /, **types):
        self.drop(name)
        self.create(self.quote(name), {self.quote(each): types[each] for each in types}, rows)

    def create(self, table, types, rows):
        self.query(f"CREATE TABLE {table} ({self.declare(types)})")
        values = ", ".join([f"({', '.join([self.placeholder] * len(types))})"] * len(rows))
        as_text = "JSON" in self.types[list]
        cells = [json.dumps(c) if as_text and type(c) is list else c for row in rows for c in row]
        if rows:
            self.query(f"INSERT INTO {table} VALUES {values}", cells)

    def declare(self, types):
        return ", ".join(f"{name} {self.types[kind]}" for name, kind in types.items())

    def drop(self, name):
        self.query(f"DROP TABLE IF EXISTS {self.quote(name)}")

    def rows(self, table):
        return [
            {
                name: json.loads(cell) if LISTS.fullmatch(name) and isinstance(cell, str) else cell
                for name, cell in row.items()
            }
            for row in self.query(f"SELECT * FROM {self.quote(table)}")
        ]

    def tables(self):
        return {name for row in self.query(self.list_tables) for name in row.values()}

    def clear(self):
        for name in self.tables():
            self.drop(name)

    def run(self, script):
        """The errors that the script met."""
        errors = []
        for statement in statements(script):
            try:
                self.query(statement)
            except Exception as error:
                errors.append(f"{str(error)[:1500]}\nin: {statement}")
        return errors

    def run_in_client(self, command, script):
        done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
        return re.findall(r"(?i).*error.*", done.stderr)

    def live(self):
        """The keywords with which `mine` runs here."""
        return {"db": self.connection, "dialect": self.dialect}

    def stop(self):
        self.connection.close()


class DuckDB(Engine):
    dialect = "duckdb"
    list_tables = "SELECT name FROM (SHOW ALL TABLES)"

    def __init__(self, folder):
        self.connection = duckdb.connect(folder / "shop.duckdb")

    def query(self, sql, *parameters):
        rows = self.connection.execute(sql, *parameters).fetchall()
        names = [column[0] for column in self.connection.description or []]
        return [dict(zip(names, row, strict=True)) for row in rows]


class SQLite(Engine):
    dialect = "sqlite"
    types = {int: "INTEGER", str: "TEXT COLLATE NOCASE", list: "JSON"}  # noqa: RUF012
    list_tables = """
        SELECT name FROM pragma_table_list WHERE name NOT LIKE 'sqlite!_%' ESCAPE '!'"""

    def __init__(self, folder):
        self.client = program("sqlite3")
        self.url = folder / "shop.sqlite"
        self.connection = sqlite3.connect(self.url, isolation_level=None)

    def run(self, script):
        return self.run_in_client([self.client, self.url], script)


class ClickHouse(Engine):
    dialect = "clickhouse"
    quick = False
    types = {int: "Nullable(Int64)", str: "Nullable(String)", list: "Array(Nullable(String))"}  # noqa: RUF012
    list_tables = "SHOW TABLES"

    def __init__(self, folder):
        self.connection = module("chdb.session").Session(str(folder))
        for statement in ("CREATE DATABASE shop", "USE shop"):
            self.query(statement)
        self.query("SET output_format_json_quote_64bit_integers = 0")
        self.query("SET output_format_json_quote_denormals = 1")

    def quote(self, name):
        return super().quote(name.replace("\\", "\\\\"))

    def query(self, sql):
        text = self.connection.query(sql, "JSONEachRow").bytes().decode()
        return [json.loads(line) for line in text.replace(':"inf"', ":Infinity").split("\n")[:-1]]

    def create(self, table, types, rows):
        self.query(f"CREATE TABLE {table} ({self.declare(types)}) ENGINE = Memory")
        lines = "\n".join(json.dumps(list(row), ensure_ascii=False) for row in rows)
        self.query(f"INSERT INTO {table} FORMAT JSONCompactEachRow\n{lines}")

    def live(self):
        return {"db": Bare(self), "dialect": self.dialect}


class Snowflake(Engine):
    """fakesnow translates Snowflake's SQL for DuckDB, which accepts much that Snowflake may not."""

    dialect = "snowflake"
    quick = False
    placeholder = "%s"
    types = {int: "BIGINT", str: "VARCHAR", list: "ARRAY"}  # noqa: RUF012
    list_tables = "SELECT table_name FROM information_schema.tables WHERE table_schema = 'SHOP'"

    def __init__(self, _):
        self.connection = module("fakesnow.instance").FakeSnow().connect("db", "shop")
        # It would take a dollar sign within a string for a session's variable.
        self.connection.variables.inline_variables = lambda sql: sql
        # It keeps arrays as JSON, yet translates array_contains to functions of lists.
        for macro in (
            "array_length(a) AS json_array_length(a)",
            "list_count(a) AS json_array_length(a)",
            "array_contains(a, x) AS json_contains(a, x)",
        ):
            self.connection._duck_conn.execute(f"CREATE TEMP MACRO {macro}")

    def create(self, table, types, rows):
        if list not in types.values():
            return super().create(table, types, rows)
        self.query(f"CREATE TABLE {table} ({self.declare(types)})")
        for row in rows:
            cells = ", ".join("parse_json(%s)" if type(cell) is list else "%s" for cell in row)
            values = [json.dumps(cell) if type(cell) is list else cell for cell in row]
            self.query(f"INSERT INTO {table} SELECT {cells}", values)

    def quote(self, name):
        return super().quote(name.upper() if re.fullmatch("[a-z_0-9]+", name) else name)

    def query(self, sql, *parameters):
        rows = super().query(sql, *parameters)
        return [{name.lower(): cell for name, cell in row.items()} for row in rows]

    def tables(self):
        return {name.lower() if name.isupper() else name for name in super().tables()}


class Bare:
    """The least of a DB-API connection, and its own cursor. chdb's returns every list as text."""

    def __init__(self, engine):
        self.engine = engine

    def cursor(self):
        return type(self)(self.engine)

    def execute(self, sql):
        rows = self.engine.query(sql)
        self.rows = [tuple(row.values()) for row in rows]
        described = (
            self.engine.query(f"DESCRIBE ({sql})") if not rows and "SELECT" in sql[:6] else []
        )
        self.description = [
            (name, None) for name in (rows[0] if rows else [d["name"] for d in described])
        ]

    def fetchall(self):
        return self.fetchmany(len(self.rows))

    def fetchmany(self, size):
        taken, self.rows = self.rows[:size], self.rows[size:]
        return taken

    def commit(self):
        pass

    close = rollback = commit
