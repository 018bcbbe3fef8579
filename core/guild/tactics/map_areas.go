package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// friendlyFire is how much worse it is to harm one's own side than it is good to harm the other.
const friendlyFire = 2

var blastShapes = []guild.Area{guild.Cone, guild.Line, guild.GroundZero, guild.Square}

// aimOnMap is aim for an area on a map. It leaves the best shape and square in c.ground too.
func (c *Chooser) aimOnMap(x *action) (most float64) {
	g, shapes := &c.ground, []guild.Area{x.shape}
	if x.effect == guild.Blasts {
		shapes = blastShapes
	}
	among := c.enemies()
	if c.targets = c.targets[:0]; x.friendly {
		among = c.sides[c.self.Side]
	}
	for _, shape := range shapes {
		g.aiming = combat.Command{Kind: x.kind, Actor: c.id, Index: x.index, Talent: x.talent, Area: shape, At: &g.aim}
		if shape == combat.Lane {
			g.aiming.Weapon = c.profile.weapon.Weapon
		}
		size, reach := c.e.AreaMeasures(&g.aiming)
		for _, id := range among {
			at := c.e.Footprint(id)
			if !c.e.Fighter(id).Able() || c.e.Fighter(id).Hidden || at.Distance(g.token) > reach+size/2 {
				continue
			}
			if g.aim = at.Nearest(g.token.At); shape == guild.Square && !c.placeSquare(x, size, reach) {
				continue
			}
			worth, first := c.worthOfArea(x)
			if shape == guild.Square && x.thrown > 0 {
				worth *= x.thrown
			}
			if worth > most {
				most, g.shape, g.square, c.targets = worth, shape, g.aim, append(c.targets[:0], first)
			}
			if shape == guild.GroundZero {
				break
			}
		}
	}
	if most == 0 {
		return 0
	}
	return most + c.ownWorth(x)
}

// placeSquare shifts the aim from a target's square to the nearby one that would catch most, walls aside.
func (c *Chooser) placeSquare(x *action, side, reach int) (found bool) {
	g, back := &c.ground, (side-1)/2
	target, most := g.aim, 0.0
	for n := range 9 {
		// The middle comes first, since a throw that goes a little wide still catches what is there.
		centre := target.Add(((n+1)%3-1)*back, ((n/3+1)%3-1)*back)
		area, worth := grid.Footprint{At: centre.Add(-back, -back), Side: side}, 0.0
		for id := range c.e.IDs {
			if c.e.Footprint(id).Distance(area) == 0 {
				worth += c.worthOfCatching(x, id)
			}
		}
		spot := grid.Footprint{At: centre}
		if worth > most && !g.now.At(centre).Solid() && spot.Distance(g.token) <= reach &&
			g.survey.Sight(g.now, g.token, spot) != grid.Unseen {
			g.aim, most = centre, worth
		}
	}
	return most > 0
}

// worthOfArea is that of the area being aimed, with one of those for whom it is meant.
func (c *Chooser) worthOfArea(x *action) (worth float64, first combat.ID) {
	missesOnlyTarget := !x.friendly && c.onlyTarget() != combat.Nobody
	for _, id := range c.e.Caught(&c.ground.aiming) {
		each := c.worthOfCatching(x, id)
		if worth += each; each > 0 && first == combat.Nobody {
			first = id
		}
		missesOnlyTarget = missesOnlyTarget && id != c.onlyTarget()
	}
	if missesOnlyTarget {
		return 0, first
	}
	return worth, first
}

func (c *Chooser) worthOfCatching(x *action, id combat.ID) float64 {
	f := c.e.Fighter(id)
	hostile := f.Side.Opposes(c.self.Side)
	switch {
	case !f.Present() || c.profiles[id] == nil || x.friendly && f.Side != c.self.Side:
		return 0
	case f.Able() && (hostile || x.friendly):
		return c.worthOn(x, id)
	case hostile || x.friendly || x.ability != nil && x.ability.When != guild.AsAction:
		return 0
	}
	return -friendlyFire * max(c.worthOn(x, id), x.amount)
}
