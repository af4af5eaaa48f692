import math
import re
from pathlib import Path

import msgspec
import pytest

from tablebreak.errors import BadInputError
from tablebreak.games import GAMES, REGULATION_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call, Strike
from tablebreak.games.cue.line_of_sight import touching
from tablebreak.storage.position_file import MAX_BYTES, PositionKeys, keys_as_text
from tablebreak.storage.positions import (
    Position,
    named_balls,
    parse_position,
    practice_position,
    read_position,
    write_position,
)
from tablebreak.storage.shot_report import report_shot

MANUAL = (Path(__file__).parents[2] / "docs" / "positions.md").read_text(encoding="utf-8")
SNOOKER = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
POOL = """
game = "8-ball"
player = 2
on = "stripes"
[balls]
cue = [2.14, 0.4]
8 = [2.34, 0.2]
3 = [1, 1]
[shot]
angle = -45
speed = 1.5
top = -0.4
"""


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "position.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def test_a_foul_is_reported_with_the_balls_left_as_they_lie(saved):
    report = report_shot(saved(SNOOKER.replace("-45.0", "180").replace("1.5 ", "0.3 ")))
    assert (report.foul.kind, report.foul.miss, report.scores) == ("no-hit", True, (50, 50))
    assert (report.player, report.options) == (2, ("play", "pass", "put-back"))


@pytest.mark.parametrize(
    ("more", "winner"),
    [
        ("", 2),
        ("call = 8", 2),
        ('call = "8"\npocket = "foot-right"', 2),
        ('call = 8\npocket = "foot-left"', 1),
        ('call = "safety"', 1),
    ],
)
def test_the_call_is_given_or_inferred(saved, more, winner):
    report = report_shot(saved(POOL + more))
    assert (report.potted, report.winner) == (["8"], winner)


@pytest.mark.parametrize(
    "retyped",
    [
        b"\xef\xbb\xbf" + SNOOKER.encode(),
        SNOOKER.replace("\n", "\r\n"),
        SNOOKER.replace("\n", "\r"),
        SNOOKER.upper(),
        SNOOKER.title().replace("\n", "\n\n  "),
        SNOOKER.replace('on = "red"', ""),
    ],
    ids=["bom", "crlf", "cr", "upper", "spaced", "no-on"],
)
def test_a_file_as_people_save_it_reads_the_same(saved, retyped):
    assert read_position(saved(retyped)) == read_position(saved(SNOOKER))


