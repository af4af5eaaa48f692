"""The frame scenarios. Each sets its screen up, and then yields once for every frame."""

from collections.abc import Callable, Iterator
from functools import partial

from tablebreak.app.input_router import InputRouter
from tablebreak.bench import coach, cue, fall
from tablebreak.bench.menus import browsing
from tablebreak.bench.replays import browsing_replays, watching
from tablebreak.scene.actions import Action
from tablebreak.scene.menus.main_menu import options_control

Scenario = Callable[[InputRouter], Iterator[None]]

SCENARIOS: dict[str, Scenario] = {
    "menu": partial(browsing, None),
    "a game's options": partial(browsing, options_control("snooker")),
    "settings": partial(browsing, "settings"),
    "controls": partial(browsing, Action.HELP),
    "statistics": partial(browsing, "statistics"),
    "practice": partial(browsing, "drills"),
    "pause": cue.paused,
    "replay list": browsing_replays,
    "viewer": watching,
    "viewer, with trails": partial(watching, trails=True),
    "review": coach.reviewing,
    "table-break, aiming": partial(cue.aiming, "table-break"),
    "table-break, the break": partial(cue.the_break, "table-break"),
    "table-break, the AI's reply": partial(cue.against_the_ai, "table-break"),
    "billiards, aiming": partial(cue.aiming, "billiards"),
    "billiards, the break": partial(cue.the_break, "billiards"),
    "vector-fall, a round": fall.a_round,
    "vector-fall, the last level": fall.last_level,
    "vector-fall, 120 stars and 80 walls": fall.large_level,
    "vector-fall, choosing a level": partial(browsing, options_control("vector-fall")),
    "vector-fall, editing": fall.editing,
    "snooker, ball in hand": partial(cue.carrying_a_ball, arranging=False),
    "snooker, aiming": partial(cue.aiming_with_spin, "snooker"),
    "snooker, the break": partial(cue.the_break, "snooker"),
    "snooker, arranging": partial(cue.carrying_a_ball, arranging=True),
    "8-ball, aiming": partial(cue.aiming_with_spin, "8-ball"),
    "8-ball, aiming at the pack": partial(cue.aiming_at_the_pack, "8-ball"),
    "8-ball, aiming with a hint": coach.aiming_with_a_hint,
    "8-ball, the break": partial(cue.the_break, "8-ball"),
    "9-ball, by pointer": cue.by_pointer,
    "9-ball, setting spin": cue.setting_spin,
    "9-ball, the AI's reply": partial(cue.against_the_ai, "9-ball"),
    "a drill": cue.a_drill,
}
