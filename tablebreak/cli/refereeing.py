"""The commands that referee, with no display."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablebreak.cli.options import AsJson
from tablebreak.errors import BadInputError, complain

if TYPE_CHECKING:
    from tablebreak.history.documents import Document


def shot(
    position: Annotated[Path, typer.Argument(metavar="POSITION.toml", help="With a shot in it.")],
    as_json: AsJson = False,
) -> None:
    """Play and referee the shot in a position file."""
    import msgspec

    from tablebreak.history.shot_report import report_shot

    report = report_shot(position)
    if as_json:
        print(msgspec.json.encode(report).decode())
        return
    facts = msgspec.to_builtins(report)
    balls = facts.pop("balls")
    for section in (facts, balls):
        for name, value in section.items():
            if value or name in ("potted", "foul"):
                print(f"{name.replace('_', ' '):<10}{_plainly(value)}")


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Replays.")],
) -> None:
    """Play each replay again, and name the first shot that does not come out as recorded."""
    from tablebreak.history.documents import read_document

    status = 0
    for path in files:
        try:
            passed, finding = _checked(read_document(path))
        except BadInputError as error:
            complain(str(error))
            status = 2
        else:
            print(f"{path}: {finding}", flush=True)
            status = max(status, int(not passed))
    raise typer.Exit(status)


def _checked(document: "Document") -> tuple[bool, str]:
    from tablebreak.history.checking import first_difference
    from tablebreak.history.positions import Position

    if isinstance(document, Position):
        return True, f"is a sound position of {document.game.name}"
    difference = first_difference(document)
    return not difference, difference or f"plays as recorded, to shot {len(document.shots)}"


def _plainly(value: object) -> str:
    match value:
        case (float(x), float(y)):
            return f"({x:.4f}, {y:.4f})"
        case [_, *_]:
            return ", ".join(map(_plainly, value))
        case dict():
            return ", ".join(f"{name}: {_plainly(each)}" for name, each in value.items() if each)
        case True:
            return "yes"
        case None | []:
            return "none"
    return str(value)
