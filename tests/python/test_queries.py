"""collide, hit and cast: against the program, and on batches, poses and bad input."""

import math
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import sepax
from sepax import Ball, Box, Capsule, Cone, Convex, Cylinder, Ellipsoid, Pose

CUBE = Box([2, 2, 2])
ROCK = Convex(np.random.default_rng(1).normal(size=(20, 3)))
FIELDS = ("state", "hit", "depth", "distance", "normal", "mtv", "point_a", "point_b")


def random_poses(*batch: int, seed: int = 2) -> Pose:
    random = np.random.default_rng(seed)
    return Pose(random.uniform(-3, 3, (*batch, 3)), wxyz=random.normal(size=(*batch, 4)))


def values(result: object, index: Any = (), fields: tuple[str, ...] = FIELDS) -> list[Any]:
    return [np.asarray(getattr(result, field))[index].tolist() for field in fields]


@pytest.mark.parametrize("suite", ["boxes", "polygons", "polytopes", "rounded", "rounded-2d"])
def test_pairs_have_the_programs_answers(suite: str) -> None:
    for case in sepax.generate(suite, family="all", count=60, max_points=8, expect=True):
        found, exact = sepax.collide(*case.pair), case["expect"]
        assert values(found, fields=FIELDS[:4]) == [exact[field] for field in FIELDS[:4]], case
        assert sepax.hit(*case.pair) is exact["hit"]


@pytest.mark.parametrize("suite", ["casts", "rays-2d"])
def test_casts_have_the_programs_answers(suite: str) -> None:
    for case in sepax.generate(suite, count=60, expect=True):
        found, exact = sepax.cast(*case.pair, case["motion"]), case["expect"]
        assert (found.hit, found.time) == (exact["hit"], exact.get("time", math.inf)), case


def test_one_answer_in_full() -> None:
    found = sepax.collide(CUBE, np.eye(4), Ball(1), Pose([1.5, 0.25, 0]))
    assert values(found) == ["overlapping", True, 0.5, 0, [1, 0, 0], [0.5, 0, 0], [1, 0.25, 0],
                             [0.5, 0.25, 0]]
    assert [type(getattr(found, field)) for field in FIELDS[:4]] == [str, bool, float, float]
    assert found.bounds is None
    with pytest.raises(TypeError, match="use its .hit"):
        bool(found)
    in_2d = sepax.collide(Box([2, 2]), None, Capsule(1, 2, 2), [[1, 0, 0.5], [0, 1, 5], [0, 0, 1]])
    assert values(in_2d) == ["separated", False, 0, 2, [0, 1], [0, 0], [0.5, 1], [0.5, 3]]


def test_points_agree_with_the_normal_where_normals_tie() -> None:
    def answer(case: sepax.Case) -> dict[str, Any]:
        found = sepax.collide(*case.pair)
        assert found.point_a - found.point_b == pytest.approx(
            (found.depth - found.distance) * found.normal, abs=1e-12)
        return {field: getattr(found, field) for field in FIELDS}

    sepax.verify(answer, suite="boxes,polygons,polytopes,rounded,rounded-2d", tolerance=1e-14,
                 family="concentric,identical", count=200, max_points=8).assert_clean()


@pytest.mark.parametrize("as_matrices", [False, True])
def test_a_batch_is_its_single_calls(as_matrices: bool) -> None:
    poses = random_poses(150)
    matrices = poses.as_matrix()
    batch = sepax.collide(ROCK, matrices[0], CUBE, matrices if as_matrices else poses)
    assert 0 < batch.hit.sum() < 150
    for i in (0, 1, 15, 16, 17, 149):
        pose: Any = matrices[i] if as_matrices else Pose(poses.position[i], wxyz=poses.wxyz[i])
        assert values(batch, i) == values(sepax.collide(ROCK, matrices[0], CUBE, pose))
    assert np.array_equal(sepax.hit(ROCK, matrices[0], CUBE, matrices), batch.hit)


