// What each facade looks like at a point of a face.
#ifndef STRUCTURE_FACADE_GLSL
#define STRUCTURE_FACADE_GLSL

#include "frame.glsl"
#include "structure_pattern.glsl"

// structure.Facade
const uint PAINT = 0, CONCRETE = 1, COTTAGE = 2, BRICK = 3, FLATS = 4, RIBBON = 5, PIERS = 6, GLASS = 7, STONE = 8,
           TILES = 9, CORRUGATED = 10, DEPOT = 11, PLANKS = 12, HAZARD = 13, BANDS = 14, CARGO = 15, ROAD = 16,
           LOOKOUT = 17, LAMP = 18, DEBRIS = 19;

const float STOREY_M = 3.5;
const uint TOP = 3;
const vec3 WHITE = vec3(0.44, 0.44, 0.42), WINDOW = vec3(0.07, 0.10, 0.13);

struct Face {
    vec2 at;    // metres from the middle; on a wall, y is from the ground
    vec2 pixel;
    vec2 size;  // y is for a top alone
    float belowTopM;
    uint side;
    bool upright;
    uint style;
};

struct Skin {
    vec3 albedo, mirror;
    float glass; // the share that is glazed
    float glow;
    float lit;   // the share that is a window with a lamp behind it
    float open;  // the share of the light that reaches down between buildings
    vec2 tilt;   // of the normal, east and south
};

Grid cells(Face f, vec2 sizeM) { return Grid(f.at / sizeM, f.pixel / sizeM); }

// bays fits a whole number of cells across a face.
Grid bays(Face f, vec2 aboutM) {
    float count = max(round(f.size.x / aboutM.x), 1);
    Grid g = cells(f, vec2(f.size.x / count, aboutM.y));
    g.at.x += count / 2;
    return g;
}

float between(Face f, float lowM, float highM) { return band(f.at.y, f.pixel.y, lowM, highM); }
float underTop(Face f, float byM) { return band(f.belowTopM, f.pixel.y, byM, 1e3); }

void paint(inout Skin s, float share, vec3 albedo) {
    s.albedo = mix(s.albedo, albedo, share);
    s.mirror *= 1 - share;
    s.glass *= 1 - share;
    s.lit *= 1 - share;
}

// lamps are on in some rooms, and more often on some stretches of floor, which show from farther off.
float lamps(Grid g, uint seed) {
    Grid stretch = Grid(g.at / vec2(4, 2), g.pixel / vec2(4, 2));
    float busy = 0.3 + 0.29 * chequer(stretch, seed + 7), luck = 0.5 + 0.5 * signedOf(cellHash(g.at, seed + 13));
    return mix(0.7 * busy, luck < busy ? 0.4 + 0.6 * luck / busy : 0, inCell(g));
}

void glaze(inout Skin s, float share, vec3 tint, float lit) {
    s.lit = mix(s.lit, lit, share);
    s.albedo = mix(s.albedo, 0.12 * tint, share);
    s.mirror = mix(s.mirror, tint, share);
    s.glass = mix(s.glass, 1, share);
}

// masonry gives each block a shade of its own, and dark joints.
float masonry(Grid g, uint seed, float variety, float joints) {
    return (1 + variety * chequer(g, seed)) * (1 - joints * (1 - panes(g, vec3(0.95, 0.05, 0.97))));
}

// windows are set back from the wall, over a sill. They have a bar down the middle, and some have a blind.
void windows(inout Skin s, Face f, Grid g, vec3 shape, float share) {
    float luck = chequer(g, f.style + f.side), across = columns(g, 0.5 - shape.x / 2, 0.5 + shape.x / 2) * share;
    paint(s, across * rows(g, shape.y - 0.04, shape.y), WHITE);
    glaze(s, across * rows(g, shape.y, shape.z), WINDOW * (1.2 + luck), lamps(g, f.style + f.side));
    paint(s, across * rows(g, mix(shape.y, shape.z, 0.55), shape.z) * smoothstep(0.55, 0.7, luck), vec3(0.22, 0.2, 0.16));
    paint(s, share * panes(g, vec3(0.025, shape.yz)), 0.6 * WHITE);
    paint(s, across * rows(g, shape.z - 0.04, shape.z), vec3(0.015));
}

