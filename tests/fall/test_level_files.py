"""Levels as people type them, the solver behind `check`, and the daily level."""

from datetime import date, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tablebreak.ai.fall.daily import daily_level
from tablebreak.ai.fall.effort import Effort
from tablebreak.ai.fall.medals import solved, stored_run_fault, with_medals
from tablebreak.ai.fall.solver import solve
from tablebreak.ai.fall.star_order import routes
from tablebreak.cli.check import check
from tablebreak.cli.levels import chosen_level
from tablebreak.errors import BadInputError
from tablebreak.games.fall.flight import flown
from tablebreak.games.fall.level import Gate, Level, Medal, Mover, Wall, Well
from tablebreak.storage.documents import read_document
from tablebreak.storage.fall.campaign import campaign
from tablebreak.storage.fall.level_file import level_as_text, parse_level

STAR = "stars = [[900, 360]]\n"


@pytest.fixture
def written(tmp_path):
    def write(text):
        path = tmp_path / "level.toml"
        path.write_bytes(text.encode())
        return path

    return write


def test_a_level_survives_being_written_and_read():
    odd = replace(campaign()[-1], name='"Ünï\\ 1.0', idea="a_b # 😀")
    for level in (odd, *campaign()):
        assert parse_level(level_as_text(level).encode()) == level


