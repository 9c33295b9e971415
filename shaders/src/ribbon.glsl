// Thin things, drawn as strips that face the camera. One that would be thinner than a pixel is drawn a
// pixel wide and fainter, so that it neither breaks up nor shimmers.
#ifndef RIBBON_GLSL
#define RIBBON_GLSL

#include "frame.glsl"

float drawnRadius(vec3 point, float radiusM) { return max(radiusM, length(point) / frame.focalPx); }

vec3 sideways(vec3 point, vec3 tangent) { return normalize(cross(tangent, point) + 1e-6 * frame.right); }

// quadCorner runs from -1 to 1 both ways over a strip of four vertices.
vec2 quadCorner() { return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2 - 1; }

#endif
