package campaign_test

import (
	"reflect"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// story is a mission of three scenes, of which the last two share a place.
func story(t *testing.T) (*campaign.FullCampaign, *campaign.Mission) {
	t.Helper()
	c := &campaign.FullCampaign{Campaign: *party(t, 0)}
	c.Name = "Tuesdays"
	c.NPCs = []campaign.NPC{{ID: "pip", Name: "Pip"}, {ID: "quill", Name: "Quill", Faction: "The Preservation Society"}}
	c.Places = []campaign.Place{{ID: "square", Name: "Clock Square"}, {ID: "opera", Name: "The Opera"}}
	m := campaign.Mission{Name: "The Last Tuesday", Timeline: c.Chart("Brasswater").Key}
	m.AddScenes(campaign.Scene{Title: "The bell", Place: "square", NPCs: []record.ID{"pip", "quill"}},
		campaign.Scene{Title: "Echoes", Place: "opera"}, campaign.Scene{Title: "The truth", Place: "opera"})
	m.AddClue("The bell falls at noon", 1)
	m.AddClue("The mud is from @The Opera.", 2)
	c.Add("tuesday", m)
	return c, c.Mission("tuesday")
}

func names(c *campaign.FullCampaign) *prose.Names {
	return c.Names(record.Entry{ID: ada, Kind: "hero", Title: "Ada"}, record.Entry{ID: bo, Kind: "hero", Title: "Bo"})
}

func told(c *campaign.FullCampaign, night int) string {
	return strings.Join(c.Recap(night, names(c)).Texts(), "\n")
}

func TestANightIsToldInSentences(t *testing.T) {
	c, m := story(t)
	c.StartNight("2026-03-14")
	c.Meet("pip", true)
	c.Meet("quill", true)
	c.Rolled(campaign.Roll{Hero: ada, Check: campaign.Check{Name: "Clear the market"}, Successes: 1})
	c.Rolled(campaign.Roll{Hero: bo, Check: campaign.Check{Name: "Clear the market"}, Successes: 1})
	c.Rolled(campaign.Roll{Hero: bo, Check: campaign.Check{Name: "The locked door"}, Successes: 1})
	c.TickClue(m, 4, true)
	c.TickClue(m, 5, true)
	c.Enter(m, 2)
	c.Claim(m.ID, campaign.Treasure{Name: "A watch"})
	c.Claim(m.ID, campaign.Treasure{Name: "The *last* boot"})
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Patch, Count: 2}))
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Favor, Contact: "Marsh"}))
	c.Note(1, "@Bo promised @Pip a cake", false, names(c))
	must(t, c.CloseNight(book, campaign.Night{Mission: m.ID, Heroes: both, XP: 3, Credits: 4000, MissionOver: true,
		Preserved: m.Timeline}))
	patches := campaign.CreditsText(2 * book.Credits.Patch.Credits)
	want(t, "the recap", c.Recap(c.LastNight(), names(c)).String(), `Previously, in The Last Tuesday…
Game night 1, 14 March 2026

The party came to Clock Square. They met Pip and Quill. Ada and Bo managed to clear the market. `+
		`Bo succeeded at “The locked door”. The party learned this: The bell falls at noon. The mud is from The Opera.

Next the party came to The Opera. They found a watch and the *last* boot. Ada bought 2 Trauma Patches for `+patches+
		`, and called in a favor from Marsh for 500 Credits. Bo promised Pip a cake.

The mission was over, and Brasswater was preserved. Each Hero earned 3 XP and 2,000 Credits.`)
}

func TestTakingBackAnEventRemovesItsLine(t *testing.T) {
	c, m := story(t)
	c.StartNight("2026-03-14")
	before := told(c, 1)
	c.TickClue(m, 4, true)
	c.TickClue(m, 4, true)
	c.Meet("pip", true)
	must(t, c.Purchase(book, forAda, campaign.Order{Item: campaign.Leverage, NPC: "quill"}))
	purchase := len(c.Ledger) - 1
	must(t, c.CloseNight(book, campaign.Night{Heroes: both, XP: 3, Notes: "A good night"}))
	want(t, "the lines", len(c.Lines(1)), 7)
	c.Note(2, "Bring dice", true, nil)

	must(t, c.ReopenNight())
	must(t, c.Refund(purchase, false))
	c.TickClue(m, 4, false)
	c.Meet("pip", false)
	want(t, "the recap", told(c, 1), before)
	want(t, "the lines, with the later note", len(c.Lines(1)), 2)
	want(t, "the date", c.DateOf(1), "2026-03-14")
	want(t, "Quill's cooperation", c.Cooperates("quill"), false)
}

