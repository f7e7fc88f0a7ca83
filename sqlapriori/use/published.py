"""The published tables of a run, and the names that users call their contents by."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import duckdb

from ..engines.duck import DuckDBRunner
from ..engines.runner import Runner
from ..errors import InputError, not_found
from ..measures import EXTRA_MEASURES, MEASURES, spelled
from ..options import Options, flag, several
from ..render import Sql
from ..sources import match


@dataclass(frozen=True)
class Stamp:
    """When an analysis was made, and its --by."""

    created_at: str
    by: str | None


@dataclass
class Published:
    """A private database with the tables rules, itemsets, levels and run, and perhaps segments."""

    runner: DuckDBRunner
    options: Options
    checked: bool = False  # whether it has the table findings
    stamps: Mapping[str, Stamp] = field(default_factory=dict)  # of the analyses beside it

    @property
    def shape(self) -> dict[str, Any]:
        """What the run's options added to the tables, for templates."""
        return {
            "by": bool(self.options.by),
            "checked": self.checked,
            "labels": bool(self.options.label),
            "measures": list(map(Sql, measures(self.options))),
            "prefixes": category_prefixes(self.runner, self.options),
        }

    def render(self, template: str, /, **context: Any) -> Sql:
        return self.runner.dialect.render(template, **self.shape | context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        return self.runner.execute(self.render(template, **context))

    def items(self, names: Any, unknown_ok: bool = False) -> list[Sql]:
        """The items that go by these names, as literals of their text."""
        return list(map(self.runner.dialect.literal, self._names.items(names, unknown_ok)))

    def unknown(self, names: Any) -> list[str]:
        """A sentence on each name that no frequent item has."""
        return self._names.unknown(names)

    def segments(self, names: Any) -> list[Sql]:
        wanted = () if names is None else several(names)
        if wanted and not self.options.by:
            raise InputError("This result has no segments. Drop --segment, or mine with --by.")
        known = [name for (name,) in self.fetch("use/segment_names")] if wanted else []
        return [self.runner.dialect.literal(match("segment", name, known)) for name in wanted]

    @cached_property
    def _names(self) -> "ItemNames":
        return ItemNames("frequent item", self.fetch("use/item_names"))


class ItemNames:
    """Finds items by what a user calls them. `named` has each item as text, with its label."""

    def __init__(self, noun: str, named: Iterable[tuple[str, ...]]) -> None:
        self._noun = noun
        self._ids, self._labels = (defaultdict[str, list[str]](list) for _ in range(2))
        for item, label in named:
            self._ids[item].append(item)
            for name in {label, label.removesuffix(f" ({item})")}:  # namesakes carry their id
                self._labels[name].append(item)

    def items(self, names: Any, unknown_ok: bool = False) -> list[str]:
        found = []
        for name in several(names):
            if not (items := self._called(name)) and not unknown_ok:
                raise not_found(self._noun, name, self._labels)
            found += items
        return found

    def unknown(self, names: Any) -> list[str]:
        missing = (name for name in several(names) if not self._called(name))
        return [str(not_found(self._noun, name, self._labels)) for name in missing]

    def _called(self, name: str) -> list[str]:
        """An id comes before a label, and both before a name that is merely alike."""
        if exact := self._ids.get(name) or self._labels.get(name):
            return exact
        [wanted] = _caseless([name]).values()
        alike = (label for label, plain in self._caseless_labels.items() if plain == wanted)
        return [item for label in alike for item in self._labels[label]]

    @cached_property
    def _caseless_labels(self) -> dict[str, str]:
        return _caseless(self._labels)


def measures(options: Options) -> list[str]:
    """The figures that a run's rules carry."""
    return ["support_count", *options.rule_measures]


def measure(name: str, known: Iterable[str]) -> Sql:
    """One of the known measures, or else how to get it."""
    name, known = spelled(str(name)), list(known)
    if name in known:
        return Sql(name)
    if "lift" in known and name in MEASURES:
        remedy = f"{flag(str(MEASURES[name].needs))} {name if name in EXTRA_MEASURES else 'COL'}"
        raise InputError(f"These rules have no {name}. Mine them with {remedy}.")
    raise not_found("measure", name, known)


def category_prefixes(runner: Runner, options: Options) -> list[Sql]:
    """How the names of the items that are categories begin."""
    return [runner.dialect.literal(f"{column}=") for column in options.category]


def _caseless(names: Iterable[str]) -> dict[str, str]:
    with duckdb.connect() as connection:
        runner = DuckDBRunner(connection)
        return dict(
            runner.fetch("use/caseless", names=runner.dialect.literal(json.dumps([*names])))
        )
