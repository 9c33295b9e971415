// Counts reads of images and buffers for `bench march`. The game's own pipelines leave the constant
// off, and the driver drops all of this.
#ifndef READS_GLSL
#define READS_GLSL

#ifdef REPORTS_READS
layout(constant_id = 0) const bool COUNT_READS = false;
#else
const bool COUNT_READS = false;
#endif

uint readsSoFar = 0;

void countRead() {
    if (COUNT_READS) readsSoFar++;
}

#ifdef REPORTS_READS
layout(binding = BIND_READS) buffer Reads { uint tallies[READ_TALLIES]; };

void reportReads() {
    if (COUNT_READS) atomicAdd(tallies[gl_WorkGroupID.x % READ_TALLIES], readsSoFar);
}
#endif

#endif
