"""`ftd-voice records`"""

from typing import Annotated

from typer import Option

from ftd_voice.cli.interview import likely_language
from ftd_voice.cli.options import Lang
from ftd_voice.language.announcer.awards import tell_records
from ftd_voice.language.catalog import resolve_language
from ftd_voice.language.wording import load_wording
from ftd_voice.screens.terminal.words import printable
from ftd_voice.storage.records import forget_records, load_records
from ftd_voice.storage.settings import load_settings
from ftd_voice.translation import tr


def records(
    lang: Lang = None,
    forget: Annotated[bool, Option("--forget", metavar="", help="Delete all the records.")] = False,
) -> None:
    """Tell the table's records: the longest run, the widest miss and the best counter."""
    if forget:
        print(tr("The records are forgotten.") if forget_records() else tr("There are no records to forget."))
        return
    language = likely_language(load_settings()) if lang is None else resolve_language(lang)
    for sentence in tell_records(load_records(), load_wording(language)):
        print(printable(sentence))
