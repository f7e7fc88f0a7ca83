"""The figures of an evaluation, and what they advise."""

import math
import os
from typing import Any

import duckdb

from ..engines.duck import DuckDBRunner
from ..options import Options
from ..render import Sql
from ..use import saving
from ..use.best import best_rules
from ..use.destination import files_of
from ..use.published import Published
from ..use.summary import origin, percent
from ..wording import counted, printable
from .guessing import Guesses

BEYOND_CHANCE = 1.96  # standard errors
# Each method as advice. Where two tie, the first is the less trouble.
ADVICE = {
    "popular": "the best sellers",
    "related": "related (`sqlapriori related`, then `recommend`)",
    "rules": "rules (`sqlapriori recommend --method rules`)",
    "rules, then popular": "rules (`sqlapriori recommend --method rules`), then the best sellers",
    "past alone": "the customer's past alone (`sqlapriori related --customer COL` stores it)",
    "related with past": "related with past (`related` and `recommend`, both with --customer)",
}


class Evaluation:
    """How the suggestions and the rules did on baskets that none of them had seen."""

    def __init__(
        self,
        runner: DuckDBRunner,
        options: Options,
        guesses: Guesses,
        limit: int,
        split: str,
        notes: list[str],
    ) -> None:
        self._runner, self._shared_hits = runner, guesses.shared_hits
        self._split, self._notes = split, notes
        self.options = options
        self._select = runner.dialect.render(
            "evaluate/scores",
            limit=limit,
            trials=guesses.trials,
            by_customer="new_hits" in runner.columns(Sql("outcomes")),
            counts={Sql(name): n for name, n in _count_findings(runner, options).items()},
        )
        rows = [dict(zip(self.scores.columns, row, strict=True)) for row in self.scores.fetchall()]
        self.figures: dict[str, dict[str, Any]] = {row["method"]: row for row in rows}

    @property
    def scores(self) -> duckdb.DuckDBPyRelation:
        """A row for each method."""
        return self._runner.connection.sql(self._select.text)

    @property
    def best(self) -> str:
        """The method with the most hits; `popular` if its lead over that could be chance."""
        leader = self._in_order[0]
        return leader if self._beats(leader, "popular") else "popular"

    def summary(self) -> list[str]:
        rules = self.figures["rules"]
        return [
            f"Mined {counted(rules['training_baskets'], 'basket')} from {origin(self.options)} "
            f"and held out {rules['held_out_baskets']:,}, {self._split}.",
            *self._notes,
            *self._on_guesses(),
            f"Of {counted(rules['rules'], 'rule')} with lift above 1, {rules['rules_tried']:,} "
            f"applied to a held-out basket and {rules['rules_held_up']:,} held up there: lift "
            f"above 1, and confidence of {percent(float(self.options.min_confidence))} or more.",
            *self._on_findings(),
        ]

    def verdict(self) -> str:
        """Which method to use."""
        if self.best == "popular":
            plain = "the commonest value" if self.options.target else ADVICE["popular"]
            return f"Use {plain}: no method did better by more than chance."
        best, *others = self._in_order
        rate = percent(self.figures[best]["hit_rate"])
        if self.options.target:
            return f"Use the rules: they do better than the commonest value, with up to {rate}."
        close = [name for name in others if not self._beats(best, name)]
        lead = "which is ahead of every other method by more than chance"
        if close:
            lead = f"though its lead over {' and '.join(map(repr, close))} could be chance"
        return f"Use {ADVICE[best]}. It found {rate}, {lead}."

    def save(
        self, to: str | os.PathLike[str] | None, format: str | None = None, *, force: bool = False
    ) -> None:
        """Write the scores to a file, or to standard output."""
        saving.save(self._runner, self._select, to, format, force, files_of(self.options))

    def __repr__(self) -> str:
        return "\n".join(map(printable, [*self.summary(), self.verdict()]))

    @property
    def _in_order(self) -> list[str]:
        tried = (name for name in ADVICE if name in self.figures)
        return sorted(tried, key=lambda name: -self.figures[name]["hits"])

    def _beats(self, one: str, other: str) -> bool:
        """McNemar's test: only the trials in which just one of them hit tell them apart."""
        a, b = self.figures[one]["hits"], self.figures[other]["hits"]
        differing = a + b - 2 * self._shared_hits.get((one, other), 0)
        return bool(a - b > BEYOND_CHANCE * math.sqrt(differing))

    def _on_guesses(self) -> list[str]:
        rules = self.figures["rules"]
        rates = {name: percent(row["hit_rate"]) for name, row in self.figures.items()}
        if target := self.options.target:
            guesses = "At the first guess" if rules["k"] == 1 else f"Within {rules['k']} guesses"
            return [
                f"Hid {target} in each of the {rules['trials']:,} that have it. {guesses}, the "
                f"rules found it in {rates['rules']}, or {rates['rules, then popular']} with the "
                f"commonest value where no rule applies. That value alone: {rates['popular']}."
            ]
        lines = [
            f"Hid one item in each of the {rules['trials']:,} with two or more. Within "
            f"{counted(rules['k'], 'suggestion')}, the rules found it in {rates['rules']}, related "
            f"in {rates['related']}, and the most popular items in {rates['popular']}."
        ]
        if "new_trials" in rules:
            lines.append(
                f"With the customer's past, related found it in {rates['related with past']}, and "
                f"that past alone in {rates['past alone']}. Repeats are easier to guess, so the "
                f"{rules['new_trials']:,} items that were new to their customer are also scored "
                "apart."
            )
        return lines

    def _on_findings(self) -> list[str]:
        row = self.figures["rules"]
        if not row.get("findings_tried"):
            return []
        return [
            f"Of the {counted(row['findings_tried'], 'finding')} that beat chance and could be "
            f"tried, {row['findings_held_up']:,} kept an adjusted lift above 1 there; of the "
            f"{counted(row['best_rules_tried'], 'best rule')} among them, "
            f"{row['best_rules_held_up']:,}."
        ]


def _count_findings(runner: DuckDBRunner, options: Options) -> dict[str, int]:
    if not runner.fetch("evaluate/has_findings")[0][0]:
        return {}
    published = Published(runner, options, checked=True)
    tried = {
        (segment, *items): kept for segment, items, kept in published.fetch("evaluate/verdicts")
    }
    named = ((rule.segment, *rule.values) for rule in best_rules(published, 10))
    best = [tried[rule] for rule in named if rule in tried]
    return {
        "findings_tried": len(tried),
        "findings_held_up": sum(tried.values()),
        "best_rules_tried": len(best),
        "best_rules_held_up": sum(best),
    }
