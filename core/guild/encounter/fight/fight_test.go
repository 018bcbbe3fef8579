package fight_test

import (
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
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
func start(t *testing.T, c *campaign.Campaign, heroes ...hero.Hero) (*fight.Record, *combat.Engine) {
	e := encounter.Encounter{Map: must(grid.New(20, 20))}
	e.Invite(heroes...)
	e.Add(book, new(must(creature.Parse(book, "Goblin +3/14/8"))), 1)
	f, opening, err := fight.Begin(book, &e, heroes, c, 1)
	if err != nil {
		t.Fatal(err)
	}
	f.ID = "fight"
	engine := must(combat.Resume(&f.Fight, &opening.State))
	must(engine.Apply(combat.Command{Kind: combat.Start}))
	return f, engine
}

func TestALatecomersProxiesStandByThemAndKeepTheirOwnWounds(t *testing.T) {
	bo := hero.Hero{Header: record.Header{ID: "bo"}, Name: "Bo"}
	twin := campaign.Proxy{Hero: bo.ID, Form: campaign.Drone, Complex: true}
	c := &campaign.Campaign{Proxies: []campaign.Proxy{twin, twin, twin}}
	for i := range c.Proxies {
		c.Proxies[i].Key = campaign.Key(i + 1)
	}
	c.SetProxyHP(2, 15)
	c.SetProxyHP(3, 0)
	f, engine := start(t, c)
	before := engine.State().Clone()

	entrant, proxies := f.Latecomer(book, &bo, c)
	must(engine.Apply(engine.Reinforce(entrant, proxies...)))
	if n := len(engine.TurnOrder()); n != 4 {
		t.Fatalf("%d have a turn, and not the goblin, Bo and two drones", n)
	}
	for id := combat.ID(3); id <= 4; id++ {
		if gap := engine.Fighter(id).At.Distance(engine.Fighter(2).At); gap != 1 || engine.Fighter(id).Side != combat.Party {
			t.Errorf("%s is %d squares from Bo, on side %v", engine.Name(id), gap, engine.Fighter(id).Side)
		}
	}
	must(engine.Apply(combat.Command{Kind: combat.Damage, Target: 4, Amount: 6}))
	f.Settle(1, engine.Summary(), nil, c)
	if first, second := c.ProxyHP(book, 1), c.ProxyHP(book, 2); first != 20 || second != 9 {
		t.Errorf("the drones have %d and %d HP, not 20 and 9", first, second)
	}

	// Once the arrival is undone, others take the drones' numbers in the fight, and must not pass for them.
	engine.Load(&before)
	rats := encounter.NewGroup(book, new(must(creature.Parse(book, "Rat +1/12/2"))), 3)
	must(engine.Apply(engine.Reinforce(rats.Entrant(book))))
	f.Settle(1, engine.Summary(), nil, c)
	if first, second := c.ProxyHP(book, 1), c.ProxyHP(book, 2); first != 20 || second != 15 {
		t.Errorf("the drones have %d and %d HP, not 20 and 15", first, second)
	}
}

func TestKiBodyDoesNothingForASimpleProxy(t *testing.T) {
	const fists, claws = 0, 1
	ada := hero.Hero{Header: record.Header{ID: "ada"}, XP: 20, Talents: []hero.Talent{{ID: "ki-body"}}}
	c := &campaign.Campaign{Proxies: []campaign.Proxy{{Key: 1, Hero: ada.ID, Form: campaign.Animal}}}
	// A natural 20 deals the most: d8 for fists at F2, and the animal's own d6.
	for weapon, damage := range map[int]int{fists: 8, claws: 6} {
		_, engine := start(t, c, ada)
		must(engine.Apply(combat.Command{Kind: combat.Place, Target: 2, At: new(engine.Fighter(1).At.Add(1, 0))}))
		must(engine.Apply(combat.Command{Kind: combat.UseTalent, Actor: 1, Talent: engine.Talents(1)[0].Ref, Force: 2, Forced: true}))
		must(engine.Apply(combat.Command{Kind: combat.Attack, Actor: 1, Target: 2, Weapon: weapon, Dice: []int{20}, Forced: true}))
		if dealt := 8 - engine.Fighter(2).HP; dealt != damage {
			t.Errorf("weapon %d deals %d, not %d", weapon, dealt, damage)
		}
	}
}
