"""A runner that writes each stage down as a dbt model."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..options import Options, flag
from ..progress import Progress
from ..render import Dialect, Sql, Table
from . import portable
from .runner import WORK_PREFIX
from .script import Blind, tag

OURS = "Written by sqlapriori export, which replaces this file."


def expression(code: str) -> str:
    """Stands for dbt's {{ code }} until the user's own braces have been escaped."""
    return f"\0{code}\0"


class Project(Blind):
    def __init__(self, dialect: Dialect, options: Options) -> None:
        super().__init__(dialect, Progress())
        if not dialect.sql.suits_dbt:
            raise InputError(f"--dbt does not support {dialect.name}. Export a script instead.")
        if not re.fullmatch(r"[A-Za-z_]\w*", options.prefix, re.ASCII):
            raise InputError("With --dbt, give a --prefix of plain letters, without a schema.")
        for name in ("memory_limit", "threads", "temp_dir"):
            if getattr(options, name):
                raise InputError(f"With --dbt, the profile has the settings: drop {flag(name)}.")
        self.options = options
        self.work_prefix = WORK_PREFIX + tag(options)
        self.files: dict[str, str] = {}  # by their path in the project
        self._models: dict[Table, Sql] = {}  # the stages' SELECTs
        self._sources = {
            name: value.split(".")
            for name in ("table", "items_table")
            if (value := getattr(options, name))
        }

    def with_source_names(self, options: Options) -> Options:
        named: dict[str, Any] = {name: self._source(name) for name in self._sources}
        return replace(options, **named)

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        return []  # dbt makes the tables, and keeps them for the models that refer to them

    def check_destination(self, prefix: str, names: list[str]) -> None:
        if self.dialect.sql.has_catalog:
            results = portable.destinations(self.dialect, prefix, dict.fromkeys(names))
            schema = [Sql(expression("this.schema"))]
            self.check("ownership", results=[replace(each, schema=schema) for each in results])

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        return self.subquery(name, template, **context)  # which spares a model

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        """The first result makes the checks, once all work is done. The others wait for it."""
        selects = {name: self._models.pop(table, None) for name, table in tables.items()}
        first = "run" if "run" in tables else next(iter(tables))
        ready = self.dialect.render("checks/ready", checks=self.checks, tables=[])
        for name, table in tables.items():
            select = self.dialect.render(
                "export/dbt/result",
                select=selects[name] or self.dialect.render("all", table=table),
                ready=ready if name == first else None,
                after=list(self._models) if name == first else [_ref(f"{prefix}_{first}")],
            )
            self._add(f"models/{prefix}/{prefix}_{name}.sql", select)
        stages = {table.text.split("'")[1]: select for table, select in self._models.items()}
        for name, select in stages.items():
            self._add(f"models/{prefix}/work/{name}.sql", select)
        test = self.dialect.render("export/dbt/test", rules=_ref(f"{prefix}_rules"))
        self.files[f"tests/{prefix}_rules_add_up.sql"] = f"-- {OURS}\n{self._for_dbt(test)}"
        self.files[f"models/{prefix}/{prefix}.yml"] = self._yaml(
            "models",
            prefix=Sql(prefix),
            by=bool(self.options.by),
            sources={Sql(name): list(map(_quoted, path)) for name, path in self._sources.items()},
            stages={Sql(name): _quoted(" ".join(s.parted()[0])) for name, s in stages.items()},
        )

    def save(self, folder: Path, db: Any) -> str:
        """Add the models to the project in the folder, or make one, and say what was done."""
        files = {folder / name: text for name, text in self.files.items()}
        if not (folder / "dbt_project.yml").exists():
            files[folder / "dbt_project.yml"] = self._yaml("project")
            is_file = isinstance(db, str | os.PathLike) and os.path.isfile(db)  # noqa: PTH113
            if self.dialect.name == "duckdb" and is_file and not (folder / "profiles.yml").exists():
                database = _quoted(str(Path(db).resolve()))
                files[folder / "profiles.yml"] = self._yaml("profiles", path=database)
        for path in files:
            if path.exists() and not _is_ours(path):
                raise InputError(f"{path} exists and sqlapriori did not write it. Change --prefix.")
        for path in (folder / "models" / self.options.prefix).rglob("*.sql"):
            if path not in files and _is_ours(path):
                path.unlink()
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n", encoding="utf-8", newline="")
        return (
            f"Wrote the models to {folder / 'models' / self.options.prefix}.\n"
            f"In {folder}, run: dbt build --select path:models/{self.options.prefix}"
        )

    def _register(self, name: str, view: bool) -> Table:
        return _ref(super()._register(name, view).text)

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> None:
        self._models[table] = select

    def _add(self, path: str, select: Sql) -> None:
        config = self.dialect.render("export/dbt/config")
        self.files[path] = f"-- {OURS}\n{config}\n\n{self._for_dbt(select)}"

    def _source(self, option: str) -> str:
        return expression(f"source('{self.options.prefix}_{option}', '{option}')")

    def _for_dbt(self, select: Sql) -> str:
        text = select.text
        for source in map(self._source, self._sources):  # dbt quotes them itself
            text = text.replace(self.dialect.identifier(source).text, source)
        return re.sub("\0(.*?)\0", r"{{ \1 }}", _plain(text))

    def _yaml(self, name: str, **context: Any) -> str:
        return f"# {OURS}\n{self.dialect.render_file(f'export/dbt/{name}.yml', **context)}"


def _ref(model: str) -> Table:
    return Table(expression(f"ref('{model}')"))


def _plain(text: str) -> str:
    """Text that dbt's own templating leaves as it is."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text)


def _quoted(text: str) -> Sql:
    return Sql(json.dumps(_plain(text), ensure_ascii=False))


def _is_ours(path: Path) -> bool:
    return OURS.encode() in path.read_bytes()[:100]
