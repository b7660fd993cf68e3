"""Races sepax.collide against one call of sx_collide_batch on the same pairs. Usage: NAME COUNT

C's shapes are built beforehand, and it writes into memory that it has used before. Python's time
has everything: checking and copying the poses, building the shapes, and new arrays for the answers.
"""

import json
import sys
import time
from collections.abc import Callable
from ctypes import c_size_t, c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sepax
from sepax._native import CAnswer, CShape, Linear, library

ROUNDS = 9


def shape_for(name: str, random: np.random.Generator) -> sepax.Shape:
    if "balls" in name:
        return sepax.Ball(random.uniform(0.4, 1))
    if "boxes" in name:
        return sepax.Box(random.uniform(0.5, 2, 3))
    points = random.normal(size=(32, 3))
    return sepax.Convex(points / np.linalg.norm(points, axis=1, keepdims=True))


def c_shapes(shape: sepax.Shape, poses: sepax.Pose, by_quaternion: bool) -> NDArray[Any]:
    shapes: NDArray[np.void]
    shapes = np.frombuffer(bytearray(shape._struct) * len(poses.position), np.dtype(CShape))
    shapes["pose"]["linear"] = Linear.QUATERNION if by_quaternion else Linear.MATRIX
    shapes["pose"]["rotation"], shapes["pose"]["position"] = poses.wxyz, poses.position
    shapes["pose"]["matrix"] = poses.as_matrix()[:, :3, :3]
    return shapes


def seconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def main(name: str, count: int) -> None:
    random = np.random.default_rng(1)
    by_quaternion = "quaternion" in name
    a, b = shape_for(name, random), shape_for(name, random)
    poses = [sepax.Pose(random.uniform(-1.2, 1.2, (count, 3)), wxyz=random.normal(size=(count, 4)))
             for _ in "ab"]
    given: list[sepax.PoseLike] = [pose if by_quaternion else pose.as_matrix() for pose in poses]
    sides = [c_shapes(shape, pose, by_quaternion) for shape, pose in zip((a, b), poses)]
    pairs = np.stack([side.ctypes.data + side.itemsize * np.arange(count, dtype=np.uintp)
                      for side in sides], axis=1)
    answers: NDArray[np.void] = np.zeros(count, np.dtype(CAnswer))

    def in_c() -> None:
        if library.sx_collide_batch(c_void_p(pairs.ctypes.data), c_size_t(count),
                                    c_void_p(answers.ctypes.data), None):
            sys.exit("sx_collide_batch refused a pair")

    def in_python() -> tuple[Any, ...]:
        found = sepax.collide(a, given[0], b, given[1])
        return found.depth, found.distance, found.normal

    ours, theirs = np.min([(seconds(in_python), seconds(in_c)) for _ in range(ROUNDS)], axis=0)
    for field, found in zip(("depth", "distance", "normal"), in_python()):
        if not np.array_equal(found, answers[field]):
            sys.exit(f"Python and C differ in a {field}")
    print(json.dumps({"peer": "`sx_collide_batch`", "ours_ns": 1e9 * ours / count,
                      "peer_ns": 1e9 * theirs / count, "other_ns": 0,
                      "remark": "a `Pose` of quaternions" if by_quaternion else "N×4×4 matrices"}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
