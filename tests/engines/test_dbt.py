"""The export as a dbt project, and what dbt builds from it."""

import json
import os
import subprocess
from fractions import Fraction
from urllib.parse import urlsplit

import pytest
from helpers import TEXTBOOK, shop_file

import sqlapriori
from sqlapriori.engines.dbt import Project
from sqlapriori.options import Options
from sqlapriori.render import get_dialect

from . import cases, test_findings
from .base import program
from .cases import SALES, assert_mined, load_baskets, returned, stored
from .conftest import require
from .test_storing import FAMILY, load_family, store


@pytest.fixture
def dbt():
    found = require("dbt", lambda: program("dbt"))

    def build(folder, *arguments, fails=False):
        quiet = os.environ | {"DO_NOT_TRACK": "1", "PYTHONPATH": ""}
        command = [found, "build", *arguments]
        done = subprocess.run(command, cwd=folder, env=quiet, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stdout[-4000:]
        return done.stdout

    return build


@pytest.fixture
def warehouse(started, tmp_path):
    """PostgreSQL, and a project of the user's own on it, whose model `sales` copies `loaded`."""
    engine = started("postgres")
    url = urlsplit(engine.url)
    output = {"type": "postgres", "host": url.hostname, "port": url.port, "user": url.username}
    output |= {"password": url.password, "dbname": "postgres", "schema": "public", "threads": 2}
    profile = {"shop": {"target": "test", "outputs": {"test": output}}}
    (tmp_path / "profiles.yml").write_text(json.dumps(profile))
    (tmp_path / "dbt_project.yml").write_text(
        "name: shop\nprofile: shop\nmodel-paths:\n  - transform\ntest-paths: [checks]\n"
        "flags: {send_anonymous_usage_stats: false}\n"
    )
    (tmp_path / "transform/marts").mkdir(parents=True)
    model = "{{ config(materialized='table') }} SELECT * FROM loaded"
    (tmp_path / "transform/marts/sales.sql").write_text(model)
    return engine


def test_dbt_replaces_only_its_own_files(tmp_path):
    models = tmp_path / "models/apriori"
    (tmp_path / "dbt_project.yml").write_text("name: theirs")
    sqlapriori.export(dbt=tmp_path, **SALES, min_count=2)
    (models / "theirs.sql").write_text("SELECT 1")
    assert list(models.rglob("*frequent_3.sql"))
    sqlapriori.export(dbt=tmp_path, **SALES, min_count=2, max_length=2)
    assert not list(models.rglob("*frequent_3.sql"))
    assert (models / "theirs.sql").exists()
    assert (tmp_path / "dbt_project.yml").read_text() == "name: theirs"

    (models / "apriori_rules.sql").write_text("SELECT 1")
    with pytest.raises(sqlapriori.InputError, match="did not write it"):
        sqlapriori.export(dbt=tmp_path, **SALES, min_count=2)


def test_dbt_builds_the_same_rules(dbt, tmp_path):
    path = shop_file(tmp_path, baskets := cases.awkward_baskets())
    left_out = "$x ${y} {{ z }}"
    options = {"min_support": "7%", "min_confidence": "0.5", "exclude": left_out}
    sqlapriori.export(path, **options, dbt=tmp_path / "project")
    for _ in range(2):
        dbt(tmp_path / "project")
    kept = [set(basket) - {left_out} for basket in baskets]
    assert_mined(returned(sqlapriori.load(path)), kept, 14, Fraction(1, 2))


@pytest.mark.parametrize("table", ["sales", "public.sales"])
def test_a_model_is_built_before_it_is_mined(dbt, warehouse, tmp_path, table):
    load_baskets(warehouse, [["yesterday"]], "sales")
    load_baskets(warehouse, TEXTBOOK, "loaded")
    options = {"table": table, "min_count": 4, "max_length": 2, "plan": "joins"}
    sqlapriori.export(dialect="postgres", dbt=tmp_path, **SALES | options)
    dbt(tmp_path, "--select", "+tag:apriori", "--vars", "{apriori_min_count: 2}")
    assert_mined(stored(warehouse), TEXTBOOK, 2, max_length=2)
    assert not {"models", "tests"} & {each.name for each in tmp_path.iterdir()}


def test_thresholds_are_vars_and_a_failure_keeps_the_result(dbt, warehouse, tmp_path):
    load_baskets(warehouse, baskets := cases.awkward_baskets(), "loaded")
    options = {"min_support": "50%", "min_lift": 1, "max_length": 3, "plan": "joins"}
    sqlapriori.export(dialect="postgres", dbt=tmp_path, **SALES, **options)
    given = "{apriori_min_support: 0.07, apriori_min_confidence: 50%, apriori_min_lift: 0}"
    dbt(tmp_path, "--vars", given)
    assert sqlapriori.load(warehouse.url).run["options"]["min_confidence"] in ("50%", "1/2")

    wrong = "{apriori_min_support: 5}"
    assert "apriori_min_support cannot be 5" in dbt(tmp_path, "--vars", wrong, fails=True)
    warehouse.query("DELETE FROM loaded")
    assert "no baskets" in dbt(tmp_path, fails=True)
    assert_mined(stored(warehouse), baskets, 14, Fraction(1, 2), max_length=3)


@pytest.mark.parametrize(
    ("job", "table"), [("mine", "findings"), ("substitutes",) * 2, ("bundles",) * 2]
)
def test_findings_and_analyses_follow_their_own_vars(dbt, warehouse, tmp_path, job, table):
    warehouse.load("loaded", test_findings.lines(), **test_findings.TYPES)
    options = SALES | {"customer": "shopper"} | ({} if job == "substitutes" else {"max_length": 2})
    exported, name = ("run", "apriori") if job == "mine" else (job, f"apriori_{job}")
    sqlapriori.export(dialect="postgres", dbt=tmp_path, job=exported, min_count=500, **options)
    given = {"apriori_min_count": 400} | {f"{name}_min_count": 5}
    dbt(tmp_path, "--select", f"+tag:{name}", "--vars", json.dumps(given))
    getattr(sqlapriori, job)(warehouse.url, prefix="live", min_count=5, **options)
    built, live = (warehouse.rows(f"{prefix}_{table}") for prefix in ("apriori", "live"))
    assert test_findings.rounded(built) == test_findings.rounded(live) != []


def test_another_family_is_built_beside_a_run_and_spares_a_users_table(dbt, warehouse, tmp_path):
    sqlapriori.export(dialect="postgres", dbt=tmp_path, **SALES, min_count=2, max_length=1)
    project = Project(get_dialect("postgres"), Options(), tmp_path)
    store(project, "apriori", **FAMILY)
    project.save(None)
    assert (tmp_path / "transform/apriori/apriori_rules.sql").exists()
    load_family(warehouse)
    warehouse.load("apriori_purchases", [("Ann",)], buyer=str)
    select = ["--select", "tag:apriori_related"]
    assert "apriori_purchases exists" in dbt(tmp_path, *select, fails=True)
    warehouse.drop("apriori_purchases")
    dbt(tmp_path, *select)
    assert warehouse.rows("apriori_related") == warehouse.rows("pairs")
