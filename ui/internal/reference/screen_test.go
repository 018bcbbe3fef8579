package reference

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// rig is the screen on a real library, with as much of the shell as it calls on.
type rig struct {
	*kittest.Rig
	t      *testing.T
	screen *Screen
}

type shell struct {
	kit.App
	*rig
}

func (s shell) Rules() *guild.Ruleset { return s.inForce() }

func (s shell) Go(section kit.Section, id record.ID) {
	if s.App.Go(section, id); section == kit.Reference {
		s.Show(s.screen, id)
	}
}

func (s shell) Do(kit.ActionID)             {}
func (s shell) RollCheck(string, guild.Sum) {}
func (s shell) RollDice(string, dice.Expr)  {}

func newRig(t *testing.T, at topic.ID) *rig {
	d := &rig{Rig: kittest.New(t), t: t}
	d.Host.App = shell{d.Host.App, d}
	d.start(at)
	return d
}

// start opens the screen afresh, as after a restart.
func (d *rig) start(at topic.ID) {
	lib := d.Library
	d.screen = New(d.Host, Deps{Multi: lib.Multi(), PrintScreen: func() {},
		Campaign: lib.Campaign, Campaigns: library.ShelfOf[campaign.Campaign](lib), RulesOf: lib.RulesOf,
		Heroes: library.ShelfOf[hero.Hero](lib), Encounters: library.ShelfOf[encounter.Encounter](lib),
	})
	d.Host.ShowRule = d.screen.Peek
	d.Show(d.screen, record.ID(at))
}

func (d *rig) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *rig) inForce() *guild.Ruleset {
	r, err := d.Library.Rules()
	d.must(err)
	return r
}

func (d *rig) wantPatch(credits int) {
	d.t.Helper()
	if got := d.inForce().Credits.Patch.Credits; got != credits {
		d.t.Fatalf("a patch costs %d, want %d", got, credits)
	}
}

func TestSearchingAndFollowingLinks(t *testing.T) {
	d := newRig(t, "")
	d.Sees("This campaign plays the GM Edition as printed.")
	d.Fill("Search both games", "r19")
	d.Sees("Ruling R19", "500 under Healing, and 300 under Credits.")
	d.Fill("Search both games", "zeppelin")
	d.Sees("No rule says that")
	d.Fill("Search both games", "boosts before")
	d.Sees("Ruling M3", "Its fourth example adds them after")
	d.Tap("Triples")
	d.Sees("3-3-3 gives the same character")
	d.Tap("Back")
	d.Sees("Ruling M3")
}

func TestEveryPageFitsTheWindow(t *testing.T) {
	d := newRig(t, "")
	// R1 to R40, T1 to T8, and M1 to M7.
	if got := len(d.screen.index.rulings()); got != 40+8+7 {
		t.Errorf("the index has %d rulings", got)
	}
	for _, p := range d.screen.index.pages {
		if p.Talent != "" && p.Talent != "teleport" {
			continue
		}
		view := d.screen.Show(record.ID(p.ID))
		if d.Sees(p.Lead); view.MinSize().Width > 1000 {
			t.Errorf("%s needs a width of %v", p.ID, view.MinSize().Width)
		}
	}
	view := d.screen.Show(record.ID(topic.HouseRules))
	d.ShowContent(view)
	for _, chapter := range houserule.AllChapters() {
		if d.Tap(string(chapter)); view.MinSize().Width > 1200 {
			t.Errorf("the settings of %s need a width of %v", chapter, view.MinSize().Width)
		}
	}
}

func TestAMarkShowsItsRuleOverAnyScreen(t *testing.T) {
	d := newRig(t, "")
	d.ShowContent(kit.RuleField("Minions", topic.Minions))
	test.Tap(kittest.Find[*kit.RuleMark](d.Window)[0])
	d.Sees("Ruling R16")
	d.Tap("Areas and grenades")
	d.Sees("Ruling T4")
	d.Tap("Open in Rules")
	if d.Sees("Ruling T4", "Change these figures"); d.Host.Modal() {
		t.Error("the page is still in a dialog")
	}
}

