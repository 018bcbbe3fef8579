package orders

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/board/internal/words"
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

// Roll makes a Basic Roll: simple, complex, opposed, or against someone's Ego, Resilience or Athletics, with help or without.
func (g *Giver) Roll() {
	actor, rules := g.Actor(), &g.Fight().Rules
	test := &combat.Test{Score: combat.ScoreAthletics, TN: guild.Target{TN: rules.Tiers[0].TN}}
	f := form.New(g.Table, combat.Command{Kind: combat.Roll, Actor: actor, Test: test})
	kind, rival, resist := simpleRoll, g.LikelyFoe(actor, g.Target), combat.ScoreAthletics
	personal := func() bool { return kind == opposedRoll || kind == passiveRoll }
	f.Watch(func() {
		test.TN.Complex, test.Passive = kind == complexRoll, kind == passiveRoll
		if f.Command.Target, test.Resist = combat.Nobody, combat.NoScore; personal() {
			f.Command.Target, test.Resist = rival, resist
		}
	})
	f.Add(form.Choice(f, "Rolls", combat.AllScores(), func(s combat.Score) string { return s.Label() + " " + guild.Signed(g.Bonus(actor, s)) },
		test.Score, func(s combat.Score) { test.Score = s }),
		form.Choice(f, "Kind", []contest{simpleRoll, complexRoll, opposedRoll, passiveRoll}, func(c contest) string { return string(c) },
			kind, func(c contest) { kind = c }),
		kit.Grid(4, 110,
			f.ShownIf(func() bool { return !personal() }, f.Number("TN", &test.TN.TN, 0, guild.MaxScore)),
			f.ShownIf(personal, f.Who("Against", "", &rival, other(actor))),
			f.ShownIf(personal, form.DropDown(f, "Their", combat.AllScores(), combat.Score.Label, &resist)),
			f.Who("Assisted by", "Nobody", &test.Helper, func(id combat.ID) bool { return id != actor && !g.Enemies(id, actor) }),
			f.Number("Add", &f.Command.Bonus, -guild.MaxScore, guild.MaxScore)))
	for _, x := range g.Fighter(actor).Effects {
		if x.Kind != guild.AddsSkill || g.Talent(x.Talent).Effect.When == "" {
			continue
		}
		t := g.Talent(x.Talent)
		f.Add(kit.NewCheck(fmt.Sprintf("It is %s (%s)", t.Effect.When, t.Name), false, func(on bool) {
			if f.Command.Talent = 0; on {
				f.Command.Talent = x.Talent
			}
			f.Changed()
		}))
	}
	if actor == g.State().Active {
		f.Add(f.Tick("The GM called for it, so it takes no skill action", &test.Free))
	}
	f.Add(f.Live(kit.Body("").Bold(), func() string {
		p := g.PreviewRoll(f.Command)
		if p.Refusal != nil && !table.Forceable(p.Refusal) {
			return ""
		}
		if kind == opposedRoll {
			return fmt.Sprintf("%s: %s to win", words.WithD20(p.Modifiers), wording.Percent(p.Chance))
		}
		return fmt.Sprintf("%s against TN %d: %s to succeed", words.WithD20(p.Modifiers), p.TN, wording.Percent(p.Chance))
	}))
	f.Open(g.Name(actor)+" rolls", "Roll", g.Try)
}
