/* Repeats the examples for ODE in docs/engines.md, without sepax. Build it with
 * cc ode.c -lode */
#include <ode/ode.h>

typedef struct box {
    double sides[3], position[3];
    dQuaternion rotation;
} box;

static dGeomID create(box given)
{
    dGeomID geom = dCreateBox(NULL, given.sides[0], given.sides[1], given.sides[2]);
    dGeomSetPosition(geom, given.position[0], given.position[1], given.position[2]);
    dGeomSetQuaternion(geom, given.rotation);
    return geom;
}

static void show_depth(const char *name, box a, box b)
{
    dContactGeom contacts[8];
    int count = dCollide(create(a), create(b), 8, contacts, sizeof *contacts);
    double depth = 0;
    for (int i = 0; i < count; i++) {
        depth = fmax(depth, contacts[i].depth);
    }
    printf(count > 0 ? "%s: depth %.3g\n" : "%s: no contact\n", name, depth);
}

/* Returns how far the point is beyond the furthest plane of the box's faces. */
static double outside(box given, const dVector3 point)
{
    dVector3 local;
    dGeomGetPosRelPoint(create(given), point[0], point[1], point[2], local);
    double beyond = -INFINITY;
    for (int k = 0; k < 3; k++) {
        beyond = fmax(beyond, fabs(local[k]) - given.sides[k] / 2);
    }
    return beyond;
}

static void show_points(const char *name, box a, box b)
{
    dContactGeom contacts[8];
    int count = dCollide(create(a), create(b), 8, contacts, sizeof *contacts);
    for (int i = 0; i < count; i++) {
        printf("%s: depth %.3g, at a point %.3g outside B\n", name, fabs(contacts[i].depth),
               outside(b, contacts[i].pos));
    }
}

static void show_cylinders(void)
{
    dGeomID tilted = dCreateCylinder(NULL, 2.875, 7);
    dGeomSetPosition(tilted, 6.53, -0.98, 0);
    dGeomSetQuaternion(tilted, (dQuaternion){-0.6872478082426334, 0.000600820174875,
                                             -0.000634196448074, 0.7264225264098569});
    dContactGeom contacts[8];
    printf("curved/rims: %d contacts\n",
           dCollide(tilted, dCreateCylinder(NULL, 3.725, 7), 8, contacts, sizeof *contacts));
}

int main(void)
{
    if (!dInitODE2(0) || !dAllocateODEDataForThread((unsigned)dAllocateMaskAll)) {
        return 1;
    }
    const box cube = {{1, 1, 1}, {0}, {1}};
    show_depth("nearly-parallel", cube,
               (box){{1, 1, 4}, {2, 0, 0}, {0.5000000000000001, -0.5, -0.5, 0.5}});
    show_depth("shallow", cube, (box){{1, 1, 1}, {0}, {-0.5, 0.5000000000000001, 0.5, -0.5}});
    show_points("resting", (box){{4, 2.2, 7}, {0, 0, 2.5}, {0.5, 0.5, 0.5, 0.5}},
                (box){{1, 2.8, 3}, {0}, {0.5, 0.5, 0.5000000000000001, 0.5}});
    show_points("edges/nearly-parallel",
                (box){{32, 0.5, 0.25},
                      {0, 0.49, 0.24},
                      {0.999987781047821, 0, 0.0047607421875, 0.00146484375}},
                (box){{32, 0.5, 0.25}, {0}, {1}});
    show_points(
        "edges/crossed",
        (box){{2, 2, 4},
              {0},
              {0.0168621740877, -0.1560691651069945, 0.9849339066645583, 0.07254848234342323}},
        (box){{2, 1.8, 2}, {2, -1.6, 1}, {1}});
    show_depth("flat", (box){{1, 0, 0}, {0}, {1}}, (box){{0, 1, 1}, {0}, {1}});
    show_cylinders();
}
