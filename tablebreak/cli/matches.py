"""The command that sets the AI against itself."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tablebreak.cli.options import AsJson, Force, Seed, one_of

MOST_GAMES = 100_000
MOST_AIM_ERROR = 10  # degrees


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Any cue game, such as 9-ball.")],
    players: Annotated[str, typer.Option(metavar="LEVEL,LEVEL", help="Such as club,rookie.")],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 10,
    seed: Seed = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's replay in this folder.")
    ] = None,
    noise: Annotated[
        str | None,
        typer.Option(metavar="tournament", help="Give both the Computer Olympiad's errors."),
    ] = None,
    aim_error: Annotated[
        float | None,
        typer.Option(metavar="DEGREES", help="Give both this error of aim, and keep the rest."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play AI against AI, on all cores. They take turns to break."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from tablebreak.ai import LEVELS
    from tablebreak.ai.noise import NOISES, Errors
    from tablebreak.ai.player import cue_game
    from tablebreak.app.game_screen import fresh_seed
    from tablebreak.app.matches import fixtures, play_all, summary
    from tablebreak.games import GAMES
    from tablebreak.games.contract import Setup

    game = one_of(game, [name for name in GAMES if GAMES[name].most_players > 1], "GAME")
    levels = [one_of(level, LEVELS, "--players") for level in players.split(",")]
    if len(levels) != 2:
        raise typer.BadParameter("give two levels, such as club,rookie", param_hint="--players")
    if noise and not cue_game(Setup(game)).table.has_spin:
        raise typer.BadParameter("it is for snooker and pool", param_hint="--noise")
    if not 0.0 <= (aim_error or 0.0) <= MOST_AIM_ERROR:
        raise typer.BadParameter(f"give 0 to {MOST_AIM_ERROR} degrees", param_hint="--aim-error")
    errors = Errors(NOISES[one_of(noise, NOISES, "--noise")] if noise else None, aim_error)
    seed = fresh_seed() if seed is None else seed
    listed = fixtures(game, levels, games, seed, record, errors)
    if record:
        _make_room(record, [] if force else [each.record for each in listed if each.record])
    console = Console(stderr=True)
    played = track(
        play_all(listed),
        "Playing",
        games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    report = {"game": game, "players": levels, "seed": seed, **summary(list(played))}
    print(msgspec.json.encode(report).decode() if as_json else _worded(report))


def _make_room(folder: Path, files: list[Path]) -> None:
    if folder.exists() and not folder.is_dir():
        raise typer.BadParameter(f"{folder} is not a folder", param_hint="--record")
    for path in filter(Path.exists, files):
        raise typer.BadParameter(f"{path} exists; add --force to replace it", param_hint="--record")
    folder.mkdir(parents=True, exist_ok=True)


def _worded(report: dict[str, Any]) -> str:
    names = [f"{level.title()} ({seat})" for seat, level in enumerate(report["players"], 1)]
    lines = [
        f"Game {each.number}: {f'{names[each.winner - 1]} won' if each.winner else 'no winner'}, "
        f"{each.scores[0]}-{each.scores[1]} in {each.shots} shots"
        for each in report["games"]
    ]
    wins, thinking = report["wins"], report["think_seconds"]
    return "\n".join(
        [
            *lines,
            f"{names[0]} {wins[0]}, {names[1]} {wins[1]}, with seed {report['seed']}.",
            f"Thinking: {thinking['median']:.2f} s a shot, and {thinking['max']:.2f} s at most.",
        ]
    )
