"""collide, hit and cast, and their results."""

from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ._arrays import ArrayLike, Doubles, read_only
from ._batches import Pairs, Shapes
from ._native import Question
from ._poses import PoseLike

STATES = np.array(["separated", "touching", "overlapping", "undecided"])


def _plain(values: Any) -> Any:
    """A Python value for one pair, and an array for a batch."""
    return read_only(values) if np.ndim(values) else values.item()


def _where_decided(values: Any, is_decided: NDArray[np.bool_], filler: object) -> Any:
    if is_decided.ndim == 0:
        return values.item() if is_decided else None
    return np.ma.MaskedArray(  # type: ignore[no-untyped-call]
        np.where(is_decided, values, np.array(filler)), ~is_decided, fill_value=filler)


class _Result:
    __slots__ = ("_bounded", "_dimension")
    _bounded: NDArray[Any] | None
    _dimension: int
    _SHOWN: tuple[str, ...]

    def _vectors(self, values: Doubles) -> Doubles:
        return read_only(values[..., :self._dimension])

    def __bool__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} is neither true nor false; use its .hit")

    def __repr__(self) -> str:
        names = self._SHOWN + (() if self._bounded is None else ("bounds",))
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({shown})"


class Collision(_Result):
    """The answer for a pair. For a batch, each attribute is an array in the shape of the batch.

    With a curved shape only `bounds`, `hit` and `state` are certain. Where the bounds do not decide
    those two, they are None, or in a batch they are masked.
    """

    __slots__ = ("_answers", "_pairs", "_points")
    _SHOWN = ("state", "depth", "distance", "normal")

    def __init__(self, pairs: Pairs) -> None:
        self._pairs, self._dimension = pairs, pairs.dimension
        self._points: Doubles | None = None
        if pairs.is_curved:
            self._bounded = pairs.answer(Question.COLLIDE_BOUNDED)
            self._answers, self._points = self._bounded["answer"], self._bounded["points"]
        else:
            self._bounded, self._answers = None, pairs.answer(Question.COLLIDE, keep_poses=True)

    @property
    def state(self) -> Any:
        """"separated", "touching" or "overlapping"."""
        if self._bounded is None:
            return _plain(STATES[self._answers["state"]])
        is_decided = self._bounded["has_state"]
        return _where_decided(STATES[self._answers["state"]], is_decided, STATES[-1])

    @property
    def hit(self) -> Any:
        """Whether the shapes touch or overlap."""
        if self._bounded is None:
            return _plain(self._answers["state"] != 0)
        return _where_decided(self._bounded["hit"], self._bounded["has_hit"], True)

    @property
    def depth(self) -> Any:
        """0 unless the shapes overlap."""
        return _plain(self._answers["depth"])

    @property
    def distance(self) -> Any:
        """0 unless the shapes are apart."""
        return _plain(self._answers["distance"])

    @property
    def normal(self) -> Doubles:
        """Of length 1, from A towards B."""
        return self._vectors(self._answers["normal"])

    @property
    def mtv(self) -> Doubles:
        """The shortest move of B that ends the overlap: depth times normal."""
        return self._vectors(self._answers["mtv"])

    @property
    def bounds(self) -> Doubles | None:
        """With a curved shape, [low, high] for the depth, or minus the distance. Otherwise None."""
        return None if self._bounded is None else read_only(self._bounded["push"])

    def _witness(self, side: int) -> Doubles:
        if self._points is None:
            self._points = self._pairs.answer(Question.POINTS, answers=self._answers)
        return self._vectors(self._points[..., side, :])

    @property
    def point_a(self) -> Doubles:
        """The witness point of A. The points are slow to find, so that waits until one is read."""
        return self._witness(0)

    @property
    def point_b(self) -> Doubles:
        """The witness point of B."""
        return self._witness(1)


class Impact(_Result):
    """The answer for a cast, or arrays of them. With a curved shape, it is as for a Collision."""

    __slots__ = ("_impacts", "_may_hit")
    _SHOWN = ("hit", "time", "normal", "point")

    def __init__(self, pairs: Pairs) -> None:
        self._dimension = pairs.dimension
        if pairs.is_curved:
            self._bounded = pairs.answer(Question.CAST_BOUNDED)
            self._impacts = self._bounded["impact"]
            self._may_hit = self._impacts["hit"] | ~self._bounded["has_hit"]
        else:
            self._bounded, self._impacts = None, pairs.answer(Question.CAST)
            self._may_hit = self._impacts["hit"]

    def _unless_missed(self, rows: Doubles, filler: float) -> Doubles:
        return np.where(self._may_hit[..., np.newaxis], rows, filler)

    @property
    def hit(self) -> Any:
        """Whether the shapes ever share a point."""
        if self._bounded is None:
            return _plain(self._impacts["hit"])
        return _where_decided(self._impacts["hit"], self._bounded["has_hit"], True)

    @property
    def time(self) -> Any:
        """Of the first contact, from 0 to 1. It is infinite for a miss."""
        return _plain(np.where(self._may_hit, self._impacts["time"], np.inf))

    @property
    def normal(self) -> Doubles:
        """From A towards B at that time. It is NaN for a miss."""
        return self._vectors(self._unless_missed(self._impacts["normal"], np.nan))

    @property
    def point(self) -> Doubles:
        """One that the shapes share at that time. It is NaN for a miss."""
        return self._vectors(self._unless_missed(self._impacts["point"], np.nan))

    @property
    def bounds(self) -> Doubles | None:
        """With a curved shape, [low, high] for the time, if there is a hit. Otherwise None."""
        if self._bounded is None:
            return None
        return read_only(self._unless_missed(self._bounded["time"], np.inf))


def collide(a: Shapes, pose_a: PoseLike, b: Shapes, pose_b: PoseLike) -> Collision:
    """The exact state, depth, distance, normal and witness points of two posed shapes.

    A pose is a 4×4 matrix (3×3 in 2D), a Pose, or None for no move. For a batch, give arrays of
    poses, or lists of shapes. They broadcast as numpy's arrays do.
    """
    return Collision(Pairs(a, pose_a, b, pose_b))


def hit(a: Shapes, pose_a: PoseLike, b: Shapes, pose_b: PoseLike) -> Any:
    """The same as collide(...).hit, in less time."""
    pairs = Pairs(a, pose_a, b, pose_b)
    if pairs.is_curved:
        return Collision(pairs).hit
    hits = pairs.answer(Question.HIT)
    return hits if hits.ndim else hits.item()


def cast(a: Shapes, pose_a: PoseLike, b: Shapes, pose_b: PoseLike, motion: ArrayLike) -> Impact:
    """The first contact, while A stands still and B moves by `motion`. A ray's B is one point."""
    pairs = Pairs(a, pose_a, b, pose_b)
    pairs.set_motion(motion)
    return Impact(pairs)
