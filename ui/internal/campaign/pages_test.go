package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	screen "guildhall/ui/internal/campaign"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestTheFirstLaunchAsksNothingAndWritesNothing(t *testing.T) {
	tb := emptyTable(t)
	tb.Sees("Try the sample night")
	tb.Tap("New Hero")
	tb.want("the request", tb.Asked[0], "do new-hero")
	for page, button := range map[string]string{"Missions": "New mission", "Timelines": "Chart a timeline",
		"Credits":    "Transfer",
		"Identities": "New identity", "Treasure": "Search", "Proxies": "New proxy",
		"Vehicles": "New vehicle", "Chases": "New chase", "Journal": "notes"} {
		tb.Tap(page)
		tb.Sees(button)
	}
	revision, _ := tb.Library.Revision()
	tb.want("the library's revision", revision, int64(0))
}

func TestAHeroMadeElsewhereIsOffered(t *testing.T) {
	tb := emptyTable(t)
	tb.must(tb.Library.Save(&hero.Hero{Name: "Half made", Draft: &hero.Draft{}}))
	tb.screen.Show("")
	tb.Lacks("Add from the library")
	tb.must(tb.Library.Save(&hero.Hero{Name: "Cy"}))
	tb.screen.Show("")
	tb.Tap("Add from the library")
	tb.enter()
	tb.Sees("The party", "Cy", "4,000")
}

func TestAFightCanBeResumed(t *testing.T) {
	tb := newTable(t)
	tb.fights = []screen.Unfinished{{ID: "f", Title: "Ambush", Detail: "Round 3"}}
	tb.screen.Show("")
	tb.Tap("Resume")
	tb.want("the request", tb.Asked[0], "go encounters f")
}

func TestEachCampaignHasItsOwnPartyAndRules(t *testing.T) {
	tb := newTable(t)
	first := tb.stored().ID
	tb.Run("New campaign")
	tb.Type("Tuesdays")
	tb.Tap("Web edition")
	tb.enter()
	tb.want("the preset and party", [2]any{tb.stored().Rules.Preset, len(tb.stored().Party)}, [2]any{guild.Web, 0})
	tb.Run("Switch campaign")
	tb.Type("my")
	tb.enter()
	tb.want("the active campaign", tb.stored().ID, first)
}

func TestOverspendingIsExplainedAndCanBeAllowed(t *testing.T) {
	tb := newTable(t)
	tb.Tap("Credits")
	for range 3 {
		tb.Tap("Buy for 1,500")
	}
	tb.Sees("the purse holds 1,000, which is 500 short")
	tb.Tap("Allow it anyway")
	tb.Sees("−500", "allowed by the GM")

	tb.Tap("Transfer…")
	tb.Type("200")
	tb.enter()
	tb.Sees("700 short")
	tb.Tap("Allow it anyway")
	tb.want("the purses", tb.purses(), [3]int{-700, 4000, 200})
	tb.Tap("Bad Reputation")
	tb.Tap("Refund")
	tb.want("the purses after a refund", tb.purses(), [3]int{800, 4000, 200})
}

func TestTheKeyboardKeepsItsPlaceAfterAPurchase(t *testing.T) {
	tb := newTable(t)
	tb.Tap("Credits")
	buttons := kittest.Find[*kit.Button](tb.Window)
	tb.Host.Focus(buttons[slices.IndexFunc(buttons, func(b *kit.Button) bool { return b.Text == "Buy for 1,000" })])
	tb.Press(fyne.KeySpace, fyne.KeySpace)
	tb.want("the grenades", tb.stored().Carrying("ada", campaign.Grenade), 2)
}

func TestAPatchHealsItsMaximumBetweenFights(t *testing.T) {
	tb := newTable(t)
	bo := tb.hero("bo")
	bo.Wounds = 9
	tb.must(tb.Library.Save(bo))
	tb.screen.Show("credits")
	tb.Tap("Buy for 500")
	tb.Tap("Use…")
	tb.Type("bo")
	tb.enter()
	state := func() [2]int { return [2]int{tb.hero("bo").Wounds, tb.stored().Carrying("ada", campaign.Patch)} }
	tb.want("wounds and patches", state(), [2]int{1, 0})
	tb.screen.Undo()
	tb.want("wounds and patches after undo", state(), [2]int{9, 1})
	tb.Tap("Overview")
	tb.Tap("Sleep")
	tb.want("wounds after sleep", state(), [2]int{0, 1})
}

func TestACoverBurnsAndAGRINLapses(t *testing.T) {
	tb := newTable(t)
	tb.Tap("Identities")
	tb.Tap("New identity")
	tb.Tap("Cover identity")
	tb.enter()
	tb.Tap("Security check")
	tb.Fill("Security level", "3")
	tb.Sees("d20 +2 against 18S: 25%")
	tb.Fill("Real dice", "23")
	tb.enter()
	tb.Sees("is from 3 to 22, so it cannot be 23.")
	tb.Fill("Real dice", "18")
	tb.enter()
	tb.Press(fyne.KeyEscape)
	tb.Sees("Burned")

	tb.Tap("New identity")
	tb.enter()
	for range 3 {
		tb.Tap("A month passes")
	}
	tb.Sees("Lapsed", "month 4")
	tb.want("the purses", tb.purses(), [3]int{500, 4000, 0})
}

