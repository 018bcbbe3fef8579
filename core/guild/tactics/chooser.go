package tactics

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Choice is a command, with what it makes use of.
type Choice struct {
	combat.Command
	// Feature indexes the Appraisal's Features, or is NoFeature.
	Feature int
}

// Kept is the command, sharing nothing with the Chooser, which writes over its last.
func (c *Choice) Kept() combat.Command {
	kept := c.Command
	kept.Targets, kept.Cells = slices.Clone(c.Targets), slices.Clone(c.Cells)
	if c.At != nil {
		kept.At = new(*c.At)
	}
	if c.Door != nil {
		kept.Door = new(*c.Door)
	}
	return kept
}

// Chooser picks the commands for one engine, on that engine's goroutine. Once warm, it allocates nothing.
// It remembers only the map's measures between commands, so the same state always gives the same one.
type Chooser struct {
	*Appraisal
	// roster is the Appraisal's, with those who have been summoned since.
	roster
	e        *combat.Engine
	sensible bool
	budgets  []budget // by ID

	// The rest is working space for one choice: who is choosing, and what they have come to.
	guessing bool
	id       combat.ID
	self     *combat.Fighter
	profile  *profile
	choice   Choice
	random   dice.Rand
	targets  []combat.ID
	ground   ground
}

// Chooser makes a Chooser for the engine that was appraised, or a fork of it.
func (a *Appraisal) Chooser(e *combat.Engine) *Chooser {
	c := &Chooser{Appraisal: a, e: e, sensible: a.opts.Style == Sensible}
	c.Budget(1)
	return c
}

// Next gives a combatant's next command, which is good until the next call. It changes nothing in the fight.
//
// That is the answer to a question that waits for them, or the next step of their turn, down to ending it. Before
// initiative it is a Talent to use beforehand, and after the fight it is healing. If there is none, it is nil.
func (c *Chooser) Next(who combat.ID) *Choice {
	if c.addArrivals(); who < 1 || int(who) >= len(c.profiles) {
		return nil
	}
	c.id, c.self, c.profile = who, c.e.Fighter(who), c.profiles[who]
	if c.onMap() {
		c.ground.refresh(c)
	}
	found := false
	switch s := c.e.State(); {
	case s.Pending.Question != combat.NoQuestion:
		if found = s.Pending.Who == who; found {
			c.answer(&s.Pending)
		}
	case c.profile == nil:
	case s.Phase == combat.Preparing:
		found = c.sensible && c.self.Able() && c.prepare()
	case s.Phase == combat.Finished:
		found = c.sensible && c.self.Status == combat.InPlay && c.rest()
	case s.Active == who:
		if found = true; !c.act() {
			c.choose(combat.EndTurn, combat.Nobody)
		}
	}
	if !found {
		return nil
	}
	return &c.choice
}

// Guess is Next without asking the engine whether a move or a Talent is allowed, which it nearly always is.
// It saves time for a caller that applies the command at once, and calls Next if the engine refuses it.
func (c *Chooser) Guess(who combat.ID) *Choice {
	c.guessing = true
	choice := c.Next(who)
	c.guessing = false
	return choice
}

// act picks the next step of a turn. Like every method that picks, it reports whether it has made a choice.
func (c *Chooser) act() bool {
	f := c.self
	if f.Status != combat.InPlay || f.Turn.Lost || f.Side == combat.Bystanders {
		return false
	}
	if len(f.Effects) > 0 {
		if f.Has(guild.Compelled) {
			return false
		}
		if f.Has(guild.Grappled) {
			return c.try(combat.BreakFree, combat.Nobody)
		}
	}
	hasOptions := len(f.Effects) > 0 || f.Side == combat.Party || !c.profile.attacksOnly
	switch {
	case c.onMap() && c.sensible:
		return c.actOnMap()
	case c.onMap():
		return c.actPlainlyOnMap()
	case c.sensible && hasOptions && c.actSensibly():
		return true
	}
	return c.mayAttack() && (c.attack(c.target(c.enemies())) || c.spot())
}

func (c *Chooser) mayAttack() bool {
	return c.e.CanAttack(c.id) && (c.profile.owner == combat.Nobody || c.mayBorrow())
}

// mayBorrow keeps a proxy from taking the attack action of a Hero who would do more with it (R38).
func (c *Chooser) mayBorrow() bool {
	hero := c.e.Lender(c.id)
	return hero == combat.Nobody || c.profiles[hero] == nil || c.profile.output > c.profiles[hero].output ||
		c.e.Fighter(hero).Went >= c.e.State().Round
}

// attack picks one attack, with the best weapon for the target.
func (c *Chooser) attack(target combat.ID) bool {
	if target == combat.Nobody {
		return false
	}
	weapon, fits := c.e.BestWeapon(c.id, target)
	// Plain tactics do not search for the invisible.
	forced := !fits && !c.sensible && c.e.Fighter(target).Invisible()
	choice := c.choose(combat.Attack, target)
	choice.Weapon, choice.Forced = weapon, forced
	return fits || forced
}

// choose begins a new choice, for the caller to fill in.
func (c *Chooser) choose(kind combat.CommandKind, target combat.ID) *Choice {
	c.choice = Choice{}
	c.choice.Kind, c.choice.Actor, c.choice.Target, c.choice.Feature = kind, c.id, target, NoFeature
	return &c.choice
}

// allowed asks the engine whether the rules allow the choice.
func (c *Chooser) allowed() bool { return c.e.Check(c.choice.Command) == nil }

// try picks a command that needs no more than a target, if the rules allow it.
func (c *Chooser) try(kind combat.CommandKind, target combat.ID) bool {
	c.choose(kind, target)
	return c.allowed()
}

// use picks an action, if the rules allow it.
func (c *Chooser) use(x *action, target combat.ID, others ...combat.ID) bool {
	choice := c.choose(x.kind, target)
	choice.Talent, choice.Force, choice.Mode, choice.Mass = x.talent, x.force, x.mode, x.mass
	choice.Index, choice.Area, choice.Targets, choice.Feature = x.index, x.shape, others, x.feature
	if x.area && c.onMap() {
		choice.Target, choice.Targets, choice.Area, choice.At = combat.Nobody, nil, c.ground.shape, &c.ground.square
	}
	return c.likely()
}

// likely is allowed, but for a Guess.
func (c *Chooser) likely() bool { return c.guessing || c.allowed() }
