// Rapier's shape cast, and its ray cast where the moving shape is one point.
import RAPIER from "@dimforge/rapier3d-compat";
import { originOf, posed, rotated } from "./geometry.mjs";
import { FLOAT_EPSILON, listOf, solidOf, vectorOf } from "./rapier_solids.mjs";
import { serveCasts } from "./serve.mjs";

/** @typedef {import("./rapier_solids.mjs").Solid} Solid */

/** @param {Solid} a @param {number[]} origin @param {number[]} motion */
function castRay({ shape, position, rotation }, origin, motion) {
    const ray = new RAPIER.Ray(vectorOf(origin), vectorOf(motion));
    const found = shape.castRayAndGetNormal(ray, vectorOf(position), rotation, 1, true);
    if (!found) return { hit: false };
    // A ray that starts inside has no normal. At a box's edge, the reversed ray stands in for one.
    const [time, normal] = [found.timeOfImpact, listOf(found.normal)];
    const sum = normal.map((part, i) => part + motion[i] / Math.hypot(...motion));
    const isStandIn = shape instanceof RAPIER.Cuboid && Math.hypot(...sum) < 16 * FLOAT_EPSILON;
    return time === 0 || isStandIn ? { hit: true, time } : { hit: true, time, normal };
}

/** @param {Solid} a @param {Solid} b @param {number[]} motion */
function castShape(a, b, motion) {
    const found = a.shape.castShape(vectorOf(a.position), a.rotation, vectorOf([0, 0, 0]),
        b.shape, vectorOf(b.position), b.rotation, vectorOf(motion), 0, 1, true);
    if (!found) return { hit: false };
    // The normal and the witness are in A's frame, and are undefined for a start in contact.
    const time = found.time_of_impact;
    if (time === 0) return { hit: true, time };
    const normal = rotated(a.rotation, listOf(found.normal1));
    return { hit: true, time, normal, point: posed(a, listOf(found.witness1)) };
}

await RAPIER.init();
await serveCasts((a, b, motion) => {
    if (Math.hypot(...motion) <= FLOAT_EPSILON) return { skip: "no direction to cast in" };
    const [target, mover, origin] = [solidOf(a), solidOf(b), originOf(b)];
    if (target && origin) return castRay(target, origin, motion);
    if (target && mover) return castShape(target, mover, motion);
    return { skip: "a lone point, a flat hull or an ellipsoid" };
});
