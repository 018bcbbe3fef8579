package combat

import (
	"guildhall/core/guild"
	"guildhall/core/internal/enum"
)

// Decision is a choice in mid-action. Accept or Decline answers it.
type Decision struct {
	Question Question `json:"question"`
	Who      ID       `json:"who"`
	// Against is the other party, and Nobody when Who has a choice of targets.
	Against ID `json:"against,omitempty"`
	// Talent is what accepting uses. Buy is true if it must first be activated, for Energy.
	Talent TalentRef `json:"talent,omitempty"`
	Force  int       `json:"force,omitempty"`
	Buy    bool      `json:"buy,omitempty"`
	Energy int       `json:"energy,omitempty"`
	// Gap is how far the TN or Defense has to move to change the roll.
	Gap int `json:"gap,omitempty"`
	// Ends is the Talent that End Talent would end.
	Ends TalentRef `json:"ends,omitempty"`
	// Ability is the first of those that AskAbility offers.
	Ability AbilityRef `json:"ability,omitempty"`
}

// Question is what a Decision is about.
type Question uint8

// The questions. A last minion fights on with Accept or Decline, and flees or surrenders with Leave. So does one whose
// morale breaks, except that Accept has it do as its mind says. UseAbility can answer AskAbility with its own aim.
const (
	NoQuestion Question = iota
	AskThreat
	AskFreeAttack
	AskCounterstrike
	AskFollowOn
	AskParry
	AskCritical
	AskFortune
	AskEndTalent
	AskLastMinion
	AskAbility
	AskMorale
	AskWake    // Who, and its squad
	AskArrival // likewise
	AskEnding  // whether the Objective ends the fight; Who is only someone to answer
)

// IsGMs reports whether the question is about the course of the encounter, and so is no combatant's choice.
func (q Question) IsGMs() bool { return q >= AskWake }

// OffersAttack reports whether an Attack command can answer the question, with its own weapon and modifiers.
func (q Question) OffersAttack() bool { return q >= AskThreat && q <= AskFollowOn }

func (q Question) offersFlight() bool { return q == AskLastMinion || q == AskMorale }

// TakesReaction reports whether accepting spends the reaction.
func (q Question) TakesReaction() bool {
	return q == AskThreat || q == AskCounterstrike || q == AskParry || q == AskCritical || q == AskEndTalent
}

var questionNames = enum.Names[Question]{
	"no-question", "threat", "free-attack", "counterstrike", "follow-on", "parry", "critical", "fortune", "end-talent",
	"last-minion", "ability", "morale", "wake", "arrival", "ending"}

func (q Question) String() string { return questionNames.Name(q) }

