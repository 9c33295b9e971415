// Tiles the unit sphere with hexagons and twelve pentagons: a Goldberg polyhedron.
#ifndef GOLDBERG_GLSL
#define GOLDBERG_GLSL

struct Tile {
    vec3 middle;
    float outward; // 0 at its middle and 1 at its edge
};

// tileAt has so many tiles along each edge of the icosahedron. By symmetry, one octant holds just a whole face
// and halves of its three neighbours.
Tile tileAt(vec3 point, float tiles) {
    const float PHI = 1.618034;
    mat3 face = mat3(0, 1, PHI, 1, PHI, 0, PHI, 0, 1);
    vec3 weights = inverse(face) * abs(point);
    if (weights.x < 0) face[0] = vec3(PHI, 0, -1);
    else if (weights.y < 0) face[1] = vec3(0, -1, PHI);
    else if (weights.z < 0) face[2] = vec3(-1, PHI, 0);
    weights = inverse(face) * abs(point);
    weights *= tiles / (weights.x + weights.y + weights.z);

    // The nearest point of the face's triangular lattice has whole weights with the same sum.
    vec3 whole = round(weights), error = abs(weights - whole);
    whole[error.x > max(error.y, error.z) ? 0 : error.y > error.z ? 1 : 2] += tiles - (whole.x + whole.y + whole.z);
    vec3 off = weights - whole, apart = abs(off - off.yzx);
    return Tile(normalize(face * whole) * (2 * step(0, point) - 1), max(apart.x, max(apart.y, apart.z)));
}

#endif
