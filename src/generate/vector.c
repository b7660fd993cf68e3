#include "generate/vector.h"

#include <math.h>

vector vector_of(const double *values, int dimension)
{
    return (vector){{values[0], values[1], dimension == 3 ? values[2] : 0}};
}

vector vector_axis(int axis, double length)
{
    vector u = {{0}};
    u.at[axis] = length;
    return u;
}

vector vector_add(vector u, vector v)
{
    return (vector){{u.at[0] + v.at[0], u.at[1] + v.at[1], u.at[2] + v.at[2]}};
}

vector vector_subtract(vector u, vector v)
{
    return vector_add(u, vector_scale(v, -1));
}

vector vector_scale(vector u, double factor)
{
    return (vector){{u.at[0] * factor, u.at[1] * factor, u.at[2] * factor}};
}

vector vector_cross(vector u, vector v)
{
    return (vector){{u.at[1] * v.at[2] - u.at[2] * v.at[1], u.at[2] * v.at[0] - u.at[0] * v.at[2],
                     u.at[0] * v.at[1] - u.at[1] * v.at[0]}};
}

double vector_dot(vector u, vector v)
{
    return u.at[0] * v.at[0] + u.at[1] * v.at[1] + u.at[2] * v.at[2];
}

double vector_length(vector u)
{
    return sqrt(vector_dot(u, u));
}

vector vector_unit(vector u)
{
    return vector_scale(u, 1 / vector_length(u));
}

vector vector_between(vector u, vector v, double t)
{
    return vector_add(u, vector_scale(vector_subtract(v, u), t));
}
