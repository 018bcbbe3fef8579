package campaign_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	screen "guildhall/ui/internal/campaign"
	"guildhall/ui/internal/kit/kittest"
)

// table is the screen on a real library.
type table struct {
	*kittest.Rig
	t      testing.TB
	screen *screen.Screen
	fights []screen.Unfinished
}

func emptyTable(t testing.TB) *table {
	tb := &table{Rig: kittest.New(t), t: t}
	tb.restart()
	return tb
}

// newTable has a party of two at level 0, with 10 HP each. Ada drives at +2 and observes at +3; Bo shoots at +4.
func newTable(t testing.TB) *table {
	tb := &table{Rig: kittest.New(t), t: t}
	ada := &hero.Hero{Header: record.Header{ID: "ada"}, Name: "Ada", XP: 8,
		Start: hero.Start{Stats: guild.Stats{guild.Intuition: 2},
			Skills: guild.Skills{guild.Vehicle: 2, guild.Observation: 1}}}
	bo := &hero.Hero{Header: record.Header{ID: "bo"}, Name: "Bo",
		Weapons: []hero.Weapon{{Name: "Rifle", Class: guild.LongarmRanged}},
		Start:   hero.Start{Stats: guild.Stats{guild.Dexterity: 2}, Skills: guild.Skills{guild.AttackSkill: 2}}}
	tb.must(tb.Library.Save(ada, bo))
	tb.must(tb.Library.AddToParty("ada", "bo"))
	tb.restart()
	return tb
}

// restart shows a new screen, which knows only what is in the library.
func (tb *table) restart() {
	lib := tb.Library
	dossiers := library.FullCampaignsOf(lib)
	tb.screen = screen.New(tb.Host, screen.Deps{
		Dossiers: dossiers, Active: dossiers.Active, Activate: lib.Activate, Entries: lib.Entries, NewID: library.NewID,
		Campaigns: library.ShelfOf[campaign.Campaign](lib), Missions: library.ShelfOf[campaign.Mission](lib),
		Heroes: library.ShelfOf[hero.Hero](lib), Creatures: search.NewShelf(library.Creatures(lib)),
		Encounters:    library.ShelfOf[encounter.Encounter](lib),
		Chases:        library.ShelfOf[campaign.ChaseRecord](lib),
		ChaseSteps:    library.JournalOf[chase.Command, chase.Event, chase.State](lib),
		Fights:        func() ([]screen.Unfinished, error) { return tb.fights, nil },
		Mentionable:   lib.Mentionable,
		PutWithFights: dossiers.PutWithFights,
		Progress:      lib.MissionProgress,
		PrintPacket:   func(id record.ID) { tb.Asked = append(tb.Asked, "print "+string(id)) },
	})
	tb.Show(tb.screen, "")
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) want(what string, got, want any) {
	tb.t.Helper()
	if failures := tb.Host.Failures(); got != want || failures != nil {
		tb.t.Fatalf("%s is %v, want %v; failures: %v", what, got, want, failures)
	}
}

func (tb *table) stored() *campaign.FullCampaign {
	d, err := library.FullCampaignsOf(tb.Library).Active()
	tb.must(err)
	return &d
}

func (tb *table) hero(id record.ID) *hero.Hero {
	h, err := library.ShelfOf[hero.Hero](tb.Library).Get(id)
	tb.must(err)
	return &h
}

// purses are Ada's, Bo's and the party's, as stored.
func (tb *table) purses() [3]int {
	l := tb.stored().Ledger
	return [3]int{l.Balance("ada"), l.Balance("bo"), l.Balance(campaign.PartyPurse)}
}

func (tb *table) enter() { tb.Press(fyne.KeyReturn) }

// throw presses a key in a chase, and gives the faces that it asks for.
func (tb *table) throw(faces, key string) { tb.throwFor(faces, func() { tb.Type(key) }) }

// throwFor gives the faces that an action asks for. The app rolls the rest.
func (tb *table) throwFor(faces string, act func()) {
	preferences := fyne.CurrentApp().Preferences()
	preferences.SetString("table-dice", "everyone")
	preferences.SetString("table-dice-reading", "faces")
	defer preferences.RemoveValue("table-dice")
	act()
	for face := range strings.FieldsSeq(faces) {
		tb.Type(face)
		tb.enter()
	}
	for tries := 0; tb.Host.Modal() && tries < 9; tries++ {
		tb.enter()
	}
}
