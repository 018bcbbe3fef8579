package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// startNight is the sample's first scene, being played.
func startNight(t *testing.T) visit {
	v := startVisit(t)
	v.Tap("Try the sample night")
	v.Press(fyne.KeyF9)
	v.Sees("1. Tuesday again", "READ ALOUD", "Clear the market", "0 of 10 found", "HP ", "Energy ")
	return v
}

func (v visit) story() *campaign.Campaign {
	v.t.Helper()
	c, err := v.app.shell.lib.Campaign()
	v.must(err)
	return &c
}

func (v visit) recap() string {
	v.t.Helper()
	r, err := v.app.shell.lib.Recap(1, false)
	v.must(err)
	return strings.Join(r.Lines(), " ")
}

func (v visit) tells(want bool, text string) {
	v.t.Helper()
	if recap := v.recap(); strings.Contains(recap, text) != want || v.app.shell.host.Failures() != nil {
		v.t.Fatalf("%q should be in the recap: %v\n%s\n%v", text, want, recap, v.app.shell.host.Failures())
	}
}

// choose presses a key that opens a list, and takes what some text names.
func (v visit) choose(key, text string) {
	v.Type(key + text)
	v.Press(fyne.KeyReturn)
}

func (v visit) member(i int) hero.Hero {
	v.t.Helper()
	party, err := v.app.shell.lib.Party()
	v.must(err)
	return party[i]
}

func TestANightIsPlayedFromItsStartToItsRecap(t *testing.T) {
	v := startNight(t)
	if _, err := time.Parse(time.DateOnly, v.story().Date); err != nil {
		t.Error(err)
	}
	v.Tap("Met")
	v.Tap("Briefing")
	v.Tap("Noon at the Tide Clock")
	v.Sees("The party is not here")
	v.tells(false, "Tide Clock")
	v.Tap("Tuesday again")

	v.Type("n")
	v.Press(fyne.KeyF9)
	v.Sees("Roll initiative")
	v.Type("n")
	v.Press(fyne.KeyF4)
	v.Type("The troll is called Gerald")
	v.Press(fyne.KeyReturn)
	v.Sees("Round 1")
	v.Press(fyne.KeyF9)
	v.Sees("2. The Tollhouse", "Resume the fight", "GM: The troll is called Gerald")
	v.Press(fyne.KeyF9)
	v.Type("Fn")
	v.tells(true, "fought ")
	v.app.shell.undo()
	v.tells(false, "fought ")
	v.Type("nn")
	v.Sees("2. The Tollhouse", "Over", "neither side won")

	v.Type("n")
	v.Press(fyne.KeyF9, fyne.KeyReturn)
	v.Type("ne")
	v.Press(fyne.KeyReturn)
	v.Type("nn")
	v.Sees("3. Tea with the Society", "fled from a Society launch")

	v.reopen()
	v.Sees("Where we left off", "scene 3: Tea with the Society", "filed the flood", "All 10")
	v.Press(fyne.KeyF9)
	v.Type("nnnn")
	v.Press(fyne.KeyReturn)
	v.Sees("For the players", "They met Pip Tallis.", "Each Hero earned")
	v.Tap("Copy")
	pasted := fyne.CurrentApp().Clipboard().Content()
	if !strings.HasPrefix(pasted, "Previously, in The Clockmaker's") || strings.Contains(pasted, "Gerald") {
		t.Errorf("the recap to paste is %s", pasted)
	}
	v.Tap("GM only")
	v.tells(true, "The troll is called Gerald.")
	v.app.shell.Go(kit.Campaign, "sample-pip")
	v.Sees("History with the party", "The party met Pip Tallis.")
	v.Press(fyne.KeyF4)
	v.Type("Bring dice")
	v.Press(fyne.KeyReturn)
	v.app.shell.Go(kit.Campaign, campaign.JournalPage)
	v.Sees("Bring dice")
	v.app.shell.Go(kit.Campaign, campaign.LinePath(v.story().Journal[0].Key))
	v.Sees("Scene 1: Tuesday again")
	v.Lacks("Bring dice")
}

func TestANameDropAddsToTheNextInfluenceRoll(t *testing.T) {
	v := startNight(t)
	v.choose("s", "name drop")
	v.Press(fyne.KeyReturn)
	v.Sees("Name Drop, +2 on the next Influence roll")
	v.Tap(strings.Fields(v.member(0).Name)[0] + " +4: 60%") // +2 and +2, against 13
	v.Sees("Name Drop adds +2.")
	v.Type("13")
	v.Press(fyne.KeyReturn, fyne.KeyReturn)
	v.Lacks("on the next Influence roll")
	v.tells(true, "managed to talk past the lock-keepers")
	v.app.shell.undo()
	v.Sees("on the next Influence roll")
	v.tells(false, "lock-keepers")
}

func TestEveryoneRollsACheckAtOnce(t *testing.T) {
	v := startNight(t)
	v.Tap("Everyone")
	for _, total := range []string{"11", "10", "12", "10"} {
		v.Type(total)
		v.Press(fyne.KeyReturn)
	}
	v.tells(true, v.member(0).Name+" and "+v.member(2).Name+" managed to clear the market.")
}

func TestPurchasesReachTheirNPCClueContactAndHero(t *testing.T) {
	v := startNight(t)
	v.choose("s", "leverage")
	v.Press(fyne.KeyReturn)
	v.Sees("Cooperates")
	v.choose("s", "rumor")
	v.Press(fyne.KeyReturn)
	v.Sees("1 of 10 found")
	contact := v.member(1).Contacts[0].Name
	v.choose("s", contact+" favor")
	v.Press(fyne.KeyReturn)
	v.tells(true, v.member(1).Name+" called in a favor from "+contact)
	v.choose("s", "special")
	v.Type("100")
	v.Fill("What it is", "Diving suit")
	v.Tap("Pay")
	if !slices.ContainsFunc(v.member(0).Items, func(l hero.Label) bool { return l.Name == "Diving suit" }) {
		t.Errorf("the Items are %v", v.member(0).Items)
	}
	v.app.shell.Go(kit.Heroes, v.member(0).ID)
	v.Tap("Gear")
	v.Sees("From the campaign", "1 grenade")
}

func TestATalentOrAPatchHealsInOneStep(t *testing.T) {
	v := startNight(t)
	hurt := v.member(0)
	hurt.Wounds = 22
	v.must(library.ShelfOf[hero.Hero](v.app.shell.lib).Put(&hurt))
	v.app.shell.refresh()
	has := func(wounds, energy int) {
		t.Helper()
		if got := [2]int{v.member(0).Wounds, v.member(2).EnergySpent}; got != [2]int{wounds, energy} {
			t.Fatalf("the wounds and the healer's spent Energy are %v, want %d and %d", got, wounds, energy)
		}
	}
	v.choose("t", "")
	has(10, 1)
	v.choose("t", "patch")
	has(2, 1)
	v.app.shell.undo()
	v.app.shell.undo()
	has(22, 0)
}
