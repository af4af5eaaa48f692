"""The settings panel. Every change takes effect, and is saved, at once."""

from typing import get_args

from tablebreak.app.menus.rebinding import KeysScreen
from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.games.seats import AI_LEVELS
from tablebreak.scene.actions import Action
from tablebreak.scene.easing import clamp
from tablebreak.scene.form import Form, Slider, Switch
from tablebreak.scene.widgets import Button
from tablebreak.storage.display_settings import ClothColor
from tablebreak.storage.settings import GuideLength

AI_LEVEL_PICKER = Choices("Opponent level", {level: level.title() for level in AI_LEVELS})
_PICKERS = {
    "opponent": AI_LEVEL_PICKER,
    "guide": Choices("Guide length", {length: length.title() for length in get_args(GuideLength)}),
    "cloth": Choices("Cloth color", {color: color.title() for color in get_args(ClothColor)}),
    "interface_scale": Choices(
        "Interface scale", {scale: f"{scale:.0%}" for scale in (0.85, 1.0, 1.25, 1.5)}
    ),
}
_SWITCHES = {
    "real_stroke": "Real stroke",
    "ball_values": "Color-blind markings",
    "reduced_motion": "Reduced motion",
    "fullscreen": "Fullscreen",
    "muted": "Mute",
}


class SettingsScreen(PanelScreen):
    def form(self) -> Form:
        settings = self.shell.settings
        rows = (
            *(options.row(name, getattr(settings, name)) for name, options in _PICKERS.items()),
            *(Switch(name, label, getattr(settings, name)) for name, label in _SWITCHES.items()),
            Slider("volume", "Volume", settings.volume),
        )
        buttons = Button("keys", "Keys"), Button(Action.BACK, "Done", primary=True)
        return Form("Settings", rows=rows, buttons=buttons)

    def activate(self, control: str) -> None:
        if control == "keys":
            self.shell.push(KeysScreen(self.shell))
        else:
            super().activate(control)

    def adjust(self, control: str, steps: int) -> None:
        value = getattr(self.shell.settings, control)
        if control in _PICKERS:
            value = _PICKERS[control].stepped(value, steps)
        elif control in _SWITCHES:
            value = not value
        else:
            value = clamp(round(value + 0.05 * steps, 2))
        self.shell.change_settings(**{control: value})
        if control == "real_stroke" and value:
            self.shell.notices.say("In snooker and pool, draw the cue back and push it through.")
        if control == "opponent" and not self.shell.screens[0].navigable:
            self.shell.notices.say("That applies from the next rack.")

    def slide(self, control: str, share: float, *, released: bool) -> None:
        if control != "volume":
            super().slide(control, share, released=released)
        elif (volume := round(share * 20) / 20) != self.shell.settings.volume:
            self.shell.change_settings(volume=volume)
