"""Flags for the games' own options, made from what each game says of them."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from tablebreak.games.options import GameOptions


class CommandWithGameOptions(click.Command):
    """The flags are added only when they are needed, since the games are slow to import."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*_flags(), *super().get_params(ctx)]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from tablebreak.games import GAMES

        formatter.write_paragraph()
        formatter.write_text(f"The games are {', '.join(GAMES)}.")


def with_flags(game: str, options: "GameOptions", flags: Mapping[str, Any]) -> "GameOptions":
    """`options`, changed by the flags that were given. Raises click.BadParameter."""
    import msgspec

    from tablebreak.games.options import menu_options

    known = menu_options(type(options))
    for name, value in flags.items():
        if value is None:
            continue
        if name not in known:
            raise click.BadParameter(f"{game} has no such option", param_hint=_flag(name))
        try:
            fields = msgspec.to_builtins(options) | {name: value}
            options = msgspec.convert(fields, type(options), strict=False)
        except msgspec.ValidationError as error:
            # The game's own check gives a sentence. A wrong type or choice gives none.
            fault = (
                error.__cause__
                or f"'{value}' is not one of {', '.join(map(str, known[name].choices))}"
            )
            raise click.BadParameter(
                str(fault).removeprefix(f"{name}: "), param_hint=_flag(name)
            ) from None
    return options


@cache
def _flags() -> list[click.Parameter]:
    from tablebreak.games import GAMES
    from tablebreak.games.options import ON_OFF, menu_options

    owners = {name: menu_options(game.options_type) for name, game in GAMES.items()}
    flags: list[click.Parameter] = []
    for name, option in {key: each for own in owners.values() for key, each in own.items()}.items():
        text = f"{option.help} For {', '.join(game for game in owners if name in owners[game])}."
        flag = _flag(name)
        if option.choices == ON_OFF:
            flags.append(click.Option([f"{flag}/--no-{flag[2:]}"], default=None, help=text))
        else:
            kind = type(next(iter(option.choices)))
            flags.append(
                click.Option([flag], type=kind, metavar="N" if kind is int else None, help=text)
            )
    return flags


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
