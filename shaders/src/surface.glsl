// What the graphics passes leave of each solid pixel, for shade.comp to light.
#ifndef SURFACE_GLSL
#define SURFACE_GLSL

// The kinds of surface. Only a machine moves; a fixture is one that stands still.
const uint FACADE = 0, LEAVES = 1, MACHINE = 2, FIXTURE = 3;

struct Surface {
    uint kind;
    vec3 albedo;
    vec3 normal;
    float open;   // the share of the sky's light that reaches it
    float gloss;  // 0 is matt and 1 is glass
    float glow;   // a machine gives off its own colour times this, and a facade lamplight
    float sunlit; // leaves alone: the share of the sun that they take, after shading each other
};

const float BRIGHTEST_GLOW = 16;

// Normals are folded onto an octahedron, whose top half fills the middle of a square.
vec2 folded(vec2 p) { return (1 - abs(p.yx)) * (2 * step(0, p) - 1); }

uvec2 packSurface(Surface s) {
    vec3 n = s.normal / dot(abs(s.normal), vec3(1));
    float light = sqrt(clamp(s.kind == LEAVES ? s.sunlit : s.glow / BRIGHTEST_GLOW, 0, 1));
    uint rest = packUnorm4x8(vec4(0, 0, light, 0)) | uint(s.gloss * 63 + 0.5) << 24 | s.kind << 30;
    return uvec2(packUnorm4x8(vec4(sqrt(max(s.albedo, 0)), s.open)), packSnorm4x8(vec4(n.y < 0 ? folded(n.xz) : n.xz, 0, 0)) | rest);
}

Surface unpackSurface(uvec2 bits) {
    vec4 paint = unpackUnorm4x8(bits.x);
    vec2 p = unpackSnorm4x8(bits.y).xy;
    float rise = 1 - abs(p.x) - abs(p.y), light = unpackUnorm4x8(bits.y).z;
    uint kind = bits.y >> 30;
    return Surface(kind, paint.rgb * paint.rgb, normalize(vec3(rise < 0 ? folded(p) : p, rise).xzy), paint.a, float(bits.y >> 24 & 63) / 63,
                   kind == LEAVES ? 0 : light * light * BRIGHTEST_GLOW, light * light);
}

#endif