def test_shapes_and_poses_broadcast() -> None:
    shapes, poses = np.array([ROCK, CUBE, Ball(1)] * 3), random_poses(9).as_matrix()
    table = sepax.collide(shapes[:, None], poses[:, None], list(shapes), poses)
    assert table.point_a.shape == (9, 9, 3)
    for i, j in np.ndindex(9, 9):
        assert values(table, (i, j)) == values(
            sepax.collide(shapes[i], poses[i], shapes[j], poses[j]))


@pytest.mark.parametrize("count", [0, 1])
def test_a_short_batch_is_still_a_batch(count: int) -> None:
    found = sepax.collide(CUBE, None, CUBE, random_poses(count).as_matrix())
    assert (found.state.shape, found.point_a.shape) == ((count,), (count, 3))


@pytest.mark.parametrize("a, count_a, b", [
    (ROCK, 1, CUBE), (Ball(1), 40, ROCK), (CUBE, 40, Ball(1)), (Box([1, 2]), 40, Ball(1, 2))])
def test_points_are_those_of_the_poses_at_the_call(a: sepax.Shape, count_a: int,
                                                   b: sepax.Shape) -> None:
    random, size = np.random.default_rng(3), a.dimension
    parts = [random.normal(size=(count, size + 1, size)) for count in (count_a, 40)]
    poses = [Pose(part[:, 0], matrix=part[:, 1:]) for part in parts]
    matrices = [pose.as_matrix() for pose in poses]
    found = sepax.collide(a, matrices[0], b, matrices[1])
    for array in parts + matrices:
        array[:] = np.nan
    expected = values(sepax.collide(a, poses[0], b, poses[1]))
    assert values(pickle.loads(pickle.dumps(found))) == values(found) == expected
    with pytest.raises(ValueError, match="read-only"):
        found.mtv[0] = 0


def test_each_way_to_write_a_pose() -> None:
    quarter_turn = [[0, -1, 0], [1, 0, 0], [0, 0, 1]]
    whole = [[0, -1, 0, 1], [1, 0, 0, 2], [0, 0, 1, 3], [0, 0, 0, 1]]
    poses = [Pose([1, 2, 3], wxyz=[2, 0, 0, 2]), Pose([1, 2, 3], xyzw=[0, 0, 1e-200, 1e-200]),
             Pose([1, 2, 3], matrix=quarter_turn)]
    as_in_a_case = {"position": [1, 2, 3], "rotation": {"x": 0, "y": 0, "z": 1, "w": 1}}
    every_way: list[Any] = [*poses, whole, as_in_a_case]
    for pose in every_way:
        assert sepax.collide(Convex([[5, 0, 0]]), pose, CUBE, None).point_a.tolist() == [1, 7, 3]
    for pose in poses:
        assert (pose.as_matrix().tolist(), pose.position.tolist()) == (whole, [1, 2, 3])
    assert (poses[0].xyzw.tolist(), Pose().wxyz.tolist()) == ([0, 0, 2, 2], [1, 0, 0, 0])
    assert Pose(angle=[0, math.pi / 2]).as_matrix()[:, :2, 0].tolist() == [
        [1, 0], [6.123233995736766e-17, 1]]


def spoilt(index: Any, value: float) -> Any:
    poses = random_poses(200).as_matrix()
    poses[index] = poses[199, 3, 0] = value
    return poses


@pytest.mark.parametrize("turned", [Pose([3, 0, 0], wxyz=[1, 2, 3, 4]), np.diag([1, 2, 9, 1])])
def test_a_list_of_poses_is_a_batch(turned: Any) -> None:
    poses = [turned, Pose([0, 2, 0]), {"position": [0, 0, 5]}, None]
    found = sepax.collide(CUBE, poses, Ball(1), Pose([0, 1, 9]))
    singly = [sepax.collide(CUBE, pose, Ball(1), Pose([0, 1, 9])) for pose in poses]
    assert found.point_a.tolist() == [each.point_a.tolist() for each in singly]
    assert sepax.collide(CUBE, [], CUBE, None).normal.shape == (0, 3)


