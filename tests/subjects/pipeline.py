"""A subject for hulls, endpoint sorts and scenes of bounds, in plain floating point.

It is correct, unless its argument names a fault to plant.
"""
import itertools
import json
import sys
from dataclasses import dataclass, field
from typing import Any

FAULTS = ["pops-once", "keeps-collinear", "max-first", "open-bounds", "no-offsets",
          "no-removal", "fat-bounds", "never-ends"]
FAULT = sys.argv[1] if len(sys.argv) > 1 else None

Json = dict[str, Any]
Point = list[float]


def turns_left(p: Point, q: Point, r: Point) -> bool:
    area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    return area > 0 or (area == 0 and FAULT == "keeps-collinear")


def half_hull(points: list[Point], order: list[int]) -> list[int]:
    chain: list[int] = []
    for index in order:
        while len(chain) > 1 and not turns_left(*(points[i] for i in [*chain[-2:], index])):
            chain.pop()
            if FAULT == "pops-once":
                break
        chain.append(index)
    return chain[:-1]


def hull(points: list[Point]) -> list[int]:
    distinct = {tuple(point): index for index, point in enumerate(points)}
    order = [distinct[point] for point in sorted(distinct)]
    if len(order) < 2:
        return order
    return half_hull(points, order) + half_hull(points, order[::-1])


def endpoint_order(intervals: list[Point]) -> list[int]:
    def key(endpoint: int) -> tuple[float, bool, int]:
        value = intervals[endpoint // 2][endpoint % 2]
        comes_later = (endpoint % 2 == 1) != (FAULT == "max-first")
        # The last tie goes the other way from sepax's, as it may.
        return value, comes_later, -endpoint
    return sorted(range(2 * len(intervals)), key=key)


@dataclass
class Scene:
    bodies: dict[int, Json] = field(default_factory=dict)
    offsets: dict[int, Point] = field(default_factory=dict)
    pairs: set[tuple[int, int]] = field(default_factory=set)

    def extents(self, body: Json) -> list[tuple[float, float]]:
        offset = self.offsets.get(body.get("group", -1), [0, 0, 0])
        fat = 1 if FAULT == "fat-bounds" else 0
        return [(low + move - fat, high + move + fat)
                for low, high, move in zip(body["min"], body["max"], offset)]

    def meet(self, i: int, j: int) -> bool:
        gap = max(max(a[0] - b[1], b[0] - a[1])
                  for a, b in zip(self.extents(self.bodies[i]), self.extents(self.bodies[j])))
        return gap < 0 or (gap == 0 and FAULT != "open-bounds")

    def step(self, frame: Json) -> Json:
        for removed in frame.get("remove", []) if FAULT != "no-removal" else []:
            self.bodies.pop(removed, None)
        self.bodies.update((body["id"], body) for body in frame.get("set", []))
        if FAULT != "no-offsets":
            self.offsets.update((group["id"], group["offset"]) for group in frame.get("groups", []))
        if any("shape" in body for body in self.bodies.values()):
            return {"skip": "a body has a shape"}
        before = self.pairs
        self.pairs = {pair for pair in itertools.combinations(sorted(self.bodies), 2)
                      if self.meet(*pair)}
        return {"pairs": list(self.pairs), "began": list(self.pairs - before),
                "ended": list(before - self.pairs) if FAULT != "never-ends" else []}


def main() -> None:
    if FAULT is not None and FAULT not in FAULTS:
        sys.exit(f"no such fault: {FAULT}")
    scenes: dict[str, Scene] = {}
    for line in sys.stdin:
        case = json.loads(line, parse_int=lambda text: int(text) if len(text) < 11 else float(text))
        if "hull" in case:
            print(json.dumps({"hull": hull(case["hull"])}))
        elif "sort" in case:
            print(json.dumps({"order": endpoint_order(case["sort"])}))
        else:
            print(json.dumps(scenes.setdefault(case["scene"], Scene()).step(case)))


main()
