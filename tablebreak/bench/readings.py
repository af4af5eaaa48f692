"""A benchmark result with its goal, and the table that prints them."""

import time
from collections.abc import Callable
from itertools import groupby

from msgspec import Struct
from rich.table import Table

from tablebreak.scene.geometry import Size


class Reading(Struct, frozen=True, omit_defaults=True):
    subject: str
    quantity: str
    value: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def size_name(size: Size) -> str:
    return "{}x{}".format(*size)


def seconds_for(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def as_table(readings: list[Reading], machine: str) -> Table:
    table = Table("Subject", "Readings", caption=machine, box=None)
    for subject, group in groupby(readings, lambda reading: reading.subject):
        table.add_row(subject, ", ".join(map(_formatted, group)))
    return table


def _formatted(reading: Reading) -> str:
    value = f"{reading.value:,.0f}" if reading.value >= 100 else f"{reading.value:.3g}"
    text = f"{value} {reading.quantity}"
    if reading.missed:
        return f"[red]{text} (misses {reading.at_most or reading.at_least:,g})[/]"
    return text
