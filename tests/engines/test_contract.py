"""Every dialect provides what sql/dialects/contract.toml declares, and nothing asks for more."""

import re
import tomllib

import pytest
from helpers import ROOT

from sqlapriori.options import DIALECTS
from sqlapriori.render import get_dialect

SECTIONS = tomllib.loads((ROOT / "sql/dialects/contract.toml").read_text(encoding="utf-8"))
OWN = SECTIONS.pop("only")
SHARED = {name for section in SECTIONS.values() for name in section}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_dialect_provides_just_what_is_declared(dialect):
    assert vars(get_dialect(dialect).sql).keys() == SHARED | OWN.get(dialect, {}).keys()


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_macro_takes_the_same_arguments_everywhere(dialect):
    def arguments(name):
        macros = vars(get_dialect(name).sql)
        return {each: getattr(macros[each], "arguments", "a flag") for each in SHARED}

    assert arguments(dialect) == arguments("duckdb")


def test_what_is_declared_is_what_is_asked_for():
    files = [*ROOT.glob("sql/**/*.sql"), *ROOT.glob("sqlapriori/**/*.py")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    asked = set(re.findall(r"""(?:(?<![\w/])sql\.(?!lower\()|\.run\(\s*")(\w+)""", text)) - {
        "connect",
        "text",
    }
    declared = SHARED.union(*OWN.values())
    assert asked - declared == set()
    assert {name for name in declared - asked - {"text"} if f'"{name}"' not in text} == set()
