"""`ftd-voice parse`"""

from ftd_voice.cli.options import Lang, required_language
from ftd_voice.errors import UserError, notify
from ftd_voice.language import typed
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.keyboard import standard_input
from ftd_voice.screens.json_lines import intent_fields, print_json


def parse(lang: Lang = None) -> None:
    """Tell what each line of standard input means, as JSON."""
    grammar = load_grammar(required_language(lang))
    for line in standard_input():
        if isinstance(line, UserError):
            notify(str(line))
            line = ""
        print_json(intent_fields(typed.parse(grammar, line, Expectation()) if line else None))
