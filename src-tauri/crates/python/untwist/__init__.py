"""Solve, scan, check and scramble cubes from the 2x2 to the 7x7, the Pyraminx and the Skewb.

    >>> import untwist
    >>> print(untwist.solve("R U"))
    U' R'

A cube is a scramble, or its stickers in the order U R F D L B in any six symbols. Each function
takes the flags of the `untwist` command as keywords, with `_` for `-`, and `from_` and `as_` for
the two that Python keeps for itself. A result is a string, whose attributes are the fields of the
command's JSON. Anything that cannot be done raises `Error`, which is a `ValueError`.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from . import _photos, _untwist
from ._results import Applied, Checked, Error, Scanned, Scramble, Solution

__version__ = _untwist.__version__
__all__ = ["Applied", "Checked", "Error", "Scanned", "Scramble", "Solution"]
__all__ += ["apply", "check", "scan", "scramble", "solve"]

# Every 3x3 has a solution this short, and gets it unasked.
_USUAL_LENGTH = 20
_FEWEST_STICKERS = 24


def _plain(value: Any) -> Any:
    """What JSON has for bytes, and for NumPy's numbers and arrays."""
    if isinstance(value, bytes):
        return value.decode()
    return value.tolist() if hasattr(value, "tolist") else str(value)


_encode = json.JSONEncoder(default=_plain).encode


def _is_stickers(items: list[Any]) -> bool:
    """Whether a list is one cube's symbols, and not many cubes of one move each."""
    return len(items) >= _FEWEST_STICKERS and all(len(str(item)) == 1 for item in items)


def _request(command: str, options: dict[str, Any], **given: Any) -> str:
    fields = {name.rstrip("_"): value for name, value in options.items()}
    return _encode({**fields, **given, "command": command})


def _results(answer: Any, index: int | None = None) -> list[dict[str, Any]]:
    if not isinstance(answer, list):
        raise Error(answer["error"], index)
    return answer


def _ask(request: str, photos: list[Any] | None = None) -> list[dict[str, Any]]:
    return _results(json.loads(_untwist.answer(request, photos or [])))


def _given(kind: type[str], field: str, results: list[dict[str, Any]], is_list: bool = False) -> Any:
    """Each result as the text of one field, with all fields as its attributes."""
    given = []
    for result in results:
        given.append(kind(result[field]))
        given[-1].__dict__ = result
    return given if is_list else given[0]


def solve(cube: Any = None, to: Any = None, max_depth: int | None = None, **options: Any) -> Any:
    """The moves that solve a cube, or that take it to the cube `to`.

    It takes what `kociemba.solve` takes, also as `cubestring`, `patternstring` and `max_depth`.
    A 3x3 gets at most 20 moves. `optimal=True` proves a solution shortest, `time` shortens it for
    so many milliseconds, and `moves="R F D L B"` turns only those faces. With `count` or
    `all=True`, it gives a list of solutions.

    A list of cubes is solved on all cores, and gives a list of what each would give.
    """
    cube, to = options.pop("cubestring", cube), options.pop("patternstring", to)
    if max_depth is not None:
        options.setdefault("max_length", min(max_depth, _USUAL_LENGTH))
    is_list = options.get("count") is not None or bool(options.get("all"))
    if isinstance(cube, Iterable) and not isinstance(cube, (str, bytes)):
        cube = list(cube)
    if not isinstance(cube, list) or _is_stickers(cube):
        return _given(Solution, "solution", _ask(_request("solve", options, cube=cube, to=to)), is_list)
    requests = [_request("solve", options, cube=each, to=to) for each in cube]
    answers = enumerate(json.loads(_untwist.solve_each(requests)))
    return [_given(Solution, "solution", _results(answer, index), is_list) for index, answer in answers]


def apply(moves: Any, from_: Any = None, **options: Any) -> Any:
    """The stickers after some moves, on a solved cube or on `from_`, whose symbols are kept."""
    return _given(Applied, "facelets", _ask(_request("apply", {"from": from_, **options}, moves=moves)))


def check(cube: Any, **options: Any) -> Any:
    """The stickers of a cube, in the letters of their faces.

    If it cannot be solved, the `Error` says why, and has the likeliest `repairs`.
    """
    return _given(Checked, "facelets", _ask(_request("check", options, cube=cube)))


def scramble(**options: Any) -> Any:
    """The moves that lead to a random cube, or with `count` a list of such.

    `event="333bf"` follows the WCA's rules for an event, and a `seed` always gives the same cubes.
    """
    return _given(Scramble, "scramble", _ask(_request("scramble", options)), options.get("count") is not None)


def scan(*photos: Any, bgr: bool = False, **options: Any) -> Any:
    """The stickers of the cube that some photos show. They may also be given as one list.

    A photo is a path, the bytes of a JPEG, PNG or WebP, an open file, a Pillow image, or an array
    of bytes with the shape (height, width, 3 or 4). OpenCV's arrays need `bgr=True`.
    With `faces=True`, it gives a dictionary of what each photo shows by itself.
    """
    if len(photos) == 1 and isinstance(photos[0], (list, tuple, Iterator)) and not hasattr(photos[0], "read"):
        photos = tuple(photos[0])
    names = [_photos.name_of(photo, number) for number, photo in enumerate(photos, 1)]
    results = _ask(_request("scan", options, photos=names), [_photos.contents_of(it, bgr) for it in photos])
    return results if options.get("faces") else _given(Scanned, "facelets", results)
