import pytest

from tablebreak.errors import MachineError
from tablebreak.render.context import explain_graphics_errors

LOAD = "import pyglet.lib; pyglet.lib.load_library('absent')"


def run_as(module, code):
    with explain_graphics_errors():
        exec(code, {"__name__": module})


@pytest.mark.parametrize(
    ("module", "code", "told"),
    [
        ("pyglet.gl.lib_glx", LOAD, "OpenGL 3.3 is not available"),
        ("pyglet.gl.win32", "None.wglCreateContext", "OpenGL 3.3 is not available"),
        ("pyglet.font.freetype_lib", LOAD, "a system library is missing"),
        ("arcade.hitbox", "import absent", "the installation is damaged"),
        ("arcade.gl", "from pyglet import absent", "the installation is damaged"),
    ],
)
def test_only_a_graphics_failure_is_blamed_on_the_driver(module, code, told):
    with pytest.raises(MachineError, match=told) as raised:
        run_as(module, code)
    assert ("driver" in str(raised.value)) == ("OpenGL" in told)


def test_a_bug_is_left_to_be_logged():
    with pytest.raises(ZeroDivisionError):
        run_as("tablebreak.app.system.window", "1 / 0")
