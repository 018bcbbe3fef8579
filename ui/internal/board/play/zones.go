package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

func (b *Board) zoneName(i int, z *combat.Zone) string {
	name := fmt.Sprintf("%s %d", b.ZoneName(z), i+1)
	if len(z.Cells) > 0 {
		name += " at " + z.Cells[0].String()
	}
	if z.IsWall() {
		name += fmt.Sprintf(" (%d HP)", z.HP)
	}
	return name
}

// clearActions has one for each zone that fits.
func (b *Board) clearActions(fits func(*combat.Zone) bool) (actions []action) {
	for i, z := range b.State().Zones {
		if fits(&z) {
			clearing := combat.Command{Kind: combat.ClearZone, Index: i}
			actions = append(actions, b.commandAction("Clear "+b.zoneName(i, &z), clearing))
		}
	}
	return actions
}

// zoneLines name the zones on a square.
func (b *Board) zoneLines(at grid.Cell) (lines []string) {
	for _, z := range b.State().Zones {
		if slices.Contains(z.Cells, at) {
			lines = append(lines, b.ZoneName(&z)+", from "+b.Name(z.Owner))
		}
	}
	return lines
}

// zoneChips list the zones of a fight that has no map to draw them on. Each opens what it does, and can be cleared.
func (b *Board) zoneChips() fyne.CanvasObject {
	names := func() (names []string) {
		for i, z := range b.State().Zones {
			names = append(names, b.zoneName(i, &z))
		}
		return names
	}
	return follow(&b.view, kit.Flow(), names, func(name string, i int) fyne.CanvasObject {
		return kit.NewChoice(kit.FlatLook, kit.Chip(name, kit.Brass), func() { b.showZone(i) })
	})
}

func (b *Board) showZone(i int) {
	z := &b.State().Zones[i]
	var text string
	if z.Ability != 0 {
		text = b.Ability(z.Ability).Summary()
	} else {
		text = b.Talent(z.Talent).Description
	}
	b.host.Open(&kit.Dialog{Title: b.zoneName(i, z), Confirm: "Clear it", Dismiss: "Close",
		Content:   kit.Column(kit.Body(text), kit.Caption("Made by "+b.Name(z.Owner)+".")),
		OnConfirm: func() error { return b.try(combat.Command{Kind: combat.ClearZone, Index: i}) }})
}