// MarshalText implements encoding.TextMarshaler.
func (q Question) MarshalText() ([]byte, error) { return questionNames.Marshal(q) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (q *Question) UnmarshalText(text []byte) error { return questionNames.Unmarshal(text, q) }

// asAnswer holds a command to the pending decision, and turns the acceptance of an attack into that attack.
func (e *Engine) asAnswer(c *Command) Refusal {
	d := &e.s.Pending
	switch {
	case c.Kind == Note:
		return allowed
	case c.Actor != Nobody && c.Actor != d.Who:
		return ErrPending
	case c.Kind == Accept && d.Question.OffersAttack():
		if c.Target == Nobody {
			c.Target = e.offeredTarget(d)
		}
		c.Kind, c.Actor = Attack, d.Who
		c.Weapon, _ = e.BestWeapon(d.Who, c.Target)
	case c.Kind == Attack && d.Question.OffersAttack():
		if c.Actor = d.Who; c.Target == Nobody {
			c.Target = d.Against
		}
	case c.Kind == Accept && d.Question == AskAbility:
		e.acceptAbility(c)
	case c.Kind == UseAbility && d.Question == AskAbility && e.isOffered(c.Index):
		c.Actor = d.Who
	case c.Kind == Accept && d.Question == AskMorale:
		c.Kind, c.Status, c.Target, c.Targets = Leave, e.GivesUpAs(d.Who), d.Who, nil
	case c.Kind == Leave && d.Question.offersFlight() && (c.Status == Fled || c.Status == Surrendered):
		c.Target, c.Targets = d.Who, nil
	case c.Kind != Accept && c.Kind != Decline:
		return ErrPending
	}
	return allowed
}

// offeredTarget is the other party, or else the last target if it still stands, or else the weakest.
func (e *Engine) offeredTarget(d *Decision) ID {
	if d.Against != Nobody {
		return d.Against
	}
	best := Nobody
	for id := range e.IDs {
		f := e.Fighter(id)
		if !f.Able() || !f.Side.Opposes(e.Fighter(d.Who).Side) {
			continue
		}
		if _, ok := e.bestWeapon(d.Who, id, d.Question); !ok {
			continue
		}
		if id == e.Fighter(d.Who).LastTarget {
			return id
		}
		if best == Nobody || f.HP < e.Fighter(best).HP {
			best = id
		}
	}
	return best
}

func (e *Engine) checkAnswer(*Command) Refusal {
	if e.s.Pending.Question == NoQuestion {
		return ErrNothingPending
	}
	return allowed
}

// canReact is false of minions, who make no reactive strikes.
func (e *Engine) canReact(id ID) bool {
	f := e.Fighter(id)
	return e.s.Phase == Fighting && f.Able() && !f.Turn.Reaction && !f.Unaware && !e.block(id).Minions &&
		!f.Has(guild.Grappled)
}

// findTalentFor fills in where a decision's Talent would come from: an effect at work, or a one-shot bought at the
// given Force or above. It reports false if neither is possible.
func (e *Engine) findTalentFor(d *Decision, kind guild.EffectKind, force int) bool {
	b, f := e.block(d.Who), e.Fighter(d.Who)
	if !b.has(kind) || d.Question.TakesReaction() && !e.canReact(d.Who) {
		return false
	}
	if x := f.using(kind); x != nil && x.Force >= force {
		d.Talent, d.Force = x.Talent, x.Force
		return true
	}
	for _, ref := range b.talents {
		t := e.talent(ref)
		at, combat := max(force, t.MinForce), t.Group == guild.CombatTalent
		if t.Effect.Kind != kind || at > t.topForce || combat && !t.Allows(guild.OneShot) || e.clashes(f, t) {
			continue
		}
		mode := guild.Sustained
		if combat {
			mode = guild.OneShot
		}
		energy := e.basePrice(t, at, mode)
		if energy <= f.Energy && (!combat || t.permanent || f.Turn.Activations < e.rules.Activations) {
			d.Talent, d.Force, d.Buy, d.Energy = ref, at, true, energy
			return true
		}
	}
	return false
}

// offer asks a question that waited on the agenda, if it still applies.
func (e *Engine) offer(t *task) {
	d := Decision{Question: t.Question, Who: t.Who, Against: t.Whom}
	applies := e.Fighter(t.Who).Able() && (t.Whom == Nobody || e.Fighter(t.Whom).Present())
	switch {
	case !applies:
	case d.Question == AskMorale:
		applies = e.breaks(d.Who) && !e.Fighter(d.Who).Turn.Lost && e.Outcome() == Undecided
	case d.Question == AskThreat:
		applies = e.Threatens(d.Who)
	case d.Question == AskCounterstrike:
		applies = e.findTalentFor(&d, guild.Counters, 1) && e.beside(d.Who, d.Against)
	case d.Question == AskFollowOn:
		applies = e.findTalentFor(&d, guild.FollowsOn, 1)
	case d.Question == AskEndTalent:
		d.Ends = t.Talent
		atWork := e.Fighter(t.Whom).effectOf(t.Talent) != nil
		applies = atWork && e.findTalentFor(&d, guild.EndsTalent, t.Force+1) && e.sees(d.Who, d.Against)
	}
	if applies && d.Question.OffersAttack() {
		target := e.offeredTarget(&d)
		if applies = target != Nobody; applies {
			_, applies = e.bestWeapon(d.Who, target, d.Question)
		}
	}
	if applies {
		e.s.Pending = d
	}
}

// payDecision pays for the pending decision and clears it.
func (e *Engine) payDecision() Decision {
	d := e.s.Pending
	e.s.Pending = Decision{}
	f := e.Fighter(d.Who)
	f.Turn.Reaction = f.Turn.Reaction || d.Question.TakesReaction()
	if d.Question != AskLastMinion && d.Talent == 0 {
		e.emit(Event{Kind: Reacted, Who: d.Who, Whom: d.Against, Question: d.Question})
	}
	if d.Buy {
		e.pay(d.Who, e.talent(d.Talent), d.Force, guild.OneShot, d.Energy)
	} else if x := f.effectOf(d.Talent); x != nil {
		e.useUp(d.Who, x)
	}
	return d
}

func (e *Engine) accept(c *Command) {
	if e.s.Pending.Question.IsGMs() {
		e.answerPrompt(true)
		return
	}
	if e.s.Pending.Question == AskLastMinion {
		e.decline(c)
		return
	}
	switch d := e.payDecision(); d.Question {
	case AskParry:
		e.moveTN(&d, e.rollAmount(d.Who, d.Talent, d.Force))
	case AskFortune:
		e.turnFortune(&d)
	case AskCritical:
		e.topTask().Critical = true
		e.emit(Event{Kind: MadeCritical, Who: d.Who, Name: e.talent(d.Talent).Name})
	case AskEndTalent:
		e.endEffect(d.Against, e.Fighter(d.Against).effectOf(d.Ends))
	default:
	}
}

func (e *Engine) decline(*Command) {
	d := e.s.Pending
	if d.Question.IsGMs() {
		e.answerPrompt(false)
		return
	}
	e.s.Pending = Decision{}
	if d.Question.offersFlight() {
		e.Fighter(d.Who).FightsOn = true
	}
	e.emit(Event{Kind: Declined, Who: d.Who, Whom: d.Against, Question: d.Question})
}

// moveTN moves the TN of the roll that waits on the agenda.
func (e *Engine) moveTN(d *Decision, by int) {
	t := e.topTask()
	t.TN += by
	e.emit(Event{Kind: TNChanged, Who: d.Who, Whom: t.Who, Name: e.talent(d.Talent).Name, Terms: e.takeTerms(),
		Amount: t.Total, After: t.TN, Result: t.result()})
}

// ask puts a task back to wait for a decision about it.
func (e *Engine) ask(t *task, d Decision) {
	e.push(*t)
	e.s.Pending = d
}
