"""The keywords of each public call, as editors and type checkers see them.

Only names and types are here. Defaults and help come from `Options`, and a test keeps the names in
step with it. None always stands for the default.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import fields
from fractions import Fraction
from os import PathLike
from typing import Any, TypedDict, TypeVar, get_args, get_type_hints

from .options import DialectName, Format, ItemMatch, Itemsets, Layout, Options, Plan

Call = TypeVar("Call", bound=Callable[..., Any])

File = str | PathLike[str] | None
Several = str | float | Iterable[Any] | None  # one name or value, or some
Whole = int | str | None
Number = float | str | Fraction | None  # text may be a percentage or a fraction


class _Source(TypedDict, total=False):
    config: File
    table: str | None
    query: str | None
    where: str | None
    layout: Layout | None
    basket: Several
    item: Several
    item_match: ItemMatch | None
    present: Several
    quantity: str | None
    keep_returns: bool | None
    bin: Several
    items_table: File
    items_key: str | None
    items_where: str | None
    by: str | None
    dialect: DialectName | None
    memory_limit: str | None
    threads: Whole
    temp_dir: File


class _Input(TypedDict, total=False):
    input: File
    encoding: str | None


class _Details(TypedDict, total=False):
    customer: str | None
    time: str | None
    label: str | None
    exclude: Several


class _Storing(TypedDict, total=False):
    prefix: str | None
    output: File


class _Saving(TypedDict, total=False):
    format: Format | None
    to: File
    force: bool | None


class _Search(TypedDict, total=False):
    min_support: Number
    min_count: Whole
    top: Whole
    max_length: Whole
    containing: Several


class _Rules(_Search, total=False):
    min_confidence: Number
    min_lift: Number
    antecedent: Several
    consequent: Several
    max_antecedent: Whole
    max_consequent: Whole
    max_itemsets: Whole
    max_rules: Whole


class _Mining(_Source, _Details, _Rules, total=False):
    target: str | None
    category: Several
    value: str | None
    itemsets: Itemsets | None
    no_rules: bool | None
    max_p_value: Number
    min_customers: Whole
    drop_redundant: bool | None
    measures: Several
    plan: Plan | None


class _Analysis(_Source, _Input, _Details, _Storing, _Saving): ...


class MineOptions(_Mining, _Input, _Storing, _Saving): ...


class ExplainOptions(_Mining, _Input): ...


class EvaluateOptions(_Mining, _Input, _Saving): ...


class ExportOptions(_Mining, total=False):
    prefix: str | None
    force: bool | None
    limit: Whole
    group: Several


class ScoreOptions(_Source, _Input, _Storing): ...


class RecommendOptions(ScoreOptions, _Saving): ...


class RelatedOptions(_Analysis, total=False):
    category: Several


class SubstitutesOptions(_Analysis, total=False):
    category: Several
    min_count: Whole


class BundlesOptions(_Analysis, _Search, total=False):
    category: Several
    value: str | None


class CompareOptions(_Analysis, _Rules): ...


class ItemsetFilters(TypedDict, total=False):
    containing: Several
    exclude: Several
    segment: Any
    sort: str | None
    ascending: bool | None
    limit: Whole
    min_support: Number
    max_support: Number
    min_count: Whole
    max_count: Whole
    min_length: Whole
    max_length: Whole


class RuleFilters(ItemsetFilters, total=False):
    antecedent: Several
    consequent: Several
    min_antecedent: Whole
    max_antecedent: Whole
    min_consequent: Whole
    max_consequent: Whole
    min_confidence: Number
    max_confidence: Number
    min_lift: Number
    max_lift: Number
    min_leverage: Number
    max_leverage: Number
    min_conviction: Number
    max_conviction: Number
    min_zhangs_metric: Number
    max_zhangs_metric: Number
    min_jaccard: Number
    max_jaccard: Number
    min_certainty: Number
    max_certainty: Number
    min_kulczynski: Number
    max_kulczynski: Number
    min_cosine: Number
    max_cosine: Number
    min_imbalance: Number
    max_imbalance: Number
    min_odds_ratio: Number
    max_odds_ratio: Number
    min_chi_square: Number
    max_chi_square: Number
    min_improvement: Number
    max_improvement: Number
    min_p_value: Number
    max_p_value: Number
    min_adjusted_lift: Number
    max_adjusted_lift: Number
    min_customers: Whole
    max_customers: Whole
    min_value: Number
    max_value: Number
    min_consequent_value: Number
    max_consequent_value: Number


def with_filters(function: Call) -> Call:
    """Shows `**filters: Unpack[...]` to `help` and notebooks as the keywords that it stands for."""
    return _spell_out(function, {})


def with_options(function: Call) -> Call:
    """The same for options, each with its default, and with its help in the docstring."""
    options = {each.name: each for each in fields(Options)}
    own = set(inspect.signature(function).parameters)
    _spell_out(function, {name: each.default for name, each in options.items()})
    added = [name for name in inspect.signature(function).parameters if name not in own]
    lines = [f"    {name}: {options[name].metadata['help']}" for name in added if name in options]
    config = "    config: A TOML file of more options. Those given here win."
    function.__doc__ = "\n".join([inspect.getdoc(function) or "", "", "Options:", *lines, config])
    return function


def _spell_out(function: Call, defaults: dict[str, Any]) -> Call:
    signature = inspect.signature(function)
    *named, others = signature.parameters.values()
    types = get_type_hints(*get_args(others.annotation))
    names = dict.fromkeys(name for name in [*defaults, *types] if name in types)
    named += (
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=defaults.get(name), annotation=types[name]
        )
        for name in names
    )
    function.__signature__ = signature.replace(parameters=named)  # type: ignore[attr-defined]
    return function
