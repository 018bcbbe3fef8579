package multi

import (
	"errors"
	"slices"
)

// act plays an action from paying for it to the experience that it earns.
func (p *engine) act(a Action, force bool) error {
	forbidden := p.Check(a)
	if forbidden != nil && (!force || !errors.Is(forbidden, ErrRefused)) {
		return forbidden
	}
	if forbidden != nil {
		p.emit(Event{What: forced, Text: forbidden.Error()})
	}
	up, extra := p.Up()
	p.emit(Event{What: acted, Who: a.Actor, Action: &a, Counter: up == a.Actor && extra != nil && extra.Counter()})

	mark := p.Mark(a)
	var rolls []Roll
	for _, side := range a.sides() {
		rolls = append(rolls, p.roll(a, side))
	}
	if up == a.Actor {
		p.spendTurn()
	}

	own := rolls[Acting]
	success, countered := own.meets(mark), false
	if a.Against == Resistance {
		theirs := rolls[Resisting]
		mark, success = theirs.Score, own.overcomes(theirs)
		countered = a.Counter && !success && theirs.Triple() != Sixes
	}
	p.emit(Event{What: judged, Who: a.Actor, Action: &a, N: own.Score, Mark: mark, Success: success})
	if success && a.Harms && a.Against != Rating {
		p.harm(a, own.Score, mark)
	}
	if a.Decisive && p.Domain == Brains {
		p.decide(a.Actor, success, mark-own.Score)
		if a.Against == Resistance {
			p.decide(a.Target, !success && rolls[Resisting].Triple() != Sixes, own.Score-mark)
		}
	}
	if a.Against == Resistance && !a.KeepsTurn {
		p.Cast[a.Target].Forfeits = true
		p.emit(Event{What: forfeited, Who: a.Target})
	}
	p.award(a, rolls)
	p.grantExtras(a, rolls, countered)
	return nil
}

// roll pays for one side's dice, throws them, and applies what a triple does to the pools.
func (p *engine) roll(a Action, side Side) Roll {
	who, e := a.Of(side)
	c := &p.Cast[who]
	paid := c.spend(p.Cost(a, side))
	faces := slices.Clone(e.Faces)
	for len(faces) < e.Dice.Count() {
		faces = append(faces, p.Rand.Roll(6))
	}
	r := p.Rules.score(c.throw(*e), faces)
	p.emit(Event{
		What: rolled, Who: who, Roll: &r, Dice: e.Dice, Points: paid, Perks: c.perksFor(*e),
		Typed: len(e.Faces) > 0, Counter: side == Resisting && a.Counter,
	})
	switch r.Triple() {
	case Ones:
		p.emit(Event{What: tripleOnes, Who: who, Points: c.change(Points{1, 1, 1})})
	case Threes:
		p.emit(Event{What: tripleThrees, Who: who})
	case Sixes:
		p.emit(Event{What: tripleSixes, Who: who, Points: c.spend(Points{1, 1, 1})})
	}
	return r
}

func (p *engine) harm(a Action, score, mark int) {
	damage, byMargin := score, a.Against == Resistance && p.Rules.Damage == Margin
	if byMargin {
		damage = max(score-mark, 0)
	}
	target := &p.Cast[a.Target]
	before := target.Pool[a.Wound]
	target.SetPool(a.Wound, before-damage)
	p.emit(Event{What: harmed, Who: a.Target, Stat: a.Wound, N: damage, Mark: before, Margin: byMargin})
}

// decide settles a Brains scenario for one character. Only the first win counts, or Spirit would be endless.
func (p *engine) decide(who int, won bool, shortfall int) {
	c := &p.Cast[who]
	switch shortfall = max(shortfall, 0); {
	case !won:
		lost := c.spend(Points{Brains: shortfall, Spirit: shortfall})
		p.emit(Event{What: brainsLost, Who: who, N: shortfall, Points: lost})
	case c.WonBrains:
		p.emit(Event{What: brainsWonAgain, Who: who})
	default:
		c.WonBrains = true
		p.emit(Event{What: brainsWon, Who: who, Points: c.change(Points{Spirit: p.Rules.BrainsWin})})
	}
}

// award gives everyone who rolled the action's fractions, added up and rounded up.
func (p *engine) award(a Action, rolls []Roll) {
	sixths := 0 // which hold halves and thirds exactly
	for _, r := range rolls {
		sixths += r.Remainder * 6 / r.Dice
	}
	n := max((sixths+5)/6, 1)
	for _, side := range a.sides() {
		who, _ := a.Of(side)
		p.Cast[who].Experience += n
	}
	p.emit(Event{What: earned, Who: a.Actor, Action: &a, N: n, Mark: sixths})
}

// grantExtras puts the extra actions that an action earned ahead of all else.
func (p *engine) grantExtras(a Action, rolls []Roll, countered bool) {
	var extras []Extra
	if rolls[Acting].Triple() == Threes {
		extras = append(extras, Extra{Who: a.Actor})
	}
	if countered {
		extras = append(extras, Extra{Who: a.Target, Paid: a.Resistance.Dice, Foe: a.Actor})
		p.emit(Event{What: mayCounter, Who: a.Target})
	} else if a.Against == Resistance && a.Counter {
		p.emit(Event{What: lostCounter, Who: a.Target})
	}
	if a.Against == Resistance && rolls[Resisting].Triple() == Threes {
		extras = append(extras, Extra{Who: a.Target})
	}
	p.Extras = append(extras, p.Extras...)
}
