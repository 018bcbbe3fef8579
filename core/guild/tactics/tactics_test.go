package tactics_test

import (
	"reflect"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/tactics"
)

var book = guild.Rules(guild.GM)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// randomFight is three generated Heroes against creatures of the bestiary, before initiative.
func randomFight(seed uint64, m *grid.Map) *combat.Engine {
	setup, roller, all := combat.Setup{Rules: book, Map: m, Seed: seed}, dice.NewRand(seed), bestiary.All()
	for _, h := range pregen.Builtin().Party(book, 3, roller.Roll(6), seed) {
		gear := combat.Arrival{Patches: 2, Grenades: 1}
		setup.Entrants = append(setup.Entrants, combat.Entrant{Block: h.StatBlock(book), Arrival: gear})
	}
	for _, minions := range []int{0, 0, 3} {
		block := all[roller.Roll(len(all))-1].StatBlock(book)
		arrival := combat.Arrival{Side: combat.Foes, Minions: minions}
		setup.Entrants = append(setup.Entrants, combat.Entrant{Block: block, Arrival: arrival})
	}
	return must(combat.Begin(setup))
}

// As the board would, it asks afresh at every step, of a fight that has just been read back.
func TestNextPlaysAnyFightToItsEndAndChangesNothing(t *testing.T) {
	walled := must(grid.New(18, 12))
	for y := range 7 {
		walled.Paint(grid.Wall, grid.Cell{X: 9, Y: y})
	}
	questions, moves := 0, 0
	for seed := range uint64(24) {
		opts := tactics.Options{Style: []tactics.Style{tactics.Sensible, tactics.Sensible, tactics.Plain}[seed%3]}
		e := randomFight(seed, []*grid.Map{nil, walled}[seed%2])
		must(e.Apply(combat.Command{Kind: combat.Start}))
		for e.Outcome() == combat.Undecided {
			e = must(combat.Resume(e.Fight(), e.State()))
			before := e.State().Clone()
			who := tactics.Decider(&before)
			c, ok := opts.Next(e, who)
			again, _ := opts.Next(e, who)
			if !ok || !reflect.DeepEqual(c, again) {
				t.Fatalf("seed %d: asked twice, it gives %+v and %+v", seed, c, again)
			}
			if after := e.State().Clone(); !reflect.DeepEqual(before, after) {
				t.Fatalf("seed %d: asking changes\n%+v to\n%+v", seed, before, after)
			}
			if other, ok := opts.Next(e, who%6+1); ok {
				t.Fatalf("seed %d: %+v is out of turn", seed, other)
			}
			if _, err := e.Apply(c); err != nil || c.Forced && opts.Style == tactics.Sensible || before.Round > 60 {
				t.Fatalf("seed %d, round %d: %+v gives %v", seed, before.Round, c, err)
			}
			if before.Pending.Question != combat.NoQuestion {
				questions++
			}
			if c.Kind == combat.Move {
				moves++
			}
		}
	}
	if questions == 0 || moves == 0 {
		t.Errorf("%d questions were answered, and %d moves made", questions, moves)
	}
}

// duel has a swordswoman act first, with a friend and two goblins. The second goblin is hurt.
func duel(m *grid.Map, squares ...grid.Cell) *combat.Engine {
	h := hero.Hero{Name: "Brakka", Weapons: []hero.Weapon{{Class: guild.MediumMelee}}}
	goblin := new(must(creature.Parse(book, "Goblin +3/14/8"))).StatBlock(book)
	entrants := []combat.Entrant{{Block: h.StatBlock(book)}, {Block: h.StatBlock(book)},
		{Block: goblin, Arrival: combat.Arrival{Side: combat.Foes}},
		{Block: goblin, Arrival: combat.Arrival{Side: combat.Foes, HP: new(2)}}}
	for i := range squares {
		entrants[i].At = squares[i : i+1]
	}
	e := must(combat.Begin(combat.Setup{Rules: book, Map: m, Entrants: entrants}))
	must(e.Apply(combat.Command{Kind: combat.Start, Dice: []int{20, 1, 1, 1}}))
	return e
}

func TestNextTakesUpATurnThatTheGMBegan(t *testing.T) {
	e := duel(nil)
	must(e.Apply(combat.Command{Kind: combat.Damage, Target: 2, Amount: 11}))
	must(e.Apply(combat.Command{Kind: combat.Attack, Target: 3, Dice: []int{2}}))
	for _, want := range []combat.CommandKind{combat.FirstAid, combat.EndTurn} {
		c, _ := tactics.Options{}.Next(e, 1)
		if c.Kind != want {
			t.Fatalf("after her attack comes %v, want %v", c.Kind, want)
		}
		must(e.Apply(c))
	}
}

func TestOnAMapTheTargetIsOneWhoIsInReach(t *testing.T) {
	e := duel(must(grid.New(20, 5)), grid.Cell{X: 1}, grid.Cell{Y: 4}, grid.Cell{X: 5}, grid.Cell{X: 19})
	plain := tactics.Options{Style: tactics.Plain}
	c, _ := plain.Next(e, 1)
	for ; c.Kind == combat.Move; c, _ = plain.Next(e, 1) {
		must(e.Apply(c))
	}
	if feet := e.Fighter(1).Turn.Feet; c.Kind != combat.Attack || c.Target != 3 || feet != 15 {
		t.Errorf("after %d ft comes %+v, want an attack on the nearer goblin after 15", feet, c)
	}
}
