// Small things that GLSL lacks.
#ifndef MATHS_GLSL
#define MATHS_GLSL

const float TAU = 6.2831853;

// fall is smoothstep from 1 down to 0. Swapping smoothstep's edges is undefined.
float fall(float from, float to, float x) { return 1 - smoothstep(from, to, x); }

// power is for a base that rounding may take just under 0, where pow gives a NaN.
float power(float base, float exponent) { return pow(max(base, 0), exponent); }

mat2 rotation(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

// turned rotates a vector by a unit quaternion.
vec3 turned(vec4 q, vec3 v) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

// about is the quaternion that turns round a unit axis.
vec4 about(vec3 axis, float rad) { return vec4(axis * sin(rad / 2), cos(rad / 2)); }

// then is one quaternion's turn followed by another's.
vec4 then(vec4 a, vec4 b) { return vec4(b.w * a.xyz + a.w * b.xyz + cross(b.xyz, a.xyz), a.w * b.w - dot(a.xyz, b.xyz)); }

// unturned undoes turned.
vec3 unturned(vec4 q, vec3 v) { return turned(vec4(-q.xyz, q.w), v); }

float largest(vec4 v) { return max(max(v.x, v.y), max(v.z, v.w)); }

uint scramble(uint x) {
    x = (x ^ x >> 16) * 0x9E3779B1u;
    x = (x ^ x >> 15) * 0x85EBCA77u;
    return x ^ x >> 16;
}

// random steps a state, and gives a number from 0 to 1.
float random(inout uint state) {
    state = scramble(state + 0x632BE5ABu);
    return float(state >> 8) / (1 << 24);
}

// chance is a number from 0 to 1 for a seed.
float chance(uint seed) { return random(seed); }

#endif
