// The little geometry that the adapters for casts and hulls need, to put a case to their engine.

/** @param {number[]} u @param {number[]} v */
export const minus = (u, v) => u.map((part, i) => part - v[i]);

/** @param {number[]} u @param {number[]} v */
const dot = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];

/** @param {number[]} u @param {number[]} v */
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

/** @param {import("./serve.mjs").Rotation} rotation @param {number[]} vector */
export function rotated({ w, x, y, z }, vector) {
    const once = cross([x, y, z], vector);
    const twice = cross([x, y, z], once);
    return vector.map((part, i) => part + 2 * (w * once[i] + twice[i]));
}

/** @param {import("./serve.mjs").Body} body @param {number[]} point in the body's own frame */
export function posed({ rotation, position }, point) {
    return rotated(rotation, point).map((part, i) => part + position[i]);
}

/**
 * Returns where a ray starts, or null if the body is not a single point.
 * @param {import("./serve.mjs").Body} body
 */
export function originOf(body) {
    return body.points.length === 1 && body.radius === 0 ? posed(body, body.points[0]) : null;
}

/**
 * Tells whether the points are in one plane, to within 64 roundings of their coordinates. It goes
 * to the furthest point and projects that direction away, three times (Gram-Schmidt with pivoting).
 * @param {number[][]} points
 * @param {number} epsilon the engine's precision
 */
export function isFlat(points, epsilon) {
    if (points.length < 4) return true;
    const largest = points.flat().reduce((most, part) => Math.max(most, Math.abs(part)), 0);
    let offsets = points.map((point) => minus(point, points[0]).map((part) => part / largest));
    for (let i = 0; i < 3; i++) {
        const far = offsets.reduce((u, v) => (dot(u, u) < dot(v, v) ? v : u));
        if (!(Math.hypot(...far) > 64 * epsilon)) return true;
        offsets = offsets.map((offset) => {
            const along = dot(offset, far) / dot(far, far);
            return offset.map((part, k) => part - along * far[k]);
        });
    }
    return false;
}
