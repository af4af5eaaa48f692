import json
from pathlib import Path

import pytest

from tablebreak.match.self_play import play, schedule
from tests.cli.test_commands import tablebreak
from tests.command_line import status_of


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    words = "match", "9-Ball", "--players", "Rookie, rookie", "--games", 2, "--seed", 5, "--json"
    result = tablebreak(*words)
    assert (result.returncode, result.stderr) == (0, "")
    report = json.loads(result.stdout)
    assert report["wins"] == [[game["winner"] for game in report["games"]].count(n) for n in (1, 2)]
    assert sum(report["wins"]) == 2
    assert report["think_seconds"]["max"] >= report["think_seconds"]["median"] > 0
    second = report["games"][1]
    assert second["breaker"] == 2
    assert second["scores"][second["winner"] - 1] == 1
    alone, _ = play(schedule("9-ball", ("rookie", "rookie"), 3, 5, None)[1])
    assert (alone.shots, list(alone.highest_breaks)) == (second["shots"], second["highest_breaks"])


def test_the_players_take_turns_to_break():
    seated = [
        tuple(seat.level for seat in each.setup.seats)
        for each in schedule("8-ball", ("pro", "club"), 2, 0, None)
    ]
    assert seated == [("pro", "club"), ("club", "pro")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("billiards --players club", "two levels"),
        ("billiards --players club,human", "'human' is not one of"),
        ("chess --players club,pro", "'chess' is not one of"),
        ("billiards --players club,pro --games 0", "--games"),
        ("billiards --players club,pro --noise tournament", "snooker and pool"),
        ("8-ball --players club,pro --noise loud", "not one of"),
        ("snooker --players club,pro --aim-error nan", "0 to 10 degrees"),
        ("billiards --players club,pro --record kept", "is not a folder"),
        ("billiards --players club,pro --seed 1 --record .", "add --force"),
    ],
)
def test_a_bad_match_is_refused_before_it_starts(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("kept", "billiards-club-pro-1-007.json"):
        Path(name).touch()
    assert status_of("match", *words.split()) == 2
    assert cause in capsys.readouterr().err
