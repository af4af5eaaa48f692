"""Keyboard layouts.

pyglet names a key for what it types, which on many layouts is nothing that it knows. Here it is
made to name each key for its place, by what a US keyboard has there, and the system is asked what
each place types.
"""

import ctypes
import sys
from functools import cache
from typing import Any

from tablebreak.scene.key_bindings import Layout

_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
_BY_SCAN_CODE = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_BY_X11_CODE = {code + 8: key for code, key in _BY_SCAN_CODE.items()}
_MAC_ORDER = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"  # spaces are other keys
_BY_MAC_CODE = {code: key for code, key in enumerate(_MAC_ORDER) if key != " "}
_X11_DEAD_KEYS = {0xFE50: "`", 0xFE51: "\xb4", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}
_XKB_CORE_KEYBOARD = 0x100
_SCAN_CODE_TO_VIRTUAL_KEY, _VIRTUAL_KEY_TO_CHARACTER = 1, 2  # for MapVirtualKeyW
_KEY_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1  # for UCKeyTranslate


def x11_symbol(key_code: int) -> int | None:
    """The symbol of a key's place, if it is one that layouts change."""
    return ord(_BY_X11_CODE[key_code]) if key_code in _BY_X11_CODE else None


def follow_layout(window: Any) -> Layout:
    """Returns the layout in use. On Windows and macOS it also corrects pyglet's table of keys."""
    if sys.platform == "win32":
        from pyglet.libs.win32 import _user32, winkey

        typed = windows_layout(_user32, winkey.keymap)
    elif sys.platform == "darwin":
        from pyglet.libs.darwin import quartzkey

        typed = mac_layout(_carbon(), quartzkey.keymap)
    else:
        typed = _x11_layout(window.display._display)
    return {key: chr(code).lower() for key, code in typed.items() if chr(code).isprintable()}


def _x11_layout(display: Any) -> dict[str, int]:
    from pyglet.libs.x11 import xlib

    library: Any = xlib._lib
    state = (ctypes.c_ubyte * 32)()  # an XkbStateRec, which begins with the layout's number
    library.XkbGetState(display, _XKB_CORE_KEYBOARD, state)
    typed = {}
    for code, key in _BY_X11_CODE.items():
        symbol = library.XkbKeycodeToKeysym(display, code, state[0], 0)
        if symbol in _X11_DEAD_KEYS:
            typed[key] = ord(_X11_DEAD_KEYS[symbol])
        elif symbol < 0x100:  # these are Latin-1
            typed[key] = symbol
    return typed


def windows_layout(user32: Any, keymap: dict[int, int]) -> dict[str, int]:
    """`keymap` is pyglet's, by virtual key. Each layout puts those in its own places."""
    typed = {}
    for code, key in _BY_SCAN_CODE.items():
        if virtual_key := user32.MapVirtualKeyW(code, _SCAN_CODE_TO_VIRTUAL_KEY):
            keymap[virtual_key] = ord(key)
            character = user32.MapVirtualKeyW(virtual_key, _VIRTUAL_KEY_TO_CHARACTER)
            typed[key] = character & 0xFFFF  # the top bit marks a dead key
    return typed


def mac_layout(carbon: Any, keymap: dict[int, int]) -> dict[str, int]:
    """`keymap` is pyglet's, by key code. It lacks the keys that type."""
    keymap.update({code: ord(key) for code, key in _BY_MAC_CODE.items()})
    pointer, typed = ctypes.c_void_p, {}
    source = pointer(carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource())
    if not source:
        return {}
    if data := carbon.TISGetInputSourceProperty(source, carbon.layout_property):
        table, keyboard = pointer(carbon.CFDataGetBytePtr(pointer(data))), carbon.LMGetKbdType()
        for code, key in _BY_MAC_CODE.items():
            text, state, length = (ctypes.c_uint16 * 4)(), ctypes.c_uint32(), ctypes.c_ulong()
            stroke = code, _KEY_ACTION_DISPLAY, 0, keyboard, _NO_DEAD_KEYS, ctypes.byref(state)
            carbon.UCKeyTranslate(table, *stroke, ctypes.c_ulong(4), ctypes.byref(length), text)
            typed[key] = text[0]
    carbon.CFRelease(source)
    return typed


@cache
def _carbon() -> Any:
    carbon: Any = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource.restype = ctypes.c_void_p
    carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = ctypes.c_void_p
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    carbon.layout_property = ctypes.c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    return carbon
