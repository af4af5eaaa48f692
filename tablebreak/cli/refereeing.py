"""The commands that referee, with no display."""

from pathlib import Path
from typing import Annotated

import typer

from tablebreak.cli.options import AsJson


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