// shops line the street, under signs of many colours.
void shops(inout Skin s, Face f) {
    Grid g = bays(f, vec2(6, STOREY_M));
    float luck = chequer(g, f.style), across = columns(g, 0.08, 0.92);
    s.albedo *= 1 - 0.4 * between(f, -9, STOREY_M);
    glaze(s, across * between(f, 0.4, 2.6), WINDOW, 0.8 + 0.6 * luck);
    paint(s, across * between(f, 2.6, 3.2), vec3(0.12, 0.08, 0.07) + luck * vec3(0.11, -0.06, -0.06));
    paint(s, across * columns(Grid(g.at * 3, g.pixel * 3), 0.47, 0.53) * between(f, 0.4, 2.6), vec3(0.03));
}

void flatRoof(inout Skin s, Face f) {
    vec2 reach = f.size / 2 - 0.6;
    float inside = band(f.at.x, f.pixel.x, -reach.x, reach.x) * band(f.at.y, f.pixel.y, -reach.y, reach.y);
    float clear = band(f.at.x, f.pixel.x, 0.5 - reach.x, reach.x - 0.5) * band(f.at.y, f.pixel.y, 0.5 - reach.y, reach.y - 0.5);
    vec3 felt = mix(vec3(0.06, 0.06, 0.07), vec3(0.21, 0.19, 0.16), float(f.style & 7) / 7);
    s.albedo = mix(mix(s.albedo, WHITE, 0.3), felt * masonry(cells(f, vec2(3, 6)), f.style, 0.07, 0.15) * mix(0.5, 1, clear), inside);
}

void curtainWall(inout Skin s, Face f) {
    Grid g = bays(f, vec2(2.4, STOREY_M)), large = bays(f, vec2(7.2, 4 * STOREY_M));
    vec3 tint = (s.albedo * 1.9 + 0.04) * mix(1.35, 0.6, f.belowTopM / max(f.at.y + f.belowTopM, 1)), metal = mix(s.albedo, vec3(0.1), 0.5) * 0.6;
    glaze(s, 1, tint * (1 + 0.2 * chequer(g, f.style) + 0.08 * chequer(large, f.style)), 0.6 * lamps(g, f.style + f.side));
    paint(s, 0.55 * rows(g, 0, 0.24), 0.5 * metal);
    paint(s, columns(g, 0, 0.06), metal);
    paint(s, (f.style & 1) == 0 ? columns(large, 0, 0.07) : rows(large, 0, 0.06), 2 * metal);
    paint(s, 1 - underTop(f, 1), metal);
}

void cottage(inout Skin s, Face f) {
    Grid g = bays(f, vec2(3.3, 2.9));
    float share = between(f, 0, 5.8), door = f.side == 4 ? band(g.at.x, g.pixel.x, 1, 2) * between(f, 0, 2.9) : 0;
    vec3 trim = vec3[](vec3(0.04, 0.10, 0.06), vec3(0.13, 0.06, 0.03), vec3(0.05, 0.09, 0.16), WHITE)[f.style & 3];
    paint(s, share * (1 - door) * panes(g, vec3(0.58, 0.34, 0.78)), trim);
    windows(s, f, g, vec3(0.3, 0.34, 0.78), share * (1 - door));
    paint(s, door * panes(g, vec3(0.34, 0, 0.76)), 0.7 * trim);
    paint(s, between(f, -9, 0.45), vec3(0.14, 0.13, 0.12));
    s.open = mix(0.6, 1, smoothstep(0, 1.0, f.belowTopM));
}

