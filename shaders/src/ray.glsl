// A pixel's ray over the land, and the image of hit distances that each kind of march writes.
#ifndef RAY_GLSL
#define RAY_GLSL

#define REPORTS_READS
#include "frame.glsl"
#include "terrain.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = MARCH_ROWS) in;
layout(binding = BIND_DISTANCE, r32f) uniform writeonly image2D distances;

const float SKY = 0;

struct Ray {
    vec3 along; // a unit vector
    float run;  // metres over the ground for each metre of ray
};

// trace gives the distance to the land along a ray, or SKY. Each march defines it.
float trace(Ray ray);

// overLand gives the stretch of a ray that is within the view, the land's edges and its floor.
vec2 overLand(Ray ray) {
    vec4 crossings = terrain.edges / ray.along.xzxz;
    vec2 enter = min(crossings.xy, crossings.zw), leave = max(crossings.xy, crossings.zw);
    float end = min(min(leave.x, leave.y), terrain.viewM / ray.run);
    if (ray.along.y < 0) end = min(end, (terrain.floorM - frame.eyeM) / ray.along.y);
    return vec2(max(max(enter.x, enter.y), 1e-3), end);
}

// underTop narrows that stretch to where the ray is no higher than the land's highest point.
vec2 underTop(Ray ray) {
    vec2 stretch = overLand(ray);
    float atTop = (terrain.topM - frame.eyeM) / ray.along.y;
    return ray.along.y < 0 ? vec2(max(stretch.x, atTop), stretch.y) : vec2(stretch.x, min(stretch.y, atTop));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec3 along = rayThrough(vec2(pixel) + 0.5);
    // With no part exactly zero, straight down and due north are not special cases.
    along = mix(along, vec3(1e-7), lessThan(abs(along), vec3(1e-7)));
    imageStore(distances, pixel, vec4(trace(Ray(along, length(along.xz)))));
    reportReads();
}

#endif