def test_colour_and_a_lone_red_are_understood(saved):
    text = SNOOKER.replace('"red"', '"colour"').replace("[[3.369, 0.2], [1.2, 1.1]]", "[1.2, 1.1]")
    _, state, strike = read_position(saved(text.replace("# call", "call")))
    assert (state.target, state.balls[1:3], strike.call) == ("color", ((1.2, 1.1), None), Call(21))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"snooker"', '"chess"', "game: expected snooker, 8-ball, 9-ball or 10-ball, got 'chess'"),
        ('game = "snooker"', "", "game: is missing"),
        ("player = 1", "player = 3", "player: expected int <= 2"),
        ("player = 1", "player = 1\nPlayer = 2", "player: is not valid TOML: Cannot overwrite"),
        ("player = 1", "breaking = true", "breaking: is not a key of snooker"),
        ("player = 1", "in_hand = true", "balls.cue: is in hand, but outside the D"),
        ("player = 1", '"a\\nb" = 1', "a\\nb: is not a known key"),
        ("[50, 46]", "[50]", "scores: expected array of length 2"),
        ("[50, 46]", "[50, -1]", "scores[1]: expected int >= 0"),
        ('"red"', '"pink"', "on: expected red or color, got 'pink'"),
        ('"red"', "red", "on: is not valid TOML: put words in quotes (at line 4"),
        ("[3.169, 0.4]", "[3.169, 0.4", "cue: its array, from line 7, is not valid TOML"),
        ("[1.2, 1.1]]", "[1.2, 1.1],  # ]", "red: its array, from line 8, is not valid TOML"),
        (
            ' "red"',
            '\xa0"red"',
            "on: is not valid TOML: Invalid value (at line 4, column 5), at a no-",
        ),
        ("cue = [3.169, 0.4]", "", "balls.cue: is missing"),
        ("[3.169, 0.4]", "[3,169, 0,4]", "balls.cue: expected array of length 2"),
        (
            "[3.169, 0.4]",
            "[3169, 400]",
            "balls.cue: [3169.0, 400.0] is in a cushion or off the bed",
        ),
        ("[3.169, 0.4]", "[nan, 1e308]", "balls.cue: [nan, 1e+308] is in a cushion or off the bed"),
        ("[3.169, 0.4]", "[1.21, 1.1]", "balls.red[1]: overlaps cue at [1.21, 1.1]"),
        ("[1.2, 1.1]", '[1.2, "x"]', "balls.red[1][1]: expected float, got str"),
        ("[1.2, 1.1]", "[1.2, 1.1]," * 15, "balls.red: expected at most 15, got 16"),
        ("black =", "blak =", "balls.blak: expected cue, red, yellow,"),
        ("speed =", "sped =", "shot.sped: is not a known key"),
        ("speed = 1.5", "speed = 50", "shot.speed: expected at most 8, got 50"),
        ("speed = 1.5", "speed = nan", "shot.speed: expected float > 0.0"),
        ("-45.0", "inf", "shot.angle: expected float <="),
        ("top = -0.3", "top = -3", "shot.top: expected float >= -0.5"),
        ("# call", "call", "shot.call: expected red or none, got 'black'"),
        ('# call = "black"', 'pocket = "x"', "shot.pocket: goes only with a ball"),
        ("player = 1", "a . 'b'.\"c\"." * 2000 + "d = 1", "holds a value that is too long"),
        ("player = 1", "#" * MAX_BYTES, "is over the limit of 32 KiB"),
        ("player = 1", "x = " + "[" * 5000, "holds a value that is too long or nested too deeply"),
        ("player = 1", "x = " + "9" * 5000, "holds a value that is too long or nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_one_line_with_the_file_the_key_and_the_cause(saved, old, new, message):
    path = saved(SNOOKER.replace(old, new))
    with pytest.raises(BadInputError) as refusal:
        read_position(path)
    assert str(refusal.value).startswith(f"{path}: {message}")
    assert "\n" not in str(refusal.value)


def test_files_that_hold_no_shot_are_refused(saved, tmp_path):
    with pytest.raises(BadInputError, match="cannot be read"):
        report_shot(tmp_path / "absent.toml")
    with pytest.raises(BadInputError, match="not UTF-8"):
        report_shot(saved(SNOOKER.encode("utf-16")))
    with pytest.raises(BadInputError, match="shot: is missing"):
        report_shot(saved(SNOOKER.partition("[shot]")[0]))


@pytest.mark.parametrize("name", REGULATION_GAMES)
def test_a_new_game_is_written_and_read_back(saved, name):
    game = GAMES[name]
    position = Position(game, game.start(Setup(name, ("human", "human"))))
    write_position(path := saved(""), position)
    assert read_position(path) == position


@pytest.mark.parametrize("text", [SNOOKER, POOL + 'call = 8\npocket = "head-left"\nside = 0.1'])
def test_a_shot_is_written_and_read_back(saved, text):
    position = read_position(saved(text))
    write_position(path := saved(""), position)
    assert read_position(path) == position


def test_a_position_that_could_not_be_read_back_is_not_written(saved):
    path = saved(POOL)
    game, state, _ = read_position(path)
    scratched = msgspec.structs.replace(state, balls=(None, *state.balls[1:]))
    with pytest.raises(BadInputError, match="cue: is missing"):
        write_position(path, Position(game, scratched))
    assert path.read_text() == POOL


def test_a_games_options_are_read_kept_in_practice_and_written(tmp_path):
    text = (
        b'game = "10-ball"\nearly_ten = true\nfree_ball = false\n[balls]\ncue = [1, 1]\n10 = [2, 1]'
    )
    position = parse_position(text)
    assert position.setup.options.early_ten
    write_position(
        path := tmp_path / "saved.toml", practice_position(position, position.state.balls)
    )
    assert read_position(path).state.early_ten
    with pytest.raises(BadInputError, match="early_ten: is not a key of 9-ball"):
        parse_position(text.replace(b"10", b"9"))


@pytest.mark.parametrize(
    ("game", "other"), [("9-ball", "1 = [1.057, 0.6]"), ("snooker", "red = [1.037, 0.637]")]
)
def test_balls_typed_to_the_millimetre_touch(game, other):
    rules, state, _ = parse_position(f'game = "{game}"\n[balls]\ncue = [1, 0.6]\n{other}'.encode())
    assert touching(rules.table, state.balls) == (1,)
    assert state.balls[0] == pytest.approx((1, 0.6), abs=2e-4)
    assert rules.apply(state, Strike((1.0, 0.0), 2.0)).shots == 1


def test_a_ball_typed_on_a_cushion_is_frozen_to_it():
    text = b'game = "snooker"\n[balls]\ncue = [1, 0.026]\nred = [2.5, 0.6]'
    game, state, _ = parse_position(text)
    assert 0 <= state.balls[0][1] - game.table.ball_radius < game.table.hair
    assert state.balls[1] == (2.5, 0.6)


@pytest.mark.parametrize("name", REGULATION_GAMES)
def test_a_whole_rack_typed_to_the_millimetre_can_be_broken(name):
    game = GAMES[name]
    racked = game.start(Setup(name)).balls
    typed = named_balls(game, tuple((round(x, 3), round(y, 3)) for x, y in racked))
    state = parse_position(keys_as_text(PositionKeys(game=name, balls=typed), {}).encode()).state
    assert max(map(math.dist, state.balls, racked)) < 0.002
    assert game.apply(state, Strike((1.0, 0.0), 5.0)).shots == 1


def test_a_real_overlap_is_refused_with_its_size_and_the_balls():
    with pytest.raises(
        BadInputError, match=r"overlaps cue .* by 2.1 mm; a ball is 57.15 mm across"
    ):
        parse_position(b'game = "9-ball"\n[balls]\ncue = [1, 0.6]\n1 = [1.05503, 0.6]')


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            "speed = 1,5  # m/s",
            "speed: is not valid TOML: write a decimal point, not a comma",
        ),
        ("top = -.3", "top: is not valid TOML: put a 0 before the decimal point"),
        ("speed = 2.", "put a digit after the decimal point"),
        ("call = black", "put words in quotes"),
        ("call = no", "write true or false"),
        ("speed: 2", "write = after a key, not a colon"),
    ],
)
def test_a_slip_in_typing_is_named(line, cause):
    text = f'game = "snooker"\n[balls]\ncue = [1, 1]\nred = [2, 1]\n[shot]\nangle = 0\n{line}\n'
    with pytest.raises(BadInputError) as refusal:
        parse_position(text.encode())
    assert cause in str(refusal.value)


def test_in_hand_says_that_it_takes_true():
    with pytest.raises(BadInputError, match="expected true, false or \"d\", got 'yes'"):
        parse_position(b'game = "snooker"\nin_hand = "yes"\n[balls]\ncue = [1, 1]\nred = [2, 1]')
