"""What the functions give, and what they raise."""

from __future__ import annotations

from typing import Any


class Error(ValueError):
    """A request that gives no result.

    `code` is one of the command's error codes, such as "twisted_corner". `stickers` has the
    suspect positions, and `span` the place of a mistake in some moves. `suggestions` has the cubes
    that may have been meant, each with its "description" and "facelets", and `repairs` has just
    those facelets. If a list was being solved, `index` is the place of the cube that failed.
    """

    def __init__(self, details: dict[str, Any], index: int | None = None) -> None:
        super().__init__(details, index)
        self.code: str = details["code"]
        self.message: str = details["message"]
        self.stickers: list[int] = details["stickers"]
        self.span: list[int] | None = details.get("span")
        self.suggestions: list[dict[str, str]] = details["suggestions"]
        self.repairs: list[str] = [suggestion["facelets"] for suggestion in self.suggestions]
        self.index = index

    def __str__(self) -> str:
        return self.message if self.index is None else f"cube {self.index}: {self.message}"


class Solution(str):
    """The moves that solve a cube. The fields of `untwist solve --json` are its attributes."""

    facelets: str
    solution: str
    moves: list[str]
    length: int
    optimal: bool
    side: str | None = None
    parity: bool = False
    stages: list[dict[str, Any]] | None = None
    words: list[str] | None = None
    note: str | None = None


class Applied(str):
    """The stickers after some moves. The fields of `untwist apply --json` are its attributes."""

    facelets: str
    solved: bool
    note: str | None = None


class Checked(str):
    """The stickers of a cube that can be solved, with the fields of `untwist check --json`."""

    facelets: str
    size: int | None = None
    puzzle: str | None = None
    note: str | None = None


class Scanned(str):
    """The stickers that some photos show, with the fields of `untwist scan --json`."""

    facelets: str
    size: int | None = None
    puzzle: str | None = None
    unsure: list[int]
    colours: str


class Scramble(str):
    """The moves that lead to a random cube, with the fields of `untwist scramble --json`."""

    scramble: str
    facelets: str
