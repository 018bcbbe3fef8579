package combat

import "guildhall/core/guild"

// askFortune offers Change of Fortune to one who holds it, if it could close the gap.
func (e *Engine) askFortune(t *task, who ID, gap int) bool {
	x := e.Fighter(who).using(guild.TurnsFortune)
	if x == nil || !t.dependsOnTN() || gap > e.amountOf(x).Max()*x.Force*e.talent(x.Talent).Effect.Factor {
		return false
	}
	e.ask(t, Decision{Question: AskFortune, Who: who, Talent: x.Talent, Force: x.Force, Gap: gap})
	return true
}

func (e *Engine) turnFortune(d *Decision) {
	rolled := e.rollAmount(d.Who, d.Talent, d.Force)
	by := rolled * d.Force * e.talent(d.Talent).Effect.Factor
	if d.Who == e.topTask().Who {
		by = -by
	}
	e.emit(Event{Kind: AmountRolled, Who: d.Who, Name: e.talent(d.Talent).Name, Terms: e.takeTerms(), Force: d.Force})
	e.moveTN(d, e.addTerm(FromTalent, e.talent(d.Talent).Name, by))
	// A one-shot was used up when it was accepted.
	if x := e.Fighter(d.Who).effectOf(d.Talent); x != nil {
		e.endEffect(d.Who, x)
	}
}
