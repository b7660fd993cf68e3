// Rapier's query for one contact.
import RAPIER from "@dimforge/rapier3d-compat";
import { listOf, solidOf, vectorOf } from "./rapier_solids.mjs";
import { serveBodies } from "./serve.mjs";

await RAPIER.init();
await serveBodies((...bodies) => {
    const [a, b] = bodies.map(solidOf);
    if (!a || !b) return { skip: "a lone point, a flat hull or an ellipsoid" };
    const contact = a.shape.contactShape(vectorOf(a.position), a.rotation,
        b.shape, vectorOf(b.position), b.rotation, 0);
    // It can give a contact for shapes that are apart, so the sign of its distance decides.
    if (!contact || contact.distance > 0) return { hit: false };
    return {
        hit: true,
        depth: -contact.distance,
        normal: listOf(contact.normal1),
        point_a: listOf(contact.point1),
        point_b: listOf(contact.point2),
    };
});
