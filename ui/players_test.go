package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/multi"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

const secret = "SECRET"

// plantSecrets writes over all of the sample's text that is the GM's alone.
func (v visit) plantSecrets() {
	lib := v.app.shell.lib
	shelf := library.FullCampaignsOf(lib)
	c, err := shelf.Active()
	v.must(err)
	c.Notes = secret
	for i := range c.NPCs {
		n := &c.NPCs[i]
		n.Role, n.Wants, n.Manner, n.Faction, n.Notes = secret, secret, secret, secret, secret
	}
	for i := range c.Places {
		c.Places[i].Notes = secret
	}
	m := c.Next()
	m.Secrets = secret
	for i := range m.Clues {
		m.Clues[i].Text = secret
	}
	for i := range m.Scenes {
		s := &m.Scenes[i]
		s.Title, s.Text = secret, secret+"\n\n> Gulls cry."
		s.Handouts = []campaign.Handout{{Title: "Ransom note", Text: "Come alone."}}
	}
	v.must(shelf.Put(&c))
	encounters := library.ShelfOf[encounter.Encounter](lib)
	all, err := encounters.All()
	v.must(err)
	for _, e := range all {
		e.Name, e.Notes, e.Tactics = secret, secret, secret
		for i := range e.Groups {
			foe := &e.Groups[i].Creature
			foe.Tactics, foe.Notes, foe.Flavour = secret, secret, secret
		}
		v.must(encounters.Put(&e))
	}
	v.app.shell.refresh()
}

// playersSee checks the second window for some words, and for the secret.
func (v visit) playersSee(words ...string) string {
	v.t.Helper()
	for _, w := range fyne.CurrentApp().Driver().AllWindows() {
		if !strings.Contains(w.Title(), "players") {
			continue
		}
		text := kittest.Window{Window: w}.Text()
		for _, want := range words {
			if !strings.Contains(text, want) {
				v.t.Fatalf("the players do not see %q in:\n%s", want, text)
			}
		}
		if strings.Contains(text, secret) {
			v.t.Fatalf("the players see a secret in:\n%s", text)
		}
		return text
	}
	v.t.Fatal("the players' screen is closed")
	return ""
}

func (v visit) openPlayers() {
	v.Press(fyne.KeyF5)
	v.t.Cleanup(v.app.shell.players.Toggle)
}

func (v visit) showPlayers(what string) {
	v.Press(fyne.KeyF6)
	v.choose("", what)
}

func TestThePlayersScreenFollowsTheEvening(t *testing.T) {
	v := startVisit(t)
	v.Tap("Try the sample night")
	v.plantSecrets()
	v.openPlayers()
	hero := v.member(0).Name
	v.playersSee(v.story().Title(), hero, "HP ")

	v.Press(fyne.KeyF9)
	c, err := library.FullCampaignsOf(v.app.shell.lib).Active()
	v.must(err)
	m, scene := c.Current()
	place, npc := c.Place(scene.Place).Name, c.NPC(scene.NPCs[0]).Name
	if text := v.playersSee(place); strings.Contains(text, npc) || strings.Contains(text, "Gulls") {
		t.Errorf("the players see too soon:\n%s", text)
	}
	v.Tap("Met")
	v.playersSee(place, npc)
	v.showPlayers("ransom")
	v.playersSee("Ransom note", "Come alone.")
	v.Sees("Showing")
	v.showPlayers("gulls")
	v.playersSee("Gulls cry.")
	v.showPlayers("put it away")
	first := v.playersSee(place)
	v.Type("p")
	v.playersSee("Previously", "met "+npc)
	v.Press(fyne.KeyEscape)
	if v.find("next scene"); v.playersSee() != first {
		t.Error("reading ahead changed the screen")
	}

	v.find("previous scene")
	v.Type("n")
	second := v.playersSee(c.Place(m.Scenes[1].Place).Name)
	if v.Press(fyne.KeyF9); v.playersSee() != second {
		t.Error("the fight showed before initiative")
	}
	v.Type("n")
	v.playersSee("Round 1", "'s turn")
	v.Press(fyne.KeyF9)
	v.playersSee("Round 1")
	v.Press(fyne.KeyF9)
	v.Type("F")
	v.playersSee("The fight is over")
	v.Type("nn")
	v.playersSee(c.Place(m.Scenes[1].Place).Name)

	v.app.shell.Go(kit.Campaign, scene.NPCs[0])
	v.Press(fyne.KeyF6)
	if text := v.playersSee(npc); strings.Contains(text, hero) {
		t.Errorf("the portrait is not alone:\n%s", text)
	}
	v.Press(fyne.KeyF6)
	v.playersSee(hero)
}

func TestThePlayersScreenFreezesAndBlanksEvenUnderADialog(t *testing.T) {
	v := startNight(t)
	v.openPlayers()
	before := v.playersSee()
	v.Press(fyne.KeyF7)
	v.Sees("Frozen")
	if v.Type("np"); v.playersSee() != before {
		t.Error("a frozen screen changed")
	}
	if v.Press(fyne.KeyF7); strings.TrimSpace(v.playersSee()) != "" {
		t.Errorf("a blank screen has %s", v.playersSee())
	}
	v.Press(fyne.KeyEscape, fyne.KeyF7)
	if after := v.playersSee("HP "); after == before {
		t.Error("the screen did not catch up")
	}
}

func TestThePlayersScreenFollowsAScenarioOfTheMulti(t *testing.T) {
	v := startVisit(t)
	pools := multi.Pools{Pool: multi.Points{41, 42, 43}, Max: multi.Points{50, 50, 50}}
	game, err := v.app.shell.lib.Multi().Begin(secret, multi.Rules{}, multi.Opening{Opener: multi.Creator,
		Cast: []multi.Participant{{Name: "Ada", Pools: pools}, {Name: "Wolf", Antagonist: true, Pools: pools}}})
	v.must(err)
	v.app.shell.Go(kit.TheMulti, game)
	v.openPlayers()
	if text := v.playersSee("Ada's turn", "Wolf"); strings.Count(text, "41 / 50") != 1 {
		t.Errorf("the players should have only Ada's figures:\n%s", text)
	}
	v.find("pass")
	v.playersSee("Wolf's turn")
}
