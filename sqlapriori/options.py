"""Every option of a run: its default, its help text and how its value is checked."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, get_args

from .errors import InputError, not_found
from .measures import DEFAULT_MEASURES as DEFAULT_MEASURES
from .measures import EXTRA_MEASURES as EXTRA_MEASURES
from .measures import spelled

DEFAULT_TOP = 1000
Value = TypeVar("Value")
Layout = Literal["long", "list", "lines", "onehot", "categorical"]
DialectName = Literal[
    "duckdb", "postgres", "sqlite", "mysql", "clickhouse", "spark", "trino", "bigquery", "snowflake"
]
Format = Literal["table", "csv", "json", "parquet", "xlsx"]
ItemMatch = Literal["exact", "loose"]
Itemsets = Literal["all", "closed", "maximal"]
Plan = Literal["auto", "joins", "sparse", "dense"]
LAYOUTS: tuple[str, ...] = get_args(Layout)
DIALECTS: tuple[str, ...] = get_args(DialectName)
FORMATS: tuple[str, ...] = get_args(Format)
RIVALS = (("table", "query", "input"), ("min_support", "top"), ("quantity", "keep_returns"))

ORIGINS = ("table", "query", "input")
SOURCE_OPTIONS = (  # which rows are read, and how
    *(*ORIGINS, "encoding", "where", "layout", "basket", "item", "item_match", "present", "bin"),
    *("quantity", "keep_returns", "customer", "time"),
    *("items_table", "items_key", "items_where", "label"),
)


def flag(name: str) -> str:
    """An option as the command line spells it."""
    return "--" + name.replace("_", "-")


def checked(name: str, parse: Callable[[Any], Value], value: Any) -> Value:
    """An option's parsed value, or an error that names its flag."""
    try:
        return parse(value)
    except ValueError as reason:
        raise InputError(f"{flag(name)} cannot be {value!r}: {reason}.") from None


def text(value: Any) -> str:
    written = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(written, str) or not written.strip():
        raise ValueError("give some text")
    return written


def several(value: Any) -> tuple[str, ...]:
    many = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    values = value if many else [value]
    written = (str(each).lower() if isinstance(each, bool) else str(each) for each in values)
    return tuple(dict.fromkeys(written))


def switch(value: Any) -> bool:
    if value not in (True, False):
        raise ValueError("give True or False")
    return bool(value)


def whole(value: Any) -> int:
    digits = re.fullmatch(r"(\d{1,18})(\.0)?", str(value).strip().replace("_", ""))
    if not digits or int(digits[1]) < 1:
        raise ValueError("give a whole number of 1 or more")
    return int(digits[1])


def number(value: Any) -> Fraction:
    """An exact number. Text means what it says; a float, the simple fraction nearest to it."""
    written = str(value).strip()
    try:
        exact = Fraction(written.removesuffix("%").strip()) / (100 if "%" in written else 1)
    except (ValueError, ZeroDivisionError):
        raise ValueError("give a number such as 0.25, or 25%") from None
    if isinstance(value, float):
        exact = exact.limit_denominator(10**9) or exact
    if exact < 0 or max(exact.numerator, exact.denominator) > 10**24:
        raise ValueError("give a number of 0 or more, with at most 24 digits")
    return exact


def share(value: Any) -> Fraction:
    exact = number(value)
    if exact > 1:
        percent = f" (for {value} percent, write {value}%)" if exact <= 100 else ""
        raise ValueError(f"give a share from 0 to 1{percent}")
    return exact


def positive_share(value: Any) -> Fraction:
    if not (exact := share(value)):
        raise ValueError("give a share above 0, such as 0.05")
    return exact


def support(value: Any) -> Fraction:
    exact = number(value)
    if not 0 < exact <= 1:
        example = value if 1 < exact <= 100 else 20
        raise ValueError(
            f"give a share of the baskets above 0 and up to 1, such as 0.01 or {example}%. "
            "For a number of baskets, use --min-count"
        )
    return exact


def size(value: Any) -> str:
    if not re.fullmatch(r"\d+(\.\d+)? ?[KMGT]i?B", str(value).strip(), re.IGNORECASE):
        raise ValueError("give a size such as 500MB or 2GB")
    return str(value).strip()


def one_of(*choices: str) -> Callable[[Any], str]:
    def choose(value: Any) -> str:
        if value not in choices:
            raise ValueError("choose from " + ", ".join(choices))
        return str(value)

    return choose


