"""Turns keywords into the program's options, and puts shapes and cases in files for it."""

import difflib
import os
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ._errors import ArgumentError, ArgumentTypeError
from ._program import options_of, write_json
from ._shapes import Shape

PATH_TYPES = (str, bytes, os.PathLike)
MESH_EXTENSIONS = (".obj", ".stl", ".ply", ".dae", ".gltf", ".glb")


def _text(value: Any) -> str:
    if isinstance(value, PATH_TYPES):
        return os.fsdecode(value)
    if hasattr(value, "tolist") and not isinstance(value, type):
        # A float32 would print as the shortest decimal of a float, which is another number.
        value = value.tolist()
    return ",".join(map(_text, value)) if isinstance(value, Iterable) else str(value)


def _as_list(value: Any, name: str) -> list[Any]:
    if isinstance(value, (*PATH_TYPES, Shape, Mapping)):
        return [value]
    if not isinstance(value, Iterable):
        raise ArgumentTypeError(name, f"expected a list or a path, not {type(value).__name__}")
    return list(value)


def _for_a_file(value: Any) -> Any:
    """Shapes become dicts. A mesh's path becomes absolute, since the file is elsewhere."""
    if isinstance(value, Shape):
        return value.as_dict()
    if isinstance(value, (list, tuple)) and value and isinstance(value[0], Mapping):
        return [_for_a_file(item) for item in value]
    if not isinstance(value, Mapping):
        return value
    return {key: os.path.join(os.getcwd(), os.fsdecode(item))
            if key in ("mesh", "obj") and isinstance(item, PATH_TYPES) else _for_a_file(item)
            for key, item in value.items()}


class CommandLine:
    """The options of one run. `folder` is a temporary one, for its files."""

    def __init__(self, command: str, folder: str, sends_paths: bool) -> None:
        self.words, self.folder, self._sends_paths = [command], folder, sends_paths
        self._indices: dict[str, list[int]] = {}

    def add(self, name: str, value: Any) -> None:
        takes_value = options_of(self.words[0])
        if name not in takes_value:
            near = difflib.get_close_matches(name, takes_value, 1)
            raise ArgumentTypeError(name, f"{self.words[0]} has no such option"
                                    + (f"; did you mean {near[0]}?" if near else ""))
        option = "--" + name.replace("_", "-")
        if value is None:
            return
        if not takes_value[name]:
            if value not in (True, False):
                raise ArgumentTypeError(name, f"expected True or False, not {value!r}")
            self.words += [option] if value else []
            return
        if name == "shapes":
            value = self._shape_files(_as_list(value, name))
        elif name == "cases" and not isinstance(value, PATH_TYPES):
            value = self._write(name, dict(enumerate(_as_list(value, name))))
        elif name == "shard" and isinstance(value, tuple):
            value = "/".join(map(str, value))
        text = _text(value)
        if text in ("-", "/dev/stdout") or "\0" in text:
            raise ArgumentError(name, f"{text!r} cannot be used from Python")
        self.words.append(f"{option}={text}")

    def _write(self, name: str, items: dict[int, Any]) -> str:
        """Writes items of one argument, a line for each. Their keys are their indices in it."""
        path = os.path.join(self.folder, name)
        self._indices[name] = list(items)
        with open(path, "w", encoding="ascii") as file:
            for index, item in items.items():
                if not isinstance(item := _for_a_file(item), Mapping):
                    expected = "a shape or a path" if name == "shapes" else "a dict"
                    raise ArgumentTypeError(name, f"expected {expected}, not {type(item).__name__}",
                                            [index])
                try:
                    print(write_json(item), file=file)
                except (TypeError, ValueError) as error:
                    raise ArgumentTypeError(name, str(error), [index]) from None
        return path

    def _shape_files(self, shapes: list[Any]) -> list[Any]:
        if not shapes:
            raise ArgumentError("shapes", "give at least one")
        paths, others = [], {}
        for index, shape in enumerate(shapes):
            if not isinstance(shape, PATH_TYPES):
                others[index] = shape
            elif _text(shape).lower().endswith(MESH_EXTENSIONS) and not self._sends_paths:
                # Given the file itself, gen would put its path in each case, and not its points.
                others[index] = {"mesh": shape}
            else:
                paths.append(shape)
        return [self._write("shapes", others), *paths] if others else paths

    def in_callers_terms(self, text: str) -> str:
        """Names a line of one of our files as the item of the argument that it came from."""
        def item(found: re.Match[str]) -> str:
            name, number = found[1] or "shapes", int(found[2] or 0)
            indices = self._indices.get(name, [])
            if 0 < number <= len(indices):
                return f"{name}[{indices[number - 1]}]"
            return found[1] or found[0]

        # The program also names a shape by its number, and those in our file come first.
        places = rf"(?:{re.escape(self.folder)}/(shapes|cases)|^shape(?= \d))(?:[: ](\d+))?"
        return re.sub(places, item, text)


@contextmanager
def command_line(command: str, options: Mapping[str, Any]) -> Iterator[CommandLine]:
    with tempfile.TemporaryDirectory(prefix="sepax-") as folder:
        line = CommandLine(command, folder,
                           bool(options.get("send_mesh") or options.get("send_obj")))
        for name, value in options.items():
            line.add(name, value)
        try:
            yield line
        except ArgumentError as error:
            reason = line.in_callers_terms(error.reason)
            if item := re.match(r"(shapes|cases)\[(\d+)\]: (.*)", reason, re.DOTALL):
                raise ArgumentError(item[1], item[3], [int(item[2])]) from None
            raise ArgumentError(error.argument, reason, error.index) from None
