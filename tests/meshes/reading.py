"""Sound files give the right points, at the right scale, to every command."""

import json
import math
import os
import re
import struct
import subprocess
from fractions import Fraction
from unittest import mock

from formats import (CLOUD, INSTANCE, PYRAMID, SAMPLES, Mesh, binary_stl, collada, glb, gltf,
                     gltf_buffer, obj, ply, text_stl)
from harness import POINT, MeshTest

CORNERS = PYRAMID.vertices


def bowl(count: int) -> list[tuple[float, float, float]]:
    """Points on a paraboloid, so every one is a corner."""
    return [(i % 70, i // 70, (i % 70) ** 2 + (i // 70) ** 2) for i in range(count)]


class Formats(MeshTest):
    def test_every_format_gives_the_same_corners(self) -> None:
        self.assert_corners(SAMPLES, CORNERS)

    def test_the_name_need_not_tell_the_format(self) -> None:
        self.assert_corners({name.upper(): data for name, data in SAMPLES.items()}, CORNERS)
        for extension in ("", ".stl", ".obj", ".fbx"):
            self.assert_corners({f"{i}{extension}": data
                                 for i, data in enumerate(SAMPLES.values())}, CORNERS)

    def test_text_may_be_saved_in_other_ways(self) -> None:
        for name in ("text.stl", "text.ply", "cloud.ply", "part.dae", "part.gltf"):
            text = SAMPLES[name].decode()
            self.assert_corners({f"bom-{name}": text.encode("utf-8-sig"),
                                 f"wide-{name}": text.encode("utf-16"),
                                 f"crlf-{name}": text.replace("\n", "\r\n").encode(),
                                 f"cr-{name}": text.replace("\n", "\r").encode()}, CORNERS)

    def test_exporters_habits(self) -> None:
        text, dae = SAMPLES["text.stl"], SAMPLES["part.dae"]
        halves = [Mesh(CORNERS, PYRAMID.faces[:1]), Mesh(CORNERS, PYRAMID.faces[1:])]
        self.assert_corners({
            "upper.stl": text.upper(),
            "named.stl": text.replace(b"part", b"a vertex 9 9 9"),
            "normals.stl": text.replace(b"normal 0 0 0", b"normal -1.#IND00 nan 0"),
            "solids.stl": b"".join(map(text_stl, halves)),
            "padded.stl": SAMPLES["solid-header.stl"] + b"\0\0",
            "no-texture.dae": re.sub(rb"(?<=<p>)[^<]*", lambda p: re.sub(rb"(\d)", rb"-1 \1", p[0]),
                                     dae).replace(b'offset="0"/>', b'offset="1"/>'),
            "no-turn.dae": dae.replace(b"<node>", b"<node><rotate>0 0 0 0</rotate>"),
            "crlf-header.ply": SAMPLES["little.ply"].replace(b"_header\n", b"_header\r\n"),
            "no-faces.ply": SAMPLES["cloud.ply"].replace(
                b"end_", b"element face 0\nproperty list uchar int vertex_indices\nend_"),
        }, CORNERS)

    def test_a_binary_ply_body_may_start_like_a_line_end(self) -> None:
        for first in b"\n\r \t\0\f":
            x = struct.unpack("<f", bytes([first, first, 0x80, 0x3F]))[0]
            vertices = [(x, 2, 3), (4, 5, 6)]
            data = ply(Mesh(vertices, []), "binary_little_endian")
            self.assert_corners({"a.ply": data}, vertices)

    def test_a_ply_file_may_span_several_of_assimps_blocks(self) -> None:
        inner = [(0.5, 0.5, -0.5)] * 45000
        mesh = Mesh([*inner, *CORNERS[:2], *inner, *CORNERS[2:]], [])
        self.assert_corners({"a.ply": ply(mesh), "b.ply": ply(mesh, "binary_big_endian")}, CORNERS)

    def test_only_obj_keeps_doubles(self) -> None:
        mesh = Mesh([(0.1, 0.2, 0.3)], [])
        self.assert_corners({"a.obj": obj(mesh)}, mesh.vertices)
        self.assert_corners({"a.ply": ply(mesh, "binary_little_endian", "double")},
                            [struct.unpack("3f", struct.pack("3f", *mesh.vertices[0]))])

    def test_which_vertices_count(self) -> None:
        spare = Mesh([*CORNERS, (0, 0, 50)], PYRAMID.faces)
        self.assert_corners({"a.obj": obj(spare), "a.ply": ply(spare)}, spare.vertices)
        self.assert_corners({"a.dae": collada(spare), "a.glb": glb(spare),
                             "stray-line.dae": collada(spare, lines=[0, 5]),
                             "lines.dae": collada(CLOUD, lines=[0, 1, 2, 3, 3, 4]),
                             "points.gltf": gltf(CLOUD)}, CORNERS)

    def test_a_buffer_is_found_beside_its_file(self) -> None:
        self.write({"sub/my part.bin": gltf_buffer(PYRAMID)})
        self.assert_corners({"sub/a.gltf": gltf(PYRAMID, "my%20part.bin")}, CORNERS)


class WithoutAssimp(MeshTest):
    def test_obj_is_read_and_the_rest_say_what_to_install(self) -> None:
        """The loader finds these empty files before the real library."""
        self.write({"libassimp.so.5": b"", "libassimp.so.6": b""})
        with mock.patch.dict(os.environ, LD_LIBRARY_PATH=str(self.folder)):
            self.assert_corners({"a.obj": SAMPLES["part.obj"]}, CORNERS)
            self.assert_refused({"a.stl": (SAMPLES["binary.stl"], "not installed; install it")})


class Transforms(MeshTest):
    def test_the_up_axis_turns_nothing(self) -> None:
        self.assert_corners({f"{axis}.dae": collada(PYRAMID, asset=f"<up_axis>{axis}_UP</up_axis>")
                             for axis in "XYZ"}, CORNERS)

    def test_nodes_apply_from_the_inside_out_and_the_unit_last(self) -> None:
        nodes = ("<node><matrix>0 -1 0 8  1 0 0 0  0 0 1 0  0 0 0 1</matrix><node>"
                 f"<translate>1 2 3</translate><scale>2 1 -1</scale>{INSTANCE}</node></node>")
        tree = [{"children": [1], "scale": [0.25, 0.25, 0.25]},
                {"children": [2], "matrix": [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 8, 0, 0, 1]},
                {"mesh": 0, "translation": [1, 2, 3], "scale": [2, 1, -1]}]
        self.assert_corners({"a.dae": collada(PYRAMID, nodes, '<unit meter="0.25"/>'),
                             "a.glb": glb(PYRAMID, nodes=tree)},
                            [((6 - y) / 4, (2 * x + 1) / 4, (3 - z) / 4) for x, y, z in CORNERS])

    def test_transforms_are_applied_in_doubles(self) -> None:
        data = gltf(PYRAMID, nodes=[{"mesh": 0, "translation": [2**30] * 3}])
        self.assert_corners({"a.gltf": data}, [[x + 2**30 for x in corner] for corner in CORNERS])

    def test_each_instance_counts(self) -> None:
        base = Mesh(CORNERS[:4], PYRAMID.faces[:1])
        nodes = "".join(f'<node><translate>0 0 {z}</translate><instance_node url="#one"/></node>'
                        for z in (1, 4))
        self.assert_corners({
            "a.dae": collada(base, nodes, library=f'<node id="one">{INSTANCE}</node>'),
            "a.gltf": gltf(base, scenes=[{"nodes": [0, 1]}],
                           nodes=[{"mesh": 0, "translation": [0, 0, z]} for z in (1, 4)])},
            [(x, y, z) for x, y, _ in base.vertices for z in (1, 4)])


class Scale(MeshTest):
    def test_each_product_is_rounded_once(self) -> None:
        self.assert_corners(SAMPLES, [(x * 0.1, y * -3, z * 1e-3) for x, y, z in CORNERS],
                            "--scale", "0.1,-3,1e-3")
        scaled = {"points": [[x * 0.1 for x in corner] for corner in CORNERS]}
        forms: list[dict[str, object]] = [
            {"points": CORNERS}, {"obj": "part.obj"}, {"mesh": "part.glb"}]
        first, *others = self.solve([scaled, *(form | {"scale": scale} for form in forms
                                               for scale in (0.1, [0.1] * 3))])
        self.assertEqual(others, [first] * 6)
        self.assertNotEqual(self.solve([{"mesh": "part.glb"}]), [first])

    def test_a_vertex_that_rounding_makes_a_corner_is_kept(self) -> None:
        line = [(1, 7, 0), (2, 5, 0), (3, 3, 0)]
        scaled = [[x * 0.1 for x in point] for point in line]
        self.assertNotEqual(Fraction(scaled[0][0]) + Fraction(scaled[2][0]),
                            2 * Fraction(scaled[1][0]))
        files = {"a.ply": ply(Mesh(line, [])), "a.obj": obj(Mesh(line * 2000, []))}
        self.assert_corners(files, [line[0], line[2]])
        self.assert_corners(files, scaled, "--scale", "0.1")

    def test_points_in_2d_take_two_factors(self) -> None:
        case = {"a": {"points": [[1, 1]], "scale": [3, -4]}, "b": {"points": [[0, 0]]}}
        answer = json.loads(self.sepax("solve", given=json.dumps(case)).stdout)
        self.assertEqual((answer["distance"], answer["normal"]), (5, [-0.6, 0.8]))

    def test_a_bad_scale_is_refused(self) -> None:
        for scale in ("", "0,001", "1,2,3,4", "1,2,", "1mm", "nan", "1e999"):
            self.assertIn("--scale takes one", self.sepax("mesh", f"--scale={scale}", "a").stderr)


class Hulls(MeshTest):
    def test_the_limit_is_on_corners(self) -> None:
        self.assert_corners({"a.obj": obj(Mesh(bowl(4096) * 2, []))}, bowl(4096))
        self.assert_refused({"b.obj": (obj(Mesh(bowl(4097), [])), "its hull has 4097 corners")})

    def test_a_large_mesh_is_refused_without_its_hull_only_if_that_is_certain(self) -> None:
        """Of a ring, nearly every corner is found by trying directions."""
        def ring(count: int) -> list[tuple[float, float, float]]:
            return [(math.cos(math.tau * i / count), math.sin(math.tau * i / count), 0)
                    for i in range(count)]

        self.assert_corners({"a.obj": obj(Mesh(ring(4096) * 15, []))}, ring(4096))
        self.assert_refused({"b.obj": (obj(Mesh(ring(60000), [])), "more corners than the limit")})
        self.assertEqual(self.solve([{"mesh": "b.obj", "scale": [1, 0, 0]}]),
                         self.solve([{"points": [[1, 0, 0], [-1, 0, 0]]}]))

    def test_a_small_obj_keeps_the_numbers_of_its_vertices(self) -> None:
        for copies, kept in ((4091, 4091), (4092, 0)):
            inner = [(0.5, 0.5, -0.5)]
            self.write({"a.obj": obj(Mesh([*inner * copies, *CORNERS], []))})
            listed, *named = self.solve([{"points": [*inner * kept, *CORNERS]}, {"obj": "a.obj"},
                                         {"mesh": "a.obj"}], "--certificate")
            self.assertEqual(named, [listed] * 2)

    def test_a_file_is_read_again_only_if_it_changes(self) -> None:
        """The buffer is deleted after the first reading, so a second one fails."""
        others = {f"{i}.obj": SAMPLES["part.obj"] for i in range(300)}
        self.write({"a.bin": gltf_buffer(PYRAMID), "a.gltf": gltf(PYRAMID, "a.bin"), **others})
        with subprocess.Popen([os.environ["SEPAX"], "solve"], cwd=self.folder, text=True, bufsize=1,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as solver:
            def loads(name: str, scale: int = 1) -> bool:
                assert solver.stdin and solver.stdout
                case = {"a": {"mesh": name, "scale": scale}, "b": POINT}
                print(json.dumps(case), file=solver.stdin)
                return "hit" in json.loads(solver.stdout.readline())

            self.assertTrue(loads("a.gltf"))
            (self.folder / "a.bin").unlink()
            self.assertTrue(all(map(loads, others)))
            self.assertTrue(all(loads("a.gltf", scale) for scale in range(5000)))
            self.write({"a.gltf": gltf(PYRAMID, "a.bin") + b"\n"})
            self.assertFalse(loads("a.gltf"))

    def test_a_subject_gets_points_unless_it_asks(self) -> None:
        ring = [(math.cos(i / 7), math.sin(i / 7), i % 2) for i in range(40)]
        self.write({"link.STL": binary_stl(Mesh(ring, [range(40)]))})
        options = ["--shapes", "link.STL", "--count", "3"]
        named = json.loads(self.sepax("gen", *options).stdout.splitlines()[0])["a"]
        self.assertEqual(named["mesh"], str(self.folder.resolve() / "link.STL"))
        for asked, key in (("", "points"), ("--send-obj", "points"), ("--send-mesh", "mesh")):
            run = self.sepax("verify", *options, *asked.split(), "--jobs", "1", "--",
                             "sh", "-c", 'tee sent | "$SEPAX" solve')
            self.assertEqual(run.returncode, 0, run.stdout)
            self.assertIn(key, json.loads((self.folder / "sent").read_text().splitlines()[0])["a"])
