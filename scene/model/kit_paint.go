package model

import (
	"voxelstrike/scene"
	"voxelstrike/scene/model/panel"
)

// paint is the surface of a box.
type paint struct {
	colour      scene.Colour
	gloss, glow float32
	role        scene.Role
	skin        panel.Skin
}

func rgb(r, g, b uint8) scene.Colour { return scene.Colour{R: r, G: g, B: b, A: 255} }

// toned is the paint made lighter or darker, by a factor of up to 2 for a livery's.
func (p paint) toned(by float32) paint {
	p.colour = p.colour.Toned(by)
	return p
}

// bare is the paint with no plates.
func (p paint) bare() paint { return p.skinned(panel.Bare) }

// sheeted is the paint under an aircraft's thin plates.
func (p paint) sheeted() paint { return p.skinned(panel.Sheet) }

// armoured is the paint under thick, bolted plates.
func (p paint) armoured() paint { return p.skinned(panel.Armour) }

func (p paint) skinned(s panel.Skin) paint {
	p.skin = s
	return p
}

// The colours of a machine's side.
var (
	coat     = paint{colour: scene.MidTone, gloss: 0.3, role: scene.Coat}.sheeted()
	paleCoat = coat.toned(1.4)
	darkCoat = coat.toned(0.76)
	trim     = paint{colour: scene.MidTone, gloss: 0.25, role: scene.Trim}.sheeted()
	accent   = paint{colour: scene.MidTone, gloss: 0.35, role: scene.Accent}

	armour     = paint{colour: scene.MidTone, gloss: 0.18, role: scene.Coat}.armoured()
	darkArmour = armour.toned(0.76)
	trimArmour = trim.armoured()
)

// Bare materials.
var (
	glass    = paint{colour: rgb(18, 44, 66), gloss: 1}
	gunmetal = paint{colour: rgb(52, 55, 62), gloss: 0.45}
	iron     = paint{colour: rgb(92, 94, 100), gloss: 0.35}
	steel    = paint{colour: rgb(156, 162, 168), gloss: 0.4}
	chrome   = paint{colour: rgb(214, 220, 226), gloss: 0.9}
	brass    = paint{colour: rgb(198, 156, 70), gloss: 0.6}
	soot     = paint{colour: rgb(22, 22, 25)}
	rubber   = paint{colour: rgb(40, 39, 42), gloss: 0.1}
	rust     = paint{colour: rgb(132, 78, 50), gloss: 0.05}
	canvas   = paint{colour: rgb(150, 136, 98)}
	olive    = paint{colour: rgb(92, 100, 62), gloss: 0.15}
	timber   = paint{colour: rgb(150, 110, 68)}
	white    = paint{colour: rgb(228, 230, 228), gloss: 0.2}
	yellow   = paint{colour: rgb(240, 192, 40), gloss: 0.2}
	concrete = paint{colour: rgb(176, 172, 160)}
	ceramic  = paint{colour: rgb(70, 120, 116), gloss: 0.8}
)

// Things that glow.
var (
	redLamp   = paint{colour: rgb(255, 40, 28), glow: 4}
	greenLamp = paint{colour: rgb(40, 255, 110), glow: 3}
	whiteLamp = paint{colour: rgb(255, 244, 220), glow: 3}
	ember     = paint{colour: rgb(255, 104, 28), glow: 2}
	flame     = paint{colour: rgb(255, 176, 84), glow: 6}
)