func TestProxiesCostCreditsAndVehiclesXP(t *testing.T) {
	tb := newTable(t)
	tb.Tap("Proxies")
	tb.Tap("New proxy")
	tb.Tap("Complex")
	choices := kittest.Find[*kit.Choice](tb.Window)
	tb.Host.Focus(choices[slices.IndexFunc(choices, (*kit.Choice).Picked)]) // Enter confirms from a picked segment too
	tb.enter()
	tb.Tap("+1 for 100")
	tb.enter()
	tb.Sees("+1 for 400", "d6+1")
	tb.want("the purses", tb.purses(), [3]int{2400, 4000, 0})

	tb.Tap("Vehicles")
	tb.Tap("New vehicle")
	tb.enter()
	tb.Tap("+1 for 2 XP")
	tb.enter()
	tb.Sees("13 class + 1 armor")
	tb.want("Ada's XP to spend", tb.hero("ada").Unspent(tb.Ruleset), 6)
	tb.screen.Undo()
	tb.want("Ada's XP after undo", tb.hero("ada").Unspent(tb.Ruleset), 8)
}

func TestAChaseExplainsBadDiceAndForbiddenMoves(t *testing.T) {
	tb := newTable(t)
	tb.Run("New chase")
	tb.Fill("Who", "Nobody at all")
	tb.enter()
	tb.Sees("Nobody at all\": it is not in the library")
	tb.Fill("Who", "Goblin Scrapper")
	tb.enter()
	tb.Sees("Borrowed Car")
	tb.enter()
	tb.throw("25", "n")
	tb.Sees("a d20 cannot show 25.", "Initiative")
	tb.Press(fyne.KeyEscape)
	tb.throw("20 1", "n")
	tb.Type("nn")
	tb.Sees("The driver has not picked a maneuver.")
	tb.enter()
	tb.Sees("The GM overrules this")
	tb.throwFor("9 2 4", func() {
		tb.Type("ba fruit cart")
		tb.enter()
	})
	tb.Sees("Borrowed Car gets past a fruit cart.", "Car goes from range 2 to 3.")
}

// BenchmarkOpeningScreen opens on a library of 500 Heroes, all in the party, after a year of game nights.
func BenchmarkOpeningScreen(b *testing.B) {
	tb := emptyTable(b)
	c := &campaign.Campaign{}
	docs := []record.Document{c}
	for i := range 500 {
		h := &hero.Hero{Header: record.Header{ID: record.ID(fmt.Sprint("hero", i))}, Name: fmt.Sprint("Hero ", i)}
		docs = append(docs, h)
		c.Join(tb.Ruleset, h.ID)
	}
	for i := range 50 {
		m, err := sample.Mission(tb.Ruleset, c)
		tb.must(err)
		m.ID = record.ID(fmt.Sprint("mission", i))
		docs, c.Missions = append(docs, &m), append(c.Missions, m.ID)
		tb.must(c.CloseNight(tb.Ruleset,
			campaign.Night{Heroes: c.Party[:5], Credits: 4000, Mission: m.ID, MissionOver: i < 49}))
	}
	tb.must(tb.Library.Save(docs...))
	for b.Loop() {
		tb.restart()
	}
}

func TestARenamedRatingStillMovesItsChecks(t *testing.T) {
	tb := newTable(t)
	c := tb.stored().Campaign
	world := c.Chart("Brasswater")
	world.Ratings = []campaign.Rating{{Name: "Law", Value: 2}, {Name: "Magic"}}
	m := campaign.Mission{Header: record.Header{ID: "m"}, Timeline: world.Key,
		Scenes: []campaign.Scene{{Key: 1, Checks: []campaign.Check{{Target: guild.Target{TN: 11}, Rating: "law"}}}}}
	c.Missions = append(c.Missions, m.ID)
	tb.must(tb.Library.Save(&c, &m))
	d := tb.stored()
	for _, taken := range []string{" ", "magic"} {
		if d.RenameRating(world.Key, 0, taken) == nil {
			t.Errorf("renamed it %q", taken)
		}
	}
	tb.must(d.RenameRating(world.Key, 0, "Police"))
	tb.must(library.FullCampaignsOf(tb.Library).Put(d))
	tb.screen.Show("m")
	tb.Run("Next scene")
	tb.Sees("TN 11 with Police +2", "15S")
	tb.Tap("Timelines")
	tb.Sees("Moves 1 check")
}

func TestALargePartyCanBeSeenWhole(t *testing.T) {
	tb := newTable(t)
	for i := range 12 {
		h := &hero.Hero{Name: fmt.Sprint("Recruit ", i+1)}
		tb.must(tb.Library.Save(h))
		tb.must(tb.Library.AddToParty(h.ID))
	}
	tb.screen.Show("")
	tb.Sees("12 of 14 Heroes")
	tb.Lacks("Recruit 12")
	tb.Tap("Show 2 more")
	tb.Sees("Recruit 12")
	tb.Lacks("of 14 Heroes")
}

func TestReopeningANightWhosePayIsSpentAsksFirst(t *testing.T) {
	tb := newTable(t)
	tb.Run("Close the game night")
	tb.enter()
	tb.Run("Transfer Credits")
	tb.Type("5000")
	tb.enter()
	tb.Tap("Journal")
	tb.Tap("Reopen")
	tb.Sees("Ada would owe 1,000 Credits.")
	tb.want("the nights", len(tb.stored().Nights), 1)
	tb.enter()
	tb.want("the purses", tb.purses(), [3]int{-1000, 4000, 5000})
}

func TestClosingTheNightWarnsOfAFightStillOnTheTable(t *testing.T) {
	tb := newTable(t)
	tb.Run("Close the game night")
	tb.Lacks("still on the table")
	tb.Press(fyne.KeyEscape)
	tb.fights = []screen.Unfinished{{ID: "f", Title: "Ambush", Detail: "Round 3"}}
	tb.Run("Close the game night")
	tb.Sees("Ambush is still in progress")
}
