"""`ftd-voice play`: its options, and the order in which they are checked, asked for and acted on."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from ftd_voice import __version__
from ftd_voice.cli.choices import Choices
from ftd_voice.cli.interview import can_ask
from ftd_voice.cli.options import (
    SOUND,
    AudioIn,
    Engine,
    EngineName,
    Lang,
    Mic,
    Model,
    Speaker,
    Voice,
    WakeWord,
)
from ftd_voice.cli.screens import open_screens
from ftd_voice.errors import UserError, notify
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.names import find_name, parse_spoken_name
from ftd_voice.game.rules import Preset
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.keyboard import tidy
from ftd_voice.runtime.loop import Loop, remember_spoken_name
from ftd_voice.runtime.notices import Notices
from ftd_voice.screens.screen import NewGame, Scene
from ftd_voice.storage.files import Unreadable
from ftd_voice.storage.save_file import SavedGame
from ftd_voice.storage.saves import Saves
from ftd_voice.storage.spoken_names import SpokenNames, load_spoken_names
from ftd_voice.translation import set_table_language, tr

_RULES = "Rules"
_DEALER = "The dealer"
_SCREENS = "Screens"


class Ace(StrEnum):
    LOW = auto()
    HIGH = auto()


def _print_version(asked: bool) -> None:
    if asked:
        print(f"ftd-voice {__version__}")
        raise Exit


def _option(name: str, help: str, panel: str | None = None, metavar: str = "") -> object:
    """A flag, unless `metavar` names its value."""
    return Option(
        name, help=help, rich_help_panel=panel, metavar=metavar, show_default=False, case_sensitive=False
    )


def play(
    lang: Lang = None,
    players: Annotated[str | None, _option("--players", "Clockwise. The first deals.", None, "A,B,C")] = None,
    resume: Annotated[bool, _option("--resume", "Continue the saved game.")] = False,
    text: Annotated[bool, _option("--text", "Play by typing alone: no sound, no models.")] = False,
    rules: Annotated[
        Preset | None, _option("--rules", "Default: the language's.", _RULES, "|".join(Preset))
    ] = None,
    ace: Annotated[Ace | None, _option("--ace", "Where the ace ranks.", _RULES, "|".join(Ace))] = None,
    sips: Annotated[str | None, _option("--sips", "For a first and a second hit.", _RULES, "5,2")] = None,
    misses: Annotated[int | None, _option("--misses", "In a row, to pass the deck on.", _RULES, "N")] = None,
    cap: Annotated[int | None, _option("--cap", "The most that a miss costs.", _RULES, "N")] = None,
    kind_dealer: Annotated[bool, _option("--kind-dealer", "The same as --misses 2.", _RULES)] = False,
    blind: Annotated[bool, _option("--blind", "No board, counts or advice.", _RULES)] = False,
    sprint: Annotated[bool, _option("--sprint", "First hits double on the last five cards.", _RULES)] = False,
    points: Annotated[bool, _option("--points", "Play for points. Nobody drinks.", _RULES)] = False,
    real_deck: Annotated[bool, _option("--real-deck", "The dealer holds real cards.", _RULES)] = False,
    social: Annotated[bool, _option("--social", "All sip at the fourth card of a value.", _RULES)] = False,
    draw_dealer: Annotated[bool, _option("--draw-dealer", "Draw the first dealer by lot.", _RULES)] = False,
    dry: Annotated[str | None, _option("--dry", "These get points, never sips.", _RULES, "A,B")] = None,
    peek: Annotated[bool, _option("--peek", "The dealer may see the card, on a phone.", _RULES)] = False,
    seed: Annotated[int | None, _option("--seed", "A repeatable shuffle.", _RULES, "N")] = None,
    deck: Annotated[str | None, _option("--deck", "The top cards, in order.", _RULES, "7,Q,A,10")] = None,
    style: Annotated[
        Style | None, _option("--style", "Plain is one sober wording.", _DEALER, "|".join(Style))
    ] = None,
    pace: Annotated[Pace | None, _option("--pace", "The time to drink.", _DEALER, "|".join(Pace))] = None,
    say: Annotated[
        list[str] | None, _option("--say", "How to say a name. It is remembered.", _DEALER, "NAME=SPOKEN")
    ] = None,
    engine: Engine = EngineName.WHISPER,
    model: Model = None,
    voice: Voice = None,
    mic: Mic = None,
    speaker: Speaker = None,
    wake_word: WakeWord = False,
    audio_in: AudioIn = None,
    audio_out: Annotated[Path | None, _option("--audio-out", "Speak into a file.", SOUND, "FILE")] = None,
    screen: Annotated[
        bool, _option("--screen", "Serve the table screen to this computer.", _SCREENS)
    ] = False,
    screen_lan: Annotated[bool, _option("--screen-lan", "Serve it to phones too.", _SCREENS)] = False,
    json: Annotated[
        bool, _option("--json", "Print one JSON event a line, and nothing else.", _SCREENS)
    ] = False,
    version: Annotated[
        bool,
        Option("--version", metavar="", help="Print the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Play a game. At a terminal it asks for what is missing."""
    choices = Choices(
        lang=lang,
        players=players,
        rules=rules,
        ace=ace,
        sips=sips,
        misses=misses,
        cap=cap,
        kind_dealer=kind_dealer,
        blind=blind,
        sprint=sprint,
        points=points,
        real_deck=real_deck,
        social=social,
        draw_dealer=draw_dealer,
        dry=dry,
        peek=peek,
        seed=seed,
        deck=deck,
    )
    shuffle = choices.check()
    spoken = [parse_spoken_name(tidy(each)) for each in say or ()]
    if text and (audio_in or audio_out):
        raise UserError(
            tr("--text plays without sound, so it takes no sound files. Leave out one of the two.")
        )
    if not text:
        from ftd_voice.audio.wiring import Wiring

        # A missing device is no mistake as long as the set-up may yet be told that phones will join.
        undecided = can_ask() and players is None and not screen
        wiring = Wiring(mic, speaker, audio_in, audio_out, phones=screen_lan or undecided)
        wiring.check()

    with ExitStack() as opened:
        inbox, notices = opened.enter_context(Inbox()), Notices()
        saves = opened.enter_context(closing(Saves(notices.add)))
        page = screen or screen_lan
        opening = choices.resumed(saves, notices) if resume else choices.opening(saves, page=page)
        game, phones = opening.game, screen_lan or (opening.phones and not screen)
        set_table_language(game.language)
        if opening.peeks and not (page or phones):
            notify(tr("The dealer peeks on a phone, but none can join. Start again with --screen-lan."))
        game = replace(game, manner=Manner(style or game.manner.style, pace or game.manner.pace))
        spoken_names = _spoken_names(game.language, spoken, notices)
        switcher = None
        if not text:
            from ftd_voice.cli.sound import Hearing, open_sound

            if phones != wiring.phones:
                wiring = replace(wiring, phones=phones)
                wiring.check()
            patient = json or audio_in is not None  # For a program, `start` means ready to listen.
            hearing = Hearing(engine, model, wake_word)
            switcher = open_sound(opened, wiring, hearing, voice, inbox, game.language, patient=patient)
        scene = Scene(game.language, offer=game if isinstance(game, NewGame) else None, typing=can_ask())
        screens = open_screens(
            opened, inbox, scene, switcher.sound if switcher else None, json=json, page=screen, phones=phones
        )
        loop = Loop(inbox, saves, notices, screens, scene, shuffle, switcher, spoken_names)
        if isinstance(game, SavedGame):
            loop.resume(game)
        elif not choices.left_to_page(page=page):
            loop.begin(game)
        loop.run()


def _spoken_names(language: str, given: Sequence[tuple[str, str]], notices: Notices) -> SpokenNames:
    """Those that are remembered, with those of --say, which are remembered from now on."""
    try:
        known = load_spoken_names()
    except Unreadable as problem:
        notices.add(str(problem))
        return {language: dict(given)}
    names = known.setdefault(language, {})
    for name, spoken in given:
        names[find_name(name, names) or name] = spoken
        remember_spoken_name(language, name, spoken, notices)
    return known