def measure_names(value: Any) -> tuple[str, ...]:
    names = {spelled(name.strip()) for each in several(value) for name in each.split(",")}
    for name in sorted(names - {"all", *DEFAULT_MEASURES, *EXTRA_MEASURES}):
        raise not_found("measure", name, EXTRA_MEASURES)
    return tuple(name for name in EXTRA_MEASURES if names & {name, "all"})


def option(parse: Callable[[Any], Any], metavar: str, help: str, default: Any = None) -> Any:
    return field(default=default, metadata={"parse": parse, "metavar": metavar, "help": help})


@dataclass(frozen=True)
class Options(Mapping[str, Any]):
    """The checked options of a run. Build one with `Options.parse`.

    As a mapping it has the keywords that repeat the run, but not those that saved it to a file.
    """

    table: str | None = option(text, "NAME", "The table or view to mine.")
    query: str | None = option(text, "SQL", "A SELECT to mine.")
    input: str | None = option(text, "FILE", "A file or glob to mine; - is standard input.")
    encoding: str | None = option(text, "NAME", "Of text not in UTF-8, UTF-16 or Windows-1252.")
    where: str | None = option(text, "SQL", "Keep only these source rows.")
    layout: str | None = option(one_of(*LAYOUTS), "NAME", f"One of {', '.join(LAYOUTS)}.")
    basket: tuple[str, ...] = option(several, "COL", "A column that identifies a basket.", ())
    item: tuple[str, ...] = option(several, "COL", "The column that holds the items.", ())
    item_match: str | None = option(
        one_of(*get_args(ItemMatch)), "exact|loose", "Loose ignores outer spaces and letter case."
    )
    present: tuple[str, ...] = option(
        several, "WORD", "What a one-hot cell holds when its item is present.", ()
    )
    quantity: str | None = option(text, "COL", "Count an item if its quantities sum above zero.")
    keep_returns: bool = option(switch, "", "Count every line, whatever its quantity.", False)
    customer: str | None = option(text, "COL", "Who bought. Adds customers to itemsets and rules.")
    time: str | None = option(text, "COL", "When a basket was bought.")
    bin: tuple[str, ...] = option(
        several, "COL[=N|=EDGE,...]", "Ranges of a number: quartiles, N quantiles or at edges.", ()
    )
    target: str | None = option(text, "COL", "Put one value of this column on each rule's right.")

    items_table: str | None = option(text, "NAME", "A product table, or a file of one.")
    items_key: str | None = option(text, "COL", "The product table's key.")
    items_where: str | None = option(text, "SQL", "Keep only these lines' items, but all baskets.")
    label: str | None = option(text, "COL", "The name to show for an item.")
    category: tuple[str, ...] = option(several, "COL", "A hierarchy column to mine too.", ())
    by: str | None = option(
        text, "COL|EXPR", "Mine apart each value of a column, or of SQL such as month(order_date)."
    )
    value: str | None = option(text, "COL", "Money to sum for each rule: a column, or qty*price.")

    min_support: Fraction | None = option(support, "X", "Least share of baskets: 0.01 or 1%.")
    min_count: int | None = option(whole, "N", "Least number of baskets.")
    top: int | None = option(
        whole, "N", f"Pick the support that gives N itemsets (with no threshold: {DEFAULT_TOP})."
    )
    max_length: int | None = option(whole, "N", "Most items in an itemset.")
    exclude: tuple[str, ...] = option(several, "ITEM", "Leave this item out.", ())
    containing: tuple[str, ...] = option(several, "ITEM", "Require one of these items.", ())
    itemsets: str = option(
        one_of(*get_args(Itemsets)), "all|closed|maximal", "Which itemsets to store.", "all"
    )

    no_rules: bool = option(switch, "", "Find itemsets only.", False)
    min_confidence: Fraction = option(share, "X", "Least confidence of a rule.", Fraction(1, 10))
    min_lift: Fraction | None = option(number, "X", "Least lift of a rule.")
    max_p_value: Fraction | None = option(positive_share, "X", "Keep significant rules only.")
    min_customers: int | None = option(whole, "N", "Least number of customers behind a rule.")
    drop_redundant: bool = option(switch, "", "Drop rules no better than a simpler one.", False)
    antecedent: tuple[str, ...] = option(several, "ITEM", "Require one of these on the left.", ())
    consequent: tuple[str, ...] = option(several, "ITEM", "Require one of these on the right.", ())
    max_antecedent: int | None = option(whole, "N", "Most items on a rule's left.")
    max_consequent: int | None = option(whole, "N", "Most items on a rule's right.")
    measures: tuple[str, ...] = option(measure_names, "NAME,...|all", "More measures to add.", ())

    prefix: str = option(text, "NAME", "Store the result as NAME_rules and so on.", "apriori")
    output: str | None = option(text, "FILE", "Store the result in this DuckDB file instead.")
    format: str | None = option(one_of(*FORMATS), "NAME", f"One of {', '.join(FORMATS)}.")
    to: str | None = option(text, "FILE", "Write to this file.")
    force: bool = option(
        switch, "", "Let --to replace a file that sqlapriori did not write.", False
    )

    dialect: str | None = option(one_of(*DIALECTS), "NAME", f"One of {', '.join(DIALECTS)}.")
    memory_limit: str | None = option(size, "SIZE", "Memory for the engine, such as 2GB.")
    threads: int | None = option(whole, "N", "Threads for the engine.")
    temp_dir: str | None = option(text, "DIR", "Where the engine spills to disk.")
    plan: str = option(
        one_of(*get_args(Plan)),
        "auto|joins|sparse|dense",
        "How to count.",
        "auto",
    )
    max_itemsets: int = option(whole, "N", "Stop with an error past this many.", 20_000_000)
    max_rules: int = option(whole, "N", "Stop with an error past this many.", 50_000_000)

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        """Check options as a user gave them. None stands for the default."""
        values = {}
        for name, value in given.items():
            if name not in PARSERS:
                raise not_found("option", name, PARSERS)
            if value is not None:
                values[name] = checked(name, PARSERS[name], value)
        if not values.keys() & {"min_support", "min_count", "top"}:
            values["top"] = DEFAULT_TOP
        if "to" in values:
            values["format"] = file_format(values.get("format"), values["to"])
        return cls(**values)

    def __post_init__(self) -> None:
        for rivals in RIVALS:
            given = [flag(name) for name in rivals if getattr(self, name)]
            if len(given) > 1:
                raise InputError(f"Give only one of {' and '.join(given)}.")
        if self.format in ("parquet", "xlsx") and not self.to:
            raise InputError(f"--format {self.format} needs --to FILE.")
        for item in set(self.exclude) & {*self.containing, *self.antecedent, *self.consequent}:
            raise InputError(f"{item!r} is both required and excluded. Drop one of the two.")

    @property
    def counts_customers(self) -> bool:
        return bool(self.customer or self.min_customers)

    @property
    def needs_evidence(self) -> bool:
        """Whether every rule, and not just the best, is weighed against its baskets."""
        return self.counts_customers or bool(self.max_p_value) or "adjusted_lift" in self.measures

    @property
    def rule_measures(self) -> tuple[str, ...]:
        """The measures that the run's rules carry."""
        customers = ("customers",) if self.counts_customers else ()
        money = ("value", "consequent_value") if self.value else ()
        return (*DEFAULT_MEASURES, *self.measures, *customers, *money)

    def given(self) -> dict[str, Any]:
        """The options that are set, as JSON values that `parse` reads back."""
        values = {name: getattr(self, name) for name in PARSERS if name != "force"}
        return {
            name: str(value) if isinstance(value, Fraction) else value
            for name, value in values.items()
            if value not in (None, ()) and value is not False
        }

    def __getitem__(self, name: str) -> Any:
        return self._keywords()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keywords())

    def __len__(self) -> int:
        return len(self._keywords())

    def _keywords(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.given().items()
            if name not in ("to", "format") and getattr(self, name) != getattr(Options, name)
        }


PARSERS = {each.name: each.metadata["parse"] for each in fields(Options)}


def file_format(format: str | None, to: str) -> str:
    """The format to save `to` in: the one asked for, else the one its name ends in."""
    chosen = format or format_of(to)
    if chosen not in FORMATS[1:]:
        raise InputError(f"To write {to}, add --format csv, json, parquet or xlsx.")
    return chosen


def format_of(to: str) -> str | None:
    suffix = Path(to).suffix.lower().removeprefix(".")
    return suffix if suffix in FORMATS[1:] else None
