package sim

// Possess moves a player, living or dead, into a unit of their own side. The unit that they leave goes back to the
// computer. It reports false, and changes nothing, for a unit that is gone, dead, hostile, held or for no player.
func (g *Game) Possess(id PlayerID, unit UnitID) bool {
	player, next := &g.State.Players[id], g.State.Unit(unit)
	if next == nil || !next.Alive() || next.Team != player.Team || next.Holder != 0 || g.Vehicle(next).EnemyOnly {
		return false
	}
	if left := g.State.PlayerUnit(id); left != nil {
		left.release()
	}
	player.Unit, player.Position, next.Holder = next.ID, next.Position, id+1
	return true
}

// release hands a unit to the computer, which starts afresh with the orders that the unit has or else patrols.
func (u *Unit) release() {
	order := u.Driver.Order
	if order.Orders == NoDriver {
		order = Order{Orders: Patrol, Post: u.Position}
	}
	u.Holder, u.Input.Buttons = 0, 0
	u.Driver = Driver{Goal: order.Post, Heading: u.Attitude.Yaw()}
	u.Give(order)
}
