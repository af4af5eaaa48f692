"""A GIF with one palette and a fixed dither, so that only what moves is stored again."""

from collections import Counter
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.filter import Graph

from tablebreak.capture.ffmpeg_filters import source, to_video_frame
from tablebreak.capture.film import Film
from tablebreak.capture.offscreen import offscreen

_SAMPLES = 8  # frames from which the palette is chosen


def write(film: Film, path: Path) -> None:
    graph = Graph()
    pictures = source(graph, film.viewport.size, "rgba", film.fps)
    palette = source(graph, (16, 16), "bgra", film.fps)
    quantiser = graph.add(
        "paletteuse", "dither=bayer:bayer_scale=4:diff_mode=rectangle:alpha_threshold=0"
    )
    palette.link_to(quantiser, 0, 1)
    graph.link_nodes(pictures, graph.add("vflip"), quantiser, graph.add("buffersink")).configure()
    palette.push(_palette(film))
    palette.push(None)

    with av.open(f"file:{path}", "w", "gif", container_options={"loop": "0"}) as file:
        video = file.add_stream("gif", film.fps)
        video.width, video.height = film.viewport.size
        video.pix_fmt = "pal8"
        for frames, pixels in film.looping_pictures():
            pictures.push(to_video_frame(pixels, frames.start))
            for packet in video.encode(graph.vpull()):
                packet.duration = len(frames)
                file.mux(packet)


def _palette(film: Film) -> av.VideoFrame:
    """Choose 256 colors. Area is weighted weakly, or the cloth would leave none for the balls."""
    areas: Counter[Any] = Counter()
    for frame in {sample * (film.length - 1) // (_SAMPLES - 1) for sample in range(_SAMPLES)}:
        picture = offscreen().render_image(film.scene(frame))
        counted = picture.getcolors(picture.width * picture.height) or []
        areas.update({color: area for area, color in counted})
    weights = (np.array(list(areas.values())) ** 0.3).round().astype(int)
    colors = np.array(list(areas), np.uint8).repeat(weights, axis=0)
    swatch = av.VideoFrame.from_ndarray(
        np.resize(colors, (len(colors) // 256 + 1, 256, 3)), "rgb24"
    )
    graph = Graph()
    graph.link_nodes(
        source(graph, (swatch.width, swatch.height), "rgb24", film.fps),
        graph.add("palettegen"),
        graph.add("buffersink"),
    ).configure()
    graph.vpush(swatch)
    graph.vpush(None)
    palette = graph.vpull()
    palette.pts = 0
    return palette
