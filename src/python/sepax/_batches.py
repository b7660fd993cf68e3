"""Broadcasts shapes, poses and motions into one batch of pairs, and has glue.c answer it."""

import math
from collections.abc import Sequence
from ctypes import byref
from typing import Any, NoReturn, Union

import numpy as np
from numpy.typing import NDArray

from ._arrays import Doubles, Index, as_legal_doubles, broadcast, size_in_words
from ._errors import ArgumentError, ArgumentTypeError
from ._native import (CAnswer, CBatch, CBoundedAnswer, CBoundedImpact, CImpact, CSide, Linear,
                      Question, Status, check, library)
from ._poses import PoseRows, pose_rows
from ._shapes import Ball, Curved, Shape

Shapes = Union[Shape, Sequence["Shapes"], NDArray[np.object_]]

RESULT_TYPES: "dict[Question, np.dtype[Any]]" = {
    Question.HIT: np.dtype(bool),
    Question.COLLIDE: np.dtype(CAnswer),
    Question.POINTS: np.dtype((np.float64, (2, 3))),
    Question.CAST: np.dtype(CImpact),
    Question.COLLIDE_BOUNDED: np.dtype(CBoundedAnswer),
    Question.CAST_BOUNDED: np.dtype(CBoundedImpact),
}


def _spread(rows: NDArray[Any], batch: Index) -> tuple[NDArray[Any], int]:
    """A row for each pair, or one for all, and the step from one pair's row to the next."""
    length = rows.shape[-1]
    if rows.size == length:
        return rows, 0
    whole = rows if rows.shape[:-1] == batch else np.broadcast_to(rows, (*batch, length))
    return np.ascontiguousarray(whole), length


def _own_index(index: Index, own_batch: Index) -> Index:
    """Where a pair of the batch lies within one argument, before it was broadcast."""
    return tuple(at % size for at, size in zip(index[len(index) - len(own_batch):], own_batch))


class ShapeArray:
    """The argument `a` or `b`."""

    def __init__(self, given: object, name: str) -> None:
        self.name = name
        self.batch: Index = ()
        self.items: list[Any] = [given]
        if isinstance(given, (list, tuple)) or getattr(given, "dtype", None) == object:
            array = np.array(given, object)
            self.batch, self.items = array.shape, array.ravel().tolist()
        types = set(map(type, self.items))
        if not all(issubclass(each, Shape) for each in types):
            place = next(i for i, item in enumerate(self.items) if not isinstance(item, Shape))
            raise ArgumentTypeError(name, "expected a shape, such as sepax.Convex(points), not "
                                    + type(self.items[place]).__name__, self.index(place))
        self.has_curved = any(issubclass(each, Curved) for each in types)
        self.are_balls = types == {Ball}

    def index(self, place: int) -> Index:
        return tuple(map(int, np.unravel_index(place, self.batch)))

    def demand_dimension(self, dimension: int) -> None:
        for place, shape in enumerate(self.items):
            if shape._struct.dimension != dimension:
                raise ArgumentError(self.name, f"this shape is {shape.dimension}D, but the first "
                                    f"is {dimension}D", self.index(place))

    def addresses(self) -> NDArray[np.uintp]:
        return np.array([shape._address for shape in self.items], np.uintp).reshape(*self.batch, 1)