func TestThePaletteFindsTheGMsOwnTalentsAndBothGames(t *testing.T) {
	d := newRig(t, "")
	d.must(d.Library.Save(&hero.OwnTalent{Talent: guild.Talent{Name: "Écho Step",
		Description: "Leave a ringing double behind.", MinForce: 1, MaxForce: 1}}))
	find := d.screen.Finder()
	for query, lead := range map[string]string{"echo step": "Leave a ringing double",
		"M6": "Three of a kind", "ferocious": "savage weight"} {
		find(query)[0].Pick()
		d.Sees(lead)
	}
}

func TestTheMultisPagesFollowItsHouseRules(t *testing.T) {
	d := newRig(t, topic.MultiRest)
	house, err := d.Library.Multi().HouseRules()
	d.must(err)
	house.Rules.Price, house.Rules.Damage = 50, multi.Margin
	d.must(d.Library.Save(&house))
	d.Show(d.screen, "")
	d.Sees("50 experience raises", "House rule. Book: 100 experience")
}

func TestAHouseRuleFromDraftToReset(t *testing.T) {
	d := newRig(t, topic.Prices)
	d.Tap("Change these figures")
	d.Fill("Trauma Patch", "lots")
	d.Sees("Give a whole number from 0 to 1000000.")
	d.Lacks("Not applied yet")
	d.Fill("Trauma Patch", "300")
	d.Sees("Not applied yet", "500 → 300", "Reset to 500", "No Hero's numbers change.")
	d.wantPatch(500)

	d.start(topic.HouseRules)
	d.Sees("500 → 300")
	d.Tap("Apply")
	d.wantPatch(300)
	d.Lacks("Not applied yet")

	// Other changes to the campaign neither spoil the undo nor are undone by it.
	c, err := d.Library.Campaign()
	c.Name = "Renamed"
	d.must(err)
	d.must(d.Library.Save(&c))
	d.screen.Undo()
	d.wantPatch(500)
	d.Sees("Not applied yet", "of Renamed")
	d.screen.Redo()

	d.Show(d.screen, record.ID(topic.Prices))
	d.Sees("House rule. Book: 500", "Trauma Patch, Credits is 300 in this campaign.")
	d.Tap("House rules")
	d.Tap("Reset")
	d.Sees("300 → 500")
	d.Tap("Discard")
	d.wantPatch(300)
	d.Tap("Reset all to the book")
	d.Tap("Apply")
	d.wantPatch(500)
	if !d.Host.UndoToast() {
		t.Fatal("applying offers no undo")
	}
	d.wantPatch(300)
}

func TestTypingIsUndoneAsOneStep(t *testing.T) {
	d := newRig(t, topic.HouseRules)
	d.screen.FocusSearch()
	d.Type("heal healing for all")
	d.Press(fyne.KeyReturn)
	d.Type("2d")
	d.Sees("Give dice such as")
	d.Lacks("Not applied yet")
	d.Type("6+10")
	d.Sees("or 4d6+20 to all friends")
	d.screen.Undo()
	d.Sees("or 2d6+2 to all friends")
	d.Lacks("Not applied yet")
}

func TestThePreviewNamesHeroesAndEncounters(t *testing.T) {
	d := newRig(t, topic.HouseRules)
	ada := hero.Hero{Name: "Ada"}
	d.must(d.Library.Save(&ada))
	rat, err := creature.Parse(d.inForce(), "Rat +0/1/1 1")
	d.must(err)
	e := encounter.Encounter{Name: "The cellar"}
	e.AddHeroes(ada)
	e.Add(guild.Rules(guild.GM), &rat, 1)
	d.must(d.Library.Save(&e, &encounter.Encounter{Name: "Unfinished"}))

	d.Tap("Web edition")
	d.Sees("GM Edition → Web edition", "Ada", "Defense 13\u00a0→\u00a011", "None changes difficulty.")
	d.Tap("Discard")
	// The rat now fells her with any hit, and hits 8 times in 20 when it goes first.
	d.Tap("Weapons")
	d.Fill("Least damage of a hit (R4)", "20")
	d.Sees("The cellar", "Easy → Hard", "1 of 2 would change difficulty.")
}

func TestARefusedStoredValueIsReported(t *testing.T) {
	d := newRig(t, "")
	d.must(d.Library.Save(
		&campaign.Campaign{Rules: houserule.Set{Changes: map[houserule.ID]string{"combat.square": "0"}}}))
	d.Tap("House rules")
	d.Sees("Not in force. A turn: Side of a square: give a whole number from 1 to 30.")
	d.Tap("Reset all to the book")
	d.Tap("Apply")
	d.Lacks("Not in force")
}
