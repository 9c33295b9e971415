// Draws of many like pieces. An instance is MESH_PIECES of them, since a GPU wastes most of its lanes on small
// instances, and gpu/meshes.go has their indices. The last instance has pieces to spare, which must not show.
#ifndef MESH_GLSL
#define MESH_GLSL

const vec4 NOWHERE = vec4(2, 2, 2, 1); // outside the clip volume

// Draw is one that a compute pass adds pieces to. It mirrors listedDraw in gpu/meshes.go.
struct Draw { uint indices, instances, firstIndex, vertexOffset, firstInstance, pieces; };

// ADD_PIECE gives a new piece its slot in a draw. One past the room, which is whole instances, is not drawn.
#define ADD_PIECE(draw, room, slot) \
    slot = atomicAdd(draw.pieces, 1); \
    if (slot < (room) && slot % MESH_PIECES == 0) atomicAdd(draw.instances, 1)

// PIECE says which piece a vertex belongs to, given how many vertices each has.
#define PIECE(vertex, vertices) (gl_InstanceIndex * MESH_PIECES + (vertex) / (vertices))

#endif
