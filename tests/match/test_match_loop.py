"""The turn loop, with no screen."""

import pytest
from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue.commands import Choose, Strike
from tablebreak.games.cue.regulation import MatchOptions
from tablebreak.games.seats import PERSON, Seat, SeatKind
from tablebreak.match.match import Match, Policy
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.library import Library, Recording
from tablebreak.storage.replay import Replay
from tablebreak.storage.replay_file import read_replay

REMOTE = Seat(SeatKind.REMOTE, name="Zoë")
MISS = Strike((-1.0, 0.0), 0.1)  # in pool, a foul that passes the turn


def match_of(setup, **arguments):
    presenter = PRESENTERS[setup.game]
    recording = Recording(Replay(setup, presenter.opening(setup)))
    return Match(recording, {SeatKind.AI: choose}, presenter.clip, **arguments)


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path / "replays", pytest.fail)
    yield library
    library.close()


@pytest.mark.parametrize("name", CUE_GAMES)
def test_a_command_is_refereed_and_saved_as_it_is_given(library, name):
    match, game = match_of(Setup(name, ("human", "rookie"), 1), library=library), CUE_GAMES[name]
    before, strike = match.state, Strike((1.0, 0.0), game.speed(0.5))
    match.submit(0, strike)
    assert match.state == game.apply(before, strike)
    library.flush()
    assert [read_replay(path) for path in library.paths()] == [match.replay]


def test_a_practice_match_gets_no_file(library):
    match = match_of(Setup("9-ball"), library=library, policy=Policy(recorded=False))
    match.submit(0, MISS)
    library.flush()
    assert library.paths() == []


def test_a_command_from_the_wrong_seat_changes_nothing():
    match = match_of(Setup("9-ball", (PERSON, REMOTE)))
    for command in (MISS, Choose("re-rack"), Choose("concede"), Choose("concede", 0)):
        with pytest.raises(IllegalCommandError, match="not that seat's turn"):
            match.submit(1, command)
    assert match.replay.steps == ()
    match.submit(1, Choose("concede", 1))
    assert (match.replay.status.winner, match.seat_due) == (0, None)


def test_a_remote_seat_is_waited_for():
    match = match_of(Setup("9-ball", (PERSON, REMOTE)))
    match.submit(0, MISS)
    assert (match.seat_due, match.local_turn, match.advance()) == (1, False, None)
    match.submit(1, MISS)
    assert match.local_turn


def test_the_ai_plays_only_when_it_is_advanced_and_forgets_its_plan_on_undo():
    match = match_of(Setup("9-ball", ("human", "rookie"), 1))
    assert match.advance() is None
    match.submit(0, MISS)
    match.think()
    assert len(match.replay.steps) == 1
    assert match.undo() == MISS
    assert (match.advance(), match.replay.steps, match.replay.assisted) == (None, (), True)
    match.redo()
    assert match.advance().after == match.replay.last
    assert len(match.replay.steps) == 2


def test_a_person_calls_for_the_next_frame_whoever_is_at_the_table():
    match = match_of(Setup("9-ball", ("human", "rookie"), 1, MatchOptions(best_of=3)))
    match.submit(0, MISS)
    match.submit(1, Choose("concede"))
    assert (match.state.player, match.seat_due, match.advance()) == (1, 0, None)
    match.submit(0, Choose("next-frame"))
    assert match.state.breaking


def test_the_policy_can_forbid_undo():
    match = match_of(Setup("9-ball", ("human", "human")), policy=Policy(undo=False))
    match.submit(0, MISS)
    assert not match.can_undo
    with pytest.raises(IllegalCommandError):
        match.undo()


@pytest.mark.parametrize("name", ["Youssef", "YOU", "İlkay", "{who}", "小明", "a\u200db"])
def test_a_name_comes_back_from_a_file_as_it_was_typed(library, name):
    seats = replace(PERSON, name=name), replace(Seat.of("club"), name=name)
    match_of(Setup("9-ball", seats), library=library).submit(0, MISS)
    library.flush()
    assert read_replay(library.paths()[0]).setup.seats == seats


@pytest.mark.parametrize("name", ["x" * 17, "two\nlines", "\ud800"])
def test_a_name_that_could_not_be_shown_or_stored_is_refused(name):
    with pytest.raises(ValueError, match="one line of at most 16"):
        Seat(SeatKind.LOCAL, name=name)
