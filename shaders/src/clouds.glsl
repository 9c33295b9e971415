// The clouds.
#ifndef CLOUDS_GLSL
#define CLOUDS_GLSL

#include "grain.glsl"

// pastClouds is the share of the sun that they let through to a point under them.
float pastClouds(vec3 point) { return 1.0; }

// overClouds runs from 0 under them to 1 over them.
float overClouds(vec3 point) { return 0.0; }

#endif
