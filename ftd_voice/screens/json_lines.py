"""The game as one JSON event a line, for other programs."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from ftd_voice.host.announcement import Announcement
from ftd_voice.language.intents import Intent
from ftd_voice.screens.screen import EarState, LastHeard, PhoneState, Scene


def print_json(fields: Mapping[str, object]) -> None:
    """One line, flushed. It is valid UTF-8 whatever the encoding of standard output."""
    print(json.dumps(fields, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"), flush=True)


def intent_fields(intent: Intent | None) -> dict[str, object]:
    """`intent` and `rank` always; `name`, `other` and `amount` where they are part of it."""
    if intent is None:
        return {"intent": "none", "rank": None}
    extras = {"name": intent.name, "other": intent.other, "amount": intent.amount}
    return {"intent": intent.kind, "rank": intent.rank} | {k: v for k, v in extras.items() if v is not None}


class JsonLines:
    def __init__(self) -> None:
        self._heard: LastHeard | None = None
        self._ear = EarState.OFF
        self._phone = PhoneState.OFF

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        if scene.heard and scene.heard is not self._heard:  # The same word twice is two events.
            print_json({"event": "heard", **asdict(scene.heard)})
        for announcement in announcements:
            print_json(announcement.to_json())
        if scene.phone and scene.phone.state != self._phone:
            self._phone = scene.phone.state
            print_json({"event": "phone", "state": self._phone})
        if scene.ear != self._ear:
            print_json({"event": "ear", "state": scene.ear})
        self._heard, self._ear = scene.heard, scene.ear

    def close(self) -> None:
        """Every line is already out."""
