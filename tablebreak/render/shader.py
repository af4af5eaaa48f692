"""A kind of shape's program, once compiled."""

from arcade.gl import Context

from tablebreak.render.programs import FIELDS_UNIT, IMAGE_UNIT, sources
from tablebreak.scene.geometry import Size
from tablebreak.scene.shapes import Shape, ShapeBatch

_UNIFORMS = "screen", "shift", "cue"


class Shader:
    def __init__(self, ctx: Context, kind: type[Shape]) -> None:
        self.program = ctx.program(**sources(kind))  # type: ignore[arg-type]
        self.program["fields"] = FIELDS_UNIT
        self.program.set_uniform_safe("image", IMAGE_UNIT)
        self._told: tuple[object, ...] = (None,) * len(_UNIFORMS)

    def use(self, screen: Size, shape_batch: ShapeBatch) -> None:
        """Only the uniforms that have changed are sent."""
        if (values := (screen, shape_batch.shift, shape_batch.cue)) != self._told:
            for name, value, told in zip(_UNIFORMS, values, self._told, strict=True):
                if value != told:
                    self.program.set_uniform_safe(name, value)
            self._told = values
        self.program.use()  # type: ignore[no-untyped-call]
