import os
import pathlib
import pickle
import signal
import threading

import untwist

CUBE = os.environ["CUBE"]


def error_of(call):
    try:
        call()
    except ValueError as error:
        return pickle.loads(pickle.dumps(error))
    raise AssertionError("it did not fail")


assert untwist.solve(cubestring="R U", patternstring="R", max_depth=24) == "U'"
assert error_of(lambda: untwist.solve("R U F", None, 2)).code == "no_solution"
assert error_of(lambda: untwist.solve("R U", depth=3)).code == "usage"
assert error_of(lambda: untwist.solve("R Q")).span == [2, 3]
assert error_of(lambda: untwist.solve(["R", "Q", "U", "Q"])).index == 1
assert untwist.solve(iter(["R", "U"]), all=True) == [["R'"], ["U'"]]
assert untwist.solve([]) == []
assert untwist.solve(list(untwist.apply("R"))) == untwist.solve(b"R") == "R'"
assert pickle.loads(pickle.dumps(untwist.solve("Rw U", size=4))).moves == ["U'", "Rw'"]
assert untwist.solve("R U", method="beginner").stages[0]["name"] == "cross"
assert untwist.check(untwist.scramble(puzzle="skewb").facelets).puzzle == "skewb"
assert untwist.scramble(seed=2**64 - 1) == untwist.scramble(seed=2**64 - 1, count=1)[0]

raw = [bytearray(pathlib.Path(f"{face}.rgb").read_bytes()) for face in "URFDLB"]
arrays = [memoryview(pixels).cast("B", (360, 480, 3)) for pixels in raw]
with open("R.jpg", "rb") as file:
    assert untwist.scan(pathlib.Path("U.jpg"), file, pathlib.Path("F.jpg").read_bytes(), *arrays[3:]).colours == CUBE
for pixels in raw:
    pixels[0::3], pixels[2::3] = pixels[2::3], pixels[0::3]
assert untwist.scan(iter(arrays), bgr=True).colours == CUBE
assert "photo 1 is not whole rows" in str(error_of(lambda: untwist.scan(memoryview(raw[0]).cast("B", (360, 1440)))))
assert error_of(lambda: untwist.scan("missing.jpg")).code == "io"

# The timer's thread can only send the signal if the call has freed the lock.
signal.signal(signal.SIGINT, signal.default_int_handler)
hard = untwist.scramble(seed=1)
for cubes in (hard, [hard] * 3):
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        untwist.solve(cubes, time=600_000)
        raise AssertionError("it was not stopped")
    except KeyboardInterrupt:
        assert untwist.solve("R") == "R'"