// plant writes a secret into every text that a value holds, but for those of some fields.
func plant(v reflect.Value, path string, public map[string]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			plant(v.Elem(), path, public)
		}
	case reflect.Slice:
		for i := range v.Len() {
			plant(v.Index(i), path, public)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				plant(v.Field(i), v.Type().Name()+"."+field.Name, public)
			}
		}
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() && !public[path] {
			v.SetString("SECRET " + path)
		}
	default:
	}
}

func TestTheRecapKeepsEverySecret(t *testing.T) {
	c, m := story(t)
	c.Threads = []campaign.Thread{{Mission: m.ID}}
	for i := range m.Scenes {
		s := &m.Scenes[i]
		s.Checks, s.Handouts, s.Treasure = []campaign.Check{{}}, []campaign.Handout{{}}, []campaign.Treasure{{}, {}}
	}
	plant(reflect.ValueOf(c), "", map[string]bool{"Campaign.Name": true, "Campaign.Date": true, "Mission.Name": true})
	// The players come to know only these.
	c.NPCs[0].Name, c.Places[0].Name, c.Timelines[0].Name = "Pip", "Clock Square", "Brasswater"
	m.Clues[0].Text, m.Scenes[0].Treasure[0].Name, m.Scenes[1].Place = "It is Tuesday.", "A watch", ""
	c.Add("next", campaign.Mission{Name: "SECRET sequel"})
	m = c.Mission("tuesday")

	c.StartNight("2026-03-14")
	c.Meet("pip", true)
	c.Rolled(campaign.Roll{Hero: ada, Check: m.Scenes[0].Checks[0]})
	made := m.Scenes[0].Checks[0]
	made.Name = "Climb the tower"
	c.Rolled(campaign.Roll{Hero: ada, Check: made, Successes: 1})
	must(t, c.Purchase(book, forAda, campaign.Order{Item: campaign.RumorMill, Clue: m.Clues[0].Key, Note: "SECRET"}))
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Bribe, Credits: 5, Note: "SECRET"}))
	must(t, c.Transfer(campaign.Outside, campaign.PurseOf(bo), 5, "SECRET", false))
	c.Claim(m.ID, m.Scenes[0].Treasure[0])
	c.Enter(m, 2)
	c.Note(1, "SECRET", true, nil)
	c.MoveStanding("quill", 0, campaign.Standing{Guild: 1})
	must(t, c.CloseNight(book, campaign.Night{Mission: m.ID, Heroes: both, XP: 3, MissionOver: true, Notes: "SECRET",
		Preserved: m.Timeline}))
	must(t, c.CloseNight(book, c.NewNight(book)))

	for night := 1; night <= c.Tonight(); night++ {
		if r := c.Recap(night, names(c)); strings.Contains(r.String()+r.Mission, "SECRET") {
			t.Errorf("the players are told:\n%s", r)
		}
	}
	want(t, "the sentences for the players", len(c.Recap(1, names(c)).Lines()), 9)
	for _, secret := range []string{"Scene.Title", "Check.Name", "NPC.Name"} {
		want(t, secret+" for the GM", strings.Contains(c.GMRecap(1, names(c)).String(), "SECRET "+secret), true)
	}
}

func TestALineFollowsANewNameAndCanBeReworded(t *testing.T) {
	c, _ := story(t)
	c.Note(1, "@Pip waved.", false, names(c))
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Grenade}))
	c.NPCs[0].Name = "Philippa"
	renamed := c.Names(record.Entry{ID: ada, Title: "Adelaide"})
	want(t, "the recap", strings.Join(c.Recap(1, renamed).Lines(), " "),
		"Philippa waved. Adelaide bought a grenade for 1,000 Credits.")
	c.Reword(2, "@Ada went shopping.", names(c))
	c.MoveLine(2, -1)
	want(t, "the recap reworded", told(c, 1), "Ada went shopping. Philippa waved.")
	c.Line(1).Private = true
	c.Reword(2, " ", names(c))
	want(t, "the recap emptied", told(c, 1), "")
}

