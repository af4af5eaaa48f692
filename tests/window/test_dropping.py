"""A file dragged onto the real window, by the X11 protocol that file managers use."""

from contextlib import closing

from Xlib import X
from Xlib.display import Display
from Xlib.protocol import event

from tablebreak.storage.replay_file import write_replay
from tests.replays import recorded


def drop(desktop, path):
    with closing(Display(desktop.display)) as display:
        atom, root = display.intern_atom, display.screen().root
        source = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        target = display.create_resource_object("window", int(desktop.xdo("getactivewindow")))
        assert target.get_full_property(atom("XdndAware"), X.AnyPropertyType)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        messages = {
            "XdndEnter": (5 << 24, atom("text/uri-list"), 0, 0),
            "XdndPosition": (0, 300 << 16 | 300, 0, atom("XdndActionCopy")),
            "XdndDrop": (0, 0, 0, 0),
        }
        for name, details in messages.items():
            data = 32, [source.id, *details]
            target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=data))

        def request():
            while display.pending_events():
                if (each := display.next_event()).type == X.SelectionRequest:
                    return each
            return None

        asked = desktop.until(request)
        listed = f"{path.as_uri()}\r\n".encode()
        asked.requestor.change_property(asked.property, asked.target, 8, listed)
        fields = "time", "requestor", "selection", "target", "property"
        answer = event.SelectionNotify(**{name: getattr(asked, name) for name in fields})
        asked.requestor.send_event(answer)
        display.sync()


def test_a_dropped_replay_opens(open_desktop, tmp_path):
    write_replay(path := tmp_path / "моя игра.json", recorded("billiards", 2))
    desktop = open_desktop()
    desktop.launch("--size", "640x360")
    drop(desktop, path)
    desktop.until(lambda: "Billiards replay" in desktop.xdo("getactivewindow", "getwindowname"))
    assert desktop.quit() == (0, "")
