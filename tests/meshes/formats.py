"""Writes meshes in each format that sepax reads, as the tests' input."""

import base64
import json
import struct
from dataclasses import dataclass
from typing import Any, Sequence


@dataclass
class Mesh:
    vertices: Sequence[Sequence[float]]
    faces: Sequence[Sequence[int]]

    def triangles(self) -> list[tuple[int, int, int]]:
        return [(face[0], face[i - 1], face[i]) for face in self.faces for i in range(2, len(face))]


def words(numbers: Sequence[float]) -> str:
    return " ".join(map(repr, numbers))


def obj(mesh: Mesh) -> bytes:
    lines = [f"v {words(vertex)}\n" for vertex in mesh.vertices]
    lines += [f"f {words([i + 1 for i in face])}\n" for face in mesh.faces]
    return "".join(lines).encode()


def binary_stl(mesh: Mesh, header: bytes = b"") -> bytes:
    records = [struct.pack("<12x9f2x", *(x for i in triangle for x in mesh.vertices[i]))
               for triangle in mesh.triangles()]
    return struct.pack("<80sI", header, len(records)) + b"".join(records)


def text_stl(mesh: Mesh) -> bytes:
    lines = ["solid part"]
    for triangle in mesh.triangles():
        lines += ["facet normal 0 0 0", "outer loop",
                  *(f"vertex {words(mesh.vertices[i])}" for i in triangle), "endloop", "endfacet"]
    return "\n".join([*lines, "endsolid part\n"]).encode()


def ply(mesh: Mesh, encoding: str = "ascii", number: str = "float") -> bytes:
    """Each vertex has a colour before its coordinates, and each face a flag after its corners."""
    lines = ["ply", f"format {encoding} 1.0", "comment a test",
             f"element vertex {len(mesh.vertices)}", "property uchar red",
             *(f"property {number} {axis}" for axis in "xyz")]
    if mesh.faces:
        lines += [f"element face {len(mesh.faces)}", "property list uchar int vertex_indices",
                  "property short flags"]
    header = "\n".join([*lines, "end_header\n"]).encode()
    rows = [(f"B3{number[0]}", [10, *vertex]) for vertex in mesh.vertices]
    rows += [(f"B{len(face)}ih", [len(face), *face, 7]) for face in mesh.faces]
    if encoding == "ascii":
        return header + "".join(words(row) + "\n" for _, row in rows).encode()
    order = ">" if "big" in encoding else "<"
    return header + b"".join(struct.pack(order + layout, *row) for layout, row in rows)


INSTANCE = '<instance_geometry url="#part"/>'


def collada(mesh: Mesh, nodes: str = f"<node>{INSTANCE}</node>", asset: str = "",
            library: str = "", lines: Sequence[int] = ()) -> bytes:
    source = '<input semantic="VERTEX" source="#corners" offset="0"/>'
    triangles = mesh.triangles()
    primitives = (f'<triangles count="{len(triangles)}">{source}'
                  f'<p>{words([i for triangle in triangles for i in triangle])}</p></triangles>'
                  if triangles else "")
    if lines:
        primitives += f'<lines count="{len(lines) // 2}">{source}<p>{words(lines)}</p></lines>'
    count = len(mesh.vertices)
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset>{asset}</asset>
<library_geometries><geometry id="part"><mesh><source id="places">
<float_array id="numbers" count="{3 * count}">
{words([x for vertex in mesh.vertices for x in vertex])}</float_array>
<technique_common><accessor source="#numbers" count="{count}" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<vertices id="corners"><input semantic="POSITION" source="#places"/></vertices>
{primitives}
</mesh></geometry></library_geometries>
<library_nodes>{library}</library_nodes>
<library_visual_scenes><visual_scene id="all">{nodes}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#all"/></scene>
</COLLADA>
""".encode()


def gltf_buffer(mesh: Mesh) -> bytes:
    return (b"".join(struct.pack("<3f", *vertex) for vertex in mesh.vertices) +
            b"".join(struct.pack("<3I", *triangle) for triangle in mesh.triangles()))


def gltf_document(mesh: Mesh, uri: str | None) -> dict[str, Any]:
    """A mesh with no faces is a primitive of points."""
    count, corners = len(mesh.vertices), 3 * len(mesh.triangles())
    return {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0},
                                    **({"indices": 1} if corners else {"mode": 0})}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5125, "count": corners, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 12 * count},
                        {"buffer": 0, "byteOffset": 12 * count, "byteLength": 4 * corners}],
        "buffers": [{"byteLength": 12 * count + 4 * corners, **({"uri": uri} if uri else {})}]}


def gltf(mesh: Mesh, uri: str = "", **changes: Any) -> bytes:
    inline = "data:application/octet-stream;base64," + base64.b64encode(gltf_buffer(mesh)).decode()
    return json.dumps(gltf_document(mesh, uri or inline) | changes, indent=1).encode()


def glb(mesh: Mesh, **changes: Any) -> bytes:
    text = json.dumps(gltf_document(mesh, None) | changes).encode()
    chunks = [(b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", gltf_buffer(mesh))]
    body = b"".join(struct.pack("<I4s", len(data), name) + data for name, data in chunks)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


# A pyramid with no symmetry, so that a swapped or mirrored axis shows. Its numbers are floats.
PYRAMID = Mesh([(0, 0, 0), (2, 0, 0), (2.5, 1, 0), (0, 1.5, 0), (0.5, 0.25, -3.125)],
               [(0, 1, 2, 3), (1, 0, 4), (2, 1, 4), (3, 2, 4), (0, 3, 4)])
CLOUD = Mesh(PYRAMID.vertices, [])

# The same pyramid in every format.
SAMPLES = {
    "part.obj": obj(PYRAMID),
    "binary.stl": binary_stl(PYRAMID),
    "solid-header.stl": binary_stl(PYRAMID, b"solid part\nfacet normal".ljust(80)),
    "text.stl": text_stl(PYRAMID),
    "text.ply": ply(PYRAMID),
    "cloud.ply": ply(CLOUD),
    "little.ply": ply(PYRAMID, "binary_little_endian"),
    "big-doubles.ply": ply(PYRAMID, "binary_big_endian", "double"),
    "binary-cloud.ply": ply(CLOUD, "binary_little_endian"),
    "part.dae": collada(PYRAMID, f"<node><translate>0 0 0</translate>{INSTANCE}</node>",
                        '<unit meter="1"/><up_axis>Z_UP</up_axis>'),
    "part.gltf": gltf(PYRAMID),
    "part.glb": glb(PYRAMID),
}
