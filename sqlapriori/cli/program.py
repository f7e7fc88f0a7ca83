"""What the commands share: their options, and how errors end the program."""

import functools
import io
import signal
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from itertools import chain
from typing import Any, TypeVar, cast

import click

from ..config import configured
from ..errors import Error, InputError, LimitError
from ..options import Options, flag
from ..wording import printable

Command = TypeVar("Command", bound=Callable[..., Any])


class Program(click.Group):
    def __init__(self, sections: Mapping[str, list[click.Command]], **settings: Any) -> None:
        super().__init__(commands=list(chain(*sections.values())), **settings)
        self.sections = sections

    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, commands in self.sections.items():
            formatter.write(f"\n{title}\n")
            with formatter.indentation():
                formatter.write_dl(
                    [(f"{each.name:{width}}", each.get_short_help_str(200)) for each in commands]
                )

    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        with _printable_usage():
            return super().parse_args(context, args)

    def invoke(self, context: click.Context) -> Any:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up too
        if isinstance(sys.stdout, io.TextIOWrapper):  # data is UTF-8, whatever the locale
            encoding = None if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
        try:
            with _printable_usage():
                return super().invoke(context)
        except BrokenPipeError:
            raise
        except (Error, OSError) as error:
            lines = map(printable, str(error).split("\n"))
            click.echo("Error: " + "\n".join(lines), err=True)
            sys.exit(2 if isinstance(error, InputError | LimitError) else 1)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            sys.exit(130)


@contextmanager
def _printable_usage() -> Iterator[None]:
    """Click quotes the arguments that it cannot place."""
    try:
        yield
    except click.UsageError as error:
        lines = error.format_message().split("\n")
        if all(line == printable(line) for line in lines):
            raise
        raise click.UsageError("\n".join(map(printable, lines)), error.ctx) from None


def config_option(command: Command) -> Command:
    """Fills in, from a file, the options that the command line does not give."""

    @functools.wraps(command)
    def call(config: str | None, **options: Any) -> Any:
        if config is not None:
            given = {name: value for name, value in options.items() if is_typed(name)}
            name = str(click.get_current_context().command.name)
            options |= configured(config, name, given, options)
        return command(**options)

    help = "Options from a file, by their Python names. The command line wins."
    return cast(Command, click.option("--config", metavar="FILE.toml", help=help)(call))


def is_typed(name: str) -> bool:
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE


db_option = click.option(
    "--db", metavar="FILE|URL", help="The database: where the SQL runs and the result is stored."
)


def run_options(
    without: Collection[str] = (), only: Collection[str] = (), hidden: Collection[str] = ()
) -> Callable[[Command], Command]:
    """Give a command the options of a run. They stay None unless given, and the library checks.

    The `hidden` ones are there only for the library to say why it cannot take them.
    """

    def decorate(command: Command) -> Command:
        for option in reversed(fields(Options)):
            if option.name in without or (only and option.name not in only):
                continue
            repeatable = option.default == ()
            default = option.default
            shown = f" Default: {float(default):g}." if option.name == "min_confidence" else ""
            if isinstance(default, str | int) and default:
                shown = f" Default: {default}."
            command = click.option(
                flag(option.name),
                metavar=option.metadata["metavar"],
                help=option.metadata["help"] + (" Repeatable." if repeatable else shown),
                multiple=repeatable,
                is_flag=default is False,
                hidden=option.name in hidden,
            )(command)
        return command

    return decorate
