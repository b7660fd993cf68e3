"""The exact reference for convex collision detection, on numpy arrays.

    collide, hit, cast, hull    exact answers, for one input or a batch
    verify                      judges a Python function on hard cases, and shrinks what fails
    generate                    those cases, for your own tests

docs/python.md in the sources is the manual.
"""

from ._cases import Case, Family, families, generate, suites
from ._errors import ArgumentError, ArgumentTypeError, Error, SepaxWarning
from ._hulls import Hull, hull
from ._native import version as _version
from ._poses import Pose, PoseLike
from ._queries import Collision, Impact, cast, collide, hit
from ._report import Finding, Report
from ._shapes import Ball, Box, Capsule, Cone, Convex, Cylinder, Ellipsoid, Shape, load
from ._verify import verify

__version__ = _version()

__all__ = [
    "ArgumentError", "ArgumentTypeError", "Ball", "Box", "Capsule", "Case", "Collision", "Cone",
    "Convex", "Cylinder", "Ellipsoid", "Error", "Family", "Finding", "Hull", "Impact", "Pose",
    "PoseLike", "Report", "SepaxWarning", "Shape", "cast", "collide", "families", "generate", "hit",
    "hull", "load", "suites", "verify",
]
