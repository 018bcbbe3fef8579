package forecast

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
)

// pawn is a combatant for the exact calculation, which is written from the rules and shares nothing with the engine.
type pawn struct {
	hero, minions                  bool
	toHit, die, bonus, defense, hp int
	initiative, endurance          int
}

// standing holds each pawn's HP. A dying Hero's is -1 less the count.
type standing [4]int

const dead = -99

// odds are the chances of a win, of a Hero down at the end and of a death, and the rounds still to begin.
type odds [4]float64

func (o *odds) add(chance float64, other odds) {
	for i := range o {
		o[i] += chance * other[i]
	}
}

type exact struct {
	pawns      []pawn
	order      []int
	deathClock bool
	known      map[standing][]odds
}

func (x *exact) target(s standing, heroes bool) int {
	best := -1
	for i, p := range x.pawns {
		if p.hero == heroes && s[i] > 0 && (best < 0 || s[i] < s[best]) {
			best = i
		}
	}
	return best
}

// shown gives the two ends of showing a dying Hero's die.
func shown(s standing, i, count int, then func(standing) odds) (o odds) {
	lives := float64(min(max(7-count, 0), 6)) / 6
	s[i] = 0
	o.add(lives, then(s))
	s[i] = dead
	o.add(1-lives, then(s))
	return o
}

func (x *exact) bleed(s standing, i int, then func(standing) odds) (o odds) {
	count, passes := -1-s[i], guild.Chance(11, x.pawns[i].endurance)
	if x.deathClock {
		o.add(passes, shown(s, i, count, then))
	} else {
		o.add(passes, shown(s, i, count+1, then))
	}
	if s[i]--; count+1 > 6 {
		s[i] = dead
	}
	o.add(1-passes, then(s))
	return o
}

// aftermath is the chance of a death, for one or two Heroes, who are the first pawns.
func (x *exact) aftermath(s standing) odds {
	var dying []int
	helper := false
	for i, p := range x.pawns {
		switch {
		case !p.hero:
		case s[i] == dead:
			return odds{2: 1}
		case s[i] < 0:
			dying = append(dying, i)
		default:
			// One who is down gives no first aid in a defeat.
			helper = helper || s[i] > 0 || x.target(s, false) < 0
		}
	}
	switch {
	case len(dying) == 0:
		return odds{}
	case helper:
		return shown(s, dying[0], -1-s[dying[0]], x.aftermath)
	case len(dying) == 1:
		return x.bleed(s, dying[0], x.aftermath)
	}
	return x.bleed(s, 0, func(s standing) odds { return x.bleed(s, 1, x.aftermath) })
}

// from gives the odds when the turn comes to a place in the order, where the place past the last starts a round.
func (x *exact) from(s standing, place int) odds {
	if won := x.target(s, false) < 0; won || x.target(s, true) < 0 {
		o := x.aftermath(s)
		for i, p := range x.pawns {
			if p.hero && s[i] <= 0 {
				o[1] = 1
			}
		}
		o[0] = float64(count(won))
		return o
	}
	if x.known[s] == nil {
		// Each turn either changes nothing or leads to a state further on, so a round is one linear equation.
		n := len(x.order)
		same, moved := make([]float64, n+1), make([]odds, n+1)
		same[n], moved[n] = 1, odds{3: 1}
		for at := n - 1; at >= 0; at-- {
			stays, goes := x.turn(s, at)
			goes.add(stays, moved[at+1])
			same[at], moved[at] = stays*same[at+1], goes
		}
		var first odds
		first.add(1/(1-same[0]), moved[0])
		for at := range moved {
			moved[at].add(same[at], first)
		}
		x.known[s] = moved
	}
	return x.known[s][place]
}

func (x *exact) turn(s standing, place int) (stays float64, o odds) {
	i := x.order[place]
	p := x.pawns[i]
	if s[i] < 0 && s[i] != dead {
		return 0, x.bleed(s, i, func(s standing) odds { return x.from(s, place+1) })
	}
	if s[i] <= 0 {
		return 1, o
	}
	t := x.target(s, !p.hero)
	if p.minions {
		p.toHit = s[i]
	}
	hurt := func(face int) standing {
		after, damage := s, max(face+p.bonus, 1)
		if x.pawns[t].minions {
			damage = 1
		}
		after[t] = max(after[t]-damage, -count(x.pawns[t].hero))
		return after
	}
	hits := guild.Chance(x.pawns[t].defense, p.toHit)
	ordinary := hits
	if p.hero {
		ordinary -= 0.05
		o.add(0.05, x.from(hurt(p.die), place))
	}
	for face := 1; face <= p.die; face++ {
		o.add(ordinary/float64(p.die), x.from(hurt(face), place+1))
	}
	return 1 - hits, o
}

// solve goes through every roll of initiative.
func solve(deathClock bool, pawns ...pawn) (o odds) {
	orders := map[[4]int]float64{}
	rolls := int(math.Pow(20, float64(len(pawns))))
	var start standing
	for roll := range rolls {
		var rank, order [4]int
		for i, p := range pawns {
			rank[i], order[i], start[i] = 2*(roll%20+p.initiative)+count(p.hero)-1000*count(p.minions), i, p.hp
			roll /= 20
		}
		slices.SortStableFunc(order[:len(pawns)], func(a, b int) int { return rank[b] - rank[a] })
		orders[order] += 1 / float64(rolls)
	}
	for order, chance := range orders {
		x := &exact{pawns, order[:len(pawns)], deathClock, map[standing][]odds{}}
		o.add(chance, x.from(start, len(pawns)))
	}
	return o
}