@pytest.mark.parametrize("arguments, words", [
    ((CUBE, None, CUBE, random_poses().as_matrix().T), "pose_b: the last row must be exactly"),
    ((CUBE, spoilt((130, 3, 3), 2), CUBE, None), r"pose_a\[130\]: the last row"),
    ((CUBE, None, CUBE, spoilt((198, 1, 3), np.nan)), r"pose_b\[198\]: a number is NaN"),
    (([[CUBE]] * 3, None, CUBE, spoilt((70, 0, 0), 1e301)), r"pose_b\[70\]: a number's magnitude"),
    ((Box([1e300] * 3), np.diag([9, 9, 9, 1]), CUBE, None), "pose_a: the pose takes"),
    ((Box([1, 1]), np.ones((3, 3)), Ball(1, 2), None), r"pose_a: the last row .* \[0, 0, 1\]"),
    ((CUBE, np.eye(3), CUBE, None), "pose_a: expected 4×4 matrices for 3D shapes"),
    ((CUBE, [0, 0, 0, 1], CUBE, None), "pose_a: .* use sepax.Pose"),
    ((CUBE, Pose([0, 0]), CUBE, None), "pose_a: the pose is 2D"),
    ((CUBE, [Pose(), Pose([0, 0])], CUBE, None), r"pose_a\[1\]: the pose is 2D"),
    ((CUBE, [Pose(), random_poses(2)], CUBE, None), r"pose_a\[1\]: a list may hold only single"),
    ((CUBE, [np.eye(4), Pose(wxyz=[1, 2, 3, 4])], CUBE, None), "pose_a: a batch cannot mix"),
    ((CUBE, spoilt((9, 3, 0), np.nan), CUBE, None), r"pose_a\[9\]: a number is NaN"),
    ((CUBE, None, Ball(1), spoilt((70, 2, 1), np.nan)), r"pose_b\[70\]: a number is NaN"),
    ((CUBE, None, Ball(1), spoilt((70, 1, 2), 1e301)), r"pose_b\[70\]: a number's magnitude"),
    ((CUBE, {"rotation": [1, 0, 0, 0]}, CUBE, None), "pose_a: its rotation must be a dict"),
    ((CUBE, {"pos": [1, 0, 0]}, CUBE, None), "pose_a: 'pos' is not one of"),
    ((CUBE, random_poses(2), CUBE, random_poses(3)), "pose_b: its batch .* of pose_a"),
    ((CUBE, None, [CUBE, Box([1, 1])], None), r"b\[1\]: this shape is 2D"),
    ((CUBE, None, np.eye(4), None), "b: expected a shape"),
    (([CUBE, 1], None, CUBE, None), r"a\[1\]: expected a shape"),
])
def test_a_refusal_names_the_argument_and_the_index(arguments: Any, words: str) -> None:
    questions: list[Any] = [sepax.collide, sepax.hit, lambda *pair: sepax.cast(
        pair[0], pair[1], pair[2], pair[3], [0] * np.ravel(pair[0])[0].dimension)]
    for question in questions:
        with pytest.raises(sepax.ArgumentError, match="^" + words):
            question(*arguments)


@pytest.mark.parametrize("parts, words", [
    ({"wxyz": [[1, 0, 0, 0], [0, 0, 0, 0]]}, r"wxyz\[1\]: the quaternion is zero"),
    ({"wxyz": [1, 0, 0, 0], "xyzw": [0, 0, 0, 1]}, "xyzw: give either this or wxyz"),
    ({"xyzw": [0, 0, 0, 1], "position": [1, 2]}, "position: expected 3 numbers"),
    ({"matrix": np.eye(4)}, "matrix: expected 3×3 or 2×2 numbers"),
    ({"angle": [0, np.inf]}, r"angle\[1\]: a number is NaN"),
])
def test_a_bad_pose_is_refused(parts: Any, words: str) -> None:
    with pytest.raises(ValueError, match="^" + words):
        Pose(**parts)


