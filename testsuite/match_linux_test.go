package testsuite

import (
	"image"
	"image/color"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const guestWidth, guestHeight = 320, 180

// serve runs a dedicated match on loopback until the test ends, and gives its join code. Its round starts ten seconds after the
// first guest comes, so two who come together begin together.
func serve(t *testing.T, on desktop, folder, flags string) (code string, log *syncBuffer) {
	log = new(syncBuffer)
	server := exec.Command(serverProgram(), strings.Fields("serve --listen 127.0.0.1:0 --no-list "+flags)...)
	server.Dir, server.Stdout, server.Stderr = folder, log, log
	on.start(server)
	line := regexp.MustCompile(`Join code: (\S+)\n`)
	waitFor(t, "the join code", func() bool { return line.MatchString(log.String()) })
	return line.FindStringSubmatch(log.String())[1], log
}

// guest is the real program in a match, on a desktop of its own so that it keeps the focus.
type guest struct {
	played
	output syncBuffer
}

func joinInAWindow(on desktop, folder, code, name string) *guest {
	g := &guest{played: played{desktop: on}}
	const flags = "--size 320x180 --renderer cpu --preset low --scale 1 --flashes 0 --shake 0 --vehicle kestrel --heightmap plain.png"
	game := exec.Command(program(), append([]string{"join", code, "--name", name}, strings.Fields(flags)...)...)
	game.Dir, game.Stdout, game.Stderr = folder, &g.output, &g.output
	g.start(game)
	return g
}

// takeAim waits until the guest is in the round, and tips their view down at the sand.
func (g *guest) takeAim() {
	g.find("VoxelStrike", guestWidth, guestHeight)
	g.moveToCorner(guestWidth, guestHeight)
	isSand := func(c color.RGBA) bool { return c.R > 200 && c.B < c.G }
	waitFor(g.t, "anything drawn", func() bool { return g.look().RGBAAt(guestWidth/2, 20).B > 0 })
	waitFor(g.t, "the round", func() bool { return g.seesSky(0.40, 0.45)() && isSand(g.look().RGBAAt(40, 85)) })
	g.tipDown()
}

// scar is how far burnt ground reaches to the left and to the right of the reticle, in the rows about it.
func (g *guest) scar() (left, right int) {
	const reach, rows = 62, 6 // which keep clear of the instruments
	middle := image.Pt(guestWidth/2, guestHeight/2)
	isBurnt := func(c color.RGBA) bool { return c.R < 120 && c.B < c.R }
	for p := range coloured(g.look(), image.Rect(-reach, -rows, reach, rows).Add(middle), isBurnt) {
		left, right = max(left, middle.X-p.X), max(right, p.X-middle.X)
	}
	return left, right
}

// Two helicopters hover side by side and aim alike, so each one's crater is under its own reticle, and to one side of the
// other's.
func TestTwoWindowsOnAServerSeeEachOthersShotsMakeTheSameCraters(t *testing.T) {
	const underPx, asidePx, slackPx = 4, 30, 3
	folder := t.TempDir()
	writePNG(t, filepath.Join(folder, "plain.png"), image.NewGray(image.Rect(0, 0, 80, 80)))
	sand := image.NewRGBA(image.Rect(0, 0, 1, 1))
	sand.SetRGBA(0, 0, color.RGBA{220, 200, 160, 255})
	writePNG(t, filepath.Join(folder, "sand.png"), sand)
	spareTheProcessor(t, folder)
	hers, his := newDesktop(t), newDesktop(t)
	code, log := serve(t, hers, folder, "--mode roam --heightmap plain.png --cell 1000 --colormap sand.png --weather clear --time 12:00")
	ann, bob := joinInAWindow(hers, folder, code, "Ann"), joinInAWindow(his, folder, code, "Bob")
	defer func() { t.Log(log.String(), ann.output.String(), bob.output.String()) }()
	ann.takeAim()
	bob.takeAim()

	for _, pair := range [][2]*guest{{ann, bob}, {bob, ann}} {
		shooter, witness := pair[0], pair[1]
		left, right := witness.scar()
		require.Less(t, max(left, right), asidePx, "the sand beside the witness is whole")
		shooter.xdotool("keydown f sleep 0.5 keyup f")
		waitFor(t, "the other's crater", func() bool { left, right := witness.scar(); return max(left, right) > asidePx })
	}
	waitFor(t, "both craters lie alike in both windows, once the smoke has gone", func() bool {
		herLeft, herRight := ann.scar()
		hisLeft, hisRight := bob.scar()
		wider := herLeft + herRight - hisLeft - hisRight
		return min(herLeft, herRight, hisLeft, hisRight) > underPx && min(herLeft+herRight, hisLeft+hisRight) > asidePx+underPx &&
			herLeft > herRight != (hisLeft > hisRight) && max(wider, -wider) <= slackPx
	})
	assert.NoDirExists(t, filepath.Join(folder, "voxelstrike", "desyncs"))
}

func TestJoinSaysWhyItCannot(t *testing.T) {
	folder, d := t.TempDir(), newDesktop(t)
	code, log := serve(t, d, folder, "--mode roam --world hills --password sesame")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	waitFor(t, "the address", func() bool { return address.MatchString(log.String()) })
	for line, complaint := range map[string]string{
		code[:len(code)-6]:                   "mistyped",
		code + " --heightmap lost.png":       "cannot read lost.png",
		code + " --name AVeryLongNameIndeed": "from 1 to 16 characters",
		code:                                 "give it with --password",
		address.FindString(log.String()):     "needs its join code",
	} {
		var errs syncBuffer
		game := exec.Command(program(), strings.Fields("join --renderer cpu --size 64x36 "+line)...)
		game.Dir, game.Stderr = folder, &errs
		d.start(game)
		require.Error(t, game.Wait(), complaint)
		assert.Contains(t, errs.String(), complaint)
	}
}
