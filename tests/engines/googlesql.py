"""BigQuery's stand-in: ZetaSQL analyses each statement and evaluates its SELECT."""

import re

from .base import Bare, Engine, module, statements

CREATE = re.compile(r"(?ms)^CREATE OR REPLACE (?:TEMP )?TABLE (?:`\w+`\.)*`?(\w+)`? AS\n(.*)")
DROP = re.compile(r"(?m)^DROP TABLE IF EXISTS (?:_SESSION\.|`\w+`\.)*`?(\w+)")
QUALIFIER = re.compile(r"`project`\.|`shop`\.|INFORMATION_SCHEMA\.")  # there is one dataset


class GoogleSQL(Engine):
    dialect = "bigquery"
    quick = False

    def __init__(self, _):
        self.z = module("zetasql.types")
        self.service = module("zetasql.core").ZetaSqlLocalService.get_instance()
        self.language = self.z.LanguageOptions.maximum_features()
        self.language.product_mode = self.z.ProductMode.PRODUCT_EXTERNAL
        self.language.supported_statement_kinds = []  # all of them
        self.stored = {}  # name: (columns, content)

    def load(self, name, rows, /, **types):
        self.stored[name] = self._table(rows, types)

    def drop(self, name):
        self.stored.pop(name, None)

    def tables(self):
        return set(self.stored)

    def rows(self, table):
        columns, content = self.stored[table]
        return [
            {
                each.name: _plain(cell.to_proto())
                for each, cell in zip(columns, row.cell, strict=True)
            }
            for row in content.table_data.row
        ]

    def run(self, script):
        """BigQuery stops a script at its first error, and drops its temporary tables."""
        self.service.parse(sql_statement=script, options=self.language, allow_script=True)
        for statement in statements(script):
            try:
                self.query(statement)
            except Exception as error:
                self.stored = {n: t for n, t in self.stored.items() if "sqlapriori_work" not in n}
                return [f"{error}\nin: {statement}"]
        return []

    def query(self, statement):
        if created := CREATE.search(statement):
            self.stored[created[1]] = self._evaluate(statement, created[2])
        elif dropped := DROP.search(statement):
            self.drop(dropped[1])
        else:
            return self._evaluate(statement, statement)

    def live(self):
        return {"db": Connection(self), "dialect": self.dialect}

    def stop(self):
        pass

    def _evaluate(self, statement, select):
        z = self.z
        used = {name: table for name, table in self.stored.items() if _mentions(select, name)}
        if "INFORMATION_SCHEMA" in select:
            listed = [(name, c.name) for name, (columns, _) in self.stored.items() for c in columns]
            used["COLUMNS"] = self._table(listed, {"table_name": str, "column_name": str})
            listed = [("shop", name, "BASE TABLE") for name in self.stored]
            names = ("table_schema", "table_name", "table_type")
            used["TABLES"] = self._table(listed, dict.fromkeys(names, str))
        statement, select = (QUALIFIER.sub("", each) for each in (statement, select))
        context = {
            "options": z.AnalyzerOptions(language_options=self.language),
            "simple_catalog": z.SimpleCatalog(
                name="shop",
                table=[z.SimpleTable(name=name, column=table[0]) for name, table in used.items()],
                builtin_function_options=z.ZetaSQLBuiltinFunctionOptions(
                    language_options=self.language
                ),
            ),
        }
        # A whole statement's tree can be too deep to decode, so its SELECT is analysed apart.
        self.service.analyze(sql_statement=statement.replace(select, "SELECT 1 AS x"), **context)
        contents = {name: table[1] for name, table in used.items()}
        answer = self.service.evaluate_query(sql=select, table_content=contents, **context)
        columns = [z.SimpleColumn(name=c.name, type=c.type) for c in answer.prepared.columns]
        named = {each.name for each in columns if each.name[:1] not in "$"}
        assert statement == select or len(named) == len(columns)
        content = answer.content
        if not (content and content.table_data):
            content = z.TableContent(table_data=z.TableData(row=[]))
        return columns, content

    def _table(self, rows, types):
        z = self.z
        text = z.Type(type_kind=z.TypeKind.TYPE_STRING)
        kinds = {
            int: z.Type(type_kind=z.TypeKind.TYPE_INT64),
            str: text,
            list: z.Type(
                type_kind=z.TypeKind.TYPE_ARRAY, array_type=z.ArrayType(element_type=text)
            ),
        }

        def value(cell):
            if isinstance(cell, list):
                return z.Value(array_value=z.Value.Array(element=list(map(value, cell))))
            return z.Value(**{"int64_value" if isinstance(cell, int) else "string_value": cell})

        data = z.TableData(row=[z.TableData.Row(cell=list(map(value, row))) for row in rows])
        columns = [z.SimpleColumn(name=name, type=kinds[kind]) for name, kind in types.items()]
        return columns, z.TableContent(table_data=data)


class Connection(Bare):
    """Names the types, and gives a NULL list as an empty one, as BigQuery's driver does."""

    def execute(self, sql):
        columns, content = self.engine.query(sql) or ([], None)
        kinds = [self.engine.z.TypeKind(each.type.type_kind).name[5:] for each in columns]
        names = [{"INT64": "INTEGER", "DOUBLE": "FLOAT"}.get(kind, kind) for kind in kinds]
        self.description = [(c.name, name) for c, name in zip(columns, names, strict=True)]
        self.rows = [
            tuple(
                _plain(cell.to_proto()) or [] if kind == "ARRAY" else _plain(cell.to_proto())
                for cell, kind in zip(row.cell, kinds, strict=True)
            )
            for row in (content.table_data.row if content else [])
        ]


def _mentions(select, name):
    return not name.startswith("sqlapriori") or re.search(rf"\b{name}\b", select)


def _plain(value):
    kind = value.WhichOneof("value")
    if kind == "array_value":
        return list(map(_plain, value.array_value.element))
    if kind == "datetime_value":
        return None  # the time of a run, in a packed form
    return kind and getattr(value, kind)
