// Package sample makes a party and a whole night for a new GM to look around with.
package sample

import (
	"encoding/json"
	"errors"

	"go.yaml.in/yaml/v3"

	assets "guildhall/assets/sample"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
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
	m, err := Mission(rules, c)
	if err != nil {
		return nil, err
	}
	tollhouse, err := encounter.Sample(rules, creatures, party)
	if err != nil {
		return nil, err
	}
	for i, e := range []*encounter.Encounter{&tollhouse, opera(rules, party), tideClock(rules, party)} {
		e.ID = newID()
		m.Scenes[1+2*i].Encounter, docs = e.ID, append(docs, e)
	}
	m.ID = newID()
	c.Missions = append(c.Missions, m.ID)
	c.Threads = append(c.Threads, campaign.Thread{ID: newID(), Mission: m.ID,
		Text: "Someone in the Society filed the flood of Brasswater a week before the sea wall cracked."})
	return append(docs, &m), nil
}

// equip gives the party a vehicle, a treasure and a little gear.
func equip(rules *guild.Ruleset, c *campaign.Campaign) {
	// They had all this before the story began.
	defer func(told int) { c.Journal = c.Journal[:told] }(len(c.Journal))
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

// Mission gives the campaign the sample's timeline, NPCs and places, equips the party, and returns the mission without
// its encounters.
func Mission(rules *guild.Ruleset, c *campaign.Campaign) (campaign.Mission, error) {
	var night struct {
		Timeline campaign.Timeline
		NPCs     []campaign.NPC
		Places   []campaign.Place
		Mission  campaign.Mission
	}
	// The types know their JSON keys, so the YAML goes by way of JSON.
	var tree any
	err := yaml.Unmarshal(assets.Night, &tree)
	text, _ := json.Marshal(tree)
	if err := errors.Join(err, json.Unmarshal(text, &night)); err != nil {
		return campaign.Mission{}, err
	}
	t, m := c.Chart(""), night.Mission
	night.Timeline.Key, m.Timeline = t.Key, t.Key
	*t = night.Timeline
	for _, npc := range night.NPCs {
		if c.NPC(npc.ID) == nil {
			c.NPCs = append(c.NPCs, npc)
		}
	}
	for _, place := range night.Places {
		if place.Timeline = t.Key; c.Place(place.ID) == nil {
			c.Places = append(c.Places, place)
		}
	}
	if len(c.Party) > 0 {
		equip(rules, c)
	}
	fee := rules.Credits.MissionPay
	m.Pay.Fee, m.Pay.Advance, m.Pay.Bonus = fee, fee/4, fee/4
	return m, nil
}
