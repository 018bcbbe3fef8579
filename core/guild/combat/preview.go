package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// MovePreview is a move before it is made.
type MovePreview struct {
	// Refusal is nil if the move is allowed. With one that is not Forceable, the rest is empty.
	Refusal error
	Path    []grid.Cell
	// Left is the movement that would remain, and is below 0 for a move that is too far.
	Feet, Left int
	// Threats are those who would get a Threat Response, in the order that they would.
	Threats []ID
	// Hazards are those that would do harm, hidden or not. Doors counts those that would be opened.
	Hazards []grid.Hazard
	Doors   int
	// Sprint is true if the move is too far as it is, but Command.Sprint would allow it.
	// Step is true if a Step command could make it instead, free and provoking nothing.
	Sprint, Step bool
}

// PreviewMove works out a Move command.
func (e *Engine) PreviewMove(c Command) (p MovePreview) {
	c.Kind = Move
	var ok bool
	if ok, p.Refusal = e.forceable(c); !ok {
		return p
	}
	c = e.c
	if p.Feet = c.Amount; c.At != nil {
		p.Path, p.Feet = slices.Clone(e.cells), e.feet
		p.Hazards = e.hazardsOnPath(c.Actor, p.Path)
		if c.Opens {
			p.Doors = e.doorsOnPath(e.aloft(c.Actor), p.Path)
		}
	}
	p.Left = e.FeetLeft(c.Actor, c.Sprint, c.Flying) - p.Feet
	at, exposed := e.Footprint(c.Actor), !e.ProvokesNobody(c.Actor)
	for _, cell := range p.Path {
		for _, id := range e.s.Order {
			if exposed && e.provokes(c.Actor, id, at, at.Moved(cell)) && !slices.Contains(p.Threats, id) {
				p.Threats = append(p.Threats, id)
			}
		}
		at.At = cell
	}
	if p.Left < 0 && !c.Sprint {
		c.Sprint, c.Forced = true, false
		p.Sprint = e.Check(c) == nil
	}
	p.Step = p.Feet == e.rules.Square && e.Check(Command{Kind: Step, Actor: c.Actor, At: c.At}) == nil
	return p
}

// AreaPreview is a Talent, ability or grenade before it is used.
type AreaPreview struct {
	// Refusal is nil if it is allowed. With one that is not Forceable, the rest is empty.
	Refusal error
	// Cells is the template, and Caught who would be affected, if it lands where it is aimed.
	Cells  []grid.Cell
	Caught []ID
	Energy int
	// Roll is the d20 that it takes to land a square or to affect a foe. Its Chance is 0 if there is none.
	Roll RollPreview
}

// PreviewArea works out a UseTalent, UseAbility or ThrowGrenade command.
func (e *Engine) PreviewArea(c Command) (p AreaPreview) {
	var ok bool
	if ok, p.Refusal = e.forceable(c); !ok {
		return p
	}
	c = e.c
	aim := AtArea
	switch c.Kind {
	case UseTalent:
		t := e.talent(c.Talent)
		aim, p.Energy = t.aim(), e.cost(&c, t)
		switch {
		case aim <= AtFriends:
			p.Caught = slices.Clone(e.friendsAffected(&c, t))
		case aim == AtArea:
			p.Caught = slices.Clone(e.caughtBy(&c, c.At))
		case aim == AtFoe || aim == AtSquare && e.teleportsFoe(&c):
			p.Caught, p.Roll = []ID{c.Target}, e.previewD20(e.talentRoll(&c, t))
		}
	case UseAbility:
		a := &e.block(c.Actor).Abilities[c.Index]
		aim, p.Caught = abilityAim(a), slices.Clone(e.abilityTargets(&c, a))
	case ThrowGrenade:
		p.Caught = slices.Clone(e.caughtBy(&c, c.At))
	default:
		return p
	}
	if aim == AtArea && e.onMap(&c) {
		p.Cells = slices.Clone(e.template(&c, c.At))
	}
	if aim == AtArea && c.Area == guild.Square && c.Kind != UseAbility {
		p.Roll = e.previewD20(e.throwTest(&c, ""))
	}
	return p
}

// previewD20 works out a test, or a strike that deals no damage.
func (e *Engine) previewD20(t task) (p RollPreview) {
	if t.Kind == taskStrike {
		e.defenseModifiers(&t)
		p.TN = Total(e.listModifiers(t.Off)).Bonus
		e.hitModifiers(&t)
		p.Modifiers = e.listModifiers(t.Off)
		p.Chance, _ = e.chanceToHit(&t, p.Modifiers, p.TN)
		return p
	}
	e.testModifiers(&t)
	p.Modifiers, p.TN = e.listModifiers(0), t.TN
	own := distribution(Total(p.Modifiers))
	for i, chance := range own.Chance {
		p.Chance += chance * guild.Chance(t.TN, own.Min+i)
	}
	return p
}

// RollPreview is a Roll command before it is rolled.
type RollPreview struct {
	Refusal   error
	Modifiers []Modifier
	// TN is 0 for an opposed roll.
	TN     int
	Chance float64
}

// PreviewRoll works out a Roll command.
func (e *Engine) PreviewRoll(c Command) (p RollPreview) {
	c.Kind = Roll
	var ok bool
	if ok, p.Refusal = e.forceable(c); !ok {
		return p
	}
	t := e.rollAsTest(&e.c)
	own := e.previewD20(t)
	if p.Modifiers = own.Modifiers; c.Target == Nobody || c.Test.Passive {
		p.TN, p.Chance = own.TN, own.Chance
		return p
	}
	e.testModifiers(&task{Who: c.Target, Score: cmp.Or(c.Test.Resist, c.Test.Score)})
	lead := Total(e.listModifiers(0)).Times(-1)
	edge := distribution(Total(append(slices.Clone(p.Modifiers), Modifier{Amount: lead})))
	for i, chance := range edge.Chance {
		acting := guild.Contender{Bonus: edge.Min + i, Hero: e.IsHero(t.Who)}
		p.Chance += chance * guild.OpposedChance(acting, guild.Contender{Hero: e.IsHero(t.Whom)})
	}
	return p
}

// forceable checks a command, and reports whether it could be forced. If so, the working space describes it.
func (e *Engine) forceable(c Command) (bool, error) {
	e.c = c
	r := e.check(&e.c)
	return r == allowed || r.Forceable(), r.err()
}
