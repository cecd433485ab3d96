"""The commands, and the rule that `ftd-voice` alone is `ftd-voice play`."""

import typer

from ftd_voice.cli.doctor import doctor
from ftd_voice.cli.hear import hear
from ftd_voice.cli.parse import parse
from ftd_voice.cli.play import play
from ftd_voice.cli.setup import setup
from ftd_voice.cli.teach import teach
from ftd_voice.errors import UserError

_NAME = "ftd-voice"
_HELP = ["-h", "--help"]
_COMMANDS = (play, setup, doctor, teach, parse, hear)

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
    try:
        status = typer.main.get_command(app).main(arguments, _NAME, standalone_mode=False)
    except typer.TyperException as mistake:
        known = arguments[0] in (command.__name__ for command in _COMMANDS)
        usage = f"{_NAME} {arguments[0]}" if known else _NAME
        cause = " ".join(mistake.format_message().split())
        stop = "" if cause.endswith((".", "?")) else "."
        raise UserError(f"{cause}{stop} See `{usage} --help`.") from mistake
    return int(status or 0)
