package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/kit"
)

// lineup lists combatants. A click targets one, and a right click offers what can be done to them.
type lineup struct {
	*kit.List
	ids []combat.ID
}

// newLineup makes the narrow list of the turn order, or a roomy one with each one's numbers.
func newLineup(b *Board, roomy bool) *lineup {
	l := &lineup{}
	l.List = kit.NewList(false, func() int { return len(l.ids) }, nil, func(i int) {
		b.Host.Window.Canvas().Unfocus()
		l.Set(-1)
		b.Select(l.ids[i])
	})
	l.CreateItem = func() fyne.CanvasObject { return seat.NewRow(roomy) }
	l.UpdateItem = func(i int, o fyne.CanvasObject) {
		row, ok := o.(*seat.Row)
		// A list that is off the screen may still hold those whom an undo has taken out of the fight.
		if !ok || i >= len(l.ids) || !b.Known(l.ids[i]) {
			return
		}
		id := l.ids[i]
		row.OnTapped = func() { b.Select(id) }
		row.OnMenu = func(at fyne.Position) { b.Orders.ShowMenu(id, at) }
		face := seat.Face{Label: b.Seat(id).Label, Active: id == b.State().Active, Target: id == b.Target}
		if roomy {
			face.Facts = b.facts(id)
		}
		row.Set(face)
	}
	return l
}

func (l *lineup) show(ids []combat.ID) {
	l.ids = ids
	l.Refresh()
}

func (l *lineup) reveal(id combat.ID) {
	if i := slices.Index(l.ids, id); i >= 0 && !l.Size().IsZero() {
		l.ScrollTo(i)
	}
}

// facts is Defense and the weapon in hand.
func (b *Board) facts(id combat.ID) string {
	facts := []string{fmt.Sprint("Defense ", b.Defense(id))}
	for _, a := range b.Attacks(id) {
		if a.Weapon == b.Fighter(id).Wielding {
			facts = append(facts, fmt.Sprintf("%s %+d, %s", a.Name, a.ToHit, a.Damage))
		}
	}
	return strings.Join(facts, " · ")
}

// sides stands in for the map in a fight without one.
type sides struct {
	b           *Board
	content     fyne.CanvasObject
	party, foes *lineup
}

func newSides(b *Board) *sides {
	s := &sides{b: b, party: newLineup(b, true), foes: newLineup(b, true)}
	column := func(title string, l *lineup) fyne.CanvasObject {
		return kit.Border(kit.InsetXY(4, 2, kit.Heading(title)), nil, nil, nil, l.List)
	}
	s.content = kit.InsetXY(kit.Gap, 4, container.NewGridWithColumns(2, column("The party", s.party), column("Against them", s.foes)))
	return s
}

func (s *sides) refresh() {
	var party, foes []combat.ID
	for id := range s.b.IDs {
		switch f := s.b.Fighter(id); {
		case !f.Status.OnBoard():
		case f.Side == combat.Foes:
			foes = append(foes, id)
		default:
			party = append(party, id)
		}
	}
	s.party.show(party)
	s.foes.show(foes)
}