class Pairs:
    """The arguments of one call, checked and broadcast."""

    def __init__(self, a: object, pose_a: object, b: object, pose_b: object) -> None:
        self.shapes = ShapeArray(a, "a"), ShapeArray(b, "b")
        first = self.shapes[0].items or self.shapes[1].items
        self.dimension: int = first[0].dimension if first else 3
        for shapes in self.shapes:
            shapes.demand_dimension(self.dimension)
        self.is_curved = self.shapes[0].has_curved or self.shapes[1].has_curved
        self.poses = [pose_rows(pose_a, "pose_a", self.dimension),
                      pose_rows(pose_b, "pose_b", self.dimension)]
        self.motions: NDArray[np.float64] | None = None
        self.batches = {"a": self.shapes[0].batch, "pose_a": self.poses[0].rows.shape[:-1],
                        "b": self.shapes[1].batch, "pose_b": self.poses[1].rows.shape[:-1]}

    def set_motion(self, motion: object) -> None:
        self.motions = as_legal_doubles(motion, "motion")
        if self.motions.shape[-1:] != (self.dimension,):
            raise ArgumentError("motion", f"expected {self.dimension} numbers for each cast, not "
                                + size_in_words(self.motions))
        self.batches["motion"] = self.motions.shape[:-1]

    def answer(self, asked: Question, *, keep_poses: bool = False,
               answers: NDArray[Any] | None = None) -> NDArray[Any]:
        """An array of the C results, in the shape of the batch.

        With `keep_poses`, a later question gets the same poses, whatever the caller does to its
        arrays. Copying each piece as it is used costs less than copying them all beforehand.
        """
        batch = broadcast(self.batches)
        results = np.empty(batch, RESULT_TYPES[asked])
        job = CBatch(asked, results=results.ctypes.data, count=math.prod(batch))
        addresses, shape_steps = zip(*(_spread(each.addresses(), batch) for each in self.shapes))
        rows, pose_steps = zip(*(_spread(each.rows, batch) for each in self.poses))
        for side, poses in enumerate(self.poses):
            job.sides[side] = CSide(addresses[side].ctypes.data, shape_steps[side], poses.linear,
                                    rows[side].ctypes.data, pose_steps[side],
                                    rows[side].shape[-1] == (self.dimension + 1) ** 2,
                                    self.shapes[side].are_balls)
        if keep_poses and not (self.poses[0].is_private and self.poses[1].is_private):
            self._keep_poses(job, rows)
        if self.motions is not None:
            motions, job.motion_step = _spread(self.motions, batch)
            job.motions = motions.ctypes.data
        if answers is not None:
            job.answers = answers.ctypes.data
        while job.done < job.count:
            if status := library.python_continue_batch(byref(job)):
                self._refuse(status, job, batch, rows)
        return results

    def _keep_poses(self, job: CBatch, rows: Sequence[Doubles]) -> None:
        """Has the job copy the matrices that the caller could change, for later questions.

        Fresh pages are a large part of the quickest pairs' time. So the copies share one block,
        which glibc's malloc then keeps for the next batch, and of a ball only the position is kept.
        """
        sizes = []
        for side, (shapes, poses) in enumerate(zip(self.shapes, self.poses)):
            length = self.dimension * (1 if shapes.are_balls else self.dimension + 1)
            job.sides[side].copy_length = length = 0 if poses.is_private else length
            sizes.append(length * math.prod(rows[side].shape[:-1]))
        block = np.empty(sum(sizes))
        for side, copies in enumerate((block[:sizes[0]], block[sizes[0]:])):
            if length := job.sides[side].copy_length:
                job.sides[side].copies = copies.ctypes.data
                linear = Linear.IDENTITY if self.shapes[side].are_balls else Linear.MATRIX
                self.poses[side] = PoseRows(linear, copies.reshape(*rows[side].shape[:-1], length),
                                            is_private=True)

    def _refuse(self, status: int, job: CBatch, batch: Index, rows: Sequence[Doubles]) -> NoReturn:
        pair = tuple(map(int, np.unravel_index(job.done, batch)))
        name = ("pose_a", "pose_b", "pair" if self.motions is None else "motion")[job.refused_side]
        index = _own_index(pair, self.batches.get(name, batch))
        if status == Status.ARGUMENT:
            matrices = rows[job.refused_side]
            if not np.isfinite(np.broadcast_to(matrices, (*batch, matrices.shape[-1]))[pair]).all():
                check(Status.NOT_FINITE, name, index)
            raise ArgumentError(name, f"the last row must be exactly {[0] * self.dimension + [1]}. "
                                "If it holds the position, transpose the matrix", index)
        check(status, name, index)
        raise AssertionError("check accepted a refusal")
