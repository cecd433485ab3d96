"""The commands, and the rule that `ftd-voice` alone is `ftd-voice play`."""

import typer

from ftd_voice.cli.doctor import doctor
from ftd_voice.cli.hear import hear
from ftd_voice.cli.interview import can_ask, likely_language
from ftd_voice.cli.parse import parse
from ftd_voice.cli.play import play
from ftd_voice.cli.records import records
from ftd_voice.cli.setup import setup
from ftd_voice.cli.teach import teach
from ftd_voice.errors import UserError
from ftd_voice.storage.settings import load_settings
from ftd_voice.translation import set_table_language, tr

_NAME = "ftd-voice"
_HELP = ["-h", "--help"]
_COMMANDS = (play, setup, doctor, teach, records, parse, hear)

app = typer.Typer(
    help="An offline voice dealer for the card game Fuck the Dealer.\n\n"
    "Without a command it plays: `ftd-voice play --help` lists the options.",
    add_completion=False,
    context_settings={"help_option_names": _HELP},
)
for _command in _COMMANDS:
    app.command()(_command)


def run(arguments: list[str]) -> int:
    """Returns the exit status. A mistake in the arguments is a UserError like any other."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _HELP):
        arguments = ["play", *arguments]
    if can_ask():  # A person is there, who may give no --lang.
        set_table_language(likely_language(load_settings()))
    try:
        status = typer.main.get_command(app).main(arguments, _NAME, standalone_mode=False)
    except typer.TyperException as mistake:
        known = arguments[0] in (command.__name__ for command in _COMMANDS)
        usage = f"{_NAME} {arguments[0]}" if known else _NAME
        cause = " ".join(mistake.format_message().split())
        stop = "" if cause.endswith((".", "?")) else "."
        raise UserError(tr("{cause} See `{command} --help`.", cause=cause + stop, command=usage)) from mistake
    return int(status or 0)
