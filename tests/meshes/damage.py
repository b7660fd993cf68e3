"""A damaged file gets an error with its name and the cause, and spoils no other case.

$MUTATIONS says how many seeded mutations of each sample to try."""

import math
import os
import random
import re
import struct

from formats import (CLOUD, INSTANCE, PYRAMID, SAMPLES, Mesh, binary_stl, collada, glb, gltf,
                     gltf_buffer, gltf_document, ply)
from harness import POINT, MeshTest

MUTATIONS = int(os.environ.get("MUTATIONS", "12"))
TEXTS = ("part.obj", "text.stl", "text.ply", "part.dae")


def changed(name: str, old: bytes, new: bytes) -> bytes:
    assert old in SAMPLES[name]
    return SAMPLES[name].replace(old, new, 1)


def mutated(data: bytes, chance: random.Random) -> bytes:
    at = chance.randrange(len(data))
    end = at + chance.choice((1, 1, 4, 40))
    numbers = list(re.finditer(rb"\d+", data))
    if chance.random() < 0.4 and numbers:
        at, end = chance.choice(numbers).span()
        filling = chance.choice((b"0", b"1", b"7", b"-1", b"65536", b"2147483647", b"4000000000"))
    else:
        filling = chance.choice((b"", data[at:end] * 2, chance.randbytes(end - at),
                                 b"\xff" * (end - at), b"\0" * (end - at)))
    return data[:at] + filling + data[end:]


