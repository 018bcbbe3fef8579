// Package sample makes a party, an encounter and a mission for a new GM to look around with.
package sample

import (
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
)

// Add gives a campaign the sample. It returns the documents to save together, the campaign among them.
func Add(
	rules *guild.Ruleset, c *campaign.Campaign, creatures record.Shelf[creature.Creature], newID func() record.ID,
) ([]record.Document, error) {
	docs, party := []record.Document{c}, pregen.SampleParty(rules)
	for i := range party {
		party[i].ID = newID()
		docs = append(docs, &party[i])
		c.Join(rules, party[i].ID)
	}
	fight, err := encounter.Sample(rules, creatures, party)
	if err != nil {
		return nil, err
	}
	fight.ID = newID()
	m := Mission(rules, c)
	m.ID, m.Scenes[1].Encounter = newID(), fight.ID
	c.Missions = append(c.Missions, m.ID)
	return append(docs, &fight, &m), nil
}

// equip gives the party a vehicle, a treasure and a little gear.
func equip(rules *guild.Ruleset, c *campaign.Campaign) {
	c.AddVehicle(campaign.Vehicle{Name: "Guild runabout"})
	c.Claim("", campaign.Treasure{Name: "A compass that points to yesterday", Worth: 800,
		Notes: "It leads to wherever its holder stood a day ago."})
	n := len(c.Party)
	buyer := func(i int) campaign.Buyer { return campaign.Buyer{Hero: c.Party[n-1-i%n]} }
	// House rules may put these out of reach, and the sample is as good without them.
	_ = c.BuyProxy(rules, buyer(0), "Sprocket", campaign.Drone, false)
	_ = c.Buy(rules, buyer(1), campaign.Order{Item: campaign.Patch, Count: 2})
	_ = c.BuyIdentity(rules, buyer(2), "Inspector Marsh of the Canal Board", 1, true)
	_ = c.Buy(rules, buyer(3), campaign.Order{Item: campaign.Grenade})
}

// Mission charts a timeline, equips the party, and returns a mission set there, without its encounter.
func Mission(rules *guild.Ruleset, c *campaign.Campaign) campaign.Mission {
	t := c.Chart("Brasswater")
	t.Setting = "Canal city of clockwork and fog, 1888"
	t.Ratings = []campaign.Rating{
		{Name: "Technology", Value: 1}, {Name: "Magic", Value: 2}, {Name: campaign.Security, Value: 1}}
	t.Notes = "Here the tides are wound by hand from the Tide Clock. Whenever it skips, a street forgets a day."
	if len(c.Party) > 0 {
		equip(rules, c)
	}
	m := campaign.NewMission(rules, "The Clockmaker's Last Tuesday")
	m.Timeline = t.Key
	m.Briefing = "Brasswater has lived through the same Tuesday four times. " +
		"Someone has taken the mainspring of the Tide Clock, and its maker, Odile Varga, has not been seen since. " +
		"Find her, bring back the spring, and let the city reach Wednesday."
	m.Secrets = "Varga took the spring herself: on Wednesday the Preservation Society means to erase her. " +
		"She has paid the goblins at the tollhouse to keep everyone away, " +
		"but will come quietly for Guild protection."
	m.Pay.Advance, m.Pay.Bonus, m.Pay.BonusFor = m.Pay.Fee/4, m.Pay.Fee/4, "Varga comes back unhurt"
	cast := []campaign.NPC{
		{Name: "Quartermaster Ibbotson", Role: "The Guild's fixer",
			Notes: "Haggles for sport. Goes to 5,000 if the party makes him laugh."},
		{Name: "Odile Varga", Role: "The missing clockmaker",
			Notes: "Hiding in the flooded opera house. Remembers every Tuesday."},
	}
	for i, npc := range cast {
		npc.ID = record.ID(fmt.Sprint("sample-npc-", t.Key, "-", i))
		c.NPCs, m.Cast = append(c.NPCs, npc), append(m.Cast, npc.ID)
	}
	tower, canal := campaign.Scene{Title: "The Tide Clock"}, campaign.Scene{Title: "Down the Grand Canal"}
	tower.Checks = []campaign.Check{
		{Name: "Read the scratches in the clock tower", Skill: guild.Observation,
			Target: guild.Target{TN: 11, Complex: true},
			Notes:  "One success: opened with its own key. Three: the mud on the stair is from the opera house."},
		{Name: "Talk past the lock-keepers", Skill: guild.Influence, Target: guild.Target{TN: 11},
			Rating: campaign.Security},
		{Name: "Refit the mainspring", Skill: guild.Technology, Target: guild.Target{TN: 13},
			Rating: "Technology"},
	}
	tower.Treasure = []campaign.Treasure{{Name: "A pocket watch that runs backward", TN: 15, Worth: 1500,
		Notes: "Once a mission, its holder may take back the last six words spoken."}}
	canal.Chase = &campaign.ChasePlan{Name: "Down the Grand Canal", HeroesFlee: true, Range: 2, MPH: 30,
		Rivals: []campaign.Rival{{Vehicle: campaign.Vehicle{Name: "Society launch"},
			Crew: "Society agent +3/13/10", Gunners: 1}},
		Obstacles: []chase.Obstacle{
			{Name: "a closing lock gate", TN: 13, Damage: dice.D(2, 6)},
			{Name: "the floating market", TN: 11, Damage: dice.D(1, 4)}},
	}
	m.AddScenes(tower, campaign.Scene{Title: "The Tollhouse"}, canal)
	return m
}
