"""A kind of shape's program, once compiled."""

from arcade.gl import Context

from tablebreak.render.programs import FIELDS_UNIT, IMAGE_UNIT, sources
from tablebreak.scene.geometry import Size
from tablebreak.scene.marks import Flock, Shape


class Shader:
    def __init__(self, ctx: Context, kind: type[Shape]) -> None:
        self.program = ctx.program(**sources(kind))  # type: ignore[arg-type]
        self.program["fields"] = FIELDS_UNIT
        self.program.set_uniform_safe("image", IMAGE_UNIT)
        self._told: dict[str, object] = {}

    def use(self, screen: Size, flock: Flock) -> None:
        """Only the uniforms that have changed are sent."""
        uniforms = {"screen": screen, "shift": flock.shift, "cue": flock.cue}
        if uniforms != self._told:
            for name, value in uniforms.items():
                if value != self._told.get(name):
                    self.program.set_uniform_safe(name, value)
            self._told = dict(uniforms)
        self.program.use()  # type: ignore[no-untyped-call]
