package forecast

import (
	"reflect"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/tactics"
)

func blockOf(shorthand string) guild.StatBlock {
	b := new(must(creature.Parse(book, shorthand))).StatBlock(book)
	b.Mind = guild.Mind{Target: guild.Nearest}
	return b
}

// planAgainst is four level 2 Heroes against some foes.
func planAgainst(opts Options, foes ...guild.StatBlock) *Plan {
	setup := combat.Setup{Rules: book}
	for _, h := range generated(4, 2, 1).Heroes {
		setup.Entrants = append(setup.Entrants, combat.Entrant{Block: h.StatBlock(book)})
	}
	for _, b := range foes {
		setup.Entrants = append(setup.Entrants, combat.Entrant{Block: b, Arrival: combat.Arrival{Side: combat.Foes}})
	}
	e := must(combat.Begin(setup))
	opts.Runs = 400
	return must(FromFight(e.Fight(), e.State(), opts))
}

func TestEveryKindOfAbilityCountsUnderSensibleTacticsAlone(t *testing.T) {
	hurt, kobold := dice.D(4, 6), blockOf("Kobold +5/12/10")
	minion := kobold
	minion.Kind = guild.KindMinion
	boost := guild.Bonus{ToHit: 8, Damage: 8}
	cases := map[string]guild.Ability{
		"ongoing":    {Ongoing: hurt, Turns: 2},
		"zone":       {Area: guild.Square, Range: 30, Damage: dice.D(2, 6), Zone: 2},
		"stun":       {When: guild.OnHit, Inflicts: guild.Stunned, Turns: 2},
		"on a hit":   {When: guild.OnHit, Damage: hurt},
		"reaction":   {When: guild.AsReaction, Damage: hurt},
		"aura":       {When: guild.AsAura, Area: guild.GroundZero, Damage: hurt},
		"half HP":    {When: guild.AtHalfHP, Phase: &guild.Phase{Bonus: boost, HP: 40}},
		"falling":    {When: guild.OnFalling, Area: guild.GroundZero, Damage: hurt},
		"after Hero": {When: guild.AfterHeroTurn, Damage: hurt},
		"bonus":      {Area: guild.GroundZero, Bonus: boost, Turns: 3},
		"healing":    {When: guild.AfterHeroTurn, Healing: dice.D(1, 6)},
		"phase":      {Phase: &guild.Phase{Bonus: boost}},
		"summons":    {Summons: guild.NewSummons(kobold, 4), Uses: 1},
		"minions":    {When: guild.AtHalfHP, Summons: guild.NewSummons(minion, 12)},
	}
	ogre, orc := blockOf("Ogre +7/13/160"), blockOf("Orc +4/13/20")
	toll := func(style tactics.Style, b guild.StatBlock) float64 {
		trials := planAgainst(Options{Tactics: style}, b, orc).Trials()
		if err := trials.PlayTo(t.Context(), 400); err != nil {
			t.Fatal(err)
		}
		if refusals := trials.sum(func(t *tally) int { return t.refusals }); refusals > 0 {
			t.Errorf("%v: %d commands were refused", b.Abilities, refusals)
		}
		return trials.Odds().Toll
	}
	sensible, plain := toll(tactics.Sensible, ogre), toll(tactics.Plain, ogre)
	for name, a := range cases {
		a.Name, ogre.Abilities = name, nil
		ogre.Abilities = append(ogre.Abilities, a)
		if got := toll(tactics.Sensible, ogre); got < 1.1*sensible {
			t.Errorf("%s: the toll is %.3f with it and %.3f without", name, got, sensible)
		}
		if got := toll(tactics.Plain, ogre); got != plain {
			t.Errorf("%s changes the toll of plain tactics from %v to %v", name, plain, got)
		}
	}
}

func TestSummonedFoesFightAndTheWorkersAgree(t *testing.T) {
	witch := blockOf("Witch +0/12/40")
	witch.Abilities = []guild.Ability{{Name: "Call", Summons: guild.NewSummons(blockOf("Wolf +6/13/15"), 3)}}
	one := must(planAgainst(Options{Workers: 1}, witch).Run(t.Context(), nil))
	three := must(planAgainst(Options{Workers: 3}, witch).Run(t.Context(), nil))
	if !reflect.DeepEqual(one.Heroes, three.Heroes) || one.Odds != three.Odds {
		t.Errorf("one worker gives %+v, and three %+v", one.Odds, three.Odds)
	}
	if !strings.Contains(one.Danger(), "Wolf") || one.Stalemate.Times > 0 {
		t.Errorf("%d stalemates. %s", one.Stalemate.Times, one.Danger())
	}
}

func TestFoesFollowTheirMinds(t *testing.T) {
	run := func(style tactics.Style, mind guild.Mind) Result {
		ogre := blockOf("Ogre +8/13/60")
		ogre.Mind = mind
		return must(planAgainst(Options{Tactics: style}, ogre, ogre, ogre).Run(t.Context(), nil))
	}
	nearest := guild.Mind{Target: guild.Nearest}
	coward := guild.Mind{Target: guild.Nearest, Morale: guild.Flees, Breaks: guild.WhenAtHalfHP}
	usual := run(tactics.Sensible, nearest)
	if r := run(tactics.Sensible, guild.Mind{Target: guild.Weakest}); r.AnyDown.Times <= usual.AnyDown.Times {
		t.Errorf("going for the weakest drops someone %v of the time, and the nearest %v", r.AnyDown, usual.AnyDown)
	}
	if r := run(tactics.Sensible, coward); r.Rounds > 0.85*usual.Rounds || r.Win.Times < usual.Win.Times {
		t.Errorf("cowards last %.1f rounds, and the brave %.1f", r.Rounds, usual.Rounds)
	}
	if run(tactics.Plain, coward).Odds != run(tactics.Plain, nearest).Odds {
		t.Error("morale counts under plain tactics")
	}
}
