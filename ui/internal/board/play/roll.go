package play

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// contest is what a roll is made against.
type contest string

const (
	simpleRoll  contest = "Simple"
	complexRoll contest = "Complex"
	opposedRoll contest = "Opposed"
	passiveRoll contest = "Against a score"
)

// roll makes a Basic Roll of any kind, with help or without.
func (b *Board) roll() {
	actor, rules := b.actor(), &b.Fight().Rules
	test := &combat.Test{Score: combat.ScoreAthletics, TN: guild.Target{TN: rules.Tiers[0].TN}}
	f := b.newForm(combat.Command{Kind: combat.Roll, Actor: actor, Test: test})
	kind, rival, resist := simpleRoll, b.LikelyFoe(actor, b.target), combat.ScoreAthletics
	personal := func() bool { return kind == opposedRoll || kind == passiveRoll }
	f.Watch(func() {
		test.TN.Complex, test.Passive = kind == complexRoll, kind == passiveRoll
		if f.command.Target, test.Resist = combat.Nobody, combat.NoScore; personal() {
			f.command.Target, test.Resist = rival, resist
		}
	})
	withBonus := func(s combat.Score) string { return s.Label() + " " + guild.Signed(b.Bonus(actor, s)) }
	kinds := []contest{simpleRoll, complexRoll, opposedRoll, passiveRoll}
	f.add(choice(f, "Rolls", combat.AllScores(), withBonus, &test.Score),
		choice(f, "Kind", kinds, func(c contest) string { return string(c) }, &kind),
		kit.Grid(4, 110,
			f.shownIf(func() bool { return !personal() }, f.number("TN", &test.TN.TN, 0, guild.MaxScore)),
			f.shownIf(personal, f.who("Against", "", &rival, other(actor))),
			f.shownIf(personal, dropDown(f, "Their", combat.AllScores(), combat.Score.Label, &resist)),
			f.who("Assisted by", "Nobody", &test.Helper, b.alliesOf(actor)),
			f.bonus("Add", &f.command.Bonus)))
	for _, x := range b.Fighter(actor).Effects {
		if x.Kind != guild.AddsSkill || b.Talent(x.Talent).Effect.When == "" {
			continue
		}
		t := b.Talent(x.Talent)
		f.add(kit.NewCheck(fmt.Sprintf("It is %s (%s)", t.Effect.When, t.Name), false, func(on bool) {
			if f.command.Talent = 0; on {
				f.command.Talent = x.Talent
			}
			f.changed()
		}))
	}
	if actor == b.State().Active {
		f.add(f.tick("The GM called for it, so it takes no skill action", &test.Free))
	}
	f.add(f.Text(kit.Body("").Bold(), func() string {
		p := b.PreviewRoll(f.command)
		if p.Refusal != nil && !forceable(p.Refusal) {
			return ""
		}
		if kind == opposedRoll {
			return fmt.Sprintf("%s: %s to win", withD20(p.Modifiers), wording.Percent(p.Chance))
		}
		return fmt.Sprintf("%s against TN %d: %s to succeed", withD20(p.Modifiers), p.TN, wording.Percent(p.Chance))
	}))
	f.open(b.Name(actor)+" rolls", "Roll", b.try)
}
