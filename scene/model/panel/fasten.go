package panel

// fasten spends what is left of a budget on the plates: bolts in the corners of armour, and here and
// there an inspection cover or a row of slots.
func (p *plater) fasten(budget int) []Panel {
	const mostPerPlate, slotted, covered, bolted = 4, 0.04, 0.12, 0.5
	// Each plate has the same chance, so that a tight budget does not decorate one end alone.
	afford := min(float32(budget-len(p.out))/(mostPerPlate*bolted*float32(len(p.laid))), 1)
	for _, laid := range p.laid {
		on := p.out[laid.index]
		u, v := on.edge((laid.face/2+1)%3).Len(), on.edge((laid.face/2+2)%3).Len()
		if min(u, v) < 0.35*p.sideM || len(p.out)+mostPerPlate > budget {
			continue
		}
		stud := func(x, y, width, height, proud, tone float32) {
			p.out = append(p.out, on.stud(laid.face, [2]float32{x, y}, [2]float32{width * p.sideM / u, height * p.sideM / v}, proud*p.sideM, tone))
		}
		switch luck := chance(on.middleOf(laid.face), 1) / afford; {
		case luck < slotted:
			for i := range 3 {
				stud(0.5, 0.5+float32(i-1)*0.07*p.sideM/v, 0.22, 0.03, 0.005, 0.45)
			}
		case luck < covered:
			stud(0.5, 0.5, 0.22, 0.16, 0.01, 0.85)
		case luck < bolted && on.Skin == Armour:
			const bolt, margin = 0.04, 0.08
			x, y := margin*p.sideM/u, margin*p.sideM/v
			for _, at := range [][2]float32{{x, y}, {1 - x, y}, {x, 1 - y}, {1 - x, 1 - y}} {
				stud(at[0], at[1], bolt, bolt, 0.016, 0.72)
			}
		}
	}
	return p.out
}

// stud is a small block that stands on a face, whose middle and size are shares of that face.
func (p *Panel) stud(face int, middle, size [2]float32, heightM, tone float32) Panel {
	var low, high vec
	axis := face / 2
	for i := range middle {
		along := (axis + 1 + i) % 3
		low[along], high[along] = middle[i]-size[i]/2, middle[i]+size[i]/2
	}
	low[axis], high[axis] = float32(face&1), float32(face&1)
	s := p.cut(low, high)
	s.push(face, p.outward(face).Normalize().Mul(heightM))
	s.shade(tone)
	return s
}
