package combat

import (
	"cmp"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// Test is a Basic Roll that a Roll command makes.
type Test struct {
	Score Score `json:"score"`
	// TN is what it must meet, unless the command has a Target.
	TN guild.Target `json:"tn,omitzero"`
	// Resist is the Target's score. The Target rolls it, or with Passive sets the TN by it (R7).
	Resist  Score `json:"resist,omitempty"`
	Passive bool  `json:"passive,omitempty"`
	// Helper pairs the better stat with the better skill.
	Helper ID `json:"helper,omitempty"`
	// Free spares the skill action that a skill takes on the actor's own turn. It is for a roll that the GM calls for.
	Free bool `json:"free,omitempty"`
}

func (e *Engine) takesSkillAction(c *Command) bool {
	_, skill := c.Test.Score.skill()
	return skill && !c.Test.Free && c.Actor == e.s.Active
}

func (e *Engine) isTest(t *Test) bool {
	return t.Score != NoScore && max(t.Score, t.Resist) <= ScoreRanged && upTo(t.TN.TN, guild.MaxScore) &&
		e.existsOrNobody(t.Helper)
}

func (e *Engine) checkRoll(c *Command) Refusal {
	t := c.Test
	switch {
	case t == nil || !e.isTest(t):
		return ErrMalformed
	case c.Target == c.Actor || t.Helper == c.Actor:
		return ErrSelf
	case t.Resist != NoScore && c.Target == Nobody:
		return ErrNoTarget
	}
	if e.takesSkillAction(c) {
		e.requireAction(c.Actor, guild.SkillAction)
	}
	e.objectIf(t.Helper != Nobody && e.Fighter(t.Helper).Status != InPlay, ErrHelpless)
	return allowed
}

// assistance is what a helper's better stat or skill adds.
func (e *Engine) assistance(id, helper ID, s Score) int {
	if helper == Nobody {
		return 0
	}
	own, theirs := e.Bonus(id, s), e.Bonus(helper, s)
	skill, ok := s.skill()
	if !ok {
		return max(theirs-own, 0)
	}
	a, b := e.Bonus(id, statScore(skill.Stat())), e.Bonus(helper, statScore(skill.Stat()))
	return guild.Assist(a, own-a, b, theirs-b) - own
}

// rollAsTest turns a Roll command into a test. Its Split is the helper's share.
func (e *Engine) rollAsTest(c *Command) task {
	test := c.Test
	t := task{Kind: taskTest, Who: c.Actor, Whom: c.Target, Score: test.Score, TN: test.TN.TN, Complex: test.TN.Complex,
		Talent: c.Talent, Bonus: c.Bonus, Split: e.assistance(c.Actor, test.Helper, test.Score)}
	if c.Target != Nobody {
		t.TN = e.resistTN(c.Target, cmp.Or(test.Resist, test.Score))
	}
	return t
}

func (e *Engine) rollTest(c *Command) {
	if e.takesSkillAction(c) {
		e.spend(c.Actor, guild.SkillAction)
	}
	t := e.rollAsTest(c)
	if c.Target == Nobody || c.Test.Passive {
		e.test(&t)
		return
	}
	e.oppose(&t, cmp.Or(c.Test.Resist, c.Test.Score))
}

// testModifiers lists what is added to a test's d20. A boost for one purpose counts only if t.Talent names it.
func (e *Engine) testModifiers(t *task) {
	e.clearModifiers()
	f := e.Fighter(t.Who)
	e.addFlat(FromScore, t.Score.Label(), e.Bonus(t.Who, t.Score))
	e.addFlat(FromScore, "help", t.Split)
	if t.Consequence == thenResist {
		e.addFlat(FromScore, "size or four legs", t.Bonus)
	} else {
		e.addFlat(FromGM, "", t.Bonus)
	}
	for i := range f.Effects {
		x := &f.Effects[i]
		if t.Score == ScoreMelee || t.Score == ScoreRanged {
			e.addFlat(FromCondition, x.Name, x.ToHit)
		}
		if e.boosts(x, t) {
			e.addDice(FromTalent, x, 1)
			if skill, ok := t.Score.skill(); ok && e.talent(x.Talent).Effect.Brawn {
				gain := e.Bonus(t.Who, ScoreStrength) - e.Bonus(t.Who, statScore(skill.Stat()))
				e.addFlat(FromScore, "Strength in place of "+skill.Stat().String(), gain)
			}
		}
	}
}

func (e *Engine) boosts(x *Effect, t *task) bool {
	if x.Kind != guild.AddsSkill {
		return false
	}
	effect := &e.talent(x.Talent).Effect
	if effect.When != "" {
		return t.Talent == x.Talent || t.Consequence == thenCow && e.talent(x.Talent).ID == intimidatingPresence
	}
	skill, ok := t.Score.skill()
	return ok && effect.Skill == skill
}

// saveAgainst is the test by which someone resists a Talent.
func (e *Engine) saveAgainst(ref TalentRef, force int, who, user ID) task {
	t := e.talent(ref)
	return task{Kind: taskTest, Consequence: thenResist, Who: who, Whom: user, Name: t.Name,
		Score: scoreOf(t.Effect.Save), TN: t.TN(force)}
}

// rollD20 rolls a test's d20 and returns its terms.
func (e *Engine) rollD20(t *task) Terms {
	e.rolling(t.Who, ForTest)
	e.testModifiers(t)
	t.Natural = e.die(20, t.Score.Label())
	t.Total = t.Natural + e.rollModifiers(0, false)
	t.Critical = t.Natural == guild.Critical
	terms := e.takeTerms()
	e.endEffects(t.Who, func(x *Effect) bool { return x.Mode == guild.OneShot && e.boosts(x, t) })
	return terms
}

// oppose rolls both sides of an opposed roll, and reports whether the one acting wins (R3).
func (e *Engine) oppose(acting *task, resist Score) bool {
	resisting := task{Who: acting.Whom, Score: resist}
	terms := e.rollD20(acting)
	against := e.rollD20(&resisting)
	contender := func(t *task) guild.Contender {
		return guild.Contender{Natural: t.Natural, Bonus: t.Total - t.Natural, Hero: e.IsHero(t.Who)}
	}
	won := guild.Overcomes(contender(acting), contender(&resisting))
	e.emit(Event{Kind: Contested, Who: acting.Who, Whom: acting.Whom, Name: acting.Name, Score: acting.Score,
		Terms: terms, Against: against, Result: resultOf(won)})
	return won
}

// test rolls against a TN, offers Change of Fortune on a failure, and applies what follows.
func (e *Engine) test(t *task) {
	if !e.Fighter(t.Who).Present() {
		return
	}
	if t.Stage == stageRoll {
		t.Stage = stageLand
		if t.Score == NoScore {
			// There is nothing to roll, so it cannot be resisted.
			t.Natural = guild.Disaster
		} else if e.rollAgainstTN(t); !t.passed() && e.askFortune(t, t.Who, t.TN-t.Total) {
			return
		}
	}
	switch passed := t.passed(); {
	case t.Consequence == thenResist:
		e.applySave(t, passed)
	case t.Consequence == thenDisarm && !passed:
		e.topTask().Halved = e.disarm(t.Who, t.Whom, Expiry{})
	case t.Consequence == thenCow && !passed:
		e.Fighter(t.Whom).FightsOn = true
	case !passed:
	case t.Consequence == thenCow:
		e.setStatus(t.Whom, e.GivesUpAs(t.Whom))
	case t.Consequence == thenOpen:
		e.setDoor(t.Who, grid.Edge{At: t.At, Side: t.DoorSide}, grid.OpenedDoor)
	case t.Consequence == thenShake:
		e.endEffects(t.Who, func(x *Effect) bool { return x.Condition == t.Inflicts })
	case t.Consequence == thenGoad:
		e.setCondition(t.Whom, Effect{Condition: guild.Goaded, Source: t.Who, Talent: t.Talent, Force: t.Force})
	case t.Consequence == thenProbe:
		e.putToWork(t.Who, t.Who, t.Talent, t.Force, guild.AnyMode)
	case t.Consequence == thenSpot:
		e.Fighter(t.Whom).using(guild.Vanishes).Spent = true
	}
}

func (e *Engine) rollAgainstTN(t *task) {
	terms, successes := e.rollD20(t), 0
	if t.Complex {
		successes = e.fight.Rules.Successes(guild.Target{TN: t.TN, Complex: true}, t.Natural, t.Total-t.Natural)
	}
	e.addTerm(FromTN, "", t.TN)
	e.emit(Event{Kind: Tested, Who: t.Who, Whom: t.Whom, Name: t.Name, Score: t.Score,
		Terms: terms, Against: e.takeTerms(), Result: t.result(), Amount: successes})
}

func (e *Engine) checkSpot(c *Command) Refusal {
	if !e.Fighter(c.Target).Invisible() {
		return ErrNotInvisible
	}
	e.requireAction(c.Actor, guild.SkillAction)
	e.objectIf(!e.sees(c.Actor, c.Target), ErrNoSight)
	return allowed
}

func (e *Engine) trySpot(c *Command) {
	x := e.Fighter(c.Target).using(guild.Vanishes)
	e.spend(c.Actor, guild.SkillAction)
	e.test(&task{Kind: taskTest, Consequence: thenSpot, Who: c.Actor, Whom: c.Target,
		Score: ScoreObservation, TN: x.Value, Bonus: c.Bonus, Name: e.talent(x.Talent).Name})
}
