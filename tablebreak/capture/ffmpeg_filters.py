"""Handing pixels to FFmpeg's filters."""

from fractions import Fraction

import av
from av.filter import Graph
from av.filter.context import FilterContext

from tablebreak.capture.offscreen import Pixels
from tablebreak.scene.geometry import Size


def source(graph: Graph, size: Size, layout: str, fps: int) -> FilterContext:
    """Add the input node of a filter graph."""
    return graph.add_buffer(
        width=size[0], height=size[1], format=av.VideoFormat(layout), time_base=Fraction(1, fps)
    )


def to_video_frame(pixels: Pixels, number: int) -> av.VideoFrame:
    """An "rgba" frame that shares the memory of `pixels`, and so is still upside down."""
    frame = av.VideoFrame.from_numpy_buffer(pixels, "rgba")
    frame.pts = number
    return frame
