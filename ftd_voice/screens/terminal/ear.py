"""The line under the board: whether the dealer is listening, and what it heard."""

from rich.text import Text

from ftd_voice.screens.screen import EarState, Level, Loading, PhoneState, Scene
from ftd_voice.screens.terminal.words import printable, words

_EAR_STYLES = {
    EarState.OFF: "dim",
    EarState.LISTENING: "bold green",
    EarState.SPEAKING: "yellow",
    EarState.LOST: "bold red",
}
_PHONE_STYLES = {PhoneState.AWAITED: "yellow", PhoneState.CONNECTED: "green", PhoneState.LOST: "bold red"}
_DECISION_STYLES = {"accept": "green", "confirm": "yellow", "ignore": "dim"}
_METER_COLUMNS = 8
_METER_RANGE = 60  # dB
_PROGRESS_COLUMNS = 12


def ear_line(scene: Scene, *, plain: bool = False) -> Text:
    """With `plain`, its bars are drawn in ASCII."""
    if scene.loading:
        return _loading_line(scene.loading, plain)
    phrases = words(scene.language, "ear")
    parts = [Text(phrases[scene.ear], _EAR_STYLES[scene.ear])]
    if scene.level:
        parts.append(_meter(scene.level, plain))
    if scene.level and scene.level.too_loud:
        parts.append(Text(phrases["too_loud"], "bold red"))
    return Text("   ", no_wrap=True, overflow="crop").join([*parts, heard_line(scene)])


def phone_line(scene: Scene) -> Text:
    """How the table phone is doing. Empty if none is asked for."""
    if scene.phone is None or scene.phone.state is PhoneState.OFF:
        return Text()
    return Text(words(scene.language, "phone")[scene.phone.state], _PHONE_STYLES[scene.phone.state])


def heard_line(scene: Scene) -> Text:
    """What was last heard, and what came of it."""
    if scene.heard is None:
        return Text()
    phrases = words(scene.language, "ear")
    text = f'"{printable(scene.heard.text)}" ' if scene.heard.text else ""
    return Text.assemble(
        (f"{phrases['heard']} ", "dim"),
        (f"{text}({phrases[scene.heard.decision]})", _DECISION_STYLES[scene.heard.decision]),
    )


def _loading_line(loading: Loading, plain: bool) -> Text:
    text = Text(loading.text, "yellow")
    if loading.fraction is None:
        return text
    bar = _bar(loading.fraction, _PROGRESS_COLUMNS, "yellow", plain)
    return Text(" ").join([bar, Text(f"{int(100 * loading.fraction):>3}%"), text])


def _meter(level: Level, plain: bool) -> Text:
    return _bar(
        1 + level.microphone / _METER_RANGE, _METER_COLUMNS, "red" if level.too_loud else "green", plain
    )


def _bar(fraction: float, columns: int, style: str, plain: bool) -> Text:
    full, empty = "#." if plain else "▆·"
    filled = round(min(max(fraction, 0), 1) * columns)
    return Text.assemble((full * filled, style), (empty * (columns - filled), "dim"))
