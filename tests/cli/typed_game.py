"""Typed games through the real command."""

from tests.command import call, json_lines

PLAYERS = "Ola,Kari,Per"
TABLE = ["--text", "--lang", "no", "--players", PLAYERS, "--style", "plain"]
ORDERED_DECK = ",".join(["A", *map(str, range(2, 11)), "J", "Q", "K"] * 4)


def play(*options, lines=(), lang="no"):
    """The events of a new game in which `lines` are typed."""
    table = ["--text", "--json", "--lang", lang, "--players", PLAYERS]
    return json_lines(call("play", *table, *options, stdin=typed(lines)))


def resume(*options, lines=()):
    return json_lines(call("play", "--text", "--json", "--resume", *options, stdin=typed(lines)))


def typed(lines):
    return "".join(f"{line}\n" for line in lines)


def only(name, events):
    return [event for event in events if event["event"] == name]


def fields(event, *names):
    return tuple(event[name] for name in names)
