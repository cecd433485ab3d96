"""What passes between the program and the phone. The phone sends, and each message gets one reply."""

from typing import Annotated, Literal, Protocol

from msgspec import Meta, Raw, Struct

FRAMES_A_SECOND = 50
MAX_MESSAGE_BYTES = 131_072  # almost a second at 48 kHz

_Count = Annotated[int, Meta(ge=0, le=2**31)]


class Frame(Struct, forbid_unknown_fields=True):
    """A fiftieth of a second. What was played in it comes with what was heard, so jitter cannot part them."""

    at: float  # when it was recorded, on the program's clock
    played: tuple[_Count, _Count]  # the `place` of a `Block`, or zeros
    held: bool  # the talk button
    sound: bytes  # mono, 16 bits, little-endian. Empty from a phone that is only the speaker.


class Sent(Struct, forbid_unknown_fields=True):
    phone: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
    stream: _Count  # goes up whenever frames or replies may have been lost
    rate: Annotated[int, Meta(ge=8000, le=192_000)]
    takes_over: bool = False  # its button was just tapped
    seen: int | None = None  # the version of the state that it shows
    frames: tuple[Frame, ...] = ()

    def __post_init__(self) -> None:
        if any(len(frame.sound) not in (0, 2 * (self.rate // FRAMES_A_SECOND)) for frame in self.frames):
            raise ValueError("A frame holds a fiftieth of a second")


class Block(Struct):
    """A frame's length of the dealer's voice."""

    place: tuple[int, int]
    sound: bytes


class Reply(Struct, omit_defaults=True):
    clock: float
    stream: int
    standing: Literal["connected", "replaced", "released"] | None = None  # None: it has sent no sound in time
    clear: bool = False  # the blocks sent earlier are not to be played
    blocks: tuple[Block, ...] = ()
    version: int | None = None
    state: Raw = Raw()


class PhoneSound(Protocol):
    """Where the phone is plugged in. Only the server's thread calls it."""

    def connect(self, rate: int, *, microphone: bool, speaker: bool) -> None:
        """A phone takes these parts, in place of any other."""

    def disconnect(self) -> None:
        """The computer's own devices step in."""

    def receive(self, frame: Frame, *, late: bool) -> None:
        """The connected phone's next frame."""

    def fetch(self) -> tuple[bool, list[tuple[tuple[int, int], bytes]]]:
        """A reply's `clear`, and the place and sound of each of its blocks."""
