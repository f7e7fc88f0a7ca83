"""The `evaluate` command, step by step."""

from fractions import Fraction
from typing import Any, Unpack

from ..config import configurable
from ..keywords import EvaluateOptions
from ..mining import driver, prepare
from ..opening import open_job
from ..options import Options, checked, share, whole
from ..progress import Progress
from ..use.destination import check_options
from ..use.published import category_prefixes
from ..use.recommending import PER_BASKET, ranking
from . import guessing, holding_up, splitting
from .evaluation import Evaluation

HOLDOUT = 0.2
SEED = 1


@configurable("evaluate")
def evaluate(
    db: Any = None,
    *,
    holdout: Any = HOLDOUT,
    seed: Any = SEED,
    limit: Any = None,
    rank_by: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[EvaluateOptions],
) -> Evaluation:
    """Learn from all but a share of the baskets, hide an item in each of those, and guess it.

    The held-out baskets are drawn by `seed`, or are the latest by the column `time`. Each method
    has `limit` guesses: five, or one at a `target`. The other options are those of `mine`. Nothing
    is stored.
    """
    holdout, seed = checked("holdout", _part, holdout), checked("seed", _seed, seed)
    chosen = Options.parse(options | {"output": None})
    usual = 1 if chosen.target else PER_BASKET
    limit = usual if limit is None else checked("limit", whole, limit)
    order = ranking(chosen, rank_by)
    check_options(db, chosen)
    with open_job(db, chosen, progress, stores=False) as (session, job):
        check_options(db, chosen, session.runner)
        training, testing = splitting.split(job, holdout, seed)
        mined = driver.run(training)
        prefixes = category_prefixes(job.runner, job.options)
        rules = job.make(
            "suggestive", "use/suggestive", rules=mined["rules"], prefixes=prefixes, **order
        )
        training, testing = map(splitting.unconstrained, (training, testing))
        unseen = prepare.read(testing)
        guesses = guessing.guess(training, testing, unseen, rules, seed, limit)
        needed: list[str] = ["run", "segments", "findings"]
        tables = {name: mined[name] for name in needed if name in mined}
        tables["outcomes"] = guesses.outcomes
        tables["held_up"] = holding_up.count_rules(testing, unseen, mined["rules"])
        if "findings" in mined:
            tables["retried"] = holding_up.retry_findings(testing, unseen, mined["findings"])
        private = session.snapshot(tables)
    time = job.source.time_name
    split = f"the latest by {time}" if time else f"drawn with --seed {seed}"
    evaluation = Evaluation(private, job.options, guesses, limit, split, job.notes)
    if chosen.to:
        evaluation.save(chosen.to, chosen.format, force=chosen.force)
    return evaluation


def _part(value: Any) -> Fraction:
    if (part := share(value)) in (0, 1):
        raise ValueError("give a share between 0 and 1, such as 0.2")
    return part


def _seed(value: Any) -> int:
    return 0 if str(value) == "0" else whole(value)
