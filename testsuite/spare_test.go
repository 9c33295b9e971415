package testsuite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/hud"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// checked is the tests' picture, under the validation layer.
func checked(t testing.TB, renderer game.Choice) game.Output {
	return game.Output{Renderer: renderer, Width: width, Height: height, Validate: func(complaint string) { t.Error(complaint) }}
}

// ownRig has a renderer that no other test has used or will use.
func ownRig(t testing.TB, g *sim.Game, layout world.Layout, output game.Output) rig {
	t.Helper()
	o, err := game.NewOffscreen(g, layout, output)
	require.NoError(t, err)
	t.Cleanup(o.Close)
	return rig{o, t}
}

// lent is a Vulkan presenter that goes from test to test, as the shell's goes from game to game. On a software device, opening
// one costs more than most tests do. TestTheNextGameShowsNothingOfTheLast proves that it carries nothing over.
type lent struct {
	*game.Presenter
	holder testing.TB // is told the validation layer's complaints
}

// spares are those that no test holds just now.
var spares = map[world.Layout][]*lent{}

// newRig draws a game through Vulkan. Its renderer must not be replaced, or given other shaders.
func newRig(t testing.TB, g *sim.Game, layout world.Layout) rig {
	t.Helper()
	return sessionRig(t, game.NewSession(g), layout)
}

func sessionRig(t testing.TB, session *game.Session, layout world.Layout) rig {
	t.Helper()
	l := borrow(t, session, layout)
	t.Cleanup(func() {
		if assert.NoError(t, l.GPU().Finish()) && !t.Failed() {
			spares[layout] = append(spares[layout], l)
		} else {
			l.Close()
		}
	})
	return rig{&game.Offscreen{Session: session, Presenter: l.Presenter}, t}
}

func borrow(t testing.TB, session *game.Session, layout world.Layout) *lent {
	t.Helper()
	idle := spares[layout]
	if len(idle) == 0 {
		l, output := &lent{holder: t}, checked(t, game.Vulkan)
		output.Validate = func(complaint string) { l.holder.Error(complaint) }
		var err error
		l.Presenter, err = game.NewPresenter(session, layout, output)
		require.NoError(t, err)
		return l
	}
	l := idle[len(idle)-1]
	spares[layout] = idle[:len(idle)-1]
	l.holder, l.Frame, l.Camera, l.Status = t, scene.NewFrame(), nil, hud.Status{}
	require.NoError(t, l.Show(session))
	require.NoError(t, l.Renderer.Resize(width, height))
	return l
}