def test_a_batch_of_casts() -> None:
    above = Pose([0, 5, 0])
    found = sepax.cast(CUBE, None, Ball(1), above, [[0, -4, 0], [0, 4, 0], [0, -6, 0]])
    assert (found.hit.tolist(), found.time.tolist()) == ([True, False, True], [0.75, np.inf, 0.5])
    assert values(found, 0, ("normal", "point")) == [[0, 1, 0], [0, 1, 0]]
    assert np.isnan(found.point[1]).all()
    with pytest.raises(sepax.ArgumentError, match="^motion: expected 3 numbers"):
        sepax.cast(CUBE, None, CUBE, above, [0, 1])
    with pytest.raises(sepax.ArgumentError, match=r"^motion\[1\]: the motion carries"):
        sepax.cast(CUBE, None, CUBE, Pose([9e299, 0, 0]), [[0, 0, 0], [9e299, 0, 0]])


@pytest.mark.parametrize("shape, direction, reach", [
    (Cylinder(1, 6), [0.6, 0.8, 0], 1), (Cylinder(1, 6), [0, 0, 1], 3), (Cone(1, 4), [0, 0, 1], 2),
    (Cone(1, 4, rounding=1), [0, 0, -1], 3), (Ellipsoid([1, 2, 3]), [0, 1, 0], 2),
    (Ellipsoid([1, 2]), [1, 0], 1)], ids=str)
def test_curved_shapes_get_bounds(shape: sepax.Shape, direction: list[float], reach: float) -> None:
    ball, away = Ball(1, shape.dimension), Pose(np.multiply(direction, 10))
    found = sepax.collide(shape, None, ball, away)
    assert (found.state, found.hit) == ("separated", False)
    assert found.bounds == pytest.approx([reach - 9] * 2, abs=1e-9)
    assert found.distance == pytest.approx(9 - reach)
    assert found.point_a == pytest.approx(np.multiply(direction, reach), abs=1e-4)
    impact = sepax.cast(shape, None, ball, away, np.outer([-10, 10], direction))
    assert impact.hit.tolist() == [True, False] and impact.bounds is not None
    assert impact.bounds[0] == pytest.approx([(9 - reach) / 10] * 2, abs=1e-9)


@pytest.mark.parametrize("suite", ["curved", "curved-2d", "curved-casts"])
def test_curved_cases_have_the_programs_answers(suite: str) -> None:
    for case in sepax.generate(suite, count=12, expect=True):
        found: Any = (sepax.cast(*case.pair, case["motion"]) if "motion" in case
                      else sepax.collide(*case.pair))
        assert found.hit == case["expect"].get("hit"), case
        assert np.array_equal(np.asarray(found.bounds), case["expect"].get("bounds", [np.inf] * 2))


def test_what_the_bounds_leave_open_is_not_given() -> None:
    # The ball touches the ellipsoid exactly, at a point whose coordinates are thirds.
    globe, ball, touching = Ellipsoid([1, 1, 1]), Ball(2), [1, 2, 2]
    one = sepax.collide(globe, None, ball, Pose(touching))
    assert one.bounds is not None and one.bounds[0] <= 0 <= one.bounds[1]
    assert (one.hit, one.state, sepax.hit(globe, None, ball, Pose(touching))) == (None, None, None)
    many = sepax.collide(globe, None, ball, Pose([[1, 1, 1], touching, [9, 0, 0]]))
    assert many.hit.tolist() == [True, None, False]
    assert many.state.tolist() == ["overlapping", None, "separated"]
    assert np.asarray(many.state)[1] == "undecided"


def test_threads_share_shapes() -> None:
    def depths(seed: int) -> Any:
        return sepax.collide(ROCK, None, ROCK, random_poses(300, seed=seed)).depth.tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(depths, range(8))) == list(map(depths, range(8)))


def test_a_batch_releases_the_gil() -> None:
    """Python never takes the GIL from a thread here, so this one runs only if the other yields."""
    poses, has_finished = random_poses(2000), threading.Event()
    was_seen = False

    def work() -> None:
        for _ in range(1000):
            if not was_seen:
                sepax.hit(ROCK, None, ROCK, poses)
        has_finished.set()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        was_seen = not has_finished.is_set()
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert was_seen
