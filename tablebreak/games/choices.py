"""The choices that rules give to players."""

from typing import Literal

from msgspec import Struct

Option = Literal[
    # Answers to a choice.
    "play",  # take the table as it is
    "pass",  # make the other player play from here
    "put-back",  # snooker: replace the balls, and make the offender play again
    "in-hand",  # 8-ball: take the cue ball in hand behind the head string
    "break",  # 8-ball: re-rack and break
    "pass-break",  # 8-ball: re-rack, and make the offender break again
    "next-frame",
    # Offers, which may be ignored.
    "claim",  # snooker: win a frame that the black cannot change
    "spot-nearest",  # 8-ball: spot the legal ball nearest the head string, all being behind it
    "re-rack",  # start the frame again, with the same player to break
    "concede",  # the frame
]

Occasion = Literal[
    "foul", "miss", "tie", "illegal-break", "eight-on-break", "push-out", "frame-over"
]


class Choice(Struct, frozen=True):
    occasion: Occasion
    options: tuple[Option, ...]  # the first lets play go on as the balls lie
