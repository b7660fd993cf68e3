"""The warning comes for meshes that are far from convex, and for no others."""

import math
import re
from typing import Callable, Sequence

from formats import PYRAMID, Mesh, binary_stl, obj
from harness import MeshTest

ELL = [(1, 1), (1, 3), (0, 3), (0, 0), (3, 0), (3, 1)]  # Its area is 5, and its hull's is 7.
CIRCLE = [(math.cos(i * math.pi / 12), math.sin(i * math.pi / 12)) for i in range(24)]


def prism(outline: Sequence[tuple[float, float]], height: float, caps: int = 2) -> Mesh:
    n = len(outline)
    sides = [(i, (i + 1) % n, (i + 1) % n + n, i + n) for i in range(n)]
    return Mesh([(x, y, z) for z in (0, height) for x, y in outline],
                [*sides, *[range(n), range(n, 2 * n)][:caps]])


def moved(mesh: Mesh, move: Callable[[float, float, float], Sequence[float]]) -> Mesh:
    return Mesh([move(*vertex) for vertex in mesh.vertices], mesh.faces)


def tilted(mesh: Mesh) -> Mesh:
    """Turns it, and rounds it to the four decimals of a careless exporter."""
    return moved(mesh, lambda x, y, z: [round(v / 3 + 5, 4) for v in
                                        (2 * x - y + 2 * z, 2 * x + 2 * y - z, 2 * y - x + 2 * z)])


def joined(a: Mesh, b: Mesh) -> Mesh:
    return Mesh([*a.vertices, *b.vertices],
                [*a.faces, *([i + len(a.vertices) for i in face] for face in b.faces)])


class Warnings(MeshTest):
    def shares(self, meshes: dict[str, Mesh]) -> dict[str, int]:
        """The percentage in each warning, with each mesh as it is, and tilted and unwelded."""
        files = {f"{name}.obj": obj(mesh) for name, mesh in meshes.items()}
        files |= {f"{name}.stl": binary_stl(tilted(mesh)) for name, mesh in meshes.items()}
        self.write(files)
        run = self.sepax("mesh", *files)
        self.assertEqual(run.returncode, 0, run.stderr)
        return {name: int(share) for name, share in
                re.findall(r"sepax: (\S+): the mesh is far from convex: about (\d+)%", run.stderr)}

    def test_convex_meshes_get_none(self) -> None:
        can = prism(CIRCLE, 2)
        self.assertEqual(self.shares({
            "closed": can, "open": prism(CIRCLE, 2, 1), "tube": prism(CIRCLE, 2, 0),
            "rim": prism(CIRCLE, 0.01, 0), "coin": prism(CIRCLE, 0.03), "rod": prism(CIRCLE, 900),
            "flat": Mesh(can.vertices[:24], [range(24)]),
            "one-face-lost": Mesh(PYRAMID.vertices, PYRAMID.faces[1:]),
            "badly-wound": Mesh(can.vertices, [f[::(-1) ** i] for i, f in enumerate(can.faces)]),
            "inner-wall": joined(can, moved(can, lambda x, y, z: (x, y, z + 2))),
            "shell": joined(can, moved(can, lambda x, y, z: (0.9 * x, 0.9 * y, 0.1 + 0.9 * z))),
            "nicked": prism([(0.8, 0), *CIRCLE[1:]], 2),
            "open-and-nicked": prism([(0.8, 0), *CIRCLE[1:]], 0.5, 1),
            "segment": Mesh([(0, 0, 0), (1, 1, 1), (2, 2, 2)], [(0, 1, 2)]),
        }), {})

    def test_the_share_is_near_the_true_one(self) -> None:
        can = prism(CIRCLE, 1)
        truths = {"ell": (prism(ELL, 1), 2 / 7), "plate": (prism(ELL, 0.05), 2 / 7),
                  "flat": (Mesh(prism(ELL, 0).vertices[:6], [range(6)]), 2 / 7),
                  "apart": (joined(can, moved(can, lambda x, y, z: (x, y, z + 7))), 3 / 4)}
        shares = self.shares({name: mesh for name, (mesh, _) in truths.items()})
        self.assertEqual(len(shares), 2 * len(truths), shares)
        for name, share in shares.items():
            self.assertAlmostEqual(share, 100 * truths[name[:-4]][1], delta=5, msg=name)

    def test_it_comes_once_a_file(self) -> None:
        case = b'{"a":{"obj":"ell.obj"},"b":{"mesh":"./ell.obj","scale":2}}\n'
        self.write({"ell.obj": obj(prism(ELL, 1)), "one": case * 3, "two": case})
        run = self.sepax("solve", "one", "two")
        self.assertEqual(run.returncode, 0)
        self.assertEqual((run.stdout.count("\n"), run.stderr.count("far from convex")), (4, 1))