// fighter is a level 0 Hero with Attack +2, a melee modifier of +1 and one weapon.
func fighter(name string, strength, endurance, intuition int, weapon guild.WeaponClass) hero.Hero {
	h := hero.Hero{Name: name, Weapons: []hero.Weapon{{Class: weapon}}}
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = strength, endurance
	h.Start.Stats[guild.Intuition] = intuition
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	return h
}

var (
	duelist = fighter("Brakka", 3, 2, 0, guild.MediumMelee)
	squire  = fighter("Pell", -1, -1, 2, guild.HeavyMelee)

	duelistPawn = pawn{hero: true, toHit: 6, die: 8, bonus: 3, defense: 13, hp: 12, endurance: 2}
	squirePawn  = pawn{hero: true, toHit: 2, die: 10, bonus: -1, defense: 11, hp: 9, initiative: 2, endurance: -1}
	giantPawn   = pawn{toHit: 6, die: 12, defense: 12, hp: 12, initiative: 6}
	goblinPawn  = pawn{toHit: 3, die: 6, defense: 14, hp: 8, initiative: 3}
	minionsPawn = pawn{minions: true, die: 6, defense: 12, hp: 4}
)

const giant, goblin = "Giant +6/12/12", "Goblin +3/14/8"

func TestTheExactCalculationGivesTheKnownAnswers(t *testing.T) {
	for want, foe := range map[float64]pawn{0.5587: giantPawn, 0.9517: goblinPawn, 0.8084: minionsPawn} {
		if got := solve(false, duelistPawn, foe)[0]; math.Abs(got-want) > 0.00005 {
			t.Errorf("the duelist wins %.5f, want %.4f", got, want)
		}
	}
	for want, x := range map[float64]exact{
		0.8359: {pawns: []pawn{{hero: true}}}, 0.9180: {pawns: []pawn{{hero: true}}, deathClock: true},
		0.8893: {pawns: []pawn{duelistPawn}}, 0.9557: {pawns: []pawn{duelistPawn}, deathClock: true},
	} {
		if got := 1 - x.aftermath(standing{-1})[2]; math.Abs(got-want) > 0.00005 {
			t.Errorf("a dying Hero survives %.5f, want %.4f", got, want)
		}
	}
}

func TestPlainForecastsMatchExactCalculation(t *testing.T) {
	type groups = []encounter.Group
	one, two := []hero.Hero{duelist}, []hero.Hero{duelist, squire}
	for name, c := range map[string]struct {
		heroes []hero.Hero
		groups groups
		pawns  []pawn
	}{
		"a giant":      {one, groups{foes(1, giant)}, []pawn{duelistPawn, giantPawn}},
		"a goblin":     {one, groups{foes(1, goblin)}, []pawn{duelistPawn, goblinPawn}},
		"four minions": {one, groups{goblinMinions(4)}, []pawn{duelistPawn, minionsPawn}},
		"two goblins":  {one, groups{foes(2, goblin)}, []pawn{duelistPawn, goblinPawn, goblinPawn}},
		"the weaker first": {one, groups{foes(1, giant), foes(1, goblin)},
			[]pawn{duelistPawn, giantPawn, goblinPawn}},
		"a heavy weapon":      {two[1:], groups{foes(1, goblin)}, []pawn{squirePawn, goblinPawn}},
		"two against a giant": {two, groups{foes(1, giant)}, []pawn{duelistPawn, squirePawn, giantPawn}},
		"two against a mob": {two, groups{foes(1, giant), goblinMinions(4)},
			[]pawn{duelistPawn, squirePawn, giantPawn, minionsPawn}},
	} {
		for _, r := range []*guild.Ruleset{book, web} {
			t.Run(name+" under "+r.Preset.String(), func(t *testing.T) {
				pawns := slices.Clone(c.pawns)
				for i := range pawns {
					pawns[i].defense -= 2 * count(pawns[i].hero && r == web)
				}
				want, party := solve(r == web, pawns...), partyOf(r, c.heroes...)
				got := must(party.Forecast(t.Context(), plain, party.against(c.groups...)))
				near(t, "win", got.Win, want[0])
				near(t, "wipe", got.Wipe, 1-want[0])
				near(t, "any down", got.AnyDown, want[1])
				near(t, "any dead", got.AnyDead, want[2])
				if math.Abs(got.Rounds-want[3]) > 2*got.RoundsMargin {
					t.Errorf("%.3f rounds, want %.3f", got.Rounds, want[3])
				}
			})
		}
	}
}

func TestAShooterHasTheKnownOddsAtEachDistance(t *testing.T) {
	const noMap = 0
	bow := guild.Attack{Name: "Bow", ToHit: 5, Damage: dice.D(1, 8).Plus(2), Range: 120}
	shooter := guild.StatBlock{Kind: guild.KindHero, MaxHP: 20, Defense: 14, Initiative: 1, Speed: 30}
	shooter.Attacks = []guild.Attack{bow}
	foe := foes(1, "Giant +6/12/30")
	for feet, want := range map[int]float64{noMap: 0.3126, 5: 0.2359, 100: 0.4713, 250: 0.4840} {
		setup := combat.Setup{Rules: book, Entrants: []combat.Entrant{{Block: shooter}, foe.Entrant(book)}}
		if feet != noMap {
			setup.Map = must(grid.New(60, 5))
			setup.Entrants[0].At = []grid.Cell{{X: 2, Y: 2}}
			setup.Entrants[1].At = []grid.Cell{{X: 2 + feet/5, Y: 2}}
		}
		engine := must(combat.Begin(setup))
		r := must(must(FromFight(engine.Fight(), engine.State(), plain)).Run(t.Context(), nil))
		near(t, fmt.Sprintf("from %d ft", feet), r.Win, want)
	}
}
