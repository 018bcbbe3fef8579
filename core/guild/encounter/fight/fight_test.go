package fight_test

import (
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

var book = guild.Rules(guild.GM)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// start has the Heroes meet a goblin on a map, and rolls initiative.
func start(t *testing.T, c *campaign.Campaign, heroes ...hero.Hero) *combat.Engine {
	e := encounter.Encounter{Map: must(grid.New(20, 20))}
	e.AddHeroes(heroes...)
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 1)
	f, opening, err := fight.Begin(book, &e, heroes, c, 1)
	if err != nil {
		t.Fatal(err)
	}
	f.ID = "fight"
	engine := must(combat.Resume(&f.Fight, &opening.State))
	must(engine.Apply(combat.Command{Kind: combat.Start}))
	return engine
}

func TestALatecomersProxiesStandByThemAndKeepTheirOwnWounds(t *testing.T) {
	r := newRig(t)
	r.editStory(func(c *campaign.Campaign) {
		for key := range campaign.Key(3) {
			c.Proxies = append(c.Proxies, campaign.Proxy{Key: key + 1, Hero: bo, Form: campaign.Drone, Complex: true})
		}
		c.SetProxyHP(2, 15)
		c.SetProxyHP(3, 0)
	})
	drones := func() []int { return []int{r.story().ProxyHP(book, 1), r.story().ProxyHP(book, 2)} }
	e := encounter.Encounter{Map: must(grid.New(20, 20))}
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 1)
	s := r.runEncounter(&e)
	r.ok(s.Play(combat.Command{Kind: combat.Start}))

	r.ok(s.Play(must(s.JoinHero(r.hero(bo)))))
	if n := len(s.TurnOrder()); n != 4 {
		t.Fatalf("%d have a turn, and not the goblin, Bo and two drones", n)
	}
	for id := combat.ID(3); id <= 4; id++ {
		if gap := s.Fighter(id).At.Distance(s.Fighter(2).At); gap != 1 || s.Fighter(id).Side != combat.Party {
			t.Errorf("%s is %d squares from Bo, on side %v", s.Name(id), gap, s.Fighter(id).Side)
		}
	}
	r.ok(s.Play(combat.Command{Kind: combat.Damage, Target: 4, Amount: 6}))
	r.ok(s.SaveResults())
	r.want("the drones' HP", drones(), []int{20, 9})

	// Once the arrival is undone, others take the drones' numbers in the fight, and must not pass for them.
	for range 3 {
		must(s.Undo())
	}
	rats := encounter.NewGroup(book, new(must(creature.Parse(book, "Rat +1/12/2"))), 3)
	r.ok(s.Play(s.Reinforce(rats.Entrant(book))))
	r.ok(s.SaveResults())
	r.want("the drones' HP", drones(), []int{20, 15})
}

func TestKiBodyDoesNothingForASimpleProxy(t *testing.T) {
	const fists, claws = 0, 1
	ada := hero.Hero{Header: record.Header{ID: "ada"}, XP: 20, Talents: []hero.Talent{{ID: "ki-body"}}}
	c := &campaign.Campaign{Proxies: []campaign.Proxy{{Key: 1, Hero: ada.ID, Form: campaign.Animal}}}
	// A natural 20 deals the most: d8 for fists at F2, and the animal's own d6.
	for weapon, damage := range map[int]int{fists: 8, claws: 6} {
		engine := start(t, c, ada)
		must(engine.Apply(combat.Command{Kind: combat.Place, Target: 2, At: new(engine.Fighter(1).At.Add(1, 0))}))
		must(engine.Apply(combat.Command{Kind: combat.UseTalent, Actor: 1, Talent: engine.Talents(1)[0].Ref,
			Force: 2, Forced: true}))
		must(engine.Apply(combat.Command{Kind: combat.Attack, Actor: 1, Target: 2, Weapon: weapon,
			Dice: []int{20}, Forced: true}))
		if dealt := 8 - engine.Fighter(2).HP; dealt != damage {
			t.Errorf("weapon %d deals %d, not %d", weapon, dealt, damage)
		}
	}
}
