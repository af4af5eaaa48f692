"""The commands that referee, with no display."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablebreak.cli.levels import named_level, solved_report
from tablebreak.cli.options import FILE, json_option
from tablebreak.errors import BadInputError, complain

if TYPE_CHECKING:
    from tablebreak.storage.documents import Document


@click.command()
@click.argument("position", type=FILE, metavar="POSITION.toml")
@json_option
def shot(position: Path, as_json: bool) -> None:
    """Play and referee the shot in a position file."""
    import msgspec

    from tablebreak.storage.shot_report import report_shot

    report = report_shot(position)
    if as_json:
        print(msgspec.json.encode(report).decode())
        return
    facts = msgspec.to_builtins(report)
    balls = facts.pop("balls")
    for section in (facts, balls):
        for name, value in section.items():
            if value or name in ("potted", "foul"):
                print(f"{name.replace('_', ' '):<10}{_as_text(value)}")


@click.command()
@click.argument("files", type=FILE, nargs=-1, required=True, metavar="FILE...")
def check(files: tuple[Path, ...]) -> None:
    """Play replays again, naming the first shot that differs. Solve levels."""
    from tablebreak.storage.documents import read_document

    status = 0
    for path in files:
        try:
            passed, finding = _checked(named_level(str(path)) or read_document(path))
        except BadInputError as error:
            complain(str(error))
            status = 2
        else:
            print(f"{path}: {finding}", flush=True)
            status = max(status, int(not passed))
    click.get_current_context().exit(status)


def _checked(document: "Document") -> tuple[bool, str]:
    from tablebreak.games.fall.level import Level
    from tablebreak.storage.positions import Position
    from tablebreak.storage.replay_check import first_difference

    if isinstance(document, Level):
        return solved_report(document)
    if isinstance(document, Position):
        return True, f"is a sound position of {document.game.name}"
    difference = first_difference(document)
    return not difference, difference or f"plays as recorded, to shot {len(document.shots)}"


def _as_text(value: object) -> str:
    match value:
        case (float(x), float(y)):
            return f"({x:.4f}, {y:.4f})"
        case [_, *_]:
            return ", ".join(map(_as_text, value))
        case dict():
            return ", ".join(f"{name}: {_as_text(each)}" for name, each in value.items() if each)
        case True:
            return "yes"
        case None | []:
            return "none"
    return str(value)
