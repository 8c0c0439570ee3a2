"""The forms that a photo may have, as the extension module takes them."""

from __future__ import annotations

import os
from typing import Any


def name_of(photo: Any, number: int) -> str:
    """A file's path, or else what an error calls the photo."""
    return os.fsdecode(photo) if isinstance(photo, (str, os.PathLike)) else f"photo {number}"


def contents_of(photo: Any, bgr: bool) -> tuple[bytes, tuple[int, int] | None] | None:
    """The bytes, with the width and the channels if they are pixels. A file has none."""
    if isinstance(photo, (str, os.PathLike)):
        return None
    if hasattr(photo, "convert"):
        return photo.convert("RGB").tobytes(), (photo.width, 3)
    view = memoryview(photo.read() if hasattr(photo, "read") else photo)
    shape = view.shape or ()
    if len(shape) == 1:
        return view.tobytes(), None
    # Without channels it is refused, with the reason.
    if len(shape) != 3 or view.format != "B" or shape[2] not in (3, 4):
        return b"", (0, 0)
    _, width, channels = shape
    pixels = bytearray(view.tobytes())
    if bgr:
        pixels[0::channels], pixels[2::channels] = pixels[2::channels], pixels[0::channels]
    return bytes(pixels), (width, channels)
