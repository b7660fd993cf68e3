// Turns a case's shapes into Rapier's, for the adapters of its contacts and its casts.
import RAPIER from "@dimforge/rapier3d-compat";
import { isFlat, minus, posed } from "./geometry.mjs";

/** @typedef {import("./serve.mjs").Body} Body */
/** @typedef {Body & {shape: RAPIER.Shape}} Solid a shape, with the pose that Rapier is given */

export const FLOAT_EPSILON = 2 ** -23;

/** @param {number[]} list */
export const vectorOf = ([x, y, z]) => ({ x, y, z });

/** @param {RAPIER.Vector} vector */
export const listOf = ({ x, y, z }) => [x, y, z];

/** Rapier's capsule is centred and lies along y, so its ends decide its pose. @param {Body} body */
function capsuleOf(body) {
    const [one, other] = body.points.map((point) => posed(body, point));
    const [x, y, z] = other[1] > one[1] ? minus(other, one) : minus(one, other);
    const length = Math.hypot(x, y, z);
    const w = length + y;
    const norm = Math.hypot(w, z, x);
    return {
        ...body,
        shape: new RAPIER.Capsule(length / 2, body.radius),
        position: one.map((part, i) => (part + other[i]) / 2),
        rotation: norm ? { w: w / norm, x: z / norm, y: 0, z: -x / norm } : body.rotation,
    };
}

/**
 * Rapier's cylinder and cone stand along y, so they are first given a quarter turn about x.
 * @param {Body} body @param {RAPIER.Shape} shape
 */
function alongZ(body, shape) {
    const { w, x, y, z } = body.rotation;
    const parts = [w - x, x + w, y + z, z - y].map((part) => part * Math.SQRT1_2);
    return { ...body, shape, rotation: { w: parts[0], x: parts[1], y: parts[2], z: parts[3] } };
}

/** Returns null where Rapier has no such shape. @param {Body} body */
function polytopeOf({ halfSides, points, radius }) {
    if (halfSides) {
        const [x, y, z] = halfSides;
        return radius ? new RAPIER.RoundCuboid(x, y, z, radius) : new RAPIER.Cuboid(x, y, z);
    }
    const [a, b, c] = points.map(vectorOf);
    if (points.length === 2) return new RAPIER.Segment(a, b);
    if (points.length === 3) {
        return radius ? new RAPIER.RoundTriangle(a, b, c, radius) : new RAPIER.Triangle(a, b, c);
    }
    if (isFlat(points, FLOAT_EPSILON)) return null;
    const numbers = new Float32Array(points.flat());
    return radius
        ? new RAPIER.RoundConvexPolyhedron(numbers, null, radius)
        : new RAPIER.ConvexPolyhedron(numbers);
}

/** @param {Body} body @returns {Solid | null} */
export function solidOf(body) {
    const { points, radius, cylinder, cone } = body;
    if (cylinder) {
        const sizes = /** @type {const} */ ([cylinder.height / 2, cylinder.radius]);
        return alongZ(body,
            radius ? new RAPIER.RoundCylinder(...sizes, radius) : new RAPIER.Cylinder(...sizes));
    }
    if (cone) {
        const sizes = /** @type {const} */ ([cone.height / 2, cone.radius]);
        return alongZ(body,
            radius ? new RAPIER.RoundCone(...sizes, radius) : new RAPIER.Cone(...sizes));
    }
    if (radius && points.length === 1) {
        return { ...body, shape: new RAPIER.Ball(radius), position: posed(body, points[0]) };
    }
    if (radius && points.length === 2) return capsuleOf(body);
    const shape = polytopeOf(body);
    return shape && { ...body, shape };
}
