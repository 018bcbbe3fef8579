// Package players is what the players' screen can show. A View holds only words and pictures that the players may
// see, never the document that they came from, so the screen has no secret to let slip. Each game makes its own
// views, in functions named ForPlayers.
package players

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tabledice"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// View is a Page, a Scene, a Play or Blank.
type View interface {
	// Name tells the GM what is on show.
	Name() string
}

// Blank is a dark screen.
type Blank struct{}

// Name implements View.
func (Blank) Name() string { return "Nothing" }

// Page is one thing that the GM holds up: a handout, a face, a picture, a passage or the recap.
type Page struct {
	// Kind says what it is, for the GM to choose by: "Handout". It is not shown.
	Kind           string
	Title, Caption string
	Picture        record.PictureID
	// Face stands in for the Picture of a person.
	Face face.Face
	Text []prose.Block
}

// Name implements View.
func (p Page) Name() string {
	const longest = 60
	name := p.Title
	for _, b := range p.Text {
		name = cmp.Or(name, strings.Join(strings.Fields(prose.Words(b.Spans)), " "))
	}
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest-1]) + "…"
	}
	return cmp.Or(name, p.Caption, p.Kind)
}

// With gives a page the GM's writing, out of its boxes and with its links as plain words. If the page has no picture,
// the first in the text becomes it.
func (p Page) With(text []prose.Block) Page {
	for _, b := range text {
		switch {
		case b.Kind == prose.ReadAloud:
			p = p.With(b.Inside)
		case b.Kind == prose.Picture && p.Picture == "":
			p.Picture = b.Picture
		default:
			b.Spans, b.Rows = unlinked(b.Spans), slices.Clone(b.Rows)
			for i, row := range b.Rows {
				b.Rows[i] = nil
				for _, cell := range row {
					b.Rows[i] = append(b.Rows[i], unlinked(cell))
				}
			}
			p.Text = append(slices.Clip(p.Text), b)
		}
	}
	return p
}

func unlinked(spans []prose.Span) (plain []prose.Span) {
	for _, s := range spans {
		plain = append(plain, prose.Span{Text: s.Text, Bold: s.Bold, Italic: s.Italic})
	}
	return plain
}

// Portrait is the page that shows who someone is.
func Portrait(name string, picture record.PictureID, f face.Face) Page {
	return Page{Kind: "Portrait", Title: name, Picture: picture, Face: f}
}

// Scene is where the party is between fights, and with whom.
type Scene struct {
	// Mission and Key tell one scene from the next. They are not shown.
	Mission        record.ID
	Key            int
	Title, Caption string
	Picture        record.PictureID
	Met, Party     []Figure
}

// Name implements View.
func (s Scene) Name() string { return s.Title }

// Play is a fight, a chase or a scenario of The Multi. It has nothing but its ID until the players know of it.
type Play struct {
	ID record.ID
	// Kind heads it: "The chase". Its own name is the GM's, and may give something away.
	Kind string
	// Round is 0 before initiative. Ending says how it ended, and is empty until it has.
	Round  int
	Ending string
	// Figures are in turn order.
	Figures []Figure
	Rolls   []Roll

	// Map has no secrets. Dim is what was explored and is not seen now, and Zones are walls and lanes of fire.
	Map   *grid.Map
	Dim   grid.Region
	Zones []grid.Cell
	// Road names the spaces of a chase's track, from the farthest behind to the quarry's.
	Road []Space
}

// Name implements View.
func (p Play) Name() string { return p.Kind }

func (p Play) known() bool { return p.Map != nil || len(p.Figures) > 0 }

// Space is a place on a chase's track, such as "3", "Medium".
type Space struct{ Sign, Name string }

// Figure is a combatant, a vehicle, a character or someone in a scene.
type Figure struct {
	Name, Mark string
	Picture    record.PictureID
	Face       face.Face
	// Foe and Neutral are both false of the party.
	Foe, Neutral bool
	Active       bool
	Pools        []Pool
	// State is what anyone can see of it: "Dying, Prone".
	State string
	// Down cannot act for now. Out takes no turn, and Dead is out for good.
	Down, Out, Dead bool

	// These are for a token on a map.
	Stands     grid.Footprint
	Minions    int
	Unaware    bool
	Conditions []guild.Condition

	// These are for a chase, in which anyone who is not a Vehicle is on foot. Space is a place on the Road.
	Vehicle bool
	Space   int
	Crew    []Figure
}

// Measure is what a Pool holds.
type Measure string

// The measures of both games.
const (
	HP     Measure = "HP"
	Energy Measure = "Energy"
	Body   Measure = "Body"
	Brains Measure = "Brains"
	Spirit Measure = "Spirit"
)

// Pool is a bar, filled to a Share from 0 to 1, with some Text on it.
type Pool struct {
	Of    Measure
	Share float32
	Text  string
}

// Exact is a pool of the players' own, in figures.
func Exact(of Measure, now, most int) Pool {
	return Pool{of, min(float32(max(now, 0))/float32(max(most, 1)), 1), fmt.Sprintf("%s %d / %d", of, now, most)}
}

// Roll is a result without the figures that are the GM's: what it had to beat, and a foe's total.
type Roll struct {
	tabledice.Result
	// Dice are the d6 of a roll in The Multi.
	Dice []Die
}

// Die is a d6 of one of The Multi's stats.
type Die struct {
	Of   Measure
	Face int
}
