package tactics

import (
	"cmp"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// readyAid is the chooser's Talent of a kind, if it has one that it can pay for and that is not at work.
func (c *Chooser) readyAid(kind guild.EffectKind) *action {
	if len(c.profile.aids) == 0 {
		return nil
	}
	x := c.profile.aids[kind]
	if x == nil || !c.canStart(x) || x.of.Group == guild.CombatTalent && !c.mayActivate() {
		return nil
	}
	return x
}

// aid uses a Talent of a kind, if the chooser can.
func (c *Chooser) aid(kind guild.EffectKind, target combat.ID) bool {
	x := c.readyAid(kind)
	return x != nil && c.use(x, target) && c.allowed()
}

// aidAttack buys what helps the attack that is about to be made.
func (c *Chooser) aidAttack(target combat.ID) bool {
	if len(c.profile.aids) == 0 || c.nearlyOver() {
		return false
	}
	f, foe, turn := c.e.Fighter(target), c.profiles[target], &c.self.Turn
	// Disarming costs aim and half the blow, so it is for the first attack on a dangerous enemy who will last.
	disarms := c.self.LastTarget != target && c.e.CanBeDisarmed(target) && foe.stamina(f) > 2*c.profile.blow &&
		foe.output*foe.own.count >= foe.own.output
	pointBlank := c.profile.weapon.Ranged && c.inReach(target, 1)
	return pointBlank && c.aid(guild.FightsClose, combat.Nobody) ||
		turn.Run > 0 && turn.Feet >= c.e.Block(c.id).Speed && c.aid(guild.RunsEvasively, combat.Nobody) ||
		c.goad() || disarms && c.aid(guild.Disarming, combat.Nobody)
}

// goad calls out the enemy who has most to lose by fighting the chooser hand to hand, once in a turn.
func (c *Chooser) goad() bool {
	f := c.self
	if c.readyAid(guild.Goads) == nil || f.Turn.Activations > 0 || f.Turn.Skill || 2*f.HP < f.MaxHP {
		return false
	}
	best, most := combat.Nobody, 0.0
	for i := range c.ground.ranked {
		foe := &c.ground.ranked[i]
		other := c.e.Fighter(foe.id)
		if other.Has(guild.Goaded) {
			return false // one at a time is enough
		}
		loses := foe.output - foe.meleeOutput
		if other.LastTarget != combat.Nobody && c.e.Fighter(other.LastTarget).HP < f.HP {
			loses += foe.output / 3 // it is drawn off somebody frailer
		}
		if loses > most && foe.seen && foe.alert && !foe.minions && c.inReach(foe.id, grid.MaxSide) {
			best, most = foe.id, loses
		}
	}
	return best != combat.Nobody && c.aid(guild.Goads, best)
}

// raiseCover has one who means to stay put conjure a wall against shooters, if that saves more than an attack deals.
func (c *Chooser) raiseCover(output float64) bool {
	g, x := &c.ground, c.readyAid(guild.RaisesWall)
	if x == nil || !c.profile.keepsAway && !c.holdsGround() || c.nearestEnemy() <= 2 {
		return false
	}
	var shooter *enemy
	saved, rules := 0.0, &c.e.Fight().Rules.Combat
	for i := range g.ranked {
		if foe := &g.ranked[i]; foe.keepsAway && g.survey.Sight(g.now, foe.at, g.token) == grid.Clear {
			shooter, saved = cmp.Or(shooter, foe), saved+float64(rules.Cover)*point*foe.attacks*foe.blow
		}
	}
	if shooter == nil || saved*c.profile.rounds <= output*c.profile.exchange {
		return false
	}
	g.path = append(g.path[:0], grid.Along(g.token.Nearest(shooter.at.At), shooter.at.At, 1))
	c.use(x, combat.Nobody)
	c.choice.Cells = g.path
	return c.allowed()
}

// extendReach buys the reach, range or movement that would give an attack this turn.
func (c *Chooser) extendReach(reach int) bool {
	if len(c.profile.aids) == 0 || c.self.Turn.Activations > 0 {
		return false
	}
	g, move := &c.ground, c.moveRange(false).Squares
	if x := c.readyAid(guild.ExtendsRange); x != nil && reach > 1 && reach < grid.MaxSide {
		rules := &c.e.Fight().Rules.Combat
		return c.anyInReach(g.token, c.e.Squares(rules.Lengthen(reach*rules.Square, int(x.amount)))) &&
			c.aid(x.effect, combat.Nobody)
	}
	if reach > 1 {
		return false
	}
	_, distance := c.wayToNearest(1)
	for _, kind := range [...]guild.EffectKind{guild.ExtendsReach, guild.AddsMovement} {
		if x := c.readyAid(kind); x != nil && distance > move+1 && distance <= move+1+c.e.Squares(int(x.amount)) {
			return c.aid(kind, combat.Nobody)
		}
	}
	return c.teleport()
}

// teleport spends the move action on a jump to the side of an enemy.
func (c *Chooser) teleport() bool {
	g, x := &c.ground, c.readyAid(guild.Teleports)
	if x == nil || !c.e.HasMoveAction(c.id) {
		return false
	}
	back := max(g.token.Side, 1)
	for i := range g.ranked {
		foe := &g.ranked[i]
		if !foe.seen || !foe.alert && c.anyAlert() || foe.at.Distance(g.token) > c.e.Squares(int(x.amount))+1 {
			continue
		}
		for y := foe.at.At.Y - back; y <= foe.at.Far().Y+1; y++ {
			for x0 := foe.at.At.X - back; x0 <= foe.at.Far().X+1; x0++ {
				g.square = grid.Cell{X: x0, Y: y}
				if at := g.token.Moved(g.square); g.now.Touches(at, foe.at) && !g.now.InPlainHazard(at) {
					c.use(x, combat.Nobody)
					if c.choice.At = &g.square; c.allowed() {
						return true
					}
				}
			}
		}
	}
	return false
}

// crossByOtherMeans takes to the air, or jumps by an ability, where walking is a much longer way or none.
func (c *Chooser) crossByOtherMeans(walk int, noWay bool) bool {
	g := &c.ground
	if c.readyAid(guild.Flies) != nil && !g.token.Flies {
		g.token.Flies = true
		field, flight := c.wayToNearest(1)
		if g.token.Flies = false; field != nil && (noWay || walk > flight+2*c.profile.stride) {
			return c.aid(guild.Flies, combat.Nobody)
		}
	}
	x := c.profile.jump
	if x == nil || c.profile.keepsAway || c.self.Turn.Attack || !c.e.AbilityReady(c.id, x.index) {
		return false
	}
	squares := c.e.Squares(x.ability.Teleport)
	return (noWay || walk > c.moveRange(true).Squares) && c.anyInReach(g.token, squares+1) &&
		c.use(x, combat.Nobody) && c.allowed()
}
