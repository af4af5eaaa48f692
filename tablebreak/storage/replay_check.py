"""Playing a replay again with today's physics and rules, to see if it comes out as recorded."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tablebreak.storage.replay import AnyReplay


def first_difference(replay: AnyReplay) -> str | None:
    """Names the first shot that differs, and how."""
    game, shots = replay.game, 0
    for index, step in enumerate(replay.steps):
        is_shot = game.is_shot(step.command)
        shots += is_shot
        now = game.apply(replay.checkpoint(index).state, step.command)
        if now != step.after.state and (how := next(_differences(step.after.state, now), None)):
            what = f"shot {shots}" if is_shot else f"the lead-up to shot {shots + 1}"
            return f"{what} differs: {how}"
    return None


def _differences(then: Any, now: Any, name: str = "") -> Iterator[str]:
    if isinstance(then, Struct) and type(then) is type(now):
        for field in then.__struct_fields__:
            yield from _differences(getattr(then, field), getattr(now, field), f"{name}.{field}")
    elif isinstance(then, tuple) and isinstance(now, tuple) and len(then) == len(now):
        for index, (early, late) in enumerate(zip(then, now, strict=True)):
            yield from _differences(early, late, f"{name}[{index}]")
    elif then != now and not _last_digits(then, now):
        yield f"{name.lstrip('.')} was recorded as {then} and is now {now}"


def _last_digits(then: Any, now: Any) -> bool:
    """Another system's mathematics library may round the other way."""
    return (
        isinstance(then, float) and isinstance(now, float) and math.isclose(then, now, abs_tol=1e-9)
    )
