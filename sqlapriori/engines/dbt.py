"""A runner that writes each stage down as a dbt model."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..options import Options, flag
from ..progress import Progress
from ..render import Dialect, Sql, Table
from . import stored
from .dbt_folder import DbtFolder
from .runner import WORK_PREFIX
from .script import Exporter, tag

# The options that become vars, and the most that each may be.
THRESHOLDS = {"min_support": 1, "min_confidence": 1, "min_lift": None, "min_count": None}


def expression(code: str) -> str:
    """Stands for dbt's {{ code }} until the user's own braces have been escaped."""
    return f"\0{code}\0"


class Unknown(Sql):
    """A whole number that only dbt will know, so templates take it for a large one."""

    def __lt__(self, other: int) -> bool:
        return False


@dataclass(frozen=True)
class Ratio:
    numerator: Unknown
    denominator: Unknown


class Project(Exporter):
    def __init__(self, dialect: Dialect, options: Options, folder: Path) -> None:
        super().__init__(dialect, Progress())
        if not dialect.sql.suits_dbt:
            raise InputError(f"--dbt does not support {dialect.name}. Export a script instead.")
        if not re.fullmatch(r"[A-Za-z_]\w*", options.prefix, re.ASCII):
            raise InputError("With --dbt, give a --prefix of plain letters, without a schema.")
        for name in ("memory_limit", "threads", "temp_dir"):
            if getattr(options, name):
                raise InputError(f"With --dbt, the profile has the settings: drop {flag(name)}.")
        self.options = options
        self.folder = DbtFolder(folder)
        self._name = options.prefix  # of the folder of its models
        self._files: dict[Path, str] = {}  # by their path in the project
        self._models: dict[Table, Sql] = {}  # the stages' SELECTs
        self._tables = {
            name: value.split(".")
            for name in ("table", "items_table")
            if (value := getattr(options, name))
        }
        self._built = {name: self.folder.model(path[-1]) for name, path in self._tables.items()}

    def with_source_names(self, options: Options) -> Options:
        named: dict[str, Any] = {name: expression(name) for name in self._tables}
        return replace(options, **named)

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        return []  # dbt makes the tables, and keeps them for the models that refer to them

    def check_destination(self, prefix: str, names: list[str]) -> None:
        family = stored.family_of(names)[0]
        self._name = prefix if family == "run" else f"{prefix}_{family}"
        self.work_prefix = WORK_PREFIX + tag(prefix, names)
        if self.dialect.sql.has_catalog:
            # On Snowflake dbt does not quote names, so they all come out in upper case.
            folds = self.dialect.sql.stored_name("a") == "A"
            schema = [expression("this.schema | upper" if folds else "this.schema")]
            start = prefix.lower() if folds else prefix
            results = stored.destinations(self, start, dict.fromkeys(names), schema)
            self.check_ownership(list(results.values()))

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        return self.subquery(name, template, **context)  # which spares a model

    def subquery(self, name: str, template: str, /, **context: Any) -> Table:
        return super().subquery(name, template, **self._with_vars(context))

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        """The first result makes the checks, once all work is done. The others wait for it."""
        selects = {name: self._models.pop(table, None) for name, table in tables.items()}
        first = stored.family_of(tables)[0]
        ready = self.dialect.render("checks/ready", checks=self.checks, tables=[])
        for name, table in tables.items():
            select = self.dialect.render(
                "export/dbt/result",
                select=selects[name] or self.dialect.render("all", table=table),
                ready=ready if name == first else None,
                after=list(self._models) if name == first else [_ref(f"{prefix}_{first}")],
            )
            self._add_model(f"{prefix}_{name}", select)
        stages = {table.text.split("'")[1]: select for table, select in self._models.items()}
        for name, select in stages.items():
            self._add_model(f"work/{name}", select)
        if "rules" in tables:
            test = self.dialect.render("export/dbt/test", rules=_ref(f"{prefix}_rules"))
            path = self.folder.paths("test")[0] / f"{prefix}_rules_add_up.sql"
            self._files[path] = self._for_dbt(test)
        self._files[self._home / f"{self._name}.yml"] = self._yaml(
            "models",
            prefix=Sql(prefix),
            name=Sql(self._name),
            stores=dict.fromkeys(tables, True),
            sources={
                Sql(name): list(map(_quoted, path))
                for name, path in self._tables.items()
                if path[1:] or not self._built[name]
            },
            stages={Sql(name): _quoted(" ".join(s.parted()[0])) for name, s in stages.items()},
        )

    def save(self, db: Any) -> str:
        """Add the models to the project in the folder, or make one, and say what was done."""
        root, files = self.folder.root, self._files.copy()
        macro = self.folder.paths("macro")[0] / "sqlapriori_ratio.sql"
        files[macro] = self.dialect.render("export/dbt/ratio").text
        if self.folder.is_new:
            files[Path("dbt_project.yml")] = self._yaml("project")
            is_file = isinstance(db, str | os.PathLike) and os.path.isfile(db)  # noqa: PTH113
            if self.dialect.name == "duckdb" and is_file and not (root / "profiles.yml").exists():
                database = _quoted(str(Path(db).resolve()))
                files[Path("profiles.yml")] = self._yaml("profiles", path=database)
        self.folder.write(files, self._home)
        return (
            f"Wrote the models to {root / self._home}.\n"
            f"In {root}, run: dbt build --select +tag:{self._name}"
        )

    @property
    def _home(self) -> Path:
        return self.folder.paths("model")[0] / self._name

    def _reference(self, option: str) -> str:
        """How a model refers to a user's table. If dbt builds that table, it must do so first."""
        source, model = f"source('{self._name}_{option}', '{option}')", self._built[option]
        *schema, _ = self._tables[option]
        if not (model and schema):
            return f"ref({model!r})" if model else source
        # Only dbt knows whether its model of that name is in this schema.
        is_there = f"ref({model!r}).schema | lower == {schema[-1].lower()!r}"
        return f"[{source}, ref({model!r})][1 if {is_there} else 0]"

    def _with_vars(self, context: Mapping[str, Any]) -> dict[str, Any]:
        """A template's context, with each threshold read from a var."""
        changed = dict(context)
        for name, most in THRESHOLDS.items():
            if (value := getattr(self.options, name)) is None:
                continue
            var = f"sqlapriori_ratio('{self._name}_{name}', '{value}', {most})"
            top, bottom, count, text = (
                Unknown(expression(f"{var}.{part}"))
                for part in ("numerator", "denominator", "count", "text")
            )
            if name == "min_count":
                changed |= {name: count} if name in context else {}
                old, new = f"{value}", f"{count}"
            else:
                changed |= {key: Ratio(top, bottom) for key in context if context[key] is value}
                old, new = f'"{value}"', f'"{text}"'
            if isinstance(record := changed.get("options"), Sql):  # the run's options, as JSON
                recorded = record.text.replace(f'"{name}": {old}', f'"{name}": {new}')
                changed["options"] = Sql(recorded)
        return changed

    def _stage(self, macro: str, name: str, template: str, context: Mapping[str, Any]) -> Table:
        return super()._stage(macro, name, template, self._with_vars(context))

    def _register(self, name: str, view: bool) -> Table:
        return _ref(super()._register(name, view).text)

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> None:
        self._models[table] = select

    def _add_model(self, name: str, select: Sql) -> None:
        config = self.dialect.render("export/dbt/config", tag=Sql(self._name))
        self._files[self._home / f"{name}.sql"] = f"{config}\n\n{self._for_dbt(select)}"

    def _for_dbt(self, select: Sql) -> str:
        text = select.text
        for option in self._tables:  # dbt quotes them itself
            quoted = self.dialect.identifier(expression(option)).text
            text = text.replace(quoted, expression(self._reference(option)))
        return re.sub("\0(.*?)\0", r"{{ \1 }}", _plain(text))

    def _yaml(self, template: str, /, **context: Any) -> str:
        return self.dialect.render_file(f"export/dbt/{template}.yml", **context).text


def _ref(model: str) -> Table:
    return Table(expression(f"ref('{model}')"))


def _plain(text: str) -> str:
    """Text that dbt's own templating leaves as it is."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text)


def _quoted(text: str) -> Sql:
    return Sql(json.dumps(_plain(text), ensure_ascii=False))
