"""Keys on any layout, and rebinding them."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from tablebreak.app.menus.rebinding import KeyPromptScreen, KeysScreen
from tablebreak.app.system import keys, layouts
from tablebreak.app.system.gamepads import Gamepads
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.key_bindings import BINDABLE_KEYS, FIXED_KEYS, LABELS, PAGES, KeyBindings
from tests.player import Player
from tests.scene.test_layout import assert_it_fits

PLACES = "qwertyuiopasdfghjkl;zxcvbnm,./"
LAYOUTS = {
    name: dict(zip(PLACES, typed, strict=True))
    for name, typed in {
        "us": PLACES,
        "azerty": "azertyuiopqsdfghjklmwxcvbn,;:!",
        "dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
        "colemak": "qwfpgjluy;arstdhneiozxcvbkm,./",
        "russian": "йцукенгшщзфывапролджячсмитьбю.",
    }.items()
}


def tap(player, *symbols, modifiers=0):
    for symbol in symbols:
        keys.press(player.router, symbol, modifiers)
        keys.release(player.router, symbol)
        player.wait()


def rebind(player, action, symbol):
    if not isinstance(player.screen, KeysScreen):
        player.click("settings")
        player.click("keys")
    while f"bind {action}" not in {control.name for control in player.scene.controls}:
        player.click("page")
    player.click(f"bind {action}")
    tap(player, symbol)


def test_every_action_has_a_key_and_every_key_can_be_pressed():
    assert {*LABELS, *FIXED_KEYS.values()} == set(Action) - {Action.FINE_MODE}
    assert set(keys._NAMES.values()) == BINDABLE_KEYS | FIXED_KEYS.keys()


@pytest.mark.parametrize(
    ("layout", "names"),
    [
        ("us", "W A E Z Q R M"),
        ("azerty", "Z Q E W A R M"),
        ("dvorak", ", A . Z Q R M"),
        ("colemak", "W A E Z Q D M"),
        ("russian", "W A E Z Q R M"),
    ],
)
def test_the_cluster_goes_by_place_and_other_keys_by_letter(layout, names):
    bindings = KeyBindings({}, LAYOUTS[layout])
    assert [bindings.action(place) for place in "wasd"] == ["up", "left", "down", "right"]
    actions = ["up", "left", "spin", "undo", "arrange", "slow_motion", "mute"]
    assert " ".join(bindings.name(Action(each)) for each in actions) == names


@given(
    st.sampled_from(list(LAYOUTS.values())),
    st.lists(st.tuples(st.sampled_from(list(LABELS)), st.sampled_from(sorted(BINDABLE_KEYS)))),
)
def test_rebinding_only_swaps_and_never_leaves_an_action_without_a_key(layout, changes):
    bindings = KeyBindings({}, layout)
    for action, place in changes:
        displaced, names = bindings.action(place), {each: bindings.name(each) for each in LABELS}
        bindings = KeyBindings(bindings.rebound(action, place), layout)
        assert bindings.action(place) is action
        assert {each for each in LABELS if bindings.name(each) != names[each]} <= {
            action,
            displaced,
        }
    assert {bindings.action(place) for place in BINDABLE_KEYS} - {None} == set(LABELS)


def test_a_rebound_key_works_is_on_the_card_and_is_saved(player, home):
    rebind(player, Action.RESTART, key.M)
    assert "“Mute” is now N." in player.words
    player.shell.close()
    assert json.loads((home / "settings.json").read_text())["keys"] == {"restart": "m", "mute": "n"}

    again = Player()
    again.start("billiards")
    tap(again, key.N, key.F1)
    assert again.shell.settings.muted
    again.click("device")
    assert "New rack | M" in again.words
    again.shell.close()


def test_keys_and_a_gamepad_work_the_screen_and_a_reset_can_be_undone(player):
    pad = Gamepads(lambda: player.router)

    def push(*buttons):
        for button in buttons:
            pad.on_button_press(button)
            pad.on_button_release(button)
            player.wait()

    player.click("settings")
    player.click("keys")
    push("dpdown", "dpdown", "a")
    assert isinstance(player.screen, KeyPromptScreen)
    push("b")
    tap(player, key.SPACE, key.CAPSLOCK)
    assert "cannot be used" in player.words
    tap(player, key.ESCAPE)
    assert player.shell.settings.keys == {}
    tap(player, key.ENTER, key.U)
    assert player.shell.settings.keys == {"up": "u"}
    player.click("reset")
    assert player.shell.key_name(Action.UP) == "W"
    player.click("reset")
    assert player.shell.key_name(Action.UP) == "U"


def test_every_page_fits_a_small_window(player):
    player.shell.size = 360, 640
    rebind(player, Action.UP, key.PAGEDOWN)
    player.wait(10)
    picker = player.control("page")
    for _ in PAGES:
        assert_it_fits(player)
        assert player.control("page") == picker
        player.click("page")


def test_vector_fall_follows_rebound_keys():
    bindings = KeyBindings({"slow_motion": "X", "nonsense": "j", "hint": "esc"}, {})
    assert bindings.action("x", HelpTopic.FALL) is Action.RESTART
    assert bindings.name(Action.RESTART, HelpTopic.FALL) == "X"
    assert (bindings.name(Action.HINT), bindings.name(Action.BACK)) == ("H", "Esc")


def test_control_z_goes_by_its_letter(player):
    player.shell.keyboard_layout, actions = LAYOUTS["azerty"], []
    player.router.key_down = actions.append
    tap(player, key.W, key.Z, modifiers=key.MOD_ACCEL)
    assert actions == [Action.UNDO]


def test_typing_survives_a_key_with_no_symbol_and_any_rebinding(player):
    player.shell.change_settings(keys={"mute": "backspace", "help": "shift"})
    actions, player.screen.typing = [], True
    player.router.key_down = actions.append
    tap(player, None, key.LSHIFT, key.H, key.BACKSPACE)
    assert actions == [Action.ERASE]


def test_windows_names_keys_by_place():
    virtual_keys = {17: ord("Z"), 26: 0xDD}  # AZERTY's, by scan code
    characters = {ord("Z"): ord("Z"), 0xDD: 0x80000000 | ord("^")}
    user32 = SimpleNamespace(
        MapVirtualKeyW=lambda code, kind: (virtual_keys if kind == 1 else characters).get(code, 0)
    )
    assert layouts.windows_layout(user32, keymap := {}) == {"w": ord("Z"), "[": ord("^")}
    assert keymap == {ord("Z"): key.W, 0xDD: key.BRACKETLEFT}


def test_macos_names_keys_by_place():
    def translate(table, code, *others):
        others[-1][0] = ord("z") if code == 0x0D else 0

    carbon = SimpleNamespace(
        TISCopyCurrentASCIICapableKeyboardLayoutInputSource=lambda: 1,
        TISGetInputSourceProperty=lambda *_: 2,
        CFDataGetBytePtr=lambda _: 3,
        LMGetKbdType=lambda: 40,
        UCKeyTranslate=translate,
        CFRelease=lambda _: None,
        layout_property=None,
    )
    typed = layouts.mac_layout(carbon, keymap := {})
    assert typed["w"] == ord("z")
    assert (keymap[0x0D], keymap[0x2E], keymap[0x32]) == (key.W, key.M, key.GRAVE)
    assert len(set(keymap.values())) == 47
