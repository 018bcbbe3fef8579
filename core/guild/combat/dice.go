package combat

import "guildhall/core/dice"

// Purpose is what a die is rolled for.
type Purpose uint8

// The purposes.
const (
	ForAttack Purpose = iota
	ForDamage
	ForInitiative
	ForTest
	ForHealing
	ForDying
	ForHiddenDie // showing a dying Hero's hidden die
	ForScatter
	ForTalent
)

// Die is a die that a command is about to roll.
type Die struct {
	Who   ID
	Sides int
	For   Purpose
	Name  string // of the weapon, Talent or score, where there is one
	// Roll is the sum that it belongs to, from this die on. What is known of the sum already is in its Bonus.
	Roll dice.Expr
	// Against is the total to meet, if there is one. Whom is the target of an attack, or a rival who has rolled.
	Against *int
	Whom    ID
}

// diceSource is where a command's dice come from: the faces that the GM typed, and then the fight's own stream.
type diceSource struct {
	// from, if set, rolls in place of State.Dice.
	from   *dice.Typed
	typing bool
	faces  []int
	next   Die
	rolled int
	bad    bool
	// wanted is the first die that had no face typed for it.
	wanted Die
	// wantedTerm is its place among the terms. Its sum is known at the next takeTerms, and its target at an emit.
	wantedTerm          int
	awaitsSum, awaitsTN bool
}

// NextDie says which die the command would roll after those in its Dice, and false if there is none.
// To ask the GM for some dice only, append a 0 for each of the others. It changes nothing.
func (e *Engine) NextDie(c Command) (Die, bool, error) {
	e.c = c
	if r := e.check(&e.c); r != allowed {
		return Die{}, false, r
	}
	r := e.performTyped(&e.c)
	e.s.copyFrom(&e.before)
	return e.dice.wanted, r == allowed && e.dice.wanted.Sides != 0, r.err()
}

func (e *Engine) performTyped(c *Command) Refusal {
	e.before.copyFrom(&e.s)
	e.dice = diceSource{typing: true, faces: c.Dice}
	e.perform(c)
	e.takeTerms()
	e.dice.typing, e.dice.awaitsTN = false, false
	switch {
	case e.dice.bad:
		return ErrBadDie
	case e.dice.rolled < len(c.Dice):
		return ErrExtraDice
	}
	return allowed
}

// rolling says who rolls the next dice, and why.
func (e *Engine) rolling(who ID, purpose Purpose) {
	e.dice.next.Who, e.dice.next.For = who, purpose
}

func (e *Engine) face(sides int, name string) int {
	t := &e.dice
	if t.from != nil {
		if len(t.from.Faces) == 0 {
			e.want(sides, name)
		}
		return t.from.Roll(sides)
	}
	if !t.typing {
		return e.s.Dice.Roll(sides)
	}
	typed := 0
	if t.rolled < len(t.faces) {
		typed = t.faces[t.rolled]
	} else {
		e.want(sides, name)
	}
	t.rolled++
	if typed >= 1 && typed <= sides {
		return typed
	}
	t.bad = t.bad || typed != 0
	return e.s.Dice.Roll(sides)
}

// want notes a die that has no face typed for it, if it is the first.
func (e *Engine) want(sides int, name string) {
	if t := &e.dice; t.wanted.Sides == 0 {
		t.wanted = Die{Who: t.next.Who, Sides: sides, For: t.next.For, Name: name, Roll: dice.D(1, sides)}
		t.wantedTerm, t.awaitsSum = len(e.terms)-e.taken, !e.Quiet
		t.awaitsTN = t.next.For == ForAttack || t.next.For == ForTest || t.next.For == ForDying
	}
}

// noteSum fills in the wanted die's Roll. It leaves out what is done to a total after the player has called it.
func (t *diceSource) noteSum(terms Terms) {
	var sum dice.Expr
	for i, term := range terms {
		switch {
		case term.Source == FromArmor || term.Source >= FromMinimum:
		case term.Sides == 0 || i < t.wantedTerm:
			sum.Bonus += term.Value
		default:
			sum = sum.WithDice(min(max(term.Value, -1), 1), term.Sides)
		}
	}
	t.wanted.Roll, t.awaitsSum = sum, false
}

// noteTN fills in what the wanted die is rolled against, if this is the event that tells of it.
func (t *diceSource) noteTN(ev *Event) {
	switch d := &t.wanted; {
	case ev.Kind == Attacked:
		d.Against, d.Whom = new(ev.Against.Total()), ev.Whom
	case ev.Kind == Tested || ev.Kind == DyingRolled:
		if d.Against = new(ev.Against.Total()); ev.Name != "" {
			d.Name += " (" + ev.Name + ")"
		}
	case ev.Kind != Contested:
		return
	case d.Who == ev.Whom:
		d.Against, d.Whom = new(ev.Terms.Total()), ev.Who
	}
	t.awaitsTN = false
}

// die rolls one die and notes it for the next event.
func (e *Engine) die(sides int, name string) int {
	face := e.face(sides, name)
	if !e.Quiet {
		e.terms = append(e.terms, Term{Sides: sides, Value: face})
	}
	return face
}

// roll rolls an expression so many times, subtracting for a negative count, and notes each term for the next event.
// With highest, each die that is added shows its top face.
func (e *Engine) roll(x *dice.Expr, times int, source Source, name string, highest bool) int {
	if len(x.Terms) == 1 && times == 1 && e.Quiet && !e.dice.typing && !highest && x.Terms[0].Count == 1 {
		return e.s.Dice.Roll(x.Terms[0].Sides) + x.Bonus // most rolls of a forecast
	}
	total := 0
	for _, t := range x.Terms {
		count, sign := t.Count*times, 1
		if count < 0 {
			count, sign = -count, -1
		}
		for range count {
			var face int
			switch {
			case !highest:
				face = e.face(t.Sides, name)
			case sign > 0:
				face = t.Sides
			default:
				face = 1
			}
			total += sign * face
			if !e.Quiet {
				e.terms = append(e.terms, Term{Source: source, Name: name, Sides: t.Sides, Value: sign * face})
			}
		}
	}
	return total + e.addTerm(source, name, x.Bonus*times)
}

// rollAmount rolls a Talent's main figure.
func (e *Engine) rollAmount(who ID, ref TalentRef, force int) int {
	t := e.talent(ref)
	e.rolling(who, ForTalent)
	return e.roll(&t.amounts[force], 1, FromTalent, t.Name, false)
}
