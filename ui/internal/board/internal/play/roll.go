package play

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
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

// roll makes a Basic Roll: simple, complex, opposed, or against someone's Ego, Resilience or Athletics, with help or without.
func (b *Board) roll() {
	actor, rules := b.actor(), &b.m.Fight().Rules
	test := &combat.Test{Score: combat.ScoreAthletics, TN: guild.Target{TN: rules.Tiers[0].TN}}
	f := b.newForm(combat.Command{Kind: combat.Roll, Actor: actor, Test: test})
	kind, rival, resist := simpleRoll, b.target, combat.ScoreAthletics
	if !b.present(rival) || rival == actor {
		rival = b.likelyTarget(actor)
	}
	personal := func() bool { return kind == opposedRoll || kind == passiveRoll }
	f.watch(func() {
		test.TN.Complex, test.Passive = kind == complexRoll, kind == passiveRoll
		if f.c.Target, test.Resist = combat.Nobody, combat.NoScore; personal() {
			f.c.Target, test.Resist = rival, resist
		}
	})
	f.add(choice(f, "Rolls", combat.AllScores(), func(s combat.Score) string { return s.Label() + " " + guild.Signed(b.m.Bonus(actor, s)) },
		test.Score, func(s combat.Score) { test.Score = s }),
		choice(f, "Kind", []contest{simpleRoll, complexRoll, opposedRoll, passiveRoll}, func(c contest) string { return string(c) },
			kind, func(c contest) { kind = c }),
		kit.Grid(4, 110,
			f.shownIf(func() bool { return !personal() }, f.number("TN", &test.TN.TN, 0, guild.MaxScore)),
			f.shownIf(personal, f.who("Against", "", &rival, other(actor))),
			f.shownIf(personal, dropDown(f, "Their", combat.AllScores(), combat.Score.Label, &resist)),
			f.who("Assisted by", "Nobody", &test.Helper, func(id combat.ID) bool { return id != actor && !b.enemies(id, actor) }),
			f.number("Add", &f.c.Bonus, -guild.MaxScore, guild.MaxScore)))
	for _, x := range b.m.Fighter(actor).Effects {
		if x.Kind != guild.AddsSkill || b.m.Talent(x.Talent).Effect.When == "" {
			continue
		}
		t := b.m.Talent(x.Talent)
		f.add(kit.NewCheck(fmt.Sprintf("It is %s (%s)", t.Effect.When, t.Name), false, func(on bool) {
			if f.c.Talent = 0; on {
				f.c.Talent = x.Talent
			}
			f.changed()
		}))
	}
	if actor == b.m.State().Active {
		f.add(f.tick("The GM called for it, so it takes no skill action", &test.Free))
	}
	f.add(f.live(kit.Body("").Bold(), func() string {
		p := b.m.PreviewRoll(f.c)
		if p.Refusal != nil && !forceable(p.Refusal) {
			return ""
		}
		if kind == opposedRoll {
			return fmt.Sprintf("%s: %s to win", withD20(p.Modifiers), kit.Percent(p.Chance))
		}
		return fmt.Sprintf("%s against TN %d: %s to succeed", withD20(p.Modifiers), p.TN, kit.Percent(p.Chance))
	}))
	f.open(b.m.Name(actor)+" rolls", "Roll", b.try)
}
