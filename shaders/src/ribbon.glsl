// Thin things, drawn as strips that face the camera. One that would be thinner than a pixel is drawn a
// pixel wide and fainter, so that it neither breaks up nor shimmers.
#ifndef RIBBON_GLSL
#define RIBBON_GLSL

#include "frame.glsl"

float drawnRadius(vec3 point, float radiusM) { return max(radiusM, length(point) / frame.focalPx); }

vec3 sideways(vec3 point, vec3 tangent) { return normalize(cross(tangent, point) + 1e-6 * frame.right); }

// sideOfStrip is -1 and 1 by turns.
float sideOfStrip() { return float(gl_VertexIndex & 1) * 2 - 1; }

#endif
