package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// scout has Str +1, Dex +3, Int +2, Attack +2 and Sneak +1: Defense 13 and 10 HP.
func scout() *hero.Hero {
	return &hero.Hero{Header: record.Header{ID: ada}, Name: "Ada", XP: 9, Start: hero.Start{
		Stats:  guild.Stats{guild.Strength: 1, guild.Dexterity: 3, guild.Intuition: 2},
		Skills: guild.Skills{guild.AttackSkill: 2, guild.Sneak: 1}}}
}

func attacks(list []guild.Attack) (text string) {
	for _, a := range list {
		text += fmt.Sprintf("[%+d %s %d]", a.ToHit, a.Damage, a.Range)
	}
	return text
}

func TestSimpleProxiesAreFreeWeapons(t *testing.T) {
	c := party(t, 0)
	for _, form := range campaign.Forms() {
		must(t, c.BuyProxy(book, forAda, "", form, false))
	}
	want(t, "the purse", adas(c), 4000)
	want(t, "the attacks", attacks(c.Gear(book, ada, scout().StatBlock(book)).Weapons),
		"[+3 d6+1 0][+5 d4+3 60][+3 d6+1 0][+5 d4+3 60]")
}

func TestR32ComplexProxy(t *testing.T) {
	c := party(t, 0)
	must(t, c.BuyProxy(book, forAda, "Wisp", campaign.Spirit, true))
	for _, s := range []campaign.Score{campaign.Strength, campaign.Strength, campaign.Armor} {
		must(t, c.UpgradeProxy(book, forAda, c.Proxies[0].Key, s))
	}
	want(t, "the purse", adas(c), 4000-1500-100-400-100)
	for rules, defense := range map[*guild.Ruleset]int{book: 13, web: 12} {
		b := c.Proxies[0].StatBlock(rules, scout().StatBlock(rules))
		want(t, "Defense, HP, Sneak and Observation",
			[4]int{b.Defense, b.MaxHP, b.Skills[guild.Sneak], b.Skills[guild.Observation]}, [4]int{defense, 20, 1, 2})
		want(t, "the attacks", attacks(b.Attacks), "[+4 d6+2 0][+2 d4 60]")
	}
}

func TestR22R23VehicleClasses(t *testing.T) {
	figures := func(rules *guild.Ruleset, endurance int) (text string) {
		for _, class := range rules.Vehicles.Classes {
			v := campaign.Vehicle{Size: class.Size, Build: campaign.Build{Endurance: endurance}}
			text += fmt.Sprintf("%d/%d ", v.Defense(rules).Total(), v.HP(rules))
		}
		return text
	}
	want(t, "the book's", figures(book, 0), "17/20 10/15 13/25 13/35 ")
	want(t, "the book's at End +2", figures(book, 2), "17/20 10/19 13/31 13/43 ")
	want(t, "the Web edition's", figures(web, 0), "15/2 14/4 13/8 12/15 11/20 10/30 9/40 8/80 7/120 ")
}

func TestR33VehiclesAreBoughtUpWithXP(t *testing.T) {
	c, h := party(t, 0), scout()
	key := c.AddVehicle(campaign.Vehicle{})
	change := func(f func() error) error {
		before := *c
		before.Vehicles = []campaign.Vehicle{{Upgrades: slices.Clone(c.Vehicle(key).Upgrades)}}
		err := f()
		c.ApplyToHero(&before, h)
		return err
	}
	up := func(s campaign.Score) error {
		return change(func() error { return c.UpgradeVehicle(book, key, s, h, false) })
	}
	for _, s := range []campaign.Score{campaign.Armor, campaign.Dexterity, campaign.Dexterity} {
		must(t, up(s))
	}
	want(t, "unspent XP", h.Unspent(book), 9-2-1-4)
	want(t, "Defense", c.Vehicle(key).Defense(book).Total(), 14)
	objects(t, up(campaign.Dexterity), "takes 9 XP and Ada has 2")
	must(t, change(func() error { c.Vehicle(key).Downgrade(campaign.Dexterity); return nil }))
	want(t, "unspent XP after selling back", h.Unspent(book), 6)
}

func TestAChaseIsStaged(t *testing.T) {
	c, h := party(t, 0), scout()
	m, unread := sample.Mission(book, c)
	must(t, unread)
	plan := m.Chases()[0]
	own := &c.Vehicles[0]
	own.Build.Dexterity, own.Weapon = 1, &campaign.Armament{Class: guild.HeavyRanged}
	ch, err := plan.Stage(book, []chase.Vehicle{own.Crewed(book, c.Ride(book, h))},
		func(crew string) (guild.StatBlock, error) {
			foe, err := creature.Parse(book, crew)
			return foe.StatBlock(book), err
		})
	must(t, err)
	want(t, "the driver's attacks", attacks(ch.Vehicles[0].Crew[0].Block.Attacks),
		"[+3 d4+1 0][+3 d6+1 -1][+3 d10+1 -1]")
	want(t, "the gunner", ch.Who(1, 1), "Society agent 2")
}

func TestR29APatchBetweenFightsBringsTheDyingToZero(t *testing.T) {
	for before, after := range map[int]int{-12: 0, -3: 0, 0: 8, 5: 10} {
		c, h := party(t, 0), scout()
		must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Patch}))
		h.SetHP(book, before)
		healed, err := c.Treat(book, ada, h)
		must(t, err)
		want(t, fmt.Sprint("HP from ", before), before+healed, after)
	}
}
