"""H.264 and AAC, as browsers want them."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.filter import Graph
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from tablebreak.audio.synthesis import RATE, Wave
from tablebreak.capture.ffmpeg_filters import source, to_video_frame
from tablebreak.capture.film import Film
from tablebreak.capture.offscreen import Pixels

# On a mostly still picture the faster presets save little time, and their files are four times
# the size. Nothing here cuts or fades, so x264 need not search for either, nor look far ahead.
_X264 = {
    "preset": "veryfast",
    "crf": "18",
    "x264-params": "rc-lookahead=4:b-adapt=0:weightp=0:scenecut=0",
}
_THREADS = 3  # enough to keep up with the drawing. Each holds frames of its own.


def write(film: Film, path: Path) -> None:
    """The film's width and height must be even."""
    graph = Graph()
    graph.threads = 1  # the encoder has the other cores
    graph.link_nodes(
        source(graph, film.viewport.size, "rgba", film.fps),
        graph.add("vflip"),
        graph.add("scale", "out_color_matrix=bt709:out_range=tv"),
        graph.add("format", "yuv420p"),
        graph.add("buffersink"),
    ).configure()
    # The prefix keeps a colon in the name from being read as a protocol.
    with av.open(f"file:{path}", "w", "mp4", container_options={"movflags": "+faststart"}) as file:
        video = file.add_stream("libx264", film.fps, _X264)
        encoder = video.codec_context
        encoder.width, encoder.height = film.viewport.size
        encoder.pix_fmt, encoder.thread_type, encoder.thread_count = "yuv420p", "FRAME", _THREADS
        encoder.colorspace, encoder.color_range = Colorspace.ITU709, ColorRange.MPEG
        encoder.color_primaries, encoder.color_trc = ColorPrimaries.BT709, ColorTrc.IEC61966_2_1
        audio = file.add_stream(
            "aac", RATE, {"aac_coder": "fast"}, layout="stereo", bit_rate=160_000
        )

        def encode(frames: range, pixels: Pixels, sounds: list[Wave]) -> None:
            graph.vpush(to_video_frame(pixels, frames.start))
            picture = graph.vpull()
            for frame, samples in zip(frames, sounds, strict=True):
                picture.pts = frame
                file.mux(video.encode(picture))
                file.mux(audio.encode(_audio_frame(samples, frame * RATE // film.fps)))

        # One picture is converted and encoded while the next is drawn. None is queued behind it,
        # because FFmpeg crashes if it is asked to write again after a failure.
        soundtrack = film.soundtrack()
        with ThreadPoolExecutor(1) as encoding:
            previous = encoding.submit(file.start_encoding)
            for frames, pixels in film.pictures():
                sounds = list(islice(soundtrack, len(frames)))
                previous.result()
                previous = encoding.submit(encode, frames, pixels, sounds)
            previous.result()
        file.mux(video.encode())
        file.mux(audio.encode())


def _audio_frame(samples: Wave, position: int) -> av.AudioFrame:
    planes = np.ascontiguousarray(samples.T, np.float32)
    sound = av.AudioFrame.from_ndarray(planes, "fltp", "stereo")
    sound.sample_rate, sound.time_base, sound.pts = RATE, Fraction(1, RATE), position
    return sound
