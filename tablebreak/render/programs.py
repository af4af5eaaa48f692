"""The GLSL program of each kind of shape."""

import re
from importlib.resources import files
from typing import get_args, get_type_hints

from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Shape

FIELDS_UNIT, IMAGE_UNIT = 1, 2  # texture units
MAX_FLOATS = 40  # in the fields of one shape

_SHADERS = files("tablebreak.shaders")
_GLSL_TYPES = {1: "float", 2: "vec2", 3: "vec3", 4: "vec4"}


def field_sizes(kind: type[Shape]) -> dict[str, int]:
    """How many floats each field of a shape holds."""
    hints = get_type_hints(kind)
    return {
        name: 4 if hints[name] is Rect else len(get_args(hints[name])) or 1
        for name in kind.__struct_fields__
    }


def sources(kind: type[Shape]) -> dict[str, str]:
    """The GLSL of the three stages. The geometry stage passes on the shape's fields by name."""
    outputs, copies, offset = [], [], 0
    for name, size in field_sizes(kind).items():
        outputs.append(f"flat out {_GLSL_TYPES[size]} {name};")
        parts = ", ".join(f"field({offset + part})" for part in range(size))
        copies.append(f"{name} = {_GLSL_TYPES[size]}({parts});")
        offset += size
    geometry = _read("sprite.geom").replace("// {outputs}", "\n".join(outputs))
    file_name = re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
    return {
        "vertex_shader": _read("sprite.vert"),
        "geometry_shader": geometry.replace("// {copies}", "\n".join(copies)),
        "fragment_shader": _read(f"{file_name}.frag"),
    }


def _read(name: str) -> str:
    """Includes may nest, which Arcade's own do not. A file guards itself against a second copy."""
    text = _SHADERS.joinpath(name).read_text(encoding="utf-8")
    return re.sub(r'^#include "(.+)"$', lambda found: _read(found[1]), text, flags=re.MULTILINE)
