// The air: single scattering by clear air (Rayleigh) and by haze (Henyey-Greenstein), each thinning
// exponentially with height. The sky is the same air, seen all the way out.
#ifndef AIR_GLSL
#define AIR_GLSL

#include "frame.glsl"

const vec3 CLEAR_PER_M = vec3(7e-6, 16e-6, 39e-6);
const float CLEAR_HEIGHT_M = 8000;
const float HAZE_PER_M = 4.8e-5;
const float HAZE_HEIGHT_M = 1300;

struct Air {
    vec3 glow;    // light scattered in
    vec3 through; // the share of what lies behind that gets through
};

// thickness is the length of sea-level air that equals a path through air of some scale height.
float thickness(float scaleM, vec3 along, float distanceM) {
    float climb = max(along.y * distanceM, -max(frame.eyeM, 0)) / scaleM;
    float mean = abs(climb) < 1e-3 ? 1 : (1 - exp(-climb)) / climb;
    return distanceM * exp(-frame.eyeM / scaleM) * mean;
}

float henyeyGreenstein(float cosine, float g) {
    float spread = 1 + g * g - 2 * g * cosine;
    return (1 - g * g) / (spread * sqrt(spread));
}

Air airAlong(vec3 along, float distanceM) {
    vec3 clear = CLEAR_PER_M * thickness(CLEAR_HEIGHT_M, along, distanceM);
    float haze = HAZE_PER_M * thickness(HAZE_HEIGHT_M, along, distanceM);
    float cosine = dot(along, frame.sun);
    vec3 clearGlow = vec3(0.52, 0.66, 0.92) * (1 + 0.4 * cosine * cosine);
    vec3 hazeGlow = vec3(0.62, 0.68, 0.78) + frame.sunlight * vec3(1, 0.9, 0.75) * 0.05 * henyeyGreenstein(cosine, 0.68);
    vec3 depth = clear + haze + 1e-9, through = exp(-depth);
    return Air((clear * clearGlow + haze * hazeGlow) / depth * (1 - through), through);
}

Air airTo(vec3 point) { return airAlong(normalize(point), length(point)); }

vec3 seenThrough(Air air, vec3 colour) { return colour * air.through + air.glow; }

#endif