// lancets are a church's windows, which narrow to a point.
void lancets(inout Skin s, Face f) {
    Grid g = bays(f, vec2(5, 1));
    float y = f.at.y > 16 ? 7.5 - f.belowTopM : f.at.y - 0.6; // a steeple has them at its top
    float width = 0.16 * sqrt(clamp((6.2 - y) / 1.4, 0, 1));
    s.albedo *= masonry(bonded(cells(f, vec2(1.1, 0.55))), f.style, 0.12, 0.25) * (1 - 0.25 * columns(g, 0.94, 1) - 0.25 * columns(g, 0, 0.06));
    glaze(s, columns(g, 0.5 - width, 0.5 + width) * band(y, f.pixel.y, 2, 6.2), vec3(0.04, 0.05, 0.09), 0.5);
}

// storeyed draws the walls of a tower or a block.
void storeyed(inout Skin s, Face f, uint facade) {
    float share = between(f, STOREY_M, 1e3) * underTop(f, 1);
    if (facade == GLASS) {
        curtainWall(s, f);
    } else if (facade == RIBBON) {
        Grid g = bays(f, vec2(2, STOREY_M));
        float glazed = share * rows(g, 0.3, 0.82) * band(f.at.x, f.pixel.x, 0.8 - f.size.x / 2, f.size.x / 2 - 0.8);
        glaze(s, glazed * columns(g, 0.03, 0.97), 1.7 * WINDOW * (1 + 0.5 * chequer(g, f.style)), lamps(g, f.style + f.side));
    } else if (facade == PIERS) {
        Grid g = bays(f, vec2(4, STOREY_M));
        s.albedo *= 1 - 0.6 * share * columns(g, 0.22, 0.78);
        windows(s, f, g, vec3(0.56, 0.25, 0.9), share);
    } else {
        if (facade == BRICK) s.albedo *= masonry(bonded(cells(f, vec2(0.6, 0.25))), f.style, 0.18, -0.5);
        Grid g = bays(f, vec2(facade == BRICK ? 3 : 3.2 + 0.4 * float(f.style >> 3 & 3), STOREY_M));
        s.albedo *= 1 - 0.2 * rows(g, 0, 0.05);
        windows(s, f, g, vec3(facade == BRICK ? 0.42 : 0.5 + 0.08 * float(f.style >> 3 & 3), 0.26, 0.8), share);
        paint(s, 0.7 * (1 - underTop(f, 0.6)), WHITE);
    }
    shops(s, f);
    s.open = 1 - 0.5 * exp(-max(f.at.y, 0) / 14);
}

float ribs(Face f, float pitchM) { return 1.12 - 0.3 * columns(cells(f, vec2(pitchM)), 0, 0.4); }

void sheeting(inout Skin s, Face f) { s.albedo *= ribs(f, 0.5) * (1 + 0.08 * chequer(cells(f, vec2(3, 2.4)), f.style)); }

void depot(inout Skin s, Face f) {
    Grid g = bays(f, vec2(10, 1));
    sheeting(s, f);
    paint(s, between(f, -9, 1), vec3(0.2, 0.19, 0.18));
    float door = columns(g, 0.28, 0.72) * between(f, 0, 4.4);
    paint(s, door, vec3(0.12, 0.13, 0.14) * (1 - 0.4 * rows(cells(f, vec2(0.55)), 0, 0.2)));
    glaze(s, columns(g, 0.1, 0.9) * band(f.belowTopM, f.pixel.y, 0.7, 1.6) * between(f, 4.8, 1e3), WINDOW, 0.5);
}

