// The shadow maps of machines, buildings and trees: three squares ahead of the camera, each much wider
// than the last.
#ifndef CASCADE_GLSL
#define CASCADE_GLSL

#include "frame.glsl"

// inCascade gives a point's place in one: -1 to 1 across it, and 0 to 1 toward the sun.
vec3 inCascade(int cascade, vec3 point) { return (frame.shadowFromWorld[cascade] * vec4(point, 1)).xyz; }

float cascadeRadiusM(int cascade) { return 1 / length(transpose(frame.shadowFromWorld[cascade])[0].xyz); }

// heldBy falls from 1 to 0 toward a cascade's rim.
float heldBy(vec3 at) { return fall(0.8, 0.98, max(max(abs(at.x), abs(at.y)), abs(2 * at.z - 1))); }

// castsInto reports whether a sphere can shade anything in a cascade that is in use.
bool castsInto(int cascade, vec3 centre, float radiusM) {
    vec3 at = inCascade(cascade, centre);
    float reach = radiusM / cascadeRadiusM(cascade);
    return cascade < frame.cascades && max(abs(at.x), abs(at.y)) < 1 + reach && at.z > -reach;
}

// castFrom is a caster's vertex. One that is nearer the sun than the map is deep still casts.
vec4 castFrom(int cascade, vec3 point) {
    vec3 at = inCascade(cascade, point);
    return vec4(at.xy, min(at.z, 1), 1);
}

#endif
