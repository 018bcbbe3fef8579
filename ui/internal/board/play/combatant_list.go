package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// combatantList lists combatants. A click targets one, and a right click offers what can be done to them.
type combatantList struct {
	*kit.List
	ids []combat.ID
}

// newCombatantList makes the narrow list of the turn order, or a roomy one with each one's numbers.
func newCombatantList(b *Board, roomy bool) *combatantList {
	l := &combatantList{}
	load := mapview.BackgroundLoader(b.host)
	l.List = mapview.NewRowList(load, roomy, func() int { return len(l.ids) }, func(i int, row *mapview.Row) {
		id := l.ids[i]
		if !b.Known(id) { // a list that is off the screen may still hold someone whom an undo has taken out
			return
		}
		row.OnTapped = func() {
			if kit.Held(fyne.KeyModifierShift) {
				b.toggleSelected(id)
			} else {
				b.selectTarget(id)
			}
		}
		row.OnMenu = func(at fyne.Position) { b.showMenu(id, at) }
		data := mapview.RowData{Label: b.combatant(id).Label, Active: id == b.State().Active, Target: b.isSelected(id)}
		if roomy {
			data.Facts = b.facts(id)
		}
		row.Set(data)
	}, func(i int) {
		b.host.Window.Canvas().Unfocus()
		l.Set(-1)
		b.selectTarget(l.ids[i])
	})
	return l
}

func (l *combatantList) show(ids []combat.ID) {
	l.ids = ids
	l.Refresh()
}

func (l *combatantList) reveal(id combat.ID) {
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

// sideLists takes the place of the map in a fight without one.
func (b *Board) sideLists() (page fyne.CanvasObject, refresh func()) {
	party, foes := newCombatantList(b, true), newCombatantList(b, true)
	column := func(title string, l *combatantList) fyne.CanvasObject {
		return kit.Border(kit.InsetXY(4, 2, kit.Heading(title)), nil, nil, nil, l.List)
	}
	page = container.NewGridWithColumns(2, column("The party", party), column("Against them", foes))
	return kit.InsetXY(kit.Gap, 4, kit.Border(nil, b.zoneChips(), nil, nil, page)), func() {
		side := func(foes bool) []combat.ID {
			return slices.DeleteFunc(slices.Collect(b.IDs), func(id combat.ID) bool {
				f := b.Fighter(id)
				return !f.Status.OnBoard() || (f.Side == combat.Foes) != foes
			})
		}
		party.show(side(false))
		foes.show(side(true))
	}
}
