package players_test

import (
	"testing"

	"guildhall/core/players"
	"guildhall/core/record"
)

var (
	docks  = players.Scene{Key: 1, Title: "Docks"}
	crypt  = players.Scene{Key: 2, Title: "Crypt"}
	letter = players.Page{Title: "Letter"}
)

func fight(id record.ID, name, ending string) players.Play {
	return players.Play{ID: id, Kind: name, Ending: ending, Figures: []players.Figure{{Name: "Ada"}}}
}

type feed struct {
	players.Feed
	t *testing.T
}

func (f *feed) shows(why, want string) {
	f.t.Helper()
	if v := f.View(); v == nil || v.Name() != want {
		f.t.Errorf("%s: the players see %+v, want %s", why, v, want)
	}
}

func TestTheFeedFollowsPlay(t *testing.T) {
	f := feed{t: t}
	for _, step := range []struct {
		why  string
		view players.View
		want string
	}{
		{"the night starts", docks, "Docks"},
		{"the GM looks up a rule", nil, "Docks"},
		{"an ambush is set up", players.Play{ID: "a"}, "Docks"},
		{"the GM reads an old fight", fight("old", "Old", "Over"), "Docks"},
		{"initiative", fight("a", "Round 1", ""), "Round 1"},
		{"initiative is undone", players.Play{ID: "a"}, "Docks"},
		{"initiative again", fight("a", "Round 1", ""), "Round 1"},
		{"the GM looks at the scene's notes", docks, "Round 1"},
		{"the fight ends", fight("a", "Won", "Over"), "Won"},
		{"the GM goes back", docks, "Docks"},
		{"another fight", fight("b", "Round 1", ""), "Round 1"},
		{"it is left for the next scene", crypt, "Crypt"},
	} {
		f.Follow(step.view)
		f.shows(step.why, step.want)
	}
}

func TestWhatIsShownStaysUntilPlayMovesOn(t *testing.T) {
	f := feed{t: t}
	f.Follow(docks)
	f.Show(letter)
	healed := docks
	healed.Party = []players.Figure{{Name: "Ada"}}
	f.Follow(healed)
	f.Follow(players.Play{ID: "ambush"})
	f.shows("within the scene", "Letter")
	f.Follow(crypt)
	f.shows("in the next", "Crypt")

	f.Follow(fight("a", "Round 1", ""))
	f.Show(letter)
	f.Follow(fight("a", "Round 1", ""))
	f.shows("after a step that they did not see", "Letter")
	f.Follow(fight("a", "Round 2", ""))
	f.shows("after one that they did", "Round 2")
}

func TestOneKeyFreezesBlanksAndResumes(t *testing.T) {
	f := feed{t: t}
	press := func() { f.SetMode(f.NextMode()) }
	f.Follow(docks)
	press()
	f.Follow(crypt)
	f.shows("frozen", "Docks")
	press()
	f.shows("blank", "Nothing")
	f.Show(letter)
	f.Follow(fight("a", "Round 1", ""))
	f.shows("shown on a blank screen", "Letter")
	press()
	f.shows("blank again, and not yet live", "Nothing")
	press()
	f.shows("caught up", "Round 1")
}
