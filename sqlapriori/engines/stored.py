"""The tables that sqlapriori stores: their names, and how to tell them from a user's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..errors import InputError
from ..render import Sql
from ..version import FORMAT_VERSION
from .runner import Relation, Runner


@dataclass(frozen=True)
class Stored:
    """A kind of table. The tables of a family are stored together, and replace each other."""

    family: str  # the name of its first table, without which none of the others counts as ours
    columns: str  # by which it is known; a | parts the columns of two shapes that it may have
    optional: bool = False  # whether a whole result may lack it


_RULE = "support_count support confidence lift leverage conviction"
TABLES = {
    "run": Stored("run", "format_version baskets min_count"),
    "itemsets": Stored("run", "items size support_count support"),
    "rules": Stored("run", f"antecedent consequent {_RULE}"),
    "levels": Stored("run", "size joined pruned counted frequent"),
    "segments": Stored("run", "segment baskets min_count", optional=True),
    "findings": Stored("run", "antecedent consequent adjusted_lift could_be_chance", optional=True),
    "related": Stored("related", "item rank other score basis"),
    "purchases": Stored("related", "customer item share", optional=True),
    "substitutes": Stored("substitutes", "item other support_count expected_count adjusted_lift"),
    "bundles": Stored("bundles", "items support_count expected_count adjusted_lift"),
    "changes": Stored("changes", "antecedent consequent support_count_1 support_count_2 change"),
    "recommendations": Stored(
        "recommendations", f"rank item antecedent {_RULE} | rank item score basis because_of reason"
    ),
}


@dataclass(frozen=True)
class Destination:
    """Where one table goes. The check and the write both take its name from here."""

    schema: list[Sql]  # unquoted, as the engine spells it; it may be empty, or name a database too
    name: Sql  # as a literal
    target: Sql  # all of these, as an identifier
    shapes: list[list[Sql]]
    work: Sql | None = None  # the table that is to take its place


def own_name(prefix: str) -> str:
    """What the tables' own names begin with: the prefix without its schema."""
    return prefix.rpartition(".")[2]


def family_of(names: Iterable[str]) -> list[str]:
    """Every table of the family that these belong to, with its first table first."""
    [family] = {TABLES[name].family for name in names}
    return [name for name, table in TABLES.items() if table.family == family]


def destinations(
    runner: Runner, prefix: str, tables: Mapping[str, Sql | None], schema: list[str] | None = None
) -> dict[str, Destination]:
    """In the family's order. `schema` stands in for the prefix's own, if the caller knows more."""
    dialect, schema = runner.dialect, runner.schema_of(prefix) if schema is None else schema

    def destination(kind: str) -> Destination:
        name = dialect.sql.stored_name(f"{own_name(prefix)}_{kind}")
        target = Sql(".".join(map(dialect.sql.quoted, [*schema, name])))
        shapes = [list(map(Sql, shape.split())) for shape in TABLES[kind].columns.split("|")]
        return Destination(
            list(map(Sql, schema)), dialect.literal(name), target, shapes, tables[kind]
        )

    return {kind: destination(kind) for kind in family_of(tables) if kind in tables}


def replacing(
    runner: Runner, prefix: str, tables: Mapping[str, Sql | None], schema: list[str] | None = None
) -> tuple[list[Destination], list[Sql]]:
    """Where these tables go, and the rest of the family that they replace, which is to be dropped.

    Refuses if a user's table is in the way.
    """
    family, owned = _look(runner, prefix, family_of(tables), schema)
    for name in tables:
        if owned.get(name) is False:
            raise InputError(
                f"{f'{prefix}_{name}'!r} exists and sqlapriori did not make it, so it will not be "
                "replaced. Store the result under another name with --prefix."
            )
    if owned.get("run"):
        _refuse_newer(runner, prefix, family["run"].target)
    stale = [family[name].target for name in owned if owned[name] and name not in tables]
    return list(destinations(runner, prefix, tables, schema).values()), stale


def find(runner: Runner, prefix: str, family: str = "run") -> dict[str, Relation]:
    """Those of a family's tables that are stored under a prefix, for reading."""
    found = _find(runner, runner.relations(), prefix, family)
    if "run" in found:
        _refuse_newer(runner, prefix, found["run"].sql)
    return found


def to_load(
    runner: Runner, relations: list[Relation], prefix: str, family: str = "run"
) -> dict[str, Relation]:
    """Like `find`, but refuses if there is no whole result."""
    found = find(runner, prefix, family)
    for name in family_of([family]):
        if name not in found and not TABLES[name].optional:
            others = prefixes(runner, relations, family)
            hint = " or ".join(f"--prefix {each}" for each in others if each != prefix)
            cause = f"lacks its {name} table" if found else "is not stored here"
            command = {"changes": "compare", "recommendations": "recommend"}.get(family, family)
            raise InputError(
                f"The result {prefix!r} {cause}. Make it with `sqlapriori {command}`"
                + (f", or use {hint}." if hint else ".")
            )
    return found


def prefixes(runner: Runner, relations: list[Relation], family: str = "run") -> list[str]:
    """Every prefix under which this family is stored."""
    firsts = (each for each in relations if each.name.lower().endswith(f"_{family}"))
    possible = (each.shown[: -len(family) - 1] for each in firsts)
    return [prefix for prefix in possible if _find(runner, relations, prefix, family)]


def all_ours(runner: Runner, relations: list[Relation]) -> set[Relation]:
    """Those of the relations that sqlapriori stored, under any prefix."""
    return {
        table
        for family in {table.family for table in TABLES.values()}
        for prefix in prefixes(runner, relations, family)
        for table in _find(runner, relations, prefix, family).values()
    }


def _find(
    runner: Runner, relations: list[Relation], prefix: str, family: str
) -> dict[str, Relation]:
    """To read it, a result is looked for as a --table is: in any case, and along a search path."""
    schema, first = None, f"{prefix}_{family}"
    alike = [each for each in relations if each.shown.lower() == first.lower()]
    if seen := min(alike, key=lambda each: each.shown != first, default=None):
        schema, prefix = [seen.schema], seen.name[: -len(family) - 1]
        if seen.name == runner.dialect.sql.stored_name(seen.name.lower()):
            prefix = prefix.lower()
    tables, owned = _look(runner, prefix, family_of([family]), schema)
    beside = [each for each in relations if seen and each.schema == seen.schema]
    known = {each.name.lower(): each for each in beside} | {each.name: each for each in beside}
    return {
        name: known.get(f"{prefix}_{name}")
        or known.get(f"{prefix}_{name}".lower())
        or Relation("", f"{prefix}_{name}", table.target)
        for name, table in tables.items()
        if owned.get(name)
    }


def _look(
    runner: Runner, prefix: str, names: list[str], schema: list[str] | None
) -> tuple[dict[str, Destination], dict[str, bool]]:
    """A family's destinations, and for those that exist, whether they are ours."""
    family = destinations(runner, prefix, dict.fromkeys(names), schema)
    results = list(family.values())
    owned: dict[str, bool] = {}
    columns = runner.list_columns(results)
    for table, ours in runner.fetch("store/owners", results=results, columns=columns):
        name = table[len(own_name(prefix)) + 1 :].lower()
        owned[name] = owned.get(name, True) and bool(ours)
    return family, owned


def _refuse_newer(runner: Runner, prefix: str, run: Sql) -> None:
    for (version,) in runner.fetch("store/format_version", run=run):
        if version not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"The result {prefix!r} is stored in format {version}, and this release knows "
                f"formats up to {FORMAT_VERSION}. Upgrade sqlapriori, or use another --prefix."
            )
