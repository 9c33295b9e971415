package model_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
)

// face is a side of a box, anticlockwise from outside.
type face [4]vec

func faces(b scene.Box) [6]face {
	c := b.Corners
	return [6]face{
		{c[1], c[3], c[7], c[5]}, {c[0], c[4], c[6], c[2]},
		{c[2], c[6], c[7], c[3]}, {c[0], c[1], c[5], c[4]},
		{c[4], c[5], c[7], c[6]}, {c[0], c[2], c[3], c[1]},
	}
}

func (f face) normal() vec { return f[2].Sub(f[0]).Cross(f[3].Sub(f[1])).Normalize() }

// at is the point of the face at a share of each of its sides.
func (f face) at(u, v float32) vec {
	near, far := f[0].Mul(1-u).Add(f[1].Mul(u)), f[3].Mul(1-u).Add(f[2].Mul(u))
	return near.Mul(1 - v).Add(far.Mul(v))
}

func inside(b scene.Box, p vec) bool {
	for _, f := range faces(b) {
		if p.Sub(f.at(0.5, 0.5)).Dot(f.normal()) > 0 {
			return false
		}
	}
	return true
}

func insideAny(boxes []scene.Box, p vec) bool {
	return slices.ContainsFunc(boxes, func(b scene.Box) bool { return inside(b, p) })
}

// The three edges that leave each corner must be right-handed, and far from lying in one plane.
func TestBoxesAreSolidAndRightSideOut(t *testing.T) {
	for key := range specs {
		for _, b := range drawn(place(t, key, atRest)...) {
			require.EqualValues(t, 255, b.Colour.A, "%s: %v", key, b)
			for corner := range b.Corners {
				var edges [3]vec
				for axis := range edges {
					edge := b.Corners[corner|1<<axis].Sub(b.Corners[corner&^(1<<axis)])
					require.Greater(t, edge.Len(), float32(0.005), "%s: %v", key, b)
					edges[axis] = edge.Normalize()
				}
				require.Greater(t, edges[0].Cross(edges[1]).Dot(edges[2]), float32(0.05), "%s: %v", key, b)
			}
		}
	}
}

// A twisted face would show its diagonal under flat shading.
func TestFacesAreFlat(t *testing.T) {
	for key := range specs {
		for _, b := range drawn(place(t, key, atRest)...) {
			for _, f := range faces(b) {
				assert.Less(t, mgl32.Abs(f[1].Sub(f[0]).Dot(f.normal())), float32(0.02), "%s: %v", key, f)
			}
		}
	}
}

// Two faces of different colours that lie in one plane would flicker wherever they can be seen.
func TestVisibleFacesDoNotFight(t *testing.T) {
	for key := range specs {
		boxes := drawn(place(t, key, atRest)...)
		for _, b := range boxes {
			for _, f := range faces(b) {
				for _, p := range sharedPoints(f, b.Colour, boxes) {
					if !assert.True(t, insideAny(boxes, p.Add(f.normal().Mul(0.005))), "%s flickers at %v", key, p) {
						break
					}
				}
			}
		}
	}
}

// sharedPoints samples a face for the points that lie on a face of another colour as well.
func sharedPoints(f face, colour scene.Colour, boxes []scene.Box) []vec {
	const gapM = 0.002
	shares := []float32{0.1, 0.3, 0.5, 0.7, 0.9}
	normal := f.normal()
	coplanar := func(g face) bool {
		return mgl32.Abs(g[0].Sub(f[0]).Dot(normal)) < gapM && g.normal().Dot(normal) > 0.9999
	}
	var points []vec
	for _, other := range boxes {
		if sides := faces(other); other.Colour == colour || !slices.ContainsFunc(sides[:], coplanar) {
			continue
		}
		for _, u := range shares {
			for _, v := range shares {
				if p := f.at(u, v); inside(other, p.Sub(normal.Mul(2*gapM))) {
					points = append(points, p)
				}
			}
		}
	}
	return points
}
