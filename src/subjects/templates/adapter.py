#!/usr/bin/env python3
"""A subject in Python. Copy it, and replace my_engine with a call of your own code.

    sepax verify -- python3 adapter.py
"""
import json
import math
import sys
from typing import Any, NamedTuple, Optional

Vector = list[float]


class Box(NamedTuple):
    half_sides: Vector
    centre: Vector
    wxyz: Vector


def read_box(shape: dict[str, Any]) -> Box:
    rotation = shape.get("rotation", {"w": 1, "x": 0, "y": 0, "z": 0})
    length = math.hypot(*rotation.values())
    return Box([side / 2 for side in shape["box"]], shape.get("position", [0, 0, 0]),
               [rotation[part] / length for part in "wxyz"])


def answer(case: dict[str, Any]) -> dict[str, Any]:
    if "motion" in case:  # spec/casts.md says how to answer one
        return {"skip": "a cast, not a pair"}
    # A shape may also have "points", or be a "cylinder", "cone" or "ellipsoid" (docs/curved.md).
    for shape in case.get("a", {}), case.get("b", {}):
        if len(shape.get("box", [])) != 3 or "matrix" in shape or shape.get("radius"):
            return {"skip": "not a pair of rigid 3D boxes"}
    contact = my_engine(read_box(case["a"]), read_box(case["b"]))
    # Some engines give a contact of negative depth for shapes that are only close.
    if contact is None or contact[0] < 0:
        return {"hit": False}
    depth, normal = contact  # the normal points from A towards B
    # If your engine finds contact points, add them in world coordinates (spec/contacts.md):
    #     "point_a": [x, y, z], "point_b": [x, y, z],
    #     "manifold": [{"point": [x, y, z], "separation": -depth}, ...]
    return {"hit": True, "depth": depth, "normal": normal}


# ---- A stand-in for your engine: the separating axis test ----

def dot(u: Vector, v: Vector) -> float:
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2]


def cross(u: Vector, v: Vector) -> Vector:
    return [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]


def axes_of(box: Box) -> list[Vector]:
    w, x, y, z = box.wxyz
    return [[1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
            [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
            [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)]]


def my_engine(a: Box, b: Box) -> Optional[tuple[float, Vector]]:
    edges, halves = axes_of(a) + axes_of(b), a.half_sides + b.half_sides
    offset = [q - p for p, q in zip(a.centre, b.centre)]
    pushes = []
    for axis in edges + [cross(u, v) for u in edges[:3] for v in edges[3:]]:
        if length := math.copysign(math.hypot(*axis), dot(axis, offset)):
            normal = [part / length for part in axis]
            reach = sum(half * abs(dot(edge, normal)) for edge, half in zip(edges, halves))
            pushes.append((reach - dot(offset, normal), normal))
    return min(pushes) if min(pushes)[0] >= 0 else None


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))))
