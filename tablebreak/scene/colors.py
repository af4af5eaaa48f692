"""Colors are sRGB with straight alpha, each from 0 to 1."""

Color = tuple[float, float, float, float]

CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
BLACK: Color = (0.0, 0.0, 0.0, 1.0)
WHITE: Color = (1.0, 1.0, 1.0, 1.0)


def rgb(code: str, alpha: float = 1.0) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def faded(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], color[3] * opacity


def mix(a: Color, b: Color, share: float) -> Color:
    return (
        a[0] + (b[0] - a[0]) * share,
        a[1] + (b[1] - a[1]) * share,
        a[2] + (b[2] - a[2]) * share,
        a[3] + (b[3] - a[3]) * share,
    )
