"""The command that sets the AI against itself."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from tablebreak.cli.game_options import CommandWithGameOptions, with_flags
from tablebreak.cli.options import FILE, force_option, json_option, one_of, seed_option
from tablebreak.errors import complain

MAX_GAMES = 100_000
MAX_AIM_ERROR = 10  # degrees


@click.command(cls=CommandWithGameOptions)
@click.argument("game")
@click.option("--players", required=True, metavar="LEVEL,LEVEL", help="Such as club,rookie.")
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=10, metavar="N", help="How many to play."
)
@seed_option
@click.option("--record", type=FILE, metavar="DIR", help="Keep each game's replay in this folder.")
@click.option("--noise", metavar="tournament", help="Give both the Computer Olympiad's errors.")
@click.option(
    "--aim-error",
    type=float,
    metavar="DEGREES",
    help="Give both this error of aim, and keep the rest.",
)
@force_option
@json_option
def match(
    game: str,
    players: str,
    games: int,
    seed: int | None,
    record: Path | None,
    noise: str | None,
    aim_error: float | None,
    force: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Play AI against AI, on all cores. They take turns to break."""
    import json

    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from tablebreak.ai import LEVELS
    from tablebreak.ai.noise import NOISES, NoiseOverride
    from tablebreak.games import CUE_GAMES, REGULATION_GAMES
    from tablebreak.games.contract import fresh_seed
    from tablebreak.match.self_play import play_all, schedule, summary

    game = one_of(game, CUE_GAMES, "GAME")
    levels = [one_of(level, LEVELS, "--players") for level in players.split(",")]
    if len(levels) != 2:
        raise click.BadParameter("give two levels, such as club,rookie", param_hint="--players")
    if noise and game not in REGULATION_GAMES:
        raise click.BadParameter("it is for snooker and pool", param_hint="--noise")
    if not 0.0 <= (aim_error or 0.0) <= MAX_AIM_ERROR:
        raise click.BadParameter(f"give 0 to {MAX_AIM_ERROR} degrees", param_hint="--aim-error")
    errors = NoiseOverride(NOISES[one_of(noise, NOISES, "--noise")] if noise else None, aim_error)
    options = with_flags(game, CUE_GAMES[game].options_type(), flags)
    seed = fresh_seed() if seed is None else seed
    listed = schedule(game, levels, games, seed, record, errors, options)
    if record:
        _prepare_folder(record, [] if force else [each.record for each in listed if each.record])
    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    played = []
    try:
        with closing(play_all(listed)) as results, bar:
            for result in bar.track(results, games, description="Playing"):
                played.append(result)
    except KeyboardInterrupt:
        complain(f"stopped after {len(played)} of {games} games")
        raise
    finally:  # however it ends, the finished games are reported
        if played:
            report = {"game": game, "players": levels, "seed": seed, **summary(played)}
            # Unlike msgspec, `json` can write the name of a folder that is not valid Unicode.
            print(json.dumps(msgspec.to_builtins(report)) if as_json else _as_text(report))


def _prepare_folder(folder: Path, files: list[Path]) -> None:
    if folder.exists() and not folder.is_dir():
        raise click.BadParameter(f"{folder} is not a folder", param_hint="--record")
    for path in filter(Path.exists, files):
        raise click.BadParameter(f"{path} exists; add --force to replace it", param_hint="--record")
    folder.mkdir(parents=True, exist_ok=True)


def _as_text(report: dict[str, Any]) -> str:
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
