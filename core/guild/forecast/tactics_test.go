package forecast

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/tactics"
)

const (
	needsMap     = "it needs a map"
	gmJudges     = "the GM judges its effect"
	notForFights = "it is not for fighting"
	plainOnly    = "plain tactics only attack"
)

func whyUnused(r *Result, what string) string {
	if i := slices.IndexFunc(r.Unused, func(u Unused) bool { return u.What == what }); i >= 0 {
		return r.Unused[i].Why
	}
	return ""
}

func clearlyAbove(a, b Chance) bool { return a.Value()-a.Margin() > b.Value()+b.Margin() }

// Foes focus under both, so that the difference is all the party's doing.
func TestSensibleTacticsBeatPlainForAPartyWithTalents(t *testing.T) {
	cases := map[int]string{1: "Orc +4/13/12", 3: "Ogre +6/14/20", 6: "Troll +8/15/40", 9: "Demon +10/17/55"}
	for level, foe := range cases {
		party := generated(4, level, uint64(level))
		e := party.against(foes(6, foe))
		plain := must(party.Forecast(t.Context(), Options{Tactics: tactics.Plain, Runs: 1000}, e))
		sensible := must(party.Forecast(t.Context(), Options{Focus: true, Runs: 1000}, e))
		if !clearlyAbove(sensible.Win, plain.Win) {
			t.Errorf("at level %d sensible tactics win %v and plain %v", level, sensible.Win, plain.Win)
		}
	}
}

// Each Talent that the tactics claim to know is used where it suits, and the party is the better for it.
func TestEachModelledTalentIsUsedAndHelps(t *testing.T) {
	brawler := duelist.Clone()
	brawler.Start.Stats[guild.Charisma], brawler.Start.Stats[guild.Dexterity] = 3, 3
	brawler.Start.Skills[guild.Athletics] = 2
	brawler.SetLevel(book, 5)
	brawler.Weapons = append(brawler.Weapons, hero.Weapon{Class: guild.HoldoutRanged})
	monk := brawler.Clone()
	monk.Weapons = nil
	for _, talent := range book.Talents.Catalogue {
		if talent.Everyone {
			continue
		}
		party, enemy := partyOf(book, brawler, brawler), foes(3, "Ogre +6/13/30")
		switch talent.Effect.Kind {
		case guild.HardensFists, guild.Shapeshifts:
			party, enemy = partyOf(book, monk, monk), foes(3, "Ogre +6/13/24")
		case guild.EndsTalent:
			enemy = foes(3, "Ogre +5/13/30")
			enemy.Creature.Talents, enemy.Creature.Force = []creature.Talent{{ID: "ferocious-attack"}}, 2
		case guild.Dazes, guild.Compels, guild.Suppresses:
			enemy = foes(2, "Hulk +0/13/24 3d12+20")
		default:
		}
		opts, e := Options{Runs: 600}, party.against(enemy)
		without := must(party.Forecast(t.Context(), opts, e))
		with := must(giving(party, talent.ID).Forecast(t.Context(), opts, e))
		why := whyUnused(&with, talent.Name)
		if why == needsMap || why == gmJudges || why == notForFights {
			continue
		}
		if why != "" || clearlyAbove(without.Win, with.Win) {
			t.Errorf("%s: wins %v with it and %v without; unused: %q", talent.Name, with.Win, without.Win, why)
		}
	}
}

func TestWhatWentUnusedIsListedWithTheReason(t *testing.T) {
	party := giving(generated(1, 1, 1), "ferocious-attack", "teleport", "genius", "disguise-self", "multi-attack")
	party.Heroes[0].Weapons = duelist.Weapons
	troll := foes(1, "Troll +4/12/30")
	troll.Creature.Abilities = []guild.Ability{{Name: "Riddle", Text: "It asks one."},
		{Name: "Roar", Damage: dice.D(2, 6), Every: 3}}
	troll.Creature.Talents = []creature.Talent{{ID: "ablative-armor", Force: 1, Permanent: true}}
	sensible := must(party.Forecast(t.Context(), Options{Runs: 100}, party.against(troll)))
	plain := must(party.Forecast(t.Context(), Options{Runs: 100, Tactics: tactics.Plain}, party.against(troll)))
	for what, want := range map[string]string{"Ferocious Attack": "", "Roar": "", "Ablative Armor": "",
		"Teleport": needsMap, "Genius": notForFights,
		"Disguise Self": gmJudges, "Riddle": gmJudges, "Multi-attack": "it is above their Force"} {
		if got := whyUnused(&sensible, what); got != want {
			t.Errorf("sensible, %s: %q, want %q", what, got, want)
		}
		if got := whyUnused(&plain, what); (got == plainOnly) == (what == "Ablative Armor") {
			t.Errorf("plain, %s: %q", what, got)
		}
	}
}

