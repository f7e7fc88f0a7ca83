"""The stored result tables: their names, and how to tell them from a user's."""

from collections.abc import Iterable

from ..errors import InputError
from ..options import DEFAULT_MEASURES
from ..version import FORMAT_VERSION
from .runner import Relation, Runner

COLUMNS = {
    "itemsets": {"items", "size", "support_count", "support"},
    "rules": {"antecedent", "consequent", "support_count", *DEFAULT_MEASURES},
    "levels": {"size", "joined", "pruned", "counted", "frequent"},
    "segments": {"segment", "baskets", "min_count"},
    "run": {"format_version", "baskets", "min_count"},
}


def split_prefix(prefix: str) -> tuple[str | None, str]:
    """The schema that a prefix names, if any, and the start of the tables' names."""
    schema, _, start = prefix.rpartition(".")
    return schema or None, start


def named(relations: Iterable[Relation], prefix: str) -> dict[str, Relation]:
    """The relations that bear a result table's name, whoever made them."""
    schema, start = split_prefix(prefix)
    return {
        name: relation
        for relation in relations
        if (relation.schema.lower() == schema.lower() if schema else relation.in_default_schema)
        for name in COLUMNS
        if relation.name.lower() == f"{start}_{name}".lower()
    }


def ours(runner: Runner, relations: Iterable[Relation], prefix: str) -> dict[str, Relation]:
    """The result tables that sqlapriori stored under a prefix."""
    found = {
        name: relation
        for name, relation in named(relations, prefix).items()
        if not relation.is_view
        and COLUMNS[name] <= set(map(str.lower, runner.columns(relation.sql)))
    }
    return found if "run" in found else {}


def prefixes(runner: Runner, relations: list[Relation]) -> list[str]:
    """Every prefix under which a result is stored."""
    possible = (each.shown[:-4] for each in relations if each.name.lower().endswith("_run"))
    return [prefix for prefix in possible if ours(runner, relations, prefix)]


def readable(runner: Runner, relations: list[Relation], prefix: str) -> dict[str, Relation]:
    """Like `ours`, but refuses a result in a format that this release does not know."""
    found = ours(runner, relations, prefix)
    for (version,) in runner.fetch("publish/format_version", run=found["run"].sql) if found else []:
        if version != FORMAT_VERSION:
            raise InputError(
                f"The result {prefix!r} is stored in format {version}, and this release knows "
                f"format {FORMAT_VERSION}. Upgrade sqlapriori, or use another --prefix."
            )
    return found


def replaceable(
    runner: Runner, relations: list[Relation], prefix: str, names: Iterable[str]
) -> list[Relation]:
    """The stored tables that a new result replaces. Refuses if a user's table is in the way."""
    found = readable(runner, relations, prefix)
    for name, relation in named(relations, prefix).items():
        if name in names and name not in found:
            raise InputError(
                f"{relation.shown!r} exists and sqlapriori did not make it, so it will not be "
                "replaced. Store the result under another name with --prefix."
            )
    return list(found.values())


def to_load(runner: Runner, relations: list[Relation], prefix: str) -> dict[str, Relation]:
    """The tables of a stored result. Refuses if there is no whole one."""
    found = readable(runner, relations, prefix)
    if missing := sorted(COLUMNS.keys() - found.keys() - {"segments"}):
        others = [f"--prefix {each}" for each in prefixes(runner, relations) if each != prefix]
        cause = f"lacks its {missing[0]} table" if found else "is not stored here"
        remedy = f", or use {' or '.join(others)}" if others else ""
        raise InputError(f"The result {prefix!r} {cause}. Make it with `sqlapriori run`{remedy}.")
    return found
