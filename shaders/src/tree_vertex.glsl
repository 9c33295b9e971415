// Finds the lump that a vertex of a list belongs to.
#ifndef TREE_VERTEX_GLSL
#define TREE_VERTEX_GLSL

#include "mesh.glsl"
#include "tree_lump.glsl"

layout(binding = BIND_TREE_LUMPS) readonly buffer Lumps { Lump lumps[]; };
layout(binding = BIND_TREE_DRAWS) readonly buffer Draws { Draw draws[]; };

struct TreeVertex {
    Lump lump;
    int number; // in that lump
    bool spare;
};

TreeVertex treeVertex(List list, uint vertex) {
    uint piece = PIECE(vertex, list.vertices);
    return TreeVertex(lumps[list.first + piece], int(vertex % list.vertices), piece >= draws[list.draw].pieces);
}

#endif
