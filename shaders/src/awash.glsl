// Where there is water. shade.comp lights what is under it as if it were dry, and marks the pixel with a
// negative `nearest`; water.comp lays the water over each such pixel and puts its distance right.
#ifndef AWASH_GLSL
#define AWASH_GLSL

#include "cover.glsl"
#include "waves.glsl"

const float SWASH_M = 0.1; // how far over its level water runs up a shore
const float MURK_M = 16;   // the depth at which the bed is lost to sight

struct Pool {
    float levelY; // the mean level, over the camera
    float depthM; // negative ashore
};

float depthAt(vec3 point) {
    float distanceM = length(point);
    int level = levelAt(distanceM);
    float blend = blendAt(terrain.levels[level], distanceM), depthM = coverAt(level, point.xz).depthM;
    return blend > 0 ? mix(depthM, coverAt(level + 1, point.xz).depthM, blend) : depthM;
}

// poolAt gives the water at a point of the land, or under a point of a solid.
Pool poolAt(vec3 point, bool solid) {
    float depthM = depthAt(point);
    return Pool(solid && depthM > -SWASH_M ? levelHeight(levelAt(length(point.xz)), point.xz) - frame.eyeM : point.y, depthM);
}

struct Sight {
    bool solid; // the ray ends on the solid, and not on the land
    bool awash; // water may cover where it ends
    bool murky; // and hides it, so it need not be lit
};

// throughWater chooses between the land and a solid at their distances, each 0 for none. A solid that is under
// the surface and over the bed is seen.
Sight throughWater(vec3 along, float landM, float solidM) {
    bool ahead = solidM > 0 && (landM == 0 || solidM < landM);
    if (!ahead && landM == 0) return Sight(false, false, false);
    vec3 point = along * (ahead ? solidM : landM);
    Pool pool = poolAt(point, ahead);
    bool awash = pool.depthM > -SWASH_M && point.y <= pool.levelY + water.reachM * waveShare(frame.eyeM + pool.levelY, pool.depthM);
    bool solid = ahead || solidM > 0 && (solidM - landM) * max(-along.y, 0.1) < min(pool.depthM, 0.5 * MURK_M);
    return Sight(solid, awash, !solid && pool.depthM >= MURK_M);
}

#endif
