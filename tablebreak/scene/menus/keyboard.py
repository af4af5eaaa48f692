"""The on-screen keyboard, for typing with a pointer or a gamepad."""

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import faded
from tablebreak.scene.form import modal_scene
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Scene
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_ROWS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ0", "123456789")


def keyboard_scene(text: str, beneath: Scene, viewport: Viewport, theme: Theme) -> Scene:
    """A letter's control is named "key " and the letter."""
    ui = UiLayer(viewport, theme)
    gap, key = ui.gap, ui.row_height
    pitch = key + gap
    inner = Rect.around(viewport.rect.centre, len(_ROWS[0]) * pitch - gap, 6 * pitch + gap)
    field = inner._replace(height=key)
    ui.box(field, gap, theme.page_edge, theme.accent)
    # Backward, so that a long line loses its start and not the end that is being typed.
    shown = ui.font("strong").shortened(f"{text}_"[::-1], field.width - 3 * gap)[::-1]
    ui.text(shown, (field.x + gap, field.centre[1]), "strong")
    buttons = (
        Button("done", "Done", primary=True),
        Button("key  ", "Space"),
        Button(Action.ERASE, "Erase"),
        Button(Action.BACK, "Cancel"),
    )
    ui.button_row(buttons, field._replace(y=inner.bottom - key), "centre")
    for row, letters in enumerate(_ROWS, start=1):
        for column, letter in enumerate(letters):
            rect = Rect(inner.x + column * pitch, inner.y + row * pitch + gap, key, key)
            ui.button(Button(f"key {letter}", letter), rect)
    return modal_scene(ui, inner.inset(-2 * gap), beneath, faded(theme.page_edge, 0.75))
