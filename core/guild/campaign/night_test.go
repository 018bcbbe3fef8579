package campaign_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func heist() *campaign.Mission {
	return &campaign.Mission{Header: record.Header{ID: "heist"},
		Pay: campaign.Pay{Fee: 5001, Advance: 1000, Bonus: 600}}
}

func TestPayByNightOrByMission(t *testing.T) {
	for rules, due := range map[*guild.Ruleset][2]int{book: {4001, 5601}, web: {0, 4601}} {
		c, m := party(t, 0), heist()
		must(t, c.PayAdvance(m, both))
		want(t, "the purse with the advance", adas(c), 4500)
		want(t, "a second advance fails", c.PayAdvance(m, both) != nil, true)
		want(t, "the first night's pay", c.Due(rules, m, false, true).Total(), due[0])
		must(t, c.CloseNight(rules, campaign.Night{Mission: m.ID, Heroes: both, Credits: due[0]}))
		want(t, "the last night's pay", c.Due(rules, m, true, true).Total(), due[1])
	}
}

func TestUnspentCreditsAreLostOnlyInTheWebEdition(t *testing.T) {
	for rules, left := range map[*guild.Ruleset]int{book: 6000, web: 2000} {
		c := party(t, 0)
		must(t, c.CloseNight(rules, campaign.Night{MissionOver: true, Heroes: both, Credits: 4001}))
		want(t, "the purses", [2]int{adas(c), c.Ledger.Balance(campaign.PartyPurse)}, [2]int{left, 1})
		must(t, c.ReopenNight())
		want(t, "the purses once reopened", [2]int{adas(c), c.Ledger.Balance(campaign.PartyPurse)}, [2]int{4000, 0})
	}
}

func TestUnspentCreditsOutlastANightInMidMission(t *testing.T) {
	warns := func(n campaign.Night, rules *guild.Ruleset) bool {
		return strings.Contains(n.Preview(rules, nil), "Unspent Credits are lost")
	}
	c, midway, last := party(t, 0), campaign.Night{Heroes: both}, campaign.Night{MissionOver: true}
	want(t, "the warnings",
		[3]bool{warns(midway, web), warns(last, web), warns(last, book)}, [3]bool{false, true, false})
	must(t, c.CloseNight(web, midway))
	want(t, "the purse", adas(c), 4000)
}

func TestClosingAwardsXPAndEndsTheMission(t *testing.T) {
	c, h := party(t, 0), &hero.Hero{Header: record.Header{ID: ada}, XP: 8}
	c.Missions = []record.ID{"heist", "b", "c"}
	flux, open := c.Chart("Nima").Key, *c
	must(t,
		c.CloseNight(book, campaign.Night{Heroes: both, XP: 3, Mission: "heist", MissionOver: true, Preserved: flux}))
	c.ApplyToHero(&open, h)
	c.PlayNext("c")
	want(t, "XP", h.XP, 11)
	want(t, "the missions ahead", slices.Equal(c.Ahead(), []record.ID{"c", "b"}), true)
	want(t, "the timeline", c.Timeline(flux).State(), "Preserved")

	closed := *c
	h.Award(5)
	must(t, c.ReopenNight())
	c.ApplyToHero(&closed, h)
	want(t, "XP once reopened", h.XP, 13)
	want(t, "the next mission", c.Ahead()[0], "heist")
	want(t, "the timeline", c.Timeline(flux).State(), "In flux")
}

func TestChecksFollowTheTimelineAndTheStat(t *testing.T) {
	str := guild.Strength
	check := campaign.Check{Skill: guild.Athletics, Stat: &str, Target: guild.Target{TN: 11, Complex: true},
		Rating: "Cliffs"}
	want(t, "the target",
		check.In(book, &campaign.Timeline{Ratings: []campaign.Rating{{Name: "Cliffs", Value: 2}}}).String(), "15C")
	want(t, "the target with no timeline", check.In(book, nil).String(), "11C")
	climber := guild.StatBlock{Stats: guild.Stats{guild.Strength: 3, guild.Endurance: 1},
		Skills: guild.Skills{guild.Athletics: 3}}
	want(t, "the bonus", check.Bonus(climber), 5)
}

func TestFoundTreasureStaysFoundUnderAnotherName(t *testing.T) {
	var c campaign.Campaign
	m := campaign.Mission{Scenes: []campaign.Scene{{Treasure: []campaign.Treasure{{Name: "A lamp"}, {Name: "A key"}}}}}
	m.ID = "m"
	c.Find(c.Claim(m.ID, *m.Treasure()[0])).Name = "The genie's lamp"
	c.Hide(&m, &m.Scenes[0], 0, campaign.Treasure{Name: "A brass lamp"})
	c.Hide(&m, &m.Scenes[0], 1, campaign.Treasure{Name: "An iron key"})
	if !c.Found(&m, m.Treasure()[0]) || c.Found(&m, m.Treasure()[1]) {
		t.Errorf("the lamp is found: %v; the key: %v", c.Found(&m, m.Treasure()[0]), c.Found(&m, m.Treasure()[1]))
	}
}

func TestTheChosenDriverDrivesAndTheBestDrivesTheRest(t *testing.T) {
	var c campaign.Campaign
	car, van := &campaign.Vehicle{Name: "Car"}, &campaign.Vehicle{Name: "Van", Drone: true}
	b := campaign.Boarding{Driver: "0", Control: 1}
	for skill, in := range []*campaign.Vehicle{car, van, car, van, nil} {
		h := &hero.Hero{Name: strconv.Itoa(skill), Start: hero.Start{Skills: guild.Skills{guild.Vehicle: skill}}}
		h.ID = record.ID(h.Name)
		b.Passengers = append(b.Passengers, campaign.Passenger{Hero: h, In: in})
	}
	var got []string
	for _, v := range c.Board(book, b) {
		got = append(got, fmt.Sprintf("%s by %s at F%d", v.Name, v.Crew[0].Hero, v.Control))
	}
	if want := []string{"4 by 4 at F0", "Car by 0 at F0", "Van by 3 at F1"}; !slices.Equal(got, want) {
		t.Errorf("boarded as %q", got)
	}
}
