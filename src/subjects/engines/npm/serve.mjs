// What the adapters for JavaScript engines share.
import { createInterface } from "node:readline";

/**
 * @typedef {{w: number, x: number, y: number, z: number}} Rotation
 * @typedef {{radius: number, height: number}} Upright the sizes of a cylinder or a cone
 * @typedef {{box?: number[], points?: number[][], cylinder?: Upright, cone?: Upright,
 *            position: number[], rotation?: Rotation, angle?: number, matrix?: number[][],
 *            radius?: number}} Shape
 * @typedef {{halfSides: number[], position: number[], rotation: Rotation}} Box
 * @typedef {{points: number[][], position: number[], angle: number}} Polygon
 * @typedef {{halfSides?: number[], cylinder?: Upright, cone?: Upright, points: number[][],
 *            radius: number, position: number[], rotation: Rotation}} Body a box, a cylinder, a
 *            cone, or else the hull of its points. An ellipsoid has none of these
 * @typedef {{skip: string}} Skip
 * @typedef {{hit: boolean, time?: number, normal?: number[], point?: number[]}} Impact
 * @typedef {{hit: boolean, depth?: number, normal?: number[], mtv?: number[],
 *            point_a?: number[], point_b?: number[]}} Answer
 */

/** Answers each case of standard input. @param {(item: any) => object} answer */
async function serve(answer) {
    for await (const line of createInterface({ input: process.stdin })) {
        try {
            console.log(JSON.stringify(answer(JSON.parse(line))));
        } catch (error) {
            // This counts as a crash too, but saves starting Node.js again.
            console.log(JSON.stringify({ error: String(error) }));
        }
    }
}

/**
 * @template Solid
 * @param {(shape: Shape) => Solid | null} read
 * @param {string} reason to decline a case that `read` cannot read
 * @param {(a: Solid, b: Solid) => Answer} collide
 */
function servePairs(read, reason, collide) {
    return serve((item) => {
        const [a, b] = [item.a, item.b].map(
            (shape) => shape && !item.motion && !shape.matrix && !shape.radius && read(shape),
        );
        return a && b ? collide(a, b) : { skip: reason };
    });
}

/** One that is unit already stays as it is, to the last bit. @param {Rotation} q */
function unit(q) {
    const parts = [q.w, q.x, q.y, q.z];
    if (Math.abs(Math.hypot(...parts) - 1) <= 2 * Number.EPSILON) return q;
    const scaled = parts.map((part) => part / Math.max(...parts.map(Math.abs)));
    const [w, x, y, z] = scaled.map((part) => part / Math.hypot(...scaled));
    return { w, x, y, z };
}

/** @param {Shape} shape @returns {Box | null} */
function readBox({ box, position, rotation = { w: 1, x: 0, y: 0, z: 0 } }) {
    if (box?.length !== 3) return null;
    return { halfSides: box.map((side) => side / 2), position, rotation: unit(rotation) };
}

/** @param {Shape} shape @returns {Polygon | null} */
function readPolygon({ points, position, angle = 0 }) {
    if (!points || points.length < 3 || position.length !== 2) return null;
    return { points, position, angle };
}

/** @param {Shape} shape @returns {Body} */
function readBody({ box, cylinder, cone, points = [], radius = 0, position, rotation }) {
    return {
        halfSides: box?.map((side) => side / 2),
        cylinder,
        cone,
        points,
        radius,
        position,
        rotation: unit(rotation ?? { w: 1, x: 0, y: 0, z: 0 }),
    };
}

/** @param {(a: Box, b: Box) => Answer} collide */
export function serveBoxes(collide) {
    return servePairs(readBox, "not a pair of rigid 3D boxes", collide);
}

/**
 * The points are passed on as they come, so give `verify` the option --polygons.
 * @param {(a: Polygon, b: Polygon) => Answer} collide
 */
export function servePolygons(collide) {
    return servePairs(readPolygon, "not a pair of rigid polygons", collide);
}

/** @param {(a: Body, b: Body) => Answer | Skip} collide */
export function serveBodies(collide) {
    return serve(({ a, b, motion }) =>
        a?.position.length === 3 && !motion && !a.matrix && !b.matrix
            ? collide(readBody(a), readBody(b))
            : { skip: "not a pair of rigid 3D shapes" },
    );
}

/** @param {(a: Body, b: Body, motion: number[]) => Impact | Skip} cast */
export function serveCasts(cast) {
    return serve(({ a, b, motion }) =>
        motion?.length === 3 && !a.matrix && !b.matrix
            ? cast(readBody(a), readBody(b), motion)
            : { skip: "not a cast of rigid 3D shapes" },
    );
}

/** @param {(points: number[][]) => {hull: number[], faces: number[][]} | Skip} build */
export function serveHulls(build) {
    return serve(({ hull }) => (hull?.[0]?.length === 3 ? build(hull) : { skip: "not a 3D hull" }));
}
