"""Hypothesis strategies that spoil a good file. TABLEBREAK_EXAMPLES sets how many are tried."""

import copy
import json
import os
from functools import reduce
from operator import getitem

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

seeded = settings(
    max_examples=int(os.environ.get("TABLEBREAK_EXAMPLES", 8)),
    derandomize=True,
    database=None,
    phases=[Phase.generate],  # a change or two needs no shrinking, which takes minutes here
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
_NUMBERS = -1, 0, 1, 2, 3, 15, 2**31, 10**30, 10**400, -0.0, 5e-324, 1e-9, 0.5, 1e308, -1e308
_WORDS = "", " ", "a\nb", "球\u202e\0", "x" * 5000, "../x", "human", "none", "ai", "red", "snooker"
_OTHERS = None, True, False, float("nan"), float("inf"), [], [0], [[]], {}, {"a\nb": 1}


def as_toml(value, top=True):
    if isinstance(value, dict):
        pairs = [
            f"{json.dumps(key)} = {as_toml(each, False)}"
            for key, each in value.items()
            if each is not None
        ]
        return "\n".join(pairs) if top else "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return f"[{', '.join(as_toml(each, False) for each in value)}]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def spoiled(good, write=json.dumps):
    """Bytes: mostly `good`, a plain value, with a change or two that its syntax survives."""
    reworded = _reworded(good).map(lambda value: write(value).encode())
    others = st.binary() | _torn(write(good).encode())
    return st.integers(0, 4).flatmap(lambda lot: reworded if lot < 4 else others)


@st.composite
def _torn(draw, data):
    start = draw(st.integers(0, len(data)))
    lost = draw(st.sampled_from([0, 1, 2, 20, len(data)]))
    return data[:start] + draw(st.binary(max_size=3)) + data[start + lost :]


@st.composite
def _reworded(draw, good):
    value, rng = copy.deepcopy(good), draw(st.randoms(use_true_random=True))
    for _ in range(rng.choice([1, 1, 2])):
        *way, key = rng.choice(list(_places(value, rng)))
        holder = reduce(getitem, way, value)
        how, old = rng.randrange(8), holder[key]
        if how == 0:
            del holder[key]
        elif how == 1:
            holder[key] = copy.deepcopy(rng.choice(_OTHERS + _WORDS + _NUMBERS))
        elif how == 2 and isinstance(holder, dict):
            holder[rng.choice(_WORDS)] = holder.pop(key)
        else:
            holder[key] = _like(old, rng)
    return value


def _places(value, rng, way=()):
    """Every key, but only a few entries of each list."""
    keys = value if isinstance(value, dict) else rng.sample(range(len(value)), min(len(value), 3))
    for key in keys:
        yield *way, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key], rng, (*way, key))


def _like(old, rng):
    """Of the same type, so that it gets past the first checks."""
    match old:
        case bool():
            return not old
        case int() | float():
            near = (old + 1, old - 1, -old, 2 * old) if abs(old) < 1e300 else ()
            return rng.choice(_NUMBERS + 3 * near)
        case str():
            return rng.choice((*_WORDS, old.upper()))
        case list():
            return copy.deepcopy(rng.choice([old[::-1], old[1:], old + old[-1:], []]))
    return rng.choice([None, 0, 1, [0.5, 0.5]])
