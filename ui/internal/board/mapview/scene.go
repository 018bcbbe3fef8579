// Package mapview draws a battle map and turns the pointer and arrow keys into gestures on its squares.
// Terrain and tokens are one picture that is redrawn only when they change. What follows the pointer is a handful
// of objects above it, so that dragging costs the same among any number of tokens.
package mapview

import (
	"image/color"

	"guildhall/core/guild/face"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// Look is everything that decides how a token is drawn.
type Look struct {
	Name string
	Mark string // a few characters that stand for it: "Go2"
	// Without a Picture it shows the Face, and if that has no icon, the Mark alone.
	Picture record.PictureID
	Face    face.Face
	Foe     bool
	Neutral bool
	Minions int     // the size of a minion group
	Health  float32 // 0 to 1
	Badges  Badges
	// Down is out of the fight for now, and Dead for good.
	Down, Dead bool
	Hidden     bool
	// Unaware has not noticed the party. Awaited is yet to arrive.
	Unaware, Awaited bool
}

// Those who stand are drawn over those who are down, and those over the dead.
const (
	deadLayer = iota
	downLayer
	standingLayer
)

func (l Look) layer() int {
	switch {
	case l.Dead:
		return deadLayer
	case l.Down, l.Awaited:
		return downLayer
	}
	return standingLayer
}

// Token is someone on the map. Key is the caller's own number for them.
type Token struct {
	Look
	Key            int
	Stands         grid.Footprint
	Active, Target bool
}

// Scene is all that a View shows. Its Map is never changed in place: a new pointer is how a change is noticed.
type Scene struct {
	Map    *grid.Map
	Tokens []Token
	// Zones are lasting areas, such as a lane of suppressive fire.
	Zones []grid.Cell
	// Goal is the place that the party has to reach.
	Goal []grid.Cell
	// Tints colour squares by how much happens on them.
	Tints []Tint
	// Dim is what the players have explored but do not see now. Unshown marks for the GM all that they do not see.
	Dim, Unshown grid.Region
}

// Tint is a colour over a square, under the tokens. Its Strength runs from 0 for none to 1. It has a dot that grows
// with it, so that colour is not the only sign.
type Tint struct {
	At       grid.Cell
	Colour   color.NRGBA
	Strength float64
	// Label takes the place of the dot where the square is large enough.
	Label string
}

// TokenAt finds who is on a square, preferring those still standing.
func (s Scene) TokenAt(c grid.Cell) (found Token, ok bool) {
	for _, t := range s.Tokens {
		if t.Stands.Contains(c) && (!ok || t.layer() >= found.layer()) {
			found, ok = t, true
		}
	}
	return found, ok
}

// Hint is what is shown above the scene while something is being moved or aimed.
type Hint struct {
	// Ghost is a token where it would end up, having walked Path from From.
	Ghost *Token
	From  grid.Cell
	Path  []grid.Cell
	// Followers are where those who move with it would end up.
	Followers []grid.Footprint
	// Within is how many steps of Path are allowed. The rest are drawn as a warning.
	Within int
	Area   []grid.Cell
	// Box is the top left and bottom right of a rectangle that is being dragged out.
	Box *[2]grid.Cell
	// Rings mark who would be caught or provoked.
	Rings []grid.Footprint
	// Arrows run from an attacker to a target, and Edges are picked out.
	Arrows [][2]grid.Footprint
	Edges  []grid.Edge
	Lines  []string
	Warn   bool
}

// Tool gives the pointer its meaning. Any of its functions may be nil.
type Tool struct {
	Hover func(at grid.Cell) Hint
	Tap   func(at grid.Cell)
	// Grab starts a drag from a square. Without a Drag, the map pans.
	Grab func(from grid.Cell) *Drag
	// Selects lets a click or a drag with Shift select several tokens.
	Selects bool
}

// Drag is one gesture, by pointer or by arrow keys. One that is cancelled never gets its Drop.
type Drag struct {
	Move   func(to grid.Cell) Hint
	Drop   func(to grid.Cell)
	Cancel func()
}