void cargo(inout Skin s, Face f) {
    const vec3 LIVERIES[6] = {vec3(0.33, 0.05, 0.03), vec3(0.03, 0.11, 0.28), vec3(0.45, 0.19, 0.03), vec3(0.04, 0.17, 0.10), vec3(0.4), vec3(0.18, 0.06, 0.04)};
    const vec3 MEAN = vec3(0.24, 0.16, 0.13);
    Grid g = bays(f, vec2(f.side < 2 ? 12 : 2.5, 2.6));
    if (f.side == TOP) g = Grid(vec2(g.at.x, 0.5), vec2(g.pixel.x, 1e-3));
    vec3 livery = LIVERIES[cellHash(g.at, f.style + f.side / 2 + uint(f.at.y + f.belowTopM + 0.5) * uint(f.side != TOP)) % 6];
    s.albedo = mix(MEAN, livery, inCell(g)) * ribs(f, 0.4) * mix(0.25, 1, panes(g, vec3(f.side < 2 ? 0.99 : 0.94, 0.03, 0.97)));
}

void road(inout Skin s, Face f) {
    float edge = f.size.x / 2 - 1.2;
    float lines = band(abs(f.at.x), f.pixel.x, edge - 0.15, edge) + band(f.at.x, f.pixel.x, -0.08, 0.08) * rows(cells(f, vec2(8)), 0.3, 0.7);
    s.albedo = mix(vec3(0.046, 0.046, 0.052), WHITE, lines);
}

// debris is slabs that lie on smaller stuff, some of the structure's colour and some burnt.
void debris(inout Skin s, Face f) {
    Shard slab = shardAt(cells(f, vec2(3.4, 2.6)), f.style), chip = shardAt(cells(f, vec2(0.9)), f.style + 1);
    float whole = smoothstep(-0.3, 0.3, slab.tone), crack = max(slab.crack, chip.crack * (1 - whole));
    s.albedo = mix(vec3(0.07, 0.06, 0.05) * (1 + 0.7 * chip.tone), s.albedo, 0.2 + 0.6 * whole) * (1 - 0.85 * crack);
    s.tilt = 0.6 * mix(chip.tilt, slab.tilt, whole);
}

Skin skinOf(uint facade, Face f, vec3 colour) {
    Skin s = Skin(colour, vec3(0), 0, 0, 0, 1, vec2(0));
    if (f.side == TOP && (facade >= COTTAGE && facade <= TILES || facade == LOOKOUT)) {
        flatRoof(s, f);
        return s;
    }
    switch (facade) {
    case BRICK: case FLATS: case RIBBON: case PIERS: case GLASS: storeyed(s, f, facade); break;
    case COTTAGE: cottage(s, f); break;
    case STONE: lancets(s, f); break;
    case CONCRETE: s.albedo *= masonry(bays(f, vec2(4, f.side == TOP ? 4 : 2)), f.style, 0.06, 0.14); break;
    case TILES:
        if (f.upright) s.albedo = mix(vec3(0.12, 0.07, 0.04), WHITE, 0.6 * float(f.style >> 2 & 1)) * ribs(f, 0.35);
        else s.albedo *= masonry(bonded(cells(f, vec2(0.5, 0.3))), f.style, 0.2, 0) * (1.1 - 0.45 * rows(cells(f, vec2(0.3)), 0.75, 1));
        break;
    case CORRUGATED: sheeting(s, f); break;
    case DEPOT: if (f.upright) depot(s, f); break;
    case PLANKS: s.albedo *= masonry(cells(f, vec2(0.4, 5)), f.style, 0.2, 0.5); break;
    case HAZARD: paint(s, bands((f.at.x + f.at.y) / 1.4, (f.pixel.x + f.pixel.y) / 1.4, 0, 0.5), vec3(0.02)); break;
    case BANDS: paint(s, rows(cells(f, vec2(10)), 0, 0.5), WHITE); break;
    case CARGO: cargo(s, f); break;
    case ROAD: if (f.side == TOP) road(s, f); else s.albedo *= 0.6; break;
    case LOOKOUT: if (f.upright) glaze(s, columns(bays(f, vec2(1.8, 1)), 0.05, 0.95) * band(f.belowTopM, f.pixel.y, 0.35, 2), 1.6 * WINDOW, 0.7); break;
    case LAMP: s.glow = 1 + 12 * frame.night; break;
    case DEBRIS: debris(s, f); break;
    }
    return s;
}

#endif
