"""Every ruling, choice and result has words, and they fit the smallest screen."""

from typing import get_args

import pytest
from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call, Choice, Occasion, Option
from tablebreak.games.cue.rulings import Decision, Ending, Foul, FoulKind, Reason, Ruling
from tablebreak.scene.fonts import Font
from tablebreak.scene.presenters import PRESENTERS

MISS = Choice("miss", ("play", "pass", "put-back"))


def words(game, seats=("human", "club"), **changes):
    setup, presenter = Setup(game, seats), PRESENTERS[game]
    state = replace(GAMES[game].start(setup), **changes)
    return presenter.commentary_type(presenter.game, setup, state)


@pytest.mark.parametrize(
    ("game", "ruling", "sentence"),
    [
        ("snooker", Ruling(0, potted=(3, 7), points=2), "You potted 2 reds for 2 points."),
        (
            "snooker",
            Ruling(1, foul=Foul("wrong-ball", 5, 19), choice=MISS),
            "Foul and a miss: AI hit the blue first, so 5 points go to you.",
        ),
        (
            "snooker",
            Ruling(0, potted=(21,), points=7, choice=Choice("tie", ("play", "pass"))),
            "You potted the black for 7 points; scores are level, so the black is re-spotted.",
        ),
        (
            "8-ball",
            Ruling(0, Call(3, 1), potted=(5, 12)),
            "You potted the 5 and 12 but had called the 3, so the turn ends.",
        ),
        (
            "9-ball",
            Ruling(0, potted=(9, 0), foul=Foul("in-off"), spotted=(9,), in_hand="table"),
            "Foul: you potted the cue ball, so AI can place the cue ball; the 9 is spotted.",
        ),
    ],
)
def test_a_ruling_is_one_plain_sentence(game, ruling, sentence):
    assert words(game, last=ruling).latest() == sentence


@pytest.mark.parametrize("kind", get_args(FoulKind))
def test_every_foul_fits_two_lines_of_the_narrowest_caption(kind):
    pool = kind in ("no-rail", "weak-break", "kitchen")
    foul = Foul(kind, 0 if pool else 7, 15 if pool else 16)
    ruling = Ruling(0, foul=foul, in_hand="table" if pool else None, choice=None if pool else MISS)
    said = words("8-ball" if pool else "snooker", ("human", "human"), last=ruling).latest()
    assert len(Font(12, "Medium", 0.015).wrapped(said, 342)) <= 2, said


def test_every_choice_decision_and_ending_reads_differently():
    decisions = {words("8-ball", last=Decision(0, each)).latest() for each in get_args(Option)}
    assert len(decisions) == len(get_args(Option))
    results = {words("snooker").result(Ending(0, each)) for each in get_args(Reason)}
    assert len(results) == len(get_args(Reason))
    asked = [each for each in get_args(Occasion) if each != "frame-over"]
    headings = {words("8-ball", choice=Choice(each, ("play",))).prompt().heading for each in asked}
    assert len(headings) == len(asked)