class Causes(MeshTest):
    def test_a_number_with_rubbish_is_refused_with_its_line(self) -> None:
        for i, number in enumerate((b"-1.#IND00", b"-3,125", b"1.0f", b"1e", b"1.2.3")):
            self.assert_refused({
                f"{i}-{name}": (changed(name, b"-3.125", number),
                                "line %d: " % (SAMPLES[name].split(b"-3.125")[0].count(b"\n") + 1))
                for name in (*TEXTS, "cloud.ply")})

    def test_coordinates_must_be_finite(self) -> None:
        for x in (math.nan, math.inf):
            mesh = Mesh([(x, 0, 0), *PYRAMID.vertices[1:]], PYRAMID.faces)
            self.assert_refused({
                "a.stl": (binary_stl(mesh), "a vertex's coordinate is NaN, infinite"),
                "a.ply": (ply(mesh, "binary_big_endian"), "a vertex's coordinate is NaN"),
                "b.ply": (ply(mesh), "expected a finite number"),
                "a.dae": (collada(mesh), "a vertex's coordinate is NaN"),
                "a.glb": (glb(mesh), "a vertex's coordinate is NaN")})
        self.assert_refused({
            "c.ply": (changed("text.ply", b"2.5", b"1e200"), "too large for a float"),
            "c.stl": (changed("text.stl", b"2.5", b"9" * 25), "a large number written like 1e20"),
            "c.dae": (changed("part.dae", b">0 0 0<", b">0 nan 0<"), "a node's transform is NaN")})

    def test_a_header_is_not_believed(self) -> None:
        stl = SAMPLES["binary.stl"]
        self.assert_refused({
            "more.stl": (stl[:80] + struct.pack("<I", 4 * 10**9) + stl[84:],
                         "claims 4000000000 triangles, but the file holds 6"),
            "fewer.stl": (stl[:80] + struct.pack("<I", 2) + stl[84:], "claims 2 triangles"),
            "more.ply": (changed("cloud.ply", b"vertex 5", b"vertex 4000000000"),
                         "vertex 6 of 4000000000: the file is cut short"),
            "fewer.ply": (changed("binary-cloud.ply", b"vertex 5", b"vertex 4"), "holds more than"),
            "no-z.ply": (changed("cloud.ply", b"float z", b"float w"), "one x, one y and one z"),
            "empty.stl": (b"", "the file is empty")})

    def test_no_part_is_left_out_in_silence(self) -> None:
        stray = Mesh(PYRAMID.vertices, [*PYRAMID.faces, (0, 1, 9)])
        shorts = gltf_document(PYRAMID, None)["accessors"]
        shorts[0]["componentType"] = 5122
        self.write({"short.bin": gltf_buffer(PYRAMID)[:-1]})
        os.mkfifo(self.folder / "pipe.bin")
        self.assert_refused({
            "a.ply": (ply(stray), "expected the number of a vertex, but found '9'"),
            "b.ply": (ply(stray, "binary_little_endian"), "names vertex 9, but there are only 5"),
            "a.dae": (collada(stray), "expected the number of a vertex, but found '9'"),
            "a.glb": (glb(stray), "out-of-range indices"),
            "lost.dae": (collada(PYRAMID, f'<node>{INSTANCE}<instance_geometry url="#b"/></node>'),
                         "Unable to find geometry"),
            "lost-node.dae": (collada(PYRAMID, f'<node>{INSTANCE}<instance_node url="#b"/></node>'),
                              "instanced node"),
            "bare.dae": (collada(PYRAMID, "<node/>"), "no vertices"),
            "unit.dae": (changed("part.dae", b'meter="1"', b'meter="0,001"'), "found '0,001'"),
            "zero.dae": (changed("part.dae", b'meter="1"', b'meter="0.0"'), "more than 0 metres"),
            "move.dae": (changed("part.dae", b">0 0 0<", b">0 0<"), "another number"),
            "move.gltf": (gltf(PYRAMID, nodes=[{"mesh": 0, "scale": [2, 2]}]), "nodes[0].scale"),
            "shorts.glb": (glb(PYRAMID, accessors=shorts), "no POSITION of three floats"),
            "many.gltf": (gltf(PYRAMID, extensionsUsed=["EXT_mesh_gpu_instancing"]), "supported"),
            "old.gltf": (gltf(PYRAMID, asset={"version": "1.0"}), "export the mesh as glTF 2"),
            "absent.gltf": (gltf(PYRAMID, "absent.bin"), "absent.bin"),
            "short.gltf": (gltf(PYRAMID, "short.bin"), "Assimp cannot read all of it"),
            "pipe.gltf": (gltf(PYRAMID, "pipe.bin"), "not a regular file")})

    def test_no_vertex_is_made_up(self) -> None:
        """Assimp reads each of these but the last as another shape."""
        def under(transform: str) -> bytes:
            return collada(PYRAMID, f"<node>{transform}{INSTANCE}</node>")

        self.assert_refused({
            "minus.dae": (changed("part.dae", b" 4</p>", b" -4</p>"), "vertex, but found '-4'"),
            "short.dae": (changed("part.dae", b'count="15"', b'count="12"'), "but found '4'"),
            "names.dae": (changed("part.dae", b'"Y"', b'"y"'), "named X, Y and Z"),
            "axis.dae": (under("<rotate>0 0 2 90</rotate>"), "axis has length 1"),
            "transposed.dae": (under("<matrix>1 0 0 0 0 1 0 0 0 0 1 0 5 6 7 1</matrix>"),
                               "not 0 0 0 1"),
            "turn.glb": (glb(PYRAMID, nodes=[{"mesh": 0, "rotation": [0, 0, 1, 1]}]),
                         "nodes[0].rotation: its length is not 1"),
            "word.dae": (changed("part.dae", b" 4</p>", b" x</p>"), "expected a whole number")})

    def test_the_wrong_format_is_named(self) -> None:
        formats = {"binary.stl": "STL", "text.stl": "STL", "little.ply": "PLY",
                   "part.dae": "COLLADA", "part.gltf": "glTF", "part.glb": "binary glTF"}
        self.assert_refused({f"{name}.obj": (SAMPLES[name], f'{it}, not OBJ; name it with "mesh"')
                             for name, it in formats.items()}, "obj")
        self.assert_refused({
            "a.off": (b"OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n", "the format is unknown"),
            "a.stl": (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
            # Assimp's glTF importers decline this, and its others must not get a turn.
            "a.gltf": (gltf(PYRAMID, extras=math.nan), "Assimp does not recognise the file")})


class Limits(MeshTest):
    def test_size(self) -> None:
        with open(self.folder / "a.stl", "wb") as file:
            file.truncate(4 << 30)
        self.assertIn("longer than 128 MiB", self.solve([{"mesh": "a.stl"}])[0]["error"])

    def test_assimp_may_die(self) -> None:
        circle = '<node id="a"><instance_node url="#a"/></node>'
        doubling = "".join(f'<node id="n{i}">' + f'<instance_node url="#n{i + 1}"/>' * 2 + "</node>"
                           for i in range(40)) + f'<node id="n40">{INSTANCE}</node>'
        self.assert_refused({
            "circle.dae": (collada(PYRAMID, '<node><instance_node url="#a"/></node>', "", circle),
                           "so the file is damaged or too intricate"),
            "doubling.dae": (collada(PYRAMID, '<node><instance_node url="#n0"/></node>', "",
                                     doubling), "went past its limit")})

    def test_instances_multiply(self) -> None:
        mesh = Mesh(PYRAMID.vertices, [(0, 1, 2)] * 7000)
        self.assert_refused({"a.glb": (glb(mesh, scenes=[{"nodes": list(range(1000))}],
                                           nodes=[{"mesh": 0}] * 1000), "with all its instances")})


class Mutations(MeshTest):
    def test_a_file_that_is_cut_short_is_refused_or_whole(self) -> None:
        """Only OBJ has no end that could be missed."""
        cuts = {f"{length}-{name}": data[:length] for name, data in SAMPLES.items()
                if name != "part.obj" for length in range(len(data))}
        self.write(cuts)
        whole, *answers = self.solve([{"points": CLOUD.vertices}, *({"mesh": cut} for cut in cuts)])
        for (name, data), answer in zip(cuts.items(), answers):
            if "error" not in answer:
                self.assertEqual(answer, whole, name)
                self.assertRegex(data, rb"(endsolid[ part]*|</COLLADA>| 4 7)$", name)

    def test_any_change_gets_an_answer_or_a_named_error(self) -> None:
        chance = random.Random(1)
        files = {f"{i}-{name}": mutated(data, chance)
                 for i in range(MUTATIONS) for name, data in SAMPLES.items()}
        self.write(files)
        *answers, last = self.solve([*({"mesh": name} for name in files), POINT])
        errors = {name: answer["error"] for name, answer in zip(files, answers)
                  if "error" in answer}
        self.assertTrue(len(files) / 4 < len(errors) < len(files))
        for name, error in errors.items():
            self.assertRegex(error, rf"^a\.mesh: {name}: \S")
        self.assertEqual(last["state"], "touching")
