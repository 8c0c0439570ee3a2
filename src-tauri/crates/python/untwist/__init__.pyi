import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypedDict, overload

from typing_extensions import TypeAlias, Unpack

from ._results import Applied as Applied
from ._results import Checked as Checked
from ._results import Error as Error
from ._results import Scanned as Scanned
from ._results import Scramble as Scramble
from ._results import Solution as Solution

__version__: str
__all__ = ["Applied", "Checked", "Error", "Scanned", "Scramble", "Solution"]
__all__ += ["apply", "check", "scan", "scramble", "solve"]

# The last is for arrays, Pillow's images and open files.
_Photo: TypeAlias = str | os.PathLike[str] | bytes | Any

class _Which(TypedDict, total=False):
    size: int
    puzzle: str

class _Reading(_Which, total=False):
    as_: Literal["facelets", "scramble"]

class _Solving(_Reading, total=False):
    method: Literal["beginner", "cfop", "cfop2"]
    first: str
    goal: str
    moves: str | Sequence[str]
    metric: Literal["htm", "qtm", "stm"]
    words: bool
    max_length: int
    time: int
    optimal: bool
    fixed_corner: Literal["dbl", "ufl"]
    memory: int | str
    threads: int
    portable: bool

class _Scrambling(_Which, total=False):
    event: str
    seed: int
    no_equal_neighbours: bool
    rule: Literal["sides", "diagonals"]
    threads: int

# A string is an iterable of strings too, so the order of these matters.
@overload
def solve(cube: str, to: str | None = None, max_depth: int | None = None, **options: Unpack[_Solving]) -> Solution: ...  # type: ignore[overload-overlap]
@overload
def solve(cube: str, to: str | None = None, *, count: int, **options: Unpack[_Solving]) -> list[Solution]: ...  # type: ignore[overload-overlap]
@overload
def solve(cube: str, to: str | None = None, *, all: Literal[True], **options: Unpack[_Solving]) -> list[Solution]: ...  # type: ignore[overload-overlap]
@overload
def solve(cube: Iterable[str], to: str | None = None, **options: Unpack[_Solving]) -> list[Solution]: ...
@overload
def solve(
    cube: Iterable[str], to: str | None = None, *, count: int = ..., all: bool = ..., **options: Unpack[_Solving]
) -> list[list[Solution]]: ...
@overload
def solve(*, cubestring: str, patternstring: str | None = None, max_depth: int | None = None) -> Solution: ...
def apply(
    moves: str | Sequence[str], from_: str | None = None, *, niss: bool = False, **options: Unpack[_Which]
) -> Applied: ...
def check(cube: str, **options: Unpack[_Reading]) -> Checked: ...
@overload
def scramble(**options: Unpack[_Scrambling]) -> Scramble: ...
@overload
def scramble(*, count: int, **options: Unpack[_Scrambling]) -> list[Scramble]: ...
@overload
def scan(*photos: _Photo, bgr: bool = False, mirrored: bool | None = None, **options: Unpack[_Which]) -> Scanned: ...
@overload
def scan(
    *photos: _Photo, faces: Literal[True], bgr: bool = False, **options: Unpack[_Which]
) -> list[dict[str, Any]]: ...
