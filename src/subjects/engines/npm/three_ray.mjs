// The ray tests of three.js, on a box, a sphere, a triangle or a hull.
import { Matrix3, Matrix4, Quaternion, Ray, Sphere, Vector3 } from "three";
import { ConvexHull } from "three/addons/math/ConvexHull.js";
import { OBB } from "three/addons/math/OBB.js";
import { isFlat, originOf, posed } from "./geometry.mjs";
import { serveCasts } from "./serve.mjs";

/**
 * Returns the point that the ray meets, null for a miss, or undefined for a shape with no test.
 * @param {Ray} ray @param {import("./serve.mjs").Body} body
 */
function intersect(ray, body) {
    const { halfSides, radius, position, rotation: { w, x, y, z } } = body;
    const points = body.points.map((point) => new Vector3(...posed(body, point)));
    const target = new Vector3();
    if (points.length === 1) return ray.intersectSphere(new Sphere(points[0], radius), target);
    if (radius > 0) return undefined;
    if (halfSides) {
        // This calls Ray.intersectBox in the box's own frame.
        const turn = new Matrix4().makeRotationFromQuaternion(new Quaternion(x, y, z, w));
        return new OBB(new Vector3(...position), new Vector3(...halfSides),
            new Matrix3().setFromMatrix4(turn)).intersectRay(ray, target);
    }
    const [a, b, c] = points;
    if (points.length === 3) return ray.intersectTriangle(a, b, c, false, target);
    if (isFlat(points.map((point) => point.toArray()), Number.EPSILON)) return undefined;
    return new ConvexHull().setFromPoints(points).intersectRay(ray, target);
}

await serveCasts((a, b, motion) => {
    const [origin, length] = [originOf(b), Math.hypot(...motion)];
    if (!origin || length === 0) return { skip: "not a ray with a direction" };
    const direction = new Vector3(...motion.map((part) => part / length));
    const ray = new Ray(new Vector3(...origin), direction);
    const point = intersect(ray, a);
    if (point === undefined) return { skip: "a rounded or curved shape, or a flat hull" };
    if (point === null) return { hit: false };
    // A ray has no end, so what is too far is dropped, as Raycaster drops it.
    const time = point.distanceTo(ray.origin) / length;
    return time > 1 ? { hit: false } : { hit: true, time, point: point.toArray() };
});
