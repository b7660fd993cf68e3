#include "geometry/highest.h"
#include "geometry/mesh_check.h"

/*@ requires valid: ValidCloud(c) && EdgeIndexed(c, e) && EdgeIndexed(c, next) && \valid_read(normal);
    requires sketch: ReadableSketch(sketch, c) && Sketches(sketch, c);
    assigns \nothing;
    ensures side: \result != 0 ==> PolygonSide(c, e, next, OF(*normal)); */
static bool is_polygon_side(cloud c, const coarse *sketch, mesh_edge e, mesh_edge next,
                            const vector *normal)
{
    vector along = cloud_step(c, e.tail, e.head);
    vector onwards = cloud_step(c, next.tail, next.head);
    vector turn = vector_cross(&along, &onwards);
    vector outwards = vector_cross(&along, normal);
    return e.head == next.tail && vector_dot_sign(&turn, normal) == POSITIVE &&
           is_highest(c, sketch, e.tail, &outwards);
}

/*@ requires indexed: Indexed(c, m) && \valid_read(normal);
    CHECKS_MESH(c, sketch, m);
    ensures sides: \result != 0 ==> \forall integer k; 0 <= k < m.edge_count ==>
      PolygonSide(c, m.edges[k], m.edges[Next(k, m.edge_count)], OF(*normal)); */
static bool has_polygon_sides(cloud c, const coarse *sketch, mesh m, const vector *normal)
{
    /*@ loop invariant range: i <= m.edge_count;
        loop invariant sides: \forall integer k; 0 <= k < i ==>
          PolygonSide(c, m.edges[k], m.edges[Next(k, m.edge_count)], OF(*normal));
        loop assigns i;
        loop variant m.edge_count - i; */
    for (uint32_t i = 0; i < m.edge_count; i++) {
        uint32_t next = i + 1 < m.edge_count ? i + 1 : 0;
        if (!is_polygon_side(c, sketch, m.edges[i], m.edges[next], normal)) {
            return false;
        }
    }
    return true;
}

bool is_polygon(cloud c, const coarse *sketch, mesh m)
{
    if (m.face_count != 2 || m.edge_count == 0) {
        return false;
    }
    mesh_face front = m.faces[0];
    vector up = face_normal(c, front);
    vector down = vector_negate(&up);
    vector back = face_normal(c, m.faces[1]);
    return same_direction(&back, &down) && is_highest(c, sketch, front.first, &up) &&
           is_highest(c, sketch, front.first, &down) && has_polygon_sides(c, sketch, m, &up);
}
