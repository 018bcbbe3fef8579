package orders

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

// TargetDeeds lists what the GM can do to someone.
func (g *Giver) TargetDeeds(id combat.ID) []Deed {
	f := g.Fighter(id)
	on := func(title string, c combat.Command) Deed { c.Target = id; return g.plain(title, c) }
	deeds := []Deed{{Title: "Stat block", Detail: "Scores, attacks, Talents and notes.", Run: g.ShowBlock}, {Title: "Change HP, Defense, order, items…", Detail: "For this fight only.", Run: g.Adjust}}
	for _, chip := range g.Seat(id).Chips {
		deeds = append(deeds, on("End "+chip.Label, combat.Command{Kind: combat.Lift, Index: chip.Index}))
	}
	if f.Present() && id != g.State().Active {
		deeds = append(deeds, Deed{Title: "Act as them, out of turn", Detail: "Until the turn changes, or Escape.", Run: g.ToggleStandIn})
	}
	if first := (combat.Command{Kind: combat.GoFirst, Actor: id}); g.Check(first) == nil {
		deeds = append(deeds, g.plain("Go first", first))
	}
	if g.Mapped() {
		deeds = append(deeds, Deed{Title: "Place anywhere…", Detail: "No movement is spent.", Run: func() { g.field.AimPlace(id) }})
	}
	if f.Hidden {
		deeds = append(deeds, on("Reveal to the players", combat.Command{Kind: combat.Reveal}))
	} else {
		deeds = append(deeds, on("Hide from the players", combat.Command{Kind: combat.Hide}))
	}
	if g.Block(id).Source != "" {
		deeds = append(deeds, Deed{Title: "Update from the library…", Detail: "Shows what would change.", Run: func() { g.update(id) }})
	}
	if !f.Present() {
		deeds = append(deeds, on("Back into the fight", combat.Command{Kind: combat.Leave, Status: combat.InPlay}))
	} else {
		deeds = append(deeds, on("Flees", combat.Command{Kind: combat.Leave, Status: combat.Fled}),
			on("Surrenders", combat.Command{Kind: combat.Leave, Status: combat.Surrendered}),
			on("Dies", combat.Command{Kind: combat.Leave, Status: combat.Dead}))
	}
	return append(deeds, on("Remove from the fight", combat.Command{Kind: combat.Leave, Status: combat.Removed}))
}

func (g *Giver) update(id combat.ID) {
	block, changes, err := g.Latest(id)
	switch {
	case err != nil:
		g.Say(kit.Sentence(err))
	case len(changes) == 0:
		g.Say(g.Name(id) + " is already up to date.")
	default:
		list := kit.Spaced(kit.Tight)
		for _, change := range changes {
			list.Objects = append(list.Objects, kit.Body(change.String()))
		}
		kept := kit.Caption("Wounds, conditions and your changes in this fight stay. Undo takes the update back.")
		g.Host.Open(&kit.Dialog{Title: "Update " + g.Name(id), Confirm: "Update", Width: 560,
			Content:   kit.Column(list, kept),
			OnConfirm: func() error { return g.Try(g.Refresh(id, block)) }})
	}
}

// FieldDeeds lists what the GM can do to the battlefield: bring back those who left, clear zones, and change the map.
func (g *Giver) FieldDeeds() (deeds []Deed) {
	if !g.State().Shown {
		deeds = append(deeds, g.plain("Show the players", combat.Command{Kind: combat.Show}))
	}
	for id := range g.IDs {
		if s := g.Fighter(id).Status; s == combat.Fled || s == combat.Removed {
			deeds = append(deeds, g.plain("Bring back "+g.Name(id), combat.Command{Kind: combat.Leave, Target: id, Status: combat.InPlay}))
		}
	}
	for i, z := range g.State().Zones {
		deeds = append(deeds, g.plain("Clear "+g.zoneName(i, &z), combat.Command{Kind: combat.ClearZone, Index: i}))
	}
	if g.State().Map != nil {
		return append(deeds, g.plain("Go on without the map", combat.Command{Kind: combat.Redraw}))
	}
	return append(deeds, g.plain("Lay out a blank map", combat.Command{Kind: combat.Redraw, Map: grid.Blank()}))
}
