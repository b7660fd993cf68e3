// A subject in JavaScript. Copy it, and replace myEngine with a call of your own code.
//
//     sepax verify -- node adapter.mjs
import { createInterface } from "node:readline";

/**
 * @typedef {{box?: number[], position: number[], matrix?: number[][], radius?: number,
 *            rotation?: {w: number, x: number, y: number, z: number}}} Shape
 * @typedef {{halfSides: number[], centre: number[], wxyz: number[]}} Box
 */

/** @param {Shape} [shape] @returns {Box | null} */
function readBox(shape) {
    if (shape?.box?.length !== 3 || shape.matrix || shape.radius) return null;
    const { w, x, y, z } = shape.rotation ?? { w: 1, x: 0, y: 0, z: 0 };
    const wxyz = [w, x, y, z].map((part) => part / Math.hypot(w, x, y, z));
    return { halfSides: shape.box.map((side) => side / 2), centre: shape.position, wxyz };
}

/** @param {{a?: Shape, b?: Shape, motion?: number[]}} item */
function answer(item) {
    if (item.motion) return { skip: "a cast, not a pair" }; // spec/casts.md says how to answer one
    // A shape may also have "points", or be a "cylinder", "cone" or "ellipsoid" (docs/curved.md).
    const [a, b] = [readBox(item.a), readBox(item.b)];
    if (!a || !b) return { skip: "not a pair of rigid 3D boxes" };
    const contact = myEngine(a, b);
    // Some engines give a contact of negative depth for shapes that are only close.
    if (!contact || contact.depth < 0) return { hit: false };
    // If your engine finds contact points, add them in world coordinates (spec/contacts.md):
    //     point_a: [x, y, z], point_b: [x, y, z],
    //     manifold: [{ point: [x, y, z], separation: -depth }, ...]
    return { hit: true, depth: contact.depth, normal: contact.normal }; // from A towards B
}

for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(answer(JSON.parse(line))));
}

// ---- A stand-in for your engine: the separating axis test ----

/** @param {number[]} u @param {number[]} v */
function dot(u, v) {
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

/** @param {number[]} u @param {number[]} v */
function cross(u, v) {
    return [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
}

/** @param {Box} box */
function axesOf({ wxyz: [w, x, y, z] }) {
    return [
        [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
        [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
        [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
    ];
}

/** @param {Box} a @param {Box} b */
function myEngine(a, b) {
    const edges = [...axesOf(a), ...axesOf(b)];
    const halves = [...a.halfSides, ...b.halfSides];
    const offset = b.centre.map((part, k) => part - a.centre[k]);
    const crosses = edges.slice(0, 3).flatMap((u) => edges.slice(3).map((v) => cross(u, v)));
    let least = { depth: Infinity, normal: offset };
    for (const axis of [...edges, ...crosses]) {
        const length = Math.hypot(...axis) * (dot(axis, offset) < 0 ? -1 : 1);
        if (length === 0) continue;
        const normal = axis.map((part) => part / length);
        const reach = edges.reduce((sum, e, i) => sum + halves[i] * Math.abs(dot(e, normal)), 0);
        const depth = reach - dot(offset, normal);
        if (depth < least.depth) least = { depth, normal };
    }
    return least.depth >= 0 ? least : null;
}
