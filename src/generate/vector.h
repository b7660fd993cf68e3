/* Vectors of doubles, for making cases. In 2D the third entry is 0. */
#ifndef GENERATE_VECTOR_H
#define GENERATE_VECTOR_H

typedef struct vector {
    double at[3];
} vector;

vector vector_of(const double *values, int dimension);
vector vector_axis(int axis, double length);
vector vector_add(vector u, vector v);
vector vector_subtract(vector u, vector v);
vector vector_scale(vector u, double factor);
vector vector_cross(vector u, vector v);
double vector_dot(vector u, vector v);
double vector_length(vector u);
vector vector_unit(vector u);

/* u + t (v - u). */
vector vector_between(vector u, vector v, double t);

#endif
