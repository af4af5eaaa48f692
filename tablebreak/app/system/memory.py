"""Keeping the window's process small and its frames even."""

import ctypes
import gc
import platform
import sys

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h


def tune_memory() -> None:
    """Call once the libraries are loaded."""
    # The objects made so far live on, and scanning them for garbage would stall a frame.
    gc.freeze()
    gc.set_threshold(2000)
    # A software renderer's framebuffers come from malloc. Left to itself glibc soon puts them on
    # the heap, where each one that is dropped leaves a hole: over 100 MB in all at 1080p.
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**20)
