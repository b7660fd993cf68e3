"""Loads the C library, and repeats for ctypes the parts of sepax.h and glue.h that are used."""

import ctypes
from collections.abc import Iterable
from ctypes import (POINTER, Structure, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint32,
                    c_void_p)
from enum import IntEnum
from pathlib import Path

from ._errors import ArgumentError, Error

BINARIES = Path(__file__).absolute().with_name("bin")
RUN_TIME_ADVICE = ("sepax needs the shared libraries of MPFR, GMP, Jansson and double-conversion. "
                   "On Debian or Ubuntu: apt install libmpfr6 libjansson4 libdouble-conversion3")

MAX_MAGNITUDE = 1e300
MAX_SHAPE_POINTS = 4096


class Status(IntEnum):
    OK = 0
    MEMORY = 1
    INTERNAL = 2
    ARGUMENT = 3
    NOT_FINITE = 5
    MAGNITUDE = 6
    ZERO_QUATERNION = 10
    OVERFLOW = 20
    BUILD = 24


class Form(IntEnum):
    BOX = 0
    POINTS = 1
    PREPARED = 2
    CYLINDER = 3
    CONE = 4
    ELLIPSOID = 5


class Linear(IntEnum):
    IDENTITY = 0
    QUATERNION = 1
    MATRIX = 2


class Question(IntEnum):
    HIT = 0
    COLLIDE = 1
    POINTS = 2
    CAST = 3
    COLLIDE_BOUNDED = 4
    CAST_BOUNDED = 5


Vector = c_double * 3
Interval = c_double * 2
Reserved = c_double * 8


class CPose(Structure):
    _fields_ = [("linear", c_int), ("rotation", c_double * 4), ("matrix", Vector * 3),
                ("position", Vector), ("offset", Vector)]


class CShape(Structure):
    _fields_ = [("dimension", c_int), ("form", c_int), ("sides", Vector), ("points", c_void_p),
                ("point_count", c_size_t), ("prepared", c_void_p), ("radius", c_double),
                ("pose", CPose)]


class CAnswer(Structure):
    _fields_ = [("state", c_int), ("depth", c_double), ("distance", c_double), ("normal", Vector),
                ("mtv", Vector)]


class CImpact(Structure):
    _fields_ = [("hit", c_bool), ("time", c_double), ("normal", Vector), ("point", Vector),
                ("reserved", Reserved)]


class CBoundedAnswer(Structure):
    _fields_ = [("push", Interval), ("has_hit", c_bool), ("hit", c_bool), ("has_state", c_bool),
                ("answer", CAnswer), ("points", Vector * 2), ("reserved", Reserved)]


class CBoundedImpact(Structure):
    _fields_ = [("has_hit", c_bool), ("time", Interval), ("impact", CImpact),
                ("reserved", Reserved)]


class CPolyhedron(Structure):
    _fields_ = [("corner_count", c_size_t), ("corners", POINTER(c_uint32)),
                ("face_count", c_size_t), ("face_starts", POINTER(c_uint32)),
                ("face_corners", POINTER(c_uint32))]


class CSide(Structure):
    _fields_ = [("shapes", c_void_p), ("shape_step", c_size_t), ("linear", c_int),
                ("poses", c_void_p), ("pose_step", c_size_t), ("has_last_rows", c_bool),
                ("are_balls", c_bool), ("copies", c_void_p), ("copy_length", c_size_t)]


class CBatch(Structure):
    _fields_ = [("asked", c_int), ("sides", CSide * 2), ("motions", c_void_p),
                ("motion_step", c_size_t), ("answers", c_void_p), ("results", c_void_p),
                ("count", c_size_t), ("done", c_size_t), ("refused_side", c_int)]


def _load() -> ctypes.CDLL:
    path = BINARIES / "libsepax-python.so"
    if not path.exists():
        raise ImportError(f"there is no {path}. Install the package, or run `make python` and "
                          "put build/python on PYTHONPATH")
    try:
        # A CDLL releases the GIL during each call.
        loaded = ctypes.CDLL(str(path))
    except OSError as error:
        raise ImportError(f"{error}. {RUN_TIME_ADVICE}") from None
    for name, result, *arguments in (
            ("sx_version", c_char_p),
            ("sx_status_message", c_char_p, c_int),
            ("sx_shape_validate", c_int, c_void_p),
            ("sx_prepare", c_int, c_int, c_void_p, c_size_t, c_void_p),
            ("sx_prepared_free", None, c_void_p),
            ("sx_hull", c_int, c_void_p, c_size_t, c_void_p, c_void_p),
            ("sx_hull_3d", c_int, c_void_p, c_size_t, c_void_p),
            ("sx_polyhedron_free", None, c_void_p),
            ("python_continue_batch", c_int, c_void_p),
            ("python_cosines_and_sines", None, c_void_p, c_size_t, c_void_p)):
        function = getattr(loaded, str(name))
        function.restype, function.argtypes = result, arguments
    return loaded


library = _load()


def version() -> str:
    return str(library.sx_version().decode())


def message(status: int) -> str:
    return str(library.sx_status_message(status).decode())


def check(status: int, argument: str, index: Iterable[int] = ()) -> None:
    """Raises the exception for a status, unless it is SX_OK."""
    if status == Status.OK:
        return
    refusal = ArgumentError(argument, message(status), index)
    if status == Status.MEMORY:
        raise MemoryError(str(refusal))
    if status in (Status.INTERNAL, Status.OVERFLOW, Status.BUILD):
        raise Error(str(refusal))
    raise refusal
