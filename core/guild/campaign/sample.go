package campaign

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/record"
)

// Sample charts a timeline and gives the party a vehicle and a little gear. It returns a mission set there, around
// some encounters, for the caller to save and add to Missions.
func (c *Campaign) Sample(rules *guild.Ruleset, encounters ...record.ID) Mission {
	t := c.Chart("Brasswater")
	t.Setting = "Canal city of clockwork and fog, 1888"
	t.Ratings = []Rating{{"Technology", 1}, {"Magic", 2}, {Security, 1}}
	t.Notes = "Here the tides are wound by hand from the Tide Clock. Whenever it skips, a street forgets a day."
	c.AddVehicle(Vehicle{Name: "Guild runabout"})
	c.Claim("", Treasure{Name: "A compass that points to yesterday", Worth: 800, Notes: "It leads to wherever its holder stood a day ago."})
	if n := len(c.Party); n > 0 {
		buyer := func(i int) Buyer { return Buyer{Hero: c.Party[n-1-i%n]} }
		// House rules may put these out of reach, and the sample is as good without them.
		_ = c.BuyProxy(rules, buyer(0), "Sprocket", Drone, false)
		_ = c.Buy(rules, buyer(1), Order{Item: Patch, Count: 2})
		_ = c.BuyIdentity(rules, buyer(2), "Inspector Marsh of the Canal Board", 1, true)
		_ = c.Buy(rules, buyer(3), Order{Item: Grenade})
	}

	m := NewMission(rules, "The Clockmaker's Last Tuesday")
	m.Timeline, m.Encounters = t.Key, encounters
	m.Briefing = "Brasswater has lived through the same Tuesday four times. Someone has taken the mainspring of the Tide Clock, " +
		"and its maker, Odile Varga, has not been seen since. Find her, bring back the spring, and let the city reach Wednesday."
	m.Secrets = "Varga took the spring herself: on Wednesday the Preservation Society means to erase her. " +
		"She has paid the goblins at the tollhouse to keep everyone away, but will come quietly for Guild protection."
	m.Pay.Advance, m.Pay.Bonus, m.Pay.BonusFor = m.Pay.Fee/4, m.Pay.Fee/4, "Varga comes back unhurt"
	m.NPCs = []NPC{
		{Name: "Quartermaster Ibbotson", Role: "The Guild's fixer", Notes: "Haggles for sport. Goes to 5,000 if the party makes him laugh."},
		{Name: "Odile Varga", Role: "The missing clockmaker", Notes: "Hiding in the flooded opera house. Remembers every Tuesday."},
	}
	m.Checks = []Check{
		{Name: "Read the scratches in the clock tower", Skill: guild.Observation, Target: guild.Target{TN: 11, Complex: true},
			Notes: "One success: opened with its own key. Three: the mud on the stair is from the opera house."},
		{Name: "Talk past the lock-keepers", Skill: guild.Influence, Target: guild.Target{TN: 11}, Rating: Security},
		{Name: "Refit the mainspring", Skill: guild.Technology, Target: guild.Target{TN: 13}, Rating: "Technology"},
	}
	m.Treasure = []Treasure{{Name: "A pocket watch that runs backward", TN: 15, Worth: 1500,
		Notes: "Once a mission, its holder may take back the last six words spoken."}}
	m.Chases = []ChasePlan{{Name: "Down the Grand Canal", HeroesFlee: true, Range: 2, MPH: 30,
		Rivals: []Rival{{Vehicle: Vehicle{Name: "Society launch"}, Crew: "Society agent +3/13/10", Gunners: 1}},
		Obstacles: []chase.Obstacle{
			{Name: "a closing lock gate", TN: 13, Damage: dice.D(2, 6)},
			{Name: "the floating market", TN: 11, Damage: dice.D(1, 4)}},
	}}
	return m
}
