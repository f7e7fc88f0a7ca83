"""Options from a TOML file, under those that the caller gives."""

import functools
import inspect
import tomllib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, cast

from .errors import InputError, not_found
from .keywords import Call, with_options
from .options import PARSERS, RIVALS, format_of, text

COMMANDS = (
    "run",
    "explain",
    "evaluate",
    "export",
    "recommend",
    "related",
    "substitutes",
    "bundles",
    "compare",
)
# The options of a run that mean nothing to a command, and that it passes over in a file.
NOT_FOR = {
    "explain": ("prefix", "output", "format", "to", "force"),
    "evaluate": ("prefix", "output"),
    "export": ("output", "format"),
}


def configured(
    file: Any, command: str, given: Mapping[str, Any], taken: Collection[str]
) -> dict[str, Any]:
    """What the file adds to the `given` options, of those that the command has `taken`."""
    shared = _read(file)
    sections = {name: shared.pop(name) for name in COMMANDS if isinstance(shared.get(name), dict)}
    own = sections.get(command, {})
    for name, value in (shared | own).items():
        if name not in {*taken, *PARSERS, "db"} or isinstance(value, dict):
            unknown = not_found("option", name, {*taken, *PARSERS, "db"} - {name})
            raise InputError(
                f"In {file}: {unknown} What only one command takes goes under its name, such as "
                "[evaluate]."
            )
        if name in ("db", "dbt", "source") and not isinstance(value, str):
            raise InputError(f"In {file}: {name} cannot be {value!r}: give some text.")
    has_rows = shared.get("format") or format_of(str(shared.get("to")))
    if command != "run" and (command != "export" or has_rows):
        shared = _without(shared, ("to", "format", "force"))  # that is where the run's rules go
    options = under(own, shared)
    dropped = {*_overruled(options, given), *NOT_FOR.get(command, ()), *(options.keys() - taken)}
    return _without(options, dropped)


def configurable(command: str, taken: Collection[str] = PARSERS) -> Callable[[Call], Call]:
    """Lets a function of `db` and `**options` take `config`, the path of a TOML file.

    Its signature and docstring then list the options that their annotation names.
    """

    def decorate(function: Call) -> Call:
        signature = inspect.signature(function)
        names = {*taken, *signature.parameters} - {"self", "progress", "options", "source"}

        @functools.wraps(function)
        def call(*arguments: Any, config: Any = None, **options: Any) -> Any:
            if config is None:
                return function(*arguments, **options)
            placed = dict(zip(signature.parameters, arguments, strict=False))
            if placed.get("db", ...) is None:
                arguments = arguments[:-1]
            given = {name: each for name, each in (placed | options).items() if each is not None}
            return function(*arguments, **options | configured(config, command, given, names))

        return with_options(cast(Call, call))

    return decorate


def under(later: Mapping[str, Any], earlier: Mapping[str, Any]) -> dict[str, Any]:
    """The later options, with those of the earlier ones that they do not overrule."""
    return {**_without(earlier, _overruled(earlier, later)), **later}


def _read(file: Any) -> dict[str, Any]:
    try:
        return tomllib.loads(Path(text(file)).expanduser().read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"--config {file} cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(
            f"--config {file} is not TOML: {error}. Write UTF-8 lines such as min_support = "
            "\"1%\", with text in quotes, and a Windows path in 'single quotes'."
        ) from None


def _overruled(options: Mapping[str, Any], by: Mapping[str, Any]) -> set[str]:
    """The names that yield to later options: the same, and their rivals."""
    names = set(by)
    for rivals in [*RIVALS, ("to", "dbt")]:
        if any(by.get(name) for name in rivals):
            names.update(rivals)
    if by.get("to") and format_of(str(by["to"])):
        names.add("format")
    written_as = options.get("format") or format_of(str(options.get("to")))
    if by.get("format") not in (None, written_as or by.get("format")):
        names.add("to")
    if by.get("to"):
        names.add("force")  # it was meant for another file
    return names


def _without(options: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in names}