def test_case_line_ends_and_a_byte_order_mark_change_nothing(written):
    text = '\ufeffName = "My Way"\r\n\r\nPALETTE = "Ember"\r\nStars = [[900, 360]]\r\n'
    text += "[[Walls]]\r\nX = 10\r\nY = 10.0\r\nWidth = 50\r\nHeight = 18\r\n"
    level = Level("My Way", "", "ember", stars=((900, 360),), walls=(Wall(10, 10, 50, 18),))
    assert read_document(written(text)) == level
    assert read_document(written(text)).fingerprint() == level.fingerprint()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stars = []", "stars: a level needs at least one"),
        ("stars = [[900]]", r"stars\[0\]: expected array of length 2"),
        ("stars = [[nan, 3]]", r"stars\[0\]\[0\]: expected float"),
        ("stars = [[900, 721]]", r"stars\[0\]: \(900, 721\) is outside the 1280x720 field"),
        ("stars = [[640, 370]]", "start: the orb would be touching a star"),
        ("stars = [[1, 2]", "stars: is not valid TOML"),
        ("stars = [\n[1, 2],\n\nname = 'A ]'", "stars: its array, from line 1, is not valid TOML"),
        (f"stars = [{'[9, 9],' * 201}]", "stars: expected array of length <= 200"),
        ('name = "Typo"\nstrs = [[9, 9]]', "strs: is not a known key"),
        (STAR + "gold = {time = 9}\nbronze = {time = 5}", "bronze.time: is less than that of gold"),
        (STAR + "Stars = []", "Stars: is given twice"),
        (STAR + "start = [5, 5]", "start: the orb would be touching a wall"),
        (STAR + "walls = [{x=1, y=1, width=9}]", r"walls\[0\].height: is missing"),
        (STAR + "walls = [{x=1, y=1, widht=9}]", r"walls\[0\].widht: is not a known key"),
        (STAR + "gates = [{x=1, y=1, width=9, height=9, star=1}]", r"gates\[0\].star: there is no"),
        (STAR + "wells = [{x=1, y=1, radius=90, pull=inf}]", r"wells\[0\].pull: expected"),
        (STAR + 'palette = "teal"', "palette: 'teal' is not one of midnight, lagoon"),
        (STAR + 'name = "a\\nb"', "name: must be one line"),
        (STAR + "size = [2000, 720]", "size: is not a known key"),
        (STAR + "format = 2", "newer version"),
        (STAR + "[gold]\ntime = 5\nsteers = [[3, 0]]", "gold: a run starts with"),
        (STAR + "#" * 140_000, "over the limit of 128 KiB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_is_named(written, text, message):
    with pytest.raises(BadInputError, match=f"level.toml: .*{message}"):
        read_document(written(text))


def test_the_solver_fetches_a_key_rounds_a_wall_and_passes_a_mover_and_a_well():
    level = Level(
        start=(560, 360),
        stars=((900, 200), (400, 300)),
        walls=(Wall(700, 0, 18, 380), Wall(700, 560, 18, 160)),
        gates=(Gate(700, 380, 18, 180, star=1),),
        movers=(Mover(760, 300, 140, 18, (200, 0), 2),),
        wells=(Well(900, 520, 160, 900),),
    )
    found = solve(level)
    flight = flown(level, found.steers)
    assert (flight.ending.won, flight.ending.seconds) == (True, found.seconds)
    assert all(tick % 30 == 0 for tick, _ in found.steers)


def test_the_solver_says_when_it_finds_nothing():
    sealed = Level(stars=((900, 360),), walls=(Wall(800, 0, 18, 720),))
    assert solved(sealed) == "no winning run was found: stars[0] is walled off"
    assert "walled off" in solved(replace(sealed, walls=(), gates=(Gate(800, 0, 18, 720, 0),)))
    crushed = Level(stars=((100, 360),), movers=(Mover(560, 0, 18, 720, (700, 0), 2),))
    assert solved(crushed) == "no winning run was found"


def test_check_solves_a_level_and_doubts_its_medals(written):
    result = CliRunner().invoke(check, [str(written(STAR))])
    assert (result.exit_code, "can be won" in result.stdout) == (0, True)
    boast = Level(stars=((900, 360),), gold=Medal(0.1, ((0, 0),)))
    result = CliRunner().invoke(check, [str(written(level_as_text(boast)))])
    assert (result.exit_code, "gold.steers" in result.stdout) == (1, True)


@pytest.mark.parametrize("name", ["9", "09", "Sliding Doors", "09-sliding-doors"])
def test_a_level_is_found_by_number_or_name(name):
    assert chosen_level(name, "vector-fall") == campaign()[9]


def test_every_daily_level_is_new_and_can_be_won():
    levels = [daily_level(date(2027, 1, 1) + timedelta(day)) for day in range(8)]
    assert len({level.fingerprint() for level in levels}) == 8
    for level in levels:
        assert level.gold.steers
        assert stored_run_fault(level) is None
        assert 5 <= level.gold.time < level.bronze.time <= 30
    for kind in ("walls", "movers", "wells", "gates"):
        assert any(getattr(level, kind) for level in levels)


def test_the_daily_level_is_the_same_everywhere():
    assert daily_level(date(2027, 1, 2)).fingerprint() == "8a2375921fb27501"


def test_the_manuals_example_is_a_level(written):
    manual = (Path(__file__).parents[2] / "docs" / "vector-fall.md").read_text(encoding="utf-8")
    assert read_document(written(manual.split("```toml")[1].split("```")[0])).name == "Latch"


def test_a_route_fetches_the_key_to_a_shortcut_first():
    level = chosen_level("shortcut", "vector-fall")
    order = routes(level, 1)[0].order.tolist()
    assert order.index(level.gates[0].star) < min(map(order.index, (3, 4, 5, 6)))


def test_a_long_way_round_is_not_taken_for_a_wall():
    shelves = tuple(Wall(50 * (n % 2), 48 * n + 42, 1230, 4) for n in range(14))
    (route,) = routes(Level(start=(100, 20), stars=((640, 695),), walls=shelves), 1)
    assert 15_000 < route.legs.sum() < 60_000


def test_the_solver_stops_when_its_effort_is_spent():
    level, scant = Level(stars=((1100, 360),)), Effort(0.002)
    assert solve(level, scant) is None
    assert -0.01 < scant.left <= 0
    solve(level, ample := Effort(1.0))
    medals = with_medals(level, effort=Effort(1.0 - ample.left)).medals
    assert [bool(medal.steers) for medal in medals.values()] == [False, False, True]