func TestTheNextNightTakesUpWhereTheLastLeftOff(t *testing.T) {
	c, m := story(t)
	c.Threads = []campaign.Thread{{Mission: m.ID, Text: "Who filed the flood?"}}
	want(t, "the threads before play", len(c.OpenThreads()), 0)
	c.StartNight("2026-03-10") // only a look
	c.StartNight("2026-03-14")
	c.Enter(m, 2)
	c.Enter(m, 3)
	c.Meet("pip", true)
	c.StartNight("2026-03-15") // past midnight
	want(t, "the first night", told(c, 1),
		"The party came to Clock Square. From there they came to The Opera.\nThe party met Pip.")
	want(t, "the mission seems over in its last scene", c.NewNight(book).MissionOver, true)
	m.Scenes[2].Encounter = "finale"
	want(t, "the mission seems over before its last fight", c.NewNight(book).MissionOver, false)
	must(t, c.CloseNight(book, c.NewNight(book)))
	c.StartNight("2026-03-21")
	_, s := c.Current()
	want(t, "the scene", s.Title, "The truth")
	want(t, "the dates", c.DateOf(1)+" "+c.DateOf(2), "2026-03-14 2026-03-21")
	want(t, "the second night", told(c, 2), "The party began at The Opera.")
	want(t, "the threads", len(c.OpenThreads()), 1)
}

func TestANightFromBeforeTheJournalStillHasARecap(t *testing.T) {
	c, _ := story(t)
	c.Nights = []campaign.Night{{Heroes: both, XP: 2, Credits: 101, Notes: "For the GM"}}
	want(t, "the recap", told(c, 1), "Each Hero earned 2 XP and 50 Credits, and 1 Credit went into the party's purse.")
}

func TestWhatIsBoughtTakesEffect(t *testing.T) {
	c, m := story(t)
	c.StartNight("2026-03-14")
	rich := campaign.Buyer{Hero: ada, Allow: true}
	bonus := func(id record.ID, s guild.Skill) int { return c.NameDropBonus(book, id, s) }
	must(t, c.Purchase(book, rich, campaign.Order{Item: campaign.NameDrop}))
	c.Rolled(campaign.Roll{Hero: ada, Check: campaign.Check{Skill: guild.Sneak}})
	c.Rolled(campaign.Roll{Hero: bo, Check: campaign.Check{Skill: guild.Influence}})
	want(t, "the Name Drop", [3]int{bonus(ada, guild.Influence), bonus(ada, guild.Sneak), bonus(bo, guild.Influence)},
		[3]int{2, 0, 0})
	c.Rolled(campaign.Roll{Hero: ada, Check: campaign.Check{Skill: guild.Influence}})
	want(t, "the Name Drop after one exchange", bonus(ada, guild.Influence), 0)

	want(t, "the first lead points onward", c.Leads()[0].Key, 5)
	must(t, c.Purchase(book, rich, campaign.Order{Item: campaign.RumorMill, Clue: 5}))
	want(t, "the rumor", c.Knows(m.ID, 5), true)

	must(t, c.Purchase(book, rich, campaign.Order{Item: campaign.Leverage}))
	c.Enter(m, 2)
	want(t, "Leverage waits for someone", c.HasLeverage(), true)
	c.UseLeverage("quill")
	want(t, "Quill cooperates", c.Cooperates("quill") && !c.HasLeverage(), true)
	c.Enter(m, 3)
	want(t, "Quill cooperates in the next scene", c.Cooperates("quill"), false)
}

func TestSpecialEquipmentBecomesAnItem(t *testing.T) {
	before, c, h := party(t, 0), party(t, 0), &hero.Hero{Header: record.Header{ID: ada}}
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Equipment, Credits: 300, Note: "Diving suit"}))
	want(t, "the Heroes to save", len(c.Affected(before)), 1)
	c.ApplyToHero(before, h)
	want(t, "the Item", h.Items[0], hero.Label{Name: "Diving suit", Description: "Bought for 300 Credits."})
	before.ApplyToHero(c, h)
	want(t, "the Items after an undo", len(h.Items), 0)
}

func TestStandingComesOfWhatHappened(t *testing.T) {
	c, m := story(t)
	c.StartNight("2026-03-14")
	c.Enter(m, 2)
	c.Note(1, "@Quill was seen.", true, names(c))
	c.MoveStanding("quill", 0, campaign.Standing{Guild: 1})
	c.MoveStanding("", m.Timeline, campaign.Standing{Society: 1})
	c.MoveStanding("", m.Timeline, campaign.Standing{Guild: 1})
	c.MoveStanding("", m.Timeline, campaign.Standing{Guild: -1})
	must(t, c.CloseNight(book, campaign.Night{Mission: m.ID, MissionOver: true}))
	quill, here := c.HistoryOf("quill", names(c)), c.HistoryIn(m.Timeline)
	want(t, "Quill's scene, note and change of heart", len(quill.Lines), 3)
	want(t, "Quill's regard", quill.Standing, campaign.Standing{Guild: 0, Society: 2})
	want(t, "the timeline's", here.Standing, campaign.Standing{Guild: 1, Society: 1})
	want(t, "its two scenes, note, change and ending", len(here.Lines), 5)
}