func TestPatchesGrenadesAndFirstAidHelp(t *testing.T) {
	party := partyOf(book, duelist, duelist, duelist)
	e := party.against(foes(2, giant), goblinMinions(5))
	run := func(party Party, opts Options) Result {
		opts.Runs = 3000
		return must(party.Forecast(t.Context(), opts, e))
	}
	bare := run(party, Options{})
	patched, armed := run(geared(party, 3, 0), Options{}), run(geared(party, 0, 2), Options{})
	if !clearlyAbove(patched.Win, bare.Win) || !clearlyAbove(armed.Win, bare.Win) || patched.Heroes[0].Patches == 0 ||
		armed.Heroes[0].Grenades == 0 {
		t.Errorf("wins %v, %v with patches and %v with grenades", bare.Win, patched.Win, armed.Win)
	}
	plain, aided := run(geared(party, 3, 2), Options{Tactics: tactics.Plain}), run(party, Options{Focus: true})
	if !clearlyAbove(plain.AnyDead, aided.AnyDead) || plain.Heroes[0].GearText() != "" {
		t.Errorf("deaths are %v with first aid and %v without; plain %q", aided.AnyDead, plain.AnyDead,
			plain.Heroes[0].GearText())
	}
}

func TestFoesWhoFocusDropSomeoneMoreOften(t *testing.T) {
	party, e := skirmish()
	spread := must(party.Forecast(t.Context(), Options{Runs: 1000}, e))
	focus := must(party.Forecast(t.Context(), Options{Runs: 1000, Focus: true}, e))
	if !clearlyAbove(focus.AnyDown, spread.AnyDown) {
		t.Errorf("someone goes down %v of the time with focus, and %v without", focus.AnyDown, spread.AnyDown)
	}
}

func TestAnAreaCatchesTheStatedNumber(t *testing.T) {
	party := giving(generated(1, 3, 1), "aoe")
	for _, caught := range []int{2, 5} {
		imps := party.against(foes(6, "Imp -9/10/14 1"))
		fight := must(party.Plan(Options{AreaTargets: caught}, imps)).sample(0).Fights[0]
		i := slices.IndexFunc(fight.Commands, func(c combat.Command) bool { return c.Area != guild.OneTarget })
		if i < 0 || 1+len(fight.Commands[i].Targets) != caught {
			t.Errorf("no area attack on %d among %+v", caught, fight.Commands)
		}
	}
}

// Whatever the mix, tactics give only commands that the rules allow, and leave the fallen alone.
func TestTacticsKeepToTheRules(t *testing.T) {
	all, roller := bestiary.All(), dice.NewRand(1)
	for seed := range uint64(60) {
		var talents []guild.TalentID
		for range 8 {
			talents = append(talents, book.Talents.Catalogue[roller.Roll(len(book.Talents.Catalogue))-1].ID)
		}
		party := giving(generated(roller.Roll(5), roller.Roll(11)-1, seed), talents...)
		party = geared(party, roller.Roll(3)-1, roller.Roll(3)-1)
		e := party.against()
		for i := range 4 {
			g := encounter.NewGroup(book, &all[roller.Roll(len(all))-1], roller.Roll(3))
			if g.Ally = i == 3 && seed%2 == 0; i == 0 {
				for _, id := range talents[:4] {
					g.Creature.Talents = append(g.Creature.Talents, creature.Talent{ID: id, Permanent: seed%3 == 0})
				}
			}
			e.Groups = append(e.Groups, g)
		}
		p := newWorker(must(party.Plan(Options{Tactics: tactics.Style(count(seed%5 == 0)), Focus: seed%4 == 0}, e, e)))
		for _, fight := range p.plan.sample(0).Fights {
			for _, c := range fight.Commands {
				if c.Forced && p.plan.opts.Tactics == tactics.Sensible {
					t.Fatalf("seed %d: forced %+v", seed, c)
				}
			}
		}
		for trial := range 10 {
			p.play(trial)
		}
		if p.tally.refusals > 0 {
			t.Errorf("seed %d: %d commands were refused, with %s against %s", seed, p.tally.refusals, talents,
				strings.ToLower(e.Summary()))
		}
	}
}
